// Hermitian eigenproblems, standard or generalized, for all eigenvalues or a range. Every
// eigenvalue is found either way, but only the wanted vectors are back-transformed.
#pragma once

#include "lapack/cholesky.hpp"
#include "lapack/pencil.hpp"
#include "lapack/standard_eigen.hpp"

namespace gabbro::lapack {

template <class Real>
struct EigenJob {
  int type = 0;  // of a Pencil, or 0 for a standard problem
  bool wants_vectors = false;
  Region region = Region::lower;
  EigenRange<Real> range;

  Index most_vectors() const { return wants_vectors ? range.count : 0; }
};

template <class T>
class Eigensolver {
  using Real = RealOf<T>;

 public:
  // Takes all the scratch, so that a lack of it leaves A and B whole. `count` may be null in a form
  // that has no range.
  Eigensolver(Context& on, const EigenJob<Real>& job, const View<Real>& w, int* count)
      : on_(on),
        blas_(on.blas<T>()),
        job_(job),
        n_(w.rows),
        standard_(on, n_, job.most_vectors()),
        values_(on.take<Real>(n_)),
        solver_info_(on.take<int>(1)),
        factor_info_(job.type != 0 ? on.take<int>(1) : nullptr),
        differences_(job.type != 0 ? on.take<T>(n_) : nullptr),
        w_(w.items.data),
        count_(count),
        info_(on.info()) {}

  // Z has a column for each vector that may be wanted, and may lie in A. Returns the part of it
  // that now holds vectors, as far as the host knows.
  View<T> run(const View<const T>& A, const View<T>& B, const View<T>& Z) {
    mirror<T>(blas_, job_.region, A, standard_.matrix());
    if (job_.type == 0) return solve(Z);
    cholesky<T>(blas_.stream, {job_.region, n_, B.items, factor_info_, 1, blas_.math});
    if (on_.may_wait() && blas::download(blas_.stream, factor_info_) != 0) return select<T>({}, {});
    const Pencil<T> pencil(blas_, job_.type, job_.region, B);
    pencil.reduce(standard_.matrix());
    expose_infinite_pivots(B);
    const View<T> vectors = solve(Z);
    pencil.back_transform(vectors);
    return vectors;
  }

 private:
  View<T> solve(const View<T>& Z) {
    const View<T> C = standard_.matrix();
    if (blas_.kernels().try_eigenproblem(
            {!Z.is_empty(), Region::lower, C.matrix(), values_, solver_info_})) {
      return select<T>(C, Z);
    }
    const Index first = job_.range.first;
    View<Real> X =
        standard_.solve(values_, solver_info_,
                        job_.range.is_by_value ? Range{0, n_} : Range{first, first + Z.cols});
    if (job_.range.is_by_value) {
      X = select<Real>(X, standard_.spare().left(Z.cols));
    } else {
      select<Real>({}, {});
      X = X.block(0, first, X.rows, Z.cols);
    }
    standard_.back_transform(X, Z.left(X.cols));
    return Z.left(X.cols);
  }

  // Reports the values, their count and info. Returns the columns of `to` that may hold vectors.
  template <class Entry>
  View<Entry> select(const View<Entry>& from, const View<Entry>& to) const {
    EigenSelection<Entry> selection{
        job_.range, static_cast<int>(n_), values_, factor_info_, solver_info_, w_, count_, info_};
    if (!to.is_empty()) {
      selection.vectors = from.matrix();
      selection.chosen_vectors = to.matrix();
    }
    blas_.stream.template kernels<Entry>().select(selection);
    if (to.is_empty() || !job_.range.is_by_value || !on_.may_wait()) return to;
    return to.left(blas::download(blas_.stream, count_));
  }

  // Cholesky takes Inf for a pivot, and dividing by it hides it. Adding l - l to C's diagonal makes
  // that NaN, which the solver reports, and changes nothing otherwise.
  void expose_infinite_pivots(const View<T>& factor) const {
    const auto diagonal_of = [&](const View<T>& A) {
      return MatrixView<T>{A.items.data, 1, n_, A.items.ld + 1};
    };
    const MatrixView<T> l = diagonal_of(factor);
    const MatrixView<T> c = diagonal_of(standard_.matrix());
    const MatrixView<T> zeros{differences_, 1, n_, 1};
    blas::combine<T>(blas_.stream, {Region::full, {T(1), {}, l}, {T(-1), {}, l}, zeros});
    blas::combine<T>(blas_.stream, {Region::full, {T(1), {}, c}, {T(1), {}, zeros}, c});
  }

  Context& on_;
  Blas<T> blas_;
  EigenJob<Real> job_;
  Index n_;
  StandardEigensolver<T> standard_;
  Real* values_;
  int* solver_info_;
  int* factor_info_;
  T* differences_;
  Real* w_;
  int* count_;
  int* info_;
};

// syevd, sygvd and their forms with a range. The vectors take A's place. B and `count` are empty if
// the routine lacks them.
template <class T>
void syevd(Context& on, const EigenJob<RealOf<T>>& job, const View<T>& A, const View<T>& B,
           const View<int>& count, const View<RealOf<T>>& w) {
  if (A.is_empty()) return clear_info(on.stream(), count.items.data, count.rows);
  if (job.type == 0 && count.is_empty() &&
      on.blas<T>().kernels().try_eigenproblem(
          {job.wants_vectors, job.region, A.matrix(), w.items.data, on.info()})) {
    return;
  }
  Eigensolver<T>(on, job, w, count.items.data).run(A, B, A.left(job.most_vectors()));
}

// syevx, syevr and their generalized forms, which may wait. Z is the caller's own memory, in which
// only the columns of the vectors that are found need exist.
template <class T>
void syevx(Context& on, const EigenJob<RealOf<T>>& job, const View<const T>& A, const View<T>& B,
           const View<int>& count, const View<RealOf<T>>& w, const Operand<T>& Z,
           Direction direction) {
  if (A.is_empty()) return clear_info(on.stream(), count.items.data, count.rows);
  const Index n = A.rows;
  const View<T> room = packed(on.take<T>(n * job.most_vectors()), n, job.most_vectors());
  const View<T> found = Eigensolver<T>(on, job, w, count.items.data).run(A, B, room);
  blas::copy(on.stream(), direction, n, found.cols, sizeof(T), found.items.data, n, Z.data, Z.ld);
}

}  // namespace gabbro::lapack
