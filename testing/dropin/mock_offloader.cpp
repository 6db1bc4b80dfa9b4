// Stands in for libgabbro_offload, with a GPU whose answer is the variable MOCK_OUTCOME.
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "dropin/offloader.hpp"

namespace gabbro::dropin {
namespace {

// As a driver's, they are registered on loading, on starting and in calls.
bool add_exit_handler() {
  return std::getenv("MOCK_HANDLERS") != nullptr &&
         std::atexit([] { std::puts("the driver's handler ran"); }) == 0;
}

[[maybe_unused]] const bool kHasHandler = add_exit_handler();

DeviceKind open_device(Message& /*cause*/) noexcept {
  add_exit_handler();
  return DeviceKind::gpu;
}

// Knows only the product that client.c asks for.
Outcome perform(const Call& call, Place /*place*/, bool /*is_alone*/) noexcept {
  add_exit_handler();
  const std::string_view outcome = std::getenv("MOCK_OUTCOME");
  if (outcome == "declined") return {Outcome::Kind::declined, 0, {"the device is full"}};
  if (outcome == "failed") return {Outcome::Kind::failed, 0, {"the device is lost"}};
  auto* c = static_cast<double*>(call.level3().c);
  for (int i = 0; i < call.m * call.n; ++i) c[i] = call.k + 3 * c[i];
  return {Outcome::Kind::done};
}

// Prints the stream, and computes nothing. As the cuda back end may, it calls cuBLAS.
Outcome enqueue(const StreamCall& given) noexcept {
  const std::string_view outcome = std::getenv("MOCK_OUTCOME");
  if (outcome == "declined") return {Outcome::Kind::declined, 0, {"the device is full"}};
  if (outcome == "failed") return {Outcome::Kind::failed, 0, {"the device is lost"}};
  std::printf("enqueued on %p\n", given.stream);
  std::fflush(stdout);
  if (outcome != "nested") return {Outcome::Kind::done};
  using Dgemm = int(void*, int, int, int, int, int, const double*, void*, int, void*, int,
                    const double*, void*, int);
  constexpr int kOrder = 8192;
  const double one = 1;
  void* handle = nullptr;
  reinterpret_cast<int (*)(void**)>(dlsym(RTLD_DEFAULT, "cublasCreate_v2"))(&handle);
  reinterpret_cast<Dgemm*>(dlsym(RTLD_DEFAULT, "cublasDgemm_v2"))(
      handle, 0, 0, kOrder, kOrder, kOrder, &one, &handle, kOrder, &handle, kOrder, &one, &handle,
      kOrder);
  return {Outcome::Kind::done};
}

void copy(const VectorCopy& /*job*/, const std::function<void()>& alone) noexcept { alone(); }

}  // namespace

extern "C" [[gnu::visibility("default")]] const Offloader* gabbro_open_offloader() {
  static constexpr Offloader kOffloader{GABBRO_VERSION_STRING, open_device, perform,
                                        open_device,           enqueue,     copy};
  return &kOffloader;
}

}  // namespace gabbro::dropin
