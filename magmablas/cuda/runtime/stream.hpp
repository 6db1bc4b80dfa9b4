#pragma once

#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include <atomic>
#include <vector>

#include "core/backend.hpp"
#include "cuda/dispatch/primitives.hpp"
#include "cuda/dispatch/routing.hpp"
#include "cuda/runtime/census.hpp"
#include "cuda/runtime/device.hpp"
#include "cuda/runtime/device_scope.hpp"
#include "cuda/runtime/launch_target.hpp"
#include "cuda/runtime/memory_pool.hpp"
#include "cuda/vendor/coarse_math.hpp"
#include "cuda/vendor/handle.hpp"
#include "cuda/vendor/lt_multiplier.hpp"
#include "cuda/vendor/solver.hpp"
#include "cuda/vendor/stream_handles.hpp"

namespace gabbro::cuda {

class Lane;

class CudaStream final : public Stream {
 public:
  // With `traits`, it routes calls as it would on such a GPU.
  CudaStream(CudaDevice& device, std::optional<BorrowedHandles> borrowed,
             std::optional<GpuTraits> traits = std::nullopt);
  // For a lane: it has the parent's workspace.
  CudaStream(CudaStream& parent, const GpuTraits& traits);
  ~CudaStream() override;
  CudaStream(const CudaStream&) = delete;
  CudaStream& operator=(const CudaStream&) = delete;

  const GpuTraits& traits() const { return traits_; }
  LaunchTarget launch_target() const {
    return {stream_,
            device_.index(),
            context_,
            persistent_sms_,
            is_packed_,
            priority_,
            traits_.shared_bytes_per_block};
  }

  void count_free_sms();
  // As the latest count found them.
  int free_sms() const { return census_.free_sms(); }

  // Whether the factorization under way has panels that need a GPC, and no other work is in the
  // way.
  bool can_keep_gpc_free() const { return has_large_panels_ && free_sms() >= traits_.sms; }

  // For a lane: where its work goes, and how, as in LaunchTarget.
  void send_to(cudaStream_t stream, int persistent_sms, bool is_packed) {
    stream_ = stream;
    persistent_sms_ = persistent_sms;
    is_packed_ = is_packed;
  }
  void set_priority(int priority) { priority_ = priority; }
  // Those that a lane's persistent kernels leave to the urgent work, or else all.
  int unshared_sms() const { return traits_.sms - (priority_ != 0 ? traits_.lane_sms : 0); }

  MemoryPool& pool() { return pool_; }

  // True while the stream records a graph instead of running its work.
  bool is_capturing() const;

  // The handle is made on first use, which takes milliseconds and tens of megabytes, and cannot be
  // captured.
  bool can_call_blas();  // false if the handle cannot be made now, as on a full device
  VendorScope vendor() { return blas_.scope(stream_); }  // if it can

  // For single and double precision. Also false if a variable would make cuBLAS less accurate.
  bool can_call_exact_blas() { return trusts_blas_ && can_call_blas(); }

  // Call it with a frame of the workspace open, which keeps other threads out.
  Solver& solver() { return solver_; }

  // Host memory in which a kernel leaves a small result. Call it with a frame of the workspace
  // open, which keeps other threads out.
  static constexpr std::size_t kMailboxBytes = 128;
  void* mailbox();

  void note_product(GemmPath path) { last_path_ = path; }
  void note_guarded_work(double multiply_adds) { last_work_ = multiply_adds; }

  // Where an emulated gemm counts what its guard refuses. Null if it cannot be made now. Call it
  // with a frame of the workspace open, which keeps other threads out.
  double* try_refusal_counter();
  ByteMultiplier& byte_multiplier() { return byte_multiplier_; }  // likewise

  void synchronize() override;
  void record(EventHandle event) override;
  void wait(EventHandle event) override;
  void follow(Stream& other) override;
  void follow_thread() override;
  void copy(const StridedCopy& copy) override;
  void set_bytes(void* target, int value, std::size_t count) override;
  void* try_take_scratch(Workspace::Frame& frame, std::size_t bytes) override;
  void overlap(const Job& bulk, const Job& urgent) override;
  int most_side_by_side() const override;
  void run_side_by_side(int jobs, const NumberedJob& job) override;
  void expect_panels(Index rows) override;
  bool was_reset() const override;
  void finish_with_host_memory(std::span<const void* const> arrays) override;
  bool convert(const AnyConversion& problem) override;
  void copy_integers(const IntegerCopy& problem) override;
  void set_pointers(const PointerRamp& problem) override;
  SizeFindings inspect(const SizeArrays& problem) override;
  void half_gemm(const HalfGemm<Half>& problem) override;
  void half_gemm(const HalfGemm<float>& problem) override;
  bool try_half_gemm_batch(const HalfGemmBatch& problem) override;
  GemmReport last_gemm() override;
  void julia(const Julia<float>& problem) override;
  void julia(const Julia<double>& problem) override;
  Workspace& workspace() override { return workspace_; }
  void* vendor_stream() override {
    is_private_ = false;
    return stream_;
  }
  void* vendor_blas() override;

 private:
  KernelSet kernel_set() override {
    return {float_.get(), double_.get(), complex_float_.get(), complex_double_.get()};
  }

  void run_after(cudaStream_t earlier, bool is_private);

  CudaDevice& device_;
  cudaStream_t stream_ = nullptr;
  std::uint32_t context_;
  void* context_handle_ = nullptr;  // which a reset keeps, unlike the number
  bool owns_stream_;
  std::atomic<bool> is_private_ = owns_stream_;  // the program does not know the stream
  bool serves_blocking_calls_ = false;
  StreamHandles blas_;
  Solver solver_;
  void* mailbox_ = nullptr;
  MemoryPool pool_{device_, stream_};
  Workspace own_workspace_;
  Workspace& workspace_ = own_workspace_;
  GpuTraits traits_;
  int persistent_sms_ = 0;
  bool is_packed_ = false;
  bool has_large_panels_ = false;
  int priority_ = 0;
  Census census_;
  cudaEvent_t followed_ = nullptr;                 // made on first use
  std::unique_ptr<Lane> lane_;                     // made on first use
  std::vector<std::unique_ptr<Lane>> side_lanes_;  // likewise
  double* refused_work_ = nullptr;                 // in device memory
  LtMultiplier byte_multiplier_;
  std::atomic<GemmPath> last_path_ = GemmPath::none;
  std::atomic<double> last_work_ = 0;
  const bool trusts_blas_ = !vendor_may_round_coarsely();
  std::unique_ptr<Kernels<float>> float_ = make_primitives<float>(*this);
  std::unique_ptr<Kernels<double>> double_ = make_primitives<double>(*this);
  std::unique_ptr<Kernels<ComplexFloat>> complex_float_ = make_primitives<ComplexFloat>(*this);
  std::unique_ptr<Kernels<ComplexDouble>> complex_double_ = make_primitives<ComplexDouble>(*this);
};

}  // namespace gabbro::cuda
