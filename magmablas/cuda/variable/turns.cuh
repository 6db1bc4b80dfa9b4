// Runs a Task on some items of a ranking. The grid has a size that suits the GPU, and its blocks
// take turns at the work, so a launch that finds few items or none costs little.
//
// A Task has kThreads, kBlocksPerSm and kSharedBytes, as a kernel does.
#pragma once

#include <numeric>

#include "cuda/arch/launch.cuh"
#include "cuda/variable/ranking.hpp"

namespace gabbro::cuda {

template <class Task>
struct TurnsShape {
  static constexpr int kThreads = Task::kThreads;
  static constexpr int kBlocksPerSm = Task::kBlocksPerSm;
  static constexpr int kSharedBytes = Task::kSharedBytes;

  struct Arguments {
    Task task;
    RankedItems ranked;
    unsigned pieces = 1;
  };

  // Several waves, so that the hardware evens out the blocks' shares.
  static int blocks_for(Index turns, int waves, int sms) {
    return static_cast<int>(smaller(turns, Index{waves} * sms * kBlocksPerSm));
  }
};

template <class Task>
struct BlockTurnsKernel : TurnsShape<Task> {
  GABBRO_DEVICE static void run(const typename TurnsShape<Task>::Arguments& arguments) {
    const auto& [task, ranked, pieces] = arguments;
    GABBRO_NO_UNROLL
    for (Index place = Index{*ranked.begin} + arch::block_index(); place < *ranked.end;
         place += arch::block_count()) {
      task.run(ranked.items[place]);
      arch::sync_block();
    }
  }
};

// A block calls task.run(item).
template <class Task>
void for_each_item(LaunchTarget target, const RankedItems& ranked, const Task& task, int waves,
                   int threads = Task::kThreads) {
  using Kernel = BlockTurnsKernel<Task>;
  const int blocks = Kernel::blocks_for(ranked.most, waves * Task::kThreads / threads, ranked.sms);
  arch::launch_narrow<Kernel>(target, blocks, threads, typename Kernel::Arguments{task, ranked});
}

template <class Task>
struct PieceTurnsKernel : TurnsShape<Task> {
  GABBRO_DEVICE static void run(const typename TurnsShape<Task>::Arguments& arguments) {
    const auto& [task, ranked, pieces] = arguments;
    if constexpr (requires { &Task::is_idle; }) {
      if (task.is_idle()) return;
    }
    unsigned place = *ranked.begin;
    GABBRO_NO_UNROLL
    for (unsigned piece = arch::block_index();; piece += arch::block_count()) {
      place += piece / pieces;
      piece %= pieces;
      if (place >= static_cast<unsigned>(*ranked.end)) return;
      task.run(ranked.items[place], static_cast<int>(piece));
      arch::sync_block();
    }
  }
};

// A block calls task.run(item, piece). Small items lack the last pieces, so the grid's size has no
// factor in common with their number, or some blocks would get only those.
template <class Task>
void for_each_piece(LaunchTarget target, const RankedItems& ranked, const Task& task, Index pieces,
                    int threads = Task::kThreads) {
  using Kernel = PieceTurnsKernel<Task>;
  constexpr int kWaves = 4;
  const Index turns = ranked.most * pieces;
  int blocks = Kernel::blocks_for(turns, kWaves * Task::kThreads / threads, ranked.sms);
  while (blocks < turns && std::gcd(Index{blocks}, pieces) > 1) --blocks;
  arch::launch_narrow<Kernel>(
      target, blocks, threads,
      typename Kernel::Arguments{task, ranked, static_cast<unsigned>(pieces)});
}

template <class Task>
struct TeamTurnsKernel : TurnsShape<Task> {
  GABBRO_DEVICE static void run(const typename TurnsShape<Task>::Arguments& arguments) {
    constexpr int kLanes = Task::kThreads / Task::kItems;
    const auto& [task, ranked, pieces] = arguments;
    GABBRO_NO_UNROLL
    for (unsigned first = *ranked.begin + arch::block_index() * Task::kItems;
         first < static_cast<unsigned>(*ranked.end); first += arch::block_count() * Task::kItems) {
      const unsigned place = first + arch::thread_index() / kLanes;
      const bool has_item = place < static_cast<unsigned>(*ranked.end);
      task.run(ranked.items[has_item ? place : first], has_item);
      arch::sync_warp();
    }
  }
};

// Each item of size up to 32 goes to the smallest team that has a lane for each row and column.
// Each of a block's kItems teams calls task.run(item, whether that is its own).
template <template <class, int> class TaskOf, class T, int kLanes = 32, class Settings>
void for_each_team_size(LaunchTarget target, const Ranking& ranking, int largest,
                        const Settings& settings) {
  using Task = TaskOf<T, kLanes>;
  using Kernel = TeamTurnsKernel<Task>;
  constexpr int kWaves = 8;
  constexpr int kLow = kLanes > 8 ? kLanes / 2 : 0;
  if (largest > kLow) {
    const Index turns = ceil_div<Index>(ranking.count, Task::kItems);
    arch::launch<Kernel>(target, Kernel::blocks_for(turns, kWaves, ranking.sms),
                         typename Kernel::Arguments{{settings}, ranking.between(kLow, kLanes)});
  }
  if constexpr (kLow > 0) for_each_team_size<TaskOf, T, kLow>(target, ranking, largest, settings);
}

}  // namespace gabbro::cuda
