// One merge of the bidiagonal divide and conquer. In the blocks' own vectors, the pair is
//
//   M = D + e z',   where e is the row that was torn out, and D has a 0 in that row.
//
// So M' M = D^2 + z z', which is an eigensolver's merge with the poles d^2. Rounding a square moves
// d by less than a roundoff, and the differences of the rounded poles are then accurate. A root s^2
// has the vectors v = z / (d^2 - s^2) and u = D v - e.
//
// Deflation is as in spectral/merge.hpp, but for the first group, which has every d that is
// negligible. Only V is rotated there, since e must keep its place.
//
// There are five phases, each of which may take its indices in any order, or all at once.
// M. Gu and S. Eisenstat, A divide-and-conquer algorithm for the bidiagonal SVD, 1995.
#pragma once

#include "core/bits.hpp"
#include "core/spectral/secular.hpp"
#include "core/svd.hpp"

namespace gabbro::bidiagonal {

template <class Real, class Team>
class Merge {
 public:
  // For the pair that holds this row. Indices then count from the pair's first row.
  GABBRO_HOST_DEVICE Merge(const BidiagonalMerge<Real>& problem, int row)
      : problem_(problem),
        first_(row / (2 * problem.half) * (2 * problem.half)),
        order_(smaller(2 * problem.half, problem.b.order - first_)) {}

  GABBRO_HOST_DEVICE int index_of(int row) const { return row - first_; }

