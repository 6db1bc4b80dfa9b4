#pragma once

#ifndef _WIN32
#include <pthread.h>

#include <csignal>
#include <initializer_list>
#endif

namespace gabbro::os {

// A thread that starts while this lives never takes a signal that is sent to the process. Otherwise
// it would take, and perhaps die of, one that the program blocks later in order to wait for it.
class SignalsBlocked {
 public:
  SignalsBlocked();
  ~SignalsBlocked();
  SignalsBlocked(const SignalsBlocked&) = delete;
  SignalsBlocked& operator=(const SignalsBlocked&) = delete;

#ifndef _WIN32
 private:
  sigset_t saved_{};
#endif
};

#ifdef _WIN32
inline SignalsBlocked::SignalsBlocked() = default;
inline SignalsBlocked::~SignalsBlocked() = default;
#else
inline SignalsBlocked::SignalsBlocked() {
  sigset_t blocked;
  sigfillset(&blocked);
  // A fault in the thread itself must still reach the program's handler.
  for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS})
    sigdelset(&blocked, fault);
  pthread_sigmask(SIG_BLOCK, &blocked, &saved_);
}

inline SignalsBlocked::~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &saved_, nullptr); }
#endif

}  // namespace gabbro::os
