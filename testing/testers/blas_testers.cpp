#include "testers/blas_testers.hpp"

#include <utility>

#include "framework/routine_tester.hpp"

namespace gabbro::tester {

std::vector<TesterFamily> blas_families() {
  std::vector<TesterFamily> all;
  for (const auto list : {level1_families, level2_families, level3_families, batched_families,
                          auxiliary_families, norm_families, conversion_families, print_families}) {
    for (TesterFamily& family : list()) all.push_back(std::move(family));
  }
  return all;
}

std::vector<Tester> blas_testers() {
  std::vector<Tester> all;
  for (const TesterFamily& family : blas_families()) {
    for (Tester& tester : testers_of(family)) all.push_back(std::move(tester));
  }
  return all;
}

}  // namespace gabbro::tester
