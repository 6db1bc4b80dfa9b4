// The search for a pivot, and the division by it.
#pragma once

#include <climits>

#include "core/bits.hpp"
#include "cuda/arch/thread.cuh"
#include "cuda/blas/divisor.hpp"

namespace gabbro::cuda {

// Larger sizes win, and then earlier rows. Sizes order as their bits do, so a NaN wins over all.
template <class T>
struct alignas(2 * sizeof(RealOf<T>)) PivotCandidate {
  using Bits = std::conditional_t<sizeof(RealOf<T>) == 4, std::uint32_t, std::uint64_t>;
  Bits size = 0;
  Bits earliness = 0;  // 0 for no row

  GABBRO_DEVICE static PivotCandidate of(T entry, int row, bool by_size) {
    RealOf<T> sum = std::abs(real_part(entry));
    if (kIsComplex<T>) sum += std::abs(imaginary_part(entry));
    return {by_size ? same_bits<Bits>(sum) : 0, UINT_MAX - row};
  }

  GABBRO_DEVICE int row() const { return static_cast<int>(UINT_MAX - earliness); }

  GABBRO_DEVICE bool beats(PivotCandidate other) const {
    // Without branches, which would take longer.
    return static_cast<bool>((size > other.size) |
                             ((size == other.size) & (earliness > other.earliness)));
  }

  // The bit of the lane that has the best. The whole warp calls it. The leading word nearly always
  // decides.
  GABBRO_DEVICE unsigned best_lanes_bit() const {
    const auto leading = static_cast<unsigned>(size >> (8 * sizeof(Bits) - 32));
    bool is_best = leading == arch::warp_max(leading);
    unsigned lanes = arch::lanes_where(is_best);
    if ((lanes & (lanes - 1)) != 0) [[unlikely]] {
      const auto narrow_by = [&](unsigned word) {
        is_best &= word == arch::warp_max(is_best ? word : 0);
      };
      narrow_by(static_cast<unsigned>(size));
      narrow_by(static_cast<unsigned>(earliness));
      lanes = arch::lanes_where(is_best);
      lanes &= ~(lanes - 1);
    }
    return lanes;
  }

  GABBRO_DEVICE int best_lane() const { return arch::highest_lane(best_lanes_bit()); }
};

template <class T>
class PivotDivider {
 public:
  GABBRO_DEVICE explicit PivotDivider(T pivot) : pivot_(pivot), quick_(pivot) {}

  // A zero pivot leaves the entry as it is.
  GABBRO_DEVICE T operator()(T entry) const {
    const T quotient = quick_.quotient(entry);
    if (quotient * RealOf<T>(0) == T(0)) return quotient;
    return pivot_ == T(0) ? entry : entry / pivot_;
  }

 private:
  T pivot_;
  Divisor<T> quick_;
};

}  // namespace gabbro::cuda
