// The testers of level 3 of the BLAS, but for gemm.
#include "framework/gabbro_functions.hpp"
#include "testers/blas_testers.hpp"
#include "testers/products.hpp"

namespace gabbro::tester {

std::vector<TesterFamily> level3_families() {
  return {
      {"symm",
       {{GABBRO_FUNCTIONS(magmablas_ssymm, magmablas_dsymm, magmablas_csymm, magmablas_zsymm),
         with(symm, Structure::symmetric)},
        {GABBRO_FUNCTIONS(magma_ssymm, magma_dsymm, magma_csymm, magma_zsymm),
         with(symm, Structure::symmetric), 2}}},
      {"hemm",
       {{GABBRO_FUNCTIONS(nullptr, nullptr, magmablas_chemm, magmablas_zhemm),
         with(symm, Structure::hermitian)},
        {GABBRO_FUNCTIONS(nullptr, nullptr, magma_chemm, magma_zhemm),
         with(symm, Structure::hermitian), 2}}},
      {"syrk",
       {{GABBRO_FUNCTIONS(magmablas_ssyrk, magmablas_dsyrk, magmablas_csyrk, magmablas_zsyrk),
         with(syrk, Structure::symmetric)},
        {GABBRO_FUNCTIONS(magma_ssyrk, magma_dsyrk, magma_csyrk, magma_zsyrk),
         with(syrk, Structure::symmetric), 2}}},
      {"herk",
       {{GABBRO_FUNCTIONS(nullptr, nullptr, magmablas_cherk, magmablas_zherk),
         with(syrk, Structure::hermitian)},
        {GABBRO_FUNCTIONS(nullptr, nullptr, magma_cherk, magma_zherk),
         with(syrk, Structure::hermitian), 2}}},
      {"syr2k",
       {{GABBRO_FUNCTIONS(magmablas_ssyr2k, magmablas_dsyr2k, magmablas_csyr2k, magmablas_zsyr2k),
         with(syr2k, Structure::symmetric)},
        {GABBRO_FUNCTIONS(magma_ssyr2k, magma_dsyr2k, magma_csyr2k, magma_zsyr2k),
         with(syr2k, Structure::symmetric), 2}}},
      {"her2k",
       {{GABBRO_FUNCTIONS(nullptr, nullptr, magmablas_cher2k, magmablas_zher2k),
         with(syr2k, Structure::hermitian)},
        {GABBRO_FUNCTIONS(nullptr, nullptr, magma_cher2k, magma_zher2k),
         with(syr2k, Structure::hermitian), 2}}},
      {"trmm",
       {{GABBRO_FUNCTIONS(magmablas_strmm, magmablas_dtrmm, magmablas_ctrmm, magmablas_ztrmm),
         with(trmm, Triangular::multiply)},
        {GABBRO_FUNCTIONS(magma_strmm, magma_dtrmm, magma_ctrmm, magma_ztrmm),
         with(trmm, Triangular::multiply), 2}}},
      {"trsm",
       {{GABBRO_FUNCTIONS(magmablas_strsm, magmablas_dtrsm, magmablas_ctrsm, magmablas_ztrsm),
         with(trmm, Triangular::solve)},
        {GABBRO_FUNCTIONS(magma_strsm, magma_dtrsm, magma_ctrsm, magma_ztrsm),
         with(trmm, Triangular::solve), 2}}},
  };
}

}  // namespace gabbro::tester
