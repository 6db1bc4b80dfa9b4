#pragma once

#include <string>
#include <vector>

#include "framework/report.hpp"

namespace gabbro::tester {

// The table of a generic tester. It has only the columns that one of its routines fills.
class RoutineTable {
 public:
  struct Row {
    std::string label;
    Case problem;
  };

  // What the rows are compared with and by.
  struct Comparison {
    std::string vendor = "cuBLAS";
    bool by_residual = false;  // and then with Gabbro's notes instead of the path of a gemm
  };

  // Takes a row of each routine.
  RoutineTable(const std::vector<Row>& rows, Comparison comparison);

  std::string heading() const;
  std::string cells(const Row& row, const std::vector<Outcome>& outcomes) const;

 private:
  struct Extent {
    const char* title;
    std::optional<Index> Case::*value;
    int width;
  };

  Comparison comparison_;
  int label_width_ = 0;  // zero for a single routine
  std::vector<Extent> extents_;
  bool in_flops_;       // and then with the path of a gemm
  bool has_bandwidth_;  // beside the flops
};

}  // namespace gabbro::tester
