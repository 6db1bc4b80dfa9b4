// One merge of divide and conquer: the eigenproblem of D + rho z z', in five phases. Each phase may
// take its indices in any order, or all at once. Scalars are in double precision.
//
// Deflation sets aside the entries whose z is negligible. It also gathers neighbours that are
// nearly equal into a group, of which one combination keeps all their z and becomes a pole. The
// rotations that do so have a product in closed form, so each entry of S is computed by itself. M.
// Gu and S. Eisenstat, A divide-and-conquer algorithm for the symmetric tridiagonal eigenproblem,
// 1995.
#pragma once

#include "core/bits.hpp"
#include "core/eigen.hpp"
#include "core/spectral/secular.hpp"

namespace gabbro::spectral {

template <class Real, class Team>
class Merge {
 public:
  // For the pair that holds this row. Indices then count from the pair's first row.
  GABBRO_HOST_DEVICE Merge(const TridiagonalMerge<Real>& problem, int row)
      : problem_(problem),
        first_(row / (2 * problem.half) * (2 * problem.half)),
        order_(smaller(2 * problem.half, problem.order - first_)),
        coupling_(problem.subdiagonal[first_ + problem.half - 1]) {}

  GABBRO_HOST_DEVICE int index_of(int row) const { return row - first_; }

