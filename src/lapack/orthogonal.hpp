// Applies and forms Q = H0 H1 ..., the product of the block reflectors of a QR. Only the entries
// below the diagonal of the factored matrix are read, so its diagonal blocks may have moved to dT.
#pragma once

#include <utility>

#include "lapack/context.hpp"
#include "lapack/reflectors.hpp"

namespace gabbro::lapack {

template <class T>
class Orthogonal {
 public:
  // `factored` has a column for each reflector, and Q will act on `vectors` columns or rows. Blocks
  // are as wide as there is room for. A single reflector may need room outside the workspace.
  Orthogonal(Context& on, const View<const T>& factored, const T* tau, Index vectors)
      : blas_(on.blas<T>()), factored_(factored), tau_(tau) {
    ReflectorRoom room{factored.rows, best_width(vectors)};
    const auto elements = [&] { return room.elements() + 2 * vectors * room.width; };
    T* scratch = nullptr;
    while (room.width > 1 && (scratch = on.try_take<T>(elements())) == nullptr) room.width /= 2;
    if (scratch == nullptr) scratch = on.take<T>(elements());
    width_ = room.width;
    room_ = room.at(scratch);
    work_ = scratch + room.elements();
  }

  // Does the part of apply() that comes before C is needed, for Q' C or C Q. Before a wait, its
  // launches cost the host no time, since the device is still busy.
  void form_first_block(Index vectors) {
    if (is_brief(vectors)) return;
    reflector_at(0);
    has_first_block_ = true;
  }

  // Uses the room for another factored matrix, which has no more rows.
  void narrow_to(const View<const T>& factored) { factored_ = factored; }

  // C = Q C or C Q, with Q' if `is_adjoint`.
  void apply(bool on_left, bool is_adjoint, const View<T>& C) {
    if (C.is_empty()) return;
    const ReflectionBatch<T> whole{on_left,        is_adjoint,      C.rows, C.cols,
                                   factored_.cols, factored_.items, {tau_}, C.items};
    if (is_brief(on_left ? C.cols : C.rows) && blas_.kernels().try_reflection_batch(whole)) return;
    for (Index step = 0; step < blocks(); ++step) {
      const Index first = width_ * (on_left == is_adjoint ? step : blocks() - 1 - step);
      apply_reflector(blas_, on_left, is_adjoint, reflector_at(first),
                      on_left ? C.from(first, 0) : C.from(0, first), work_);
    }
  }

  // The first columns of Q, which may overwrite the factored matrix. From the last block to the
  // first, each changes only the trailing part of an identity.
  void form(const View<T>& Q) {
    if (Q.is_empty()) return;
    set_unit_columns(Q, {factored_.cols, Q.cols});
    for (Index first = width_ * (blocks() - 1); first >= 0; first -= width_) {
      const BlockReflector<T> H = reflector_at(first);
      set_unit_columns(Q, {first, first + H.v.cols});
      apply_reflector(blas_, kOnLeft, false, H, Q.from(first, first), work_);
    }
  }

 private:
  // Whether one reflector at a time takes less time than the launches that form a block.
  bool is_brief(Index vectors) const {
    constexpr Index kMostRows = 64;
    constexpr Index kMostEntries = sizeof(T) == 16 ? 640 : 1024;
    constexpr Index kMostVectors = 4096;
    return factored_.rows <= kMostRows && factored_.rows * factored_.cols <= kMostEntries &&
           vectors <= kMostVectors;
  }

  // Forming a block takes as much work as applying it to as many vectors as it is wide.
  Index best_width(Index vectors) const {
    Index width = blas_.kernels().tuning().reflector_block_width;
    while (width < 1024 && 16 * width <= smaller(factored_.cols, vectors)) width *= 2;
    return larger<Index>(1, smaller(width, factored_.cols));
  }

  Index blocks() const { return ceil_div(factored_.cols, width_); }

  BlockReflector<T> reflector_at(Index first) {
    const Index rows = factored_.rows - first;
    const Index width = smaller(width_, factored_.cols - first);
    const BlockReflector<T> H{room_.v.block(0, 0, rows, width), room_.t.block(0, 0, width, width)};
    if (std::exchange(has_first_block_, false) && first == 0) return H;
    form_reflector(blas_, H, factored_.block(first, first, rows, width), tau_ + first);
    return H;
  }

  void set_unit_columns(const View<T>& Q, Range columns) const {
    blas_.set_zero(Q.block({0, columns.first}, columns));
    blas_.set_identity(Q.block({columns.first, Q.rows}, columns));
  }

  Blas<T> blas_;
  View<const T> factored_;
  const T* tau_;
  Index width_;
  BlockReflector<T> room_;
  T* work_;
  bool has_first_block_ = false;
};

// There is a reflector for each entry of tau.
template <class T>
void orgqr(Context& on, const View<T>& A, const View<const T>& tau) {
  if (!A.is_empty()) Orthogonal<T>(on, A.left(tau.rows), tau.items.data, A.cols).form(A);
}

template <class T>
void ormqr(Context& on, bool on_left, bool is_adjoint, const View<const T>& factored,
           const View<const T>& tau, const View<T>& C) {
  if (factored.is_empty()) return;
  Orthogonal<T> Q(on, factored, tau.items.data, on_left ? C.cols : C.rows);
  Q.apply(on_left, is_adjoint, C);
}

}  // namespace gabbro::lapack
