#include "kernels/rig.hpp"

#include <cstring>
#include <new>

#include "cuda/select/gpu_table.hpp"
#include "emulator/grid.hpp"

namespace gabbro::rig {
namespace {

constexpr std::align_val_t kAlignment{256};

}  // namespace

void KernelTest::SetUp() {}

cuda::GpuTraits traits() {
  static const cuda::GpuTraits gpu = cuda::GpuSettings(cuda::GpuTraits{}.sms).applied_to({});
  return gpu;
}

bool is_emulator() { return true; }

cuda::LaunchTarget target() {
  static bool ascending = false;
  ascending = !ascending;
  emulator::set_warp_order(ascending ? emulator::WarpOrder::ascending
                                     : emulator::WarpOrder::descending);
  return {.shared_bytes = traits().shared_bytes_per_block};
}

void* allocate(std::size_t bytes) { return ::operator new(bytes, kAlignment); }
void release(void* memory) { ::operator delete(memory, kAlignment); }
void copy(void* to, const void* from, std::size_t bytes) { std::memcpy(to, from, bytes); }

}  // namespace gabbro::rig
