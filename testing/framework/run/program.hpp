#pragma once

#include <functional>
#include <istream>
#include <ostream>
#include <string>
#include <vector>

#include "framework/run/options.hpp"
#include "framework/run/report.hpp"
#include "framework/run/testbed.hpp"

namespace gabbro::tester {

struct Tester {
  std::string name;  // "testing_zgemm"
  std::string help;  // its own options
  // Throws, before Report::begin(), if the options do not suit the routine or the device.
  std::function<void(const Options&, Testbed&, Report&)> run;
  // For scripts/sweep.py: a line for each --version, whose words say what that version reads.
  // An extent is `linear`, or `square` if an operand can grow with its square. An option has its
  // default. `tall` means M >= N, and `picture` that no side may be 0.
  std::function<std::vector<std::string>()> versions;
};

// Runs a tester on the words of its command line, and returns the exit status: 1 if a check
// failed, or if the run could not be made, which one line on `errors` explains.
int run_program(const Tester& tester, const std::vector<std::string>& words, std::ostream& output,
                std::ostream& errors);

// Runs `TESTER OPTIONS [--then TESTER OPTIONS]...` in one process, which starts a GPU only once.
// None runs if any has an option that cannot be read. Otherwise all run, and the exit status is the
// worst of theirs. `--help` alone lists the testers.
int run_commands(const std::vector<Tester>& testers, const std::vector<std::string>& words,
                 std::ostream& output, std::ostream& errors);

// Prints each tester's name before each line of its `versions`.
void list_testers(const std::vector<Tester>& testers, std::ostream& output);

// Runs each line of `input` as `TESTER OPTIONS`, and ends its output with one of these lines:
//   %% passed     every row passed its checks
//   %% failed     a check failed, or none was made
//   %% refused    the options do not suit the tester, and nothing ran
//   %% error      the library or the tester reported an error
void serve_commands(const std::vector<Tester>& testers, std::istream& input, std::ostream& output);

}  // namespace gabbro::tester
