#include "cuda/auxiliary/launches.hpp"
#include "cuda/batched/listed_gemm.hpp"
#include "cuda/blas/launches.hpp"
#include "cuda/dispatch/call.hpp"
#include "cuda/dispatch/route_log.hpp"
#include "cuda/dispatch/routing.hpp"
#include "cuda/emulation/emulated_gemm.hpp"
#include "cuda/gemm/native_gemm.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/runtime/stream.hpp"
#include "cuda/select/batch_rule.hpp"
#include "cuda/select/shape_rule.hpp"
#include "cuda/select/vendor_rule.hpp"
#include "cuda/vendor/routines.hpp"

namespace gabbro::cuda {
namespace {

// If the device lacks the memory that the limit allows, smaller blocks may still win.
template <class T>
std::optional<GemmPath> try_emulation(CudaStream& stream, const Gemm<T>& problem, double to_beat) {
  std::size_t limit = stream.workspace().limit();
  while (const auto plan = plan_emulation(problem, stream.traits(), to_beat, limit)) {
    Workspace::Frame frame(stream.workspace());
    double* refused_work = stream.try_refusal_counter();
    void* scratch = stream.try_take_scratch(frame, plan->scratch_bytes);
    if (scratch != nullptr && refused_work != nullptr) {
      log_route(kLetter<T>, problem.m, problem.n, problem.k,
                [&] { return describe(*plan, problem); });
      launch_emulated_gemm(stream.launch_target(), *plan, problem,
                           {scratch, refused_work, &stream.byte_multiplier()});
      stream.note_guarded_work(problem.entries() * static_cast<double>(problem.k));
      return uses_split<T>(plan->multiplier) ? GemmPath::split : GemmPath::residues;
    }
    limit = plan->scratch_bytes / 2;
  }
  return std::nullopt;
}

template <class T>
bool try_vendor(CudaStream& stream, const Gemm<T>& problem) {
  if (!stream.can_call_exact_blas()) return false;
  log_route(kLetter<T>, problem.m, problem.n, problem.k, [] { return "cuBLAS"; });
  run(stream.vendor(), problem);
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

template <class T>
bool try_extreme_shape(CudaStream& stream, const Gemm<T>& problem, const NativePlan& plan) {
  const GpuTraits& gpu = stream.traits();
  const auto logged = [&](const char* kernel) {
    log_route(kLetter<T>, problem.m, problem.n, problem.k, [&] { return kernel; });
    return true;
  };
  if (lists_tiles(problem, plan, gpu)) {
    Call call(stream);
    return try_listed_gemm(call, problem, plan, gpu) && logged("listed tiles");
  }
  if (is_slim(problem, gpu))
    return try_slim_product(stream.launch_target(), problem) && logged("slim");
  if constexpr (sizeof(RealOf<T>) == sizeof(double)) {
    if (const auto grid = plan_short_sum(problem, gpu)) {
      launch_short_sum_gemm(stream.launch_target(), problem, *grid);
      return logged("short sums");
    }
  }
  return false;
}

// `whole` is the plan for all of k.
template <class T>
void run_general(CudaStream& stream, const Gemm<T>& problem, const NativePlan& whole) {
  if (try_extreme_shape(stream, problem, whole)) return;
  for_each_part_of_sum(
      problem, stream.traits().fast_fp64, [&](const Gemm<T>& part, Index /*first*/) {
        const std::size_t limit = stream.workspace().limit();
        run_native(stream, part,
                   part.k == problem.k ? whole : plan_native(part, stream.traits(), limit));
      });
}

template <class T>
GemmPath route_batch(CudaStream& stream, const Gemm<T>& problem, bool may_use_vendor) {
  const GpuTraits& gpu = stream.traits();
  const BatchPlan plan = plan_batch(problem, gpu, stream.workspace().limit());
  if (may_use_vendor && vendor_may_be_faster(problem, gpu, plan) && try_vendor(stream, problem))
    return GemmPath::vendor;
  if (plan.kernel == BatchKernel::general) {
    run_general(stream, problem, plan_native(problem, gpu, stream.workspace().limit()));
    return GemmPath::native;
  }
  const bool is_tiny = plan.kernel == BatchKernel::tiny;
  log_route(kLetter<T>, problem.m, problem.n, problem.k,
            [&] { return is_tiny ? "tiny batch" : "staged batch"; });
  if (is_tiny) {
    launch_tiny_gemm(stream.launch_target(), problem);
  } else {
    launch_staged_gemm(stream.launch_target(), problem, gpu.sms);
  }
  return GemmPath::native;
}

// For a product with a vector, gemv starts sooner than cuBLAS, and its sums are shorter than
// gemm's.
template <class T>
bool try_as_gemv(CudaStream& stream, const Gemm<T>& problem, bool may_use_vendor) {
  constexpr Index kShortK = 64;
  if (problem.region != Region::full || problem.k < kShortK || (problem.n > 1 && problem.m > 1))
    return false;
  if (!may_use_vendor && (sizeof(RealOf<T>) < sizeof(double) || problem.math == MathMode::native)) {
    return false;
  }
  // With one row, C's transpose is op(B)'s transpose times that row.
  const bool is_column = problem.n == 1;
  const Op op_x = is_column ? problem.op_b : problem.op_a;
  const Operand<const T>& x = is_column ? problem.b : problem.a;
  const Op op = is_column ? problem.op_a : Op{!problem.op_b.transpose, problem.op_b.conjugate};
  const Gemv<T> gemv =
      gemv_of<T>(problem.alpha, op, is_column ? problem.stored_a() : problem.stored_b(),
                 {x.data, problem.k, op_x.transpose == is_column ? x.ld : 1}, problem.beta,
                 {problem.c.data, problem.m * problem.n, is_column ? 1 : problem.c.ld});
  if (op_x.conjugate || (may_use_vendor && vendor_may_be_faster(gemv, stream.traits())))
    return false;
  log_route(kLetter<T>, problem.m, problem.n, problem.k, [] { return "gemv"; });
  Call call(stream);
  launch(call, gemv);
  return true;
}

template <class T>
GemmPath route_plain(CudaStream& stream, const Gemm<T>& problem, bool may_use_vendor) {
  const NativePlan native = plan_native(problem, stream.traits(), stream.workspace().limit());
  const bool wants_vendor =
      may_use_vendor && vendor_may_be_faster(problem, stream.traits(), native);
  const double to_beat = wants_vendor ? vendor_best_nanoseconds(problem, stream.traits())
                                      : native_nanoseconds(problem, stream.traits(), native);
  if (const auto path = try_emulation(stream, problem, to_beat)) return *path;
  if (wants_vendor && try_vendor(stream, problem)) return GemmPath::vendor;
  run_general(stream, problem, native);
  return GemmPath::native;
}

// Takes the upper triangle of X Xᵀ or X Xᴴ from the lower, which makes it exactly symmetric. The
// kernels alone do not, because their order of summation differs from entry to entry.
template <class T>
std::optional<GemmPath> try_by_symmetry(CudaStream& stream, const Gemm<T>& problem,
                                        bool may_use_vendor) {
  if (!problem.has_one_operand() || problem.region != Region::full || problem.k == 0)
    return std::nullopt;
  // Then half the work is worth more than the further launches.
  const GpuTraits& gpu = stream.traits();
  Gemm<T> lower = problem;
  lower.region = Region::lower;
  const bool is_large = problem.n >= 2048 && problem.k >= 256 &&
                        (gpu.is_tuned() || emulation_beats_vendor(lower, gpu, 0));
  if (!is_large && !kIsComplex<T> && (gpu.is_tuned() || !may_use_vendor)) {
    const NativePlan native = plan_native(problem, gpu, stream.workspace().limit());
    const bool sums_alike = native.grid.split_tiles == 0 || native.grid.whole_tiles == 0;
    if (sums_alike && !plan_emulation(problem, gpu, native_nanoseconds(problem, gpu, native),
                                      stream.workspace().limit())) {
      run_general(stream, problem, native);
      return GemmPath::native;
    }
  }

  const bool hermitian = kIsComplex<T> && problem.op_a.conjugate != problem.op_b.conjugate;
  // The kernels apply alpha before they round, unless that would spoil the symmetry.
  const bool defers_alpha = hermitian && imaginary_part(problem.alpha) != 0;
  const bool is_in_place = problem.beta == T(0) && !defers_alpha;
  Call call(stream);
  if (!is_large) lower.region = Region::full;
  if (!is_in_place) {
    if (defers_alpha) lower.alpha = T(1);
    lower.beta = T(0);
    lower.c = {call.try_take<T>(problem.n * problem.n), problem.n};
    if (lower.c.data == nullptr) return std::nullopt;
  }
  const GemmPath path = route_plain(stream, lower, may_use_vendor && !is_large);
  const MatrixView<T> product = lower.result();
  launch(call, Mirror<T>{{product, Region::lower, hermitian}, 0, 0, product});
  if (!is_in_place) {
    Combine<T> update{
        Region::full, {defers_alpha ? problem.alpha : T(1), {}, product}, {}, problem.result()};
    if (problem.beta != T(0)) update.second = {problem.beta, {}, problem.result()};
    launch(call, update);
  }
  return path;
}

}  // namespace

template <class T>
GemmPath route(CudaStream& stream, const Gemm<T>& problem) {
  const bool may_use_vendor = problem.provider != Provider::own && vendor_accepts(problem);
  if (!problem.is_plain()) return route_batch(stream, problem, may_use_vendor);
  if (try_as_gemv(stream, problem, may_use_vendor)) return GemmPath::native;
  if (const auto path = try_by_symmetry(stream, problem, may_use_vendor)) return *path;
  return route_plain(stream, problem, may_use_vendor);
}

template <class T>
bool try_brief_herk(CudaStream& stream, const RankK<T>& problem) {
  constexpr double kBriefNanoseconds = 12000;
  constexpr std::size_t kNoScratch = 0;  // so that no tile is split
  if (!problem.hermitian || !problem.is_plain()) return false;
  const Gemm<T> last = problem.both_ways ? problem.second_product() : problem.first_product();
  const NativePlan plan = plan_native(last, stream.traits(), kNoScratch);
  if (plan.shape == NativePlan::kSimt || Catalogue<T>::kShapes[plan.shape].streamed ||
      plan.nanoseconds > kBriefNanoseconds) {
    return false;
  }
  if (problem.both_ways) run_native(stream, problem.first_product(), plan);
  log_route(kLetter<T>, last.m, last.n, last.k, [&] { return describe<T>(plan); });
  launch_tensor_gemm<T>(stream.launch_target(), plan.shape,
                        {.problem = last, .grid = plan.grid, .real_diagonal = true});
  return true;
}

#define GABBRO_INSTANTIATE(T)                           \
  template GemmPath route(CudaStream&, const Gemm<T>&); \
  template bool try_brief_herk(CudaStream&, const RankK<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
