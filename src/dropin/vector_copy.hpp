// The arguments of the BLAS's copy.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>

namespace gabbro::dropin {

struct VectorCopy {
  std::int64_t count;
  std::int64_t element_size;  // 4, 8 or 16
  const std::byte* from;      // the first entry
  std::int64_t from_step;     // in bytes
  std::byte* to;
  std::int64_t to_step;

  std::int64_t longer_step() const { return std::max(std::abs(from_step), std::abs(to_step)); }

  void run(std::int64_t first, std::int64_t limit) const {
    if (element_size == 4) return run<4>(first, limit);
    element_size == 8 ? run<8>(first, limit) : run<16>(first, limit);
  }

 private:
  template <std::size_t kSize>
  void run(std::int64_t first, std::int64_t limit) const {
    const VectorCopy own = *this;  // which no store can change
#pragma GCC unroll 4
    for (std::int64_t i = first; i < limit; ++i)
      std::memcpy(own.to + i * own.to_step, own.from + i * own.from_step, kSize);
  }
};

}  // namespace gabbro::dropin
