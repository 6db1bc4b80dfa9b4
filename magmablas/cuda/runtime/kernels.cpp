#include "cuda/runtime/kernels.hpp"

#include <limits>

#include "core/log.hpp"
#include "cuda/gemm/native_gemm.hpp"
#include "cuda/gemm/vendor_gemm.hpp"
#include "cuda/runtime/device_scope.hpp"
#include "cuda/runtime/stream.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
void log_route(const Gemm<T>& problem, const std::string& route) {
  using std::to_string;
  log_line(LogTopic::kernel, std::string{kLetter<T>} + "gemm " + to_string(problem.m) + "x" +
                                 to_string(problem.n) + "x" + to_string(problem.k) + ": " + route);
}

template <class T>
void run_native(CudaStream& stream, const Gemm<T>& problem) {
  const GpuTraits& gpu = stream.device().traits();
  Workspace::Frame frame(stream.workspace());
  NativePlan plan = plan_native(problem, gpu, stream.workspace().limit());
  void* scratch = nullptr;
  if (plan.scratch_bytes<T>() > 0) {
    scratch = stream.try_take_scratch(frame, plan.scratch_bytes<T>());
    if (scratch == nullptr) plan = plan_native(problem, gpu, 0);
  }
  if (log_enabled(LogTopic::kernel)) log_route(problem, describe<T>(plan));
  launch_native_gemm(stream.launch_target(), plan, problem, scratch);
}

}  // namespace

template <class T>
void CudaKernels<T>::gemm(const Gemm<T>& problem) {
  const DeviceScope scope(stream_.device().index());
  const bool use_vendor = problem.provider == Provider::fastest && vendor_accepts(problem) &&
                          vendor_is_faster(problem, stream_.device().traits()) &&
                          (stream_.has_blas() || !stream_.is_capturing());
  if (!use_vendor) return run_native(stream_, problem);
  if (log_enabled(LogTopic::kernel)) log_route(problem, "cuBLAS");
  vendor_gemm(stream_.blas(), stream_.launch_target(), problem);
}

template class CudaKernels<float>;
template class CudaKernels<double>;
template class CudaKernels<ComplexFloat>;
template class CudaKernels<ComplexDouble>;

}  // namespace gabbro::cuda
