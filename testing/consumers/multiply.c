// A MAGMA program in C. It multiplies once in main and once more while the process exits.
#include <magma_v2.h>
#include <stdio.h>
#include <stdlib.h>

// Prints conj(3 + 4i) (3 + 4i), which is 25.
static void multiply(void) {
  magmaFloatComplex x = MAGMA_C_MAKE(3, 4);
  magmaFloatComplex* dx = NULL;
  magma_queue_t queue = NULL;
  magma_queue_create(0, &queue);
  magma_cmalloc(&dx, 2);
  magma_csetvector(1, &x, 1, dx, 1, queue);
  magma_cgemm(MagmaConjTrans, MagmaNoTrans, 1, 1, 1, MAGMA_C_ONE, dx, 1, dx, 1, MAGMA_C_ZERO,
              dx + 1, 1, queue);
  magma_cgetvector(1, dx + 1, 1, &x, 1, queue);
  printf("%g\n", MAGMA_C_ABS(x));
  magma_free(dx);
  magma_queue_destroy(queue);
}

static void finish(void) {
  multiply();
  magma_finalize();
}

int main(void) {
  if (magma_init() != MAGMA_SUCCESS) return 1;
  multiply();
  return atexit(finish);
}
