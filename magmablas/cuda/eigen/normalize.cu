#include "cuda/auxiliary/launches.hpp"
#include "cuda/eigen/launches.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/visit.cuh"

namespace gabbro::cuda {
namespace {

// The largest modulus is at the start of the work array.
template <class T>
struct Normalizing {
  struct Row {
    const Normalization<T>& problem;
    RealOf<T> of_row;

    GABBRO_DEVICE T load(unsigned i, unsigned j) const {
      return arch::load_element(&problem.a(i, j));
    }
    GABBRO_DEVICE void store(unsigned i, unsigned j, T entry) const {
      arch::store_element(&problem.a(i, j), problem.result(entry, i, j, of_row));
      if (i != 0 || j != 0) return;
      *problem.exponent = problem.exponent_for(of_row);
      *problem.info = problem.is_finite(of_row) ? 0 : 1;
    }
  };

  Normalization<T> problem;

  GABBRO_DEVICE Row on_row(unsigned /*i*/) const { return {problem, *problem.work}; }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const Normalization<T>& problem) {
  launch(launcher, MatrixNorm<T>{Norm::largest, problem.a, Region::full, false, problem.work},
         problem.work);
  visit_matrix(launcher.target, problem.a.rows, problem.a.cols, Region::full,
               Normalizing<T>{problem});
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const Normalization<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
