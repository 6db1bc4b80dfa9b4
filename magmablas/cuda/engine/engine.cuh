// The persistent Hopper kernel behind hgemm, the guard and both emulated products: one producer
// thread keeps a ring of stages full, and two warpgroups multiply them.
//
// A Product supplies
//   Arguments, with a member `schedule`;
//   kLeftIsA, which says whether the left vectors are rows of C or columns;
//   kEpilogueBytes of shared memory for each consumer warp;
//   fetch(arguments, place, step, targets), which starts two slabs; and
//   compute(arguments, place, consumer), which takes every step of a tile and stores the result.
#pragma once

#include "cuda/arch/launch.cuh"
#include "cuda/arch/wgmma.cuh"
#include "cuda/engine/ring.cuh"
#include "cuda/engine/schedule.hpp"

// Code for other GPUs holds an empty engine, which leaves the members of a Product unused.
#if defined(__NVCC__) && !defined(__CUDA_ARCH_FEAT_SM90_ALL)
#pragma nv_diag_suppress declared_but_not_referenced
#endif

namespace gabbro::cuda {

// A block's part of a tile.
struct Place {
  int plane;
  int left;   // the first of 128 vectors
  int right;  // the first of 256
  int first_step;
  int steps;  // may be 0

  // The first of the 128 right vectors that this block fetches.
  GABBRO_DEVICE int fetched_right() const { return right + arch::rank_in_pair() * kSlabVectors; }
};

struct Consumer {
  RingReader ring;
  int warp;  // from 0 to 7; it has the left vectors from 16 warp
  std::byte* storage;
  // A product uses one of these. They last from tile to tile, so they are cleared only once. Before
  // CUDA 12.9, products into registers that were never written are serialized.
  int integer_sums[128] = {};
  float float_sums[128] = {};

  // The two warpgroups start their products in turn. If they mixed them, both would finish at once,
  // and the tensor cores would wait while they add.
  GABBRO_DEVICE void wait_for_turn() const { arch::wait_at(1 + warp / 4, 32 * kConsumerWarps); }
  GABBRO_DEVICE void pass_turn() const { arch::pass_by(2 - warp / 4, 32 * kConsumerWarps); }

  // Calls multiply(operands, step) and then meanwhile(step), and keeps one step in flight. With no
  // steps the sums stay as they were.
  template <class Sum, class Multiply, class Meanwhile>
  GABBRO_DEVICE void accumulate(Sum (&sums)[128], int steps, Multiply multiply,
                                Meanwhile meanwhile) {
    GABBRO_NO_UNROLL
    for (int step = 0; step < steps; ++step) {
      const StageOperands operands = ring.acquire();
      arch::begin_products();
      multiply(operands, step);
      arch::commit_products();
      arch::wait_products<1>();
      if (step > 0) ring.release_oldest();
      meanwhile(step);
    }
    arch::finish_products(sums);
    if (steps > 0) ring.release_oldest();
  }

  // The tensor cores truncate as they add. So here their sums restart at every step, and are added
  // to the totals with ordinary rounding. Registers hold the sums of half the right vectors at a
  // time, which multiply(sums, left, right) overwrites.
  template <class Multiply, class Meanwhile>
  GABBRO_DEVICE void accumulate_rounded(float (&totals)[128], int steps, Multiply multiply,
                                        Meanwhile meanwhile) {
    float sums[64] = {};
    GABBRO_NO_UNROLL
    for (int step = 0; step < steps; ++step) {
      const StageOperands operands = ring.acquire();
      GABBRO_UNROLL
      for (int half = 0; half < 2; ++half) {
        wait_for_turn();
        arch::begin_products();
        multiply(sums, arch::operand_at(operands.left),
                 arch::operand_at(operands.right + half * kSlabBytes));
        arch::commit_products();
        pass_turn();
        if (half == 0) meanwhile(step);
        arch::finish_products(sums);
        if (half == 1) ring.release_oldest();
        GABBRO_UNROLL
        for (int i = 0; i < 64; ++i) totals[64 * half + i] += sums[i];
      }
    }
  }
};

template <class Product>
class Engine {
  using Arguments = typename Product::Arguments;
  static constexpr int kWarpgroup = 4;
  static constexpr int kStorageOffset = round_up(RingCursor::kBytes, kLineBytes);

 public:
  static constexpr int kThreads = 32 * (kWarpgroup + kConsumerWarps);
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = kStorageOffset + kConsumerWarps * Product::kEpilogueBytes;
  static constexpr int kPersistentCluster = kClusterBlocks;

  static void launch(LaunchTarget target, const Arguments& arguments) {
    arch::launch<Engine>(target, kClusterBlocks * arguments.schedule.tiles(), arguments);
  }

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    if constexpr (arch::kIsHopper) {
      RingCursor::set_up();
      const int warp = arch::warp_index();
      if (warp < kWarpgroup) {
        arch::shrink_registers<40>();
        if (arch::thread_index() == 0) produce(arguments);
      } else {
        arch::grow_registers<232>();
        consume(arguments, warp - kWarpgroup);
      }
    }
  }

 private:
  template <class Body>
  GABBRO_DEVICE static void for_each_place(const Schedule& schedule, Body body) {
    const int clusters = arch::block_count() / kClusterBlocks;
    const int tiles = schedule.chosen_tiles();
    // What the guard found is loaded a tile ahead, so that nothing waits for it.
    int index = arch::block_index() / kClusterBlocks;
    if (index >= tiles) return;
    TileTask next = schedule.look_up(index);
    GABBRO_NO_UNROLL
    while (index < tiles) {
      const EngineTile tile = next.tile;
      const Steps steps = schedule.steps_of(next);
      const bool is_skipped = next.flag != 0;
      index += clusters;
      next = schedule.look_up(smaller(index, tiles - 1));
      if (is_skipped) continue;
      const int left = (Product::kLeftIsA ? tile.row : tile.col) * kEngineTile;
      const int right = (Product::kLeftIsA ? tile.col : tile.row) * kEngineTile;
      body(Place{tile.plane, left + arch::rank_in_pair() * kSlabVectors, right, steps.first,
                 steps.count});
    }
  }

  GABBRO_DEVICE static void produce(const Arguments& arguments) {
    RingWriter ring;
    for_each_place(arguments.schedule, [&](Place place) {
      // In two loops, each address is one addition from the last.
      const int limit = place.first_step + place.steps;
      if (arguments.schedule.backwards) {
        GABBRO_NO_UNROLL
        for (int step = limit - 1; step >= place.first_step; --step)
          Product::fetch(arguments, place, step, ring.claim());
      } else {
        GABBRO_NO_UNROLL
        for (int step = place.first_step; step < limit; ++step)
          Product::fetch(arguments, place, step, ring.claim());
      }
    });
    ring.drain();
  }

  GABBRO_DEVICE static void consume(const Arguments& arguments, int warp) {
    Consumer consumer{RingReader(warp / kWarpgroup), warp,
                      arch::shared_memory() + kStorageOffset + warp * Product::kEpilogueBytes};
    if (warp >= kWarpgroup) consumer.pass_turn();
    for_each_place(arguments.schedule,
                   [&](Place place) { Product::compute(arguments, place, consumer); });
    if (warp < kWarpgroup) consumer.wait_for_turn();
  }
};

}  // namespace gabbro::cuda
