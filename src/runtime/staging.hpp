#pragma once

#include "core/backend.hpp"

namespace gabbro {

// A host matrix that is not empty, and its copy on a device. A triangle is of a square matrix.
struct StagedMatrix {
  Index rows = 0;
  Index cols = 0;
  Index element_size = 0;
  Region region = Region::full;
  void* host = nullptr;
  Index host_ld = 0;
  void* device = nullptr;
  Index device_ld = 0;
};

// Copies the region one way, and touches no other host memory. May return before it is done.
void transfer(Stream& stream, Direction direction, const StagedMatrix& matrix);

}  // namespace gabbro
