// Z = Q X for each item. Eight reflectors at a time are I - W V'. One kernel lays V and W out as
// operands of the tensor cores. In another, a warp keeps some columns of Z in its accumulators,
// transposed, and applies every group to them.
#include "cuda/arch/launch.cuh"
#include "cuda/arch/memory.cuh"
#include "cuda/arch/mma.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/spectral_batch/item.cuh"
#include "cuda/spectral_batch/launches.hpp"

namespace gabbro::cuda {
namespace {

constexpr int kTile = BatchReflectors<double>::kTile;

// In a longer sum, equal terms round one way for long enough to cost orthogonality.
constexpr int kTilesPerSum = 4;

// A lane's share of the real or the imaginary part of a tile.
struct alignas(16) Fragment {
  double entries[2];
};

template <class T>
GABBRO_DEVICE T from_parts(double re, [[maybe_unused]] double im) {
  if constexpr (kIsComplex<T>) {
    return {static_cast<RealOf<T>>(re), static_cast<RealOf<T>>(im)};
  } else {
    return static_cast<T>(re);
  }
}

// Lane 4 g + t of a warp.
struct MmaLane {
  int index = arch::thread_index() % 32;
  int g = index / 4;
  int t = index % 4;
};

template <class T>
struct Groups {
  static constexpr int kParts = kIsComplex<T> ? 2 : 1;
  static constexpr int kFragmentsPerTile = 32 * kParts;

  BatchReflectors<T> q;
  double* work;
  Index count;

  // From the tile that holds the group's diagonal, down.
  GABBRO_DEVICE Fragment* v(Index item, int group) const {
    return reinterpret_cast<Fragment*>(work + item * q.work_per_item() + q.work_before(group));
  }
  GABBRO_DEVICE Fragment* w(Index item, int group) const {
    return v(item, group) + (q.tiles() - group) * kFragmentsPerTile;
  }
};

// Of q it reads only the sizes.
template <class T>
struct BackTransformation : Groups<T> {
  // One of the two is X, which is the identity beyond its order.
  Operand<const float> single_x;
  Operand<const double> x;
  int order;
  BatchVectors<T> z;
};

// A warp takes a group. Lane 4 g + t gets rows t and t + 4 of V's column g, and columns 2 t and
// 2 t + 1 of W's row g / 2 + 4 (g % 2). So each product's result is the next one's operand as it
// is.
template <class T>
struct GroupingKernel {
  using Wide = std::conditional_t<kIsComplex<T>, ComplexDouble, double>;
  using Gram = Wide[kTile][kTile];
  using Problem = Groups<T>;
  static constexpr int kThreads = 128;
  static constexpr int kWarps = kThreads / 32;
  static constexpr int kBlocksPerSm = 4;
  static constexpr int kSharedBytes = kWarps * sizeof(Gram);

  GABBRO_DEVICE static Wide widened(T x) {
    return from_parts<Wide>(real_part(x), imaginary_part(x));
  }

  GABBRO_DEVICE static void store(Fragment* to, Wide first, Wide second) {
    to[0] = {{real_part(first), real_part(second)}};
    if constexpr (kIsComplex<T>) to[32] = {{first.im, second.im}};
  }

