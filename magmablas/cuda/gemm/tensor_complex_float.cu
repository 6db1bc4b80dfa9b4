#include "cuda/gemm/tensor_launch.cuh"

namespace gabbro::cuda {

template void launch_tensor_gemm(LaunchTarget, int, const TiledGemm<ComplexFloat>&);

}  // namespace gabbro::cuda
