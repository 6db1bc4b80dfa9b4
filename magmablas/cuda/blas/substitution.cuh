// Forward substitution with a diagonal block in shared memory, within a warp.
#pragma once

#include "cuda/arch/element.cuh"
#include "cuda/blas/divisor.hpp"
#include "cuda/blas/lower_system.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {

// A square tile of a LowerSystem's triangle, on its way to shared memory.
template <class T, int kSide, int kThreads>
class TriangleTile {
 public:
  using Staged = T[kSide][kSide + 1];  // by column, then row

  GABBRO_DEVICE explicit TriangleTile(const LowerSystem<T>& system)
      : system_(system),
        row_(system.runs_down() ? fast() : slow()),
        col_(system.runs_down() ? slow() : fast()),
        row_step_(system.runs_down() ? 0 : kStep),
        step_(kStep * (system.runs_down() ? system.a.col_step : system.a.row_step)) {}

  // What is not stored reads as the identity.
  GABBRO_DEVICE void fetch(int top, int left) {
    const T* entry = system_.a.at(top + row_, left + col_);
    if (left < top && top + kSide <= system_.order) {
      GABBRO_UNROLL
      for (int e = 0; e < kEntries; ++e, entry += step_) entries_[e] = arch::load_element(entry);
      return;
    }
    GABBRO_UNROLL
    for (int e = 0; e < kEntries; ++e, entry += step_) {
      const int i = top + row_ + e * row_step_;
      const int j = left + col_ + e * (kStep - row_step_);
      entries_[e] = T(static_cast<RealOf<T>>(i == j));
      if (system_.is_stored(i, j)) entries_[e] = arch::load_element(entry);
    }
  }

  GABBRO_DEVICE void stage(Staged& staged) const {
    GABBRO_UNROLL
    for (int e = 0; e < kEntries; ++e) {
      staged[col_ + e * (kStep - row_step_)][row_ + e * row_step_] =
          conjugate_if(system_.conjugate, entries_[e]);
    }
  }

 private:
  static constexpr int kStep = kThreads / kSide;
  static constexpr int kEntries = kSide / kStep;

  GABBRO_DEVICE static int fast() { return static_cast<unsigned>(arch::thread_index()) % kSide; }
  GABBRO_DEVICE static int slow() { return static_cast<unsigned>(arch::thread_index()) / kSide; }

  const LowerSystem<T>& system_;
  int row_;  // of the thread's first entry
  int col_;
  int row_step_;
  Index step_;
  T entries_[kEntries];
};

// kLanes lanes share a right-hand side, and each has every kLanes-th row. Lanes with the same rows
// of different sides are neighbours.
template <class T, int kLanes, int kRows>
class Substitution {
  static constexpr int kSide = kLanes * kRows;
  static constexpr int kAbreast = 32 / kLanes;
  using Staged = T[kSide][kSide + 1];

 public:
  GABBRO_DEVICE static int row(int r) { return arch::thread_index() % 32 / kAbreast + r * kLanes; }

  // `divisors` holds those of the diagonal. Only the first `order` rows matter.
  GABBRO_DEVICE static void solve(T (&x)[kRows], const Staged& tile, const Divisor<T>* divisors,
                                  int order, bool unit) {
    if (unit)
      return eliminate(x, tile, order, [](int /*r*/) { return [](T rest) { return rest; }; });
    T right_side[kRows];
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) right_side[r] = x[r];
    eliminate(x, tile, order, [&](int r) {
      return [divisor = divisors[row(r)]](T rest) { return divisor.quotient(rest); };
    });

    T zero_if_finite(0);
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) zero_if_finite += x[r] * RealOf<T>(0);
    if (!arch::any_in_warp(zero_if_finite != T(0))) return;
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) x[r] = right_side[r];
    eliminate(x, tile, order, [&](int r) {
      return [pivot = tile[row(r)][row(r)]](T rest) { return rest / pivot; };
    });
  }

 private:
  // Every lane divides its own row, and the one whose turn it is passes the quotient on. The
  // products for later rows are summed apart, so that few roundings are of the right side's size.
  template <class DividerOfRow>
  GABBRO_DEVICE static void eliminate(T (&x)[kRows], const Staged& tile, int order,
                                      DividerOfRow divider_of_row) {
    const int side = arch::thread_index() % kAbreast;
    T updates[kRows] = {};
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      if (r > 0) x[r] += updates[r];
      const auto divide = divider_of_row(r);
      GABBRO_NO_UNROLL
      for (int turn = 0; turn < smaller(int{kLanes}, order - r * kLanes); ++turn) {
        const int j = r * kLanes + turn;
        T column[kRows];
        GABBRO_UNROLL
        for (int below = r; below < kRows; ++below) column[below] = -tile[j][row(below)];
        const T solved = arch::shuffle_from(divide(x[r]), turn * kAbreast + side);
        if (row(r) > j) x[r] = fused(column[r], solved, x[r]);
        GABBRO_UNROLL
        for (int below = r + 1; below < kRows; ++below)
          updates[below] = fused(column[below], solved, updates[below]);
      }
      x[r] = divide(x[r]);
    }
  }
};

}  // namespace gabbro::cuda
