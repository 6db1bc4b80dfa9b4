// Chases a band of any order down to a tridiagonal matrix.
#include "cuda/eigen/chase_blocks.cuh"
#include "cuda/eigen/launches.hpp"
#include "cuda/eigen/sweep_taking.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
struct StoredStep {
  using Blocks = ChaseBlocks<T>;
  using Shared = typename Blocks::Shared;
  using Carried = typename Blocks::Reflector;
  static constexpr int kThreads = Blocks::kThreads;

  GABBRO_DEVICE static void take(Shared& shared, const Chase<T>& a, int sweep, int position,
                                 Carried& before) {
    constexpr int kLd = Chase<T>::kStoredRows - 1;
    const int top = sweep + 1 + position * kBandwidth;
    const int rows = a.order - top;
    const int width = position == 0 ? 1 : kBandwidth;  // at first B is only the sweep's column
    Blocks blocks;
    blocks.load(a, top, width);
    const Householder<T> h = blocks.make_reflector(shared, before, 0, 0);
    blocks.apply_on_left(shared, h.tau);
    blocks.for_each_entry([&, of_b = &a(top, top - width)](int i, int j, T in_b, T /*in_d*/) {
      if (i < rows && j < width)
        arch::store_aligned(of_b + i + j * kLd, j > 0 ? in_b : i == 0 ? h.beta : T(0));
    });
    before = blocks.apply_on_both_sides(shared, h.tau);
    blocks.for_each_entry([&, of_d = &a(top, top)](int i, int j, T /*in_b*/, T in_d) {
      if (j <= i && i < rows) arch::store_aligned(of_d + i + j * kLd, in_d);
    });
    blocks.record(shared, a, sweep, position, 0, h);
  }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const Chase<T>& problem) {
  SweepTakingKernel<Chase<T>, StoredStep<T>>::launch(launcher.target, problem);
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const Chase<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
