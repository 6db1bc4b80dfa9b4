#include "cuda/select/emulation_plan.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "cuda/emulation/residues.hpp"
#include "cuda/gemm/native_gemm.hpp"
#include "cuda/select/baseline_sums.hpp"
#include "cuda/select/catalogue.hpp"
#include "cuda/select/sum_parts.hpp"

namespace gabbro::cuda {
namespace {

// Below this, the error of IEEE arithmetic is smaller than the fixed error of the methods.
constexpr Index kShortestPass = 512;
// Vectors and tiles are counted in 32 bits.
constexpr Index kMostVectors = Index{1} << 24;
constexpr Index kMostEntries = Index{1} << 38;
// The two predictions can be this far off, and the guard can refuse, so a near tie runs native.
constexpr double kGainWanted = 1.12;
// From published rates they can be much further off.
constexpr double kUnmeasuredGainWanted = 1.5;
// The guard often refuses the updates of Cholesky, which must then have cost little in proportion.
constexpr double kSavingWantedForFadingTerms = 80000;

// Nanoseconds on an H100 SXM.
constexpr double kPerPass = 18000;
constexpr double kPerPlane = 600;
constexpr double kPerBlock = 4000;
constexpr double kPerVendorCall = 12000;
static_assert(kPerPass + kPerBlock >= kBriefestEmulation);
constexpr double kPerByte = 1 / 2900.0;
constexpr double kPerByteStep = 660;
constexpr double kPerMagnitudeStep = 750;
constexpr double kPerSplitStep = 1030;
constexpr double kPerTile = 1400;
// A sum of cuBLASLt is written, read, and written as a byte.
constexpr double kBytesPerSum = 2 * sizeof(int) + 1;
// In a briefer pass the launches that could refine the guard would be felt even when idle.
constexpr double kBriefestRefinedPass = 400000;

double gain_wanted(const GpuTraits& gpu) {
  return gpu.is_tuned() || gpu.rates.is_measured ? kGainWanted : kUnmeasuredGainWanted;
}

Multiplier multiplier_of(const GpuTraits& gpu) {
  return gpu.has_engine ? Multiplier::engine : Multiplier::vendor;
}

// Nanoseconds on a given GPU. A step is a tile's share of a slab, on two SMs.
struct Pace {
  double per_byte = kPerByte;
  double per_fp64 = 0;  // instruction. Fast ones hide behind the memory accesses
  double byte_step = kPerByteStep;
  double magnitude_step = kPerMagnitudeStep;
  double split_step = kPerSplitStep;

