// The Hermitian eigensolvers, standard and generalized.
#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "framework/support/text.hpp"
#include "routines/hermitian.hpp"

namespace gabbro::tester {
namespace {

Wide inner_product(const Vector& x, const Vector& y) {
  Wide sum = 0;
  for (std::size_t i = 0; i < x.size(); ++i) sum += conjugate_if(true, x[i]) * y[i];
  return sum;
}

// B = D + rho v v'. It is dense, its entries are exact in every type, its eigenvalues are from 1 to
// 3, and a check can multiply by it or by its inverse in a time of order n.
struct Metric {
  Metric(const Problem& p, Index n) : d(n), v(n) {
    const RandomStream random = random_stream(p.options(), Draws::phases);
    const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(n)));
    for (Index i = 0; i < n; ++i) {
      const std::uint64_t draw = random.bits(i);
      const long double entry = std::ldexp((draw & 1) == 0 ? 1.0L : -1.0L, -(bits + 1) / 2);
      v[i] = is_complex(p.type()) && (draw & 2) != 0 ? Wide(0, entry) : Wide(entry);
      d[i] = 1 + static_cast<long double>(draw / 4 % 5) / 4;
    }
  }

  ComplexDouble operator()(Index i, Index j) const {
    return ComplexDouble(Wide(i == j ? d[i] : 0) + v[i] * conjugate_if(true, v[j]) * rho);
  }

  Vectors times(Vectors all) const {
    for (Vector& x : all) {
      const Wide weight = inner_product(v, x) * rho;
      for (std::size_t i = 0; i < x.size(); ++i) x[i] = x[i] * d[i] + v[i] * weight;
    }
    return all;
  }

  // By Sherman and Morrison's formula.
  Metric inverse() const {
    Metric other = *this;
    for (long double& entry : other.d) entry = 1 / entry;
    other.v = divided({v}, d).front();
    other.rho = -rho / (1 + rho * inner_product(v, other.v).re);
    return other;
  }

  std::vector<long double> d;
  Vector v;
  long double rho = 1;
};

long double trace_of_product(const Hermitian& a, const Metric& b) {
  return std::inner_product(a.diagonal.begin(), a.diagonal.end(), b.d.begin(),
                            b.rho * inner_product(b.v, a({b.v}).front()).re);
}

struct Wanted {
  char range = 'A';
  Index il = 1;
  Index iu = 0;
  double vl = 0;
  double vu = 0;
};

// As MAGMA's testers read their flags.
Wanted wanted_of(Problem& p, Index n) {
  const auto& [flag, low, high] = p.options().eigen_range;
  if (flag.empty()) return {.iu = n};
  if (!p.form().has("range")) {
    const std::string remedy = p.form().has("itype")
                                   ? formatted("run {}x", p.form().tester)
                                   : formatted("choose --version {}", p.form().version + 1);
    throw std::invalid_argument(
        formatted("--{}: {} takes no range, so {}", flag, p.form().name(), remedy));
  }
  p.record(flag.c_str(), exact_text(low) + "," + exact_text(high));
  if (flag == "vrange") {
    const Element real = real_of(p.type());
    return {'V', 1, n, rounded_to(real, low).re, rounded_to(real, high).re};
  }
  const double unit = flag == "fraction" ? static_cast<double>(n) : 1;
  const auto index = [&](double x) {
    return std::min(std::max<Index>(static_cast<Index>(x * unit), 1), n);
  };
  return {'I', std::max<Index>(index(low), 1), index(high)};
}

struct Judge {
  int itype;  // 0 for a standard problem
  bool has_vectors;
  Wanted wanted;
  std::shared_ptr<const Metric> b;
  OperandId a;
  OperandId w;
  std::optional<OperandId> mout;
  OperandId own_vectors = a;  // the baselines' are always in A

  void operator()(Evidence& e) const {
    const Index n = e.problem()[a].rows;
    const bool is_counted = mout && (e.is_gabbros() || wanted.range != 'A');
    const Index most = wanted.iu - wanted.il + 1;
    const Index count = is_counted ? e.integers(*mout).front() : n;
    if (wanted.range == 'V' ? count < 0 || count > n : count != most) {
      e.faults.push_back(formatted("mout is {}", count));
      return;
    }
    if (wanted.range == 'V') e.notes.emplace_back("mout", std::to_string(count));
    if (count == 0) return;
    const Vector values = resized(columns_of(e.computed(w)), count).front();
    check_order(e, values);
    const Hermitian matrix(e.given(a), e.problem()[a].region);
    const double norm = static_cast<double>(std::sqrt(matrix.squared_norm)) * (itype != 0 ? 3 : 1);
    if (count == n) measure_moments(e, matrix, values, norm);
    if (has_vectors) measure_vectors(e, matrix, values, norm);
  }

