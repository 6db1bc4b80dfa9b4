# Run after the libraries are installed into a wheel, which can hold no links and must not need the
# build machine's OpenBLAS.

cmake_minimum_required(VERSION 3.25)
set(lib "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lib")

# Each library keeps only the name that the loader looks for.
file(GLOB names "${lib}/*.so*")
foreach(name IN LISTS names)
  if(IS_SYMLINK "${name}" AND name MATCHES "\\.so\\.[0-9]+$")
    file(REAL_PATH "${name}" real)
    file(RENAME "${real}" "${name}")
  elseif(IS_SYMLINK "${name}")
    file(REMOVE "${name}")
  endif()
endforeach()

if(trim_openblas)
  execute_process(COMMAND ${trim_openblas} "${lib}" ${host_libraries} COMMAND_ERROR_IS_FATAL ANY)
endif()

# All but what every Linux with a C++ program has.
file(GET_RUNTIME_DEPENDENCIES LIBRARIES "${lib}/libgabbro.so.0" RESOLVED_DEPENDENCIES_VAR needed
  PRE_EXCLUDE_REGEXES "^(ld-linux.*|lib(c|dl|gcc_s|m|mvec|pthread|rt|stdc\\+\\+))\\.so")
foreach(path IN LISTS needed)
  cmake_path(GET path FILENAME name)
  if(NOT EXISTS "${lib}/${name}")
    file(COPY_FILE "${path}" "${lib}/${name}")
  endif()
endforeach()
