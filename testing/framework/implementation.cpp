#include "framework/implementation.hpp"

#include <cctype>
#include <stdexcept>

#include "framework/host_blas.hpp"

namespace gabbro::tester {
namespace {

const std::vector<Parameter>& own_parameters(const Problem& problem) { return problem.parameters; }

template <std::optional<Counterpart> Problem::*kRival>
const std::vector<Parameter>& rival_parameters(const Problem& problem) {
  const std::vector<Parameter>& parameters = (problem.*kRival)->parameters;
  return parameters.empty() ? problem.parameters : parameters;
}

// "magma_zgemm_batched" gives "zgemm".
std::string blas_name(const Counterpart& counterpart, const std::string& function) {
  if (!counterpart.routine.empty()) return counterpart.routine;
  const std::size_t first = function.find('_') + 1;
  return function.substr(first, function.find('_', first) - first);
}

Function cublas_function(VendorBlas& cublas, const std::string& routine, Batching batching) {
  if (batching == Batching::variable) return {};
  return cublas.function("cublas" + vendor_spelling(routine, batching));
}

}  // namespace

std::string vendor_spelling(std::string routine, Batching batching) {
  routine.front() = static_cast<char>(std::toupper(routine.front()));
  if (batching == Batching::strided) routine += "Strided";
  return routine + (batching == Batching::none ? "" : "Batched");
}

std::vector<Implementation> implementations_of(const Routine& routine, const Problem& problem,
                                               const Testbed& testbed) {
  const Function& ours = routine.functions[static_cast<std::size_t>(problem.type())];
  std::vector<Implementation> all{{"Gabbro", ours, testbed.queue(), Place::device, routine.batching,
                                   routine.maxima, own_parameters}};
  const auto add = [&](Implementation rival) {
    if (rival.function.call) all.push_back(std::move(rival));
  };
  VendorBlas* const cublas = testbed.vendor();
  if (cublas != nullptr && problem.vendor) {
    add({"cuBLAS",
         cublas_function(*cublas, blas_name(*problem.vendor, ours.name), routine.batching),
         cublas->handle(), Place::device, routine.batching, Maxima::none,
         rival_parameters<&Problem::vendor>});
  }
  const std::optional<bool> run_cpu = problem.options().run_cpu;
  if (run_cpu == true && !has_host_blas()) {
    throw std::invalid_argument("-l needs OpenBLAS, which this build lacks");
  }
  if (problem.host && run_cpu.value_or(cublas == nullptr)) {
    add({"OpenBLAS", host_function(blas_name(*problem.host, ours.name)), nullptr, Place::host,
         Batching::none, Maxima::none, rival_parameters<&Problem::host>});
  }
  return all;
}

}  // namespace gabbro::tester
