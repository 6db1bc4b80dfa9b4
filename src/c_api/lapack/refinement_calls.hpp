// The routines of magma_refinement.h, for either type.
#pragma once

#include "c_api/lapack/call.hpp"
#include "lapack/refinement.hpp"

namespace gabbro {

// Checks the arguments from dB, at `position`, to `iter`, and then all arrays.
template <class T>
void complete_system(lapack::MixedSystem<T>& system, LapackCheck& check, int position, Index nrhs,
                     const T* b, Index ldb, T* x, Index ldx, T* work,
                     lapack::SingleOf<T>* single_work, int* iter) {
  const bool is_used = system.a.cols > 0;
  system.b = check.matrix({position, "dB", "lddb"}, b, system.a.rows, nrhs, ldb);
  system.x = check.matrix({position + 2, "dX", "lddx"}, x, system.a.rows, nrhs, ldx);
  check.array({position + 4, "dworkd"}, work, is_used);
  check.array({position + 5, "dworks"}, single_work, is_used);
  check.array({position + 6, "iter"}, iter);
  check.require_arrays();
  system.work = work;
  system.single_work = single_work;
  *iter = 0;
}

template <class T>
int refine(Session& session, lapack::MixedSystem<T> system, int* iter) {
  if (system.a.cols == 0) return 0;
  system.info = session.scratch().take<int>(1);
  system.math = session.math();
  const lapack::RefinedOutcome outcome = lapack::Refinement<T>(session.stream(), system).run();
  *iter = outcome.steps;
  return outcome.info;
}

template <class T>
magma_int_t refined_gesv(const char* routine, magma_trans_t trans, Index n, Index nrhs, T* a,
                         Index lda, int* ipiv, int* dipiv, const T* b, Index ldb, T* x, Index ldx,
                         T* work, lapack::SingleOf<T>* single_work, int* iter, int* info) {
  return guard_info(routine, 15, info, [&](LapackCheck& check) {
    lapack::MixedSystem<T> system;
    system.op = checked_op({1, "trans"}, trans);
    LapackCheck::sizes(2, {{"n", n}, {"nrhs", nrhs}});
    const Index used = nrhs > 0 ? n : 0;
    system.a = check.matrix({4, "dA", "ldda"}, a, n, used, lda);
    system.pivots = dipiv;
    check.array({6, "ipiv"}, ipiv, used > 0);
    check.array({7, "dipiv"}, dipiv, used > 0);
    complete_system(system, check, 8, nrhs, b, ldb, x, ldx, work, single_work, iter);
    return Session::run(Memory::device, [&](Session& session) {
      std::vector<int> rows(used);
      const int zero = refine(session, system, iter);
      blas::copy(session.stream(), Direction::to_host, used, 1, sizeof(int), dipiv, n, ipiv, n);
      session.stream().synchronize();
      std::iota(rows.begin(), rows.end(), 0);
      for (Index i = 0; i < used; ++i) std::swap(rows[i], rows[ipiv[i] - 1]);
      blas::upload(session.stream(), rows, dipiv);
      return zero;
    });
  });
}

template <class T>
magma_int_t refined_posv(const char* routine, magma_uplo_t uplo, Index n, Index nrhs, T* a,
                         Index lda, const T* b, Index ldb, T* x, Index ldx, T* work,
                         lapack::SingleOf<T>* single_work, int* iter, int* info) {
  return guard_info(routine, 13, info, [&](LapackCheck& check) {
    lapack::MixedSystem<T> system;
    system.region = checked_triangle({1, "uplo"}, uplo);
    LapackCheck::sizes(2, {{"n", n}, {"nrhs", nrhs}});
    system.a = check.matrix({4, "dA", "ldda"}, a, n, nrhs > 0 ? n : 0, lda);
    complete_system(system, check, 6, nrhs, b, ldb, x, ldx, work, single_work, iter);
    return Session::run(Memory::device,
                        [&](Session& session) { return refine(session, system, iter); });
  });
}

}  // namespace gabbro
