#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "framework/random.hpp"
#include "framework/scalars.hpp"

namespace gabbro::tester {

enum class MatrixKind : std::uint8_t { rand, rands, randn, zero, ones, identity, jordan };

// Throws std::invalid_argument, listing the kinds.
MatrixKind parse_matrix_kind(std::string_view name);
std::string name_of(MatrixKind kind);

// A matrix whose entries are computed on demand. Inputs therefore take no host memory, and
// checks compare with data that the routine under test cannot have touched.
template <class T>
class TestMatrix {
 public:
  TestMatrix(MatrixKind kind, Index rows, Index cols, RandomStream random)
      : kind_(kind), rows_(rows), cols_(cols), random_(random) {}

  Index rows() const { return rows_; }
  Index cols() const { return cols_; }

  T operator()(Index i, Index j) const {
    using Real = RealOf<T>;
    switch (kind_) {
      case MatrixKind::rand:
        return drawn(i, j, [this](std::uint64_t at) { return random_.uniform<Real>(at); });
      case MatrixKind::rands:
        return drawn(i, j, [this](std::uint64_t at) { return random_.uniform_signed<Real>(at); });
      case MatrixKind::randn:
        return drawn(i, j, [this](std::uint64_t at) { return random_.normal<Real>(at); });
      case MatrixKind::ones:
        return T(1);
      case MatrixKind::identity:
        return i == j ? T(1) : T(0);
      case MatrixKind::jordan:
        return i == j || i == j + 1 ? T(1) : T(0);
      case MatrixKind::zero:
        break;
    }
    return T(0);
  }

 private:
  template <class Draw>
  T drawn(Index i, Index j, Draw draw) const {
    const auto position = static_cast<std::uint64_t>(i + j * rows_);
    if constexpr (kIsComplex<T>) {
      return {draw(2 * position), draw(2 * position + 1)};
    } else {
      return draw(position);
    }
  }

  MatrixKind kind_;
  Index rows_;
  Index cols_;
  RandomStream random_;
};

}  // namespace gabbro::tester
