#include "framework/checks/exact.hpp"

#include <vector>

namespace gabbro::tester {
namespace {

Exact sum_between(Index first, Index last, const std::function<Exact(Index)>& term) {
  constexpr Index kTermsOfRun = 16;
  if (last - first > kTermsOfRun) {
    const Index middle = first + (last - first) / 2;
    return sum_between(first, middle, term) + sum_between(middle, last, term);
  }
  Exact total;
  for (Index i = first; i < last; ++i) total = total + term(i);
  return total;
}

}  // namespace

Exact sum(Index count, const std::function<Exact(Index)>& term) {
  return sum_between(0, count, term);
}

Exact sum(ThreadPool& pool, Index count, const std::function<Exact(Index)>& term) {
  const std::vector<Exact> pieces = pool.map_pieces(
      0, count, [&](Index first, Index last) { return sum_between(first, last, term); });
  return sum(std::ssize(pieces), [&](Index i) { return pieces[i]; });
}

}  // namespace gabbro::tester
