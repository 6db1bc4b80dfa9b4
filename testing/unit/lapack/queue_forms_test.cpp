// The forms that take a queue never wait, follow its math mode, and agree with those that wait. On
// the reference back end any array is device memory, and a stream can be watched.
#include <functional>
#include <set>

#include "reference/host_stream.hpp"
#include "reference/kernels.hpp"
#include "runtime/queue.hpp"
#include "support/fixtures.hpp"

// Last, because the library's own headers have a Queue and a Norm too.
#include <gabbro.hpp>

// Outside gabbro::test, which has a DeviceMatrix of its own.
namespace queue_forms_test {
namespace {

using gabbro::MathMode;

struct Watch {
  int waits = 0;
  std::set<MathMode> modes;  // of the products
};
Watch watch;

template <class T>
class WatchedKernels final : public gabbro::reference::PlainKernels<T> {
  using Plain = gabbro::reference::PlainKernels<T>;

 public:
  using Plain::Plain;

  void gemm(const gabbro::Gemm<T>& problem) override {
    watch.modes.insert(problem.math);
    Plain::gemm(problem);
  }
  gabbro::RealOf<T> norm(const gabbro::MatrixNorm<T>& problem) override {
    ++watch.waits;
    return Plain::norm(problem);
  }
  void store_norm(const gabbro::MatrixNorm<T>& problem, gabbro::RealOf<T>* on_device) override {
    *on_device = Plain::norm(problem);
  }
  void find_safe_exponent(const gabbro::SafeExponent<T>& problem) override {
    const int waits = watch.waits;
    Plain::find_safe_exponent(problem);
    watch.waits = waits;  // the plain loops take a norm, which a device keeps to itself
  }
  void normalize(const gabbro::Normalization<T>& problem) override {
    const int waits = watch.waits;
    Plain::normalize(problem);
    watch.waits = waits;
  }
};

class WatchedStream final : public gabbro::reference::HostStream<WatchedKernels> {
 public:
  using HostStream::HostStream;
  void synchronize() override { ++watch.waits; }
  bool convert(const gabbro::AnyConversion& problem) override {
    watch.waits += std::visit([](const auto& typed) { return typed.kNarrows; }, problem);
    return HostStream::convert(problem);
  }
};

void start_watching(magma_queue_t queue) {
  queue->stream = std::make_unique<WatchedStream>(queue->device);
  watch = {};
}

// A has a heavy diagonal, so every routine can take it as it is, as a factor or as a triangle.
template <class T>
struct Operands {
  Operands(int order, unsigned seed) : n(order) {
    gabbro::test::Random random(seed);
    std::uniform_real_distribution<decltype(std::real(T()))> entries(-1, 1);
    for (std::vector<T>* array : {&a, &b, &tau}) {
      for (T& entry : *array) {
        entry = entries(random);
        if constexpr (!std::is_floating_point_v<T>) entry.imag(entries(random));
      }
    }
    for (int i = 0; i < n; ++i) {
      a[i * (ld + 1)] = static_cast<float>(3 * n);
      pivots[i] = gabbro::test::random_int(random, i + 1, n);
    }
  }

