#pragma once

#include <functional>
#include <vector>

#include "framework/program.hpp"
#include "testers/gemm_implementations.hpp"

namespace gabbro::tester {

template <class T, class In = T>
using GemmSource = std::function<std::vector<GemmImplementation<T, In>>(const Options&, Testbed&)>;

// testing_Xgemm. Its own tests replace the source of implementations, to plant faults.
template <class T>
Tester gemm_tester(GemmSource<T> source = gemm_implementations<T>);

// testing_hgemm, whose --version chooses between the two types of result.
Tester hgemm_tester(GemmSource<Half> half_source = hgemm_implementations<Half>,
                    GemmSource<float, Half> float_source = hgemm_implementations<float>);

}  // namespace gabbro::tester
