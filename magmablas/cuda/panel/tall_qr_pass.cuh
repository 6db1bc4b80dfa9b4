// One pass over some rows of a tall panel: it sweeps each row as a plan says, and sums the products
// of the columns that result.
#pragma once

#include "core/factorization.hpp"
#include "cuda/batched/small_factor_scaling.hpp"
#include "cuda/panel/block_merge.cuh"
#include "cuda/pattern/fused.hpp"
#include "cuda/pattern/row.cuh"

namespace gabbro::cuda {

inline constexpr int kTallQrWarps = 8;
inline constexpr int kTallQrThreads = 32 * kTallQrWarps;

// In each row from `limit` down, from left to right,
//   x(c) = (x(c) - the sum over j < c of x(j) weights[c][j]) scales[c] factors[c].
// That turns the columns from `first` to `limit` - 1 into reflectors. If there are none, no entry
// changes.
template <class T, int kWidth>
struct alignas(16) Sweep {
  T weights[kWidth][kWidth];
  T factors[kWidth];
  RealOf<T> scales[kWidth];
  RealOf<T> gram_scales[kWidth];  // of the columns in the products
  int first;
  int limit;
};

template <class T, int kWidth>
struct Gram {
  T products[kWidth][kWidth];  // [i][j] is of column i, conjugated, with column j
  unsigned sizes[kWidth];      // the largest size_of() below the top square
};

// In the order of the exponents, and 0 only for zero.
template <class T>
GABBRO_DEVICE unsigned size_of(T x) {
  return exponent_field(x) | static_cast<unsigned>(x != T(0));
}

// A thread sweeps whole rows in its registers. For the products a warp turns them over in shared
// memory, and each lane sums a block of the Gram matrix.
template <class T, int kWidth, int kRows>
class TallQrPass {
  static constexpr int kPiece = 16 / sizeof(T);
  static constexpr int kDown = 4;
  static constexpr int kAcross = sizeof(T) == 16 ? 4 : 8;
  static constexpr int kBlocksDown = kWidth / kDown;
  static constexpr int kBlocksAcross = kWidth / kAcross;
  static constexpr int kTeam = kBlocksDown * kBlocksAcross;  // of lanes that share a row
  static constexpr int kStagedLanes = 16;
  static constexpr int kEntries = kWidth * kWidth;
  static constexpr int kOwnEntries = ceil_div(kEntries, kTallQrThreads);

  struct alignas(16) Piece {
    T entries[kPiece];
  };
  using StagedRow = Piece[kWidth / kPiece + 1];
  using Rows = T[kRows][kWidth];
  using Sums = T[kDown][kAcross];

 public:
  static constexpr int kTileRows = kRows * kTallQrThreads;

  struct Shared {
    union {
      StagedRow staged[kTallQrWarps][kRows * kStagedLanes];
      T of_warps[kTallQrWarps / 2][kEntries];
    };
    unsigned sizes[kTallQrWarps][kWidth];
  };

  // `count` tiles of rows, `step` apart.
  struct Tiles {
    Index first;
    Index step;
    Index count;
  };

  // The last pass leaves `gram` alone.
  GABBRO_DEVICE static void run(const QrPanel<T>& panel, const Sweep<T, kWidth>& sweep, Tiles tiles,
                                Shared& shared, Gram<T, kWidth>& gram) {
    const bool is_last = sweep.limit == panel.a.cols;
    Index row = tiles.first * kTileRows + arch::thread_index();
    Rows rows;
    Sums sums = {};
    T totals[kOwnEntries] = {};
    unsigned size = 0;
    load(rows, panel.a, row, sweep.limit);
    GABBRO_NO_UNROLL
    for (Index left = tiles.count - 1; left >= 0; --left) {
      if (sweep.first < sweep.limit) {
        apply(sweep, rows);
        store(rows, panel, row, sweep);
      }
      if (!is_last) size = larger(size, measure(rows, row, panel.a.cols));
      row = left > 0 ? row + tiles.step * kTileRows : panel.a.rows;
      GABBRO_NO_UNROLL
      for (int part = 0; part < 32 / kStagedLanes; ++part) {
        arch::sync_warp();
        if (!is_last && lane() / kStagedLanes == part) stage(rows, sweep, shared);
        arch::sync_warp();
        if (part + 1 == 32 / kStagedLanes) load(rows, panel.a, row, sweep.limit);
        if (!is_last) multiply(shared, sums);
      }
      // The roundings of a long sum of equal terms would add up.
      constexpr int kTilesInSum = 8;
      if (!is_last && left % kTilesInSum == 0) move_sums(sums, totals, shared);
    }
    if (!is_last) leave(totals, size, shared, gram);
  }

