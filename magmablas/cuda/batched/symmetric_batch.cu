// Products with each item's symmetric matrix.
#include "cuda/batched/launches.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fold.cuh"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {
namespace {

// Each entry of the result is a line. A row of B A is A's transpose times that row of B.
template <class T>
struct SymmetricFolder {
  struct State {
    T sum;
    GABBRO_DEVICE void merge(State other) { sum += other.sum; }
  };
  struct Factors {
    T a;
    T x;
  };

  struct Line {
    unsigned begin;
    unsigned end;
    const SymmBatch<T>& problem;
    unsigned row;
    const T* a;
    Index ld;
    VectorView<const T> x;
    T* y;  // null if the item has no such line

    GABBRO_DEVICE Factors load(unsigned k) const {
      const T* entry = contains(problem.region, row, k) ? a + row + k * ld : a + k + row * ld;
      return {arch::load_element(entry), arch::load_element(&x[k])};
    }
    GABBRO_DEVICE void add(State& state, Factors factors, unsigned k) const {
      if (problem.hermitian) {
        factors.a =
            k == row ? T(real_part(factors.a))
                     : conjugate_if(contains(problem.region, row, k) != problem.on_left, factors.a);
      }
      state.sum = fused(factors.a, factors.x, state.sum);
    }
    GABBRO_DEVICE void finish(State state) const {
      if (y == nullptr) return;
      const T kept = problem.beta == T(0) ? T(0) : scaled(problem.beta, *y);
      *y = scaled(problem.alpha, state.sum) + kept;
    }
  };

  SymmBatch<T> problem;
  bool has_vectors;  // whether B and C are symv's x and y, on the left

  FoldShape shape() const {
    return {problem.m * problem.n, problem.order(), false, problem.batch.count};
  }

  GABBRO_DEVICE Line line(Index item, unsigned index) const {
    const Symm<T> one = problem.item(item);
    const Index order = one.a.order();
    const unsigned row = index % static_cast<unsigned>(problem.order());
    const unsigned number = index / static_cast<unsigned>(problem.order());
    const auto vector = [&]<class Entry>(MatrixView<Entry> b) -> VectorView<Entry> {
      if (has_vectors) return VectorView<Entry>::from_blas(b.data, order, b.ld);
      if (one.on_left) return {b.data + number * b.ld, order, 1};
      return {b.data + number, order, b.ld};
    };
    const bool exists = row < order && number < (one.on_left ? one.c.cols : one.c.rows);
    return {0,
            exists ? static_cast<unsigned>(order) : 0,
            problem,
            row,
            one.a.stored.data,
            one.a.stored.ld,
            vector(one.b),
            exists ? &vector(one.c)[row] : nullptr};
  }
};

template <class T>
void fold_lines(Launcher& launcher, const SymmetricFolder<T>& folder) {
  const FoldShape shape = folder.shape();
  if (shape.lines > UINT_MAX) throw Error(Status::not_supported, "an item has over 2^32 entries");
  FoldKernel<SymmetricFolder<T>>::launch(launcher.target,
                                         {folder, shape, plan_whole_fold(shape), nullptr});
}

// The items from `first` on, of a batch by pointers.
template <class T>
SymmBatch<T> part_of(SymmBatch<T> problem, Index first, Index most) {
  const auto skip = [first](auto&... arrays) {
    ((arrays = arrays != nullptr ? arrays + first : nullptr), ...);
  };
  skip(problem.a.pointers, problem.b.pointers, problem.c.pointers, problem.a.lds, problem.b.lds,
       problem.c.lds, problem.batch.m, problem.batch.n);
  problem.batch.count = smaller(most, problem.batch.count - first);
  return problem;
}

}  // namespace

template <class T>
void launch(Launcher& launcher, const SymvBatch<T>& problem) {
  const auto& [region, hermitian, n, alpha, beta, a, x, y, batch] = problem;
  fold_lines<T>(
      launcher,
      {{true, region, hermitian, n, 1, alpha, beta, a, x, y, {batch.count, batch.n}}, true});
}

template <class T>
void launch(Launcher& launcher, const Symm<T>& problem) {
  const auto& [a, region, hermitian] = problem.a;
  const auto& [c, m, n, ldc] = problem.c;
  fold_lines<T>(launcher, {{problem.on_left,
                            region,
                            hermitian,
                            m,
                            n,
                            problem.alpha,
                            problem.beta,
                            {a.data, a.ld},
                            {problem.b.data, problem.b.ld},
                            {c, ldc},
                            {}},
                           false});
}

template <class T>
void launch(Launcher& launcher, const SymmBatch<T>& problem, std::size_t most_bytes,
            const std::function<void(const Gemm<T>&)>& gemm) {
  constexpr Index kFewVectors = 2;
  const bool on_left = problem.on_left;
  const Index order = problem.order();
  const auto ld = round_up<Index>(order, 16 / sizeof(T));
  const Index stride = ld * order;
  Index most = smaller(problem.batch.count, static_cast<Index>(most_bytes / sizeof(T)) / stride);
  if ((on_left ? problem.n : problem.m) <= kFewVectors) most = 0;
  T* scratch = nullptr;
  while (most > 0 && (scratch = launcher.try_take<T>(most * stride)) == nullptr) most /= 2;
  if (scratch == nullptr) return fold_lines<T>(launcher, {problem, false});

  const Operand<T> full{scratch, ld, stride};
  for (Index first = 0; first < problem.batch.count; first += most) {
    SymmBatch<T> part = part_of(problem, first, most);
    launch_mirror(launcher.target, part, full);
    part.batch.k = on_left ? part.batch.m : part.batch.n;
    gemm({part.m, part.n, order, part.alpha, part.beta, Op{}, Op{},
          on_left ? full.as_const() : part.b, on_left ? part.b : full.as_const(), part.c,
          Region::full, part.batch, part.math});
  }
}

#define GABBRO_INSTANTIATE(T)                                       \
  template void launch(Launcher&, const Symm<T>&);                  \
  template void launch(Launcher&, const SymvBatch<T>&);             \
  template void launch(Launcher&, const SymmBatch<T>&, std::size_t, \
                       const std::function<void(const Gemm<T>&)>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
