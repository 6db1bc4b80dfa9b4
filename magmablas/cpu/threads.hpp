// The back end's own threads. OpenBLAS's thread count serves for them too, so that one setting
// governs both.
#pragma once

#include <functional>

#include "core/scalar.hpp"

namespace gabbro::cpu {

using Task = std::function<void(Index)>;

int thread_count();

// Runs tasks 0 to count - 1 on up to `threads` threads, the caller's included, which take them as
// they come free. A task must not throw.
void share_tasks(Index count, int threads, const Task& task);

struct ItemCost {
  double multiply_adds = 0;
  bool is_threaded = false;  // by OpenBLAS
};

// Shares out the items that OpenBLAS runs on the calling thread, if they are worth it. The others
// run one at a time, so that its threads and ours never compete.
void run_batch(Index count, const std::function<ItemCost(Index)>& cost, const Task& run_item);

}  // namespace gabbro::cpu
