#include "core/workspace.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/backend.hpp"

namespace gabbro {
namespace {

// Up to this size a new chunk doubles what is held, so slowly growing requests make few chunks.
constexpr std::size_t kLargestGrowthStep = std::size_t{256} << 20;

// A size that would wrap round becomes one that no chunk has.
std::size_t aligned_size(std::size_t bytes) {
  if (bytes > SIZE_MAX - Workspace::kAlignment) return SIZE_MAX;
  return round_up(std::max<std::size_t>(bytes, 1), Workspace::kAlignment);
}

}  // namespace

Workspace::Frame::Frame(Workspace& workspace)
    : workspace_(workspace), lock_(workspace.mutex_), start_(workspace.top_) {
  ++workspace_.open_frames_;
}

Workspace::Frame::~Frame() {
  workspace_.top_ = start_;
  if (--workspace_.open_frames_ == 0) workspace_.give_back_idle();
}

void* Workspace::Frame::try_take(std::size_t bytes) {
  const std::size_t size = aligned_size(bytes);
  if (void* memory = workspace_.take_held(size)) return memory;
  return workspace_.grow(size) ? workspace_.take_held(size) : nullptr;
}

void* Workspace::Frame::try_take_as_last_resort(std::size_t bytes) {
  const std::size_t size = aligned_size(bytes);
  return workspace_.borrow_last_resort(size) ? workspace_.take_held(size) : nullptr;
}

void* Workspace::Frame::try_take_for_graph(std::size_t bytes) {
  const std::size_t size = aligned_size(bytes);
  void* memory = workspace_.take_held(size);
  if (memory == nullptr && workspace_.add_chunk_for_graph(size))
    memory = workspace_.take_held(size);
  if (memory != nullptr) workspace_.chunks_[workspace_.top_.chunk].used_by_graph = true;
  return memory;
}

void Workspace::Frame::keep_scratch_of(const std::function<void()>& enqueue) {
  workspace_.peak_ = workspace_.top_;
  workspace_.is_beside_stream_ = true;
  try {
    enqueue();
  } catch (...) {
    workspace_.is_beside_stream_ = false;
    throw;
  }
  workspace_.is_beside_stream_ = false;
  workspace_.top_ = workspace_.peak_;
}

Workspace::Workspace(Device& device, Lender* lender)
    : device_(device), lender_(lender), limit_(device.info().memory / 8) {}

Workspace::~Workspace() {
  for (const Chunk& chunk : chunks_) {
    try {
      device_.release(chunk.memory);
    } catch (...) {
      // The device has failed or shut down, and its memory went with it.
    }
  }
}

std::size_t Workspace::limit() const {
  const std::lock_guard lock(mutex_);
  return is_beside_stream_ ? limit_ / 3 * 2 : limit_;
}

void Workspace::set_limit(std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  limit_ = bytes;
  if (std::max(held(), most_with_loans_) > limit_) trim();
}

std::size_t Workspace::held() const {
  const std::lock_guard lock(mutex_);
  std::size_t total = 0;
  for (const Chunk& chunk : chunks_) total += chunk.size;
  return total;
}

void Workspace::set_last_resort(LastResort source) {
  const std::lock_guard lock(mutex_);
  last_resort_ = std::move(source);
}

void Workspace::trim() {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock.owns_lock()) return;
  release_idle();
  most_with_loans_ = 0;
  if (lender_ != nullptr) lender_->trim();
}

void Workspace::settle() noexcept {
  const std::lock_guard lock(mutex_);
  if (lender_ != nullptr) lender_->settle();
}

// First fit from the top upwards. New chunks go last, so a sequence repeats its placements.
void* Workspace::take_held(std::size_t size) {
  std::size_t used = top_.used;
  for (std::size_t index = top_.chunk; index < chunks_.size(); ++index, used = 0) {
    if (size > chunks_[index].size - used) continue;
    top_ = {index, used + size};
    peak_ = std::max(peak_, top_);
    return chunks_[index].memory + used;
  }
  return nullptr;
}

bool Workspace::grow(std::size_t size) {
  give_back_idle();
  std::size_t kept = 0;
  for (std::size_t index = 0; index < chunks_.size(); ++index) {
    if (!is_idle(index)) kept += chunks_[index].size;
  }
  // A request that cannot succeed leaves the chunks alone, or each such call would replace them.
  if (!within_limit(kept, size)) return false;
  return grow_on_device(size, kept) || borrow_last_resort(size);
}

