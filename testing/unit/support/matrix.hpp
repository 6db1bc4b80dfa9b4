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

Matrix identity(int n);

// op(X). Every op is its own inverse, so this also gives the matrix to store for a wanted op(X).
Matrix apply(Op op, const Matrix& x);
Matrix apply(magma_trans_t trans, const Matrix& x);

// alpha A B + beta C, summed in long double. As in BLAS, a zero scalar drops its term.
Matrix product(Value alpha, const Matrix& a, const Matrix& b, Value beta, const Matrix& c);

// Both fail on a NaN, and name the first entry that is wrong.
testing::AssertionResult equal(const Matrix& actual, const Matrix& expected);
testing::AssertionResult within(const Matrix& actual, const Matrix& expected, const Matrix& bound);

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

struct Placement {
  int padding = 0;  // rows after each column
  int offset = 0;   // bytes before the first element
};

// A matrix on the device, with NaN before it, after it and between its columns.
class DeviceMatrix {
 public:
  DeviceMatrix(const ElementType& type, const Matrix& values, magma_queue_t queue,
               Placement placement = {});

  std::byte* data() const { return memory_.get() + offset_; }
  int ld() const { return ld_; }

  // Waits for the queue. Fails the test if anything around the matrix has changed.
  Matrix download() const;

 private:
  std::size_t position(Index i, Index j) const { return offset_ + (i + j * ld_) * type_.size; }

  const ElementType& type_;
  magma_queue_t queue_;
  int rows_;
  int cols_;
  int ld_;
  int offset_;
  std::size_t bytes_;
  DeviceBytes memory_;
};

}  // namespace gabbro::test
