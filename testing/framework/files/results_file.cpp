#include "framework/files/results_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <random>
#include <stdexcept>
#include <string_view>

#include "framework/support/host.hpp"
#include "framework/support/text.hpp"

namespace gabbro::tester {
namespace {

constexpr int kLatestFormat = 2;

std::string header_of(int format) {
  return formatted(
      "format_version,run,case,routine,implementation,function,m,n,k,batch,options,"
      "seconds,seconds_min,seconds_max,spread,samples,calls_per_sample,"
      "work,work_unit,work_per_second,bytes,bytes_per_second,errors,faults,"
      "backend,device,versions,commit,{}verdict",
      format >= 2 ? "processor,threads," : "");
}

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
#ifdef _WIN32
  gmtime_s(&utc, &now);
#else
  gmtime_r(&now, &utc);
#endif
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y%m%dT%H%M%SZ", &utc);
  return formatted("{}-{:08x}", stamp.data(), std::random_device()());
}

// 0 for anything but a regular file.
std::uintmax_t size_of(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path_named(path), error);
  return error ? 0 : size;
}

std::string read_part(std::ifstream& file, std::uintmax_t from, std::uintmax_t count) {
  std::string part(count, '\0');
  file.seekg(static_cast<std::streamoff>(from));
  file.read(part.data(), static_cast<std::streamsize>(count));
  return part;
}

// 0 if the text starts with no header. A spreadsheet may save that after a byte order mark, and in
// quotes.
int format_of(std::string text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  std::erase(text, '"');
  for (int format = 1; format <= kLatestFormat; ++format) {
    if (text.substr(0, text.find_first_of("\r\n")) == header_of(format)) return format;
  }
  return 0;
}

bool ends_with_last_column(std::string_view text) {
  return std::ranges::any_of(std::array{"verdict", "ok", "failed", "unchecked"}, [&](auto word) {
    return text.ends_with(formatted(",{}", word)) || text.ends_with(formatted(",\"{}\"", word));
  });
}

struct Opening {
  int format;
  std::string preamble;  // what the file needs before the first new line
};

Opening opening_of(const std::string& path) {
  const std::uintmax_t size = size_of(path);
  if (size == 0) return {kLatestFormat, header_of(kLatestFormat) + '\n'};
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path + ": " + std::strerror(errno));
  const std::uintmax_t count = std::min<std::uintmax_t>(size, 2 * header_of(kLatestFormat).size());
  const int format = format_of(read_part(file, 0, count));
  if (format == 0) {
    throw std::runtime_error(path +
                             " exists, and does not start with the testers' columns in their "
                             "order, separated by commas; name another file");
  }
  const std::string end = read_part(file, size - count, count);
  if (end.ends_with('\n') || end.ends_with('\r')) return {format, ""};
  if (ends_with_last_column(end)) return {format, "\n"};
  throw std::runtime_error(path +
                           " ends in an unfinished line; remove that line or name another file");
}

}  // namespace

ResultsFile::ResultsFile(std::string path, Environment environment)
    : path_(std::move(path)), environment_(std::move(environment)), run_(new_run_name()) {
  const auto [format, preamble] = opening_of(path_);
  format_ = format;
  file_.open(path_, std::ios::binary | std::ios::app);
  write(preamble);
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
    line.integer(format_).text(run_).integer(cases_);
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
    if (format_ >= 2) line.text(environment_.processor).integer(environment_.threads);
    // Last, so that a line cut short cannot pass.
    lines += line.text(outcome.verdict()).finish();
  }
  write(lines);
}

void ResultsFile::write(const std::string& lines) {
  const auto write_failure = [this](int cause) {
    return std::runtime_error("cannot write " + path_ + ": " + std::strerror(cause));
  };
  if (!file_.is_open()) throw write_failure(errno);
  const std::uintmax_t size = size_of(path_);
  if (file_ << lines << std::flush) return;
  const int cause = errno;
  // A part of a line would make readers refuse the whole file.
  file_.close();
  std::error_code ignored;
  if (size_of(path_) > size) std::filesystem::resize_file(path_named(path_), size, ignored);
  throw write_failure(cause);
}

}  // namespace gabbro::tester
