#include "emulator/grid.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <deque>
#include <new>
#include <stdexcept>
#include <vector>

#include "emulator/fiber.hpp"

namespace gabbro::emulator {
namespace {

constexpr int kLanes = 32;
constexpr int kNanByte = 0xff;
constexpr std::align_val_t kSharedAlignment{1024};

enum class Waiting { no, for_warp, for_block };

struct Copy {
  void* target;
  const void* source;
  std::size_t bytes;
  std::size_t present;
  int group;
};

struct Thread {
  Fiber fiber;
  Waiting waiting = Waiting::no;
  int gathers = 0;
  int open_group = 0;
  std::deque<Copy> copies;
};

struct Machine {
  std::deque<Thread> threads;
  WarpOrder order = WarpOrder::ascending;
  LaunchShape shape{};
  int block = 0;
  int thread = 0;
  std::byte* shared = nullptr;
  const char* fault = nullptr;
  // Two, because the first lane reaches the next gather before the last has read this one.
  alignas(16) std::array<std::byte, kLanes * kMostBytesPerLane> gathered[2]{};
};

Machine machine;

Thread& this_thread() { return machine.threads[machine.thread]; }

void wait_for(Waiting what) {
  this_thread().waiting = what;
  this_thread().fiber.yield();
}

// Runs a warp until all its lanes have ended or stand at a block barrier. True if any stands there.
bool run_warp(int warp) {
  for (;;) {
    int gathering = 0;
    int at_barrier = 0;
    for (int lane = 0; lane < kLanes; ++lane) {
      machine.thread = warp * kLanes + lane;
      Thread& thread = this_thread();
      thread.waiting = Waiting::no;
      if (!thread.fiber.finished()) thread.fiber.resume();
      gathering += thread.waiting == Waiting::for_warp ? 1 : 0;
      at_barrier += thread.waiting == Waiting::for_block ? 1 : 0;
    }
    if (gathering == 0) return at_barrier > 0;
    if (gathering < kLanes) machine.fault = "only a part of a warp reached a warp-wide operation";
  }
}

void run_block(const std::function<void()>& kernel) {
  std::memset(machine.shared, kNanByte,
              machine.shape.shared_bytes * static_cast<std::size_t>(machine.shape.peers));
  const int threads = machine.shape.threads * machine.shape.peers;
  for (int index = 0; index < threads; ++index) {
    Thread& thread = machine.threads[index];
    thread.gathers = 0;
    thread.copies.clear();
    thread.fiber.start(kernel);
  }
  const int warps = threads / kLanes;
  const bool ascending =
      (machine.order == WarpOrder::ascending) == (machine.block / machine.shape.peers % 2 == 0);
  for (bool running = true; running;) {
    running = false;
    for (int i = 0; i < warps; ++i) running = run_warp(ascending ? i : warps - 1 - i) || running;
  }
}

}  // namespace

void set_warp_order(WarpOrder order) { machine.order = order; }

void run_grid(LaunchShape shape, const std::function<void()>& kernel) {
  if (shape.blocks < 1 || shape.threads % kLanes != 0) throw std::logic_error("bad launch shape");
  machine.shape = shape;
  machine.fault = nullptr;
  machine.threads.resize(
      std::max<std::size_t>(machine.threads.size(), std::size_t{1} * shape.threads * shape.peers));
  machine.shared = static_cast<std::byte*>(
      ::operator new (std::size_t{1} * shape.shared_bytes * shape.peers, kSharedAlignment));
  for (machine.block = 0; machine.block < shape.blocks; machine.block += shape.peers)
    run_block(kernel);
  ::operator delete(machine.shared, kSharedAlignment);
  if (machine.fault != nullptr) throw std::logic_error(machine.fault);
}

int thread_index() { return machine.thread % machine.shape.threads; }
int block_index() { return machine.block + peer_rank(); }
int block_count() { return machine.shape.blocks; }
int peer_count() { return machine.shape.peers; }
int peer_rank() { return machine.thread / machine.shape.threads; }
std::byte* shared_memory() { return shared_memory_of(peer_rank()); }
std::byte* shared_memory_of(int rank) {
  return machine.shared + std::ptrdiff_t{rank} * machine.shape.shared_bytes;
}
void sync_block() { wait_for(Waiting::for_block); }

void wait_until(const std::function<bool()>& condition) {
  constexpr int kMostRounds = 100;
  for (int round = 0; !condition(); ++round) {
    if (round == kMostRounds) {
      machine.fault = "a thread waits for something that never happens";
      return;
    }
    wait_for(Waiting::for_block);
  }
}

const void* gather_warp(const void* value, std::size_t bytes) {
  std::byte* values = machine.gathered[this_thread().gathers++ % 2].data();
  std::memcpy(values + machine.thread % kLanes * bytes, value, bytes);
  wait_for(Waiting::for_warp);
  return values;
}

void require(bool condition, const char* fault) {
  if (!condition) machine.fault = fault;
}

void require_aligned(const void* address, std::size_t alignment) {
  require(reinterpret_cast<std::uintptr_t>(address) % alignment == 0, "misaligned access");
}

void copy_async(void* shared, const void* global, std::size_t bytes, std::size_t present) {
  require_aligned(shared, bytes);
  require_aligned(global, bytes);
  std::memset(shared, kNanByte, bytes);
  this_thread().copies.push_back({shared, global, bytes, present, this_thread().open_group});
}

void commit_copies() { ++this_thread().open_group; }

void wait_copies(int groups_left) {
  Thread& thread = this_thread();
  while (!thread.copies.empty() && thread.copies.front().group < thread.open_group - groups_left) {
    const Copy& copy = thread.copies.front();
    std::memset(copy.target, 0, copy.bytes);
    std::memcpy(copy.target, copy.source, copy.present);
    thread.copies.pop_front();
  }
}

}  // namespace gabbro::emulator
