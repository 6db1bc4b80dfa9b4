// A = U diag(s) V'. A wide matrix is replaced by its adjoint, and a tall one by the R of its QR.
// Two stages then make it bidiagonal: Q1 and P1 reduce it to a band, and Q2 and P2 chase the band
// down. If the bidiagonal matrix is X diag(s) Y', then
//
//   U = Q0 Q1 Q2 X,   V = P1 P2 Y.
//
// A. Haidar, J. Kurzak and P. Luszczek, An improved parallel singular value algorithm and its
// implementation for multicore hardware, 2013.
#pragma once

#include <optional>

#include "lapack/bidiagonal_svd.hpp"
#include "lapack/orthogonal.hpp"
#include "lapack/two_sided_band_reduction.hpp"

namespace gabbro::lapack {

// Where the vectors of one side go. It is empty if they are not wanted.
template <class T>
struct SingularVectors {
  View<T> stored;
  bool are_rows;  // conjugated, as in VT

  Index count() const { return are_rows ? stored.rows : stored.cols; }

  // Multiplies entries `first` to `limit` - 1 of the first vectors by Q.
  void multiply(Orthogonal<T>& Q, Range entries, Index vectors) const {
    Q.apply(!are_rows, are_rows,
            are_rows ? stored.block({0, vectors}, entries) : stored.block(entries, {0, vectors}));
  }
};

template <class T>
class TwoStageSvd {
  using Real = RealOf<T>;

 public:
  // For m >= n. Takes all the scratch.
  TwoStageSvd(Context& on, Index m, Index n, const SingularVectors<T>& U,
              const SingularVectors<T>& V)
      : blas_(on.blas<T>()),
        m_(m),
        n_(n),
        U_(U),
        V_(V),
        tall_(2 * m > 3 * round_up<Index>(n, kBandwidth) ? take_tall(on) : View<T>{}),
        tall_tau_(on.take<T>(tall_.cols)),
        rows_(tall_.is_empty() ? m : n),
        padded_(take_padded(on)),
        band_reduction_(on, padded_),
        chase_(take_chase(on)),
        bidiagonal_svd_(on, n, U.count() > 0, V.count() > 0),
        row_work_(on.take<Real>(m)),
        exponent_(on.take<int>(1)),
        info_(on.info()) {
    if (U.count() > 0) {
      if (!tall_.is_empty()) Q0_.emplace(on, tall_, tall_tau_, U.count());
      Q1_.emplace(on, padded_.block(0, 0, rows_, n), band_reduction_.left_tau(),
                  smaller(U.count(), rows_));
    }
    if (V.count() > 0 && n > kBandwidth) {
      const Index count = n - kBandwidth;
      P1_.emplace(on, padded_.block(kBandwidth, 0, count, count), band_reduction_.right_tau(), n);
    }
  }

  // A is read before anything is written.
  void run(const Factor<T>& A, Real* values) {
    load(A);
    band_reduction_.run();
    // In the adjoint, the band and P1's reflectors lie along columns.
    const View<T> square = padded_.top(padded_.cols);
    blas_.transpose_in_place(square, true);
    chase_adjoint();
    bidiagonal_svd_.run(chase_.diagonal, chase_.subdiagonal);
    blas_.kernels().report_singular_values(
        {static_cast<int>(n_), bidiagonal_svd_.values(), exponent_, info_, values});

    if (V_.count() > 0) start_vectors(V_, chase_.left, bidiagonal_svd_.v());
    if (P1_) V_.multiply(*P1_, {kBandwidth, n_}, n_);
    if (U_.count() == 0) return;
    start_vectors(U_, chase_.right, bidiagonal_svd_.u());
    blas_.transpose_in_place(square, true);
    U_.multiply(*Q1_, {0, rows_}, smaller(U_.count(), rows_));
    if (Q0_) U_.multiply(*Q0_, {0, m_}, U_.count());
  }

 private:
  View<T> take_tall(Context& on) const {
    const Index ld = round_up<Index>(m_, 32);
    return MatrixView<T>{on.take<T>(ld * n_), m_, n_, ld};
  }

  // Zeros pad it to whole panels. The band of its last columns reaches past its end.
  View<T> take_padded(Context& on) const {
    const Index rows = round_up<Index>(rows_, kBandwidth);
    const Index cols = round_up<Index>(n_, kBandwidth);
    return packed(on.take<T>(rows * cols + kBandwidth), rows, cols);
  }

