#include "framework/procedure_run.hpp"

#include <algorithm>
#include <deque>

#include "framework/bound_call.hpp"
#include "framework/evidence.hpp"
#include "framework/host_blas.hpp"
#include "framework/procedure.hpp"

namespace gabbro::tester {
namespace {

struct Stage {
  const Step* step;  // null for the call under test
  Implementation implementation;

  Phase phase() const { return step == nullptr ? Phase::timed : step->phase; }
  bool is_copy() const { return step != nullptr && step->routine == Step::kCopy; }
};

// One library's way through a procedure.
using Route = std::vector<Stage>;

// The first timed stage gives a route its name and its place.
const Implementation& leader_of(const Route& route) {
  return std::ranges::find(route, Phase::timed, &Stage::phase)->implementation;
}

// Empty if the library lacks a step. find(step) leaves the parameters to this function.
Route route_of(const Steps& steps, const std::function<Implementation(const Step&)>& find) {
  Route route;
  for (const Step& step : steps) {
    Stage& stage = route.emplace_back(Stage{&step, {}});
    if (stage.is_copy()) continue;
    stage.implementation = find(step);
    if (!stage.implementation.function.call) return {};
    stage.implementation.parameters = [&step](const Problem&) -> auto& { return step.parameters; };
  }
  return route;
}

Implementation vendor_step(const Step& step, Batching batching, Testbed& testbed) {
  VendorBlas& cublas = *testbed.vendor();
  const std::string name = vendor_spelling(step.routine, batching);
  if (Function function = cublas.function("cublas" + name); function.call) {
    return {"cuBLAS", function, cublas.handle(), Place::device, batching, Maxima::none, {}};
  }
  VendorSolver* const solver = testbed.solver();
  const Function function = solver == nullptr ? Function{} : solver->function("cusolverDn" + name);
  return {"cuSOLVER", function, nullptr, Place::device, batching, Maxima::none, {}};
}

Route vendor_route(const Routine& routine, const Problem& problem, Testbed& testbed) {
  if (testbed.vendor() == nullptr) return {};
  return route_of(problem.procedure->vendor,
                  [&](const Step& step) { return vendor_step(step, routine.batching, testbed); });
}

std::vector<Route> routes_of(const Routine& routine, const Problem& problem, Testbed& testbed) {
  const Implementation ours = implementations_of(routine, problem, testbed).front();
  std::vector<Route> routes{route_of(problem.procedure->own, [&](const Step& step) {
    Implementation helper = ours;
    helper.function = step.own[static_cast<std::size_t>(problem.type())];
    return helper;
  })};
  routes.front().push_back({nullptr, ours});
  routes.push_back(vendor_route(routine, problem, testbed));
  if (problem.options().run_cpu.value_or(testbed.vendor() == nullptr)) {
    routes.push_back(route_of(problem.procedure->host, [](const Step& step) {
      const Function function = host_function(step.routine);
      return Implementation{"OpenBLAS",     function,     nullptr, Place::host,
                            Batching::none, Maxima::none, {}};
    }));
  }
  std::erase_if(routes, [](const Route& route) { return route.empty(); });
  return routes;
}

std::vector<Place> places_of(const std::vector<Route>& routes) {
  std::vector<Place> places(routes.size());
  std::ranges::transform(routes, places.begin(),
                         [](const Route& route) { return leader_of(route).place; });
  return places;
}

// A route with its arguments.
class Runner {
 public:
  Runner(Testbed& testbed, const Route& route, std::size_t index, const Workload& workload,
         const StoredOperands& operands) {
    for (const Stage& stage : route) {
      auto& calls = calls_[static_cast<std::size_t>(stage.phase())];
      if (!stage.is_copy()) {
        calls.emplace_back(std::ref(
            bound_.emplace_back(testbed, stage.implementation, index, workload, operands)));
        continue;
      }
      StoredOperand* const from = operands[stage.step->parameters[0].operand.index].get();
      StoredOperand* const to = operands[stage.step->parameters[1].operand.index].get();
      calls.emplace_back([=] { to->copy_from(index, *from); });
    }
  }

  void run(Phase phase) const {
    for (const auto& call : calls_[static_cast<std::size_t>(phase)]) call();
  }

 private:
  std::deque<BoundCall> bound_;
  std::array<std::vector<std::function<void()>>, 3> calls_;
};

std::string timed_functions(const Route& route) {
  std::string names;
  for (const Stage& stage : route) {
    if (stage.phase() != Phase::timed) continue;
    names.append(names.empty() ? "" : "+").append(stage.implementation.function.name);
  }
  return names;
}

}  // namespace

std::vector<Place> procedure_places(const Routine& routine, const Problem& problem,
                                    Testbed& testbed) {
  return places_of(routes_of(routine, problem, testbed));
}

std::string procedure_vendor(const Routine& routine, const Problem& problem, Testbed& testbed) {
  const Route route = vendor_route(routine, problem, testbed);
  return route.empty() ? "cuSOLVER" : leader_of(route).name;
}

std::vector<Outcome> measure_procedure(const Routine& routine, const Workload& workload,
                                       Testbed& testbed) {
  const Problem& problem = workload.largest();
  const std::vector<Route> routes = routes_of(routine, problem, testbed);
  const std::vector<Place> places = places_of(routes);
  const StoredOperands operands = store_operands(testbed, workload, places);

  std::deque<Runner> runners;
  std::vector<std::function<void()>> calls;
  std::vector<Outcome> outcomes;
  for (std::size_t i = 0; i < routes.size(); ++i) {
    const Runner& runner = runners.emplace_back(testbed, routes[i], i, workload, operands);
    // A function without a queue does not wait for ours, so each phase starts on an idle device.
    for (const Phase phase : {Phase::before, Phase::timed, Phase::after}) {
      testbed.finish();
      runner.run(phase);
    }
    calls.emplace_back([&runner] { runner.run(Phase::timed); });
    outcomes.push_back({leader_of(routes[i]).name, timed_functions(routes[i])});
  }
  testbed.finish();
  if (problem.options().check != 0) check_procedure(testbed, workload, operands, outcomes);

  const auto prepare = [&](std::size_t i) {
    for (const auto& operand : operands) operand->restore(i);
    testbed.finish();
    runners[i].run(Phase::before);
    testbed.finish();
  };
  const std::vector<Timing> timings = testbed.time(calls, places, {prepare, 1});
  for (std::size_t i = 0; i < outcomes.size(); ++i) outcomes[i].timing = timings[i];
  return outcomes;
}

}  // namespace gabbro::tester
