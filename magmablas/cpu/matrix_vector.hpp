// Level 2 with OpenBLAS, but for triangular matrices. Each function takes one problem, and returns
// false, having done nothing, if OpenBLAS cannot take it or might get it wrong.
#pragma once

#include "cpu/openblas.hpp"
#include "reference/matrix_vector.hpp"

namespace gabbro::cpu {

// y is scaled here, because OpenBLAS's versions differ on whether a zero beta clears a NaN.
template <class T>
bool try_gemv(const Gemv<T>& p) {
  if (p.m <= 0 || p.n <= 0 || p.alpha == T(0) || !all_fit(p.stored(), p.input(), p.result())) {
    return false;
  }
  reference::scale_result(p.beta, p.result());
  call(pick<T>(cblas_sgemv, cblas_dgemv, cblas_cgemv, cblas_zgemv), CblasColMajor, p.op, p.m, p.n,
       p.alpha, p.a.data, p.a.ld, p.x.data, p.x.ld, T(1), p.y.data, p.y.ld);
  return true;
}

// Read by rows, a Hermitian matrix is its own conjugate.
template <class T>
bool try_symv(const Symv<T>& p) {
  if (p.a.hermitian != kIsComplex<T> || !all_fit(p.a.stored, p.x, p.y)) return false;
  // Its SSE kernel for this case lets a NaN that an earlier call left in its buffer into y.
  if (std::is_same_v<T, float> && p.a.region == Region::lower) return false;
  reference::scale_result(p.beta, p.y);
  call(pick<T>(cblas_ssymv, cblas_dsymv, cblas_chemv, cblas_zhemv),
       p.conjugate ? CblasRowMajor : CblasColMajor,
       p.conjugate ? transposed(p.a.region) : p.a.region, p.a.order(), p.alpha, p.a.stored.data,
       p.a.stored.ld, p.x.lowest(), p.x.step, T(1), p.y.lowest(), p.y.step);
  return true;
}

template <class T>
bool try_outer_product(const OuterProduct<T>& p) {
  if (!all_fit(p.a, p.x, p.y)) return false;
  const auto of_two_vectors = [&p](auto routine, auto rows_or_region) {
    call(routine, CblasColMajor, rows_or_region, p.a.cols, p.alpha, p.x.lowest(), p.x.step,
         p.y.lowest(), p.y.step, p.a.data, p.a.ld);
    return true;
  };
  if (p.region == Region::full) {
    return !p.both_ways &&
           of_two_vectors(p.conjugate ? pick<T>(cblas_sger, cblas_dger, cblas_cgerc, cblas_zgerc)
                                      : pick<T>(cblas_sger, cblas_dger, cblas_cgeru, cblas_zgeru),
                          p.a.rows);
  }
  if (p.conjugate != kIsComplex<T>) return false;
  if (p.both_ways) {
    return of_two_vectors(pick<T>(cblas_ssyr2, cblas_dsyr2, cblas_cher2, cblas_zher2), p.region);
  }
  if (p.x.data != p.y.data || p.x.step != p.y.step || imaginary_part(p.alpha) != 0) return false;
  call(pick<T>(cblas_ssyr, cblas_dsyr, cblas_cher, cblas_zher), CblasColMajor, p.region, p.a.cols,
       real_part(p.alpha), p.x.lowest(), p.x.step, p.a.data, p.a.ld);
  return true;
}

}  // namespace gabbro::cpu
