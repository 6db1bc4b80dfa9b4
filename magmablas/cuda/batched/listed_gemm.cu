// The grid suits the GPU, and each block takes the next tile of the list when it is free. No result
// depends on which block that is.
#include "cuda/arch/launch.cuh"
#include "cuda/arch/signal.cuh"
#include "cuda/batched/listed_gemm.hpp"
#include "cuda/batched/small_gemm.hpp"
#include "cuda/gemm/simt_tile.cuh"
#include "cuda/gemm/tensor_kernel.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
struct ListedGemm {
  Gemm<T> problem;
  TileList list;
  bool has_tensor_kernel;  // which leaves the SIMT kernel only the strays
};

// The first of `count` rising numbers that exceeds `value`, as the last does. A warp tries 32
// places at a time.
GABBRO_DEVICE int first_above(const int* numbers, int count, int value) {
  const int lane = arch::thread_index() % 32;
  int first = 0;
  GABBRO_NO_UNROLL
  while (count > 1) {
    const int step = (count + 31) / 32;
    const int probe = numbers[first + smaller((lane + 1) * step, count) - 1];
    const int skipped = arch::lowest_lane(arch::lanes_where(probe > value)) * step;
    first += skipped;
    count = smaller(step, count - skipped);
  }
  return first;
}

// Calls body(item, the number of the tile within it). `next` is a word of shared memory.
template <class T, class Body>
GABBRO_DEVICE void take_turns(const ListedGemm<T>& gemm, int* taken, std::byte* next, Body body) {
  const TileList& list = gemm.list;
  GABBRO_NO_UNROLL
  for (int tile = arch::block_index(); tile < list.totals->tiles;) {
    const int ticket = arch::thread_index() == 0 ? arch::take_ticket(taken) : 0;
    const int group = first_above(list.group_ends, list.groups, tile);
    if (group > 0) tile -= list.group_ends[group - 1];
    const int* ends = list.item_ends + group * TileList::kGroup;
    const int member = first_above(ends, TileList::kGroup, tile);
    if (member > 0) tile -= ends[member - 1];
    if (arch::thread_index() == 0) *reinterpret_cast<int*>(next) = arch::block_count() + ticket;
    body(gemm.problem.item(group * TileList::kGroup + member), tile);
    arch::sync_block();
    tile = *reinterpret_cast<int*>(next);
    arch::sync_block();
  }
}

template <class T, bool kTransposeA, bool kTransposeB>
struct ListedTensorKernel : ForFastFp64 {
  static constexpr int kShapeIndex = kLetter<T> == 'c' ? 0 : kLetter<T> == 'd' ? 2 : 1;
  static_assert(Catalogue<T>::kShapes[kShapeIndex].m == kListedRows &&
                Catalogue<T>::kShapes[kShapeIndex].n == kListedCols<T>);
  using Kernel = TensorGemmKernel<T, kShapeIndex, kTransposeA, kTransposeB>;
  static constexpr int kThreads = Kernel::kThreads;
  static constexpr int kBlocksPerSm = Kernel::kBlocksPerSm;
  static constexpr int kSharedBytes = Kernel::kSharedBytes + sizeof(int);

  GABBRO_DEVICE static void run(const ListedGemm<T>& gemm) {
    take_turns(gemm, gemm.list.totals->taken, arch::shared_memory() + Kernel::kSharedBytes,
               [](const Gemm<T>& item, int tile) {
                 const auto down = static_cast<int>(ceil_div<Index>(item.m, kListedRows));
                 const auto across = static_cast<int>(ceil_div<Index>(item.n, kListedCols<T>));
                 const TileGrid grid{kListedRows, kListedCols<T>, down, across, INT_MAX, 0, 1, 0,
                                     INT_MAX,     Region::full};
                 Kernel::run(TiledGemm<T>{item, grid}, tile);
               });
  }
};

