// Batches of eigenproblems and SVDs as a GPU runs them: the drivers above the CUDA kernels. The
// reference back end's primitives stand in for gemm, and for the tridiagonal divide and conquer.
#include "cuda/spectral_batch/launches.hpp"
#include "cuda/svd/launches.hpp"
#include "kernels/spectral_cases.hpp"
#include "kernels/twins.hpp"
#include "lapack/batched_eigen.hpp"
#include "lapack/batched_svd.hpp"
#include "reference/host_stream.hpp"
#include "reference/open.hpp"

namespace gabbro::rig {
namespace {

using namespace spectral_cases;

cuda::GpuTraits gpu;  // of the running test

template <class T>
class Reductions final : public reference::PlainKernels<T> {
 public:
  explicit Reductions(std::atomic<GemmPath>& last_path)
      : reference::PlainKernels<T>(last_path, {.leaf_order = 4}) {}

  bool try_reduce_batch(const ReducedBatch<T>& problem, BatchReduction method) override {
    TestLauncher launcher;
    if (method == BatchReduction::spread) return cuda::try_spread_reduction(launcher, problem, 5);
    cuda::launch_reduction(target(), problem, gpu);
    return true;
  }
  void reduce_svd_batch(const ReducedSvdBatch<T>& problem) override {
    cuda::launch_reduction(target(), problem);
  }
  void solve_bidiagonal_leaves(const BidiagonalLeaves<RealOf<T>>& problem) override {
    TestLauncher launcher;
    cuda::launch(launcher, problem);
  }
  void merge_bidiagonal(const BidiagonalMerge<RealOf<T>>& problem) override {
    TestLauncher launcher;
    cuda::launch(launcher, problem);
  }
  void back_transform_svd_batch(const ReducedSvdBatch<T>& problem) override {
    cuda::launch_reported_values(target(), problem);
    cuda::launch_back_transformation(target(), problem);
  }
  void back_transform_batch(const ReducedBatch<T>& problem) override {
    cuda::launch_reported_values(target(), problem);
    cuda::launch_back_transformation(target(), problem);
  }
};

class StaleContext final : public lapack::Context {
 public:
  StaleContext(Stream& on, int* infos) : Context(on, MathMode::native, infos) {}

 private:
  void* take_bytes(std::size_t bytes, bool /*is_needed*/) override {
    return launcher_.try_take<std::byte>(static_cast<Index>(bytes));
  }

  TestLauncher launcher_;
};

// Items with a row of padding, in which every entry starts as NaN.
template <class T>
class Items {
 public:
  Items(int rows, int cols, Index count)
      : entries_((rows + 1) * cols * count, not_a_number<T>()),
        view({entries_.data(), rows + 1, Index{rows + 1} * cols}, rows, cols, count) {}

  Items(const std::vector<Dense>& all, Region region)
      : Items(all[0].rows, all[0].cols, std::ssize(all)) {
    for (Index k = 0; k < view.count; ++k) {
      for (int j = 0; j < view.cols; ++j) {
        for (int i = 0; i < view.rows; ++i) {
          if (contains(region, i, j))
            at(k, i, j) = make_scalar<T>(all[k](i, j).real(), all[k](i, j).imag());
        }
      }
    }
  }

  Dense read(Index k) const {
    Dense a(static_cast<int>(view.rows), static_cast<int>(view.cols));
    for (int j = 0; j < a.cols; ++j) {
      for (int i = 0; i < a.rows; ++i)
        a(i, j) = {real_part(at(k, i, j)), imaginary_part(at(k, i, j))};
      EXPECT_TRUE(std::isnan(real_part(at(k, a.rows, j))));
    }
    return a;
  }

 private:
  T& at(Index k, int i, int j) const { return view.items.item(k).data[i + j * view.items.ld]; }

  std::vector<T> entries_;

 public:
  const lapack::View<T> view;
};

template <class T>
class SpectralBatch : public KernelTest {
 protected:
  using Real = RealOf<T>;
  static constexpr bool kIsDouble = sizeof(Real) == 8;

  SpectralBatch() { gpu = traits(); }

  static Device& device() {
    static Backend* const backend = reference::open();
    return backend->device(0);
  }

  static void check_eigen(int kinds, int n, bool wants_vectors = true, int repeats = 1,
                          BatchReduction method = BatchReduction::by_blocks) {
    check_batch(
        kinds, n, n, true, kIsComplex<T>, kIsDouble,
        [&](const std::vector<Dense>& items) {
          const Index count = std::ssize(items);
          const lapack::EigenJob<Real> job{0, wants_vectors, triangle_number(n), {}};
          const Items<T> a(items, job.region);
          const Items<Real> w(n, 1, count);
          std::vector<int> info(count, -1);
          reference::HostStream<Reductions> stream(device());
          StaleContext on(stream, info.data());
          TestLauncher launcher;
          if (!cuda::try_launch(launcher, eigen_batch(on, job, a.view, w.view, 0, count), gpu))
            syevd_by_reduction(on, job, a.view, w.view, method);
          std::vector<Outcome> outcomes;
          for (Index k = 0; k < count; ++k) {
            const Dense z = wants_vectors ? a.read(k) : Dense(n, 0);
            outcomes.push_back({info[k], z, w.read(k), z});
          }
          return outcomes;
        },
        repeats);
  }

