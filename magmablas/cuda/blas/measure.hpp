// Measures each line of a matrix, or one vector.
#pragma once

#include "cuda/pattern/lines.hpp"
#include "cuda/runtime/launcher.hpp"

namespace gabbro::cuda {

template <class T>
struct Measurement {
  Reduce kind;  // not a dot product
  Lines<T> lines;
  RealOf<T>* values;           // one for each line
  Index* positions = nullptr;  // likewise, of the largest or smallest
  bool by_modulus = false;     // else the size of an entry is |re| + |im|
  bool real_diagonal = false;  // whether position i of line i counts without its imaginary part
  bool mirrored = false;       // whether the other positions count twice in a norm
  bool adds = false;           // whether a sum is added to the value that is there
};

template <class T>
void launch(Launcher& launcher, const Measurement<T>& measurement);

}  // namespace gabbro::cuda
