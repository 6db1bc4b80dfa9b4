// Checks of the device arrays that describe a batch of variable sizes.
#pragma once

#include <array>
#include <vector>

#include "check/arguments.hpp"
#include "core/backend.hpp"

namespace gabbro {

enum class SizeChecks { off, on };

// The largest m, n and k.
using Maxima = std::array<Index, 3>;

// An array of m, n or k, and the parameter that may state its maximum.
struct SizesArgument {
  const Array<const int>& sizes;
  Size maximum;
};

// An array of leading dimensions, with the row counts, or of increments, with null.
struct StepsArgument {
  Parameter parameter;
  const int* values;
  const int* rows;
};

// The maxima of `sizes`, which are zero for an empty batch. Waits for the stream, unless they are
// stated and the checks are off. Only then is `minima` left as it is.
Maxima checked_maxima(Stream& stream, SizeChecks checks, const std::vector<SizesArgument>& sizes,
                      const std::vector<StepsArgument>& steps, Index count,
                      Maxima* minima = nullptr);

}  // namespace gabbro
