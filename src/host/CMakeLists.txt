# Level 3 on matrices in ordinary host memory.

add_library(gabbro_host_pipeline STATIC
  bounce_buffer.cpp pipeline.cpp thread_pool.cpp tile_cache.cpp tiling.cpp)
target_link_libraries(gabbro_host_pipeline PUBLIC gabbro_blas_layer gabbro_runtime)
