// Puts the tests' matrices behind the views of gabbro.hpp. Only the calls are compiled for each
// type: values and comparisons are shared.
#pragma once

#include <gabbro.hpp>

#include <deque>

#include "support/algebra.hpp"
#include "support/fixtures.hpp"

// Outside gabbro::test, which has a DeviceMatrix of its own.
namespace cxx_test {

using gabbro::DeviceMatrix;
using gabbro::DeviceOperand;
using gabbro::DeviceView;
using gabbro::Diag;
using gabbro::Queue;
using gabbro::Side;
using gabbro::Uplo;
using gabbro::test::Matrix;
using gabbro::test::Value;

template <class T>
class Bench {
 public:
  explicit Bench(const gabbro::test::ElementType& type) : type_(type) {}

  // With NaN around it, and a leading dimension that no other operand has.
  DeviceView<T> place(const Matrix& values) {
    const gabbro::test::Placement placement{.padding = 1 + static_cast<int>(placed_.size() % 5)};
    const auto& placed = placed_.emplace_back(type_, values, queue.get(), placement);
    return {reinterpret_cast<T*>(placed.data()), values.rows, values.cols, placed.ld()};
  }

  // An operand whose value is `values`.
  DeviceOperand<T> place(magma_trans_t op, const Matrix& values) {
    return with(op, place(gabbro::test::apply(op, values)));
  }

  static DeviceOperand<T> with(magma_trans_t op, DeviceView<T> view) {
    if (op == MagmaNoTrans) return view;
    return op == MagmaTrans ? view.transposed() : view.adjoint();
  }

  Matrix read(DeviceView<const T> view) {
    const std::vector<T> entries = gabbro::download(queue, view);
    Matrix values(static_cast<int>(view.rows()), static_cast<int>(view.cols()));
    values.values.assign(entries.begin(), entries.end());
    return values;
  }

  static T number(Value x) {
    if constexpr (std::is_floating_point_v<T>) {
      return static_cast<T>(x.real());
    } else {
      return T(x);
    }
  }

  Queue queue;

 private:
  const gabbro::test::ElementType& type_;
  std::deque<gabbro::test::DeviceMatrix> placed_;
};

class OnCxxType : public gabbro::test::OnTypeVariant {
 protected:
  // Calls body(bench) with a new bench of the test's type in each round.
  template <class Body>
  void repeat(int rounds, Body body) {
    for (int round = 0; round < rounds && !HasFailure(); ++round) {
      if (type.letter == 's') body(Bench<float>(type));
      if (type.letter == 'd') body(Bench<double>(type));
      if (type.letter == 'c') body(Bench<std::complex<float>>(type));
      if (type.letter == 'z') body(Bench<std::complex<double>>(type));
    }
  }

  int size(int least = 1) { return gabbro::test::random_int(random, least, 9); }
  Matrix integers(int rows, int cols) { return small_integers(type, rows, cols, random); }
  Value integer() { return integers(1, 1)(0, 0); }

  magma_trans_t any_op() { return pick<magma_trans_t>({MagmaNoTrans, MagmaTrans, MagmaConjTrans}); }
  Uplo any_uplo() { return pick<Uplo>({Uplo::lower, Uplo::upper}); }
  Diag any_diag() { return pick<Diag>({Diag::unit, Diag::non_unit}); }
  Side any_side() { return pick<Side>({Side::left, Side::right}); }
};

inline Matrix transposed(const Matrix& a) { return gabbro::test::apply(MagmaTrans, a); }

inline Matrix operator*(Value alpha, Matrix a) {
  for (Value& entry : a.values) entry *= alpha;
  return a;
}

inline Matrix operator+(const Matrix& a, const Matrix& b) {
  return gabbro::test::difference(a, Value(-1) * b);
}

inline Matrix times(Side side, const Matrix& a, const Matrix& b) {
  return side == Side::left ? a * b : b * a;
}

inline gabbro::test::Part part(Uplo uplo, Diag diag = Diag::non_unit) {
  return {static_cast<magma_uplo_t>(uplo), static_cast<magma_diag_t>(diag)};
}

// With NaN in the other triangle.
inline Matrix stored(Uplo uplo, const Matrix& a) { return only(a, part(uplo)); }

// A NaN is right where one is expected.
inline void expect_same(const char* what, const Matrix& actual, const Matrix& expected) {
  EXPECT_TRUE(same(actual, expected)) << what;
}

inline void expect_near(const char* what, const Matrix& actual, const Matrix& expected,
                        double bound) {
  EXPECT_TRUE(within(actual, expected, Matrix(expected.rows, expected.cols, bound))) << what;
}

}  // namespace cxx_test
