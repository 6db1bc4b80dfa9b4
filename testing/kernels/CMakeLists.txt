# The tests that run both in the emulator and on a GPU. They reach a device only through rig.hpp,
# so one compilation serves both programs.

include(sources.cmake)

add_library(gabbro_kernel_tests STATIC EXCLUDE_FROM_ALL ${GABBRO_KERNEL_TESTS})
target_include_directories(gabbro_kernel_tests PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_compile_options(gabbro_kernel_tests PRIVATE -O1)
target_link_libraries(gabbro_kernel_tests PUBLIC gabbro_reference GTest::gtest)
