#include "framework/checks/evidence.hpp"

#include <cmath>

namespace gabbro::tester {
namespace {

constexpr Index kLongestExactProbe = 32;
constexpr Index kRandomProbes = 2;
// In units of roundoff, as in MAGMA's testers.
constexpr double kResidualTolerance = 30;

}  // namespace

WideMatrix Evidence::given(OperandId id) const {
  Operand a = problem_[id];
  if (a.definite) a.region = Region::full;
  const RandomStream random = Inputs(problem_, item_).entries(id).random();
  const auto read = [a, random](Index col, Index first_row, Index count, ComplexDouble* entries) {
    visit(*a.type, [&]<class T>(T) {
      const Operand local = a;  // stays in registers
      for (Index i = 0; i < count; ++i) {
        entries[i] = widened(Entries(local, random).stored<T>(first_row + i, col));
      }
    });
  };
  return {a.rows, a.cols, is_complex(*a.type), &pool_, a.cols + 1, [](Index, Index) {}, read};
}

std::vector<int> Evidence::integers(OperandId id) const {
  const Vectors columns = columns_of(computed(id));
  std::vector<int> values;
  for (const Wide z : columns.front()) values.push_back(static_cast<int>(z.re));
  return values;
}

Vectors Evidence::probes(Index length) const {
  const Options& options = problem_.options();
  const bool exact = length <= kLongestExactProbe || options.check == 2;
  Vectors x(exact ? length : kRandomProbes, Vector(length, 0));
  const RandomStream random = random_stream(options, Draws::probes);
  const long double size = 1 / std::sqrt(static_cast<long double>(kRandomProbes));
  std::uint64_t draws = 0;
  for (std::size_t j = 0; j < x.size(); ++j) {
    if (exact) {
      x[j][j] = 1;
    } else {
      for (Wide& entry : x[j]) entry = random.bits(draws++) % 2 == 0 ? size : -size;
    }
  }
  return x;
}

void Evidence::measure(const std::string& name, double error, double scale) {
  if (is_on_factors_ && name == "residual") return measure("factors", error, scale);
  const double ratio = relative(error, scale);
  for (auto& [known, worst] : errors) {
    if (known != name) continue;
    if (is_worse(ratio, worst)) worst = ratio;
    return;
  }
  errors.emplace_back(name, ratio);
}

void Evidence::judge_as_factors(const std::function<void()>& judge) {
  is_on_factors_ = true;
  judge();
  is_on_factors_ = false;
}

double residual_limit(const Problem& problem) {
  return problem.options().tolerance.value_or(kResidualTolerance) * problem.roundoff();
}

}  // namespace gabbro::tester