template <class T>
struct ListedSimtKernel : SimtTile<T, T> {
  using Tile = SimtTile<T, T>;
  static constexpr int kSharedBytes = Tile::kSharedBytes + sizeof(int);
  static_assert(kListedRows == kSimtTile && kSimtTile % kListedCols<T> == 0);

  GABBRO_DEVICE static void run(const ListedGemm<T>& gemm) {
    if (gemm.has_tensor_kernel && gemm.list.totals->strays == 0) return;
    take_turns(gemm, gemm.list.totals->taken + 1, arch::shared_memory() + Tile::kSharedBytes,
               [&](const Gemm<T>& item, int tile) {
                 const auto down = static_cast<int>(simt_tiles(item.m));
                 const Index left = Index{tile / down} * kListedCols<T>;
                 if (left % kSimtTile == 0 && (!gemm.has_tensor_kernel || is_stray(item)))
                   update_simt_tile(item, Index{tile % down} * kSimtTile, left);
               });
  }
};

template <class Kernel, class T>
void launch_turns(LaunchTarget target, const ListedGemm<T>& gemm, int sms) {
  arch::launch<Kernel>(target, sms * Kernel::kBlocksPerSm, gemm);
}

template <class T, bool kTransposeA>
void launch_tensor_turns(LaunchTarget target, const ListedGemm<T>& gemm, int sms) {
  if (gemm.problem.op_b.transpose) {
    launch_turns<ListedTensorKernel<T, kTransposeA, true>>(target, gemm, sms);
  } else {
    launch_turns<ListedTensorKernel<T, kTransposeA, false>>(target, gemm, sms);
  }
}

}  // namespace

template <class T>
bool try_listed_gemm(Launcher& launcher, const Gemm<T>& problem, const NativePlan& plan,
                     const GpuTraits& gpu) {
  constexpr int kSmallDepth = 256;
  const bool has_tensor_kernel = suits_tensor_cores(problem, gpu);
  const int small_side = has_tensor_kernel ? 32 : kTinySide;
  // The persistent kernel is the faster on an even batch, and costs little if it is not wanted.
  const bool may_stream = plan.shape != NativePlan::kSimt && plan.grid.split_tiles == 0 &&
                          Catalogue<T>::kShapes[plan.shape].streamed;
  const Index most_tiles = ceil_div<Index>(problem.m, kListedRows) *
                           ceil_div<Index>(problem.n, kListedCols<T>) * problem.batch.count;
  const auto list = try_census(
      launcher, problem,
      {small_side, kSmallDepth, may_stream ? most_tiles - most_tiles / 4 : most_tiles + 1});
  if (!list) return false;

  const LaunchTarget target = launcher.target;
  const ListedGemm<T> gemm{problem, *list, has_tensor_kernel};
  if (has_tensor_kernel && problem.op_a.transpose)
    launch_tensor_turns<T, true>(target, gemm, gpu.sms);
  if (has_tensor_kernel && !problem.op_a.transpose)
    launch_tensor_turns<T, false>(target, gemm, gpu.sms);
  if (!has_tensor_kernel || kIsComplex<T>) launch_turns<ListedSimtKernel<T>>(target, gemm, gpu.sms);
  if constexpr (Catalogue<T>::kShapes[0].streamed) {
    TiledGemm<T> large{problem, plan.grid};
    large.problem.batch.m = list->large_m;
    large.only.count = &list->totals->is_even;
    if (may_stream) launch_tensor_gemm(target, plan.shape, large);
  }

  Gemm<T> small = problem;
  small.m = smaller<Index>(problem.m, small_side);
  small.n = smaller<Index>(problem.n, small_side);
  small.k = smaller<Index>(problem.k, kSmallDepth);
  small.batch = {problem.batch.count, list->small_m, list->small_n, list->small_k};
  has_tensor_kernel ? launch_staged_gemm(target, small, gpu.sms) : launch_tiny_gemm(target, small);
  return true;
}

#define GABBRO_INSTANTIATE(T) \
  template bool try_listed_gemm(Launcher&, const Gemm<T>&, const NativePlan&, const GpuTraits&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