  int n;
  int m = n + 5;
  int nrhs = 7;
  int ld = m + 1;
  int lwork = 1 << 14;
  std::vector<T> a = std::vector<T>(ld * m);
  std::vector<T> b = std::vector<T>(ld * nrhs);
  std::vector<T> tau = std::vector<T>(n);
  std::vector<T> work = std::vector<T>(lwork);
  std::vector<int> pivots = std::vector<int>(n);
  std::vector<decltype(std::real(T()))> band = decltype(band)(2 * n);
  int info = 0;
};

template <class T>
struct Pair {
  const char* name;
  std::function<int(Operands<T>&)> on_queue;
  std::function<int(Operands<T>&)> waiting;
};

#define CALL_AS(prefix, real, complex, ...)                                                        \
  gabbro::impl::invoke(gabbro::impl::pick<std::vector<T>>(prefix##s##real, prefix##d##real,        \
                                                          prefix##c##complex, prefix##z##complex), \
                       __VA_ARGS__)
#define CALL(prefix, stem, ...) CALL_AS(prefix, stem, stem, __VA_ARGS__)
#define ON(expression) [=](Operands<T>& x) -> int { return (expression); }
#define A x.a.data(), x.ld
#define B x.b.data(), x.ld
#define PIVOTS x.pivots.data()
#define TAU x.tau.data()
#define BAND x.band.data(), x.band.data() + x.n
#define WORK x.work.data(), x.lwork
#define INFO &x.info

template <class T>
std::vector<Pair<T>> pairs(magma_queue_t q, magma_uplo_t uplo, magma_trans_t trans) {
  constexpr magma_diag_t kDiag = MagmaNonUnit;
  const auto unswapped = [](Operands<T>& x) {
    std::vector<int> pivots(x.n);
    for (int i = 0; i < x.n; ++i) pivots[i] = i + 1;
    return pivots;
  };
  return {{"getrf_nopiv", ON(CALL(gabbro_, getrf_nopiv, x.m, x.n, A, INFO, q)),
           ON(CALL(magma_, getrf_nopiv, x.m, x.n, A, INFO))},
          {"getrs_nopiv", ON(CALL(gabbro_, getrs_nopiv, trans, x.n, x.nrhs, A, B, q)),
           ON(CALL(magma_, getrs_gpu, trans, x.n, x.nrhs, A, unswapped(x).data(), B, INFO))},
          {"gesv_nopiv", ON(CALL(gabbro_, gesv_nopiv, x.n, x.nrhs, A, B, INFO, q)),
           ON(CALL(magma_, gesv, x.n, x.nrhs, A, unswapped(x).data(), B, INFO))},
          {"gesv", ON(CALL(gabbro_, gesv, x.n, x.nrhs, A, PIVOTS, B, INFO, q)),
           ON(CALL(magma_, gesv, x.n, x.nrhs, A, PIVOTS, B, INFO))},
          {"getri", ON(CALL(gabbro_, getri, x.n, A, PIVOTS, INFO, q)),
           ON(CALL(magma_, getri_gpu, x.n, A, PIVOTS, WORK, INFO))},
          {"posv", ON(CALL(gabbro_, posv, uplo, x.n, x.nrhs, A, B, INFO, q)),
           ON(CALL(magma_, posv, uplo, x.n, x.nrhs, A, B, INFO))},
          {"potri", ON(CALL(gabbro_, potri, uplo, x.n, A, INFO, q)),
           ON(CALL(magma_, potri, uplo, x.n, A, INFO))},
          {"trtri", ON(CALL(gabbro_, trtri, uplo, kDiag, x.n, A, INFO, q)),
           ON(CALL(magma_, trtri, uplo, kDiag, x.n, A, INFO))},
          {"lauum", ON(CALL(gabbro_, lauum, uplo, x.n, A, q)),
           ON(CALL(magma_, lauum, uplo, x.n, A, INFO))},
          {"trtrs", ON(CALL(gabbro_, trtrs, uplo, trans, kDiag, x.n, x.nrhs, A, B, INFO, q)),
           ON(CALL(magma_, trtrs, uplo, trans, kDiag, x.n, x.nrhs, A, B, INFO))},
          {"gelqf", ON(CALL(gabbro_, gelqf, x.n, uplo == MagmaLower ? x.m : x.n, A, TAU, q)),
           ON(CALL(magma_, gelqf, x.n, uplo == MagmaLower ? x.m : x.n, A, TAU, WORK, INFO))},
          {"orgqr", ON(CALL_AS(gabbro_, orgqr, ungqr, x.m, x.n, x.n, A, TAU, q)),
           ON(CALL_AS(magma_, orgqr, ungqr, x.m, x.n, x.n, A, TAU, nullptr, 0, INFO))},
          {"ormqr",
           ON(CALL_AS(gabbro_, ormqr, unmqr, MagmaLeft, trans, x.m, x.nrhs, x.n, A, TAU, B, q)),
           ON(CALL_AS(magma_, ormqr, unmqr, MagmaLeft, trans, x.m, x.nrhs, x.n, A, TAU, B, WORK,
                      INFO))},
          {"sytrd", ON(CALL_AS(gabbro_, sytrd, hetrd, uplo, x.n, A, BAND, TAU, INFO, q)),
           ON(CALL_AS(magma_, sytrd, hetrd, uplo, x.n, A, BAND, TAU, WORK, INFO))},
          {"orgtr", ON(CALL_AS(gabbro_, orgtr, ungtr, uplo, x.n, A, TAU, q)),
           ON(CALL_AS(magma_, orgtr, ungtr, uplo, x.n, A, TAU, WORK, nullptr, 0, INFO))},
          {"ormtr",
           ON(CALL_AS(gabbro_, ormtr, unmtr, MagmaLeft, uplo, trans, x.n, x.nrhs, A, TAU, B, q)),
           ON(CALL_AS(magma_, ormtr, unmtr, MagmaLeft, uplo, trans, x.n, x.nrhs, A, TAU, B, WORK,
                      INFO))},
          {"geqrs",
           ON(CALL(gabbro_, geqrf, x.m, x.n, A, x.work.data(), q) +
              CALL(gabbro_, geqrs, x.m, x.n, x.nrhs, A, x.work.data(), B, q)),
           ON(CALL(magma_, gels, MagmaNoTrans, x.m, x.n, x.nrhs, A, B, WORK, INFO))},
          {"gels", ON(CALL(gabbro_, gels, MagmaNoTrans, x.m, x.n, x.nrhs, A, B, INFO, q)),
           ON(CALL(magma_, gels, MagmaNoTrans, x.m, x.n, x.nrhs, A, B, WORK, INFO))}};
}

template <class T>
class QueueForms : public gabbro::test::Initialized {
 protected:
  void SetUp() override {
    open("reference");
    start_watching(queue);
    gabbro_queue_set_math(queue, GABBRO_MATH_NATIVE);
  }

  // `change` edits the operands of the routines with those names, or of all.
  void expect_agreement(int n, int info, std::set<std::string> names,
                        const std::function<void(Operands<T>&)>& change) {
    const bool is_even = n % 2 == 0;
    for (const Pair<T>& pair : pairs<T>(queue, is_even ? MagmaLower : MagmaUpper,
                                        is_even ? MagmaConjTrans : MagmaNoTrans)) {
      if (!names.empty() && !names.contains(pair.name)) continue;
      SCOPED_TRACE(pair.name + (" of order " + std::to_string(n)));
      Operands<T> found(n, 11U + n);
      change(found);
      Operands<T> expected = found;
      watch.modes.clear();
      EXPECT_EQ(pair.on_queue(found), MAGMA_SUCCESS);
      EXPECT_EQ(pair.waiting(expected), info);
      EXPECT_EQ(found.info, info);
      EXPECT_EQ(watch.waits, 0);
      EXPECT_TRUE(n < 30 || watch.modes == std::set{MathMode::native});
      if (info != 0) continue;
      EXPECT_TRUE(found.a == expected.a && found.b == expected.b);
      EXPECT_TRUE(found.tau == expected.tau && found.pivots == expected.pivots);
    }
  }
};

using Types = testing::Types<float, double, std::complex<float>, std::complex<double>>;
TYPED_TEST_SUITE(QueueForms, Types);

TYPED_TEST(QueueForms, AgreeWithTheFormsThatWait) {
  for (const int n : {1, 4, 31, 70}) this->expect_agreement(n, 0, {}, [](auto&) {});
  // With no columns, gels clears B and geqrs does not.
  this->expect_agreement(0, 0, {}, [](auto& x) { std::ranges::fill(x.b, 0.0F); });
}

TYPED_TEST(QueueForms, FindTheFirstZeroPivot) {
  this->expect_agreement(33, 21, {"gesv", "getri", "posv", "potri", "trtri", "trtrs", "gels"},
                         [](auto& x) {
                           for (const int j : {20, 29}) std::fill_n(&x.a[j * x.ld], x.ld, 0.0F);
                         });
}

TYPED_TEST(QueueForms, GelsScalesAtBothEndsOfTheRange) {
  using Limits = std::numeric_limits<decltype(std::real(TypeParam()))>;
  for (const auto factor : {Limits::max() / 32, Limits::min() / 32}) {
    this->expect_agreement(8, 0, {"gels"}, [&](auto& x) {
      for (auto& entry : x.a) entry *= factor;
      for (auto& entry : x.b) entry *= factor;
    });
  }
}

TYPED_TEST(QueueForms, EveryInfoIsWritten) {
  using T = TypeParam;
  Operands<T> x(5, 1);
  const auto expect_written = [&](int status, int info) {
    EXPECT_EQ(status, MAGMA_SUCCESS);
    EXPECT_EQ(std::exchange(x.info, -7), info);
  };
  x.info = -7;
  std::ranges::fill(x.a, T(0));
  expect_written(CALL(gabbro_, trtri, MagmaLower, MagmaUnit, x.n, A, INFO, this->queue), 0);
  expect_written(CALL(gabbro_, getri, 0, A, PIVOTS, INFO, this->queue), 0);
  expect_written(CALL(gabbro_, gels, MagmaNoTrans, x.m, x.n, 0, A, B, INFO, this->queue), 0);
  expect_written(CALL(gabbro_, gels, MagmaNoTrans, x.m, x.n, 1, A, B, INFO, this->queue), 1);
}

using CxxQueue = QueueForms<double>;

using RefinementOnAQueue = QueueForms<double>;

TEST_F(RefinementOnAQueue, NeverWaitsWhateverTheVerdict) {
  for (const double corner : {200.0, 1e39}) {
    Operands<double> x(40, 1);
    std::vector<double> solution(x.b.size());
    std::vector<float> single_work(x.lwork);
    int iter = 0;
    x.a[0] = corner;
    EXPECT_EQ(gabbro_dsposv(MagmaLower, x.n, x.nrhs, A, B, solution.data(), x.ld, x.work.data(),
                            single_work.data(), 4, MagmaFalse, &iter, INFO, queue),
              MAGMA_SUCCESS);
    EXPECT_EQ(x.info, corner > 1e38 ? x.n + 1 : 0);
    EXPECT_EQ(gabbro_dsgesv(MagmaTrans, x.n, x.nrhs, A, PIVOTS, B, solution.data(), x.ld,
                            x.work.data(), single_work.data(), 4, MagmaTrue, &iter, INFO, queue),
              MAGMA_SUCCESS);
    EXPECT_EQ(x.info, 0);
    EXPECT_EQ(iter == -2, corner > 1e38);
    EXPECT_EQ(watch.waits, 0);
  }
}

// A routine that borrowed one of the library's queues would show this one no product.
TEST_F(CxxQueue, EveryFactorizationAndSolverFollowsItsMathMode) {
  using namespace gabbro;
  v1::Queue q;
  start_watching(q.get());
  const Operands<double> x(40, 1);
  for (const gabbro_math_t mode : {GABBRO_MATH_NATIVE, GABBRO_MATH_AUTO}) {
    q.set_math(mode);
    DeviceMatrix<double> a, b, tau, c(q, x.n, x.nrhs);
    Pivots pivots;
    const std::function<void()> routines[] = {[&] { pivots = getrf(q, a); },
                                              [&] { getrs(q, a, pivots, b); },
                                              [&] { getri(q, a, pivots); },
                                              [&] { gesv(q, a, b); },
                                              [&] { potrf(q, Uplo::lower, a); },
                                              [&] { potrs(q, Uplo::lower, a, b); },
                                              [&] { posv(q, Uplo::lower, a, b); },
                                              [&] { potri(q, Uplo::lower, a); },
                                              [&] { trtri(q, Uplo::lower, Diag::non_unit, a); },
                                              [&] { tau = geqrf(q, a); },
                                              [&] { ungqr(q, a, tau); },
                                              [&] { unmqr(q, Side::left, a, tau, b); },
                                              [&] { gels(q, a, b); },
                                              [&] { mixed_gesv(q, a, b, c); },
                                              [&] { mixed_posv(q, Uplo::lower, a, b, c); }};
    for (const auto& routine : routines) {
      a = DeviceMatrix<double>(q, {x.a.data(), x.n, x.n, x.ld});
      b = DeviceMatrix<double>(q, {x.b.data(), x.n, x.nrhs, x.ld});
      watch.modes.clear();
      routine();
      EXPECT_TRUE(watch.modes ==
                  std::set{mode == GABBRO_MATH_NATIVE ? MathMode::native : MathMode::automatic})
          << &routine - routines;
    }
  }
}

}  // namespace
}  // namespace queue_forms_test
