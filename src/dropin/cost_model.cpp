#include "dropin/cost_model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gabbro::dropin {
namespace {

// A host with AVX-512 on every hardware thread, in double precision.
constexpr double kFlopsOfAThread = 80e9;
constexpr int kMostThreadsOfABlas = 32;
constexpr double kFactorizationEfficiency = 0.7;
constexpr double kSpectralEfficiency = 0.2;  // a reduction runs at the speed of memory
constexpr double kEstimateFlops = 4e9;       // so do the solves of an estimate, on one thread

// An H100 on PCIe 5.
constexpr double kDeviceFlops = 50e12;
constexpr double kLinkBytes = 35e9;
constexpr double kBytesOfAThread = 6e9;
constexpr double kRoundTrip = 100e-6;
constexpr double kPanelColumn = 2.5e-6;
constexpr double kTriangleColumn = 0.4e-6;
constexpr double kEigenColumn = 4e-6;
constexpr double kSvdColumn = 8e-6;
constexpr double kTallestFastPanel = 32768;
constexpr double kSlowPanelBytes = 1e9;

constexpr double kMargin = 1.15;   // by which the device must win
constexpr double kPatience = 100;  // the loser gets another call after this many times its cost
// A host that is at most this many times slower gets several calls in a row, since one that follows
// the device's is cold.
constexpr double kDoubtfulRatio = 8;
// Waking a BLAS's threads, or a busy processor, can slow a call by this much.
constexpr double kHiccupSeconds = 0.02;
constexpr double kPatienceForEachTurn = 10;  // of a host that has had few
constexpr std::size_t kHost = 0;
constexpr std::size_t kDevice = 1;
static_assert(static_cast<std::size_t>(Place::device) == kDevice);

bool is_zero(const Call& call, const void* scalar, bool is_real) {
  const auto part = [&](int i) -> double {
    return call.is_single() ? static_cast<const float*>(scalar)[i]
                            : static_cast<const double*>(scalar)[i];
  };
  return scalar != nullptr && part(0) == 0 && (is_real || part(1) == 0);
}

bool is_small(const Call& call) {
  return call.m <= 0 || call.n < 0 || call.k < 0 || call.flops() <= kSmallCallFlops ||
         (!call.is_lapack() && is_zero(call, call.level3().alpha, call.has_real_alpha()));
}

// Over the link, in both directions.
double entries_moved(const Call& call) {
  const double m = call.m;
  const double n = call.n;
  const double k = call.k;
  const double triangle = 0.5 * call.order() * call.order();
  const bool reads_result =
      call.is_lapack() || !is_zero(call, call.level3().beta, call.has_real_beta());
  const double result = (reads_result ? 2 : 1) * m * n;
  switch (call.routine) {
    case Routine::gemm:
      return (m + n) * k + result;
    case Routine::symm:
    case Routine::hemm:
      return triangle + m * n + result;
    case Routine::syrk:
    case Routine::herk:
      return n * k + result / 2;
    case Routine::syr2k:
    case Routine::her2k:
      return 2 * n * k + result / 2;
    case Routine::trmm:
    case Routine::trsm:
    case Routine::potrs:
    case Routine::trtrs:
      return triangle + result;
    case Routine::getrs:
    case Routine::potrf:
    case Routine::potri:
    case Routine::posv:
      return m * m + result;
    case Routine::gecon:
      return m * m;
    case Routine::pocon:
      return triangle;
    case Routine::gesv:
    case Routine::getri:
      return 2 * m * m + result;
    case Routine::getrf:
    case Routine::geqrf:
    case Routine::orgqr:
      return result;
    case Routine::ormqr:
      return (call.lapack().side == MagmaLeft ? m : n) * k + result;
    case Routine::gels:
      return result + 2 * std::max(m, n) * k;
    case Routine::gelsd:
      return m * n + 2 * std::max(m, n) * k;
    case Routine::syevd:
    case Routine::syevr:
      return (call.wants_vectors() ? 4 : 2) * triangle;
    case Routine::sygvd:
      return (call.wants_vectors() ? 6 : 4) * triangle;
    case Routine::gesdd:
    case Routine::gesvd:
      return m * n + call.singular_vector_entries();
  }
  return 0;
}

bool has_panels(Routine routine) {
  return routine == Routine::getrf || routine == Routine::gesv || routine == Routine::geqrf;
}

// The device's time on steps that follow one another, and leave most of it idle.
double serial_seconds(const Call& call, double element_size) {
  if (call.is_eigenproblem()) return kEigenColumn * call.m;
  if (call.is_spectral()) return kSvdColumn * std::min(call.m, call.n);
  if (call.routine == Routine::gels) return kPanelColumn * std::min(call.m, call.n);
  if (call.routine == Routine::orgqr || call.routine == Routine::ormqr)
    return kTriangleColumn * call.k;
  if (!has_panels(call.routine)) {
    const bool substitutes = call.is_lapack() || call.routine == Routine::trsm;
    return substitutes ? kTriangleColumn * call.order() : 0;
  }
  const double columns = call.routine == Routine::gesv ? call.m : std::min(call.m, call.n);
  const double slow_columns = std::clamp(call.m - kTallestFastPanel, 0.0, columns);
  return kPanelColumn * columns + slow_columns * call.m * element_size / kSlowPanelBytes;
}

}  // namespace

