// The panels of LU and QR, beside the reference back end's.
#include <algorithm>

#include "cuda/batched/small_factor.hpp"
#include "cuda/panel/launches.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

using cuda::PanelShape;

template <class T>
class PanelKernels : public KernelTest {
 protected:
  struct Case {
    PanelShape shape;  // no rows for the kernels that work in global memory
    Index rows;
    Index cols;
  };

  // Some threads of the tall panel then have two rows. Once is enough for the emulator.
  static constexpr Index kWrappingRows = sizeof(T) == 16 ? 34000 : 1024;

  // Each number of rows per thread, with full and ragged panels.
  static std::vector<Case> cases() {
    std::vector<Case> all{{{}, 530, 7},   {{}, 5, 9},
                          {{}, 1300, 8},  {{}, is_emulator() ? kWrappingRows : 140000, 3},
                          {{1, 1}, 3, 3}, {{1, 1}, 16, 16}};
    const int most = smaller(is_emulator() ? 3 : cuda::kMostPeers, traits().largest_cluster);
    for (const int rows : cuda::kRowsPerThread) {
      const int peers = rows == 1 ? most : smaller(most, is_emulator() ? 2 : 19 - rows);
      const Index width = cuda::resident_width<T>(rows);
      all.push_back(
          {{rows, peers}, Index{peers} * rows * cuda::kPanelThreads - 5, width - rows / 2 % 2});
    }
    return all;
  }

  // One for each kind of kernel.
  static std::vector<Case> few_cases() {
    const int peers = smaller(2, traits().largest_cluster);
    return {{{}, 70, 5}, {{}, 1030, 4}, {{1, 1}, 40, 9}, {{2, peers}, Index{500} * peers, 4}};
  }

  static std::vector<T> lu_of(const std::vector<T>& entries, PanelShape shape, Index rows,
                              std::byte* relay = nullptr) {
    const Index cols = std::ssize(entries) / rows;
    const DeviceArray<T> a(entries);
    const DeviceArray<int> numbers{std::vector<int>(cols + 1)};
    const Lu<T> problem{rows, cols, {a.data(), rows}, {numbers.data() + 1}, numbers.data()};
    TestLauncher launcher;
    if (shape.peers == 0) {
      launch(launcher, problem);
    } else {
      launch_resident(launcher.target, problem, shape, relay);
    }
    return a.download();
  }

  // With negative peers, by the kernels for small matrices.
  static std::vector<T> qr_of(const std::vector<T>& entries, PanelShape shape, Index rows,
                              std::byte* relay = nullptr) {
    const Index cols = std::ssize(entries) / rows;
    const DeviceArray<T> a(entries);
    const DeviceArray<T> v(entries);
    const DeviceArray<T> t{std::vector<T>(cols * cols)};
    const DeviceArray<T> tau{std::vector<T>(cols)};
    const Qr<T> problem{rows, cols, {a.data(), rows}, {tau.data()}};
    TestLauncher launcher;
    if (shape.peers < 0) {
      EXPECT_TRUE(cuda::try_small_qr(launcher.target, problem));
    } else if (shape.peers == 0 && rows > 1000) {
      EXPECT_TRUE(cuda::try_tall_panel(launcher, problem, {}, traits().sms));
    } else if (shape.peers == 0) {
      launch(launcher, problem);
    } else {
      const BlockReflector<T> block{{v.data(), rows, cols, rows}, {t.data(), cols, cols, cols}};
      launch_resident(launcher.target, QrPanel<T>{{a.data(), rows, cols, rows}, tau.data(), block},
                      shape, relay);
    }
    return a.download();
  }

  static void form_triangle(const BlockReflector<T>& block, const T* tau) {
    const auto& [v, t] = block;
    const Operand<const T> vectors{v.data, v.ld};
    plain_kernels<T>().gemm({v.cols,
                             v.cols,
                             v.rows,
                             T(1),
                             T(0),
                             op_number<T>(3),
                             {},
                             vectors,
                             vectors,
                             {t.data, t.ld},
                             Region::upper,
                             {}});
    plain_kernels<T>().reflector_triangle({t, tau});
  }
};
TYPED_TEST_SUITE(PanelKernels, ElementTypes, ElementName);

