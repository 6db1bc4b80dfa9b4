// The contract between the library and a back end. Failures are thrown as Error.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>

#include "core/batch_arrays.hpp"
#include "core/conversion.hpp"
#include "core/half_gemm.hpp"
#include "core/integer_copy.hpp"
#include "core/julia.hpp"
#include "core/kernels.hpp"
#include "core/workspace.hpp"

namespace gabbro {

using KernelSet =
    std::tuple<Kernels<float>*, Kernels<double>*, Kernels<ComplexFloat>*, Kernels<ComplexDouble>*>;

enum class Direction { to_device, to_host, on_device };

// `count` runs of `width` bytes. Both are positive, and a pitch is at least the width.
struct StridedCopy {
  Direction direction;
  const void* source;
  std::size_t source_pitch;
  void* target;
  std::size_t target_pitch;
  std::size_t width;
  std::size_t count;
};

// The vendor's own object (a cudaEvent_t on CUDA), because callers pass it to the vendor's calls.
using EventHandle = void*;

// Vendor objects that a caller lends to a stream. A null stream is the default stream.
struct BorrowedHandles {
  void* stream = nullptr;
  void* blas = nullptr;
};

// An ordered queue of work on one device. No call changes the thread's current device.
class Stream {
 public:
  virtual ~Stream() = default;

  virtual void synchronize() = 0;
  virtual void record(EventHandle event) = 0;
  virtual void wait(EventHandle event) = 0;
  virtual void copy(const StridedCopy& copy) = 0;
  virtual void set_bytes(void* target, int value, std::size_t count) = 0;
  virtual Workspace& workspace() = 0;

  // Later work comes after what another stream of the device has now. Another thread may be using
  // that stream. Nothing is needed where calls finish their work.
  virtual void follow(Stream& /*other*/) {}
  // Likewise for a stream that the vendor keeps for the calling thread. Only blocking calls use it.
  virtual void follow_thread() {}

  // Scratch from a frame of the workspace, by the rule that fits the stream's state. Null without
  // room.
  virtual void* try_take_scratch(Workspace::Frame& frame, std::size_t bytes) {
    return frame.try_take(bytes);
  }

  // Enqueues two jobs, neither of which writes what the other touches, to run at the same time if
  // the back end can. Each must use only the stream that it is given. Later work follows both.
  using Job = std::function<void(Stream&)>;
  virtual void overlap(const Job& bulk, const Job& urgent) {
    bulk(*this);
    urgent(*this);
  }

  // Likewise for up to most_side_by_side() jobs of one kind, each of which leaves most of the
  // device idle. They get their numbers, and equal jobs give equal bits.
  using NumberedJob = std::function<void(Stream&, int)>;
  virtual int most_side_by_side() const { return 0; }
  virtual void run_side_by_side(int /*jobs*/, const NumberedJob& job) { job(*this, 0); }

  // Comes before a factorization whose LU or QR panels have so many rows, when the back end may
  // look at what else is running.
  virtual void expect_panels(Index /*rows*/) {}

  // Whether a reset of the device has ended the stream, which must then be left alone.
  virtual bool was_reset() const { return false; }

  // Waits for the stream if it may still use one of these arrays and the host can reach that one.
  virtual void finish_with_host_memory(std::span<const void* const> /*arrays*/) {}

  // False if a narrowing conversion met an entry out of range. Only those wait for the stream.
  virtual bool convert(const AnyConversion& problem) = 0;
  virtual void copy_integers(const IntegerCopy& problem) = 0;
  virtual void set_pointers(const PointerRamp& problem) = 0;
  virtual SizeFindings inspect(const SizeArrays& problem) = 0;  // waits for the stream

  virtual void half_gemm(const HalfGemm<Half>& problem) = 0;
  virtual void half_gemm(const HalfGemm<float>& problem) = 0;
  virtual bool try_half_gemm_batch(const HalfGemmBatch& /*problem*/) { return false; }

  // How the stream's latest gemm or half_gemm was computed. May wait for the stream.
  virtual GemmReport last_gemm() = 0;

  virtual void julia(const Julia<float>& problem) = 0;
  virtual void julia(const Julia<double>& problem) = 0;

  // Null on a back end that has no such object.
  virtual void* vendor_stream() { return nullptr; }
  virtual void* vendor_blas() { return nullptr; }

  template <class T>
  Kernels<T>& kernels() {
    return *std::get<Kernels<T>*>(kernel_set());
  }

 private:
  virtual KernelSet kernel_set() = 0;
};

struct DeviceInfo {
  std::string name;
  std::size_t memory = 0;  // bytes
  double clock_mhz = 0;    // 0 when unknown
  int architecture = 0;    // 100 major + 10 minor on CUDA, else 0
  int processors = 0;
  bool is_gpu = false;
};

class Device {
 public:
  virtual ~Device() = default;

  virtual const DeviceInfo& info() const = 0;
  // Names the vendor's context that the calling thread uses for this device. Streams, events and
  // pinned memory that are kept between calls may be touched only while it is the one they are
  // from.
  virtual std::uint64_t context() const { return 0; }
  virtual std::size_t free_memory() = 0;

  // Aligned to 256 bytes. Null when the memory is not there.
  virtual void* try_allocate(std::size_t bytes) = 0;
  // Waits for work that may use the memory. Takes a block from any device of this back end.
  virtual void release(void* memory) = 0;

  virtual std::unique_ptr<Stream> create_stream(std::optional<BorrowedHandles> borrowed) = 0;
};

enum class PointerKind { host, pinned, device, unknown };

// Lives until the process ends, and has at least one device.
class Backend {
 public:
  virtual ~Backend() = default;

  // The libraries underneath, such as "CUDA runtime 13.0, driver 13.0, cuBLAS 13.1.0".
  virtual std::string versions() const = 0;

  virtual int device_count() const = 0;
  virtual Device& device(int index) = 0;
  virtual int current_device() = 0;  // of the calling thread
  virtual void set_current_device(int index) = 0;

  virtual void* try_allocate_pinned(std::size_t bytes) = 0;
  virtual void release_pinned(void* memory) = 0;
  virtual PointerKind classify(const void* pointer) = 0;

  // Events belong to the device that is current when they are made.
  virtual EventHandle create_event(bool timed) = 0;
  virtual void destroy_event(EventHandle event) = 0;
  virtual bool event_done(EventHandle event) = 0;
  virtual void synchronize_event(EventHandle event) = 0;
};

// The one symbol that a back-end module exports. It returns the module's back end, or null with
// the cause in `reason`. `version` is the loader's GABBRO_VERSION_STRING: the contract is C++, so
// a module refuses any version but its own.
using ModuleEntry = Backend* (*)(const char* version, char* reason, std::size_t reason_size);
inline constexpr const char* kModuleEntryName = "gabbro_open_backend";

}  // namespace gabbro
