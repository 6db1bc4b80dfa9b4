// The module libgabbro_offload. It has its own copy of the runtime, so it shares no state with a
// libgabbro that the program may use.
#include "dropin/offloader.hpp"

#include <dlfcn.h>

#include <cstdio>
#include <string_view>

#include "check/arguments.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/log.hpp"
#include "dropin/context_watch.hpp"
#include "dropin/copy_team.hpp"
#include "dropin/local_rank.hpp"
#include "dropin/perform.hpp"
#include "dropin/stream_queues.hpp"
#include "os/fork.hpp"
#include "os/signals.hpp"
#include "runtime/life_cycle.hpp"

namespace gabbro::dropin {
namespace {

int device_index = 0;
std::optional<ContextWatch> context;

void describe(const std::exception& error, Message& cause) {
  std::snprintf(cause.data(), cause.size(), "%s", error.what());
}

bool is_declined(const std::exception& failure) {
  return dynamic_cast<const Declined*>(&failure) != nullptr;
}

// The program may be using another device on this thread.
class OnDevice {
 public:
  OnDevice(Backend& backend, int index) : backend_(backend), previous_(backend.current_device()) {
    if (index != previous_) backend_.set_current_device(index);
  }
  ~OnDevice() {
    try {
      if (backend_.current_device() != previous_) backend_.set_current_device(previous_);
    } catch (const std::exception&) {
      // The program's next use of that device reports what is wrong with it.
    }
  }
  OnDevice(const OnDevice&) = delete;
  OnDevice& operator=(const OnDevice&) = delete;

 private:
  Backend& backend_;
  int previous_;
};

DeviceKind open_device(Message& cause) noexcept {
  const os::SignalsBlocked blocked;  // a driver starts threads
  try {
    initialize();
    Backend& backend = active_backend();
    device_index = backend.current_device();
    if (const std::optional<unsigned> rank = local_rank()) {
      device_index = static_cast<int>(*rank % static_cast<unsigned>(backend.device_count()));
      log_line(LogTopic::backend, formatted("local rank {} takes device {}", *rank, device_index));
    }
    const bool is_cuda = std::string_view(active_opened_backend().name) == "cuda";
    context.emplace(is_cuda ? dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD) : nullptr,
                    device_index);
    return backend.device(device_index).info().is_gpu ? DeviceKind::gpu : DeviceKind::other;
  } catch (const std::exception& error) {
    describe(error, cause);
    return DeviceKind::none;
  }
}

Outcome perform_on(const Call& call, Place place, bool is_alone) noexcept {
  std::optional<os::ForkBarrier> barrier;
  if (is_alone) barrier.emplace();
  Outcome outcome;
  std::optional<OnDevice> on_device;
  std::optional<host::Pipeline> pipeline;
  const bool on_host = place == Place::host;
  try {
    if (!on_host && context->was_reset()) {
      throw Error(Status::not_supported, "the program has reset the device");
    }
    const OpenedBackend& opened = on_host ? open_host_backend() : active_opened_backend();
    on_device.emplace(*opened.backend, on_host ? 0 : device_index);
    perform(pipeline.emplace(opened), call, is_alone);
    outcome.kind = Outcome::Kind::done;
  } catch (const BadArgument& error) {
    outcome.kind = Outcome::Kind::illegal;
    outcome.position = error.position();
    describe(error, outcome.cause);
  } catch (const std::exception& error) {
    if (pipeline && pipeline->may_have_written() && !is_declined(error))
      outcome.kind = Outcome::Kind::failed;
    describe(error, outcome.cause);
    log_line(LogTopic::backend, outcome.cause.data());
  }
  if (!on_host) context->note_use();
  return outcome;
}

DeviceKind open_for_streams(Message& cause) noexcept {
  try {
    initialize();
    const OpenedBackend& opened = active_opened_backend();
    if (std::string_view(opened.name) == "cuda") return DeviceKind::gpu;
    std::snprintf(cause.data(), cause.size(), "cuBLAS's calls need the cuda back end, not %s",
                  opened.name);
    return opened.is_host ? DeviceKind::other : DeviceKind::none;
  } catch (const std::exception& error) {
    describe(error, cause);
    return DeviceKind::none;
  }
}

// A routine takes its scratch before it changes an operand.
bool comes_before_writing(const std::exception& failure) {
  const auto* error = dynamic_cast<const Error*>(&failure);
  return is_declined(failure) || (error != nullptr && error->status() == Status::device_alloc);
}

Outcome enqueue_on_stream(const StreamCall& call) noexcept {
  Outcome outcome;
  std::shared_ptr<StreamQueue> kept;
  try {
    kept = queue_on(call.stream, call.stream_id);
    if (kept == nullptr) throw Declined("too many streams make large calls");
    const std::lock_guard lock(kept->mutex);
    enqueue(*kept->queue, call);
    outcome.kind = Outcome::Kind::done;
  } catch (const BadArgument&) {
    outcome.kind = Outcome::Kind::illegal;
  } catch (const std::exception& error) {
    if (kept != nullptr && !comes_before_writing(error)) outcome.kind = Outcome::Kind::failed;
    describe(error, outcome.cause);
    log_line(LogTopic::backend, outcome.cause.data());
  }
  return outcome;
}

}  // namespace

extern "C" [[gnu::visibility("default")]] const Offloader* gabbro_open_offloader() {
  static constexpr Offloader kOffloader{GABBRO_VERSION_STRING, open_device,       perform_on,
                                        open_for_streams,      enqueue_on_stream, copy_vector};
  return &kOffloader;
}

}  // namespace gabbro::dropin
