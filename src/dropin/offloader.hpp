// The contract between the drop-ins and their module libgabbro_offload, which computes.
//
// A preloaded library's dependencies come first in every search for a symbol, so one that needed
// OpenBLAS would replace the program's whole BLAS. The module is opened late, and privately. The
// two may have different copies of the C++ library, so only plain data passes between them.
#pragma once

#include <array>
#include <functional>

#include "dropin/stream_call.hpp"
#include "dropin/vector_copy.hpp"

namespace gabbro::dropin {

enum class Place : std::uint8_t { host, device };

using Message = std::array<char, 512>;

struct Outcome {
  enum class Kind : std::uint8_t {
    done,
    illegal,   // the argument at `position`, in the Fortran routine that does the same
    declined,  // nothing was written
    failed     // the result is lost
  };

  Kind kind = Kind::declined;
  int position = 0;
  Message cause{};
};

enum class DeviceKind : std::uint8_t { none, gpu, other };

struct Offloader {
  const char* version;  // first, so that any version can read it

  // Opens the back end that GABBRO_BACKEND names, once. With none, `cause` says why.
  DeviceKind (*open_device)(Message& cause) noexcept;

  // On that device, or on the best back end that runs on the host. `is_alone` says that the
  // program lacks the routine. A fork then waits for the call, so that the child finds no lock held
  // and can be served too.
  Outcome (*perform)(const Call& call, Place place, bool is_alone) noexcept;

  // Opens that back end for calls on CUDA's streams. Only `cuda` is a GPU then, and only those on
  // the host are others. Unless it is `cuda`, `cause` says why not.
  DeviceKind (*open_for_streams)(Message& cause) noexcept;

  // On the current device. It waits only for an SVD that gives V.
  Outcome (*enqueue)(const StreamCall& call) noexcept;

  // On the host. `alone` makes the same copy with the program's own routine.
  void (*copy)(const VectorCopy& job, const std::function<void()>& alone) noexcept;
};

using OffloaderEntry = const Offloader* (*)();
inline constexpr const char* kOffloaderFile = "libgabbro_offload";
inline constexpr const char* kOffloaderEntryName = "gabbro_open_offloader";

}  // namespace gabbro::dropin
