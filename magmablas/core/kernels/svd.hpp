#pragma once

#include "core/svd.hpp"

namespace gabbro {

template <class T>
class SvdKernels {
 public:
  virtual void chase_to_bidiagonal(const BidiagonalChase<T>& problem) = 0;
  virtual void solve_bidiagonal_leaves(const BidiagonalLeaves<RealOf<T>>& problem) = 0;
  virtual void merge_bidiagonal(const BidiagonalMerge<RealOf<T>>& problem) = 0;
  virtual void report_singular_values(const SingularValues<RealOf<T>>& problem) = 0;

  virtual bool try_svd(const Svd<T>& /*problem*/) { return false; }

 protected:
  ~SvdKernels() = default;
};

}  // namespace gabbro
