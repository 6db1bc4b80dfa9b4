#pragma once

#include <memory>

#include "core/kernels.hpp"

namespace gabbro::cuda {

class CudaStream;

// The contract's primitives on a stream, which must outlive them.
template <class T>
std::unique_ptr<Kernels<T>> make_primitives(CudaStream& stream);

}  // namespace gabbro::cuda
