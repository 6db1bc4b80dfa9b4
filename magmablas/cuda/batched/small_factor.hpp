// LU, Cholesky and QR of small matrices in one launch, which reads and writes each matrix once.
// Each returns false, having launched nothing, for a size that it does not take. `first` must be 0.
#pragma once

#include "core/factorization.hpp"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

// The largest m and n of each. A matrix must fit the registers of one block, or of one warp.
template <class T>
inline constexpr int kSmallLuSide = sizeof(T) == 16 ? 96 : 128;
inline constexpr int kSmallCholeskySide = 32;
inline constexpr int kSmallQrSide = 32;

template <class T>
bool try_small_lu(LaunchTarget target, const Lu<T>& problem);

// The part of it for a matrix of up to 4 by 4.
template <class T>
bool try_tiny_lu(LaunchTarget target, const Lu<T>& problem);

// The part of it for a matrix that one warp cannot hold.
template <class T>
bool try_block_lu(LaunchTarget target, const Lu<T>& problem);

template <class T>
bool try_small_cholesky(LaunchTarget target, const Cholesky<T>& problem);

template <class T>
bool try_small_qr(LaunchTarget target, const Qr<T>& problem);

// The part of it for a matrix of up to 128 by 8.
template <class T>
bool try_tiny_qr(LaunchTarget target, const Qr<T>& problem);

}  // namespace gabbro::cuda
