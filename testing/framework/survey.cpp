#include "framework/survey.hpp"

#include <string>

namespace gabbro::tester {
namespace {

std::string damage_text(const Damage& damage, const Layout& layout, const char* matrix) {
  const Index distance = damage.first_position - layout.start;
  std::string where = distance < 0 ? std::string("before ") + matrix
                                   : entry_text(matrix, distance % layout.ld, distance / layout.ld);
  return where + damage.others_text();
}

}  // namespace

void report_damage(const Findings& findings, const Layout& layout, const char* matrix,
                   Outcome& outcome) {
  if (findings.padding.count > 0) {
    outcome.faults.push_back("padding written " + damage_text(findings.padding, layout, matrix));
  }
  if (findings.not_finite.count > 0) {
    outcome.faults.push_back("NaN or Inf " + damage_text(findings.not_finite, layout, matrix));
  }
  if (findings.not_reached.count > 0) {
    outcome.faults.push_back("the plain loop's NaN or Inf is missing " +
                             damage_text(findings.not_reached, layout, matrix));
  }
}

std::string entry_text(const char* matrix, Index row, Index col) {
  return std::string("at ") + matrix + "(" + std::to_string(row + 1) + ", " +
         std::to_string(col + 1) + ")";
}

}  // namespace gabbro::tester
