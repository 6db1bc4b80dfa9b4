// Merges one value from each thread, in a fixed order. Every thread gets the result.
#pragma once

#include "cuda/arch/thread.cuh"

namespace gabbro::cuda {

template <class Value, class Merge>
GABBRO_DEVICE Value merge_in_warp(Value value, Merge merge) {
  for (int mask = 1; mask < 32; mask *= 2) value = merge(value, arch::shuffle_xor(value, mask));
  return value;
}

// For the places that lie kStep apart from `first`. Each exchange halves what a lane holds, until
// it has only the place that its own number names.
template <int kPlaces, int kStep, class Term, class Merge>
GABBRO_DEVICE auto halve_places(int first, Term term, Merge merge) {
  if constexpr (kStep == kPlaces) {
    return term(first);
  } else {
    const auto even = halve_places<kPlaces, 2 * kStep>(first, term, merge);
    const auto odd = halve_places<kPlaces, 2 * kStep>(first + kStep, term, merge);
    const bool keeps_odd = (arch::thread_index() & kStep) != 0;
    return merge(keeps_odd ? odd : even, arch::shuffle_xor(keeps_odd ? even : odd, kStep));
  }
}

// Merges term(place) for each of kPlaces places, over each group of kLanes lanes. A lane gets that
// of its number modulo kPlaces.
template <int kPlaces, int kLanes = 32, class Term, class Merge>
GABBRO_DEVICE auto merge_places_in_warp(Term term, Merge merge) {
  auto merged = halve_places<kPlaces, 1>(0, term, merge);
  GABBRO_UNROLL
  for (int mask = kPlaces; mask < kLanes; mask *= 2)
    merged = merge(merged, arch::shuffle_xor(merged, mask));
  return merged;
}

// It is also a barrier, and takes a value for each warp at the start of shared memory.
template <int kWarps, class Value, class Merge>
GABBRO_DEVICE Value merge_in_block(Value value, Merge merge) {
  auto* of_warp = reinterpret_cast<Value*>(arch::shared_memory());
  value = merge_in_warp(value, merge);
  arch::sync_block();
  if (arch::thread_index() % 32 == 0) of_warp[arch::thread_index() / 32] = value;
  arch::sync_block();
  value = of_warp[0];
  for (int warp = 1; warp < kWarps; ++warp) value = merge(value, of_warp[warp]);
  return value;
}

}  // namespace gabbro::cuda
