// The construction of plane rotations, on the host. The results are those that the reference BLAS
// defines, and nothing overflows or underflows unless a result does.
#pragma once

#include "core/scalar.hpp"

namespace gabbro::blas {

template <class Real>
void rotg(Real& a, Real& b, Real& c, Real& s);

template <class Real>
void rotg(Complex<Real>& a, Complex<Real> b, Real& c, Complex<Real>& s);

// Writes only the entries of `param` that its flag calls for.
template <class Real>
void rotmg(Real& d1, Real& d2, Real& x1, Real y1, Real* param);

}  // namespace gabbro::blas
