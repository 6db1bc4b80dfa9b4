#include "dropin/serve.hpp"

#include <pthread.h>

#include <cfenv>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <optional>
#include <string>

#include "core/log.hpp"
#include "dropin/cost_model.hpp"
#include "dropin/exit_handlers.hpp"
#include "dropin/loader.hpp"
#include "dropin/nesting.hpp"
#include "dropin/settings.hpp"
#include "dropin/spelling.hpp"
#include "dropin/work_arrays.hpp"
#include "os/processors.hpp"

// The program's own, or that of its BLAS.
extern "C" [[gnu::weak, gnu::visibility("default")]] void xerbla_(const char* name,
                                                                  const int* position,
                                                                  std::size_t name_length);

namespace gabbro::dropin {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constinit std::atomic<double> flops_passed_through = -kInfinity;

namespace {

// Starting a GPU takes longer than this, but a program that could have saved so much seldom stops
// there.
constexpr double kSavingThatStartsTheGpu = 0.05;

// A GPU's driver does not survive a fork, and the program may have started it without us.
constinit std::atomic<bool> is_forked_child = false;

constinit std::atomic<const Offloader*> with_started_device = nullptr;

[[gnu::constructor]] void watch_for_forks() {
  pthread_atfork(nullptr, nullptr, [] {
    is_forked_child = true;
    Entry::forget_counts();
  });
}

// Keeps the floating-point flags and traps of the program apart from what drivers do.
class QuietArithmetic {
 public:
  QuietArithmetic() { std::feholdexcept(&saved_); }
  ~QuietArithmetic() { std::fesetenv(&saved_); }
  QuietArithmetic(const QuietArithmetic&) = delete;
  QuietArithmetic& operator=(const QuietArithmetic&) = delete;

 private:
  std::fenv_t saved_{};
};

// For each call of the module.
struct Insulation {
  QuietArithmetic quiet;
  HandlersForThisProcess handlers;
};

// By trial too, since a program may set the mode of the vector unit alone.
bool rounds_to_nearest() {
  const QuietArithmetic quiet;
  const volatile double one = 1;
  const volatile double tiny = 0x1p-80;
  const volatile bool is_nearest = one + tiny == one - tiny;
  return is_nearest && std::fegetround() == FE_TONEAREST;
}

double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void pass_through(double flops) {
  if (!log_enabled(LogTopic::offload)) flops_passed_through = flops;
}

Mode start_mode() {
  const Mode mode = read_mode();
  if (mode != Mode::always) pass_through(mode == Mode::never ? kInfinity : kSmallCallFlops);
  return mode;
}

Mode mode() {
  if (is_forked_child) {
    pass_through(kInfinity);
    return Mode::never;
  }
  static const Mode kMode = start_mode();
  return kMode;
}

CostModel& cost_model() {
  static auto* const kModel = new CostModel(os::usable_processors());  // exit handlers use it
  return *kModel;
}

// Tells the cost model how long a call takes, even one that ends in an exception.
class Timing {
 public:
  Timing(const Call& call, Place place)
      : call_(call), visit_(cost_model().begin(call, place, seconds_now())) {}
  ~Timing() { cost_model().end(call_, visit_, seconds_now()); }
  Timing(const Timing&) = delete;
  Timing& operator=(const Timing&) = delete;

 private:
  const Call& call_;
  Visit visit_;
};

struct Module {
  Module() {
    const Insulation insulation;
    offloader = open_offloader(cause);
  }

