// Batches of eigenproblems and SVDs, by every name, at orders that take each of a GPU's paths.
#include "kernels/spectral_cases.hpp"
#include "support/algebra.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

using spectral_cases::Dense;
using spectral_cases::kKinds;
using spectral_cases::Outcome;

// Matrices with padding, which pass for a pointer to any type.
class Items {
 public:
  struct Pointers {
    template <class T>
    operator T**() const {
      return static_cast<T**>(table.get());
    }

    std::shared_ptr<void> table;
  };

  Items(const ElementType& type, const std::vector<Matrix>& all, magma_queue_t queue)
      : ld(all[0].rows + 1),
        stride(ld * all[0].cols + 1),
        placed_(type, addresses(all), slots(type, all), queue, type.size * stride * all.size(),
                kNanFiller) {
    std::vector<void*> starts;
    for (const Slot& slot : placed_.slots()) starts.push_back(placed_.block() + slot.offset);
    void* table = nullptr;
    EXPECT_EQ(magma_malloc(&table, starts.size() * sizeof(void*)), MAGMA_SUCCESS);
    pointers.table.reset(table, [](void* memory) { magma_free(memory); });
    magma_setvector(static_cast<int>(starts.size()), sizeof(void*), starts.data(), 1, table, 1,
                    queue);
  }

  template <class T>
  operator T*() const {
    return reinterpret_cast<T*>(placed_.block());
  }

  std::vector<Dense> read() const {
    std::vector<Dense> all;
    for (const Matrix& a : placed_.download()) all.emplace_back(a.rows, a.cols).entries = a.values;
    return all;
  }

  const int ld;
  const int stride;
  Pointers pointers;

 private:
  static DeviceMatrices::Values addresses(const std::vector<Matrix>& all) {
    DeviceMatrices::Values values;
    for (const Matrix& a : all) values.push_back(&a);
    return values;
  }

  std::vector<Slot> slots(const ElementType& type, const std::vector<Matrix>& all) const {
    std::vector<Slot> places;
    for (const Matrix& a : all)
      places.push_back({a.rows, a.cols, std::ssize(places) * stride * Index(type.size), ld});
    return places;
  }

  DeviceMatrices placed_;
};

class SpectralBatches : public OnTypeVariant {
 protected:
  // The triangle that is not `uplo` holds NaN, and so do the diagonal's imaginary parts.
  Items place(const std::vector<Dense>& items, magma_uplo_t uplo = MagmaFull) const {
    std::vector<Matrix> all;
    for (const Dense& a : items) {
      Matrix& copy = all.emplace_back(a.rows, a.cols, kNanValue);
      for (int j = 0; j < a.cols; ++j) {
        for (int i = 0; i < a.rows; ++i) {
          if (uplo == MagmaFull || (uplo == MagmaLower ? i >= j : i <= j)) copy(i, j) = a(i, j);
        }
        if (uplo != MagmaFull && type.is_complex) copy(j, j).imag(NAN);
      }
    }
    return {type, all, queue};
  }

  Items results(const ElementType& of, int rows, int cols, int count) const {
    return {of, std::vector(count, Matrix(rows, cols, -77)), queue};
  }

  template <class Solve>
  void check(int kinds, int m, int n, bool is_hermitian, Solve solve) const {
    spectral_cases::check_batch(kinds, m, n, is_hermitian, type.letter == 'c' || type.letter == 'z',
                                type.letter == 'd' || type.letter == 'z', solve, repeats);
  }

  void check_eigen(int kinds, int n, magma_vec_t jobz, bool is_strided) const {
    check(kinds, n, n, true, [&](const std::vector<Dense>& items) {
      const int count = static_cast<int>(items.size());
      const magma_uplo_t uplo = n % 2 == 0 ? MagmaLower : MagmaUpper;
      const Items A = place(items, uplo);
      const Items w = results(type.real_type(), n, 1, count);
      const Items info = results(integer_type(), count, 1, 1);
      const auto call = [&](auto by_pointers, auto strided) {
        EXPECT_EQ(
            is_strided
                ? strided(jobz, uplo, n, A, A.ld, A.stride, w, w.stride, info, count, queue)
                : by_pointers(jobz, uplo, n, A.pointers, A.ld, w.pointers, info, count, queue),
            0);
      };
      if (type.letter == 's') call(gabbro_ssyevd_batched, gabbro_ssyevd_batched_strided);
      if (type.letter == 'd') call(gabbro_dsyevd_batched, gabbro_dsyevd_batched_strided);
      if (type.letter == 'c') call(gabbro_cheevd_batched, gabbro_cheevd_batched_strided);
      if (type.letter == 'z') call(gabbro_zheevd_batched, gabbro_zheevd_batched_strided);
      const std::vector<Dense> z = jobz == MagmaVec ? A.read() : std::vector(count, Dense(n, 0));
      return outcomes(info, z, w.read(), z);
    });
  }