TYPED_TEST(PanelKernels, LuPicksTheSamePivots) {
  using T = TypeParam;
  for (const auto& [shape, rows, cols] : this->cases()) {
    SCOPED_TRACE(std::to_string(rows) + " by " + std::to_string(cols));
    std::vector<int> results(smaller(rows, cols) + 1, 0);
    const DeviceArray<int> device_results(results);
    const auto make = [m = rows, n = cols](Operands<T>& from, int* info) {
      const MatrixView<T> a = from.uniform(m, n);
      return Lu<T>{m, n, {a.data, a.ld}, {info + 1}, info, 1, MathMode::native, 40};
    };
    Operands<T> expected(false);
    Operands<T> found(true);
    plain_kernels<T>().lu_panel(make(expected, results.data()));
    TestLauncher launcher;
    if (shape.peers == 0) {
      launch(launcher, make(found, device_results.data()));
    } else {
      launch_resident(launcher.target, make(found, device_results.data()), shape);
    }
    EXPECT_EQ(device_results.download(), results);
    EXPECT_TRUE(are_close(found, expected));
  }
}

// So many items have fewer blocks than runs of rows. The second is singular.
TYPED_TEST(PanelKernels, TallLuPanelsShareTheirLaunches) {
  using T = TypeParam;
  constexpr Index kRows = 1100;
  constexpr Index kCols = 2;
  constexpr Index kCount = sizeof(T) == 16 ? 33 : 3;
  std::vector<T> entries = uniform_entries<T>(kRows * kCols * kCount);
  std::fill_n(entries.begin() + kRows * kCols, kRows, T(0));
  std::vector<int> results((kCols + 1) * kCount, 0);
  const DeviceArray<T> a(entries);
  const DeviceArray<int> device_results(results);
  const auto batch = [&](T* data, int* info) {
    return Lu<T>{kRows, kCols, {data, kRows, kRows * kCols}, {info + kCount, 1, kCols},
                 info,  kCount};
  };
  plain_kernels<T>().lu_panel(batch(entries.data(), results.data()));
  TestLauncher launcher;
  // All but z's go in two groups.
  constexpr Index kCachedBytes = (sizeof(T) == 16 ? kCount : 2) * kRows * kCols * sizeof(T);
  ASSERT_TRUE(cuda::try_tall_panel(launcher, batch(a.data(), device_results.data()), kCachedBytes));
  EXPECT_EQ(device_results.download(), results);
  const std::vector<T> found = a.download();
  for (std::size_t e = 0; e < found.size(); ++e)
    ASSERT_NEAR(real_part(found[e]), real_part(entries[e]), 1e-5) << e;
}

TYPED_TEST(PanelKernels, QrKeepsWhatIsSmallBesideAHeavyRow) {
  using T = TypeParam;
  using Real = RealOf<T>;
  constexpr int kFar = sizeof(Real) == 4 ? 100 : 1000;
  // The exponents of the first row, of the first column's other entries, and of the rest.
  struct Sizes {
    int heavy;
    int first;
    int rest;
  };
  constexpr int kNone = -5000;
  constexpr Sizes kAll[] = {{kFar, kNone, 0},
                            {kFar, 0, 0},
                            {0, kNone, -kFar},
                            {0, -kFar, -kFar},
                            {kFar + 15, kNone, -kFar * 3 / 4},
                            {kFar + 15, kFar + 15, kFar + 15}};
  auto cases = this->few_cases();
  cases.push_back({{0, -1}, 7, 4});
  cases.push_back({{0, -1}, 20, 9});
  for (const auto& [shape, rows, widest] : cases) {
    const Index cols = smaller<Index>(widest, shape.peers < 0 ? widest : 3);
    for (const auto& [heavy, first, rest] : kAll) {
      SCOPED_TRACE(testing::Message() << rows << " rows, " << heavy << " " << first << " " << rest);
      std::vector<T> a = uniform_entries<T>(rows * cols);
      for (Index e = 0; e < rows * cols; ++e)
        a[e] *= std::scalbn(Real{1}, e % rows == 0 ? heavy : e < rows ? first : rest);
      const std::vector<T> found = this->qr_of(a, shape, rows);
      std::vector<T> tau(cols);
      plain_kernels<T>().plain_qr({rows, cols, {a.data(), rows}, {tau.data()}});
      for (Index e = 0; e < rows * cols; ++e) {
        const Index i = e % rows;
        const int exponent = i == 0 ? heavy : i <= e / rows ? rest : 0;
        const double size = std::scalbn(1.0, exponent) + std::abs(real_part(a[e]));
        const T error = found[e] - a[e];
        ASSERT_LE(std::abs(real_part(error)) + std::abs(imaginary_part(error)),
                  200 * std::numeric_limits<Real>::epsilon() * size)
            << e;
      }
    }
  }
}

