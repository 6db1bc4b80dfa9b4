// Moves matrices between ordinary host memory and a device, in chunks, through the slots of a
// pinned buffer. The thread pool packs or unpacks some slots while the link carries others. Only
// the calling thread talks to the back end, and the pool is done when a transfer returns or throws.
#pragma once

#include <deque>
#include <future>
#include <memory>
#include <vector>

#include "host/event.hpp"
#include "host/grain.hpp"
#include "runtime/staging.hpp"

namespace gabbro::host {

// A rectangle of a matrix. A slot holds it without gaps.
struct Chunk {
  Index top;
  Index left;
  Index rows;
  Index cols;
};

// Between the caller's memory and a slot. Touches only entries of the region.
void pack_or_unpack(Direction direction, const StagedMatrix& a, Chunk chunk, std::byte* slot);

// A download, and the chunks of it that have gone to the pool to be written.
struct Delivery {
  StagedMatrix matrix;
  std::vector<Chunk> written;
};

class BounceBuffer {
 public:
  // For the back end's current device. Throws if there is no pinned memory.
  BounceBuffer(Backend& backend, std::size_t slot_bytes);

  // On return the host's entries have been read, and every copy is enqueued. Device entries outside
  // the region get arbitrary values.
  void upload(Stream& stream, const StagedMatrix& matrix, const Grain& grain);

  // On return the entries of the region are in host memory. A failure leaves out those that come
  // last by columns, or first if it goes `backwards`.
  void download(Stream& stream, Delivery& delivery, const Grain& grain, bool backwards);

 private:
  struct Slot {
    explicit Slot(Backend& backend) : crossed(backend) {}
    void wait_for_pool() noexcept;

    std::byte* memory = nullptr;
    Event crossed;              // the link is done with the memory
    std::future<void> handled;  // and so is the pool
  };

  template <class Begin, class End>
  void for_each_chunk(std::size_t chunks, Begin begin, End end);
  void wait_for_pool() noexcept;

  std::deque<Slot> slots_;
  std::size_t next_slot_ = 0;
};

struct ReturnBuffer {
  void operator()(BounceBuffer* buffer) const noexcept;
};
using LentBuffer = std::unique_ptr<BounceBuffer, ReturnBuffer>;

// A buffer for the back end's current device that nobody else is using. Pinning memory is slow, so
// buffers are kept until the process ends.
LentBuffer lend_bounce_buffer(Backend& backend, const Grain& grain);

}  // namespace gabbro::host