  // gesvj runs if there is a `jobv`.
  void check_svd(int kinds, int m, int n, bool is_strided, magma_vec_t job,
                 std::optional<magma_vec_t> jobv = {}) const {
    check(kinds, m, n, false, [&](const std::vector<Dense>& items) {
      const int count = static_cast<int>(items.size());
      const auto wanted = [&](magma_vec_t of_side, int all) {
        return of_side == MagmaAllVec ? all : of_side == MagmaNoVec ? 0 : std::min(m, n);
      };
      const Items A = place(items);
      const Items s = results(type.real_type(), std::min(m, n), 1, count);
      const Items U = results(type, m, wanted(job, m), count);
      const Items V = jobv ? results(type, n, wanted(*jobv, n), count)
                           : results(type, wanted(job, n), n, count);
      const Items info = results(integer_type(), count, 1, 1);
      const auto call_with = [&](auto by_pointers, auto strided, auto... jobs) {
        EXPECT_EQ(is_strided ? strided(jobs..., m, n, A, A.ld, A.stride, s, s.stride, U, U.ld,
                                       U.stride, V, V.ld, V.stride, info, count, queue)
                             : by_pointers(jobs..., m, n, A.pointers, A.ld, s.pointers, U.pointers,
                                           U.ld, V.pointers, V.ld, info, count, queue),
                  0);
      };
#define CALL(x)                                                                            \
  jobv ? call_with(magma_##x##gesvj_batched, magma_##x##gesvj_batched_strided, job, *jobv) \
       : call_with(gabbro_##x##gesvd_batched, gabbro_##x##gesvd_batched_strided, job)
      if (type.letter == 's') CALL(s);
      if (type.letter == 'd') CALL(d);
      if (type.letter == 'c') CALL(c);
      if (type.letter == 'z') CALL(z);
#undef CALL
      EXPECT_TRUE(A.read().front() == items.front());
      std::vector<Dense> v = V.read();
      for (Dense& item : v) item = jobv ? item : item.adjoint();
      return outcomes(info, U.read(), s.read(), v);
    });
  }

  static std::vector<Outcome> outcomes(const Items& info, const std::vector<Dense>& u,
                                       const std::vector<Dense>& values,
                                       const std::vector<Dense>& v) {
    const Dense infos = info.read().front();
    std::vector<Outcome> all;
    for (int k = 0; k < infos.rows; ++k)
      all.push_back({static_cast<int>(infos(k, 0).real()), u[k], values[k], v[k]});
    return all;
  }

  int repeats = 1;
};

TEST_P(SpectralBatches, SolveEachEigenproblem) {
  for (const int n : {1, 3, 8, 17, 33}) check_eigen(kKinds, n, MagmaVec, n % 3 == 0);
  for (const bool is_strided : {false, true}) check_eigen(3, 6, MagmaNoVec, is_strided);
}

TEST_P(SpectralBatches, DecomposeEachItem) {
  check_svd(kKinds, 3, 3, true, MagmaSomeVec);
  check_svd(kKinds, 16, 4, false, MagmaAllVec);
  check_svd(kKinds, 16, 33, true, MagmaAllVec);
  check_svd(kKinds, 4, 3000, false, MagmaSomeVec);
  check_svd(3, 5, 9, false, MagmaSomeVec);
  check_svd(3, 5, 9, true, MagmaNoVec);
  check_svd(3, 5, 9, true, MagmaVec, MagmaSomeVec);
  check_svd(3, 9, 5, false, MagmaSomeVec, MagmaVec);
  check_svd(3, 5, 9, false, MagmaNoVec, MagmaVec);
  check_svd(3, 5, 9, true, MagmaVec, MagmaNoVec);
}

TEST_P(SpectralBatches, TakeEveryPathOfAGpu) {
  if (!on_cuda()) GTEST_SKIP() << "it has only one path";
  for (const int n : {32, 64, 65, 96, 128, 161, 256, 300, 512}) {
    check_eigen(kKinds, n, MagmaVec, n % 64 == 0);
    check_eigen(4, n, MagmaNoVec, n % 64 != 0);
  }
  check_eigen(3, 513, MagmaVec, false);
  check_eigen(kKinds, 1000, MagmaNoVec, true);
  check_eigen(2, 1024, MagmaVec, true);
  check_eigen(2, 1025, MagmaNoVec, false);
  for (const auto& [m, n] : {std::pair{32, 22},
                             {23, 23},
                             {64, 64},
                             {100, 100},
                             {128, 128},
                             {130, 250},
                             {512, 37},
                             {1000, 20}}) {
    check_svd(kKinds, m, n, m % 64 == 0, MagmaSomeVec);
  }
  check_svd(kKinds, 70, 45, true, MagmaNoVec);
  check_svd(3, 45, 70, false, MagmaVec, MagmaNoVec);
  check_svd(2, 300, 280, false, MagmaAllVec);
  check_svd(2, 600, 130, true, MagmaAllVec);
  check_svd(kKinds, 1024, 90, false, MagmaSomeVec);
  check_svd(kKinds, 150, 1100, true, MagmaSomeVec);
  check_svd(kKinds, 1100, 150, false, MagmaVec, MagmaVec);
}

GABBRO_ON_EVERY_TYPE(SpectralBatches);

using LongSpectralBatches = SpectralBatches;

// They are more than the scratch takes at once, and end in a part that is short.
TEST_P(LongSpectralBatches, RepeatTheirItems) {
  repeats = 65'598;
  check_eigen(5, 2, MagmaVec, false);
  check_svd(5, 2, 2, true, MagmaSomeVec);
  if (!on_cuda()) return;
  check_eigen(5, 13, MagmaVec, true);
  repeats = 5400;
  check_eigen(5, 65, MagmaVec, true);
  repeats = 1100;
  check_svd(5, 128, 128, false, MagmaSomeVec);
}

GABBRO_ON_TYPES(LongSpectralBatches, "d", {"cuda", "cpu"});

using SpectralBatchArguments = OnBackend;

TEST_P(SpectralBatchArguments, AreRefusedByName) {
  const ElementType& type = element_type('d');
  const Items x(type, {Matrix(40, 1)}, queue);
  const Items info(integer_type(), {Matrix(2, 1, -77)}, queue);
  const auto eigen = [&](magma_vec_t jobz, int n, int stride_a, int stride_w, int count) {
    return gabbro_dsyevd_batched_strided(jobz, MagmaLower, n, x, 2, stride_a, x, stride_w, info,
                                         count, queue);
  };
  const char* const name = "gabbro_dsyevd_batched_strided";
  EXPECT_EQ(eigen(MagmaAllVec, 2, 4, 2, 2), -1);
  EXPECT_TRUE(reported(name, -1, "jobz"));
  EXPECT_EQ(eigen(MagmaVec, 3, 4, 2, 2), -5);
  EXPECT_TRUE(reported(name, -5, "ldda"));
  EXPECT_EQ(eigen(MagmaVec, 2, 0, 2, 2), -6);
  EXPECT_TRUE(reported(name, -6, "strideA"));
  EXPECT_EQ(eigen(MagmaNoVec, 2, 0, 0, 2), -8);
  EXPECT_TRUE(reported(name, -8, "stridew"));
  EXPECT_EQ(eigen(MagmaVec, 2, 4, 2, -1), -10);
  EXPECT_TRUE(reported(name, -10, "batchCount"));
  EXPECT_EQ(magma_dgesvj_batched(MagmaVec, MagmaAllVec, 2, 2, x.pointers, 2, x.pointers, x.pointers,
                                 2, x.pointers, 2, info, 1, queue),
            -2);
  EXPECT_TRUE(reported("magma_dgesvj_batched", -2, "jobv"));

  EXPECT_EQ(eigen(MagmaVec, 2, 4, 2, 0), 0);
  EXPECT_EQ(info.read()[0](0, 0), -77.0);
  EXPECT_EQ(eigen(MagmaVec, 0, 0, 0, 2), 0);
  EXPECT_TRUE(info.read()[0] == Dense(2, 1));
}

TEST_P(SpectralBatchArguments, TheExpertFormsOfGesvjNeedNoWorkspace) {
  const ElementType& type = element_type('d');
  Matrix a(2, 2);
  a.values = {0, 3, -4, 0};
  const Items A(type, {a}, queue);
  const auto check = [&](auto routine, auto... controls) {
    const Items s(type, {Matrix(2, 1)}, queue), info(integer_type(), {Matrix(1, 1, -1)}, queue);
    std::int64_t bytes = -1;
    EXPECT_EQ(routine(MagmaNoVec, MagmaNoVec, 2, 2, nullptr, A.ld, nullptr, nullptr, 1, nullptr, 1,
                      nullptr, controls..., nullptr, &bytes, 1, queue),
              MAGMA_SUCCESS);
    EXPECT_EQ(bytes, 0);
    routine(MagmaNoVec, MagmaNoVec, 2, 2, A.pointers, A.ld, s.pointers, nullptr, 1, nullptr, 1,
            info, controls..., nullptr, &bytes, 1, queue);
    EXPECT_NEAR(s.read()[0](0, 0).real(), 4, 1e-14);
    EXPECT_NEAR(s.read()[0](1, 0).real(), 3, 1e-14);
    EXPECT_EQ(info.read()[0](0, 0), 0.0);
  };
  check(magma_dgesvj_expert_batched);
  check(magma_dgesvj_qr_expert_batched);
  check(magma_dgesvj_blocked_expert_batched, magma_get_dgesvj_batched_nb(2, 2), 100, 1, 1e4, 30.0,
        10.0);
}

GABBRO_ON_EVERY_BACKEND(SpectralBatchArguments);

}  // namespace
}  // namespace gabbro::test
