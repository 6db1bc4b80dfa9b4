// Eigenvalues and singular values, with their vectors or with None in their place.
#include "functions.hpp"

namespace gabbro::python {
namespace {

constexpr Work::Kind kKind = Work::Kind::spectral;

// A batch of one takes fewer launches.
constexpr Index kLargestEigenproblemAsBatch = 24;
constexpr Index kLargestSvdAsBatch = 128;

magma_vec_t job_for(bool has_vectors) { return has_vectors ? MagmaVec : MagmaNoVec; }
Use use_for(bool has_vectors) { return has_vectors ? Use::result : Use::temporary; }

magma_range_t range_of(Index first, Index last, Index n) {
  return first == 0 && last == n - 1 ? MagmaRangeAll : MagmaRangeI;
}

}  // namespace

// The pairs from `first` to `last` come at the front of the results.
nb::object eigh(Call& call, nb::handle array, bool lower, bool has_vectors, Index first,
                Index last) {
  Operand a = call.read(array);
  a.require_squares();
  const Index n = a.rows;
  const bool is_subset = range_of(first, last, n) != MagmaRangeAll;
  call.start((is_subset ? work_on_each : work_on)(a, a.count(), kKind, has_vectors ? 4 : 1.5));
  const Buffer vectors = call.copy(a, a.batch, Layout::by_columns, use_for(has_vectors));
  const Buffer values = call.vectors(a.batch, n, real_of(a.type));
  const Stack& A = vectors.stack;
  const Stack& w = values.stack;
  const bool is_small = call.runs_on_device() && n <= kLargestEigenproblemAsBatch;
  const bool is_batch = !is_subset && (A.suits_batch() || is_small);
  const Index count = A.is_empty() ? 0 : A.count;
  const Stack info =
      is_batch ? call.info_for_batch(count) : call.temporary(Type::integer, 1, 1, count);
  if (!A.is_empty()) {
    const magma_vec_t job = job_for(has_vectors);
    const magma_uplo_t uplo = lower ? MagmaLower : MagmaUpper;
    if (is_subset) {
      const Stack found = call.temporary(Type::integer, 1, 1, 1);
      call.for_each(A.count, [&](Index i) {
        call.run(GABBRO_ROUTINE_PAIR(gabbro, syevdx, heevdx), job, MagmaRangeI, uplo, n, A[i], A.ld,
                 0, 0, first + 1, last + 1, 0, found.data, w[i], info[i]);
      });
    } else if (is_batch) {
      call.run(GABBRO_ROUTINE_PAIR(gabbro, syevd_batched_strided, heevd_batched_strided), job, uplo,
               n, A.data, A.ld, A.stride, w.data, w.stride, info.data, A.count);
    } else {
      call.for_each(A.count, [&](Index i) {
        call.run(GABBRO_ROUTINE_PAIR(gabbro, syevd, heevd), job, uplo, n, A[i], A.ld, w[i],
                 info[i]);
      });
    }
  }
  // They are made while the device works.
  nb::object results =
      nb::make_tuple(call.deliver(values), has_vectors ? call.deliver(vectors) : nb::none());
  if (call.first_failure(info) != 0) throw LinAlgError("Eigenvalues did not converge");
  return results;
}

// One item at a time.
nb::object eigh_pencil(Call& call, nb::handle left, nb::handle right, int kind, bool lower,
                       bool has_vectors, Index first, Index last) {
  Operand a = call.read(left);
  Operand b = call.read(right);
  a.require_squares();
  b.require_squares();
  const Index n = a.rows;
  if (b.rows != n) {
    throw std::invalid_argument("the shapes " + a.shape_text() + " of a and " + b.shape_text() +
                                " of b do not match");
  }
  const Shape batch = broadcast(a, b);
  call.start(work_on_each(a, product(batch), kKind, has_vectors ? 5 : 2));
  const Buffer vectors = call.copy(a, batch, Layout::by_columns, use_for(has_vectors));
  const Buffer values = call.vectors(batch, n, real_of(a.type));
  const Stack& A = vectors.stack;
  if (!A.is_empty()) {
    const Stack B = call.copy(b, batch, Layout::by_columns, Use::temporary).stack;
    const Stack info = call.temporary(Type::integer, 1, 1, A.count);
    const Stack found = call.temporary(Type::integer, 1, 1, 1);
    call.for_each(A.count, [&](Index i) {
      call.run(GABBRO_ROUTINE_PAIR(gabbro, sygvdx, hegvdx), kind, job_for(has_vectors),
               range_of(first, last, n), lower ? MagmaLower : MagmaUpper, n, A[i], A.ld, B[i], B.ld,
               0, 0, first + 1, last + 1, 0, found.data, values.stack[i], info[i]);
    });
    if (const magma_int_t failure = call.first_failure(info)) {
      throw LinAlgError(failure > n ? "Matrix is not positive definite"
                                    : "Eigenvalues did not converge");
    }
  }
  return nb::make_tuple(call.deliver(values), has_vectors ? call.deliver(vectors) : nb::none());
}

// One item at a time. A real type gives the eigenvalues' imaginary parts apart, and LAPACK's real
// vectors.
nb::object eig(Call& call, nb::handle array, bool has_vectors) {
  Operand a = call.read(array);
  a.require_squares();
  Work work = work_on_each(a, a.count(), kKind, has_vectors ? 15 : 8);
  constexpr double kStepsOfAColumn = 30;  // the QR iteration is mostly serial
  work.steps *= kStepsOfAColumn;
  call.start(work);
  const Index n = a.rows;
  const bool is_real = !is_complex(a.type);
  const Stack A = call.columns(a, a.batch);
  const Buffer values = call.vectors(a.batch, n, a.type);
  const Buffer imaginary = is_real ? call.vectors(a.batch, n, a.type) : Buffer{};
  const Buffer vectors = has_vectors ? call.matrices(a.batch, n, n, Layout::by_columns) : Buffer{};
  if (!A.is_empty()) {
    const Stack info = call.temporary(Type::integer, 1, 1, A.count);
    const Stack& V = vectors.stack;
    const magma_vec_t job = job_for(has_vectors);
    call.for_each(A.count, [&](Index i) {
      if (is_real) {
        call.run(GABBRO_BY_TYPE(gabbro_sgeev, gabbro_dgeev, gabbro_sgeev, gabbro_dgeev), MagmaNoVec,
                 job, n, A[i], A.ld, values.stack[i], imaginary.stack[i], nullptr, 1, V[i], V.ld,
                 info[i]);
      } else {
        call.run(GABBRO_BY_TYPE(gabbro_cgeev, gabbro_zgeev, gabbro_cgeev, gabbro_zgeev), MagmaNoVec,
                 job, n, A[i], A.ld, values.stack[i], nullptr, 1, V[i], V.ld, info[i]);
      }
    });
    if (call.first_failure(info) != 0) throw LinAlgError("Eigenvalues did not converge");
  }
  return nb::make_tuple(call.deliver(values), is_real ? call.deliver(imaginary) : nb::none(),
                        has_vectors ? call.deliver(vectors) : nb::none());
}

// If the transpose of A is P S Q, then A is Q' S P'. So matrices stored by rows need no copy, and
// their vectors come by rows too.
nb::object svd(Call& call, nb::handle array, bool has_vectors, bool is_full) {
  Operand a = call.read(array);
  a.require_matrices();
  call.start(work_on(a, a.count(), kKind, has_vectors ? 8 : 3));
  const Index k = std::min(a.rows, a.cols);
  const Stored stored = call.view(a, a.batch);
  const Stack& A = stored.stack;
  const Buffer values = call.vectors(a.batch, k, real_of(a.type));
  Buffer u;
  Buffer vh;
  if (has_vectors) {
    const Layout layout = stored.by_rows ? Layout::by_rows : Layout::by_columns;
    u = call.matrices(a.batch, a.rows, is_full ? a.rows : k, layout);
    vh = call.matrices(a.batch, is_full ? a.cols : k, a.cols, layout);
  }
  const Stack& P = (stored.by_rows ? vh : u).stack;
  const Stack& Q = (stored.by_rows ? u : vh).stack;
  const Stack& s = values.stack;
  const magma_vec_t job = !has_vectors ? MagmaNoVec : is_full ? MagmaAllVec : MagmaSomeVec;
  const bool is_small = call.runs_on_device() && std::max(A.rows, A.cols) <= kLargestSvdAsBatch;
  const bool is_batch = k > 0 && (A.suits_batch() || is_small);
  const Stack info =
      is_batch ? call.info_for_batch(A.count) : call.temporary(Type::integer, 1, 1, A.count);
  if (is_batch) {
    call.run(GABBRO_ROUTINE(gabbro, gesvd_batched_strided), job, A.rows, A.cols, A.data, A.ld,
             A.stride, s.data, s.stride, P.data, P.ld, P.stride, Q.data, Q.ld, Q.stride, info.data,
             A.count);
  } else {
    call.for_each(A.count, [&](Index i) {
      call.run(GABBRO_ROUTINE(gabbro, gesvd), job, A.rows, A.cols, A[i], A.ld, s[i], P[i], P.ld,
               Q[i], Q.ld, info[i]);
    });
  }
  nb::object results =
      nb::make_tuple(has_vectors ? call.deliver(u) : nb::none(), call.deliver(values),
                     has_vectors ? call.deliver(vh) : nb::none());
  if (call.first_failure(info) != 0) throw LinAlgError("SVD did not converge");
  return results;
}

}  // namespace gabbro::python
