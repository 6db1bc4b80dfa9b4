// Solves on batches. The reference back end makes each right-hand side from small integers, so the
// answers are exact.
#include "cuda/batched/small_solve.hpp"

#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class SmallSolve : public KernelTest {
 protected:
  struct Shape {
    Index order;
    Index columns;
    Index count;
  };

  // Every kernel, with ragged bands, strips and last blocks.
  static constexpr Shape kShapes[] = {{1, 1, 130}, {3, 9, 17},  {12, 1, 9}, {13, 70, 3},
                                      {32, 2, 5},  {41, 41, 2}, {64, 63, 2}};

  // Squares side by side, with no zero on their diagonals. Where `is_read` fails they hold NaN.
  template <class IsRead>
  static Operand<const T> factors(Operands<T>& from, Shape shape, IsRead is_read) {
    const Index n = shape.order;
    const MatrixView<T> a = from.matrix(n, n * shape.count, [&](Index i, Index j) {
      if (!is_read(i, j % n)) return not_a_number<T>();
      return i == j % n ? make_scalar<T>(i % 2 == 0 ? 3 : -5, static_cast<double>(j % 3))
                        : from.digit();
    });
    return {a.data, a.ld, n * a.ld};
  }

  // make(operands) gives a problem, and multiply(problem) turns its answer into its right side.
  template <class Make, class Multiply>
  static testing::AssertionResult recovers_the_answer(Make make, Multiply multiply) {
    Operands<T> on_host(false);
    const auto plain = make(on_host);
    const std::vector<T> answer = on_host.contents();
    const MatrixView<T> right_sides = multiply(plain);

    Operands<T> on_device(true);
    const auto problem = make(on_device);
    upload(right_sides, first_of(problem).b.data);
    if (!cuda::try_small_solve(target(), problem)) return testing::AssertionFailure() << "declined";
    return same_values(on_device.contents(), answer);
  }

  static void upload(MatrixView<T> from, T* to) {
    copy(to, from.data, ((from.cols - 1) * from.ld + from.rows) * sizeof(T));
  }

  static const Triangular<T>& first_of(const Triangular<T>& problem) { return problem; }
  static const Triangular<T>& first_of(const FactoredSolve<T>& problem) { return problem.first; }

  // Returns all items of B.
  static MatrixView<T> multiply(Triangular<T> problem, Triangle triangle) {
    problem.action = TriangularAction::multiply;
    problem.triangle = triangle;
    plain_kernels<T>().triangular_leaf(problem);
    return {problem.b.data, problem.m, problem.n * problem.batch.count, problem.b.ld};
  }

  static Triangular<T> problem_on(Operands<T>& from, Operand<const T> a, Triangle triangle,
                                  Shape shape, bool on_left, T alpha) {
    const Index m = on_left ? shape.order : shape.columns;
    const Index n = on_left ? shape.columns : shape.order;
    const MatrixView<T> b = from.matrix(m, n * shape.count);
    return {TriangularAction::solve, on_left, triangle, m, n, alpha, a, {b.data, b.ld, n * b.ld},
            {.count = shape.count}};
  }
};
TYPED_TEST_SUITE(SmallSolve, ElementTypes, ElementName);

TYPED_TEST(SmallSolve, OneTriangleInEveryCase) {
  using T = TypeParam;
  for (int number = 0; number < 32; ++number) {
    const Triangle triangle{triangle_number(number), op_number<T>(number / 2), number / 8 % 2 == 1};
    EXPECT_TRUE(this->recovers_the_answer(
        [&](Operands<T>& from) {
          const auto shape = this->kShapes[number % std::size(this->kShapes)];
          const Operand<const T> a = this->factors(from, shape, [&](Index i, Index j) {
            return contains(triangle.region, i, j) && !(triangle.unit && i == j);
          });
          return this->problem_on(from, a, triangle, shape, number < 16, T(-1));
        },
        [&](const Triangular<T>& plain) { return this->multiply(plain, triangle); }))
        << number;
  }
}

