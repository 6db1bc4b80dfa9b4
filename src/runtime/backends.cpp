#include "runtime/backends.hpp"

#include <magma_config.h>

#include <array>
#include <mutex>

#include "core/error.hpp"
#include "core/log.hpp"
#include "cpu/open.hpp"
#include "reference/open.hpp"
#include "runtime/module.hpp"

namespace gabbro {
namespace {

Backend* open_cuda() {
#ifdef MAGMA_CUDA_ARCH
  return open_module("cuda");
#else
  throw Error(Status::not_supported, "this copy of Gabbro was built without CUDA");
#endif
}

Backend* open_cpu() {
#ifdef GABBRO_HAVE_OPENBLAS
  return cpu::open();
#else
  throw Error(Status::not_supported, "this copy of Gabbro was built without OpenBLAS");
#endif
}

struct KnownBackend {
  const char* name;
  bool is_host;
  Backend* (*open)();
};

// Best first. The last is always available.
constexpr std::array kKnown = {KnownBackend{"cuda", false, open_cuda},
                               KnownBackend{"cpu", true, open_cpu},
                               KnownBackend{"reference", true, reference::open}};

OpenedBackend try_open(const KnownBackend& known) {
  try {
    Backend* backend = known.open();
    return {known.name, known.is_host, backend, backend->versions(), ""};
  } catch (const Error& error) {
    log_line(LogTopic::backend, std::string(known.name) + " is unavailable: " + error.what());
    return {known.name, known.is_host, nullptr, "", error.what()};
  }
}

const OpenedBackend* open_once(std::size_t index) {
  static std::mutex mutex;
  static std::array<const OpenedBackend*, kKnown.size()> opened{};
  const std::lock_guard lock(mutex);
  if (opened[index] == nullptr) opened[index] = new OpenedBackend(try_open(kKnown[index]));
  return opened[index];
}

}  // namespace

const char* const* backend_names() {
  static constexpr auto kNames = [] {
    std::array<const char*, kKnown.size() + 1> names{};
    for (std::size_t index = 0; index < kKnown.size(); ++index) names[index] = kKnown[index].name;
    return names;
  }();
  return kNames.data();
}

const OpenedBackend* open_backend(std::string_view name) {
  const bool automatic = name.empty() || name == "auto";
  for (std::size_t index = 0; index < kKnown.size(); ++index) {
    if (name == kKnown[index].name || (automatic && open_once(index)->backend != nullptr)) {
      return open_once(index);
    }
  }
  return nullptr;
}

const OpenedBackend& open_host_backend() {
  std::size_t index = 0;
  while (!kKnown.at(index).is_host || open_once(index)->backend == nullptr) ++index;
  return *open_once(index);
}

}  // namespace gabbro