  explicit Pace(const GpuTraits& gpu) {
    if (gpu.is_tuned() && gpu.has_engine) return;
    const GpuRates& rates = gpu.rates;
    per_byte = 1 / rates.bytes;
    if (!gpu.fast_fp64) per_fp64 = 2 / (rates.fp64 * gpu.sms);
    if (gpu.has_engine) {
      const double slowdown = GpuRates{}.int8 / rates.int8;
      byte_step *= slowdown;
      magnitude_step *= slowdown;
      split_step *= slowdown;
    } else {
      // Where the tensor cores are faster than this, mma.sync cannot keep them busy.
      constexpr double kMostPortableRate = 5000;
      constexpr double kMultiplyAdds = double{kEngineTile} * kEngineTile * kLineBytes;
      byte_step = kMultiplyAdds / rates.int8;
      magnitude_step = 2.5 * kMultiplyAdds / smaller(0.75 * rates.int8, kMostPortableRate);
    }
  }
};

// A call of cuBLASLt takes enough planes for about sixteen waves, if there are so many.
template <class T>
Index sum_entries(const Gemm<T>& problem, const GpuTraits& gpu, Blocking blocking) {
  constexpr Index kEntriesPerSm = 1 << 19;
  if (gpu.has_engine) return 0;
  const Levels<T> levels(Multiplier::vendor, problem.short_sums);
  const Index plane = Index{blocking.m} * blocking.n;
  return plane *
         smaller<Index>(ceil_div(kEntriesPerSm * gpu.sms, plane), levels.moduli(levels.least));
}

template <class T>
std::size_t layout_bytes(const Gemm<T>& problem, const GpuTraits& gpu, Blocking blocking) {
  return ScratchLayout<T>(nullptr, problem, blocking, multiplier_of(gpu),
                          sum_entries(problem, gpu, blocking))
      .bytes();
}

// What cuBLASLt adds to a pass: its calls, its sums of 32 bits, and the tiles beside a diagonal.
template <class T>
double vendor_extra_nanoseconds(const Gemm<T>& problem, const GpuTraits& gpu, Blocking blocking,
                                double tiles, double tile_nanoseconds) {
  constexpr double kTileEntries = kEngineTile * kEngineTile;
  const int planes = Levels<T>(Multiplier::vendor, problem.short_sums).least_planes();
  const auto down = static_cast<double>(ceil_div<Index>(problem.m, kEngineTile));
  const int width = smaller(strip_width(blocking.m / kEngineTile), blocking.m / kEngineTile);
  const bool is_full = problem.region == Region::full;
  const double beside = is_full ? 0 : down * (width - 1) / 2;
  const double sums = planes * (tiles + beside) * kTileEntries;
  const double calls = sums / static_cast<double>(sum_entries(problem, gpu, blocking)) +
                       (is_full ? 0 : kPlanesPerModulus<T> * down / width);
  return calls * kPerVendorCall + sums * kBytesPerSum / gpu.rates.bytes +
         2 * planes * beside / gpu.sms * tile_nanoseconds;
}

template <class T>
double predicted_nanoseconds(const Gemm<T>& problem, const GpuTraits& gpu, Blocking blocking) {
  const Pace pace(gpu);
  const Levels<T> levels(multiplier_of(gpu), problem.short_sums);
  const auto count = [](Index length, int block) {
    return static_cast<double>(ceil_div<Index>(length, block));
  };
  const auto cells = [&](int height, int width) {
    const double rows = count(problem.m, height);
    return problem.region == Region::full ? rows * count(problem.n, width) : triangle_cells(rows);
  };
  const double blocks = cells(blocking.m, blocking.n);
  const double tiles = cells(kEngineTile, kEngineTile);
  const auto waves = [&](double items) { return std::ceil(2 * items / gpu.sms); };

  const auto m = static_cast<double>(problem.m);
  const double n = problem.has_one_operand() ? 0 : static_cast<double>(problem.n);
  const int planes = levels.least_planes();
  const double code_bytes = levels.splits ? 2 * sizeof(Half) : planes;
  const double encoded =
      m + n * (blocks - count(problem.m, blocking.m) + 1) / count(problem.n, blocking.n);
  const double operand_bytes =
      blocking.k * ((m + n) * sizeof(T) + encoded * (sizeof(T) + code_bytes));
  const double result_bytes =
      problem.entries() * (levels.splits ? sizeof(T) : code_bytes + 2 * sizeof(T));
  // FP64 instructions for each part of an entry, and for each residue.
  constexpr double kToEncode = sizeof(RealOf<T>) == sizeof(double) ? 8 : 0;
  constexpr double kToUpdate = 12;
  constexpr double kToRebuild = kIsComplex<T> ? 4 : 3;
  const double instructions =
      kPlanesPerModulus<T> * kToEncode * blocking.k * (m + n) +
      (levels.splits
           ? 0
           : problem.entries() * (kPlanesPerModulus<T> * kToUpdate + planes * kToRebuild));

  const int sample_steps = sample_count(blocking.k) / kLineBytes;
  const double guard = waves(tiles) * (sample_steps * pace.magnitude_step + kPerTile);
  const double tile = slab_steps<T>(blocking.k, multiplier_of(gpu)) *
                          (levels.splits ? pace.split_step : pace.byte_step) +
                      kPerTile;
  const double block = kPerBlock + waves(planes * tiles / blocks) * tile;
  const double launches = kPerPass + planes * kPerPlane;
  const double extra =
      instructions * pace.per_fp64 +
      (gpu.has_engine ? 0 : vendor_extra_nanoseconds(problem, gpu, blocking, tiles, tile));
  return count(problem.k, blocking.k) * (launches + (operand_bytes + result_bytes) * pace.per_byte +
                                         guard + blocks * block + extra);
}

// For one pass. `native_time` is that of all its tiles.
template <class T>
ChoiceCosts choice_costs(const Gemm<T>& pass, const GpuTraits& gpu, const NativePlan& native,
                         double native_time) {
  constexpr double kTileEntries = kEngineTile * kEngineTile;
  const Pace pace(gpu);
  const Levels<T> levels(multiplier_of(gpu), pass.short_sums);
  const double clusters = gpu.sms / 2.0;
  const auto rows = static_cast<double>(ceil_div<Index>(pass.m, kEngineTile));
  const double tiles = pass.region == Region::full
                           ? rows * static_cast<double>(ceil_div<Index>(pass.n, kEngineTile))
                           : triangle_cells(rows);
  const auto entries =
      static_cast<double>(pass.k * (pass.m + (pass.has_one_operand() ? 0 : pass.n)));
  const double reading = entries * sizeof(T) * pace.per_byte;
  const auto rate = [&](double once, double result_bytes, double step) {
    return Rate{
        static_cast<float>(once),
        static_cast<float>(kPerTile / clusters + kTileEntries * result_bytes * pace.per_byte),
        static_cast<float>(step / clusters)};
  };
  int entries_per_sm = kSimtTile * kSimtTile;
  float scatter = 0;
  if (native.shape != NativePlan::kSimt) {
    const TileShape& shape = Catalogue<T>::kShapes[native.shape];
    // A persistent block has fixed tiles, of which the guard may refuse more than its share.
    if (shape.streamed) scatter = 1.5;
    entries_per_sm = shape.blocks_per_sm * shape.m * shape.n;
  }
  const double wave = gpu.sms * entries_per_sm / kTileEntries;
  const auto steps = static_cast<double>(ceil_div<Index>(pass.k, kPassDepth));
  return {static_cast<float>(reading),
          levels.splits ? rate(entries * 2 * sizeof(Half) * pace.per_byte, 0,
                               slab_steps<T>(kPassDepth, Multiplier::engine) * pace.split_step)
                        : rate(entries * pace.per_byte, gpu.has_engine ? 1 : 1 + kBytesPerSum,
                               pace.byte_step),
          rate(reading + entries * pace.per_byte, 0, pace.magnitude_step),
          static_cast<float>(native_time / (tiles * steps)),
          static_cast<float>(smaller(wave, tiles)),
          scatter};
}

template <class T>
bool may_emulate(const Gemm<T>& problem) {
  const ComplexDouble alpha(problem.alpha);
  return problem.math == MathMode::automatic && is_regular(problem) && problem.is_plain() &&
         (problem.region == Region::full || problem.m == problem.n) && problem.k >= kShortestPass &&
         larger(problem.m, problem.n) <= kMostVectors && problem.m * problem.n <= kMostEntries &&
         std::isfinite(alpha.re) && std::isfinite(alpha.im);
}

// The length of each of `parts` nearly equal parts.
int part_length(Index length, Index parts, Index multiple) {
  return static_cast<int>(round_up(ceil_div(length, parts), multiple));
}

// 1, 2, 3, 4, 5, 7, 9, 12 and so on.
Index more_parts(Index parts) { return parts + 1 + parts / 5; }

}  // namespace

template <class T>
double native_nanoseconds(const Gemm<T>& problem, const GpuTraits& gpu, const NativePlan& plan) {
  const GpuRates& rates = gpu.rates;
  if (plan.shape != NativePlan::kSimt) {
    // The rows are for this rate, as GpuRates would have it from the table.
    constexpr double kTunedRate = 480;
    return plan.nanoseconds * (gpu.is_tuned() ? 1 : kTunedRate / rates.fp64);
  }
  // Reading shared memory holds the kernel to about this share of cuBLAS's rate.
  constexpr double kShare = kIsComplex<T> ? 0.7 : 0.45;
  const double rate = sizeof(RealOf<T>) == sizeof(float)
                          ? kShare * rates.fp32
                          : smaller(kShare * rates.fp32 / 2, rates.fp64);
  const auto count = [](Index side) {
    return static_cast<double>(ceil_div<Index>(side, kSimtTile));
  };
  const double share = problem.entries() / static_cast<double>(problem.m * problem.n);
  const double parts = larger(plan.grid.parts, 1);
  const double waves = std::ceil(share * count(problem.m) * count(problem.n) * parts / gpu.sms);
  // A warp outside C rests.
  const auto entries =
      static_cast<double>(smaller<Index>(round_up<Index>(problem.m, 32), kSimtTile) *
                          smaller<Index>(round_up<Index>(problem.n, 16), kSimtTile));
  return waves * (kIsComplex<T> ? 8 : 2) * entries * static_cast<double>(problem.k) / parts / rate;
}

template <class T>
EmulationPlan make_emulation_plan(const Gemm<T>& problem, const GpuTraits& gpu, Blocking blocking) {
  const std::size_t bytes = layout_bytes(problem, gpu, blocking);
  Gemm<T> pass = problem;
  pass.k = smaller<Index>(problem.k, blocking.k);
  pass.math = MathMode::native;
  Gemm<T> part = pass;
  part.k = 0;
  for_each_part_of_sum(pass, gpu.fast_fp64,
                       [&](const Gemm<T>& other, Index) { part.k = larger(part.k, other.k); });
  const NativePlan fallback = plan_native(part, gpu, bytes);
  const auto length = static_cast<double>(pass.k);
  const double nanoseconds = predicted_nanoseconds(problem, gpu, blocking);
  return {
      multiplier_of(gpu),
      blocking,
      sum_entries(problem, gpu, blocking),
      fallback,
      bytes + fallback.scratch_bytes<T>(),
      nanoseconds,
      choice_costs(pass, gpu, fallback,
                   native_nanoseconds(part, gpu, fallback) * length / static_cast<double>(part.k)),
      nanoseconds * length / static_cast<double>(problem.k) >= kBriefestRefinedPass};
}

template <class T>
std::optional<EmulationPlan> plan_emulation(const Gemm<T>& problem, const GpuTraits& gpu,
                                            double other, std::size_t scratch_limit) {
  if (other <= kBriefestEmulation || !may_emulate(problem)) return std::nullopt;
  std::optional<EmulationPlan> best;
  // `other` is the time of one whole sum. Where the native kernels split it they take longer, which
  // is margin enough.
  const bool is_split = gpu.is_tuned() && sizeof(RealOf<T>) == sizeof(double) &&
                        (problem.short_sums || problem.fading_terms) && problem.k > kShortSum;
  const double to_beat = smaller(other / (is_split ? 1 : gain_wanted(gpu)),
                                 other - (problem.fading_terms ? kSavingWantedForFadingTerms : 0));
  const auto is_faster = [&](Blocking blocking) {
    return predicted_nanoseconds(problem, gpu, blocking) < (best ? best->nanoseconds : to_beat);
  };

  // Smaller blocks are slower, so each loop ends at the first that cannot win.
  const int whole_m = part_length(problem.m, 1, kEngineTile);
  const int whole_n = part_length(problem.n, 1, kEngineTile);
  const Index fewest = larger(fewest_passes(problem, uses_split<T>(multiplier_of(gpu))),
                              ceil_div(problem.k, kLongestPass));
  for (Index passes = fewest;; passes = more_parts(passes)) {
    const int k = part_length(problem.k, passes, kPassDepth);
    if (k < kShortestPass || !is_faster({whole_m, whole_n, k})) return best;
    for (Index down = 1; down <= whole_m / kEngineTile; down = more_parts(down)) {
      const int m = part_length(problem.m, down, kEngineTile);
      for (Index across = 1; across <= whole_n / kEngineTile; across = more_parts(across)) {
        const Blocking blocking{m, part_length(problem.n, across, kEngineTile), k};
        if (problem.region != Region::full && across != down) continue;
        if (!is_faster(blocking)) break;
        if (layout_bytes(problem, gpu, blocking) > scratch_limit) continue;
        const EmulationPlan plan = make_emulation_plan(problem, gpu, blocking);
        if (plan.scratch_bytes <= scratch_limit) best = plan;
      }
    }
  }
}

template <class T>
bool emulates_update(int order, int depth, const GpuTraits& gpu) {
  Gemm<T> update;
  update.m = update.n = order;
  update.k = depth;
  const int side = part_length(order, 1, kEngineTile);
  return gain_wanted(gpu) * predicted_nanoseconds(update, gpu, {side, side, depth}) <
         native_nanoseconds(update, gpu, plan_native(update, gpu, 0));
}

template <class T>
std::string describe(const EmulationPlan& plan, const Gemm<T>& problem) {
  const auto& [m, n, k] = plan.blocking;
  const Levels<T> levels(plan.multiplier, problem.short_sums);
  const std::string planes =
      formatted("{} to {} INT8", levels.least_planes(), levels.most_planes());
  return formatted("{} products in blocks of {}x{}x{}{}", levels.splits ? "3 FP16" : planes, m, n,
                   k, plan.multiplier == Multiplier::vendor ? ", with cuBLASLt" : "");
}

#define GABBRO_INSTANTIATE(T)                                                                    \
  template double native_nanoseconds(const Gemm<T>&, const GpuTraits&, const NativePlan&);       \
  template bool emulates_update<T>(int, int, const GpuTraits&);                                  \
  template std::string describe(const EmulationPlan&, const Gemm<T>&);                           \
  template EmulationPlan make_emulation_plan(const Gemm<T>&, const GpuTraits&, Blocking);        \
  template std::optional<EmulationPlan> plan_emulation(const Gemm<T>&, const GpuTraits&, double, \
                                                       std::size_t);
GABBRO_INSTANTIATE(float)
GABBRO_INSTANTIATE(double)
GABBRO_INSTANTIATE(ComplexFloat)
GABBRO_INSTANTIATE(ComplexDouble)

}  // namespace gabbro::cuda
