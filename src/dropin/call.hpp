// One call of a routine that the drop-in exports, of any element type, as yet unchecked.
#pragma once

#include <magma_enums.h>

#include <array>
#include <cstdint>
#include <variant>

namespace gabbro::dropin {

enum class Routine : std::uint8_t {
  gemm,
  symm,
  hemm,
  syrk,
  herk,
  syr2k,
  her2k,
  trmm,
  trsm,
  getrf,
  getrs,
  gesv,
  potrf,
  potrs,
  posv,
  geqrf,
  trtrs,
  getri,
  potri,
  orgqr,
  ormqr,
  gels,
  gecon,
  pocon,
  gelsd,
  syevd,
  syevr,
  sygvd,
  gesdd,
  gesvd
};

// Options have MAGMA's values, which are also CBLAS's.
struct Level3Arguments {
  int layout = MagmaColMajor;
  int side = MagmaLeft;
  int uplo = MagmaLower;
  int trans_a = MagmaNoTrans;
  int trans_b = MagmaNoTrans;
  int diag = MagmaNonUnit;
  const void* alpha = nullptr;
  const void* beta = nullptr;
  const void* a = nullptr;
  int lda = 1;
  const void* b = nullptr;
  int ldb = 1;
  void* c = nullptr;  // also the B of trmm and trsm
  int ldc = 1;
};

// Of a work array. If the caller's integers are wide, the upper half follows.
struct Length {
  int lower_half;
};

struct WorkArray {
  void* entries = nullptr;
  const Length* length = nullptr;

  bool is_query() const { return length != nullptr && length->lower_half == -1; }
};
inline constexpr std::size_t kRealWork = 1;
inline constexpr std::size_t kIntegerWork = 2;

struct WantedRange {
  int kind = MagmaRangeAll;
  const void* vl = nullptr;
  const void* vu = nullptr;
  int il = 0;
  int iu = 0;
};

struct LapackArguments {
  int uplo = MagmaLower;
  int trans = MagmaNoTrans;
  const void* a = nullptr;  // a factorization writes to it
  int lda = 1;
  void* b = nullptr;  // also the C of ormqr
  int ldb = 1;
  int* pivots = nullptr;  // also the isuppz of syevr
  void* tau = nullptr;
  int* info = nullptr;
  std::array<WorkArray, 3> work{};
  int side = MagmaLeft;
  int diag = MagmaNonUnit;

  int norm = MagmaOneNorm;
  const void* norm_of_a = nullptr;

  int itype = 0;
  int job = MagmaNoVec;  // for the eigenvectors, or for U
  int job_vt = MagmaNoVec;
  WantedRange range{};
  const void* rcond = nullptr;
  int* found = nullptr;    // the count of eigenvalues, or the rank
  void* values = nullptr;  // also the rcond of gecon and pocon
  void* u = nullptr;       // also the Z of syevr
  int ldu = 1;
  void* vt = nullptr;
  int ldvt = 1;
};

// The sizes, which decide where it runs, and then the other arguments of its family.
struct Call {
  Routine routine;
  char type;  // s, d, c or z

  // The result is m by n. A routine on a square matrix has the order in m, and nrhs in n. Least
  // squares has A's shape in m and n, and nrhs in k.
  int m = 0;
  int n = 0;
  int k = 0;

  std::variant<Level3Arguments, LapackArguments> arguments{};

  // Each is for a routine of its family.
  Level3Arguments& level3() { return *std::get_if<Level3Arguments>(&arguments); }
  const Level3Arguments& level3() const { return *std::get_if<Level3Arguments>(&arguments); }
  LapackArguments& lapack() { return *std::get_if<LapackArguments>(&arguments); }
  const LapackArguments& lapack() const { return *std::get_if<LapackArguments>(&arguments); }

