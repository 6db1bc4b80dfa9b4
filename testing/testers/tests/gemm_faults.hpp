// Gemm testers whose routine has a planted fault.
#pragma once

#include <functional>
#include <utility>

#include "testers/gemm_tester.hpp"

namespace gabbro::tester {

// Stands in for a gemm, given the call and the right routine.
template <class T, class In = T>
using Fault =
    std::function<void(GemmCall<T, In>, const std::function<void(const GemmCall<T, In>&)>&)>;

// Gabbro's gemm with a fault, against a sound copy in host memory.
template <class T, class In>
GemmSource<T, In> planted(GemmSource<T, In> source, Fault<T, In> fault) {
  return [=](const Options& options, Testbed& testbed) {
    auto all = source(options, testbed);
    const auto right = all.front().call;
    all.front().call = [=](const GemmCall<T, In>& call) { fault(call, right); };
    all.push_back({"Sound", "sound_gemm", Place::host, right});
    return all;
  };
}

template <class T>
Tester with_fault(Fault<T> fault) {
  return gemm_tester<T>(planted<T, T>(gemm_implementations<T>, std::move(fault)));
}

// A right gemm that then changes one element, given by its place relative to C.
template <class T>
Tester changing(Index row, Index col, std::function<T(T)> change) {
  return with_fault<T>([=](const GemmCall<T>& call, const auto& right) {
    right(call);
    T& element = call.c[row + col * call.ldc];
    element = change(element);
  });
}

}  // namespace gabbro::tester
