#pragma once

#include "core/batched.hpp"

namespace gabbro {

// Without a shortcut, the host fetches the arrays that describe a batch, which waits for the
// stream, and takes the items one by one.
template <class T>
class BatchedKernels {
 public:
  virtual bool try_combine_batch(const CombineBatch<T>& /*problem*/) { return false; }
  virtual bool try_symm_batch(const SymmBatch<T>& /*problem*/) { return false; }
  virtual bool try_symv_batch(const SymvBatch<T>& /*problem*/) { return false; }
  virtual bool try_trsv_batch(const TrsvBatch<T>& /*problem*/) { return false; }
  virtual bool try_reflection_batch(const ReflectionBatch<T>& /*problem*/) { return false; }

  // Whether it is faster to take copies of the items one by one. Only a back end that has
  // try_combine_batch can do that without waiting.
  virtual bool prefers_single_calls(const BatchJob& /*job*/) const { return false; }

  // These write all of info.
  virtual bool try_variable_lu(const VariableLu<T>& /*problem*/) { return false; }
  virtual bool try_variable_cholesky(const VariableCholesky<T>& /*problem*/) { return false; }

  // As lu_panel, for one matrix whose rows do not move.
  virtual void lu_panel_with_floor(const Lu<T>& problem, PivotFloor<T> floor) = 0;

 protected:
  ~BatchedKernels() = default;
};

}  // namespace gabbro
