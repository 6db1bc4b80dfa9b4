// Z = Q X for the Q of a chase, on FP64 tensor cores. A warp keeps a window of the rows of a few
// columns in its accumulators, transposed. In each pass the window slides from the last row up to
// the pass's first, and at each step takes a group of reflectors at each of two positions:
//
//   Z' -= (Z' V) T' V',   with ' for the transpose and V conjugated in the first product.
//
// An accumulator serves as the next product's left operand, with k permuted to match. A block
// makes one pass over its columns, some steps behind the block that has the pass before.
#include <climits>
#include <type_traits>

#include "cuda/arch/element.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/arch/memory.cuh"
#include "cuda/arch/mma.cuh"
#include "cuda/arch/signal.cuh"
#include "cuda/eigen/launches.hpp"
#include "cuda/gemm/run.cuh"
#include "cuda/pattern/clear.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

// Completes the T of each group, in a warp.
template <class T>
struct TriangleKernel {
  using Reflectors = ChaseReflectors<T>;
  using Wide = WideOf<T>;
  static constexpr int kOrder = Reflectors::kGroupSweeps;
  static constexpr int kThreads = 32 * Reflectors::kPassPositions;
  static constexpr int kBlocksPerSm = 8;
  static constexpr int kSharedBytes = 0;

  GABBRO_DEVICE static void run(const Reflectors& q) {
    auto& [v, t] = q.steps[arch::block_index()].groups[arch::thread_index() / 32];
    const int i = arch::thread_index() % kOrder;
    const int quarter = arch::thread_index() % 32 / kOrder;
    Wide products[kOrder] = {};  // row i of V' V
    for (int e = quarter; e < kBandwidth + kOrder; e += 4) {
      const Wide own = conjugate_if(true, Wide(v[i][e]));
      GABBRO_UNROLL
      for (int j = 1; j < kOrder; ++j) products[j] = fused(own, Wide(v[j][e]), products[j]);
    }
    Wide row[kOrder];  // of T
    GABBRO_UNROLL
    for (int j = 0; j < kOrder; ++j) {
      products[j] += arch::shuffle_xor(products[j], kOrder);
      products[j] += arch::shuffle_xor(products[j], 2 * kOrder);
      Wide sum(0);
      GABBRO_UNROLL
      for (int l = 0; l < j; ++l) sum = fused(row[l], arch::shuffle_from(products[j], l), sum);
      const Wide tau(t[j][j]);
      row[j] = i == j ? tau : -tau * sum;
      if (quarter == 0 && i < j) t[i][j] = static_cast<T>(row[j]);
    }
  }
};

template <class T, int kStages>
class ChaseProductKernel {
  using Reflectors = ChaseReflectors<T>;
  using Step = typename Reflectors::Step;
  using Wide = WideOf<T>;
  using WideStep = typename ChaseReflectors<Wide>::Step;
  using Group = typename ChaseReflectors<Wide>::Group;
  static constexpr bool kWidens = !std::is_same_v<T, Wide>;
  static constexpr int kTileRows = Reflectors::kGroupSweeps;
  static constexpr int kGroupTiles = kBandwidth / kTileRows + 1;
  static constexpr int kWindowTiles = Reflectors::kPassRows / kTileRows + 1;
  static constexpr int kWarps = 4;
  static constexpr int kPieces = sizeof(Step) / 16;
  static constexpr int kStepsPerReport = 16;

  // Lane 4 g + t has the rows 2 t and 2 t + 1. Its halves are the columns g and g + 8, or the real
  // and imaginary parts of column g.
  struct Tile {
    double halves[2][2];
  };
  static constexpr int kWarpColumns = kIsComplex<T> ? 8 : 16;
  // A tile on its way from memory. Converting it at once would wait for the load.
  struct Entries {
    T values[kWarpColumns / 4];
  };

