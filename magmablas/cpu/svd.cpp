#include "cpu/svd.hpp"

#include <memory>
#include <new>

#include "core/lapacke.hpp"
#include "cpu/openblas.hpp"

namespace gabbro::cpu {
namespace {

template <class Element>
std::unique_ptr<Element[]> try_allocate(Index count) {
  return std::unique_ptr<Element[]>(new (std::nothrow) Element[count]);
}

// LAPACK may never return from Inf or NaN, and scales by the largest modulus.
template <class T>
bool copy_if_finite(MatrixView<const T> from, MatrixView<T> to) {
  constexpr RealOf<T> kOrdinary = std::numeric_limits<RealOf<T>>::max() / 2;
  bool is_finite = true;
  for (Index j = 0; j < from.cols; ++j) {
    for (Index i = 0; i < from.rows; ++i) {
      const T entry = to(i, j) = from(i, j);
      if (!(std::abs(real_part(entry)) + std::abs(imaginary_part(entry)) < kOrdinary))
        is_finite &= std::isfinite(std::hypot(real_part(entry), imaginary_part(entry)));
    }
  }
  return is_finite;
}

}  // namespace

template <class T>
bool try_svd(const Svd<T>& problem) {
  const Index m = problem.a.rows;
  const Index n = problem.a.cols;
  const Index k = smaller(m, n);
  const Index longest = larger(m, n);
  const Index vectors = larger(problem.u.cols, problem.vt.rows);
  // LAPACK's least lengths, and room for its blocks.
  constexpr Index kBlock = 64;
  const Index square = vectors > 0 ? k * k : 0;
  const Index length = (kIsComplex<T> ? 2 : 4) * square + longest + 8 * k +
                       kBlock * (3 * k + (vectors > k ? longest : 0) + 2 * kBlock);
  const Index real_length = kIsComplex<T> ? 7 * (square + k) : 1;
  if (!lapacke::is_usable() || !all_fit(problem.a, problem.u, problem.vt) ||
      longest > kWidestShared || larger(length, real_length) > INT_MAX) {
    return false;
  }
  // gesdd gives the vectors of both sides or of none, and destroys A.
  const Index unwanted = vectors == 0           ? 0
                         : problem.u.cols == 0  ? m * k
                         : problem.vt.rows == 0 ? k * n
                                                : 0;
  const auto entries = try_allocate<T>(m * n + unwanted + length);
  const auto reals = try_allocate<RealOf<T>>(real_length);
  const auto integers = try_allocate<int>(8 * k);
  if (entries == nullptr || reals == nullptr || integers == nullptr) return false;
  const MatrixView<T> a{entries.get(), m, n, m};
  T* const spare = a.data + m * n;
  const MatrixView<T> u = problem.u.cols > 0 ? problem.u : MatrixView<T>{spare, m, k, m};
  const MatrixView<T> vt = problem.vt.rows > 0 ? problem.vt : MatrixView<T>{spare, k, n, k};
  if (!copy_if_finite(problem.a, a)) return false;
  const Turn turn;
  if (!turn) return false;

  const char job = vectors == 0 ? 'N' : vectors > k ? 'A' : 'S';
  const auto solve = [&](auto... rest) {
    return lapacke::gesdd<T>(job, m, n, a.data, a.ld, problem.values, u.data, u.ld, vt.data, vt.ld,
                             spare + unwanted, length, rest..., integers.get());
  };
  if constexpr (kIsComplex<T>) {
    *problem.info = solve(reals.get());
  } else {
    *problem.info = solve();
  }
  return true;
}

template bool try_svd(const Svd<float>&);
template bool try_svd(const Svd<double>&);
template bool try_svd(const Svd<ComplexFloat>&);
template bool try_svd(const Svd<ComplexDouble>&);

}  // namespace gabbro::cpu
