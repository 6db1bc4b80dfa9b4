// The kernels of level 1.
#include "cuda/blas/launches.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class VectorKernels : public KernelTest {};
TYPED_TEST_SUITE(VectorKernels, ElementTypes, ElementName);

TYPED_TEST(VectorKernels, UpdateWithEveryStep) {
  using T = TypeParam;
  constexpr Index kCases[][3] = {{2049, 1, 1}, {300, -2, 3}, {1, 1, -1}, {5, 0, 1}, {5, -1, 0}};
  for (int operation = 0; operation <= static_cast<int>(VectorOperation::rotate); ++operation) {
    for (const auto& c : kCases) {
      EXPECT_TRUE(matches(&Kernels<T>::update,
                          [&](Operands<T>& from) {
                            return VectorUpdate<T>{static_cast<VectorOperation>(operation),
                                                   from.vector(c[0], c[1]),
                                                   from.vector(c[0], c[2]),
                                                   make_scalar<T>(2, -1),
                                                   {T(2), make_scalar<T>(1, 1), T(-1), T(3)}};
                          }))
          << operation << " on " << c[0];
    }
  }
}

TYPED_TEST(VectorKernels, ReduceInOnePartAndInMany) {
  using T = TypeParam;
  for (int kind = 0; kind <= static_cast<int>(Reduce::smallest); ++kind) {
    if (!kIsComplex<T> && kind == static_cast<int>(Reduce::conjugated_dot)) continue;
    for (const Index size : {1, 37, 1500, 20000, 20001}) {
      SCOPED_TRACE(std::to_string(kind) + " of " + std::to_string(size));
      const auto make = [&](Operands<T>& from) {
        return Reduction<T>{static_cast<Reduce>(kind),
                            from.vector(size, size == 37 ? -2 : 1).as_const(),
                            from.vector(size, 2).as_const()};
      };
      Operands<T> host(false);
      Operands<T> device(true);
      const Reduced<T> expected = plain_kernels<T>().reduce(make(host));
      const auto found = result_of<Reduced<T>>(make(device), size != 20001);
      EXPECT_EQ(found.position, expected.position);
      EXPECT_TRUE(kind >= static_cast<int>(Reduce::largest) || found.value == expected.value);
    }
  }
}

TYPED_TEST(VectorKernels, MeasureExtremeAndSpecialValues) {
  using T = TypeParam;
  using Limits = std::numeric_limits<RealOf<T>>;
  const auto reduce = [](Reduce kind, const std::vector<T>& values) {
    const DeviceArray<T> x(values);
    return result_of<Reduced<T>>(Reduction<T>{kind, {x.data(), std::ssize(values), 1}, {}});
  };
  for (const RealOf<T> unit : {Limits::denorm_min(), Limits::min(), Limits::max() / 8}) {
    const RealOf<T> exact = std::exp2(std::floor(std::log2(unit)));
    EXPECT_TRUE(reduce(Reduce::norm, {T(3 * exact), T(0), T(-4 * exact)}).value == T(5 * exact));
  }
  const T infinite(Limits::infinity());
  const T nan = not_a_number<T>();
  EXPECT_TRUE(reduce(Reduce::norm, {-infinite, T(0), infinite}).value == infinite);
  EXPECT_TRUE(std::isnan(real_part(reduce(Reduce::norm, {infinite, nan}).value)));
  EXPECT_EQ(reduce(Reduce::largest, {T(1), infinite, -nan, nan}).position, 2);
  EXPECT_EQ(reduce(Reduce::smallest, {T(1), T(0), nan, nan}).position, 2);
}

}  // namespace
}  // namespace gabbro::rig
