// Measures the drop-in in its default mode, beside OpenBLAS and NVBLAS.
#include "benchmark.hpp"

#include <cblas.h>
#include <dlfcn.h>
#include <gabbro.h>

#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <random>
#include <sstream>

namespace gabbro::benchmark {

Operands::Operands(int side) : order(side) {
  std::mt19937_64 random(1);
  for (std::vector<double>* matrix : {&a, &b, &c}) {
    matrix->resize(static_cast<std::size_t>(order) * order);
    for (double& entry : *matrix) entry = static_cast<double>(random() >> 11) * 0x1p-52 - 1;
  }
}

bool Operands::holds_product() const {
  const auto n = static_cast<std::size_t>(order);
  for (std::size_t place = 0; place < 500; ++place) {
    const std::size_t i = place * 7919 % n;
    const std::size_t j = place * 104729 % n;
    long double sum = 0;
    for (std::size_t l = 0; l < n; ++l)
      sum += static_cast<long double>(a[i + l * n]) * b[l + j * n];
    if (!(std::abs(c[i + j * n] - sum) < 0x1p-50 * order)) return false;
  }
  return true;
}

namespace {

using Int = const int*;
using Text = const char*;

// The routines that are timed, from one library.
struct Blas {
  explicit Blas(void* library) {
    const auto find = [&]<class Function>(Function*& routine, const char* name) {
      routine = reinterpret_cast<Function*>(dlsym(library, name));
    };
    find(gemm, "dgemm_");
    find(c_gemm, "cblas_dgemm");
    find(c_syrk, "cblas_dsyrk");
    find(c_trsm, "cblas_dtrsm");
    find(gesv, "dgesv_");
    find(getrf, "dgetrf_");
    find(getrs, "dgetrs_");
    find(potrf, "dpotrf_");
    find(geqrf, "dgeqrf_");
  }

  Dgemm* gemm;
  decltype(cblas_dgemm)* c_gemm;
  decltype(cblas_dsyrk)* c_syrk;
  decltype(cblas_dtrsm)* c_trsm;
  void (*gesv)(Int, Int, double*, Int, int*, double*, Int, int*);
  void (*getrf)(Int, Int, double*, Int, int*, int*);
  void (*getrs)(Text, Int, Int, const double*, Int, Int, double*, Int, int*, std::size_t);
  void (*potrf)(Text, Int, double*, Int, int*, std::size_t);
  void (*geqrf)(Int, Int, double*, Int, double*, double*, Int, int*);
};

struct Case {
  std::string name;
  std::function<void(const Blas&)> call;
  std::function<void()> prepare = {};  // before each call, if it destroys its input
};

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "benchmark_drop_in: this went wrong: %s\n", what);
  std::exit(1);
}

class Benchmark {
 public:
  Benchmark(int order, void* openblas) : own_(openblas), x_(order), pivots_(order) {
    require(drop_in_.gemm != own_.gemm, "the drop-in is not in front of OpenBLAS");
  }

  Operands& operands() { return x_; }

