// The testers of the matrix norms, with a row for each norm.
#include <numeric>

#include "framework/gabbro_functions.hpp"
#include "testers/blas_testers.hpp"

namespace gabbro::tester {
namespace {

struct Norm {
  char letter;
  const char* name;
};

Exact larger(const Exact& a, const Exact& b) { return a.value.re < b.value.re ? b : a; }

Exact exact_norm(char norm, const Entries& a, Index m, Index n, ThreadPool& pool) {
  const bool by_rows = norm == 'I';
  const Index length = by_rows ? n : m;
  std::vector<Exact> lines(by_rows ? m : n);
  pool.run(std::ssize(lines), [&](Index line) {
    const auto term = [&](Index place) {
      const Exact entry = by_rows ? a(line, place) : a(place, line);
      return norm == 'F' ? squared_modulus_of(entry) : modulus_of(entry);
    };
    Exact result = norm == 'M' ? Exact() : sum(length, term);
    for (Index place = 0; norm == 'M' && place < length; ++place) {
      result = larger(result, term(place));
    }
    lines[line] = result;
  });
  if (norm == 'F') return square_root(sum(std::ssize(lines), [&](Index i) { return lines[i]; }));
  return std::accumulate(lines.begin(), lines.end(), Exact(), larger);
}

void describe_norm(Problem& p, Norm norm, Structure structure) {
  const bool general = structure == Structure::zero;
  p.record("norm", p.variant = norm.name);
  const char uplo = general ? 'G' : p.triangle();
  const Index n = p.n();
  const Index m = general ? p.m() : n;
  const Index length = norm.letter == 'I' || norm.letter == 'M' ? m : n;
  const OperandId a =
      p.add({.name = "A", .rows = m, .cols = n, .region = region_of(uplo), .structure = structure});
  const OperandId work = p.add_scratch("dwork", length, real_of(p.type()));
  const Parameter second = general ? Parameter(m) : Parameter(uplo);
  p.call({norm.letter, second, n, a, work, length, kResult});
  p.host = {"", {norm.letter, second, n, a, work, kResult}};
  if (norm.letter != 'M') p.terms = norm.letter == 'F' ? m + n : norm.letter == 'I' ? n : m;
  p.expect_number(real_of(p.type()), [=](const Inputs& in, ThreadPool& pool) {
    return exact_norm(norm.letter, in.entries(a), m, n, pool);
  });
}

std::vector<Routine> each_norm(const Functions& functions, Structure structure) {
  std::vector<Routine> routines;
  for (const Norm norm : {Norm{'1', "one"}, {'I', "inf"}, {'M', "max"}, {'F', "frobenius"}}) {
    routines.push_back({functions, [=](Problem& p) { describe_norm(p, norm, structure); }});
  }
  return routines;
}

}  // namespace

std::vector<TesterFamily> norm_families() {
  return {
      {"lange", each_norm(GABBRO_FUNCTIONS(magmablas_slange, magmablas_dlange, magmablas_clange,
                                           magmablas_zlange),
                          Structure::zero)},
      {"lansy", each_norm(GABBRO_FUNCTIONS(magmablas_slansy, magmablas_dlansy, magmablas_clansy,
                                           magmablas_zlansy),
                          Structure::symmetric)},
      {"lanhe", each_norm(GABBRO_FUNCTIONS(nullptr, nullptr, magmablas_clanhe, magmablas_zlanhe),
                          Structure::hermitian)},
  };
}

}  // namespace gabbro::tester