// The first and the last are empty, and have no memory.
TYPED_TEST(SmallSolve, ItemsOfDifferentSizes) {
  using T = TypeParam;
  const std::vector<int> orders{0, 1, 40, 9, 7};
  const std::vector<int> columns{70, 70, 65, 3, 0};
  for (const bool on_left : {true, false}) {
    const Triangle triangle{Region::upper, {}, false};
    Operands<T> on_host(false);
    Operands<T> on_device(true);
    std::vector<Triangular<T>> plain;
    std::vector<const T*> a(orders.size());
    std::vector<T*> b(orders.size());
    std::vector<int> lda(orders.size(), 1);
    std::vector<int> ldb(orders.size(), 1);
    for (std::size_t i = 1; i + 1 < orders.size(); ++i) {
      const auto make = [&](Operands<T>& from) {
        const typename TestFixture::Shape shape{orders[i], columns[i], 1};
        const auto is_read = [](Index row, Index col) { return row <= col; };
        return this->problem_on(from, this->factors(from, shape, is_read), triangle, shape, on_left,
                                T(1));
      };
      plain.push_back(make(on_host));
      const Triangular<T> item = make(on_device);
      a[i] = item.a.data;
      b[i] = item.b.data;
      lda[i] = static_cast<int>(item.a.ld);
      ldb[i] = static_cast<int>(item.b.ld);
    }
    const std::vector<T> answer = on_host.contents();
    for (std::size_t i = 0; i < plain.size(); ++i)
      this->upload(this->multiply(plain[i], triangle), b[i + 1]);

    const DeviceArray<const T*> a_array(a);
    const DeviceArray<T*> b_array(b);
    const DeviceArray<int> lda_array(lda);
    const DeviceArray<int> ldb_array(ldb);
    const DeviceArray<int> m(on_left ? orders : columns);
    const DeviceArray<int> n(on_left ? columns : orders);
    ASSERT_TRUE(cuda::try_small_solve(
        target(), Triangular<T>{TriangularAction::solve,
                                on_left,
                                triangle,
                                on_left ? 40 : 70,
                                on_left ? 70 : 40,
                                T(1),
                                {.pointers = a_array.data(), .lds = lda_array.data()},
                                {.pointers = b_array.data(), .lds = ldb_array.data()},
                                {std::ssize(orders), m.data(), n.data()}}));
    EXPECT_TRUE(same_values(on_device.contents(), answer)) << on_left;
  }
}

TYPED_TEST(SmallSolve, TwoTrianglesAndRowSwaps) {
  using T = TypeParam;
  std::mt19937 random(5);
  for (int number = 0; number < 20; ++number) {
    auto shape = this->kShapes[number % std::size(this->kShapes)];
    if (sizeof(T) == 16) shape.order = smaller<Index>(shape.order, 48);
    const Index n = shape.order;
    const Op op = op_number<T>(number);
    const Triangle lower{Region::lower, op, true};
    const Triangle upper{Region::upper, op, false};
    std::vector<int> pivots(n * shape.count);
    for (int& pivot : pivots) pivot = 1 + static_cast<int>(random() % n);
    const DeviceArray<int> device_pivots(pivots);
    EXPECT_TRUE(this->recovers_the_answer(
        [&](Operands<T>& from) {
          const Operand<const T> a = this->factors(from, shape, [](Index, Index) { return true; });
          return FactoredSolve<T>{
              this->problem_on(from, a, op.transpose ? upper : lower, shape, true, T(1)),
              op.transpose ? lower : upper,
              {device_pivots.data(), n, n}};
        },
        [&](const FactoredSolve<T>& plain) {
          const RowSwaps<T> undoing{shape.columns, plain.first.b, {pivots.data(), n, n}, 0, n,
                                    !op.transpose, shape.count};
          if (op.transpose) plain_kernels<T>().swap_rows(undoing);
          this->multiply(plain.first, plain.second);
          const MatrixView<T> b = this->multiply(plain.first, plain.first.triangle);
          if (!op.transpose) plain_kernels<T>().swap_rows(undoing);
          return b;
        }))
        << number;
  }
}

// Each is where the quick division gives up.
TYPED_TEST(SmallSolve, DividesByExtremePivots) {
  using T = TypeParam;
  using Limits = std::numeric_limits<RealOf<T>>;
  const std::vector<T> pivots{T(64 * Limits::denorm_min()), T(Limits::max() / 4), T(0)};
  const DeviceArray<T> a(pivots);
  const DeviceArray<T> b({pivots[0] + pivots[0], pivots[1] + pivots[1], T(1)});
  ASSERT_TRUE(cuda::try_small_solve(target(), Triangular<T>{.triangle = {},
                                                            .m = 1,
                                                            .n = 1,
                                                            .a = {a.data(), 1, 1},
                                                            .b = {b.data(), 1, 1},
                                                            .batch = {.count = 3}}));
  const std::vector<T> x = b.download();
  EXPECT_TRUE(x[0] == T(2) && x[1] == T(2));
  EXPECT_EQ(real_part(x[2]), Limits::infinity());
}

