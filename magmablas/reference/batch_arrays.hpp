#pragma once

#include "core/batch_arrays.hpp"

namespace gabbro::reference {

inline void plain_set_pointers(const PointerRamp& problem) {
  for (Index i = 0; i < problem.count; ++i) problem.pointers[i] = problem.first + i * problem.step;
}

inline SizeFindings plain_inspect(const SizeArrays& problem) {
  SizeFindings findings;
  for (int slot = 0; slot < kMostSizeArrays; ++slot) {
    const auto [values, floors] = problem.arrays[slot];
    SizeFinding& finding = findings.of_array[slot];
    for (Index i = 0; values != nullptr && i < problem.count; ++i) {
      finding.largest = larger(finding.largest, values[i]);
      finding.smallest = smaller(finding.smallest, larger(values[i], 0));
      if (values[i] < (floors != nullptr ? floors[i] : 0)) finding.has_one_too_small = true;
      if (values[i] == 0) finding.has_zero = true;
    }
  }
  return findings;
}

}  // namespace gabbro::reference
