#pragma once

#include "core/auxiliary.hpp"
#include "core/refinement.hpp"

namespace gabbro {

template <class T>
class RefinementKernels {
 public:
  virtual void narrow(const Narrowing<T>& problem) = 0;
  virtual void store_norm(const MatrixNorm<T>& problem, RealOf<T>* on_device) = 0;
  virtual void test_residual(const ResidualTest<T>& problem) = 0;
  virtual void copy_if(const ConditionalCopy<T>& problem) = 0;

 protected:
  ~RefinementKernels() = default;
};

}  // namespace gabbro
