// Batches of few large items: when they go one by one, and that they then give a batch's results.
#include "lapack/batch_or_items.hpp"

#include <gtest/gtest.h>

#include <random>

#include "cuda/select/gpu_table.hpp"
#include "cuda/select/single_call_rule.hpp"
#include "lapack/batched_orthogonal.hpp"
#include "reference/host_stream.hpp"
#include "reference/kernels.hpp"
#include "reference/open.hpp"

namespace gabbro {
namespace {

using enum BatchedRoutine;

bool goes_singly(const BatchJob& job, const cuda::GpuTraits& gpu = {}) {
  return cuda::prefers_single_calls<double>(job, gpu);
}

TEST(SingleCallRule, FewLargeItemsGoOneByOne) {
  EXPECT_TRUE(goes_singly({qr, 1'000'000, 16, 0, 2}));
  for (const BatchedRoutine routine : {lu, cholesky, qr})
    EXPECT_TRUE(goes_singly({routine, 16384, 16384, 0, 2}));
  EXPECT_TRUE(goes_singly({solve, 4096, 4096, 1, 1}));
  EXPECT_TRUE(goes_singly({reflection, 2048, 2048, 2048, 4}));
  EXPECT_TRUE(goes_singly({qr, 2048, 2048, 0, 4}, cuda::traits_of(cuda::gpu_named("rtx4090"))));
}

TEST(SingleCallRule, ManyOrSmallItemsStayTogether) {
  for (const char* name : {"t4", "a100", "rtx4090", "h20", "b200"}) {
    for (const cuda::GpuTraits& gpu : {cuda::traits_of(cuda::gpu_named(name)), cuda::GpuTraits{}}) {
      for (const BatchedRoutine routine : {lu, cholesky, qr, solve, reflection}) {
        const Index vectors = routine == solve || routine == reflection ? 4 : 0;
        EXPECT_FALSE(goes_singly({routine, 20, 20, vectors, 1}, gpu)) << name;
        EXPECT_FALSE(goes_singly({routine, 200, 200, vectors, 1000}, gpu)) << name;
      }
    }
  }
  EXPECT_FALSE(goes_singly({qr, 8000, 16, 0, 20}));
  EXPECT_FALSE(goes_singly({lu, 1'000'000, 16, 0, 2}));
}

TEST(SingleCallRule, TimesArePositiveAndGrowWithTheCount) {
  std::mt19937 random(4);
  const auto size = [&] { return 1 + static_cast<Index>(random() >> (1 + random() % 31)); };
  const cuda::GpuTraits gpu;
  for (int trial = 0; trial < 2000; ++trial) {
    BatchJob job{static_cast<BatchedRoutine>(trial % 5), size(), size(), 0, 1 + size()};
    if (job.routine == solve || job.routine == reflection) job.vectors = size();
    const cuda::BatchTimes<ComplexFloat> fewer(job, gpu);
    job.count *= 2;
    const cuda::BatchTimes<ComplexFloat> more(job, gpu);
    ASSERT_TRUE(fewer.together() > 0 && fewer.together() <= more.together()) << trial;
    ASSERT_TRUE(fewer.one_by_one() > 0 && fewer.one_by_one() < more.one_by_one()) << trial;
  }
}

template <class T>
class AlwaysSingly final : public reference::PlainKernels<T> {
 public:
  using reference::PlainKernels<T>::PlainKernels;
  bool prefers_single_calls(const BatchJob& /*job*/) const override { return true; }
};

// try_take() gives no more than `room` bytes at a time.
class OnHeap final : public lapack::Context {
 public:
  OnHeap(Stream& stream, int* infos, std::size_t room)
      : Context(stream, MathMode::native, infos), room_(room) {}

  bool has_lent() const { return has_lent_; }

 private:
  // All ones are NaN.
  void* take_bytes(std::size_t bytes, bool is_needed) override {
    if (!is_needed && bytes > room_) return nullptr;
    has_lent_ |= !is_needed;
    return blocks_.emplace_back(bytes, std::byte{0xFF}).data();
  }

