#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "framework/options.hpp"
#include "framework/report.hpp"
#include "framework/testbed.hpp"

namespace gabbro::tester {

struct Tester {
  std::string name;  // "testing_zgemm"
  std::string help;  // its own options
  // Throws, before Report::begin(), if the options do not suit the routine or the device.
  std::function<void(const Options&, Testbed&, Report&)> run;
};

// Runs a tester on the words of its command line, and returns the exit status: 1 if a check
// failed, or if the run could not be made, which one line on `errors` explains.
int run_program(const Tester& tester, const std::vector<std::string>& words, std::ostream& output,
                std::ostream& errors);

// Runs `TESTER OPTIONS [--then TESTER OPTIONS]...` in one process, which starts a GPU only once.
// None runs if any has an option that cannot be read. Otherwise all run, and the exit status is the
// worst of theirs.
int run_commands(const std::vector<Tester>& testers, const std::vector<std::string>& words,
                 std::ostream& output, std::ostream& errors);

}  // namespace gabbro::tester
