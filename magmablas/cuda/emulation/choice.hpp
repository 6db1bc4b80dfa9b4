// Chooses a pass's count of moduli, and whether the guard should look at all of k first. The device
// runs these functions, so the host never waits for the data.
#pragma once

#include "cuda/emulation/guard.hpp"
#include "cuda/emulation/moduli.hpp"

namespace gabbro::cuda {

// A level is a count of moduli, less the fewest. Halves have only level 0.
inline constexpr int kRefused = kModulusCounts;

// What the later kernels of a pass read.
struct Choice {
  double norm_limit;
  int moduli;
  int planes;   // 0 if every tile is refused
  int refines;  // 1 if the guard is to look at all of k
  int refused_tiles;
};

// Some tiles, and their steps along k in all.
struct Load {
  int tiles = 0;
  int steps = 0;

  GABBRO_HOST_DEVICE void add(Load other) {
    tiles += other.tiles;
    steps += other.steps;
  }
};

// Nanoseconds.
struct Rate {
  float once;
  float per_tile;
  float per_step;

  GABBRO_HOST_DEVICE float of(Load load) const {
    return once + per_tile * static_cast<float>(load.tiles) +
           per_step * static_cast<float>(load.steps);
  }
};

struct ChoiceCosts {
  float reading;  // both operands
  Rate plane;     // to write one, multiply it and rebuild from it
  Rate refining;
  float native_step;
  float native_wave;         // fewer tiles than this take the native kernel as long
  float native_scatter = 0;  // by how many standard deviations its busiest block exceeds the mean
};

// All that is known of a tile before its products.
struct TileFacts {
  float demand;
  Summary rows;
  Summary cols;
  float length;  // of the longer of the two spans

  // If the two vectors' entries are placed independently.
  GABBRO_HOST_DEVICE float expected_terms() const {
    return rows.nonzeros / rows.vectors * cols.nonzeros / cols.vectors / length;
  }
  GABBRO_HOST_DEVICE float least_spreads() const { return rows.least_spread * cols.least_spread; }
};

struct Outcome {
  int level;  // tiles above it are refused; -1 for all
  float nanoseconds;
};

struct ChoiceRule {
  double norm_limits[kModulusCounts];
  int fewest_moduli;  // 1 for halves
  int planes_per_modulus;
  int least_level;
  int most_level;
  bool uses_split;
  float sampled_share;   // of k
  float typical_weight;  // of DemandWeights for all of k
  ChoiceCosts costs;

  GABBRO_HOST_DEVICE int planes(int level) const {
    return level < 0 ? 0 : (fewest_moduli + level) * planes_per_modulus;
  }

  GABBRO_HOST_DEVICE float capacity(int level) const {
    return uses_split ? 1 : static_cast<float>(norm_limits[level] / 2);
  }

  GABBRO_HOST_DEVICE int level_for(float demand) const {
    for (int level = least_level; level <= most_level; ++level) {
      if (demand <= capacity(level)) return level;
    }
    return kRefused;
  }

  GABBRO_HOST_DEVICE int level_of(const TileFacts& tile) const {
    return tile.demand > 0 && is_too_short(tile) ? kRefused : level_for(tile.demand);
  }

  // The level that a look at all of k might find, where the sample found `level`.
  GABBRO_HOST_DEVICE int hoped_level(const TileFacts& tile, int level) const {
    // With fewer terms, some entry of the tile is all but sure to have only tiny ones.
    constexpr float kFewestTerms = 16;
    // So many terms in the sample tell what the rest are like.
    constexpr float kTellingTerms = 8;
    // A sample that has met many terms, and found them this much too small, ends all hope.
    constexpr float kManyTerms = 32;
    constexpr float kFarBeyond = 16;
    if (level == least_level || is_too_short(tile) || tile.expected_terms() < kFewestTerms ||
        tile.least_spreads() / tile.length * sampled_share >= kTellingTerms ||
        (tile.expected_terms() * sampled_share >= kManyTerms &&
         tile.demand > kFarBeyond * capacity(most_level))) {
      return level;
    }
    const float hardness = tile.length * sqrtf(2 / tile.least_spreads());
    return smaller(level, level_for(typical_weight * hardness / (uses_split ? kLargestScaled : 1)));
  }

  // `loads` has the tiles of each level.
  GABBRO_HOST_DEVICE Outcome cheapest(const Load (&loads)[kRefused + 1]) const {
    Load all;
    for (const Load& load : loads) all.add(load);
    // The host has already found that this beats the native kernel.
    const bool is_as_planned = loads[least_level].tiles == all.tiles;
    Outcome best{-1, is_as_planned ? INFINITY : native_nanoseconds(all, all)};
    Load accepted;
    for (int level = least_level; level <= most_level; ++level) {
      if (loads[level].tiles == 0) continue;
      accepted.add(loads[level]);
      const float nanoseconds =
          costs.reading + static_cast<float>(planes(level)) * costs.plane.of(accepted) +
          native_nanoseconds({all.tiles - accepted.tiles, all.steps - accepted.steps}, all);
      if (nanoseconds < best.nanoseconds) best = {level, nanoseconds};
    }
    return best;
  }

 private:
  // Halves miss each term by about u. Ordinary arithmetic does better on a sum of few terms, and
  // on one whose last terms outweigh the rest.
  GABBRO_HOST_DEVICE bool is_too_short(const TileFacts& tile) const {
    constexpr float kFewestTerms = 24;
    constexpr float kHeaviestTails = 0.05F;
    const auto body = [](const Summary& side) { return side.vectors - side.tail_shares; };
    return uses_split && (tile.expected_terms() < kFewestTerms ||
                          tile.rows.tail_shares * tile.cols.tail_shares >
                              kHeaviestTails * body(tile.rows) * body(tile.cols));
  }

  GABBRO_HOST_DEVICE float native_nanoseconds(Load load, Load all) const {
    if (load.tiles == 0) return 0;
    const auto tiles = static_cast<float>(load.tiles);
    const float waves = tiles / costs.native_wave;
    const float deviation = sqrtf((1 - tiles / static_cast<float>(all.tiles)) / waves);
    return costs.native_step * static_cast<float>(load.steps) *
           larger(1 + costs.native_scatter * deviation, 1 / waves);
  }
};

// The levels that a product can take.
template <class T>
struct Levels {
  bool splits;
  int least;
  int most;

  // Short sums need one more modulus even on uniform data.
  constexpr Levels(Multiplier multiplier, bool short_sums)
      : splits(uses_split<T>(multiplier)),
        least(short_sums && !splits ? 1 : 0),
        most(splits ? 0 : kModulusCounts - 1) {}

  constexpr int moduli(int level) const { return splits ? 1 : kFewestModuli<T> + level; }
  constexpr int least_planes() const { return moduli(least) * kPlanesPerModulus<T>; }
  constexpr int most_planes() const { return moduli(most) * kPlanesPerModulus<T>; }
};

template <class T>
ChoiceRule choice_rule(int k, bool short_sums, Multiplier multiplier, const ChoiceCosts& costs) {
  const Levels<T> levels(multiplier, short_sums);
  ChoiceRule rule{{},
                  levels.moduli(0),
                  kPlanesPerModulus<T>,
                  levels.least,
                  levels.most,
                  levels.splits,
                  static_cast<float>(smaller(sample_count(k), k)) / static_cast<float>(k),
                  demand_weights<T>(k, k, short_sums, multiplier).of_typical,
                  costs};
  for (int level = 0; level < kModulusCounts; ++level)
    rule.norm_limits[level] = kNormLimits<T>[level];
  return rule;
}

}  // namespace gabbro::cuda
