// The calls of projects that use MAGMA, with their arguments and their sizes of work arrays.
// testing/languages has those of MFEM, libCEED, SUNDIALS, DCA++, DFTB+, ELSI and FLEUR.
#include <algorithm>

#include "support/algebra.hpp"
#include "support/by_type.hpp"
#include "support/fixtures.hpp"

// SIRIUS declares this itself.
extern "C" magma_int_t magma_get_parallel_numthreads();

namespace gabbro::test {
namespace {

constexpr int n = 37;

// A diag(values), for A's leading columns.
Matrix times_each(const Matrix& a, const Matrix& values, int cols) {
  Matrix scaled = block(a, 0, 0, a.rows, cols);
  for (int j = 0; j < cols; ++j) {
    for (int i = 0; i < a.rows; ++i) scaled(i, j) *= values(j, 0);
  }
  return scaled;
}

// Pinned memory, in which PyTorch keeps its arrays of pointers and HiOp its pivots.
template <class T>
std::shared_ptr<T[]> pinned(const std::vector<T>& values) {
  void* memory = nullptr;
  EXPECT_EQ(magma_malloc_pinned(&memory, values.size() * sizeof(T)), MAGMA_SUCCESS);
  std::ranges::copy(values, static_cast<T*>(memory));
  return {static_cast<T*>(memory), magma_free_pinned};
}

class Projects : public OnTypeVariant {
 protected:
  // Leaves the library as it is in a process that has never called magma_init(), but for a queue.
  void start_without_init() {
    magma_queue_destroy(queue);
    magma_finalize();
    ASSERT_EQ(gabbro_backend_name(), nullptr);
    magma_device_t device = -1;
    magma_getdevice(&device);
    magma_queue_create_from_cuda(device, nullptr, nullptr, nullptr, &queue);
    ASSERT_NE(queue, nullptr);
  }

  testing::AssertionResult is_near(const Matrix& actual, const Matrix& wanted) const {
    if (info != 0) return testing::AssertionFailure() << "info is " << info;
    return within(actual, wanted,
                  Matrix(wanted.rows, wanted.cols, n * type.unit_roundoff * norm(wanted)));
  }

  testing::AssertionResult are_eigenpairs(const Matrix& a, const Matrix& z, const Matrix& values,
                                          int count = n, const Matrix& b = identity(n)) const {
    const Matrix vectors = block(z, 0, 0, n, count);
    if (!(norm(vectors) > 0.1)) return testing::AssertionFailure() << "there are no vectors";
    return is_near(b * times_each(z, values, count), a * vectors);
  }

  Matrix definite() const { return difference(symmetric, identity(n, -2 * n)); }

  std::vector<magma_int_t> integers(Index length) const { return std::vector<magma_int_t>(length); }

  magma_int_t eigh_gpu(const DeviceMatrix& a, At work, int lwork, At rwork, int lrwork,
                       magma_int_t* iwork, int liwork) {
    const HostMatrix wA(type, n * n);
    if (type.is_complex) {
      return GABBRO_BY_PRECISION(magma_, c, z, heevd_gpu, MagmaVec, MagmaUpper, n, at(a), a.ld(),
                                 w.data(), wA.data(), n, work, lwork, rwork, lrwork, iwork, liwork,
                                 &info);
    }
    return GABBRO_BY_PRECISION(magma_, s, d, syevd_gpu, MagmaVec, MagmaUpper, n, at(a), a.ld(),
                               w.data(), wA.data(), n, work, lwork, iwork, liwork, &info);
  }

  // call(work, lwork), first as a query, and then with exactly what that advised.
  template <class Call>
  void query_and_run(Call call) {
    const HostMatrix size(type, 1);
    call(size.data(), -1);
    ASSERT_EQ(info, 0);
    const HostMatrix work(type, size.length());
    call(work.data(), size.length());
    work.values();  // which looks for a write past the end
  }

  // The thin SVD of `general`. call(A, U, VT) leaves the values in w.
  template <class Call>
  void expect_svd(Call call) {
    const HostMatrix A(type, general), U(type, Matrix(n, n)), VT(type, Matrix(n, n));
    call(A.data(), U.data(), VT.data());
    EXPECT_TRUE(is_near(times_each(U.values(), w.values(), n) * VT.values(), general));
  }

