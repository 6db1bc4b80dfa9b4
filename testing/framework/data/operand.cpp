#include "framework/data/operand.hpp"

#include <algorithm>

namespace gabbro::tester {
namespace {

// One of 1 and -1, or of those and i and -i.
template <class Value>
Value unit(std::uint64_t bits) {
  const RealOf<Value> sign = (bits & 1) == 0 ? 1 : -1;
  if constexpr (kIsComplex<Value>) {
    if ((bits & 2) != 0) return {0, sign};
  }
  return sign;
}

}  // namespace

template <class Value>
Value Entries::shaped(Index i, Index j) const {
  using Real = RealOf<Value>;
  const Operand& a = *operand_;
  if (a.definite && i < j) return conjugate_if(true, shaped<Value>(j, i));
  if (a.circulant != nullptr) {
    const Index order = std::min(a.rows, a.cols);
    const auto x = static_cast<Real>(a.circulant[(i + order - j % order) % order]);
    // A Hermitian matrix would lose an imaginary diagonal, and could be left singular.
    const bool is_hermitian = a.definite || a.structure == Structure::hermitian;
    const auto column_sign = unit<Value>(random_.bits(is_hermitian ? j : a.rows + j));
    return unit<Value>(random_.bits(i)) * conjugate_if(true, column_sign) * x;
  }
  const bool graded = a.kind == MatrixKind::graded;
  const MatrixKind kind = is_hard(*a.kind) ? MatrixKind::rands : *a.kind;
  const Value x = TestMatrix<Value>(kind, a.rows, a.cols, random_)(i, j);
  const Value entry = i == j ? Value(1 + std::abs(real_part(x))) : x * shrinkage<Real>(a);
  if (!graded) return entry;
  const auto falling = TestMatrix<Value>::falling;
  return entry * std::ldexp(Real{1}, falling(i, a.rows) + falling(j, a.rows));
}

template float Entries::shaped(Index, Index) const;
template double Entries::shaped(Index, Index) const;
template ComplexFloat Entries::shaped(Index, Index) const;
template ComplexDouble Entries::shaped(Index, Index) const;

Exact Entries::operator()(Index i, Index j) const {
  const Operand& a = *operand_;
  const bool hermitian = a.structure == Structure::hermitian;
  if (!a.is_read) return {};
  if (!contains(a.region, i, j)) {
    return a.structure == Structure::zero ? Exact() : conjugated(hermitian, (*this)(j, i));
  }
  if (a.unit_diagonal && i == j) return Exact(1);
  const ComplexDouble z = visit(*a.type, [&]<class T>(T) { return widened(stored<T>(i, j)); });
  return Exact(hermitian && i == j ? z.re : z);
}

}  // namespace gabbro::tester
