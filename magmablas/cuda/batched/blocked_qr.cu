// A block of columns takes two launches. In the first a team goes through an item's strips: it
// applies the block's earlier reflectors to each, and factors it. In the second, a team applies
// them all to one strip on the right. A strip's reflectors act together, as I - V T V'.
// All arithmetic is in double precision.
#include "cuda/batched/blocked_qr.hpp"

#include "cuda/arch/launch.cuh"
#include "cuda/arch/mma.cuh"
#include "cuda/batched/qr_strip.cuh"
#include "cuda/batched/qr_team.cuh"
#include "cuda/gemm/warp_product.cuh"
#include "cuda/panel/householder.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

// Scratch holds -conj(T) as operands of the tensor cores: its three real tiles, or its two parts.
template <class T>
constexpr int kTriangleTiles = kIsComplex<T> ? 2 : 3;

template <class T>
struct QrPass {
  Qr<T> problem;
  Index first_item;
  DoublePair* triangles;  // those of each item, once for each block of its team
  int triangles_per_item;
  int first;  // reflector of the block
  int limit;
  int first_col;
  int teams_per_item;
  int strips_per_team;
};

template <class T, int kWarps>
class BlockedQrKernel : public ForFastFp64 {
  using Strip = QrStrip<T>;
  using Wide = WideOf<T>;
  static constexpr int kOwn = Strip::kOwn;
  static constexpr int kCols = Strip::kCols;
  static constexpr int kParts = 2 / kOwn;
  using Team = QrTeam<kWarps, 8 * kCols>;
  using Shown = DoublePair[Strip::kTiles * kParts * 4];

  struct Shared {
    typename Team::Shared team;
    Shown shown[kWarps];  // the part of a column below the diagonal
    // Row j has the products of v' with the earlier columns of V, and then conj(tau).
    alignas(16) Wide gram[kCols][kCols];
  };

 public:
  static constexpr int kThreads = 32 * kWarps;
  static constexpr int kBlocksPerSm = 16 / kWarps;
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE static void run(const QrPass<T>& pass) { BlockedQrKernel(pass).take_strips(); }

