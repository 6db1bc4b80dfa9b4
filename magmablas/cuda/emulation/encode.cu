// Turns operands into the engine's planes: magnitudes for the guard, halves, or residues.
#include <algorithm>

#include "cuda/arch/launch.cuh"
#include "cuda/emulation/residues.hpp"
#include "cuda/emulation/vector_reader.cuh"
#include "cuda/gemm/run.cuh"

namespace gabbro::cuda {
namespace {

// A warp then writes at least 64 bytes of each line that it touches.
constexpr int kVectorsAbreast = 8;

GABBRO_DEVICE void store_bytes(std::byte* chunk, const int (&values)[kThreadEntries]) {
  Run<std::uint32_t, 4> words;
  GABBRO_UNROLL
  for (int w = 0; w < 4; ++w) {
    words.values[w] =
        pack_bytes(values[4 * w], values[4 * w + 1], values[4 * w + 2], values[4 * w + 3]);
  }
  store_run(reinterpret_cast<std::uint32_t*>(chunk), words);
}

// The same for the whole block.
template <class T>
GABBRO_DEVICE bool is_wanted(const Side<T>& side, const VectorReader<T>& reader, int step,
                             bool skips_steps = true) {
  const int tile = reader.vector() / kEngineTile;
  const bool is_in_span = side.spans[tile].covering_steps(INT_MAX).contains(step);
  return side.wanted[tile] != 0 && (is_in_span || !skips_steps);
}

template <class T>
struct MagnitudeEncoder {
  static constexpr int kBlocksPerSm = sizeof(T) == 16 ? 2 : 4;
  static constexpr int kSlabsPerStep = 1;
  // Most launches of all magnitudes are idle, and take a nanosecond for each block.
  static constexpr int kMostBlocks = 4096;
  const Choice* choice;  // null for the sample

  GABBRO_DEVICE bool is_idle() const { return choice != nullptr && choice->refines == 0; }

  GABBRO_DEVICE void operator()(const Side<T>& side, const VectorReader<T>& reader, int step,
                                const Planes& planes) const {
    const bool is_sample = choice == nullptr;
    if (!is_sample && !is_wanted(side, reader, step)) return;
    const int runs = planes.steps * kThreadEntries;
    const RealOf<T> scale = side.scales[reader.vector()];
    const float cap =
        is_sample ? fminf(side.sample_caps[reader.vector()], kLargestScaled) : kLargestScaled;
    T entries[kThreadEntries];
    reader.read(entries, scale != 0, step,
                larger(side.vectors.depth / runs, int{kThreadsPerVector}));
    int magnitudes[kThreadEntries];
    GABBRO_UNROLL
    for (int e = 0; e < kThreadEntries; ++e) magnitudes[e] = magnitude(entries[e], scale, cap);
    store_bytes(planes.chunk(0, reader.vector(), step, reader.turn()), magnitudes);
  }
};

template <class T>
GABBRO_DEVICE void read_scaled(T (&entries)[kThreadEntries], const Side<T>& side,
                               const VectorReader<T>& reader, int step, RealOf<T> scale) {
  reader.read(entries, scale != 0, step);
  GABBRO_UNROLL
  for (T& entry : entries) {
    if constexpr (kIsComplex<T>) {
      entry = {entry.re * scale, entry.im * (side.vectors.conjugate ? -scale : scale)};
    } else {
      entry *= scale;
    }
  }
}

struct SplitEncoder {
  static constexpr int kBlocksPerSm = 5;
  static constexpr int kSlabsPerStep = kPassDepth / kSplitDepth;

