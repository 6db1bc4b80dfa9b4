// Copies that change precision.
#pragma once

#include <cfloat>
#include <variant>

#include "core/half.hpp"
#include "core/operand.hpp"

namespace gabbro {

// target = source on `region`, rounded to nearest. The matrices are not empty.
template <class From, class To>
struct Conversion {
  static constexpr bool kNarrows = sizeof(To) < sizeof(From);

  Region region = Region::full;
  MatrixView<const From> source;
  MatrixView<To> target;

  // As in LAPACK, Inf is out of range and NaN is not. Such entries are converted all the same.
  GABBRO_HOST_DEVICE static bool is_out_of_range([[maybe_unused]] From x) {
    if constexpr (kNarrows) {
      constexpr RealOf<From> kLargest = std::is_same_v<To, Half> ? 65504 : FLT_MAX;
      return fabs(real_part(x)) > kLargest || fabs(imaginary_part(x)) > kLargest;
    } else {
      return false;
    }
  }
};

using AnyConversion =
    std::variant<Conversion<double, float>, Conversion<float, double>,
                 Conversion<ComplexDouble, ComplexFloat>, Conversion<ComplexFloat, ComplexDouble>,
                 Conversion<float, Half>, Conversion<Half, float>>;

}  // namespace gabbro