 private:
  GABBRO_DEVICE explicit BlockedQrKernel(const QrPass<T>& pass)
      : pass_(pass),
        team_(shared().team),
        item_(team_.number() / pass.teams_per_item),
        strip_{pass.problem.a.item(pass.first_item + item_), static_cast<int>(pass.problem.m),
               team_.size() * kCols} {}

  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }
  GABBRO_DEVICE static Shown& shown() { return shared().shown[Team::warp()]; }
  GABBRO_DEVICE static int lane() { return arch::thread_index() % 32; }
  GABBRO_DEVICE static int g() { return Strip::g(); }
  GABBRO_DEVICE static int t() { return Strip::t(); }

  GABBRO_DEVICE DoublePair* triangle(int first) const {
    const int slot = (item_ * team_.blocks() + team_.block()) * pass_.triangles_per_item +
                     (first - pass_.first) / kCols;
    return pass_.triangles + slot * (32 * kTriangleTiles<T>);
  }

  GABBRO_DEVICE void take_strips() {
    const int n = static_cast<int>(pass_.problem.n);
    strip_.col = pass_.first_col + team_.number() % pass_.teams_per_item * kCols;
    GABBRO_NO_UNROLL
    for (int left = pass_.strips_per_team; left > 0; --left, strip_.col += kCols) {
      strip_.row = pass_.first + team_.place() * kCols;
      strip_.width = n - strip_.col;
      strip_.load();
      Team::sync_block();  // for the previous strip's V and T
      GABBRO_NO_UNROLL
      for (int first = pass_.first; first < smaller(strip_.col, pass_.limit); first += kCols) {
        apply(first);
        if (strip_.row == first) strip_.finish_first_slab();
      }
      const int steps = smaller(pass_.limit - strip_.col, int{kCols});
      if (steps > 0) factor(steps);
      strip_.store();
      if (steps > 0 && strip_.width > kCols && Team::warp() == 0) store_triangle(steps);
    }
  }

  // Entries (i, j) of the warp's tiles of the V whose diagonal starts at `first`.
  class EntriesOfV {
   public:
    EntriesOfV() = default;
    GABBRO_DEVICE EntriesOfV(const Strip& strip, int first, int i, int j)
        : top_(settled(strip.a.data + (first + j) * strip.a.ld + (strip.row + i))),
          below_(strip.row - first + i - j),
          rows_(strip.rows - strip.row - i) {}

    // So many rows further down, in a tile with that offset.
    GABBRO_DEVICE Wide at(int tile, int offset, int down) const {
      const int below = tile < kOwn ? below_ + 8 * tile + down : 1;
      const bool is_stored = below > 0 && offset + down < rows_;
      return widened(is_stored ? top_[offset + down] : T(below == 0 ? 1 : 0));
    }

   private:
    const T* top_;
    int below_;
    int rows_;
  };

  // Where the sums hold row r of V' Z for the lanes of one g. Those of one t use different banks.
  GABBRO_DEVICE static int place_of(int r, int quad) { return 8 * r + (quad ^ (r % 4 * 2)); }

  // An operand with columns of Z along its rows, for the two products that make a complex one.
  GABBRO_DEVICE static void times_i(const double (&x)[2][2], double (&product)[2][2]) {
    GABBRO_UNROLL
    for (int d = 0; d < 2; ++d) {
      product[d][0] = arch::negate_if(true, x[d][1]);
      product[d][1] = arch::copied(x[d][0]);
    }
  }

  // Z -= V T' V' Z
  GABBRO_DEVICE void apply(int first) {
    sum_projections(first);
    DoublePair tiles[kTriangleTiles<T>];
    GABBRO_UNROLL
    for (int k = 0; k < kTriangleTiles<T>; ++k) tiles[k] = triangle(first)[32 * k + lane()];
    const DoublePair* const totals = team_.template totals<8 * kCols>();

    double projections[2][2][2];
    GABBRO_UNROLL
    for (int e = 0; e < 2 * kOwn; ++e) {
      const DoublePair pair = totals[place_of(4 * e + t(), g())];
      projections[e / 2][e % 2][0] = pair.entries[0];
      projections[e / 2][e % 2][1] = pair.entries[1];
    }
    arch::sync_warp();
    if constexpr (kIsComplex<T>) times_i(projections[0], projections[1]);
    double sums[kOwn][2][2] = {};
    arch::mma<2>(sums[0], projections[0], tiles[0].entries);
    if constexpr (!kIsComplex<T>) arch::mma<2>(sums[1], projections[0], tiles[1].entries);
    arch::mma<2>(sums[kOwn - 1], projections[1], tiles[kOwn].entries);

    double weights[2][2][2];
    GABBRO_UNROLL
    for (int e = 0; e < 4 * kOwn; ++e)
      weights[e / 4][e / 2 % 2][e % 2] = arch::copied(sums[e / 4][e % 2][e / 2 % 2]);
    if constexpr (kIsComplex<T>) times_i(weights[0], weights[1]);
    add_products(first, weights);
  }

  // The warp's share of V' Z. The large terms, from V's diagonal, come last, so it errs less.
  GABBRO_DEVICE void sum_projections(int first) {
    EntriesOfV columns[kOwn];
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c) columns[c] = {strip_, first, t(), g() + 8 * c};
    double sums[2][2][2] = {};
    strip_.for_each_tile_upwards([&](int tile) {
      double v[2][2];
      GABBRO_UNROLL
      for (int d = 0; d < 2; ++d) {
        Wide entries[kOwn];
        GABBRO_UNROLL
        for (int c = 0; c < kOwn; ++c) entries[c] = columns[c].at(tile, strip_.offset(tile), 4 * d);
        v[d][0] = Strip::half_of(entries, 0);
        v[d][1] = Strip::half_of(entries, 1);
      }
      arch::mma<2>(sums[0], v, strip_.z[tile][0]);
      arch::mma<2>(sums[1], v, strip_.z[tile][1]);
    });
    GABBRO_UNROLL
    for (int e = 0; e < 2 * kOwn; ++e) {
      const int c = e / 2;
      const int j = e % 2;
      team_.own_sums()[place_of(g() + 8 * c, 2 * t() + j)] =
          kIsComplex<T> ? DoublePair{{sums[0][0][j] + sums[1][1][j], sums[1][0][j] - sums[0][1][j]}}
                        : DoublePair{{sums[0][c][j], sums[1][c][j]}};
    }
  }

  // Column 2 t + d of a product is row t + 4 d of a tile, so its operand's columns are permuted.
  GABBRO_DEVICE void add_products(int first, const double (&weights)[2][2][2]) {
    EntriesOfV columns[2 * kOwn];
    GABBRO_UNROLL
    for (int e = 0; e < 2 * kOwn; ++e)
      columns[e] = {strip_, first, g() / 2 + g() % 2 * 4, t() + 4 * e};
    strip_.for_each_tile([&](int tile) {
      double v[2][2];
      GABBRO_UNROLL
      for (int d = 0; d < 2; ++d) {
        Wide entries[kOwn];
        GABBRO_UNROLL
        for (int c = 0; c < kOwn; ++c)
          entries[c] = columns[d + 2 * c].at(tile, strip_.offset(tile), 0);
        v[0][d] = Strip::half_of(entries, 0);
        v[1][d] = Strip::half_of(entries, 1);
      }
      arch::mma<2>(strip_.z[tile], weights[0], v[0]);
      arch::mma<2>(strip_.z[tile], weights[1], v[1]);
    });
  }

  // How far the lane's row d of a tile lies below the strip's j-th diagonal entry, or 1 if far.
  GABBRO_DEVICE int below(int tile, int d, int j) const {
    return tile < kOwn ? strip_.row - strip_.col + t() + 8 * tile + 4 * d - j : 1;
  }

  // A finished column keeps x until the end, when its factor makes v of it.
  GABBRO_DEVICE void factor(int steps) {
    Wide factors[kOwn];
    GABBRO_UNROLL
    for (Wide& one : factors) one = Wide(1);
    GABBRO_UNROLL
    for (int part = 0; part < kParts; ++part) shown()[32 * part + lane()] = {};
    GABBRO_NO_UNROLL
    for (int j = 0; j < steps; ++j) {
      Wide tops[kOwn];
      Wide with_v[kOwn];
      const Householder<Wide> h = make_reflector(j, tops, with_v);
      GABBRO_UNROLL
      for (int c = 0; c < kOwn; ++c) {
        const int col = g() + 8 * c;
        if (col == j) factors[c] = h.factor;
        if (Team::warp() == 0 && t() == 0)
          shared().gram[j][col] = col == j ? conjugate_if(true, h.tau) : with_v[c] * factors[c];
      }
      reflect(j, h, tops, with_v);
    }
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c) scale_column(c, [&](Wide x) { return x * factors[c]; });
    arch::sync_warp();
    if (team_.place() == 0 && lane() < steps) {
      pass_.problem.tau.item(pass_.first_item + item_).data[strip_.col + lane()] =
          narrowed<T>(conjugate_if(true, shared().gram[lane()][lane()]));
    }
  }

  // Below the diagonal.
  template <class Scale>
  GABBRO_DEVICE void scale_column(int c, Scale scale) {
    GABBRO_UNROLL
    for (int tile = 0; tile < Strip::kTiles; ++tile) {
      GABBRO_UNROLL
      for (int d = 0; d < 2; ++d) {
        if (below(tile, d, g() + 8 * c) > 0) strip_.set(tile, c, d, scale(strip_.get(tile, c, d)));
      }
    }
  }

  // Also gives row j and v' Z, in the lane's columns. One exchange is enough for ordinary numbers,
  // since it sums x' Z before the norm of x is known.
  GABBRO_DEVICE Householder<Wide> make_reflector(int j, Wide (&tops)[kOwn], Wide (&with_v)[kOwn]) {
    Householder<Wide> h{};
    GABBRO_NO_UNROLL
    for (bool has_v = false;; has_v = true) {
      show(j);
      sum_products(j);
      const DoublePair* const totals = team_.template totals<16>();
      const auto total = [&](int place, int c) {
        const double(&halves)[2] = totals[place].entries;
        return kIsComplex<T> ? Strip::of_halves(halves[0], halves[1], 0) : Wide(halves[c]);
      };
      const double squares = real_part(total(j % 8, j / 8));
      const Wide alpha = total(8 + j % 8, j / 8);
      if (!has_v) h = ordinary_reflector(alpha, squares);
      bool is_ordinary = squares >= 0x1p-400 && squares <= 0x1p400 && size_of(alpha) <= 0x1p200;
      GABBRO_UNROLL
      for (int c = 0; c < kOwn; ++c) {
        tops[c] = total(8 + g(), c);
        with_v[c] = fused(conjugate_if(true, h.factor), total(g(), c), tops[c]);
        // Then no product has overflowed, and those that underflowed do not count.
        const bool is_in_range = size_of(with_v[c]) >= 0x1p-700 && size_of(with_v[c]) <= 0x1p700;
        const bool is_used = g() + 8 * c != j && g() + 8 * c < strip_.width;
        if constexpr (std::is_same_v<T, Wide>) is_ordinary &= is_in_range || !is_used;
      }
      if (has_v || !arch::any_in_warp(!is_ordinary)) return h;
      h = normalize_column(j, alpha);
    }
  }

  // A step of Newton's method fits tau to the rounded factor, which lowers the residual by a tenth.
  GABBRO_DEVICE static Householder<Wide> ordinary_reflector(Wide alpha, double squares) {
    auto h = Householder<Wide>::of_ordinary(alpha, squares);
    if constexpr (std::is_same_v<T, double>) {
      const double half_square = std::fma(h.factor, h.factor * (squares / 2), 0.5);
      h.tau = std::fma(h.tau, std::fma(-h.tau, half_square, 1.0), h.tau);
    } else if constexpr (std::is_same_v<T, ComplexDouble>) {
      const auto [re, im] = h.tau;
      const double half_square = std::fma(h.factor.re, h.factor.re * (squares / 2),
                                          std::fma(h.factor.im, h.factor.im * (squares / 2), 0.5));
      const double defect =
          std::fma(-im * im * quick_reciprocal(re), half_square, std::fma(-re, half_square, 1.0));
      h.tau = {std::fma(re, defect, re), std::fma(im, defect, im)};
    }
    return h;
  }

  GABBRO_DEVICE static double size_of(Wide x) {
    if constexpr (kIsComplex<T>) {
      return std::abs(x.re) + std::abs(x.im);
    } else {
      return std::abs(x);
    }
  }

  // Turns x into v, whatever its size, so the factor that is left is 1.
  GABBRO_DEVICE Householder<Wide> normalize_column(int j, Wide alpha) {
    static constexpr double kUp = 0x1p600;
    static constexpr double kDown = 0x1p-600;
    double raised = 0;
    double plain = 0;
    double lowered = 0;
    GABBRO_UNROLL
    for (int e = 0; e < 2 * kParts; ++e) {
      const double x = shown()[e / 2 * 32 + lane()].entries[e % 2];
      raised = fused(x * kUp, x * kUp, raised);
      plain = fused(x, x, plain);
      lowered = fused(x * kDown, x * kDown, lowered);
    }
    GABBRO_NO_UNROLL
    for (int mask = 1; mask < 32; mask *= 2) {
      raised += arch::shuffle_xor(raised, mask);
      plain += arch::shuffle_xor(plain, mask);
      lowered += arch::shuffle_xor(lowered, mask);
    }
    arch::sync_warp();
    if (lane() < 2) team_.own_sums()[lane()] = {{lane() == 0 ? raised : lowered, plain}};
    const DoublePair* const totals = team_.template totals<2>();

    const double size = fused(size_of(alpha), size_of(alpha), totals[0].entries[1]);
    const double up = size < 0x1p-800 ? kUp : 1;
    const double down = size > 0x1p800 ? kDown : 1;
    const double squares = totals[down < 1 ? 1 : 0].entries[up == down ? 1 : 0];
    const auto h = Householder<Wide>::of(alpha * (up * down), squares, totals[0].entries[0] > 0);
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c) {
      if (g() + 8 * c == j) scale_column(c, [&](Wide x) { return x * up * h.factor * down; });
    }
    return {h.tau, h.beta * (up > 1 ? kDown : down < 1 ? kUp : 1), Wide(1)};
  }

  GABBRO_DEVICE void show(int j) const {
    arch::sync_warp();
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c) {
      if (g() + 8 * c != j) continue;
      strip_.for_each_tile([&](int tile) {
        GABBRO_UNROLL
        for (int part = 0; part < kParts; ++part) {
          const double(&x)[2] = strip_.z[tile][c + part];
          shown()[(tile * kParts + part) * 4 + t()] = {
              {below(tile, 0, j) > 0 ? x[0] : 0, below(tile, 1, j) > 0 ? x[1] : 0}};
        }
      });
    }
    arch::sync_warp();
  }

  // Calls visit(tile, c, d, x) with the shown entry of each of the lane's rows.
  template <class Visit>
  GABBRO_DEVICE void for_each_shown(Visit visit) const {
    strip_.for_each_tile([&](int tile) {
      const DoublePair first = shown()[tile * kParts * 4 + t()];
      const DoublePair last = shown()[((tile + 1) * kParts - 1) * 4 + t()];
      GABBRO_UNROLL
      for (int e = 0; e < 2 * kOwn; ++e)
        visit(tile, e / 2, e % 2, Strip::of_halves(first.entries[e % 2], last.entries[e % 2], 0));
    });
  }

  // The warp's shares of x' Z and of row j, as its first 8 sums and its next 8.
  GABBRO_DEVICE void sum_products(int j) const {
    Wide sums[2][kOwn] = {};
    for_each_shown([&](int tile, int c, int d, Wide x) {
      sums[d][c] = fused(conjugate_if(true, x), strip_.get(tile, c, d), sums[d][c]);
    });
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c) sums[0][c] += sums[1][c];
    // Each half is added up by two of the four lanes.
    const bool is_odd = t() % 2 != 0;
    const double halves[2] = {Strip::half_of(sums[0], 0), Strip::half_of(sums[0], 1)};
    double sum =
        (is_odd ? halves[1] : halves[0]) + arch::shuffle_xor(is_odd ? halves[0] : halves[1], 1);
    sum += arch::shuffle_xor(sum, 2);

    DoublePair* const own = team_.own_sums() + g();
    const bool has_top = kWarps == 1 || strip_.row == strip_.col;
    if (t() < 2) own[0].entries[t()] = sum;
    if (t() >= 2 && !has_top) own[8].entries[t() - 2] = 0;
    GABBRO_UNROLL
    for (int e = 0; e < 2 * kOwn; ++e) {
      if (below(e / 2, e % 2, j) != 0) continue;
      own[8].entries[0] = strip_.z[e / 2][0][e % 2];
      own[8].entries[1] = strip_.z[e / 2][1][e % 2];
    }
  }

  // Earlier columns are left alone, and not changed by zero, since x may hold NaN.
  GABBRO_DEVICE void reflect(int j, const Householder<Wide>& h, const Wide (&tops)[kOwn],
                             const Wide (&with_v)[kOwn]) {
    bool changes[kOwn];
    Wide of_x[kOwn];
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c) {
      const int col = g() + 8 * c;
      const Wide weight = -conjugate_if(true, h.tau) * with_v[c];
      changes[c] = col > j && h.tau != Wide(0);
      of_x[c] = weight * h.factor;
      const Wide top = col == j ? h.beta : changes[c] ? tops[c] + weight : tops[c];
      GABBRO_UNROLL
      for (int e = 0; e < 2 * kOwn; ++e) {
        if (below(e / 2, e % 2, j) == 0) strip_.set(e / 2, c, e % 2, top);
      }
    }
    for_each_shown([&](int tile, int c, int d, Wide x) {
      if (changes[c] && below(tile, d, j) > 0)
        strip_.set(tile, c, d, fused(x, of_x[c], strip_.get(tile, c, d)));
    });
  }

  // A lane makes a row.
  GABBRO_DEVICE void store_triangle(int steps) const {
    const int i = arch::afresh(lane());
    if (i >= kCols) return;
    DoublePair* const to = triangle(strip_.col) + i % 4;
    Wide row[kCols];
    GABBRO_UNROLL
    for (int j = 0; j < kCols; ++j) {
      Wide sum(i == j ? 1 : 0);
      GABBRO_UNROLL
      for (int k = 0; k < j; ++k) sum = fused(row[k], shared().gram[j][k], sum);
      row[j] = j < steps ? -sum * shared().gram[j][j] : Wide(0);
      if (i / 8 > j / 8) continue;
      const int place = 32 * (i / 8 + j / 8) + 4 * (j % 4 * 2 + j % 8 / 4);
      to[place].entries[i % 8 / 4] = real_part(row[j]);
      if constexpr (kIsComplex<T>) to[place + 32].entries[i / 4] = row[j].im;
    }
  }

  const QrPass<T>& pass_;
  Team team_;
  const int item_;  // from pass_.first_item
  Strip strip_;
};

