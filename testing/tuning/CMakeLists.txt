# Measures a GPU's rates, and makes the tuning rows in magmablas/cuda/select. Built on request only.

add_executable(tune_gemm EXCLUDE_FROM_ALL fit.cpp main.cpp measure.cpp rates.cpp)
target_include_directories(tune_gemm PRIVATE ..)
target_link_libraries(tune_gemm PRIVATE gabbro_cuda_internals)
