// Another preloaded library, as a profiler has, which passes dgemm on to the next.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>

typedef void* P;
typedef void Dgemm(P, P, P, P, P, P, P, P, P, P, P, P, P);

__attribute__((visibility("default"))) Dgemm dgemm_;

void dgemm_(P ta, P tb, P m, P n, P k, P alpha, P a, P lda, P b, P ldb, P beta, P c, P ldc) {
  Dgemm* next = NULL;
  *(void**)&next = dlsym(RTLD_NEXT, "dgemm_");
  next(ta, tb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  puts("traced");
}
