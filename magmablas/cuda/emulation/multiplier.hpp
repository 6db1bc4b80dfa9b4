#pragma once

#include <type_traits>

#include "core/scalar.hpp"

namespace gabbro::cuda {

// What multiplies the planes of an emulated product: the Hopper engine, or cuBLASLt together with
// the portable kernels.
enum class Multiplier { engine, vendor };

// The engine takes single precision in halves, whose proof rests on how Hopper rounds. All else
// goes by residues.
template <class T>
GABBRO_HOST_DEVICE constexpr bool uses_split(Multiplier multiplier) {
  return std::is_same_v<T, float> && multiplier == Multiplier::engine;
}

}  // namespace gabbro::cuda