bool Workspace::grow_on_device(std::size_t size, std::size_t kept) {
  const std::size_t room = lender_ != nullptr ? kMostKept - std::min(owned(), kMostKept) : SIZE_MAX;
  if (size > room && borrow_chunk(size)) return true;
  if (size > device_.free_memory() + (held() - kept)) return false;

  const std::size_t doubling = std::min({held(), kLargestGrowthStep, room});
  if ((doubling > size && add_chunk(doubling)) || add_chunk(size)) return true;
  if (kept == held()) return false;
  release_idle();
  return add_chunk(size);
}

bool Workspace::add_chunk(std::size_t size) {
  if (!within_limit(held(), size)) return false;
  chunks_.reserve(chunks_.size() + 1);  // first, so that nothing throws while we own a loose block
  auto* memory = static_cast<std::byte*>(device_.try_allocate(size));
  if (memory == nullptr) return false;
  chunks_.push_back({memory, size});
  return true;
}

bool Workspace::borrow_chunk(std::size_t size) {
  if (!within_limit(held(), size)) release_idle();
  chunks_.reserve(chunks_.size() + 1);
  auto* memory = static_cast<std::byte*>(lender_->try_lend(size));
  if (memory == nullptr) return false;
  chunks_.push_back({.memory = memory, .size = size, .is_borrowed = true});
  most_with_loans_ = std::max(most_with_loans_, held());
  return true;
}

bool Workspace::borrow_last_resort(std::size_t size) {
  if (!last_resort_.try_lend) return false;
  chunks_.reserve(chunks_.size() + 1);
  auto* memory = static_cast<std::byte*>(last_resort_.try_lend(size));
  if (memory == nullptr) return false;
  chunks_.push_back({.memory = memory, .size = size, .is_borrowed = true, .is_last_resort = true});
  if (lender_ != nullptr) lender_->note_other_loan();
  return true;
}

// One chunk for all that was borrowed serves the same requests, so a graph has a call's bits.
bool Workspace::add_chunk_for_graph(std::size_t size) {
  if (lender_ == nullptr || !within_limit(held(), size)) return false;
  chunks_.reserve(chunks_.size() + 1);
  // These chunks stay, so growing requests must not get one each.
  std::size_t largest = 0;
  for (const Chunk& chunk : chunks_) largest = std::max(largest, chunk.size);
  const std::size_t ample = size <= most_with_loans_ ? most_with_loans_ : 2 * largest;
  for (const std::size_t wanted : {std::clamp(ample, size, limit_ - held()), size}) {
    if (auto* memory = static_cast<std::byte*>(lender_->try_allocate_for_graph(wanted))) {
      chunks_.push_back({memory, wanted});
      return true;
    }
  }
  return false;
}

void Workspace::give_back_idle() noexcept {
  for (std::size_t index = chunks_.size(); index-- > 0;) {
    if (!chunks_[index].is_borrowed || !is_idle(index)) continue;
    if (chunks_[index].is_last_resort) {
      last_resort_.take_back(chunks_[index].memory);
    } else {
      lender_->take_back(chunks_[index].memory);
    }
    chunks_.erase(chunks_.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

std::size_t Workspace::owned() const {
  std::size_t total = 0;
  for (const Chunk& chunk : chunks_) total += chunk.is_borrowed ? 0 : chunk.size;
  return total;
}

bool Workspace::within_limit(std::size_t kept, std::size_t added) const {
  return kept <= limit_ && added <= limit_ - kept;
}

// Open frames hold the positions of the chunks up to the top, so those stay even if skipped.
bool Workspace::is_idle(std::size_t index) const {
  const Position& top = is_beside_stream_ ? peak_ : top_;
  return !chunks_[index].used_by_graph && (index > top.chunk || top.used == 0);
}

void Workspace::release_idle() {
  give_back_idle();
  for (std::size_t index = chunks_.size(); index-- > 0;) {
    if (!is_idle(index)) continue;
    std::byte* memory = chunks_[index].memory;
    chunks_.erase(chunks_.begin() + static_cast<std::ptrdiff_t>(index));
    device_.release(memory);
  }
}

}  // namespace gabbro
