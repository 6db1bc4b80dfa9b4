#pragma once

#include "cuda/pattern/visit.cuh"

namespace gabbro::cuda {

template <class Word>
struct Clearing {
  Word* words;

  GABBRO_DEVICE static int load(unsigned /*i*/, unsigned /*j*/) { return 0; }
  GABBRO_DEVICE void store(unsigned i, unsigned /*j*/, int /*loaded*/) const { words[i] = 0; }
};

template <class Word>
void clear_words(LaunchTarget target, Word* words, Index count) {
  visit_vector(target, count, Clearing<Word>{words});
}

}  // namespace gabbro::cuda
