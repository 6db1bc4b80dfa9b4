#include "framework/run/testbed.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "framework/support/host.hpp"
#include "framework/support/text.hpp"
#include "os/processors.hpp"
#include "os/variables.hpp"

namespace gabbro::tester {
namespace {

// More threads than this gain nothing on one chunk.
constexpr unsigned kMostThreads = 32;
// A GPU's timings are steady; a host's need more samples.
constexpr double kGpuSecondsEach = 0.06;
constexpr double kHostSecondsEach = 0.1;

// Names a back end to the library, and leaves the environment as it was for the next tester.
class BackendChoice {
 public:
  explicit BackendChoice(const std::string& backend) {
    if (!backend.empty()) os::set_variable(kVariable, backend);
  }
  ~BackendChoice() { os::set_variable(kVariable, previous_); }
  BackendChoice(const BackendChoice&) = delete;
  BackendChoice& operator=(const BackendChoice&) = delete;

 private:
  static constexpr const char* kVariable = "GABBRO_BACKEND";
  std::optional<std::string> previous_ = os::get_variable(kVariable);
};

void keep_first_error(const char* /*routine*/, magma_int_t /*status*/, const char* message,
                      void* context) {
  std::string& first_error = *static_cast<std::string*>(context);
  if (first_error.empty()) first_error = message;
}

magma_queue_t new_queue(int device) {
  std::array<magma_device_t, 256> devices{};
  magma_int_t count = 0;
  magma_getdevices(devices.data(), devices.size(), &count);
  if (device >= count) {
    throw std::runtime_error(formatted("--dev {}: the last device of the {} back end is {}", device,
                                       gabbro_backend_name(), count - 1));
  }
  magma_queue_t queue = nullptr;
  magma_queue_create(device, &queue);
  return queue;
}

Environment describe(int device) {
  gabbro_device_properties_t properties{};
  const bool known = gabbro_get_device_properties(device, &properties) == MAGMA_SUCCESS;
  const std::string beneath = gabbro_backend_versions();
  return {.backend = gabbro_backend_name(),
          .device = known ? properties.name : "unknown",
          .versions =
              std::string("Gabbro ") + gabbro_version() + (beneath.empty() ? "" : ", ") + beneath,
          .commit = gabbro_commit(),
          .processor = host_processor(),
          .threads = magma_get_lapack_numthreads()};
}

void require_bytes(const std::string& problem, const char* place, double needed, double available) {
  if (needed <= available) return;
  throw std::runtime_error(formatted("{} needs {:.4g} GB of {} memory, and {:.4g} GB is free",
                                     problem, needed / 1e9, place, available / 1e9));
}

const char* path_name(gabbro_gemm_path_t path) {
  switch (path) {
    case GABBRO_PATH_NONE:
      return "none";
    case GABBRO_PATH_NATIVE:
      return "native";
    case GABBRO_PATH_VENDOR:
      return "vendor";
    case GABBRO_PATH_FP16_SPLIT:
      return "fp16_split";
    case GABBRO_PATH_INT8_RESIDUES:
      return "int8_residues";
  }
  return "unknown";
}

}  // namespace

Testbed::Library::Library(const std::string& backend) {
  const BackendChoice choice(backend);
  gabbro_set_error_handler(keep_first_error, &first_error_);
  if (magma_init() != MAGMA_SUCCESS) {
    gabbro_set_error_handler(nullptr, nullptr);
    throw std::runtime_error(gabbro_last_error_message());
  }
}

Testbed::Library::~Library() {
  magma_finalize();
  gabbro_set_error_handler(nullptr, nullptr);
}

void Testbed::Library::throw_any_error() const {
  if (!first_error_.empty()) throw std::runtime_error(first_error_);
}

Testbed::Testbed(const Options& options)
    : library_(options.backend),
      queue_(new_queue(options.device), [](magma_queue_t queue) { magma_queue_destroy(queue); }),
      environment_(describe(options.device)),
      backend_and_device_(options.backend, options.device),
      check_only_(options.check_only),
      first_math_(queue() == nullptr ? GABBRO_MATH_AUTO : gabbro_queue_get_math(queue())),
      pool_(std::min(static_cast<unsigned>(os::usable_processors()), kMostThreads)) {
  library_.throw_any_error();
  adopt(options);
  if (environment_.backend != "cuda" || check_only_) return;
  try {
    vendor_ = load_cublas(options.device, magma_queue_get_cuda_stream(queue()));
  } catch (const std::runtime_error& error) {
    vendor_failure_ = error.what();
  }
}

VendorLibrary* Testbed::solver() {
  if (!vendor_ || solver_ || !solver_failure_.empty()) return solver_.get();
  try {
    solver_ = load_cusolver(backend_and_device_.second, magma_queue_get_cuda_stream(queue()));
  } catch (const std::runtime_error& error) {
    solver_failure_ = error.what();
  }
  return solver_.get();
}

VendorLibrary& Testbed::clblast() {
  if (!clblast_) clblast_ = load_clblast(queue());
  return *clblast_;
}

bool Testbed::suits(const Options& options) const {
  return backend_and_device_ == std::pair(options.backend, options.device) &&
         check_only_ == options.check_only;
}

void Testbed::adopt(const Options& options) {
  samples_ = options.samples;
  warm_up_ = options.warm_up;
  const gabbro_math_t asked = options.math == Math::native ? GABBRO_MATH_NATIVE : GABBRO_MATH_AUTO;
  gabbro_queue_set_math(queue(), options.math ? asked : first_math_);
  gabbro_queue_trim_workspace(queue());
  library_.throw_any_error();
}

std::vector<Size> Testbed::default_sizes() const {
  if (!device_is_host()) return parse_sizes("1088:10304:1024");  // MAGMA's
  return parse_sizes(environment_.backend == "cpu" ? "192:1216:256" : "32:224:48");
}

std::vector<std::pair<std::string, std::string>> Testbed::data_settings(
    const Options& options) const {
  const std::string matrix = options.path_a.empty()
                                 ? name_of(options.matrix.value_or(MatrixKind::rand))
                                 : percent_encoded(options.path_a);
  std::vector<std::pair<std::string, std::string>> settings{{"matrix", matrix}};
  if (!options.path_b.empty()) settings.emplace_back("matrix_b", percent_encoded(options.path_b));
  settings.emplace_back("seed", std::to_string(options.seed));
  settings.emplace_back("align", std::to_string(options.align));
  settings.emplace_back("offset", std::to_string(options.offset));
  const bool is_native = gabbro_queue_get_math(queue()) == GABBRO_MATH_NATIVE;
  settings.emplace_back("math", is_native ? "native" : "auto");
  return settings;
}

bool Testbed::device_is_host() const {
  return environment_.backend == "cpu" || environment_.backend == "reference";
}

void Testbed::finish() const {
  magma_queue_sync(queue());
  library_.throw_any_error();
}

void Testbed::require_room(const std::string& problem, double device_bytes,
                           double host_bytes) const {
  if (device_is_host()) {
    host_bytes += device_bytes;
  } else {
    require_bytes(problem, "device", device_bytes, static_cast<double>(magma_mem_size(queue())));
  }
  require_bytes(problem, "host", host_bytes, available_host_bytes());
}

Memory Testbed::allocate(Place place, std::size_t bytes) const {
  const bool on_device = place == Place::device;
  void* memory = nullptr;
  if ((on_device ? magma_malloc : magma_malloc_cpu)(&memory, bytes) != MAGMA_SUCCESS) {
    throw std::runtime_error(formatted("no room for a matrix of {:.4g} GB in {} memory",
                                       static_cast<double>(bytes) / 1e9,
                                       on_device ? "device" : "host"));
  }
  return {memory, on_device ? magma_free : magma_free_cpu};
}

void* Testbed::chunk_buffer(std::size_t slot) {
  while (chunk_buffers_.size() <= slot) {
    void* memory = nullptr;
    if (magma_malloc_pinned(&memory, kChunkBytes) != MAGMA_SUCCESS) {
      throw std::runtime_error("no room for a transfer buffer in pinned host memory");
    }
    chunk_buffers_.emplace_back(memory, magma_free_pinned);
  }
  return chunk_buffers_[slot].get();
}

std::vector<Timing> Testbed::time(const std::vector<std::function<void()>>& calls,
                                  const std::vector<Place>& places, const Upkeep& upkeep) const {
  if (check_only_) return std::vector<Timing>(calls.size());
  // Only calls on the same processor alternate: a GPU that waits for the host lowers its clock.
  const auto on_device =
      device_is_host() ? std::ssize(calls) : std::ranges::count(places, Place::device);
  const auto first_on_host = calls.begin() + on_device;
  TimingPlan device_plan = timing_plan(Place::device);
  TimingPlan host_plan = timing_plan(Place::host);
  device_plan.upkeep = host_plan.upkeep = upkeep;
  host_plan.upkeep.restore = [&](std::size_t call) { upkeep.restore(on_device + call); };
  std::vector<Timing> timings = time_in_turns({calls.begin(), first_on_host}, device_plan);
  for (const Timing& timing : time_in_turns({first_on_host, calls.end()}, host_plan)) {
    timings.push_back(timing);
  }
  finish();
  return timings;
}

TimingPlan Testbed::timing_plan(Place place) const {
  if (place == Place::device && vendor_) {
    const auto by_events = [this](const auto& batch) { return vendor_->seconds_of(batch); };
    return {by_events, kGpuSecondsEach, samples_, warm_up_};
  }
  const auto by_clock = [this](const auto& batch) {
    const double start = magma_sync_wtime(queue());
    batch();
    return magma_sync_wtime(queue()) - start;
  };
  return {by_clock, kHostSecondsEach, samples_, warm_up_};
}

void note_gemm_path(magma_queue_t queue, Outcome& outcome) {
  gabbro_gemm_path_t path = GABBRO_PATH_NONE;
  double fallback_share = 0;
  gabbro_queue_get_last_gemm(queue, &path, &fallback_share);
  outcome.notes = {{"path", path_name(path)}, {"fallback", formatted("{:.4g}", fallback_share)}};
}

}  // namespace gabbro::tester