  void check_order(Evidence& e, const Vector& values) const {
    long double last = -std::numeric_limits<long double>::infinity();
    for (const Wide value : values) {
      const bool is_inside = wanted.range != 'V' || (value.re > wanted.vl && value.re <= wanted.vu);
      if (!(value.re >= last) || !is_inside) {
        e.faults.emplace_back("the eigenvalues do not ascend within their range");
        return;
      }
      last = value.re;
    }
  }

  // What the sum of the eigenvalues, and that of their squares, must be.
  void measure_moments(Evidence& e, const Hermitian& matrix, const Vector& values,
                       double norm) const {
    const auto n = static_cast<double>(values.size());
    const long double trace =
        itype == 0 ? matrix.trace() : trace_of_product(matrix, itype == 1 ? b->inverse() : *b);
    long double error = std::abs(inner_product(Vector(values.size(), 1), values).re - trace);
    if (itype == 0) error += std::abs(frobenius_norm({values}) - norm);
    e.measure(has_vectors ? "moments" : "residual", static_cast<double>(error), n * norm);
  }

  void measure_vectors(Evidence& e, const Hermitian& matrix, const Vector& values,
                       double norm) const {
    const Index n = e.problem()[a].rows;
    const WideMatrix z =
        e.computed(e.is_gabbros() ? own_vectors : a).leading(n, std::ssize(values));
    const Vectors x = e.probes(std::ssize(values));
    Vectors wx = x;
    for (Vector& probe : wx) {
      for (std::size_t i = 0; i < values.size(); ++i) probe[i] = probe[i] * values[i];
    }
    const Vectors zx = times(z, x);
    const Vectors zwx = times(z, wx);
    Vectors left = matrix(itype == 2 ? b->times(zx) : zx);
    if (itype == 3) left = b->times(left);
    const auto order = static_cast<double>(n);
    measure_residual(e, frobenius_norm(left - (itype == 1 ? b->times(zwx) : zwx)), norm, order,
                     std::sqrt(order));
    const Vectors weighted = itype == 0 ? zx : itype == 3 ? b->inverse().times(zx) : b->times(zx);
    e.measure("orthogonality", frobenius_norm(times(z.with_op('C'), weighted) - x), order);
  }
};

// Gabbro writes only the first element of a work array, and the padding shows any other.
void add_work_arrays(Problem& p) {
  p.add_array("work", 1, p.type(), Use::scratch);
  p.add_array("rwork", 1, real_of(p.type()), Use::scratch);
  p.add_array("iwork", 1, Element::integer, Use::scratch);
  p.add({.name = "wA", .use = Use::scratch, .is_read = false});
  for (const char* length : {"lwork", "lrwork", "liwork"})
    p.set(length, Argument(std::numeric_limits<int>::max()));
}

// What heevr, heevx, hegvr and hegvx have besides.
OperandId add_separate_vectors(Problem& p, Index n) {
  p.set("abstol", Argument(0.0));
  p.add({.name = "wZ", .use = Use::scratch, .is_read = false});
  p.add_array("isuppz", 2 * n, Element::integer, Use::scratch);
  p.add_array("ifail", n, Element::integer, Use::scratch);
  return p.add({.name = "Z", .rows = n, .cols = n, .use = Use::scratch, .is_read = false});
}