  GABBRO_DEVICE void operator()(const Side<float>& side, const VectorReader<float>& reader,
                                int step, const Planes& planes) const {
    const float scale = side.scales[reader.vector()];
    if (!is_wanted(side, reader, step)) return;
    float entries[kThreadEntries];
    read_scaled(entries, side, reader, step, scale);
    GABBRO_UNROLL
    for (int chunk = 0; chunk < 2; ++chunk) {
      Run<Half, 8> highs;
      Run<Half, 8> lows;
      GABBRO_UNROLL
      for (int e = 0; e < 8; ++e) {
        const HalfPair pair(entries[8 * chunk + e]);
        highs.values[e] = pair.high;
        lows.values[e] = pair.low;
      }
      const int slab = kSlabsPerStep * step + 2 * chunk + reader.turn() / 4;
      store_run(reinterpret_cast<Half*>(planes.chunk(0, reader.vector(), slab, reader.turn() % 4)),
                highs);
      store_run(
          reinterpret_cast<Half*>(planes.chunk(0, reader.vector(), slab, 4 + reader.turn() % 4)),
          lows);
    }
  }
};

template <class T>
struct ResidueEncoder {
  static constexpr int kBlocksPerSm = sizeof(T) == 16 ? 2 : 3;
  static constexpr int kSlabsPerStep = 1;
  static constexpr int kFewestWords = words_for(kNormLimits<T>.front());
  static_assert(words_for(kNormLimits<T>.back()) == kFewestWords + 1);
  const Choice* choice;
  Modulus moduli[kMostModuli<T>];

  GABBRO_DEVICE void operator()(const Side<T>& side, const VectorReader<T>& reader, int step,
                                const Planes& planes) const {
    const double limit = choice->norm_limit;
    const int count = choice->moduli;
    const double scale = residue_scale(side.inverse_norms[reader.vector()], limit);
    const int peak = side.peaks[reader.vector()];
    if (!is_wanted(side, reader, step, !planes.is_plain)) return;
    T entries[kThreadEntries];
    read_scaled(entries, side, reader, step, static_cast<RealOf<T>>(scale));
    if (peak != kNoPeak && peak / kPassDepth == step) {
      GABBRO_UNROLL
      for (int e = 0; e < kThreadEntries; ++e) {
        if (reader.position(step, e) == peak) entries[e] = T(0);
      }
    }
    std::byte* chunk = planes.chunk(0, reader.vector(), step, reader.turn());
    if (words_for(limit) == kFewestWords) {
      store_planes<kFewestWords>(entries, count, chunk, planes.plane_bytes());
    } else {
      store_planes<kFewestWords + 1>(entries, count, chunk, planes.plane_bytes());
    }
  }

  template <int kWords>
  GABBRO_DEVICE void store_planes(const T (&entries)[kThreadEntries], int count, std::byte* chunk,
                                  Index plane_bytes) const {
    Digits<kWords> re[kThreadEntries];
    Digits<kWords> im[kThreadEntries];
    GABBRO_UNROLL
    for (int e = 0; e < kThreadEntries; ++e) {
      re[e] = Digits<kWords>(real_part(entries[e]));
      im[e] = Digits<kWords>(imaginary_part(entries[e]));
    }

    GABBRO_NO_UNROLL
    for (int i = 0; i < count; ++i, chunk += kPlanesPerModulus<T> * plane_bytes) {
      int plus[kThreadEntries];
      int minus[kThreadEntries];
      GABBRO_UNROLL
      for (int e = 0; e < kThreadEntries; ++e) {
        const ResiduePair pair = kIsComplex<T> ? complex_residues(re[e], im[e], moduli[i])
                                               : ResiduePair{residue(re[e], moduli[i]), 0};
        plus[e] = pair.plus;
        minus[e] = pair.minus;
      }
      store_bytes(chunk, plus);
      if constexpr (kIsComplex<T>) store_bytes(chunk + plane_bytes, minus);
    }
  }
};

// A block's share is kPassVectors vectors of either operand, through one step of k.
template <class T, class Encoder>
struct EncodeKernel {
  struct Arguments {
    Sides<T> sides;
    Planes a;
    Planes b;
    Encoder encode;
  };
  static constexpr int kThreads = kPassThreads;
  static constexpr int kBlocksPerSm = Encoder::kBlocksPerSm;
  static constexpr int kSharedBytes = 0;

