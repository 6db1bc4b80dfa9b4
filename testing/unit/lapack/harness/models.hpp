// What each family of routines is given, and what it must make of it.
#pragma once

#include <array>
#include <map>

#include "lapack/harness/form.hpp"
#include "lapack/harness/residuals.hpp"

namespace gabbro::test::lapack {

inline constexpr int kJunk = 77;

// Arrays go by their roles: the parameters' names with no "d", "h" or "_array". The inverse of a
// batch is "X", and dsgesv's dipiv is "permutation". A model may add arrays that the routine is not
// given.
using Arrays = std::map<std::string, Matrix, std::less<>>;
using Results = std::map<std::string, std::vector<Matrix>, std::less<>>;

struct Draft {
  const ElementType& type() const { return *form.type; }
  Matrix right_hand_sides() const { return uniform(type(), c.m, c.nrhs, random); }

  // What another routine makes of the matrix, which is kept as "original".
  Arrays factored_by(const char* name, const Matrix& a) const;

  const Form& form;
  const Case& c;
  Random& random;
  magma_queue_t queue;
};

// One item, before and after a call.
struct Outcome {
  const Matrix& before(const std::string& role) const { return inputs.at(role); }
  const Matrix& after(const std::string& role) const { return results.at(role)[item]; }
  int number(const std::string& role) const { return static_cast<int>(after(role)(0, 0).real()); }

  const ElementType& type;
  const Case& c;
  const Arrays& inputs;
  const Results& results;
  int item;
};

struct Model {
  Structure structure;
  // The roles that may change, besides info and the workspaces.
  std::array<std::string_view, 5> outputs;
  // Makes every array but info from the matrix.
  Arrays (*prepare)(const Draft& draft, Matrix a);
  Verdict (*check)(const Outcome& outcome);
};

extern const Model kGetrf, kGetrfNopiv, kGetrs, kGesv, kGetri, kGetriOutOfPlace, kMixedGesv;
extern const Model kPotrf, kPotrs, kPosv, kPotri, kTrtri, kMixedPosv;
extern const Model kGeqrf, kGeqrfBlocks, kGeqrs, kOrgqr, kOrmqr, kGels;

// Adds or replaces an array.
inline Arrays with(Arrays arrays, const char* role, Matrix values) {
  arrays.insert_or_assign(role, std::move(values));
  return arrays;
}

inline Matrix unset(int rows, int cols = 1) { return {rows, cols, kNanValue}; }

// The first failure, if any.
inline Verdict both(const Verdict& first, const Verdict& second) { return first ? second : first; }

}  // namespace gabbro::test::lapack
