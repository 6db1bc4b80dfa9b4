#include "runtime/life_cycle.hpp"

#include <atomic>
#include <mutex>

#include "core/environment.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "runtime/math_mode.hpp"
#include "runtime/queue.hpp"

namespace gabbro {
namespace {

// None of these has a destructor that matters, so exit handlers may still call the library.
std::mutex life_cycle_mutex;
int initializations = 0;
std::atomic<const OpenedBackend*> in_use = nullptr;
std::atomic<const OpenedBackend*> latest = nullptr;

const OpenedBackend* choose_backend() {
  const std::string setting = environment_setting("GABBRO_BACKEND");
  const OpenedBackend* opened = open_backend(setting);
  if (opened == nullptr) {
    std::string message = formatted("GABBRO_BACKEND is '{}'; it takes auto", setting);
    for (const char* const* name = backend_names(); *name != nullptr; ++name) {
      message.append(", ").append(*name);
    }
    throw Error(Status::illegal_value, message);
  }
  if (opened->backend == nullptr) {
    throw Error(Status::not_supported, formatted("the {} back end is unavailable: {}", setting,
                                                 opened->unavailable_reason));
  }
  const char* why = setting == opened->name ? "named by GABBRO_BACKEND" : "the best available";
  log_line(LogTopic::backend, formatted("using {} ({}), {}", opened->name, opened->versions, why));
  return opened;
}

// Call it with the mutex held.
const OpenedBackend& start() {
  if (in_use == nullptr) {
    default_math_mode();  // a bad value fails here, where callers look at the status
    latest = choose_backend();
    in_use = latest.load();
  }
  return *in_use;
}

}  // namespace

void initialize() {
  const std::lock_guard lock(life_cycle_mutex);
  start();
  ++initializations;
}

void finalize() {
  const std::lock_guard lock(life_cycle_mutex);
  if (in_use == nullptr) throw Error(Status::not_initialized, "the library is not initialized");
  if (initializations > 0 && --initializations > 0) return;
  in_use = nullptr;
  destroy_own_queues();
}

const OpenedBackend* backend_in_use() { return in_use; }

const OpenedBackend& active_opened_backend() {
  if (const OpenedBackend* opened = in_use) return *opened;
  const std::lock_guard lock(life_cycle_mutex);
  return start();
}

Backend& active_backend() { return *active_opened_backend().backend; }

Device& current_device() {
  Backend& backend = active_backend();
  return backend.device(backend.current_device());
}

Backend& latest_backend() {
  const OpenedBackend* opened = latest;
  return opened != nullptr ? *opened->backend : active_backend();
}

}  // namespace gabbro
