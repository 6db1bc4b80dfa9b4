// The queues, which are kept from call to call. All of this needs the GIL, which is its lock.
#pragma once

#include <nanobind/nanobind.h>

#include <compare>
#include <cstddef>

#include "library.hpp"

namespace gabbro::python {

namespace nb = nanobind;

// Chooses the back end, which may start a GPU, and returns its name.
std::string start_backend();

bool has_started_backend();

// A child of a process that had started a GPU cannot use it.
bool has_forked();

// A queue that no other call is using.
class Queue {
 public:
  static constexpr Index kArenaBytes = Index{1} << 20;

  struct Kept {
    magma_queue_t handle = nullptr;
    gabbro_math_t default_math = GABBRO_MATH_AUTO;
    std::byte* arena = nullptr;        // device memory for a call's small temporaries, or null
    std::byte* pinned_info = nullptr;  // or null
  };

  struct Place {
    static constexpr Index kOwnStream = -1;

    int device;
    Index stream = kOwnStream;
    unsigned long thread = 0;  // of a per-thread default stream

    auto operator<=>(const Place&) const = default;
  };

  // On the CPU for kHost. `owner` is None, or what keeps the stream alive.
  Queue(int device, Index stream, nb::object owner);
  ~Queue();
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;

  const Kept* operator->() const { return &kept_; }

 private:
  Place place_;
  nb::object owner_;
  Kept kept_;
};

}  // namespace gabbro::python
