#pragma once

#include <cstdio>
#include <cstdlib>

#include "cuda/arch/thread.cuh"

namespace gabbro::arch {

inline int take_ticket(int* counter) { return (*counter)++; }

template <class Word>
void post(Word* address, Word word) {
  *address = word;
}

template <class Word>
Word peek(const Word* address) {
  return *address;
}

// Blocks run one after another, so what a block has to wait for never comes.
inline void pause(unsigned /*nanoseconds*/) {
  std::fputs("a block waits for one that has not run\n", stderr);
  std::abort();
}

}  // namespace gabbro::arch
