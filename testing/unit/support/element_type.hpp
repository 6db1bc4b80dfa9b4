// The four element types as run-time values, so that a test is compiled once for all of them.
#pragma once

#include <gabbro.h>

#include <complex>
#include <cstddef>
#include <span>

#include "core/gemm.hpp"

namespace gabbro::test {

// Holds any element exactly.
using Value = std::complex<double>;

// The arguments of magma_Xgemm.
struct GemmCall {
  magma_trans_t trans_a = MagmaNoTrans;
  magma_trans_t trans_b = MagmaNoTrans;
  int m = 0;
  int n = 0;
  int k = 0;
  Value alpha = 1;
  const void* a = nullptr;
  int lda = 0;
  const void* b = nullptr;
  int ldb = 0;
  Value beta = 0;
  void* c = nullptr;
  int ldc = 0;
};

struct ElementType {
  char letter;
  int size;  // in bytes
  bool is_complex;
  double unit_roundoff;
  void (*store)(Value value, std::byte* element);
  Value (*load)(const std::byte* element);
  void (*gemm)(Provider provider, const GemmCall& call, magma_queue_t queue);

  // The nearest value that the type holds.
  Value rounded(Value value) const;

  bool is_single() const { return letter == 's' || letter == 'c'; }
  const ElementType& real_type() const;
  const ElementType& other_precision() const;
};

std::span<const ElementType> element_types();
const ElementType& element_type(char letter);

// For storage only: they have no gemm.
const ElementType& half_type();
const ElementType& integer_type();

}  // namespace gabbro::test