  void gesvd(At a, At u, At vt, At work, int lwork) {
    const HostMatrix rwork(real, 5 * n);
    type.is_complex
        ? GABBRO_BY_PRECISION(magma_, c, z, gesvd, MagmaSomeVec, MagmaSomeVec, n, n, a, n, w.data(),
                              u, n, vt, n, work, lwork, rwork.data(), &info)
        : GABBRO_BY_PRECISION(magma_, s, d, gesvd, MagmaSomeVec, MagmaSomeVec, n, n, a, n, w.data(),
                              u, n, vt, n, work, lwork, &info);
  }

  // Returns A P, where A is `general`.
  Matrix geqp3_gpu(const DeviceMatrix& a, const DeviceMatrix& tau, At work, int lwork) {
    auto jpvt = integers(n);
    const DeviceMatrix rwork(real, Matrix(2 * n, 1), queue);
    type.is_complex ? GABBRO_BY_PRECISION(magma_, c, z, geqp3_gpu, n, n, at(a), a.ld(), jpvt.data(),
                                          at(tau), work, lwork, at(rwork), &info)
                    : GABBRO_BY_PRECISION(magma_, s, d, geqp3_gpu, n, n, at(a), a.ld(), jpvt.data(),
                                          at(tau), work, lwork, &info);
    Matrix permutation(n, n);
    for (int j = 0; j < n && info == 0; ++j) permutation(jpvt[j] - 1, j) = 1;
    return general * permutation;
  }

