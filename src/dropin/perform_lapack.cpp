// The drop-in's LAPACK routines on host memory. Every copy gets
// its memory before anything is written, so a call for which there is no room can still go
// elsewhere.
#include <algorithm>
#include <limits>
#include <numeric>

#include "dropin/perform.hpp"
#include "dropin/stage_lapack.hpp"

namespace gabbro::dropin {
namespace {

// So that results which are half written cannot pass for right ones, if nobody looks at info.
void spoil(const StagedArray& result) {
  void* data = const_cast<void*>(result.address);
  if (result.type == 'i') {
    std::iota(static_cast<int*>(data), static_cast<int*>(data) + result.rows, 1);
  }
  with_type(result.type, [&]<class T>(T) {
    const MatrixView<T> a{static_cast<T*>(data), result.rows, result.cols, result.ld};
    for (Index j = 0; j < a.cols; ++j) {
      for (Index i = 0; i < a.rows; ++i) {
        if (contains(result.region, i, j)) a(i, j) = T(std::numeric_limits<RealOf<T>>::quiet_NaN());
      }
    }
  });
}

class OnPipeline final : public Staging, private lapack::Context {
 public:
  OnPipeline(host::Pipeline& pipeline, bool declines_failure)
      : Staging(kOneItem, {}),
        Context(pipeline.compute(), pipeline.math()),
        pipeline_(pipeline),
        declines_failure_(declines_failure) {}

  using Context::awaited_info;

 private:
  void execute(const Body& body) override {
    try {
      compute(body);
    } catch (const Declined&) {
      throw;
    } catch (const std::exception&) {
      for (const StagedArray& array : arrays()) {
        if (pipeline_.may_have_written() && array.access != Access::read) spoil(array);
      }
      throw;
    }
  }

  void compute(const Body& body) {
    for (StagedArray& array : arrays()) {
      if (pipeline_.works_in_place() || !array.is_on_host()) continue;
      array.copy_ld = host::device_ld(array.rows);
      array.copy = pipeline_.take<std::byte>(array.copy_ld * array.cols * array.element_size);
    }
    for (const StagedArray& array : arrays()) {
      if (array.copy != nullptr && array.access != Access::write) pipeline_.upload(staged(array));
    }
    body(*this);
    if (awaited_info() != 0 && declines_failure_ && inputs_are_whole())
      throw Declined("a number is not finite, or B is not positive definite");
    for (const StagedArray& array : arrays()) {
      if (array.copy == nullptr || array.access == Access::read) continue;
      pipeline_.publish();
      pipeline_.download(staged(array));
    }
  }

  bool inputs_are_whole() {
    return !pipeline_.works_in_place() ||
           std::ranges::count(arrays(), Access::update, &StagedArray::access) == 0;
  }

  static StagedMatrix staged(const StagedArray& array) {
    return {
        array.rows, array.cols, array.element_size, array.region, const_cast<void*>(array.address),
        array.ld,   array.copy, array.copy_ld};
  }

  void* take_bytes(std::size_t bytes, bool is_needed) override {
    const auto count = static_cast<Index>(bytes);
    return is_needed ? pipeline_.take<std::byte>(count) : pipeline_.try_take_bytes(count);
  }

  host::Pipeline& pipeline_;
  bool declines_failure_;
};

}  // namespace

void perform_lapack(host::Pipeline& pipeline, const Call& call, bool is_alone) {
  const LapackArguments& given = call.lapack();
  OnPipeline staging(pipeline, (call.is_spectral() || call.is_estimate()) && !is_alone);
  stage_lapack(staging, call, Memory::host);
  *given.info = call.is_estimate() ? 0 : staging.awaited_info();  // rcond is 0 after an overflow
  if (call.routine != Routine::syevr || given.pivots == nullptr) return;
  for (Index i = 0; i < 2 * Index{call.m}; ++i) given.pivots[i] = i % 2 == 0 ? 1 : call.m;
}

}  // namespace gabbro::dropin
