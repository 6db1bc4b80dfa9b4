#pragma once

#include "core/scalar.hpp"

namespace gabbro {

// The sizes at which the general algorithms hand over to a back end's primitives.
struct Tuning {
  // Above this order it pays to split a gemm off a triangle. Cholesky's leaf takes no more.
  Index leaf_order;
  // Up to this order a triangle is inverted as a full matrix, in more flops but fewer calls.
  Index inverse_leaf_order = leaf_order;
  // For one matrix, whose leaf cannot fill a device as a batch's does.
  Index cholesky_panel_width = leaf_order / 2;
  // Only a square triangle gets the fast gemm. From this width and depth, that is worth a call of
  // its own in Cholesky's update.
  Index wide_triangle = 512;
  // The fewest reflectors that it pays to apply at once.
  Index reflector_block_width = 128;
  // Up to this size, in a cache, a block of QR saves more by fewer calls than by wider products.
  Index stepped_qr_bytes = 0;
  // trmm of so many vectors has leaves of another order.
  Index many_vectors = 0;
  Index wide_product_leaf_order = leaf_order;
};

}  // namespace gabbro
