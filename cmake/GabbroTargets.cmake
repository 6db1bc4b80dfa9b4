# Settings that all targets share.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_CUDA_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build folder and the install both keep working when they are moved.
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
file(RELATIVE_PATH gabbro_bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set(GABBRO_PROGRAM_RPATH "$ORIGIN/${gabbro_bin_to_lib}")

set(GABBRO_MODULE_DIR ${PROJECT_BINARY_DIR}/lib)
set(GABBRO_TESTER_DIR ${PROJECT_BINARY_DIR}/testing)
set(GABBRO_INSTALL_MODULEDIR ${CMAKE_INSTALL_LIBDIR})
# Not bin/, where hundreds of names would also clash with those of MAGMA's testers.
set(GABBRO_INSTALL_TESTERDIR ${CMAKE_INSTALL_LIBEXECDIR}/gabbro/testing)

add_library(gabbro_options INTERFACE)
target_compile_features(gabbro_options INTERFACE cxx_std_20)
if(MSVC)
  set(gabbro_warnings /W4 $<$<BOOL:${GABBRO_WERROR}>:/WX>)
else()
  set(gabbro_warnings -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${GABBRO_WERROR}>:-Werror>)
endif()
target_compile_options(gabbro_options INTERFACE
  "$<$<COMPILE_LANGUAGE:C,CXX>:${gabbro_warnings}>"
  "$<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<BOOL:${GABBRO_WERROR}>>:--Werror=all-warnings>")

# For code that compiles slowly and holds nothing hot.
if(NOT MSVC)
  set(GABBRO_LIGHT_OPTIMIZATION $<$<CONFIG:Release,RelWithDebInfo>:-O1>)
endif()

# Source files that only one kind of system compiles end in this word.
if(WIN32)
  set(GABBRO_SYSTEM windows)
  include(GabbroWindows)
else()
  set(GABBRO_SYSTEM posix)
endif()

# Exports only the names in an ELF version script, which also hides the standard library's
# templates and static libraries such as cudart, and drops their unused parts. The binary is never
# unloaded, because back ends and their threads live until the process ends.
function(gabbro_limit_exports target script)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(${target} PRIVATE "LINKER:--version-script=${script}" "LINKER:-z,nodelete"
      LINKER:--gc-sections)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${script})
  endif()
endfunction()

# Makes a MODULE target a back end that libgabbro finds beside itself.
function(gabbro_add_backend_module target)
  set_target_properties(${target} PROPERTIES PREFIX lib LIBRARY_OUTPUT_DIRECTORY ${GABBRO_MODULE_DIR})
  set_target_properties(gabbro_options PROPERTIES GABBRO_HAS_MODULES ON)
  # CMake leaves nvcc's own library folder out of an RPATH, though the loader may not know it.
  if(GABBRO_HAVE_CUDA)
    set_property(TARGET ${target} APPEND PROPERTY BUILD_RPATH ${CUDAToolkit_LIBRARY_DIR})
    set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH ${CUDAToolkit_LIBRARY_DIR})
  endif()
  gabbro_limit_exports(${target} ${PROJECT_SOURCE_DIR}/cmake/backend_module.map)
  set_property(GLOBAL APPEND PROPERTY GABBRO_BACKEND_MODULES ${target})
  install(TARGETS ${target} LIBRARY DESTINATION ${GABBRO_INSTALL_MODULEDIR})
endfunction()

# Installs a symbolic link to `target`, which is relative to `destination`. Further arguments go to
# install().
function(gabbro_install_link name target destination)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
  file(CREATE_LINK ${target} ${PROJECT_BINARY_DIR}/links/${name} SYMBOLIC)
  install(FILES ${PROJECT_BINARY_DIR}/links/${name} DESTINATION ${destination} ${ARGN})
endfunction()
