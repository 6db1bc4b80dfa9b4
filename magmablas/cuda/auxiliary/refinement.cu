#include "cuda/auxiliary/refinement.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fold.cuh"
#include "cuda/pattern/visit.cuh"

namespace gabbro::cuda {
namespace {

// Leaves each column's progress in the work array.
template <class T>
struct TestingColumns {
  static constexpr FoldDepth kDepth{4, 2};

  struct State {
    double of_x;
    double of_r;

    GABBRO_DEVICE void merge(State other) {
      of_x = larger(of_x, other.of_x);
      of_r = larger(of_r, other.of_r);
    }
  };

  struct Line {
    unsigned begin;
    unsigned end;
    unsigned j;
    const ResidualTest<T>& problem;

    GABBRO_DEVICE State load(unsigned i) const {
      return {problem.size_of(arch::load_element(&problem.x(i, j))),
              problem.size_of(arch::load_element(&problem.r(i, j)))};
    }
    GABBRO_DEVICE void add(State& state, State sizes, unsigned /*i*/) const { state.merge(sizes); }
    GABBRO_DEVICE void finish(State state) const {
      problem.work[j] = static_cast<float>(problem.progress(state.of_x, state.of_r));
    }
  };

  ResidualTest<T> problem;

  GABBRO_DEVICE Line line(Index /*item*/, unsigned j) const {
    return {0, static_cast<unsigned>(problem.x.rows), j, problem};
  }
};

// The work array is the one line.
template <class T>
struct Deciding {
  struct State {
    float worst;

    GABBRO_DEVICE void merge(State other) { worst = larger(worst, other.worst); }
  };

  struct Line {
    unsigned begin;
    unsigned end;
    const ResidualTest<T>& problem;

    GABBRO_DEVICE float load(unsigned j) const { return problem.work[j]; }
    GABBRO_DEVICE void add(State& state, float progress, unsigned /*j*/) const {
      state.merge({progress});
    }
    GABBRO_DEVICE void finish(State state) const {
      problem.decide(static_cast<Progress>(static_cast<int>(state.worst)));
    }
  };

  ResidualTest<T> problem;

  GABBRO_DEVICE Line line(Index /*item*/, unsigned /*index*/) const {
    return {0, static_cast<unsigned>(problem.x.cols), problem};
  }
};

template <class T>
struct CopyingIf {
  struct Row {
    const ConditionalCopy<T>& problem;
    bool of_row;  // the condition

    GABBRO_DEVICE T load(unsigned i, unsigned j) const {
      return of_row ? arch::load_element(&problem.source(i, j)) : T(0);
    }
    GABBRO_DEVICE void store(unsigned i, unsigned j, T entry) const {
      if (of_row) arch::store_element(&problem.target(i, j), entry);
    }
  };

  ConditionalCopy<T> problem;

  GABBRO_DEVICE Row on_row(unsigned /*i*/) const { return {problem, *problem.condition}; }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const ResidualTest<T>& problem) {
  fold(launcher, TestingColumns<T>{problem}, {problem.x.cols, problem.x.rows, true});
  fold(launcher, Deciding<T>{problem}, {1, problem.x.cols, true});
}

template <class T>
void launch(Launcher& launcher, const ConditionalCopy<T>& problem) {
  visit_matrix(launcher.target, problem.target.rows, problem.target.cols, Region::full,
               CopyingIf<T>{problem});
}

#define GABBRO_INSTANTIATE(T)                              \
  template void launch(Launcher&, const ResidualTest<T>&); \
  template void launch(Launcher&, const ConditionalCopy<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
