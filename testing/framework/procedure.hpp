// A problem that each library solves in its own sequence of calls, and that is judged by residuals
// instead of entry by entry: a factorization, or what is built on one.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "framework/problem.hpp"

namespace gabbro::tester {

class Evidence;

enum class Phase : std::uint8_t {
  before,  // prepares each timed call
  timed,
  after  // only for the check
};

struct Step {
  std::string routine;  // a rival's, as LAPACK would name it
  std::vector<Parameter> parameters;
  Phase phase = Phase::timed;
  Functions own = {};  // Gabbro's

  // From one operand to another of the same shape, before the timed call.
  static Step copy(OperandId from, OperandId to) { return {kCopy, {from, to}, Phase::before}; }
  static constexpr const char* kCopy = "copy";
};

using Steps = std::vector<Step>;

struct Procedure {
  Steps own;     // around the Problem's call, which is timed
  Steps vendor;  // none if that rival cannot do it
  Steps host;
  bool takes_queue = false;
  std::vector<OperandId> results;  // must be finite
  std::optional<OperandId> info;   // must be what the judge expects
  std::function<void(Evidence&)> judge;
};

}  // namespace gabbro::tester
