// A block brings the matrix and some vectors to shared memory in one round of copies. A thread then
// sums eight rows for a few vectors, and the results leave through the place of the vectors,
// unless its neighbours' lie beside them in memory.
#include "cuda/blas/slim_product.hpp"

#include "cuda/arch/launch.cuh"
#include "cuda/blas/divisor.hpp"
#include "cuda/blas/lower_system.hpp"
#include "cuda/gemm/run.cuh"
#include "cuda/gemm/update_rule.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

// Y = alpha M X + beta Y, where M is `rows` by `depth`. Y may be X.
template <class T>
struct SlimProduct {
  Strided<const T> matrix;
  Strided<const T> x;
  Strided<T> y;
  int rows;
  int depth;
  Index vectors;
  T alpha;
  T beta;
  bool conjugate_matrix;
  bool conjugate_x;
  bool is_lower = false;
  bool unit = false;
  // A batch has these in place of the three addresses above.
  bool is_batch = false;
  Index count = 1;
  Operand<const T> matrices{};
  Operand<const T> xs{};
  Operand<T> ys{};
};

// With kSolves, the inverse of the triangle M takes its place. With kSharesReads, M is no triangle,
// and half as many threads have twice as many vectors for each read of shared memory.
template <class T, bool kSolves = false, bool kSharesReads = false>
class SlimProductKernel {
  static constexpr int kBand = 8;  // rows
  static constexpr int kMostBands = kSlimOrder / kBand;
  static constexpr int kOwnVectors = (kSharesReads ? 32 : 16) / sizeof(T);
  static constexpr bool kTakesBatches =
      !kIsComplex<T> && !kSolves && kSharesReads == (sizeof(T) == 8);
  static constexpr int kMatrixEntries =
      kSharesReads ? kSlimSide * kSlimSide : kBand * kBand * kMostBands * (kMostBands + 1) / 2;

 public:
  static constexpr int kThreadsShift = kSharesReads ? 7 : 8;
  static constexpr int kThreads = 1 << kThreadsShift;
  static constexpr int kBlocksPerSm = sizeof(T) == 16 ? 3 : 4;
  static constexpr int kSharedBytes =
      (kMatrixEntries + kThreads * kOwnVectors * kBand + kSlimOrder) * sizeof(T);

  struct Arguments : SlimProduct<T> {
    int rows_shift;  // rounded up
    int depth_shift;
    int team_shift;  // of the threads that share a band
    int pitch;       // of the staged rows
    int blocks;      // for each item
    int block;       // within its item

    GABBRO_HOST_DEVICE int vectors_per_block() const { return kOwnVectors << team_shift; }
  };

  static bool try_launch(LaunchTarget target, const SlimProduct<T>& problem) {
    const auto bits = [](const T* data) { return reinterpret_cast<std::uintptr_t>(data); };
    if (!target.has_room_for<SlimProductKernel>() ||
        (bits(problem.matrix.data) | bits(problem.x.data) | bits(problem.y.data)) % sizeof(T) != 0)
      return false;
    const int band_shift = shift_for(ceil_div(larger(problem.rows, problem.depth), kBand), 3);
    Arguments arguments{problem,
                        shift_for(problem.rows, 31),
                        shift_for(problem.depth, 31),
                        kThreadsShift - band_shift,
                        0,
                        0,
                        0};
    // The padding spreads the rows of a few vectors over all banks.
    const int per_block = arguments.vectors_per_block();
    arguments.pitch = per_block + larger<int>(1, kOwnVectors >> band_shift);
    arguments.blocks = checked_blocks(ceil_div<Index>(problem.vectors, per_block));
    arch::launch<SlimProductKernel>(target, checked_blocks(arguments.blocks * problem.count),
                                    arguments);
    return true;
  }

