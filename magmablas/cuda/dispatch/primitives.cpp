#include "cuda/dispatch/primitives.hpp"

#include "cuda/dispatch/spectral_primitives.hpp"

namespace gabbro::cuda {

template <class T>
std::unique_ptr<Kernels<T>> make_primitives(CudaStream& stream) {
  const Tuning tuning{.leaf_order = kLeafOrder,
                      .inverse_leaf_order = 1024,
                      .cholesky_panel_width = kCholeskyStepWidth,
                      .wide_triangle = !kIsComplex<T> && stream.traits().is_tuned() ? 1024 : 512,
                      .reflector_block_width = 256,
                      .stepped_qr_bytes = 16 << 20,
                      .many_vectors = kManyVectors,
                      .wide_product_leaf_order = kSlimOrder};
  return std::make_unique<SpectralPrimitives<T>>(tuning, stream);
}

template std::unique_ptr<Kernels<float>> make_primitives(CudaStream&);
template std::unique_ptr<Kernels<double>> make_primitives(CudaStream&);
template std::unique_ptr<Kernels<ComplexFloat>> make_primitives(CudaStream&);
template std::unique_ptr<Kernels<ComplexDouble>> make_primitives(CudaStream&);

bool CudaStream::convert(const AnyConversion& problem) {
  if (std::visit([](const auto& typed) { return typed.kNarrows; }, problem)) {
    return !answer<bool>(*this, problem);
  }
  Call call(*this);
  launch(call, problem, nullptr);
  return true;
}

bool CudaStream::try_half_gemm_batch(const HalfGemmBatch& problem) {
  run_own(*this, problem);
  return true;
}

void CudaStream::copy_integers(const IntegerCopy& problem) { run_own(*this, problem); }

void CudaStream::set_pointers(const PointerRamp& problem) { run_own(*this, problem); }

SizeFindings CudaStream::inspect(const SizeArrays& problem) {
  return answer<SizeFindings>(*this, problem);
}

}  // namespace gabbro::cuda
