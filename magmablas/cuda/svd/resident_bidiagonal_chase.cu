// The resident chase to a bidiagonal matrix. The reflector that travels is G.
#include "cuda/eigen/resident_chase.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/svd/bidiagonal_step.cuh"
#include "cuda/svd/launches.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
struct TwoSidedStep {
  using Blocks = BidiagonalStep<T>;

  GABBRO_DEVICE static T above_diagonal(T /*below*/) { return T(0); }

  GABBRO_DEVICE static void take(Blocks& blocks, typename Blocks::Shared& shared,
                                 const BidiagonalChase<T>& a, const ResidentTurn<T, Blocks>& turn) {
    typename Blocks::OnColumns on_columns;
    on_columns.tau = turn.read_from_above(on_columns.v);
    const auto h = blocks.clear_column(shared, on_columns, turn.first, turn.source);
    turn.send_up(blocks, h.beta);
    const auto g = blocks.make_row_reflector(shared, turn.first, on_columns);
    turn.send_down(g.on_rows, g.tau);
    if (turn.position > 0 && arch::thread_index() == Blocks::kThreads / 2) turn.send_corner(g.beta);
    Blocks::record(a, turn.sweep, turn.position, turn.first, h, g);
    blocks.clear_row(shared, on_columns);
  }
};

}  // namespace

template <class T>
bool try_resident_chase(Launcher& launcher, const BidiagonalChase<T>& problem, int sms) {
  return ResidentChaseKernel<T, BidiagonalChase<T>, TwoSidedStep<T>>::try_launch(launcher, problem,
                                                                                 sms);
}

#define GABBRO_INSTANTIATE(T) \
  template bool try_resident_chase(Launcher&, const BidiagonalChase<T>&, int);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
