# The sources that need no CUDA header, which the host emulator also builds.

set(GABBRO_PORTABLE_KERNELS
  gemm/simt.cu
  gemm/tensor_complex_double.cu gemm/tensor_complex_float.cu
  gemm/tensor_double.cu gemm/tensor_float.cu)
set(GABBRO_KERNEL_SELECTION select/cost_model.cpp select/plan.cpp select/tuning_rows.cpp)

list(TRANSFORM GABBRO_PORTABLE_KERNELS PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(TRANSFORM GABBRO_KERNEL_SELECTION PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
