#pragma once

#include <sstream>

#include "core/log.hpp"
#include "core/scalar.hpp"

namespace gabbro::cuda {

// describe() is called only if the log is on.
template <class Describe>
void log_route(char letter, Index m, Index n, Index k, Describe describe) {
  if (!log_enabled(LogTopic::kernel)) return;
  std::ostringstream line;
  line << letter << "gemm " << m << 'x' << n << 'x' << k << ": " << describe();
  log_line(LogTopic::kernel, line.str());
}

}  // namespace gabbro::cuda
