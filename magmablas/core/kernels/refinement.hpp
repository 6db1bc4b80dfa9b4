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

  // False if a solve in double precision is expected to be faster.
  virtual bool is_worth_refining(const RefinementShape& /*shape*/) const { return true; }

 protected:
  ~RefinementKernels() = default;
};

}  // namespace gabbro
