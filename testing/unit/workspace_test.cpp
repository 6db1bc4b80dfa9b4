#include "core/workspace.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <map>
#include <random>
#include <thread>

#include "core/backend.hpp"
#include "core/host_memory.hpp"

namespace gabbro {
namespace {

constexpr std::size_t kUnit = Workspace::kAlignment;

// Counts its allocations, and has room for `capacity` bytes.
class CountingDevice final : public Device {
 public:
  const DeviceInfo& info() const override { return info_; }
  std::size_t free_memory() override { return capacity - used; }

  void* try_allocate(std::size_t bytes) override {
    if (bytes > free_memory()) return nullptr;
    void* memory = try_allocate_host(bytes, kUnit);
    blocks_[memory] = bytes;
    used += bytes;
    ++allocations;
    return memory;
  }

  void release(void* memory) override {
    used -= blocks_.at(memory);
    blocks_.erase(memory);
    std::free(memory);
  }

  std::unique_ptr<Stream> create_stream(std::optional<BorrowedHandles> /*borrowed*/) override {
    return nullptr;
  }

  std::size_t capacity = std::size_t{1} << 30;
  std::size_t used = 0;
  int allocations = 0;

 private:
  DeviceInfo info_{.name = "counting", .memory = capacity};
  std::map<void*, std::size_t> blocks_;
};

class WorkspaceTest : public testing::Test {
 protected:
  void* take_briefly(std::size_t bytes) { return Workspace::Frame(workspace).try_take(bytes); }

  // Takes blocks in nested frames. Each is filled, and must be intact when its frame ends.
  void nest(std::mt19937& random, int depth) {
    Workspace::Frame frame(workspace);
    std::vector<std::pair<char*, std::string>> blocks;
    for (int request = 0; request < 3; ++request) {
      const std::size_t size = random() % 5000;
      const std::string content(size, static_cast<char>(random()));
      auto* block = static_cast<char*>(frame.try_take(size));
      refusals += block == nullptr ? 1 : 0;
      if (block == nullptr) continue;
      EXPECT_EQ(reinterpret_cast<std::uintptr_t>(block) % kUnit, 0U);
      content.copy(block, size);
      blocks.emplace_back(block, content);
      if (depth > 0) nest(random, depth - 1);
    }
    EXPECT_LE(workspace.held(), workspace.limit());
    for (const auto& [block, content] : blocks) {
      EXPECT_TRUE(std::string_view(block, content.size()) == content);
    }
  }

