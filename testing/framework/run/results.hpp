// What a tester measures, in terms that fit any routine.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gabbro_types.hpp>

#include "framework/run/timing.hpp"

namespace gabbro::tester {

// Where the measurements were taken.
struct Environment {
  std::string backend;
  std::string device;
  std::string versions;
  std::string commit;
  std::string processor = {};  // the host's
  Index threads = 1;           // of the host's BLAS and LAPACK
};

// One problem, given to each implementation in turn.
struct Case {
  std::string routine;  // "zgemm"
  std::optional<Index> m = {};
  std::optional<Index> n = {};
  std::optional<Index> k = {};
  std::optional<Index> batch = {};
  // Everything else that defines the problem. Keys and values hold no blanks.
  std::vector<std::pair<std::string, std::string>> options = {};
  double work = 0;
  std::string work_unit = "flop";
  double bytes = 0;  // the least that must be read and written
};

// How one implementation fared on a case.
struct Outcome {
  std::string implementation;  // "Gabbro", "cuBLAS", "OpenBLAS"
  std::string function;        // "magmablas_zgemm"
  Timing timing = {};
  bool checked = false;
  std::vector<std::pair<std::string, double>> errors = {};
  // How it went about the case, such as the path of a gemm. Keys and values hold no blanks.
  std::vector<std::pair<std::string, std::string>> notes = {};
  std::vector<std::string> faults = {};  // one sentence for each failed check

  // Records an error measure. Unless it is under the limit, so also for NaN, it is a fault.
  void measure(const std::string& name, double error, double limit, const std::string& where = "");
  std::optional<double> error(const std::string& name) const;
  std::string note(const std::string& name) const;  // empty if there is none
  const char* verdict() const;
};

// Zero for a call too short to time.
inline double per_second(double amount, const Timing& timing) {
  return timing.median > 0 ? amount / timing.median : 0;
}

}  // namespace gabbro::tester
