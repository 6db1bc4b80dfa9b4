// The routines of magma_lu.h, for any type.
#pragma once

#include "c_api/lapack/call.hpp"
#include "lapack/lu.hpp"
#include "lapack/solve.hpp"

namespace gabbro {

inline constexpr int kLuBlock = 256;
inline constexpr int kInverseBlock = 64;

// Of device arrays. Without pivots no row moves. Returns info.
template <class T>
int factor_lu(Session& session, MatrixView<T> a, int* pivots) {
  int* info = session.scratch().take<int>(1);
  lapack::lu<T>(session.stream(),
                {a.rows, a.cols, lapack::operand(a), {pivots}, info, 1, session.math()});
  return blas::download(session.stream(), info);
}

template <class T>
magma_int_t getrf(const char* routine, Memory memory, Index m, Index n, T* data, Index lda,
                  int* ipiv, int* info) {
  return guard_info(routine, 6, info, [&](LapackCheck& check) {
    LapackCheck::sizes(1, {{"m", m}, {"n", n}});
    const MatrixView<T> a = check.matrix(parameter_a(memory, 3), data, m, n, lda);
    check.array({5, "ipiv"}, ipiv, m > 0 && n > 0);
    check.require_arrays();
    return Session::run(memory, [&](Session& session) {
      int* pivots = session.array(ipiv, smaller(m, n), Access::write);
      return factor_lu(session, session.matrix(a, Access::update), pivots);
    });
  });
}

template <class T>
magma_int_t getrf_nopiv(const char* routine, Memory memory, Index m, Index n, T* data, Index lda,
                        int* info) {
  return guard_info(routine, 5, info, [&](LapackCheck& check) {
    LapackCheck::sizes(1, {{"m", m}, {"n", n}});
    const MatrixView<T> a = check.matrix(parameter_a(memory, 3), data, m, n, lda);
    check.require_arrays();
    return Session::run(memory, [&](Session& session) {
      return factor_lu(session, session.matrix(a, Access::update), nullptr);
    });
  });
}

template <class T>
magma_int_t getrs(const char* routine, magma_trans_t trans, Index n, Index nrhs, T* a_data,
                  Index lda, const int* ipiv, T* b_data, Index ldb, int* info) {
  return guard_info(routine, 9, info, [&](LapackCheck& check) {
    const Op op = checked_op({1, "trans"}, trans);
    LapackCheck::sizes(2, {{"n", n}, {"nrhs", nrhs}});
    const Index used = nrhs > 0 ? n : 0;
    const MatrixView<T> a = check.matrix({4, "dA", "ldda"}, a_data, n, used, lda);
    check.array({6, "ipiv"}, ipiv, used > 0);
    const MatrixView<T> b = check.matrix({7, "dB", "lddb"}, b_data, n, nrhs, ldb);
    check.require_arrays();
    require_pivots({6, "ipiv"}, std::span(ipiv, used));
    return Session::run(Memory::device, [&](Session& session) {
      lapack::solve_lu(session.stream(), lapack::system_of(a, b, session.math()), op,
                       {session.array(ipiv, used, Access::read)});
      return 0;
    });
  });
}

template <class T>
magma_int_t gesv(const char* routine, Memory memory, Index n, Index nrhs, T* a_data, Index lda,
                 int* ipiv, T* b_data, Index ldb, int* info) {
  return guard_info(routine, 8, info, [&](LapackCheck& check) {
    LapackCheck::sizes(1, {{"n", n}, {"nrhs", nrhs}});
    const MatrixView<T> a = check.matrix(parameter_a(memory, 3), a_data, n, n, lda);
    check.array({5, "ipiv"}, ipiv, n > 0);
    const MatrixView<T> b = check.matrix(parameter_b(memory, 6), b_data, n, nrhs, ldb);
    check.require_arrays();
    return Session::run(memory, [&](Session& session) {
      int* pivots = session.array(ipiv, n, Access::write);
      const MatrixView<T> factors = session.matrix(a, Access::update);
      const MatrixView<T> x = session.matrix(b, Access::update);
      if (const int zero = factor_lu(session, factors, pivots)) return zero;
      lapack::solve_lu(session.stream(), lapack::system_of(factors, x, session.math()), {},
                       {pivots});
      return 0;
    });
  });
}

// Room for more columns than `dwork` has, if there is any, since wider blocks reach the fast gemm.
template <class T>
MatrixView<T> widest_work(Scratch& scratch, Index n, T* dwork) {
  constexpr Index kWidest = 16 * kInverseBlock;
  for (Index width = kWidest; width > kInverseBlock; width /= 2) {
    if (4 * width > n) continue;
    if (T* work = scratch.try_take<T>(n * width)) return {work, n, width, n};
  }
  return {dwork, n, kInverseBlock, n};
}

template <class T>
magma_int_t getri(const char* routine, Index n, T* data, Index lda, const int* ipiv, T* dwork,
                  Index lwork, int* info) {
  return guard_info(routine, 7, info, [&](LapackCheck& check) {
    LapackCheck::sizes(1, {{"n", n}});
    const MatrixView<T> a = check.matrix({2, "dA", "ldda"}, data, n, n, lda);
    check.array({4, "ipiv"}, ipiv, n > 0);
    check.array({5, "dwork"}, dwork, n > 0);
    require_at_least({6, "lwork"}, lwork, n * kInverseBlock);
    check.require_arrays();
    const std::span pivots(ipiv, n);
    require_pivots({4, "ipiv"}, pivots);
    return Session::run(Memory::device, [&](Session& session) {
      if (const int zero = lapack::first_zero_on_diagonal(session.stream(), a)) return zero;
      const lapack::Inverter<T> inverter = inverter_of<T>(session, n);
      inverter.invert_lu(a, pivots, widest_work(session.scratch(), n, dwork));
      return 0;
    });
  });
}

}  // namespace gabbro
