// Cholesky by halving the columns of L, or the rows of U. Indices here are those of L.
#pragma once

#include <utility>

#include "lapack/halving.hpp"

namespace gabbro::lapack {
namespace cholesky_detail {

template <class T>
class Halving {
 public:
  Halving(Stream& stream, const Cholesky<T>& problem)
      : stream_(stream), whole_(problem), is_lower_(problem.region == Region::lower) {}

  // Factors the columns from `first` to `limit`, which have had every earlier column's update.
  void factor(Index first, Index limit) const {
    // A triangle gets the fast gemm only if it is square, which is worth a call of its own.
    constexpr Index kWideTriangle = 512;
    // A lone matrix's leaf has one block to itself, so more of its work should go to gemm.
    const Index leaf = stream_.kernels<T>().leaf_order() / (whole_.count == 1 ? 2 : 1);
    if (limit - first <= leaf) return factor_panel(first, limit);
    const Index middle = first + leading_half(limit - first, leaf);
    factor(first, middle);
    const Index bottom = limit - middle >= kWideTriangle ? limit : whole_.n;
    update(first, middle, limit, middle, bottom);
    update(first, middle, limit, bottom, whole_.n);
    factor(middle, limit);
  }

 private:
  static constexpr Op kFlipped{.transpose = true, .conjugate = kIsComplex<T>};

  Operand<T> at(Index i, Index j) const {
    return is_lower_ ? whole_.a.from(i, j) : whole_.a.from(j, i);
  }

  void factor_panel(Index first, Index limit) const {
    Cholesky<T> leaf = whole_;
    leaf.n = limit - first;
    leaf.a = at(first, first);
    leaf.first = first;
    stream_.kernels<T>().cholesky_leaf(leaf);
    const Index below = whole_.n - limit;
    blas::triangular<T>(stream_, {TriangularAction::solve,
                                  !is_lower_,
                                  {whole_.region, kFlipped},
                                  is_lower_ ? below : leaf.n,
                                  is_lower_ ? leaf.n : below,
                                  T(1),
                                  leaf.a.as_const(),
                                  at(limit, first),
                                  {.count = whole_.count},
                                  whole_.math});
  }

  // Applies the columns from `first` to `middle` to those from there to `limit`, on the rows from
  // `top` to `bottom`.
  void update(Index first, Index middle, Index limit, Index top, Index bottom) const {
    Gemm<T> product{bottom - top,
                    limit - middle,
                    middle - first,
                    T(-1),
                    T(1),
                    {},
                    kFlipped,
                    at(top, first).as_const(),
                    at(middle, first).as_const(),
                    at(top, middle),
                    top == middle ? whole_.region : Region::full,
                    {.count = whole_.count},
                    whole_.math};
    if (!is_lower_) {
      std::swap(product.m, product.n);
      std::swap(product.op_a, product.op_b);
      std::swap(product.a, product.b);
    }
    blas::gemm(stream_, product);
  }

  Stream& stream_;
  const Cholesky<T>& whole_;
  bool is_lower_;
};

}  // namespace cholesky_detail

// Takes empty problems too, and never waits for the stream.
template <class T>
void cholesky(Stream& stream, const Cholesky<T>& problem) {
  const bool is_empty = problem.n == 0 || problem.count == 0;
  if (!is_empty && stream.kernels<T>().try_cholesky(problem)) return;
  clear_info(stream, problem.info, problem.count);
  if (!is_empty) cholesky_detail::Halving<T>(stream, problem).factor(0, problem.n);
}

}  // namespace gabbro::lapack
