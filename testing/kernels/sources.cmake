# The tests that run both in the emulator and on a GPU.

set(GABBRO_KERNEL_TESTS emulated_gemm_test.cpp julia_test.cpp native_gemm_test.cpp)
list(TRANSFORM GABBRO_KERNEL_TESTS PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