CostModel::Estimate CostModel::by_formula(const Call& call) const {
  const double element_size = (call.is_single() ? 4 : 8) * (call.is_complex() ? 2 : 1);
  const double flops = call.flops();
  const double bytes = element_size * entries_moved(call);
  const double host_flops = kFlopsOfAThread * std::min(processors_, kMostThreadsOfABlas) *
                            (call.is_single() ? 2 : 1) *
                            (call.is_spectral() ? kSpectralEfficiency
                             : call.is_lapack() ? kFactorizationEfficiency
                                                : 1);
  const double link = std::min(kLinkBytes, kBytesOfAThread * processors_);
  return {{call.routine, call.type, std::ilogb(flops), std::ilogb(flops / bytes)},
          {flops / (call.is_estimate() ? kEstimateFlops : host_flops),
           kRoundTrip + bytes / link + flops / kDeviceFlops + serial_seconds(call, element_size)}};
}

// A first call is cold: the host touches new pages, and the device may load kernels for far longer.
double CostModel::History::slowness(Place place) const {
  if (calls == 0 || (calls == 1 && place == Place::device)) return 1;
  if (calls == 1) return recent[0] / 2;
  if (calls == 2) return std::min(recent[0], recent[1]);
  // In doubt the call stays: the host's best time stands against the device's middle one.
  std::array<double, 3> sorted = recent;
  std::ranges::sort(sorted);
  return sorted[place == Place::host ? 0 : 1];
}

Choice CostModel::choose(const Call& call) {
  if (is_small(call)) return {};
  auto [kind, seconds] = by_formula(call);
  const std::lock_guard lock(mutex_);
  std::array<History, 2>& history = histories_[kind];
  seconds[kHost] *= history[kHost].slowness(Place::host);
  seconds[kDevice] *= history[kDevice].slowness(Place::device);
  const bool device_wins = kMargin * seconds[kDevice] < seconds[kHost];

  // The loser may have been measured at a busy time. One that loses even by its optimistic formula
  // is not tried, since there is no telling how long it would take.
  const std::size_t loser = device_wins ? kHost : kDevice;
  History& losers = history[loser];
  const bool is_in_doubt =
      loser == kHost && seconds[kHost] < kDoubtfulRatio * seconds[kDevice] + kHiccupSeconds;
  const std::size_t turn = is_in_doubt ? losers.recent.size() : 1;
  const std::size_t turns_finished = losers.calls / turn;
  const double earned = kPatienceForEachTurn * static_cast<double>(turns_finished);
  const double patience = is_in_doubt ? std::min(kPatience, earned) : kPatience;
  const double wait = patience * static_cast<double>(turn) * seconds[loser];
  const bool is_due = losers.calls_in_a_row > 0 ? losers.calls_in_a_row < turn
                                                : losers.calls > 0 && losers.seconds_unused > wait;
  const bool retries = is_due && !std::exchange(losers.is_on_trial, true);
  return {device_wins != retries ? Place::device : Place::host,
          device_wins ? seconds[kHost] - seconds[kDevice] : 0};
}

// Threads may come in another order than they read the time.
void CostModel::SharedClock::advance(double now) {
  if (now <= latest) return;
  if (calls > 0) seconds += (now - latest) / calls;
  latest = now;
}

Visit CostModel::begin(const Call& call, Place place, double now) {
  if (is_small(call)) return {};
  const auto used = static_cast<std::size_t>(place);
  const Kind kind = by_formula(call).kind;
  const std::lock_guard lock(mutex_);
  clocks_[used].advance(now);
  ++clocks_[used].calls;
  return {place, clocks_[used].seconds, histories_[kind][used].calls == 0};
}

void CostModel::end(const Call& call, const Visit& visit, double now) {
  if (is_small(call)) return;
  const auto used = static_cast<std::size_t>(visit.place);
  const Kind kind = by_formula(call).kind;
  const std::lock_guard lock(mutex_);
  clocks_[used].advance(now);
  --clocks_[used].calls;
  // All that began with the first call were as cold as it was, and count as that one.
  if (visit.is_cold && histories_[kind][used].calls > 0) return;
  record(call, visit.place, clocks_[used].seconds - visit.start);
}

void CostModel::record(const Call& call, Place place, double seconds) {
  if (is_small(call)) return;
  const Estimate estimate = by_formula(call);
  const auto used = static_cast<std::size_t>(place);
  const std::lock_guard lock(mutex_);
  std::array<History, 2>& history = histories_[estimate.kind];
  History& own = history[used];
  const double slowness = seconds / estimate.seconds[used];
  if (own.seconds_unused > kPatience * seconds) own.recent.fill(slowness);  // the rest is stale
  own.recent[own.calls++ % own.recent.size()] = slowness;
  own.seconds_unused = 0;
  own.is_on_trial = false;
  ++own.calls_in_a_row;
  history[1 - used].calls_in_a_row = 0;
  history[1 - used].seconds_unused += seconds;
}

}  // namespace gabbro::dropin
