#include "cpu/open.hpp"

#include <cblas.h>

#include "cpu/half_gemm.hpp"
#include "cpu/julia.hpp"
#include "cpu/kernels.hpp"
#include "reference/host_backend.hpp"
#include "reference/host_stream.hpp"

namespace gabbro::cpu {
namespace {

class CpuStream final : public reference::HostStream<OpenBlasKernels> {
 public:
  using HostStream::HostStream;

  void julia(const Julia<float>& problem) override { threaded_julia(problem, thread_count()); }
  void julia(const Julia<double>& problem) override { threaded_julia(problem, thread_count()); }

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
