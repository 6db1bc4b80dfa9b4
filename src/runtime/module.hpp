#pragma once

#include <string_view>

#include "core/backend.hpp"

namespace gabbro {

// Opens libgabbro_<name>.so from libgabbro's own folder, or throws an Error that says why not.
Backend* open_module(std::string_view name);

}  // namespace gabbro
