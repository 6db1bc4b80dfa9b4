#include "kernels/rig.hpp"

#include <cstdlib>

#include "cuda/gpu.hpp"
#include "cuda/runtime/backend.hpp"
#include "cuda/runtime/check.hpp"
#include "cuda/vendor/lt_multiplier.hpp"

namespace gabbro::rig {

cuda::CudaDevice& gpu() {
  static auto* const backend = new cuda::CudaBackend;
  return backend->device(0);
}

void KernelTest::SetUp() {
  try {
    gpu();
  } catch (const Error& error) {
    const char* required = std::getenv("GABBRO_REQUIRE_BACKEND");
    ASSERT_STRCASENE(required, "cuda") << error.what();
    GTEST_SKIP() << "the cuda back end is unavailable: " << error.what();
  }
}

cuda::GpuTraits traits() { return gpu().traits(); }
bool is_emulator() { return false; }

cuda::LaunchTarget target() {
  static const int shared_bytes = traits().shared_bytes_per_block;
  return {.shared_bytes = shared_bytes};
}

cuda::ByteMultiplier& byte_multiplier() {
  static auto* const multiplier = new cuda::LtMultiplier;
  return *multiplier;
}

void* allocate(std::size_t bytes) {
  void* memory = nullptr;
  cuda::check(cudaMalloc(&memory, bytes), "allocating");
  return memory;
}

void release(void* memory) { cudaFree(memory); }

void copy(void* to, const void* from, std::size_t bytes) {
  cuda::check(cudaMemcpy(to, from, bytes, cudaMemcpyDefault), "copying");
}

}  // namespace gabbro::rig
