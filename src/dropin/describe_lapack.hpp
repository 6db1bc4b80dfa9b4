// Turns the arguments of a LAPACK routine into a Call.
#pragma once

#include <tuple>

#include "dropin/describe.hpp"

namespace gabbro::dropin {

using Work = const Length*;

inline int range_of(Option range) { return option_of<'a', 'v', 'i'>(range, MagmaRangeAll); }
inline int eigen_job_of(Option job) { return option_of<'n', 'v'>(job, MagmaNoVec); }
inline int svd_job_of(Option job) {
  return (*job | 0x20) == 'n' ? MagmaNoVec : option_of<'a', 's', 'o'>(job, MagmaAllVec);
}

GABBRO_DESCRIBE lapack_call(Head head, int m, int n, int k, const LapackArguments& arguments) {
  return {head.routine, head.type, m, n, k, arguments};
}

GABBRO_DESCRIBE describe_getrf(Head head, Size m, Size n, In a, Size lda, int* pivots, int* info) {
  return lapack_call(head, *m, *n, 0, {.a = a, .lda = *lda, .pivots = pivots, .info = info});
}

GABBRO_DESCRIBE describe_gesv(Head head, Size n, Size nrhs, In a, Size lda, int* pivots, Out b,
                              Size ldb, int* info) {
  return lapack_call(head, *n, *nrhs, 0,
                     {.a = a, .lda = *lda, .b = b, .ldb = *ldb, .pivots = pivots, .info = info});
}

GABBRO_DESCRIBE describe_getrs(Head head, Option trans, const auto&... as_for_gesv) {
  Call call = describe_gesv(head, as_for_gesv...);
  call.lapack().trans = trans_of(trans);
  return call;
}

GABBRO_DESCRIBE describe_getri(Head head, Size n, In a, Size lda, int* pivots, Out work, Work lwork,
                               int* info) {
  return lapack_call(
      head, *n, 0, 0,
      {.a = a, .lda = *lda, .pivots = pivots, .info = info, .work = {{{work, lwork}}}});
}

GABBRO_DESCRIBE describe_potrf(Head head, Option uplo, Size n, In a, Size lda, int* info) {
  return lapack_call(head, *n, 0, 0, {.uplo = uplo_of(uplo), .a = a, .lda = *lda, .info = info});
}

GABBRO_DESCRIBE describe_posv(Head head, Option uplo, Size n, Size nrhs, In a, Size lda, Out b,
                              Size ldb, int* info) {
  return lapack_call(
      head, *n, *nrhs, 0,
      {.uplo = uplo_of(uplo), .a = a, .lda = *lda, .b = b, .ldb = *ldb, .info = info});
}

GABBRO_DESCRIBE describe_trtrs(Head head, Option uplo, Option trans, Option diag,
                               const auto&... as_for_posv) {
  Call call = describe_posv(head, uplo, as_for_posv...);
  call.lapack().trans = trans_of(trans);
  call.lapack().diag = diag_of(diag);
  return call;
}

GABBRO_DESCRIBE describe_pocon(Head head, Option uplo, Size n, In a, Size lda, In norm_of_a,
                               Out rcond, Out /*work*/, Out /*more_work*/, int* info) {
  Call call = describe_potrf(head, uplo, n, a, lda, info);
  call.lapack().norm_of_a = norm_of_a;
  call.lapack().values = rcond;
  return call;
}

GABBRO_DESCRIBE describe_gecon(Head head, Option norm, const auto&... as_for_pocon) {
  Call call = describe_pocon(head, "L", as_for_pocon...);
  const bool is_one = *norm == '1' || (*norm | 0x20) == 'o';
  call.lapack().norm = is_one ? MagmaOneNorm : option_of<'i'>(norm, MagmaInfNorm);
  return call;
}

GABBRO_DESCRIBE describe_geqrf(Head head, Size m, Size n, In a, Size lda, Out tau, Out work,
                               Work lwork, int* info) {
  return lapack_call(head, *m, *n, 0,
                     {.a = a, .lda = *lda, .tau = tau, .info = info, .work = {{{work, lwork}}}});
}

GABBRO_DESCRIBE describe_orgqr(Head head, Size m, Size n, Size k, const auto&... as_for_geqrf) {
  Call call = describe_geqrf(head, m, n, as_for_geqrf...);
  call.k = *k;
  return call;
}

GABBRO_DESCRIBE describe_ormqr(Head head, Option side, Option trans, Size m, Size n, Size k, In a,
                               Size lda, Out tau, Out c, Size ldc, Out work, Work lwork,
                               int* info) {
  Call call = describe_orgqr(head, m, n, k, a, lda, tau, work, lwork, info);
  call.lapack().side = side_of(side);
  call.lapack().trans = trans_of(trans);
  call.lapack().b = c;
  call.lapack().ldb = *ldc;
  return call;
}

GABBRO_DESCRIBE least_squares_call(Head head, Size m, Size n, Size nrhs, In a, Size lda, Out b,
                                   Size ldb, Out work, Work lwork, int* info) {
  return lapack_call(
      head, *m, *n, *nrhs,
      {.a = a, .lda = *lda, .b = b, .ldb = *ldb, .info = info, .work = {{{work, lwork}}}});
}

GABBRO_DESCRIBE describe_gels(Head head, Option trans, const auto&... rest) {
  Call call = least_squares_call(head, rest...);
  call.lapack().trans = trans_of(trans);
  return call;
}

GABBRO_DESCRIBE describe_gelsd(Head head, Size m, Size n, Size nrhs, In a, Size lda, Out b,
                               Size ldb, Out s, In rcond, int* rank, Out work, Work lwork,
                               Out rwork, int* iwork, int* info) {
  Call call = least_squares_call(head, m, n, nrhs, a, lda, b, ldb, work, lwork, info);
  call.lapack().values = s;
  call.lapack().rcond = rcond;
  call.lapack().found = rank;
  call.lapack().work[kRealWork].entries = rwork;
  call.lapack().work[kIntegerWork].entries = iwork;
  return call;
}

GABBRO_DESCRIBE describe_real_gelsd(Head head, Size m, Size n, Size nrhs, In a, Size lda, Out b,
                                    Size ldb, Out s, In rcond, int* rank, Out work, Work lwork,
                                    int* iwork, int* info) {
  return describe_gelsd(head, m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork, nullptr,
                        iwork, info);
}

GABBRO_DESCRIBE describe_syevd(Head head, Option job, Option uplo, Size n, In a, Size lda, Out w,
                               Out work, Work lwork, Out rwork, Work lrwork, int* iwork,
                               Work liwork, int* info) {
  Call call = describe_potrf(head, uplo, n, a, lda, info);
  call.lapack().job = eigen_job_of(job);
  call.lapack().values = w;
  call.lapack().work = {{{work, lwork}, {rwork, lrwork}, {iwork, liwork}}};
  return call;
}

GABBRO_DESCRIBE describe_syevd(Head head, Option job, Option uplo, Size n, In a, Size lda, Out w,
                               Out work, Work lwork, int* iwork, Work liwork, int* info) {
  return describe_syevd(head, job, uplo, n, a, lda, w, work, lwork, nullptr, nullptr, iwork, liwork,
                        info);
}

GABBRO_DESCRIBE describe_sygvd(Head head, Size itype, Option job, Option uplo, Size n, In a,
                               Size lda, Out b, Size ldb, const auto&... rest) {
  Call call = describe_syevd(head, job, uplo, n, a, lda, rest...);
  call.lapack().itype = *itype;
  call.lapack().b = b;
  call.lapack().ldb = *ldb;
  return call;
}

// LAPACK reads the bounds only of the kind of range that is asked for. It sets isuppz only if that
// is the whole spectrum, and SciPy has no room for it otherwise.
GABBRO_DESCRIBE describe_syevr(Head head, Option job, Option range, Option uplo, Size n, In a,
                               Size lda, In vl, In vu, Size il, Size iu, In /*abstol*/, int* m,
                               Out w, Out z, Size ldz, int* isuppz, const auto&... rest) {
  Call call = describe_syevd(head, job, uplo, n, a, lda, w, rest...);
  LapackArguments& given = call.lapack();
  given.range = {range_of(range), vl, vu};
  if (given.range.kind == MagmaRangeI) given.range = {MagmaRangeI, vl, vu, *il, *iu};
  given.found = m;
  given.u = z;
  given.ldu = *ldz;
  const bool is_whole =
      given.range.kind == MagmaRangeAll || (given.range.il == 1 && given.range.iu == *n);
  if (is_whole && call.wants_vectors()) given.pivots = isuppz;
  return call;
}

// The other work arrays of the SVDs have no lengths, and get no advice.
GABBRO_DESCRIBE describe_gesvd(Head head, Option job_u, Option job_vt, Size m, Size n, In a,
                               Size lda, Out s, Out u, Size ldu, Out vt, Size ldvt, Out work,
                               Work lwork, const auto&... other_work_and_info) {
  return lapack_call(
      head, *m, *n, 0,
      {.a = a,
       .lda = *lda,
       .info = std::get<sizeof...(other_work_and_info) - 1>(std::tie(other_work_and_info...)),
       .work = {{{work, lwork}}},
       .job = svd_job_of(job_u),
       .job_vt = svd_job_of(job_vt),
       .values = s,
       .u = u,
       .ldu = *ldu,
       .vt = vt,
       .ldvt = *ldvt});
}

GABBRO_DESCRIBE describe_gesdd(Head head, Option job, const auto&... as_for_gesvd) {
  return describe_gesvd(head, job, job, as_for_gesvd...);
}

}  // namespace gabbro::dropin
