// What each routine computes, as the reference BLAS and LAPACK define it.
#pragma once

#include "dense/harness/form.hpp"

namespace gabbro::test::model {

Problem amax(Draft& draft);
Problem amin(Draft& draft);
Problem asum(Draft& draft);
Problem nrm2(Draft& draft);
Problem dot(Draft& draft);
Problem axpy(Draft& draft);
Problem copy(Draft& draft);
Problem scal(Draft& draft);
Problem swap(Draft& draft);
Problem rot(Draft& draft);
Problem rotm(Draft& draft);

Problem gemv(Draft& draft);
Problem symv(Draft& draft);
Problem ger(Draft& draft);
Problem syr(Draft& draft);
Problem syr2(Draft& draft);
Problem trmv(Draft& draft);
Problem trsv(Draft& draft);

Problem gemm(Draft& draft);
Problem symm(Draft& draft);
Problem syrk(Draft& draft);
Problem syr2k(Draft& draft);
Problem trmm(Draft& draft);
Problem trsm(Draft& draft);

Problem lacpy(Draft& draft);
Problem laset(Draft& draft);
Problem lascl(Draft& draft);
Problem geadd(Draft& draft);
Problem geam(Draft& draft);
Problem transpose(Draft& draft);
Problem transpose_inplace(Draft& draft);
Problem symmetrize(Draft& draft);
Problem laswp(Draft& draft);
Problem lange(Draft& draft);
Problem lansy(Draft& draft);
Problem convert(Draft& draft);

}  // namespace gabbro::test::model
