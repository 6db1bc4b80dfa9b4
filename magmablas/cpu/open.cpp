#include "cpu/open.hpp"

#include <cblas.h>

#include "cpu/gemm.hpp"
#include "cpu/half_gemm.hpp"
#include "cpu/julia.hpp"
#include "reference/gemm.hpp"
#include "reference/host_backend.hpp"
#include "reference/host_stream.hpp"
#include "reference/kernels.hpp"

namespace gabbro::cpu {
namespace {

template <class T>
class OpenBlasKernels final : public reference::PlainKernels<T> {
 public:
  using reference::PlainKernels<T>::PlainKernels;

  void gemm(const Gemm<T>& problem) override {
    this->report_product();
    for (Index i = 0; i < problem.batch.count; ++i) {
      if (!try_gemm(problem.item(i))) reference::plain_gemm(problem.item(i));
    }
  }
};

// OpenBLAS's thread count serves for our own loops too, so that one setting governs the back end.
class CpuStream final : public reference::HostStream<OpenBlasKernels> {
 public:
  using HostStream::HostStream;

  void julia(const Julia<float>& problem) override {
    threaded_julia(problem, openblas_get_num_threads());
  }
  void julia(const Julia<double>& problem) override {
    threaded_julia(problem, openblas_get_num_threads());
  }

 private:
  void multiply(const HalfGemm<Half>& problem) override { blocked_half_gemm(problem); }
  void multiply(const HalfGemm<float>& problem) override { blocked_half_gemm(problem); }
};

std::string describe_openblas() {
  // The configuration starts "OpenBLAS 0.3.21 " and goes on with build options.
  const std::string configuration = openblas_get_config();
  const std::size_t end_of_version = configuration.find(' ', configuration.find(' ') + 1);
  return configuration.substr(0, end_of_version) + ", " + openblas_get_corename() + " kernels";
}

}  // namespace

Backend* open() {
  return reference::make_host_backend(describe_openblas(), reference::new_stream<CpuStream>)
      .release();
}

}  // namespace gabbro::cpu