constexpr int kMostWarps = kQrRowsPerBlock / kQrRowsPerWarp;

// With the smallest team that holds the rows from the block's diagonal down.
template <class T, int kWarps = 1>
void launch_pass(LaunchTarget target, const QrPass<T>& pass, Index items) {
  const auto rows = static_cast<int>(pass.problem.m) - pass.first;
  if constexpr (kWarps < kMostWarps) {
    if (rows > kWarps * kQrRowsPerWarp) return launch_pass<T, 2 * kWarps>(target, pass, items);
  }
  const int peers = ceil_div(rows, kQrRowsPerBlock);
  arch::launch_peers<BlockedQrKernel<T, kWarps>>(
      target, checked_blocks(items * pass.teams_per_item * peers), peers, pass);
}

template <class T>
void factor_items(LaunchTarget target, QrPass<T> pass, Index items, int width) {
  constexpr int kCols = QrStrip<T>::kCols;
  const auto n = static_cast<int>(pass.problem.n);
  const int order = smaller(static_cast<int>(pass.problem.m), n);
  for (pass.first = 0; pass.first < order; pass.first += width) {
    pass.limit = smaller(pass.first + width, order);
    pass.first_col = pass.first;
    pass.teams_per_item = 1;
    pass.strips_per_team = ceil_div(pass.limit - pass.first, kCols);
    launch_pass(target, pass, items);

    pass.first_col += pass.strips_per_team * kCols;
    if (pass.first_col >= n) break;
    pass.teams_per_item = ceil_div(n - pass.first_col, kCols);
    pass.strips_per_team = 1;
    launch_pass(target, pass, items);
  }
}

}  // namespace

