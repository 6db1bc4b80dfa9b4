// The primitives of column pivoting, and of least squares of any rank.
#pragma once

#include "core/rank.hpp"
#include "cuda/runtime/launcher.hpp"

namespace gabbro::cuda {

template <class T>
void launch(Launcher& launcher, const ColumnPivoting<T>& problem);
template <class T>
void launch(Launcher& launcher, const PivotChoice<T>& step);
template <class T>
void launch(Launcher& launcher, const PivotUpdate<T>& step);
template <class T>
void launch(Launcher& launcher, const Truncation<T>& problem);

}  // namespace gabbro::cuda