  Message cause{};
  const Offloader* offloader = nullptr;
};

const Module& module() {
  static const Module kModule;
  return kModule;
}

bool start_device() {
  const Insulation insulation;
  Message cause = module().cause;
  const Offloader* offloader = module().offloader;
  const DeviceKind kind = offloader != nullptr ? offloader->open_device(cause) : DeviceKind::none;
  if (kind == DeviceKind::none) complain(cause.data());
  const bool is_used =
      kind == DeviceKind::gpu || (kind == DeviceKind::other && mode() == Mode::always);
  if (is_used) with_started_device = offloader;
  if (!is_used) pass_through(kInfinity);
  return is_used;
}

bool device_is_usable() {
  static const bool kIsUsable = start_device();
  return kIsUsable;
}

bool goes_to_device(const Call& call) {
  // The program's answer to a query suits both its routine and ours, which takes no work array.
  if (mode() == Mode::never || call.is_query()) return false;
  if (mode() == Mode::always) return device_is_usable();
  static constinit std::atomic<double> savings = 0;
  const Choice choice = cost_model().choose(call);
  return choice.place == Place::device && (savings += choice.saving) >= kSavingThatStartsTheGpu &&
         device_is_usable();
}

// A forked child needs the module only for a routine that the program lacks.
Outcome perform(const Call& call, Place place, const Provided& own) {
  if (module().offloader == nullptr) return {.cause = module().cause};
  const Insulation insulation;
  const auto in_module = [&](const Call& narrow) {
    return module().offloader->perform(narrow, place, own.routine == nullptr);
  };
  return own.has_wide_integers ? perform_narrowed(call, in_module) : in_module(call);
}

// What becomes of a call that is not to run in the module, because of its work arrays. The
// program's routine is asked first: it checks the other arguments, and leaves the advice that it
// always does.
std::optional<Outcome> settle_work(const Call& call, const Provided& own, const Passed& passed) {
  if (!call.has_work()) return std::nullopt;
  const bool has_own = own.routine != nullptr;
  const bool is_wide = own.has_wide_integers;
  int* info = call.lapack().info;
  if (has_own) {
    passed.ask(own.routine);
    if (*info != 0) return Outcome{Outcome::Kind::done};
  } else if (call.is_query()) {
    advise(call, is_wide);
    set_integer(info, 0, is_wide);
    return Outcome{Outcome::Kind::done};
  }
  if (const auto number = first_short_length(call, is_wide, has_own)) {
    return Outcome{has_own ? Outcome::Kind::declined : Outcome::Kind::illegal,
                   passed.positions_of_lengths[*number],
                   {"a work array is too short"}};
  }
  if (!has_own) advise(call, is_wide);
  return std::nullopt;
}

// As LAPACK reports an illegal argument.
void report_to_program(const Entry& entry, const Call& call, int position, bool is_wide = false) {
  int* info = call.is_lapack() ? call.lapack().info : nullptr;
  if (info != nullptr) set_integer(info, -position, is_wide);
  if (xerbla_ == nullptr) return;
  const std::string_view symbol = plain_name(entry.name());
  char name[] = "      ";
  for (std::size_t i = 0; i < symbol.size(); ++i) {
    name[i] = symbol[i] >= 'a' ? static_cast<char>(symbol[i] - 'a' + 'A') : symbol[i];
  }
  alignas(std::int64_t) const int of_either_width[] = {position, 0};
  xerbla_(name, of_either_width, sizeof(name) - 1);
}

// For a program without a BLAS, whose routine would have done this.
void report_illegal(const Entry& entry, const Call& call, const Outcome& outcome, bool is_wide) {
  if (xerbla_ == nullptr) {
    std::fprintf(stderr, "gabbro: %s has an illegal argument: %s\n", entry.name(),
                 outcome.cause.data());
  }
  report_to_program(entry, call, outcome.position, is_wide);
}

// The BLAS has no info, and there a wrong result would pass for a right one.
void give_up(const Entry& entry, const Call& call, const char* cause, bool is_wide = false) {
  constexpr int kPositionOfNoArgument = 100;
  std::fprintf(stderr, "gabbro: %s cannot be completed: %s\n", entry.name(), cause);
  if (!call.is_lapack()) std::abort();
  report_to_program(entry, call, kPositionOfNoArgument, is_wide);
}

}  // namespace

const Offloader* offloader_in_use() {
  return is_forked_child ? nullptr : with_started_device.load();
}

void decide_and_serve(Entry& entry, const Call& call, std::uintptr_t caller, const Passed& passed) {
  const Frame frame{reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)),
                    reinterpret_cast<std::uintptr_t>(__builtin_return_address(0))};
  if (is_nested(frame)) {
    if (void* routine = entry.find_nested_routine(caller)) return passed.forward(routine);
    return give_up(entry, call, "no library of the program has this routine");
  }
  const Provided own = entry.find_own_routine(caller);
  const bool has_own = own.routine != nullptr;
  // A library's first call of a routine comes here however small it is.
  const bool decides = mode() == Mode::automatic;
  if (has_own && call.flops() <= flops_passed_through) return passed.forward(own.routine);

  const bool is_query = call.is_query();  // whose answer may replace a length
  Outcome outcome;
  {
    const OuterCall outer(frame);
    const double start = seconds_now();
    // A GPU's products always round to nearest, and interval arithmetic needs the mode that it set.
    const bool may_go = rounds_to_nearest() && (!own.has_wide_integers || passed.fit_in_int());
    const Place place = may_go && goes_to_device(call) ? Place::device : Place::host;
    const std::optional<Outcome> settled =
        place == Place::device || !has_own ? settle_work(call, own, passed) : std::nullopt;
    if (settled) outcome = *settled;
    // A device that declines is charged with the host's time too, so it is seldom asked again.
    std::optional<Timing> timing;
    if (decides && may_go && !settled && !is_query) timing.emplace(call, place);
    if (place == Place::device && !settled) outcome = perform(call, Place::device, own);
    const bool was_offloaded = !settled && outcome.kind == Outcome::Kind::done;
    if (outcome.kind == Outcome::Kind::declined && has_own) {
      passed.forward(own.routine);
      outcome.kind = Outcome::Kind::done;
    } else if (outcome.kind == Outcome::Kind::declined) {
      outcome = perform(call, Place::host, own);
    }
    if (log_enabled(LogTopic::offload) && !is_query)
      entry.count(was_offloaded, seconds_now() - start);
  }

  if (outcome.kind == Outcome::Kind::done) return;
  if (outcome.kind != Outcome::Kind::illegal) {
    return give_up(entry, call, outcome.cause.data(), own.has_wide_integers);
  }
  if (!has_own) return report_illegal(entry, call, outcome, own.has_wide_integers);
  // The program's routine reports it in its own way, or knows an option that we do not.
  passed.forward(own.routine);
}

}  // namespace gabbro::dropin
