#include <algorithm>
#include <cmath>
#include <functional>
#include <random>
#include <stdexcept>
#include <vector>

#include "cuda/gemm/native_gemm.hpp"
#include "cuda/runtime/backend.hpp"
#include "cuda/runtime/check.hpp"
#include "cuda/runtime/stream.hpp"
#include "cuda/vendor/routines.hpp"
#include "tuning/sample.hpp"

namespace gabbro::tuning {
namespace {

constexpr Index kMostElements = Index{1} << 26;
constexpr std::size_t kOperandBytes = kMostElements * sizeof(ComplexDouble);

constexpr int kRounds = 3;

struct Size {
  Index m, n, k;
};

// Problems take these layouts in turn.
constexpr const char* kOps[] = {"NN", "NT", "TN"};

// A spread of common shapes in each layout, then random ones from tiny to a few milliseconds.
std::vector<Size> sizes_to_measure(int random_count) {
  std::vector<Size> common{{8192, 8192, 128}, {8192, 8192, 512}, {16, 16, 1 << 22},
                           {1 << 22, 16, 16}, {16, 1 << 22, 16}, {8192, 16, 8192}};
  for (const Index n : {256, 384, 512, 768, 1024, 1536, 2048, 3071, 4096})
    common.push_back({n, n, n});
  std::vector<Size> sizes;
  for (const Size& size : common) sizes.insert(sizes.end(), std::size(kOps), size);

  std::mt19937 random(1);
  const auto side = [&] {
    const auto length =
        static_cast<Index>(std::exp2(std::uniform_real_distribution(3., 16.)(random)));
    return random() % 4 == 0 ? length : round_up<Index>(length, 8);
  };
  for (int added = 0; added < random_count;) {
    const Size size{side(), side(), side()};
    const Index largest = std::max({size.m * size.n, size.m * size.k, size.k * size.n});
    if (largest > kMostElements || size.m * size.n * size.k > Index{1} << 33) continue;
    sizes.push_back(size);
    ++added;
  }
  return sizes;
}

class Bench {
 public:
  Bench() : stream_(backend_.device(0), std::nullopt) {
    if (!stream_.traits().fast_fp64)
      throw std::runtime_error(
          "this GPU has slow FP64, so it has one kernel; try `tune_gemm rates`");
    for (void*& operand : operands_) cuda::check(cudaMalloc(&operand, kOperandBytes), "allocating");
    cuda::check(cudaMalloc(&scratch_, kOperandBytes), "allocating");
  }

  template <class T>
  void measure_type(const std::vector<Size>& sizes, std::ostream& out) {
    fill_operands<RealOf<T>>();
    for (std::size_t index = 0; index < sizes.size(); ++index) {
      const auto [m, n, k] = sizes[index];
      measure_problem<T>({kLetter<T>, kOps[index % 3], m, n, k, 0, 0, 0, 0, 0}, out);
    }
  }

 private:
  template <class Real>
  void fill_operands() {
    constexpr std::size_t kPatternBytes = std::size_t{1} << 24;
    std::mt19937 random(2);
    std::vector<Real> pattern(kPatternBytes / sizeof(Real));
    for (Real& value : pattern) value = std::uniform_real_distribution<Real>(-1, 1)(random);
    for (void* operand : operands_) {
      auto* bytes = static_cast<std::byte*>(operand);
      cuda::check(cudaMemcpy(bytes, pattern.data(), kPatternBytes, cudaMemcpyDefault), "copying");
      for (std::size_t done = kPatternBytes; done < kOperandBytes; done *= 2) {
        cuda::check(cudaMemcpy(bytes + done, bytes, done, cudaMemcpyDefault), "copying");
      }
    }
  }

  template <class T>
  void measure_problem(Sample sample, std::ostream& out) {
    Gemm<T> problem = sample.problem<T>();
    problem.a.data = static_cast<T*>(operands_[0]);
    problem.b.data = static_cast<T*>(operands_[1]);
    problem.c.data = static_cast<T*>(operands_[2]);
    const cuda::LaunchTarget target = stream_.launch_target();
    const cuda::GpuTraits& gpu = stream_.traits();
    const double expected = cuda::plan_native(problem, gpu, kOperandBytes).nanoseconds;
    stream_.vendor_blas();
    const auto run_vendor = [&] { run(stream_.vendor(), problem); };
    run_vendor();
    sample.vendor_nanoseconds =
        std::min(nanoseconds_of(run_vendor, expected), nanoseconds_of(run_vendor, expected));

    for (const cuda::NativePlan& plan : cuda::candidate_plans(problem, gpu)) {
      if (plan.nanoseconds > expected * (expected > 1e6 ? 1.2 : 1.6)) continue;
      sample.shape = plan.shape;
      sample.split_tiles = plan.grid.split_tiles;
      sample.parts = plan.grid.parts;
      // The clock follows the power drawn, so a plan is judged against cuBLAS at the same moment.
      const auto run_plan = [&] { cuda::launch_native_gemm(target, plan, problem, scratch_); };
      run_plan();
      double ratios[kRounds];
      for (double& ratio : ratios) {
        const double vendor = nanoseconds_of(run_vendor, expected);
        ratio = nanoseconds_of(run_plan, expected) / vendor;
      }
      std::ranges::sort(ratios);
      sample.nanoseconds = ratios[kRounds / 2] * sample.vendor_nanoseconds;
      out << sample << '\n';
    }
  }

  // A short call also runs once ahead of the batch, so that the GPU does not wait for the host.
  double nanoseconds_of(const std::function<void()>& call, double expected) {
    const int calls = static_cast<int>(std::clamp(3e5 / expected, 1., 30.));
    if (expected < 1e6) call();
    stream_.record(start_);
    for (int i = 0; i < calls; ++i) call();
    stream_.record(stop_);
    stream_.synchronize();
    float milliseconds = 0;
    cuda::check(cudaEventElapsedTime(&milliseconds, static_cast<cudaEvent_t>(start_),
                                     static_cast<cudaEvent_t>(stop_)),
                "timing");
    return 1e6 * milliseconds / calls;
  }

  cuda::CudaBackend backend_;
  cuda::CudaStream stream_;
  EventHandle start_ = backend_.create_event(true);
  EventHandle stop_ = backend_.create_event(true);
  void* operands_[3] = {};
  void* scratch_ = nullptr;
};

}  // namespace

void measure(int count, std::ostream& out) {
  const std::vector<Size> sizes = sizes_to_measure(count);
  Bench bench;
  bench.measure_type<float>(sizes, out);
  bench.measure_type<double>(sizes, out);
  bench.measure_type<ComplexFloat>(sizes, out);
  bench.measure_type<ComplexDouble>(sizes, out);
}

}  // namespace gabbro::tuning
