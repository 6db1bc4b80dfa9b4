// The problems that the arguments of lacpy, laset, lascl, geadd, geadd2 and geam describe.
#pragma once

#include <cmath>

#include "blas/rescale.hpp"
#include "check/operands.hpp"
#include "core/auxiliary.hpp"

namespace gabbro {

// The parameters of a Combine. A term that is the result itself has the result's.
struct CombineParameters {
  OperandParameter first;
  OperandParameter second;
  OperandParameter c;
};

template <class T>
Term<T> term_of(T factor, Op op, const T* data, Index ld, const MatrixView<T>& c) {
  return {factor, op, {data, op.transpose ? c.cols : c.rows, op.transpose ? c.rows : c.cols, ld}};
}

// A term that shares the result's address must match it entry for entry.
template <class T>
void require_term(const OperandParameter& parameter, const Term<T>& term,
                  const OperandParameter& c_parameter, const MatrixView<T>& c) {
  if (term.factor == T(0)) return;
  require_pointer(parameter.address(), term.stored.data);
  if (term.stored.data != c.data) return;
  if (term.op.transpose) {
    throw BadArgument(parameter.address(), std::string("is also ") + c_parameter.name +
                                               ", but cannot be transposed in place here");
  }
  if (term.stored.ld != c.ld && c.cols > 1) {
    refuse(parameter.ld(), term.stored.ld,
           std::string("must equal ") + c_parameter.ld_name + " when the matrices are the same");
  }
}

// Checks the matrices. A term with a zero factor is not read.
template <class T>
Combine<T> checked_combine(const CombineParameters& parameters, const Combine<T>& problem) {
  const auto& [region, first, second, c] = problem;
  require_leading_dimension(parameters.first.ld(), first.stored.ld, first.stored.rows);
  require_leading_dimension(parameters.second.ld(), second.stored.ld, second.stored.rows);
  require_leading_dimension(parameters.c.ld(), c.ld, c.rows);
  if (c.rows > 0 && c.cols > 0) {
    require_term(parameters.first, first, parameters.c, c);
    require_term(parameters.second, second, parameters.c, c);
    require_pointer(parameters.c.address(), c.data);
  }
  return problem;
}

// C = op(A) on the region.
template <class T>
Combine<T> checked_assignment(const OperandParameter& a_parameter,
                              const OperandParameter& c_parameter, Region region, Op op, const T* a,
                              Index lda, MatrixView<T> c) {
  return checked_combine<T>({a_parameter, c_parameter, c_parameter},
                            {region, term_of(T(1), op, a, lda, c), {T(0), {}, c}, c});
}

template <class T>
Combine<T> checked_lacpy(magma_uplo_t uplo, Index m, Index n, const T* a, Index lda, T* b,
                         Index ldb) {
  const Region region = checked_region({1, "uplo"}, uplo);
  require_at_least({2, "m"}, m, 0);
  require_at_least({3, "n"}, n, 0);
  return checked_assignment<T>({4, "dA", "ldda"}, {6, "dB", "lddb"}, region, {}, a, lda,
                               {b, m, n, ldb});
}

template <class T>
Combine<T> checked_addition(int b_position, Index m, Index n, T alpha, const T* a, Index lda,
                            T beta, T* b, Index ldb) {
  require_at_least({1, "m"}, m, 0);
  require_at_least({2, "n"}, n, 0);
  const OperandParameter b_parameter{b_position, "dB", "lddb"};
  const MatrixView<T> c{b, m, n, ldb};
  return checked_combine<T>({{4, "dA", "ldda"}, b_parameter, b_parameter},
                            {Region::full, term_of(alpha, {}, a, lda, c), {beta, {}, c}, c});
}

template <class T>
Combine<T> checked_geadd(Index m, Index n, T alpha, const T* a, Index lda, T* b, Index ldb) {
  return checked_addition(6, m, n, alpha, a, lda, T(1), b, ldb);
}

template <class T>
Combine<T> checked_geadd2(Index m, Index n, T alpha, const T* a, Index lda, T beta, T* b,
                          Index ldb) {
  return checked_addition(7, m, n, alpha, a, lda, beta, b, ldb);
}

template <class T>
Combine<T> checked_geam(magma_trans_t trans_a, magma_trans_t trans_b, Index m, Index n, T alpha,
                        const T* a, Index lda, T beta, const T* b, Index ldb, T* c, Index ldc) {
  const Op op_a = checked_op({1, "transA"}, trans_a);
  const Op op_b = checked_op({2, "transB"}, trans_b);
  require_at_least({3, "m"}, m, 0);
  require_at_least({4, "n"}, n, 0);
  const MatrixView<T> result{c, m, n, ldc};
  return checked_combine<T>({{6, "dA", "ldda"}, {9, "dB", "lddb"}, {11, "dC", "lddc"}},
                            {Region::full, term_of(alpha, op_a, a, lda, result),
                             term_of(beta, op_b, b, ldb, result), result});
}

template <class T>
Fill<T> checked_laset(magma_uplo_t uplo, Index m, Index n, T off_diagonal, T diagonal, T* a,
                      Index lda) {
  const Region region = checked_region({1, "uplo"}, uplo);
  require_at_least({2, "m"}, m, 0);
  require_at_least({3, "n"}, n, 0);
  return {region, off_diagonal, diagonal, checked_matrix({6, "dA", "ldda"}, a, m, n, lda)};
}

template <class T>
blas::Rescale<T> checked_lascl(magma_type_t type, Index /*kl*/, Index /*ku*/, RealOf<T> from,
                               RealOf<T> to, Index m, Index n, T* a, Index lda) {
  const Region region = checked_region({1, "type"}, type);
  if (from == 0) refuse({4, "cfrom"}, 0, "must not be zero");
  if (std::isnan(from)) throw BadArgument({4, "cfrom"}, "is NaN");
  if (std::isnan(to)) throw BadArgument({5, "cto"}, "is NaN");
  require_at_least({6, "m"}, m, 0);
  require_at_least({7, "n"}, n, 0);
  return {region, from, to, checked_matrix({8, "dA", "ldda"}, a, m, n, lda)};
}

}  // namespace gabbro
