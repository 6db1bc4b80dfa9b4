#include "dropin/copy_team.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "dropin/thread_limit.hpp"
#include "host/thread_pool.hpp"

namespace gabbro::dropin {
namespace {

using Clock = CopyRun::Clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds kLongestGap{50e-6};  // between the copies of a run
// A helper outlasts the fault of a huge page in another's part.
constexpr Seconds kLongestSpin{500e-6};

void relax() {
#if defined(__x86_64__) || defined(__i386__)
  __builtin_ia32_pause();
#endif
}

}  // namespace

bool CopyRun::suits_team(const VectorCopy& job, Clock::time_point now) {
  if (job.count != length_ || now - end_ > kLongestGap) *this = CopyRun{};
  length_ = job.count;
  // A square matrix is likeliest, but none has more columns than fit between its rows.
  likely_copies_ = std::min(job.count, job.longer_step() / job.element_size);
  return copies_ >= kColdCopies + kTimedCopies && credit_ > Seconds{};
}

void CopyRun::note(Clock::time_point start, Clock::time_point end) {
  constexpr double kRisk = 0.03;
  end_ = end;
  if (++copies_ > kColdCopies + kTimedCopies) {
    credit_ += (1 + kRisk) * alone_ - (end - start);
  } else if (copies_ > kColdCopies) {
    alone_ += Seconds(end - start) / kTimedCopies;
    credit_ = kRisk * static_cast<double>(likely_copies_) * alone_;
  }
}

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

void copy_vector(const VectorCopy& job, const std::function<void()>& alone) noexcept {
  static constinit std::mutex mutex;
  const std::unique_lock lock(mutex, std::try_to_lock);
  if (!lock) return alone();
  try {
    static const int kMembers =
        std::min({host::pool_size() * 2 / 3, CopyTeam::kMostMembers, thread_limit()});
    if (kMembers < 2) return alone();
    // Never destroyed, since an exit handler may copy.
    static const auto* const kTeam = new std::shared_ptr(std::make_shared<CopyTeam>(kMembers));
    static CopyRun run;
    const Clock::time_point start = Clock::now();
    run.suits_team(job, start) ? (*kTeam)->copy(job) : alone();
    run.note(start, Clock::now());
  } catch (const std::exception&) {
    alone();
  }
}

}  // namespace gabbro::dropin
