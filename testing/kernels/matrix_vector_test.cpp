// gemv, symv and the outer products.
#include "cuda/blas/launches.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class MatrixVectorKernels : public KernelTest {};
TYPED_TEST_SUITE(MatrixVectorKernels, ElementTypes, ElementName);

TYPED_TEST(MatrixVectorKernels, GemvOnEveryShape) {
  using T = TypeParam;
  constexpr Index kShapes[][2] = {{1, 1}, {5, 3}, {70, 33}, {3, 17000}, {9, 2300}, {600, 2}};
  int round = 0;
  for (const auto& shape : kShapes) {
    for (const bool transpose : {false, true}) {
      const Op op{transpose, kIsComplex<T> && ++round % 3 == 0};
      EXPECT_TRUE(matches(&Kernels<T>::gemv,
                          [&](Operands<T>& from) {
                            const MatrixView<T> a =
                                from.matrix(shape[transpose ? 1 : 0], shape[transpose ? 0 : 1]);
                            const VectorView<T> x = from.vector(shape[1], transpose ? -1 : 2);
                            return cuda::gemv_of<T>(make_scalar<T>(2, 1), op, a, x.as_const(),
                                                    T(transpose ? 0 : -2),
                                                    from.vector(shape[0], transpose ? 1 : -2));
                          }))
          << shape[0] << " by " << shape[1] << " " << transpose;
    }
  }
}

TYPED_TEST(MatrixVectorKernels, GemvOnABatch) {
  using T = TypeParam;
  constexpr Index kCount = 37;
  for (int op = 0; op < 3; ++op) {
    EXPECT_TRUE(matches(&Kernels<T>::gemv, [&](Operands<T>& from) {
      const MatrixView<T> a = from.matrix(7, 7 * kCount);
      const MatrixView<T> x = from.matrix(7, kCount);
      const MatrixView<T> y = from.matrix(7, kCount);
      return Gemv<T>{7,
                     5,
                     T(op == 2 ? 0 : 3),
                     T(2),
                     op_number<T>(op),
                     {a.data, a.ld, 7 * a.ld},
                     {x.data, -1, x.ld},
                     {y.data, 1, y.ld},
                     {.count = kCount}};
    })) << op;
  }
}

// Aligned operands and a contiguous x take a kernel of their own.
TYPED_TEST(MatrixVectorKernels, GemvOnAUniformBatch) {
  using T = TypeParam;
  constexpr Index kCount = 9;
  int round = 0;
  for (const auto& [m, n] : {std::pair<Index, Index>{1, 1}, {31, 5}, {3, 70}, {150, 9}, {2, 600}}) {
    for (const int op : {0, 1, 3}) {
      const T beta = ++round % 4 == 0 ? T(0) : make_scalar<T>(2, -1);
      const auto make = [&, m = m, n = n](Operands<T>& from) {
        const MatrixView<T> a = from.matrix(m, n * kCount);
        const MatrixView<T> x = from.matrix(op == 0 ? n : m, kCount);
        const MatrixView<T> y = from.matrix(2 * (op == 0 ? m : n), kCount, [&](Index, Index) {
          return beta == T(0) ? not_a_number<T>() : from.digit();
        });
        return Gemv<T>{m,
                       n,
                       T(3),
                       beta,
                       op_number<T>(op),
                       {a.data, a.ld, n * a.ld},
                       {x.data, 1, x.ld},
                       {y.data, 2, y.ld},
                       {.count = kCount}};
      };
      Operands<T> expected(false, true);
      Operands<T> found(true, true);
      plain_kernels<T>().gemv(make(expected));
      TestLauncher launcher;
      launch(launcher, make(found));
      EXPECT_TRUE(same_values(found.contents(), expected.contents())) << round;
    }
  }
}

TYPED_TEST(MatrixVectorKernels, SymvAroundItsTiles) {
  using T = TypeParam;
  int round = 0;
  for (const Index order : {1, 59, 64, 129, 200, 256, 300}) {
    for (const Region region : {Region::lower, Region::upper}) {
      const bool hermitian = kIsComplex<T> && ++round % 3 != 0;
      EXPECT_TRUE(matches(
          &Kernels<T>::symv,
          [&](Operands<T>& from) {
            return Symv<T>{make_scalar<T>(2, 1),
                           T(order == 59 ? 0 : -1),
                           {from.matrix(order, order, region), region, hermitian},
                           kIsComplex<T> && round % 4 < 2,
                           from.vector(order, -2).as_const(),
                           from.vector(order, 3)};
          },
          cuda::SymvOrders{0, 200}))
          << order << " " << static_cast<int>(region);
    }
  }
}

TYPED_TEST(MatrixVectorKernels, OuterProductsKeepToTheirRegion) {
  using T = TypeParam;
  for (int round = 0; round < 9; ++round) {
    const auto region = static_cast<Region>(round % 3);
    const Index rows = round < 3 ? 3 : 31 + round;
    const Index cols = region == Region::full ? 70 : rows;
    EXPECT_TRUE(matches(&Kernels<T>::add_outer_product, [&](Operands<T>& from) {
      return OuterProduct<T>{make_scalar<T>(2, -1),
                             from.vector(rows, -1).as_const(),
                             from.vector(cols, 2).as_const(),
                             kIsComplex<T> && round % 2 == 0,
                             region != Region::full && round > 5,
                             from.matrix(rows, cols, region),
                             region};
    })) << round;
  }
}

}  // namespace
}  // namespace gabbro::rig
