#include "call.hpp"

#include <nanobind/stl/string.h>

#include <algorithm>
#include <utility>

namespace gabbro::python {
namespace {

constexpr Index kAlignment = 256;

Index aligned(Index bytes) { return (bytes + kAlignment - 1) / kAlignment * kAlignment; }

nb::object to_tuple(const Shape& shape) {
  nb::object lengths = nb::steal(PyTuple_New(std::ssize(shape)));
  if (!lengths.is_valid()) throw nb::python_error();
  for (Index i = 0; i < std::ssize(shape); ++i)
    PyTuple_SetItem(lengths.ptr(), i, nb::int_(shape[i]).release().ptr());
  return lengths;
}

Shape extended(Shape shape, std::initializer_list<Index> lengths) {
  for (const Index length : lengths) shape.push_back(length);
  return shape;
}

std::string device_name(int device) {
  return device == kHost ? "the host" : "GPU " + std::to_string(device);
}

nb::object math_mode() {
  PyObject* mode = nullptr;
  if (PyContextVar_Get(math_mode_variable().ptr(), nullptr, &mode) != 0) throw nb::python_error();
  return nb::steal(mode);
}

void require_backend_of(nb::handle framework) {
  static nb::handle satisfied;  // the latest framework to pass, which is kept alive
  if (framework.is(satisfied)) return;
  const auto needed = nb::cast<std::string>(framework.attr("backend"));
  if (start_backend() != needed) {
    const char* reason = GABBRO_FUNCTION(gabbro_backend_unavailable_reason)(needed.c_str());
    throw std::runtime_error("an array on a GPU needs the " + needed + " back end, but " +
                             (reason != nullptr ? reason : "GABBRO_BACKEND names another"));
  }
  std::exchange(satisfied, framework.inc_ref()).dec_ref();
}

}  // namespace

nb::handle math_mode_variable() {
  static const nb::handle kVariable = PyContextVar_New("gabbro.math_mode", Py_None);
  return kVariable;
}

Call::~Call() {
  if (handle_ == nullptr) return;
  // A host queue would keep up to an eighth of the memory.
  const bool trims = is_large_ && device_ == kHost && !is_offloaded_;
  if (must_wait_ || trims) {
    const WithoutGil release;
    GABBRO_FUNCTION(magma_queue_sync)(handle_);
    if (trims) GABBRO_FUNCTION(gabbro_queue_trim_workspace)(handle_);
    for (void* block : device_blocks_) GABBRO_FUNCTION(magma_free)(block);
  }
  GABBRO_FUNCTION(gabbro_queue_clear_status)(handle_);
}

Operand Call::read(nb::handle array) {
  Operand x(framework_, array);
  held_.push_back(x.capsule);
  if (!like_.is_valid()) {
    like_ = x.array;
    type_ = x.type;
    device_ = x.device;
  } else if (x.device != device_) {
    throw std::invalid_argument("the arrays are on different devices: " + device_name(device_) +
                                " and " + device_name(x.device));
  }
  return x;
}

void Call::start(const Work& work) {
  constexpr double kLargeEntries = 1 << 22;
  is_large_ = work.entries > kLargeEntries;
  if (device_ != kHost) {
    take_queue_on_stream();
  } else {
    magma_device_t device = kHost;
    is_offloaded_ = stages_arrays_ = must_wait_ = !is_retry_ && should_offload(work, type_);
    if (is_offloaded_) GABBRO_FUNCTION(magma_getdevice)(&device);
    queue_.emplace(device, Queue::Place::kOwnStream, nb::none());
  }
  handle_ = (*queue_)->handle;
  if (device_ != kHost) GABBRO_FUNCTION(gabbro_queue_set_lender)(handle_, lend, take_back, this);

  const nb::object chosen = math_mode();
  const auto mode = chosen.is_none() ? (*queue_)->default_math
                                     : static_cast<gabbro_math_t>(nb::cast<int>(chosen));
  has_default_math_ = mode == (*queue_)->default_math;
  check(GABBRO_FUNCTION(gabbro_queue_set_math)(handle_, mode));
}

void Call::take_queue_on_stream() {
  // The kernels and the first queue need free memory too, which nothing can lend.
  if (is_retry_ || !has_started_backend()) ask<"release_cache">(framework_, like_);
  require_backend_of(framework_);
  const nb::object stream = ask<"stream">(framework_, device_);
  must_wait_ = stream.is_none();
  if (must_wait_) {
    queue_.emplace(device_, 0, nb::none());
  } else {
    queue_.emplace(device_, nb::cast<Index>(stream[0]), nb::object(stream[1]));
  }
}

bool Call::can_recover_from(const LibraryError& error) const {
  if (is_retry_) return false;
  if (is_offloaded_) return offload_setting() != Offload::always;
  return device_ != kHost &&
         (error.status == MAGMA_ERR_DEVICE_ALLOC || error.status == MAGMA_ERR_ALLOCATION);
}

bool Call::try_host_pipeline() {
  if (!is_offloaded_ || !has_default_math_) return false;
  stages_arrays_ = false;
  return true;
}

void Call::check_queue() { check(GABBRO_FUNCTION(gabbro_queue_get_status)(handle_)); }

void Call::wait() {
  unlocked([&] { GABBRO_FUNCTION(magma_queue_sync)(handle_); });
  check_queue();
}

Operand Call::packed(const Operand& x, const Shape& batch, bool swaps_axes) {
  const Shape shape = x.is_vector() ? extended(batch, {x.rows}) : extended(batch, {x.rows, x.cols});
  return read(ask<"pack">(framework_, x.array, to_tuple(shape), swaps_axes));
}

Stored Call::address(Operand& x, std::optional<Layout> conjugable) {
  std::optional<Stored> stored = x.first_matrix();
  if (x.is_uploaded) return *stored;
  const bool is_usable =
      stored && (!stages_arrays_ || x.is_dense()) &&
      (!x.is_conjugated || conjugable == (stored->by_rows ? Layout::by_rows : Layout::by_columns));
  if (!is_usable) x = packed(x, x.batch, false);
  if (stages_arrays_) {
    x.data = upload(x);
    x.is_uploaded = true;
  }
  stored = x.first_matrix();
  if (!stored) throw std::length_error("a side of a matrix is 2**31 or more");
  return *stored;
}

Stored Call::view(Operand& x, const Shape& batch) {
  if (x.count() != product(batch) || !x.item_stride()) x = packed(x, batch, false);
  Stored stored = address(x);
  stored.stack.count = x.count();
  stored.stack.stride = x.item_stride().value();
  return stored;
}

Stack Call::columns(Operand& x, const Shape& batch) {
  const std::optional<Stored> stored = x.first_matrix();
  const bool is_usable = stored && !stored->by_rows && !x.is_conjugated &&
                         x.count() == product(batch) && x.item_stride() &&
                         (!stages_arrays_ || x.is_dense());
  return is_usable ? view(x, batch).stack
                   : copy(x, batch, Layout::by_columns, Use::temporary).stack;
}

Buffer Call::copy(Operand& x, const Shape& batch, Layout layout, Use use) {
  const bool by_rows = layout == Layout::by_rows;
  Stack stack =
      Stack::packed(x.type, by_rows ? x.cols : x.rows, by_rows ? x.rows : x.cols, product(batch));
  // The library copies only one matrix at a time.
  if (!batch.empty() || x.type == Type::integer) {
    const bool swaps_axes = !by_rows && !x.is_vector();
    const Operand made = packed(x, batch, swaps_axes);
    stack.data = stages_arrays_ ? upload(made) : made.data;
    return {stack, made.array, swaps_axes, stages_arrays_ ? made.data : nullptr};
  }
  Stored from = address(x);
  from.by_rows = from.by_rows != by_rows;
  Buffer buffer;
  if (use == Use::temporary) {
    buffer.stack = temporary(x.type, stack.rows, stack.cols, 1);
  } else {
    buffer = x.is_vector() ? vectors({}, x.rows, x.type) : matrices({}, x.rows, x.cols, layout);
  }
  copy_item(from, 0, buffer.stack.data, buffer.stack.ld);
  return buffer;
}

void Call::copy_item(const Stored& from, Index item, void* to, Index ld) {
  const Stack& a = from.stack;
  if (from.by_rows) {
    run(GABBRO_ROUTINE(magmablas, transpose), a.rows, a.cols, a[item], a.ld, to, ld);
  } else {
    run(GABBRO_ROUTINE(magmablas, lacpy), MagmaFull, a.rows, a.cols, a[item], a.ld, to, ld);
  }
}

Buffer Call::matrices(const Shape& batch, Index rows, Index cols, Layout layout) {
  if (layout == Layout::by_columns && batch.empty() && !stages_arrays_) {
    const nb::object made = ask<"empty_by_columns">(framework_, like_, rows, cols);
    if (!made.is_none()) {
      const auto [array, data] = hold(made);
      Stack stack = Stack::packed(type_, rows, cols, 1);
      stack.data = data;
      return {stack, array};
    }
  }
  if (layout == Layout::by_rows) std::swap(rows, cols);
  Buffer buffer =
      result(extended(batch, {cols, rows}), Stack::packed(type_, rows, cols, product(batch)));
  buffer.swaps_axes = layout == Layout::by_columns;
  return buffer;
}

Buffer Call::vectors(const Shape& batch, Index length, Type type) {
  return result(extended(batch, {length}), Stack::packed(type, length, 1, product(batch)));
}

Buffer Call::result(const Shape& shape, Stack stack) {
  const Allocated made = allocate(shape, stack.type);
  stack.data = stages_arrays_ ? take(stack.packed_bytes()) : made.data;
  return {stack, made.array, false, stages_arrays_ ? made.data : nullptr};
}

Call::Allocated Call::allocate(const Shape& shape, Type type) {
  return hold(ask<"empty">(framework_, like_, to_tuple(shape), static_cast<int>(type)));
}

Call::Allocated Call::hold(const nb::object& made) {
  const auto pair = nb::cast<nb::tuple>(made);
  const nb::object array = pair[0];
  const nb::object address = pair[1];
  if (address.is_none()) return {array, read(array).data};
  held_.push_back(array);
  return {array, static_cast<std::byte*>(PyLong_AsVoidPtr(address.ptr()))};
}

Stack Call::temporary(Type type, Index rows, Index cols, Index count) {
  Stack stack = Stack::packed(type, rows, cols, count);
  stack.data = take(stack.packed_bytes());
  return stack;
}

Stack Call::info_for_batch(Index count) {
  Stack stack = Stack::packed(Type::integer, 1, 1, count);
  stack.data = (*queue_)->pinned_info;
  return count == 1 && stack.data != nullptr ? stack : temporary(Type::integer, 1, 1, count);
}

std::byte* Call::take(Index bytes) {
  const Index size = aligned(std::max<Index>(bytes, 1));
  std::byte* const arena = (*queue_)->arena;
  if (arena != nullptr && size <= Queue::kArenaBytes - arena_used_) {
    arena_used_ += size;
    return arena + arena_used_ - size;
  }
  if (device_ != kHost) return take_from_framework(size);
  if (!is_offloaded_) return host_blocks_.emplace_back(new std::byte[size]).get();
  void*& block = device_blocks_.emplace_back();
  unlocked([&] { check(GABBRO_FUNCTION(magma_malloc)(&block, size)); });
  return static_cast<std::byte*>(block);
}

std::byte* Call::take_from_framework(Index bytes) {
  std::byte* memory = allocate({(aligned(bytes) + kAlignment) / size_of(Type::c)}, Type::c).data;
  const auto address = reinterpret_cast<Index>(memory);
  return memory + (aligned(address) - address);
}

// A block stays until the call ends, when the framework may know that the work on it has too.
void Call::lend(void** memory, std::size_t bytes, void* call) noexcept {
  auto& self = *static_cast<Call*>(call);
  for (Loan& loan : self.loans_) {
    if (!loan.is_idle || loan.bytes < bytes) continue;
    loan.is_idle = false;
    *memory = loan.memory;
    return;
  }
  const nb::gil_scoped_acquire locked;
  try {
    self.loans_.push_back({self.take_from_framework(static_cast<Index>(bytes)), bytes, false});
    *memory = self.loans_.back().memory;
  } catch (const std::exception&) {
    *memory = nullptr;
  }
}

void Call::take_back(void* memory, void* call) noexcept {
  for (Loan& loan : static_cast<Call*>(call)->loans_) {
    if (loan.memory == memory) loan.is_idle = true;
  }
}

std::byte* Call::upload(const Operand& x) {
  const Index bytes = x.count() * x.rows * x.cols * size_of(x.type);
  std::byte* const memory = take(bytes);
  transfer(true, x.data, memory, bytes);
  return memory;
}

void Call::transfer(bool uploads, const std::byte* from, std::byte* to, Index bytes) {
  constexpr Index kPiece = Index{1} << 30;
  const auto routine =
      uploads ? GABBRO_FUNCTION(magma_setvector) : GABBRO_FUNCTION(magma_getvector);
  unlocked([&] {
    for (Index done = 0; done < bytes; done += kPiece) {
      const auto size = static_cast<magma_int_t>(std::min(kPiece, bytes - done));
      routine(1, size, from + done, 1, to + done, 1, handle_);
    }
  });
  check_queue();
}

void* Call::pointers(const Stack& stack) {
  std::byte* const array = take(stack.count * Index{sizeof(void*)});
  const auto fill = [&](auto routine) {
    run(routine, array, stack.data, stack.ld, 0, 0, stack.stride, stack.count);
  };
  if (stack.type == Type::integer) {
    fill([](Type, auto... arguments) {
      return python::invoke(GABBRO_FUNCTION(magma_iset_pointer), arguments...);
    });
  } else {
    fill(GABBRO_ROUTINE(magma, set_pointer));
  }
  return array;
}

std::vector<magma_int_t> Call::fetch(const Stack& integers) {
  std::vector<magma_int_t> values(integers.rows * integers.count);
  transfer(false, integers.data, reinterpret_cast<std::byte*>(values.data()),
           integers.packed_bytes());
  return values;
}

magma_int_t Call::first_failure(const Stack& info) {
  if (info.data != nullptr && info.data == (*queue_)->pinned_info) {
    wait();
    return *reinterpret_cast<const magma_int_t*>(info.data);
  }
  for (const magma_int_t value : fetch(info)) {
    if (value != 0) return value;
  }
  return 0;
}

nb::object Call::deliver(const Buffer& buffer) {
  if (buffer.target != nullptr) {
    transfer(false, buffer.stack.data, buffer.target, buffer.stack.packed_bytes());
  } else if (must_wait_) {
    wait();
  }
  return buffer.swaps_axes ? ask<"transposed">(framework_, buffer.array) : buffer.array;
}

}  // namespace gabbro::python