  const ElementType& real = type.real_type();
  const Matrix general = uniform(type, n, n, random);
  const Matrix symmetric = hermitian(general);
  const Matrix x = small_integers(type, n, 2, random);
  const HostMatrix w{real, n};
  magma_int_t info = -1;
};

// BML takes the block size of s for every type, and nlcglib that of z.
TEST_P(Projects, BmlAndNlcglibSizeTheEigensolversWorkByHand) {
  for (const Index nb : {magma_get_ssytrd_nb(n), magma_get_zhetrd_nb(n)}) {
    const int lrwork = 1 + 5 * n + 2 * n * n;
    const auto lwork = static_cast<int>(std::max<Index>(2 * n + n * nb, lrwork + n));
    const DeviceMatrix A(type, only(symmetric, {MagmaUpper}), queue, {.padding = 64 - n});
    eigh_gpu(A, HostMatrix(type, lwork).data(), lwork, HostMatrix(real, lrwork).data(), lrwork,
             integers(3 + 5 * n).data(), 3 + 5 * n);
    EXPECT_TRUE(are_eigenpairs(symmetric, A.download(), w.values()));
  }
}

TEST_P(Projects, PyTorchQueriesEighAndSvd) {
  const DeviceMatrix A(type, symmetric, queue);
  const HostMatrix lwork(type, 1), lrwork(real, Matrix(1, 1, 1));
  magma_int_t liwork = 0;
  ASSERT_EQ(eigh_gpu(A, lwork.data(), -1, lrwork.data(), -1, &liwork, -1), 0);
  eigh_gpu(A, HostMatrix(type, lwork.length()).data(), lwork.length(),
           HostMatrix(real, lrwork.length()).data(), lrwork.length(), integers(liwork).data(),
           liwork);
  EXPECT_TRUE(are_eigenpairs(symmetric, A.download(), w.values()));

  const HostMatrix rwork(real, 5 * n * n + 5 * n);
  auto iwork = integers(8 * n);
  expect_svd([&](At a, At u, At vt) {
    query_and_run([&](At work, int length) {
      type.is_complex
          ? GABBRO_BY_PRECISION(magma_, c, z, gesdd, MagmaSomeVec, n, n, a, n, w.data(), u, n, vt,
                                n, work, length, rwork.data(), iwork.data(), &info)
          : GABBRO_BY_PRECISION(magma_, s, d, gesdd, MagmaSomeVec, n, n, a, n, w.data(), u, n, vt,
                                n, work, length, iwork.data(), &info);
    });
  });
}

TEST_P(Projects, PyTorchSolvesOneSystem) {
  const Matrix a = definite();
  const auto solve = [&](auto steps) {
    const DeviceMatrix A(type, a, queue), B(type, a * x, queue);
    steps(at(A), at(B));
    return is_near(B.download(), x);
  };
  EXPECT_TRUE(solve([&](At A, At B) {
    const auto ipiv = pinned(integers(n));
    GABBRO_BY_TYPE(magma_, getrf_gpu, n, n, A, n, ipiv.get(), &info);
    GABBRO_BY_TYPE(magma_, getrs_gpu, MagmaConjTrans, n, 2, A, n, ipiv.get(), B, n, &info);
  }));
  EXPECT_TRUE(solve([&](At A, At B) {
    GABBRO_BY_TYPE(magma_, potrf_gpu, MagmaUpper, n, A, n, &info);
    GABBRO_BY_TYPE(magma_, potrs_gpu, MagmaUpper, n, 2, A, n, B, n, &info);
  }));
  EXPECT_TRUE(solve([&](At A, At B) {
    const auto nb = static_cast<int>(GABBRO_BY_TYPE(magma_get_, geqrf_nb, n, n));
    const int lwork = nb * (2 + nb) + 2 * nb;
    GABBRO_BY_TYPE(magma_, gels_gpu, MagmaNoTrans, n, n, 2, A, n, B, n,
                   HostMatrix(type, lwork).data(), lwork, &info);
  }));
}

// The arrays of pointers are pinned, and are freed with no wait for the queue.
TEST_P(Projects, PyTorchSolvesBatches) {
  if (!on_cuda() && !has_host_memory()) GTEST_SKIP() << "its kernels cannot read pinned memory";
  const Matrix a = definite();
  const DeviceBytes ipiv = upload(integers(n), queue), infos = upload(integers(1), queue);
  const auto table = [](const void* item) { return pinned(std::vector{item}); };
  const auto solve = [&](auto steps) {
    const DeviceMatrix A(type, a, queue), B(type, a * x, queue);
    steps(At{table(A.data()).get()}, At{table(B.data()).get()}, At{table(ipiv.get()).get()});
    return is_near(B.download(), x);
  };
  const At dinfo{infos.get()};
  EXPECT_TRUE(solve([&](At A, At B, At pivots) {
    GABBRO_BY_TYPE(magma_, getrf_batched, n, n, A, n, pivots, dinfo, 1, queue);
    info = GABBRO_BY_TYPE(magma_, getrs_batched, MagmaNoTrans, n, 2, A, n, pivots, B, n, 1, queue);
  }));
  EXPECT_TRUE(solve([&](At A, At B, At /*pivots*/) {
    GABBRO_BY_TYPE(magma_, potrf_batched, MagmaLower, n, A, n, dinfo, 1, queue);
    info = GABBRO_BY_TYPE(magma_, potrs_batched, MagmaLower, n, 2, A, n, B, n, 1, queue);
  }));
  EXPECT_TRUE(solve([&](At A, At B, At /*pivots*/) {
    info = GABBRO_BY_TYPE(magma_, getrf_nopiv_batched, n, n, A, n, dinfo, 1, queue);
    for (const Part part : {Part{MagmaLower, MagmaUnit}, Part{MagmaUpper}}) {
      GABBRO_BY_TYPE(magmablas_, trsm_batched, MagmaLeft, part.uplo, MagmaNoTrans, part.diag, n, 2,
                     Number(1.0), A, n, B, n, 1, queue);
    }
    magma_queue_sync(queue);
  }));
}

TEST_P(Projects, JaxTurnsTheExpertFormsBytesIntoElements) {
  magma_int_t on_host = -1, on_device = -1;
  GABBRO_BY_TYPE(magma_, geqp3_expert_gpu_work, n, n, At{}, n, nullptr, At{}, nullptr, &on_host,
                 nullptr, &on_device, &info, nullptr);
  ASSERT_EQ(info, 0);
  const auto lwork = static_cast<int>(on_device / type.size);
  const DeviceMatrix A(type, general, queue), tau(type, Matrix(n, 1), queue);
  const Matrix wanted = geqp3_gpu(A, tau, at(DeviceMatrix(type, Matrix(lwork, 1), queue)), lwork);
  const Matrix factored = A.download();
  EXPECT_TRUE(is_near(reflect(factored, tau.download(), expanded(factored, {MagmaUpper})), wanted));
}

TEST_P(Projects, StrumpackCompressesWithoutInitOrAQuery) {
  start_without_init();
  const auto nb = static_cast<int>(GABBRO_BY_TYPE(magma_get_, geqp3_nb, n, n));
  const int lwork = (n + 1) * nb + (type.is_complex ? 0 : 2 * n);
  const DeviceMatrix A(type, general, queue), tau(type, Matrix(n, 1), queue);
  const DeviceMatrix work(type, Matrix(lwork, 1, kNanValue), queue);
  const Matrix wanted = geqp3_gpu(A, tau, at(work), lwork);
  const Matrix r = expanded(A.download(), {MagmaUpper});
  GABBRO_BY_FIELD(magma_, orgqr_gpu, ungqr_gpu, n, n, n, at(A), n,
                  HostMatrix(type, tau.download()).data(), at(work), nb, &info);
  EXPECT_TRUE(is_near(A.download() * r, wanted));

  const auto length = static_cast<int>(2 * n * n + 3 * n + 2 * n * magma_get_dgesvd_nb(n, n));
  expect_svd([&](At a, At u, At vt) { gesvd(a, u, vt, HostMatrix(type, length).data(), length); });
}

// One set of lengths serves the standard and the generalized problem, in one stage or two.
TEST_P(Projects, SiriusTakesItsLengthsFromGetworksize) {
  const int wanted = 5;
  const magma_int_t threads = magma_get_parallel_numthreads();
  magma_int_t lwork = 0, lrwork = 0, liwork = 0, found = 0;
  type.is_complex
      ? GABBRO_BY_PRECISION(magma_, c, z, heevdx_getworksize, n, threads, 1, &lwork, &lrwork,
                            &liwork)
      : GABBRO_BY_PRECISION(magma_, s, d, syevdx_getworksize, n, threads, 1, &lwork, &liwork);
  const HostMatrix work(type, lwork), rwork(real, lrwork), wA(type, n * n);
  auto iwork = integers(liwork);

  const DeviceMatrix dA(type, symmetric, queue);
  type.is_complex
      ? GABBRO_BY_PRECISION(magma_, c, z, heevdx_gpu, MagmaVec, MagmaRangeI, MagmaLower, n, at(dA),
                            n, 0, 0, 1, wanted, &found, w.data(), wA.data(), n, work.data(), lwork,
                            rwork.data(), lrwork, iwork.data(), liwork, &info)
      : GABBRO_BY_PRECISION(magma_, s, d, syevdx_gpu, MagmaVec, MagmaRangeI, MagmaLower, n, at(dA),
                            n, 0, 0, 1, wanted, &found, w.data(), wA.data(), n, work.data(), lwork,
                            iwork.data(), liwork, &info);
  EXPECT_EQ(found, wanted);
  EXPECT_TRUE(are_eigenpairs(symmetric, dA.download(), w.values(), wanted));

  const HostMatrix A(type, symmetric), B(type, definite());
  type.is_complex
      ? GABBRO_BY_PRECISION(magma_, c, z, hegvdx_2stage, 1, MagmaVec, MagmaRangeI, MagmaLower, n,
                            A.data(), n, B.data(), n, 0, 0, 1, wanted, &found, w.data(),
                            work.data(), lwork, rwork.data(), lrwork, iwork.data(), liwork, &info)
      : GABBRO_BY_PRECISION(magma_, s, d, sygvdx_2stage, 1, MagmaVec, MagmaRangeI, MagmaLower, n,
                            A.data(), n, B.data(), n, 0, 0, 1, wanted, &found, w.data(),
                            work.data(), lwork, iwork.data(), liwork, &info);
  EXPECT_TRUE(are_eigenpairs(symmetric, A.values(), w.values(), wanted, definite()));
}

TEST_P(Projects, MagmaJlQueriesEachRoutine) {
  expect_svd([&](At a, At u, At vt) {
    query_and_run([&](At work, int lwork) { gesvd(a, u, vt, work, lwork); });
  });

  const HostMatrix A(type, general), tau(type, n);
  query_and_run([&](At work, int lwork) {
    GABBRO_BY_TYPE(magma_, gelqf, n, n, A.data(), n, tau.data(), work, lwork, &info);
  });
  const Matrix l = expanded(A.values(), {MagmaLower});
  EXPECT_TRUE(is_near(l * adjoint(l), general * adjoint(general)));

  // The bidiagonal matrix has A's Frobenius norm.
  const HostMatrix B(type, general), e(real, n - 1), taup(type, n);
  query_and_run([&](At work, int lwork) {
    GABBRO_BY_TYPE(magma_, gebrd, n, n, B.data(), n, w.data(), e.data(), tau.data(), taup.data(),
                   work, lwork, &info);
  });
  EXPECT_TRUE(
      is_near(column({std::hypot(norm(w.values()), norm(e.values()))}), column({norm(general)})));
}

// PyTorch, JAX, SLEPc and Magma.jl all query, and JAX does so with null arrays. A Hermitian matrix
// has real eigenvalues, so that no vectors come in pairs.
TEST_P(Projects, GeevIsQueriedWithNullArrays) {
  const HostMatrix A(type, symmetric), values(type, n), V(type, Matrix(n, n)), rwork(real, 2 * n);
  const auto geev = [&](At work, int lwork) {
    const auto given = [&](const HostMatrix& array) { return lwork == -1 ? At{} : array.data(); };
    type.is_complex
        ? GABBRO_BY_PRECISION(magma_, c, z, geev, MagmaNoVec, MagmaVec, n, given(A), n,
                              given(values), At{}, 1, given(V), n, work, lwork, given(rwork), &info)
        : GABBRO_BY_PRECISION(magma_, s, d, geev, MagmaNoVec, MagmaVec, n, given(A), n,
                              given(values), given(w), At{}, 1, given(V), n, work, lwork, &info);
  };
  query_and_run(geev);
  if (info == MAGMA_ERR_NOT_SUPPORTED) {
    EXPECT_TRUE(reported(std::string("magma_") + type.letter + "geev", info));
    GTEST_SKIP() << "this build has no geev";
  }
  EXPECT_TRUE(are_eigenpairs(symmetric, V.values(), values.values()));
}

// The pivots are pinned, and serve the factorization, the solve and the inertia. PyTorch makes the
// first of these calls too.
TEST_P(Projects, HiOpFactorsAKktMatrix) {
  const int negative = 11;
  Matrix a = definite();
  for (int i = 0; i < negative; ++i) a(n - 1 - i, n - 1 - i) *= -1;
  const DeviceBytes counts = upload(std::vector<int>(3, -1), queue);
  const auto inertia = [&] {
    std::vector<int> found(3);
    magma_getvector(3, sizeof(int), counts.get(), 1, found.data(), 1, queue);
    return found;
  };
  const std::vector<int> wanted{n - negative, negative, 0};

  const DeviceMatrix A(type, a, queue, {.padding = 64 - n}), B(type, a * x, queue);
  const auto ipiv = pinned(integers(n));
  GABBRO_BY_FIELD(magma_, sytrf_gpu, hetrf_gpu, MagmaLower, n, at(A), A.ld(), ipiv.get(), &info);
  GABBRO_BY_FIELD(magmablas_, siinertia, heinertia, MagmaLower, n, at(A), A.ld(), ipiv.get(),
                  At{counts.get()}, queue);
  EXPECT_EQ(inertia(), wanted);
  GABBRO_BY_FIELD(magma_, sytrs_gpu, hetrs_gpu, MagmaLower, n, 2, at(A), A.ld(), ipiv.get(), at(B),
                  n, &info, queue);
  EXPECT_TRUE(is_near(B.download(), x));

  const DeviceMatrix C(type, a, queue), D(type, a * x, queue);
  magma_memset(counts.get(), 0, 3 * sizeof(int));
  GABBRO_BY_FIELD(magma_, sytrf_nopiv_gpu, hetrf_nopiv_gpu, MagmaLower, n, at(C), n, &info);
  GABBRO_BY_TYPE(magmablas_, diinertia, n, at(C), n, At{counts.get()}, queue);
  EXPECT_EQ(inertia(), wanted);
  GABBRO_BY_FIELD(magma_, sytrs_nopiv_gpu, hetrs_nopiv_gpu, MagmaLower, n, 2, at(C), n, at(D), n,
                  &info);
  EXPECT_TRUE(is_near(D.download(), x));
}

// Two items of different orders, whose arrays of sizes have MAGMA's spare last entry.
struct Fronts {
  Fronts(const ElementType& type, const Matrix& a, const Matrix& b, magma_queue_t queue)
      : first(type, a, queue),
        second(type, b, queue),
        orders(upload(std::vector<magma_int_t>{a.rows, b.rows, 0}, queue)),
        items(upload(std::vector{first.data(), second.data()}, queue)),
        infos(upload(std::vector<magma_int_t>{-1, -1}, queue)) {}