  bool is_complex() const { return type == 'c' || type == 'z'; }
  bool is_single() const { return type == 's' || type == 'c'; }
  bool is_lapack() const { return routine >= Routine::getrf; }
  bool is_rank_update() const { return routine >= Routine::syrk && routine <= Routine::her2k; }
  bool is_hermitian() const {
    return routine == Routine::hemm || routine == Routine::herk || routine == Routine::her2k;
  }
  bool is_estimate() const { return routine == Routine::gecon || routine == Routine::pocon; }
  bool is_spectral() const { return routine >= Routine::gelsd; }
  bool is_eigenproblem() const { return routine >= Routine::syevd && routine <= Routine::sygvd; }
  bool wants_vectors() const { return lapack().job != MagmaNoVec || lapack().job_vt != MagmaNoVec; }
  bool has_work() const { return is_lapack() && lapack().work[0].length != nullptr; }
  [[gnu::always_inline]] bool is_query() const {
    return is_lapack() && (lapack().work[0].is_query() || lapack().work[kRealWork].is_query() ||
                           lapack().work[kIntegerWork].is_query());
  }
  bool has_real_alpha() const { return !is_complex() || routine == Routine::herk; }
  bool has_real_beta() const { return has_real_alpha() || routine == Routine::her2k; }

  // Of the symmetric or triangular operand.
  int order() const { return is_lapack() || level3().side == MagmaLeft ? m : n; }

  // The leading term, in real operations. Inlined, so that a small call never builds its Call.
  [[gnu::always_inline]] double flops() const {
    return is_query() ? 0 : (is_complex() ? 8 : 2) * multiply_adds();
  }

  // Of U and VT together.
  [[gnu::always_inline]] double singular_vector_entries() const {
    const auto of_side = [&](int job, double length) {
      return job == MagmaNoVec ? 0 : length * (job == MagmaAllVec ? length : m < n ? m : n);
    };
    return of_side(lapack().job, m) + of_side(lapack().job_vt, n);
  }

 private:
  [[gnu::always_inline]] double multiply_adds() const {
    constexpr double kSixth = 1.0 / 6;
    const double rows = m;
    const double entries = rows * n;
    const double cube = rows * rows * rows;
    const double steps = m < n ? m : n;
    const double lu = steps * steps * ((m < n ? n : m) / 2.0 - steps * kSixth);
    switch (routine) {
      case Routine::gemm:
      case Routine::syr2k:
      case Routine::her2k:
        return entries * k;
      case Routine::syrk:
      case Routine::herk:
        return entries * k / 2;
      case Routine::symm:
      case Routine::hemm:
        return entries * order();
      case Routine::trmm:
      case Routine::trsm:
        return entries * order() / 2;
      case Routine::getrf:
        return lu;
      case Routine::geqrf:
        return 2 * lu;
      case Routine::trtrs:
        return entries * rows / 2;
      case Routine::getri:
        return 4 * kSixth * cube;
      case Routine::potri:
        return 2 * kSixth * cube;
      case Routine::orgqr:
        return (2 * entries - (rows + n - 4 * kSixth * k) * k) * k;
      case Routine::ormqr:
        return (2 * entries - (lapack().side == MagmaLeft ? n : rows) * k) * k;
      case Routine::gels:
        return 2 * (lu + entries * k);
      case Routine::gecon:
      case Routine::pocon:
        return 5 * rows * rows;
      case Routine::gelsd:
        return 2 * (2 * lu + entries * k);
      case Routine::syevd:
      case Routine::syevr:
        return (wants_vectors() ? 14 : 4) * kSixth * cube;
      case Routine::sygvd:
        return (wants_vectors() ? 21 : 8) * kSixth * cube;
      case Routine::gesdd:
      case Routine::gesvd:
        return 4 * lu + 1.5 * steps * singular_vector_entries();
      case Routine::getrs:
      case Routine::potrs:
        return entries * rows;
      case Routine::gesv:
        return (entries + 2 * kSixth * rows * rows) * rows;
      case Routine::potrf:
      case Routine::posv:
        return (entries + kSixth * rows * rows) * rows;
    }
    return 0;
  }
};

}  // namespace gabbro::dropin
