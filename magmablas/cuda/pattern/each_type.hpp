#pragma once

// Applies a macro to each of the four element types, for explicit instantiations.
#define GABBRO_FOR_EACH_TYPE(APPLY) \
  APPLY(float) APPLY(double) APPLY(ComplexFloat) APPLY(ComplexDouble)
