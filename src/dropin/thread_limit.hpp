// How many threads may spin at once. A process that sees every processor may still share them with
// other ranks or workers, or be stopped for the rest of a period once it has used up its quota.
#pragma once

#include <algorithm>
#include <charconv>
#include <climits>
#include <fstream>
#include <string>

#include "core/environment.hpp"

namespace gabbro::dropin {

// As OpenBLAS reads them.
inline int threads_asked_for() {
  for (const char* name : {"OPENBLAS_NUM_THREADS", "GOTO_NUM_THREADS", "OMP_NUM_THREADS"}) {
    const std::string text = environment_setting(name);
    int threads = 0;
    std::from_chars(text.data(), text.data() + text.size(), threads);
    if (threads > 0) return threads;
  }
  return INT_MAX;
}

// The least quota of our control groups and their ancestors, in whole processors.
inline int processors_in_quota(const std::string& root = "") {
  double least = INT_MAX;
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(groups, number, ':') &&
                                               std::getline(groups, controllers, ':') &&
                                               std::getline(groups, group);) {
    const bool is_version_1 = (',' + controllers + ',').find(",cpu,") != std::string::npos;
    if (!is_version_1 && !controllers.empty()) continue;
    for (;; group.erase(group.rfind('/'))) {
      const std::string folder = root + "/sys/fs/cgroup" + (is_version_1 ? "/cpu" : "") + group;
      double quota = 0;
      double period = 0;
      if (is_version_1) {
        std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
        std::ifstream(folder + "/cpu.cfs_period_us") >> period;
      } else {
        std::ifstream(folder + "/cpu.max") >> quota >> period;
      }
      if (quota > 0 && period > 0) least = std::min(least, quota / period);
      if (!group.starts_with('/')) break;
    }
  }
  return static_cast<int>(least);
}

inline int thread_limit() { return std::min(threads_asked_for(), processors_in_quota()); }

}  // namespace gabbro::dropin
