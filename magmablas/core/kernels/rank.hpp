#pragma once

#include "core/rank.hpp"

namespace gabbro {

template <class T>
class RankKernels {
 public:
  virtual void start_pivoting(const ColumnPivoting<T>& problem) = 0;
  virtual void choose_pivot(const PivotChoice<T>& step) = 0;
  virtual void update_after_pivot(const PivotUpdate<T>& step) = 0;
  virtual void truncate(const Truncation<T>& problem) = 0;

 protected:
  ~RankKernels() = default;
};

}  // namespace gabbro
