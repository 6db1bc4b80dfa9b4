#pragma once

#include "core/refinement.hpp"

namespace gabbro::reference {

template <class T>
void plain_test_residual(const ResidualTest<T>& problem) {
  Progress worst = Progress::converged;
  for (Index j = 0; j < problem.x.cols; ++j) {
    double of_x = 0;
    double of_r = 0;
    for (Index i = 0; i < problem.x.rows; ++i) {
      of_x = larger(of_x, problem.size_of(problem.x(i, j)));
      of_r = larger(of_r, problem.size_of(problem.r(i, j)));
    }
    worst = larger(worst, problem.progress(of_x, of_r));
  }
  problem.decide(worst);
}

}  // namespace gabbro::reference