  // Phase 1, for each row and by one lane. It scales the pair so that d and z are below 1.
  GABBRO_HOST_DEVICE void sort(int i) const {
    const TornBidiagonal<Real>& b = problem_.b;
    const double* d = b.values + first_;
    const int half = problem_.half;
    const bool is_left = i < half;
    int low = is_left ? half : 0;
    for (int high = is_left ? order_ : half; low < high;) {
      const int middle = (low + high) / 2;
      if (is_left ? d[middle] >= d[i] : d[middle] > d[i]) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    const int place = order_ + half - 1 - i - low;

    const double alpha = b.diagonal[first_ + half - 1];
    const double beta = b.superdiagonal[first_ + half - 1];
    const double norm =
        larger(larger(larger(d[0], d[half]), larger(std::abs(alpha), std::abs(beta))), 0x1p-1000);
    const double scale = std::ldexp(1.0, -2 - std::ilogb(norm));
    double z =
        is_left ? alpha * scale * b.last_row[first_ + i] : beta * scale * b.first_row[first_ + i];
    if (place == 0) {
      if (std::abs(z) < kLeastZ) z = kLeastZ;
      *reals(kScale) = scale;
      reals(kScale)[1] = 0x1p-52 * norm * scale;
      last_column() = -1;
    }
    reals(kSorted)[place] = d[i] * scale;
    reals(kSortedZ)[place] = reals(kRowZ)[i] = z;
    reals(kRowEdge)[i] = (is_left ? b.first_row : b.last_row)[first_ + i];
    integers(kSortedRow)[place] = i;
    integers(kRowPlace)[i] = place;
  }

  // Phase 2, once. Deflated columns fill the indices from the last, and the roots' are the rest.
  GABBRO_HOST_DEVICE void deflate() const {
    Scan scan{.tolerance = reals(kScale)[1], .column = order_};
    for (int place = 0; place < order_;) place += admit(scan, place);
    if (Team::lane() != 0) return;
    close_group(scan);
    *integers(kCounts) = scan.groups;
  }

  // Phase 3, for each column.
  GABBRO_HOST_DEVICE void find_root(int j) const {
    if (j >= pole_count()) return;
    const spectral::Root root =
        spectral::SecularEquation<Team>{pole_count(), reals(kPole), reals(kPoleZ), 1}.root(j);
    if (Team::lane() != 0) return;
    const double value = std::sqrt(root.value());
    reals(kBase)[j] = root.pole;
    reals(kOffset)[j] = root.offset;
    reals(kValue)[j] = value > 2 * kLeastZ ? value : 0;
  }

  // Phase 4, for each pole: the z for which the computed roots are exact.
  GABBRO_HOST_DEVICE void refit(int i) const {
    const int count = pole_count();
    if (i >= count) return;
    const double* poles = reals(kPole);
    double own = 1;
    for (int j = Team::lane(); j < count; j += Team::kLanes)
      own *= root(j).distance_to(poles[i]) * Team::reciprocal(j == i ? -1 : poles[i] - poles[j]);
    const double z = std::copysign(std::sqrt(Team::product(own)), reals(kPoleZ)[i]);
    if (Team::lane() != 0) return;
    reals(kFittedZ)[i] = z;
    reals(kRowFactor)[i] = z / reals(kPoleZ)[i];
  }

  // Phase 5, for each column.
  GABBRO_HOST_DEVICE void write_column(int j) const {
    const int* groups = integers(kRowGroup);
    const double* z = reals(kRowZ);
    if (j >= pole_count()) {
      const int group = integers(kColumnGroup)[j];
      const int place = integers(kColumnPlace)[j];
      const double of_earlier = reals(kOfEarlier)[j];
      const double of_own = reals(kOfOwn)[j];
      return store(j, [&](int i) {
        const int other = integers(kRowPlace)[i];
        if (other == place) return Entries{group == 0 ? 1 : of_own, of_own};
        const double entry = groups[i] == group && other < place ? of_earlier * z[i] : 0;
        return Entries{group == 0 ? 0 : entry, entry};
      });
    }

    const spectral::Root own = root(j);
    const double* poles = reals(kPole);
    const double* d = reals(kPoleD);
    Entries squares{0, 0};
    for (int i = Team::lane(); i < pole_count(); i += Team::kLanes) {
      const double entry = reals(kFittedZ)[i] * Team::reciprocal(own.distance_to(poles[i]));
      squares.of_u += d[i] * entry * (d[i] * entry);
      squares.of_v += entry * entry;
    }
    const Entries scale{1 / std::sqrt(1 + Team::sum(squares.of_u)),
                        1 / std::sqrt(Team::sum(squares.of_v))};
    const double* factors = reals(kRowFactor);
    store(j, [&](int i) {
      const int group = larger(groups[i], 0);
      const double entry = (groups[i] == kNoGroup ? 0 : z[i]) * factors[group] *
                           Team::reciprocal(own.distance_to(poles[group]));
      return Entries{scale.of_u * (i == problem_.half - 1 ? -1 : d[group] * entry),
                     scale.of_v * entry};
    });
  }

 private:
  // The arrays in the work space. The square of a root's value is its base plus its offset. A
  // deflated column of V has `of_own` at its place, and `of_earlier` times z at its group's earlier
  // ones.
  enum Reals {
    kScale,  // and the tolerance
    kSorted,
    kSortedZ,
    kRowZ,
    kRowEdge,  // V0's first row, and V1's last
    kPole,
    kPoleD,
    kPoleZ,
    kValue,
    kBase,
    kOffset,
    kFittedZ,
    kRowFactor,
    kReals,
    kOfEarlier = kBase,
    kOfOwn = kOffset
  };
  enum Integers {
    kCounts,  // the number of poles, and then last_column()
    kSortedRow,
    kRowPlace,
    kRowGroup,
    kColumnGroup,
    kColumnPlace,
    kIntegers
  };
  static_assert(kReals + kIntegers / 2 <= BidiagonalMerge<Real>::kWorkPerRow);
  static constexpr int kNoGroup = -1;
  // The pole 0 cannot be deflated, so its z is raised to this. A root that is no larger stands for
  // 0.
  static constexpr double kLeastZ = 0x1p-200;

  struct Entries {
    double of_u;
    double of_v;
  };

  struct Scan {
    double tolerance;
    int column;      // the last that was deflated
    int groups = 0;  // with the open one, which has this d and z
    double d = 0;
    double z = 0;
  };

  GABBRO_HOST_DEVICE double* reals(Reals which) const {
    return problem_.work + Index{which} * problem_.b.order + first_;
  }
  GABBRO_HOST_DEVICE int* integers(Integers which) const {
    return reinterpret_cast<int*>(problem_.work + Index{kReals} * problem_.b.order) +
           Index{which} * problem_.b.order + first_;
  }
  GABBRO_HOST_DEVICE int pole_count() const { return *integers(kCounts); }
  // The column that was deflated from the pair's last row, which may have been torn out. Else -1.
  GABBRO_HOST_DEVICE int& last_column() const { return integers(kCounts)[1]; }
  GABBRO_HOST_DEVICE spectral::Root root(int j) const {
    return {reals(kBase)[j], reals(kOffset)[j]};
  }

  // Takes an entry for each lane, in ascending order, and returns how many. It stops after one that
  // joins a group, since that changes what the next is compared with.
  GABBRO_HOST_DEVICE int admit(Scan& scan, int first) const {
    const int lane = Team::lane();
    const int place = smaller(first + lane, order_ - 1);
    double d = reals(kSorted)[place];
    double z = reals(kSortedZ)[place];
    const int row = integers(kSortedRow)[place];
    const bool is_pole = first + lane < order_ && (place == 0 || std::abs(z) > scan.tolerance);
    const unsigned poles = Team::lanes_where(is_pole);
    // The scan as it is after so many lanes, if none of them joins a group.
    const auto after = [&](int lanes) {
      const unsigned taken = lanes < Team::kLanes ? poles & ((1U << lanes) - 1) : poles;
      const double last_d = Team::from(highest_bit(taken | 1), d);
      const double last_z = Team::from(highest_bit(taken | 1), z);
      return Scan{scan.tolerance, scan.column - lanes + bit_count(taken),
                  scan.groups + bit_count(taken), taken != 0 ? last_d : scan.d,
                  taken != 0 ? last_z : scan.z};
    };
    const Scan before = after(lane);
    const double squares = before.z * before.z + z * z;
    const double gap = d - before.d;
    const bool is_close = before.groups > 1
                              ? std::abs(gap * z * before.z) <= scan.tolerance * squares
                              : before.groups == 1 && d <= scan.tolerance;
    const unsigned joiners = Team::lanes_where(is_pole && is_close);
    const int count = joiners != 0 ? highest_bit(joiners & -joiners) + 1
                                   : smaller(int{Team::kLanes}, order_ - first);

    const auto set_aside = [&](double value, int group, double of_earlier, double of_own) {
      const int j = before.column - 1;
      reals(kValue)[j] = value;
      reals(kOfEarlier)[j] = of_earlier;
      reals(kOfOwn)[j] = of_own;
      integers(kColumnGroup)[j] = group;
      integers(kColumnPlace)[j] = place;
      integers(kRowGroup)[row] = group;
      if (row == order_ - 1) last_column() = j;
    };
    if (lane < count && !is_pole) {
      set_aside(d, kNoGroup, 0, 1);
    } else if (lane < count && is_close) {
      const double length = std::sqrt(squares);
      const double sine = std::abs(before.z) / length;
      const double moved = gap * sine * sine;
      const bool is_first_group = before.groups == 1;
      set_aside(is_first_group ? d * sine : before.d + moved, before.groups - 1,
                -z / (length * std::abs(before.z)), sine);
      d = is_first_group ? 0 : d - moved;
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
    reals(kPole)[scan.groups - 1] = scan.d * scan.d;
    reals(kPoleD)[scan.groups - 1] = scan.d;
    reals(kPoleZ)[scan.groups - 1] = scan.z;
  }

  // Among equal values, that of the torn row comes last.
  GABBRO_HOST_DEVICE int rank_of(int j) const {
    const int last = last_column();
    const auto turn = [&](int i) { return i == last ? order_ : i; };
    const double* values = reals(kValue);
    int before = 0;
    for (int i = Team::lane(); i < order_; i += Team::kLanes)
      before += values[i] > values[j] || (values[i] == values[j] && turn(i) < turn(j)) ? 1 : 0;
    return Team::sum(before);
  }

  // entries_at(i) gives row i of column j of Su and Sv.
  template <class EntriesAt>
  GABBRO_HOST_DEVICE void store(int j, EntriesAt entries_at) const {
    const int rank = rank_of(j);
    const auto& [b, half, su, sv, work] = problem_;
    const bool is_batch = b.is_batch();
    const auto column_of = [&](const MatrixView<Real>& s) {
      return s.data == nullptr ? nullptr : is_batch ? &s(rank, first_) : &s(first_, rank);
    };
    Real* const of_u = column_of(su);
    Real* const of_v = column_of(sv);
    const auto step = static_cast<int>(is_batch ? larger(su.ld, sv.ld) : 1);
    const double* const row_edges = reals(kRowEdge);
    double edges[2] = {0, 0};
    for (int i = Team::lane(); i < order_; i += Team::kLanes) {
      const Entries entries = entries_at(i);
      if (of_u != nullptr) of_u[i * step] = static_cast<Real>(entries.of_u);
      if (of_v != nullptr) of_v[i * step] = static_cast<Real>(entries.of_v);
      const double term = row_edges[i] * entries.of_v;
      edges[0] += i < half ? term : 0;
      edges[1] += i < half ? 0 : term;
    }
    for (double& edge : edges) edge = Team::sum(edge);
    if (Team::lane() != 0) return;
    b.values[first_ + rank] = reals(kValue)[j] / *reals(kScale);
    b.first_row[first_ + rank] = edges[0];
    b.last_row[first_ + rank] = edges[1];
  }

  const BidiagonalMerge<Real>& problem_;
  int first_;
  int order_;
};

// All five phases. each(count, body) calls body(i) for every i below count, and returns when all
// are done.
template <class Team, class Real, class Each>
GABBRO_HOST_DEVICE void merge_pairs(const BidiagonalMerge<Real>& problem, Each each) {
  const auto phase = [&](auto step) {
    each(problem.b.order, [&](int row) {
      const Merge<Real, Team> pair(problem, row);
      step(pair, pair.index_of(row));
    });
  };
  using Pair = const Merge<Real, Team>&;
  phase([](Pair pair, int i) { pair.sort(i); });
  phase([](Pair pair, int i) {
    if (i == 0) pair.deflate();
  });
  phase([](Pair pair, int j) { pair.find_root(j); });
  phase([](Pair pair, int i) { pair.refit(i); });
  phase([](Pair pair, int j) { pair.write_column(j); });
}

}  // namespace gabbro::bidiagonal
