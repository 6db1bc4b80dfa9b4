#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <tuple>
#include <vector>

#include "cuda/select/cost_model.hpp"
#include "cuda/select/plan.hpp"
#include "tuning/sample.hpp"

namespace gabbro::tuning {
namespace {

using cuda::TuningRow;

constexpr double TuningRow::*kFields[] = {&TuningRow::step_busy,    &TuningRow::step_alone,
                                          &TuningRow::block_busy,   &TuningRow::block_alone,
                                          &TuningRow::per_kilobyte, &TuningRow::split_launch,
                                          &TuningRow::per_partial,  &TuningRow::per_misaligned};

struct Observation {
  int shape;
  cuda::TileShape tile;
  cuda::TileGrid grid;
  cuda::Workload workload;
  double nanoseconds;
  double regret = 0;     // the logarithm of its time over the best plan's
  double predicted = 0;  // likewise for its predicted time
  double appeal = 0;     // how likely the planner is to choose it, were the rows a little different
};

// The observations of one problem.
struct Contest {
  std::vector<Observation> plans;
  double best = HUGE_VAL;
};

void predict(const TuningRow& row, int shape, std::vector<Contest>& contests) {
  constexpr double kNearTie = 0.015;
  for (Contest& contest : contests) {
    for (Observation& seen : contest.plans) {
      if (seen.shape != shape) continue;
      const double time = cuda::predicted_nanoseconds(row, seen.tile, seen.grid, seen.workload, {});
      seen.predicted = std::log(time / contest.best);
      seen.appeal = std::exp(-seen.predicted / kNearTie);
    }
  }
}

// What the planner's choices lose, and the relative errors of the plans that come close to winning.
// Long problems count more, since they are timed more precisely.
double misfit(const std::vector<Contest>& contests) {
  double total = 0;
  for (const Contest& contest : contests) {
    double appeal = 0;
    double regret = 0;
    double closeness = 0;
    double error = 0;
    for (const Observation& seen : contest.plans) {
      const double weight = contest.best * contest.best / (seen.nanoseconds * seen.nanoseconds);
      appeal += seen.appeal;
      regret += seen.appeal * seen.regret;
      closeness += weight;
      error += weight * std::abs(seen.predicted - seen.regret);
    }
    total += std::cbrt(contest.best) * (2 * regret / appeal + error / closeness);
  }
  return total;
}

// Coordinate descent by ever smaller factors.
void improve(std::vector<TuningRow>& rows, std::vector<Contest>& contests) {
  for (int shape = 0; shape < std::ssize(rows); ++shape) predict(rows[shape], shape, contests);
  double least = misfit(contests);
  for (int round = 0; round < 300; ++round) {
    const double factor = 1 + 0.5 * std::pow(0.85, round % 30);
    for (int shape = 0; shape < std::ssize(rows); ++shape) {
      for (const auto field : kFields) {
        for (const double change : {factor, 1 / factor}) {
          TuningRow trial = rows[shape];
          trial.*field *= change;
          predict(trial, shape, contests);
          const double trial_misfit = misfit(contests);
          if (trial_misfit < least) std::tie(rows[shape], least) = std::pair(trial, trial_misfit);
        }
      }
      predict(rows[shape], shape, contests);
    }
  }
}

template <class T>
std::vector<Contest> contests_of(const std::vector<Sample>& samples) {
  std::map<std::tuple<std::string, Index, Index, Index>, Contest> by_problem;
  for (const Sample& s : samples) {
    if (s.type != kLetter<T>) continue;
    if (s.shape < 0 || s.shape >= cuda::kShapeCount<T>) {
      throw std::runtime_error("the samples were measured with another catalogue");
    }
    const Gemm<T> problem = s.problem<T>();
    Contest& contest = by_problem[{s.ops, s.m, s.n, s.k}];
    contest.best = std::min(contest.best, s.nanoseconds);
    contest.plans.push_back({s.shape, cuda::Catalogue<T>::kShapes[s.shape],
                             cuda::make_grid(problem, s.shape, s.split_tiles, s.parts),
                             cuda::workload_of(problem), s.nanoseconds});
  }
  std::vector<Contest> contests;
  contests.reserve(by_problem.size());
  for (auto& [problem, contest] : by_problem) {
    for (Observation& seen : contest.plans) seen.regret = std::log(seen.nanoseconds / contest.best);
    contests.push_back(std::move(contest));
  }
  return contests;
}

template <class T>
void fit_type(const char* name, const std::vector<Sample>& samples, std::ostream& out,
              std::ostream& report) {
  std::vector<Contest> contests = contests_of<T>(samples);
  if (contests.empty()) throw std::runtime_error(std::string("there are no samples of ") + name);
  std::vector<TuningRow> rows(cuda::tuning_rows<T>().begin(), cuda::tuning_rows<T>().end());
  improve(rows, contests);
  out << "template <>\nstd::span<const TuningRow> tuning_rows<" << name << ">() {\n"
      << "  static constexpr TuningRow kRows[kShapeCount<" << name << ">] = {\n";
  for (const TuningRow& row : rows) {
    for (const auto field : kFields) out << (field == kFields[0] ? "      {" : ", ") << row.*field;
    out << "},\n";
  }
  out << "  };\n  return kRows;\n}\n\n";

  double total = 0;
  double worst = 1;
  for (const Contest& contest : contests) {
    const Observation chosen = std::ranges::min(contest.plans, {}, &Observation::predicted);
    total += chosen.nanoseconds / contest.best;
    worst = std::max(worst, chosen.nanoseconds / contest.best);
  }
  report << name << ": the chosen plan takes " << total / static_cast<double>(contests.size())
         << " times the best on average, and " << worst << " at worst\n";
}

}  // namespace

void fit(std::istream& samples, std::ostream& out, std::ostream& report) {
  std::vector<Sample> all;
  for (Sample sample{}; samples >> sample;) all.push_back(sample);
  if (!samples.eof())
    throw std::runtime_error("line " + std::to_string(all.size() + 1) + " is not a sample");

  out.precision(4);
  out << "// Fitted by tune_gemm to the timings of one GPU. The columns are those of TuningRow.\n"
         "#include \"cuda/select/cost_model.hpp\"\n\nnamespace gabbro::cuda {\n\n";
  fit_type<float>("float", all, out, report);
  fit_type<double>("double", all, out, report);
  fit_type<ComplexFloat>("ComplexFloat", all, out, report);
  fit_type<ComplexDouble>("ComplexDouble", all, out, report);
  out << "}  // namespace gabbro::cuda\n";
}

}  // namespace gabbro::tuning
