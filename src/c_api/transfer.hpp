// What the many names of vector and matrix transfers have in common.
#pragma once

#include <magma_types.h>

#include "core/backend.hpp"

namespace gabbro {

inline constexpr bool kWait = true;
inline constexpr bool kAsync = false;

struct Transfer {
  const char* routine;
  Direction direction;
  bool waits;
  bool typed = false;  // has no elemSize parameter, so the later ones come one place earlier
};

void transfer_vector(const Transfer& transfer, Index n, Index element_size, const void* x,
                     Index incx, void* y, Index incy, magma_queue_t queue);

void transfer_matrix(const Transfer& transfer, Index m, Index n, Index element_size, const void* a,
                     Index lda, void* b, Index ldb, magma_queue_t queue);

template <class T>
void transfer_vector(Transfer transfer, Index n, const T* x, Index incx, T* y, Index incy,
                     magma_queue_t queue) {
  transfer.typed = true;
  transfer_vector(transfer, n, sizeof(T), x, incx, y, incy, queue);
}

template <class T>
void transfer_matrix(Transfer transfer, Index m, Index n, const T* a, Index lda, T* b, Index ldb,
                     magma_queue_t queue) {
  transfer.typed = true;
  transfer_matrix(transfer, m, n, sizeof(T), a, lda, b, ldb, queue);
}

}  // namespace gabbro
