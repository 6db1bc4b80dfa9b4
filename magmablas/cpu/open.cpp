#include "cpu/open.hpp"

#include <cblas.h>

#include "cpu/gemm.hpp"
#include "reference/host_backend.hpp"
#include "reference/kernels.hpp"

namespace gabbro::cpu {
namespace {

template <class T>
class OpenBlasKernels final : public reference::PlainKernels<T> {
 public:
  void gemm(const Gemm<T>& problem) override {
    for (Index i = 0; i < problem.batch.count; ++i) {
      const Gemm<T> item = problem.item(i);
      if (!try_gemm(item)) reference::plain_gemm(item);
    }
  }
};

std::string describe_openblas() {
  // The configuration starts "OpenBLAS 0.3.21 " and goes on with build options.
  const std::string configuration = openblas_get_config();
  const std::size_t end_of_version = configuration.find(' ', configuration.find(' ') + 1);
  return configuration.substr(0, end_of_version) + ", " + openblas_get_corename() + " kernels";
}

}  // namespace

Backend* open() {
  const KernelSet kernels = reference::permanent_kernels<OpenBlasKernels>();
  return reference::make_host_backend(describe_openblas(), kernels).release();
}

}  // namespace gabbro::cpu
