// The kernels that fill, copy, permute and measure.
#include "cuda/auxiliary/launches.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

constexpr Index kShapes[][2] = {{1, 1}, {3, 300}, {65, 31}, {300, 9}};

template <class T>
class AuxiliaryKernels : public KernelTest {};
TYPED_TEST_SUITE(AuxiliaryKernels, ElementTypes, ElementName);

TYPED_TEST(AuxiliaryKernels, FillAndCombineKeepToTheirRegion) {
  using T = TypeParam;
  for (const auto& shape : kShapes) {
    for (const Region region : {Region::full, Region::lower, Region::upper}) {
      SCOPED_TRACE(std::to_string(shape[0]) + " rows, " + std::to_string(static_cast<int>(region)));
      EXPECT_TRUE(matches(&Kernels<T>::fill, [&](Operands<T>& from) {
        return Fill<T>{region, T(7), T(9), from.matrix(shape[0], shape[1])};
      }));
      EXPECT_TRUE(matches(&Kernels<T>::combine, [&](Operands<T>& from) {
        const MatrixView<T> c = from.matrix(shape[0], shape[1]);
        const Term<T> own = region == Region::lower ? Term<T>{} : Term<T>{T(2), {}, c};
        return Combine<T>{region, {T(1), op_number<T>(2), from.matrix(c.rows, c.cols)}, own, c};
      }));
    }
  }
}

TYPED_TEST(AuxiliaryKernels, CombineTransposesEitherTerm) {
  using T = TypeParam;
  for (const auto& shape : kShapes) {
    for (int round = 0; round < 4; ++round) {
      EXPECT_TRUE(matches(
          &Kernels<T>::combine,
          [&](Operands<T>& from) {
            const auto term = [&](Op op) {
              return Term<T>{from.digit(), op,
                             from.matrix(shape[op.transpose ? 1 : 0], shape[op.transpose ? 0 : 1])};
            };
            return Combine<T>{Region::full, term(op_number<T>(round == 2 ? 0 : 3)),
                              round == 0 ? Term<T>{} : term(op_number<T>(round - 1)),
                              from.matrix(shape[0], shape[1])};
          }))
          << shape[0] << " " << round;
    }
  }
}

TYPED_TEST(AuxiliaryKernels, MirrorAndTransposeInPlace) {
  using T = TypeParam;
  int round = 0;
  for (const Index order : {2, 64, 65, 150}) {
    for (const Region region : {Region::lower, Region::upper}) {
      SCOPED_TRACE(std::to_string(order) + " " + std::to_string(static_cast<int>(region)));
      const bool conjugate = kIsComplex<T> && ++round % 3 != 0;
      for (const bool in_place : {false, true}) {
        EXPECT_TRUE(matches(&Kernels<T>::mirror, [&](Operands<T>& from) {
          const MatrixView<T> a = from.matrix(order, order, region);
          if (in_place) return Mirror<T>{{a, region, conjugate}, 0, 0, a};
          return Mirror<T>{{a, region, conjugate}, 1, order / 3, from.matrix(order - 1, order / 2)};
        })) << in_place;
      }
      EXPECT_TRUE(matches(&Kernels<T>::transpose_in_place, [&](Operands<T>& from) {
        return TransposeInPlace<T>{conjugate, from.matrix(order, order)};
      }));
    }
  }
}

TYPED_TEST(AuxiliaryKernels, SwapColumnsInOrder) {
  using T = TypeParam;
  std::mt19937 random(2);
  std::vector<Index> partners(210);
  for (Index& partner : partners) partner = static_cast<Index>(random() % 300);
  EXPECT_TRUE(matches(&Kernels<T>::swap_columns, [&](Operands<T>& from) {
    const MatrixView<T> a = from.matrix(33, 300);
    return ColumnSwaps<T>{a.data, a.rows, a.ld, 4, std::ssize(partners), partners.data()};
  }));
}

TYPED_TEST(AuxiliaryKernels, NormsOfEveryKind) {
  using T = TypeParam;
  using Real = RealOf<T>;
  for (int kind = 0; kind <= static_cast<int>(Norm::frobenius); ++kind) {
    for (int round = 0; round < 6; ++round) {
      const Region region = round < 4 ? Region::full : triangle_number(round);
      const Index rows = round < 4 ? kShapes[round][0] : 70;
      const Index cols = round < 4 ? kShapes[round][1] : 70;
      const bool by_columns =
          kind == static_cast<int>(Norm::one) || kind == static_cast<int>(Norm::frobenius);
      std::vector<Real> work(by_columns ? cols : rows, not_a_number<Real>());
      const DeviceArray<Real> device_work(work);
      const auto make = [&](Operands<T>& from, Real* scratch) {
        return MatrixNorm<T>{static_cast<Norm>(kind), from.matrix(rows, cols, region), region,
                             kIsComplex<T> && round == 5, scratch};
      };
      Operands<T> host(false);
      Operands<T> device(true);
      const Real expected = plain_kernels<T>().norm(make(host, work.data()));
      EXPECT_NEAR(result_of<Real>(make(device, device_work.data())), expected,
                  8 * std::numeric_limits<Real>::epsilon() * expected)
          << kind << " " << round;
    }
  }
}