  CountingDevice device;
  Workspace workspace{device};
  int refusals = 0;
};

TEST_F(WorkspaceTest, AFrameKeepsTheScratchOfWorkBesideTheStream) {
  for (int round = 0; round < 2; ++round) {
    Workspace::Frame frame(workspace);
    std::byte* small = nullptr;
    std::byte* large = nullptr;
    frame.keep_scratch_of([&] {
      large = static_cast<std::byte*>(take_briefly(4 * kUnit));
      small = static_cast<std::byte*>(take_briefly(kUnit));
    });
    EXPECT_EQ(small, large);
    const auto* later = static_cast<std::byte*>(take_briefly(kUnit));
    EXPECT_TRUE(later + kUnit <= large || later >= large + 4 * kUnit);
    EXPECT_EQ(device.allocations, 2);
  }
}

TEST_F(WorkspaceTest, WorkBesideTheStreamLeavesAShareAndLosesNoChunk) {
  workspace.set_limit(6 * kUnit);
  Workspace::Frame frame(workspace);
  frame.keep_scratch_of([&] {
    EXPECT_EQ(workspace.limit(), 4 * kUnit);
    EXPECT_NE(take_briefly(3 * kUnit), nullptr);
    EXPECT_EQ(take_briefly(4 * kUnit), nullptr);
    EXPECT_EQ(device.used, 3 * kUnit);
  });
  EXPECT_EQ(workspace.limit(), 6 * kUnit);
  EXPECT_NE(take_briefly(2 * kUnit), nullptr);
}

TEST_F(WorkspaceTest, ARepeatedSequenceAllocatesNothing) {
  for (int seed = 0; seed < 20; ++seed) {
    workspace.trim();
    std::mt19937 random(seed);
    nest(random, 3);
    const int allocations = device.allocations;
    random.seed(seed);
    nest(random, 3);
    EXPECT_EQ(device.allocations, allocations);
  }
  EXPECT_EQ(refusals, 0);
}

TEST_F(WorkspaceTest, BlocksStayIntactWhenRoomRunsOut) {
  std::mt19937 random(1);
  for (std::size_t room = 0; room < 30000; room += 1000) {
    workspace.trim();
    workspace.set_limit(room % 2000 == 0 ? room : SIZE_MAX);
    device.capacity = room % 2000 == 0 ? std::size_t{1} << 30 : room;
    nest(random, 3);
    EXPECT_EQ(workspace.held(), device.used);
  }
  EXPECT_GT(refusals, 0);
}

TEST_F(WorkspaceTest, SlowlyGrowingRequestsMakeFewChunks) {
  for (std::size_t units = 1; units <= 1000; ++units)
    ASSERT_NE(take_briefly(units * kUnit), nullptr);
  EXPECT_LE(device.allocations, 12);
}

TEST_F(WorkspaceTest, IdleChunksGiveWayOnlyIfThatMakesRoom) {
  workspace.set_limit(4 * kUnit);
  ASSERT_NE(take_briefly(2 * kUnit), nullptr);
  for (const std::size_t too_much : {4 * kUnit + 1, SIZE_MAX - 1}) {
    EXPECT_EQ(take_briefly(too_much), nullptr);
    EXPECT_EQ(workspace.held(), 2 * kUnit);
  }
  EXPECT_NE(take_briefly(4 * kUnit), nullptr);
  EXPECT_EQ(workspace.held(), 4 * kUnit);
  workspace.set_limit(kUnit);
  EXPECT_EQ(device.used, 0U);
}

TEST_F(WorkspaceTest, ARequestThatTheDeviceCannotMeetKeepsTheChunks) {
  device.capacity = 3 * kUnit;
  for (int call = 0; call < 3; ++call) {
    EXPECT_EQ(take_briefly(4 * kUnit), nullptr);
    EXPECT_NE(take_briefly(2 * kUnit), nullptr);
  }
  EXPECT_EQ(device.allocations, 1);
  EXPECT_NE(take_briefly(3 * kUnit), nullptr);
}

TEST_F(WorkspaceTest, TrimSparesWhatAFrameUses) {
  Workspace::Frame frame(workspace);
  ASSERT_NE(frame.try_take(kUnit), nullptr);
  ASSERT_NE(take_briefly(8 * kUnit), nullptr);
  std::thread([&] { workspace.trim(); }).join();
  EXPECT_EQ(device.used, 9 * kUnit);
  workspace.trim();
  EXPECT_EQ(device.used, kUnit);
}

TEST_F(WorkspaceTest, WithoutALenderAGraphAllocatesNothingAndKeepsItsChunk) {
  EXPECT_EQ(Workspace::Frame(workspace).try_take_for_graph(kUnit), nullptr);
  EXPECT_EQ(device.allocations, 0);
  ASSERT_NE(take_briefly(kUnit), nullptr);
  void* warm = take_briefly(4 * kUnit);
  EXPECT_EQ(Workspace::Frame(workspace).try_take_for_graph(4 * kUnit), warm);
  workspace.set_limit(0);
  EXPECT_EQ(device.used, 4 * kUnit);
}

TEST_F(WorkspaceTest, TheLastResortLendsOnlyWhatTheDeviceCannot) {
  CountingDevice pool;
  workspace.set_last_resort({[&](std::size_t bytes) { return pool.try_allocate(bytes); },
                             [&](void* memory) { pool.release(memory); }});
  device.capacity = 2 * kUnit;
  workspace.set_limit(8 * kUnit);
  {
    Workspace::Frame frame(workspace);
    EXPECT_NE(frame.try_take(2 * kUnit), nullptr);
    EXPECT_EQ(pool.used, 0U);
    EXPECT_NE(frame.try_take(4 * kUnit), nullptr);
    EXPECT_EQ(frame.try_take(4 * kUnit), nullptr);
    EXPECT_NE(frame.try_take_as_last_resort(4 * kUnit), nullptr);
    EXPECT_EQ(pool.used, 8 * kUnit);
  }
  EXPECT_EQ(pool.used, 0U);

  workspace.set_limit(SIZE_MAX);
  std::mt19937 random(1);
  nest(random, 3);
  EXPECT_EQ(refusals, 0);
  EXPECT_EQ(pool.used, 0U);
}

class CountingLender final : public Lender {
 public:
  explicit CountingLender(Device& device) : device_(device) {}

