#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/visit.cuh"
#include "cuda/rank/launches.hpp"

namespace gabbro::cuda {
namespace {

// The first column reports, even if C lacks it.
template <class T>
struct Truncating {
  struct Row {
    const Truncation<T>& problem;

    GABBRO_DEVICE T load(unsigned i, unsigned j) const {
      return problem.c.cols > 0 ? arch::load_element(&problem.c(i, j)) : T(0);
    }
    GABBRO_DEVICE void store(unsigned i, unsigned j, T entry) const {
      if (problem.c.cols > 0) arch::store_element(&problem.c(i, j), problem.result(entry, i));
      if (j == 0) problem.report(i);
    }
  };

  Truncation<T> problem;

  GABBRO_DEVICE Row on_row(unsigned /*i*/) const { return {problem}; }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const Truncation<T>& problem) {
  visit_matrix(launcher.target, problem.c.rows, larger<Index>(problem.c.cols, 1), Region::full,
               Truncating<T>{problem});
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const Truncation<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
