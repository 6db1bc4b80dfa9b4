#include <magma_scalars.h>

#include <cmath>

extern "C" {

const float MAGMA_S_NAN = NAN;
const double MAGMA_D_NAN = NAN;
const magmaFloatComplex MAGMA_C_NAN = {NAN, NAN};
const magmaDoubleComplex MAGMA_Z_NAN = {NAN, NAN};

const float MAGMA_S_INF = INFINITY;
const double MAGMA_D_INF = INFINITY;
const magmaFloatComplex MAGMA_C_INF = {INFINITY, INFINITY};
const magmaDoubleComplex MAGMA_Z_INF = {INFINITY, INFINITY};

float magma_cabsf(magmaFloatComplex a) { return std::hypot(a.x, a.y); }

double magma_cabs(magmaDoubleComplex a) { return std::hypot(a.x, a.y); }
}
