// The resident chase to a tridiagonal matrix. The reflector that travels is H.
#include "cuda/eigen/chase_blocks.cuh"
#include "cuda/eigen/launches.hpp"
#include "cuda/eigen/resident_chase.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
struct HermitianStep {
  using Blocks = ChaseBlocks<T>;

  GABBRO_DEVICE static T above_diagonal(T below) { return Blocks::conjugate(below); }

  GABBRO_DEVICE static void take(Blocks& blocks, typename Blocks::Shared& shared, const Chase<T>& a,
                                 const ResidentTurn<T, Blocks>& turn) {
    typename Blocks::Reflector before;
    before.tau = turn.read_from_above(before.on_columns);
    const Householder<T> h = blocks.make_reflector(shared, before, turn.first, turn.source);
    turn.send_down(blocks.v, h.tau);
    blocks.apply_on_left(shared, h.tau);
    turn.send_up(blocks, h.beta);
    blocks.apply_on_both_sides(shared, h.tau);
    if (turn.position > 0)
      blocks.with_corner(turn.first, [&](RealOf<T> corner) { turn.send_corner(T(corner)); });
    blocks.record(shared, a, turn.sweep, turn.position, turn.first, h);
  }
};

}  // namespace

template <class T>
bool try_resident_chase(Launcher& launcher, const Chase<T>& problem, int sms) {
  return ResidentChaseKernel<T, Chase<T>, HermitianStep<T>>::try_launch(launcher, problem, sms);
}

#define GABBRO_INSTANTIATE(T) template bool try_resident_chase(Launcher&, const Chase<T>&, int);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
