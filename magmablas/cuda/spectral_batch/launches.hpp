// Batches of eigenproblems and SVDs. No item's arithmetic depends on another item.
#pragma once

#include "core/spectral_batch.hpp"
#include "cuda/runtime/launcher.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

// Each is one kernel. False if the items are too large for it, or without the scratch that it
// needs.
template <class T>
bool try_launch(Launcher& launcher, const EigenBatch<T>& batch, const GpuTraits& gpu);
template <class T>
bool try_launch(Launcher& launcher, const SvdBatch<T>& batch, const GpuTraits& gpu);

inline constexpr int kLargestReducedItem = 512;  // by one block, in any type
inline constexpr int kLargestBackTransformed = 1024;

template <class T>
bool suits_reduction(const EigenBatch<T>& batch, const GpuTraits& gpu);
template <class T>
void launch_reduction(LaunchTarget target, const ReducedBatch<T>& problem, const GpuTraits& gpu);
// The same by several blocks for each item, on that many SMs. False without scratch.
template <class T>
bool prefers_spread_reduction(const EigenBatch<T>& batch, const GpuTraits& gpu);
template <class T>
bool try_spread_reduction(Launcher& launcher, const ReducedBatch<T>& problem, int sms);
template <class T>
void launch_reported_values(LaunchTarget target, const ReducedBatch<T>& problem);
template <class T>
void launch_back_transformation(LaunchTarget target, const ReducedBatch<T>& problem);

template <class T>
bool suits_reduction(const SvdBatch<T>& batch, const GpuTraits& gpu);
template <class T>
void launch_reduction(LaunchTarget target, const ReducedSvdBatch<T>& problem);
template <class T>
void launch_reported_values(LaunchTarget target, const ReducedSvdBatch<T>& problem);
template <class T>
void launch_back_transformation(LaunchTarget target, const ReducedSvdBatch<T>& problem);

}  // namespace gabbro::cuda
