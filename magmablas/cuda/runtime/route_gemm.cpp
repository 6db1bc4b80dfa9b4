#include "cuda/emulation/emulated_gemm.hpp"
#include "cuda/gemm/native_gemm.hpp"
#include "cuda/gemm/vendor_gemm.hpp"
#include "cuda/runtime/route_log.hpp"
#include "cuda/runtime/routing.hpp"
#include "cuda/runtime/stream.hpp"
#include "cuda/select/vendor_rule.hpp"

namespace gabbro::cuda {
namespace {

// If the device lacks the memory that the limit allows, smaller blocks may still win.
template <class T>
bool try_emulation(CudaStream& stream, const Gemm<T>& problem, const NativePlan& native) {
  std::size_t limit = stream.workspace().limit();
  while (const auto plan = plan_emulation(problem, stream.traits(), native, limit)) {
    Workspace::Frame frame(stream.workspace());
    double* refused_work = stream.try_refusal_counter();
    void* scratch = stream.try_take_scratch(frame, plan->scratch_bytes);
    if (scratch != nullptr && refused_work != nullptr) {
      log_route(kLetter<T>, problem.m, problem.n, problem.k, [&] { return describe<T>(*plan); });
      launch_emulated_gemm(stream.launch_target(), *plan, problem, scratch, refused_work);
      return true;
    }
    limit = plan->scratch_bytes / 2;
  }
  return false;
}

template <class T>
bool try_vendor(CudaStream& stream, const Gemm<T>& problem) {
  if (!stream.can_call_blas()) return false;
  log_route(kLetter<T>, problem.m, problem.n, problem.k, [] { return "cuBLAS"; });
  vendor_gemm(stream.blas(), stream.launch_target(), problem);
  return true;
}

template <class T>
void run_native(CudaStream& stream, const Gemm<T>& problem, NativePlan plan) {
  Workspace::Frame frame(stream.workspace());
  void* scratch = nullptr;
  if (plan.scratch_bytes<T>() > 0) {
    scratch = stream.try_take_scratch(frame, plan.scratch_bytes<T>());
    if (scratch == nullptr) plan = plan_native(problem, stream.traits(), 0);
  }
  log_route(kLetter<T>, problem.m, problem.n, problem.k, [&] { return describe<T>(plan); });
  launch_native_gemm(stream.launch_target(), plan, problem, scratch);
}

}  // namespace

template <class T>
GemmPath route(CudaStream& stream, const Gemm<T>& problem) {
  const NativePlan native = plan_native(problem, stream.traits(), stream.workspace().limit());
  const bool wants_vendor = problem.provider != Provider::own && vendor_accepts(problem) &&
                            vendor_may_be_faster(problem, stream.traits(), native);
  NativePlan to_beat = native;
  if (wants_vendor) to_beat.nanoseconds = vendor_best_nanoseconds(problem);

  if (try_emulation(stream, problem, to_beat))
    return kUsesSplit<T> ? GemmPath::split : GemmPath::residues;
  if (wants_vendor && try_vendor(stream, problem)) return GemmPath::vendor;
  run_native(stream, problem, native);
  return GemmPath::native;
}

template GemmPath route(CudaStream&, const Gemm<float>&);
template GemmPath route(CudaStream&, const Gemm<double>&);
template GemmPath route(CudaStream&, const Gemm<ComplexFloat>&);
template GemmPath route(CudaStream&, const Gemm<ComplexDouble>&);

}  // namespace gabbro::cuda
