#pragma once

#include "framework/options.hpp"
#include "framework/png_file.hpp"

namespace gabbro::tester {

// Black unless the smooth value is positive and within the range of a count.
Rgb16 colour_of(double smooth, Palette palette);

}  // namespace gabbro::tester
