#include "dropin/copy_team.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "host/thread_pool.hpp"

namespace gabbro::dropin {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds kLongestGap{50e-6};  // between the copies of a run
// A helper outlasts the fault of a huge page in another's part.
constexpr Seconds kLongestSpin{500e-6};

void relax() {
#if defined(__x86_64__) || defined(__i386__)
  __builtin_ia32_pause();
#endif
}

// Copies of one length that follow each other closely. The first are timed alone. On busy
// processors a team can be far slower, so it works only while the run has lost next to nothing.
class Run {
 public:
  bool suits_team(std::int64_t length, Clock::time_point now) {
    if (length != length_ || now - end_ > kLongestGap) *this = Run{};
    length_ = length;
    return copies_ >= kColdCopies + kTimedCopies && credit_ > Seconds{};
  }

  void note(Clock::time_point start, Clock::time_point end) {
    constexpr double kRisk = 0.03;
    end_ = end;
    if (++copies_ > kColdCopies + kTimedCopies) {
      credit_ += (1 + kRisk) * alone_ - (end - start);
    } else if (copies_ > kColdCopies) {
      alone_ += Seconds(end - start) / kTimedCopies;
      credit_ = kRisk * static_cast<double>(length_) * alone_;  // a square matrix is likeliest
    }
  }

 private:
  static constexpr int kColdCopies = 8;  // which may be the first to touch the pages
  static constexpr int kTimedCopies = 16;

  std::int64_t length_ = 0;
  std::int64_t copies_ = 0;
  Clock::time_point end_;
  Seconds alone_{};
  Seconds credit_{};
};

}  // namespace

// The job stays as it is until every part is done, so whoever claims one may read it.
void CopyTeam::try_part(int member, std::uint64_t number) {
  Part& part = parts_[member];
  std::uint64_t before = number - 1;
  if (part.claimed != before || !part.claimed.compare_exchange_strong(before, number)) return;
  job_.run(job_.count * member / members_, job_.count * (member + 1) / members_);
  part.done.store(number, std::memory_order_release);
}

void CopyTeam::help(int member) {
  std::uint64_t seen = 0;
  for (Clock::time_point idle_since = Clock::now(); Clock::now() - idle_since < kLongestSpin;) {
    if (const std::uint64_t number = latest_; number != seen) {
      try_part(member, seen = number);
      idle_since = Clock::now();
    }
    relax();
  }
  parts_[member].has_helper = false;
}

void CopyTeam::copy(const VectorCopy& job) {
  for (int member = 1; member < members_; ++member) {
    if (parts_[member].has_helper) continue;
    parts_[member].has_helper = true;
    host::run_in_pool([team = shared_from_this(), member] { team->help(member); });
  }
  job_ = job;
  const std::uint64_t number = ++latest_;
  for (int member = 0; member < members_; ++member) try_part(member, number);
  for (int member = 0; member < members_; ++member) {
    while (parts_[member].done.load(std::memory_order_acquire) != number) relax();
  }
}

void copy_vector(const VectorCopy& job) noexcept {
  static constinit std::mutex mutex;
  const int members = std::min(host::pool_size() * 2 / 3, CopyTeam::kMostMembers);
  const std::unique_lock lock(mutex, std::try_to_lock);
  if (members < 2 || !lock) return job.run(0, job.count);
  try {
    // Never destroyed, since an exit handler may copy.
    static const auto* const kTeam = new std::shared_ptr(std::make_shared<CopyTeam>(members));
    static Run run;
    const Clock::time_point start = Clock::now();
    run.suits_team(job.count, start) ? (*kTeam)->copy(job) : job.run(0, job.count);
    run.note(start, Clock::now());
  } catch (const std::exception&) {
    job.run(0, job.count);
  }
}

}  // namespace gabbro::dropin
