// Writes and inspects the arrays that describe a batch.
#include "cuda/auxiliary/launches.hpp"
#include "cuda/pattern/fold.cuh"
#include "cuda/pattern/visit.cuh"

namespace gabbro::cuda {
namespace {

struct SettingPointers {
  PointerRamp ramp;

  GABBRO_DEVICE void* load(unsigned i, unsigned /*j*/) const { return ramp.first + i * ramp.step; }
  GABBRO_DEVICE void store(unsigned i, unsigned /*j*/, void* pointer) const {
    ramp.pointers[i] = pointer;
  }
};

// Each array is a line.
struct InspectingFolder {
  struct State {
    int largest;
    int too_small;
    int zero;
    int shortfall;  // of the smallest from INT_MAX, since a state starts as zeros

    GABBRO_DEVICE void merge(State other) {
      *this = {larger(largest, other.largest), too_small | other.too_small, zero | other.zero,
               larger(shortfall, other.shortfall)};
    }
  };
  struct Size {
    int value;
    int floor;
  };

  struct Line {
    unsigned begin;
    unsigned end;
    SizeArray array;
    SizeFinding* finding;

    GABBRO_DEVICE Size load(unsigned i) const {
      return {array.values[i], array.floors != nullptr ? array.floors[i] : 0};
    }
    GABBRO_DEVICE void add(State& state, Size size, unsigned /*i*/) const {
      state.merge({size.value, size.value < size.floor ? 1 : 0, size.value == 0 ? 1 : 0,
                   INT_MAX - larger(size.value, 0)});
    }
    GABBRO_DEVICE void finish(State state) const {
      *finding = {state.largest, state.too_small != 0, state.zero != 0, INT_MAX - state.shortfall};
    }
  };

  SizeArrays problem;
  SizeFindings* findings;

  GABBRO_DEVICE Line line(Index /*item*/, unsigned index) const {
    const SizeArray array = problem.arrays[index];
    return {0, array.values != nullptr ? static_cast<unsigned>(problem.count) : 0, array,
            findings->of_array + index};
  }
};

}  // namespace

void launch(Launcher& launcher, const PointerRamp& problem) {
  visit_vector(launcher.target, problem.count, SettingPointers{problem});
}

void launch(Launcher& launcher, const SizeArrays& problem, SizeFindings* findings) {
  fold(launcher, InspectingFolder{problem, findings}, {kMostSizeArrays, problem.count, true});
}

}  // namespace gabbro::cuda
