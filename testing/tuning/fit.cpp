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
                                          &TuningRow::per_partial};

struct Observation {
  int shape;
  cuda::TileShape tile;
  cuda::TileGrid grid;
  cuda::Workload workload;
  double nanoseconds;

  double predicted(const TuningRow& row) const {
    return cuda::predicted_nanoseconds(row, tile, grid, workload, {});
  }
};

// The observations of one problem.
using Contest = std::vector<Observation>;

double best_time(const Contest& contest) {
  return std::ranges::min(contest, {}, &Observation::nanoseconds).nanoseconds;
}

// Relative errors, weighted towards the plans that come close to winning.
double misfit(const TuningRow& row, int shape, const std::vector<Contest>& contests) {
  double total = 0;
  for (const Contest& contest : contests) {
    const double best = best_time(contest);
    for (const Observation& seen : contest) {
      if (seen.shape != shape) continue;
      const double error = std::log(seen.predicted(row) / seen.nanoseconds);
      total += std::hypot(error, 0.01) * std::pow(best / seen.nanoseconds, 3);
    }
  }
  return total;
}

// Coordinate descent by ever smaller factors.
TuningRow fit_row(TuningRow row, int shape, const std::vector<Contest>& contests) {
  double least = misfit(row, shape, contests);
  for (int sweep = 0; sweep < 120; ++sweep) {
    const double factor = 1 + 0.5 * std::pow(0.95, sweep);
    for (const auto field : kFields) {
      for (const double change : {factor, 1 / factor}) {
        TuningRow trial = row;
        trial.*field *= change;
        const double trial_misfit = misfit(trial, shape, contests);
        if (trial_misfit < least) std::tie(row, least) = std::pair(trial, trial_misfit);
      }
    }
  }
  return row;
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
    by_problem[{s.ops, s.m, s.n, s.k}].push_back(
        {s.shape, cuda::Catalogue<T>::kShapes[s.shape],
         cuda::make_grid(problem, s.shape, s.split_tiles, s.parts), cuda::workload_of(problem),
         s.nanoseconds});
  }
  std::vector<Contest> contests;
  contests.reserve(by_problem.size());
  for (auto& [problem, contest] : by_problem) contests.push_back(std::move(contest));
  return contests;
}

template <class T>
void fit_type(const char* name, const std::vector<Sample>& samples, std::ostream& out,
              std::ostream& report) {
  const std::vector<Contest> contests = contests_of<T>(samples);
  if (contests.empty()) throw std::runtime_error(std::string("there are no samples of ") + name);
  std::vector<TuningRow> rows;
  out << "template <>\nstd::span<const TuningRow> tuning_rows<" << name << ">() {\n"
      << "  static constexpr TuningRow kRows[kShapeCount<" << name << ">] = {\n";
  for (int shape = 0; shape < cuda::kShapeCount<T>; ++shape) {
    rows.push_back(fit_row(cuda::tuning_rows<T>()[shape], shape, contests));
    for (const auto field : kFields)
      out << (field == kFields[0] ? "      {" : ", ") << rows.back().*field;
    out << "},\n";
  }
  out << "  };\n  return kRows;\n}\n\n";

  double total = 0;
  double worst = 1;
  for (const Contest& contest : contests) {
    const Observation chosen = std::ranges::min(
        contest, {}, [&](const Observation& seen) { return seen.predicted(rows[seen.shape]); });
    total += chosen.nanoseconds / best_time(contest);
    worst = std::max(worst, chosen.nanoseconds / best_time(contest));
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
  out << "// Fitted by tune_gemm to timings on an H100 SXM. The columns are those of TuningRow.\n"
         "#include \"cuda/select/cost_model.hpp\"\n\nnamespace gabbro::cuda {\n\n";
  fit_type<float>("float", all, out, report);
  fit_type<double>("double", all, out, report);
  fit_type<ComplexFloat>("ComplexFloat", all, out, report);
  fit_type<ComplexDouble>("ComplexDouble", all, out, report);
  out << "}  // namespace gabbro::cuda\n";
}

}  // namespace gabbro::tuning
