#include "cuda/blas/gemv_folder.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {

template <class T>
void launch(Launcher& launcher, const Gemv<T>& problem, GemvMask mask) {
  const GemvFolder<T> folder{problem, mask};
  if (!try_small_gemv(launcher.target, problem, folder.shape()))
    fold(launcher, folder, folder.shape());
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const Gemv<T>&, GemvMask);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
