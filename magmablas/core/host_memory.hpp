#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>

namespace gabbro {

// Null when the memory is not there. std::free() releases the block.
inline void* try_allocate_host(std::size_t bytes, std::size_t alignment) {
  void* memory = nullptr;
  return bytes <= PTRDIFF_MAX && posix_memalign(&memory, alignment, bytes) == 0 ? memory : nullptr;
}

}  // namespace gabbro
