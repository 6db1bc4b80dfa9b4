#include "check/set_pointer.hpp"

#include <magma_batched.h>

#include "c_api/blas/run.hpp"

using namespace gabbro;

extern "C" void magma_sset_pointer(float** output_array, float* input, magma_int_t lda,
                                   magma_int_t row, magma_int_t column, magma_int_t batch_offset,
                                   magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, checked_set_pointer<float>, output_array, input, lda, row, column,
      batch_offset, batchCount);
}

extern "C" void magma_dset_pointer(double** output_array, double* input, magma_int_t lda,
                                   magma_int_t row, magma_int_t column, magma_int_t batch_offset,
                                   magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, checked_set_pointer<double>, output_array, input, lda, row, column,
      batch_offset, batchCount);
}

extern "C" void magma_cset_pointer(magmaFloatComplex** output_array, magmaFloatComplex* input,
                                   magma_int_t lda, magma_int_t row, magma_int_t column,
                                   magma_int_t batch_offset, magma_int_t batchCount,
                                   magma_queue_t queue) {
  run(__func__, queue, checked_set_pointer<ComplexFloat>, output_array, input, lda, row, column,
      batch_offset, batchCount);
}

extern "C" void magma_zset_pointer(magmaDoubleComplex** output_array, magmaDoubleComplex* input,
                                   magma_int_t lda, magma_int_t row, magma_int_t column,
                                   magma_int_t batch_offset, magma_int_t batchCount,
                                   magma_queue_t queue) {
  run(__func__, queue, checked_set_pointer<ComplexDouble>, output_array, input, lda, row, column,
      batch_offset, batchCount);
}

extern "C" void magma_iset_pointer(magma_int_t** output_array, magma_int_t* input, magma_int_t lda,
                                   magma_int_t row, magma_int_t column, magma_int_t batch_offset,
                                   magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, checked_set_pointer<magma_int_t>, output_array, input, lda, row, column,
      batch_offset, batchCount);
}