  static void launch(LaunchTarget target, const Sides<T>& sides, Planes a, Planes b,
                     const Encoder& encode) {
    const Arguments arguments{sides, a, b, encode};
    int blocks = shares(arguments);
    if constexpr (kTakesSeveral) blocks = smaller(blocks, int{Encoder::kMostBlocks});
    arch::launch<EncodeKernel>(target, blocks, arguments);
  }

  // The gauge read the operands forwards, so their ends are still in L2.
  GABBRO_DEVICE static void run(const Arguments& arguments) {
    if constexpr (kTakesSeveral) {
      if (arguments.encode.is_idle()) return;
      GABBRO_NO_UNROLL
      for (int index = shares(arguments) - 1 - arch::block_index(); index >= 0;
           index -= arch::block_count())
        encode_share(arguments, index);
    } else {
      encode_share(arguments, arch::block_count() - 1 - arch::block_index());
    }
  }

 private:
  static constexpr bool kTakesSeveral = requires { Encoder::kMostBlocks; };

  GABBRO_HOST_DEVICE static int shares(const Arguments& arguments) {
    const Sides<T>& sides = arguments.sides;
    return (PassBlock::groups(sides.a.vectors) + PassBlock::groups(sides.b.vectors)) *
           (arguments.a.steps / Encoder::kSlabsPerStep);
  }

  GABBRO_DEVICE static void encode_share(const Arguments& arguments, int index) {
    const int steps = arguments.a.steps / Encoder::kSlabsPerStep;
    const int blocks_of_a = PassBlock::groups(arguments.sides.a.vectors) * steps;
    const bool is_a = index < blocks_of_a;
    const Side<T>& side = is_a ? arguments.sides.a : arguments.sides.b;
    const PassBlock block(is_a ? index : index - blocks_of_a, side.vectors, steps);
    arguments.encode(side, VectorReader<T>(side.vectors, block.group, kVectorsAbreast), block.part,
                     is_a ? arguments.a : arguments.b);
  }
};

}  // namespace

template <class T>
void launch_sampling(LaunchTarget target, const Sides<T>& sides, Planes a, Planes b) {
  EncodeKernel<T, MagnitudeEncoder<T>>::launch(target, sides, a, b, {nullptr});
}

template <class T>
void launch_magnitudes(LaunchTarget target, const Sides<T>& sides, Planes a, Planes b,
                       const Choice* choice) {
  EncodeKernel<T, MagnitudeEncoder<T>>::launch(target, sides, a, b, {choice});
}

template <class T>
void launch_encoding(LaunchTarget target, const Sides<T>& sides,
                     [[maybe_unused]] Multiplier multiplier, Planes a, Planes b,
                     const Choice* choice) {
  if constexpr (std::is_same_v<T, float>) {
    if (uses_split<T>(multiplier))
      return EncodeKernel<T, SplitEncoder>::launch(target, sides, a, b, {});
  }
  ResidueEncoder<T> encoder{choice, {}};
  std::ranges::copy(kModuli<T>, encoder.moduli);
  EncodeKernel<T, ResidueEncoder<T>>::launch(target, sides, a, b, encoder);
}

#define GABBRO_INSTANTIATE(T)                                                                    \
  template void launch_sampling(LaunchTarget, const Sides<T>&, Planes, Planes);                  \
  template void launch_magnitudes(LaunchTarget, const Sides<T>&, Planes, Planes, const Choice*); \
  template void launch_encoding(LaunchTarget, const Sides<T>&, Multiplier, Planes, Planes,       \
                                const Choice*);
GABBRO_INSTANTIATE(float)
GABBRO_INSTANTIATE(double)
GABBRO_INSTANTIATE(ComplexFloat)
GABBRO_INSTANTIATE(ComplexDouble)

}  // namespace gabbro::cuda
