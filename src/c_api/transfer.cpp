#include "c_api/transfer.hpp"

#include "blas/copy.hpp"
#include "c_api/guard.hpp"
#include "check/arguments.hpp"

namespace gabbro {
namespace {

bool from_host(const Transfer& transfer) { return transfer.direction == Direction::to_device; }
bool to_host(const Transfer& transfer) { return transfer.direction == Direction::to_host; }

// A vector is a matrix of one row, with its increment as the leading dimension.
void run(const Transfer& transfer, Stream& stream, Index m, Index n, Index element_size,
         const void* a, Index lda, void* b, Index ldb) {
  blas::copy(stream, transfer.direction, m, n, element_size, a, lda, b, ldb);
  if (transfer.waits) stream.synchronize();
}

}  // namespace

void transfer_vector(const Transfer& transfer, Index n, Index element_size, const void* x,
                     Index incx, void* y, Index incy, magma_queue_t queue) {
  guard(transfer.routine, queue, [&](Queue& q) {
    const int x_position = transfer.typed ? 2 : 3;
    require_at_least({1, "n"}, n, 0);
    require_at_least({2, "elemSize"}, element_size, 1);
    require_at_least({x_position + 1, "incx"}, incx, 1);
    require_at_least({x_position + 3, "incy"}, incy, 1);
    if (n > 0) {
      require_pointer({x_position, from_host(transfer) ? "hx" : "dx"}, x);
      require_pointer({x_position + 2, to_host(transfer) ? "hy" : "dy"}, y);
    }
    run(transfer, *q.stream, 1, n, element_size, x, incx, y, incy);
  });
}

void transfer_matrix(const Transfer& transfer, Index m, Index n, Index element_size, const void* a,
                     Index lda, void* b, Index ldb, magma_queue_t queue) {
  guard(transfer.routine, queue, [&](Queue& q) {
    const int a_position = transfer.typed ? 3 : 4;
    require_at_least({1, "m"}, m, 0);
    require_at_least({2, "n"}, n, 0);
    require_at_least({3, "elemSize"}, element_size, 1);
    require_leading_dimension({a_position + 1, from_host(transfer) ? "lda" : "ldda"}, lda, m);
    require_leading_dimension({a_position + 3, to_host(transfer) ? "ldb" : "lddb"}, ldb, m);
    if (m > 0 && n > 0) {
      require_pointer({a_position, from_host(transfer) ? "hA" : "dA"}, a);
      require_pointer({a_position + 2, to_host(transfer) ? "hB" : "dB"}, b);
    }
    run(transfer, *q.stream, m, n, element_size, a, lda, b, ldb);
  });
}

}  // namespace gabbro
