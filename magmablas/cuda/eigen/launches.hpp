// The primitives of the Hermitian eigensolver.
#pragma once

#include "core/eigen.hpp"
#include "cuda/runtime/launcher.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

// From one item's arrays to the next's.
struct ItemSteps {
  Index a = 0;
  Index diagonals = 0;
  Index tau = 0;
};

template <class T>
void launch(Launcher& launcher, const Normalization<T>& problem);
template <class T>
bool suits_one_stage(Index order, const GpuTraits& gpu);
// On that many SMs, if they are enough. `problem` is the first of `count`. False without scratch.
template <class T>
bool try_one_stage(Launcher& launcher, const Tridiagonalization<T>& problem, int sms, int count = 1,
                   ItemSteps steps = {});
template <class T>
void launch(Launcher& launcher, const Chase<T>& problem);
// Faster, but all its blocks must fit the stream's SMs at once. False if not, or without scratch.
template <class T>
bool try_resident_chase(Launcher& launcher, const Chase<T>& problem, int sms);
template <class T>
void launch(Launcher& launcher, const ChaseProduct<T>& problem);
template <class Real>
void launch(Launcher& launcher, const TridiagonalLeaves<Real>& problem);
template <class Real>
void launch(Launcher& launcher, const TridiagonalMerge<Real>& problem);
template <class T>
void launch(Launcher& launcher, const EigenSelection<T>& problem);

}  // namespace gabbro::cuda
