#include "cpu/julia.hpp"

#include <algorithm>

#include "cpu/threads.hpp"
#include "reference/julia.hpp"

// Only the marked functions hold instructions that an older processor lacks.
#if defined(__x86_64__) && defined(__GNUC__)
#define GABBRO_VECTOR_CODE __attribute__((target("avx2,fma"), flatten))
#define GABBRO_CAN_RUN_VECTOR_CODE (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
#else
#define GABBRO_VECTOR_CODE
#define GABBRO_CAN_RUN_VECTOR_CODE true
#endif

namespace gabbro::cpu {
namespace {

// What a thread takes at a time.
constexpr Index kTileRows = 128;
constexpr Index kTileColumns = 32;

// Enough vectors to hide the latency of an update.
constexpr int kLanes = 32;

// Up to kLanes pixels that advance together, column by column. The loops over the lanes have no
// branch, so that the compiler vectorises them.
template <class Real, int kRows>
class Patch {
 public:
  static constexpr int kColumns = kLanes / kRows;

  // Lanes past the edge repeat the pixels at the edge.
  Patch(const Julia<Real>& problem, Index top, Index left)
      : problem_(problem),
        top_(top),
        left_(left),
        height_(static_cast<int>(std::min<Index>(kRows, problem.m - top))),
        width_(static_cast<int>(std::min<Index>(kColumns, problem.n - left))) {
    const auto first_row = static_cast<double>(problem.first_row + top);
    const auto first_column = static_cast<double>(problem.first_column + left);
    for (int lane = 0; lane < kLanes; ++lane) {
      const Complex<Real> z =
          julia::point_at(problem, first_row + smaller(lane % kRows, height_ - 1),
                          first_column + smaller(lane / kRows, width_ - 1));
      re_[lane] = z.re;
      im_[lane] = z.im;
      square_sizes_[lane] = julia::square_size(z);
      counts_[lane] = 1;
    }
    for (int lane = 0; lane < kLanes; ++lane) {
      c_re_[lane] = problem.mandelbrot ? re_[lane] : problem.constant.re;
      c_im_[lane] = problem.mandelbrot ? im_[lane] : problem.constant.im;
    }
  }

  void finish() {
    constexpr int kStretch = 4;
    int updates_left = problem_.max_count - 1;
    for (; updates_left >= kStretch; updates_left -= kStretch) {
      if (!advance<kStretch>()) return;
    }
    for (; updates_left > 0; --updates_left) advance<1>();
  }

  void store() const {
    if (problem_.counts.data != nullptr) copy_out(counts_, problem_.counts);
    if (problem_.smooth.data == nullptr) return;
    Real smooth[kLanes];
    for (int lane = 0; lane < kLanes; ++lane) {
      smooth[lane] = julia::smooth_value(square_sizes_[lane], static_cast<int>(counts_[lane]));
    }
    copy_out(smooth, problem_.smooth);
  }

 private:
  using Count = std::conditional_t<sizeof(Real) == 4, std::int32_t, std::int64_t>;

  // A lane that has escaped keeps its count and |z|^2. Its z runs on unused, which keeps the test
  // out of the chain of updates. Returns whether any lane is still inside.
  template <int kUpdates>
  bool advance() {
    Count any_inside = 0;
    for (int lane = 0; lane < kLanes; ++lane) {
      Complex<Real> z(re_[lane], im_[lane]);
      Real square_size = square_sizes_[lane];
      Count count = counts_[lane];
#pragma GCC unroll 4
      for (int step = 0; step < kUpdates; ++step) {
        z = julia::update(z, {c_re_[lane], c_im_[lane]});
        const bool inside = square_size < julia::kEscapeSquare;
        const Real next = julia::square_size(z);
        square_size = inside ? next : square_size;
        count += inside ? 1 : 0;
      }
      re_[lane] = z.re;
      im_[lane] = z.im;
      square_sizes_[lane] = square_size;
      counts_[lane] = count;
      any_inside |= square_size < julia::kEscapeSquare ? 1 : 0;
    }
    return any_inside != 0;
  }

  template <class Lane, class T>
  void copy_out(const Lane* lanes, MatrixView<T> output) const {
    for (int j = 0; j < width_; ++j) {
      T* column = &output(top_, left_ + j);
      for (int i = 0; i < height_; ++i) column[i] = static_cast<T>(lanes[i + j * kRows]);
    }
  }

  alignas(64) Real re_[kLanes];
  Real im_[kLanes];
  Real c_re_[kLanes];
  Real c_im_[kLanes];
  Real square_sizes_[kLanes];
  Count counts_[kLanes];
  const Julia<Real>& problem_;
  Index top_;
  Index left_;
  int height_;
  int width_;
};

template <class Real, int kRows>
GABBRO_VECTOR_CODE void render_in_patches(const Julia<Real>& tile) {
  for (Index left = 0; left < tile.n; left += Patch<Real, kRows>::kColumns) {
    for (Index top = 0; top < tile.m; top += kRows) {
      Patch<Real, kRows> patch(tile, top, left);
      patch.finish();
      patch.store();
    }
  }
}

// The points of a compact patch tend to escape together, but a thin strip would not fill one.
template <class Real>
void render(const Julia<Real>& tile) {
  if (!GABBRO_CAN_RUN_VECTOR_CODE) return reference::plain_julia(tile);
  if (tile.m < 8) return render_in_patches<Real, 1>(tile);
  render_in_patches<Real, 8>(tile);
}

template <class Real>
Julia<Real> tile_at(Julia<Real> problem, Index i, Index j) {
  problem.m = std::min(kTileRows, problem.m - i);
  problem.n = std::min(kTileColumns, problem.n - j);
  problem.first_row += i;
  problem.first_column += j;
  const auto narrow = [&](auto& output) {
    if (output.data != nullptr) output = output.block(i, j, problem.m, problem.n);
  };
  narrow(problem.counts);
  narrow(problem.smooth);
  return problem;
}

}  // namespace

template <class Real>
void threaded_julia(const Julia<Real>& problem, int threads) {
  const Index tiles_down = ceil_div(problem.m, kTileRows);
  const Index tiles = tiles_down * ceil_div(problem.n, kTileColumns);

  share_tasks(tiles, threads, [&](Index tile) {
    render(tile_at(problem, tile % tiles_down * kTileRows, tile / tiles_down * kTileColumns));
  });
}

template void threaded_julia(const Julia<float>&, int);
template void threaded_julia(const Julia<double>&, int);

}  // namespace gabbro::cpu
