// The Fortran names, such as dgemm_. A C caller may leave out the lengths of the strings, so they
// are not read.
#include "dropin/describe_lapack.hpp"
#include "dropin/serve.hpp"
#include "dropin/spelling.hpp"

using namespace gabbro::dropin;

#define DESCRIPTION(Name, routine, describe)                                     \
  struct Name {                                                                  \
    [[gnu::always_inline]] static Call of(char type, const auto&... arguments) { \
      return describe({Routine::routine, type}, arguments...);                   \
    }                                                                            \
  };
#define NAMES(letter, name, ...) GABBRO_SPELLINGS(letter##name##_, letter, __VA_ARGS__)

// A routine in two types, under a name that may not be the routine's.
#define PAIR(one, other, name, routine, describe, ...) \
  DESCRIPTION(Of_##one##name, routine, describe)       \
  NAMES(one, name, Of_##one##name, __VA_ARGS__) NAMES(other, name, Of_##one##name, __VA_ARGS__)
#define FOUR(routine, describe, ...)                  \
  PAIR(s, d, routine, routine, describe, __VA_ARGS__) \
  NAMES(c, routine, Of_s##routine, __VA_ARGS__) NAMES(z, routine, Of_s##routine, __VA_ARGS__)
// These split an argument that is a macro.
#define SD(routine, ...) PAIR(s, d, routine, routine, __VA_ARGS__)
#define CZ_AS(name, routine, ...) PAIR(c, z, name, routine, __VA_ARGS__)
#define CZ(routine, ...) PAIR(c, z, routine, routine, __VA_ARGS__)
#define SDCZ(...) FOUR(__VA_ARGS__)

// clang-format off
SDCZ(gemm, describe_gemm,
     (Option trans_a, Option trans_b, Size m, Size n, Size k, In alpha, In a, Size lda, In b,
      Size ldb, In beta, Out c, Size ldc),
     trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)

#define SYMM describe_symm, \
    (Option side, Option uplo, Size m, Size n, In alpha, In a, Size lda, In b, Size ldb, In beta, \
     Out c, Size ldc), \
    side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc
SDCZ(symm, SYMM) CZ(hemm, SYMM)

#define SYRK describe_syrk, \
    (Option uplo, Option trans, Size n, Size k, In alpha, In a, Size lda, In beta, Out c, Size ldc), \
    uplo, trans, n, k, alpha, a, lda, beta, c, ldc
SDCZ(syrk, SYRK) CZ(herk, SYRK)

#define SYR2K describe_syr2k, \
    (Option uplo, Option trans, Size n, Size k, In alpha, In a, Size lda, In b, Size ldb, In beta, \
     Out c, Size ldc), \
    uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc
SDCZ(syr2k, SYR2K) CZ(her2k, SYR2K)

#define TRIANGULAR describe_triangular, \
    (Option side, Option uplo, Option trans, Option diag, Size m, Size n, In alpha, In a, Size lda, \
     Out b, Size ldb), \
    side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb
SDCZ(trmm, TRIANGULAR) SDCZ(trsm, TRIANGULAR)

SDCZ(getrf, describe_getrf, (Size m, Size n, Out a, Size lda, int* pivots, int* info),
     m, n, a, lda, pivots, info)

SDCZ(getrs, describe_getrs,
     (Option trans, Size n, Size nrhs, In a, Size lda, int* pivots, Out b, Size ldb, int* info),
     trans, n, nrhs, a, lda, pivots, b, ldb, info)

SDCZ(gesv, describe_gesv,
     (Size n, Size nrhs, Out a, Size lda, int* pivots, Out b, Size ldb, int* info),
     n, nrhs, a, lda, pivots, b, ldb, info)

SDCZ(getri, describe_getri,
     (Size n, Out a, Size lda, int* pivots, Out work, Work lwork, int* info),
     n, a, lda, pivots, work, lwork, info)

#define POTRF describe_potrf, (Option uplo, Size n, Out a, Size lda, int* info), \
    uplo, n, a, lda, info
SDCZ(potrf, POTRF) SDCZ(potri, POTRF)

#define POSV describe_posv, \
    (Option uplo, Size n, Size nrhs, Out a, Size lda, Out b, Size ldb, int* info), \
    uplo, n, nrhs, a, lda, b, ldb, info
SDCZ(potrs, POSV) SDCZ(posv, POSV)

#define ESTIMATE \
    (Option option, Size n, In a, Size lda, In anorm, Out rcond, Out work, Out more_work, \
     int* info), \
    option, n, a, lda, anorm, rcond, work, more_work, info
SDCZ(gecon, describe_gecon, ESTIMATE) SDCZ(pocon, describe_pocon, ESTIMATE)

SDCZ(geqrf, describe_geqrf,
     (Size m, Size n, Out a, Size lda, Out tau, Out work, Work lwork, int* info),
     m, n, a, lda, tau, work, lwork, info)

SDCZ(trtrs, describe_trtrs,
     (Option uplo, Option trans, Option diag, Size n, Size nrhs, In a, Size lda, Out b, Size ldb,
      int* info),
     uplo, trans, diag, n, nrhs, a, lda, b, ldb, info)

#define ORGQR describe_orgqr, \
    (Size m, Size n, Size k, Out a, Size lda, Out tau, Out work, Work lwork, int* info), \
    m, n, k, a, lda, tau, work, lwork, info
SD(orgqr, ORGQR) CZ_AS(ungqr, orgqr, ORGQR)

#define ORMQR describe_ormqr, \
    (Option side, Option trans, Size m, Size n, Size k, In a, Size lda, Out tau, Out c, Size ldc, \
     Out work, Work lwork, int* info), \
    side, trans, m, n, k, a, lda, tau, c, ldc, work, lwork, info
SD(ormqr, ORMQR) CZ_AS(unmqr, ormqr, ORMQR)

SDCZ(gels, describe_gels,
     (Option trans, Size m, Size n, Size nrhs, Out a, Size lda, Out b, Size ldb, Out work,
      Work lwork, int* info),
     trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info)

// The rest have a real work array too if they are complex.
#define NONE(...)
#define SOME(...) __VA_ARGS__,

#define GELSD(R) \
    (Size m, Size n, Size nrhs, Out a, Size lda, Out b, Size ldb, Out s, In rcond, int* rank, \
     Out work, Work lwork, R(Out rwork) int* iwork, int* info), \
    m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork, R(rwork) iwork, info
SD(gelsd, describe_real_gelsd, GELSD(NONE)) CZ(gelsd, describe_gelsd, GELSD(SOME))

#define SYEVD(R) describe_syevd, \
    (Option job, Option uplo, Size n, Out a, Size lda, Out w, Out work, Work lwork, \
     R(Out rwork, Work lrwork) int* iwork, Work liwork, int* info), \
    job, uplo, n, a, lda, w, work, lwork, R(rwork, lrwork) iwork, liwork, info
SD(syevd, SYEVD(NONE)) CZ_AS(heevd, syevd, SYEVD(SOME))

#define SYEVR(R) describe_syevr, \
    (Option job, Option range, Option uplo, Size n, Out a, Size lda, In vl, In vu, Size il, \
     Size iu, In abstol, int* m, Out w, Out z, Size ldz, int* isuppz, Out work, Work lwork, \
     R(Out rwork, Work lrwork) int* iwork, Work liwork, int* info), \
    job, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz, work, lwork, \
    R(rwork, lrwork) iwork, liwork, info
SD(syevr, SYEVR(NONE)) CZ_AS(heevr, syevr, SYEVR(SOME))

#define SYGVD(R) describe_sygvd, \
    (Size itype, Option job, Option uplo, Size n, Out a, Size lda, Out b, Size ldb, Out w, \
     Out work, Work lwork, R(Out rwork, Work lrwork) int* iwork, Work liwork, int* info), \
    itype, job, uplo, n, a, lda, b, ldb, w, work, lwork, R(rwork, lrwork) iwork, liwork, info
SD(sygvd, SYGVD(NONE)) CZ_AS(hegvd, sygvd, SYGVD(SOME))

#define GESDD(R) describe_gesdd, \
    (Option job, Size m, Size n, Out a, Size lda, Out s, Out u, Size ldu, Out vt, Size ldvt, \
     Out work, Work lwork, R(Out rwork) int* iwork, int* info), \
    job, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, R(rwork) iwork, info
SD(gesdd, GESDD(NONE)) CZ(gesdd, GESDD(SOME))

#define GESVD(R) describe_gesvd, \
    (Option job_u, Option job_vt, Size m, Size n, Out a, Size lda, Out s, Out u, Size ldu, Out vt, \
     Size ldvt, Out work, Work lwork, R(Out rwork) int* info), \
    job_u, job_vt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, R(rwork) info
SD(gesvd, GESVD(NONE)) CZ(gesvd, GESVD(SOME))
