#pragma once

#include <functional>
#include <vector>

#include "framework/program.hpp"
#include "testers/gemm_implementations.hpp"

namespace gabbro::tester {

template <class T>
using GemmSource = std::function<std::vector<GemmImplementation<T>>(const Options&, Testbed&)>;

// testing_Xgemm. Its own tests replace the source of implementations, to plant faults.
template <class T>
Tester gemm_tester(GemmSource<T> source = gemm_implementations<T>);

}  // namespace gabbro::tester
