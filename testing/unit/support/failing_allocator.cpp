#include "support/failing_allocator.hpp"

#include <cstdlib>
#include <new>

gabbro::test::AllocationCounts& gabbro::test::allocation_counts() {
  thread_local AllocationCounts counts;
  return counts;
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  auto& counts = gabbro::test::allocation_counts();
  if (counts.until_failure >= 0 && counts.until_failure-- == 0) return nullptr;
  ++counts.live;
  return std::malloc(bytes > 0 ? bytes : 1);
}

void* operator new(std::size_t bytes) {
  void* memory = operator new(bytes, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept {
  if (memory != nullptr) --gabbro::test::allocation_counts().live;
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept { operator delete(memory); }
