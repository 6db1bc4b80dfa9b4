#pragma once

#include "core/svd.hpp"

namespace gabbro::cpu {

// By LAPACK. False, having done nothing, for a problem that it cannot take.
template <class T>
bool try_svd(const Svd<T>& problem);

}  // namespace gabbro::cpu
