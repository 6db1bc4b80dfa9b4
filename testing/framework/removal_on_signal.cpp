#include "framework/removal_on_signal.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <utility>

namespace gabbro::tester {
namespace {

std::atomic<const char*> path_to_remove = nullptr;

void remove_and_end(int signal) {
  if (const char* path = path_to_remove) unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

RemovalOnSignal::RemovalOnSignal(std::string path) : path_(std::move(path)) {
  path_to_remove = path_.c_str();
  for (const int signal : {SIGHUP, SIGINT, SIGPIPE, SIGTERM}) {
    struct sigaction current {};
    sigaction(signal, nullptr, &current);
    // A signal that is ignored, as under nohup, stays so.
    if (current.sa_handler != SIG_DFL) continue;
    caught_.push_back(signal);
    std::signal(signal, remove_and_end);
  }
}

RemovalOnSignal::~RemovalOnSignal() {
  for (const int signal : caught_) std::signal(signal, SIG_DFL);
  path_to_remove = nullptr;
}

}  // namespace gabbro::tester
