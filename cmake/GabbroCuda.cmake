# Enables CUDA if a usable toolkit is present. Sets GABBRO_HAVE_CUDA, and otherwise
# GABBRO_CUDA_OFF_REASON.

# Sets `nvcc`, or `reason`. A toolkit that the user names is never replaced by another.
function(gabbro_find_nvcc)
  if(CMAKE_CUDA_COMPILER)
    set(nvcc ${CMAKE_CUDA_COMPILER})
  elseif(NOT "$ENV{CUDACXX}" STREQUAL "")
    set(nvcc $ENV{CUDACXX})
  else()
    set(roots ${CUDAToolkit_ROOT} $ENV{CUDAToolkit_ROOT} $ENV{CUDA_PATH})
    if(roots)
      list(GET roots 0 root)
      file(TO_CMAKE_PATH "${root}" root)
      find_program(nvcc nvcc PATHS ${root}/bin NO_DEFAULT_PATH NO_CACHE)
      set(missing "no bin/nvcc under ${root}, which CUDAToolkit_ROOT or CUDA_PATH names")
    else()
      find_program(nvcc nvcc PATHS /usr/local/cuda/bin NO_CACHE)
      set(missing "no nvcc found: install CUDA 12.4 or later, or set CUDAToolkit_ROOT")
    endif()
    if(NOT nvcc)
      set(reason ${missing})
    endif()
  endif()
  return(PROPAGATE nvcc reason)
endfunction()

# Sets `reason` unless `nvcc` can build the back end. A failing enable_language() is fatal, so
# this comes first.
function(gabbro_probe_nvcc nvcc host_compiler)
  if(GABBRO_CUDA_PROBED STREQUAL "${nvcc} ${host_compiler}")
    return()
  endif()

  execute_process(COMMAND ${nvcc} --version OUTPUT_VARIABLE banner ERROR_QUIET)
  if(NOT banner MATCHES "release ([0-9]+\\.[0-9]+)")
    set(reason "${nvcc} does not run, or is not nvcc" PARENT_SCOPE)
    return()
  elseif(CMAKE_MATCH_1 VERSION_LESS 12.4)
    set(reason "${nvcc} is CUDA ${CMAKE_MATCH_1}, and the back end needs 12.4 or later to compile"
        PARENT_SCOPE)
    return()
  endif()

  set(probe ${PROJECT_BINARY_DIR}/CMakeFiles/cuda_probe)
  file(WRITE ${probe}.cu "#include <cublas_v2.h>\n#include <type_traits>\n")
  separate_arguments(flags NATIVE_COMMAND "$ENV{CUDAFLAGS} ${CMAKE_CUDA_FLAGS}")
  execute_process(COMMAND ${nvcc} -ccbin ${host_compiler} -std=c++20 ${flags}
                          -c ${probe}.cu -o ${probe}.o
                  RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(failed)
    string(REGEX MATCH "(error|fatal)[^\n]*" first_error "${output}")
    set(reason "${nvcc} fails with host compiler ${host_compiler}: ${first_error}" PARENT_SCOPE)
    return()
  endif()
  set(GABBRO_CUDA_PROBED "${nvcc} ${host_compiler}" CACHE INTERNAL "The compilers that passed")
endfunction()

function(gabbro_choose_cuda_compilers)
  set(reason "")
  if(MINGW)
    set(GABBRO_CUDA_OFF_REASON "on Windows, CUDA needs MSVC" PARENT_SCOPE)
    return()
  endif()
  unset(nvcc)
  gabbro_find_nvcc()
  set(hosts ${CMAKE_CUDA_HOST_COMPILER} $ENV{CUDAHOSTCXX} ${CMAKE_CXX_COMPILER})
  list(GET hosts 0 host_compiler)
  if(NOT reason)
    gabbro_probe_nvcc(${nvcc} ${host_compiler})
  endif()
  if(NOT reason)
    set(CMAKE_CUDA_COMPILER ${nvcc} CACHE FILEPATH "CUDA compiler")
    set(CMAKE_CUDA_HOST_COMPILER ${host_compiler} PARENT_SCOPE)
  endif()
  set(GABBRO_CUDA_OFF_REASON "${reason}" PARENT_SCOPE)
endfunction()

# Stops at an architecture that would fail in the middle of the build, and warns of a slow H100.
function(gabbro_check_architectures names)
  set(advice "Leave CMAKE_CUDA_ARCHITECTURES and CUDAARCHS unset for ${gabbro_default_architectures}.")
  foreach(name IN LISTS names)
    set(fault "")
    if(name MATCHES "^all(-major)?$")
      set(fault "leaves out 90a, and may include GPUs before compute capability 7.5")
    elseif(NOT name MATCHES "^(([0-9]+)[af]?)(-real|-virtual)?$")
      set(fault "is not like 80, 90a-real or 80-virtual")
    elseif(CMAKE_MATCH_2 LESS 75)
      set(fault "is before compute capability 7.5, for which the kernels do not compile")
    else()
      execute_process(COMMAND ${CMAKE_CUDA_COMPILER} -ccbin ${CMAKE_CUDA_HOST_COMPILER} --dryrun
                              -arch=compute_${CMAKE_MATCH_1} -x cu -c ${CMAKE_CURRENT_LIST_FILE}
                      OUTPUT_VARIABLE output ERROR_VARIABLE output)
      if(output MATCHES "Unsupported gpu architecture|not defined for option")
        set(fault "is unknown to ${CMAKE_CUDA_COMPILER}")
      endif()
    endif()
    if(fault)
      message(FATAL_ERROR "The CUDA architecture '${name}' ${fault}. ${advice}")
    endif()
  endforeach()
  if(names MATCHES "(^|;)90(-|;|$)" AND NOT names MATCHES "(^|;)90a")
    message(WARNING "The CUDA architectures have 90 but not 90a, so an H100 or H200 will not get "
                    "Gabbro's fastest products. Write 90a for 90.")
  endif()
endfunction()

if(NOT gabbro_cuda_mode)
  set(GABBRO_CUDA_OFF_REASON "GABBRO_CUDA is OFF")
else()
  gabbro_choose_cuda_compilers()
  if(GABBRO_CUDA_OFF_REASON AND NOT gabbro_cuda_mode STREQUAL "AUTO")
    message(FATAL_ERROR "GABBRO_CUDA is ON, but: ${GABBRO_CUDA_OFF_REASON}")
  endif()
endif()

if(GABBRO_CUDA_OFF_REASON)
  set(GABBRO_HAVE_CUDA OFF)
  return()
endif()
set(GABBRO_HAVE_CUDA ON)

# Code runs on the later GPUs of its own major capability, so no current card has to compile the
# PTX, which takes minutes. That is for the GPUs to come.
set(gabbro_default_architectures "75-real;80-real;80-virtual;90a-real")
execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --list-gpu-arch
                OUTPUT_VARIABLE gabbro_known_architectures ERROR_QUIET)
