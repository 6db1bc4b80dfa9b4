#pragma once

#include "core/environment.hpp"
#include "core/error.hpp"
#include "core/gemm.hpp"

namespace gabbro {

// The mode that GABBRO_MATH names now. Throws for a value that is no mode.
inline MathMode default_math_mode() {
  const std::string setting = environment_setting("GABBRO_MATH");
  if (setting.empty() || setting == "auto") return MathMode::automatic;
  if (setting == "native") return MathMode::native;
  throw Error(Status::illegal_value, "GABBRO_MATH is '" + setting + "'; it takes auto or native");
}

}  // namespace gabbro
