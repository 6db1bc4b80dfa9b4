#include "opencl/primitives/primitives.hpp"

#include "opencl/primitives/batch_primitives.hpp"

namespace gabbro::opencl {

template <class T>
std::unique_ptr<Kernels<T>> make_primitives(OpenClStream& stream) {
  return std::make_unique<BatchPrimitives<T>>(stream);
}

template std::unique_ptr<Kernels<float>> make_primitives(OpenClStream&);
template std::unique_ptr<Kernels<double>> make_primitives(OpenClStream&);
template std::unique_ptr<Kernels<ComplexFloat>> make_primitives(OpenClStream&);
template std::unique_ptr<Kernels<ComplexDouble>> make_primitives(OpenClStream&);

}  // namespace gabbro::opencl
