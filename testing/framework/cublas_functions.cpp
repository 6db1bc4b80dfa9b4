#include "framework/cublas_functions.hpp"

#include <stdexcept>
#include <vector>

namespace gabbro::tester {
namespace {

struct CublasDialect : CudaFlags {
  using Context = cublasHandle_t;
  using Status = cublasStatus_t;

  static void check(Status status) { require(status); }
};

// The names are taken before cublas_v2.h turns them into others.
#define ADAPT(...) Adapter<CublasDialect>::adapt(#__VA_ARGS__, __VA_ARGS__)

std::vector<Functions> all_functions() {
  return {
      ADAPT(cublasIsamax, cublasIdamax, cublasIcamax, cublasIzamax),
      ADAPT(cublasIsamin, cublasIdamin, cublasIcamin, cublasIzamin),
      ADAPT(cublasSasum, cublasDasum, cublasScasum, cublasDzasum),
      ADAPT(cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2),
      ADAPT(cublasSdot, cublasDdot, cublasCdotu, cublasZdotu),
      ADAPT(nullptr, nullptr, cublasCdotc, cublasZdotc),
      ADAPT(cublasSaxpy, cublasDaxpy, cublasCaxpy, cublasZaxpy),
      ADAPT(cublasScopy, cublasDcopy, cublasCcopy, cublasZcopy),
      ADAPT(cublasSscal, cublasDscal, cublasCscal, cublasZscal),
      ADAPT(nullptr, nullptr, cublasCsscal, cublasZdscal),
      ADAPT(cublasSswap, cublasDswap, cublasCswap, cublasZswap),
      ADAPT(cublasSrot, cublasDrot, cublasCrot, cublasZrot),
      ADAPT(nullptr, nullptr, cublasCsrot, cublasZdrot),
      ADAPT(cublasSrotg, cublasDrotg, cublasCrotg, cublasZrotg),
      ADAPT(cublasSrotm, cublasDrotm, nullptr, nullptr),
      ADAPT(cublasSrotmg, cublasDrotmg, nullptr, nullptr),

      ADAPT(cublasSgemv, cublasDgemv, cublasCgemv, cublasZgemv),
      ADAPT(cublasSsymv, cublasDsymv, cublasCsymv, cublasZsymv),
      ADAPT(nullptr, nullptr, cublasChemv, cublasZhemv),
      ADAPT(cublasSger, cublasDger, cublasCgeru, cublasZgeru),
      ADAPT(nullptr, nullptr, cublasCgerc, cublasZgerc),
      ADAPT(cublasSsyr, cublasDsyr, cublasCsyr, cublasZsyr),
      ADAPT(nullptr, nullptr, cublasCher, cublasZher),
      ADAPT(cublasSsyr2, cublasDsyr2, cublasCsyr2, cublasZsyr2),
      ADAPT(nullptr, nullptr, cublasCher2, cublasZher2),
      ADAPT(cublasStrmv, cublasDtrmv, cublasCtrmv, cublasZtrmv),
      ADAPT(cublasStrsv, cublasDtrsv, cublasCtrsv, cublasZtrsv),

      ADAPT(cublasSsymm, cublasDsymm, cublasCsymm, cublasZsymm),
      ADAPT(nullptr, nullptr, cublasChemm, cublasZhemm),
      ADAPT(cublasSsyrk, cublasDsyrk, cublasCsyrk, cublasZsyrk),
      ADAPT(nullptr, nullptr, cublasCherk, cublasZherk),
      ADAPT(cublasSsyr2k, cublasDsyr2k, cublasCsyr2k, cublasZsyr2k),
      ADAPT(nullptr, nullptr, cublasCher2k, cublasZher2k),
      ADAPT(cublasStrmm, cublasDtrmm, cublasCtrmm, cublasZtrmm),
      ADAPT(cublasStrsm, cublasDtrsm, cublasCtrsm, cublasZtrsm),
      ADAPT(cublasSgeam, cublasDgeam, cublasCgeam, cublasZgeam),

      ADAPT(cublasSgemmBatched, cublasDgemmBatched, cublasCgemmBatched, cublasZgemmBatched),
      ADAPT(cublasSgemmStridedBatched, cublasDgemmStridedBatched, cublasCgemmStridedBatched,
            cublasZgemmStridedBatched),
      ADAPT(cublasSgemvBatched, cublasDgemvBatched, cublasCgemvBatched, cublasZgemvBatched),
      ADAPT(cublasSgemvStridedBatched, cublasDgemvStridedBatched, cublasCgemvStridedBatched,
            cublasZgemvStridedBatched),
      ADAPT(cublasStrsmBatched, cublasDtrsmBatched, cublasCtrsmBatched, cublasZtrsmBatched),

      ADAPT(cublasSgetrfBatched, cublasDgetrfBatched, cublasCgetrfBatched, cublasZgetrfBatched),
      ADAPT(cublasSgetrsBatched, cublasDgetrsBatched, cublasCgetrsBatched, cublasZgetrsBatched),
      ADAPT(cublasSgetriBatched, cublasDgetriBatched, cublasCgetriBatched, cublasZgetriBatched),
      ADAPT(cublasSgeqrfBatched, cublasDgeqrfBatched, cublasCgeqrfBatched, cublasZgeqrfBatched),
  };
}

}  // namespace

void require(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS) {
    throw std::runtime_error(std::string("cuBLAS failed: ") + cublasGetStatusString(status));
  }
}

Function find_cublas_function(const std::string& name) {
  static const std::vector<Functions> routines = all_functions();
  return find_function(routines, name);
}

}  // namespace gabbro::tester
