// What the descriptions of factorizations and solvers share.
#pragma once

#include "framework/evidence.hpp"
#include "framework/procedure.hpp"
#include "framework/routine.hpp"

namespace gabbro::tester {

// Which of Gabbro's interfaces a function belongs to.
enum class Form : std::uint8_t {
  host,    // all is in host memory
  gpu,     // pivots, tau and info are
  queue,   // nothing is
  batched  // nor here
};

// The --version of each gabbro_ function. MAGMA's own testers use those below it.
inline constexpr int kQueueVersion = 6;

// What a routine needs of its matrix.
enum class Need : std::uint8_t { nothing, full_rank, dominance, definiteness };

// Gives a Problem its Procedure.
class Plan {
 public:
  Plan(Problem& problem, Form form);

  Procedure* operator->() const { return problem_.procedure.get(); }
  bool is_batched() const { return form_ == Form::batched; }

  Index right_hand_sides();

  // The first operand, as --matrix and --cond choose it. It is overwritten with a result.
  OperandId add_matrix(Index rows, Index cols, Need need, char uplo = 'G');
  // Random and overwritten with a result, unless `shape` says otherwise.
  OperandId add_result(Operand shape);
  OperandId add_integers(const char* name, Index length);
  OperandId add_tau(Index length);
  OperandId add_workspace(const char* name, Index rows, Index cols, Element type, bool on_host);
  Parameter add_info();
  // The arguments of a solve by itself, which has an info only if it takes no queue.
  std::vector<Parameter> with_info(std::vector<Parameter> arguments, Parameter info) const;

  // Only the leading terms are counted.
  void count(double multiply_adds) { problem_.count_multiply_adds(multiply_adds); }
  void both_rivals(const Steps& steps) const { (*this)->vendor = (*this)->host = steps; }

 private:
  OperandId add_written(Operand operand, bool is_result);

  Problem& problem_;
  Form form_;
};

// The multiply-adds of an LU. A QR has twice as many, and a Cholesky half.
double elimination_work(Index m, Index n);
inline double product_of(Index a, Index b, Index c) {
  return static_cast<double>(a) * static_cast<double>(b) * static_cast<double>(c);
}

// Measures |B - op(A) X| / (n |A| |X|) in the infinity norm.
void judge_solution(Evidence& e, OperandId a, char op, OperandId b, OperandId x);

// Multiplies vectors by a matrix, and gives the Frobenius norm of that matrix.
using Multiplier = std::function<Vectors(const Vectors&, double& norm)>;
Multiplier multiplier_of(const WideMatrix& matrix);
// Measures |I - X A| / (n |A| |X|), or the same for A X if that is less.
void judge_inverse(Evidence& e, Index n, const Multiplier& a, const Multiplier& x);

// Adds the operands that dsgesv and dsposv end with, and the check of `iter`. Call it once the
// judge is set.
std::vector<Parameter> refinement_arguments(Problem& p, Plan& plan, Index n, Index nrhs);

}  // namespace gabbro::tester
