#pragma once

#include <memory>

#include "core/kernels.hpp"

namespace gabbro::opencl {

class OpenClStream;

// The contract's primitives on a stream, which must outlive them. They turn each problem into views
// and flags for a kernel.
template <class T>
std::unique_ptr<Kernels<T>> make_primitives(OpenClStream& stream);

}  // namespace gabbro::opencl
