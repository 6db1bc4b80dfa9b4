// Numbers the tiles of a variable batch, within each group of items and then over the groups.
#include "cuda/arch/launch.cuh"
#include "cuda/batched/listed_gemm.hpp"
#include "cuda/batched/strays.hpp"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

struct Counts {
  int tiles = 0;
  int strays = 0;

  GABBRO_DEVICE void add(Counts other) {
    tiles += other.tiles;
    strays += other.strays;
  }
};

struct SummingBlock {
  static constexpr int kThreads = TileList::kGroup;
  static constexpr int kBlocksPerSm = 4;
  static constexpr int kSharedBytes = kThreads / 32 * sizeof(Counts);

  // Returns the block's total, and leaves each thread the sum up to its own term.
  GABBRO_DEVICE static Counts accumulate(Counts& own) {
    auto* of_warp = reinterpret_cast<Counts*>(arch::shared_memory());
    const int lane = arch::thread_index() % 32;
    const int warp = arch::thread_index() / 32;
    GABBRO_UNROLL
    for (int gap = 1; gap < 32; gap *= 2) {
      const Counts earlier = arch::shuffle_from(own, larger(lane - gap, 0));
      if (lane >= gap) own.add(earlier);
    }
    if (lane == 31) of_warp[warp] = own;
    arch::sync_block();
    Counts total;
    GABBRO_UNROLL
    for (int other = 0; other < kThreads / 32; ++other) {
      if (other == warp) own.add(total);
      total.add(of_warp[other]);
    }
    arch::sync_block();
    return total;
  }
};

template <class T>
struct ItemCensusKernel : SummingBlock {
  struct Arguments {
    Gemm<T> problem;
    TileList list;
    CensusLimits limits;
  };

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const auto& [problem, list, limits] = arguments;
    const Index i = Index{arch::block_index()} * kThreads + arch::thread_index();
    Counts own;
    if (i < problem.batch.count) {
      const Gemm<T> item = problem.item(i);
      const auto m = static_cast<int>(item.m);
      const auto n = static_cast<int>(item.n);
      const bool is_small = larger(m, n) <= limits.small_side && item.k <= limits.small_depth;
      list.small_m[i] = is_small ? m : 0;
      list.small_n[i] = is_small ? n : 0;
      list.small_k[i] = is_small ? static_cast<int>(item.k) : 0;
      list.large_m[i] = is_small ? 0 : m;
      if (!is_small && m > 0 && n > 0)
        own = {((m - 1) / kListedRows + 1) * ((n - 1) / kListedCols<T> + 1), is_stray(item)};
    }
    const Counts total = accumulate(own);
    list.item_ends[i] = own.tiles;
    if (arch::thread_index() > 0) return;
    list.group_ends[arch::block_index()] = total.tiles;
    list.group_strays[arch::block_index()] = total.strays;
  }
};

struct GroupCensusKernel : SummingBlock {
  struct Arguments {
    TileList list;
    Index even_tiles;
  };

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const auto& [list, even_tiles] = arguments;
    Counts total;
    GABBRO_NO_UNROLL
    for (int first = 0; first < list.groups; first += kThreads) {
      const int group = first + arch::thread_index();
      Counts own;
      if (group < list.groups) own = {list.group_ends[group], list.group_strays[group]};
      const Counts of_round = accumulate(own);
      if (group < list.groups) list.group_ends[group] = total.tiles + own.tiles;
      total.add(of_round);
    }
    const bool is_even = total.tiles >= even_tiles;
    if (arch::thread_index() == 0)
      *list.totals = {is_even ? 0 : total.tiles, is_even, total.strays, {0, 0}};
  }
};

}  // namespace

template <class T>
std::optional<TileList> try_census(Launcher& launcher, const Gemm<T>& problem,
                                   CensusLimits limits) {
  const Index groups = ceil_div<Index>(problem.batch.count, TileList::kGroup);
  const Index items = groups * TileList::kGroup;
  auto* totals = launcher.try_take<TileList::Totals>(1);
  int* words = launcher.try_take<int>(5 * items + 2 * groups);
  if (totals == nullptr || words == nullptr) return std::nullopt;
  const TileList list{.totals = totals,
                      .group_ends = words + 5 * items,
                      .group_strays = words + 5 * items + groups,
                      .item_ends = words,
                      .small_m = words + items,
                      .small_n = words + 2 * items,
                      .small_k = words + 3 * items,
                      .large_m = words + 4 * items,
                      .groups = static_cast<int>(groups)};
  arch::launch<ItemCensusKernel<T>>(launcher.target, list.groups,
                                    typename ItemCensusKernel<T>::Arguments{problem, list, limits});
  arch::launch<GroupCensusKernel>(launcher.target, 1,
                                  GroupCensusKernel::Arguments{list, limits.even_tiles});
  return list;
}

#define GABBRO_INSTANTIATE(T) \
  template std::optional<TileList> try_census(Launcher&, const Gemm<T>&, CensusLimits);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
