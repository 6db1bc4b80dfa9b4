#include "framework/run/program.hpp"

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <map>
#include <new>
#include <optional>
#include <stdexcept>
#include <utility>

#include "framework/support/text.hpp"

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

constexpr const char* kProgramHelp =
    R"(Usage: gabbro-tester TESTER [OPTION...] [--then TESTER [OPTION...]]...
       gabbro-tester --list | --serve | --help

Checks and times a routine beside a baseline. For example:

  gabbro-tester testing_dgetrf_gpu -n 2048

  TESTER --help  print that tester's functions and options
  --then         run another tester in the same process, so a GPU starts once
  --list         print each tester's versions and settings, for scripts
  --serve        run each line of standard input as TESTER [OPTION...]

A tester's name is testing_, which may be left out here, and one of these.
Brackets hold a choice of letters.

)";

// Such as "[sdcz]gemm", in the order of the rest.
std::vector<std::string> name_patterns(const std::vector<Tester>& testers) {
  constexpr std::size_t kLetter = std::string_view("testing_").size();
  std::map<std::string, std::string> letters;
  for (const Tester& tester : testers)
    letters[tester.name.substr(kLetter + 1)] += tester.name[kLetter];
  std::vector<std::string> patterns;
  for (auto& [rest, own] : letters) {
    std::ranges::sort(own, {}, [](char letter) { return std::string_view("sdczh").find(letter); });
    patterns.push_back(formatted("{:>7}{}", own.size() == 1 ? own : '[' + own + ']', rest));
  }
  return patterns;
}

// To be read downwards, within 80 characters.
std::string columns_of(const std::vector<std::string>& cells) {
  constexpr std::size_t kColumns = 3;
  const std::size_t rows = (cells.size() + kColumns - 1) / kColumns;
  std::string text;
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t i = row; i < cells.size(); i += rows) {
      text += i + rows < cells.size() ? formatted("{:<26}", cells[i]) : cells[i] + '\n';
    }
  }
  return text;
}

enum class Ending : std::uint8_t { passed, unchecked, failed, refused, error };

int exit_status(Ending ending) {
  return ending == Ending::passed || ending == Ending::unchecked ? EXIT_SUCCESS : EXIT_FAILURE;
}

const char* name_of(Ending ending) {
  if (ending == Ending::passed) return "passed";
  if (ending == Ending::refused) return "refused";
  return ending == Ending::error ? "error" : "failed";
}

// Runs testers one after another. Each uses the testbed of the one before if it can, because
// opening a GPU takes longer than many rows do.
class Session {
 public:
  enum class Banner : std::uint8_t { every_run, every_testbed };

  Session(std::ostream& output, std::ostream& errors, Banner banner = Banner::every_run)
      : output_(output), errors_(errors), banner_(banner) {}

  Ending run(const Tester& tester, const std::vector<std::string>& words) {
    std::optional<Report> report;
    try {
      Options options = parse_options(words);
      if (options.help) {
        output_ << "Usage: " << tester.name << " [options]\n" << tester.help << run_options_help();
        return Ending::unchecked;
      }
      read_files(options);
      const bool is_warm = testbed_ && testbed_->suits(options);
      if (is_warm) testbed_->adopt(options);
      Testbed& testbed = is_warm ? *testbed_ : testbed_.emplace(options);
      report.emplace(output_, errors_, options.csv_path, testbed.environment());
      if (is_warm && banner_ == Banner::every_testbed) report->omit_banner();
      tester.run(options, testbed, *report);
      if (report->failed()) return Ending::failed;
      return report->has_checked_row() ? Ending::passed : Ending::unchecked;
    } catch (const std::bad_alloc&) {
      errors_ << tester.name << ": out of host memory\n";
    } catch (const std::invalid_argument& error) {
      errors_ << tester.name << ": " << error.what() << '\n';
      if (!report || !report->has_begun()) return Ending::refused;
    } catch (const std::exception& error) {
      errors_ << tester.name << ": " << error.what() << '\n';
    }
    testbed_.reset();  // it may hold an error
    return Ending::error;
  }

 private:
  std::ostream& output_;
  std::ostream& errors_;
  Banner banner_;
  std::optional<Testbed> testbed_;
};

}  // namespace

int run_program(const Tester& tester, const std::vector<std::string>& words, std::ostream& output,
                std::ostream& errors) {
  return exit_status(Session(output, errors).run(tester, words));
}

int run_commands(const std::vector<Tester>& testers, const std::vector<std::string>& words,
                 std::ostream& output, std::ostream& errors) {
  const auto asks_for_help = [](const std::string& word) {
    return word == "--help" || word == "-h";
  };
  if (words.size() == 2 && asks_for_help(words[0]) && !asks_for_help(words[1]))
    return run_commands(testers, {words[1], words[0]}, output, errors);
  if (!words.empty() && std::ranges::all_of(words, asks_for_help)) {
    output << kProgramHelp << columns_of(name_patterns(testers));
    return EXIT_SUCCESS;
  }
  std::vector<std::pair<const Tester*, std::vector<std::string>>> commands;
  for (auto first = words.begin();; ++first) {
    const auto last = std::find(first, words.end(), "--then");
    const auto tester = std::ranges::find_if(testers, [&](const Tester& known) {
      return first != last && (known.name == *first || known.name == "testing_" + *first);
    });
    if (tester == testers.end()) {
      errors << "gabbro-tester: name a tester " << (commands.empty() ? "first" : "after --then");
      if (first != last) errors << ", which '" << *first << "' is not";
      errors << "; --help lists them\n";
      return EXIT_FAILURE;
    }
    commands.emplace_back(&*tester, std::vector<std::string>(first + 1, last));
    if (!has_valid_options(*tester, commands.back().second, errors)) return EXIT_FAILURE;
    first = last;
    if (first == words.end()) break;
  }
  Session session(output, errors);
  int status = EXIT_SUCCESS;
  for (const auto& [tester, options] : commands) {
    status = std::max(status, exit_status(session.run(*tester, options)));
  }
  return status;
}

void list_testers(const std::vector<Tester>& testers, std::ostream& output) {
  for (const Tester& tester : testers) {
    for (const std::string& line : tester.versions()) output << tester.name << ' ' << line << '\n';
  }
}

void serve_commands(const std::vector<Tester>& testers, std::istream& input, std::ostream& output) {
  Session session(output, output, Session::Banner::every_testbed);
  for (std::string line; std::getline(input, line);) {
    const auto words = split(line, " ");
    const auto tester = std::ranges::find(testers, words.front(), &Tester::name);
    Ending ending = Ending::error;
    if (tester == testers.end()) {
      output << "gabbro-tester: there is no tester '" << words.front() << "'\n";
    } else {
      ending = session.run(*tester, {words.begin() + 1, words.end()});
    }
    output << "%% " << name_of(ending) << '\n' << std::flush;
  }
}

}  // namespace gabbro::tester
