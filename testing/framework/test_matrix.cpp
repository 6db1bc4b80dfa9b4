#include "framework/test_matrix.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "framework/text.hpp"

namespace gabbro::tester {
namespace {

// In the order of MatrixKind.
constexpr std::array kKindNames{"rand",     "rands",      "randn",      "zero",        "ones",
                                "identity", "jordan",     "mild_tails", "heavy_tails", "graded",
                                "opposed",  "triangular", "special"};

}  // namespace

MatrixKind parse_matrix_kind(std::string_view name) {
  std::string wanted = lower_case(name);
  std::ranges::replace(wanted, '-', '_');
  std::string offered;
  for (std::size_t i = 0; i < kKindNames.size(); ++i) {
    if (wanted == kKindNames[i]) return static_cast<MatrixKind>(i);
    offered += std::string(i == 0 ? "" : ", ") + kKindNames[i];
  }
  throw std::invalid_argument("this kind of matrix is not offered; choose from " + offered);
}

std::string name_of(MatrixKind kind) { return kKindNames.at(static_cast<std::size_t>(kind)); }

}  // namespace gabbro::tester
