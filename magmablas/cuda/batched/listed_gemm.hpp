// Products of very different sizes. A census on the device sets the small items apart and lists the
// tiles of the others, so that no item gets as many blocks as the largest needs.
#pragma once

#include <optional>

#include "cuda/runtime/launcher.hpp"
#include "cuda/select/plan.hpp"

namespace gabbro::cuda {

// The listed tiles are those of one of gemm's kernels.
inline constexpr int kListedRows = 64;
template <class T>
inline constexpr int kListedCols = kIsComplex<T> ? 32 : 64;

// The tiles of the large items, numbered item after item. Everything is in device memory.
struct TileList {
  static constexpr int kGroup = 256;  // items

  struct Totals {
    int tiles;     // 0 if the batch is even
    int is_even;   // whether nearly all items are nearly as large as the largest
    int strays;    // among the large items
    int taken[2];  // by the blocks of the tensor-core kernel, and of the SIMT kernel
  };

  Totals* totals;
  int* group_ends;    // the tiles up to each group's end
  int* group_strays;  // in each group
  int* item_ends;     // the tiles up to each item's end, from the start of its group
  int* small_m;       // the batch's sizes, with zeros for the large items
  int* small_n;
  int* small_k;
  int* large_m;  // with zeros for the small items
  int groups;
};

struct CensusLimits {
  int small_side;
  int small_depth;
  Index even_tiles;  // from which the batch is even
};

// None without scratch.
template <class T>
std::optional<TileList> try_census(Launcher& launcher, const Gemm<T>& problem, CensusLimits limits);

// `plan` is the one for items of the largest size. False without scratch.
template <class T>
bool try_listed_gemm(Launcher& launcher, const Gemm<T>& problem, const NativePlan& plan,
                     const GpuTraits& gpu);

}  // namespace gabbro::cuda
