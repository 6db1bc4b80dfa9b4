# The kernel tests on a real GPU, and tests that need CUDA's own calls. They skip without a GPU.

add_executable(gpu_kernel_tests
  rig.cpp blas_routes_test.cpp factor_graph_test.cpp half_gemm_test.cpp stream_test.cpp)
target_include_directories(gpu_kernel_tests PRIVATE ..)
target_compile_options(gpu_kernel_tests PRIVATE ${GABBRO_LIGHT_OPTIMIZATION})
target_link_libraries(gpu_kernel_tests PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,gabbro_kernel_tests>
  gabbro_blas_layer gabbro_cuda_internals gabbro_reference GTest::gtest_main)
# A process for each test would load cuBLAS each time, even to skip.
add_test(NAME gpu.kernels COMMAND gpu_kernel_tests --gtest_filter=-VendorLimits.*)
set_tests_properties(gpu.kernels PROPERTIES
  SKIP_REGULAR_EXPRESSION "Skipped\nthe cuda back end is unavailable")
# These need no GPU, so no skip may hide their failure.
add_test(NAME gpu.VendorLimits COMMAND gpu_kernel_tests --gtest_filter=VendorLimits.*)

# Programs that mix the public interface with a CUDA runtime of their own.
file(GLOB programs CONFIGURE_DEPENDS programs/*.cpp programs/*.cu)
add_executable(gpu_program_tests ${programs})
target_include_directories(gpu_program_tests PRIVATE ..)
target_compile_options(gpu_program_tests PRIVATE
  $<$<COMPILE_LANGUAGE:CXX>:${GABBRO_LIGHT_OPTIMIZATION}>)
target_link_libraries(gpu_program_tests PRIVATE
  Gabbro::gabbro gabbro_options CUDA::cudart_static CUDA::cublas GTest::gtest_main)
add_test(NAME gpu.programs COMMAND gpu_program_tests)
set_tests_properties(gpu.programs PROPERTIES
  SKIP_REGULAR_EXPRESSION "Skipped\nthe cuda back end is unavailable" RUN_SERIAL ON)

add_subdirectory(../tuning tuning)