  GABBRO_DEVICE static void run(Arguments p) {
    p.block = arch::block_index();
    if (kTakesBatches && p.is_batch) {
      const int item = p.block / p.blocks;
      p.block -= item * p.blocks;
      p.matrix.data = p.matrices.item(item).data;
      p.x.data = p.xs.item(item).data;
      p.y.data = p.ys.item(item).data;
    }
    GABBRO_NO_UNROLL
    for (Share<const T> x(p, p.x, p.depth, p.depth_shift); !x.is_done(); x.advance()) {
      x.visit_run([](int /*e*/, bool is_inside, const T* entry, T* place) {
        arch::copy_async_if<sizeof(T)>(is_inside, place, entry);
      });
    }
    fetch_matrix(p);
    arch::commit_copies();
    if (p.beta != T(0)) {
      GABBRO_NO_UNROLL
      for (Share<T> y(p, p.y, p.rows, p.rows_shift); !y.is_done(); y.advance()) {
        y.visit_run([](int /*e*/, bool is_inside, const T* entry, T* /*place*/) {
          if (is_inside) arch::prefetch_to_l2(entry);
        });
      }
    }
    arch::wait_copies<0>();
    arch::sync_block();

    const int top = (arch::thread_index() >> p.team_shift) * kBand;
    T* const own = staged() + (arch::thread_index() & ((1 << p.team_shift) - 1));
    if constexpr (kSolves) {
      solve(p, top, own);
    } else {
      Sums sums = {};
      if (top < p.rows) multiply(p, top, own, sums);
      if (p.y.col_step == 1) {
        if (top >= p.rows) return;
        Share<T> y(p, p.y, p.rows, p.rows_shift);
        GABBRO_UNROLL
        for (int v = 0; v < kOwnVectors; ++v, y.advance()) {
          update(p, y, [&](int r, bool /*is_inside*/, const T* /*place*/) {
            return conjugate_if(p.conjugate_matrix, sums[r][v]);
          });
        }
        return;
      }
      arch::sync_block();
      for_each_sum(p, top, own, sums, [](T* place, T sum) { arch::store_aligned(place, sum); });
      arch::sync_block();
    }
    GABBRO_NO_UNROLL
    for (Share<T> y(p, p.y, p.rows, p.rows_shift); !y.is_done(); y.advance()) {
      update(p, y, [](int /*e*/, bool is_inside, const T* place) {
        return is_inside ? arch::load_aligned(place) : T(0);
      });
    }
  }

 private:
  using Sums = T[kBand][kOwnVectors];

  // A thread's share of the block's vectors, in runs of kBand entries. Neighbouring threads have
  // neighbours in memory. If those are in a row, the runs are the thread's bands of its vectors.
  template <class Entry>
  class Share {
   public:
    GABBRO_DEVICE Share(const Arguments& p, Strided<Entry> all, int rows, int rows_shift) {
      const Index first = Index{p.block} * p.vectors_per_block();
      const auto count = static_cast<int>(smaller<Index>(p.vectors - first, p.vectors_per_block()));
      const bool across = all.col_step == 1;
      const int shift = across ? p.team_shift : rows_shift;
      const int low = arch::thread_index() & ((1 << shift) - 1);
      const int high = arch::thread_index() >> shift;
      const int row = across ? high * kBand : low;
      const int vector = across ? low : high;
      const int step_shift = across ? shift : kThreadsShift - shift;
      const int step = 1 << step_shift;  // between the thread's vectors
      const int vectors = (count - vector + step - 1) >> step_shift;
      entry_ = all.at(row, first + vector);
      entry_step_ = across ? all.row_step : step * all.col_step;
      run_step_ = across ? step : kBand * entry_step_;
      place_ = staged() + row * p.pitch + vector;
      place_step_ = across ? p.pitch : step;
      place_run_step_ = across ? step : kBand * step;
      longest_ = across ? rows - row : row < rows ? kBand : 0;
      slots_ = across ? kBand * vectors : vectors;
    }

    GABBRO_DEVICE bool is_done() const { return smaller(longest_, slots_) <= 0; }

    // Calls visit(e, is_inside, entry, place) for each entry of the present run.
    template <class Visit>
    GABBRO_DEVICE void visit_run(Visit visit) const {
      const int length = smaller(longest_, slots_);
      Entry* entry = entry_;
      T* place = place_;
      GABBRO_UNROLL
      for (int e = 0; e < kBand; ++e, entry += entry_step_, place += place_step_)
        visit(e, e < length, entry, place);
    }

    GABBRO_DEVICE void advance() {
      entry_ += run_step_;
      place_ += place_run_step_;
      slots_ -= kBand;
    }

   private:
    Entry* entry_;
    Index entry_step_;
    Index run_step_;
    T* place_;
    int place_step_;
    int place_run_step_;
    int longest_;
    int slots_;
  };

  // The rows from `top`, as columns of kBand entries. A triangle's bands end at the diagonal.
  GABBRO_DEVICE static T* band(const Arguments& p, int top) {
    return reinterpret_cast<T*>(arch::shared_memory()) +
           (p.is_lower ? top * (top + kBand) / 2 : top * p.depth);
  }
  GABBRO_DEVICE static T* staged() {
    return reinterpret_cast<T*>(arch::shared_memory()) + kMatrixEntries;
  }

