// What a problem's judge sees: one item, as it was given and as one implementation left it.
#pragma once

#include <string>
#include <vector>

#include "framework/checks/wide_matrix.hpp"
#include "framework/description/problem.hpp"

namespace gabbro::tester {

// The limit of every measure that a judge notes.
double residual_limit(const Problem& problem);

class Evidence {
 public:
  Evidence(const Problem& problem, Index item, ThreadPool& pool, bool is_gabbros)
      : problem_(problem), item_(item), pool_(pool), is_gabbros_(is_gabbros) {}
  virtual ~Evidence() = default;

  const Problem& problem() const { return problem_; }
  bool is_gabbros() const { return is_gabbros_; }
  // Gabbro meets tighter bounds than LAPACK's own tests ask for, where the data are random.
  bool is_strict() const { return is_gabbros_ && problem_.has_random_data(); }

  // A definite matrix has both of its triangles.
  WideMatrix given(OperandId id) const;
  virtual WideMatrix computed(OperandId id) const = 0;
  virtual std::vector<ComplexDouble> computed_diagonal(OperandId id) const = 0;
  virtual bool is_unchanged(OperandId id) const = 0;
  std::vector<int> integers(OperandId id) const;

  // Vectors X for which the Frobenius norm of E X is that of E: exactly if they are short or with
  // -c2, and else on average.
  Vectors probes(Index length) const;

  // Notes error / scale, which must be under residual_limit(). A name keeps its worst value.
  void measure(const std::string& name, double error, double scale);

  // Runs the judge of a solver's factors. Their residual is noted as `factors`, so that the
  // solver's own stays comparable with a baseline's.
  void judge_as_factors(const std::function<void()>& judge);

  // The judge's findings.
  std::vector<std::pair<std::string, double>> errors;
  std::vector<std::string> faults;
  std::vector<std::pair<std::string, std::string>> notes;
  int expected_info = 0;

 protected:
  ThreadPool& pool() const { return pool_; }

 private:
  const Problem& problem_;
  Index item_;
  ThreadPool& pool_;
  bool is_gabbros_;
  bool is_on_factors_ = false;
};

}  // namespace gabbro::tester
