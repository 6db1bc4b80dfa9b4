// Sizes at which a GPU changes its kernels, offsets past 2^31, and several factorizations at once.
#include <algorithm>
#include <barrier>
#include <cmath>
#include <deque>
#include <numeric>
#include <thread>

#include "harness/matrices.hpp"
#include "harness/on_type.hpp"
#include "support/algebra.hpp"

namespace gabbro::test {
namespace {

class LapackLarge : public OnType {
 protected:
  void expect_right(const char* name, Case options, Matrix a) {
    const Form& form = named(name);
    const Case c = random_case(form, options, {a.rows, a.cols});
    std::vector<Matrix> matrices;
    matrices.push_back(std::move(a));
    Call call(form, c, items_of(form, c, std::move(matrices), random, queue), queue);
    call.run();
    EXPECT_TRUE(call.is_right());
  }
};

TEST_P(LapackLarge, TallPanels) {
  for (const int m : {257, 1000, 4096, 4097, 8193, 16385, 32769, 40000}) {
    const Matrix a = uniform(type, m, random_int(random, 65, 72), random);
    expect_right("gabbro_?getrf", {}, a);
    expect_right("gabbro_?geqrf", {}, a);
  }
}

TEST_P(LapackLarge, Squares) {
  const int n = random_int(random, 2400, 2600);
  const Matrix a = uniform(type, n, n, random);
  expect_right("magma_?getrf_gpu", {}, a);
  expect_right("magma_?geqrf2_gpu", {}, a);
  // Each triangle gets a real and a complex type, one of them in double precision.
  const magma_uplo_t uplo = type.is_single() == type.is_complex ? MagmaLower : MagmaUpper;
  expect_right("magma_?potrf_gpu", {.uplo = uplo},
               draw_matrix(type, n, n, Structure::definite, Data::uniform, random));
}

TEST_P(LapackLarge, InversesAndQTakeSeveralBlocks) {
  for (const Form& form : forms({"getri", "potri", "trtri", "lauum"})) {
    if (form.is_batched()) continue;
    EXPECT_TRUE(passes(form, random_case(form, {random_int(random, 1025, 1200), 1})));
  }
  for (const Form& form : forms({"orgqr", "ormqr"}))
    EXPECT_TRUE(passes(form, random_case(form, {random_int(random, 600, 700), 560})));
}

// They go through pinned buffers, in many chunks.
TEST_P(LapackLarge, HostMatricesAreStagedByThreads) {
  const int order = static_cast<int>(std::sqrt((8 << 20) / type.size)) + random_int(random, 1, 40);
  for (const auto& [form, options] : variants({"posv", "ormqr", "gels"})) {
    if (!form.takes_host_matrices()) continue;
    EXPECT_TRUE(passes(form, random_case(form, options, {order, form.has("m") ? order : 2})));
  }
}

TEST_P(LapackLarge, LookAheadWithLittleScratch) {
  const Matrix a = uniform(type, 1500, 900, random);
  for (const std::size_t limit : {16 << 20, 1 << 20, 0}) {
    gabbro_queue_set_workspace_limit(queue, limit);
    SCOPED_TRACE("with a workspace limit of " + std::to_string(limit));
    expect_right("gabbro_?getrf", {}, a);
    expect_right("gabbro_?geqrf", {}, a);
  }
}

GABBRO_ON_TYPES(LapackLarge, "sdcz", {"cuda", "opencl"});

using LapackManyBlocks = LapackLarge;

// From 16 blocks on, the first columns take the swaps of several blocks at once.
TEST_P(LapackManyBlocks, EveryColumnOfLuGetsEverySwap) {
  const int n = on_cuda() ? random_int(random, 4400, 4600) : random_int(random, 330, 350);
  for (const int m : {n - 40, n + 40})
    expect_right("gabbro_?getrf", {}, uniform(type, m, n, random));
}

GABBRO_ON_TYPES(LapackManyBlocks, "sd", {"cuda", "reference"});

using LapackThreads = OnType;

// On a GPU, kernels whose blocks wait for each other have to share it, as does the look-ahead of
// the wider shapes on CUDA.
TEST_P(LapackThreads, FactorizationsRunAtOnce) {
  const char* const names[] = {"gabbro_?getrf",    "gabbro_?geqrf",       "gabbro_?potrf",
                               "magma_?getrf_gpu", "magma_?geqrf2_gpu",   "magma_?potrf_gpu",
                               "magma_?gesv",      "magma_?getrf_batched"};
  const int count = std::ssize(names);
  std::barrier start(count);
  std::vector<std::jthread> threads;
  for (const char* name : names) {
    const Form& form = named(name);
    const Shape shape = on_host() || form.is_batched() ? Shape{70, 50}
                        : form.has("m")                ? Shape{5000, on_cuda() ? 700 : 40}
                                                       : Shape{on_cuda() ? 900 : 400, 2};
    threads.emplace_back([&, c = random_case(form, shape), seed = random()] {
      magma_queue_t own = nullptr;
      magma_queue_create(0, &own);
      {
        Random generator(seed);
        const Items items = draw_items(form, c, generator, own);
        std::deque<Call> calls;
        for (int round = 0; round < 4; ++round) calls.emplace_back(form, c, items, own);
        start.arrive_and_wait();
        for (Call& call : calls) call.run();
        for (Call& call : calls) EXPECT_TRUE(call.is_right());
      }
      magma_queue_destroy(own);
    });
  }
}

GABBRO_ON_EVERY_TYPE(LapackThreads);

using LapackHuge = OnType;

TEST_P(LapackHuge, ColumnsReachPastTwoToThe31) {
  const std::size_t bytes = kHugeBlockElements * type.size;
  const std::shared_ptr<std::byte> on_device = try_reserve(bytes);
  const std::shared_ptr<std::byte> in_host_memory = map_addresses(bytes);
  if (on_device == nullptr || in_host_memory == nullptr)
    GTEST_SKIP() << "needs " << bytes << " bytes";
  for (const auto& [form, options] : variants(forms(Group::lapack))) {
    for (const Shape shape : {Shape{5, 5}, Shape{2, 5}}) {
      Case c = random_case(form, options, shape);
      c.nrhs = 5;
      c.spacing = Spacing::huge_columns;
      Call call(form, c, draw_items(form, c, random, queue), queue,
                {on_device.get(), in_host_memory.get()});
      call.run();
      EXPECT_TRUE(call.is_right());
    }
  }
}

GABBRO_ON_EVERY_TYPE(LapackHuge);

using LapackHugeLu = OnType;

// A = U V' + s P, where P moves each row kShift down, cyclically. Every entry is exact, the two
// terms have norms of one order, and the pivots are the entries of P.
TEST_P(LapackHugeLu, SolvesWithMoreThanTwoToThe31Elements) {
  constexpr int kN = 47000;
  constexpr int kRank = 4;
  constexpr int kShift = 12345;
  constexpr float kScale = 65536;
  constexpr std::size_t kBytes = sizeof(float) * kN * kN;
  if (!has_room_for(kBytes)) GTEST_SKIP() << "needs " << kBytes << " bytes";
  const auto floats = [](std::byte* memory) { return reinterpret_cast<float*>(memory); };

  const Matrix u = scaled(type, small_integers(type, kN, kRank, random), 0.25);
  // V = P'U, or the updates would cancel out.
  Matrix v = u;
  for (int l = 0; l < kRank; ++l) {
    for (int j = 0; j < kN; ++j) v(j, l) = u((j + kShift) % kN, l);
  }
  const DeviceMatrix du(type, u, queue);
  const DeviceMatrix dv(type, v, queue);
  const DeviceMatrix ones(type, Matrix(kN, 1, 1), queue);
  const DeviceBytes memory = allocate(kBytes);
  float* a = floats(memory.get());
  magma_sgemm(MagmaNoTrans, MagmaTrans, kN, kN, kRank, 1, floats(du.data()), kN, floats(dv.data()),
              kN, 0, a, kN, queue);
  magma_saxpy(kN - kShift, kScale, floats(ones.data()), 1, a + kShift, kN + 1, queue);
  magma_saxpy(kShift, kScale, floats(ones.data()), 1, a + Index{kN - kShift} * kN, kN + 1, queue);

  // With x along a column of V, both terms matter.
  const Matrix x = block(v, 0, 0, kN, 1);
  const Matrix weights = product(1, apply(MagmaTrans, v), x, 0, Matrix(kRank, 1));
  Matrix b = product(1, u, weights, 0, Matrix(kN, 1));
  for (int j = 0; j < kN; ++j) b((j + kShift) % kN, 0) += double{kScale} * x(j, 0);
  const DeviceMatrix db(type, b, queue);

  std::vector<magma_int_t> pivots(kN);
  magma_int_t info = kJunk;
  ASSERT_EQ(magma_sgesv_gpu(kN, 1, a, kN, pivots.data(), floats(db.data()), kN, &info), 0);
  std::vector<int> rows(kN);
  std::iota(rows.begin(), rows.end(), 0);
  for (int j = 0; j < kN; ++j) {
    std::swap(rows[j], rows.at(pivots[j] - 1));
    ASSERT_EQ(rows[j], (j + kShift) % kN) << "the pivot of column " << j;
  }
  EXPECT_TRUE(within(db.download(), x, Matrix(kN, 1, 30 * std::sqrt(kN) * type.unit_roundoff)));
}

GABBRO_ON_TYPES(LapackHugeLu, "s", {"cuda"});

}  // namespace
}  // namespace gabbro::test
