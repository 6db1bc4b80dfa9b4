#include "opencl/primitives/measure.hpp"

#include <cmath>

#include "core/decisions.hpp"

namespace gabbro::opencl {
namespace {

// As in kernels/measure.cl.
template <class Real>
struct Share {
  Real sums[kSums];
  Index position;
};

constexpr Index kMostShares = CommandQueue::kMailboxBytes / sizeof(Share<double>);

// Numbers beyond kHuge, or under its reciprocal, are scaled by kRescaling before they are squared.
template <class Real>
constexpr double kHuge = sizeof(Real) == 4 ? 0x1p40 : 0x1p400;
template <class Real>
constexpr double kRescaling = sizeof(Real) == 4 ? 0x1p86 : 0x1p600;

template <class Real>
double root_of_squares(const Share<Real>& share) {
  const double tiny = share.sums[0];
  const double moderate = share.sums[1];
  const double huge = share.sums[2];
  if (std::isnan(moderate)) return moderate;
  return std::hypot(std::hypot(std::sqrt(huge) * kRescaling<Real>, std::sqrt(moderate)),
                    std::sqrt(tiny) / kRescaling<Real>);
}

// Enqueues a measure, which ends as the first share in the mailbox.
template <class Real>
Share<Real>* start_measure(CommandQueue& queue, const CommandQueue::Mailbox& mailbox, char type,
                           Measure kind, Index flags, const View& x, const View& y) {
  constexpr Index kLeastTerms = 8;
  const Index groups =
      smaller(ceil_div(x.rows * x.cols, kLeastTerms * group_size(queue)), kMostShares);
  auto* const shares = static_cast<Share<Real>*>(mailbox.memory);
  launch(queue,
         {.kernel = {Source::measure, "measure", type},
          .height = groups,
          .lanes = group_size(queue),
          .flags = flags,
          .numbers = {kind},
          .scalars = {kHuge<Real>, kRescaling<Real>, 1 / kRescaling<Real>}},
         {x, y, column(shares, groups)});
  if (groups > 1) {
    launch(queue, {.kernel = {Source::measure, "join_shares", type}, .numbers = {kind}},
           {column(shares, groups), {}, {}});
  }
  return shares;
}

template <class Real>
Reduced<ComplexDouble> measure_in(CommandQueue& queue, char type, Measure kind, Index flags,
                                  const View& x, const View& y) {
  const CommandQueue::Mailbox mailbox = queue.mailbox();
  const Share<Real>* shares = start_measure<Real>(queue, mailbox, type, kind, flags, x, y);
  const Share<Real> all = queue.download(shares, 1)[0];
  if (kind == kSquares) return {root_of_squares(all)};
  return {{all.sums[0], all.sums[1]}, all.position};
}

template <class Real>
void choose_exponent_in(CommandQueue& queue, char type, const View& a, const int* divisor,
                        int* exponent) {
  const CommandQueue::Mailbox mailbox = queue.mailbox();
  const Share<Real>* largest = start_measure<Real>(queue, mailbox, type, kLargestModulus, 0, a, {});
  const auto [lowest, highest] = safe_exponents<Real>(a.rows);
  launch(queue,
         {.kernel = {Source::measure, "choose_exponent", type},
          .numbers = {lowest, highest, std::numeric_limits<Real>::max_exponent - 1}},
         {column(largest, 1), column(divisor, 1), column(exponent, 1)});
}

}  // namespace

void choose_exponent(CommandQueue& queue, char type, const View& a, const int* divisor,
                     int* exponent) {
  (is_double(type) ? choose_exponent_in<double> : choose_exponent_in<float>)(queue, type, a,
                                                                             divisor, exponent);
}

Reduced<ComplexDouble> measure(CommandQueue& queue, char type, Measure kind, Index flags,
                               const View& x, const View& y) {
  return (is_double(type) ? measure_in<double> : measure_in<float>)(queue, type, kind, flags, x, y);
}

double largest_row_sum(CommandQueue& queue, char type, Index flags, const View& a,
                       const View& work) {
  launch(queue,
         {.kernel = {Source::measure, "sum_rows", type},
          .height = a.rows,
          .lanes = lanes_for(queue, a.rows, a.cols),
          .flags = flags | flag_if(a.row_step == 1, kSpreadLanes)},
         {a, {}, work});
  return measure(queue, is_double(type) ? 'd' : 's', kLargestModulus, 0, work).value.re;
}

}  // namespace gabbro::opencl
