#include "framework/support/host.hpp"

#include <algorithm>
#include <fstream>
#include <limits>
#include <string>

namespace gabbro::tester {

double available_host_bytes() {
  double available = std::numeric_limits<double>::infinity();
  std::ifstream memory("/proc/meminfo");
  for (std::string word; memory >> word;) {
    double kibibytes = 0;
    if (word == "MemAvailable:" && memory >> kibibytes) available = kibibytes * 1024;
  }
  double limit = 0;
  if (std::ifstream("/sys/fs/cgroup/memory.max") >> limit) available = std::min(available, limit);
  return available;
}

std::string host_processor() {
  std::ifstream processors("/proc/cpuinfo");
  for (std::string line; std::getline(processors, line);) {
    const std::size_t colon = line.find(": ");
    if (line.starts_with("model name") && colon != line.npos) return line.substr(colon + 2);
  }
  return {};
}

std::filesystem::path path_named(const std::string& name) { return name; }

std::FILE* open_temporary_file() { return std::tmpfile(); }

}  // namespace gabbro::tester
