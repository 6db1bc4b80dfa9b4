// Judges the results of gemm. docs/testers.md defines the measures.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "framework/survey.hpp"
#include "testers/gemm_exact.hpp"
#include "testers/gemm_operands.hpp"

namespace gabbro::tester {

// How many entries of C are recomputed in long double: all of a product up to 512 x 512 x 512,
// and as many of a larger one as take the same time.
inline Index entries_to_recompute(Size size, const Options& options) {
  if (options.check == 2) return size.m * size.n;
  constexpr Index kEntryOverhead = 128;  // in terms of a sum
  constexpr Index kBudget = Index{512} * 512 * (512 + kEntryOverhead);
  return std::min(size.m * size.n, kBudget / (size.k + kEntryOverhead));
}

template <class T>
class GemmCheck {
 public:
  // Reads the operands, on which each implementation has made one call.
  GemmCheck(Testbed& testbed, const Options& options, const GemmProblem<T>& problem,
            const GemmOperands<T>& operands)
      : testbed_(testbed),
        problem_(problem),
        operands_(operands),
        limit_(options.tolerance.value_or(kDefaultTolerance) * kUnitRoundoff<T>),
        grid_(choose_entries(problem.size.m, problem.size.n,
                             entries_to_recompute(problem.size, options), problem.check_random)),
        exact_(exact_entries(problem, grid_, testbed.pool())),
        surveys_(survey(testbed, operands.c, grid_)) {}

  // The outcomes are in the order of the operands' calls, Gabbro's first.
  void judge(std::vector<Outcome>& outcomes) const {
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      report_damage(surveys_[i].findings, operands_.c[i].layout(), "C", outcomes[i]);
      measure_errors(i, outcomes[i]);
    }
    if (outcomes.size() > 1) outcomes.front().measure("difference", largest_difference(), limit_);
    if (is_complete()) report_changed_factors(outcomes.front());
  }

  // About the host memory that a check takes.
  static double bytes(Size size, const Options& options, std::size_t implementations) {
    return static_cast<double>(entries_to_recompute(size, options)) *
           static_cast<double>(sizeof(ExactEntry<T>) + (implementations + 1) * sizeof(T));
  }

 private:
  static constexpr double kDefaultTolerance = 3;

  Index entries() const { return problem_.size.m * problem_.size.n; }
  bool is_complete() const { return grid_.size() == entries(); }

  // Rounding errors of random sign add up to this many times one of them.
  double growth() const { return std::sqrt(static_cast<double>(problem_.size.k + 2)); }

  double normwise(double squared_error) const {
    return relative(std::sqrt(squared_error),
                    growth() * modulus(problem_.alpha) * operands_.norm_a * operands_.norm_b +
                        2 * modulus(problem_.beta) * operands_.norm_c);
  }

  void measure_errors(std::size_t result, Outcome& outcome) const {
    double squared_error = 0;
    WorstEntry worst;
    std::size_t at = 0;
    for (const Index col : grid_.cols) {
      for (const Index row : grid_.rows) {
        const double distance = exact_[at].distance_to(surveys_[result].grid_values[at]);
        squared_error += distance * distance;
        worst.include({relative(distance, exact_[at].scale), row, col});
        ++at;
      }
    }
    if (!is_complete()) {
      squared_error *= static_cast<double>(entries()) / static_cast<double>(grid_.size());
      worst.include(worst_disputed_entry(result));
    }
    outcome.measure("normwise", normwise(squared_error), limit_);
    // A complex product rounds twice as often as a real one.
    const double limit = limit_ * growth() * (kIsComplex<T> ? std::numbers::sqrt2 : 1);
    outcome.measure("entrywise", worst.error, limit, entry_text("C", worst.row, worst.col));
  }

  // A wrong entry off the grid is where the results differ most, and long double then shows which
  // of them is at fault. A norm of the difference would drown it in a large matrix.
  WorstEntry worst_disputed_entry(std::size_t result) const {
    WorstEntry worst;
    for (std::size_t rival = 1; rival < surveys_.size(); ++rival) {
      const auto [difference, row, col] = surveys_[rival].findings.most_different;
      const ExactEntry<T> exact = exact_entries(problem_, {{row}, {col}}, testbed_.pool()).front();
      const double distance = exact.distance_to(operands_.c[result].entry(row, col));
      worst.include({relative(distance, exact.scale), row, col});
    }
    return worst;
  }

  double largest_difference() const {
    double largest = 0;
    for (std::size_t rival = 1; rival < surveys_.size(); ++rival) {
      const double difference = surveys_[rival].findings.squared_difference;
      if (is_worse(difference, largest)) largest = difference;
    }
    return normwise(largest);
  }

  void report_changed_factors(Outcome& outcome) const {
    if (count_changes(testbed_, operands_.a.front(), problem_.a.stored) > 0) {
      outcome.faults.emplace_back("A or its padding was written");
    }
    if (count_changes(testbed_, operands_.b.front(), problem_.b.stored) > 0) {
      outcome.faults.emplace_back("B or its padding was written");
    }
  }

  Testbed& testbed_;
  const GemmProblem<T>& problem_;
  const GemmOperands<T>& operands_;
  double limit_;
  EntryGrid grid_;
  std::vector<ExactEntry<T>> exact_;
  std::vector<Survey<T>> surveys_;
};

}  // namespace gabbro::tester
