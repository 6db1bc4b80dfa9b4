#include "framework/routine_table.hpp"

#include <algorithm>

#include "framework/text.hpp"

namespace gabbro::tester {

RoutineTable::RoutineTable(const std::vector<Row>& rows)
    : in_flops_(rows.front().problem.work_unit == "flop"),
      has_bandwidth_(in_flops_ && rows.front().problem.batch) {
  for (const Extent extent : {Extent{"batch", &Case::batch, 9}, Extent{"M", &Case::m, 6},
                              Extent{"N", &Case::n, 9}, Extent{"K", &Case::k, 6}}) {
    const auto has_it = [&](const Row& row) { return (row.problem.*extent.value).has_value(); };
    if (std::ranges::any_of(rows, has_it)) extents_.push_back(extent);
  }
  if (rows.size() == 1) return;
  for (const Row& row : rows) {
    label_width_ = std::max(label_width_, static_cast<int>(row.label.size()));
  }
}

std::string RoutineTable::heading() const {
  std::string text = formatted("%-*s", label_width_, label_width_ > 0 ? "% function" : "");
  for (const Extent& extent : extents_) text += formatted(" %*s", extent.width, extent.title);
  text.front() = '%';
  for (const char* name : {"Gabbro", "cuBLAS", "CPU"}) {
    text +=
        formatted("%23s", formatted("%s %s (ms)", name, in_flops_ ? "Gflop/s" : "GB/s").c_str());
  }
  text += "  Gabbro error  cuBLAS error  CPU error  speed-up";
  if (has_bandwidth_) text += "  Gabbro GB/s";
  return text + (in_flops_ ? "  path          fell back" : "");
}

std::string RoutineTable::cells(const Row& row, const std::vector<Outcome>& outcomes) const {
  std::string text = formatted("%-*s", label_width_, label_width_ > 0 ? row.label.c_str() : "");
  for (const Extent& extent : extents_) {
    const std::optional<Index> value = row.problem.*extent.value;
    text += formatted(" %*s", extent.width, value ? std::to_string(*value).c_str() : "-");
  }
  const Outcome* const ours = &outcomes.front();
  const Outcome* const cublas = find_outcome(outcomes, "cuBLAS");
  const Outcome* const cpu = find_outcome(outcomes, "OpenBLAS");
  for (const Outcome* outcome : {ours, cublas, cpu}) text += "  " + rate_cell(row.problem, outcome);
  text += "      " + error_cell(ours, "entrywise") + "      " + error_cell(cublas, "entrywise");
  text += "   " + error_cell(cpu, "entrywise") + "  " + speedup_cell(outcomes);
  if (has_bandwidth_)
    text += formatted("%13.2f", per_second(row.problem.bytes, ours->timing) / 1e9);
  return text + (in_flops_ ? path_cells(*ours) : "");
}

}  // namespace gabbro::tester
