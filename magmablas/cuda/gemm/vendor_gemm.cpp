#include "cuda/gemm/vendor_gemm.hpp"

#include <cstdint>

#include "cuda/runtime/check.hpp"

namespace gabbro::cuda {
namespace {

// Host scalars, full precision and the queue's stream, until the scope ends.
class HandleScope {
 public:
  HandleScope(cublasHandle_t handle, cudaStream_t stream) : handle_(handle), stream_(stream) {
    check(cublasGetStream(handle_, &previous_stream_), "reading a handle's stream");
    cublasGetPointerMode(handle_, &previous_pointer_mode_);
    cublasGetMathMode(handle_, &previous_math_);
    // Setting the stream also drops a workspace that the caller gave the handle.
    if (previous_stream_ != stream_) cublasSetStream(handle_, stream_);
    cublasSetPointerMode(handle_, CUBLAS_POINTER_MODE_HOST);
    cublasSetMathMode(handle_, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
  }
  ~HandleScope() {
    if (previous_stream_ != stream_) cublasSetStream(handle_, previous_stream_);
    cublasSetPointerMode(handle_, previous_pointer_mode_);
    cublasSetMathMode(handle_, previous_math_);
  }
  HandleScope(const HandleScope&) = delete;
  HandleScope& operator=(const HandleScope&) = delete;

 private:
  cublasHandle_t handle_;
  cudaStream_t stream_;
  cudaStream_t previous_stream_ = nullptr;
  cublasPointerMode_t previous_pointer_mode_{};
  cublasMath_t previous_math_{};
};

cublasOperation_t operation(Op op) {
  return !op.transpose ? CUBLAS_OP_N : op.conjugate ? CUBLAS_OP_C : CUBLAS_OP_T;
}

template <class Vendor, class T, class Routine>
cublasStatus_t call(Routine routine, cublasHandle_t handle, const Gemm<T>& problem) {
  alignas(Vendor) const T alpha = problem.alpha;
  alignas(Vendor) const T beta = problem.beta;
  const auto cast = [](const T* pointer) { return reinterpret_cast<const Vendor*>(pointer); };
  return routine(handle, operation(problem.op_a), operation(problem.op_b), problem.m, problem.n,
                 problem.k, cast(&alpha), cast(problem.a.data), problem.a.ld, cast(problem.b.data),
                 problem.b.ld, cast(&beta), reinterpret_cast<Vendor*>(problem.c.data),
                 problem.c.ld);
}

cublasStatus_t call_gemm(cublasHandle_t handle, const Gemm<float>& problem) {
  return call<float>(cublasSgemm_64, handle, problem);
}
cublasStatus_t call_gemm(cublasHandle_t handle, const Gemm<double>& problem) {
  return call<double>(cublasDgemm_64, handle, problem);
}
cublasStatus_t call_gemm(cublasHandle_t handle, const Gemm<ComplexFloat>& problem) {
  return call<cuFloatComplex>(cublasCgemm_64, handle, problem);
}
cublasStatus_t call_gemm(cublasHandle_t handle, const Gemm<ComplexDouble>& problem) {
  return call<cuDoubleComplex>(cublasZgemm_64, handle, problem);
}

}  // namespace

template <class T>
bool vendor_accepts(const Gemm<T>& problem) {
  const auto aligned = [](const T* data) {
    return reinterpret_cast<std::uintptr_t>(data) % sizeof(T) == 0;
  };
  const auto expressible = [](Op op) { return !kIsComplex<T> || op.transpose || !op.conjugate; };
  return problem.is_plain() && problem.region == Region::full && problem.k > 0 &&
         expressible(problem.op_a) && expressible(problem.op_b) && aligned(problem.a.data) &&
         aligned(problem.b.data) && aligned(problem.c.data);
}

template <class T>
void vendor_gemm(cublasHandle_t handle, LaunchTarget target, const Gemm<T>& problem) {
  const HandleScope scope(handle, static_cast<cudaStream_t>(target.stream));
  check(call_gemm(handle, problem), "running gemm");
}

template <class Result>
void vendor_gemm(cublasHandle_t handle, LaunchTarget target, const HalfGemm<Result>& problem) {
  const HandleScope scope(handle, static_cast<cudaStream_t>(target.stream));
  const auto& [k, alpha, beta, transpose_a, transpose_b, a, b, c] = problem;
  check(cublasGemmEx_64(handle, operation({transpose_a}), operation({transpose_b}), c.rows, c.cols,
                        k, &alpha, a.data, CUDA_R_16F, a.ld, b.data, CUDA_R_16F, b.ld, &beta,
                        c.data, std::is_same_v<Result, Half> ? CUDA_R_16F : CUDA_R_32F, c.ld,
                        CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT),
        "running hgemm");
}

template void vendor_gemm(cublasHandle_t, LaunchTarget, const HalfGemm<Half>&);
template void vendor_gemm(cublasHandle_t, LaunchTarget, const HalfGemm<float>&);

#define GABBRO_INSTANTIATE(T)                   \
  template bool vendor_accepts(const Gemm<T>&); \
  template void vendor_gemm(cublasHandle_t, LaunchTarget, const Gemm<T>&);
GABBRO_INSTANTIATE(float)
GABBRO_INSTANTIATE(double)
GABBRO_INSTANTIATE(ComplexFloat)
GABBRO_INSTANTIATE(ComplexDouble)

}  // namespace gabbro::cuda
