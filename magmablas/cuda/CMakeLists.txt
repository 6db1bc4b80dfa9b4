# The CUDA back end. Tests and the tuner link its internals; users load the module.

include(sources.cmake)

add_library(gabbro_cuda_internals STATIC
  ${GABBRO_PORTABLE_KERNELS} ${GABBRO_KERNEL_SELECTION}
  dispatch/primitives.cpp dispatch/route_gemm.cpp dispatch/route_half_gemm.cpp
  emulation/products.cu vendor/lt_multiplier.cpp
  half/half_product.cu half/tensor_map.cpp
  runtime/backend.cpp runtime/census.cpp runtime/device.cpp runtime/kernel_function.cpp
  runtime/lane.cpp runtime/memory_pool.cpp runtime/probe.cu runtime/stream.cpp
  vendor/handle.cpp vendor/solver.cpp vendor/stream_handles.cpp)
target_link_libraries(gabbro_cuda_internals PUBLIC gabbro_reference CUDA::cudart_static CUDA::cublas)
target_compile_options(gabbro_cuda_internals PRIVATE
  "$<$<COMPILE_LANGUAGE:CUDA>:-Xfatbin=-compress-all>")
if(CUDAToolkit_VERSION VERSION_GREATER_EQUAL 13)
  target_compile_options(gabbro_cuda_internals PRIVATE
    "$<$<COMPILE_LANGUAGE:CUDA>:--compress-mode=size>")
endif()

# cuBLAS needs it too, so a process that has loaded its own cuBLAS has the one that goes with it.
target_link_libraries(gabbro_cuda_internals PUBLIC CUDA::cublasLt)

add_library(gabbro_cuda MODULE runtime/module.cpp)
target_link_libraries(gabbro_cuda PRIVATE gabbro_cuda_internals)
gabbro_add_backend_module(gabbro_cuda)
