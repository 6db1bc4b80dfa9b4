#include "cuda/select/emulation_plan.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "cuda/emulation/residues.hpp"

namespace gabbro::cuda {
namespace {

// Below this, the error of IEEE arithmetic is smaller than the fixed error of the methods.
constexpr Index kShortestPass = 512;
// Vectors and tiles are counted in 32 bits.
constexpr Index kMostVectors = Index{1} << 24;
constexpr Index kMostEntries = Index{1} << 38;
// The two predictions can be this far off, and the guard can refuse, so a near tie runs native.
constexpr double kGainWanted = 1.12;

// Nanoseconds on an H100 SXM.
constexpr double kPerPass = 18000;
constexpr double kPerPlane = 600;
constexpr double kPerBlock = 4000;
constexpr double kPerByte = 1 / 2900.0;
constexpr double kPerByteStep = 660;
constexpr double kPerSplitStep = 1030;
constexpr double kPerTile = 1400;

template <class T>
double predicted_nanoseconds(const Gemm<T>& problem, const GpuTraits& gpu, Blocking blocking) {
  const auto count = [](Index length, int block) {
    return static_cast<double>(ceil_div<Index>(length, block));
  };
  const double down = count(problem.m, blocking.m);
  const double across = count(problem.n, blocking.n);
  const double tiles = count(problem.m, kEngineTile) * count(problem.n, kEngineTile);
  const auto waves = [&](double items) { return std::ceil(2 * items / gpu.processors); };

  const auto m = static_cast<double>(problem.m);
  const auto n = static_cast<double>(problem.n);
  const double code_bytes = kUsesSplit<T> ? 2 * sizeof(Half) : kPlaneCount<T>;
  const double encoded = m + n * (down - (down - 1) / across);
  const double operand_bytes =
      blocking.k * ((m + n) * sizeof(T) + encoded * (sizeof(T) + code_bytes));
  const double result_bytes = m * n * (kUsesSplit<T> ? sizeof(T) : code_bytes + 2 * sizeof(T));

  const int sample_steps = sample_count(blocking.k) / kLineBytes;
  const double guard = waves(tiles) * (sample_steps * kPerByteStep + kPerTile);
  const double tile =
      slab_steps<T>(blocking.k) * (kUsesSplit<T> ? kPerSplitStep : kPerByteStep) + kPerTile;
  const double block = kPerBlock + waves(kPlaneCount<T> * tiles / (down * across)) * tile;
  const double launches = kPerPass + kPlaneCount<T> * kPerPlane;
  return count(problem.k, blocking.k) *
         (launches + (operand_bytes + result_bytes) * kPerByte + guard + down * across * block);
}

template <class T>
bool may_emulate(const Gemm<T>& problem, const GpuTraits& gpu, const NativePlan& native) {
  const ComplexDouble alpha(problem.alpha);
  return problem.math == MathMode::automatic && gpu.has_engine &&
         native.shape != NativePlan::kSimt && problem.is_plain() &&
         problem.region == Region::full && problem.k >= kShortestPass &&
         larger(problem.m, problem.n) <= kMostVectors && problem.m * problem.n <= kMostEntries &&
         std::isfinite(alpha.re) && std::isfinite(alpha.im);
}

// When C is too small to fill the GPU, cuBLAS sums k in parts, which makes it more accurate. Passes
// do the same here. The constants cover the most parts that cuBLAS 13.1 was measured to use.
template <class T>
Index fewest_passes(const Gemm<T>& problem) {
  struct Rival {
    Index depth;    // one pass of this length is always as accurate
    Index entries;  // as are passes over this many entries of C in all
  };
  constexpr Rival kRival = kUsesSplit<T>                 ? Rival{8192, 2 << 20}
                           : !kIsComplex<T>              ? Rival{1024, 15 << 20}
                           : sizeof(T) == sizeof(double) ? Rival{1536, 5 << 20}
                                                         : Rival{2048, 2 << 20};
  constexpr Index kFillsTheGpu = 2048 * 2048;
  constexpr Index kAlwaysEnough = 10;
  const Index entries = problem.m * problem.n;
  const Index for_accuracy = entries >= kFillsTheGpu
                                 ? 1
                                 : std::min({ceil_div(problem.k, kRival.depth),
                                             ceil_div(kRival.entries, entries), kAlwaysEnough});
  return larger(for_accuracy, ceil_div(problem.k, kLongestPass));
}

// The length of each of `parts` nearly equal parts.
int part_length(Index length, Index parts, Index multiple) {
  return static_cast<int>(round_up(ceil_div(length, parts), multiple));
}

// 1, 2, 3, 4, 5, 7, 9, 12 and so on.
Index more_parts(Index parts) { return parts + 1 + parts / 5; }

}  // namespace

template <class T>
EmulationPlan make_emulation_plan(const Gemm<T>& problem, const GpuTraits& gpu, Blocking blocking) {
  const ScratchLayout<T> layout(nullptr, static_cast<int>(problem.m), static_cast<int>(problem.n),
                                blocking);
  Gemm<T> pass = problem;
  pass.k = smaller<Index>(problem.k, blocking.k);
  const NativePlan fallback = plan_native(pass, gpu, layout.bytes());
  return {blocking, fallback, layout.bytes() + fallback.scratch_bytes<T>(),
          predicted_nanoseconds(problem, gpu, blocking)};
}

template <class T>
std::optional<EmulationPlan> plan_emulation(const Gemm<T>& problem, const GpuTraits& gpu,
                                            const NativePlan& native, std::size_t scratch_limit) {
  if (!may_emulate(problem, gpu, native)) return std::nullopt;
  std::optional<EmulationPlan> best;
  const auto is_faster = [&](Blocking blocking) {
    return predicted_nanoseconds(problem, gpu, blocking) <
           (best ? best->nanoseconds : native.nanoseconds / kGainWanted);
  };

  // Smaller blocks are slower, so each loop ends at the first that cannot win.
  const int whole_m = part_length(problem.m, 1, kEngineTile);
  const int whole_n = part_length(problem.n, 1, kEngineTile);
  for (Index passes = fewest_passes(problem);; passes = more_parts(passes)) {
    const int k = part_length(problem.k, passes, kPassDepth);
    if (k < kShortestPass || !is_faster({whole_m, whole_n, k})) return best;
    for (Index down = 1; down <= whole_m / kEngineTile; down = more_parts(down)) {
      const int m = part_length(problem.m, down, kEngineTile);
      for (Index across = 1; across <= whole_n / kEngineTile; across = more_parts(across)) {
        const Blocking blocking{m, part_length(problem.n, across, kEngineTile), k};
        if (!is_faster(blocking)) break;
        if (ScratchLayout<T>(nullptr, whole_m, whole_n, blocking).bytes() > scratch_limit) continue;
        const EmulationPlan plan = make_emulation_plan(problem, gpu, blocking);
        if (plan.scratch_bytes <= scratch_limit) best = plan;
      }
    }
  }
}

template <class T>
std::string describe(const EmulationPlan& plan) {
  std::ostringstream text;
  text << (kUsesSplit<T> ? 3 : kPlaneCount<T>) << (kUsesSplit<T> ? " FP16" : " INT8")
       << " products in blocks of " << plan.blocking.m << 'x' << plan.blocking.n << 'x'
       << plan.blocking.k;
  return text.str();
}

#define GABBRO_INSTANTIATE(T)                                                             \
  template std::string describe<T>(const EmulationPlan&);                                 \
  template EmulationPlan make_emulation_plan(const Gemm<T>&, const GpuTraits&, Blocking); \
  template std::optional<EmulationPlan> plan_emulation(const Gemm<T>&, const GpuTraits&,  \
                                                       const NativePlan&, std::size_t);
GABBRO_INSTANTIATE(float)
GABBRO_INSTANTIATE(double)
GABBRO_INSTANTIATE(ComplexFloat)
GABBRO_INSTANTIATE(ComplexDouble)

}  // namespace gabbro::cuda
