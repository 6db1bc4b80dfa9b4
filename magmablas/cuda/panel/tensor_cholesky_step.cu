// A step of Cholesky for doubles, on the FP64 tensor cores. In every block four warps factor the
// panel's diagonal block, eight columns a round. The other warps solve rows below it, a round
// behind.
#include <algorithm>

#include "cuda/arch/launch.cuh"
#include "cuda/blas/newton.hpp"
#include "cuda/blas/tensor_substitution.cuh"
#include "cuda/gemm/warp_product.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/panel/split_diagonal.hpp"

namespace gabbro::cuda {

// It has a name, or nvcc would warn on architectures that leave its functions unused.
namespace tensor_step {

constexpr int kOrder = kCholeskyStepWidth;
constexpr int kRounds = kOrder / 8;
using Triangle = TiledTriangle<kRounds>;
constexpr int kTile = Triangle::kTile;

// Left-looking. A warp has two rows of tiles, in which the diagonal's places start as zeros.
// A pivot that is not positive leaves zeros in its column.
struct DiagonalBlock {
  Triangle triangle;
  Triangle::Tile panel[kRounds];  // the round's columns, with their updates
  double diagonal[kOrder];        // as given
  double pivots[kOrder];
  double scales[kOrder];

  // A smaller block is padded with the identity.
  GABBRO_DEVICE void load(Strided<const double> a, int order) {
    const int j = arch::thread_index();
    const double given = j < order ? *a.at(j, j) : 1;
    triangle.load(a, order);
    if (j < kOrder) diagonal[j] = given;
  }

  GABBRO_DEVICE void update(int round, int first_tile) {
    if (first_tile + 1 < round) return;
    double sums[2][2];  // negated
    GABBRO_UNROLL
    for (int e = 0; e < 4; ++e)
      sums[e / 2][e % 2] =
          -triangle.tile(larger(first_tile + e / 2, round), round).own().entries[e % 2];
    const auto add_terms = [&](int earlier) {
      const auto upper = triangle.tile(first_tile, earlier).own();
      const auto lower = triangle.tile(first_tile + 1, earlier).own();
      const auto across = triangle.tile(round, earlier).own();
      arch::mma<2>(sums,
                   {{upper.entries[0], lower.entries[0]}, {upper.entries[1], lower.entries[1]}},
                   across.entries);
    };
    if (round > 0) add_terms(0);
    const int g = arch::thread_index() % 32 / 4;
    if (round / 2 * 2 == first_tile && arch::thread_index() % 4 == g / 2) {
      double updates = 0;
      GABBRO_UNROLL
      for (int e = 0; e < 4; ++e)
        updates = e == round % 2 * 2 + g % 2 ? -sums[e / 2][e % 2] : updates;
      join_if_cancelled(diagonal[round * kTile + g / 2 + g % 2 * 4], updates);
      GABBRO_UNROLL
      for (int e = 0; e < 4; ++e)
        sums[e / 2][e % 2] = e == round % 2 * 2 + g % 2 ? -updates : sums[e / 2][e % 2];
    }
    GABBRO_NO_UNROLL
    for (int earlier = 1; earlier < round; ++earlier) add_terms(earlier);
    // Negation would turn the zeros of a sparse matrix into -0.
    GABBRO_UNROLL
    for (int h = 0; h < 2; ++h) panel[first_tile + h].own() = {{0 - sums[h][0], 0 - sums[h][1]}};
  }

  // Each thread factors the round's diagonal tile for itself, with one more row below it.
  // The quick roots have no branches, and give up at a pivot that needs one.
  template <bool kIsQuick = true>
  GABBRO_DEVICE void factor(int round, int first_tile) {
    constexpr double kRange = 0x1p1000;
    if (first_tile + 1 < round) return;
    bool are_ordinary = true;
    const int lane = arch::thread_index() % 32;
    const int tile = first_tile + lane / kTile % 2;
    double l[kTile + 1][kTile];
    GABBRO_UNROLL
    for (int e = 0; e < (kTile + 1) * 4; ++e) {
      const auto fragment = e < kTile * 4 ? panel[round].of_row(e / 4, e % 4)
                                          : panel[larger(tile, round)].of_row(lane % kTile, e % 4);
      l[e / 4][e % 4] = fragment.entries[0];
      l[e / 4][e % 4 + 4] = fragment.entries[1];
    }
    GABBRO_UNROLL
    for (int c = 0; c < kTile; ++c) {
      const double pivot = diagonal[round * kTile + c] + l[c][c];
      are_ordinary &= pivot > 1 / kRange && pivot < kRange;
      const double scale = kIsQuick    ? quick_reciprocal_root(pivot)
                           : pivot > 0 ? arch::reciprocal_root(pivot)
                                       : 0;
      if (arch::thread_index() == 32 * Triangle::kWarps - 1) {
        pivots[round * kTile + c] = pivot;
        scales[round * kTile + c] = scale;
      }
      GABBRO_UNROLL
      for (int i = 0; i <= kTile; ++i) {
        if (i <= c) continue;
        l[i][c] *= scale;
        GABBRO_UNROLL
        for (int k = 0; k < kTile; ++k) {
          if (k > c && k <= i) l[i][k] = fma(-l[i][c], l[k][c], l[i][k]);
        }
      }
    }
    if constexpr (kIsQuick) {
      if (!are_ordinary) [[unlikely]]
        return factor<false>(round, first_tile);
    }
    if (tile < round || lane >= 2 * kTile) return;
    GABBRO_UNROLL
    for (int t = 0; t < 4; ++t)
      triangle.tile(tile, round).of_row(lane % kTile, t) = {{l[kTile][t], l[kTile][t + 4]}};
  }

