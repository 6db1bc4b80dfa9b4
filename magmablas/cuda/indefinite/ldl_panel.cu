// A panel of L D L' in three kernels: the search for its pivots, the swaps of the trailing matrix,
// and the division of W by D.
#include <algorithm>

#include "cuda/indefinite/launches.hpp"
#include "cuda/indefinite/ldl_search.cuh"
#include "cuda/indefinite/row_walk.cuh"
#include "cuda/pattern/clear.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

// A swap takes a row of the trailing matrix into the panel, where W has it already. Its place goes
// to one of the panel's rows. So all the swaps only copy from the panel's columns to later ones.
// Entry (i, j) is that of the row at position i, in the panel's column j.
template <class T>
struct Displacing {
  struct Move {
    T value;
    int column;  // 0 for none
  };

  LdlSearch<T> search;

  GABBRO_DEVICE Move load(unsigned position, unsigned column) const {
    const auto i = static_cast<int>(position);
    const auto j = static_cast<int>(column);
    const int limit = search.panel.limit();
    const int row = search.occupants()[i];
    const int target = search.positions()[j];
    // Two rows that both move share an entry.
    if (j >= limit || i < limit || target < limit || (row != i && i < target)) return {T(0), 0};
    const T value = arch::load_element(&search.entry_of_a(larger(row, j), smaller(row, j)));
    return {row < j || i < target ? search.panel.whole.symmetry.mirrored(value) : value, target};
  }
  GABBRO_DEVICE void store(unsigned position, unsigned /*column*/, Move move) const {
    const auto i = static_cast<int>(position);
    if (move.column == 0) return;
    arch::store_element(&search.entry_of_a(larger(i, move.column), smaller(i, move.column)),
                        move.value);
  }
};

// Writes L, and the panel's columns of A.
template <class T>
struct Dividing {
  static constexpr int kColumns = 4;

  struct Pair {
    T own;
    T mates;
  };

  LdlSearch<T> search;

  GABBRO_DEVICE int known_steps() const { return search.panel.limit(); }
  GABBRO_DEVICE T w(int i, int j) const {
    return arch::load_aligned(&search.panel.whole.symmetry.turned(search.panel.w)(i, j));
  }
  GABBRO_DEVICE bool is_factored(WalkedEntry e) const {
    return e.row >= e.column && e.column >= search.panel.start() && e.column < known_steps();
  }

  GABBRO_DEVICE Pair load(WalkedEntry e) const {
    if (!is_factored(e)) return {T(0), T(0)};
    return {w(e.row, e.column), w(e.row, e.column + e.mate)};
  }
  GABBRO_DEVICE void store(WalkedEntry e, Pair loaded) const {
    const LdlSymmetry symmetry = search.panel.whole.symmetry;
    T value = loaded.own;
    if (is_factored(e)) {
      if (e.row > e.column + larger(e.mate, 0)) {
        const auto d = PivotRow<T>::of(symmetry, e.mate,
                                       [&](int i, int j) { return w(e.column + i, e.column + j); });
        value = d.multiplier(symmetry, loaded.own, loaded.mates);
      }
      arch::store_element(&search.entry_of_a(e.lapacks_row, e.column), value);
    }
    arch::store_aligned(&symmetry.turned(search.panel.l)(e.row, e.column),
                        e.row >= known_steps() ? value : T(0));
  }
};

// Fewer blocks exchange sooner, and more have shorter work between.
int rows_per_block(int rows, int most_blocks) {
  constexpr int kFewest = 64;
  if (rows <= kLoneLdlRows) return rows;
  return larger(kFewest, round_up(ceil_div(rows, most_blocks), 32));
}

}  // namespace

template <class T>
void launch_panel(LaunchTarget target, const LdlPanel<T>& panel, const GpuTraits& gpu,
                  int free_sms) {
  constexpr int kAmpleBytes = 227 << 10;
  // On a GPU that is all but full, it is faster to wait for a few more SMs.
  constexpr int kFewestSms = 16;
  const int rows = panel.rows();
  const int most_blocks =
      std::min({larger(free_sms, kFewestSms), gpu.sms, LdlSearch<T>::kMostBlocks});
  const LdlSearch<T> search{panel, rows_per_block(rows, most_blocks)};
  const int blocks = ceil_div(rows, search.rows_per_block);
  if (panel.first == 0 && rows > kLoneLdlRows)
    clear_words(target, panel.work, LdlSearch<T>::kLetterWords);
  if (gpu.shared_bytes_per_block >= kAmpleBytes) {
    arch::launch_cooperative<LdlSearchKernel<T, kAmpleBytes>>(target, blocks, search);
  } else {
    arch::launch_cooperative<LdlSearchKernel<T, kLeastSharedBytes>>(target, blocks, search);
  }
  if (rows > panel.width)
    visit_matrix(target, rows, panel.width + 1, Region::full, Displacing<T>{search});
  walk_rows(target, panel.steps, panel.first, rows, panel.width + 1, Dividing<T>{search});
}

#define GABBRO_INSTANTIATE(T) \
  template void launch_panel(LaunchTarget, const LdlPanel<T>&, const GpuTraits&, int);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
