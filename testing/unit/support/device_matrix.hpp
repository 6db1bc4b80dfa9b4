// Device memory for tests, and matrices in it whose surroundings show a stray write.
#pragma once

#include <memory>
#include <vector>

#include "support/matrix.hpp"

namespace gabbro::test {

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

// A matrix in either memory, with a row of padding. It passes for a pointer to any type.
class PaddedMatrix {
 public:
  PaddedMatrix(const ElementType& type, const Matrix& values, magma_queue_t queue,
               Residence residence)
      : ld(values.rows + 1),
        placed_(type, {&values}, {{values.rows, values.cols, 0, ld}}, queue,
                std::size_t{1} * ld * (values.cols + 1) * type.size, kNanFiller, residence) {}

  template <class T>
  operator T*() const {
    return reinterpret_cast<T*>(placed_.block());
  }
  const void* data() const { return placed_.block(); }
  Matrix read() const { return placed_.download()[0]; }

  const int ld;

 private:
  DeviceMatrices placed_;
};

}  // namespace gabbro::test
