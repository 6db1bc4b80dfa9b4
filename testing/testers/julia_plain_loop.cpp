#include "testers/julia_plain_loop.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace gabbro::tester {
namespace {

template <class Real>
[[gnu::always_inline]] inline PlainPixel iterate(Real x, Real y, Complex<Real> c, int max_count) {
  int count = 1;
  while (std::fma(x, x, y * y) < 16) {
    if (count == max_count) return {count, 0, 0};
    const Real next_x = std::fma(x, x, std::fma(-y, y, c.re));
    y = std::fma(2 * x, y, c.im);
    x = next_x;
    ++count;
  }
  const double excess = std::log2(std::log(std::hypot(double{x}, double{y})));
  return {count, std::max(count - excess, 0.0), count + excess};
}

#ifdef __x86_64__
// Otherwise each fma is a function call, which would flatter the routine that is timed beside it.
template <class Real>
[[gnu::target("fma")]] PlainPixel iterate_with_fma(Real x, Real y, Complex<Real> c, int max_count) {
  return iterate(x, y, c, max_count);
}
#endif

}  // namespace

template <class Real>
PlainPixel plain_pixel(const JuliaPicture& picture, Index x, Index y) {
  const auto coordinate = [step = picture.step()](Index pixel, Index side, double center) {
    const Index from_center = pixel - side / 2;
    return static_cast<Real>(std::fma(static_cast<double>(from_center), step, center));
  };
  const Complex<Real> z(coordinate(x, picture.width, picture.center.re),
                        coordinate(y, picture.height, picture.center.im));
  const Complex<Real> c = picture.mandelbrot ? z : Complex<Real>(picture.constant);
#ifdef __x86_64__
  if (__builtin_cpu_supports("fma")) return iterate_with_fma(z.re, z.im, c, picture.max_count);
#endif
  return iterate(z.re, z.im, c, picture.max_count);
}

template <class Real>
double plain_updates(const JuliaPicture& picture, ThreadPool& pool) {
  std::vector<Index> by_row(picture.height);
  pool.run(picture.height, [&](Index y) {
    Index updates = 0;
    for (Index x = 0; x < picture.width; ++x) updates += plain_pixel<Real>(picture, x, y).count - 1;
    by_row[y] = updates;
  });
  return static_cast<double>(std::accumulate(by_row.begin(), by_row.end(), Index{0}));
}

template PlainPixel plain_pixel<float>(const JuliaPicture&, Index, Index);
template PlainPixel plain_pixel<double>(const JuliaPicture&, Index, Index);
template double plain_updates<float>(const JuliaPicture&, ThreadPool&);
template double plain_updates<double>(const JuliaPicture&, ThreadPool&);

}  // namespace gabbro::tester
