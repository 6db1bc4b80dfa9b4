// QR in wide blocks of columns, each factored by halving.
#pragma once

#include "lapack/reflectors.hpp"

namespace gabbro::lapack {
namespace qr_detail {

template <class T>
class Blocked {
 public:
  static Index scratch_elements(const Qr<T>& problem, Index width) {
    return (padded(problem.m) + padded(width) + 2 * problem.n) * width;
  }

  Blocked(Stream& stream, const Qr<T>& problem, Index width, T* scratch)
      : stream_(stream),
        reflectors_(stream, problem.math),
        a_{problem.a.data, problem.m, problem.n, problem.a.ld},
        tau_(problem.tau.data),
        v_{scratch, problem.m, width, padded(problem.m)},
        t_{&v_(0, width), width, width, padded(width)},
        work_(&t_(0, width)) {}

  void factor() const {
    // No panel writes above its own part of V, or below its own part of T.
    stream_.kernels<T>().fill({Region::upper, T(0), T(0), v_.block(0, 0, v_.cols, v_.cols)});
    stream_.kernels<T>().fill({Region::lower, T(0), T(0), t_});
    const Index order = smaller(a_.rows, a_.cols);
    for (Index first = 0; first < order; first += v_.cols) {
      const Index width = smaller(v_.cols, order - first);
      const Index rows = a_.rows - first;
      const Index rest = a_.cols - first - width;
      const QrPanel<T> panel{a_.block(first, first, rows, width),
                             tau_ + first,
                             {v_.block(0, 0, rows, width), t_.block(0, 0, width, width)}};
      halve(panel, rest > 0);
      if (rest > 0) {
        reflectors_.apply(panel.reflector, true, true, a_.block(first, first + width, rows, rest),
                          work_);
      }
    }
  }

 private:
  static Index padded(Index rows) { return round_up<Index>(rows, 32); }

  static QrPanel<T> part(const QrPanel<T>& panel, Index first, Index width) {
    const Index rows = panel.a.rows - first;
    return {panel.a.block(first, first, rows, width),
            panel.tau + first,
            {panel.reflector.v.block(first, first, rows, width),
             panel.reflector.t.block(first, first, width, width)}};
  }

  void halve(const QrPanel<T>& panel, bool needs_reflector) const {
    Kernels<T>& kernels = stream_.kernels<T>();
    const MatrixView<T>& a = panel.a;
    const Index leaf = kernels.panel_width(a.rows, 1);
    if (a.cols <= leaf) {
      if (kernels.try_qr_panel(panel)) return;
      kernels.plain_qr({a.rows, a.cols, {a.data, a.ld}, {panel.tau}});
      if (needs_reflector) reflectors_.form(panel.reflector, a, panel.tau);
      return;
    }
    const Index leading = leading_half(a.cols, leaf);
    const QrPanel<T> left = part(panel, 0, leading);
    halve(left, true);
    reflectors_.apply(left.reflector, true, true, a.block(0, leading, a.rows, a.cols - leading),
                      work_);
    halve(part(panel, leading, a.cols - leading), needs_reflector);
    if (needs_reflector) reflectors_.join(panel.reflector, leading);
  }

  Stream& stream_;
  Reflectors<T> reflectors_;
  MatrixView<T> a_;
  T* tau_;
  MatrixView<T> v_;
  MatrixView<T> t_;
  T* work_;
};

// Wider blocks reach the fast gemm, but forming them takes more work.
inline Index block_width(Index order, Index leaf) {
  Index width = 4 * leaf;
  while (width < 1024 && 16 * width <= order) width *= 2;
  return smaller(width, order);
}

}  // namespace qr_detail

// Takes empty problems too, and never waits for the stream. Batches, and a matrix with no room for
// scratch, go one reflector at a time.
template <class T>
void qr(Stream& stream, const Qr<T>& problem) {
  using Blocked = qr_detail::Blocked<T>;
  Kernels<T>& kernels = stream.kernels<T>();
  const Index order = smaller(problem.m, problem.n);
  if (order == 0 || problem.count == 0 || kernels.try_qr(problem)) return;
  const Index widest =
      problem.is_plain() ? qr_detail::block_width(order, kernels.panel_width(1, 1)) : 0;
  for (Index width = widest; width > 0; width /= 2) {
    Workspace::Frame frame(stream.workspace());
    void* scratch =
        stream.try_take_scratch(frame, Blocked::scratch_elements(problem, width) * sizeof(T));
    if (scratch != nullptr)
      return Blocked(stream, problem, width, static_cast<T*>(scratch)).factor();
  }
  kernels.plain_qr(problem);
}

}  // namespace gabbro::lapack
