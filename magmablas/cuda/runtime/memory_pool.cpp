#include "cuda/runtime/memory_pool.hpp"

#include <cstdint>

#include "cuda/runtime/beside_captures.hpp"
#include "cuda/runtime/device_scope.hpp"

namespace gabbro::cuda {
namespace {

// Only a device that has failed refuses these calls, and the stream's next call reports that.
template <class Call>
void ignoring_failure(int device, Call call) noexcept {
  try {
    const DeviceScope scope(device);
    const BesideCaptures allowed;
    call();
  } catch (const std::exception&) {
    return;
  }
}

}  // namespace

// The driver frees the pool once the stream is done with it.
MemoryPool::~MemoryPool() {
  if (pool_ != nullptr) cudaMemPoolDestroy(pool_);
}

bool MemoryPool::try_create() {
  cudaMemPoolProps properties{};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location.type = cudaMemLocationTypeDevice;
  properties.location.id = device_.index();
  cudaMemPool_t pool = nullptr;
  if (cudaMemPoolCreate(&pool, &properties) != cudaSuccess) return false;
  pool_ = pool;
  // Or every wait would unmap the memory, and the next call would map it again.
  std::uint64_t threshold = UINT64_MAX;
  check(cudaMemPoolSetAttribute(pool_, cudaMemPoolAttrReleaseThreshold, &threshold),
        "setting up a memory pool");
  return true;
}

void* MemoryPool::try_lend(std::size_t bytes) {
  const DeviceScope scope(device_.index());
  const BesideCaptures allowed;
  if (pool_ == nullptr && !try_create()) return nullptr;
  void* memory = nullptr;
  if (cudaMallocFromPoolAsync(&memory, bytes, pool_, stream_) != cudaSuccess) return nullptr;
  if (after_loan) after_loan();
  return memory;
}

void MemoryPool::take_back(void* memory) noexcept {
  ignoring_failure(device_.index(), [&] { cudaFreeAsync(memory, stream_); });
  is_settled_ = false;
}

// The driver counts memory as free only when the host has seen the stream pass its release.
void MemoryPool::settle() noexcept {
  if (is_settled_) return;
  ignoring_failure(device_.index(), [&] {
    cudaStreamCaptureStatus status{};
    check(cudaStreamIsCapturing(stream_, &status), "reading a stream's state");
    is_settled_ =
        status == cudaStreamCaptureStatusNone && cudaStreamSynchronize(stream_) == cudaSuccess;
  });
}

void MemoryPool::trim() {
  if (pool_ == nullptr) return;
  settle();
  check(cudaMemPoolTrimTo(pool_, 0), "releasing scratch memory");
}

void* MemoryPool::try_allocate_for_graph(std::size_t bytes) {
  const BesideCaptures allowed;
  return device_.try_allocate(bytes);
}

}  // namespace gabbro::cuda
