#include "cpu/svd.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <new>

#include "core/lapacke.hpp"
#include "cpu/openblas.hpp"
#include "cpu/tiles.hpp"
#include "reference/auxiliary.hpp"

namespace gabbro::cpu {
namespace {

template <class Element>
std::unique_ptr<Element[]> try_allocate(Index count) {
  return std::unique_ptr<Element[]>(new (std::nothrow) Element[count]);
}

template <class Real>
Real with_other_last_bit(Real x) {
  using Bits = std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>;
  return std::isnormal(x) ? std::bit_cast<Real>(std::bit_cast<Bits>(x) ^ 1) : x;
}

template <class Real>
Complex<Real> with_other_last_bit(Complex<Real> z) {
  return {with_other_last_bit(z.re), with_other_last_bit(z.im)};
}

// For Normalization's reason, but in single precision too, in which OpenBLAS takes its sums.
template <class T>
void dither(MatrixView<T> a) {
  constexpr Index kLargestUndithered = 32;
  if (a.rows <= kLargestUndithered) return;
  std::uint64_t state = 0;
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = 0; i < a.rows; ++i) {
      state = state * 0x5851f42d4c957f2d + 0x14057b7ef767814f;
      const T choices[] = {a(i, j), with_other_last_bit(a(i, j))};
      if (std::abs(i - j) > 1) a(i, j) = choices[state >> 63];
    }
  }
}

// LAPACK may never return from Inf or NaN, and scales by the largest modulus.
template <class T>
bool is_finite(MatrixView<T> a) {
  constexpr RealOf<T> kOrdinary = std::numeric_limits<RealOf<T>>::max() / 2;
  return std::all_of(a.data, a.data + a.rows * a.cols, [](T entry) {
    return std::abs(real_part(entry)) + std::abs(imaginary_part(entry)) < kOrdinary ||
           std::isfinite(std::hypot(real_part(entry), imaginary_part(entry)));
  });
}

template <class T>
void copy_transposed(MatrixView<const T> from, MatrixView<T> to) {
  ByTiles{}(Region::full, to.rows, to.cols, [&](Index i, Index j) { to(i, j) = from(j, i); });
}

}  // namespace

// A wide matrix is transposed. OpenBLAS sums along a row in one run, whose error on equal terms
// grows with its length, but down a column in many short ones.
template <class T>
bool try_svd(const Svd<T>& problem) {
  const bool is_wide = problem.a.rows < problem.a.cols;
  const Index m = larger(problem.a.rows, problem.a.cols);
  const Index n = smaller(problem.a.rows, problem.a.cols);
  const Index vectors = larger(problem.u.cols, problem.vt.rows);
  // LAPACK's least lengths, and room for its blocks.
  constexpr Index kBlock = 64;
  const Index square = vectors > 0 ? n * n : 0;
  const Index length = (kIsComplex<T> ? 2 : 4) * square + m + 8 * n +
                       kBlock * (3 * n + (vectors > n ? m : 0) + 2 * kBlock);
  const Index real_length = kIsComplex<T> ? 7 * (square + n) : 1;
  if (!lapacke::is_usable() || !all_fit(problem.a, problem.u, problem.vt) || m > kWidestShared ||
      larger(length, real_length) > INT_MAX) {
    return false;
  }
  // gesdd gives the vectors of both sides or of none, and destroys A.
  const MatrixView<T>& long_side = is_wide ? problem.vt : problem.u;
  const MatrixView<T>& short_side = is_wide ? problem.u : problem.vt;
  const bool wants_long = long_side.rows * long_side.cols > 0;
  const bool wants_short = short_side.rows * short_side.cols > 0;
  const bool is_long_in_place = wants_long && long_side.rows == m;
  const Index spare_long = vectors == 0 || is_long_in_place ? 0 : m * n;
  const Index spare_short = wants_short ? 0 : square;
  const auto entries = try_allocate<T>(m * n + spare_long + spare_short + length);
  const auto reals = try_allocate<RealOf<T>>(real_length);
  const auto integers = try_allocate<int>(8 * n);
  if (entries == nullptr || reals == nullptr || integers == nullptr) return false;
  const MatrixView<T> a{entries.get(), m, n, m};
  T* const spare = a.data + m * n;
  const MatrixView<T> u = is_long_in_place ? long_side : MatrixView<T>{spare, m, n, m};
  const MatrixView<T> vt = wants_short ? short_side : MatrixView<T>{spare + spare_long, n, n, n};
  if (is_wide) copy_transposed(problem.a, a);
  for (Index j = 0; !is_wide && j < n; ++j) std::copy_n(&problem.a(0, j), m, &a(0, j));
  dither(a);
  if (!is_finite(a)) return false;
  const Turn turn;
  if (!turn) return false;

  const char job = vectors == 0 ? 'N' : vectors > n ? 'A' : 'S';
  const auto solve = [&](auto... rest) {
    return lapacke::gesdd<T>(job, m, n, a.data, a.ld, problem.values, u.data, u.ld, vt.data, vt.ld,
                             spare + spare_long + spare_short, length, rest..., integers.get());
  };
  if constexpr (kIsComplex<T>) {
    *problem.info = solve(reals.get());
  } else {
    *problem.info = solve();
  }
  if (!is_wide) return true;
  if (wants_short) reference::plain_transpose_in_place<T>({.a = vt}, ByTiles{});
  if (is_long_in_place) {
    reference::plain_transpose_in_place<T>({.a = u}, ByTiles{});
  } else if (wants_long) {
    copy_transposed<T>(u, long_side);
  }
  return true;
}

template bool try_svd(const Svd<float>&);
template bool try_svd(const Svd<double>&);
template bool try_svd(const Svd<ComplexFloat>&);
template bool try_svd(const Svd<ComplexDouble>&);

}  // namespace gabbro::cpu
