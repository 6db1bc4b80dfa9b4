#include "runtime/queue.hpp"

#include <map>
#include <mutex>

#include "core/error.hpp"
#include "runtime/life_cycle.hpp"
#include "runtime/math_mode.hpp"

namespace gabbro {
namespace {

struct Registry {
  std::mutex mutex;
  std::map<const Queue*, std::unique_ptr<Queue>> created;
  std::map<const Device*, std::unique_ptr<Queue>> defaults;
};

// Never destroyed: a static destructor must not call a driver, which may have shut down.
Registry& registry() {
  static auto* const kRegistry = new Registry;
  return *kRegistry;
}

std::unique_ptr<Queue> make_queue(Backend& backend, int index,
                                  std::optional<BorrowedHandles> borrowed) {
  Device& device = backend.device(index);
  return std::unique_ptr<Queue>(
      new Queue{device, index, device.create_stream(borrowed), default_math_mode()});
}

}  // namespace

Queue* create_queue(Backend& backend, int device, std::optional<BorrowedHandles> borrowed) {
  std::unique_ptr<Queue> queue = make_queue(backend, device, borrowed);
  Queue* handle = queue.get();
  const std::lock_guard lock(registry().mutex);
  registry().created.emplace(handle, std::move(queue));
  return handle;
}

void destroy_queue(Queue* queue) {
  std::unique_lock lock(registry().mutex);
  const auto owner = registry().created.extract(queue);
  lock.unlock();  // destroying the stream may wait for the device
  if (owner.empty()) {
    throw Error(Status::invalid_pointer, "the queue was never created, or is already destroyed");
  }
}

Queue& default_queue() {
  Backend& backend = active_backend();
  const int index = backend.current_device();
  const std::lock_guard lock(registry().mutex);
  std::unique_ptr<Queue>& queue = registry().defaults[&backend.device(index)];
  if (queue == nullptr) queue = make_queue(backend, index, BorrowedHandles{});
  return *queue;
}

void trim_workspaces(const Device& device) {
  const auto trim = [&device](const auto& queues) {
    for (const auto& [key, queue] : queues) {
      if (queue != nullptr && &queue->device == &device) queue->stream->workspace().trim();
    }
  };
  const std::lock_guard lock(registry().mutex);
  trim(registry().created);
  trim(registry().defaults);
}

}  // namespace gabbro
