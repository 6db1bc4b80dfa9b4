// Runs a problem on our kernels and on the reference back end, and compares all their memory.
#pragma once

#include <deque>

#include "cuda/runtime/launcher.hpp"
#include "kernels/gemm_case.hpp"
#include "reference/kernels.hpp"

namespace gabbro::rig {

// Its scratch is stale, and exactly as large as was asked.
class TestLauncher final : public cuda::Launcher {
 public:
  explicit TestLauncher(bool has_scratch = true)
      : Launcher(rig::target()), has_scratch_(has_scratch) {}

  bool was_asked_for_scratch() const { return was_asked_; }

 private:
  void* try_take_bytes(std::size_t bytes) override;

  bool has_scratch_;
  bool was_asked_ = false;
  std::deque<DeviceArray<std::byte>> taken_;
};

// In (-1, 1), and the same at each call.
template <class T>
std::vector<T> uniform_entries(Index count) {
  std::mt19937 random(8);
  std::uniform_real_distribution<double> values(-1, 1);
  std::vector<T> all(count);
  for (T& entry : all) {
    const double re = values(random);
    entry = make_scalar<T>(re, values(random));
  }
  return all;
}

// The operands of one of the two runs. Both draw the same small integers, so all is exact. Padding
// holds NaN, and by default complex data is aligned only to its real type in every other operand.
template <class T>
class Operands {
 public:
  using Entry = std::function<T(Index i, Index j)>;

  explicit Operands(bool on_device, bool all_aligned = false)
      : on_device_(on_device), all_aligned_(all_aligned) {}

  T digit(int largest = 3);

  // Outside `region`, entries are NaN too.
  MatrixView<T> matrix(Index rows, Index cols, Region region = Region::full);
  MatrixView<T> matrix(Index rows, Index cols, const Entry& entry);
  MatrixView<T> uniform(Index rows, Index cols);  // of uniform_entries()
  VectorView<T> vector(Index size, Index step);

  std::vector<T> contents() const;

 private:
  bool on_device_;
  bool all_aligned_;
  std::mt19937 random_{3};
  std::deque<std::vector<RealOf<T>>> host_;
  std::deque<DeviceArray<RealOf<T>>> device_;
};

// Given numbers for one of the two runs, on the host or on the device.
template <class Number>
class TwinArray {
 public:
  TwinArray(bool on_device, std::vector<Number> values)
      : on_device_(on_device), host_(std::move(values)), device_(host_) {}

  Number* data() { return on_device_ ? device_.data() : host_.data(); }
  MatrixView<Number> matrix(Index rows, Index cols) { return {data(), rows, cols, rows}; }
  std::vector<Number> contents() const { return on_device_ ? device_.download() : host_; }

 private:
  bool on_device_;
  std::vector<Number> host_;
  DeviceArray<Number> device_;
};

template <class T>
reference::PlainKernels<T>& plain_kernels();

// make(operands) gives the problem, which is launched with `settings`, with and without scratch.
template <template <class> class Family, class T, class Problem, class Make, class... Settings>
testing::AssertionResult matches(void (Family<T>::*primitive)(const Problem&), Make make,
                                 Settings... settings) {
  Operands<T> expected(false);
  (plain_kernels<T>().*primitive)(make(expected));
  for (const bool has_scratch : {true, false}) {
    Operands<T> found(true);
    TestLauncher launcher(has_scratch);
    launch(launcher, Problem(make(found)), settings...);
    if (auto same = same_values(found.contents(), expected.contents()); !same) {
      return same << (has_scratch ? "" : " without scratch");
    }
    if (!launcher.was_asked_for_scratch()) break;
  }
  return testing::AssertionSuccess();
}

// Summation orders differ, so entries agree only to a few hundred roundoffs. Padding stays NaN.
template <class T>
testing::AssertionResult are_close(const Operands<T>& found, const Operands<T>& expected) {
  const std::vector<T> ours = found.contents();
  const std::vector<T> theirs = expected.contents();
  for (std::size_t e = 0; e < theirs.size(); ++e) {
    const double value = real_part(ours[e]);
    const double wanted = real_part(theirs[e]);
    const double bound = 200 * std::numeric_limits<RealOf<T>>::epsilon() * (1 + std::abs(wanted));
    if (std::isnan(wanted) ? std::isnan(value) : std::abs(value - wanted) <= bound) continue;
    return testing::AssertionFailure() << "part " << e << " is " << value << ", not " << wanted;
  }
  return testing::AssertionSuccess();
}

// What our kernel leaves in device memory for a problem that has a result.
template <class Result, class Problem>
Result result_of(const Problem& problem, bool has_scratch = true) {
  const DeviceArray<Result> result({Result{}});
  TestLauncher launcher(has_scratch);
  launch(launcher, problem, result.data());
  return result.download()[0];
}

// Conjugation is never asked of a real type.
template <class T>
Op op_number(int number) {
  return {number % 2 == 1, kIsComplex<T> && number / 2 % 2 == 1};
}

inline Region triangle_number(int number) {
  return number % 2 == 0 ? Region::lower : Region::upper;
}

}  // namespace gabbro::rig
