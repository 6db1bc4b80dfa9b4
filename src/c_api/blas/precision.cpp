#include <magmablas_precision.h>

#include "c_api/blas/run.hpp"
#include "check/conversion.hpp"

using namespace gabbro;

extern "C" void magmablas_dlag2s(magma_int_t m, magma_int_t n, const double* dA, magma_int_t ldda,
                                 float* dB, magma_int_t lddb, magma_queue_t queue,
                                 magma_int_t* info) {
  run_with_info(__func__, queue, {8, "info"}, info, checked_lag2<double, float>, m, n, dA, ldda, dB,
                lddb);
}

extern "C" void magmablas_zlag2c(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
                                 magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
                                 magma_queue_t queue, magma_int_t* info) {
  run_with_info(__func__, queue, {8, "info"}, info, checked_lag2<ComplexDouble, ComplexFloat>, m, n,
                dA, ldda, dB, lddb);
}

extern "C" void magmablas_slag2d(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda,
                                 double* dB, magma_int_t lddb, magma_queue_t queue,
                                 magma_int_t* info) {
  run_with_info(__func__, queue, {8, "info"}, info, checked_lag2<float, double>, m, n, dA, ldda, dB,
                lddb);
}

extern "C" void magmablas_clag2z(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
                                 magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
                                 magma_queue_t queue, magma_int_t* info) {
  run_with_info(__func__, queue, {8, "info"}, info, checked_lag2<ComplexFloat, ComplexDouble>, m, n,
                dA, ldda, dB, lddb);
}

extern "C" void magmablas_dlat2s(magma_uplo_t uplo, magma_int_t n, const double* dA,
                                 magma_int_t ldda, float* dB, magma_int_t lddb, magma_queue_t queue,
                                 magma_int_t* info) {
  run_with_info(__func__, queue, {8, "info"}, info, checked_lat2<double, float>, uplo, n, dA, ldda,
                dB, lddb);
}

extern "C" void magmablas_zlat2c(magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex* dA,
                                 magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
                                 magma_queue_t queue, magma_int_t* info) {
  run_with_info(__func__, queue, {8, "info"}, info, checked_lat2<ComplexDouble, ComplexFloat>, uplo,
                n, dA, ldda, dB, lddb);
}

extern "C" void magmablas_slat2d(magma_uplo_t uplo, magma_int_t n, const float* dA,
                                 magma_int_t ldda, double* dB, magma_int_t lddb,
                                 magma_queue_t queue, magma_int_t* info) {
  run_with_info(__func__, queue, {8, "info"}, info, checked_lat2<float, double>, uplo, n, dA, ldda,
                dB, lddb);
}

extern "C" void magmablas_clat2z(magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex* dA,
                                 magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
                                 magma_queue_t queue, magma_int_t* info) {
  run_with_info(__func__, queue, {8, "info"}, info, checked_lat2<ComplexFloat, ComplexDouble>, uplo,
                n, dA, ldda, dB, lddb);
}

extern "C" void magmablas_slag2h(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda,
                                 magmaHalf* dB, magma_int_t lddb, magma_int_t* info,
                                 magma_queue_t queue) {
  run_with_info(__func__, queue, {7, "info"}, info, checked_lag2<float, Half>, m, n, dA, ldda, dB,
                lddb);
}

extern "C" void magmablas_hlag2s(magma_int_t m, magma_int_t n, const magmaHalf* dA,
                                 magma_int_t ldda, float* dB, magma_int_t lddb,
                                 magma_queue_t queue) {
  run(__func__, queue, checked_lag2<Half, float>, m, n, dA, ldda, dB, lddb);
}
