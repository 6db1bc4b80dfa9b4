// Chooses the kernel for trmv and trsv.
#include "cuda/blas/launches.hpp"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

// x as the one row of a matrix, whose leading dimension is x's step.
template <class T>
Triangular<T> as_row(const TriangularVector<T>& problem) {
  Triangle triangle = problem.triangle;
  triangle.op.transpose = !triangle.op.transpose;
  return {.action = problem.action,
          .on_left = false,
          .triangle = triangle,
          .m = 1,
          .n = problem.x.size,
          .a = {problem.a.data, problem.a.ld},
          .b = {problem.x.data, problem.x.step},
          .batch = {}};
}

}  // namespace

// The leaf kernel needs no scratch, but uses only one block.
template <class T>
void launch(Launcher& launcher, const TriangularVector<T>& problem) {
  constexpr Index kOneTile = 32;
  const bool is_launched = problem.action == TriangularAction::solve
                               ? problem.x.size > kOneTile && try_trsv(launcher, problem)
                               : try_trmv(launcher, problem);
  if (!is_launched) launch(launcher, as_row(problem));
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const TriangularVector<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