 private:
  GABBRO_DEVICE static int lane() { return arch::thread_index() % 32; }
  GABBRO_DEVICE static int warp() { return arch::thread_index() / 32; }

  GABBRO_DEVICE static void load(Rows& rows, MatrixView<const T> a, Index row, int first_row) {
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r, row += kTallQrThreads) {
      const int cols = row >= first_row && row < a.rows ? static_cast<int>(a.cols) : 0;
      load_row(rows[r], &a(row, 0), a.ld, 0, cols);
    }
  }

  // Small terms are summed first, so that an entry is rounded less often.
  GABBRO_DEVICE static void apply(const Sweep<T, kWidth>& sweep, Rows& rows) {
    constexpr int kTerms = 8;
    GABBRO_UNROLL
    for (int c = 0; c < kWidth; ++c) {
      GABBRO_UNROLL
      for (auto& x : rows) {
        T sum(0);
        GABBRO_UNROLL
        for (int j = 0; j < c; ++j) {
          sum = fused(x[j], sweep.weights[c][j], sum);
          if (j + 1 == c || (j + 1) % kTerms == 0) {
            x[c] -= sum;
            sum = T(0);
          }
        }
        x[c] = x[c] * sweep.scales[c] * sweep.factors[c];
      }
    }
  }

  GABBRO_DEVICE static void store(const Rows& rows, const QrPanel<T>& panel, Index row,
                                  const Sweep<T, kWidth>& sweep) {
    const int first = sweep.first;
    const int limit = sweep.limit;
    const auto store_in = [&](MatrixView<T> to, int cols) {
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        const Index i = row + r * kTallQrThreads;
        const int own_cols = i >= limit && i < to.rows ? cols : 0;
        T* entry = &to(i, 0);
        GABBRO_UNROLL
        for (int c = 0; c < kWidth; ++c, entry += to.ld) {
          if (c >= first && c < own_cols) arch::store_element(entry, rows[r][c]);
        }
      }
    };
    GABBRO_NO_UNROLL
    for (int copy = 0; copy < (panel.needs_reflector ? 2 : 1); ++copy) {
      store_in(copy == 0 ? panel.a : panel.reflector.v,
               copy == 0 ? static_cast<int>(panel.a.cols) : limit);
    }
  }

  // For the column that the lane's number names, over the warp's rows.
  GABBRO_DEVICE static unsigned measure(const Rows& rows, Index row, Index first_row) {
    return merge_places_in_warp<kWidth>(
        [&](int c) {
          unsigned size = row >= first_row ? size_of(rows[0][c]) : 0;
          GABBRO_UNROLL
          for (int r = 1; r < kRows; ++r) size = larger(size, size_of(rows[r][c]));
          return size;
        },
        [](unsigned x, unsigned y) { return larger(x, y); });
  }

  GABBRO_DEVICE static void stage(const Rows& rows, const Sweep<T, kWidth>& sweep, Shared& shared) {
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      GABBRO_UNROLL
      for (int c = 0; c < kWidth; c += kPiece) {
        Piece piece;
        GABBRO_UNROLL
        for (int e = 0; e < kPiece; ++e)
          piece.entries[e] = rows[r][c + e] * sweep.gram_scales[c + e];
        shared.staged[warp()][r * kStagedLanes + lane() % kStagedLanes][c / kPiece] = piece;
      }
    }
  }

  // Neighbouring lanes share one operand or the other, which halves the trips to shared memory.
  GABBRO_DEVICE static int block_down(int member) {
    return member % 2 + member / (2 * kBlocksAcross) * 2;
  }
  GABBRO_DEVICE static int block_across(int member) { return member / 2 % kBlocksAcross; }

  // The blocks take turns at the pieces of a row.
  GABBRO_DEVICE static int column_of(int block, int blocks, int entry) {
    return (block + entry / kPiece * blocks) * kPiece + entry % kPiece;
  }

  template <int kCount>
  GABBRO_DEVICE static void fetch(T (&entries)[kCount], const StagedRow& row, int block) {
    GABBRO_UNROLL
    for (int p = 0; p < kCount / kPiece; ++p) {
      const Piece piece = row[block + p * (kWidth / kCount)];
      GABBRO_UNROLL
      for (int e = 0; e < kPiece; ++e) entries[p * kPiece + e] = piece.entries[e];
    }
  }

  GABBRO_DEVICE static void multiply(const Shared& shared, Sums& sums) {
    constexpr int kTeams = 32 / kTeam;
    constexpr int kAtOnce = kIsComplex<T> ? 1 : 2;
    GABBRO_NO_UNROLL
    for (int done = 0; done < kRows * kStagedLanes; done += kAtOnce * kTeams) {
      GABBRO_UNROLL
      for (int r = 0; r < kAtOnce; ++r) {
        const StagedRow& row = shared.staged[warp()][done + r * kTeams + lane() / kTeam];
        T down[kDown];
        T across[kAcross];
        fetch(down, row, block_down(lane() % kTeam));
        fetch(across, row, block_across(lane() % kTeam));
        for_each_sum([&](int i, int j) {
          sums[i][j] = fused(conjugate_if(true, down[i]), across[j], sums[i][j]);
        });
      }
    }
  }

  template <class Body>
  GABBRO_DEVICE static void for_each_sum(Body body) {
    GABBRO_UNROLL
    for (int e = 0; e < kDown * kAcross; ++e) body(e / kAcross, e % kAcross);
  }

  // Adds the block's sums to its totals, and starts them afresh.
  GABBRO_DEVICE static void move_sums(Sums& sums, T (&totals)[kOwnEntries], Shared& shared) {
    GABBRO_NO_UNROLL
    for (int mask = kTeam; mask < 32; mask *= 2)
      for_each_sum([&](int i, int j) { sums[i][j] += arch::shuffle_xor(sums[i][j], mask); });
    const auto place = [&](int i, int j) -> T& {
      return shared.of_warps[warp() / 2][(i * kAcross + j) * kTeam + lane()];
    };
    arch::sync_block();
    if (warp() % 2 == 0 && lane() < kTeam)
      for_each_sum([&](int i, int j) { place(i, j) = sums[i][j]; });
    arch::sync_block();
    if (warp() % 2 == 1 && lane() < kTeam)
      for_each_sum([&](int i, int j) { place(i, j) += sums[i][j]; });
    arch::sync_block();
    GABBRO_UNROLL
    for (int own = 0; own < kOwnEntries; ++own) {
      const int e = (own * kTallQrThreads + arch::thread_index()) % kEntries;
      const auto& parts = shared.of_warps;
      totals[own] += (parts[0][e] + parts[1][e]) + (parts[2][e] + parts[3][e]);
    }
    for_each_sum([&](int i, int j) { sums[i][j] = T(0); });
    arch::sync_block();
  }

  GABBRO_DEVICE static void leave(const T (&totals)[kOwnEntries], unsigned size, Shared& shared,
                                  Gram<T, kWidth>& gram) {
    if (lane() < kWidth) shared.sizes[warp()][lane()] = size;
    GABBRO_UNROLL
    for (int own = 0; own < kOwnEntries; ++own) {
      const int e = own * kTallQrThreads + arch::thread_index();
      const int i = column_of(block_down(e % kTeam), kBlocksDown, e / kTeam / kAcross);
      const int j = column_of(block_across(e % kTeam), kBlocksAcross, e / kTeam % kAcross);
      if (e < kEntries) gram.products[i][j] = totals[own];
    }
    arch::sync_block();
    if (arch::thread_index() >= kWidth) return;
    for (const auto& of_warp : shared.sizes) size = larger(size, of_warp[lane()]);
    gram.sizes[lane()] = size;
  }
};

}  // namespace gabbro::cuda
