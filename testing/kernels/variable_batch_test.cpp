// Batches whose items differ in size, and the batched BLAS that shares their kernels. Each item is
// compared with the reference back end's result for it alone.
#include <algorithm>
#include <numeric>

#include "cuda/batched/launches.hpp"
#include "cuda/variable/factor.hpp"
#include "cuda/variable/ranking.hpp"
#include "kernels/twins.hpp"
#include "reference/factorization.hpp"
#include "reference/half_gemm.hpp"

namespace gabbro::rig {
namespace {

struct Sides {
  int m;
  int n;
};
using Shapes = std::vector<Sides>;

// With few SMs, each block takes several turns.
cuda::GpuTraits small_gpu() {
  cuda::GpuTraits gpu = traits();
  gpu.sms = 1;
  return gpu;
}

// With many, LU's leaves are narrow.
cuda::GpuTraits large_gpu() {
  cuda::GpuTraits gpu = traits();
  gpu.sms = 1000;
  return gpu;
}

// A batch's operands twice: for our kernels, and on the host for the reference.
template <class T>
class TwinBatch {
 public:
  struct Twins {
    Operand<T> ours;
    Operand<T> theirs;
  };

  explicit TwinBatch(const Shapes& shapes) : shapes_(shapes) {
    std::vector<int> rows;
    std::vector<int> cols;
    for (const auto [m, n] : shapes) {
      rows.push_back(m);
      cols.push_back(n);
      largest = {std::max(largest.m, m), std::max(largest.n, n)};
    }
    ours = {std::ssize(shapes), on_device(rows), on_device(cols)};
    theirs = {std::ssize(shapes), on_host(rows), on_host(cols)};
  }

  // make(operands, item, its sides) gives a view, whose `ld` may be an increment. An empty item's
  // is null.
  template <class Make>
  Twins add(Make make) {
    const auto described = [&](Operands<T>& operands, bool is_ours) {
      std::vector<T*> pointers;
      std::vector<int> lds;
      for (std::size_t i = 0; i < shapes_.size(); ++i) {
        const bool is_empty = shapes_[i].m == 0 || shapes_[i].n == 0;
        const MatrixView<T> a = is_empty ? MatrixView<T>{} : make(operands, i, shapes_[i]);
        pointers.push_back(a.data);
        lds.push_back(is_empty ? shapes_[i].m + 1 : static_cast<int>(a.ld));
      }
      return Operand<T>{.pointers = is_ours ? on_device(pointers) : on_host(pointers),
                        .lds = is_ours ? on_device(lds) : on_host(lds)};
    };
    return {described(found_, true), described(expected_, false)};
  }
  Twins add_matrices() {
    return add([](auto& operands, auto /*i*/, Sides s) { return operands.matrix(s.m, s.n); });
  }
  Twins add_vectors() {
    return add([](auto& operands, std::size_t i, Sides s) {
      const VectorView<T> x = operands.vector(s.m, i % 2 == 0 ? -2 : 1);
      return MatrixView<T>{x.lowest(), s.m, 1, x.step};
    });
  }

  template <class Entry>
  Entry* on_device(const std::vector<Entry>& values) {
    const auto copy = std::make_shared<DeviceArray<Entry>>(values);
    kept_.push_back(copy);
    return copy->data();
  }
  template <class Entry>
  Entry* on_host(const std::vector<Entry>& values) {
    const auto copy = std::make_shared<std::vector<Entry>>(values);
    kept_.push_back(copy);
    return copy->data();
  }

  void for_each_item(const std::function<void(Index)>& visit) const {
    for (Index i = 0; i < theirs.count; ++i) {
      if (shapes_[i].m > 0 && shapes_[i].n > 0) visit(i);
    }
  }

  testing::AssertionResult agree() const { return are_close(found_, expected_); }

  Batch ours;
  Batch theirs;
  Sides largest{0, 0};

