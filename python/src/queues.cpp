#include "queues.hpp"

#include <unistd.h>

#include <map>
#include <utility>
#include <vector>

#include "gil.hpp"
#include "operand.hpp"

namespace gabbro::python {
namespace {

constexpr Index kPerThreadStream = 2;

pid_t starter = 0;

struct Idle {
  nb::object owner;
  std::vector<Queue::Kept> queues;
};

// Never destroyed, since neither Python nor the driver may be there by then.
std::map<Queue::Place, Idle>& idle() {
  static auto* const kIdle = new std::map<Queue::Place, Idle>;
  return *kIdle;
}

// A program that makes a stream for each task would otherwise pile up queues and their scratch.
void drop_queues_of_abandoned_streams() {
  std::vector<Idle> abandoned;
  for (auto entry = idle().begin(); entry != idle().end();) {
    const nb::object& owner = entry->second.owner;
    const bool is_abandoned = !owner.is_none() && Py_REFCNT(owner.ptr()) == 1;
    if (is_abandoned) abandoned.push_back(std::move(entry->second));
    entry = is_abandoned ? idle().erase(entry) : std::next(entry);
  }
  const WithoutGil unlocked;
  for (const Idle& each : abandoned) {
    for (const Queue::Kept& queue : each.queues) {
      GABBRO_FUNCTION(magma_queue_sync)(queue.handle);
      GABBRO_FUNCTION(magma_queue_destroy)(queue.handle);
      GABBRO_FUNCTION(magma_free)(queue.arena);
      GABBRO_FUNCTION(magma_free_pinned)(queue.pinned_info);
    }
  }
}

Queue::Kept create_on_device(const Queue::Place& place) {
  Queue::Kept made;
  magma_device_t current = 0;
  GABBRO_FUNCTION(magma_getdevice)(&current);
  if (place.stream == Queue::Place::kOwnStream) {
    GABBRO_FUNCTION(magma_queue_create)(place.device, &made.handle);
  } else {
    auto* const stream = reinterpret_cast<CUstream_st*>(place.stream);
    const auto create = GABBRO_FUNCTION(magma_queue_create_from_cuda);
    create(place.device, stream, nullptr, nullptr, &made.handle);
    void* info = nullptr;
    if (made.handle != nullptr) GABBRO_FUNCTION(magma_malloc_pinned)(&info, sizeof(magma_int_t));
    made.pinned_info = static_cast<std::byte*>(info);
  }
  void* arena = nullptr;
  if (made.handle != nullptr) GABBRO_FUNCTION(magma_malloc)(&arena, Queue::kArenaBytes);
  made.arena = static_cast<std::byte*>(arena);
  if (current != place.device) GABBRO_FUNCTION(magma_setdevice)(current);
  return made;
}

Queue::Kept create(const Queue::Place& place) {
  const WithoutGil unlocked;
  Queue::Kept made;
  if (place.device == kHost) {
    GABBRO_FUNCTION(gabbro_queue_create_on_host)(&made.handle);
  } else {
    made = create_on_device(place);
  }
  if (made.handle == nullptr) throw LibraryError(MAGMA_ERR_ALLOCATION);
  made.default_math = GABBRO_FUNCTION(gabbro_queue_get_math)(made.handle);
  return made;
}

}  // namespace

std::string start_backend() {
  if (starter == 0) {
    nb::module_::import_("gabbro._installation").attr("load_cublas")();
    {
      const WithoutGil unlocked;
      check(GABBRO_FUNCTION(magma_init)());
    }
    starter = getpid();
  }
  return GABBRO_FUNCTION(gabbro_backend_name)();
}

bool has_started_backend() { return starter != 0; }

bool has_forked() { return starter != 0 && starter != getpid(); }

Queue::Queue(int device, Index stream, nb::object owner)
    : place_{device, stream, stream == kPerThreadStream ? PyThread_get_thread_ident() : 0},
      owner_(std::move(owner)) {
  const auto found = idle().find(place_);
  if (found != idle().end() && !found->second.queues.empty()) {
    kept_ = found->second.queues.back();
    found->second.queues.pop_back();
    return;
  }
  if (device != kHost) drop_queues_of_abandoned_streams();
  kept_ = create(place_);
}

Queue::~Queue() {
  Idle& entry = idle()[place_];
  if (!entry.owner.is_valid()) entry.owner = owner_;
  entry.queues.push_back(kept_);
}

}  // namespace gabbro::python
