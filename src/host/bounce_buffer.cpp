#include "host/bounce_buffer.hpp"

#include <algorithm>
#include <cstring>
#include <list>
#include <mutex>

#include "blas/copy.hpp"
#include "core/error.hpp"
#include "host/thread_pool.hpp"

namespace gabbro::host {
namespace {

// The chunks that are begun and not ended. As many again may be in their second stage.
std::size_t window() { return static_cast<std::size_t>(pool_size()) + 2; }

// They cover the region, and hardly any of the rest.
std::vector<Chunk> chunks_of(const StagedMatrix& a, const Grain& grain) {
  const auto bytes = static_cast<std::size_t>(a.rows * a.cols * a.element_size);
  const std::size_t size = std::clamp(bytes / window(), grain.smallest_chunk, grain.largest_chunk);
  const Index entries = static_cast<Index>(size) / a.element_size;
  std::vector<Chunk> chunks;
  for (Index left = 0; left < a.cols;) {
    const Index first = a.region == Region::lower ? left : 0;
    const Index cols = std::clamp<Index>(entries / (a.rows - first), 1, a.cols - left);
    const Index limit = a.region == Region::upper ? left + cols : a.rows;
    for (Index top = first; top < limit; top += entries) {
      chunks.push_back({top, left, smaller(entries, limit - top), cols});
    }
    left += cols;
  }
  return chunks;
}

std::future<void> start_handling(bool by_pool, Direction direction, const StagedMatrix& a,
                                 const Chunk& chunk, std::byte* slot) {
  if (by_pool) return run_in_pool([=] { pack_or_unpack(direction, a, chunk, slot); });
  pack_or_unpack(direction, a, chunk, slot);
  return {};
}

// Between a slot and the device.
void start_crossing(Stream& stream, Direction direction, const StagedMatrix& a, const Chunk& chunk,
                    std::byte* slot) {
  std::byte* device =
      static_cast<std::byte*>(a.device) + (chunk.top + chunk.left * a.device_ld) * a.element_size;
  const bool uploads = direction == Direction::to_device;
  blas::copy(stream, direction, chunk.rows, chunk.cols, a.element_size, uploads ? slot : device,
             uploads ? chunk.rows : a.device_ld, uploads ? device : slot,
             uploads ? a.device_ld : chunk.rows);
}

struct Loan {
  Loan(Backend& backend, std::size_t bytes)
      : device(&backend.device(backend.current_device())),
        slot_bytes(bytes),
        buffer(backend, bytes) {}

