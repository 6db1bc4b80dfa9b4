#include "fractal/julia.hpp"

#include <gabbro.h>

#include "c_api/guard.hpp"
#include "check/julia.hpp"

using namespace gabbro;

extern "C" magma_int_t gabbro_cjulia(const gabbro_julia_t* picture, magma_int_t first_row,
                                     magma_int_t first_column, magma_int_t m, magma_int_t n,
                                     magma_int_t* dCount, magma_int_t lddcount, float* dSmooth,
                                     magma_int_t lddsmooth, magma_queue_t queue) {
  return guard(__func__, queue, [&](Queue& q) {
    fractal::julia(*q.stream, checked_julia(picture, first_row, first_column, m, n, dCount,
                                            lddcount, dSmooth, lddsmooth));
  });
}

extern "C" magma_int_t gabbro_zjulia(const gabbro_julia_t* picture, magma_int_t first_row,
                                     magma_int_t first_column, magma_int_t m, magma_int_t n,
                                     magma_int_t* dCount, magma_int_t lddcount, double* dSmooth,
                                     magma_int_t lddsmooth, magma_queue_t queue) {
  return guard(__func__, queue, [&](Queue& q) {
    fractal::julia(*q.stream, checked_julia(picture, first_row, first_column, m, n, dCount,
                                            lddcount, dSmooth, lddsmooth));
  });
}
