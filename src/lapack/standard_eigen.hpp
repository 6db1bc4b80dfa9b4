// A = Z diag(w) Z' for a Hermitian matrix. Q1 reduces A to a band, and Q2 chases the band down to a
// real tridiagonal matrix, whose eigenvectors are X. Then Z = Q1 Q2 X. If the back end can reduce A
// in one stage, the band is already tridiagonal, and Q2 is the identity.
// B. Lang, A parallel algorithm for reducing symmetric banded matrices to tridiagonal form, 1993.
#pragma once

#include <optional>

#include "lapack/band_reduction.hpp"
#include "lapack/divide_and_conquer.hpp"
#include "lapack/orthogonal.hpp"

namespace gabbro::lapack {

template <class T>
class StandardEigensolver {
  using Real = RealOf<T>;

 public:
  // Takes all the scratch. At most `vectors` eigenvectors will be wanted.
  StandardEigensolver(Context& on, Index order, Index vectors)
      : blas_(on.blas<T>()),
        n_(order),
        copy_(take_copy(on, n_)),
        band_reduction_(on, copy_),
        chase_(take_chase(on, static_cast<int>(n_), vectors > 0)),
        tridiagonal_solver_(on, n_, vectors > 0),
        exponent_(on.take<int>(1)) {
    if (vectors > 0 && n_ > 1)
      first_stage_.emplace(on, reflectors(1), band_reduction_.tau(), vectors);
  }

  // Where both triangles of A go.
  View<T> matrix() const { return copy_.block(0, 0, n_, n_); }

  // Finds every eigenvalue, and returns X, in which only the `wanted` columns need be right.
  View<Real> solve(Real* values, int* info, Range wanted) {
    blas_.kernels().normalize({matrix().matrix(), chase_.diagonal, exponent_, info});
    if (blas_.kernels().try_tridiagonalize(
            {matrix().matrix(), chase_.diagonal, chase_.subdiagonal, band_reduction_.tau()})) {
      bandwidth_ = 1;
      chase_.reflectors.steps = nullptr;
    } else {
      blas_.set_zero(copy_.from(n_, 0));
      blas_.set_zero(copy_.from(0, n_));
      band_reduction_.run();
      chase();
    }
    const View<Real> X =
        tridiagonal_solver_.run(chase_.diagonal, chase_.subdiagonal, values, wanted);
    blas_.stream.template kernels<Real>().scale_by_power(
        {Region::full, exponent_, nullptr, {values, n_, 1, n_}});
    return X;
  }

  // After solve(), room for columns of X.
  View<Real> spare() const { return tridiagonal_solver_.spare(); }

  // Z = Q1 Q2 X, for any of X's columns.
  void back_transform(const View<Real>& X, const View<T>& Z) {
    if (Z.is_empty()) return;
    blas_.kernels().apply_chase({chase_.reflectors, X.matrix(), Z.matrix()});
    if (n_ <= bandwidth_) return;
    first_stage_->narrow_to(reflectors(bandwidth_));
    first_stage_->apply(kOnLeft, false, Z.from(bandwidth_, 0));
  }

 private:
  View<T> reflectors(Index bandwidth) const {
    return copy_.block(bandwidth, 0, n_ - bandwidth, n_ - bandwidth);
  }

  // Zeros pad it to whole panels. The band of its last columns reaches past its end.
  static View<T> take_copy(Context& on, Index n) {
    const Index order = round_up<Index>(n, kBandwidth);
    return packed(on.take<T>(order * order + kBandwidth), order, order);
  }

  static Chase<T> take_chase(Context& on, int n, bool wants_vectors) {
    ChaseReflectors<T> reflectors{nullptr, n};
    if (wants_vectors)
      reflectors.steps = on.take<typename ChaseReflectors<T>::Step>(reflectors.step_count());
    return {n,
            on.take<T>(Index{n} * Chase<T>::kStoredRows),
            on.take<Real>(n),
            on.take<Real>(n),
            reflectors,
            on.take<int>(n)};
  }

  void chase() const {
    Stream& stream = blas_.stream;
    const View<T> band = packed(chase_.band, Chase<T>::kStoredRows, n_);
    const Index diagonals = smaller<Index>(kBandwidth + 1, n_);
    blas_.set_zero(band);
    blas_.copy(MatrixView<T>{copy_.items.data, diagonals, n_, copy_.items.ld + 1},
               band.top(diagonals));
    stream.set_bytes(chase_.work, 0, n_ * sizeof(int));
    const ChaseReflectors<T>& reflectors = chase_.reflectors;
    if (reflectors.steps != nullptr)
      stream.set_bytes(reflectors.steps, 0, reflectors.step_count() * sizeof(*reflectors.steps));
    blas_.kernels().chase(chase_);
  }

  Blas<T> blas_;
  Index n_;
  View<T> copy_;
  BandReduction<T> band_reduction_;
  Chase<T> chase_;
  DivideAndConquer<Real> tridiagonal_solver_;
  int* exponent_;
  std::optional<Orthogonal<T>> first_stage_;
  Index bandwidth_ = kBandwidth;
};

}  // namespace gabbro::lapack