  // Phase 1, for each row and by one lane.
  GABBRO_HOST_DEVICE void sort(int i) const {
    const Real* d = problem_.values + first_;
    const int half = problem_.half;
    const bool is_left = i < half;
    int low = is_left ? half : 0;
    for (int high = is_left ? order_ : half; low < high;) {
      const int middle = (low + high) / 2;
      if (is_left ? d[middle] < d[i] : d[middle] <= d[i]) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    const int place = i + low - half;
    const BlockVectors<const Real>& vectors = problem_.vectors;
    const double edge =
        vectors.q(vectors.row_for(first_ + half - (is_left ? 1 : 0), is_left), first_ + i);
    constexpr double kRootOfHalf = 0.70710678118654752;
    const double z = (is_left || coupling_ >= 0 ? kRootOfHalf : -kRootOfHalf) * edge;
    reals(kSorted)[place] = d[i];
    reals(kSortedZ)[place] = reals(kRowZ)[i] = z;
    integers(kSortedRow)[place] = i;
    integers(kRowPlace)[i] = place;
  }

  // Phase 2, once. Deflated columns fill the places from the last, and the roots' are the rest.
  GABBRO_HOST_DEVICE void deflate() const {
    const double* sorted = reals(kSorted);
    // The whole matrix has a norm of at least 1, unless it is zero.
    const double norm = larger(larger(-sorted[0], sorted[order_ - 1]), 1.0);
    Scan scan{.tolerance = (sizeof(Real) == 4 ? 0x1p-23 : 0x1p-52) * norm, .column = order_};
    for (int place = 0; place < order_;) place += admit(scan, place);
    if (Team::lane() != 0) return;
    close_group(scan);
    *integers(kPoleCount) = scan.groups;
  }

  // Phase 3, for each column.
  GABBRO_HOST_DEVICE void find_root(int j) const {
    if (j >= pole_count()) return;
    const Root root =
        SecularEquation<Team>{pole_count(), reals(kPole), reals(kPoleZ), rho()}.root(j);
    if (Team::lane() != 0) return;
    reals(kBase)[j] = root.pole;
    reals(kOffset)[j] = root.offset;
  }

  // Phase 4, for each pole: the z for which the computed roots are exact. Without it the vectors of
  // close roots would not be orthogonal.
  GABBRO_HOST_DEVICE void refit(int i) const {
    const int count = pole_count();
    if (i >= count) return;
    const double* poles = reals(kPole);
    double own = 1;
    for (int j = Team::lane(); j < count; j += Team::kLanes)
      own *=
          root(j).distance_to(poles[i]) * Team::reciprocal(j == i ? -rho() : poles[i] - poles[j]);
    const double z = std::copysign(std::sqrt(Team::product(own)), reals(kPoleZ)[i]);
    if (Team::lane() != 0) return;
    reals(kFittedZ)[i] = z;
    reals(kRowFactor)[i] = z / reals(kPoleZ)[i];
  }

  // Phase 5, for each column.
  GABBRO_HOST_DEVICE void write_column(int j) const {
    const Root own = root(j);
    const int rank = rank_of(j);
    if (Team::lane() == 0) problem_.values[first_ + rank] = static_cast<Real>(own.value());
    Real* column = &problem_.s(first_, rank);
    const int* groups = integers(kRowGroup);
    const double* z = reals(kRowZ);
    if (j >= pole_count()) {
      const int group = integers(kColumnGroup)[j];
      const int place = integers(kColumnPlace)[j];
      // Only the places of the roots need those two arrays.
      const double of_earlier = reals(kFittedZ)[j];
      const double of_own = reals(kRowFactor)[j];
      for (int i = Team::lane(); i < order_; i += Team::kLanes) {
        const int other = integers(kRowPlace)[i];
        const bool is_earlier = groups[i] == group && other < place;
        column[i] = static_cast<Real>(other == place ? of_own : is_earlier ? of_earlier * z[i] : 0);
      }
      return;
    }

    const double* poles = reals(kPole);
    double squares = 0;
    for (int i = Team::lane(); i < pole_count(); i += Team::kLanes) {
      const double entry = reals(kFittedZ)[i] * Team::reciprocal(own.distance_to(poles[i]));
      squares += entry * entry;
    }
    const double scale = 1 / std::sqrt(Team::sum(squares));
    for (int i = Team::lane(); i < order_; i += Team::kLanes) {
      const int group = larger(groups[i], 0);
      const double entry =
          z[i] * reals(kRowFactor)[group] * Team::reciprocal(own.distance_to(poles[group]));
      column[i] = static_cast<Real>(groups[i] == kNoGroup ? 0 : scale * entry);
    }
  }

 private:
  // The arrays in the work space. A column's eigenvalue is its base plus its offset.
  enum Reals {
    kSorted,
    kSortedZ,
    kRowZ,
    kPole,
    kPoleZ,
    kBase,
    kOffset,
    kFittedZ,
    kRowFactor,
    kReals
  };
  enum Integers {
    kSortedRow,
    kRowPlace,
    kRowGroup,
    kColumnGroup,
    kColumnPlace,
    kPoleCount,
    kIntegers
  };
  static_assert(kReals + kIntegers / 2 <= TridiagonalMerge<Real>::kWorkPerRow);
  static constexpr int kNoGroup = -1;

  struct Scan {
    double tolerance;
    int column;      // the last that was deflated
    int groups = 0;  // with the open one, which has this pole and z
    double pole = 0;
    double z = 0;
  };

  GABBRO_HOST_DEVICE double* reals(Reals which) const {
    return problem_.work + Index{which} * problem_.order + first_;
  }
  GABBRO_HOST_DEVICE int* integers(Integers which) const {
    return reinterpret_cast<int*>(problem_.work + Index{kReals} * problem_.order) +
           Index{which} * problem_.order + first_;
  }
  GABBRO_HOST_DEVICE double rho() const { return 2 * std::abs(coupling_); }
  GABBRO_HOST_DEVICE int pole_count() const { return *integers(kPoleCount); }
  GABBRO_HOST_DEVICE Root root(int j) const { return {reals(kBase)[j], reals(kOffset)[j]}; }

  // Takes an entry for each lane, in ascending order, and returns how many. It stops after one that
  // joins a group, since that changes what the next is compared with.
  GABBRO_HOST_DEVICE int admit(Scan& scan, int first) const {
    const int lane = Team::lane();
    const int place = smaller(first + lane, order_ - 1);
    double d = reals(kSorted)[place];
    double z = reals(kSortedZ)[place];
    const int row = integers(kSortedRow)[place];
    const bool is_pole = first + lane < order_ && rho() * std::abs(z) > scan.tolerance;
    const unsigned poles = Team::lanes_where(is_pole);
    // The scan as it is after so many lanes, if none of them joins a group.
    const auto after = [&](int lanes) {
      const unsigned taken = lanes < Team::kLanes ? poles & ((1U << lanes) - 1) : poles;
      const double last_d = Team::from(highest_bit(taken | 1), d);
      const double last_z = Team::from(highest_bit(taken | 1), z);
      return Scan{scan.tolerance, scan.column - lanes + bit_count(taken),
                  scan.groups + bit_count(taken), taken != 0 ? last_d : scan.pole,
                  taken != 0 ? last_z : scan.z};
    };
    const Scan before = after(lane);
    const double squares = before.z * before.z + z * z;
    const double gap = d - before.pole;
    const bool joins =
        is_pole && before.groups > 0 && std::abs(gap * z * before.z) <= scan.tolerance * squares;
    const unsigned joiners = Team::lanes_where(joins);
    const int count = joiners != 0 ? highest_bit(joiners & -joiners) + 1
                                   : smaller(int{Team::kLanes}, order_ - first);

    // The column has `of_own` at this place, and `of_earlier` times z at its group's earlier ones.
    const auto set_aside = [&](double value, int group, double of_earlier, double of_own) {
      const int j = before.column - 1;
      reals(kBase)[j] = value;
      reals(kOffset)[j] = 0;
      reals(kFittedZ)[j] = of_earlier;
      reals(kRowFactor)[j] = of_own;
      integers(kColumnGroup)[j] = group;
      integers(kColumnPlace)[j] = place;
      integers(kRowGroup)[row] = group;
    };
    if (lane < count && !is_pole) {
      set_aside(d, kNoGroup, 0, 1);
    } else if (lane < count && joins) {
      const double length = std::sqrt(squares);
      const double sine = before.z / length;
      const double moved = gap * sine * sine;
      set_aside(before.pole + moved, before.groups - 1, z / (length * before.z), -sine);
      d -= moved;
      z = length;
    } else if (lane < count) {
      close_group(before);
      integers(kRowGroup)[row] = before.groups;
    }
    scan = after(count);
    if (joiners != 0) {
      --scan.groups;
      --scan.column;
    }
    return count;
  }

  GABBRO_HOST_DEVICE void close_group(const Scan& scan) const {
    if (scan.groups == 0) return;
    reals(kPole)[scan.groups - 1] = scan.pole;
    reals(kPoleZ)[scan.groups - 1] = scan.z;
  }

  GABBRO_HOST_DEVICE int rank_of(int j) const {
    const double value = root(j).value();
    int before = 0;
    for (int i = Team::lane(); i < order_; i += Team::kLanes) {
      const double other = root(i).value();
      before += other < value || (other == value && i < j) ? 1 : 0;
    }
    return Team::sum(before);
  }

  const TridiagonalMerge<Real>& problem_;
  int first_;
  int order_;
  double coupling_;
};

}  // namespace gabbro::spectral
