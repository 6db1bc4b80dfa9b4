// The BLAS's copy, under the names that NumPy's wheels give it. copy_team.hpp says why.
#include <algorithm>
#include <chrono>
#include <functional>
#include <utility>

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

// A program that shifts a row onto itself counts on the order in which its BLAS copies.
bool may_overlap(const VectorCopy& job) {
  const auto span = [&](const std::byte* first, std::int64_t step) {
    const std::byte* last = first + (job.count - 1) * step;
    return std::pair(std::min(first, last), std::max(first, last) + job.element_size);
  };
  const auto [from_begin, from_end] = span(job.from, job.from_step);
  const auto [to_begin, to_end] = span(job.to, job.to_step);
  return std::less()(from_begin, to_end) && std::less()(to_begin, from_end);
}

bool suits_threads(const VectorCopy& job) {
  constexpr std::int64_t kPage = 4096;
  constexpr std::int64_t kPagesInTlb = 2048;
  return job.count >= kPagesInTlb && job.longer_step() >= kPage && job.to_step != 0 &&
         !may_overlap(job);
}

void copy(Entry& entry, std::uintptr_t caller, std::int64_t size, Wide n, const void* x, Wide incx,
          void* y, Wide incy) {
  const VectorCopy job = described(size, *n, x, *incx, y, *incy);
  const Provided* known = entry.known_routine(caller);
  void* own = known != nullptr ? known->routine : entry.find_own_routine(caller).routine;
  const auto alone = [&] {
    own != nullptr ? forward_to<0>(own, n, x, incx, y, incy) : job.run(0, job.count);
  };
  const Offloader* offloader = suits_threads(job) ? offloader_in_use() : nullptr;
  if (offloader == nullptr) return alone();
  const auto start = std::chrono::steady_clock::now();
  offloader->copy(job, std::cref(alone));
  if (!log_enabled(LogTopic::offload)) return;
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  entry.count(false, seconds.count(), "long strided copies, which Gabbro may share among threads");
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
