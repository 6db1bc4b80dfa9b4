/// \file
/// Level 1 of the BLAS, on vectors in device memory. As in the reference BLAS, an n below 1 is an
/// empty vector, a negative increment walks down to the given address, and an increment of zero
/// repeats one entry. A routine that returns a number waits for the queue.
#ifndef MAGMABLAS_LEVEL1_H
#define MAGMABLAS_LEVEL1_H

#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The position, from 1, of the first NaN in x, else of the first largest |re| + |im|. It is 0
/// unless n and incx are positive, and after an error.
GABBRO_API magma_int_t GABBRO_CALL magma_isamax(magma_int_t n, const float* dx, magma_int_t incx,
                                                magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL magma_idamax(magma_int_t n, const double* dx, magma_int_t incx,
                                                magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL magma_icamax(magma_int_t n, const magmaFloatComplex* dx,
                                                magma_int_t incx, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL magma_izamax(magma_int_t n, const magmaDoubleComplex* dx,
                                                magma_int_t incx, magma_queue_t queue);

/// As magma_isamax(), for the smallest.
GABBRO_API magma_int_t GABBRO_CALL magma_isamin(magma_int_t n, const float* dx, magma_int_t incx,
                                                magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL magma_idamin(magma_int_t n, const double* dx, magma_int_t incx,
                                                magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL magma_icamin(magma_int_t n, const magmaFloatComplex* dx,
                                                magma_int_t incx, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL magma_izamin(magma_int_t n, const magmaDoubleComplex* dx,
                                                magma_int_t incx, magma_queue_t queue);

/// The sum of |re| + |im| over x. It is 0 unless n and incx are positive, and NaN after an error.
GABBRO_API float GABBRO_CALL magma_sasum(magma_int_t n, const float* dx, magma_int_t incx,
                                         magma_queue_t queue);
GABBRO_API double GABBRO_CALL magma_dasum(magma_int_t n, const double* dx, magma_int_t incx,
                                          magma_queue_t queue);
GABBRO_API float GABBRO_CALL magma_scasum(magma_int_t n, const magmaFloatComplex* dx,
                                          magma_int_t incx, magma_queue_t queue);
GABBRO_API double GABBRO_CALL magma_dzasum(magma_int_t n, const magmaDoubleComplex* dx,
                                           magma_int_t incx, magma_queue_t queue);

/// The 2-norm of x, with no overflow or underflow on the way. It is NaN after an error.
GABBRO_API float GABBRO_CALL magma_snrm2(magma_int_t n, const float* dx, magma_int_t incx,
                                         magma_queue_t queue);
GABBRO_API double GABBRO_CALL magma_dnrm2(magma_int_t n, const double* dx, magma_int_t incx,
                                          magma_queue_t queue);
GABBRO_API float GABBRO_CALL magma_scnrm2(magma_int_t n, const magmaFloatComplex* dx,
                                          magma_int_t incx, magma_queue_t queue);
GABBRO_API double GABBRO_CALL magma_dznrm2(magma_int_t n, const magmaDoubleComplex* dx,
                                           magma_int_t incx, magma_queue_t queue);

/// The sum of x(i) y(i). It is NaN after an error.
GABBRO_API float GABBRO_CALL magma_sdot(magma_int_t n, const float* dx, magma_int_t incx,
                                        const float* dy, magma_int_t incy, magma_queue_t queue);
GABBRO_API double GABBRO_CALL magma_ddot(magma_int_t n, const double* dx, magma_int_t incx,
                                         const double* dy, magma_int_t incy, magma_queue_t queue);
GABBRO_API magmaFloatComplex GABBRO_CALL magma_cdotu(magma_int_t n, const magmaFloatComplex* dx,
                                                     magma_int_t incx, const magmaFloatComplex* dy,
                                                     magma_int_t incy, magma_queue_t queue);
GABBRO_API magmaDoubleComplex GABBRO_CALL magma_zdotu(magma_int_t n, const magmaDoubleComplex* dx,
                                                      magma_int_t incx,
                                                      const magmaDoubleComplex* dy,
                                                      magma_int_t incy, magma_queue_t queue);

/// The sum of conj(x(i)) y(i). It is NaN after an error.
GABBRO_API magmaFloatComplex GABBRO_CALL magma_cdotc(magma_int_t n, const magmaFloatComplex* dx,
                                                     magma_int_t incx, const magmaFloatComplex* dy,
                                                     magma_int_t incy, magma_queue_t queue);
GABBRO_API magmaDoubleComplex GABBRO_CALL magma_zdotc(magma_int_t n, const magmaDoubleComplex* dx,
                                                      magma_int_t incx,
                                                      const magmaDoubleComplex* dy,
                                                      magma_int_t incy, magma_queue_t queue);

/// y += alpha x. Nothing is done when alpha is zero.
GABBRO_API void GABBRO_CALL magma_saxpy(magma_int_t n, float alpha, const float* dx,
                                        magma_int_t incx, float* dy, magma_int_t incy,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_daxpy(magma_int_t n, double alpha, const double* dx,
                                        magma_int_t incx, double* dy, magma_int_t incy,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_caxpy(magma_int_t n, magmaFloatComplex alpha,
                                        const magmaFloatComplex* dx, magma_int_t incx,
                                        magmaFloatComplex* dy, magma_int_t incy,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zaxpy(magma_int_t n, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* dx, magma_int_t incx,
                                        magmaDoubleComplex* dy, magma_int_t incy,
                                        magma_queue_t queue);

/// y = x.
GABBRO_API void GABBRO_CALL magma_scopy(magma_int_t n, const float* dx, magma_int_t incx, float* dy,
                                        magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dcopy(magma_int_t n, const double* dx, magma_int_t incx,
                                        double* dy, magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ccopy(magma_int_t n, const magmaFloatComplex* dx,
                                        magma_int_t incx, magmaFloatComplex* dy, magma_int_t incy,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zcopy(magma_int_t n, const magmaDoubleComplex* dx,
                                        magma_int_t incx, magmaDoubleComplex* dy, magma_int_t incy,
                                        magma_queue_t queue);

/// x = alpha x, so a zero alpha turns Inf into NaN and keeps NaN. Nothing is done unless incx is
/// positive.
GABBRO_API void GABBRO_CALL magma_sscal(magma_int_t n, float alpha, float* dx, magma_int_t incx,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dscal(magma_int_t n, double alpha, double* dx, magma_int_t incx,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cscal(magma_int_t n, magmaFloatComplex alpha,
                                        magmaFloatComplex* dx, magma_int_t incx,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zscal(magma_int_t n, magmaDoubleComplex alpha,
                                        magmaDoubleComplex* dx, magma_int_t incx,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csscal(magma_int_t n, float alpha, magmaFloatComplex* dx,
                                         magma_int_t incx, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zdscal(magma_int_t n, double alpha, magmaDoubleComplex* dx,
                                         magma_int_t incx, magma_queue_t queue);

/// Exchanges x and y.
GABBRO_API void GABBRO_CALL magma_sswap(magma_int_t n, float* dx, magma_int_t incx, float* dy,
                                        magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dswap(magma_int_t n, double* dx, magma_int_t incx, double* dy,
                                        magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cswap(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx,
                                        magmaFloatComplex* dy, magma_int_t incy,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zswap(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx,
                                        magmaDoubleComplex* dy, magma_int_t incy,
                                        magma_queue_t queue);

/// As magma_sswap() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_sswap(magma_int_t n, float* dx, magma_int_t incx, float* dy,
                                            magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dswap(magma_int_t n, double* dx, magma_int_t incx, double* dy,
                                            magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_cswap(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx,
                                            magmaFloatComplex* dy, magma_int_t incy,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zswap(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx,
                                            magmaDoubleComplex* dy, magma_int_t incy,
                                            magma_queue_t queue);

/// (x, y) = (c x + s y, c y - conj(s) x).
GABBRO_API void GABBRO_CALL magma_srot(magma_int_t n, float* dx, magma_int_t incx, float* dy,
                                       magma_int_t incy, float c, float s, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_drot(magma_int_t n, double* dx, magma_int_t incx, double* dy,
                                       magma_int_t incy, double c, double s, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_crot(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx,
                                       magmaFloatComplex* dy, magma_int_t incy, float c,
                                       magmaFloatComplex s, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zrot(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx,
                                       magmaDoubleComplex* dy, magma_int_t incy, double c,
                                       magmaDoubleComplex s, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csrot(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx,
                                        magmaFloatComplex* dy, magma_int_t incy, float c, float s,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zdrot(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx,
                                        magmaDoubleComplex* dy, magma_int_t incy, double c,
                                        double s, magma_queue_t queue);

/// Finds the c and s with which magma_srot() turns (a, b) into (r, 0), and sets a to r. A real b
/// becomes the BLAS's z, from which c and s can be rebuilt; a complex b is unchanged. All four are
/// in host memory.
GABBRO_API void GABBRO_CALL magma_srotg(float* a, float* b, float* c, float* s,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_drotg(double* a, double* b, double* c, double* s,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_crotg(magmaFloatComplex* a, magmaFloatComplex* b, float* c,
                                        magmaFloatComplex* s, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zrotg(magmaDoubleComplex* a, magmaDoubleComplex* b, double* c,
                                        magmaDoubleComplex* s, magma_queue_t queue);

/// (x, y) = (h11 x + h12 y, h21 x + h22 y). `param` is {flag, h11, h21, h12, h22} in host memory. A
/// flag of 0 implies h11 = h22 = 1; one of 1, h12 = 1 and h21 = -1; -1, nothing; and -2, the
/// identity.
GABBRO_API void GABBRO_CALL magma_srotm(magma_int_t n, float* dx, magma_int_t incx, float* dy,
                                        magma_int_t incy, const float* param, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_drotm(magma_int_t n, double* dx, magma_int_t incx, double* dy,
                                        magma_int_t incy, const double* param, magma_queue_t queue);

/// Finds the `param` of magma_srotm() that zeroes the second entry of (sqrt(d1) x1, sqrt(d2) y1),
/// and updates d1, d2 and x1. All five are in host memory.
GABBRO_API void GABBRO_CALL magma_srotmg(float* d1, float* d2, float* x1, const float* y1,
                                         float* param, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_drotmg(double* d1, double* d2, double* x1, const double* y1,
                                         double* param, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
