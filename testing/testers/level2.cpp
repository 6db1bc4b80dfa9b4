// The testers of level 2 of the BLAS.
#include "framework/gabbro_functions.hpp"
#include "testers/blas_testers.hpp"
#include "testers/products.hpp"

namespace gabbro::tester {

std::vector<TesterFamily> level2_families() {
  return {
      {"gemv",
       {{GABBRO_FUNCTIONS(magmablas_sgemv, magmablas_dgemv, magmablas_cgemv, magmablas_zgemv),
         gemv},
        {GABBRO_FUNCTIONS(magma_sgemv, magma_dgemv, magma_cgemv, magma_zgemv), gemv, 2}}},
      {"symv",
       {{GABBRO_FUNCTIONS(magmablas_ssymv, magmablas_dsymv, magmablas_csymv, magmablas_zsymv),
         with(symv, Structure::symmetric)},
        {GABBRO_FUNCTIONS(magma_ssymv, magma_dsymv, magma_csymv, magma_zsymv),
         with(symv, Structure::symmetric), 2}}},
      {"hemv",
       {{GABBRO_FUNCTIONS(nullptr, nullptr, magmablas_chemv, magmablas_zhemv),
         with(symv, Structure::hermitian)},
        {GABBRO_FUNCTIONS(nullptr, nullptr, magma_chemv, magma_zhemv),
         with(symv, Structure::hermitian), 2}}},
      {"ger", {{GABBRO_FUNCTIONS(magma_sger, magma_dger, nullptr, nullptr), with(ger, 'T')}}},
      {"geru", {{GABBRO_FUNCTIONS(nullptr, nullptr, magma_cgeru, magma_zgeru), with(ger, 'T')}}},
      {"gerc", {{GABBRO_FUNCTIONS(nullptr, nullptr, magma_cgerc, magma_zgerc), with(ger, 'C')}}},
      {"syr",
       {{GABBRO_FUNCTIONS(magma_ssyr, magma_dsyr, magma_csyr, magma_zsyr),
         with(syr, Structure::symmetric)}}},
      {"her",
       {{GABBRO_FUNCTIONS(nullptr, nullptr, magma_cher, magma_zher),
         with(syr, Structure::hermitian)}}},
      {"syr2",
       {{GABBRO_FUNCTIONS(magma_ssyr2, magma_dsyr2, magma_csyr2, magma_zsyr2),
         with(syr2, Structure::symmetric)}}},
      {"her2",
       {{GABBRO_FUNCTIONS(nullptr, nullptr, magma_cher2, magma_zher2),
         with(syr2, Structure::hermitian)}}},
      {"trmv",
       {{GABBRO_FUNCTIONS(magmablas_strmv, magmablas_dtrmv, magmablas_ctrmv, magmablas_ztrmv),
         with(trmv, Triangular::multiply)},
        {GABBRO_FUNCTIONS(magma_strmv, magma_dtrmv, magma_ctrmv, magma_ztrmv),
         with(trmv, Triangular::multiply), 2}}},
      {"trsv",
       {{GABBRO_FUNCTIONS(magmablas_strsv, magmablas_dtrsv, magmablas_ctrsv, magmablas_ztrsv),
         with(trmv, Triangular::solve)},
        {GABBRO_FUNCTIONS(magma_strsv, magma_dtrsv, magma_ctrsv, magma_ztrsv),
         with(trmv, Triangular::solve), 2}}},
  };
}

}  // namespace gabbro::tester
