// C -= V T' V' C on each strip of C.
#include "cuda/arch/launch.cuh"
#include "cuda/panel/block_merge.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/panel/strip.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
class QrStepKernel : public Strip<T> {
  using Strip<T>::kWidth;
  static constexpr int kVectorsPerWarp = kWidth / (Strip<T>::kThreads / 32);

  struct Shared {
    typename Strip<T>::Weights projected;
    typename Strip<T>::Weights weighted;
    T triangle[kWidth][kWidth + 1];  // by column, then row
  };

 public:
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE static void run(const QrStep<T>& step) {
    const MatrixView<T> strip = Strip<T>::of(step.c, arch::block_index());
    stage(step.reflector.t);
    project(step.reflector.v, strip);
    arch::sync_block();
    weigh(static_cast<int>(step.reflector.t.cols));
    arch::sync_block();
    Strip<T>::subtract(step.reflector.v, shared().weighted, strip);
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }

  GABBRO_DEVICE static void stage(MatrixView<const T> t) {
    GABBRO_UNROLL
    for (int done = 0; done < kWidth * kWidth; done += Strip<T>::kThreads) {
      const int i = arch::thread_index() % kWidth;
      const int k = (done + arch::thread_index()) / kWidth;
      if (i <= k && k < t.cols) shared().triangle[k][i] = arch::load_element(&t(i, k));
    }
  }

  // V' C. A warp takes whole columns of V.
  GABBRO_DEVICE static void project(MatrixView<const T> v, MatrixView<const T> c) {
    constexpr int kInFlight = sizeof(T) == 16 ? 3 : 4;
    constexpr int kSums = kVectorsPerWarp * kStripColumns;
    const int lane = arch::thread_index() % 32;
    const int first = arch::thread_index() / 32 * kVectorsPerWarp;
    if (first >= v.cols) return;
    T sums[kSums] = {};
    GABBRO_NO_UNROLL
    for (int top = lane; top < v.rows; top += 32 * kInFlight) {
      T of_v[kInFlight][kVectorsPerWarp];
      T of_c[kInFlight][kStripColumns];
      GABBRO_UNROLL
      for (int r = 0; r < kInFlight; ++r) {
        const int i = top + 32 * r;
        load_row(of_v[r], &v(i, first), v.ld, 0, i < v.rows ? static_cast<int>(v.cols) - first : 0);
        load_row(of_c[r], &c(i, 0), c.ld, 0, i < v.rows ? static_cast<int>(c.cols) : 0);
      }
      GABBRO_UNROLL
      for (int r = 0; r < kInFlight; ++r) {
        GABBRO_UNROLL
        for (int s = 0; s < kSums; ++s) {
          sums[s] = fused(conjugate_if(true, of_v[r][s / kStripColumns]),
                          of_c[r][s % kStripColumns], sums[s]);
        }
      }
    }
    const T total =
        merge_places_in_warp<kSums>([&](int s) { return sums[s]; }, [](T x, T y) { return x + y; });
    if (lane < kSums)
      shared().projected.entries[first + lane / kStripColumns][lane % kStripColumns] = total;
  }

  GABBRO_DEVICE static void weigh(int width) {
    const int k = arch::thread_index() / kStripColumns;
    const int col = arch::thread_index() % kStripColumns;
    if (k >= kWidth) return;
    T sum(0);
    for (int i = 0; i <= k && k < width; ++i) {
      sum = fused(conjugate_if(true, shared().triangle[k][i]), shared().projected.entries[i][col],
                  sum);
    }
    shared().weighted.entries[k][col] = sum;
  }
};

}  // namespace

template <class T>
void launch_step(LaunchTarget target, const QrStep<T>& step) {
  arch::launch<QrStepKernel<T>>(target, Strip<T>::count(step.c.cols), step);
}

#define GABBRO_INSTANTIATE(T) template void launch_step(LaunchTarget, const QrStep<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
