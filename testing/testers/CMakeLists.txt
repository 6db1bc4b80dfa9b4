# One program holds every tester, and a link to it bears each tester's name.

set(tester_names testing_sgemm testing_dgemm testing_cgemm testing_zgemm testing_hgemm
  testing_cjulia testing_zjulia)

add_library(gabbro_testers STATIC gemm_implementations.cpp gemm_tester.cpp
  julia_palette.cpp julia_picture.cpp julia_plain_loop.cpp julia_tester.cpp)
target_link_libraries(gabbro_testers PUBLIC gabbro_test_framework)
if(OpenBLAS_FOUND)
  target_link_libraries(gabbro_testers PRIVATE OpenBLAS::OpenBLAS)
  target_compile_definitions(gabbro_testers PUBLIC GABBRO_TESTER_HAS_OPENBLAS)
endif()

add_executable(gabbro-tester main.cpp)
target_link_libraries(gabbro-tester PRIVATE gabbro_testers)
get_property(backend_modules GLOBAL PROPERTY GABBRO_BACKEND_MODULES)
if(backend_modules)
  add_dependencies(gabbro-tester ${backend_modules})
endif()

foreach(name IN LISTS tester_names)
  # Relative, so that a copy of the build folder works.
  add_custom_command(TARGET gabbro-tester POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E create_symlink
            $<TARGET_FILE_NAME:gabbro-tester> $<TARGET_FILE_DIR:gabbro-tester>/${name})
  add_custom_target(${name})
  add_dependencies(${name} gabbro-tester)
endforeach()

if(GABBRO_BUILD_TESTS)
  add_subdirectory(tests)
endif()
