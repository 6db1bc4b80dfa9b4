#include "framework/routine_table.hpp"

#include <algorithm>

#include "framework/text.hpp"

namespace gabbro::tester {

RoutineTable::RoutineTable(const std::vector<Row>& rows, Comparison comparison)
    : comparison_(std::move(comparison)),
      in_flops_(rows.front().problem.work_unit == "flop"),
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
  const char* const vendor = comparison_.vendor.c_str();
  for (const char* name : {"Gabbro", vendor, "CPU"}) {
    text +=
        formatted("%23s", formatted("%s %s (ms)", name, in_flops_ ? "Gflop/s" : "GB/s").c_str());
  }
  text += formatted("  Gabbro error %7s error  CPU error  speed-up", vendor);
  if (has_bandwidth_) text += "  Gabbro GB/s";
  return text + (in_flops_ && !comparison_.by_residual ? "  path          fell back" : "");
}

std::string RoutineTable::cells(const Row& row, const std::vector<Outcome>& outcomes) const {
  std::string text = formatted("%-*s", label_width_, label_width_ > 0 ? row.label.c_str() : "");
  for (const Extent& extent : extents_) {
    const std::optional<Index> value = row.problem.*extent.value;
    text += formatted(" %*s", extent.width, value ? std::to_string(*value).c_str() : "-");
  }
  const Outcome* const ours = &outcomes.front();
  const Outcome* const vendor = find_outcome(outcomes, comparison_.vendor);
  const Outcome* const cpu = find_outcome(outcomes, "OpenBLAS");
  for (const Outcome* outcome : {ours, vendor, cpu}) text += "  " + rate_cell(row.problem, outcome);
  const char* const measure = comparison_.by_residual ? "residual" : "entrywise";
  const std::string gap(std::max<std::size_t>(comparison_.vendor.size() - 1, 6), ' ');
  text += "      " + error_cell(ours, measure) + gap + error_cell(vendor, measure);
  text += "   " + error_cell(cpu, measure) + "  " + speedup_cell(outcomes);
  if (has_bandwidth_)
    text += formatted("%13.2f", per_second(row.problem.bytes, ours->timing) / 1e9);
  if (!comparison_.by_residual) return text + (in_flops_ ? path_cells(*ours) : "");
  for (const auto& [key, value] : ours->notes)
    text.append("  ").append(key).append("=").append(value);
  return text;
}

}  // namespace gabbro::tester