  std::size_t room_;
  bool has_lent_ = false;
  std::vector<std::vector<std::byte>> blocks_;
};

constexpr Index kOrder = 7;
constexpr Index kCount = 3;

// The items lie in reverse, with a row to spare.
template <class T>
struct Items {
  explicit Items(Index width) : cols(width), entries((kOrder + 1) * width * kCount) {
    for (Index i = kCount - 1; i >= 0; --i) pointers.push_back(&entries[i * (kOrder + 1) * width]);
  }

  lapack::View<T> view() const {
    return {{.ld = kOrder + 1, .pointers = pointers.data()}, kOrder, cols, kCount};
  }

  Index cols;
  std::vector<T> entries;
  std::vector<T*> pointers;
};

// Item 1 has a zero column, and the others are positive definite.
struct Systems {
  Systems() {
    std::mt19937 random(2);
    std::uniform_real_distribution<double> values(-1, 1);
    for (double& entry : a.entries) entry = values(random);
    for (double& entry : b.entries) entry = values(random);
    for (double* item : a.pointers) {
      for (Index i = 0; i < kOrder; ++i) item[i * (kOrder + 2)] += 8;
    }
    a.pointers[0][0] = 8;
    a.pointers[0][3] = 8.5;
    a.pointers[0][3 * (kOrder + 2)] = 30;
    std::fill_n(a.pointers[1] + 6 * (kOrder + 1), kOrder, 0.0);
  }

  Items<double> a{kOrder};
  Items<double> b{2};
  Items<double> tau{1};
  Items<int> pivots{1};
  std::vector<int> info = std::vector<int>(kCount, -1);
};

void expect_close(const Items<double>& found, const Items<double>& expected) {
  for (std::size_t e = 0; e < found.entries.size(); ++e) {
    if (!std::isfinite(expected.entries[e])) continue;
    ASSERT_NEAR(found.entries[e], expected.entries[e], 1e-13) << e;
  }
}

// With room for all the copies, for one item's, and for none.
void expect_the_batchs_results(void (*routine)(lapack::Context&, Systems&)) {
  static Backend* const backend = reference::open();
  reference::HostStream<reference::PlainKernels> plain(backend->device(0));
  Systems expected;
  OnHeap together(plain, expected.info.data(), 0);
  routine(together, expected);
  for (const std::size_t room : {1 << 20, 4000, 0}) {
    reference::HostStream<AlwaysSingly> stream(backend->device(0));
    Systems found;
    OnHeap on(stream, found.info.data(), room);
    routine(on, found);
    EXPECT_EQ(on.has_lent(), room > 0);
    EXPECT_EQ(found.info, expected.info);
    EXPECT_EQ(found.pivots.entries, expected.pivots.entries);
    expect_close(found.a, expected.a);
    expect_close(found.b, expected.b);
    expect_close(found.tau, expected.tau);
  }
}

TEST(ItemsOneByOne, LuAndItsSolve) {
  expect_the_batchs_results([](lapack::Context& on, Systems& s) {
    lapack::gesv_items(on, s.a.view(), s.pivots.view(), s.b.view());
    EXPECT_EQ(s.info, (std::vector{0, 7, 0}));
    EXPECT_EQ(s.pivots.pointers[0][0], 4);
  });
  expect_the_batchs_results([](lapack::Context& on, Systems& s) {
    lapack::gesv_items<double>(on, s.a.view(), {{}, 0, 1, kCount}, s.b.view());
  });
}

TEST(ItemsOneByOne, CholeskyAndItsSolve) {
  expect_the_batchs_results([](lapack::Context& on, Systems& s) {
    lapack::posv_items(on, Region::lower, s.a.view(), s.b.view());
    EXPECT_EQ(s.info, (std::vector{0, 7, 0}));
    // These have no meaning after a failure.
    s.a.pointers[1][6 * (kOrder + 2)] = 0;
    std::fill_n(s.b.pointers[1], 2 * (kOrder + 1), 0.0);
  });
}

TEST(ItemsOneByOne, QrAndItsQ) {
  expect_the_batchs_results([](lapack::Context& on, Systems& s) {
    lapack::geqrf_items(on, s.a.view(), s.tau.view());
    lapack::ormqr_batched<double>(on, true, true, s.a.view(), s.tau.view(), s.b.view());
  });
}

}  // namespace
}  // namespace gabbro