  // What lies past the last row is left as it was: it reaches only sums that are never stored.
  GABBRO_DEVICE static void fetch_matrix(const Arguments& p) {
    const int r = arch::thread_index() % kBand;
    GABBRO_NO_UNROLL
    for (int top = 0; top + r < p.rows; top += kBand) {
      const int limit = p.is_lower ? top + r + (p.unit ? 0 : 1) : p.depth;
      GABBRO_NO_UNROLL
      for (int k = arch::thread_index() / kBand; k < limit; k += kThreads / kBand)
        arch::copy_async_if<sizeof(T)>(true, band(p, top) + k * kBand + r, p.matrix.at(top + r, k));
    }
  }

  // The sums lack the matrix's conjugation, since conj(M) x is the conjugate of M conj(x). Terms
  // are left out, not multiplied by zero, so that an Inf in X goes only where it should.
  GABBRO_DEVICE static void add_terms(const Arguments& p, int top, const T* own, Sums& sums, int k,
                                      bool conjugates, int first_row = 0,
                                      bool starts_with_one = false) {
    auto column = load_run<kBand>(band(p, top) + k * kBand);
    GABBRO_UNROLL
    for (int v = 0; v < kOwnVectors; ++v) {
      const T x =
          conjugate_if(conjugates, arch::load_aligned(own + k * p.pitch + (v << p.team_shift)));
      GABBRO_UNROLL
      for (int r = first_row; r < kBand; ++r) {
        const bool is_one = r == first_row && starts_with_one;
        sums[r][v] = is_one ? sums[r][v] + x : fused(column.values[r], x, sums[r][v]);
      }
    }
  }

  // Calls visit(place, sum) for each entry of the thread's band, with the matrix's conjugation.
  // Rows past the last have places too, which nothing reads.
  template <class Visit>
  GABBRO_DEVICE static void for_each_sum(const Arguments& p, int top, T* own, const Sums& sums,
                                         Visit visit) {
    GABBRO_UNROLL
    for (int e = 0; e < kBand * kOwnVectors; ++e) {
      visit(own + (top + e % kBand) * p.pitch + (e / kBand << p.team_shift),
            conjugate_if(p.conjugate_matrix, sums[e % kBand][e / kBand]));
    }
  }

  GABBRO_DEVICE static void multiply(const Arguments& p, int top, const T* own, Sums& sums) {
    const bool conjugates = kIsComplex<T> && p.conjugate_x != p.conjugate_matrix;
    const auto add_rectangle = [&](bool with_conjugates) {
      GABBRO_NO_UNROLL
      for (int k = 0; k < (p.is_lower ? top : p.depth); ++k)
        add_terms(p, top, own, sums, k, with_conjugates);
    };
    // Then the usual loop has no test.
    if (kSharesReads && !conjugates) return add_rectangle(false);
    add_rectangle(conjugates);
    if (!p.is_lower) return;
    GABBRO_UNROLL
    for (int r = 0; r < kBand; ++r) add_terms(p, top, own, sums, top + r, conjugates, r, p.unit);
  }

  // The bands are solved in turn, and each takes the terms of those above it as they come.
  GABBRO_DEVICE static void solve(const Arguments& p, int top, T* own) {
    Sums sums = {};
    GABBRO_NO_UNROLL
    for (int first = 0; first < p.rows; first += kBand) {
      if (top == first) {
        for_each_sum(p, top, own, sums, [&](T* place, T sum) {
          arch::store_aligned(place, scaled(p.alpha, arch::load_aligned(place)) - sum);
        });
        substitute(p, top, own);
      }
      arch::sync_block();
      if (top <= first || top >= p.rows) continue;
      GABBRO_NO_UNROLL
      for (int k = first; k < first + kBand; ++k)
        add_terms(p, top, own, sums, k, p.conjugate_matrix);
    }
  }

