// Escape counts, with one thread for each pixel.
#include "cuda/arch/launch.cuh"
#include "cuda/fractal/julia.hpp"

namespace gabbro::cuda {
namespace {

// A warp takes 8 by 4 pixels: they tend to escape together, and a column of them fills a sector.
constexpr int kTileRows = 8;
constexpr int kTileColumns = 16;

template <class Real>
GABBRO_HOST_DEVICE Index tile_count(const Julia<Real>& problem) {
  return ceil_div<Index>(problem.m, kTileRows) * ceil_div<Index>(problem.n, kTileColumns);
}

template <class Real>
class JuliaKernel {
 public:
  static constexpr int kThreads = kTileRows * kTileColumns;
  static constexpr int kBlocksPerSm = 8;
  static constexpr int kSharedBytes = 0;

  GABBRO_DEVICE static void run(const Julia<Real>& problem) {
    const auto tiles_down = ceil_div<Index>(problem.m, kTileRows);
    for (Index tile = arch::block_index(); tile < tile_count(problem);
         tile += arch::block_count()) {
      const Index i = tile % tiles_down * kTileRows + arch::thread_index() % kTileRows;
      const Index j = tile / tiles_down * kTileColumns + arch::thread_index() / kTileRows;
      if (i >= problem.m || j >= problem.n) continue;
      julia::Orbit<Real> orbit = julia::start(problem, i, j);
      if (julia::escape_is_final(orbit.c)) orbit = skip_ahead(orbit, problem.max_count);
      julia::store(problem, i, j, julia::finish(orbit, problem.max_count));
    }
  }

 private:
  static constexpr int kStretch = 16;

  // An update is four instructions, and a test with its branch as many again. Since an escape is
  // final, a stretch that ends inside never left. The first that does not is thrown away.
  GABBRO_DEVICE static julia::Orbit<Real> skip_ahead(julia::Orbit<Real> orbit, int max_count) {
    GABBRO_NO_UNROLL
    for (; orbit.count <= max_count - kStretch; orbit.count += kStretch) {
      Complex<Real> z = orbit.z;
      GABBRO_UNROLL
      for (int step = 0; step < kStretch; ++step) z = julia::update(z, orbit.c);
      if (!julia::is_inside(z)) break;
      orbit.z = z;
    }
    return orbit;
  }
};

}  // namespace

template <class Real>
void launch_julia(LaunchTarget target, const Julia<Real>& problem) {
  constexpr Index kMostBlocks = Index{1} << 20;
  const auto blocks = static_cast<int>(smaller(tile_count(problem), kMostBlocks));
  arch::launch<JuliaKernel<Real>>(target, blocks, problem);
}

template void launch_julia(LaunchTarget, const Julia<float>&);
template void launch_julia(LaunchTarget, const Julia<double>&);

}  // namespace gabbro::cuda