TYPED_TEST(PanelKernels, QrGivesTheSameReflectors) {
  using T = TypeParam;
  for (const auto& [shape, rows, cols] : this->cases()) {
    if (shape.peers == 0 && rows > 1000) continue;  // tall_qr_test.cpp has those
    SCOPED_TRACE(std::to_string(rows) + " by " + std::to_string(cols));
    const Index order = smaller(rows, cols);
    const auto make = [m = rows, n = cols, order](Operands<T>& from) {
      return QrPanel<T>{from.uniform(m, n),
                        from.vector(order, 1).data,
                        {from.matrix(m, order), from.matrix(order, order)}};
    };
    const auto as_qr = [](const QrPanel<T>& p) {
      return Qr<T>{p.a.rows, p.a.cols, {p.a.data, p.a.ld}, {p.tau}};
    };
    Operands<T> expected(false);
    Operands<T> found(true);
    const QrPanel<T> plain = make(expected);
    plain_kernels<T>().plain_qr(as_qr(plain));
    TestLauncher launcher;
    if (shape.peers == 0) {
      launch(launcher, as_qr(make(found)));
    } else {
      launch_resident(launcher.target, make(found), shape);
      const MatrixView<T>& v = plain.reflector.v;
      plain_kernels<T>().combine({Region::lower, {T(1), {}, plain.a}, {}, v});
      plain_kernels<T>().fill({Region::upper, T(0), T(1), v});
      this->form_triangle(plain.reflector, plain.tau);
    }
    EXPECT_TRUE(are_close(found, expected));
  }
}

TYPED_TEST(PanelKernels, ACooperativeGridGivesTheBitsOfACluster) {
  const auto relay = [] { return DeviceArray(std::vector<std::byte>(cuda::kRelayBytes)); };
  for (const auto& [shape, rows, cols] : this->cases()) {
    if (shape.peers < 2 || (is_emulator() && shape.rows_per_thread != 2)) continue;
    std::vector<TypeParam> a = uniform_entries<TypeParam>(rows * (is_emulator() ? 5 : cols));
    std::fill_n(a.begin() + rows, rows, TypeParam(0));
    EXPECT_TRUE(this->lu_of(a, shape, rows, relay().data()) == this->lu_of(a, shape, rows)) << rows;
    EXPECT_TRUE(this->qr_of(a, shape, rows, relay().data()) == this->qr_of(a, shape, rows)) << rows;
  }
}

TYPED_TEST(PanelKernels, AnInfinitePivotGivesZeroMultipliers) {
  using T = TypeParam;
  for (const auto& [shape, rows, cols] : this->few_cases()) {
    std::vector<T> a = uniform_entries<T>(rows * cols);
    a[0] = T(INFINITY);
    a = this->lu_of(a, shape, rows);
    EXPECT_EQ(std::count(a.begin(), a.begin() + rows, T(0)), rows - 1) << rows;
    EXPECT_EQ(std::ranges::count_if(a, [](T x) { return x * RealOf<T>(0) != T(0); }), 1) << rows;
  }
}

