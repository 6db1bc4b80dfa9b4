// The host turns each run of swaps into moves that do not depend on each other.
#include "cuda/arch/element.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/auxiliary/launches.hpp"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

struct Moves {
  static constexpr int kMost = 128;
  int count = 0;
  int sources[kMost];
  int targets[kMost];

  bool has_room_for_a_swap() const { return count + 2 <= kMost; }

  void swap(Index a, Index b) {
    int& into_a = source_of(static_cast<int>(a));
    int& into_b = source_of(static_cast<int>(b));
    const int source = into_a;
    into_a = into_b;
    into_b = source;
  }

 private:
  int& source_of(int column) {
    for (int move = 0; move < count; ++move) {
      if (targets[move] == column) return sources[move];
    }
    targets[count] = column;
    return sources[count++] = column;
  }
};

// A block makes all the moves on 32 rows.
template <class T>
struct MoveKernel {
  struct Arguments {
    MatrixView<T> a;
    Moves moves;
  };
  static constexpr int kWarps = 8;
  static constexpr int kThreads = 32 * kWarps;
  static constexpr int kBlocksPerSm = 2;
  static constexpr int kSharedBytes = 0;

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    constexpr int kEntries = Moves::kMost / kWarps;
    const auto& [a, moves] = arguments;
    const Index row = Index{arch::block_index()} * 32 + arch::thread_index() % 32;
    const int first = arch::thread_index() / 32;
    const int count = row < a.rows ? moves.count : 0;
    T entries[kEntries] = {};
    GABBRO_UNROLL
    for (int e = 0; e < kEntries; ++e) {
      const int move = first + e * kWarps;
      if (move < count) entries[e] = arch::load_element(&a(row, moves.sources[move]));
    }
    arch::sync_block();
    GABBRO_UNROLL
    for (int e = 0; e < kEntries; ++e) {
      const int move = first + e * kWarps;
      if (move < count) arch::store_element(&a(row, moves.targets[move]), entries[e]);
    }
  }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const ColumnSwaps<T>& problem) {
  for (Index i = 0; i < problem.count;) {
    typename MoveKernel<T>::Arguments arguments{{problem.data, problem.rows, 0, problem.ld}, {}};
    for (; i < problem.count && arguments.moves.has_room_for_a_swap(); ++i) {
      const Index column = problem.first + i;
      if (problem.partners[i] != column) arguments.moves.swap(column, problem.partners[i]);
    }
    if (arguments.moves.count == 0) continue;
    arch::launch<MoveKernel<T>>(launcher.target,
                                static_cast<int>(ceil_div<Index>(problem.rows, 32)), arguments);
  }
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const ColumnSwaps<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
