// Small items are factored whole, by the kernel for their size. The others go through the recursion
// of their tier's largest size together, and each drops out of the steps that lie beyond it.
#include "cuda/variable/factor.hpp"

#include <bit>

#include "cuda/batched/lu_recursion.hpp"
#include "cuda/batched/small_factor.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/select/sum_parts.hpp"
#include "cuda/variable/steps.hpp"

namespace gabbro::cuda {
namespace {

// The items whose size is above `low` and at most `high`.
struct Tier {
  LaunchTarget target;
  const Ranking& ranking;
  const GpuTraits& gpu;
  int low;
  int high;

  // Those that may have this row or column.
  RankedItems reaching(int line) const { return ranking.between(larger(low, line), high); }

  // Long sums come in parts, which err less.
  template <class T>
  void subtract_product(Region region, Interval rows, Interval cols, Interval depth) const {
    if (rows.count() <= 0 || cols.count() <= 0) return;
    constexpr int kPart = kShortSum;
    for (int first = depth.first; first < depth.limit; first += kPart) {
      const Interval part{first, smaller(first + kPart, depth.limit)};
      update<T>(target, reaching(larger(rows.first, cols.first)),
                {region, rows, cols, part, ranking.has_strays, gpu.fast_fp64});
    }
  }
};

// Each tier adds its launches, but a wider one would give its small items the narrow panels and the
// many tiles of its large ones.
template <class Body>
void for_each_tier(LaunchTarget target, const Ranking& ranking, const GpuTraits& gpu, int smallest,
                   int largest, Body body) {
  constexpr unsigned kRatio = 4;
  for (int high = largest; high > smallest;) {
    const auto edge = static_cast<int>(std::bit_ceil(static_cast<unsigned>(high)) / kRatio);
    const int low = edge < 2 * smallest ? smallest : edge;
    body(Tier{target, ranking, gpu, low, high});
    high = low;
  }
}

template <class T>
struct TierLuSteps {
  const Tier& tier;
  const RankedLu<T>& lu;

  int leaf_width(int rows) const {
    return rows > kMostStripRows ? ranked_panel_width<T>(rows)
                                 : strip_leaf_width(rows, tier.ranking.count, tier.gpu);
  }

  void factor(Interval cols, int rows) const {
    const RankedItems items = tier.reaching(cols.first);
    if (rows > kMostStripRows) return factor_panel(tier.target, items, lu, cols, rows);
    factor_by_strips(tier.target, items, lu, cols, rows);
  }

  void update(const StripUpdate& step) const {
    const RankedItems items = tier.reaching(larger(step.factored.first, step.cols.first));
    if (step.rows() <= kMostStripRows) return update_strips<T>(tier.target, items, step);
    swap_rows<T>(tier.target, items, step.factored, step.cols);
  }

  void subtract_product(Interval rows, Interval cols, Interval depth) const {
    tier.subtract_product<T>(Region::full, rows, cols, depth);
  }
};

// The items above the size of a team and up to `high`, with twice the warps for each octave.
template <class T>
void factor_whole(LaunchTarget target, const Ranking& ranking, const RankedLu<T>& lu, int m,
                  int largest, int high) {
  for (; high >= kStripRowsPerWarp; high /= 2) {
    if (largest > high / 2)
      factor_by_strips(target, ranking.between(high / 2, high), lu, {0, high}, smaller(m, high));
  }
}

// Indices are those of L. For U, each block is transposed.
template <class T>
void factor_cholesky(const Tier& tier, const RankedCholesky& cholesky, Interval block) {
  const bool is_lower = cholesky.region == Region::lower;
  if (block.count() <= kRankedCholeskyLeaf) {
    factor_leaf<T>(tier.target, tier.reaching(block.first), cholesky, block);
    if (block.limit == tier.high) return;
    return solve<T>(
        tier.target, tier.reaching(block.limit),
        {!is_lower, {cholesky.region, {true, kIsComplex<T>}}, block, {block.limit, tier.high}});
  }
  const Interval left{block.first, block.middle(kRankedCholeskyLeaf)};
  const Interval right{left.limit, block.limit};
  const Interval rest{left.limit, tier.high};
  factor_cholesky<T>(tier, cholesky, left);
  tier.subtract_product<T>(cholesky.region, is_lower ? rest : right, is_lower ? right : rest, left);
  factor_cholesky<T>(tier, cholesky, right);
}

template <class Problem>
std::optional<Ranking> try_rank(Launcher& launcher, const Problem& problem, int* const* pivots,
                                const GpuTraits& gpu) {
  return try_rank(launcher,
                  {reinterpret_cast<void* const*>(problem.a.pointers), problem.a.lds, pivots,
                   problem.info, problem.batch, sizeof(*problem.a.data)},
                  gpu.sms);
}

}  // namespace

template <class T>
bool try_launch(Launcher& launcher, const VariableLu<T>& problem, const GpuTraits& gpu) {
  const auto ranking = try_rank(launcher, problem, problem.pivots.pointers, gpu);
  if (!ranking) return false;
  const RankedLu<T> lu{problem.swaps_rows(), problem.floors, problem.info};
  const auto largest = static_cast<int>(larger(problem.m, problem.n));
  const int whole = strip_leaf_width(256, ranking->count, gpu) >= 256 ? 256 : 128;
  for_each_tier(launcher.target, *ranking, gpu, whole, largest, [&](const Tier& tier) {
    const auto m = static_cast<int>(smaller<Index>(problem.m, tier.high));
    const auto n = static_cast<int>(smaller<Index>(problem.n, tier.high));
    const TierLuSteps<T> steps{tier, lu};
    LuRecursion(steps, m, lu.swaps_rows)
        .run(n, static_cast<int>(smaller<Index>(problem.steps(), tier.high)));
  });
  factor_whole(launcher.target, *ranking, lu, static_cast<int>(problem.m), largest, whole);
  factor_by_teams(launcher.target, *ranking, largest, lu);
  return true;
}

template <class T>
bool try_launch(Launcher& launcher, const VariableCholesky<T>& problem, const GpuTraits& gpu) {
  const auto ranking = try_rank(launcher, problem, nullptr, gpu);
  if (!ranking) return false;
  const RankedCholesky cholesky{problem.region, problem.info};
  const auto largest = static_cast<int>(problem.n);
  for_each_tier(launcher.target, *ranking, gpu, kSmallCholeskySide, largest, [&](const Tier& tier) {
    factor_cholesky<T>(tier, cholesky, {0, tier.high});
  });
  factor_by_teams<T>(launcher.target, *ranking, largest, cholesky);
  return true;
}

#define GABBRO_INSTANTIATE(T)                                                  \
  template bool try_launch(Launcher&, const VariableLu<T>&, const GpuTraits&); \
  template bool try_launch(Launcher&, const VariableCholesky<T>&, const GpuTraits&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
