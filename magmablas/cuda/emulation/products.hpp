// The passes of an emulated product that run on tensor cores.
#pragma once

#include "cuda/emulation/passes.hpp"
#include "cuda/engine/float_output.hpp"
#include "cuda/engine/schedule.hpp"

namespace gabbro::cuda {

inline constexpr int kGuardedRows = 16;

struct PlaneOperands {
  Schedule schedule;
  Planes a;
  Planes b;
};

// Multiplies the magnitudes, and raises each tile's demand to that of each kGuardedRows rows.
struct GuardProduct : PlaneOperands {
  const GuardTerm* row_terms;
  const GuardTerm* col_terms;
  DemandWeights weights;
  float* demands;
};

// Multiplies each plane of residues, and reduces the sums to bytes.
struct ResidueProduct : PlaneOperands {
  ProductResidues result;
  int moduli[kMostPlanes];  // a multiple of each plane's
  int reciprocals[kMostPlanes];
};

// Adds low times high, high times low and high times high, and updates C.
struct SplitProduct : PlaneOperands {
  FloatOutput<float> output;
};

// On the Hopper engine.
void launch_product(LaunchTarget target, const GuardProduct& product);
void launch_product(LaunchTarget target, const ResidueProduct& product);
void launch_product(LaunchTarget target, const SplitProduct& product);

// On any GPU, from plain planes.
void launch_portable_product(LaunchTarget target, const GuardProduct& product);
void launch_portable_product(LaunchTarget target, const ResidueProduct& product, int first_plane);

}  // namespace gabbro::cuda
