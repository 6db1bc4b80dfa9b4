#include "check/lapack.hpp"

namespace gabbro {

void LapackCheck::sizes(int first_position,
                        std::initializer_list<std::pair<const char*, Index>> sizes) {
  for (const auto& [name, value] : sizes) require_at_least({first_position++, name}, value, 0);
}

void LapackCheck::array(Parameter parameter, const void* data, bool is_used) {
  if (data == nullptr && is_used && has_items_ && !first_null_) first_null_ = parameter;
}

void LapackCheck::require_arrays() const {
  if (first_null_) require_pointer(*first_null_, nullptr);
}

void LapackCheck::shape(const OperandParameter& parameter, const void* data, Index rows, Index cols,
                        Index ld) {
  require_leading_dimension(parameter.ld(), ld, rows);
  require_at_least(parameter.ld(), ld, 1);
  array(parameter.address(), data, rows > 0 && cols > 0);
}

void require_pivots(Parameter parameter, std::span<const int> pivots) {
  const Index n = std::ssize(pivots);
  for (Index i = 0; i < n; ++i) {
    if (pivots[i] >= 1 && pivots[i] <= n) continue;
    refuse({parameter.position, entry_name(parameter.name, i).c_str()}, pivots[i],
           "must be from 1 to " + std::to_string(n));
  }
}

void require_at_most(Parameter parameter, Index value, const char* limit_name, Index limit) {
  if (value <= limit) return;
  refuse(parameter, value,
         std::string("must be at most ") + limit_name + ", which is " + std::to_string(limit));
}

}  // namespace gabbro
