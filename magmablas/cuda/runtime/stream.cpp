#include "cuda/runtime/stream.hpp"

#include <climits>

#include "cuda/fractal/julia.hpp"
#include "cuda/panel/panel_shape.hpp"
#include "cuda/runtime/driver.hpp"
#include "cuda/runtime/lane.hpp"

namespace gabbro::cuda {
namespace {

bool runs_its_work(cudaStream_t stream) {
  cudaStreamCaptureStatus status{};
  return cudaStreamIsCapturing(stream, &status) == cudaSuccess &&
         status == cudaStreamCaptureStatusNone;
}

void* current_context() {
  static auto* const get_current = GABBRO_DRIVER_FUNCTION(cuCtxGetCurrent, 12000);
  CUcontext context = nullptr;
  get_current(&context);
  return context;
}

}  // namespace

CudaStream::CudaStream(CudaDevice& device, std::optional<BorrowedHandles> borrowed,
                       std::optional<GpuTraits> traits)
    : device_(device),
      context_(static_cast<std::uint32_t>(device.context())),
      owns_stream_(!borrowed),
      own_workspace_(device, &pool_) {
  const DeviceScope scope(device_.index());
  context_handle_ = current_context();
  if (borrowed) stream_ = static_cast<cudaStream_t>(borrowed->stream);
  traits_ = traits ? *traits : device_.traits(stream_);
  if (owns_stream_) {
    // As in MAGMA, the stream keeps its order with the default stream.
    check(cudaStreamCreate(&stream_), "creating a stream");
    return;
  }
  if (borrowed->blas != nullptr) blas_.borrow(static_cast<cublasHandle_t>(borrowed->blas), stream_);
}

CudaStream::CudaStream(CudaStream& parent, const GpuTraits& traits)
    : device_(parent.device_),
      context_(parent.context_),
      owns_stream_(false),
      own_workspace_(device_),
      workspace_(parent.workspace_),
      traits_(traits) {}

CudaStream::~CudaStream() {
  if (has_shut_down()) return;
  if (refused_work_ != nullptr) cudaFree(refused_work_);
  // No later call could follow the work of a stream that is gone.
  if (owns_stream_ && runs_its_work(stream_)) cudaStreamSynchronize(stream_);
  if (followed_ != nullptr) cudaEventDestroy(followed_);
  if (mailbox_ != nullptr) cudaFreeHost(mailbox_);
  blas_.destroy();
  solver_.destroy();
  if (owns_stream_) cudaStreamDestroy(stream_);
}

bool CudaStream::is_capturing() const {
  cudaStreamCaptureStatus status{};
  check(cudaStreamIsCapturing(stream_, &status), "reading a stream's state");
  return status != cudaStreamCaptureStatusNone;
}

void* CudaStream::try_take_scratch(Workspace::Frame& frame, std::size_t bytes) {
  return is_capturing() ? frame.try_take_for_graph(bytes) : frame.try_take(bytes);
}

void CudaStream::overlap(const Job& bulk, const Job& urgent) {
  const DeviceScope scope(device_.index());
  const Workspace::Frame keeps_other_threads_out(workspace_);
  if (traits_.lane_sms == 0) return Stream::overlap(bulk, urgent);
  if (lane_ == nullptr) lane_ = std::make_unique<Lane>(*this, traits_.of_lane());
  lane_->overlap(bulk, urgent);
}

// The driver has eight queues to the GPU, and streams that share one may wait for each other.
int CudaStream::most_side_by_side() const {
  return traits_.lane_sms == 0 ? 0 : is_capturing() ? 1 : 8;
}

void CudaStream::run_side_by_side(int jobs, const NumberedJob& job) {
  const DeviceScope scope(device_.index());
  Workspace::Frame frame(workspace_);
  GpuTraits traits = traits_;
  traits.lane_sms = 0;  // a lane has none of its own
  while (std::ssize(side_lanes_) < jobs)
    side_lanes_.push_back(std::make_unique<Lane>(*this, traits));
  const auto join = [&] {
    for (const auto& lane : side_lanes_) lane->join();
  };
  try {
    for (int i = 0; i < jobs; ++i) {
      const auto numbered = [&](Stream& on) { job(on, i); };
      side_lanes_[i]->start(frame, std::cref(numbered), false);
    }
  } catch (...) {
    join();
    throw;
  }
  join();
}

void CudaStream::expect_panels(Index rows) {
  has_large_panels_ = smaller<Index>(ceil_div<Index>(rows, kPanelThreads),
                                     traits_.largest_cluster) > kPeersWithoutCensus;
  if (has_large_panels_) count_free_sms();
}

void CudaStream::count_free_sms() {
  const DeviceScope scope(device_.index());
  const Workspace::Frame keeps_other_threads_out(workspace_);
  if (is_capturing()) return census_.assume_all_free();
  census_.take(stream_, traits_, serves_blocking_calls_);
}

bool CudaStream::was_reset() const {
  static auto* const number_of = GABBRO_DRIVER_FUNCTION(cuCtxGetId, 12000);
  unsigned long long number = 0;
  return !has_shut_down() &&
         (number_of(static_cast<CUcontext>(context_handle_), &number) != CUDA_SUCCESS ||
          static_cast<std::uint32_t>(number) != context_);
}

void* CudaStream::vendor_blas() {
  is_private_ = false;
  const DeviceScope scope(device_.index());
  return blas_.for_callers(stream_);
}

bool CudaStream::can_call_blas() {
  if (blas_.has_one_on(stream_)) return true;
  const DeviceScope scope(device_.index());
  return !is_capturing() && blas_.try_create(stream_);
}

double* CudaStream::try_refusal_counter() {
  if (refused_work_ == nullptr)
    refused_work_ = static_cast<double*>(pool_.try_allocate_for_graph(sizeof(double)));
  return refused_work_;
}

void* CudaStream::mailbox() {
  if (is_capturing()) {
    throw Error(Status::not_supported,
                "a routine that returns a result to the host cannot be captured in a graph");
  }
  if (mailbox_ == nullptr) {
    check(cudaHostAlloc(&mailbox_, kMailboxBytes, cudaHostAllocMapped), "allocating pinned memory");
  }
  return mailbox_;
}

void CudaStream::half_gemm(const HalfGemm<Half>& problem) {
  const DeviceScope scope(device_.index());
  note_product(route(*this, problem));
}

void CudaStream::half_gemm(const HalfGemm<float>& problem) {
  const DeviceScope scope(device_.index());
  note_product(route(*this, problem));
}

GemmReport CudaStream::last_gemm() {
  const GemmPath path = last_path_;
  if (path != GemmPath::split && path != GemmPath::residues) return {path, 0};
  if (is_capturing()) {
    throw Error(Status::not_supported,
                "the share that fell back is not known while a graph is being captured");
  }
  double refused = 0;
  copy({Direction::to_host, refused_work_, sizeof(refused), &refused, sizeof(refused),
        sizeof(refused), 1});
  synchronize();
  return {path, refused / last_work_};
}

void CudaStream::julia(const Julia<float>& problem) {
  const DeviceScope scope(device_.index());
  launch_julia(launch_target(), problem);
}

void CudaStream::julia(const Julia<double>& problem) {
  const DeviceScope scope(device_.index());
  launch_julia(launch_target(), problem);
}

void CudaStream::synchronize() {
  if (has_shut_down()) return;
  const DeviceScope scope(device_.index());
  check(cudaStreamSynchronize(stream_), "waiting for a queue");
}

void CudaStream::record(EventHandle event) {
  const DeviceScope scope(device_.index());
  check(cudaEventRecord(static_cast<cudaEvent_t>(event), stream_), "recording an event");
}

void CudaStream::wait(EventHandle event) {
  const DeviceScope scope(device_.index());
  check(cudaStreamWaitEvent(stream_, static_cast<cudaEvent_t>(event)), "waiting for an event");
}

// A stream of our own already follows the default stream, and an event there would make it wait for
// every other thread's calls too.
void CudaStream::follow(Stream& other) {
  const auto& earlier = dynamic_cast<const CudaStream&>(other);
  if (earlier.stream_ != nullptr && earlier.stream_ != cudaStreamLegacy)
    run_after(earlier.stream_, earlier.is_private_);
}

void CudaStream::follow_thread() {
  serves_blocking_calls_ = true;
  run_after(cudaStreamPerThread, true);
}

// Unless `earlier` is private, another thread may begin to capture it at any time. A query would
// then ruin its graph, and a wait would draw this stream into it, but a record does no harm. The
// query saves about 5 µs.
void CudaStream::run_after(cudaStream_t earlier, bool is_private) {
  const DeviceScope scope(device_.index());
  if (!runs_its_work(earlier) || (is_private && cudaStreamQuery(earlier) == cudaSuccess)) return;
  if (followed_ == nullptr)
    check(cudaEventCreateWithFlags(&followed_, cudaEventDisableTiming), "creating an event");
  const bool is_recorded = cudaEventRecord(followed_, earlier) == cudaSuccess;
  if (!runs_its_work(earlier)) return;
  if (is_recorded) {
    check(cudaStreamWaitEvent(stream_, followed_), "waiting for an event");
  } else {  // a stream of another context refuses the event
    check(cudaStreamSynchronize(earlier), "waiting for a queue");
  }
}

// CUDA tells the direction from the addresses, which also serves managed memory and other devices.
void CudaStream::copy(const StridedCopy& copy) {
  const DeviceScope scope(device_.index());
  const auto copy_run = [&](std::size_t run, std::size_t bytes) {
    check(cudaMemcpyAsync(static_cast<std::byte*>(copy.target) + run * copy.target_pitch,
                          static_cast<const std::byte*>(copy.source) + run * copy.source_pitch,
                          bytes, cudaMemcpyDefault, stream_),
          "copying memory");
  };
  const std::size_t pitch = larger(copy.source_pitch, copy.target_pitch);
  if (copy.count == 1 || pitch == copy.width) {
    copy_run(0, copy.width * copy.count);
  } else if (pitch > INT_MAX) {  // the most that cudaMemcpy2D takes
    for (std::size_t run = 0; run < copy.count; ++run) copy_run(run, copy.width);
  } else {
    check(cudaMemcpy2DAsync(copy.target, copy.target_pitch, copy.source, copy.source_pitch,
                            copy.width, copy.count, cudaMemcpyDefault, stream_),
          "copying memory");
  }
}

void CudaStream::finish_with_host_memory(std::span<const void* const> arrays) {
  const DeviceScope scope(device_.index());
  if (is_capturing()) return;
  for (const void* array : arrays) {
    cudaPointerAttributes attributes{};
    if (array == nullptr || cudaPointerGetAttributes(&attributes, array) != cudaSuccess) continue;
    if (attributes.type != cudaMemoryTypeDevice) return synchronize();
  }
}

void CudaStream::set_bytes(void* target, int value, std::size_t count) {
  const DeviceScope scope(device_.index());
  check(cudaMemsetAsync(target, value, count, stream_), "filling memory");
}

}  // namespace gabbro::cuda
