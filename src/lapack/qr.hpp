// A = Q R by Householder reflectors, in wide blocks of columns. Each block is factored recursively,
// together with its block reflector:
//
//   [A0 A1]:   factor A0 = H0 R0,  A1 = H0' A1,  factor A1 below R0's rows,  join H0 and H1
//
// E. Elmroth and F. Gustavson, Applying recursion to serial and parallel QR factorization leads to
// better performance, 2000.
#pragma once

#include "lapack/context.hpp"
#include "lapack/look_ahead.hpp"
#include "lapack/reflectors.hpp"

namespace gabbro::lapack {

// Blocks take turns with two reflectors, since one is applied while the next is formed.
template <class T>
struct QrScratch {
  static Index elements(const Qr<T>& problem, Index width) {
    return turns(problem, width) * ReflectorRoom{problem.m, width}.elements() +
           2 * problem.n * width;
  }

  QrScratch(const Blas<T>& blas, const Qr<T>& problem, Index width, T* memory) {
    const ReflectorRoom room{problem.m, width};
    for (int turn = 0; turn < turns(problem, width); ++turn, memory += room.elements()) {
      const BlockReflector<T>& H = reflectors[turn] = room.at(memory);
      // No panel writes above its own part of V, or below its own part of T.
      blas.set_zero(H.v.block(0, 0, width, width), Region::upper);
      blas.set_zero(H.t, Region::lower);
    }
    work = {memory, 2 * width, problem.n, 2 * width};
  }

  static int turns(const Qr<T>& problem, Index width) {
    return width < smaller(problem.m, problem.n) ? 2 : 1;
  }

  BlockReflector<T> reflectors[2];
  MatrixView<T> work;  // a column for each of A's, so that jobs on different columns keep apart
};

// Some columns of a panel, from their diagonal down.
template <class T>
QrPanel<T> part_of(const QrPanel<T>& panel, Range columns) {
  const Index first = columns.first;
  const Index width = columns.count();
  const Index rows = panel.a.rows - first;
  return {panel.a.block(first, first, rows, width),
          panel.tau + first,
          {panel.reflector.v.block(first, first, rows, width),
           panel.reflector.t.block(first, first, width, width)}};
}

// Whether to go from left to right, and form T at the end. That takes a quarter to a third fewer
// calls than the recursion, but thinner products.
template <class T>
bool prefers_steps(const Blas<T>& blas, const View<T>& A) {
  return A.cols > 3 * kLargestReflectorLeaf && A.cols <= 8 * kLargestReflectorLeaf &&
         A.rows * A.cols * Index{sizeof(T)} <= blas.kernels().tuning().stepped_qr_bytes;
}

// The reflector must have zeros above V's diagonal and below T's. `work` has room for two squares
// of the panel's width.
template <class T>
void factor_panel(const Blas<T>& blas, const QrPanel<T>& panel, bool needs_reflector, T* work) {
  const View<T> A = panel.a;
  if (blas.kernels().try_qr_panel({panel.a, panel.tau, panel.reflector, needs_reflector})) return;
  const Index leaf = blas.kernels().panel_width(A.rows, 1);
  if (A.cols <= leaf) {
    blas.kernels().plain_qr({A.rows, A.cols, A.items, {panel.tau}});
    if (needs_reflector) form_reflector<T>(blas, panel.reflector, A, panel.tau);
    return;
  }
  if (prefers_steps(blas, A)) {
    for (Index first = 0; first < A.cols; first += kLargestReflectorLeaf) {
      const Index limit = smaller(first + kLargestReflectorLeaf, A.cols);
      const QrPanel<T> part = part_of(panel, {first, limit});
      factor_panel(blas, part, needs_reflector || limit < A.cols, work);
      if (limit < A.cols)
        apply_reflector(blas, kOnLeft, true, part.reflector, A.from(first, limit), work);
    }
    if (needs_reflector) form_triangle(blas, panel.reflector, panel.tau);
    return;
  }
  const Index leading = leading_half(A.cols, leaf);
  const QrPanel<T> left = part_of(panel, {0, leading});
  factor_panel(blas, left, true, work);
  apply_reflector(blas, kOnLeft, true, left.reflector, A.from(0, leading), work);
  factor_panel(blas, part_of(panel, {leading, A.cols}), needs_reflector, work);
  if (needs_reflector) join_reflectors(blas, panel.reflector, leading);
}

template <class T>
class RecursiveQr {
 public:
  RecursiveQr(Stream& stream, const Qr<T>& problem, const QrScratch<T>& scratch)
      : blas_{stream, problem.math},
        A_(problem.a, problem.m, problem.n),
        tau_(problem.tau.data),
        scratch_(scratch) {}

