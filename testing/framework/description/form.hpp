// One exported function, as the testers and the unit tests see it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "framework/description/function.hpp"

namespace gabbro::tester {

class Problem;

// The unit tests loop over each group but the last five, whose routines have tests of their own.
enum class Group : std::uint8_t {
  level1,
  level2,
  level3,
  auxiliary,
  batched,
  lapack,
  eigen,
  svd,
  geev,
  expert,  // MAGMA's expert forms, and its routines on reflectors
  other
};

// How a function takes a batch. It then takes the arguments of one item, changed as noted.
enum class Batching : std::uint8_t {
  none,
  pointers,  // an array for each address
  strided,   // a stride after each operand
  variable   // an array for each address and each integer
};

// What sets a function apart from the others of its description.
enum class Flavor : std::uint8_t {
  plain,
  conjugate,   // hemv beside symv
  real_scalar  // zdscal beside zscal
};

// States one item of a call. It serves every type and form of its routine.
using Description = std::function<void(Problem&)>;

struct Form {
  Function function;
  Element type;
  std::string stem;  // such as "trsm", for all the forms of one description
  Group group;
  Description describe;
  // As the header names them. An array is in device memory if its name starts with d or ends with
  // _array, and is the operand that has the rest of the name.
  std::vector<std::string> parameters;
  Batching batching;
  Flavor flavor;
  std::string tester;         // "testing_dtrsm"
  int version;                // the value of --version that runs it
  const char* default_sizes;  // as -n takes them, with blanks between; null to suit the device

  const std::string& name() const { return function.name; }
  bool has(std::string_view parameter) const;
  bool is_batched() const { return batching != Batching::none; }
  bool is_judged_by_residuals() const { return group >= Group::lapack && group != Group::other; }
  bool conjugates() const { return flavor == Flavor::conjugate; }
  // Its tester has more measures, kinds of matrix and baselines than the others.
  bool is_plain_gemm() const { return stem.ends_with("gemm") && !is_batched(); }
  // Whether the description refuses M < N.
  bool is_tall() const;
};

}  // namespace gabbro::tester
