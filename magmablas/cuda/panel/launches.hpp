// The primitives of the factorizations.
#pragma once

#include "core/factorization.hpp"
#include "cuda/panel/lu_step.hpp"
#include "cuda/panel/panel_shape.hpp"
#include "cuda/runtime/launcher.hpp"

namespace gabbro::cuda {

inline constexpr int kRelayBytes = 32 << 10;

// A cluster keeps the panel in its registers. With a `relay` of zeros in global memory the blocks
// are a cooperative grid instead, which is slower and gives the same bits, but can run on any free
// SMs.
template <class T>
void launch_resident(LaunchTarget target, const Lu<T>& problem, PanelShape shape,
                     std::byte* relay = nullptr);
template <class T>
void launch_resident(LaunchTarget target, const QrPanel<T>& problem, PanelShape shape,
                     std::byte* relay = nullptr);

// For a panel no wider than resident_width(1). Each block reads all of it, so a tall one is better
// left to gemm, after a step that ends with the solve.
template <class T>
void launch_step(LaunchTarget target, const LuStep<T>& step, StepEnd end);
template <class T>
void launch_step(LaunchTarget target, const QrStep<T>& step);

// Any shape and count, a column at a time.
template <class T>
void launch(Launcher& launcher, const Lu<T>& problem);
template <class T>
void launch(Launcher& launcher, const Qr<T>& problem);

// For tall, narrow panels, on the whole GPU. False for others, and without scratch.
// Every launch of LU goes over its items again, so only as many go together as the cache holds.
template <class T>
bool try_tall_panel(Launcher& launcher, const Lu<T>& problem, Index cached_bytes = 32 << 20);
// QR takes one matrix of resident_width(1) columns, and also forms the block reflector if one is
// given.
template <class T>
bool try_tall_panel(Launcher& launcher, const Qr<T>& problem, const BlockReflector<T>& reflector,
                    int sms);

// Of order at most kLeafOrder.
template <class T>
void launch(Launcher& launcher, const Cholesky<T>& problem);

inline constexpr int kCholeskyStepWidth = 64;  // divides every width in select/block_rule.hpp

template <class T>
void launch_step(LaunchTarget target, const CholeskyStep<T>& step, int sms);
// On a GPU with fast FP64.
void launch_tensor_step(LaunchTarget target, const CholeskyStep<double>& step, int sms);

template <class T>
void launch(Launcher& launcher, const RowSwaps<T>& problem);

// The part of it for many swaps on one matrix. False without scratch.
template <class T>
bool try_long_swaps(Launcher& launcher, const RowSwaps<T>& problem);

template <class T>
void launch(Launcher& launcher, const ReflectorTriangle<T>& problem);

template <class T>
void launch(Launcher& launcher, const QrBlocks<T>& problem);

}  // namespace gabbro::cuda