void syevd_or_sygvd(Problem& p) {
  const Options& options = p.options();
  const char uplo = p.triangle();
  const Index n = p.n();
  const char jobz = options.jobz;
  const int itype = p.form().has("itype") ? options.itype : 0;
  const Wanted wanted = wanted_of(p, n);
  const bool is_whole = wanted.range == 'A';
  p.record("jobz", {jobz});

  const bool is_conditioned = options.condition.value_or(0) != 0;
  const OperandId a =
      add_matrix(p, n, n, is_conditioned ? Need::definiteness : Need::nothing, uplo);
  p[a].left_alone = true;  // for a real diagonal
  p[a].fills_both_triangles = jobz == 'V';
  if (jobz == 'N' || !is_whole) p[a].use = Use::scratch;
  const OperandId w = p.add_array("w", n, real_of(p.type()), is_whole ? Use::result : Use::scratch);
  p[w].packed = p.form().is_batched();  // as cuSOLVER needs
  const OperandId info = p.add_info();
  Judge judge{itype, jobz == 'V', wanted, nullptr, a, w, std::nullopt};
  if (p.form().has("range")) judge.mout = p.add_array("mout", 1, Element::integer, Use::result);
  add_work_arrays(p);
  if (p.form().has("abstol")) {
    p[a].use = Use::scratch;
    judge.own_vectors = add_separate_vectors(p, n);
  }

  Parameters arguments{jobz, uplo, n, a};
  if (itype != 0) {
    p.record("itype", std::to_string(itype));
    // No memory holds a larger B, and the tester refuses it before any entry is read.
    judge.b = std::make_shared<const Metric>(p, std::min<Index>(n, 1 << 20));
    arguments.insert(arguments.begin(), Argument(itype));
    arguments.emplace_back(p.add({.name = "B",
                                  .rows = n,
                                  .cols = n,
                                  .use = Use::result,
                                  .region = region_of(uplo),
                                  .source = p.keep(std::cref(*judge.b))}));
  }
  const NamedParameters range{{"range", wanted.range},
                              {"vl", Argument(wanted.vl)},
                              {"vu", Argument(wanted.vu)},
                              {"il", wanted.il},
                              {"iu", wanted.iu}};
  for (const auto& [name, value] : range) p.set(name, value);
  p.set("itype", Argument(itype));
  p.set("jobz", jobz);
  p.set("mmax", n);
  p.judge = judge;

  const Index vectors = jobz == 'V' ? wanted.iu - wanted.il + 1 : 0;
  p.count_multiply_adds(product_of(n, n, n) * (itype != 0 ? 4 : 2) / 3 +
                        product_of(n, n, vectors) * (itype != 0 ? 1.5 : 1));

  const std::string routine =
      p.named(is_complex(p.type()) ? "he" : "sy") + (itype != 0 ? "gvd" : "evd");
  if (!is_whole) {
    for (const auto& [name, value] : range) arguments.push_back(value);
    arguments.emplace_back(*judge.mout);
  }
  arguments.emplace_back(w);
  if (is_whole) p.host = {{"LAPACKE_" + routine, arguments}};
  arguments.emplace_back(info);
  p.vendor = {{routine + (is_whole ? "" : "x"), arguments}};
}

void sygst(Problem& p) {
  const char uplo = p.triangle();
  const Index n = p.n();
  const int itype = p.options().itype;
  p.record("itype", std::to_string(itype));
  p.set("itype", Argument(itype));
  const OperandId a = add_matrix(p, n, n, Need::nothing, uplo);
  p[a].left_alone = true;  // for a real diagonal
  // A triangle of a dominant matrix serves as the factor.
  const OperandId b = p.add({.name = "B",
                             .rows = n,
                             .cols = n,
                             .region = region_of(uplo),
                             .definite = true,
                             .kind = MatrixKind::rands});
  p.add_info();
  add_baselines(p, is_complex(p.type()) ? "hegst" : "sygst", {Argument(itype), uplo, n, a, b});
  p.vendor.clear();  // cuSOLVER has none
  p.count_multiply_adds(product_of(n, n, n) / 2);
  p.judge = [=](Evidence& e) {
    const Region region = region_of(uplo);
    const WideMatrix factor = e.given(b).triangle(region);
    const WideMatrix l = factor.with_op(uplo == 'L' ? 'N' : 'C');
    const WideMatrix adjoint = factor.with_op(uplo == 'L' ? 'C' : 'N');
    const Hermitian given(e.given(a), region);
    const Hermitian reduced(e.computed(a), region);
    const Vectors x = e.probes(n);
    const Vectors error = itype == 1 ? times(l, reduced(times(adjoint, x))) - given(x)
                                     : times(adjoint, given(times(l, x))) - reduced(x);
    const auto norm = static_cast<double>(std::sqrt((itype == 1 ? given : reduced).squared_norm));
    const auto order = static_cast<double>(n);
    measure_residual(e, frobenius_norm(error), norm, order, std::sqrt(order));
  };
}

void add_separate_forms(Registry& r) {
#define RANGE "vl vu il iu abstol mout w "
#define EVR_WORK " work lwork rwork lrwork iwork liwork info"
#define EVX_WORK " work lwork rwork iwork ifail info"
  r.add({"syevd", Group::eigen, syevd_or_sygvd},
        {{GABBRO_CZ(magma_, heevr), "jobz range uplo n A lda " RANGE "Z ldz isuppz" EVR_WORK, 3,
          "?heevd"},
         {GABBRO_CZ(magma_, heevx), "jobz range uplo n A lda " RANGE "Z ldz" EVX_WORK, 4, "?heevd"},
         {GABBRO_CZ(magma_, heevr_gpu),
          "jobz range uplo n dA ldda " RANGE "dZ lddz isuppz wA ldwa wZ ldwz" EVR_WORK, 3,
          "?heevd_gpu"},
         {GABBRO_CZ(magma_, heevx_gpu),
          "jobz range uplo n dA ldda " RANGE "dZ lddz wA ldwa wZ ldwz" EVX_WORK, 4, "?heevd_gpu"}});
  r.add({"sygvd", Group::eigen, syevd_or_sygvd},
        {{GABBRO_CZ(magma_, hegvr),
          "itype jobz range uplo n A lda B ldb " RANGE "Z ldz isuppz" EVR_WORK, 2, "?hegvdx"},
         {GABBRO_CZ(magma_, hegvx), "itype jobz range uplo n A lda B ldb " RANGE "Z ldz" EVX_WORK,
          3, "?hegvdx"}});
#undef RANGE
#undef EVR_WORK
#undef EVX_WORK
}

