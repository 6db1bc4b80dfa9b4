// What one call on host matrices runs in.
#pragma once

#include "host/bounce_buffer.hpp"
#include "runtime/backends.hpp"
#include "runtime/scratch.hpp"

namespace gabbro::host {

// The leading dimension of a copy on the device. Short columns stay contiguous, because the link is
// slow on short runs.
constexpr Index device_ld(Index rows) { return rows > 256 ? round_up<Index>(rows, 32) : rows; }

// A host matrix, and the place of its copy.
template <class T>
StagedMatrix staged(MatrixView<T> a, Region region, void* device = nullptr) {
  auto* host = const_cast<std::remove_const_t<T>*>(a.data);
  return {a.rows, a.cols, sizeof(T), region, host, a.ld, device, device_ld(a.rows)};
}

// Three streams on the back end's current device, so that uploads and downloads overlap the
// arithmetic, and the memory for copies of host matrices.
class Pipeline {
 public:
  // Without a grain, the device must be the host, and the caller's memory serves as its own copy.
  Pipeline(Backend& backend, const std::optional<Grain>& grain);

  // With the grain that suits the back end.
  explicit Pipeline(const OpenedBackend& opened);

  // Waits for all that was started, so that nothing outlives a call that failed.
  ~Pipeline();
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;

  bool works_in_place() const { return !grain_; }
  const Grain& grain() const { return *grain_; }
  Backend& backend() const { return backend_; }
  Stream& compute() const { return *compute_->stream; }
  MathMode math() const { return compute_->math; }

  // Device memory for all three streams. It is not the compute stream's, whose scratch the kernels
  // need. It may be lent in the order of its own stream, which is therefore awaited.
  template <class T>
  T* take(Index count) {
    return awaited(memory_.take<T>(count));
  }
  std::byte* try_take_bytes(Index count) { return awaited(memory_.try_take<std::byte>(count)); }
  std::size_t memory_limit() const;

  // The copy starts after `is_free`, and later work on the compute stream waits for it.
  void upload(const StagedMatrix& matrix, const Event* is_free = nullptr);

  // Makes later downloads wait for what the compute stream holds now.
  void publish();

  // On return the entries are in host memory.
  void download(const StagedMatrix& matrix);

  // Makes later downloads begin with a matrix's last entries.
  void download_backwards(bool backwards) { downloads_backwards_ = backwards; }

  // While this is false, a call that fails can be repeated elsewhere.
  bool may_have_written() const {
    return works_in_place() || (!deliveries_.empty() && !deliveries_.front().written.empty());
  }

  const std::vector<Delivery>& deliveries() const { return deliveries_; }

 private:
  template <class T>
  T* awaited(T* memory) {
    uploads_->stream->synchronize();
    return memory;
  }

  Backend& backend_;
  std::optional<Grain> grain_;
  LentQueue compute_;
  LentQueue uploads_;
  LentQueue downloads_;
  Scratch memory_;
  LentBuffer bounce_buffer_;
  Event uploaded_;
  Event computed_;
  bool downloads_backwards_ = false;
  std::vector<Delivery> deliveries_;
};

}  // namespace gabbro::host
