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
      find_program(nvcc nvcc PATHS ${root}/bin NO_DEFAULT_PATH NO_CACHE)
      set(missing "no bin/nvcc under ${root}, which CUDAToolkit_ROOT or CUDA_PATH names")
    else()
      find_program(nvcc nvcc PATHS /usr/local/cuda/bin NO_CACHE)
      set(missing "no nvcc found: install CUDA 12.0 or later, or set CUDAToolkit_ROOT")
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
  elseif(CMAKE_MATCH_1 VERSION_LESS 12.0)
    set(reason "${nvcc} is CUDA ${CMAKE_MATCH_1}, and 12.0 or later is needed" PARENT_SCOPE)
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

string(TOUPPER "${GABBRO_CUDA}" gabbro_cuda_choice)
if(gabbro_cuda_choice MATCHES "^(OFF|NO|FALSE|0)$")
  set(GABBRO_CUDA_OFF_REASON "GABBRO_CUDA is OFF")
elseif(gabbro_cuda_choice MATCHES "^(AUTO|ON|YES|TRUE|1)$")
  gabbro_choose_cuda_compilers()
  if(GABBRO_CUDA_OFF_REASON AND NOT gabbro_cuda_choice STREQUAL "AUTO")
    message(FATAL_ERROR "GABBRO_CUDA is ON, but: ${GABBRO_CUDA_OFF_REASON}")
  endif()
else()
  message(FATAL_ERROR "GABBRO_CUDA is '${GABBRO_CUDA}'; it takes AUTO, ON or OFF")
endif()

if(GABBRO_CUDA_OFF_REASON)
  set(GABBRO_HAVE_CUDA OFF)
  return()
endif()
set(GABBRO_HAVE_CUDA ON)

# sm_90a code runs on capability 9.0 only; the sm_80 code and its PTX serve every other GPU.
set(gabbro_architectures "80-real;80-virtual;90a-real")
if(NOT "$ENV{CUDAARCHS}" STREQUAL "")
  set(gabbro_architectures "$ENV{CUDAARCHS}")
endif()
set(CMAKE_CUDA_ARCHITECTURES "${gabbro_architectures}" CACHE STRING "CUDA architectures")

# CMake 3.25 rejects a name like 90a while it enables the language, and only then.
set(gabbro_architectures "${CMAKE_CUDA_ARCHITECTURES}")
string(REGEX REPLACE "([0-9])[af]" "\\1" CMAKE_CUDA_ARCHITECTURES "${gabbro_architectures}")
enable_language(CUDA)
set(CMAKE_CUDA_ARCHITECTURES "${gabbro_architectures}")

# CMake knows this flag from 3.25.2.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
set(CMAKE_CUDA_STANDARD 20)
set(CMAKE_CUDA_EXTENSIONS OFF)

find_package(CUDAToolkit REQUIRED)
