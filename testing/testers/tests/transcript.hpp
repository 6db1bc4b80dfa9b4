// Runs a tester on the reference back end, where a test can reach the matrices.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>

#include "framework/run/program.hpp"
#include "framework/support/text.hpp"

namespace gabbro::tester {

struct Transcript {
  int status;
  std::string output;
  std::string errors;
};

inline Transcript run(const Tester& tester, const std::string& arguments) {
  const std::string line = "--backend reference --samples 1 --nowarmup --nolapack " + arguments;
  const auto words = split(line, " ");
  std::ostringstream output;
  std::ostringstream errors;
  const int status = run_program(tester, {words.begin(), words.end()}, output, errors);
  return {status, output.str(), errors.str()};
}

inline testing::AssertionResult ends_with_verdict(const Transcript& ran, int status,
                                                  const std::string& verdict,
                                                  const std::string& text) {
  if (ran.status == status && ran.errors.empty() &&
      ran.output.find("   " + verdict + "\n") != std::string::npos &&
      ran.output.find(text) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "status " << ran.status << "\n" << ran.output << ran.errors;
}

inline testing::AssertionResult passes(const Transcript& ran, const std::string& text = "") {
  return ends_with_verdict(ran, 0, "ok", text);
}

inline testing::AssertionResult fails(const Transcript& ran, const std::string& fault) {
  return ends_with_verdict(ran, 1, "failed", fault);
}

// A baseline's faults are only printed, after the name of its function.
inline bool blames_the_host(const Transcript& ran) {
  for (const std::string_view line : split(ran.output, "\n")) {
    const auto has = [line](const char* part) { return line.find(part) != line.npos; };
    if (has("_: ") || (has("LAPACKE_") && has("_work: "))) return true;
  }
  return false;
}

// One line that names the cause, before any other output.
inline testing::AssertionResult refuses(const Transcript& ran, const std::string& cause) {
  if (ran.status == 1 && ran.output.empty() && ran.errors.find(cause) != std::string::npos &&
      std::ranges::count(ran.errors, '\n') == 1) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "status " << ran.status << "\n" << ran.output << ran.errors;
}

}  // namespace gabbro::tester