  GABBRO_DEVICE static void substitute(const Arguments& p, int top, T* own) {
    GABBRO_NO_UNROLL
    for (int i = top; i < smaller(top + kBand, p.rows); ++i) {
      const auto entry = [&](int k) {
        return conjugate_if(p.conjugate_matrix,
                            arch::load_aligned(band(p, top) + k * kBand + i - top));
      };
      const auto place = [&](int k, int v) { return own + k * p.pitch + (v << p.team_shift); };
      T rest[kOwnVectors];
      GABBRO_UNROLL
      for (int v = 0; v < kOwnVectors; ++v) rest[v] = arch::load_aligned(place(i, v));
      GABBRO_NO_UNROLL
      for (int k = top; k < i; ++k) {
        GABBRO_UNROLL
        for (int v = 0; v < kOwnVectors; ++v)
          rest[v] = fused(-entry(k), arch::load_aligned(place(k, v)), rest[v]);
      }
      if (!p.unit) {
        const T diagonal = entry(i);
        GABBRO_UNROLL
        for (int v = 0; v < kOwnVectors; ++v) rest[v] = divide(rest[v], diagonal);
      }
      GABBRO_UNROLL
      for (int v = 0; v < kOwnVectors; ++v) arch::store_aligned(place(i, v), rest[v]);
    }
  }

  // Stores the present run. In a triangle's product the old value is -0, which changes no sum.
  template <class Sum>
  GABBRO_DEVICE static void update(const Arguments& p, const Share<T>& y, Sum sum) {
    const UpdateRule<T, T> rule(p.alpha, p.beta);
    T results[kBand];
    y.visit_run([&](int e, bool is_inside, const T* entry, const T* /*place*/) {
      results[e] = p.is_lower ? -T(0) : T(0);
      if (!kSolves && is_inside && rule.reads_c()) results[e] = arch::load_aligned(entry);
    });
    y.visit_run([&](int e, bool is_inside, const T* /*entry*/, const T* place) {
      const T product = sum(e, is_inside, place);
      results[e] = kSolves ? product : rule(product, results[e]);
    });
    y.visit_run([&](int e, bool is_inside, T* entry, const T* /*place*/) {
      if (is_inside) arch::store_aligned(entry, results[e]);
    });
  }
};

}  // namespace

// A tall C is the transpose of a wide one.
template <class T>
bool try_slim_product(LaunchTarget target, const Gemm<T>& problem) {
  const bool is_tall = problem.m > problem.n;
  const auto factor = [&](const Operand<const T>& stored, Op op) {
    return Strided<const T>{stored.data, 1, stored.ld}.transposed_if(op.transpose != is_tall);
  };
  const Strided<const T> a = factor(problem.a, problem.op_a);
  const Strided<const T> b = factor(problem.b, problem.op_b);
  const SlimProduct<T> slim{.matrix = is_tall ? b : a,
                            .x = is_tall ? a : b,
                            .y = Strided<T>{problem.c.data, 1, problem.c.ld}.transposed_if(is_tall),
                            .rows = static_cast<int>(smaller(problem.m, problem.n)),
                            .depth = static_cast<int>(problem.k),
                            .vectors = larger(problem.m, problem.n),
                            .alpha = problem.alpha,
                            .beta = problem.beta,
                            .conjugate_matrix = (is_tall ? problem.op_b : problem.op_a).conjugate,
                            .conjugate_x = (is_tall ? problem.op_a : problem.op_b).conjugate,
                            .is_batch = !problem.is_plain(),
                            .count = problem.batch.count,
                            .matrices = is_tall ? problem.b : problem.a,
                            .xs = is_tall ? problem.a : problem.b,
                            .ys = problem.c};
  return SlimProductKernel<T, false, sizeof(T) == 8>::try_launch(target, slim);
}

template <class T>
bool try_slim_product(LaunchTarget target, const Triangular<T>& problem) {
  const auto system = LowerSystem<T>::of(problem);
  const SlimProduct<T> slim{.matrix = system.a,
                            .x = {system.b.data, system.b.row_step, system.b.col_step},
                            .y = system.b,
                            .rows = system.order,
                            .depth = system.order,
                            .vectors = problem.vectors(),
                            .alpha = problem.alpha,
                            .beta = T(0),
                            .conjugate_matrix = system.conjugate,
                            .conjugate_x = false,
                            .is_lower = true,
                            .unit = system.unit};
  return problem.action == TriangularAction::solve
             ? SlimProductKernel<T, true>::try_launch(target, slim)
             : SlimProductKernel<T>::try_launch(target, slim);
}

#define GABBRO_INSTANTIATE(T)                                   \
  template bool try_slim_product(LaunchTarget, const Gemm<T>&); \
  template bool try_slim_product(LaunchTarget, const Triangular<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