TYPED_TEST(PanelKernels, NanAndInfLeaveEarlierColumnsFinite) {
  using T = TypeParam;
  int round = 0;
  for (const auto& [shape, rows, cols] : this->few_cases()) {
    for (const bool is_lu : {true, false}) {
      const Index spoilt = cols - 2;
      const T bad = round++ % 4 < 2 ? not_a_number<T>() : T(INFINITY);
      std::vector<T> a = uniform_entries<T>(rows * cols);
      a[spoilt * rows + rows - 2] = a[spoilt * rows + rows - 1] = bad;
      a = is_lu ? this->lu_of(a, shape, rows) : this->qr_of(a, shape, rows);
      const auto is_finite = [](T x) { return x * RealOf<T>(0) == T(0); };
      EXPECT_EQ((std::ranges::find_if_not(a, is_finite) - a.begin()) / rows, spoilt)
          << rows << " " << is_lu;
      EXPECT_FALSE(is_finite(a[cols * rows - 1])) << rows << " " << is_lu;
    }
  }
}

// Each count takes blocks of another size.
TYPED_TEST(PanelKernels, QrOfManyItems) {
  using T = TypeParam;
  for (const Index count : {250, 1000}) {
    const auto make = [&](Operands<T>& from) {
      const MatrixView<T> a = from.uniform(35, 2 * count);
      return Qr<T>{35, 2, {a.data, a.ld, 2 * a.ld}, {from.vector(2 * count, 1).data, 2, 2}, count};
    };
    Operands<T> expected(false);
    Operands<T> found(true);
    plain_kernels<T>().plain_qr(make(expected));
    TestLauncher launcher;
    launch(launcher, make(found));
    EXPECT_TRUE(are_close(found, expected)) << count;
  }
}

TYPED_TEST(PanelKernels, TheTriangleOfAReflector) {
  using T = TypeParam;
  for (const Index order : {1, 7, 70}) {
    EXPECT_TRUE(matches(&Kernels<T>::reflector_triangle, [&](Operands<T>& from) {
      // Few are not zero, so that T stays exact.
      const MatrixView<T> tau = from.matrix(order, 1, [](Index i, Index /*j*/) {
        return T(i != 3 && (i % 32 < 7 || i % 32 == 31) ? 1 : 0);
      });
      return ReflectorTriangle<T>{from.matrix(order, order, Region::upper), tau.data};
    }));
  }
}

TYPED_TEST(PanelKernels, TheBlocksOfAFactoredMatrix) {
  using T = TypeParam;
  constexpr Index kWidth = kLargestReflectorLeaf;
  constexpr Index kMoved = 2 * kWidth;
  for (const Index rows : {kMoved + 1, Index{200}}) {
    const auto make = [&](Operands<T>& from) {
      const auto small = [](Index i, Index /*j*/) { return T(RealOf<T>(i % 5) / 64); };
      return QrBlocks<T>{from.uniform(rows, kMoved + 1), from.matrix(kMoved, 1, small).data,
                         from.matrix(kWidth, kMoved), from.matrix(kWidth, kMoved),
                         from.matrix(kWidth, kMoved)};
    };
    Operands<T> expected(false);
    const QrBlocks<T> plain = make(expected);
    for (Index first = 0; first < kMoved; first += kWidth) {
      const MatrixView<T> v = plain.a.block(first, first, rows - first, kWidth);
      const MatrixView<T> t = plain.t.block(0, first, kWidth, kWidth);
      for (Index e = 0; e < kWidth * kWidth; ++e) {
        const Index i = e % kWidth;
        const Index j = e / kWidth;
        const T of_identity = plain.identities(i, first + j) = T(i == j ? 1 : 0);
        plain.r(i, first + j) = i <= j ? std::exchange(v(i, j), of_identity) : T(0);
        t(i, j) = T(0);
      }
      this->form_triangle({v, t}, plain.tau + first);
    }
    Operands<T> found(true);
    TestLauncher launcher;
    launch(launcher, make(found));
    EXPECT_TRUE(are_close(found, expected)) << rows;
  }
}

}  // namespace
}  // namespace gabbro::rig
