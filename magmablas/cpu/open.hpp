#pragma once

#include "core/backend.hpp"

namespace gabbro::cpu {

// A new back end, which lives until the process ends.
Backend* open();

}  // namespace gabbro::cpu
