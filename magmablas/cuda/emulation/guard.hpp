// How much precision the entries of a product demand. docs/accuracy.md has the proof.
#pragma once

#include "core/bits.hpp"
#include "cuda/emulation/peak.hpp"
#include "cuda/emulation/split.hpp"

namespace gabbro::cuda {

// A vector's side of the test, in one 16-byte load.
struct GuardTerm {
  float squares;  // its body's squared 2-norm, on the scale of its magnitudes
  float grain;    // the squared unit of its rounding on that scale, times the squared capacity
  Span span;
};

template <class T>
struct Verdict {
  RealOf<T> scale = 0;      // for halves and magnitudes; 0 for a vector that need not be read
  RealOf<T> unit = 0;       // 1 / scale
  double inverse_norm = 0;  // of its body
  int peak = kNoPeak;
  float sample_cap = 0;  // on a magnitude in the sample
  GuardTerm term{1, INFINITY, {}};
  Summary summary;
};

// The part of a vector's squares from its last kTailLength entries. Only halves need it.
template <class Entry>
GABBRO_HOST_DEVICE double tail_squares(Entry entry, int k) {
  double sum = 0;
  GABBRO_UNROLL_ON_DEVICE
  for (int back = 1; back <= kTailLength; ++back) {
    const double x = real_part(entry(k - back));
    sum += x * x;
  }
  return sum;
}

// entry(position) is 0 outside the vector.
template <class T, class Entry>
GABBRO_HOST_DEVICE Verdict<T> judge(const Gauge& gauge, Entry entry, int k, Multiplier multiplier) {
  using Real = RealOf<T>;
  Verdict<T> verdict;
  const bool splits = uses_split<T>(multiplier);
  const double tail = splits ? tail_squares(entry, k) : 0;
  if (gauge.span.is_empty()) return verdict;

  // Within this range nothing overflows or underflows. Inf and NaN are outside it.
  constexpr double kRange = sizeof(Real) == 4 ? 0x1p50 : 0x1p400;
  verdict.summary = {1, static_cast<float>(gauge.nonzeros), 0, 0, 0};
  if (!(gauge.largest > 1 / kRange && gauge.largest < kRange && gauge.sum < INFINITY)) {
    verdict.term.span = Span::unbounded();
    return verdict;
  }

  const double scale = scalbn(1.0, ilogb(kLargestScaled / gauge.largest));
  verdict.scale = static_cast<Real>(scale);
  verdict.unit = static_cast<Real>(1 / scale);
  const Body body = body_of<T>(gauge, entry, splits);
  verdict.inverse_norm = 1 / sqrt(body.squares);
  verdict.peak = body.peak;
  verdict.summary.peaks = body.peak == kNoPeak ? 0 : 1;
  // A large entry that happens to be sampled must not be taken for one of many.
  constexpr double kCapOverMean = 8;
  verdict.sample_cap = static_cast<float>(kCapOverMean * gauge.sum * scale / k);
  verdict.term.squares = static_cast<float>(body.squares * scale * scale);
  verdict.term.span = gauge.span;
  verdict.summary.tail_shares = static_cast<float>(tail / gauge.squares);
  // A product with a single entry, as in a permutation, is promised to be exact.
  if (gauge.nonzeros > 1) {
    verdict.term.grain = splits ? 1 : verdict.term.squares;
    verdict.summary.least_spread = static_cast<float>(body.sum * body.sum / body.squares);
  }
  return verdict;
}

// The smaller of `cap` and |x| scale, rounded down to a byte with five bits of exponent (E5M2).
template <class T>
GABBRO_HOST_DEVICE int magnitude(T x, RealOf<T> scale, float cap) {
  auto size = static_cast<float>(std::abs(real_part(x)) * scale);
  if constexpr (kIsComplex<T>) {
    const auto im = static_cast<float>(x.im * scale);
    size = rough_root(size * size + im * im);
  }
  // The factor lines up the two formats' exponents, and so their subnormal numbers too.
  return static_cast<int>(same_bits<std::uint32_t>(smaller(size, cap) * 0x1p-112F) >> 21);
}

// How many values of k the guard looks at first: a sixteenth, but not too few.
GABBRO_HOST_DEVICE constexpr int sample_count(int k) { return larger(256, k / 16 / 128 * 128); }

// An entry's hardness is the norm of its two vectors' grains, each times the other vector's 2-norm,
// over the product of their magnitudes. Its error in proportion to |A| |B| is about its hardness
// over the capacity: the least 2-norm of a vector that is scaled for residues, or 1 for halves.
// These turn the hardness of some entries into the capacity that they demand.
struct DemandWeights {
  float of_typical;
  float of_worst;
};

// `terms` of the k are in the products of magnitudes.
template <class T>
DemandWeights demand_weights(int k, int terms, bool short_sums, Multiplier multiplier) {
  const bool splits = uses_split<T>(multiplier);
  constexpr double kRoundoff = sizeof(RealOf<T>) == 4 ? 0x1p-24 : 0x1p-53;
  // The most by which the method may miss a scaled entry, beyond any error in proportion to it.
  const double entry_error = splits ? 0x1p-25 : kIsComplex<T> ? 0.7072 : 0.5;

  // Ordinary summation errs by about 0.5 u |A| |B|, or by a quarter of that in sixteen parts.
  const double typical_error = (short_sums && !splits ? 0.125 : 0.5) * kRoundoff;
  constexpr double kWorstOverTypical = 1.7;
  constexpr double kLostByRoundingDown = 1.15;
  const double estimate = kLostByRoundingDown * k / terms;
  const double expected = entry_error / std::sqrt(3.0) / (typical_error * estimate);

  constexpr double kMargin = 1.125;
  const double allowance = (splits ? k - k / 16.0 - 192 : k - 10.0) * kRoundoff;
  const double bound = entry_error * std::sqrt(k) + (splits ? 0 : 1);
  const double proved = allowance > 0 ? kMargin * std::sqrt(2.0) * bound / allowance : HUGE_VAL;
  return {static_cast<float>(expected),
          static_cast<float>(larger(expected / kWorstOverTypical, proved))};
}

// Of the entries that one warp has of a tile.
class Hardness {
 public:
  // Both methods give exactly 0 for vectors whose spans do not meet.
  GABBRO_HOST_DEVICE void add(float inverse_product, GuardTerm row, GuardTerm col) {
    if (!row.span.meets(col.span)) return;
    const float square =
        (row.grain * col.squares + row.squares * col.grain) * inverse_product * inverse_product;
    worst_ = fmaxf(worst_, square);
    squares_ += square;
    entries_ += 1;
  }

  GABBRO_HOST_DEVICE void merge(Hardness other) {
    worst_ = fmaxf(worst_, other.worst_);
    squares_ += other.squares_;
    entries_ += other.entries_;
  }

  GABBRO_HOST_DEVICE float demand(DemandWeights weights) const {
    if (entries_ == 0) return 0;
    return fmaxf(weights.of_typical * sqrtf(squares_ / entries_), weights.of_worst * sqrtf(worst_));
  }

 private:
  float worst_ = 0;
  float squares_ = 0;
  float entries_ = 0;
};

}  // namespace gabbro::cuda
