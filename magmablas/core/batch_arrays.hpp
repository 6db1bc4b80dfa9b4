// Problems on the device arrays that describe a batch. The count is positive.
#pragma once

#include <climits>

#include <cstddef>

#include "core/scalar.hpp"

namespace gabbro {

// pointers[i] = first + i * step
struct PointerRamp {
  void** pointers = nullptr;
  std::byte* first = nullptr;
  Index step = 0;
  Index count = 0;
};

inline constexpr int kMostSizeArrays = 6;

// The sizes, leading dimensions or increments of a batch's items.
struct SizeArray {
  const int* values = nullptr;  // null for a slot that is not used
  const int* floors = nullptr;  // the least that each may be; null for zeros
};

struct SizeArrays {
  SizeArray arrays[kMostSizeArrays];
  Index count = 0;
};

struct SizeFinding {
  int largest = 0;  // or 0, if all are negative
  bool has_one_too_small = false;
  bool has_zero = false;
  int smallest = INT_MAX;  // or 0, if one is negative
};

struct SizeFindings {
  SizeFinding of_array[kMostSizeArrays];
};

}  // namespace gabbro
