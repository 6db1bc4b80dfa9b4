// The testers of the precision conversions. Each runs both directions.
#include <stdexcept>

#include "framework/gabbro_functions.hpp"
#include "testers/blas_testers.hpp"

namespace gabbro::tester {
namespace {

enum class Form : std::uint8_t { general, triangle, without_status };

struct Conversion {
  Element from;
  Element to;
  Form form;
};

void convert(Problem& p, Conversion conversion) {
  if (conversion.to == Element::half && p.options().matrix == MatrixKind::heavy_tails) {
    throw std::invalid_argument("--matrix heavy_tails is too wide for half precision");
  }
  const bool triangle = conversion.form == Form::triangle;
  const char uplo = triangle ? p.triangle() : 'G';
  const Index n = p.n();
  const Index m = triangle ? n : p.m();
  const Region region = region_of(uplo);
  const OperandId a =
      p.add({.name = "A", .rows = m, .cols = n, .region = region, .type = conversion.from});
  const OperandId b = p.add({.name = "B",
                             .rows = m,
                             .cols = n,
                             .region = region,
                             .is_read = false,
                             .type = conversion.to});
  p.call({triangle ? Parameter(uplo) : Parameter(m), n, a, b});
  if (conversion.form != Form::without_status) {
    p.parameters.emplace_back(kStatus);
    p.expect_success();
  }
  p.host = Counterpart{};
  p.expect(b, [=](const Inputs& in, Index i, Index j) {
    return exactly(Exact(rounded_to(conversion.to, in(a, i, j).nearest())));
  });
}

}  // namespace

std::vector<TesterFamily> conversion_families() {
  return {
      {"lag2s",
       {{GABBRO_FUNCTIONS(nullptr, magmablas_dlag2s, nullptr, nullptr),
         with(convert, Conversion{Element::d, Element::s, Form::general})},
        {GABBRO_FUNCTIONS(nullptr, magmablas_slag2d, nullptr, nullptr),
         with(convert, Conversion{Element::s, Element::d, Form::general})},
        {GABBRO_FUNCTIONS(nullptr, magmablas_dlat2s, nullptr, nullptr),
         with(convert, Conversion{Element::d, Element::s, Form::triangle})},
        {GABBRO_FUNCTIONS(nullptr, magmablas_slat2d, nullptr, nullptr),
         with(convert, Conversion{Element::s, Element::d, Form::triangle})}}},
      {"lag2c",
       {{GABBRO_FUNCTIONS(nullptr, nullptr, nullptr, magmablas_zlag2c),
         with(convert, Conversion{Element::z, Element::c, Form::general})},
        {GABBRO_FUNCTIONS(nullptr, nullptr, nullptr, magmablas_clag2z),
         with(convert, Conversion{Element::c, Element::z, Form::general})},
        {GABBRO_FUNCTIONS(nullptr, nullptr, nullptr, magmablas_zlat2c),
         with(convert, Conversion{Element::z, Element::c, Form::triangle})},
        {GABBRO_FUNCTIONS(nullptr, nullptr, nullptr, magmablas_clat2z),
         with(convert, Conversion{Element::c, Element::z, Form::triangle})}}},
      {"lag2h",
       {{GABBRO_FUNCTIONS(magmablas_slag2h, nullptr, nullptr, nullptr),
         with(convert, Conversion{Element::s, Element::half, Form::general})},
        {GABBRO_FUNCTIONS(magmablas_hlag2s, nullptr, nullptr, nullptr),
         with(convert, Conversion{Element::half, Element::s, Form::without_status})}}},
  };
}

}  // namespace gabbro::tester
