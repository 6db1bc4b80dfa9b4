// Gabbro's types in a kernel of your own. The kernel builds the unitary Fourier matrix F on a
// queue's stream, gemm multiplies F^H F on the same queue, and the host checks for the identity.
#include <gabbro.h>

#include <complex>
#include <cstdio>
#include <cstring>
#include <gabbro_types.hpp>
#include <vector>

using Complex = gabbro::Complex<double>;
using gabbro::Index;

// The n-th roots of unity.
class Roots {
 public:
  __device__ explicit Roots(Index n) : n_(n) {}

  __device__ Complex power(Index k) const {
    const double half_turns = 2.0 * static_cast<double>(k % n_) / static_cast<double>(n_);
    return {cospi(half_turns), sinpi(half_turns)};
  }

 private:
  Index n_;
};

// One block for each column.
__global__ void fill_fourier(gabbro::MatrixView<magmaDoubleComplex> f) {
  const Roots roots(f.rows);
  const Complex scale = sqrt(static_cast<double>(f.rows));
  const auto column = f.block(0, blockIdx.x, f.rows, 1);
  for (Index i = threadIdx.x; i < column.rows; i += blockDim.x) {
    const Complex root = roots.power(i * blockIdx.x);
    column(i, 0) = abs(root) / (scale * root);
  }
}

int main() {
  constexpr int n = 500;
  constexpr int kNoGpu = 77;
  if (const char* reason = gabbro_backend_unavailable_reason("cuda")) {
    std::printf("This example needs a GPU: %s\n", reason);
    return kNoGpu;
  }
  if (magma_init() != MAGMA_SUCCESS) return 1;
  if (std::strcmp(gabbro_backend_name(), "cuda") != 0) {
    std::printf("This example needs the cuda back end, but GABBRO_BACKEND names another\n");
    return kNoGpu;
  }

  magma_queue_t queue = nullptr;
  magmaDoubleComplex* dF = nullptr;
  magmaDoubleComplex* dG = nullptr;
  magma_queue_create(0, &queue);
  if (magma_zmalloc(&dF, n * n) != MAGMA_SUCCESS || magma_zmalloc(&dG, n * n) != MAGMA_SUCCESS) {
    return 1;
  }

  fill_fourier<<<n, 128, 0, magma_queue_get_cuda_stream(queue)>>>({dF, n, n, n});
  if (const cudaError_t error = cudaGetLastError()) {
    std::fprintf(stderr, "The kernel did not start: %s\n", cudaGetErrorString(error));
    return 1;
  }
  magma_zgemm(MagmaConjTrans, MagmaNoTrans, n, n, n, Complex(1), dF, n, dF, n, Complex(0), dG, n,
              queue);
  std::vector<std::complex<double>> product(n * n);
  magma_getmatrix(n, n, sizeof *dG, dG, n, product.data(), n, queue);
  const bool ran = gabbro_queue_get_status(queue) == MAGMA_SUCCESS;
  magma_free(dF);
  magma_free(dG);
  magma_queue_destroy(queue);
  magma_finalize();

  const gabbro::MatrixView<const std::complex<double>> g{product.data(), n, n, n};
  int wrong = 0;
  for (Index j = 0; j < n; ++j) {
    for (Index i = 0; i < n; ++i) {
      const Complex entry = g(i, j);
      if (!(abs(entry - (i == j ? 1 : 0)) <= n * 0x1p-53)) ++wrong;
    }
  }
  std::printf("%d entries of F^H F differ from the identity by more than n roundoffs\n", wrong);
  return ran && wrong == 0 ? 0 : 1;
}
