#pragma once

#include <functional>
#include <string>
#include <vector>

#include "framework/gemm_call.hpp"
#include "framework/testbed.hpp"

namespace gabbro::tester {

template <class T>
struct GemmImplementation {
  std::string name;
  std::string function;
  Place place;
  std::function<void(const GemmCall<T>&)> call;
};

// Gabbro's routine, then the rivals that the options ask for, the device's before the host's.
// Throws if the options name a routine or a rival that does not exist.
template <class T>
std::vector<GemmImplementation<T>> gemm_implementations(const Options& options, Testbed& testbed);

}  // namespace gabbro::tester
