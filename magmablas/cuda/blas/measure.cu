#include "cuda/blas/measure.hpp"
#include "cuda/blas/measures.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fold.cuh"

namespace gabbro::cuda {
namespace {

template <class T, template <class> class Measure>
struct MeasuringFolder {
  using Real = RealOf<T>;
  using State = Measure<Real>;
  static constexpr bool kFindsExtreme = std::is_same_v<State, Extreme<Real>>;

  struct Line {
    unsigned begin;
    unsigned end;
    const Measurement<T>& job;
    unsigned index;
    const T* first;

    GABBRO_DEVICE T load(unsigned position) const {
      return arch::load_element(first + position * job.lines.step);
    }

    GABBRO_DEVICE void add(State& state, T entry, unsigned position) const {
      if (job.real_diagonal && position == index) entry = T(real_part(entry));
      if constexpr (std::is_same_v<State, SumOfSquares<Real>>) {
        add_squares(state, entry);
        if (job.mirrored && position != index) add_squares(state, entry);
      } else if constexpr (kFindsExtreme) {
        state.add(size_of(entry), position, job.kind == Reduce::smallest);
      } else {
        state.add(size_of(entry));
      }
    }

    GABBRO_DEVICE void finish(State state) const {
      job.values[index] = job.adds ? job.values[index] + state.value() : state.value();
      if constexpr (kFindsExtreme) {
        if (job.positions != nullptr) job.positions[index] = state.position;
      }
    }

    GABBRO_DEVICE static void add_squares(SumOfSquares<Real>& state, T entry) {
      state.add(real_part(entry));
      if (kIsComplex<T>) state.add(imaginary_part(entry));
    }

    GABBRO_DEVICE Real size_of(T entry) const {
      if constexpr (kIsComplex<T>) {
        const Real sum = std::abs(entry.re) + std::abs(entry.im);
        // hypot hides a NaN beside an Inf.
        return job.by_modulus && !std::isnan(sum) ? abs(entry) : sum;
      } else {
        return std::abs(entry);
      }
    }
  };

  Measurement<T> job;

  GABBRO_DEVICE Line line(Index /*item*/, unsigned index) const {
    const Lines<T>& lines = job.lines;
    return {lines.mask.begin(index), lines.mask.end(index, lines.length), job, index,
            lines.data + index * lines.line_step};
  }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const Measurement<T>& measurement) {
  const FoldShape shape = measurement.lines.shape();
  if (measurement.kind == Reduce::absolute_sum) {
    fold(launcher, MeasuringFolder<T, SumOfSizes>{measurement}, shape);
  } else if (measurement.kind == Reduce::norm) {
    fold(launcher, MeasuringFolder<T, SumOfSquares>{measurement}, shape);
  } else {
    fold(launcher, MeasuringFolder<T, Extreme>{measurement}, shape);
  }
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const Measurement<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
