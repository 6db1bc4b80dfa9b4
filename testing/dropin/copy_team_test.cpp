#include "dropin/copy_team.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <random>
#include <vector>

#include "host/thread_pool.hpp"

namespace gabbro::test {
namespace {

// Each job reads what the one before wrote, so a part that ends late, or runs twice, shows.
TEST(CopyTeam, EachCopyIsWholeOnReturn) {
  std::mt19937 random(1);
  const auto up_to = [&](std::int64_t most) { return static_cast<int>(random() % most) + 1; };
  for (int members = 1; members <= dropin::CopyTeam::kMostMembers; ++members) {
    const auto team = std::make_shared<dropin::CopyTeam>(members);
    std::vector<std::byte> from(16 * 3 * 100);
    std::ranges::generate(from, [&] { return static_cast<std::byte>(random()); });
    std::vector<std::byte> to(from.size());
    for (int round = 0; round < 60; ++round) {
      const std::int64_t size = 2 << up_to(3);
      const dropin::VectorCopy job{up_to(100) - 1,  size,      from.data(),
                                   up_to(3) * size, to.data(), up_to(3) * size};
      std::vector<std::byte> expected = to;
      for (std::int64_t i = 0; i < job.count; ++i)
        std::copy_n(&from[i * job.from_step], size, &expected[i * job.to_step]);
      team->copy(job);
      ASSERT_TRUE(to == expected) << members << " members, round " << round;
      std::swap(from, to);
    }
  }
}

TEST(ThreadPool, LeavesTheProcesssSignalsToTheProgram) {
  if (host::pool_size() == 0) GTEST_SKIP() << "one processor has no pool";
  sigset_t blocked;
  host::run_in_pool([&] { pthread_sigmask(SIG_BLOCK, nullptr, &blocked); }).wait();
  EXPECT_TRUE(sigismember(&blocked, SIGTERM));
  EXPECT_FALSE(sigismember(&blocked, SIGSEGV));
  pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
  EXPECT_FALSE(sigismember(&blocked, SIGTERM));
}

}  // namespace
}  // namespace gabbro::test
