// The sizes of the work arrays that MAGMA's eigensolvers advise.
#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

using EigenWorkspace = OnBackend;

TEST_P(EigenWorkspace, SizesAreLapacksAndNeverWrap) {
  const int threads = magma_get_parallel_numthreads();
  EXPECT_GE(threads, 1);
  magma_int_t work = 0, rwork = 0, iwork = 0;
  magma_zheevdx_getworksize(10, threads, 1, &work, &rwork, &iwork);
  EXPECT_EQ((std::tuple{work, rwork, iwork}), (std::tuple{120, 251, 53}));
  magma_ssyevdx_getworksize(10, threads, 0, &work, &iwork);
  EXPECT_EQ((std::tuple{work, iwork}), (std::tuple{80, 1}));
  magma_dsyevdx_getworksize(40000, threads, 1, &work, &iwork);
  EXPECT_GT(work, 2000000000);
  EXPECT_GE(magma_get_dsygst_nb(10), 1);
  EXPECT_GE(magma_get_zbulge_nb(10, threads), 1);
}

TEST_P(EigenWorkspace, HeevrAnswersAQuery) {
  magmaDoubleComplex work{};
  double rwork = 0;
  magma_int_t iwork = 0, info = 1;
  magma_zheevr(MagmaVec, MagmaRangeAll, MagmaLower, 5, nullptr, 5, 0, 0, 0, 0, 0, nullptr, nullptr,
               nullptr, 5, nullptr, &work, -1, &rwork, 0, &iwork, 0, &info);
  EXPECT_EQ((std::tuple{info, work.x, rwork, iwork}), (std::tuple{0, 10.0, 120.0, 50}));
}

// MAGMA's testers hand these arrays on to LAPACK's syevx and heevr.
TEST_P(EigenWorkspace, AQueryForValuesAdvisesEnoughForLapacksOtherSolvers) {
  double work = 0, rwork = 0;
  magmaDoubleComplex zwork{};
  magma_int_t iwork = 0, info = 1;
  magma_dsyevd(MagmaNoVec, MagmaLower, 7, nullptr, 7, nullptr, &work, -1, &iwork, -1, &info);
  EXPECT_EQ(work, 8 * 7);
  magma_zheevd(MagmaNoVec, MagmaLower, 7, nullptr, 7, nullptr, &zwork, -1, &rwork, -1, &iwork, -1,
               &info);
  EXPECT_EQ(zwork.x, 2 * 7);
  magma_zheevr(MagmaNoVec, MagmaRangeAll, MagmaLower, 1, nullptr, 1, 0, 0, 0, 0, 0, nullptr,
               nullptr, nullptr, 1, nullptr, &zwork, -1, &rwork, -1, &iwork, -1, &info);
  EXPECT_EQ(zwork.x, 2);
}

GABBRO_ON_EVERY_BACKEND(EigenWorkspace);

}  // namespace
}  // namespace gabbro::test
