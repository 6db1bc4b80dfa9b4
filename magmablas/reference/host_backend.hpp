// The runtime of the back ends that compute on the calling thread.
#pragma once

#include <memory>
#include <string>

#include "core/backend.hpp"

namespace gabbro::reference {

// One device, whose memory is the host's. All streams share the kernels, which must outlive them.
std::unique_ptr<Backend> make_host_backend(std::string versions, KernelSet kernels);

// Stateless kernels of all four types. They are never destroyed, so exit handlers can use them.
template <template <class> class KernelsOf>
KernelSet permanent_kernels() {
  static const KernelSet kKernels{new KernelsOf<float>, new KernelsOf<double>,
                                  new KernelsOf<ComplexFloat>, new KernelsOf<ComplexDouble>};
  return kKernels;
}

}  // namespace gabbro::reference
