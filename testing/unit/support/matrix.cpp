#include "support/matrix.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>

namespace gabbro::test {
namespace {

constexpr int kElementsAfterEnd = 3;

template <class Draw>
Matrix drawn(const ElementType& type, int rows, int cols, Draw draw) {
  Matrix result(rows, cols);
  for (Value& value : result.values) value = type.rounded({draw(), draw()});
  return result;
}

template <class Allowance>
testing::AssertionResult compare(const Matrix& actual, const Matrix& expected, Allowance allowed,
                                 bool nan_matches = false) {
  if (actual.rows != expected.rows || actual.cols != expected.cols) {
    return testing::AssertionFailure() << "the shapes differ";
  }
  for (int j = 0; j < actual.cols; ++j) {
    for (int i = 0; i < actual.rows; ++i) {
      if (actual(i, j) == expected(i, j)) continue;
      if (nan_matches && is_nan(actual(i, j)) && is_nan(expected(i, j))) continue;
      if (std::abs(actual(i, j) - expected(i, j)) <= allowed(i, j)) continue;
      return testing::AssertionFailure()
             << "entry (" << i << ", " << j << ") is " << actual(i, j) << ", not " << expected(i, j)
             << " to within " << allowed(i, j);
    }
  }
  return testing::AssertionSuccess();
}

// Calls visit(position in the values, offset in the block) for each entry.
template <class Visit>
void for_each_entry(const Slot& slot, int size, Visit visit) {
  for (Index j = 0; j < slot.cols; ++j) {
    for (Index i = 0; i < slot.rows; ++i) {
      visit(i + j * slot.rows, slot.offset + (i * slot.step + j * slot.ld) * size);
    }
  }
}

}  // namespace

int random_int(Random& random, int least, int most) {
  return least + static_cast<int>(random() % (most - least + 1));
}

Matrix small_integers(const ElementType& type, int rows, int cols, Random& random) {
  return drawn(type, rows, cols, [&] { return static_cast<double>(random_int(random, -4, 4)); });
}

Matrix uniform(const ElementType& type, int rows, int cols, Random& random) {
  return drawn(type, rows, cols, [&] { return static_cast<double>(random() >> 10) * 0x1p-53 - 1; });
}

Matrix identity(int n, Value diagonal) {
  Matrix result(n, n);
  for (int i = 0; i < n; ++i) result(i, i) = diagonal;
  return result;
}

Matrix column(std::vector<Value> entries) {
  Matrix result(static_cast<int>(entries.size()), 1);
  result.values = std::move(entries);
  return result;
}

Matrix apply(Op op, const Matrix& x) {
  Matrix result = op.transpose ? Matrix(x.cols, x.rows) : Matrix(x.rows, x.cols);
  for (int j = 0; j < x.cols; ++j) {
    for (int i = 0; i < x.rows; ++i) {
      (op.transpose ? result(j, i) : result(i, j)) = op.conjugate ? std::conj(x(i, j)) : x(i, j);
    }
  }
  return result;
}

Matrix apply(magma_trans_t trans, const Matrix& x) {
  return apply(Op{trans != MagmaNoTrans, trans == MagmaConjTrans}, x);
}

Matrix product(Value alpha, const Matrix& a, const Matrix& b, Value beta, const Matrix& c) {
  using Long = std::complex<long double>;
  const Matrix rows_of_a = apply(MagmaTrans, a);
  Matrix result(c.rows, c.cols);
  for (int j = 0; j < c.cols; ++j) {
    for (int i = 0; i < c.rows; ++i) {
      long double real = 0;
      long double imaginary = 0;
      for (int l = 0; l < a.cols && alpha != 0.0; ++l) {
        const Long x = rows_of_a(l, i);
        const Long y = b(l, j);
        real += x.real() * y.real() - x.imag() * y.imag();
        imaginary += x.real() * y.imag() + x.imag() * y.real();
      }
      const Long kept = beta != 0.0 ? Long(beta) * Long(c(i, j)) : Long(0);
      result(i, j) = Value(Long(alpha) * Long(real, imaginary) + kept);
    }
  }
  return result;
}

testing::AssertionResult equal(const Matrix& actual, const Matrix& expected) {
  return compare(actual, expected, [](int, int) { return 0.0; });
}

testing::AssertionResult within(const Matrix& actual, const Matrix& expected, const Matrix& bound) {
  return compare(actual, expected, [&](int i, int j) { return bound(i, j).real(); });
}

testing::AssertionResult same(const Matrix& actual, const Matrix& expected) {
  return compare(
      actual, expected, [](int, int) { return 0.0; }, true);
}

DeviceBytes allocate(std::size_t bytes) {
  void* memory = nullptr;
  if (magma_malloc(&memory, bytes) != MAGMA_SUCCESS) {
    throw std::runtime_error(gabbro_last_error_message());
  }
  return DeviceBytes(static_cast<std::byte*>(memory));
}

DeviceBytes upload(const void* source, std::size_t bytes, magma_queue_t queue) {
  DeviceBytes memory = allocate(bytes);
  magma_setvector(static_cast<int>(bytes), 1, source, 1, memory.get(), 1, queue);
  return memory;
}

std::shared_ptr<std::byte> map_addresses(std::size_t bytes) {
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) return nullptr;
  return {static_cast<std::byte*>(start), [bytes](std::byte* memory) { munmap(memory, bytes); }};
}

