// Passes magmaHalf by value, as C or as C++. Prints the bits of -2 * 2 * 2 + 0.5 * 2, which is -7.
#include <magma_v2.h>
#include <stdio.h>
#include <string.h>

static magmaHalf from_bits(uint16_t bits) {
  magmaHalf x;
  memcpy((void*)&x, &bits, sizeof x);
  return x;
}

int main(void) {
  uint16_t bits[2] = {0x4000, 0x4000};
  void* memory = NULL;
  if (magma_init() != MAGMA_SUCCESS || magma_malloc(&memory, sizeof bits) != MAGMA_SUCCESS)
    return 1;
  magmaHalf* dx = (magmaHalf*)memory;
  magma_setvector(2, sizeof *dx, bits, 1, dx, 1, NULL);
  magma_hgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, from_bits(0xc000), dx, 1, dx, 1,
              from_bits(0x3800), dx + 1, 1, NULL);
  magma_getvector(2, sizeof *dx, dx, 1, bits, 1, NULL);
  printf("%x\n", (unsigned)bits[1]);
  magma_free(dx);
  return magma_finalize();
}
