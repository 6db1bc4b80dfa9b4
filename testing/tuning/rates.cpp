#include "tuning/rates.hpp"

#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <random>
#include <vector>

#include "core/format.hpp"
#include "cuda/emulation/emulated_gemm.hpp"
#include "cuda/runtime/backend.hpp"
#include "cuda/runtime/stream.hpp"
#include "cuda/select/vendor_rule.hpp"
#include "cuda/vendor/routines.hpp"

namespace gabbro::tuning {
namespace {

using cuda::check;

template <class T>
using DeviceArray = std::unique_ptr<T, cudaError_t (*)(void*)>;

template <class T>
DeviceArray<T> allocate(std::size_t count) {
  void* memory = nullptr;
  check(cudaMalloc(&memory, count * sizeof(T)), "allocating the operands; try a smaller order");
  return {static_cast<T*>(memory), cudaFree};
}

// The power that a product draws, and so its speed, depends on its data.
template <class T, class Draw>
DeviceArray<T> filled(std::size_t count, Draw draw) {
  constexpr std::size_t kPattern = 1'000'003;
  std::vector<T> pattern(smaller(count, kPattern));
  for (T& entry : pattern) entry = draw();
  DeviceArray<T> array = allocate<T>(count);
  for (std::size_t done = 0; done < count;) {
    const std::size_t part = done == 0 ? pattern.size() : smaller(done, count - done);
    check(cudaMemcpy(array.get() + done, done == 0 ? pattern.data() : array.get(), part * sizeof(T),
                     cudaMemcpyDefault),
          "copying");
    done += part;
  }
  return array;
}

// Tells the time between marks on a stream.
class Stopwatch {
 public:
  explicit Stopwatch(cudaStream_t stream) : stream_(stream) { mark(""); }

  // The work since the last mark was for `pass`.
  void mark(const char* pass) {
    cudaEvent_t event = nullptr;
    check(cudaEventCreate(&event), "creating an event");
    marks_.emplace_back(pass, Event(event, cudaEventDestroy));
    check(cudaEventRecord(event, stream_), "recording an event");
  }

  std::map<std::string, double> nanoseconds() const {
    check(cudaStreamSynchronize(stream_), "waiting");
    std::map<std::string, double> totals;
    for (std::size_t i = 1; i < marks_.size(); ++i) {
      float milliseconds = 0;
      check(cudaEventElapsedTime(&milliseconds, marks_[i - 1].second.get(), marks_[i].second.get()),
            "timing");
      totals[marks_[i].first] += 1e6 * milliseconds;
    }
    return totals;
  }

 private:
  using Event = std::unique_ptr<CUevent_st, cudaError_t (*)(cudaEvent_t)>;

  cudaStream_t stream_;
  std::vector<std::pair<const char*, Event>> marks_;
};

class TimedMultiplier final : public cuda::ByteMultiplier {
 public:
  TimedMultiplier(cuda::ByteMultiplier& vendor, Stopwatch& watch)
      : vendor_(vendor), watch_(watch) {}

  bool try_multiply(cuda::LaunchTarget target, const cuda::ByteProducts& products) override {
    watch_.mark("reduce");
    const bool is_done = vendor_.try_multiply(target, products);
    watch_.mark(is_done ? "cuBLASLt" : "cuBLASLt declined");
    return is_done;
  }

  int* extra_moduli(cuda::LaunchTarget target) override { return vendor_.extra_moduli(target); }

 private:
  cuda::ByteMultiplier& vendor_;
  Stopwatch& watch_;
};

class RateBench {
 public:
  RateBench(int order, std::ostream& out)
      : stream_(backend_.device(0), std::nullopt), order_(order), out_(out) {
    stream_.vendor_blas();
  }

  void report() {
    const cuda::GpuTraits& gpu = stream_.traits();
    out_ << formatted("{}, n = {}\n\n", backend_.device(0).info().name, order_);
    const double fp32 = report_type<float>();
    const double fp64 = report_type<double>();
    report_type<ComplexFloat>();
    report_type<ComplexDouble>();
    const auto [int8, bytes] = byte_rates();

    const auto row = [&](const char* name, double measured, double assumed) {
      out_ << formatted("{:<16}{:>10.4g}{:>10.4g}\n", name, measured / 1000, assumed / 1000);
    };
    out_ << formatted("{:<16}{:>10}{:>10}\n", "", "measured", "assumed");
    row("INT8, TOP/s", int8, gpu.rates.int8 * gpu.sms);
    row("FP32, TFLOP/s", fp32, gpu.rates.fp32 * gpu.sms);
    row("FP64, TFLOP/s", fp64, gpu.rates.fp64 * gpu.sms);
    row("memory, TB/s", bytes, gpu.rates.bytes);
    if (gpu.is_tuned() && gpu.has_engine) {
      out_ << "\nThe cost models were fitted to this kind of GPU, so there is nothing to set.\n";
      return;
    }
    out_ << formatted(
        "\nTo have Gabbro decide by the measured rates:\n"
        "export GABBRO_CUDA_RATES={:.4g},{:.4g},{:.4g},{:.4g}\n",
        int8 / 1000, fp32 / 1000, fp64 / 1000, bytes / 1000);
  }

 private:
  struct ByteRates {
    double int8;
    double bytes;
  };