  static void check_svd(int kinds, int m, int n, int u_count, int v_count) {
    check_batch(kinds, m, n, false, kIsComplex<T>, kIsDouble, [&](const std::vector<Dense>& items) {
      const Index count = std::ssize(items);
      const bool are_rows = m % 2 == 0;
      const Items<T> a(items, Region::full);
      const Items<Real> s(std::min(m, n), 1, count);
      const Items<T> u(m, u_count, count);
      const Items<T> v(are_rows ? v_count : n, are_rows ? n : v_count, count);
      std::vector<int> info(count, -1);
      TestLauncher launcher;
      const SvdBatch<T> batch{m,
                              n,
                              a.view.items.as_const(),
                              s.view.items,
                              {u.view.items, u_count, false},
                              {v.view.items, v_count, are_rows},
                              info.data(),
                              count};
      if (!cuda::try_launch(launcher, batch, {.sms = 2})) {
        EXPECT_TRUE(cuda::suits_reduction(batch, gpu));
        reference::HostStream<Reductions> stream(device());
        StaleContext on(stream, info.data());
        gesvd_by_reduction(on, batch);
      }
      std::vector<Outcome> outcomes;
      for (Index k = 0; k < count; ++k) {
        const Dense right = v_count == 0 ? Dense(n, 0) : are_rows ? v.read(k).adjoint() : v.read(k);
        outcomes.push_back({info[k], u.read(k), s.read(k), right});
      }
      // A single-precision item with a side over 32 has only the roundings of its results.
      if (!kIsDouble && std::max(m, n) > 32) {
        const auto& [ignored, left, values, right] = outcomes[0];
        expect_decomposition(items[0], left, values, right, false, false, 2);
      }
      return outcomes;
    });
  }
};

using Types = testing::Types<float, double, ComplexFloat, ComplexDouble>;
TYPED_TEST_SUITE(SpectralBatch, Types);

TYPED_TEST(SpectralBatch, SolvesEigenproblemsInAWarp) {
  for (const int n : {1, 2, 3, 4, 5, 8, 15, 17, 32}) this->check_eigen(kKinds - n % 2, n);
  this->check_eigen(kKinds, 7, false);
}

TYPED_TEST(SpectralBatch, SolvesTwoEigenproblemsInTurn) {
  gpu.sms = 0;  // any batch then fills it
  for (const int n : {3, 9, 19}) this->check_eigen(kKinds, n, true, 2);
}

TYPED_TEST(SpectralBatch, SolvesEigenproblemsInABlock) {
  this->check_eigen(kKinds, 33);
  this->check_eigen(2, 35, false);
}

TYPED_TEST(SpectralBatch, DecomposesInAWarp) {
  for (const auto& [m, n] :
       {std::pair{1, 1}, {2, 2}, {3, 3}, {4, 1}, {1, 5}, {8, 8}, {16, 4}, {6, 13}, {32, 22}}) {
    const int k = std::min(m, n);
    this->check_svd(kKinds - m % 2, m, n, k, k);
    if (m != n) this->check_svd(kKinds, m, n, m, n);
  }
  for (const auto& [u_count, v_count] : {std::pair{0, 0}, {5, 0}, {0, 5}}) {
    this->check_svd(kKinds, 7, 5, u_count, v_count);
    this->check_svd(kKinds, 5, 7, u_count, v_count);
  }
}

TYPED_TEST(SpectralBatch, DecomposesInABlock) {
  this->check_svd(kKinds, 16, 33, 16, 33);
  this->check_svd(4, 300, 5, 5, 5);
}

TYPED_TEST(SpectralBatch, DecomposesByDivideAndConquer) {
  this->check_svd(kKinds, 23, 23, 23, 23);
  this->check_svd(1, 34, 67, 34, 67);
  this->check_svd(2, 41, 35, 0, 35);
}

using RealBatch = SpectralBatch<double>;
using ComplexBatch = SpectralBatch<ComplexDouble>;
using SingleBatch = SpectralBatch<float>;

TEST_F(SingleBatch, ReducesInSharedMemory) {
  check_eigen(kKinds, 65);
  check_eigen(2, 70, false);
}
TEST_F(RealBatch, SharesItsColumnsAmongWarps) { check_eigen(1, 130); }
TEST_F(RealBatch, ReducesInGlobalMemory) { check_eigen(1, 257); }
TEST_F(ComplexBatch, ReducesInSharedMemory) { check_eigen(2, 72); }
TEST_F(ComplexBatch, ReducesInGlobalMemory) { check_eigen(1, 129); }

TEST_F(ComplexBatch, SpreadsEachItemOverBlocks) {
  check_eigen(3, 37, true, 1, BatchReduction::spread);
}

TEST_F(ComplexBatch, ReducesWithLittleSharedMemory) {
  gpu.shared_bytes_per_block = 64 << 10;
  check_eigen(1, 40);
}

TEST_F(SingleBatch, DecomposesWithoutPadding) { check_svd(kKinds, 48, 48, 48, 48); }
TEST_F(SingleBatch, DecomposesWithoutVectors) { check_svd(kKinds, 36, 33, 0, 0); }
TEST_F(RealBatch, DecomposesTallItems) {
  check_svd(1, 130, 33, 130, 33);
  check_svd(1, 500, 50, 50, 50);
  check_svd(1, 260, 2, 260, 2);
  check_svd(2, 3, 257, 3, 257);
}
TEST_F(RealBatch, KeepsVectorsOrthogonalWhenTheirEntriesAreEqual) {
  for (const int m : {128, 256, 512}) check_svd(kKinds, m, 25, 25, 0);
}
TEST_F(ComplexBatch, DecomposesPartlyInGlobalMemory) { check_svd(1, 256, 70, 70, 70); }
TEST_F(SingleBatch, DecomposesPartlyInRegisters) { check_svd(1, 101, 70, 70, 70); }
TEST_F(ComplexBatch, IteratesInGlobalMemory) { check_svd(3, 122, 9, 122, 9); }

}  // namespace
}  // namespace gabbro::rig