  GABBRO_DEVICE static void run(const Problem& problem) {
    const BatchReflectors<T>& q = problem.q;
    const int warp = arch::thread_index() / 32;
    const int job = arch::block_index() * kWarps + warp;
    const int item = job / q.groups();
    const int group = job % q.groups();
    if (item >= problem.count) return;
    const int first = group * kTile;
    const int tiles = q.tiles() - group;
    const ItemMatrix<T> vectors = matrix_of(q, item);
    const auto v = [&](int i, int j) {
      const bool exists = first + j < q.count && i >= j + q.shift && first + i < q.rows;
      return widened(exists ? vectors(first + i, first + j) : T(0));
    };

    const MmaLane lane;
    Wide products[2] = {};
    for (int chunk = 0; chunk < tiles; chunk += kTilesPerSum) {
      double with_re[2][2] = {};
      double with_im[2][2] = {};
      GABBRO_UNROLL
      for (int tile = chunk; tile < chunk + kTilesPerSum; ++tile) {
        const Wide x = v(tile * kTile + lane.t, lane.g);
        const Wide y = v(tile * kTile + lane.t + 4, lane.g);
        if (tile < tiles)
          store(problem.v(item, group) + tile * Problem::kFragmentsPerTile + lane.index, x, y);
        const double parts[2][2] = {{real_part(x), imaginary_part(x)},
                                    {real_part(y), imaginary_part(y)}};
        arch::mma<2>(with_re, parts, {real_part(x), real_part(y)});
        if constexpr (kIsComplex<T>) arch::mma<2>(with_im, parts, {x.im, y.im});
      }
      GABBRO_UNROLL
      for (int d = 0; d < 2; ++d)
        products[d] +=
            from_parts<Wide>(with_re[0][d] + with_im[1][d], with_im[0][d] - with_re[1][d]);
    }
    Gram& gram = reinterpret_cast<Gram*>(arch::shared_memory())[warp];
    GABBRO_UNROLL
    for (int d = 0; d < 2; ++d) {
      const int j = 2 * lane.t + d;
      // The diagonal, which W does not need, holds the scalars.
      gram[lane.g][j] =
          j != lane.g
              ? products[d]
              : widened(first + j < q.count ? q.scalars[Index{item} * q.count + first + j] : T(0));
    }
    arch::sync_warp();

    GABBRO_NO_UNROLL
    for (int i = arch::afresh(lane.index); i < tiles * kTile; i += 32) {
      Wide w[kTile];
      GABBRO_UNROLL
      for (int j = 0; j < kTile; ++j) w[j] = v(i, j);
      GABBRO_UNROLL
      for (int j = 0; j < kTile; ++j) {
        GABBRO_UNROLL
        for (int k = 0; k < j; ++k) w[j] = fused(-w[k], gram[k][j], w[j]);
        w[j] = w[j] * gram[j][j];
      }
      const int g = i % 4 * 2 + i % kTile / 4;
      Fragment* const to = problem.w(item, group) + i / kTile * Problem::kFragmentsPerTile + 4 * g;
      GABBRO_UNROLL
      for (int t = 0; t < 4; ++t) store(to + t, w[2 * t], w[2 * t + 1]);
    }
  }
};

// A warp has kTiles tiles of rows, of 16 real columns or of the two parts of 8 complex ones.
// kSharers warps share those columns, and take their tiles in turn.
template <class T, int kTiles, int kSharers>
class ReflectingKernel {
  using Problem = BackTransformation<T>;
  using Tile = double[2][2];
  static constexpr int kParts = Problem::kParts;
  static constexpr int kCols = 16 / kParts;
  static constexpr int kFragmentsPerGroup = 2 * kTiles * kSharers * Problem::kFragmentsPerTile;
  // Two groups lie in shared memory if most GPUs have room for them.
  static constexpr bool kStages = 2 * kFragmentsPerGroup * sizeof(Fragment) <= 64 << 10;
  static constexpr int kStaged = kStages ? 2 * kFragmentsPerGroup : 0;

 public:
  static constexpr int kThreads = kSharers == 1 ? 128 : 256;
  static constexpr int kBlocksPerSm = kTiles < 16 ? 4 : 256 / kThreads;
  static constexpr int kSharedBytes =
      (kStaged + (kSharers > 1 ? 4 * kThreads : 0)) * sizeof(Fragment);

  static void launch(LaunchTarget target, const Problem& problem) {
    arch::launch<ReflectingKernel>(
        target, static_cast<int>(problem.count) * blocks_per_item(problem), problem);
  }

  GABBRO_DEVICE static void run(const Problem& problem) {
    ReflectingKernel kernel(problem);
    kernel.fetch(problem.q.groups() - 1);
    kernel.load();
    GABBRO_NO_UNROLL
    for (int group = problem.q.groups() - 1; group >= 0; --group) kernel.apply(group);
    kernel.store();
  }

 private:
  GABBRO_HOST_DEVICE static int blocks_per_item(const Problem& problem) {
    return ceil_div(problem.z.count, kThreads / 32 / kSharers * kCols);
  }

  GABBRO_DEVICE explicit ReflectingKernel(const Problem& problem)
      : problem_(problem),
        item_(arch::block_index() / blocks_per_item(problem)),
        turn_(arch::thread_index() / 32 % kSharers),
        first_col_(
            (arch::block_index() % blocks_per_item(problem) * kThreads + arch::thread_index()) /
            32 / kSharers * kCols) {}

  GABBRO_DEVICE int tile(int own) const { return turn_ + own * kSharers; }

  // Calls visit(i, j, tile, h, d) for the entries of Z that this lane has.
  template <class Visit>
  GABBRO_DEVICE void for_each_entry(Visit visit) {
    const MmaLane lane;
    GABBRO_UNROLL
    for (int own = 0; own < kTiles; ++own) {
      GABBRO_UNROLL
      for (int h = 0; h < 2 / kParts; ++h) {
        GABBRO_UNROLL
        for (int d = 0; d < 2; ++d)
          visit(tile(own) * kTile + lane.t + 4 * d, first_col_ + lane.g + 8 * h, z_[own], h, d);
      }
    }
  }

