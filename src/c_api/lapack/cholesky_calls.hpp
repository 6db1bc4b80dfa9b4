// The routines of magma_cholesky.h, for any type.
#pragma once

#include "c_api/lapack/call.hpp"
#include "lapack/cholesky.hpp"
#include "lapack/solve.hpp"

namespace gabbro {

inline constexpr int kCholeskyBlock = 256;

// Of a device matrix. Returns info.
template <class T>
int factor_cholesky(Session& session, Region region, MatrixView<T> a) {
  int* info = session.scratch().take<int>(1);
  lapack::cholesky<T>(session.stream(),
                      {region, a.rows, lapack::operand(a), info, 1, session.math()});
  return blas::download(session.stream(), info);
}

template <class T>
magma_int_t potrf(const char* routine, Memory memory, magma_uplo_t uplo, Index n, T* data,
                  Index lda, int* info) {
  return guard_info(routine, 5, info, [&](LapackCheck& check) {
    const Region region = checked_triangle({1, "uplo"}, uplo);
    LapackCheck::sizes(2, {{"n", n}});
    const MatrixView<T> a = check.matrix(parameter_a(memory, 3), data, n, n, lda);
    check.require_arrays();
    return Session::run(memory, [&](Session& session) {
      return factor_cholesky(session, region, session.matrix(a, Access::update, region));
    });
  });
}

template <class T>
magma_int_t potrs(const char* routine, magma_uplo_t uplo, Index n, Index nrhs, T* a_data, Index lda,
                  T* b_data, Index ldb, int* info) {
  return guard_info(routine, 8, info, [&](LapackCheck& check) {
    const Region region = checked_triangle({1, "uplo"}, uplo);
    LapackCheck::sizes(2, {{"n", n}, {"nrhs", nrhs}});
    const MatrixView<T> a = check.matrix({4, "dA", "ldda"}, a_data, n, nrhs > 0 ? n : 0, lda);
    const MatrixView<T> b = check.matrix({6, "dB", "lddb"}, b_data, n, nrhs, ldb);
    check.require_arrays();
    return Session::run(Memory::device, [&](Session& session) {
      lapack::solve_cholesky(session.stream(), lapack::system_of(a, b, session.math()), region);
      return 0;
    });
  });
}

template <class T>
magma_int_t posv(const char* routine, Memory memory, magma_uplo_t uplo, Index n, Index nrhs,
                 T* a_data, Index lda, T* b_data, Index ldb, int* info) {
  return guard_info(routine, 8, info, [&](LapackCheck& check) {
    const Region region = checked_triangle({1, "uplo"}, uplo);
    LapackCheck::sizes(2, {{"n", n}, {"nrhs", nrhs}});
    const MatrixView<T> a = check.matrix(parameter_a(memory, 4), a_data, n, n, lda);
    const MatrixView<T> b = check.matrix(parameter_b(memory, 6), b_data, n, nrhs, ldb);
    check.require_arrays();
    return Session::run(memory, [&](Session& session) {
      const MatrixView<T> factor = session.matrix(a, Access::update, region);
      const MatrixView<T> x = session.matrix(b, Access::update);
      if (const int failed = factor_cholesky(session, region, factor)) return failed;
      lapack::solve_cholesky(session.stream(), lapack::system_of(factor, x, session.math()),
                             region);
      return 0;
    });
  });
}

template <class T>
magma_int_t potri(const char* routine, magma_uplo_t uplo, Index n, T* data, Index lda, int* info) {
  return guard_info(routine, 5, info, [&](LapackCheck& check) {
    const Region region = checked_triangle({1, "uplo"}, uplo);
    LapackCheck::sizes(2, {{"n", n}});
    const MatrixView<T> a = check.matrix({3, "dA", "ldda"}, data, n, n, lda);
    check.require_arrays();
    return Session::run(Memory::device, [&](Session& session) {
      if (const int zero = lapack::first_zero_on_diagonal(session.stream(), a)) return zero;
      inverter_of<T>(session, n).invert_cholesky(region, a);
      return 0;
    });
  });
}

template <class T>
magma_int_t trtri(const char* routine, magma_uplo_t uplo, magma_diag_t diag, Index n, T* data,
                  Index lda, int* info) {
  return guard_info(routine, 6, info, [&](LapackCheck& check) {
    const Triangle triangle{
        checked_triangle({1, "uplo"}, uplo), {}, checked_is_unit({2, "diag"}, diag)};
    LapackCheck::sizes(3, {{"n", n}});
    const MatrixView<T> a = check.matrix({4, "dA", "ldda"}, data, n, n, lda);
    check.require_arrays();
    return Session::run(Memory::device, [&](Session& session) {
      const int zero = triangle.unit ? 0 : lapack::first_zero_on_diagonal(session.stream(), a);
      if (zero == 0) inverter_of<T>(session, n).invert_triangle(triangle, a);
      return zero;
    });
  });
}

}  // namespace gabbro
