// Pointer arrays in which some complex items are aligned only to their real type.
#include "cuda/batched/small_gemm.hpp"
#include "cuda/blas/launches.hpp"
#include "cuda/gemm/native_gemm.hpp"
#include "cuda/select/catalogue.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

// The matrices of a batch. Item i has its operand `place` misaligned if that bit of its pattern is
// set.
template <class T>
class Items {
 public:
  Items(bool on_device, int count) : operands_(on_device), on_device_(on_device), count_(count) {}

  Operand<T> operand(int place, Index rows, Index cols) {
    constexpr int kPatterns[] = {1, 0, 2, 4, 0, 0, 7};
    std::vector<T*>& starts = on_host_.emplace_back();
    while (std::ssize(starts) < count_) {
      T* start = operands_.matrix(rows, cols).data;
      const bool is_wanted_stray = (kPatterns[starts.size() % 7] >> place & 1) != 0;
      if ((reinterpret_cast<std::uintptr_t>(start) % sizeof(T) != 0) == is_wanted_stray)
        starts.push_back(start);
    }
    return {.ld = rows + 1,
            .pointers = on_device_ ? arrays_.emplace_back(starts).data() : starts.data()};
  }

  std::vector<T> contents() const { return operands_.contents(); }

 private:
  Operands<T> operands_;
  bool on_device_;
  int count_;
  std::deque<std::vector<T*>> on_host_;
  std::deque<DeviceArray<T*>> arrays_;
};

template <class T>
class Strays : public KernelTest {
 protected:
  static testing::AssertionResult multiplies(Index m, Index n, Index k, int count,
                                             const std::function<void(const Gemm<T>&)>& launch) {
    const auto make = [&](Items<T>& items) {
      return Gemm<T>{.m = m,
                     .n = n,
                     .k = k,
                     .alpha = T(2),
                     .beta = T(-1),
                     .op_a = {},
                     .op_b = {},
                     .a = items.operand(0, m, k).as_const(),
                     .b = items.operand(1, k, n).as_const(),
                     .c = items.operand(2, m, n),
                     .batch = {.count = count}};
    };
    Items<T> expected(false, count);
    Items<T> found(true, count);
    plain_kernels<T>().gemm(make(expected));
    launch(make(found));
    return same_values(found.contents(), expected.contents());
  }
};
using ComplexTypes = testing::Types<ComplexFloat, ComplexDouble>;
TYPED_TEST_SUITE(Strays, ComplexTypes, ElementName);

// With no SMs, a team takes several items.
TYPED_TEST(Strays, BesideTheStagedKernel) {
  if (!traits().fast_fp64) GTEST_SKIP() << "needs fast FP64";
  const auto launch = [](const auto& problem) { cuda::launch_staged_gemm(target(), problem, 0); };
  EXPECT_TRUE(this->multiplies(7, 6, 5, 270, launch));
  EXPECT_TRUE(this->multiplies(19, 20, 9, 9, launch));
  EXPECT_TRUE(this->multiplies(67, 9, 5, 7, launch));
}

TYPED_TEST(Strays, BesideEachTensorKernel) {
  using T = TypeParam;
  constexpr int kCount = 4;
  for (int index = 0; index < cuda::kShapeCount<T>; ++index) {
    const cuda::TileShape& shape = cuda::Catalogue<T>::kShapes[index];
    if (!cuda::runs_on<T>(shape, traits())) continue;
    for (const int parts : {1, 2}) {
      EXPECT_TRUE(this->multiplies(
          9, 7, shape.k + 1, kCount,
          [&](const Gemm<T>& problem) {
            const cuda::NativePlan plan{
                .shape = index,
                .grid = cuda::make_grid(problem, index, (parts - 1) * kCount, parts)};
            const auto scratch = stale_scratch(plan.scratch_bytes<T>());
            cuda::launch_native_gemm(target(), plan, problem, scratch.data());
          }))
          << index << " " << parts;
    }
  }
}

TYPED_TEST(Strays, InGemv) {
  using T = TypeParam;
  constexpr int kCount = 7;
  const auto make = [&](Items<T>& items) {
    Gemv<T> gemv{9,
                 5,
                 T(3),
                 T(2),
                 {},
                 items.operand(0, 9, 5).as_const(),
                 items.operand(1, 5, 1).as_const(),
                 items.operand(2, 9, 1),
                 {.count = kCount}};
    gemv.x.ld = gemv.y.ld = 1;
    return gemv;
  };
  Items<T> expected(false, kCount);
  Items<T> found(true, kCount);
  plain_kernels<T>().gemv(make(expected));
  TestLauncher launcher;
  launch(launcher, make(found));
  EXPECT_TRUE(same_values(found.contents(), expected.contents()));
}

}  // namespace
}  // namespace gabbro::rig