 private:
  Shapes shapes_;
  Operands<T> found_{true};
  Operands<T> expected_{false};
  std::vector<std::shared_ptr<void>> kept_;
};

// A heavy entry in each row and column settles the pivots, and keeps errors small.
template <class T>
MatrixView<T> heavy_matrix(Operands<T>& operands, Sides s, bool is_shuffled, int zero_column) {
  std::vector<int> heavy_row(std::max(s.m, s.n));
  std::iota(heavy_row.begin(), heavy_row.end(), 0);
  if (is_shuffled) std::shuffle(heavy_row.begin(), heavy_row.begin() + s.m, std::mt19937(s.n));
  return operands.matrix(s.m, s.n, [&](Index i, Index j) {
    const T entry = operands.digit() * RealOf<T>(0.0078125) + T(i == heavy_row[j] ? 4 : 0);
    return j == zero_column ? T(0) : entry;
  });
}

enum class Pivoting { partial, none, floored };

// Every third item has a zero column, which is its last if rows move, and every other a floor.
template <class T>
void expect_lu(const Shapes& shapes, Pivoting pivoting, const cuda::GpuTraits& gpu = small_gpu()) {
  const bool swaps = pivoting == Pivoting::partial;
  TwinBatch<T> batch(shapes);
  const auto a = batch.add([&](Operands<T>& operands, std::size_t i, Sides s) {
    const int order = std::min(s.m, s.n);
    return heavy_matrix(operands, s, swaps, i % 3 != 1 ? -1 : swaps ? order - 1 : order / 2);
  });
  std::vector<int> starts = {0};
  std::vector<RealOf<T>> floors;
  for (const auto [m, n] : shapes) {
    floors.push_back(floors.size() % 2 == 0 ? 0 : floors.size() % 4 == 1 ? 1 : 8);
    starts.push_back(starts.back() + std::min(m, n));
  }
  std::vector<int> expected_pivots(starts.back() + 1, -7);
  std::vector<int> expected_info(shapes.size(), 0);
  const DeviceArray<int> pivots(expected_pivots);
  const DeviceArray<int> info(std::vector<int>(shapes.size(), -7));
  std::vector<int*> pointers;
  for (std::size_t i = 0; i < shapes.size(); ++i) pointers.push_back(pivots.data() + starts[i]);

  VariableLu<T> problem{batch.largest.m, batch.largest.n, a.ours, {}, {}, info.data(), batch.ours};
  for (const auto [m, n] : shapes)
    problem.longest_diagonal = std::max<Index>(problem.longest_diagonal, std::min(m, n));
  if (swaps) problem.pivots.pointers = batch.on_device(pointers);
  if (pivoting == Pivoting::floored) problem.floors.of_items = batch.on_device(floors);
  TestLauncher launcher;
  ASSERT_TRUE(try_launch(launcher, problem, gpu));
  batch.for_each_item([&](Index i) {
    reference::plain_lu<T>(
        {shapes[i].m, shapes[i].n, a.theirs.item(i),
         Operand<int>{swaps ? &expected_pivots[starts[i]] : nullptr}, &expected_info[i]},
        {pivoting == Pivoting::floored ? floors[i] : 0});
  });
  EXPECT_EQ(info.download(), expected_info);
  EXPECT_EQ(pivots.download(), expected_pivots);
  EXPECT_TRUE(batch.agree());
}

template <class T>
void expect_cholesky(const std::vector<int>& orders, Region region,
                     const cuda::GpuTraits& gpu = small_gpu()) {
  Shapes shapes;
  for (const int n : orders) shapes.push_back({n, n});
  TwinBatch<T> batch(shapes);
  const auto a = batch.add([&](Operands<T>& operands, std::size_t /*i*/, Sides s) {
    return operands.matrix(s.n, s.n, [&](Index i, Index j) {
      if (!contains(region, i, j)) return T(77);
      return i == j ? T(4) : operands.digit() * RealOf<T>(0.0078125);
    });
  });
  const DeviceArray<int> info(std::vector<int>(shapes.size(), -7));
  TestLauncher launcher;
  ASSERT_TRUE(try_launch(
      launcher, VariableCholesky<T>{region, batch.largest.n, a.ours, info.data(), batch.ours},
      gpu));
  batch.for_each_item([&](Index i) {
    int status = 0;
    reference::plain_cholesky<T>({region, orders[i], a.theirs.item(i), &status});
  });
  EXPECT_EQ(info.download(), std::vector<int>(shapes.size(), 0));
  EXPECT_TRUE(batch.agree());
}

template <class T>
class VariableBatch : public KernelTest {};
TYPED_TEST_SUITE(VariableBatch, ElementTypes, ElementName);

TYPED_TEST(VariableBatch, LuOfItemsThatShareAWarp) {
  std::mt19937 random(sizeof(TypeParam) + kIsComplex<TypeParam>);
  Shapes shapes = {{32, 32}, {0, 5}, {5, 0}, {1, 1}, {8, 8}, {9, 16}, {16, 3}, {17, 32}, {32, 2}};
  for (const unsigned most : {8, 8, 8, 8, 8, 8, 16, 16, 16, 16, 16, 32})
    shapes.push_back(
        {1 + static_cast<int>(random() % most), 1 + static_cast<int>(random() % most)});
  for (const Pivoting pivoting : {Pivoting::partial, Pivoting::none, Pivoting::floored})
    expect_lu<TypeParam>(shapes, pivoting);
}

TYPED_TEST(VariableBatch, LuOfItemsThatFitABlock) {
  const Shapes shapes = {{33, 34}, {64, 9},   {7, 65},   {96, 11}, {3, 3},
                         {12, 97}, {128, 10}, {256, 18}, {19, 130}};
  for (const Pivoting pivoting : {Pivoting::partial, Pivoting::floored})
    expect_lu<TypeParam>(shapes, pivoting);
}

TYPED_TEST(VariableBatch, LuInSteps) {
  expect_lu<TypeParam>({{135, 70}, {37, 150}, {4, 4}, {140, 5}, {5, 131}}, Pivoting::partial,
                       large_gpu());
  expect_lu<TypeParam>({{130, 36}, {36, 130}, {131, 3}, {129, 35}}, Pivoting::floored, large_gpu());
}

TYPED_TEST(VariableBatch, LuOfTallItemsInTiers) {
  for (const int rows : {257, 513, 1025})
    expect_lu<TypeParam>({{rows, rows < 1000 ? 18 : 9}, {200, 3}}, Pivoting::partial);
}

TYPED_TEST(VariableBatch, CholeskyOfEachTriangle) {
  expect_cholesky<TypeParam>({3, 0, 8, 1, 9, 16, 13, 32, 17, 33, 64, 71, 5}, Region::lower);
  expect_cholesky<TypeParam>({7, 2, 12, 0, 15, 20, 67, 40}, Region::upper);
}

TYPED_TEST(VariableBatch, CopiesAndSums) {
  using T = TypeParam;
  for (const Region region : {Region::full, Region::lower, Region::upper}) {
    TwinBatch<T> batch({{5, 3}, {0, 2}, {1, 40}, {70, 33}, {2, 0}, {9, 9}});
    const auto a = batch.add_matrices();
    const auto b = batch.add_matrices();
    const bool adds = region == Region::full;
    const auto problem = [&](Operand<T> from, Operand<T> to, Batch sizes) {
      return CombineBatch<T>{region, 70, 40, T(adds ? 2 : 1), adds, from.as_const(), to, sizes};
    };
    TestLauncher launcher;
    launch(launcher, problem(a.ours, b.ours, batch.ours));
    batch.for_each_item([&](Index i) {
      plain_kernels<T>().combine(problem(a.theirs, b.theirs, batch.theirs).item(i));
    });
    EXPECT_TRUE(batch.agree());
  }
}

// The reference takes it a vector at a time. In the emulator it also stands in for gemm.
TYPED_TEST(VariableBatch, SymmetricProductsWithAnyScratch) {
  using T = TypeParam;
  for (int turn = 0; turn < 12; ++turn) {
    const bool on_left = turn % 2 == 0;
    const Region region = triangle_number(turn / 2);
    const bool hermitian = kIsComplex<T> && turn % 5 != 4;
    const std::size_t bytes = turn / 4 * 12 * 12 * 2 * sizeof(T);
    if (bytes > 0 && !is_emulator()) continue;
    TwinBatch<T> batch({{5, 3}, {0, 2}, {11, 7}, {2, 0}, {1, 9}});
    const auto a = batch.add([&](Operands<T>& operands, std::size_t /*i*/, Sides s) {
      return operands.matrix(on_left ? s.m : s.n, on_left ? s.m : s.n, region);
    });
    const auto b = batch.add_matrices();
    const auto c = batch.add_matrices();
    const auto problem = [&](auto side, Batch sizes) {
      return SymmBatch<T>{on_left,
                          region,
                          hermitian,
                          11,
                          9,
                          T(2),
                          T(-1),
                          (a.*side).as_const(),
                          (b.*side).as_const(),
                          c.*side,
                          sizes};
    };
    int products = 0;
    TestLauncher launcher;
    cuda::launch<T>(launcher, problem(&TwinBatch<T>::Twins::ours, batch.ours), bytes,
                    [&](const Gemm<T>& product) {
                      ++products;
                      plain_kernels<T>().gemm(product);
                    });
    EXPECT_EQ(products > 0, bytes > 0);
    batch.for_each_item([&](Index i) {
      const Symm<T> one = problem(&TwinBatch<T>::Twins::theirs, batch.theirs).item(i);
      const Index order = one.a.order();
      for (Index v = 0; v < (on_left ? one.c.cols : one.c.rows); ++v) {
        const Index start = v * (on_left ? one.c.ld : 1);
        const Index step = on_left ? 1 : one.c.ld;
        plain_kernels<T>().symv({one.alpha,
                                 one.beta,
                                 one.a,
                                 hermitian && !on_left,
                                 {one.b.data + start, order, step},
                                 {one.c.data + start, order, step}});
      }
    });
    EXPECT_TRUE(batch.agree()) << turn;
  }
}

TYPED_TEST(VariableBatch, SymvAndTrsvTakeAnyIncrement) {
  using T = TypeParam;
  for (int turn = 0; turn < 8; ++turn) {
    const Triangle triangle{triangle_number(turn / 4), op_number<T>(turn), turn % 3 == 0};
    TwinBatch<T> batch({{5, 5}, {37, 37}, {0, 0}, {1, 1}, {34, 34}});
    const auto a = batch.add([&](Operands<T>& operands, std::size_t /*i*/, Sides s) {
      return operands.matrix(s.n, s.n, [&](Index i, Index j) {
        if (!contains(triangle.region, i, j)) return not_a_number<T>();
        return operands.digit() * RealOf<T>(0.03125) + T(i == j ? 2 : 0);
      });
    });
    const auto x = batch.add_vectors();
    const auto y = batch.add_vectors();
    const auto product = [&](auto side, Batch sizes) {
      return SymvBatch<T>{
          triangle.region,      kIsComplex<T> && turn % 2 == 0, 37,      T(2), T(-1),
          (a.*side).as_const(), (x.*side).as_const(),           y.*side, sizes};
    };
    TestLauncher launcher;
    launch(launcher, product(&TwinBatch<T>::Twins::ours, batch.ours));
    launch(launcher, TrsvBatch<T>{triangle, 37, a.ours.as_const(), x.ours, batch.ours});
    batch.for_each_item([&](Index i) {
      plain_kernels<T>().symv(product(&TwinBatch<T>::Twins::theirs, batch.theirs).item(i));
      plain_kernels<T>().triangular_vector(
          TrsvBatch<T>{triangle, 37, a.theirs.as_const(), x.theirs, batch.theirs}.item(i));
    });
    EXPECT_TRUE(batch.agree()) << turn;
  }
}

// C = H C or C H, where H is I - tau v v'.
template <class T>
void reflect(bool on_left, const std::vector<T>& v, T tau, MatrixView<T> c) {
  for (Index line = 0; line < (on_left ? c.cols : c.rows); ++line) {
    const auto at = [&](Index i) -> T& { return on_left ? c(i, line) : c(line, i); };
    T sum(0);
    for (Index i = 0; i < std::ssize(v); ++i) sum += conjugate_if(on_left, v[i]) * at(i);
    for (Index i = 0; i < std::ssize(v); ++i) at(i) -= tau * sum * conjugate_if(!on_left, v[i]);
  }
}

TYPED_TEST(VariableBatch, ReflectorsFromEitherSide) {
  using T = TypeParam;
  constexpr int kReflectors = 10;
  for (int turn = 0; turn < 4; ++turn) {
    const bool on_left = turn % 2 == 0;
    const bool is_adjoint = turn / 2 == 1;
    const int order = on_left ? 19 : 11;
    TwinBatch<T> batch(Shapes(3, {19, 11}));
    const auto small = [&](int rows, int cols) {
      return batch.add([=](Operands<T>& operands, std::size_t /*i*/, Sides /*s*/) {
        return operands.matrix(rows, cols, [&](Index i, Index j) {
          return i > j || cols == 1 ? operands.digit() * RealOf<T>(0.0625) : not_a_number<T>();
        });
      });
    };
    const auto a = small(order, kReflectors);
    const auto tau = small(kReflectors, 1);
    const auto c = batch.add_matrices();
    TestLauncher launcher;
    launch(launcher, ReflectionBatch<T>{on_left, is_adjoint, 19, 11, kReflectors, a.ours.as_const(),
                                        tau.ours.as_const(), c.ours, 3});
    batch.for_each_item([&](Index i) {
      for (int step = 0; step < kReflectors; ++step) {
        const int j = on_left == is_adjoint ? step : kReflectors - 1 - step;
        std::vector<T> v(order, T(0));
        for (int r = j; r < order; ++r) v[r] = r == j ? T(1) : *a.theirs.item(i).from(r, j).data;
        reflect(on_left, v, conjugate_if(is_adjoint, tau.theirs.item(i).data[j]),
                matrix_of_item(c.theirs, i, 19, 11));
      }
    });
    EXPECT_TRUE(batch.agree()) << turn;
  }
}

using VariableBatchOnce = KernelTest;

TEST_F(VariableBatchOnce, APanelMayBeTooTallForRegisters) {
  expect_lu<float>({{2049, 9}, {2, 2}}, Pivoting::partial);
  expect_lu<float>({{1500, 2}, {2049, 3}}, Pivoting::floored);
}

TEST_F(VariableBatchOnce, LargerItemsTakeTheWholeRecursion) {
  expect_lu<double>({{131, 200}, {150, 140}}, Pivoting::partial, large_gpu());
  expect_lu<float>({{1035, 50}, {21, 300}, {290, 43}}, Pivoting::partial);
  for (const Region region : {Region::lower, Region::upper})
    expect_cholesky<double>({135, 66, 100}, region);
}

TEST_F(VariableBatchOnce, AGpuWithSlowDoublesUsesNoTensorCores) {
  cuda::GpuTraits gpu = small_gpu();
  gpu.fast_fp64 = false;
  expect_lu<float>({{330, 135}}, Pivoting::none, gpu);
  expect_cholesky<float>({70}, Region::upper, gpu);
}

// Under GABBRO_CUDA_ACT_AS=t4 the tensor cores' tiles lack room.
TEST_F(VariableBatchOnce, FastDoublesNeedNotComeWithMuchSharedMemory) {
  if (!is_emulator()) GTEST_SKIP() << "the GPU may lack the code";
  cuda::GpuTraits gpu = small_gpu();
  gpu.fast_fp64 = true;
  expect_cholesky<double>({70}, Region::lower, gpu);
  expect_cholesky<ComplexDouble>({67, 30}, Region::upper, gpu);
}

TEST_F(VariableBatchOnce, CholeskyNamesEachItemsFirstBadPivot) {
  const Shapes shapes = {{4, 4}, {7, 7}, {70, 70}, {3, 3}, {70, 70}, {40, 40}};
  const std::vector<int> bad = {0, 6, 66, 1, 2, 0};
  TwinBatch<double> batch(shapes);
  const auto a = batch.add([&](Operands<double>& operands, std::size_t item, Sides s) {
    return operands.matrix(s.n, s.n, [&](Index i, Index j) {
      return i != j ? 0 : bad[item] > 0 && i + 1 >= bad[item] ? -1 : 1;
    });
  });
  const DeviceArray<int> info(std::vector<int>(shapes.size(), -7));
  const VariableCholesky<double> problem{Region::lower, 70, a.ours, info.data(), batch.ours};
  TestLauncher without_scratch(false);
  EXPECT_FALSE(try_launch(without_scratch, problem, small_gpu()));
  TestLauncher launcher;
  ASSERT_TRUE(try_launch(launcher, problem, small_gpu()));
  EXPECT_EQ(info.download(), bad);
}

TEST_F(VariableBatchOnce, ARankingHasEveryItemInItsBin) {
  std::mt19937 random(4);
  for (const int count : {1, 2048, 4500}) {
    std::vector<int> sizes(count);
    for (int& size : sizes) size = static_cast<int>(random() >> (1 + random() % 31));
    const DeviceArray<int> given(sizes);
    const DeviceArray<int> info(sizes);
    const DeviceArray<void*> pointers{std::vector<void*>(count)};
    TestLauncher launcher;
    const cuda::Ranking ranking =
        cuda::try_rank(launcher,
                       {pointers.data(), given.data(), nullptr, info.data(),
                        Batch{count, given.data(), given.data()}, 8},
                       1)
            .value();
    std::vector<int> above(cuda::kSizeBins);
    copy(above.data(), ranking.above, above.size() * sizeof(int));
    ASSERT_EQ(above[0], count - std::ranges::count(sizes, 0));
    std::vector<cuda::RankedItem> items(above[0]);
    copy(items.data(), ranking.items, items.size() * sizeof(cuda::RankedItem));
    for (int place = 0; place < above[0]; ++place) {
      const int bin = cuda::bin_of(items[place].n);
      ASSERT_TRUE(above[bin] <= place && place < above[bin - 1]) << place;
      ASSERT_EQ(std::exchange(sizes[items[place].index], 0), items[place].n);
    }
    EXPECT_EQ(info.download(), std::vector<int>(count, 0));
  }
}

TEST_F(VariableBatchOnce, HalfProductsAreExactOnSmallIntegers) {
  constexpr int kLd = 70;
  constexpr int kStride = kLd * kLd;
  const std::vector<int> sizes[] = {{66, 0, 3}, {5, 4, 70}, {17, 9, 0}};
  std::vector<Half> entries(9 * kStride);
  for (std::size_t e = 0; e < entries.size(); ++e) entries[e] = Half(float(e * e % 5) - 2);
  const DeviceArray<int> m(sizes[0]);
  const DeviceArray<int> n(sizes[1]);
  const DeviceArray<int> k(sizes[2]);
  const DeviceArray<Half> found(entries);
  const auto problem = [](Half* all, Batch batch) {
    return HalfGemmBatch{66,
                         70,
                         17,
                         2,
                         -1,
                         true,
                         false,
                         {all, kLd, kStride},
                         {all + 3 * kStride, kLd, kStride},
                         {all + 6 * kStride, kLd, kStride},
                         batch};
  };
  TestLauncher launcher;
  launch(launcher, problem(found.data(), {3, m.data(), n.data(), k.data()}));
  for (int i = 0; i < 3; ++i) {
    reference::plain_half_gemm(
        problem(entries.data(), {3, sizes[0].data(), sizes[1].data(), sizes[2].data()}).item(i));
  }
  EXPECT_TRUE(std::ranges::equal(found.download(), entries, [](Half x, Half y) {
    return static_cast<float>(x) == static_cast<float>(y);
  }));
}

}  // namespace
}  // namespace gabbro::rig