  GABBRO_DEVICE void load() {
    if (sizeof(RealOf<T>) == sizeof(float) && problem_.single_x.data != nullptr)
      return load(problem_.single_x);
    load(problem_.x);
  }

  template <class Real>
  GABBRO_DEVICE void load(const Operand<const Real>& items) {
    const Real* const x = items.data + item_ * items.stride;
    const int ld = static_cast<int>(items.ld);
    for_each_entry([&](int i, int j, Tile& z, int h, int d) {
      z[h][d] = larger(i, j) < problem_.order ? x[i + j * ld] : Real(i == j ? 1 : 0);
      if constexpr (kIsComplex<T>) z[1][d] = 0;
    });
  }

  GABBRO_DEVICE void store() {
    const BatchVectors<T>& side = problem_.z;
    T* const to = side.items.item(item_).data;
    const Index down = side.are_rows ? side.items.ld : 1;
    const Index across = side.are_rows ? 1 : side.items.ld;
    for_each_entry([&](int i, int j, const Tile& z, int h, int d) {
      if (i < problem_.q.rows && j < side.count)
        to[i * down + j * across] = conjugate_if(side.are_rows, from_parts<T>(z[h][d], z[1][d]));
    });
  }

  // Calls visit(z, part, fragment) for this warp's tiles that the group changes, and after every
  // few of them pause().
  template <class Visit, class Pause>
  GABBRO_DEVICE void for_each_tile(const Fragment* fragments, int group, Visit visit, Pause pause) {
    const auto before = [&](int limit) {
      return (1U << (limit + kSharers - 1 - turn_) / kSharers) - 1;
    };
    const unsigned changed = before(problem_.q.tiles()) - before(group);
    const auto is_changed = [&](int own) { return (changed >> own & 1) != 0; };
    const int of_lane = (turn_ - group) * Problem::kFragmentsPerTile + MmaLane().index;
    GABBRO_UNROLL
    for (int first = 0; first < kTiles; first += kTilesPerSum) {
      if ((changed >> first) % (1U << kTilesPerSum) == 0) continue;
      Fragment b[kTilesPerSum][kParts] = {};
      GABBRO_UNROLL
      for (int k = 0; k < kTilesPerSum; ++k) {
        GABBRO_UNROLL
        for (int part = 0; part < kParts; ++part) {
          if (is_changed(first + k))
            b[k][part] = fragments[of_lane + ((first + k) * kSharers * kParts + part) * 32];
        }
      }
      GABBRO_UNROLL
      for (int k = 0; k < kTilesPerSum; ++k) {
        if (!is_changed(first + k)) continue;
        GABBRO_UNROLL
        for (int part = 0; part < kParts; ++part) visit(z_[first + k], part, b[k][part]);
      }
      pause();
    }
  }

  GABBRO_DEVICE static Fragment* shared(int first) {
    return reinterpret_cast<Fragment*>(arch::shared_memory()) + first;
  }
  GABBRO_DEVICE static Fragment* stage(int group) { return shared(group % 2 * kFragmentsPerGroup); }
  GABBRO_DEVICE int fragments_of_v(int group) const {
    return (problem_.q.tiles() - group) * Problem::kFragmentsPerTile;
  }

  // Starts to bring V and W to shared memory, or else to the cache.
  GABBRO_DEVICE void fetch(int group) const {
    constexpr int kStep = kStages ? 1 : 128 / sizeof(Fragment);
    const Fragment* const from = problem_.v(item_, group);
    GABBRO_NO_UNROLL
    for (int i = arch::thread_index() * kStep; i < 2 * fragments_of_v(group);
         i += kThreads * kStep) {
      if constexpr (kStages) {
        arch::copy_async_if<sizeof(Fragment)>(true, stage(group) + i, from + i);
      } else {
        arch::prefetch_to_l2(from + i);
      }
    }
    if constexpr (kStages) arch::commit_copies();
  }

