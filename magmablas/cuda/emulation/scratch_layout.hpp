// Where an emulated product keeps its data.
#pragma once

#include <cstddef>
#include <utility>

#include "cuda/emulation/vendor_product.hpp"

namespace gabbro::cuda {

// The most of a product that is encoded at once. m and n are multiples of kEngineTile, and k of
// kPassDepth. For a triangle, m and n are equal.
struct Blocking {
  int m;
  int n;
  int k;
};

template <class T>
constexpr int slab_steps(int k, Multiplier multiplier) {
  return round_up(k, kPassDepth) / (uses_split<T>(multiplier) ? kSplitDepth : kLineBytes);
}

template <class T>
class ScratchLayout {
 public:
  // With a null `memory`, only bytes() has a meaning. A problem with one operand has all its
  // vectors encoded at once, and they serve as both sides. The host cannot know how many moduli
  // the data will need, so there is room for the most. `sum_entries` is as in VendorScratch.
  ScratchLayout(void* memory, const Gemm<T>& problem, Blocking blocking, Multiplier multiplier,
                Index sum_entries)
      : memory_(static_cast<std::byte*>(memory)) {
    const bool shared = problem.has_one_operand();
    const int rows = round_up(static_cast<int>(problem.m), kEngineTile);
    const int cols = round_up(static_cast<int>(problem.n), kEngineTile);
    const Levels<T> levels(multiplier, problem.short_sums);
    const Index planes = levels.most_planes();
    sides.a = take_side(rows, blocking.k);
    sides.b = shared ? sides.a : take_side(cols, blocking.k);
    const Index tiles = Index{rows / kEngineTile} * (cols / kEngineTile);
    choice = take<Choice>(1);
    demands = take<float>(tiles);
    refusals = {take<std::uint8_t>(tiles), rows / kEngineTile,
                choice == nullptr ? nullptr : &choice->refused_tiles, sides.a.spans, sides.b.spans};

    // The guard is done with the magnitudes before the planes are written over them.
    const std::size_t start = used_;
    const Index magnitudes = larger(sample_count(blocking.k), blocking.k);
    magnitudes_a = take<std::byte>(rows * magnitudes);
    magnitudes_b = shared ? magnitudes_a : take<std::byte>(cols * magnitudes);
    const std::size_t after_magnitudes = std::exchange(used_, start);

    const Index vector_bytes = planes * slab_steps<T>(blocking.k, multiplier) * kLineBytes;
    planes_a = take<std::byte>((shared ? rows : blocking.m) * vector_bytes);
    planes_b = shared ? planes_a : take<std::byte>(blocking.n * vector_bytes);
    const Index result_bytes = levels.splits ? 0 : planes * blocking.m * blocking.n;
    residues = take<ProductResidues::Unit>(result_bytes / ProductResidues::kUnitEntries);
    if (multiplier == Multiplier::vendor)
      vendor = {take<int>(sum_entries), sum_entries, take<std::byte>(kVendorWorkspaceBytes)};
    used_ = larger(used_, after_magnitudes);
  }

  std::size_t bytes() const { return used_; }

  Sides<T> sides{};  // all but their vectors
  Choice* choice;
  float* demands;  // of each tile
  Refusals refusals;
  std::byte* magnitudes_a;
  std::byte* magnitudes_b;
  std::byte* planes_a;
  std::byte* planes_b;
  ProductResidues::Unit* residues;
  VendorScratch vendor{};

 private:
  template <class Element>
  Element* take(Index count) {
    constexpr std::size_t kAlignment = 256;
    std::byte* start = memory_ == nullptr ? nullptr : memory_ + used_;
    used_ += round_up(static_cast<std::size_t>(count) * sizeof(Element), kAlignment);
    return reinterpret_cast<Element*>(start);
  }

  Side<T> take_side(int count, int k) {
    // Enough slices for the gauge to fill a GPU.
    constexpr int kGaugeThreads = 1 << 15;
    const int slices = smaller(ceil_div(kGaugeThreads, count), smaller(k / kPassDepth, 16));
    return {{},
            slices,
            take<Gauge>(Index{slices} * count),
            take<RealOf<T>>(count),
            take<RealOf<T>>(count),
            take<double>(count),
            take<int>(count),
            take<float>(count),
            take<GuardTerm>(count),
            take<Span>(count / kEngineTile),
            take<Summary>(count / kEngineTile),
            take<std::uint8_t>(count / kEngineTile)};
  }

  std::byte* memory_;
  std::size_t used_ = 0;
};

}  // namespace gabbro::cuda
