#include "reference/open.hpp"

#include "reference/host_backend.hpp"
#include "reference/host_stream.hpp"
#include "reference/kernels.hpp"

namespace gabbro::reference {

Backend* open() {
  return make_host_backend("plain C++, no libraries", new_stream<HostStream<PlainKernels>>)
      .release();
}

}  // namespace gabbro::reference
