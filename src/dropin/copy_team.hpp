// NumPy transposes each matrix for LAPACK with one call of the BLAS's copy for each column, and
// that takes longer than the GPU's part. Each entry of a column is in a page of its own, which are
// more than a processor's TLB holds. Threads that keep to the same rows from call to call find
// their pages there, and their cache lines too.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <functional>
#include <memory>

#include "dropin/vector_copy.hpp"

namespace gabbro::dropin {

// For one caller at a time. The helpers are threads of the pool, which spin while copies keep
// coming. The caller does the part of any that is late.
class CopyTeam : public std::enable_shared_from_this<CopyTeam> {
 public:
  static constexpr int kMostMembers = 8;

  explicit CopyTeam(int members) : members_(members) {}

  void copy(const VectorCopy& job);

 private:
  // Each number is that of a job.
  struct alignas(64) Part {
    std::atomic<std::uint64_t> claimed = 0;
    std::atomic<std::uint64_t> done = 0;
    std::atomic<bool> has_helper = false;
  };

  void try_part(int member, std::uint64_t number);
  void help(int member);

  std::array<Part, kMostMembers> parts_;
  std::atomic<std::uint64_t> latest_ = 0;
  VectorCopy job_{};
  int members_;
};

// Copies of one length that follow each other closely. The first are timed alone. On busy
// processors a team can be far slower, so it works only while the run has lost next to nothing.
class CopyRun {
 public:
  using Clock = std::chrono::steady_clock;

  bool suits_team(const VectorCopy& job, Clock::time_point now);
  void note(Clock::time_point start, Clock::time_point end);

 private:
  static constexpr int kColdCopies = 8;  // which may be the first to touch the pages
  static constexpr int kTimedCopies = 16;

  std::int64_t length_ = 0;
  std::int64_t copies_ = 0;
  std::int64_t likely_copies_ = 0;
  Clock::time_point end_;
  std::chrono::duration<double> alone_{};
  std::chrono::duration<double> credit_{};
};

// By a team, within a run of such copies and while that proves faster, and otherwise by `alone`.
void copy_vector(const VectorCopy& job, const std::function<void()>& alone) noexcept;

}  // namespace gabbro::dropin
