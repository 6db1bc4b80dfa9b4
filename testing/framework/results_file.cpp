#include "framework/results_file.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <random>
#include <stdexcept>
#include <string_view>

#include "framework/text.hpp"

namespace gabbro::tester {
namespace {

constexpr int kFormatVersion = 1;
constexpr std::string_view kHeader =
    "format_version,run,case,routine,implementation,function,m,n,k,batch,options,"
    "seconds,seconds_min,seconds_max,spread,samples,calls_per_sample,"
    "work,work_unit,work_per_second,bytes,bytes_per_second,errors,faults,"
    "backend,device,versions,commit,verdict";

class Line {
 public:
  Line& text(std::string_view value) {
    line_ += '"';
    // A spreadsheet would run such a cell as a formula.
    if (value.find_first_of("=+-@'") == 0) line_ += '\'';
    for (const char c : value) line_.append(c == '"' ? 2 : 1, c);
    line_ += "\",";
    return *this;
  }
  Line& real(double value) { return bare(exact_text(value)); }
  Line& integer(std::optional<Index> value) { return bare(value ? std::to_string(*value) : ""); }

  std::string finish() const { return line_.substr(0, line_.size() - 1) + '\n'; }

 private:
  Line& bare(const std::string& value) {
    line_ += value + ',';
    return *this;
  }

  std::string line_;
};

template <class Items, class ToText>
std::string joined(const Items& items, const char* separator, ToText to_text) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : separator).append(to_text(item));
  return text;
}

// The start in UTC, and a random part to tell apart runs that start in the same second.
std::string new_run_name() {
  const std::time_t now = std::time(nullptr);
  std::tm utc{};
  gmtime_r(&now, &utc);
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y%m%dT%H%M%SZ", &utc);
  return formatted("%s-%08x", stamp.data(), std::random_device()());
}

bool has_content(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) &&
         std::filesystem::file_size(path, ignored) > 0;
}

void require_results_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path + ": " + std::strerror(errno));
  std::string start(kHeader.size() + 1, '\0');
  file.read(start.data(), static_cast<std::streamsize>(start.size()));
  if (!start.starts_with(kHeader) || (start.back() != '\n' && start.back() != '\r')) {
    throw std::runtime_error(path + " exists and lacks the testers' header; name another file");
  }
  if (file.seekg(-1, std::ios::end).get() != '\n') {
    throw std::runtime_error(path + " ends in an unfinished line; end it or name another file");
  }
}

}  // namespace

ResultsFile::ResultsFile(std::string path, Environment environment)
    : path_(std::move(path)), environment_(std::move(environment)), run_(new_run_name()) {
  const bool continuing = has_content(path_);
  if (continuing) require_results_file(path_);
  file_.open(path_, std::ios::binary | std::ios::app);
  write(continuing ? "" : std::string(kHeader) + '\n');
}

void ResultsFile::add(const Case& problem, const std::vector<Outcome>& outcomes) {
  ++cases_;
  const auto option_text = [](const auto& option) { return option.first + "=" + option.second; };
  const auto error_text = [](const auto& error) {
    return error.first + "=" + exact_text(error.second);
  };
  std::string lines;
  for (const Outcome& outcome : outcomes) {
    const Timing& timing = outcome.timing;
    Line line;
    line.integer(kFormatVersion).text(run_).integer(cases_);
    line.text(problem.routine).text(outcome.implementation).text(outcome.function);
    line.integer(problem.m).integer(problem.n).integer(problem.k).integer(problem.batch);
    line.text(joined(problem.options, " ", option_text));
    line.real(timing.median).real(timing.fastest).real(timing.slowest).real(timing.spread);
    line.integer(timing.samples).integer(timing.calls_per_sample);
    line.real(problem.work).text(problem.work_unit).real(per_second(problem.work, timing));
    line.real(problem.bytes).real(per_second(problem.bytes, timing));
    std::string findings = joined(outcome.errors, " ", error_text);
    if (!findings.empty() && !outcome.notes.empty()) findings += ' ';
    line.text(findings + joined(outcome.notes, " ", option_text));
    line.text(joined(outcome.faults, "; ", std::identity()));
    line.text(environment_.backend).text(environment_.device).text(environment_.versions);
    // A bare hash such as 1234e56 would turn into a number in a spreadsheet.
    line.text("git:" + environment_.commit);
    // Last, so that a line cut short cannot pass.
    lines += line.text(outcome.verdict()).finish();
  }
  write(lines);
}

void ResultsFile::write(const std::string& lines) {
  if (!(file_ << lines << std::flush)) {
    throw std::runtime_error("cannot write " + path_ + ": " + std::strerror(errno));
  }
}

}  // namespace gabbro::tester
