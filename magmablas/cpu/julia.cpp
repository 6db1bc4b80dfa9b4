#include "cpu/julia.hpp"

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>
#include <vector>

#include "reference/julia.hpp"

// Only the marked function holds instructions that an older processor lacks.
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
constexpr Index kTileRows = 64;
constexpr Index kTileColumns = 32;

// Orbits that advance together: enough vectors to hide the latency of an update. The loops over
// the lanes have no branch, so that the compiler vectorises them.
template <class Real>
class Lanes {
 public:
  static constexpr int kCount = 32;

  void set(int lane, const julia::Orbit<Real>& orbit) {
    re_[lane] = orbit.z.re;
    im_[lane] = orbit.z.im;
    c_re_[lane] = orbit.c.re;
    c_im_[lane] = orbit.c.im;
    counts_[lane] = orbit.count;
  }

  julia::Orbit<Real> get(int lane) const {
    return {{re_[lane], im_[lane]}, {c_re_[lane], c_im_[lane]}, static_cast<int>(counts_[lane])};
  }

  void finish(int max_count) {
    for (int count = 1; count < max_count; ++count) {
      if (!update_those_inside()) break;
    }
  }

 private:
  using Count = std::conditional_t<sizeof(Real) == 4, std::int32_t, std::int64_t>;

  // A lane that has escaped keeps its z. Returns whether any has not.
  bool update_those_inside() {
    Count any = 0;
    for (int lane = 0; lane < kCount; ++lane) {
      const Complex<Real> z(re_[lane], im_[lane]);
      const Complex<Real> next = julia::update(z, {c_re_[lane], c_im_[lane]});
      const bool inside = julia::is_inside(z);
      re_[lane] = inside ? next.re : z.re;
      im_[lane] = inside ? next.im : z.im;
      counts_[lane] += inside ? 1 : 0;
      any |= inside ? 1 : 0;
    }
    return any != 0;
  }

  alignas(64) Real re_[kCount];
  Real im_[kCount];
  Real c_re_[kCount];
  Real c_im_[kCount];
  Count counts_[kCount];
};

// Lanes take a compact patch, whose points tend to escape together.
template <class Real>
GABBRO_VECTOR_CODE void render_in_lanes(const Julia<Real>& tile) {
  constexpr Index kPatchRows = 8;
  for (Index top = 0; top < tile.m; top += kPatchRows) {
    const Index height = std::min(kPatchRows, tile.m - top);
    const Index most_columns = Lanes<Real>::kCount / height;
    for (Index left = 0; left < tile.n; left += most_columns) {
      const Index width = std::min(most_columns, tile.n - left);
      const auto for_each_pixel = [&](auto body) {
        int lane = 0;
        for (Index j = left; j < left + width; ++j) {
          for (Index i = top; i < top + height; ++i) body(lane++, i, j);
        }
      };
      Lanes<Real> lanes;
      for_each_pixel(
          [&](int lane, Index i, Index j) { lanes.set(lane, julia::start(tile, i, j)); });
      for (auto spare = static_cast<int>(height * width); spare < Lanes<Real>::kCount; ++spare) {
        lanes.set(spare, lanes.get(0));
      }
      lanes.finish(tile.max_count);
      for_each_pixel(
          [&](int lane, Index i, Index j) { julia::store(tile, i, j, lanes.get(lane)); });
    }
  }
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
  const auto render =
      GABBRO_CAN_RUN_VECTOR_CODE ? render_in_lanes<Real> : reference::plain_julia<Real>;
  const Index tiles_down = ceil_div(problem.m, kTileRows);
  const Index tiles = tiles_down * ceil_div(problem.n, kTileColumns);

  // Tiles differ a thousandfold in cost, so threads take them as they come free.
  std::atomic<Index> next = 0;
  const auto work = [&] {
    for (Index tile = next++; tile < tiles; tile = next++) {
      render(tile_at(problem, tile % tiles_down * kTileRows, tile / tiles_down * kTileColumns));
    }
  };
  std::vector<std::jthread> workers;
  try {
    for (Index count = 1; count < std::min<Index>(threads, tiles); ++count) {
      workers.emplace_back(work);
    }
  } catch (const std::system_error&) {
    // The threads that did start share the work.
  }
  work();
}

template void threaded_julia(const Julia<float>&, int);
template void threaded_julia(const Julia<double>&, int);

}  // namespace gabbro::cpu