  void small_calls() {
    const Case fortran = gemm(4, 4, 4);
    const Case c{"cblas_dgemm 4 x 4 x 4", [this](const Blas& blas) {
                   blas.c_gemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, 4, 4, 4, 1, x_.a.data(),
                               4, x_.b.data(), 4, 0, x_.c.data(), 4);
                 }};
    for (const Case& each : {fortran, c}) {
      const auto [own, ours] = compare(each);
      const double extra = (ours - own) * 1e9;
      std::printf("%s: %.1f ns, and %.1f ns more when forwarded\n", each.name.c_str(), own * 1e9,
                  extra);
    }
    for (int i = 0; i < 300; ++i) x_.multiply(drop_in_.gemm, 256, 256, 256, 0);
    std::ostringstream maps;
    maps << std::ifstream("/proc/self/maps").rdbuf();
    const bool is_started = maps.str().find("libgabbro_offload") != std::string::npos;
    std::printf("small calls start no GPU: %s\n", is_started ? "false" : "true");
  }

  void large_product(const std::optional<std::array<double, 2>>& nvblas) {
    const int n = x_.order;
    const double teraflops = 2e-12 * n * n * n;
    std::printf("the first large call, which starts the GPU: %.2f s\n",
                seconds_of([&] { x_.multiply(drop_in_.gemm, n, n, n, 0); }));
    require(x_.holds_product(), "dgemm");
    for (const int beta : {0, 1}) {
      const double ours = warm_seconds(5, [&] { x_.multiply(drop_in_.gemm, n, n, n, beta); });
      std::printf("dgemm %d, beta %d: %.2f TFLOP/s", n, beta, teraflops / ours);
      if (nvblas) {
        const double theirs = (*nvblas)[beta];
        std::printf(", NVBLAS %.2f, %.2fx", teraflops / theirs, theirs / ours);
      }
      std::puts(nvblas ? "" : "; NVBLAS does not work here");
    }
    require(magma_init() == MAGMA_SUCCESS, "magma_init");
    const double direct = warm_seconds(3, [&] {
      gabbro_dgemm_host(MagmaNoTrans, MagmaNoTrans, n, n, n, 1, x_.a.data(), n, x_.b.data(), n, 0,
                        x_.c.data(), n);
    });
    require(x_.holds_product(), "dgemm");
    std::printf("gabbro_dgemm_host %d, beta 0, on %s: %.2f TFLOP/s\n", n, gabbro_backend_name(),
                teraflops / direct);
    magma_finalize();
  }

  void large_solve() {
    const int n = x_.order;
    const auto timed = [&](const Case& solve, const Blas& blas) {
      sample(solve, blas, 1);
      return median({sample(solve, blas, 1), sample(solve, blas, 1), sample(solve, blas, 1)});
    };
    const double ours = timed(gesv(n), drop_in_);
    const double residual = solve_residual();
    require(residual < 1, "dgesv");
    const double own = timed(getrf_and_getrs(n), own_);
    std::printf("dgesv %d: %.1f ms, OpenBLAS %.1f, %.2fx; residuals %.1e, %.1e\n", n, ours * 1e3,
                own * 1e3, own / ours, residual, solve_residual());
  }

  void smaller_cases() {
    std::vector<Case> cases;
    const auto add = [&](std::initializer_list<int> sizes, auto make) {
      for (const int n : sizes) {
        if (2 * n <= x_.order) cases.push_back(make(n));
      }
    };
    add({32, 64, 128, 256, 384, 512, 768, 1024, 2048, 4096}, [&](int n) { return gemm(n, n, n); });
    add({16, 128}, [&](int k) { return gemm(x_.order / 2, x_.order / 2, k); });
    add({64}, [&](int n) { return gemm(n, n, x_.order * 16); });
    add({512, 1024, 2048}, [&](int n) { return syrk(n); });
    add({512, 1024, 2048}, [&](int n) { return trsm(n); });
    add({256, 512, 1024, 2048}, [&](int n) { return gesv(n); });
    add({512, 1024, 2048}, [&](int n) { return potrf(n); });
    add({512, 1024}, [&](int n) { return geqrf(n); });

    std::printf("\n%-28s %12s %12s %9s\n", "once warm", "OpenBLAS ms", "drop-in ms", "speed-up");
    double worst = 0;
    for (const Case& each : cases) {
      const auto [own, ours] = compare(each);
      worst = std::max(worst, ours / own);
      std::printf("%-28s %12.4f %12.4f %8.2fx\n", each.name.c_str(), own * 1e3, ours * 1e3,
                  own / ours);
    }
    std::printf("the worst case takes %.3f of OpenBLAS's time\n", worst);
  }

 private:
  static double sample(const Case& each, const Blas& blas, int calls) {
    if (each.prepare) each.prepare();
    const double seconds = seconds_of([&] {
      for (int i = 0; i < calls; ++i) each.call(blas);
    });
    return seconds / calls;
  }

  // The medians of OpenBLAS and of the drop-in, which take turns so that noise meets both.
  std::array<double, 2> compare(const Case& each) const {
    constexpr int kCallsThatSettleTheCostModel = 6;
    double once = 0;
    for (int i = 0; i < kCallsThatSettleTheCostModel; ++i) once = sample(each, drop_in_, 1);
    const int calls = each.prepare ? 1 : static_cast<int>(2e-4 / once) + 1;
    std::array<std::vector<double>, 2> seconds;
    double total = 0;
    for (int turn = 0; turn < 4 || total < 0.6; ++turn) {
      const int side = turn % 2;
      total += seconds_of([&] {
        for (int i = 0; i < 3; ++i) {
          seconds[side].push_back(sample(each, side == 0 ? own_ : drop_in_, calls));
        }
      });
    }
    return {median(seconds[0]), median(seconds[1])};
  }

  static std::string named(const char* routine, int n) {
    return std::string(routine).append(" ").append(std::to_string(n));
  }

  Case gemm(int m, int n, int k) {
    return {named("dgemm", m) + named(" x", n) + named(" x", k),
            [=, this](const Blas& blas) { x_.multiply(blas.gemm, m, n, k, 1); }};
  }

  Case syrk(int n) {
    return {named("dsyrk", n), [=, this](const Blas& blas) {
              blas.c_syrk(CblasRowMajor, CblasUpper, CblasNoTrans, n, n, 1, x_.a.data(), n, 0,
                          x_.c.data(), n);
            }};
  }

  // Puts a matrix into C, with `shift` added to its diagonal, and right-hand sides into `work_`.
  std::function<void()> restore(int n, double shift, int right_sides) {
    return [=, this] {
      std::copy_n(x_.a.begin(), static_cast<std::size_t>(n) * n, x_.c.begin());
      for (std::size_t i = 0; i < static_cast<std::size_t>(n); ++i) x_.c[i + i * n] += shift;
      work_.assign(x_.b.begin(), x_.b.begin() + static_cast<std::ptrdiff_t>(n) * right_sides);
    };
  }

  Case trsm(int n) {
    const auto call = [=, this](const Blas& blas) {
      blas.c_trsm(CblasColMajor, CblasLeft, CblasLower, CblasNoTrans, CblasNonUnit, n, n, 1,
                  x_.c.data(), n, work_.data(), n);
    };
    return {named("dtrsm", n), call, restore(n, n, n)};
  }

  template <class Call>
  Case lapack(const char* routine, int n, double shift, int columns_of_work, Call call) {
    const auto checked = [=](const Blas& blas) {
      int info = -1;
      call(blas, &info);
      require(info == 0, routine);
    };
    return {named(routine, n), checked, restore(n, shift, columns_of_work)};
  }

  Case gesv(int n) {
    return lapack("dgesv", n, 0, 1, [=, this](const Blas& blas, int* info) {
      const int one = 1;
      blas.gesv(&n, &one, x_.c.data(), &n, pivots_.data(), work_.data(), &n, info);
    });
  }

  // The faster baseline: OpenBLAS 0.3.26 runs dgesv on one thread if there are few right-hand
  // sides.
  Case getrf_and_getrs(int n) {
    return lapack("dgetrf and dgetrs", n, 0, 1, [=, this](const Blas& blas, int* info) {
      const int one = 1;
      blas.getrf(&n, &n, x_.c.data(), &n, pivots_.data(), info);
      blas.getrs("N", &n, &one, x_.c.data(), &n, pivots_.data(), work_.data(), &n, info, 1);
    });
  }

  Case potrf(int n) {
    return lapack("dpotrf", n, n, 0, [=, this](const Blas& blas, int* info) {
      blas.potrf("L", &n, x_.c.data(), &n, info, 1);
    });
  }

  // OpenBLAS's dgeqrf calls dgemm_ by name, so the drop-in sees those calls of the baseline too.
  Case geqrf(int n) {
    return lapack("dgeqrf", n, 0, 65, [=, this](const Blas& blas, int* info) {
      const int size = 64 * n;
      blas.geqrf(&n, &n, x_.c.data(), &n, work_.data(), work_.data() + n, &size, info);
    });
  }

  // |b - A x| / (n u |A| |x|), in the 2-norm and the Frobenius norm.
  double solve_residual() const {
    const int n = x_.order;
    std::vector<double> residual(x_.b.begin(), x_.b.begin() + n);
    cblas_dgemv(CblasColMajor, CblasNoTrans, n, n, -1, x_.a.data(), n, work_.data(), 1, 1,
                residual.data(), 1);
    return cblas_dnrm2(n, residual.data(), 1) /
           (n * 0x1p-53 * cblas_dnrm2(n * n, x_.a.data(), 1) * cblas_dnrm2(n, work_.data(), 1));
  }

  Blas own_;
  Blas drop_in_{RTLD_DEFAULT};
  Operands x_;
  std::vector<double> work_;
  std::vector<int> pivots_;
};

}  // namespace
}  // namespace gabbro::benchmark

int main(int count, char** words) {
  using namespace gabbro::benchmark;
  int order = 8192;
  const std::string_view text = count > 1 ? words[1] : "8192";
  const char* end = std::from_chars(text.begin(), text.end(), order).ptr;
  if (count > 3 || end != text.end() || order < 1024 || order > 32768) {
    std::fputs("Usage: benchmark_drop_in [ORDER [NVBLAS LIBRARY]], with ORDER from 1024 to 32768\n",
               stderr);
    return text == "--help" || text == "-h" ? 0 : 1;
  }
  const std::string nvblas = count > 2 ? words[2] : GABBRO_CUDA_LIBRARY_DIR "/libnvblas.so";

  Dl_info openblas{};
  dladdr(dlsym(RTLD_DEFAULT, "openblas_get_config"), &openblas);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  std::printf("%s, %d threads\n", openblas_get_config(), openblas_get_num_threads());
  Benchmark benchmark(order, dlopen(openblas.dli_fname, RTLD_LAZY));
  benchmark.small_calls();
  benchmark.large_product(time_nvblas(nvblas, openblas.dli_fname, benchmark.operands()));
  benchmark.large_solve();
  benchmark.smaller_cases();
}
