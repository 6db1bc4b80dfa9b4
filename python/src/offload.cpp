#include "offload.hpp"

#include <sched.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <string_view>

#include "queues.hpp"

namespace gabbro::python {
namespace {

// Of one thread in double precision, for each kind of work.
constexpr std::array kHostFlops = {40e9, 20e9, 4e9};
constexpr int kMostThreadsOfABlas = 32;

constexpr double kDeviceFlops = 20e12;
constexpr double kSlowDoubleFlops = 0.5e12;
// Only a product's transfers go through pinned buffers.
constexpr std::array kLinkBytes = {20e9, 6e9, 6e9};
constexpr std::array kStepSeconds = {0.0, 2.5e-6, 8e-6};
constexpr double kRoundTrip = 1e-3;  // with the allocations
// What the calls so far must have been able to save, before the GPU is started.
constexpr double kStartSeconds = 0.1;

int host_threads() {
  static const int kThreads = [] {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof(allowed), &allowed) != 0) return kMostThreadsOfABlas;
    return std::min(CPU_COUNT(&allowed), kMostThreadsOfABlas);
  }();
  return kThreads;
}

double seconds_saved(const Work& work, Type type, double device_flops) {
  const auto kind = static_cast<std::size_t>(work.kind);
  const double flops = work.flops * (is_complex(type) ? 4 : 1);
  const double bytes = work.entries * static_cast<double>(size_of(type));
  const double on_host = flops / (kHostFlops[kind] * host_threads() * (is_double(type) ? 1 : 2));
  return on_host - (kRoundTrip + bytes / kLinkBytes[kind] + flops / device_flops +
                    work.steps * kStepSeconds[kind]);
}

// Only its name tells an H20 or an H800 from the other Hopper cards.
constexpr bool has_fast_double(int architecture, std::string_view name) {
  const auto has = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
  if (has("H800") || (has("H20") && !has("H200"))) return false;
  return architecture == 800 || architecture == 900 || architecture == 1000;
}
static_assert(has_fast_double(900, "NVIDIA H200") && has_fast_double(900, "NVIDIA H100 PCIe"));
static_assert(!has_fast_double(900, "NVIDIA H20-3e") && !has_fast_double(900, "NVIDIA H800"));

bool device_has_fast_double() {
  magma_device_t device = 0;
  GABBRO_FUNCTION(magma_getdevice)(&device);
  gabbro_device_properties_t properties{};
  return GABBRO_FUNCTION(gabbro_get_device_properties)(device, &properties) == MAGMA_SUCCESS &&
         has_fast_double(properties.architecture, properties.name);
}

}  // namespace

Offload offload_setting() {
  const char* value = std::getenv("GABBRO_OFFLOAD");
  std::string word;
  for (; value != nullptr && *value != '\0'; ++value) {
    const auto letter = static_cast<unsigned char>(*value);
    if (std::isspace(letter) == 0) word += static_cast<char>(std::tolower(letter));
  }
  if (word.empty() || word == "auto") return Offload::automatic;
  if (word == "always") return Offload::always;
  if (word == "never") return Offload::never;
  throw std::invalid_argument("GABBRO_OFFLOAD is '" + word + "'; it takes auto, always or never");
}

bool should_offload(const Work& work, Type type) {
  static double missed = 0;
  const Offload setting = offload_setting();
  if (setting == Offload::never) return false;
  if (setting == Offload::always) return !has_forked() && !start_backend().empty();

  const double saved = seconds_saved(work, type, kDeviceFlops);
  if (saved <= 0 || has_forked()) return false;
  missed += saved;
  if ((!has_started_backend() && missed < kStartSeconds) || start_backend() != "cuda") return false;
  return !is_double(type) || device_has_fast_double() ||
         seconds_saved(work, type, kSlowDoubleFlops) > 0;
}

}  // namespace gabbro::python
