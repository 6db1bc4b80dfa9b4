// Chases a band of any order down to a bidiagonal matrix.
#include "cuda/eigen/sweep_taking.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/svd/bidiagonal_step.cuh"
#include "cuda/svd/launches.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
struct StoredStep {
  using Step = BidiagonalStep<T>;
  using Shared = typename Step::Shared;
  using Carried = typename Step::OnColumns;
  static constexpr int kThreads = Step::kThreads;

  GABBRO_DEVICE static void take(Shared& shared, const BidiagonalChase<T>& a, int sweep,
                                 int position, Carried& on_columns) {
    const int top = sweep + 1 + position * kBandwidth;
    const int rows = a.order - top;
    const int width = position == 0 ? 1 : kBandwidth;  // at first B is only the sweep's column
    Step step;
    step.load(a, top, width);
    const auto h = step.clear_column(shared, on_columns, 0, 0);
    step.for_each_entry([&, of_b = &a(top, top - width)](int i, int j, T in_b, T /*in_d*/) {
      if (i < rows && j < width)
        arch::store_aligned(of_b + i + j * Step::kLd, j > 0 ? in_b : i == 0 ? h.beta : T(0));
    });
    const auto g = step.make_row_reflector(shared, 0, on_columns);
    Step::record(a, sweep, position, 0, h, g);
    step.clear_row(shared, on_columns);
    step.for_each_entry([&, of_d = &a(top, top)](int i, int j, T /*in_b*/, T in_d) {
      if (larger(i, j) < rows)
        arch::store_aligned(of_d + i + j * Step::kLd, i > 0 ? in_d : j == 0 ? g.beta : T(0));
    });
  }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const BidiagonalChase<T>& problem) {
  SweepTakingKernel<BidiagonalChase<T>, StoredStep<T>>::launch(launcher.target, problem);
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const BidiagonalChase<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
