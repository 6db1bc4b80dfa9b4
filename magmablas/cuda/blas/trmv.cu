// trmv: in place by one block, or as a gemv on a copy of x.
#include "cuda/arch/element.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/blas/launches.hpp"
#include "cuda/blas/lower_system.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
struct SmallTrmvKernel {
  static constexpr int kSide = 128;
  static constexpr int kSharers = 8;  // of a row
  static constexpr int kThreads = kSide * kSharers;
  static constexpr int kBlocksPerSm = 1;
  using Sums = T[kSharers][kSide + 1];
  static constexpr int kSharedBytes = sizeof(Sums);

  GABBRO_DEVICE static void run(const LowerSystem<T>& system) {
    Sums& sums = *reinterpret_cast<Sums*>(arch::shared_memory());
    const int thread = arch::thread_index();
    const int row = system.runs_down() ? thread % kSide : thread / kSharers;
    const int turn = system.runs_down() ? thread / kSide : thread % kSharers;
    T own(0);
    T diagonal(1);
    if (thread < system.order) {
      own = arch::load_element(system.b.at(thread, 0));
      if (!system.unit) diagonal = arch::load_element(system.a.at(thread, thread));
    }
    sums[turn][row] = row < system.order ? share_of_row(system, row, turn) : T(0);
    arch::sync_block();
    if (thread >= system.order) return;
    T total(0);
    GABBRO_UNROLL
    for (const auto& of_turn : sums) total += of_turn[thread];
    // The diagonal comes last, since it is often the largest term.
    total = system.unit ? total + own : fused(conjugate_if(system.conjugate, diagonal), own, total);
    arch::store_element(system.b.at(thread, 0), total);
  }

  // Left of the diagonal.
  GABBRO_DEVICE static T share_of_row(const LowerSystem<T>& system, int row, int turn) {
    constexpr int kInFlight = 64 / sizeof(T);
    T sum(0);
    GABBRO_NO_UNROLL
    for (int first = turn; first < row; first += kInFlight * kSharers) {
      T entries[kInFlight] = {};
      T factors[kInFlight] = {};
      GABBRO_UNROLL
      for (int e = 0; e < kInFlight; ++e) {
        const int j = first + e * kSharers;
        if (j >= row) continue;
        entries[e] = arch::load_element(system.a.at(row, j));
        factors[e] = arch::load_element(system.b.at(j, 0));
      }
      GABBRO_UNROLL
      for (int e = 0; e < kInFlight; ++e)
        sum = fused(conjugate_if(system.conjugate, entries[e]), factors[e], sum);
    }
    return sum;
  }
};

}  // namespace

template <class T>
bool try_trmv(Launcher& launcher, const TriangularVector<T>& problem) {
  if (problem.x.size <= SmallTrmvKernel<T>::kSide) {
    arch::launch<SmallTrmvKernel<T>>(launcher.target, 1, LowerSystem<T>::of(problem));
    return true;
  }
  const VectorView<T> copy{launcher.try_take<T>(problem.x.size), problem.x.size, 1};
  if (copy.data == nullptr) return false;
  launch(launcher, VectorUpdate<T>{VectorOperation::copy, problem.x, copy});
  const auto& [region, op, unit] = problem.triangle;
  launch(launcher, gemv_of(T(1), op, problem.a, copy.as_const(), T(0), problem.x),
         {{region, true}, unit ? GemvMask::Diagonal::unit : GemvMask::Diagonal::stored});
  return true;
}

#define GABBRO_INSTANTIATE(T) template bool try_trmv(Launcher&, const TriangularVector<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