DeviceMatrices::DeviceMatrices(const ElementType& type, const Values& values,
                               std::vector<Slot> slots, magma_queue_t queue, std::size_t bytes,
                               std::byte filler, Residence residence)
    : type_(type),
      queue_(queue),
      residence_(residence),
      slots_(std::move(slots)),
      bytes_(bytes),
      filler_(filler),
      owns_block_(true) {
  std::vector<std::byte> image(bytes, filler);
  for (std::size_t item = 0; item < slots_.size(); ++item) {
    const Matrix& source = *values[item % values.size()];
    for_each_entry(slots_[item], type.size,
                   [&](Index i, Index offset) { type.store(source.values[i], &image[offset]); });
  }
  if (residence == Residence::host) {
    on_host_ = std::move(image);
    block_ = on_host_.data();
  } else {
    on_device_ = upload(image, queue);
    block_ = on_device_.get();
  }
}

DeviceMatrices::DeviceMatrices(const ElementType& type, const Values& values,
                               std::vector<Slot> slots, magma_queue_t queue, std::byte* block,
                               Residence residence)
    : type_(type), queue_(queue), residence_(residence), slots_(std::move(slots)), block_(block) {
  std::array<std::byte, sizeof(Value)> element{};
  for (std::size_t item = 0; item < slots_.size(); ++item) {
    for_each_entry(slots_[item], type.size, [&](Index i, Index offset) {
      type.store(values[item % values.size()]->values[i], element.data());
      write(element.data(), offset, type.size);
    });
  }
}

void DeviceMatrices::write(const std::byte* source, Index offset, std::size_t bytes) {
  if (residence_ == Residence::host) {
    std::copy_n(source, bytes, block_ + offset);
  } else {
    magma_setvector(static_cast<int>(bytes), 1, source, 1, block_ + offset, 1, queue_);
  }
}

void DeviceMatrices::read(Index offset, std::size_t bytes, std::byte* target) const {
  if (residence_ == Residence::host) {
    std::copy_n(block_ + offset, bytes, target);
  } else {
    magma_getvector(static_cast<int>(bytes), 1, block_ + offset, 1, target, 1, queue_);
  }
}

std::vector<Matrix> DeviceMatrices::download() const {
  std::vector<std::byte> image(bytes_);
  read(0, bytes_, image.data());
  std::array<std::byte, sizeof(Value)> element{};
  element.fill(filler_);
  std::vector<Matrix> items;
  items.reserve(slots_.size());
  for (const Slot& slot : slots_) {
    Matrix& item = items.emplace_back(slot.rows, slot.cols);
    for_each_entry(slot, type_.size, [&](Index i, Index offset) {
      if (owns_block_) {
        item.values[i] = type_.load(&image[offset]);
        std::memcpy(&image[offset], element.data(), type_.size);
      } else {
        read(offset, type_.size, element.data());
        item.values[i] = type_.load(element.data());
      }
    });
  }
  // A block that equals itself one byte further on holds a single value.
  EXPECT_TRUE(image.empty() ||
              (image[0] == filler_ && std::memcmp(image.data(), image.data() + 1, bytes_ - 1) == 0))
      << "memory around the matrix was written";
  return items;
}

DeviceMatrix::DeviceMatrix(const ElementType& type, const Matrix& values, magma_queue_t queue,
                           Placement placement)
    : placed_(type, {&values},
              {{values.rows, values.cols, placement.offset, values.rows + placement.padding}},
              queue,
              placement.offset +
                  (Index{values.rows + placement.padding} * values.cols + kElementsAfterEnd) *
                      type.size,
              kNanFiller) {}

}  // namespace gabbro::test
