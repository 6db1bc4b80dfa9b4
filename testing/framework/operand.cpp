#include "framework/operand.hpp"

namespace gabbro::tester {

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