  std::vector<magma_int_t> read_infos(magma_queue_t queue) const {
    std::vector<magma_int_t> found(2);
    magma_igetvector(2, At{infos.get()}, 1, found.data(), 1, queue);
    return found;
  }

  DeviceMatrix first, second;
  DeviceBytes orders, items, infos;
};

Matrix product_of_factors(const Matrix& lu) {
  return expanded(lu, {MagmaLower, MagmaUnit}) * expanded(lu, {MagmaUpper});
}

TEST_P(Projects, StrumpackFactorsFrontsWithoutInit) {
  start_without_init();
  const Fronts fronts(type, definite(), block(definite(), 0, 0, 3, 3), queue);
  const DeviceBytes first = upload(integers(n), queue), second = upload(integers(3), queue);
  const DeviceBytes pivots = upload(std::vector{first.get(), second.get()}, queue);
  magma_int_t bytes = -1;
  GABBRO_BY_TYPE(magma_, getrf_vbatched_max_nocheck_work, nullptr, nullptr, n, n, n, n * n, nullptr,
                 nullptr, nullptr, nullptr, nullptr, &bytes, 2, queue);
  ASSERT_GE(bytes, 0);
  const At orders{fronts.orders.get()};
  const DeviceBytes work = allocate(bytes);
  info = GABBRO_BY_TYPE(magma_, getrf_vbatched_max_nocheck_work, orders, orders, n, n, n, n * n,
                        At{fronts.items.get()}, orders, At{pivots.get()}, At{fronts.infos.get()},
                        work.get(), &bytes, 2, queue);
  EXPECT_EQ(fronts.read_infos(queue), integers(2));
  // No row moves in these matrices.
  EXPECT_TRUE(is_near(product_of_factors(fronts.first.download()), definite()));
  EXPECT_TRUE(is_near(product_of_factors(fronts.second.download()), block(definite(), 0, 0, 3, 3)));
}

TEST_P(Projects, SuperLuReplacesTinyPivotsWithoutInit) {
  start_without_init();
  const Fronts fronts(type, definite(), identity(2, -1e-9), queue);
  const At orders{fronts.orders.get()};
  info = GABBRO_BY_TYPE(magma_, getrf_nopiv_expert_vbatched, orders, orders, At{fronts.items.get()},
                        orders, nullptr, Number(1e-6), At{fronts.infos.get()}, 2, queue);
  EXPECT_EQ(fronts.read_infos(nullptr), (std::vector<magma_int_t>{0, 2}));
  EXPECT_TRUE(is_near(product_of_factors(fronts.first.download()), definite()));
  EXPECT_TRUE(equal(fronts.second.download(), identity(2, type.rounded(-1e-6))));
}

TEST_P(Projects, MagmaJlFactorsAndSolvesOnTheHost) {
  const Matrix gram = adjoint(general) * general;
  const HostMatrix A(type, general), B(type, general), tau(type, n);
  query_and_run([&](At work, int lwork) {
    GABBRO_BY_TYPE(magma_, geqlf, n, n, A.data(), n, tau.data(), work, lwork, &info);
  });
  const Matrix l = expanded(A.values(), {MagmaLower});
  EXPECT_TRUE(is_near(adjoint(l) * l, gram));
  query_and_run([&](At work, int lwork) {
    GABBRO_BY_TYPE(magma_, geqrf_m, 1, n, n, B.data(), n, tau.data(), work, lwork, &info);
  });
  const Matrix r = expanded(B.values(), {MagmaUpper});
  EXPECT_TRUE(is_near(adjoint(r) * r, gram));

  const HostMatrix C(type, definite()), sides(type, definite() * x);
  GABBRO_BY_FIELD(magma_, sysv, hesv, MagmaUpper, n, 2, C.data(), n, integers(n).data(),
                  sides.data(), n, &info);
  EXPECT_TRUE(is_near(sides.values(), x));
}

GABBRO_ON_EVERY_TYPE(Projects);

}  // namespace
}  // namespace gabbro::test
