// A block brings the matrix and some vectors to shared memory in one round of copies. A thread then
// sums eight rows for a few vectors, and the results leave through the place of the vectors.
#include "cuda/blas/slim_product.hpp"

#include "cuda/arch/launch.cuh"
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
};

template <class T>
class SlimProductKernel {
  static constexpr int kBand = 8;  // rows
  static constexpr int kMostBands = kSlimOrder / kBand;
  static constexpr int kOwnVectors = 16 / sizeof(T);
  static constexpr int kMatrixEntries = kBand * kBand * kMostBands * (kMostBands + 1) / 2;

 public:
  static constexpr int kThreads = 256;
  static constexpr int kBlocksPerSm = sizeof(T) == 16 ? 3 : 4;
  static constexpr int kSharedBytes =
      (kMatrixEntries + kThreads * kOwnVectors * kBand + kSlimOrder) * sizeof(T);

  struct Arguments : SlimProduct<T> {
    int team_shift;  // of the threads that share a band
    int pitch;       // of the staged rows

    GABBRO_HOST_DEVICE int vectors_per_block() const { return kOwnVectors << team_shift; }
  };

  static bool try_launch(LaunchTarget target, const SlimProduct<T>& problem) {
    const auto bits = [](const T* data) { return reinterpret_cast<std::uintptr_t>(data); };
    if (!target.has_room_for<SlimProductKernel>() ||
        (bits(problem.matrix.data) | bits(problem.x.data) | bits(problem.y.data)) % sizeof(T) != 0)
      return false;
    const int band_shift = shift_for(ceil_div(larger(problem.rows, problem.depth), kBand), 3);
    Arguments arguments{problem, shift_for(kThreads, 31) - band_shift, 0};
    // The padding spreads the rows of a few vectors over all banks.
    const int per_block = arguments.vectors_per_block();
    arguments.pitch = per_block + larger<int>(1, kOwnVectors >> band_shift);
    arch::launch<SlimProductKernel>(
        target, checked_blocks(ceil_div<Index>(problem.vectors, per_block)), arguments);
    return true;
  }

  GABBRO_DEVICE static void run(const Arguments& p) {
    GABBRO_NO_UNROLL
    for (Walk<const T> at(p, p.x, p.depth); at.is_inside(); at.advance())
      arch::copy_async_if<sizeof(T)>(true, staged() + at.place, at.entry);
    fetch_matrix(p);
    arch::commit_copies();
    const UpdateRule<T, T> rule(p.alpha, p.beta);
    if (rule.reads_c()) {
      GABBRO_NO_UNROLL
      for (Walk<T> at(p, p.y, p.rows); at.is_inside(); at.advance()) arch::prefetch_to_l2(at.entry);
    }
    arch::wait_copies<0>();
    arch::sync_block();

    const int top = (arch::thread_index() >> p.team_shift) * kBand;
    T* const own = staged() + (arch::thread_index() & ((1 << p.team_shift) - 1));
    Sums sums = {};
    if (top < p.rows) multiply(p, top, own, sums);
    arch::sync_block();
    GABBRO_UNROLL
    for (int e = 0; e < kBand * kOwnVectors; ++e) {
      if (top + e % kBand >= p.rows) continue;
      arch::store_aligned(own + (top + e % kBand) * p.pitch + (e / kBand << p.team_shift),
                          conjugate_if(p.conjugate_matrix, sums[e % kBand][e / kBand]));
    }
    arch::sync_block();
    update_y(p, rule);
  }

 private:
  using Sums = T[kBand][kOwnVectors];

  // A thread's share of the block's vectors. Neighbouring threads have neighbours in memory.
  template <class Entry>
  class Walk {
   public:
    GABBRO_DEVICE Walk(const Arguments& p, Strided<Entry> all, int rows) {
      const Index first = Index{arch::block_index()} * p.vectors_per_block();
      const auto count = static_cast<int>(smaller<Index>(p.vectors - first, p.vectors_per_block()));
      const bool across = all.col_step == 1;
      const Strided<Entry> lines =
          Strided<Entry>{all.at(0, first), all.row_step, all.col_step}.transposed_if(across);
      const int along = across ? 1 : p.pitch;
      const int between = across ? p.pitch : 1;
      length_ = across ? count : rows;
      left_ = count * rows - arch::thread_index();
      position_ = arch::thread_index() % length_;
      const int line = arch::thread_index() / length_;
      entry = lines.at(position_, line);
      place = position_ * along + line * between;
      position_step_ = kThreads % length_;
      entry_step_ = position_step_ * lines.row_step + kThreads / length_ * lines.col_step;
      place_step_ = position_step_ * along + kThreads / length_ * between;
      entry_carry_ = lines.col_step - length_ * lines.row_step;
      place_carry_ = between - length_ * along;
    }

