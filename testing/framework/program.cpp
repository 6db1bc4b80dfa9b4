#include "framework/program.hpp"

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <new>
#include <optional>
#include <stdexcept>
#include <utility>

namespace gabbro::tester {
namespace {

bool has_valid_options(const Tester& tester, const std::vector<std::string>& words,
                       std::ostream& errors) {
  try {
    parse_options(words);
    return true;
  } catch (const std::invalid_argument& error) {
    errors << tester.name << ": " << error.what() << '\n';
    return false;
  }
}

// Uses the testbed of an earlier tester if it can, because opening a GPU takes longer than many
// rows do.
int run_on(std::optional<Testbed>& testbed, const Tester& tester,
           const std::vector<std::string>& words, std::ostream& output, std::ostream& errors) {
  try {
    const Options options = parse_options(words);
    if (options.help) {
      output << "Usage: " << tester.name << " [options]\n" << tester.help << run_options_help();
      return EXIT_SUCCESS;
    }
    if (testbed && testbed->suits(options)) {
      testbed->adopt(options);
    } else {
      testbed.emplace(options);
    }
    Report report(output, errors, options.csv_path, testbed->environment());
    tester.run(options, *testbed, report);
    return report.failed() ? EXIT_FAILURE : EXIT_SUCCESS;
  } catch (const std::bad_alloc&) {
    errors << tester.name << ": out of host memory\n";
  } catch (const std::exception& error) {
    errors << tester.name << ": " << error.what() << '\n';
  }
  testbed.reset();  // it may hold an error
  return EXIT_FAILURE;
}

}  // namespace

int run_program(const Tester& tester, const std::vector<std::string>& words, std::ostream& output,
                std::ostream& errors) {
  std::optional<Testbed> testbed;
  return run_on(testbed, tester, words, output, errors);
}

int run_commands(const std::vector<Tester>& testers, const std::vector<std::string>& words,
                 std::ostream& output, std::ostream& errors) {
  std::vector<std::pair<const Tester*, std::vector<std::string>>> commands;
  for (auto first = words.begin();; ++first) {
    const auto last = std::find(first, words.end(), "--then");
    const auto tester = std::ranges::find(testers, first == last ? "" : *first, &Tester::name);
    if (tester == testers.end()) {
      errors << "gabbro-tester: name a tester " << (commands.empty() ? "first" : "after --then")
             << ", one of";
      for (const Tester& offered : testers) errors << ' ' << offered.name;
      errors << '\n';
      return EXIT_FAILURE;
    }
    commands.emplace_back(&*tester, std::vector<std::string>(first + 1, last));
    if (!has_valid_options(*tester, commands.back().second, errors)) return EXIT_FAILURE;
    first = last;
    if (first == words.end()) break;
  }
  std::optional<Testbed> testbed;
  int status = EXIT_SUCCESS;
  for (const auto& [tester, options] : commands) {
    status = std::max(status, run_on(testbed, *tester, options, output, errors));
  }
  return status;
}

}  // namespace gabbro::tester
