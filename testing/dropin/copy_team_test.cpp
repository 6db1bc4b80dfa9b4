#include "dropin/copy_team.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <vector>

#include "dropin/thread_limit.hpp"
#include "host/thread_pool.hpp"
#include "os/variables.hpp"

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

TEST(CopyVector, LeavesWhatNoTeamCopiesToTheProgramsRoutine) {
  const std::array<double, 2> from{1, 2};
  std::array<double, 2> to{};
  const dropin::VectorCopy job{2,
                               8,
                               reinterpret_cast<const std::byte*>(from.data()),
                               8,
                               reinterpret_cast<std::byte*>(to.data()),
                               8};
  int calls = 0;
  dropin::copy_vector(job, [&] { ++calls; });
  EXPECT_EQ(calls, 1);
  EXPECT_EQ(to, (std::array<double, 2>{}));
}

// On a made-up clock, the time for a matrix's columns over what they take alone.
double relative_time(std::int64_t rows, std::int64_t columns, double slowness_of_team) {
  using Clock = dropin::CopyRun::Clock;
  const Clock::duration alone = std::chrono::nanoseconds(8 * rows);
  const auto by_team = std::chrono::duration_cast<Clock::duration>(slowness_of_team * alone);
  dropin::CopyRun run;
  Clock::time_point now;
  for (std::int64_t j = 0; j < columns; ++j) {
    const Clock::time_point start = now;
    now += run.suits_team({rows, 8, nullptr, 8 * columns, nullptr, 8}, start) ? by_team : alone;
    run.note(start, now);
  }
  return 1.0 * now.time_since_epoch() / (columns * alone);
}

TEST(CopyRun, KeepsAFastTeamAndLosesLittleToASlowOne) {
  for (const auto& [rows, columns] : {std::pair(6000, 6000), {100000, 512}, {2048, 10000}}) {
    EXPECT_LT(relative_time(rows, columns, 0.2), 0.25) << rows << " by " << columns;
    EXPECT_LT(relative_time(rows, columns, 5), 1.07) << rows << " by " << columns;
  }
}

TEST(ThreadLimit, FollowsTheProgramsBlas) {
  const std::array names{"OPENBLAS_NUM_THREADS", "GOTO_NUM_THREADS", "OMP_NUM_THREADS"};
  std::vector<std::optional<std::string>> saved;
  for (const char* name : names) {
    saved.push_back(os::get_variable(name));
    os::set_variable(name, "0");
  }
  EXPECT_EQ(dropin::threads_asked_for(), INT_MAX);
  os::set_variable("OMP_NUM_THREADS", "4,2");
  EXPECT_EQ(dropin::threads_asked_for(), 4);
  os::set_variable("OPENBLAS_NUM_THREADS", "1");
  EXPECT_EQ(dropin::threads_asked_for(), 1);
  for (std::size_t i = 0; i < names.size(); ++i) os::set_variable(names[i], saved[i]);
}

TEST(ThreadLimit, IsTheLeastQuotaOfAnyAncestor) {
  std::string root = testing::TempDir() + "gabbro-XXXXXX";
  ASSERT_NE(mkdtemp(root.data()), nullptr);
  const auto write = [&](const std::string& file, const char* line) {
    std::filesystem::create_directories(std::filesystem::path(root + file).parent_path());
    std::ofstream(root + file) << line << '\n';
  };
  EXPECT_EQ(dropin::processors_in_quota(root), INT_MAX);
  write("/proc/self/cgroup", "0::/job/step");
  write("/sys/fs/cgroup/job/step/cpu.max", "max 100000");
  EXPECT_EQ(dropin::processors_in_quota(root), INT_MAX);
  write("/sys/fs/cgroup/job/cpu.max", "350000 100000");
  EXPECT_EQ(dropin::processors_in_quota(root), 3);

  // A container of version 1 has its own group at the top, under another name than it is told.
  write("/proc/self/cgroup", "3:cpuset:/job\n2:cpu,cpuacct:/docker/a\n0::/");
  write("/sys/fs/cgroup/cpu/cpu.cfs_period_us", "50000");
  write("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1");
  EXPECT_EQ(dropin::processors_in_quota(root), INT_MAX);
  write("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "100000");
  EXPECT_EQ(dropin::processors_in_quota(root), 2);
  std::filesystem::remove_all(root);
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
