// Measures every vector, and decides its scales and its side of the guard's test.
#include "cuda/arch/launch.cuh"
#include "cuda/emulation/vector_reader.cuh"

namespace gabbro::cuda {
namespace {

template <class T>
struct GaugeKernel {
  static constexpr int kThreads = kPassThreads;
  static constexpr int kBlocksPerSm = sizeof(T) == 16 ? 2 : 4;
  static constexpr int kSharedBytes = kThreads * sizeof(Gauge);

  GABBRO_HOST_DEVICE static int blocks(const Side<T>& side) {
    return PassBlock::groups(side.vectors) * side.slices;
  }

  GABBRO_DEVICE static void run(const Sides<T>& sides) {
    const bool is_a = arch::block_index() < blocks(sides.a);
    const Side<T>& side = is_a ? sides.a : sides.b;
    const PassBlock block(arch::block_index() - (is_a ? 0 : blocks(sides.a)), side.vectors,
                          side.slices);
    const VectorReader<T> reader(side.vectors, block.group, kPassVectors);

    Gauge gauge;
    for (int step = block.part; step * kPassDepth < side.vectors.depth; step += side.slices) {
      T entries[kThreadEntries];
      reader.read(entries, true, step);
      gauge.merge(Gauge::of_run(entries, reader.position(step, 0)));
    }

    Gauge* turns = reinterpret_cast<Gauge*>(arch::shared_memory()) + reader.vector() % kPassVectors;
    turns[reader.turn() * kPassVectors] = gauge;
    arch::sync_block();
    if (reader.turn() != 0) return;
    for (int turn = 1; turn < kThreadsPerVector; ++turn) gauge.merge(turns[turn * kPassVectors]);
    side.gauges[block.part * side.vectors.padded_count() + reader.vector()] = gauge;
  }
};

// A block takes one side of a tile.
template <class T>
struct JudgeKernel {
  struct Arguments {
    Sides<T> sides;
    Multiplier multiplier;
    float* demands;
    int tiles;
  };
  struct Group {
    Span span;
    Summary summary;

    GABBRO_DEVICE void merge(const Group& other) {
      span.merge(other.span);
      summary.merge(other.summary);
    }
  };
  static constexpr int kThreads = kEngineTile;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = kThreads / 32 * sizeof(Group);

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const Sides<T>& sides = arguments.sides;
    const int thread = arch::block_index() * kThreads + arch::thread_index();
    const int rows = sides.a.vectors.padded_count();
    for (int tile = thread; tile < arguments.tiles; tile += arch::block_count() * kThreads) {
      arguments.demands[tile] = 0;
    }

    const Side<T>& side = thread < rows ? sides.a : sides.b;
    const int vector = thread < rows ? thread : thread - rows;
    Gauge gauge;
    // The loads of a batch are in flight together.
    constexpr int kBatch = 8;
    for (int first = 0; first < side.slices; first += kBatch) {
      Gauge parts[kBatch];
      GABBRO_UNROLL
      for (int i = 0; i < kBatch; ++i) {
        if (first + i < side.slices)
          parts[i] = side.gauges[(first + i) * side.vectors.padded_count() + vector];
      }
      GABBRO_UNROLL
      for (const Gauge& part : parts) gauge.merge(part);
    }
    const Vectors<T>& vectors = side.vectors;
    const auto entry = [&](int position) {
      const bool exists = vector < vectors.count && position >= 0 && position < vectors.depth;
      const T x = vectors.entry(exists ? vector : 0, exists ? position : 0);
      return exists ? x : T(0);
    };
    const Verdict<T> verdict = judge<T>(gauge, entry, vectors.depth, arguments.multiplier);
    side.scales[vector] = verdict.scale;
    side.units[vector] = verdict.unit;
    side.inverse_norms[vector] = verdict.inverse_norm;
    side.peaks[vector] = verdict.peak;
    side.sample_caps[vector] = verdict.sample_cap;
    side.terms[vector] = verdict.term;

    Group group{verdict.term.span, verdict.summary};
    for (int mask = 1; mask < 32; mask *= 2) group.merge(arch::shuffle_xor(group, mask));
    auto* of_warp = reinterpret_cast<Group*>(arch::shared_memory());
    if (arch::thread_index() % 32 == 0) of_warp[arch::thread_index() / 32] = group;
    arch::sync_block();
    if (arch::thread_index() != 0) return;
    for (int warp = 1; warp < kThreads / 32; ++warp) group.merge(of_warp[warp]);
    side.spans[vector / kEngineTile] = group.span;
    side.summaries[vector / kEngineTile] = group.summary;
  }
};

}  // namespace

template <class T>
void launch_gauge(LaunchTarget target, const Sides<T>& sides, Multiplier multiplier, float* demands,
                  int tiles) {
  arch::launch<GaugeKernel<T>>(
      target, GaugeKernel<T>::blocks(sides.a) + GaugeKernel<T>::blocks(sides.b), sides);
  const int vectors = sides.a.vectors.padded_count() + sides.b.vectors.padded_count();
  const typename JudgeKernel<T>::Arguments arguments{sides, multiplier, demands, tiles};
  arch::launch<JudgeKernel<T>>(target, vectors / JudgeKernel<T>::kThreads, arguments);
}

template void launch_gauge(LaunchTarget, const Sides<float>&, Multiplier, float*, int);
template void launch_gauge(LaunchTarget, const Sides<double>&, Multiplier, float*, int);
template void launch_gauge(LaunchTarget, const Sides<ComplexFloat>&, Multiplier, float*, int);
template void launch_gauge(LaunchTarget, const Sides<ComplexDouble>&, Multiplier, float*, int);

}  // namespace gabbro::cuda