 public:
  static constexpr int kThreads = 32 * kWarps;
  static constexpr int kBlocksPerSm = 2;
  static constexpr int kColumns = kWarps * kWarpColumns;
  static constexpr int kSharedBytes =
      kStages * sizeof(Step) + (kWidens ? 2 * sizeof(WideStep) : 0) + 16;

  struct Arguments {
    Reflectors q;
    MatrixView<T> z;  // which holds X at first
    int strips;       // of kColumns
    // A ticket counter, and then the progress of each ticket. If it is null, the grid has one pass.
    int* counters;
    int only_pass;
  };

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const auto& [q, z, strips, counters, only_pass] = arguments;
    int ticket = only_pass * strips + arch::block_index();
    if (counters != nullptr) {
      int& shared = *reinterpret_cast<int*>(arch::shared_memory() + kSharedBytes - sizeof(int));
      if (arch::thread_index() == 0) shared = arch::take_ticket(counters);
      arch::sync_block();
      ticket = shared;
    }
    const int pass = ticket / strips;
    const int first = ticket % strips * kColumns;
    int* const own = counters != nullptr ? counters + 1 + ticket : nullptr;
    slide(q, Strip(z, first), pass, {own != nullptr && pass > 0 ? own - strips : nullptr, own});
  }

 private:
  GABBRO_DEVICE static int g() { return arch::thread_index() % 32 / 4; }
  GABBRO_DEVICE static int t() { return arch::thread_index() % 4; }
  GABBRO_DEVICE static Step& stage(int step) {
    return reinterpret_cast<Step*>(arch::shared_memory())[step % kStages];
  }

  // The reflector in a place of an operand. This order keeps both ways of reading V free of bank
  // conflicts.
  GABBRO_DEVICE static int reflector_at(int place) { return 0x57463120 >> 4 * place & 7; }

  // The lane's part of a block's columns.
  class Strip {
   public:
    GABBRO_DEVICE Strip(const MatrixView<T>& z, int first_col) {
      const int col = first_col + arch::thread_index() / 32 * kWarpColumns + g();
      first_ = z.data + 2 * t() + smaller<Index>(col, z.cols - 1) * z.ld;
      to_second_ = 8 * z.ld;
      for (int half = 0; half < 2; ++half)
        rows_[half] = col + 8 * half < z.cols ? static_cast<int>(z.rows) - 2 * t() : 0;
    }

    GABBRO_DEVICE Entries load(int row) const {
      Entries entries{};
      for_each_entry(row, [&](const T* at, int e) { entries.values[e] = arch::load_element(at); });
      return entries;
    }

    GABBRO_DEVICE void store(int row, const Tile& tile) const {
      for_each_entry(row, [&](T* at, int e) {
        if constexpr (kIsComplex<T>) {
          arch::store_element(at, static_cast<T>(Wide{tile.halves[0][e], tile.halves[1][e]}));
        } else {
          *at = static_cast<T>(tile.halves[e / 2][e % 2]);
        }
      });
    }

   private:
    template <class Body>
    GABBRO_DEVICE void for_each_entry(int row, Body body) const {
      GABBRO_UNROLL
      for (int e = 0; e < kWarpColumns / 4; ++e) {
        if (row + e % 2 < rows_[e / 2]) body(first_ + e / 2 * to_second_ + row + e % 2, e);
      }
    }

    T* first_;
    Index to_second_;
    int rows_[2];
  };

  GABBRO_DEVICE static Tile tile_of(const Entries& entries) {
    const T* x = entries.values;
    if constexpr (kIsComplex<T>) {
      return {{{x[0].re, x[1].re}, {x[0].im, x[1].im}}};
    } else {
      return {{{x[0], x[1]}, {x[2], x[3]}}};
    }
  }

  // After its step s, a pass has stored the next one's tiles from s on. A barrier follows await(),
  // and comes before announce().
  struct Progress {
    const int* before;
    int* own;

    GABBRO_DEVICE void await(int tile) const {
      if (before != nullptr && arch::thread_index() == 32) arch::await(before, INT_MAX - tile);
    }
    GABBRO_DEVICE void announce(int step) const {
      if (own != nullptr && arch::thread_index() == 0) arch::announce(own, INT_MAX - step);
    }
  };

  GABBRO_DEVICE static void slide(const Reflectors& q, const Strip& z, int pass,
                                  Progress progress) {
    const Step* steps = q.steps + q.steps_before(pass);
    const int top = pass * Reflectors::kPassRows;
    const int count = ceil_div(q.order - top, int{kTileRows});
    GABBRO_UNROLL
    for (int ahead = 1; ahead < kStages; ++ahead) fetch(steps, count - ahead);
    progress.await((count - 1) / kStepsPerReport * kStepsPerReport);
    arch::sync_block();

    Tile window[kWindowTiles] = {};
    Entries next = z.load(top + (count - 1) * kTileRows);
    GABBRO_NO_UNROLL
    for (int step = count - 1; step >= 0; --step) {
      GABBRO_UNROLL
      for (int i = kWindowTiles - 1; i > 0; --i) window[i] = window[i - 1];
      window[0] = tile_of(next);
      if (step > 0 && step % kStepsPerReport == 0) progress.await(step - kStepsPerReport);
      arch::wait_copies<kStages - 2>();
      const WideStep& groups = widened(step);
      arch::sync_block();
      if ((step + 1) % kStepsPerReport == 0) progress.announce(step + 1);
      if (step > 0) next = z.load(top + (step - 1) * kTileRows);
      fetch(steps, step - (kStages - 1));
      GABBRO_UNROLL
      for (int position = 0; position < Reflectors::kPassPositions; ++position)
        reflect(groups.groups[position], window + position * (kGroupTiles - 1));
      z.store(top + (step + kWindowTiles - 1) * kTileRows, window[kWindowTiles - 1]);
    }
    arch::sync_block();
    progress.announce(0);
    GABBRO_UNROLL
    for (int i = 0; i < kWindowTiles - 1; ++i) z.store(top + i * kTileRows, window[i]);
  }

  // Converting is slow, so it is done once for all the warps. A thread takes what it has copied.
  GABBRO_DEVICE static const WideStep& widened(int step) {
    if constexpr (kWidens) {
      WideStep& wide = reinterpret_cast<WideStep*>(&stage(0) + kStages)[step % 2];
      GABBRO_UNROLL
      for (int first = 0; first < kPieces; first += kThreads) {
        const int piece = first + arch::thread_index();
        if (piece >= kPieces) break;
        const auto [parts] = load_run<4>(reinterpret_cast<const float*>(&stage(step)) + 4 * piece);
        auto* const target = reinterpret_cast<Run<double, 2>*>(&wide) + 2 * piece;
        arch::store_aligned(target, {{parts[0], parts[1]}});
        arch::store_aligned(target + 1, {{parts[2], parts[3]}});
      }
      return wide;
    } else {
      return stage(step);
    }
  }

  GABBRO_DEVICE static void fetch(const Step* steps, int step) {
    auto* target = reinterpret_cast<std::byte*>(&stage(larger(step, 0)));
    const auto* source = reinterpret_cast<const std::byte*>(steps + larger(step, 0));
    GABBRO_UNROLL
    for (int first = 0; first < kPieces; first += kThreads) {
      const int piece = first + arch::thread_index();
      arch::copy_async_if<16>(step >= 0 && piece < kPieces, target + 16 * piece,
                              source + 16 * piece);
    }
    arch::commit_copies();
  }

  // c += a b, where the lane has the entries 2 t and 2 t + 1 of column g of b. A left operand has
  // its registers in another order than an accumulator.
  GABBRO_DEVICE static void add_real_product(Tile& c, const Tile& a, double even, double odd) {
    using arch::copied;
    const auto& [first, second] = a.halves;
    arch::mma<2>(c.halves,
                 {{copied(first[0]), copied(second[0])}, {copied(first[1]), copied(second[1])}},
                 {even, odd});
  }

  GABBRO_DEVICE static void add_product(Tile& c, const Tile& a, Wide even, Wide odd) {
    add_real_product(c, a, real_part(even), real_part(odd));
    if constexpr (kIsComplex<T>) add_real_product(c, times_i(a), even.im, odd.im);
  }

  GABBRO_DEVICE static Tile times_i(const Tile& a) {
    const auto& [re, im] = a.halves;
    return {{{arch::negate_if(true, im[0]), arch::negate_if(true, im[1])}, {re[0], re[1]}}};
  }

  GABBRO_DEVICE static void reflect(const Group& group, Tile* tiles) {
    const int own = reflector_at(g());
    const int even = reflector_at(2 * t());
    const int odd = reflector_at(2 * t() + 1);
    // Two sums, so that a product need not wait for the one before: of the even and the odd tiles,
    // or of V's real and imaginary parts.
    Tile sums[2] = {};
    GABBRO_UNROLL
    for (int i = kGroupTiles - 1; i >= 0; --i) {
      const auto [v] = load_run<2>(&group.v[own][i * kTileRows + 2 * t()]);
      add_real_product(sums[kIsComplex<T> ? 0 : i % 2], tiles[i], real_part(v[0]), real_part(v[1]));
      if constexpr (kIsComplex<T>) add_real_product(sums[1], tiles[i], v[0].im, v[1].im);
    }
    if constexpr (kIsComplex<T>) sums[1] = times_i(sums[1]);
    GABBRO_UNROLL
    for (int e = 0; e < 4; ++e)
      sums[0].halves[e / 2][e % 2] += (kIsComplex<T> ? -1 : 1) * sums[1].halves[e / 2][e % 2];
    Tile weights{};
    add_product(weights, sums[0], -group.t[own][even], -group.t[own][odd]);
    GABBRO_UNROLL
    for (int i = kGroupTiles - 1; i >= 0; --i) {
      const int row = i * kTileRows + g();
      add_product(tiles[i], weights, arch::load_aligned(&group.v[even][row]),
                  arch::load_aligned(&group.v[odd][row]));
    }
  }
};

