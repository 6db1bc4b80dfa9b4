// A matrix or vector that a routine is given, with entries that are computed on demand.
#pragma once

#include <bit>
#include <optional>

#include "core/operand.hpp"
#include "framework/element.hpp"
#include "framework/exact.hpp"
#include "framework/test_matrix.hpp"

namespace gabbro::tester {

// What follows the address in a call: a leading dimension, an increment of 1, or nothing.
enum class Passing : std::uint8_t { matrix, vector, address };

// What the entries outside a stored triangle stand for.
enum class Structure : std::uint8_t { zero, symmetric, hermitian };

struct Operand {
  const char* name = "";
  Index rows = 1;
  Index cols = 1;
  Passing passing = Passing::matrix;
  // On entry, the rest holds NaN, and so do a unit diagonal and an operand that is not read.
  Region region = Region::full;
  Structure structure = Structure::zero;
  bool unit_diagonal = false;
  bool is_read = true;
  // A Hermitian diagonal otherwise has imaginary parts, which a routine must ignore.
  bool real_diagonal = false;
  // Moves the diagonal 1 away from zero, and divides the rest by at least twice the order.
  bool dominant = false;
  bool on_host = false;
  const double* constants = nullptr;    // of a vector, instead of random entries
  std::optional<Element> type = {};     // the routine's unless set
  std::optional<MatrixKind> kind = {};  // that of --matrix unless set
};

// One item of an operand.
class Entries {
 public:
  Entries(const Operand& operand, RandomStream random) : operand_(&operand), random_(random) {}

  RandomStream random() const { return random_; }

  // What memory holds on entry.
  template <class T>
  [[gnu::always_inline]] T stored(Index i, Index j) const {
    const Operand& a = *operand_;
    if (!a.is_read || !contains(a.region, i, j) || (a.unit_diagonal && i == j)) {
      return padding_value<T>();
    }
    using Value = ValueOf<T>;
    using Real = RealOf<Value>;
    if (a.constants != nullptr) return T(static_cast<Real>(a.constants[i]));
    const Value x = TestMatrix<Value>(*a.kind, a.rows, a.cols, random_)(i, j);
    if (a.dominant) {
      if (i == j) return T(x + Value(std::copysign(Real{1}, real_part(x))));
      const auto order = static_cast<std::uint64_t>(a.rows);
      return T(x * (1 / static_cast<Real>(2 * std::bit_ceil(order))));
    }
    return T(a.real_diagonal && i == j ? Value(real_part(x)) : x);
  }

  // The entry of the matrix that the operand stands for. It is zero if the operand is not read.
  Exact operator()(Index i, Index j) const;

 private:
  const Operand* operand_;
  RandomStream random_;
};

}  // namespace gabbro::tester
