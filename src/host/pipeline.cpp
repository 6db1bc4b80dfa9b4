#include "host/pipeline.hpp"

#include <string_view>

namespace gabbro::host {
namespace {

// `reference` takes no shortcut here either, so its tests run the tiles.
std::optional<Grain> grain_for(const OpenedBackend& opened) {
  if (std::string_view(opened.name) == "reference") return kTinyGrain;
  if (opened.is_host) return std::nullopt;
  return Grain{};
}

}  // namespace

Pipeline::Pipeline(Backend& backend, const std::optional<Grain>& grain)
    : backend_(backend),
      grain_(grain),
      compute_(lend_queue(backend)),
      uploads_(lend_queue(backend)),
      downloads_(lend_queue(backend)),
      memory_(*uploads_),
      bounce_buffer_(grain ? lend_bounce_buffer(backend, *grain) : nullptr),
      uploaded_(backend),
      computed_(backend) {}

Pipeline::Pipeline(const OpenedBackend& opened) : Pipeline(*opened.backend, grain_for(opened)) {}

Pipeline::~Pipeline() {
  for (const Queue* queue : {uploads_.get(), compute_.get(), downloads_.get()}) {
    try {
      queue->stream->synchronize();
    } catch (const std::exception&) {
      // A call that succeeds has waited for its results, so this one has a failure to report.
    }
  }
}

std::size_t Pipeline::memory_limit() const {
  return smaller(grain_->memory, uploads_->stream->workspace().limit());
}

void Pipeline::upload(const StagedMatrix& matrix, const Event* is_free) {
  Stream& stream = *uploads_->stream;
  if (is_free != nullptr) is_free->hold_back(stream);
  bounce_buffer_->upload(stream, matrix, *grain_);
  uploaded_.record(stream);
  uploaded_.hold_back(compute());
}

void Pipeline::publish() { computed_.record(compute()); }

void Pipeline::download(const StagedMatrix& matrix) {
  // The host waits, not the stream, so that a kernel's failure shows before anything is written.
  computed_.synchronize();
  deliveries_.push_back({matrix, {}});
  bounce_buffer_->download(*downloads_->stream, deliveries_.back(), *grain_, downloads_backwards_);
}

}  // namespace gabbro::host