  void factor(const Block& block) const {
    factor_panel<T>(blas_, {below(block, block).matrix(), tau_ + block.first, reflector(block)},
                    block.limit < A_.cols, work(block));
  }

  void update(const Block& block, Range target) const {
    apply_reflector(blas_, kOnLeft, true, reflector(block), below(block, target), work(target));
  }

  void finish(Range /*block*/) const {}

 private:
  View<T> below(Range block, Range columns) const {
    return A_.block({block.first, A_.rows}, columns);
  }

  BlockReflector<T> reflector(const Block& block) const {
    const auto& [v, t] = scratch_.reflectors[block.number % 2];
    return {v.block(0, 0, A_.rows - block.first, block.count()),
            t.block(0, 0, block.count(), block.count())};
  }

  T* work(Range columns) const { return &scratch_.work(0, columns.first); }

  Blas<T> blas_;
  View<T> A_;
  T* tau_;
  const QrScratch<T>& scratch_;
};

// Takes empty problems too, and never waits for the stream. Batches, and a matrix with no room for
// scratch, go one reflector at a time.
template <class T>
void qr(Stream& stream, const Qr<T>& problem) {
  Kernels<T>& kernels = stream.kernels<T>();
  const Index order = smaller(problem.m, problem.n);
  if (order == 0 || problem.count == 0 || kernels.try_qr(problem)) return;
  const Remainder whole{Factorization::qr, problem.m, problem.n, problem.math};
  const Index widest = problem.is_plain() ? smaller(kernels.block_step(whole).width, order) : 0;
  for (Index width = widest; width > 0; width /= 2) {
    Workspace::Frame frame(stream.workspace());
    void* memory =
        stream.try_take_scratch(frame, QrScratch<T>::elements(problem, width) * sizeof(T));
    if (memory == nullptr) continue;
    const QrScratch<T> scratch({stream, problem.math}, problem, width, static_cast<T*>(memory));
    const auto algorithm_on = [&](Stream& on) { return RecursiveQr<T>(on, problem, scratch); };
    return factor_in_blocks<T>(stream, whole, 1, algorithm_on, width);
  }
  kernels.plain_qr(problem);
}

template <class T>
void geqrf(Context& on, const View<T>& A, const View<T>& tau) {
  qr<T>(on.stream(), {A.rows, A.cols, A.items, tau.items, A.count, on.math()});
}

template <class T>
View<T> adjoint_copy(Context& on, const View<const T>& A) {
  const View<T> copy = packed(on.take<T>(A.rows * A.cols), A.cols, A.rows);
  on.blas<T>().copy(adjoint(A), copy);
  return copy;
}

// A = L Q is the adjoint of the QR of A'. Its rows hold the conjugated reflectors, as LAPACK's do.
template <class T>
void gelqf(Context& on, const View<T>& A, const View<T>& tau) {
  const Blas<T> blas = on.blas<T>();
  if (A.is_empty()) return;
  if (A.rows == A.cols) {
    blas.transpose_in_place(A, true);
    geqrf(on, A, tau);
    return blas.transpose_in_place(A, true);
  }
  const View<T> B = adjoint_copy<T>(on, A);
  geqrf(on, B, tau);
  blas.copy(adjoint(B), A);
}

}  // namespace gabbro::lapack