class OneTypeKernels : public KernelTest {};

TEST_F(OneTypeKernels, RealDiagonalsOfABatch) {
  EXPECT_TRUE(matches(&Kernels<ComplexFloat>::make_diagonal_real, [](Operands<ComplexFloat>& from) {
    const MatrixView<ComplexFloat> a = from.matrix(5, 5 * 40);
    return RealDiagonal<ComplexFloat>{5, {a.data, a.ld, 5 * a.ld}, 40};
  }));
}

TEST_F(OneTypeKernels, NarrowingReportsOnlyWhatItsRegionHolds) {
  const DeviceArray<double> source({1.5, -2.0, 1e300, 4.0});
  const DeviceArray<float> target({0, 0, 0, 0});
  const DeviceArray<std::uint8_t> flag({0});
  const auto overflows = [&](Region region) {
    TestLauncher launcher;
    launch(launcher,
           Conversion<double, float>{region, {source.data(), 2, 2, 2}, {target.data(), 2, 2, 2}},
           reinterpret_cast<bool*>(flag.data()));
    return flag.download()[0] != 0;
  };
  EXPECT_FALSE(overflows(Region::lower));
  EXPECT_EQ(target.download(), (std::vector<float>{1.5, -2, 0, 4}));
  EXPECT_TRUE(overflows(Region::full));
}

TEST_F(OneTypeKernels, NarrowsAndWidensLinesOfIntegers) {
  constexpr WideInt kOld = 0x1111111122222222;
  for (const Index length : {1, 5, 300}) {
    // The lines lie in reverse order. Their lengths vary, and the last is null.
    constexpr Index kCount = 70;
    std::vector<WideInt> values(length * kCount);
    for (Index i = 0; i < std::ssize(values); ++i) values[i] = i % 7 == 3 ? kOld : 50 - i;
    const DeviceArray<WideInt> source(values);
    const DeviceArray<WideInt> target(std::vector<WideInt>(values.size(), kOld));
    const DeviceArray<int> narrow(std::vector<int>(values.size()));
    std::vector<int> lengths(kCount);
    std::vector<WideInt> expected(values.size(), kOld);
    for (Index j = 0; j + 1 < kCount; ++j) {
      lengths[j] = static_cast<int>(j * 37 % (length + 2));
      const Index first = (kCount - 1 - j) * length;
      std::copy_n(&values[first], smaller<Index>(lengths[j], length), &expected[first]);
    }
    lengths.back() = 1;
    const DeviceArray<int> bounds(lengths);
    for (const bool narrows : {true, false}) {
      std::vector<WideInt*> lines(kCount);
      for (Index j = 0; j + 1 < kCount; ++j)
        lines[j] = (narrows ? source : target).data() + (kCount - 1 - j) * length;
      const DeviceArray<WideInt*> pointers(lines);
      TestLauncher launcher;
      launch(launcher, IntegerCopy{.narrows = narrows,
                                   .length = length,
                                   .count = kCount,
                                   .wide = {.pointers = pointers.data()},
                                   .narrow = narrow.data(),
                                   .bounds = {nullptr, bounds.data()}});
      EXPECT_EQ(source.download(), values);
    }
    EXPECT_EQ(target.download(), expected);
  }
}

TEST_F(OneTypeKernels, InspectsSizesToTheLastItem) {
  for (const int count : {1, 300, 20000}) {
    std::vector<int> sizes(count, 5);
    const DeviceArray<int> fives(sizes);
    sizes.back() = 9;
    const DeviceArray<int> with_nine(sizes);
    sizes.back() = 0;
    const DeviceArray<int> with_zero(sizes);
    const auto found = result_of<SizeFindings>(SizeArrays{
        {{with_nine.data()}, {fives.data(), with_nine.data()}, {}, {with_zero.data()}}, count});
    const auto facts = [&](int slot) {
      const auto [largest, too_small, zero, smallest] = found.of_array[slot];
      return std::tuple(largest, too_small, zero, smallest);
    };
    EXPECT_EQ(facts(0), std::tuple(9, false, false, count > 1 ? 5 : 9));
    EXPECT_EQ(facts(1), std::tuple(5, true, false, 5));
    EXPECT_EQ(facts(2), std::tuple(0, false, false, INT_MAX));
    EXPECT_EQ(facts(3), std::tuple(count > 1 ? 5 : 0, false, true, 0));
  }
}

}  // namespace
}  // namespace gabbro::rig