  void* try_lend(std::size_t bytes) override {
    if (refuses) return nullptr;
    void* memory = try_allocate_host(bytes, kUnit);
    loans[memory] = bytes;
    return memory;
  }
  void take_back(void* memory) noexcept override {
    EXPECT_EQ(loans.erase(memory), 1U);
    std::free(memory);
  }
  void settle() noexcept override {}
  void trim() override { ++trims; }
  void* try_allocate_for_graph(std::size_t bytes) override { return device_.try_allocate(bytes); }

  std::map<void*, std::size_t> loans;
  bool refuses = false;
  int trims = 0;

 private:
  Device& device_;
};

class LentWorkspace : public testing::Test {
 protected:
  static constexpr std::size_t kLarge = Workspace::kMostKept + kUnit;

  LentWorkspace() { workspace.set_limit(8 * kLarge); }

  CountingDevice device;
  CountingLender lender{device};
  Workspace workspace{device, &lender};
};

TEST_F(LentWorkspace, KeepsLittleBetweenCalls) {
  std::mt19937 random(2);
  for (int call = 0; call < 200; ++call) {
    {
      Workspace::Frame outer(workspace);
      ASSERT_NE(outer.try_take(random() % kLarge >> random() % 8), nullptr);
      for (int inner = 0; inner < 3; ++inner)
        ASSERT_NE(Workspace::Frame(workspace).try_take(random() % (6 * kLarge)), nullptr);
      ASSERT_LE(workspace.held(), workspace.limit());
    }
    ASSERT_TRUE(lender.loans.empty());
    ASSERT_LE(device.used, Workspace::kMostKept);
  }
}

TEST_F(LentWorkspace, KeepsTheLoanOfWorkBesideTheStream) {
  Workspace::Frame frame(workspace);
  void* beside = nullptr;
  frame.keep_scratch_of([&] {
    beside = Workspace::Frame(workspace).try_take(kLarge);
    EXPECT_NE(Workspace::Frame(workspace).try_take(2 * kLarge), nullptr);
  });
  EXPECT_NE(Workspace::Frame(workspace).try_take(kLarge), nullptr);
  EXPECT_EQ(lender.loans.size(), 3U);
  EXPECT_EQ(lender.loans[beside], kLarge);
}

TEST_F(LentWorkspace, AGraphNeedsNoCallBeforeIt) {
  for (std::size_t bytes = kUnit; bytes <= 1000 * kUnit; bytes += kUnit)
    ASSERT_NE(Workspace::Frame(workspace).try_take_for_graph(bytes), nullptr);
  EXPECT_LE(device.allocations, 12);
  EXPECT_NE(Workspace::Frame(workspace).try_take_for_graph(kLarge), nullptr);
  EXPECT_EQ(Workspace::Frame(workspace).try_take_for_graph(7 * kLarge), nullptr);
  const std::size_t used = device.used;
  workspace.trim();
  EXPECT_EQ(device.used, used);
  EXPECT_TRUE(lender.loans.empty());
}

TEST_F(LentWorkspace, AGraphsGrowingRequestsShareAFewChunks) {
  workspace.set_limit(15 * kLarge);
  for (std::size_t times = 1; times <= 8; ++times)
    ASSERT_NE(Workspace::Frame(workspace).try_take_for_graph(times * kLarge), nullptr) << times;
}

TEST_F(LentWorkspace, AGraphGetsWhatACallBorrowed) {
  for (const auto take : {&Workspace::Frame::try_take, &Workspace::Frame::try_take_for_graph}) {
    Workspace::Frame outer(workspace);
    EXPECT_NE((outer.*take)(kLarge), nullptr);
    for (const std::size_t bytes : {kLarge, 2 * kLarge})
      EXPECT_NE((Workspace::Frame(workspace).*take)(bytes), nullptr);
  }
  workspace.trim();
  EXPECT_EQ(lender.trims, 1);
  EXPECT_EQ(device.allocations, 1);
  EXPECT_EQ(device.used, 3 * kLarge);
}

TEST_F(LentWorkspace, TheDeviceServesIfTheLenderCannot) {
  lender.refuses = true;
  EXPECT_NE(Workspace::Frame(workspace).try_take(kLarge), nullptr);
  EXPECT_EQ(device.used, kLarge);
}

TEST_F(WorkspaceTest, TheDestructorReleasesEverything) {
  {
    Workspace other(device);
    ASSERT_NE(Workspace::Frame(other).try_take(kUnit), nullptr);
    ASSERT_NE(Workspace::Frame(other).try_take_for_graph(kUnit), nullptr);
  }
  EXPECT_EQ(device.used, 0U);
}

}  // namespace
}  // namespace gabbro
