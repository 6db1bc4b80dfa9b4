// The primitives of the singular value decomposition.
#pragma once

#include "core/svd.hpp"
#include "cuda/runtime/launcher.hpp"

namespace gabbro::cuda {

template <class T>
void launch(Launcher& launcher, const BidiagonalChase<T>& problem);
// Faster, but all its blocks must fit the stream's SMs at once. False if not, or without scratch.
template <class T>
bool try_resident_chase(Launcher& launcher, const BidiagonalChase<T>& problem, int sms);
template <class Real>
void launch(Launcher& launcher, const BidiagonalLeaves<Real>& problem);
template <class Real>
void launch(Launcher& launcher, const BidiagonalMerge<Real>& problem);
template <class Real>
void launch(Launcher& launcher, const SingularValues<Real>& problem);

}  // namespace gabbro::cuda
