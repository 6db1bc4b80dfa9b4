// The passes of an emulated product that run on any GPU, and in the host emulator.
#pragma once

#include "core/gemm.hpp"
#include "cuda/emulation/choice.hpp"
#include "cuda/engine/slab.hpp"
#include "cuda/gemm/refusals.hpp"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

// The rows of op(A), or the columns of op(B).
template <class T>
struct Vectors {
  const T* data;
  Index ld;
  bool along_k;  // whether a vector is contiguous
  bool conjugate;
  int count;
  int depth;

  GABBRO_HOST_DEVICE Index vector_stride() const { return along_k ? ld : 1; }
  GABBRO_HOST_DEVICE Index k_stride() const { return along_k ? 1 : ld; }
  GABBRO_HOST_DEVICE int padded_count() const { return round_up(count, kEngineTile); }

  GABBRO_HOST_DEVICE T entry(int vector, int position) const {
    return conjugate_if(conjugate, data[vector * vector_stride() + position * k_stride()]);
  }
};

// An operand and what is known of it. The arrays are in scratch, and cover whole tiles.
template <class T>
struct Side {
  Vectors<T> vectors;
  int slices;     // of k, gauged by separate blocks
  Gauge* gauges;  // one for each slice and vector

  // For each vector, from its Verdict.
  RealOf<T>* scales;
  RealOf<T>* units;
  double* inverse_norms;
  int* peaks;
  float* sample_caps;
  GuardTerm* terms;

  // For each kEngineTile vectors.
  Span* spans;
  Summary* summaries;
  std::uint8_t* wanted;  // whether a tile that is not flagged uses them

  // `count` vectors from `first`, which is a multiple of kEngineTile, to be encoded and multiplied.
  Side part(int first, int count) const {
    Side side = *this;
    side.vectors.data += first * vectors.vector_stride();
    side.vectors.count = count;
    side.scales += first;
    side.units += first;
    side.inverse_norms += first;
    side.peaks += first;
    side.spans += first / kEngineTile;
    side.summaries += first / kEngineTile;
    side.wanted += first / kEngineTile;
    return side;
  }
};

template <class T>
struct Sides {
  Side<T> a;
  Side<T> b;
};

// Fills the sides' arrays but `wanted`, and clears the demands of `tiles` tiles.
template <class T>
void launch_gauge(LaunchTarget target, const Sides<T>& sides, Multiplier multiplier, float* demands,
                  int tiles);

// Writes a plane of sample_count() magnitudes for each vector.
template <class T>
void launch_sampling(LaunchTarget target, const Sides<T>& sides, Planes a, Planes b);

// Writes all the magnitudes of the wanted vectors, if the choice is to refine.
template <class T>
void launch_magnitudes(LaunchTarget target, const Sides<T>& sides, Planes a, Planes b,
                       const Choice* choice);

// What the demands come from: a sample that may be refined, one that may not, or all of k.
enum class GuardStage { sampled, only_sampled, refined };

struct Choosing {
  struct TileSide {
    const Summary* summaries;
    std::uint8_t* wanted;
  };

  GuardStage stage;
  ChoiceRule rule;
  Region region;
  int m;
  int n;
  int depth;
  TileSide rows;
  TileSide cols;
  float* demands;
  Refusals refusals;
  Choice* choice;
  double* refused_work;         // the multiply-adds that go to the native kernel
  bool restart;                 // else they are added to it
  int* extra_moduli = nullptr;  // gets those beyond the fewest, or -1 if most tiles are refused
};

// Either settles the choice and the refusals, or flags all tiles but those to be refined.
void launch_choosing(LaunchTarget target, const Choosing& job);

// Writes the halves or residues of the wanted vectors: for the engine, only in the steps that their
// spans cover. A side with no vectors is left out.
template <class T>
void launch_encoding(LaunchTarget target, const Sides<T>& sides, Multiplier multiplier, Planes a,
                     Planes b, const Choice* choice);

// The residues of a product, one byte for each entry and plane. A unit holds eight entries of a
// row: those that one thread of the engine has in 32 columns.
struct ProductResidues {
  struct Unit {
    std::uint32_t words[2];
  };
  static constexpr int kUnitEntries = 8;
  static constexpr int kUnitsAcrossTile = kEngineTile / kUnitEntries;
  static constexpr int kTileUnits = kEngineTile * kUnitsAcrossTile;

  Unit* data;
  int tile_rows;
  int planes;  // that there is room for

  // The column of an entry within its tile.
  GABBRO_HOST_DEVICE static constexpr int column(int across, int entry) {
    return across / 4 * 32 + entry / 2 * 8 + across % 4 * 2 + entry % 2;
  }

  // The same unit of the next plane is kTileUnits further.
  GABBRO_HOST_DEVICE Unit* unit(int plane, int row, int tile_col, int across) const {
    const Index tile = row / kEngineTile + Index{tile_col} * tile_rows;
    return data + (tile * planes + plane) * kTileUnits + across * kEngineTile + row % kEngineTile;
  }
};

template <class T>
struct Rebuild {
  Gemm<T> product;  // its A and B are not used
  ProductResidues residues;
  Sides<T> sides;
  const Choice* choice;
  Refusals skipped;
};

template <class T>
void launch_rebuild(LaunchTarget target, const Rebuild<T>& rebuild);

}  // namespace gabbro::cuda
