#pragma once

#include <vector>

#include "framework/gemm_call.hpp"
#include "framework/stored_matrix.hpp"
#include "testers/gemm_problem.hpp"

namespace gabbro::tester {

// A problem in memory: a C for each implementation, and an A and a B for each place they work in.
template <class T, class In = T>
struct GemmOperands {
  std::vector<StoredMatrix<In>> a;
  std::vector<StoredMatrix<In>> b;
  std::vector<StoredMatrix<T>> c;
  std::vector<GemmCall<T, In>> calls;  // one for each C
  // Frobenius norms of the inputs.
  double norm_a = 0;
  double norm_b = 0;
  double norm_c = 0;

  // Equal places are next to each other in `places`.
  GemmOperands(Testbed& testbed, const Options& options, const GemmProblem<T, In>& problem,
               const std::vector<Place>& places) {
    const auto [m, n, k] = problem.size;
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (i == 0 || places[i] != places[i - 1]) {
        a.emplace_back(testbed, places[i], layout_of(problem.a.stored, options));
        b.emplace_back(testbed, places[i], layout_of(problem.b.stored, options));
      }
      c.emplace_back(testbed, places[i], layout_of(problem.c, options));
      calls.push_back({problem.a.op, problem.b.op, static_cast<int>(m), static_cast<int>(n),
                       static_cast<int>(k), T(problem.alpha), a.back().data(), a.back().ld(),
                       b.back().data(), b.back().ld(), T(problem.beta), c.back().data(),
                       c.back().ld()});
    }
    norm_a = fill(testbed, a, problem.a.stored);
    norm_b = fill(testbed, b, problem.b.stored);
    if (problem.reads_c()) {
      norm_c = fill(testbed, c, problem.c);
    } else {
      fill(testbed, c, [](Index, Index) { return padding_value<T>(); });
    }
  }

  // What the constructor allocates in one place.
  static double bytes_in(Place place, const Options& options, const GemmProblem<T, In>& problem,
                         const std::vector<Place>& places) {
    const auto bytes = [&]<class Element>(const TestMatrix<Element>& matrix) {
      return sizeof(Element) * static_cast<double>(layout_of(matrix, options).elements());
    };
    const auto users = static_cast<double>(std::count(places.begin(), places.end(), place));
    if (users == 0) return 0;
    return bytes(problem.a.stored) + bytes(problem.b.stored) + users * bytes(problem.c);
  }
};

}  // namespace gabbro::tester
