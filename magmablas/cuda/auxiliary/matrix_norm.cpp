// A matrix norm measures each row or column into the caller's work array, and then that array.
#include "cuda/auxiliary/launches.hpp"
#include "cuda/blas/measure.hpp"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {

template <class T>
void launch(Launcher& launcher, const MatrixNorm<T>& problem, RealOf<T>* result) {
  using Real = RealOf<T>;
  const Norm kind = problem.kind;
  const bool is_symmetric = problem.region != Region::full;
  const bool is_square = problem.a.rows == problem.a.cols;
  // Columns are the quicker, but the work array may have room only for the rows.
  const bool by_columns = kind == Norm::one || kind == Norm::frobenius || is_symmetric ||
                          (kind == Norm::largest && is_square);
  Measurement<T> of_lines{.kind = kind == Norm::frobenius ? Reduce::norm
                                  : kind == Norm::largest ? Reduce::largest
                                                          : Reduce::absolute_sum,
                          .lines = by_columns ? Lines<T>::columns_of(problem.a, {problem.region})
                                              : Lines<T>::rows_of(problem.a),
                          .values = problem.work,
                          .by_modulus = true,
                          .real_diagonal = problem.hermitian,
                          .mirrored = is_symmetric};
  launch(launcher, of_lines);
  if (is_symmetric && of_lines.kind == Reduce::absolute_sum) {
    of_lines.lines = Lines<T>::rows_of(problem.a, {problem.region, true});
    of_lines.adds = true;
    launch(launcher, of_lines);
  }
  launch(launcher,
         Measurement<Real>{kind == Norm::frobenius ? Reduce::norm : Reduce::largest,
                           Lines<Real>::one({problem.work, of_lines.lines.count, 1}), result});
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const MatrixNorm<T>&, RealOf<T>*);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
