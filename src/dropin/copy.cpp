// The BLAS's copy, under the names that NumPy's wheels give it. copy_team.hpp says why.
#include <chrono>

#include "core/log.hpp"
#include "dropin/serve.hpp"

namespace gabbro::dropin {
namespace {

using Wide = const std::int64_t*;

VectorCopy described(std::int64_t size, std::int64_t n, const void* x, std::int64_t incx, void* y,
                     std::int64_t incy) {
  // NumPy divides a negative stride as an unsigned number, and counts on the product's wrapping.
  const auto bytes = [&](std::uint64_t step) { return static_cast<std::int64_t>(step * size); };
  const auto first = [&](std::int64_t step) {
    return step < 0 && n > 0 ? (1 - n) * bytes(step) : 0;
  };
  const auto* from = static_cast<const std::byte*>(x) + first(incx);
  return {n, size, from, bytes(incx), static_cast<std::byte*>(y) + first(incy), bytes(incy)};
}

bool crosses_many_pages(std::int64_t size, std::int64_t n, std::int64_t incx, std::int64_t incy) {
  constexpr std::int64_t kPage = 4096;
  constexpr std::int64_t kPagesInTlb = 2048;
  return n >= kPagesInTlb && incx > 0 && incy > 0 && std::max(incx, incy) >= kPage / size;
}

void copy(Entry& entry, std::uintptr_t caller, std::int64_t size, Wide n, const void* x, Wide incx,
          void* y, Wide incy) {
  const Offloader* offloader =
      crosses_many_pages(size, *n, *incx, *incy) ? offloader_in_use() : nullptr;
  if (offloader == nullptr) {
    const Provided* known = entry.known_routine(caller);
    void* own = known != nullptr ? known->routine : entry.find_own_routine(caller).routine;
    if (own != nullptr) return forward_to<0>(own, n, x, incx, y, incy);
    return described(size, *n, x, *incx, y, *incy).run(0, *n);
  }
  const auto start = std::chrono::steady_clock::now();
  offloader->copy(described(size, *n, x, *incx, y, *incy));
  if (!log_enabled(LogTopic::offload)) return;
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  entry.count(false, seconds.count(), "long strided copies, which Gabbro makes on the host");
}

}  // namespace

#define COPY(name, size)                                                                         \
  extern "C" [[gnu::visibility("default")]] void name(Wide n, const void* x, Wide incx, void* y, \
                                                      Wide incy) {                               \
    static constinit Entry entry(#name);                                                         \
    copy(entry, take_caller(__builtin_return_address(0)), size, n, x, incx, y, incy);            \
  }
#define NAMES(letter, size) COPY(letter##copy_64_, size) COPY(scipy_##letter##copy_64_, size)
// clang-format off
NAMES(s, 4) NAMES(d, 8) NAMES(c, 8) NAMES(z, 16)
// clang-format on

}  // namespace gabbro::dropin
