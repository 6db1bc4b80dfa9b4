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

  // The first of the 128 right vectors that this block fetches.
  GABBRO_DEVICE int fetched_right() const { return right + arch::rank_in_cluster() * kSlabVectors; }
};

struct Consumer {
  RingReader ring;
  int warp;  // from 0 to 7; it has the left vectors from 16 warp
  std::byte* storage;

  // Calls multiply(operands, step) and then meanwhile(step), and keeps one step in flight.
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
    ring.release_oldest();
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
    GABBRO_NO_UNROLL
    for (int index = arch::block_index() / kClusterBlocks; index < schedule.tiles();
         index += clusters) {
      const EngineTile tile = schedule.tile(index);
      if (schedule.skips(tile)) continue;
      const int left = (Product::kLeftIsA ? tile.row : tile.col) * kEngineTile;
      const int right = (Product::kLeftIsA ? tile.col : tile.row) * kEngineTile;
      body(Place{tile.plane, left + arch::rank_in_cluster() * kSlabVectors, right});
    }
  }

  GABBRO_DEVICE static void produce(const Arguments& arguments) {
    RingWriter ring;
    for_each_place(arguments.schedule, [&](Place place) {
      GABBRO_NO_UNROLL
      for (int step = 0; step < arguments.schedule.steps; ++step) {
        Product::fetch(arguments, place, step, ring.claim());
      }
    });
    ring.drain();
  }

  GABBRO_DEVICE static void consume(const Arguments& arguments, int warp) {
    Consumer consumer{RingReader(warp / kWarpgroup), warp,
                      arch::shared_memory() + kStorageOffset + warp * Product::kEpilogueBytes};
    for_each_place(arguments.schedule,
                   [&](Place place) { Product::compute(arguments, place, consumer); });
  }
};

}  // namespace gabbro::cuda
