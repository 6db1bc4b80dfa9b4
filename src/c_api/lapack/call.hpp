// What the routines that take no queue share. Each checks its arguments, and runs in a Session.
#pragma once

#include "blas/copy.hpp"
#include "c_api/guard.hpp"
#include "c_api/lapack/session.hpp"
#include "check/lapack.hpp"
#include "lapack/inverse.hpp"

namespace gabbro {

// Sets `info` to the status of a failure, else to what the body returns, and returns it.
template <class Body>
magma_int_t guard_info(const char* routine, int info_position, magma_int_t* info, Body body) {
  int result = 0;
  const magma_int_t status = guard(routine, [&] {
    require_pointer({info_position, "info"}, info);
    LapackCheck check;
    result = body(check);
  });
  if (status != MAGMA_SUCCESS) result = status;
  if (info != nullptr) *info = result;
  return result;
}

inline OperandParameter parameter_a(Memory memory, int position) {
  return memory == Memory::host ? OperandParameter{position, "A", "lda"}
                                : OperandParameter{position, "dA", "ldda"};
}

inline OperandParameter parameter_b(Memory memory, int position) {
  return memory == Memory::host ? OperandParameter{position, "B", "ldb"}
                                : OperandParameter{position, "dB", "lddb"};
}

template <class T>
lapack::Steps<T> steps_of(Session& session) {
  return {session.stream(), session.math()};
}

// With leaves as large as there is room for. The smallest one's room may be outside the workspace.
template <class T>
lapack::Inverter<T> inverter_of(Session& session, Index order) {
  const Kernels<T>& kernels = session.stream().kernels<T>();
  const auto elements = [&](Index leaf) {
    return lapack::Inverter<T>::scratch_elements(order, leaf);
  };
  const Index smallest = kernels.leaf_order();
  for (Index leaf = kernels.inverse_leaf_order(); leaf > smallest; leaf /= 2) {
    if (T* scratch = session.scratch().try_take<T>(elements(leaf)))
      return {steps_of<T>(session), scratch, leaf};
  }
  return {steps_of<T>(session), session.scratch().take<T>(elements(smallest)), smallest};
}

}  // namespace gabbro
