// The routines of gabbro_lapack.h, for any type.
#pragma once

#include "c_api/guard.hpp"
#include "check/lapack.hpp"
#include "lapack/cholesky.hpp"
#include "lapack/lu.hpp"
#include "lapack/qr.hpp"
#include "lapack/solve.hpp"

namespace gabbro {

// Gives the body the queue, and a check for `count` items. Returns the status.
template <class Body>
magma_int_t enqueue(const char* routine, magma_queue_t queue, Index count, Body body) {
  return guard(routine, queue, [&](Queue& q) {
    q.last_gemm_ran = false;
    LapackCheck check(count);
    body(q, check);
  });
}

template <class T>
magma_int_t getrf_queued(const char* routine, Index m, Index n, T* data, Index lda, int* pivots,
                         int* info, magma_queue_t queue) {
  return enqueue(routine, queue, 1, [&](Queue& q, LapackCheck& check) {
    LapackCheck::sizes(1, {{"m", m}, {"n", n}});
    check.matrix({3, "dA", "ldda"}, data, m, n, lda);
    check.array({5, "dipiv"}, pivots, m > 0 && n > 0);
    check.array({6, "dinfo"}, info);
    check.require_arrays();
    lapack::lu<T>(*q.stream, {m, n, {data, lda}, {pivots}, info, 1, q.math});
  });
}

template <class T>
magma_int_t getrs_queued(const char* routine, magma_trans_t trans, Index n, Index nrhs, const T* a,
                         Index lda, const int* pivots, T* b, Index ldb, magma_queue_t queue) {
  return enqueue(routine, queue, 1, [&](Queue& q, LapackCheck& check) {
    const Op op = checked_op({1, "trans"}, trans);
    LapackCheck::sizes(2, {{"n", n}, {"nrhs", nrhs}});
    check.matrix({4, "dA", "ldda"}, a, n, nrhs > 0 ? n : 0, lda);
    check.array({6, "dipiv"}, pivots, n > 0 && nrhs > 0);
    check.matrix({7, "dB", "lddb"}, b, n, nrhs, ldb);
    check.require_arrays();
    lapack::solve_lu<T>(*q.stream, {n, nrhs, {a, lda}, {b, ldb}, 1, q.math}, op, {pivots});
  });
}

template <class T>
magma_int_t potrf_queued(const char* routine, magma_uplo_t uplo, Index n, T* data, Index lda,
                         int* info, magma_queue_t queue) {
  return enqueue(routine, queue, 1, [&](Queue& q, LapackCheck& check) {
    const Region region = checked_triangle({1, "uplo"}, uplo);
    LapackCheck::sizes(2, {{"n", n}});
    check.matrix({3, "dA", "ldda"}, data, n, n, lda);
    check.array({5, "dinfo"}, info);
    check.require_arrays();
    lapack::cholesky<T>(*q.stream, {region, n, {data, lda}, info, 1, q.math});
  });
}

template <class T>
magma_int_t potrs_queued(const char* routine, magma_uplo_t uplo, Index n, Index nrhs, const T* a,
                         Index lda, T* b, Index ldb, magma_queue_t queue) {
  return enqueue(routine, queue, 1, [&](Queue& q, LapackCheck& check) {
    const Region region = checked_triangle({1, "uplo"}, uplo);
    LapackCheck::sizes(2, {{"n", n}, {"nrhs", nrhs}});
    check.matrix({4, "dA", "ldda"}, a, n, nrhs > 0 ? n : 0, lda);
    check.matrix({6, "dB", "lddb"}, b, n, nrhs, ldb);
    check.require_arrays();
    lapack::solve_cholesky<T>(*q.stream, {n, nrhs, {a, lda}, {b, ldb}, 1, q.math}, region);
  });
}

template <class T>
magma_int_t geqrf_queued(const char* routine, Index m, Index n, T* data, Index lda, T* tau,
                         magma_queue_t queue) {
  return enqueue(routine, queue, 1, [&](Queue& q, LapackCheck& check) {
    LapackCheck::sizes(1, {{"m", m}, {"n", n}});
    check.matrix({3, "dA", "ldda"}, data, m, n, lda);
    check.array({5, "dtau"}, tau, m > 0 && n > 0);
    check.require_arrays();
    lapack::qr<T>(*q.stream, {m, n, {data, lda}, {tau}, 1, q.math});
  });
}

}  // namespace gabbro