template <class T>
bool try_blocked_qr(Launcher& launcher, const Qr<T>& problem, const GpuTraits& gpu) {
  constexpr int kCols = QrStrip<T>::kCols;
  constexpr Index kMostPairs = (Index{256} << 20) / sizeof(DoublePair);
  constexpr Index kFewestItems = 64;  // below which the unblocked kernel would be faster
  if (!suits_blocked_qr(problem.m, problem.n, gpu)) return false;
  if (problem.m > kQrRowsPerBlock / 2 &&
      !launcher.target.has_room_for<BlockedQrKernel<T, kMostWarps>>())
    return false;

  constexpr int kStrips = 4;  // of a block
  const auto triangles = static_cast<int>(smaller<Index>(kStrips, (problem.n - 1) / kCols));
  const Index pairs =
      ceil_div<Index>(problem.m, kQrRowsPerBlock) * triangles * 32 * kTriangleTiles<T>;
  Index part = ceil_div(problem.count, ceil_div(problem.count, kMostPairs / (pairs + 1)));
  DoublePair* scratch = nullptr;
  while (pairs > 0 && (scratch = launcher.try_take<DoublePair>(part * pairs)) == nullptr) {
    if (part < 2 * kFewestItems) return false;
    part = ceil_div<Index>(part, 2);
  }
  for (Index first = 0; first < problem.count; first += part) {
    factor_items<T>(launcher.target, {problem, first, scratch, triangles, 0, 0, 0, 0, 0},
                    smaller(part, problem.count - first), kStrips * kCols);
  }
  return true;
}

#define GABBRO_INSTANTIATE(T) \
  template bool try_blocked_qr(Launcher&, const Qr<T>&, const GpuTraits&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
