#pragma once

#include "opencl/primitives/auxiliary_primitives.hpp"

namespace gabbro::opencl {

// A work-group for each item.
inline Launch panel_launch(const CommandQueue& queue, const char* function, char type,
                           Index number) {
  return {
      .kernel = {Source::panel, function, type}, .lanes = group_size(queue), .numbers = {number}};
}

// The steps of the factorizations.
template <class T>
class FactorPrimitives : public AuxiliaryPrimitives<T> {
 public:
  using AuxiliaryPrimitives<T>::AuxiliaryPrimitives;

  void lu_panel(const Lu<T>& problem) override {
    Lu<T> all = problem;
    Items items(queue_, all.count);
    items.fetch(all.a);
    items.fetch(all.pivots);
    items.launch(panel_launch(queue_, "lu_panel", kLetter<T>, all.first), [&](Index i) -> Item {
      return {view(all.a.item(i), all.m, all.n),
              all.swaps_rows() ? column(all.pivots.item(i).data, smaller(all.m, all.n)) : View{},
              column(all.info + i, 1)};
    });
  }

  // The transpose of U is the L of A's conjugate, so one kernel serves both triangles.
  void cholesky_leaf(const Cholesky<T>& problem) override {
    Cholesky<T> all = problem;
    Items items(queue_, all.count);
    items.fetch(all.a);
    items.launch(
        panel_launch(queue_, "cholesky_leaf", kLetter<T>, all.first), [&](Index i) -> Item {
          return {view(all.a.item(i), all.n, all.n).transposed_if(all.region == Region::upper),
                  {},
                  column(all.info + i, 1)};
        });
  }

  void plain_qr(const Qr<T>& problem) override {
    Qr<T> all = problem;
    Items items(queue_, all.count);
    items.fetch(all.a);
    items.fetch(all.tau);
    const Index lanes = lanes_for(queue_, 1, all.m);
    items.launch(panel_launch(queue_, "householder_qr", kLetter<T>, lanes), [&](Index i) -> Item {
      return {view(all.a.item(i), all.m, all.n),
              column(all.tau.item(i).data, smaller(all.m, all.n)),
              {}};
    });
  }

  // One work-group factors a panel, so a tall one should leave more of its work to gemm.
  Index panel_width(Index rows, Index /*count*/) const override {
    constexpr Index kMostRowsOfWidePanel = 256;
    return rows <= kMostRowsOfWidePanel ? 32 : 8;
  }

  void swap_rows(const RowSwaps<T>& problem) override {
    RowSwaps<T> all = problem;
    Items items(queue_, all.count);
    items.fetch(all.a);
    items.fetch(all.pivots);
    Launch how = panel_launch(queue_, "swap_rows", kLetter<T>, all.first);
    how.height = ceil_div<Index>(all.cols, kSwapTeams * kSwappedColumns);
    how.flags = flag_if(all.backwards, kBackwards);
    items.launch(how, [&](Index i) -> Item {
      return {view(all.a.item(i), all.limit, all.cols),
              column(all.pivots.item(i).data + all.first, all.limit - all.first),
              {}};
    });
  }

  void reflector_triangle(const ReflectorTriangle<T>& problem) override {
    for (Index leaf = 0; leaf < problem.leaves(); ++leaf) {
      const auto [t, tau] = problem.leaf(leaf);
      launch(queue_, panel_launch(queue_, "reflector_triangle", kLetter<T>, 0),
             {view(t), column(tau, t.cols), {}});
    }
  }

 protected:
  using AuxiliaryPrimitives<T>::queue_;
};

}  // namespace gabbro::opencl
