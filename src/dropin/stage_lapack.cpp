#include "dropin/stage_lapack.hpp"

#include <limits>

#include "check/lapack/cholesky.hpp"
#include "check/lapack/condition.hpp"
#include "check/lapack/eigen.hpp"
#include "check/lapack/inverse.hpp"
#include "check/lapack/lu.hpp"
#include "check/lapack/rank.hpp"
#include "check/lapack/svd.hpp"
#include "dropin/with_type.hpp"

namespace gabbro::dropin {
namespace {

Size size(int position, const char* name, int value) { return {{position, name}, value}; }

template <class Option>
Argument<Option> option(int position, const char* name, int value) {
  return {{position, name}, static_cast<Option>(value)};
}

template <class T>
void gelsd_with_rank(lapack::Context& on, const lapack::View<const T>& A, const lapack::View<T>& B,
                     const lapack::View<RealOf<T>>& s, RealOf<T> rcond,
                     const lapack::View<int>& rank) {
  lapack::gelsd<T>(on, A, B, s, rcond, rank.items.data);
}

// Only the columns that get vectors need exist in the caller's Z.
template <class T>
void syevr_into(lapack::Context& on, const lapack::EigenJob<RealOf<T>>& job,
                const lapack::View<const T>& A, const lapack::View<int>& count,
                const lapack::View<RealOf<T>>& w, const lapack::View<T>& Z, Index* columns_of_z) {
  if (A.is_empty()) return lapack::clear_info(on.stream(), count.items.data, 1);
  *columns_of_z = lapack::Eigensolver<T>(on, job, w, count.items.data).run(A, {}, Z).cols;
}

// The numbers are positions.
template <class T>
class Stager {
  using Real = RealOf<T>;

 public:
  Stager(Staging& staging, const Call& call, Memory memory)
      : staging_(staging), call_(call), given_(call.lapack()), memory_(memory) {}

  void run() const {
    switch (call_.routine) {
      case Routine::getrf:
        return check::getrf(staging_, m(1), n(2), a<T>(3), pivots<int>(5));
      case Routine::getrs:
        return check::getrs(staging_, trans(1), order(2), nrhs(3), a<const T>(4),
                            pivots<const int>(6), b(7));
      case Routine::gesv:
        return check::gesv(staging_, order(1), nrhs(2), a<T>(3), pivots<int>(5), b(6));
      case Routine::getri:
        return check::getri<T>(staging_, order(1), a<T>(2), pivots<const int>(4), {}, {});
      case Routine::potrf:
        return check::potrf(staging_, uplo(1), order(2), a<T>(3));
      case Routine::potrs:
        return check::potrs(staging_, uplo(1), order(2), nrhs(3), a<const T>(4), b(6));
      case Routine::posv:
        return check::posv(staging_, uplo(1), order(2), nrhs(3), a<T>(4), b(6));
      case Routine::potri:
        return check::potri(staging_, uplo(1), order(2), a<T>(3));
      case Routine::trtrs:
        return check::trtrs(staging_, uplo(1), trans(2),
                            option<magma_diag_t>(3, "diag", given_.diag), order(4), nrhs(5),
                            a<const T>(6), b(8));
      case Routine::geqrf:
        return check::geqrf<T>(staging_, m(1), n(2), a<T>(3), tau<T>(5), {}, {});
      case Routine::orgqr:
        return check::orgqr(staging_, m(1), n(2), k(3, "k"), a<T>(4), tau<const T>(6));
      case Routine::ormqr:
        return check::ormqr<T>(staging_, option<magma_side_t>(1, "side", given_.side), trans(2),
                               m(3), n(4), k(5, "k"), a<const T>(6), tau<const T>(8),
                               matrix<T>(9, "C", given_.b, "ldc", given_.ldb), {}, {});
      case Routine::gels:
        return check::gels<T>(staging_, trans(1), m(2), n(3), k(4, "nrhs"), a<T>(5), b(7), {}, {});
      case Routine::gecon:
      case Routine::pocon:
        return estimate();
      case Routine::gelsd:
        return gelsd();
      case Routine::syevd:
        return syevd({}, 1, {}, 6);
      case Routine::sygvd:
        return syevd(size(1, "itype", given_.itype), 2, b(7), 9);
      case Routine::syevr:
        return syevr();
      case Routine::gesdd:
        return check::gesdd<T>(staging_, job(1), m(2), n(3), a<T>(4), values(6), u(7), vt(9), {},
                               {});
      default:
        return check::gesvd<T>(staging_, job(1), option<magma_vec_t>(2, "jobvt", given_.job_vt),
                               m(3), n(4), a<T>(5), values(7), u(8), vt(10), {}, {});
    }
  }

 private:
  void estimate() const {
    if (given_.norm == 0) throw BadArgument({1, "norm"}, "must be 1, O or I");
    const Region region =
        call_.routine == Routine::gecon ? Region::full : checked_triangle(uplo(1));
    check::estimate_condition<T>(staging_, region, given_.norm == MagmaOneNorm, order(2),
                                 a<const T>(3), real(5, "anorm", given_.norm_of_a),
                                 staged<Real>(6, "rcond", given_.values));
  }

