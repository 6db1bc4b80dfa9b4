#include "host/thread_pool.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "os/processors.hpp"
#include "os/signals.hpp"

namespace gabbro::host {
namespace {

class ThreadPool {
 public:
  ThreadPool() {
    const os::SignalsBlocked blocked;
    try {
      for (; threads_ < pool_size(); ++threads_) std::thread(&ThreadPool::work, this).detach();
    } catch (const std::exception&) {
      // The threads that did start share the work.
    }
  }

  void give(std::packaged_task<void()> task) {
    if (threads_ == 0) return task();
    {
      const std::lock_guard lock(mutex_);
      tasks_.push_back(std::move(task));
    }
    has_tasks_.notify_one();
  }

 private:
  [[noreturn]] void work() {
    for (;;) {
      std::unique_lock lock(mutex_);
      has_tasks_.wait(lock, [this] { return !tasks_.empty(); });
      std::packaged_task<void()> task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
    }
  }

  int threads_ = 0;
  std::mutex mutex_;
  std::condition_variable has_tasks_;
  std::deque<std::packaged_task<void()>> tasks_;
};

}  // namespace

int pool_size() {
  constexpr int kEnoughToFillALink = 14;
  static const int kProcessors = os::usable_processors();
  return kProcessors > 1 ? std::min(kProcessors, kEnoughToFillALink) : 0;
}

std::future<void> run_in_pool(std::function<void()> task) {
  static auto* const kPool = new ThreadPool;  // never destroyed, since its threads never end
  std::packaged_task<void()> packaged(std::move(task));
  std::future<void> done = packaged.get_future();
  kPool->give(std::move(packaged));
  return done;
}

}  // namespace gabbro::host
