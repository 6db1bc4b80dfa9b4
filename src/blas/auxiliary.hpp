// The auxiliary routines. Zero scalars and empty shapes are settled here for every back end.
#pragma once

#include <utility>
#include <vector>

#include "core/backend.hpp"

namespace gabbro::blas {

template <class T>
bool is_empty(const MatrixView<T>& matrix) {
  return matrix.rows == 0 || matrix.cols == 0;
}

template <class T>
void fill(Stream& stream, const Fill<T>& problem) {
  if (!is_empty(problem.a)) stream.kernels<T>().fill(problem);
}

// Unlike the primitive, this does not read a term whose factor is zero.
template <class T>
void combine(Stream& stream, Combine<T> problem) {
  auto& [region, first, second, c] = problem;
  if (is_empty(c)) return;
  for (Term<T>* term : {&first, &second}) {
    if (term->factor == T(0)) *term = {};
    term->op.conjugate = term->op.conjugate && kIsComplex<T>;
  }
  if (!first.is_present()) std::swap(first, second);
  if (!first.is_present()) return fill(stream, Fill<T>{region, T(0), T(0), c});
  const bool keeps_c = first.stored.data == c.data && first.factor == T(1) && !first.op.conjugate;
  if (!keeps_c || second.is_present()) stream.kernels<T>().combine(problem);
}

template <class T>
void mirror(Stream& stream, const Mirror<T>& problem) {
  if (!is_empty(problem.target)) stream.kernels<T>().mirror(problem);
}

template <class T>
void transpose_in_place(Stream& stream, const TransposeInPlace<T>& problem) {
  if (!is_empty(problem.a)) stream.kernels<T>().transpose_in_place(problem);
}

// ColumnSwaps that own their partners.
template <class T>
struct Interchanges {
  T* data = nullptr;
  Index rows = 0;
  Index ld = 0;
  Index first = 0;
  std::vector<Index> partners;
};

template <class T>
void interchange(Stream& stream, const Interchanges<T>& problem) {
  const auto& [data, rows, ld, first, partners] = problem;
  if (rows == 0 || partners.empty()) return;
  stream.kernels<T>().swap_columns({data, rows, ld, first, std::ssize(partners), partners.data()});
}

template <class T>
RealOf<T> norm(Stream& stream, const MatrixNorm<T>& problem) {
  return is_empty(problem.a) ? 0 : stream.kernels<T>().norm(problem);
}

// False if an entry is out of the target's range.
template <class From, class To>
bool convert(Stream& stream, const Conversion<From, To>& problem) {
  return is_empty(problem.target) || stream.convert(problem);
}

inline void set_pointers(Stream& stream, const PointerRamp& problem) {
  if (problem.count > 0) stream.set_pointers(problem);
}

}  // namespace gabbro::blas