foreach(number 100 120)
  if(gabbro_known_architectures MATCHES "compute_${number}")
    list(APPEND gabbro_default_architectures ${number}-real)
  endif()
endforeach()
set(gabbro_architectures "${gabbro_default_architectures}")
if(NOT "$ENV{CUDAARCHS}" STREQUAL "")
  set(gabbro_architectures "$ENV{CUDAARCHS}")
endif()
set(CMAKE_CUDA_ARCHITECTURES "${gabbro_architectures}" CACHE STRING "CUDA architectures")

# A parent project may build for older GPUs too. By CMake's default it has only the oldest.
if(NOT PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CUDA_ARCHITECTURES "${CMAKE_CUDA_ARCHITECTURES}")
  list(FILTER CMAKE_CUDA_ARCHITECTURES EXCLUDE REGEX "^(([1-6][0-9]|7[0-4])(-.*)?|all|all-major)$")
  if(CMAKE_CUDA_ARCHITECTURES MATCHES "^(75(-[a-z]+)?;?)*$")
    set(CMAKE_CUDA_ARCHITECTURES "${gabbro_default_architectures}")
  endif()
endif()

if(CMAKE_CUDA_ARCHITECTURES AND NOT CMAKE_CUDA_ARCHITECTURES STREQUAL "native")
  gabbro_check_architectures("${CMAKE_CUDA_ARCHITECTURES}")
endif()

# CMake 3.25 rejects a name like 90a while it enables the language, and only then.
set(gabbro_architectures "${CMAKE_CUDA_ARCHITECTURES}")
string(REGEX REPLACE "([0-9])[af]" "\\1" CMAKE_CUDA_ARCHITECTURES "${gabbro_architectures}")
enable_language(CUDA)
set(CMAKE_CUDA_ARCHITECTURES "${gabbro_architectures}")

# Only now is it known what this word stands for.
if(CMAKE_CUDA_ARCHITECTURES STREQUAL "native")
  if(NOT CMAKE_CUDA_ARCHITECTURES_NATIVE MATCHES "^[0-9]")
    message(FATAL_ERROR "The CUDA architecture is 'native', but no GPU was found.")
  endif()
  gabbro_check_architectures("${CMAKE_CUDA_ARCHITECTURES_NATIVE}")
endif()

# CMake knows this flag from 3.25.2.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
set(CMAKE_CUDA_STANDARD 20)
set(CMAKE_CUDA_EXTENSIONS OFF)

find_package(CUDAToolkit REQUIRED)
