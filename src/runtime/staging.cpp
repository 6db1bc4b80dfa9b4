#include "runtime/staging.hpp"

#include <cstring>
#include <vector>

#include "blas/copy.hpp"

namespace gabbro {
namespace {

constexpr Index kLargestBufferedOrder = 256;

std::byte* entry(void* first, Index i, Index j, Index ld, Index element_size) {
  return static_cast<std::byte*>(first) + (i + j * ld) * element_size;
}

StagedMatrix block(const StagedMatrix& a, Index i, Index j, Index rows, Index cols, Region region) {
  return {rows,
          cols,
          a.element_size,
          region,
          entry(a.host, i, j, a.host_ld, a.element_size),
          a.host_ld,
          entry(a.device, i, j, a.device_ld, a.element_size),
          a.device_ld};
}

void transfer_whole(Stream& stream, Direction direction, const StagedMatrix& a) {
  const bool uploads = direction == Direction::to_device;
  blas::copy(stream, direction, a.rows, a.cols, a.element_size, uploads ? a.host : a.device,
             uploads ? a.host_ld : a.device_ld, uploads ? a.device : a.host,
             uploads ? a.device_ld : a.host_ld);
}

// A device copies only rectangles, so a small triangle goes by way of a square of our own.
void transfer_buffered(Stream& stream, Direction direction, const StagedMatrix& a) {
  const bool uploads = direction == Direction::to_device;
  std::vector<std::byte> buffer(a.rows * a.cols * a.element_size);
  const auto copy_triangle = [&] {
    for (Index j = 0; j < a.cols; ++j) {
      const Index top = a.region == Region::lower ? j : 0;
      const Index count = a.region == Region::lower ? a.rows - j : j + 1;
      std::byte* ours = entry(buffer.data(), top, j, a.rows, a.element_size);
      std::byte* theirs = entry(a.host, top, j, a.host_ld, a.element_size);
      std::memcpy(uploads ? ours : theirs, uploads ? theirs : ours, count * a.element_size);
    }
  };
  StagedMatrix square = a;
  square.host = buffer.data();
  square.host_ld = a.rows;
  if (uploads) copy_triangle();
  transfer_whole(stream, direction, square);
  stream.synchronize();
  if (!uploads) copy_triangle();
}

}  // namespace

void transfer(Stream& stream, Direction direction, const StagedMatrix& matrix) {
  const Region region = matrix.region;
  if (region == Region::full) return transfer_whole(stream, direction, matrix);
  if (matrix.rows <= kLargestBufferedOrder) return transfer_buffered(stream, direction, matrix);
  const Index half = matrix.rows / 2;
  const Index rest = matrix.rows - half;
  transfer(stream, direction, block(matrix, 0, 0, half, half, region));
  transfer(stream, direction, block(matrix, half, half, rest, rest, region));
  transfer_whole(stream, direction,
                 region == Region::lower ? block(matrix, half, 0, rest, half, Region::full)
                                         : block(matrix, 0, half, half, rest, Region::full));
}

}  // namespace gabbro
