#include "operand.hpp"

#include <nanobind/ndarray.h>

#include <algorithm>
#include <utility>

#include "gil.hpp"

namespace gabbro::python {
namespace {

using Tensor = nb::dlpack::dltensor;

// DLManagedTensorVersioned. The older DLManagedTensor starts with its tensor.
struct VersionedTensor {
  std::uint32_t major_version;
  std::uint32_t minor_version;
  void* context;
  void (*deleter)(VersionedTensor*);
  std::uint64_t flags;
  Tensor tensor;
};

// The capsule is not consumed, so its own destructor releases the array.
const Tensor& tensor_in(nb::handle capsule) {
  constexpr const char* kVersioned = "dltensor_versioned";
  if (PyCapsule_IsValid(capsule.ptr(), kVersioned)) {
    return static_cast<VersionedTensor*>(PyCapsule_GetPointer(capsule.ptr(), kVersioned))->tensor;
  }
  const void* tensor = PyCapsule_GetPointer(capsule.ptr(), "dltensor");
  if (tensor == nullptr) throw nb::python_error();
  return *static_cast<const Tensor*>(tensor);
}

Type type_of(nb::dlpack::dtype dtype) {
  using Code = nb::dlpack::dtype_code;
  const auto is = [&](Code code, std::uint8_t bits) {
    return dtype == nb::dlpack::dtype{static_cast<std::uint8_t>(code), bits, 1};
  };
  if (is(Code::Float, 32)) return Type::s;
  if (is(Code::Float, 64)) return Type::d;
  if (is(Code::Complex, 64)) return Type::c;
  if (is(Code::Complex, 128)) return Type::z;
  if (is(Code::Int, 32)) return Type::integer;
  throw nb::type_error("the array's type is not float32, float64, complex64 or complex128");
}

int device_of(nb::dlpack::device device) {
  switch (device.device_type) {
    case nb::device::cpu::value:
    case nb::device::cuda_host::value:
      return kHost;
    case nb::device::cuda::value:
    case nb::device::cuda_managed::value:
      return device.device_id;
    default:
      throw nb::value_error("the array is neither in host memory nor on a CUDA device");
  }
}

// Of lines of `length` entries, which are `step` apart within a line.
std::optional<Index> leading_dimension(Index length, Index step, Index lines, Index line_step) {
  if (length == 0 || lines == 0) return std::max<Index>(length, 1);
  const Index ld = lines == 1 ? length : line_step;
  if ((length > 1 && step != 1) || ld < length || !fits_int(ld)) return std::nullopt;
  return ld;
}

}  // namespace

Index product(const Shape& shape) {
  Index count = 1;
  for (const Index length : shape) count *= length;
  return count;
}

Operand::Operand(nb::handle framework, nb::handle source)
    : array(nb::borrow(source)), capsule(ask<"export">(framework, source)) {
  const Tensor& tensor = tensor_in(capsule);
  data = static_cast<std::byte*>(tensor.data) + tensor.byte_offset;
  type = type_of(tensor.dtype);
  device = device_of(tensor.device);
  dimensions = tensor.ndim;
  is_conjugated = is_complex(type) && nb::cast<bool>(ask<"is_conjugated">(framework, source));

  const int outer = std::max(dimensions - 2, 0);
  batch.resize(outer);
  batch_strides.resize(outer);
  Index entries = 1;
  for (int axis = dimensions - 1; axis >= 0; --axis) {
    (axis < outer ? batch[axis] : axis == outer ? rows : cols) = tensor.shape[axis];
    (axis < outer    ? batch_strides[axis]
     : axis == outer ? row_stride
                     : col_stride) = tensor.strides != nullptr ? tensor.strides[axis] : entries;
    entries *= tensor.shape[axis];
  }
  if (data == nullptr && entries > 0) throw nb::value_error("the array has no memory");
}

Shape Operand::shape() const {
  Shape all = batch;
  if (dimensions > 0) all.push_back(rows);
  if (dimensions > 1) all.push_back(cols);
  return all;
}

std::string Operand::shape_text() const {
  std::string text;
  for (const Index length : shape())
    text.append(text.empty() ? "" : ", ") += std::to_string(length);
  return text.insert(0, 1, '(').append(is_vector() ? ",)" : ")");
}

std::optional<Stored> Operand::first_matrix() const {
  if (count() == 0) return Stored{Stack::packed(type, rows, cols, 1), false};
  if (const auto ld = leading_dimension(rows, row_stride, cols, col_stride))
    return Stored{{data, type, rows, cols, *ld}, false};
  if (const auto ld = leading_dimension(cols, col_stride, rows, row_stride))
    return Stored{{data, type, cols, rows, *ld}, true};
  return std::nullopt;
}

std::optional<Index> Operand::item_stride() const {
  Index stride = 0;
  Index items = 1;
  if (count() == 0 || rows == 0 || cols == 0) return stride;
  for (std::size_t axis = batch.size(); axis-- > 0;) {
    if (batch[axis] == 1) continue;
    if (items == 1) stride = batch_strides[axis];
    if (stride < 0 || batch_strides[axis] != stride * items) return std::nullopt;
    items *= batch[axis];
  }
  return stride;
}

bool Operand::is_dense() const {
  std::vector<std::pair<Index, Index>> axes{{row_stride, rows}, {col_stride, cols}};
  for (std::size_t axis = 0; axis < batch.size(); ++axis)
    axes.emplace_back(batch_strides[axis], batch[axis]);
  std::sort(axes.begin(), axes.end());
  Index entries = 1;
  for (const auto& [stride, length] : axes) {
    if (length != 1 && stride != entries) return false;
    entries *= length;
  }
  return true;
}

void Operand::require_matrices() const {
  if (dimensions >= 2) return;
  throw LinAlgError(std::to_string(dimensions) +
                    "-dimensional array given. Array must be at least two-dimensional");
}

void Operand::require_squares() const {
  require_matrices();
  if (rows != cols) throw LinAlgError("Last 2 dimensions of the array must be square");
}

Shape broadcast(const Operand& a, const Operand& b) {
  const bool a_is_longer = a.batch.size() >= b.batch.size();
  Shape result = a_is_longer ? a.batch : b.batch;
  const Shape& shorter = a_is_longer ? b.batch : a.batch;
  for (std::size_t axis = 0; axis < shorter.size(); ++axis) {
    Index& length = result[result.size() - shorter.size() + axis];
    if (length == 1) length = shorter[axis];
    if (shorter[axis] != 1 && shorter[axis] != length) {
      throw std::invalid_argument("the stacks of shapes " + a.shape_text() + " and " +
                                  b.shape_text() + " cannot be broadcast together");
    }
  }
  return result;
}

}  // namespace gabbro::python
