// The gemm problem as back ends receive it.
#pragma once

#include "core/operand.hpp"

namespace gabbro {

// How a gemm was computed. `split` and `residues` are the guarded methods.
enum class GemmPath : std::uint8_t { none, native, vendor, split, residues };

struct GemmReport {
  GemmPath path = GemmPath::none;
  double fallback_share = 0;  // of the multiply-adds, which the guard sent to the native kernel
};

// C = alpha op(A) op(B) + beta C on `region`, where C is m by n.
//
// Arguments are valid, and m, n and the count are positive. A zero alpha arrives as k = 0.
// With k = 0, A, B and alpha are not used. With beta = 0, C is not read.
template <class T>
struct Gemm {
  Index m = 0;
  Index n = 0;
  Index k = 0;
  T alpha = T(1);
  T beta = T(0);
  Op op_a;
  Op op_b;
  Operand<const T> a;
  Operand<const T> b;
  Operand<T> c;
  Region region = Region::full;
  Batch batch;
  MathMode math = MathMode::automatic;
  Provider provider = Provider::own;
  // Asks for no more error than if k came in parts of a few hundred, as in a blocked factorization.
  bool short_sums = false;
  // Says that the first terms of a sum may outweigh the rest and all but cancel C, as in Cholesky.
  bool fading_terms = false;
  // Says that no item of a variable batch is much smaller than the largest.
  bool has_similar_sizes = false;

  // True for one product whose addresses and sizes the host can see.
  GABBRO_HOST_DEVICE bool is_plain() const {
    return batch.count == 1 && batch.m == nullptr && a.pointers == nullptr &&
           b.pointers == nullptr && c.pointers == nullptr;
  }

  // How many entries of an item's C are in the region.
  double entries() const {
    const auto side = static_cast<double>(smaller(m, n));
    const Index length = region == Region::lower ? m : n;
    if (region == Region::full) return static_cast<double>(m) * static_cast<double>(n);
    return side * static_cast<double>(length) - side * (side - 1) / 2;
  }

  // Whether the columns of op(B) are the rows of op(A), or their conjugates, as in syrk and herk.
  bool has_one_operand() const {
    return is_plain() && a.data != nullptr && a.data == b.data && a.ld == b.ld && m == n &&
           op_a.transpose != op_b.transpose;
  }

  // Item i as a plain product. Reads device memory unless the batch is strided.
  GABBRO_HOST_DEVICE Gemm item(Index i) const {
    Gemm one = *this;
    one.batch = Batch{};
    if (batch.m != nullptr) {
      one.m = batch.m[i];
      one.n = batch.n[i];
      one.k = k == 0 ? 0 : batch.k[i];
    }
    if (one.k > 0) {
      one.a = a.item(i);
      one.b = b.item(i);
    }
    one.c = c.item(i);
    return one;
  }

  // Up to `length` values of k from `first`. The parts, in order, do the work of the whole.
  Gemm part_of_k(Index first, Index length) const {
    Gemm part = *this;
    part.k = smaller(length, k - first);
    part.a = op_a.transpose ? a.from(first, 0) : a.from(0, first);
    part.b = op_b.transpose ? b.from(0, first) : b.from(first, 0);
    if (first > 0) part.beta = T(1);
    return part;
  }

  // Views of a plain product's operands, as stored.
  GABBRO_HOST_DEVICE MatrixView<const T> stored_a() const {
    return {a.data, op_a.transpose ? k : m, op_a.transpose ? m : k, a.ld};
  }
  GABBRO_HOST_DEVICE MatrixView<const T> stored_b() const {
    return {b.data, op_b.transpose ? n : k, op_b.transpose ? k : n, b.ld};
  }
  GABBRO_HOST_DEVICE MatrixView<T> result() const { return {c.data, m, n, c.ld}; }
};

}  // namespace gabbro