    GABBRO_DEVICE bool is_inside() const { return left_ > 0; }

    GABBRO_DEVICE void advance() {
      left_ -= kThreads;
      position_ += position_step_;
      entry += entry_step_;
      place += place_step_;
      if (position_ < length_) return;
      position_ -= length_;
      entry += entry_carry_;
      place += place_carry_;
    }

    Entry* entry;
    int place;  // in staged()

   private:
    int left_;
    int length_;  // of a line, which is contiguous
    int position_;
    int position_step_;
    int place_step_;
    int place_carry_;
    Index entry_step_;
    Index entry_carry_;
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
  GABBRO_DEVICE static void multiply(const Arguments& p, int top, const T* own, Sums& sums) {
    const T* const columns = band(p, top);
    const auto add_terms = [&](int k, int first_row, bool starts_with_one) {
      auto column = load_run<kBand>(columns + k * kBand);
      GABBRO_UNROLL
      for (int v = 0; v < kOwnVectors; ++v) {
        const T x = conjugate_if(p.conjugate_x != p.conjugate_matrix,
                                 arch::load_aligned(own + k * p.pitch + (v << p.team_shift)));
        GABBRO_UNROLL
        for (int r = first_row; r < kBand; ++r) {
          const bool is_one = r == first_row && starts_with_one;
          sums[r][v] = is_one ? sums[r][v] + x : fused(column.values[r], x, sums[r][v]);
        }
      }
    };
    GABBRO_NO_UNROLL
    for (int k = 0; k < (p.is_lower ? top : p.depth); ++k) add_terms(k, 0, false);
    if (!p.is_lower) return;
    GABBRO_UNROLL
    for (int r = 0; r < kBand; ++r) add_terms(top + r, r, p.unit);
  }

  GABBRO_DEVICE static void update_y(const Arguments& p, const UpdateRule<T, T>& rule) {
    constexpr int kInFlight = sizeof(T) == 16 ? 4 : 8;
    const auto result = [&](int place, T old) {
      const T sum = arch::load_aligned(staged() + place);
      return p.is_lower ? scaled(p.alpha, sum) : rule(sum, old);
    };
    Walk<T> at(p, p.y, p.rows);
    GABBRO_NO_UNROLL
    while (at.is_inside()) {
      T old[kInFlight] = {};
      if (rule.reads_c()) {
        Walk<T> ahead = at;
        GABBRO_UNROLL
        for (int e = 0; e < kInFlight; ++e, ahead.advance()) {
          if (ahead.is_inside()) old[e] = arch::load_aligned(ahead.entry);
        }
      }
      GABBRO_UNROLL
      for (int e = 0; e < kInFlight; ++e, at.advance()) {
        if (at.is_inside()) arch::store_aligned(at.entry, result(at.place, old[e]));
      }
    }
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
  return SlimProductKernel<T>::try_launch(
      target, {.matrix = is_tall ? b : a,
               .x = is_tall ? a : b,
               .y = Strided<T>{problem.c.data, 1, problem.c.ld}.transposed_if(is_tall),
               .rows = static_cast<int>(smaller(problem.m, problem.n)),
               .depth = static_cast<int>(problem.k),
               .vectors = larger(problem.m, problem.n),
               .alpha = problem.alpha,
               .beta = problem.beta,
               .conjugate_matrix = (is_tall ? problem.op_b : problem.op_a).conjugate,
               .conjugate_x = (is_tall ? problem.op_a : problem.op_b).conjugate});
}

template <class T>
bool try_slim_product(LaunchTarget target, const Triangular<T>& problem) {
  const auto system = LowerSystem<T>::of(problem);
  return SlimProductKernel<T>::try_launch(
      target, {.matrix = system.a,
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
               .unit = system.unit});
}

#define GABBRO_INSTANTIATE(T)                                   \
  template bool try_slim_product(LaunchTarget, const Gemm<T>&); \
  template bool try_slim_product(LaunchTarget, const Triangular<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
