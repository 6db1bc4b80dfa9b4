#pragma once

#include "core/spectral_batch.hpp"

namespace gabbro {

template <class T>
class SpectralBatchKernels {
 public:
  virtual bool try_eigen_batch(const EigenBatch<T>& /*problem*/) { return false; }
  virtual bool try_svd_batch(const SvdBatch<T>& /*problem*/) { return false; }

  // A shortcut in two steps, with divide and conquer between them. They are called only for a batch
  // that the back end has accepted, or for a part of it. The reduction sets info, and leaves the
  // items as they are. try_reduce_batch returns false without scratch.
  virtual BatchReduction choose_reduction(const EigenBatch<T>& /*problem*/) {
    return BatchReduction::none;
  }
  virtual bool try_reduce_batch(const ReducedBatch<T>& /*problem*/, BatchReduction /*method*/) {
    return false;
  }
  virtual void back_transform_batch(const ReducedBatch<T>& /*problem*/) {}
  virtual bool accepts_svd_reduction(const SvdBatch<T>& /*problem*/) { return false; }
  virtual void reduce_svd_batch(const ReducedSvdBatch<T>& /*problem*/) {}
  virtual void back_transform_svd_batch(const ReducedSvdBatch<T>& /*problem*/) {}

 protected:
  ~SpectralBatchKernels() = default;
};

}  // namespace gabbro
