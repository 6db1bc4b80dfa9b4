// Matrices for tests: values on the host, their copies on the device, and comparisons.
#pragma once

#include <gtest/gtest.h>

#include <limits>
#include <memory>
#include <random>
#include <vector>

#include "support/element_type.hpp"

namespace gabbro::test {

inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
inline constexpr Value kNanValue{kNan, kNan};
inline constexpr double kInf = std::numeric_limits<double>::infinity();

inline bool is_nan(Value x) { return std::isnan(x.real()) || std::isnan(x.imag()); }
inline bool is_finite(Value x) { return std::isfinite(x.real()) && std::isfinite(x.imag()); }

struct Matrix {
  Matrix(int row_count, int column_count, Value fill = 0)
      : rows(row_count), cols(column_count), values(static_cast<std::size_t>(rows) * cols, fill) {}

  Value& operator()(Index i, Index j) { return values[i + j * rows]; }
  Value operator()(Index i, Index j) const { return values[i + j * rows]; }

  int rows;
  int cols;
  std::vector<Value> values;
};

using Random = std::mt19937_64;

// From `least` to `most`, both included.
int random_int(Random& random, int least, int most);

// Parts from -4 to 4, so that products of any tested size are exact.
Matrix small_integers(const ElementType& type, int rows, int cols, Random& random);

// Parts between -1 and 1 that use the type's whole significand.
Matrix uniform(const ElementType& type, int rows, int cols, Random& random);

Matrix identity(int n, Value diagonal = 1);
Matrix column(std::vector<Value> entries);

// op(X). Every op is its own inverse, so this also gives the matrix to store for a wanted op(X).
Matrix apply(Op op, const Matrix& x);
Matrix apply(magma_trans_t trans, const Matrix& x);

// alpha A B + beta C, summed in long double. As in BLAS, a zero scalar drops its term.
Matrix product(Value alpha, const Matrix& a, const Matrix& b, Value beta, const Matrix& c);

// Both fail on a NaN, and name the first entry that is wrong.
testing::AssertionResult equal(const Matrix& actual, const Matrix& expected);
testing::AssertionResult within(const Matrix& actual, const Matrix& expected, const Matrix& bound);

// Like equal(), but a NaN is right where one is expected.
testing::AssertionResult same(const Matrix& actual, const Matrix& expected);

struct FreeOnDevice {
  void operator()(void* memory) const { magma_free(memory); }
};
using DeviceBytes = std::unique_ptr<std::byte, FreeOnDevice>;

// Both throw if the memory is not there.
DeviceBytes allocate(std::size_t bytes);
DeviceBytes upload(const void* source, std::size_t bytes, magma_queue_t queue);

template <class T>
DeviceBytes upload(const std::vector<T>& values, magma_queue_t queue) {
  return upload(values.data(), values.size() * sizeof(T), queue);
}

// Host addresses that take no memory until they are used, or null. The host back ends accept any
// address.
std::shared_ptr<std::byte> map_addresses(std::size_t bytes);

// Where a matrix lies in a block of memory.
struct Slot {
  int rows = 0;
  int cols = 0;
  Index offset = 0;  // of entry (0, 0), in bytes
  Index ld = 0;
  Index step = 1;  // from one row to the next
};

// All bits set are a NaN in every precision.
inline constexpr std::byte kNanFiller{0xFF};
// An ordinary number, which shows an update where a NaN would stay as it is.
inline constexpr std::byte kFiniteFiller{0x40};

enum class Residence : std::uint8_t { device, host };

// Matrices in one block of memory, by default the device's. Slot i holds values[i % values.size()].
class DeviceMatrices {
 public:
  using Values = std::vector<const Matrix*>;

  // In a new block, with the filler around them.
  DeviceMatrices(const ElementType& type, const Values& values, std::vector<Slot> slots,
                 magma_queue_t queue, std::size_t bytes, std::byte filler,
                 Residence residence = Residence::device);

  // In the caller's block, of which only the entries are touched, one by one.
  DeviceMatrices(const ElementType& type, const Values& values, std::vector<Slot> slots,
                 magma_queue_t queue, std::byte* block, Residence residence = Residence::device);

  std::byte* block() const { return block_; }
  const std::vector<Slot>& slots() const { return slots_; }

  // Waits for the queue. Fails the test if any filler has changed.
  std::vector<Matrix> download() const;

 private:
  void write(const std::byte* source, Index offset, std::size_t bytes);
  void read(Index offset, std::size_t bytes, std::byte* target) const;

  const ElementType& type_;
  magma_queue_t queue_;
  Residence residence_;
  std::vector<Slot> slots_;
  std::size_t bytes_ = 0;
  std::byte filler_{};
  bool owns_block_ = false;
  DeviceBytes on_device_;
  std::vector<std::byte> on_host_;
  std::byte* block_;
};

struct Placement {
  int padding = 0;  // rows after each column
  int offset = 0;   // bytes before the first element
};

// A matrix on the device, with NaN before it, after it and between its columns.
class DeviceMatrix {
 public:
  DeviceMatrix(const ElementType& type, const Matrix& values, magma_queue_t queue,
               Placement placement = {});

  std::byte* data() const { return placed_.block() + placed_.slots()[0].offset; }
  int ld() const { return static_cast<int>(placed_.slots()[0].ld); }

  // Waits for the queue. Fails the test if anything around the matrix has changed.
  Matrix download() const { return std::move(placed_.download()[0]); }

 private:
  DeviceMatrices placed_;
};

}  // namespace gabbro::test
