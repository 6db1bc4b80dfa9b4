#include <cstdint>
#include <utility>

#include "runtime/queue.hpp"
#include "support/failing_allocator.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

struct Allocator {
  const char* name;
  magma_int_t (*allocate)(void**, size_t);
  magma_int_t (*allocate_complex)(magmaDoubleComplex**, size_t);
  magma_int_t (*free)(void*);
  std::uintptr_t alignment;
  magma_int_t failure;
};

constexpr Allocator kAllocators[] = {
    {"magma_malloc", magma_malloc, magma_zmalloc, magma_free, 256, MAGMA_ERR_DEVICE_ALLOC},
    {"magma_malloc_cpu", magma_malloc_cpu, magma_zmalloc_cpu, magma_free_cpu, 64,
     MAGMA_ERR_HOST_ALLOC},
    {"magma_malloc_pinned", magma_malloc_pinned, magma_zmalloc_pinned, magma_free_pinned, 16,
     MAGMA_ERR_HOST_ALLOC}};

using Memory = OnBackend;

TEST_P(Memory, BlocksAreRealAlignedAndOfTheRightKind) {
  for (const Allocator& allocator : kAllocators) {
    for (const size_t bytes : {0, 1, 100000}) {
      void* memory = nullptr;
      ASSERT_EQ(allocator.allocate(&memory, bytes), MAGMA_SUCCESS);
      ASSERT_NE(memory, nullptr);
      EXPECT_EQ(reinterpret_cast<std::uintptr_t>(memory) % allocator.alignment, 0U);
      EXPECT_EQ(magma_is_devptr(static_cast<char*>(memory) + bytes / 2),
                allocator.allocate == magma_malloc ? 1 : 0);
      EXPECT_EQ(allocator.free(memory), MAGMA_SUCCESS);
    }
    EXPECT_EQ(allocator.free(nullptr), MAGMA_SUCCESS);
  }
}

TEST_P(Memory, ACountThatOverflowsIsRefused) {
  for (const Allocator& allocator : kAllocators) {
    magmaDoubleComplex placeholder{};
    magmaDoubleComplex* memory = &placeholder;
    EXPECT_EQ(allocator.allocate_complex(&memory, SIZE_MAX / 16 + 2), allocator.failure);
    EXPECT_TRUE(reported(allocator.name, allocator.failure, "overflows"));
    EXPECT_EQ(memory, nullptr);
    EXPECT_EQ(allocator.allocate(nullptr, 8), -1);
    EXPECT_TRUE(reported(allocator.name, -1, "memory is null"));
  }
}