  const Device* device;
  std::uint64_t context = device->context();
  std::size_t slot_bytes;
  BounceBuffer buffer;
  bool is_idle = false;
};

struct Loans {
  std::mutex mutex;
  std::list<Loan> all;
};

// Never destroyed: a static destructor must not call a driver, which may have shut down.
Loans& loans() {
  static auto* const kLoans = new Loans;
  return *kLoans;
}

}  // namespace

void pack_or_unpack(Direction direction, const StagedMatrix& a, Chunk chunk, std::byte* slot) {
  const bool packs = direction == Direction::to_device;
  if (a.region == Region::full && chunk.rows == a.host_ld) {
    chunk.rows *= chunk.cols;
    chunk.cols = 1;
  }
  for (Index j = chunk.left; j < chunk.left + chunk.cols; ++j) {
    const Index bottom = chunk.top + chunk.rows;
    const Index first = a.region == Region::lower ? larger(chunk.top, j) : chunk.top;
    const Index limit = a.region == Region::upper ? smaller(bottom, j + 1) : bottom;
    std::byte* theirs = static_cast<std::byte*>(a.host) + (first + j * a.host_ld) * a.element_size;
    std::byte* ours = slot + (first - chunk.top + (j - chunk.left) * chunk.rows) * a.element_size;
    std::memcpy(packs ? ours : theirs, packs ? theirs : ours,
                static_cast<std::size_t>((limit - first) * a.element_size));
  }
}

BounceBuffer::BounceBuffer(Backend& backend, std::size_t slot_bytes) {
  while (slots_.size() < 2 * window()) slots_.emplace_back(backend);
  auto* memory = static_cast<std::byte*>(backend.try_allocate_pinned(slots_.size() * slot_bytes));
  if (memory == nullptr) throw Error(Status::host_alloc, "cannot pin memory for the transfers");
  for (std::size_t i = 0; i < slots_.size(); ++i) slots_[i].memory = memory + i * slot_bytes;
}

void BounceBuffer::Slot::wait_for_pool() noexcept {
  if (handled.valid()) handled.wait();
  handled = {};
}

void BounceBuffer::wait_for_pool() noexcept {
  for (Slot& slot : slots_) slot.wait_for_pool();
}

// Gives each chunk a slot that is free. `end` follows `begin` a window later, when it seldom has to
// wait.
template <class Begin, class End>
void BounceBuffer::for_each_chunk(std::size_t chunks, Begin begin, End end) {
  const std::size_t first_slot = next_slot_;
  next_slot_ = (next_slot_ + chunks) % slots_.size();
  const auto slot_of = [&](std::size_t i) -> Slot& {
    return slots_[(first_slot + i) % slots_.size()];
  };
  const std::size_t lag = smaller(window(), chunks);
  try {
    for (std::size_t i = 0; i < chunks + lag; ++i) {
      if (i >= lag) end(i - lag, slot_of(i - lag));
      if (i >= chunks) continue;
      slot_of(i).wait_for_pool();
      slot_of(i).crossed.synchronize();
      begin(i, slot_of(i));
    }
  } catch (...) {
    wait_for_pool();
    throw;
  }
  wait_for_pool();
}

void BounceBuffer::upload(Stream& stream, const StagedMatrix& matrix, const Grain& grain) {
  const std::vector<Chunk> chunks = chunks_of(matrix, grain);
  const bool by_pool = grain.uses_pool && chunks.size() > 1;
  for_each_chunk(
      chunks.size(),
      [&](std::size_t i, Slot& slot) {
        slot.handled =
            start_handling(by_pool, Direction::to_device, matrix, chunks[i], slot.memory);
      },
      [&](std::size_t i, Slot& slot) {
        slot.wait_for_pool();
        start_crossing(stream, Direction::to_device, matrix, chunks[i], slot.memory);
        slot.crossed.record(stream);
      });
}

void BounceBuffer::download(Stream& stream, Delivery& delivery, const Grain& grain,
                            bool backwards) {
  const StagedMatrix& matrix = delivery.matrix;
  std::vector<Chunk> chunks = chunks_of(matrix, grain);
  if (backwards) std::ranges::reverse(chunks);
  delivery.written.reserve(chunks.size());  // so that no chunk is written and left off the list
  const bool by_pool = grain.uses_pool && chunks.size() > 1;
  for_each_chunk(
      chunks.size(),
      [&](std::size_t i, Slot& slot) {
        start_crossing(stream, Direction::to_host, matrix, chunks[i], slot.memory);
        slot.crossed.record(stream);
      },
      [&](std::size_t i, Slot& slot) {
        slot.crossed.synchronize();
        slot.handled = start_handling(by_pool, Direction::to_host, matrix, chunks[i], slot.memory);
        delivery.written.push_back(chunks[i]);
      });
}

void ReturnBuffer::operator()(BounceBuffer* buffer) const noexcept {
  const std::lock_guard lock(loans().mutex);
  for (Loan& loan : loans().all) {
    if (&loan.buffer == buffer) loan.is_idle = true;
  }
}

LentBuffer lend_bounce_buffer(Backend& backend, const Grain& grain) {
  const Device* device = &backend.device(backend.current_device());
  const std::uint64_t context = device->context();
  const std::lock_guard lock(loans().mutex);
  for (Loan& loan : loans().all) {
    if (!loan.is_idle || loan.device != device || loan.context != context ||
        loan.slot_bytes != grain.largest_chunk)
      continue;
    loan.is_idle = false;
    return LentBuffer(&loan.buffer);
  }
  return LentBuffer(&loans().all.emplace_back(backend, grain.largest_chunk).buffer);
}

}  // namespace gabbro::host
