#pragma once

#include "core/backend.hpp"

namespace gabbro::reference {

// A new back end, which lives until the process ends.
Backend* open();

}  // namespace gabbro::reference
