// The kernels that apply a panel to other columns, beside the reference back end's primitives.
#include "cuda/panel/launches.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

using cuda::LuStep;
using cuda::StepEnd;

template <class T>
class StepKernels : public KernelTest {
 protected:
  static constexpr Index kWidest = cuda::resident_width<T>(1);

  struct Case {
    Index rows;
    Index width;
    Index left;
    Index right;
  };

  static constexpr Case kCases[] = {{kWidest, kWidest, 0, 4}, {1, 1, 1, 1},
                                    {70, kWidest, 5, 7},      {131, 4, 8, 1},
                                    {530, kWidest - 3, 1, 5}, {40, 7, 6, 0}};

  static void add_product(T alpha, Op op, MatrixView<T> a, MatrixView<T> b, MatrixView<T> c) {
    if (c.rows == 0 || c.cols == 0) return;
    plain_kernels<T>().gemm({c.rows,
                             c.cols,
                             b.rows,
                             alpha,
                             T(1),
                             op,
                             {},
                             {a.data, a.ld},
                             {b.data, b.ld},
                             {c.data, c.ld},
                             Region::full,
                             {}});
  }

  static void apply_plainly(const LuStep<T>& step, const std::vector<int>& partners, StepEnd end) {
    const MatrixView<T> right = step.right();
    for (Index j = 0; j < step.a.cols; ++j) {
      if (j >= step.left && j < step.left + step.width) continue;
      for (Index i = 0; i < std::ssize(partners); ++i)
        std::swap(step.a(i, j), step.a(partners[i], j));
    }
    if (right.cols == 0) return;
    plain_kernels<T>().triangular_leaf({TriangularAction::solve,
                                        true,
                                        {Region::lower, {}, true},
                                        step.width,
                                        right.cols,
                                        T(1),
                                        {&step.a(0, step.left), step.a.ld},
                                        {right.data, right.ld},
                                        {}});
    if (end == StepEnd::solve) return;
    add_product(T(-1), {}, step.below(), right.block(0, 0, step.width, right.cols),
                right.block(step.width, 0, right.rows - step.width, right.cols));
  }
};
TYPED_TEST_SUITE(StepKernels, ElementTypes, ElementName);

TYPED_TEST(StepKernels, LuSwapsSolvesAndUpdates) {
  using T = TypeParam;
  constexpr int kFirst = 40;
  std::mt19937 random(5);
  for (int round = 0; round < 18; ++round) {
    const auto shape = this->kCases[round % 6];
    const bool swaps_rows = round < 12;
    const auto end = round / 6 == 1 ? StepEnd::solve : StepEnd::update;
    // Some partners are in the triangle, and some are shared.
    std::vector<int> partners(swaps_rows ? shape.width : 0);
    std::vector<int> pivots;
    for (int i = 0; i < std::ssize(partners); ++i) {
      const Index reach = i % 3 == 0 ? shape.rows : smaller(shape.rows, shape.width + 3);
      partners[i] = i + static_cast<int>(random() % (reach - i));
      pivots.push_back(kFirst + partners[i] + 1);
    }
    const DeviceArray<int> device_pivots(pivots);
    const auto make = [&](Operands<T>& from) {
      // A sparse triangle keeps the solve exact.
      const auto entry = [&](Index i, Index j) {
        const Index k = j - shape.left;
        if (k < 0 || k >= shape.width || i >= shape.width) return from.digit();
        return i <= k ? not_a_number<T>() : (5 * i + 3 * k) % 7 == 5 ? from.digit(1) : T(0);
      };
      return LuStep<T>{from.matrix(shape.rows, shape.left + shape.width + shape.right, entry),
                       shape.left, shape.width, swaps_rows ? device_pivots.data() : nullptr,
                       kFirst};
    };
    Operands<T> expected(false);
    Operands<T> found(true);
    this->apply_plainly(make(expected), partners, end);
    launch_step(target(), make(found), end);
    EXPECT_TRUE(same_values(found.contents(), expected.contents())) << round;
  }
}

TYPED_TEST(StepKernels, QrAppliesTheFlippedReflector) {
  using T = TypeParam;
  for (const auto& shape : this->kCases) {
    const Index cols = shape.left + shape.right;
    const auto make = [&](Operands<T>& from) {
      return QrStep<T>{{from.matrix(shape.rows, shape.width),
                        from.matrix(shape.width, shape.width, Region::upper)},
                       from.matrix(shape.rows, cols)};
    };
    Operands<T> expected(false);
    const QrStep<T> plain = make(expected);
    const auto& [v, t] = plain.reflector;
    std::vector<T> room(shape.width * cols, T(0));
    const MatrixView<T> weights{room.data(), shape.width, cols, shape.width};
    this->add_product(T(1), op_number<T>(3), v, plain.c, weights);
    plain_kernels<T>().triangular_leaf({TriangularAction::multiply,
                                        true,
                                        {Region::upper, op_number<T>(3)},
                                        shape.width,
                                        cols,
                                        T(1),
                                        {t.data, t.ld},
                                        {weights.data, weights.ld},
                                        {}});
    this->add_product(T(-1), {}, v, weights, plain.c);

    Operands<T> found(true);
    launch_step(target(), make(found));
    EXPECT_TRUE(same_values(found.contents(), expected.contents())) << shape.rows;
  }
}

TYPED_TEST(StepKernels, RowSwapsInBothDirections) {
  using T = TypeParam;
  std::mt19937 random(4);
  std::vector<int> pivots(2200);
  for (int& pivot : pivots) pivot = 1 + static_cast<int>(random() % 2300);
  const DeviceArray<int> device_pivots(pivots);
  for (const Index limit : {4, 36, 131, 310, 2200}) {
    for (const bool backwards : {false, true}) {
      const int* place = pivots.data();
      EXPECT_TRUE(matches(&Kernels<T>::swap_rows,
                          [&](Operands<T>& from) {
                            const MatrixView<T> a = from.matrix(2300, limit > 1000 ? 2 : 2 * 19);
                            return RowSwaps<T>{limit > 1000 ? 2 : 19,
                                               {a.data, a.ld, 19 * a.ld},
                                               {std::exchange(place, device_pivots.data())},
                                               3,
                                               limit,
                                               backwards,
                                               limit > 1000 ? 1 : 2};
                          }))
          << limit << " " << backwards;
    }
  }
}

}  // namespace
}  // namespace gabbro::rig