  cudaStream_t cuda_stream() { return static_cast<cudaStream_t>(stream_.vendor_stream()); }
  std::size_t entries() const { return std::size_t{1} * order_ * order_; }
  double operations() const { return 2 * std::pow(order_, 3); }

  // The mean over half a second, in which a GPU settles at its power limit.
  double nanoseconds_of(const std::function<void()>& call) {
    const auto mean = [&](int calls) {
      Stopwatch watch(cuda_stream());
      for (int i = 0; i < calls; ++i) call();
      watch.mark("all");
      return watch.nanoseconds().at("all") / calls;
    };
    call();
    return mean(static_cast<int>(smaller(std::ceil(5e8 / mean(1)), 2000.0)));
  }

  ByteRates byte_rates() {
    const auto bytes =
        filled<std::byte>(2 * entries(), [&] { return static_cast<std::byte>(random_()); });
    const auto sums = allocate<int>(entries());
    const auto workspace = allocate<std::byte>(cuda::kVendorWorkspaceBytes);
    const double multiplying = nanoseconds_of([&] {
      if (!stream_.byte_multiplier().try_multiply(
              stream_.launch_target(), {order_, order_, order_, 1, bytes.get(), 0,
                                        bytes.get() + entries(), 0, sums.get(), workspace.get()})) {
        throw std::runtime_error("cuBLASLt declines the INT8 product; GABBRO_LOG=kernel says why");
      }
    });
    const double copying = nanoseconds_of([&] {
      check(
          cudaMemcpyAsync(sums.get(), bytes.get(), 2 * entries(), cudaMemcpyDefault, cuda_stream()),
          "copying");
    });
    return {operations() / multiplying, 4 * static_cast<double>(entries()) / copying};
  }

  // Returns cuBLAS's operations for each nanosecond.
  template <class T>
  double report_type() {
    using Real = RealOf<T>;
    std::uniform_real_distribution<Real> uniform(-1, 1);
    const auto operands =
        filled<Real>(2 * entries() * sizeof(T) / sizeof(Real), [&] { return uniform(random_); });
    const auto c = allocate<T>(entries());
    Gemm<T> problem;
    problem.m = problem.n = problem.k = order_;
    problem.a = {reinterpret_cast<const T*>(operands.get()), order_};
    problem.b = {problem.a.data + entries(), order_};
    problem.c = {c.get(), order_};

    // With slow FP64 the whole product would take up to a minute.
    const cuda::GpuTraits& gpu = stream_.traits();
    const int parts = gpu.fast_fp64 || sizeof(Real) == sizeof(float) ? 1 : 8;
    const Gemm<T> part = problem.part_of_k(0, order_ / parts);
    const double vendor = parts * nanoseconds_of([&] { run(stream_.vendor(), part); });
    const double flops = (kIsComplex<T> ? 4 : 1) * operations();
    out_ << formatted("{}gemm: cuBLAS {:.2f} ms, {:.3g} TFLOP/s\n", kLetter<T>, vendor / 1e6,
                      flops / vendor / 1000);
    report_emulation(problem, vendor);
    return flops / vendor;
  }

  template <class T>
  void report_emulation(const Gemm<T>& problem, double vendor) {
    const cuda::GpuTraits& gpu = stream_.traits();
    const std::size_t limit = stream_.workspace().limit();
    const auto plan = plan_emulation(problem, gpu, HUGE_VAL, limit);
    if (!plan) throw std::runtime_error("the workspace is too small for this order");
    const auto scratch = allocate<std::byte>(plan->scratch_bytes);
    const auto refused = allocate<double>(1);
    cuda::EmulationMeans means{scratch.get(), refused.get(), &stream_.byte_multiplier()};
    const auto emulate = [&] {
      launch_emulated_gemm(stream_.launch_target(), *plan, problem, means);
    };
    const double whole = nanoseconds_of(emulate);
    const bool is_chosen =
        plan_emulation(problem, gpu, vendor_best_nanoseconds(problem, gpu), limit).has_value();
    out_ << formatted(
        "  emulated {:.2f} ms, {:.2f}x, predicted {:.2f} ms, {} by magma_{}gemm\n  {}\n",
        whole / 1e6, vendor / whole, plan->nanoseconds / 1e6, is_chosen ? "chosen" : "not chosen",
        kLetter<T>, describe(*plan, problem));

    emulate();  // so that the GPU does not wait for the host
    Stopwatch watch(cuda_stream());
    TimedMultiplier timed(stream_.byte_multiplier(), watch);
    means.vendor = &timed;
    means.after_launching = [&](const char* pass) { watch.mark(pass); };
    emulate();
    for (const auto& [pass, nanoseconds] : watch.nanoseconds())
      out_ << formatted("    {:<18}{:>9.2f} ms\n", pass, nanoseconds / 1e6);
    if (!gpu.has_engine) {
      means = {scratch.get(), refused.get()};
      out_ << formatted("  without cuBLASLt {:.2f} ms\n", nanoseconds_of(emulate) / 1e6);
    }
    out_ << std::endl;
  }

  cuda::CudaBackend backend_;
  cuda::CudaStream stream_;
  int order_;
  std::ostream& out_;
  std::mt19937 random_{1};
};

}  // namespace

void report_rates(int order, std::ostream& out) { RateBench(order, out).report(); }

}  // namespace gabbro::tuning
