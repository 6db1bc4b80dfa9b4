#include "testers/gemm_tester.hpp"

#include <algorithm>
#include <cinttypes>
#include <limits>
#include <stdexcept>
#include <utility>

#include "framework/text.hpp"
#include "testers/gemm_check.hpp"

namespace gabbro::tester {
namespace {

// Each sweep takes a few seconds. The first is MAGMA's.
std::vector<Size> default_sizes(const Testbed& testbed) {
  if (!testbed.device_is_host()) return parse_sizes("1088:10304:1024");
  return parse_sizes(testbed.environment().backend == "cpu" ? "192:1216:256" : "32:224:48");
}

std::string size_text(Size size) {
  return formatted("size %" PRId64 ",%" PRId64 ",%" PRId64, size.m, size.n, size.k);
}

template <class T>
class GemmRun {
 public:
  GemmRun(const Options& options, Testbed& testbed, std::vector<GemmImplementation<T>> all)
      : options_(options), testbed_(testbed), implementations_(std::move(all)) {
    for (const auto& implementation : implementations_) places_.push_back(implementation.place);
  }

  void sweep(Report& report) const {
    const std::vector<Size> sizes =
        options_.sizes.empty() ? default_sizes(testbed_) : options_.sizes;
    for (const Size size : sizes) require_fit({options_, size});

    report.begin();
    print_heading(report);
    for (const Size size : sizes) {
      const GemmProblem<T> problem(options_, size);
      for (int repeat = 0; repeat < options_.repeats; ++repeat) {
        print_row(report, describe(problem), measure(problem));
      }
      if (options_.repeats > 1) report.line("");
    }
  }

 private:
  bool checks() const { return options_.check != 0; }

  void require_fit(const GemmProblem<T>& problem) const {
    const std::string size = size_text(problem.size);
    for (const TestMatrix<T>& matrix : {problem.a.stored, problem.b.stored, problem.c}) {
      if (layout_of(matrix, options_).ld > std::numeric_limits<magma_int_t>::max()) {
        throw std::invalid_argument(size + " needs a leading dimension too large for magma_int_t");
      }
    }
    const auto bytes_in = [&](Place place) {
      return GemmOperands<T>::bytes_in(place, options_, problem, places_);
    };
    const double check = checks() ? GemmCheck<T>::bytes(problem.size, options_, places_.size()) : 0;
    testbed_.require_room(size, bytes_in(Place::device), bytes_in(Place::host) + check);
  }

  std::vector<Outcome> measure(const GemmProblem<T>& problem) const {
    const GemmOperands<T> operands(testbed_, options_, problem, places_);
    std::vector<std::function<void()>> calls;
    std::vector<Outcome> outcomes;
    for (std::size_t i = 0; i < implementations_.size(); ++i) {
      calls.emplace_back([&, i] { implementations_[i].call(operands.calls[i]); });
      outcomes.push_back({implementations_[i].name, implementations_[i].function});
      calls.back()();
      testbed_.finish();
    }
    if (checks()) GemmCheck<T>(testbed_, options_, problem, operands).judge(outcomes);

    const std::vector<Timing> timings = testbed_.time(calls, places_);
    for (std::size_t i = 0; i < outcomes.size(); ++i) outcomes[i].timing = timings[i];
    return outcomes;
  }

  Case describe(const GemmProblem<T>& problem) const {
    // As typed, where the problem's own scalars are rounded to T.
    const auto scalar = [](std::optional<ComplexDouble> typed, ComplexDouble otherwise) {
      return scalar_text(from_complex<WideOf<T>>(typed.value_or(otherwise)));
    };
    return {.routine = formatted("%cgemm", kLetter<T>),
            .m = problem.size.m,
            .n = problem.size.n,
            .k = problem.size.k,
            .options = {{"op", {options_.op_a, options_.op_b}},
                        {"alpha", scalar(options_.alpha, problem.kDefaultAlpha)},
                        {"beta", scalar(options_.beta, problem.kDefaultBeta)},
                        {"matrix", name_of(problem.kind)},
                        {"seed", std::to_string(options_.seed)},
                        {"align", std::to_string(options_.align)},
                        {"offset", std::to_string(options_.offset)}},
            .work = problem.flops(),
            .bytes = problem.bytes()};
  }

  void print_heading(Report& report) const {
    std::string settings = implementations_.front().function + ":";
    for (const auto& [key, value] : describe({options_, Size{}}).options) {
      settings.append(" ").append(key).append("=").append(value);
    }
    report.comment(settings);
    if (!testbed_.vendor_failure().empty()) {
      report.comment("cuBLAS is not available: " + testbed_.vendor_failure());
    }
    report.comment("Times are medians. Errors are against long double, sampled at large sizes.");
    report.comment(implementations_.size() > 1
                       ? "The speed-up is over " + implementations_[1].name +
                             ", and every entry is compared with its result."
                       : "No other BLAS runs, so a wrong entry outside a sample can pass.");
    report.line("");
    report.comment(formatted("transA = %s, transB = %s",
                             lapack_trans_const(magma_trans_const(options_.op_a)),
                             lapack_trans_const(magma_trans_const(options_.op_b))));
    const std::string columns =
        "%   M     N     K    Gabbro Gflop/s (ms)    cuBLAS Gflop/s (ms)       CPU Gflop/s (ms)"
        "  Gabbro error  cuBLAS error  entrywise  speed-up";
    report.line(columns);
    report.line(std::string("%").append(columns.size() + 8, '='));
  }

  static void print_row(Report& report, const Case& problem, const std::vector<Outcome>& outcomes) {
    const Outcome* const ours = &outcomes.front();
    const Outcome* const cublas = find_outcome(outcomes, "cuBLAS");
    std::string cells = formatted("%5" PRId64 " %5" PRId64 " %5" PRId64, problem.m.value_or(0),
                                  problem.n.value_or(0), problem.k.value_or(0));
    for (const Outcome* outcome : {ours, cublas, find_outcome(outcomes, "OpenBLAS")}) {
      cells += "  " + rate_cell(problem, outcome);
    }
    cells += "      " + error_cell(ours, "normwise") + "      " + error_cell(cublas, "normwise");
    cells += "   " + error_cell(ours, "entrywise") + "  " + speedup_cell(outcomes);
    report.row(cells, problem, outcomes);
  }

  const Options& options_;
  Testbed& testbed_;
  std::vector<GemmImplementation<T>> implementations_;
  std::vector<Place> places_;
};

}  // namespace

template <class T>
Tester gemm_tester(GemmSource<T> source) {
  return {formatted("testing_%cgemm", kLetter<T>),
          [source = std::move(source)](const Options& options, Testbed& testbed, Report& report) {
            GemmRun<T>(options, testbed, source(options, testbed)).sweep(report);
          }};
}

template Tester gemm_tester(GemmSource<float>);
template Tester gemm_tester(GemmSource<double>);
template Tester gemm_tester(GemmSource<ComplexFloat>);
template Tester gemm_tester(GemmSource<ComplexDouble>);

}  // namespace gabbro::tester