TEST_P(Memory, IdleWorkspaceIsReleasedBeforeAnAllocationFails) {
  size_t free_bytes = 0;
  size_t total_bytes = 0;
  ASSERT_EQ(magma_mem_info(&free_bytes, &total_bytes), MAGMA_SUCCESS);
  EXPECT_GT(free_bytes, 0U);
  EXPECT_LE(free_bytes, total_bytes);

  Workspace& workspace = queue->stream->workspace();
  ASSERT_NE(Workspace::Frame(workspace).try_take(4096), nullptr);
  void* memory = nullptr;
  EXPECT_EQ(magma_malloc(&memory, 2 * total_bytes), MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_TRUE(reported("magma_malloc", MAGMA_ERR_DEVICE_ALLOC, std::to_string(2 * total_bytes)));
  EXPECT_EQ(workspace.held(), 0U);
  EXPECT_TRUE(equal(DeviceMatrix(element_type('s'), identity(2), queue).download(), identity(2)));
}

TEST_P(Memory, TheWorkspaceHasALimitAndCanBeTrimmed) {
  gabbro_device_properties_t properties{};
  gabbro_get_device_properties(0, &properties);
  EXPECT_EQ(gabbro_queue_get_workspace_limit(queue), properties.memory / 8);
  EXPECT_EQ(gabbro_queue_set_workspace_limit(queue, 8192), MAGMA_SUCCESS);
  EXPECT_EQ(gabbro_queue_get_workspace_limit(queue), 8192U);

  Workspace& workspace = queue->stream->workspace();
  ASSERT_NE(Workspace::Frame(workspace).try_take(4096), nullptr);
  EXPECT_EQ(gabbro_queue_trim_workspace(queue), MAGMA_SUCCESS);
  EXPECT_EQ(workspace.held(), 0U);
}

TEST_P(Memory, MemsetWritesOnlyItsBytes) {
  const DeviceBytes memory = allocate(6);
  EXPECT_EQ(magma_memset(memory.get(), 'a', 6), MAGMA_SUCCESS);
  EXPECT_EQ(magma_memset_async(memory.get() + 1, 'b', 3, queue), MAGMA_SUCCESS);
  EXPECT_EQ(magma_memset_async(nullptr, 'c', 0, queue), MAGMA_SUCCESS);
  std::string text(6, '?');
  magma_getvector(6, 1, memory.get(), 1, text.data(), 1, queue);
  EXPECT_EQ(text, "abbbaa");
}

GABBRO_ON_EVERY_BACKEND(Memory);

// The host back ends share their runtime. A GPU vendor's libraries would not survive these tests.
class HostMemory : public Initialized {
  void SetUp() override { open("reference"); }
};

TEST_F(HostMemory, AWrongFreeIsAnError) {
  void* memory = nullptr;
  ASSERT_EQ(magma_malloc_pinned(&memory, 8), MAGMA_SUCCESS);
  EXPECT_EQ(magma_free_internal(memory, nullptr, nullptr, 0), MAGMA_ERR_INVALID_PTR);
  EXPECT_TRUE(reported("magma_free", MAGMA_ERR_INVALID_PTR, "matching allocator"));
  EXPECT_EQ(magma_free_pinned_internal(memory, nullptr, nullptr, 0), MAGMA_SUCCESS);
  EXPECT_EQ(magma_free_pinned(memory), MAGMA_ERR_INVALID_PTR);
  EXPECT_TRUE(reported("magma_free_pinned", MAGMA_ERR_INVALID_PTR, "already freed"));
}

// Makes one of everything and squares a 3. Returns the result, or 0 if something was not made.
double use_one_of_everything() {
  magma_queue_t queue = nullptr;
  magma_event_t event = nullptr;
  double* pinned = nullptr;
  double* device = nullptr;
  magma_queue_create(0, &queue);
  magma_event_create(&event);
  magma_dmalloc_pinned(&pinned, 1);
  magma_dmalloc(&device, 2);
  double result = 0;
  if (queue != nullptr && event != nullptr && pinned != nullptr && device != nullptr) {
    *pinned = 3;
    magma_dsetvector(1, pinned, 1, device, 1, queue);
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, 1, device, 1, device, 1, 0, device + 1, 1,
                queue);
    magma_dgetvector(1, device + 1, 1, &result, 1, queue);
  }
  magma_free(device);
  magma_free_pinned(pinned);
  magma_event_destroy(event);
  magma_queue_destroy(queue);
  return result;
}

TEST_F(HostMemory, AnyOneAllocationMayFail) {
  magma_int_t status = MAGMA_SUCCESS;
  gabbro_set_error_handler([](const char*, magma_int_t code, const char*,
                              void* context) { *static_cast<magma_int_t*>(context) = code; },
                           &status);
  AllocationCounts& counts = allocation_counts();
  long failures = 0;
  for (;; ++failures) {
    status = MAGMA_SUCCESS;
    const long live = counts.live;
    counts.until_failure = failures;
    const double result = use_one_of_everything();
    const bool failed = std::exchange(counts.until_failure, -1) < 0;
    ASSERT_EQ(counts.live, live) << "a leak when allocation " << failures << " fails";
    EXPECT_EQ(status, failed ? MAGMA_ERR_HOST_ALLOC : MAGMA_SUCCESS);
    EXPECT_EQ(result, failed ? 0 : 9);
    if (!failed) break;
  }
  EXPECT_GE(failures, 4);
}

}  // namespace
}  // namespace gabbro::test