  GABBRO_DEVICE void store(Strided<double> a, int order) {
    triangle.for_each_fragment([&](int /*turn*/, const Triangle::Fragment& fragment, int i, int j) {
      if (j < i && i < order) *a.at(i, j) = fragment.entries[0];
      if (j + 4 < i && i < order) *a.at(i, j + 4) = fragment.entries[1];
    });
    const int j = arch::thread_index();
    if (j < order) *a.at(j, j) = pivots[j] > 0 ? std::sqrt(pivots[j]) : pivots[j];
  }

  // By the first warp.
  GABBRO_DEVICE void report(int& info, Index first, int order) const {
    GABBRO_NO_UNROLL
    for (int done = 0; done < order; done += 32) {
      const int j = done + arch::thread_index();
      const unsigned failed = arch::lanes_where(j < order && !(pivots[j] > 0));
      if (failed != 0 && arch::thread_index() == 0 && info == 0)
        info = static_cast<int>(first) + done + arch::lowest_lane(failed) + 1;
    }
  }
};

struct TensorStepKernel : ForFastFp64 {
  static constexpr int kRowsPerWarp = 32;
  static constexpr int kMostSolvers = 8;  // warps
  static constexpr int kThreads = 32 * (Triangle::kWarps + kMostSolvers);
  static constexpr int kBlocksPerSm = 1;
  using Rows = TensorSubstitution<kRounds, kRowsPerWarp>;
  struct Shared {
    DiagonalBlock block;
    Rows::Stage stages[kMostSolvers];
  };
  static constexpr int kSharedBytes = sizeof(Shared);

  // With no solvers, each block factors and stores one of all the diagonal blocks.
  struct Arguments {
    CholeskyStep<double> step;
    int solvers;
  };

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const auto& [step, solvers] = arguments;
    const Cholesky<double>& whole = step.whole;
    Shared& shared = *reinterpret_cast<Shared*>(arch::shared_memory());
    DiagonalBlock& block = shared.block;
    const int warp = arch::warp_index();
    const Index first = solvers > 0 ? step.first : Index{arch::block_index()} * kOrder;
    const auto a =
        Strided<double>{whole.a.item(0).from(first, first).data, 1, whole.a.ld}.transposed_if(
            whole.region == Region::upper);
    const int solver = warp - Triangle::kWarps;
    if (solver >= 0) {
      const Index top = kOrder + (Index{arch::block_index()} * solvers + solver) * kRowsPerWarp;
      const Index limit = whole.n - first;
      Rows rows(a.transposed_if(true), kOrder, smaller(top, limit), limit, shared.stages[solver]);
      return solve(block, rows);
    }

    const auto order = static_cast<int>(smaller<Index>(whole.n - first, kOrder));
    block.load({a.data, a.row_step, a.col_step}, order);
    arch::meet_block();
    GABBRO_NO_UNROLL
    for (int round = 0; round < kRounds; ++round) {
      block.update(round, 2 * warp);
      arch::meet_block();
      block.factor(round, 2 * warp);
      arch::meet_block();
    }
    arch::meet_block();
    if (solvers == 0) block.store(a, order);
    const bool reports = solvers > 0 ? arch::block_index() == 0 : first == step.first;
    if (reports && warp == 0) block.report(*whole.info, first, order);
  }

  // It meets the other warps as often as they meet above. A round starts once they have factored
  // it.
  GABBRO_DEVICE static void solve(DiagonalBlock& block, Rows& rows) {
    arch::meet_block();
    arch::meet_block();
    GABBRO_NO_UNROLL
    for (int round = 0; round < kRounds; ++round) {
      arch::meet_block();
      rows.solve(block.triangle, round, [&](double x, int j) { return x * block.scales[j]; });
      arch::meet_block();
      rows.advance(block.triangle, round);
    }
  }
};

}  // namespace tensor_step

void launch_tensor_step(LaunchTarget target, const CholeskyStep<double>& step, int sms) {
  using namespace tensor_step;
  using Kernel = TensorStepKernel;
  const Index below = larger<Index>(step.whole.n - step.first - kOrder, 0);
  const Index warps = ceil_div<Index>(below, Kernel::kRowsPerWarp);
  const auto solvers =
      static_cast<int>(smaller<Index>(ceil_div<Index>(warps, sms), Kernel::kMostSolvers));
  const Index blocks = solvers > 0 ? ceil_div<Index>(warps, solvers) : step.first / kOrder + 1;
  arch::launch_narrow<Kernel>(target, static_cast<int>(blocks), 32 * (Triangle::kWarps + solvers),
                              Kernel::Arguments{step, solvers});
}

}  // namespace gabbro::cuda
