#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "framework/run/results.hpp"

namespace gabbro::tester {

// Writes the CSV format of docs/testers.md. Stored files depend on it: a new routine adds keys to
// `options` and `errors`, and leaves the columns alone.
class ResultsFile {
 public:
  // Creates the file, or adds to one that holds results, in the format that it has. Any other file
  // is left as it is, and std::runtime_error says why.
  ResultsFile(std::string path, Environment environment);

  // One line for each outcome, flushed at once so that an interrupted run keeps its results.
  // A failed write adds nothing.
  void add(const Case& problem, const std::vector<Outcome>& outcomes);

 private:
  void write(const std::string& lines);

  std::string path_;
  Environment environment_;
  std::string run_;
  int format_ = 0;
  Index cases_ = 0;
  std::ofstream file_;
};

}  // namespace gabbro::tester
