// One call from Python: where it runs, its memory, and its results.
#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <vector>

#include "gil.hpp"
#include "offload.hpp"
#include "operand.hpp"
#include "queues.hpp"

namespace gabbro::python {

// The ContextVar that holds a gabbro_math_t, or None for the default.
nb::handle math_mode_variable();

enum class Layout : std::uint8_t { by_columns, by_rows };
enum class Use : std::uint8_t { temporary, result };

// Packed matrices that a call may write. Those stored by rows are the transposes of the stack's.
struct Buffer {
  Stack stack;
  nb::object array;             // the framework's, in C order
  bool swaps_axes = false;      // of `array`, to give the caller's matrices
  std::byte* target = nullptr;  // the array's memory, if the stack is a copy on the device
};

class Call {
 public:
  Call(nb::handle framework, bool is_retry) : framework_(framework), is_retry_(is_retry) {
    constexpr std::size_t kUsualArrays = 6;
    held_.reserve(kUsualArrays);
  }
  ~Call();
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  // The first operand settles the type and the device.
  Operand read(nb::handle array);

  // Takes a queue. All that follows needs one.
  void start(const Work& work);

  bool runs_on_device() const { return device_ != kHost || is_offloaded_; }

  // Whether a second attempt may succeed, with the framework's cache emptied or on the CPU.
  bool can_recover_from(const LibraryError& error) const;

  // If the call is offloaded and the host-matrix pipeline has its math mode, leaves the arrays on
  // the host and returns true.
  bool try_host_pipeline();

  // The first matrix, where the queue can read it. If need be, `x` is replaced by a copy. It stays
  // conjugated only if it is laid out as `conjugable` says.
  Stored address(Operand& x, std::optional<Layout> conjugable = std::nullopt);

  // All the matrices, broadcast to `batch`, for reading. The second is always stored by columns.
  Stored view(Operand& x, const Shape& batch);
  Stack columns(Operand& x, const Shape& batch);

  Buffer copy(Operand& x, const Shape& batch, Layout layout, Use use);
  Buffer matrices(const Shape& batch, Index rows, Index cols, Layout layout);
  Buffer vectors(const Shape& batch, Index length, Type type);
  Buffer result(const Shape& shape, Stack stack);
  Stack temporary(Type type, Index rows, Index cols, Index count);

  // For a strided batch of spectra. A single info is in pinned memory, which saves fetching it.
  Stack info_for_batch(Index count);

  // One item, to the top left of a column-major matrix.
  void copy_item(const Stored& from, Index item, void* to, Index ld);

  // The array that the batched routines take.
  void* pointers(const Stack& stack);

  // These wait for the queue. The second gives the first value that is not zero, or zero.
  std::vector<magma_int_t> fetch(const Stack& integers);
  magma_int_t first_failure(const Stack& info);

  nb::object deliver(const Buffer& buffer);

  // Calls the routine of the call's type without the GIL, with the queue as its last argument.
  template <class Routine, class... Arguments>
  void run(Routine routine, Arguments... arguments) {
    unlocked([&] { routine(type_, arguments..., handle_); });
    check_queue();
  }

  template <class Body>
  void for_each(Index count, Body body) {
    unlocked([&] {
      for (Index item = 0; item < count; ++item) body(item);
    });
  }

  template <class Body>
  void unlocked(Body body) {
    if (!has_gil_) return body();
    const Release release(has_gil_);
    body();
  }

 private:
  struct Release {
    explicit Release(bool& flag) : has_gil(flag) { has_gil = false; }
    ~Release() { has_gil = true; }

    bool& has_gil;
    WithoutGil release;
  };

  struct Allocated {
    nb::object array;
    std::byte* data;
  };

  struct Loan {
    std::byte* memory;
    std::size_t bytes;
    bool is_idle;
  };

  void take_queue_on_stream();
  void check_queue();
  void wait();
  Operand packed(const Operand& x, const Shape& batch, bool swaps_axes);
  Allocated allocate(const Shape& shape, Type type);
  Allocated hold(const nb::object& made);  // an array and its address, or None
  std::byte* take(Index bytes);
  std::byte* take_from_framework(Index bytes);
  std::byte* upload(const Operand& x);
  void transfer(bool uploads, const std::byte* from, std::byte* to, Index bytes);
  static void lend(void** memory, std::size_t bytes, void* call) noexcept;
  static void take_back(void* memory, void* call) noexcept;

  nb::handle framework_;
  bool is_retry_;
  nb::object like_;  // an array on the call's device
  Type type_ = Type::s;
  int device_ = kHost;
  bool has_gil_ = true;
  bool is_large_ = false;
  bool is_offloaded_ = false;
  bool stages_arrays_ = false;
  bool must_wait_ = false;  // since no stream of the framework's orders the memory
  bool has_default_math_ = true;
  std::optional<Queue> queue_;
  magma_queue_t handle_ = nullptr;
  Index arena_used_ = 0;
  std::vector<nb::object> held_;  // whatever keeps the arrays' memory
  std::vector<std::unique_ptr<std::byte[]>> host_blocks_;
  std::vector<void*> device_blocks_;
  std::vector<Loan> loans_;
};

// Makes a function for Python, which takes the framework first, of one that takes a Call.
template <class... Arguments>
auto with_call(nb::object (*function)(Call&, Arguments...)) {
  return [function](nb::handle framework, Arguments... arguments) {
    for (bool is_retry = false;; is_retry = true) {
      Call call(framework, is_retry);
      try {
        return function(call, arguments...);
      } catch (const LibraryError& error) {
        if (!call.can_recover_from(error)) throw;
      }
    }
  };
}

}  // namespace gabbro::python
