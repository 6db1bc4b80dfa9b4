// Level 1 of the BLAS, in one tester for each type.
#include <array>
#include <cmath>
#include <limits>

#include "framework/gabbro_functions.hpp"
#include "testers/blas_testers.hpp"

namespace gabbro::tester {
namespace {

enum class Extreme : std::uint8_t { largest, smallest };
enum class Factor : std::uint8_t { any, real };

Element type_of(const Problem& p, Factor factor) {
  return factor == Factor::real ? real_of(p.type()) : p.type();
}

Exact sum_of_parts(const Exact& x) {
  const long double size = std::abs(x.value.re) + std::abs(x.value.im);
  return {size, static_cast<double>(size)};
}

void amax(Problem& p, Extreme extreme) {
  const Index n = p.n();
  const OperandId x = p.add_vector("x", n);
  const Element real = real_of(p.type());
  p.call_as_blas({n, x, kResult});
  p.expect_number(Element::integer, [=](const Inputs& in, ThreadPool& pool) {
    // The BLAS compares sizes that it has rounded.
    const auto merit = [&](Index i) {
      const ComplexDouble z = in(x, i).nearest();
      const double size = rounded_to(real, std::abs(z.re) + std::abs(z.im)).re;
      return extreme == Extreme::largest ? size : -size;
    };
    const auto best_between = [&](Index first, Index last) {
      std::pair best(merit(first), first);
      for (Index i = first + 1; i < last; ++i) {
        if (const double here = merit(i); here > best.first) best = {here, i};
      }
      return best;
    };
    std::pair<double, Index> best(-std::numeric_limits<double>::infinity(), -1);
    for (const auto& piece : pool.map_pieces(0, n, best_between)) {
      if (piece.first > best.first) best = piece;
    }
    return exactly(Exact(static_cast<double>(best.second + 1)));
  });
}

void asum(Problem& p) {
  const Index n = p.terms = p.n();
  const OperandId x = p.add_vector("x", n);
  p.call_as_blas({n, x, kResult});
  p.expect_number(real_of(p.type()), [=](const Inputs& in, ThreadPool& pool) {
    return sum(pool, n, [&](Index i) { return sum_of_parts(in(x, i)); });
  });
}

void nrm2(Problem& p) {
  const Index n = p.terms = p.n();
  const OperandId x = p.add_vector("x", n);
  p.call_as_blas({n, x, kResult});
  p.expect_number(real_of(p.type()), [=](const Inputs& in, ThreadPool& pool) {
    return square_root(sum(pool, n, [&](Index i) { return squared_modulus_of(in(x, i)); }));
  });
}

void dot(Problem& p, char op) {
  const Index n = p.terms = p.n();
  const OperandId x = p.add_vector("x", n);
  const OperandId y = p.add_vector("y", n);
  p.call_as_blas({n, x, y, kResult});
  p.expect_number(p.type(), [=](const Inputs& in, ThreadPool& pool) {
    return sum(pool, n, [&](Index i) { return in(x, op, 0, i) * in(y, i); });
  });
}

void axpy(Problem& p) {
  const Index n = p.n();
  const Scalar alpha = p.alpha();
  const OperandId x = p.add_vector("x", n);
  const OperandId y = p.add_vector("y", n);
  p.call_as_blas({n, alpha, x, y});
  p.expect(y, [=](const Inputs& in, Index i, Index) { return alpha * in(x, i) + in(y, i); });
}

Formula copy_of(OperandId x) {
  return [=](const Inputs& in, Index i, Index) { return exactly(in(x, i)); };
}

void copy(Problem& p) {
  const Index n = p.n();
  const OperandId x = p.add_vector("x", n);
  const OperandId y = p.add_vector("y", n, false);
  p.call_as_blas({n, x, y});
  p.expect(y, copy_of(x));
}

void swap_vectors(Problem& p) {
  const Index n = p.n();
  const OperandId x = p.add_vector("x", n);
  const OperandId y = p.add_vector("y", n);
  p.call_as_blas({n, x, y});
  p.expect(x, copy_of(y));
  p.expect(y, copy_of(x));
}

void scal(Problem& p, Factor factor) {
  const Index n = p.n();
  const Scalar alpha = p.alpha(type_of(p, factor));
  const OperandId x = p.add_vector("x", n);
  p.call_as_blas({n, alpha, x});
  p.expect(x, [=](const Inputs& in, Index i, Index) { return alpha * in(x, i); });
  p.drifts_by(alpha.scale);
}

void rot(Problem& p, Factor factor) {
  const Index n = p.n();
  const Element sine_type = type_of(p, factor);
  const Scalar c(real_of(p.type()), 0.6);
  const Scalar s(sine_type, is_complex(sine_type) ? ComplexDouble(0.48, 0.64) : 0.8);
  const OperandId x = p.add_vector("x", n);
  const OperandId y = p.add_vector("y", n);
  p.call_as_blas({n, x, y, c, s});
  p.expect(x, [=](const Inputs& in, Index i, Index) { return c * in(x, i) + s * in(y, i); });
  p.expect(y, [=](const Inputs& in, Index i, Index) {
    return c * in(y, i) - conjugated(true, s) * in(x, i);
  });
}

void rotm(Problem& p) {
  // The flag, and four different entries with eigenvalues on the unit circle, so nothing drifts.
  static constexpr std::array kParam{-1.0, 0.5, -1.25, 0.7, 0.25};
  const Index n = p.n();
  const OperandId x = p.add_vector("x", n);
  const OperandId y = p.add_vector("y", n);
  const OperandId h = p.add({.name = "param",
                             .rows = kParam.size(),
                             .passing = Passing::address,
                             .on_host = true,
                             .constants = kParam.data()});
  p.call_as_blas({n, x, y, h});
  for (const Index row : {0, 1}) {
    p.expect(row == 0 ? x : y, [=](const Inputs& in, Index i, Index) {
      return in(h, 1 + row) * in(x, i) + in(h, 3 + row) * in(y, i);
    });
  }
}

// Numbers in host memory. Dominance keeps the first from zero, and with `rand` it is positive.
OperandId add_numbers(Problem& p, const char* name, Element type, Index count = 1,
                      std::optional<MatrixKind> kind = {}) {
  return p.add({.name = name,
                .rows = count,
                .passing = Passing::address,
                .dominant = true,
                .on_host = true,
                .type = type,
                .kind = kind});
}

// For a routine whose results are no fit input for another call.
void describe_generator(Problem& p, std::vector<Parameter> arguments) {
  p.call_as_blas(std::move(arguments));
  p.terms = 8;
  p.drifts_by(std::numeric_limits<double>::max());
}

void rotg(Problem& p) {
  const OperandId a = add_numbers(p, "a", p.type());
  const OperandId b = add_numbers(p, "b", p.type());
  const OperandId c = add_numbers(p, "c", real_of(p.type()));
  const OperandId s = add_numbers(p, "s", p.type());
  describe_generator(p, {a, b, c, s});
  const bool complex = is_complex(p.type());
  const auto results = [=](const Inputs& in) {
    const Exact f = in(a, 0);
    const Exact g = in(b, 0);
    const Exact leader = complex || f.scale > g.scale ? f : g;
    const Exact r =
        leader / modulus_of(leader) * square_root(squared_modulus_of(f) + squared_modulus_of(g));
    const Exact sine = conjugated(true, g / r);
    const Exact z = f.scale > g.scale ? sine : r / f;
    return std::array{r, complex ? exactly(g) : z, f / r, sine};
  };
  for (const OperandId id : {a, b, c, s}) {
    p.expect(id, [=](const Inputs& in, Index, Index) { return results(in)[id.index]; });
  }
}

// These weights are too near 1 to need rescaling.
void rotmg(Problem& p) {
  const OperandId d1 = add_numbers(p, "d1", p.type(), 1, MatrixKind::rand);
  const OperandId d2 = add_numbers(p, "d2", p.type(), 1, MatrixKind::rand);
  const OperandId x1 = add_numbers(p, "x1", p.type());
  const OperandId h = add_numbers(p, "param", p.type(), 5);
  const OperandId y1 = add_numbers(p, "y1", p.type());
  describe_generator(p, {d1, d2, x1, y1, h});
  // d1, d2, x1 and param, of which a flag's implied entries keep their values.
  const auto results = [=](const Inputs& in) {
    const auto kept = [&](Index i) { return exactly(in(h, i)); };
    const Exact x = in(x1, 0);
    const Exact y = in(y1, 0);
    const Exact ratio = in(d2, 0) * y / (in(d1, 0) * x);
    if (ratio.scale * y.scale < x.scale) {
      const Exact u = Exact(1) + ratio * y / x;
      return std::array{in(d1, 0) / u, in(d2, 0) / u,   x * u, Exact(),
                        kept(1),       Exact() - y / x, ratio, kept(4)};
    }
    const Exact u = Exact(1) + x / y / ratio;
    return std::array{in(d2, 0) / u,    in(d1, 0) / u, y * u,   exactly(Exact(1)),
                      Exact(1) / ratio, kept(2),       kept(3), x / y};
  };
  for (const OperandId id : {d1, d2, x1, h}) {
    p.expect(id, [=](const Inputs& in, Index i, Index) { return results(in)[id.index + i]; });
  }
}

}  // namespace

std::vector<TesterFamily> level1_families() {
  const std::vector<Routine> routines{
      {GABBRO_FUNCTIONS(magma_isamax, magma_idamax, magma_icamax, magma_izamax),
       with(amax, Extreme::largest)},
      {GABBRO_FUNCTIONS(magma_isamin, magma_idamin, magma_icamin, magma_izamin),
       with(amax, Extreme::smallest)},
      {GABBRO_FUNCTIONS(magma_sasum, magma_dasum, magma_scasum, magma_dzasum), asum},
      {GABBRO_FUNCTIONS(magma_snrm2, magma_dnrm2, magma_scnrm2, magma_dznrm2), nrm2},
      {GABBRO_FUNCTIONS(magma_sdot, magma_ddot, magma_cdotu, magma_zdotu), with(dot, 'T')},
      {GABBRO_FUNCTIONS(nullptr, nullptr, magma_cdotc, magma_zdotc), with(dot, 'C')},
      {GABBRO_FUNCTIONS(magma_saxpy, magma_daxpy, magma_caxpy, magma_zaxpy), axpy},
      {GABBRO_FUNCTIONS(magma_scopy, magma_dcopy, magma_ccopy, magma_zcopy), copy},
      {GABBRO_FUNCTIONS(magma_sscal, magma_dscal, magma_cscal, magma_zscal),
       with(scal, Factor::any)},
      {GABBRO_FUNCTIONS(nullptr, nullptr, magma_csscal, magma_zdscal), with(scal, Factor::real)},
      {GABBRO_FUNCTIONS(magma_sswap, magma_dswap, magma_cswap, magma_zswap), swap_vectors},
      {GABBRO_FUNCTIONS(magmablas_sswap, magmablas_dswap, magmablas_cswap, magmablas_zswap),
       swap_vectors},
      {GABBRO_FUNCTIONS(magma_srot, magma_drot, magma_crot, magma_zrot), with(rot, Factor::any)},
      {GABBRO_FUNCTIONS(nullptr, nullptr, magma_csrot, magma_zdrot), with(rot, Factor::real)},
      {GABBRO_FUNCTIONS(magma_srotm, magma_drotm, nullptr, nullptr), rotm},
      {GABBRO_FUNCTIONS(magma_srotg, magma_drotg, magma_crotg, magma_zrotg), rotg},
      {GABBRO_FUNCTIONS(magma_srotmg, magma_drotmg, nullptr, nullptr), rotmg}};
  return {{"blas1", routines, {"1024", "1048576"}}};
}

}  // namespace gabbro::tester
