/// \file
/// Option constants. magma_letters.h converts them to and from LAPACK's letters.
#ifndef MAGMA_ENUMS_H
#define MAGMA_ENUMS_H

#include "gabbro_export.h"
#include "magma_config.h"

#if defined(GABBRO_USES_CUDA_HEADERS) && !defined(CUBLAS_H_)  // the legacy cublas.h excludes it
#include <cublas_v2.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum GABBRO_ENUM_BASE { MagmaFalse = 0, MagmaTrue = 1 } magma_bool_t;

typedef enum GABBRO_ENUM_BASE { MagmaRowMajor = 101, MagmaColMajor = 102 } magma_order_t;

typedef enum GABBRO_ENUM_BASE {
  MagmaNoTrans = 111,
  MagmaTrans = 112,
  MagmaConjTrans = 113,
  Magma_ConjTrans = MagmaConjTrans
} magma_trans_t;

typedef enum GABBRO_ENUM_BASE {
  MagmaUpper = 121,
  MagmaLower = 122,
  MagmaFull = 123,
  MagmaHessenberg = 124
} magma_uplo_t;
typedef magma_uplo_t magma_type_t;

typedef enum GABBRO_ENUM_BASE { MagmaNonUnit = 131, MagmaUnit = 132 } magma_diag_t;

typedef enum GABBRO_ENUM_BASE {
  MagmaLeft = 141,
  MagmaRight = 142,
  MagmaBothSides = 143
} magma_side_t;

typedef enum GABBRO_ENUM_BASE {
  MagmaOneNorm = 171,
  MagmaRealOneNorm = 172,
  MagmaTwoNorm = 173,
  MagmaFrobeniusNorm = 174,
  MagmaInfNorm = 175,
  MagmaRealInfNorm = 176,
  MagmaMaxNorm = 177,
  MagmaRealMaxNorm = 178
} magma_norm_t;

typedef enum GABBRO_ENUM_BASE {
  MagmaDistUniform = 201,
  MagmaDistSymmetric = 202,
  MagmaDistNormal = 203
} magma_dist_t;

typedef enum GABBRO_ENUM_BASE {
  MagmaHermGeev = 241,
  MagmaHermPoev = 242,
  MagmaNonsymPosv = 243,
  MagmaSymPosv = 244
} magma_sym_t;

typedef enum GABBRO_ENUM_BASE {
  MagmaNoPacking = 291,
  MagmaPackSubdiag = 292,
  MagmaPackSupdiag = 293,
  MagmaPackColumn = 294,
  MagmaPackRow = 295,
  MagmaPackLowerBand = 296,
  MagmaPackUpeprBand = 297,  ///< Spelt as in MAGMA.
  MagmaPackAll = 298
} magma_pack_t;

typedef enum GABBRO_ENUM_BASE {
  MagmaNoVec = 301,
  MagmaVec = 302,
  MagmaIVec = 303,
  MagmaAllVec = 304,
  MagmaSomeVec = 305,
  MagmaOverwriteVec = 306,
  MagmaBacktransVec = 307
} magma_vec_t;

typedef enum GABBRO_ENUM_BASE {
  MagmaRangeAll = 311,
  MagmaRangeV = 312,
  MagmaRangeI = 313
} magma_range_t;

typedef enum GABBRO_ENUM_BASE { MagmaQ = 322, MagmaP = 323 } magma_vect_t;

typedef enum GABBRO_ENUM_BASE { MagmaForward = 391, MagmaBackward = 392 } magma_direct_t;

typedef enum GABBRO_ENUM_BASE { MagmaColumnwise = 401, MagmaRowwise = 402 } magma_storev_t;

typedef enum GABBRO_ENUM_BASE { MagmaHybrid = 701, MagmaNative = 702 } magma_mode_t;

typedef enum GABBRO_ENUM_BASE { MagmaAscending = 751, MagmaDescending = 752 } magma_sort_t;

/// \name Options as LAPACK strings
/// @{
#define MagmaRowMajorStr "Row"
#define MagmaColMajorStr "Col"
#define MagmaNoTransStr "NoTrans"
#define MagmaTransStr "Trans"
#define MagmaConjTransStr "ConjTrans"
#define Magma_ConjTransStr "ConjTrans"
#define MagmaUpperStr "Upper"
#define MagmaLowerStr "Lower"
#define MagmaFullStr "Full"
#define MagmaNonUnitStr "NonUnit"
#define MagmaUnitStr "Unit"
#define MagmaLeftStr "Left"
#define MagmaRightStr "Right"
#define MagmaBothSidesStr "Both"
#define MagmaOneNormStr "1"
#define MagmaTwoNormStr "2"
#define MagmaFrobeniusNormStr "Fro"
#define MagmaInfNormStr "Inf"
#define MagmaMaxNormStr "Max"
#define MagmaForwardStr "Forward"
#define MagmaBackwardStr "Backward"
#define MagmaColumnwiseStr "Columnwise"
#define MagmaRowwiseStr "Rowwise"
#define MagmaNoVecStr "NoVec"
#define MagmaVecStr "Vec"
#define MagmaIVecStr "IVec"
#define MagmaAllVecStr "All"
#define MagmaSomeVecStr "Some"
#define MagmaOverwriteVecStr "Overwrite"
/// @}

#ifdef GABBRO_USES_CUDA_HEADERS
#define GABBRO_CUBLAS_ENUM(type) type
#else
#define GABBRO_CUBLAS_ENUM(type) int
#endif

/// \name To cuBLAS's constants
/// Without CUDA's headers, they return an int.
/// @{
GABBRO_API GABBRO_CUBLAS_ENUM(cublasOperation_t) GABBRO_CALL cublas_trans_const(magma_trans_t op);
GABBRO_API GABBRO_CUBLAS_ENUM(cublasFillMode_t) GABBRO_CALL cublas_uplo_const(magma_uplo_t uplo);
GABBRO_API GABBRO_CUBLAS_ENUM(cublasDiagType_t) GABBRO_CALL cublas_diag_const(magma_diag_t diag);
GABBRO_API GABBRO_CUBLAS_ENUM(cublasSideMode_t) GABBRO_CALL cublas_side_const(magma_side_t side);
/// @}

#undef GABBRO_CUBLAS_ENUM

#ifdef __cplusplus
}
#endif

#endif