// The complex forms have rwork too, and a tester of another name.
void add_forms(Registry& r, const char* stem, const Symbols& symbols, const std::string& parameters,
               int version, const std::string& tester) {
  const bool has_queue = parameters.ends_with("queue");
  for (const bool complex : {false, true}) {
    const std::string all = has_queue ? parameters
                                      : parameters + " work lwork " +
                                            (complex ? "rwork lrwork " : "") + "iwork liwork info";
    const std::string name = (complex ? "?he" : "?sy") + tester;
    const Symbols half = complex ? Symbols{Symbol{}, Symbol{}, symbols[2], symbols[3]}
                                 : Symbols{symbols[0], symbols[1]};
    r.add({stem, Group::eigen, syevd_or_sygvd}, {{half, all.c_str(), version, name.c_str()}});
  }
}

}  // namespace

void add_eigen(Registry& r) {
  add_forms(r, "syevd", GABBRO_SY_HE(magma_, evd), "jobz uplo n A lda w", 1, "evd");
  add_forms(r, "syevd", GABBRO_SY_HE(magma_, evdx), "jobz range uplo n A lda vl vu il iu mout w", 2,
            "evd");
  add_forms(r, "syevd", GABBRO_SY_HE(magma_, evd_gpu), "jobz uplo n dA ldda w wA ldwa", 1,
            "evd_gpu");
  add_forms(r, "syevd", GABBRO_SY_HE(magma_, evdx_gpu),
            "jobz range uplo n dA ldda vl vu il iu mout w wA ldwa", 2, "evd_gpu");
  add_forms(r, "syevd", GABBRO_SY_HE(gabbro_, evd), "jobz uplo n dA ldda dw dinfo queue",
            kQueueVersion, "evd_gpu");
  add_forms(r, "syevd", GABBRO_SY_HE(gabbro_, evdx),
            "jobz range uplo n dA ldda vl vu il iu mmax dmout dw dinfo queue", kQueueVersion + 1,
            "evd_gpu");
  add_forms(r, "sygvd", GABBRO_SY_HE(magma_, gvd), "itype jobz uplo n A lda B ldb w", 1, "gvd");
  add_forms(r, "sygvd", GABBRO_SY_HE(magma_, gvdx),
            "itype jobz range uplo n A lda B ldb vl vu il iu mout w", 1, "gvdx");
  add_forms(r, "syevd", GABBRO_SY_HE(magma_, evdx_2stage),
            "jobz range uplo n A lda vl vu il iu mout w", 1, "evdx_2stage");
  add_forms(r, "sygvd", GABBRO_SY_HE(magma_, gvdx_2stage),
            "itype jobz range uplo n A lda B ldb vl vu il iu mout w", 1, "gvdx_2stage");
  add_forms(r, "sygvd", GABBRO_SY_HE(gabbro_, gvd),
            "itype jobz uplo n dA ldda dB lddb dw dinfo queue", kQueueVersion, "gvd");
  add_forms(r, "sygvd", GABBRO_SY_HE(gabbro_, gvdx),
            "itype jobz range uplo n dA ldda dB lddb vl vu il iu mmax dmout dw dinfo queue",
            kQueueVersion, "gvdx");
  add_forms(r, "syevd", GABBRO_SY_HE(gabbro_, evd_batched),
            "jobz uplo n dA_array ldda dw_array dinfo_array batchCount queue", 1, "evd_batched");
  add_forms(r, "syevd", GABBRO_SY_HE(gabbro_, evd_batched_strided),
            "jobz uplo n dA ldda strideA dw stridew dinfo_array batchCount queue", 2,
            "evd_batched");
  add_separate_forms(r);
  r.add({"sygst", Group::eigen, sygst},
        {{GABBRO_SY_HE(magma_, gst), "itype uplo n A lda B ldb info"},
         {GABBRO_SY_HE(magma_, gst_gpu), "itype uplo n dA ldda dB lddb info"},
         {GABBRO_SY_HE(gabbro_, gst), "itype uplo n dA ldda dB lddb queue", kQueueVersion}});
}

}  // namespace gabbro::tester
