# With GABBRO_PRECOMPILE_HEADERS, compiles once what many files would each compile.

# The forwarders instantiate the same drivers, so they become one file. Its names would overflow the
# string table of an object file for Windows.
if(NOT WIN32)
  set_target_properties(gabbro_forwarders PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

# The test framework's files instantiate the same parts of the standard library. Those of a folder
# become one, so they must not share a private name.
block()
  set(framework ${PROJECT_SOURCE_DIR}/testing/framework)
  foreach(target IN ITEMS gabbro_test_framework unit_tests64)
    if(NOT TARGET ${target})
      continue()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(folder IN ITEMS checks data description run storage)
      file(GLOB sources ${framework}/${folder}/*.cpp)
      set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
  endforeach()
endblock()

block()
  set(headers algorithm array atomic charconv chrono cmath complex cstring functional map memory
      mutex numeric optional ranges span sstream stdexcept string thread tuple utility vector)
  list(TRANSFORM headers REPLACE ".+" "$<$<COMPILE_LANGUAGE:CXX>:<\\0$<ANGLE-R>>")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
  add_library(gabbro_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(gabbro_precompiled PRIVATE gabbro_options)
  target_precompile_headers(gabbro_precompiled PRIVATE ${headers})

  set(alike gabbro gabbro_check gabbro_core gabbro_cpu gabbro_reference gabbro_runtime
      gabbro_forwarders gabbro64 gabbro_test_framework gabbro_testers)
  # These have options of their own, and GoogleTest's header takes longest of all.
  set(tests unit_tests unit_tests64 emulated_kernel_tests gabbro_kernel_tests gabbro_tester_tests)
  foreach(target IN LISTS alike tests ITEMS gabbro_routines)
    if(NOT TARGET ${target})
      continue()
    elseif(target IN_LIST alike)
      target_precompile_headers(${target} REUSE_FROM gabbro_precompiled)
    elseif(target STREQUAL gabbro_routines)
      target_precompile_headers(${target} PRIVATE ${headers})
    else()
      target_precompile_headers(${target} PRIVATE ${headers} <random> <gtest/gtest.h>)
    endif()

    # GCC 12 can crash on a file that is optimized at another level than its headers were.
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
      get_source_file_property(options ${source} TARGET_DIRECTORY ${target} COMPILE_OPTIONS)
      if(options)
        set_source_files_properties(${source} TARGET_DIRECTORY ${target}
          PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
      endif()
    endforeach()
  endforeach()
endblock()
