// The emulator must catch the faults that it is there to catch.
#include "emulator/grid.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <cmath>
#include <stdexcept>

#include "emulator/race_detector.hpp"

namespace gabbro::emulator {
namespace {

double* shared_doubles() { return reinterpret_cast<double*>(shared_memory()); }

// How many of two blocks see, in warp `reader`, what the other warp wrote.
int blocks_that_see_the_write(int reader, bool with_barrier) {
  int seen = 0;
  run_grid({2, 64, 8}, [&] {
    if (thread_index() == 32 * (1 - reader)) *shared_doubles() = 1;
    if (with_barrier) sync_block();
    if (thread_index() == 32 * reader && *shared_doubles() == 1) ++seen;
  });
  return seen;
}

TEST(Emulator, ShowsAMissingBarrierInEitherDirection) {
  if (kDetectsRaces) GTEST_SKIP() << "the race would be reported";
  for (const int reader : {0, 1}) {
    EXPECT_EQ(blocks_that_see_the_write(reader, true), 2);
    EXPECT_EQ(blocks_that_see_the_write(reader, false), 1);
  }
}

TEST(Emulator, LetsAWarpThatOnlyArrivesRunAhead) {
  set_warp_order(WarpOrder::ascending);
  std::atomic<int> finished = 0;
  int finished_before_second_warp = -1;
  Barrier barrier(64);
  run_grid({1, 64, 0}, [&] {
    if (thread_index() == 32) finished_before_second_warp = finished;
    if (thread_index() >= 32) return barrier.arrive_and_wait();
    barrier.arrive();
    ++finished;
  });
  EXPECT_EQ(finished_before_second_warp, 32);
}

TEST(Emulator, ReportsADeadlockAndRunsTheNextGrid) {
  Barrier barriers[] = {Barrier(64), Barrier(64)};
  const auto wait_apart = [&] { barriers[thread_index() / 32].arrive_and_wait(); };
  EXPECT_THROW(run_grid({1, 64, 0}, wait_apart), std::logic_error);
  EXPECT_NO_THROW(run_grid({1, 64, 0}, sync_block));
}

TEST(Emulator, EndsAPhaseOnlyWhenItsBytesHaveCome) {
  Barrier barrier(1);
  barrier.deliver(4);
  barrier.arrive(12);
  EXPECT_FALSE(barrier.is_over(0));
  barrier.deliver(8);
  EXPECT_TRUE(barrier.is_over(0));
  EXPECT_FALSE(barrier.is_over(1));
}

TEST(Emulator, DeliversACopyOnlyAfterItsWait) {
  const double source = 5;
  run_grid({1, 32, 8}, [&] {
    if (thread_index() != 0) return;
    *shared_doubles() = 1;
    copy_async(shared_doubles(), &source, sizeof(source), sizeof(source));
    commit_copies();
    wait_copies(1);
    EXPECT_TRUE(std::isnan(*shared_doubles()));
    wait_copies(0);
    EXPECT_EQ(*shared_doubles(), source);
  });
}

TEST(Emulator, RefusesAMisalignedAccess) {
  EXPECT_THROW(run_grid({1, 32, 32}, [] { require_aligned(shared_memory() + 8, 16); }),
               std::logic_error);
}

TEST(Emulator, RefusesAShuffleByHalfAWarp) {
  const auto kernel = [] {
    const int lane = thread_index();
    if (lane < 16) gather_warp(&lane, sizeof(lane));
  };
  EXPECT_THROW(run_grid({1, 32, 0}, kernel), std::logic_error);
}

}  // namespace
}  // namespace gabbro::emulator