  void gelsd() const {
    require_sizes(m(1), n(2), k(3, "nrhs"));
    const auto A = staging_.matrix(a<const T>(4), call_.m, call_.n);
    const auto B = staging_.matrix(b(6), larger(call_.m, call_.n), call_.k);
    const auto s = staging_.vector(values(8), smaller(call_.m, call_.n));
    const auto rank = staging_.vector(staged<int>(10, "rank", given_.found), 1);
    // As in LAPACK, a ratio that is not between 0 and 1 stands for the unit roundoff.
    const Real rcond = real(9, "rcond", given_.rcond);
    const Real ratio =
        rcond > Real(0) && rcond < Real(1) ? rcond : std::numeric_limits<Real>::epsilon() / 2;
    staging_.run(gelsd_with_rank<T>, A, B, s, ratio, rank);
  }

  void syevd(Size itype, int first, const Array<T>& B, int position_of_w) const {
    check::syevd<T>(staging_, {}, itype, job(first), {}, uplo(first + 1), order(first + 2),
                    a<T>(first + 3), B, {}, {}, {}, {}, {}, {}, values(position_of_w), {}, {}, {},
                    {}, {}, {});
  }

  void syevr() const {
    const WantedRange& wanted = given_.range;
    const auto range = option<magma_range_t>(2, "range", wanted.kind);
    const auto bound = [&](int position, const char* name, const void* address) {
      return range == MagmaRangeV ? real(position, name, address) : Argument<Real>{};
    };
    auto problem = check::checked_job<Real>({}, job(1), range, uplo(3), order(4));
    const auto A = staging_.matrix(a<const T>(5), call_.m, call_.m, problem.region);
    problem.range =
        check::checked_range(range, order(4), bound(7, "vl", wanted.vl), bound(8, "vu", wanted.vu),
                             size(9, "il", wanted.il), size(10, "iu", wanted.iu), {});
    const auto count = staging_.vector(staged<int>(12, "m", given_.found), 1);
    const auto w = staging_.vector(values(13), call_.m);
    const auto Z =
        staging_.matrix(u(14), problem.wants_vectors ? call_.m : 0, problem.most_vectors());
    staging_.run(syevr_into<T>, problem, A, count, w, Z, &const_cast<StagedArray&>(Z.array).cols);
  }

  Size m(int position) const { return size(position, "m", call_.m); }
  Size n(int position) const { return size(position, "n", call_.n); }
  Size k(int position, const char* name) const { return size(position, name, call_.k); }
  Size order(int position) const { return size(position, "n", call_.m); }
  Size nrhs(int position) const { return size(position, "nrhs", call_.n); }

  Argument<magma_uplo_t> uplo(int position) const {
    return option<magma_uplo_t>(position, "uplo", given_.uplo);
  }
  Argument<magma_trans_t> trans(int position) const {
    return option<magma_trans_t>(position, "trans", given_.trans);
  }
  Argument<magma_vec_t> job(int position) const {
    return option<magma_vec_t>(position, "job", given_.job);
  }
  static Argument<Real> real(int position, const char* name, const void* address) {
    require_pointer({position, name}, address);
    return {{position, name}, *static_cast<const Real*>(address)};
  }

  // An array of const entries is only read, and any other only written.
  template <class Entry>
  Array<Entry> staged(int position, const char* name, const void* data, Size ld = {}) const {
    return {{position, name},
            memory_,
            std::is_const_v<Entry> ? Access::read : Access::write,
            static_cast<Entry*>(const_cast<void*>(data)),
            ld};
  }
  template <class Entry>
  Array<Entry> matrix(int position, const char* name, const void* data, const char* ld_name,
                      int ld) const {
    Array<Entry> array = staged<Entry>(position, name, data, size(position + 1, ld_name, ld));
    if (!std::is_const_v<Entry>) array.access = Access::update;
    return array;
  }

  template <class Entry>
  Array<Entry> a(int position) const {
    return matrix<Entry>(position, "A", given_.a, "lda", given_.lda);
  }
  Array<T> b(int position) const { return matrix<T>(position, "B", given_.b, "ldb", given_.ldb); }
  template <class Entry>
  Array<Entry> pivots(int position) const {
    return staged<Entry>(position, "ipiv", given_.pivots);
  }
  template <class Entry>
  Array<Entry> tau(int position) const {
    return staged<Entry>(position, "tau", given_.tau);
  }
  Array<Real> values(int position) const {
    return staged<Real>(position, call_.is_eigenproblem() ? "w" : "s", given_.values);
  }
  Array<T> u(int position) const {
    const bool is_z = call_.is_eigenproblem();
    return staged<T>(position, is_z ? "Z" : "U", given_.u,
                     size(position + 1, is_z ? "ldz" : "ldu", given_.ldu));
  }
  Array<T> vt(int position) const {
    return staged<T>(position, "VT", given_.vt, size(position + 1, "ldvt", given_.ldvt));
  }

  Staging& staging_;
  const Call& call_;
  const LapackArguments& given_;
  Memory memory_;
};

}  // namespace

void stage_lapack(Staging& staging, const Call& call, Memory memory) {
  with_type(call.type, [&]<class T>(T) { Stager<T>(staging, call, memory).run(); });
}

}  // namespace gabbro::dropin