  BidiagonalChase<T> take_chase(Context& on) const {
    const auto reflectors_for = [&](const SingularVectors<T>& side) {
      ChaseReflectors<T> reflectors{nullptr, static_cast<int>(n_)};
      if (side.count() > 0)
        reflectors.steps = on.take<typename ChaseReflectors<T>::Step>(reflectors.step_count());
      return reflectors;
    };
    return {static_cast<int>(n_), on.take<T>(n_ * BidiagonalChase<T>::kStoredRows),
            on.take<Real>(n_),    on.take<Real>(n_),
            reflectors_for(V_),   reflectors_for(U_),
            on.take<int>(n_)};
  }

  void load(const Factor<T>& A) const {
    const View<T> copy = tall_.is_empty() ? padded_.block(0, 0, m_, n_) : tall_;
    blas_.copy(A, copy);
    blas_.kernels().normalize({copy.matrix(), row_work_, exponent_, info_});
    if (tall_.is_empty()) {
      blas_.set_zero(padded_.from(m_, 0));
      return blas_.set_zero(padded_.from(0, n_));
    }
    qr<T>(blas_.stream, {m_, n_, tall_.items, {tall_tau_}, 1, blas_.math});
    blas_.set_zero(padded_);
    blas_.copy(tall_.top(n_), padded_.block(0, 0, n_, n_), Region::upper);
  }

  void chase_adjoint() const {
    Stream& stream = blas_.stream;
    const View<T> band = packed(chase_.band, chase_.kStoredRows, n_);
    const Index diagonals = smaller<Index>(kBandwidth + 1, n_);
    blas_.set_zero(band);
    blas_.copy(MatrixView<T>{padded_.items.data, diagonals, n_, padded_.items.ld + 1},
               band.block(chase_.kDiagonalRow, 0, diagonals, n_));
    stream.set_bytes(chase_.work, 0, n_ * sizeof(int));
    for (const ChaseReflectors<T>& side : {chase_.left, chase_.right}) {
      if (side.steps != nullptr)
        stream.set_bytes(side.steps, 0, side.step_count() * sizeof(*side.steps));
    }
    blas_.kernels().chase_to_bidiagonal(chase_);
  }

  // The vectors of the band, which an identity completes.
  void start_vectors(const SingularVectors<T>& side, const ChaseReflectors<T>& reflectors,
                     const View<Real>& X) const {
    const auto [leading, right, below, rest] = partition(side.stored, n_);
    blas_.kernels().apply_chase({reflectors, X.matrix(), leading.matrix()});
    if (side.are_rows) blas_.transpose_in_place(leading, true);
    blas_.set_zero(right);
    blas_.set_zero(below);
    blas_.set_identity(rest);
  }

  Blas<T> blas_;
  Index m_;
  Index n_;
  SingularVectors<T> U_;
  SingularVectors<T> V_;
  View<T> tall_;  // empty unless a QR comes first
  T* tall_tau_;
  Index rows_;  // of the matrix that is reduced to a band
  View<T> padded_;
  TwoSidedBandReduction<T> band_reduction_;
  BidiagonalChase<T> chase_;
  BidiagonalSvd<Real> bidiagonal_svd_;
  Real* row_work_;
  int* exponent_;
  int* info_;
  std::optional<Orthogonal<T>> Q0_;
  std::optional<Orthogonal<T>> Q1_;
  std::optional<Orthogonal<T>> P1_;
};

// U has 0, min(m, n) or m columns, and VT has 0, min(m, n) or n rows. Either may lie in A, which is
// otherwise unchanged.
template <class T>
void gesvd(Context& on, const View<const T>& A, const View<RealOf<T>>& s, const View<T>& U,
           const View<T>& VT) {
  const Blas<T> blas = on.blas<T>();
  if (A.is_empty()) {
    blas.set_identity(U);
    return blas.set_identity(VT);
  }
  if (blas.kernels().try_svd({A.matrix(), s.items.data, U.matrix(), VT.matrix(), on.info()}))
    return;
  const SingularVectors<T> left{U, false};
  const SingularVectors<T> right{VT, true};
  if (A.rows >= A.cols) return TwoStageSvd<T>(on, A.rows, A.cols, left, right).run(A, s.items.data);
  TwoStageSvd<T>(on, A.cols, A.rows, right, left).run(adjoint(A), s.items.data);
}

// The leading vectors of one side take A's place, and `other` gets those of the other side.
template <class T>
void gesvd_in_place(Context& on, bool is_u_in_a, const View<T>& A, const View<RealOf<T>>& s,
                    const View<T>& other) {
  if (is_u_in_a) return gesvd<T>(on, A, s, A.left(s.rows), other);
  gesvd<T>(on, A, s, other, A.top(s.rows));
}

}  // namespace gabbro::lapack
