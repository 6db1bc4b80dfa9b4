#include "dropin/cublas/serve.hpp"

#include <pthread.h>

#include "core/log.hpp"
#include "cuda/vendor/coarse_math.hpp"
#include "dropin/cublas/driver.hpp"
#include "dropin/cublas/gain.hpp"
#include "dropin/cublas/options.hpp"
#include "dropin/settings.hpp"

namespace gabbro::dropin {
namespace {

constexpr int kBlasExecutionFailed = 13;
constexpr int kSolverExecutionFailed = 6;

// Our own calls of cuBLAS are also known by their caller, unless that ends in a jump.
constinit thread_local bool is_in_module = false;

struct InModule {
  InModule() { is_in_module = true; }
  ~InModule() { is_in_module = false; }
};

Mode mode() {
  static const Mode kMode = read_mode();
  return kMode;
}

// What the library of a routine says of a handle.
class Handle {
 public:
  Handle(const Provided& own, void* handle)
      : routine_(reinterpret_cast<std::uintptr_t>(own.routine)), handle_(handle) {}

  // False if the handle is bad. A getter that this version lacks leaves the default in `value`.
  template <class Value>
  bool read(Entry& getter, Value& value) const {
    if (handle_ == nullptr) return false;  // on which cusolverDnGetStream crashes
    const Provided get = getter.find_own_routine(routine_, find_beside);
    return get.routine == nullptr || forward_to(get, handle_, &value) == kSuccess;
  }

 private:
  std::uintptr_t routine_;
  void* handle_;
};

// These three read the stream, and return why the call must be forwarded, if it must.

const char* refusal_of_blas(const Handle& handle, void*& stream) {
  constexpr int kOnlyForHalves = 16;  // CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION
  static constinit Entry get_stream("cublasGetStream_v2");
  static constinit Entry get_math("cublasGetMathMode");
  static constinit Entry get_pointer_mode("cublasGetPointerMode_v2");
  static constinit Entry get_sms("cublasGetSmCountTarget");
  int math = 0;
  int pointer_mode = 0;
  int sms = 0;
  if (!handle.read(get_stream, stream) || !handle.read(get_math, math) ||
      !handle.read(get_pointer_mode, pointer_mode) || !handle.read(get_sms, sms)) {
    return "the handle is not valid";
  }
  if ((math & ~kOnlyForHalves) != 0) return kOtherMath;
  if (pointer_mode != 0) return "the scalars are in device memory";
  return sms != 0 ? "the handle is limited to some of the SMs" : nullptr;
}

const char* refusal_of_solver(const Handle& handle, void*& stream) {
  constexpr int kDefaultMath = 1;
  static constinit Entry get_stream("cusolverDnGetStream");
  static constinit Entry get_math("cusolverDnGetMathMode");
  int math = kDefaultMath;
  if (!handle.read(get_stream, stream) || !handle.read(get_math, math))
    return "the handle is not valid";
  return math != kDefaultMath ? kOtherMath : nullptr;
}

const char* refusal_of(const Handle& handle, StreamCall& given) {
  static const bool kVariablesChangeMath = cuda::vendor_may_round_coarsely();
  if (kVariablesChangeMath) return kOtherMath;
  const auto of_library = given.call.is_lapack() ? refusal_of_solver : refusal_of_blas;
  if (const char* refusal = of_library(handle, given.stream)) return refusal;
  const std::optional<std::uint64_t> id = id_if_running(given.stream);
  if (!id) return "the stream is capturing a graph";
  given.stream_id = *id;
  return mode() == Mode::always || is_on_hopper() ? nullptr : "the GPU is not a Hopper";
}

// A back end on the host can reach the program's arrays only where there is no GPU to hold them.
const Offloader* start_module() {
  Message cause{};
  const Offloader* offloader = open_offloader(cause);
  const DeviceKind kind =
      offloader != nullptr ? offloader->open_for_streams(cause) : DeviceKind::none;
  if (kind == DeviceKind::gpu) return offloader;
  if (kind == DeviceKind::other && mode() == Mode::always && !has_gpu()) return offloader;
  complain(cause.data());
  return nullptr;
}

struct Verdict {
  std::optional<int> status{};
  const char* reason = nullptr;  // for forwarding a call that is large enough
};

Verdict enqueue(const Entry& entry, const StreamCall& given) {
  const InModule in_module;
  const BesideCaptures allowed;
  static const Offloader* const kOffloader = start_module();
  if (kOffloader == nullptr) return {.reason = "the cuda back end is not in use"};
  const Outcome outcome = kOffloader->enqueue(given);
  if (outcome.kind == Outcome::Kind::done) return {kSuccess};
  if (outcome.kind == Outcome::Kind::illegal) return {.reason = "an argument is illegal"};
  if (outcome.kind == Outcome::Kind::declined)
    return {.reason = "Gabbro declined, and GABBRO_LOG=backend says why"};
  std::fprintf(stderr, "gabbro: %s cannot be completed: %s\n", entry.name(), outcome.cause.data());
  return {given.call.is_lapack() ? kSolverExecutionFailed : kBlasExecutionFailed};
}

Verdict decide(const Entry& entry, const Provided& own, void* handle, Request& request) {
  if (mode() == Mode::never || (mode() == Mode::automatic && !gains(request.described))) return {};
  if (request.refusal != nullptr) return {.reason = request.refusal};
  if (const char* refusal = refusal_of({own, handle}, request.described))
    return {.reason = refusal};
  return enqueue(entry, request.described);
}

std::string reason_for_silence() {
  const std::string file = loaded_library("libcublas.so");
  if (file.empty()) return "";
  return loaded_but_unused(file) +
         "the program calls only other routines, such as cuBLASLt's, or finds them by dlsym, as "
         "JAX does";
}

[[gnu::constructor]] void watch_for_forks() {
  pthread_atfork(nullptr, nullptr, Entry::forget_counts);
}

[[gnu::destructor]] void report_at_exit() {
  Entry::report("cuBLAS or cuSOLVER", reason_for_silence);
}

}  // namespace

std::optional<int> try_gabbro(Entry& entry, const Provided& own, void* handle, Request& request) {
  if (own.routine == nullptr || own.is_inner_call || is_in_module) return std::nullopt;
  const Verdict verdict = decide(entry, own, handle, request);
  if (log_enabled(LogTopic::offload)) entry.count(verdict.status == kSuccess, 0, verdict.reason);
  return verdict.status;
}

}  // namespace gabbro::dropin
