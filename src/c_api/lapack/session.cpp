#include "c_api/lapack/session.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/log.hpp"
#include "host/thread_pool.hpp"
#include "runtime/life_cycle.hpp"

namespace gabbro {

int Session::run(Memory memory, std::span<StagedArray> arrays,
                 const std::function<void(lapack::Context&)>& body) {
  const OpenedBackend& backend = active_opened_backend();
  bool inputs_are_intact = memory == Memory::host && !backend.is_host;
  const auto run_with = [&](const OpenedBackend& chosen) {
    const LentQueue queue = lend_queue(*chosen.backend);
    Session session(*chosen.backend, chosen.is_host, *queue);
    follow_callers_work(*queue);
    // Staging reads on the host, where a queue may still be delivering a matrix.
    if (memory == Memory::host) session.stream().synchronize();
    for (StagedArray& array : arrays) session.stage(array);
    body(session);
    const int info = session.awaited_info();
    inputs_are_intact = false;
    session.finish();
    return info;
  };
  try {
    return run_with(backend);
  } catch (const Error& error) {
    if (error.status() != Status::device_alloc || !inputs_are_intact) throw;
    const OpenedBackend& host = open_host_backend();
    log_line(LogTopic::backend, std::string("finishing on ") + host.name + ": " + error.what());
    return run_with(host);
  }
}

int Session::run_on(Queue& queue, std::span<StagedArray> arrays,
                    const std::function<void(lapack::Context&)>& body) {
  queue.last_gemm_ran = false;
  Session session(queue.backend, false, queue);
  for (StagedArray& array : arrays) session.stage(array);
  body(session);
  const int info = session.awaited_info();
  session.is_finished_ = std::ranges::none_of(arrays, &StagedArray::is_on_host);
  if (!session.is_finished_) session.finish();
  return info;
}

Session::Session(Backend& backend, bool is_on_host, Queue& queue)
    : Context(*queue.stream, queue.math),
      backend_(backend),
      is_on_host_(is_on_host),
      scratch_(queue) {}

Session::~Session() {
  try {
    if (!is_finished_) stream().synchronize();
  } catch (const std::exception&) {
    // The failure that ended the session is the one to report.
  }
}

void* Session::take_bytes(std::size_t bytes, bool is_needed) {
  return is_needed ? scratch_.take_bytes(bytes) : scratch_.try_take_bytes(bytes);
}

void Session::stage(StagedArray& array) {
  array.copy = nullptr;  // an earlier session may have made one
  if (is_on_host_ || !array.is_on_host()) return;
  StagedMatrix matrix{
      array.rows, array.cols, array.element_size, array.region, const_cast<void*>(array.address),
      array.ld};
  // A larger copy would crowd the algorithms out of the workspace, and stay there afterwards.
  constexpr std::size_t kLargestKeptCopy = 64 << 20;
  constexpr Index kAlignedRows = 32;
  const bool pads = matrix.cols > 1 && matrix.rows > kAlignedRows;
  matrix.device_ld = pads ? round_up(matrix.rows, kAlignedRows) : matrix.rows;
  const auto bytes = static_cast<std::size_t>(matrix.device_ld * matrix.cols) * matrix.element_size;
  matrix.device =
      bytes <= kLargestKeptCopy ? scratch_.take_bytes(bytes) : scratch_.allocate_bytes(bytes);
  array.copy = matrix.device;
  array.copy_ld = matrix.device_ld;
  const bool bounces = try_to_get_buffer_for(matrix);
  if (array.access != Access::read) results_.push_back({matrix, bounces});
  if (array.access == Access::write) return;
  if (bounces) {
    bounce_buffer_->upload(stream(), matrix, {});
  } else {
    transfer(stream(), Direction::to_device, matrix);
  }
}

// A driver copies pageable memory with one thread, and a bounce buffer with many.
bool Session::try_to_get_buffer_for(const StagedMatrix& matrix) {
  constexpr Index kFewestBytes = 1 << 20;
  if (matrix.rows * matrix.cols * matrix.element_size < kFewestBytes || host::pool_size() == 0 ||
      backend_.classify(matrix.host) != PointerKind::host) {
    return false;
  }
  try {
    if (!bounce_buffer_) bounce_buffer_ = host::lend_bounce_buffer(backend_, {});
  } catch (const Error& error) {
    if (error.status() != Status::host_alloc) throw;
  }
  return bounce_buffer_ != nullptr;
}

void Session::finish() {
  // So that a kernel's failure shows before the pool writes anything.
  if (bounce_buffer_) stream().synchronize();
  for (const auto& [matrix, bounces] : results_) {
    if (bounces) {
      host::Delivery delivery{matrix, {}};
      bounce_buffer_->download(stream(), delivery, {}, false);
    } else {
      transfer(stream(), Direction::to_host, matrix);
    }
  }
  stream().synchronize();
  is_finished_ = true;
}

}  // namespace gabbro