template <class T>
struct Copying {
  ChaseProduct<T> problem;

  GABBRO_DEVICE RealOf<T> load(unsigned i, unsigned j) const { return problem.x(i, j); }
  GABBRO_DEVICE void store(unsigned i, unsigned j, RealOf<T> entry) const {
    arch::store_element(&problem.z(i, j), T(entry));
  }
};

template <class T, int kStages = 3>
void multiply(Launcher& launcher, const ChaseProduct<T>& problem) {
  using Kernel = ChaseProductKernel<T, kStages>;
  if constexpr (Kernel::kSharedBytes > kLeastSharedBytes) {
    if (!launcher.target.has_room_for<Kernel>()) return multiply<T, kStages - 1>(launcher, problem);
  }
  const auto& [q, x, z] = problem;
  visit_matrix(launcher.target, z.rows, z.cols, Region::full, Copying<T>{problem});
  if (q.steps == nullptr) return;
  arch::launch<TriangleKernel<T>>(launcher.target, checked_blocks(q.step_count()), q);
  const int strips = checked_blocks(ceil_div<Index>(z.cols, Kernel::kColumns));
  const int tickets = checked_blocks(Index{strips} * q.passes());
  int* const counters = launcher.try_take<int>(1 + tickets);
  if (counters != nullptr) clear_words(launcher.target, counters, 1 + tickets);
  for (int pass = 0; pass < (counters != nullptr ? 1 : q.passes()); ++pass) {
    arch::launch<Kernel>(launcher.target, counters != nullptr ? tickets : strips,
                         typename Kernel::Arguments{q, z, strips, counters, pass});
  }
}

}  // namespace

template <class T>
void launch(Launcher& launcher, const ChaseProduct<T>& problem) {
  multiply(launcher, problem);
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const ChaseProduct<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
