#include "cuda/blas/launches.hpp"
#include "cuda/blas/measure.hpp"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {

template <class T>
void launch(Launcher& launcher, const Reduction<T>& problem, Reduced<T>* result) {
  const auto& x = problem.x;
  if (problem.kind == Reduce::dot || problem.kind == Reduce::conjugated_dot) {
    const Op op{.conjugate = problem.kind == Reduce::conjugated_dot};
    const MatrixView<const T> row{x.data, 1, x.size, x.step};
    launch(launcher, gemv_of<T>(T(1), op, row, problem.y, T(0), {&result->value, 1, 1}));
  } else {
    launch(launcher,
           Measurement<T>{problem.kind, Lines<T>::one(x),
                          reinterpret_cast<RealOf<T>*>(&result->value), &result->position});
  }
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const Reduction<T>&, Reduced<T>*);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