TYPED_TEST(SmallSolve, AnInverseStartsAsAnIdentityWithItsInfo) {
  using T = TypeParam;
  constexpr Index kCount = 35;
  for (const Index n : {1, 9, 17, 40}) {
    // Item c has zeros on its diagonal from row c on.
    const auto make = [&](Operands<T>& from, const typename Operands<T>::Entry& inverse) {
      const MatrixView<T> a = from.matrix(
          n, n * kCount, [&](Index i, Index j) { return T(i == j % n && i < j / n ? 2 : 0); });
      const MatrixView<T> x = from.matrix(n, n * kCount, inverse);
      return Inversion<T>{n,     {a.data, a.ld, n * a.ld}, {}, {x.data, x.ld, n * x.ld}, nullptr,
                          kCount};
    };
    Operands<T> expected(false);
    make(expected, [&](Index i, Index j) { return T(i == j % n ? 1 : 0); });
    Operands<T> found(true);
    Inversion<T> problem = make(found, [](Index, Index) { return not_a_number<T>(); });
    const DeviceArray<int> info(std::vector<int>(kCount, -1));
    problem.info = info.data();
    cuda::launch_inverse_start(target(), problem);
    EXPECT_TRUE(same_values(found.contents(), expected.contents())) << n;
    const std::vector<int> infos = info.download();
    for (int item = 0; item < kCount; ++item) EXPECT_EQ(infos[item], item < n ? item + 1 : 0) << n;
  }
}

// With ones on U's diagonal but for signs, the inverse has small integers.
TYPED_TEST(SmallSolve, SmallInversesEqualTheSolutionForAnIdentity) {
  using T = TypeParam;
  constexpr Index kCount = 45;
  std::mt19937 random(6);
  for (const Index n : {1, 3, 4, 7, 12, 16, 17, 26, cuda::kSmallInverseOrder}) {
    std::vector<int> pivots(n * kCount);
    for (int& pivot : pivots) pivot = 1 + static_cast<int>(random() % n);
    const auto make = [&](Operands<T>& from, const int* pivots_there, T filler) {
      const MatrixView<T> a = from.matrix(n, n * kCount, [&](Index i, Index j) {
        return i == j % n ? T(j % 3 == 0 ? -1 : 1) : (i + j) % 2 == 0 ? from.digit(1) : T(0);
      });
      const MatrixView<T> x =
          from.matrix(n, n * kCount, [&](Index i, Index j) { return i == j % n ? T(1) : filler; });
      return Inversion<T>{
          n,     {a.data, a.ld, n * a.ld}, {pivots_there, n, n}, {x.data, x.ld, n * x.ld}, nullptr,
          kCount};
    };
    Operands<T> expected(false);
    const Inversion<T> plain = make(expected, pivots.data(), T(0));
    plain_kernels<T>().swap_rows({n, plain.inverse, plain.pivots, 0, n, false, kCount});
    for (const Triangle triangle :
         {Triangle{Region::lower, {}, true}, {Region::upper, {}, false}}) {
      plain_kernels<T>().triangular_leaf({TriangularAction::solve,
                                          true,
                                          triangle,
                                          n,
                                          n,
                                          T(1),
                                          plain.factors,
                                          plain.inverse,
                                          {.count = kCount}});
    }

    Operands<T> found(true);
    const DeviceArray<int> device_pivots(pivots);
    const DeviceArray<int> info(std::vector<int>(kCount, -1));
    Inversion<T> problem = make(found, device_pivots.data(), not_a_number<T>());
    problem.info = info.data();
    ASSERT_TRUE(cuda::try_small_inverse(target(), problem));
    EXPECT_TRUE(same_values(found.contents(), expected.contents())) << n;
    EXPECT_EQ(info.download(), std::vector<int>(kCount, 0));
  }
}

TYPED_TEST(SmallSolve, ASmallInverseReportsTheFirstZeroPivot) {
  using T = TypeParam;
  const DeviceArray<T> a({T(1), T(2), T(3), T(4), T(0), T(5), T(6), T(7), T(0)});
  const DeviceArray<T> x{std::vector<T>(9)};
  const DeviceArray<int> numbers({-1, 1, 2, 3});
  ASSERT_TRUE(cuda::try_small_inverse<T>(
      target(), {3, {a.data(), 3}, {numbers.data() + 1}, {x.data(), 3}, numbers.data()}));
  EXPECT_EQ(numbers.download()[0], 2);
}

}  // namespace
}  // namespace gabbro::rig
