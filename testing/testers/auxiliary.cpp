// The testers of the routines that copy, fill, scale, add and rearrange matrices.
#include <algorithm>
#include <memory>
#include <stdexcept>
#include <unordered_map>

#include "framework/gabbro_functions.hpp"
#include "testers/blas_testers.hpp"

namespace gabbro::tester {
namespace {

Formula copy_of(OperandId a, char op) {
  return [=](const Inputs& in, Index i, Index j) { return exactly(in(a, op, i, j)); };
}

// b = alpha op(a) + beta b, which is m by n.
Counterpart geam_in_place(const Problem& p, char op, Index m, Index n, Scalar alpha, OperandId a,
                          Scalar beta, OperandId b) {
  return {p.named("geam"), {op, 'N', m, n, alpha, a, beta, b, b}};
}

void lacpy(Problem& p) {
  const char uplo = p.part();
  const Index m = p.m();
  const Index n = p.n();
  const Region region = region_of(uplo);
  const OperandId a = p.add({.name = "A", .rows = m, .cols = n, .region = region});
  const OperandId b =
      p.add({.name = "B", .rows = m, .cols = n, .region = region, .is_read = false});
  p.call_as_blas({uplo, m, n, a, b});
  if (uplo == 'G') p.vendor = geam_in_place(p, 'N', m, n, {p.type(), 1}, a, {p.type(), 0}, b);
  p.expect(b, copy_of(a, 'N'));
}

// alpha goes off the diagonal and beta on it, as in LAPACK.
void laset(Problem& p) {
  const char uplo = p.part();
  const Index m = p.m();
  const Index n = p.n();
  const Scalar alpha = p.alpha();
  const Scalar beta = p.beta();
  const OperandId a =
      p.add({.name = "A", .rows = m, .cols = n, .region = region_of(uplo), .is_read = false});
  p.call_as_blas({uplo, m, n, alpha, beta, a});
  p.expect(a, [=](const Inputs&, Index i, Index j) { return exactly(i == j ? beta : alpha); });
}

// Scales from beta to alpha.
void lascl(Problem& p) {
  const char uplo = p.part();
  const Index m = p.m();
  const Index n = p.n();
  const Scalar to = p.alpha(real_of(p.type()));
  const Scalar from = p.beta(real_of(p.type()));
  if (from.is(0))
    throw std::invalid_argument("lascl divides by the real part of --beta, which is 0");
  const OperandId a = p.add({.name = "A", .rows = m, .cols = n, .region = region_of(uplo)});
  const Index band = 0;
  p.call({uplo, band, band, from, to, m, n, a, kStatus});
  p.host = Counterpart{};
  p.expect(a, [=](const Inputs& in, Index i, Index j) { return to / from * in(a, i, j); });
  p.expect_success();
  p.drifts_by(to.scale / from.scale);
}

// K interchanges, at most one for each of M rows. The rows are the columns of the stored matrix.
void laswp(Problem& p) {
  const Index m = p.m();
  const Index n = p.n();
  const Index swaps = std::min(p.k(), m);
  const OperandId a = p.add({.name = "AT", .rows = n, .cols = m});
  const RandomStream random = random_stream(p.options(), Draws::pivots);
  const auto pivots = std::make_shared<std::vector<int>>(swaps);
  // Where each row that takes part comes from.
  const auto origins = std::make_shared<std::unordered_map<Index, Index>>();
  const auto origin = [&](Index row) -> Index& {
    return origins->try_emplace(row, row).first->second;
  };
  for (Index row = 0; row < swaps; ++row) {
    const Index other = row + static_cast<Index>(random.bits(row) % (m - row));
    (*pivots)[row] = static_cast<int>(other + 1);
    if (other != row) std::swap(origin(row), origin(other));
  }
  // No row is 0, so an empty range is from 2 to 1.
  const Index shift = swaps == 0 ? 1 : 0;
  p.call({n, a, 1 + shift, swaps + shift, Argument::pointer(pivots->data()), Index{1}});
  // The formula also keeps the pivots alive.
  p.expect(a, [a, origins, pivots](const Inputs& in, Index i, Index row) {
    const auto moved = origins->find(row);
    return exactly(in(a, i, moved == origins->end() ? row : moved->second));
  });
  p.bytes_moved =
      2 * static_cast<double>(origins->size() * size_of(p.type())) * static_cast<double>(n);
}

void geadd(Problem& p, bool takes_beta) {
  const Index m = p.m();
  const Index n = p.n();
  const Scalar alpha = p.alpha();
  const Scalar beta = takes_beta ? p.beta() : Scalar(p.type(), 1);
  const OperandId a = p.add({.name = "A", .rows = m, .cols = n, .is_read = !alpha.is(0)});
  const OperandId b = p.add({.name = "B", .rows = m, .cols = n, .is_read = !beta.is(0)});
  const std::vector<Parameter> with_beta{m, n, alpha, a, beta, b};
  p.call(takes_beta ? with_beta : std::vector<Parameter>{m, n, alpha, a, b});
  p.vendor = geam_in_place(p, 'N', m, n, alpha, a, beta, b);
  p.host = {p.named("geadd"), with_beta};
  p.expect(b, [=](const Inputs& in, Index i, Index j) {
    return alpha * in(a, i, j) + beta * in(b, i, j);
  });
  p.updates_with(alpha, beta);
}

void geam(Problem& p) {
  const std::pair<char, char> ops = p.op_pair();
  const Index m = p.m();
  const Index n = p.n();
  const Scalar alpha = p.alpha();
  const Scalar beta = p.beta();
  const OperandId a = p.add_for_op("A", ops.first, m, n, !alpha.is(0));
  const OperandId b = p.add_for_op("B", ops.second, m, n, !beta.is(0));
  const OperandId c = p.add({.name = "C", .rows = m, .cols = n, .is_read = false});
  p.call({ops.first, ops.second, m, n, alpha, a, beta, b, c});
  p.vendor = Counterpart{};
  p.expect(c, [=](const Inputs& in, Index i, Index j) {
    return alpha * in(a, ops.first, i, j) + beta * in(b, ops.second, i, j);
  });
}

void transpose(Problem& p, char op) {
  const Index m = p.m();
  const Index n = p.n();
  const Scalar one(p.type(), 1);
  const OperandId a = p.add({.name = "A", .rows = m, .cols = n});
  const OperandId at = p.add({.name = "AT", .rows = n, .cols = m, .is_read = false});
  p.call({m, n, a, at});
  p.vendor = geam_in_place(p, op, n, m, one, a, {p.type(), 0}, at);
  // OpenBLAS reports an empty matrix as an error.
  if (m > 0 && n > 0) p.host = {p.named("omatcopy"), {'C', op, m, n, one, a, at}};
  p.expect(at, copy_of(a, op));
}

void transpose_in_place(Problem& p, char op) {
  const Index n = p.n();
  const OperandId a = p.add({.name = "A", .rows = n, .cols = n});
  p.call({n, a});
  p.expect(a, copy_of(a, op));
}

void symmetrize(Problem& p) {
  const char uplo = p.triangle();
  const Index n = p.n();
  const OperandId a = p.add({.name = "A",
                             .rows = n,
                             .cols = n,
                             .region = region_of(uplo),
                             .structure = Structure::hermitian});
  p.call({uplo, n, a});
  p.expect(a, copy_of(a, 'N'));
  p.outputs.back().region = Region::full;
  p.bytes_moved = static_cast<double>(n * size_of(p.type())) * static_cast<double>(n);
}

}  // namespace

std::vector<TesterFamily> auxiliary_families() {
  return {
      {"lacpy",
       {{GABBRO_FUNCTIONS(magmablas_slacpy, magmablas_dlacpy, magmablas_clacpy, magmablas_zlacpy),
         lacpy}}},
      {"laset",
       {{GABBRO_FUNCTIONS(magmablas_slaset, magmablas_dlaset, magmablas_claset, magmablas_zlaset),
         laset}}},
      {"lascl",
       {{GABBRO_FUNCTIONS(magmablas_slascl, magmablas_dlascl, magmablas_clascl, magmablas_zlascl),
         lascl}}},
      {"laswp",
       {{GABBRO_FUNCTIONS(magmablas_slaswp, magmablas_dlaswp, magmablas_claswp, magmablas_zlaswp),
         laswp}}},
      {"geadd",
       {{GABBRO_FUNCTIONS(magmablas_sgeadd, magmablas_dgeadd, magmablas_cgeadd, magmablas_zgeadd),
         with(geadd, false)},
        {GABBRO_FUNCTIONS(magmablas_sgeadd2, magmablas_dgeadd2, magmablas_cgeadd2,
                          magmablas_zgeadd2),
         with(geadd, true), 2}}},
      {"geam",
       {{GABBRO_FUNCTIONS(magmablas_sgeam, magmablas_dgeam, magmablas_cgeam, magmablas_zgeam),
         geam}}},
      {"transpose",
       {{GABBRO_FUNCTIONS(magmablas_stranspose, magmablas_dtranspose, magmablas_ctranspose,
                          magmablas_ztranspose),
         with(transpose, 'T')},
        {GABBRO_FUNCTIONS(magmablas_stranspose_inplace, magmablas_dtranspose_inplace,
                          magmablas_ctranspose_inplace, magmablas_ztranspose_inplace),
         with(transpose_in_place, 'T'), 2},
        {GABBRO_FUNCTIONS(nullptr, nullptr, magmablas_ctranspose_conj, magmablas_ztranspose_conj),
         with(transpose, 'C'), 3},
        {GABBRO_FUNCTIONS(nullptr, nullptr, magmablas_ctranspose_conj_inplace,
                          magmablas_ztranspose_conj_inplace),
         with(transpose_in_place, 'C'), 4}}},
      {"symmetrize",
       {{GABBRO_FUNCTIONS(magmablas_ssymmetrize, magmablas_dsymmetrize, magmablas_csymmetrize,
                          magmablas_zsymmetrize),
         symmetrize}}},
  };
}

}  // namespace gabbro::tester
