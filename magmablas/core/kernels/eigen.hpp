#pragma once

#include "core/eigen.hpp"

namespace gabbro {

template <class T>
class EigenKernels {
 public:
  virtual void normalize(const Normalization<T>& problem) = 0;
  virtual void chase(const Chase<T>& problem) = 0;
  virtual void apply_chase(const ChaseProduct<T>& problem) = 0;
  virtual void solve_leaves(const TridiagonalLeaves<RealOf<T>>& problem) = 0;
  virtual void merge(const TridiagonalMerge<RealOf<T>>& problem) = 0;
  virtual void select(const EigenSelection<T>& problem) = 0;

  virtual bool try_eigenproblem(const Eigenproblem<T>& /*problem*/) { return false; }
  virtual bool try_tridiagonalize(const Tridiagonalization<T>& /*problem*/) { return false; }

 protected:
  ~EigenKernels() = default;
};

}  // namespace gabbro