  GABBRO_DEVICE void apply(int group) {
    if constexpr (kStages) {
      arch::wait_copies<0>();
      arch::sync_block();
    }
    if (group > 0) fetch(group - 1);
    if (kSharers == 1 && first_col_ >= problem_.z.count) return;
    const Fragment* const v = kStages ? stage(group) : problem_.v(item_, group);

    Tile sums[kParts] = {};
    Fragment p[2] = {};  // V' Z
    for_each_tile(
        v, group,
        [&](const Tile& z, int part, const Fragment& b) {
          arch::mma<2>(sums[part],
                       {{arch::copied(z[0][0]), arch::copied(z[1][0])},
                        {arch::copied(z[0][1]), arch::copied(z[1][1])}},
                       b.entries);
        },
        [&] {
          GABBRO_UNROLL
          for (int d = 0; d < 2; ++d) {
            GABBRO_UNROLL
            for (int h = 0; h < 2; ++h) {
              p[d].entries[h] += sums[0][h][d];
              if constexpr (kIsComplex<T>)
                p[d].entries[h] += h == 0 ? sums[1][1][d] : -sums[1][0][d];
            }
            GABBRO_UNROLL
            for (Tile& sum : sums) sum[0][d] = sum[1][d] = 0;
          }
        });
    if constexpr (kSharers > 1) add_shares(p, group);

    Tile factors[kParts];
    GABBRO_UNROLL
    for (int d = 0; d < 2; ++d) {
      factors[0][d][0] = -p[d].entries[0];
      factors[0][d][1] = -p[d].entries[1];
      if constexpr (kIsComplex<T>) {
        factors[1][d][0] = p[d].entries[1];
        factors[1][d][1] = -p[d].entries[0];
      }
    }
    for_each_tile(
        v + fragments_of_v(group), group,
        [&](Tile& z, int part, const Fragment& b) { arch::mma<2>(z, factors[part], b.entries); },
        [] {});
  }

  // Groups take the two halves of shared memory in turn, so one barrier is enough.
  GABBRO_DEVICE void add_shares(Fragment (&p)[2], int group) const {
    Fragment* const own = shared(kStaged + group % 2 * 2 * kThreads + arch::thread_index());
    own[0] = p[0];
    own[kThreads] = p[1];
    arch::sync_block();
    p[0] = p[1] = {};
    for (int other = 0; other < kSharers; ++other) {
      GABBRO_UNROLL
      for (int d = 0; d < 2; ++d) {
        const Fragment share = own[(other - turn_) * 32 + d * kThreads];
        p[d].entries[0] += share.entries[0];
        p[d].entries[1] += share.entries[1];
      }
    }
  }

  const Problem& problem_;
  int item_;
  int turn_;
  int first_col_;
  Tile z_[kTiles];
};

// Q and X may be more precise than Z.
template <class Working, class T>
void back_transform(LaunchTarget target, const Groups<Working>& groups,
                    Operand<const RealOf<Working>> x, int order, const BatchVectors<T>& z) {
  using Grouping = GroupingKernel<Working>;
  if (z.count == 0) return;
  const auto& [q, work, count] = groups;
  arch::launch<Grouping>(target, ceil_div(static_cast<int>(count) * q.groups(), Grouping::kWarps),
                         groups);
  BackTransformation<T> problem{
      {{{}, nullptr, q.rows, q.count, q.shift}, work, count}, {}, {}, order, z};
  if constexpr (sizeof(RealOf<Working>) == sizeof(float)) {
    problem.single_x = x;
  } else {
    problem.x = x;
  }
  if (problem.q.rows <= 64) return ReflectingKernel<T, 8, 1>::launch(target, problem);
  if (problem.q.rows <= 128) return ReflectingKernel<T, 16, 1>::launch(target, problem);
  if (problem.q.rows <= 256 && target.has_room_for<ReflectingKernel<T, 16, 2>>())
    return ReflectingKernel<T, 16, 2>::launch(target, problem);
  if (problem.q.rows <= 512) return ReflectingKernel<T, 16, 4>::launch(target, problem);
  ReflectingKernel<T, 16, kLargestBackTransformed / 128>::launch(target, problem);
}

}  // namespace

template <class T>
void launch_back_transformation(LaunchTarget target, const ReducedBatch<T>& problem) {
  const EigenBatch<T>& batch = problem.batch;
  back_transform<T>(target, {problem.q, problem.work, batch.count}, problem.vectors, batch.order,
                    BatchVectors<T>{batch.a, batch.wants_vectors ? batch.order : 0});
}

template <class T>
void launch_back_transformation(LaunchTarget target, const ReducedSvdBatch<T>& problem) {
  const SvdBatch<T>& batch = problem.batch;
  const int n = problem.p.rows;
  back_transform<WideOf<T>>(target, {problem.q, problem.work, batch.count}, problem.u, n,
                            batch.long_side());
  back_transform<WideOf<T>>(target, {problem.p, problem.work, batch.count}, problem.v, n,
                            batch.short_side());
}

#define GABBRO_INSTANTIATE(T)                                                     \
  template void launch_back_transformation(LaunchTarget, const ReducedBatch<T>&); \
  template void launch_back_transformation(LaunchTarget, const ReducedSvdBatch<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
