// The singular value decomposition.
#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "framework/support/text.hpp"
#include "routines/plan.hpp"

namespace gabbro::tester {
namespace {

// LAPACK's letters: N, S, A or O.
struct Jobs {
  char u;
  char vt;

  char joint() const { return vt == 'O' ? vt : u; }  // as gesdd spells both
};

char job_of(Problem& p, const char* flag, const std::string& given) {
  if (given.empty()) return p.options().jobz == 'V' ? 'S' : 'N';
  const std::string letter = lower_case(given);
  if (letter != "n" && letter != "s" && letter != "a" && letter != "o")
    throw std::invalid_argument(formatted("--{} {}: choose one of n, s, a and o", flag, given));
  p.record(flag, letter);
  return static_cast<char>(letter.front() - 'a' + 'A');
}

// As in MAGMA's testers, --jobu is the job of a routine that has only one.
Jobs jobs_of(Problem& p, Index m, Index n) {
  p.record("jobz", {p.options().jobz});
  const char u = job_of(p, "jobu", p.options().jobu);
  if (p.form().has("jobvt")) {
    const char vt = job_of(p, "jobv", p.options().jobv);
    if (u == 'O' && vt == 'O') throw std::invalid_argument("--jobu and --jobv cannot both be o");
    return {u, vt};
  }
  if (p.form().has("jobv")) {
    const char v = job_of(p, "jobv", p.options().jobv);
    if ((u != 'N' && u != 'S') || (v != 'N' && v != 'S'))
      throw std::invalid_argument("--jobu and --jobv: " + p.form().name() + " takes n or s");
    return {u, v};
  }
  if (u != 'O') return {u, u};
  if (p.form().has("queue"))
    throw std::invalid_argument("--jobu o: " + p.form().name() + " overwrites nothing");
  return m >= n ? Jobs{'O', 'A'} : Jobs{'A', 'O'};
}

struct Judge {
  Jobs jobs;
  OperandId a;
  OperandId s;
  OperandId u;
  OperandId vt;
  std::optional<OperandId> v;  // of a batch, which gesvj and the baseline give instead of VT

  void operator()(Evidence& e) const {
    const WideMatrix matrix = e.given(a);
    const Index k = std::min(matrix.rows, matrix.cols);
    if (k == 0) return;
    const auto longest = static_cast<double>(std::max(matrix.rows, matrix.cols));
    const Vector values = columns_of(e.computed(s)).front();
    const auto rises = [](Wide x, Wide next) { return !(x.re >= next.re); };
    if (std::ranges::adjacent_find(values, rises) != values.end() || !(values.back().re >= 0))
      e.faults.emplace_back("the singular values are negative, or do not descend");
    Magnitude of_a;
    const Vectors x = e.probes(matrix.cols);
    const Vectors ax = times(matrix, x, &of_a);
    const double norm = of_a.frobenius;
    e.measure(jobs.u == 'N' && jobs.vt == 'N' ? "residual" : "moments",
              std::abs(frobenius_norm({values}) - norm), longest * norm);

    const WideMatrix left = jobs.u == 'O' ? e.computed(a).leading(matrix.rows, k) : e.computed(u);
    const bool gives_v = v && (!e.is_gabbros() || e.problem().form().has("jobv"));
    const WideMatrix right =
        jobs.vt == 'O' ? e.computed(a).leading(k, matrix.cols) : e.computed(gives_v ? *v : vt);
    const char to_v = gives_v ? 'N' : 'C';
    const char to_vt = gives_v ? 'C' : 'N';
    const auto measure_orthogonality = [&](const WideMatrix& q, const WideMatrix& adjoint) {
      const Vectors y = e.probes(adjoint.op_rows());
      e.measure("orthogonality", frobenius_norm(times(adjoint, times(q, y)) - y), longest);
    };
    if (jobs.u != 'N') measure_orthogonality(left, left.with_op('C'));
    if (jobs.vt != 'N') measure_orthogonality(right.with_op(to_v), right.with_op(to_vt));

    const auto times_values = [&](Vectors y) {
      for (Vector& probe : y) {
        for (Index i = 0; i < k; ++i) probe[i] = probe[i] * values[i];
      }
      return y;
    };
    const WideMatrix thin_u = left.leading(matrix.rows, k);
    const WideMatrix thin = gives_v ? right.leading(matrix.cols, k) : right.leading(k, matrix.cols);
    const WideMatrix thin_vt = thin.with_op(to_vt);
    if (jobs.u != 'N' && jobs.vt != 'N') {
      measure_residual(e, frobenius_norm(ax - times(thin_u, times_values(times(thin_vt, x)))), norm,
                       longest, std::sqrt(longest));
    } else if (jobs.u != 'N' || jobs.vt != 'N') {
      // A A' U = U S^2, or A' A V = V S^2. Dividing by the norm keeps the squares in range.
      const bool has_u = jobs.u != 'N';
      const WideMatrix q = has_u ? thin_u : thin.with_op(to_v);
      const Vectors y = e.probes(k);
      const Vectors gap = times(matrix.with_op(has_u ? 'N' : 'C'),
                                times(matrix.with_op(has_u ? 'C' : 'N'), times(q, y))) -
                          times(q, times_values(times_values(y)));
      const std::vector<long double> norms(q.op_rows(), norm);
      e.measure("residual", frobenius_norm(divided(gap, norms)), longest * norm);
    }
  }
};

// The leading terms of LAPACK's cheaper way to a bidiagonal matrix, and of its
// back-transformations.
double multiply_adds(Index m, Index n, Jobs jobs) {
  const Index k = std::min(m, n);
  const double thin = product_of(std::max(m, n), k, k);
  const double cube = product_of(k, k, k);
  const auto of_side = [&](char job, Index length) {
    return job == 'N' ? 0 : product_of(2 * length - k, k, job == 'A' ? length : k);
  };
  return std::min(2 * thin - 2 * cube / 3, thin + cube) + of_side(jobs.u, m) + of_side(jobs.vt, n);
}

void gesvd_or_gesdd(Problem& p) {
  const Index m = p.m();
  const Index n = p.n();
  const Index k = std::min(m, n);
  const Jobs jobs = jobs_of(p, m, n);
  // cuSOLVER wants room for vectors even where it gives none, and LAPACK leaves empty problems
  // alone.
  const auto add_vectors = [&](const char* name, Index rows, Index cols, char job) {
    const OperandId id = add_result(p, name, rows, cols, false);
    if (job == 'N' || job == 'O' || k == 0) p[id].use = Use::scratch;
    return id;
  };
  const OperandId a = add_matrix(p, m, n, Need::nothing);
  p[a].use = Use::scratch;
  const OperandId s =
      p.add_array(p.form().has("jobv") ? "S" : "s", k, real_of(p.type()), Use::result);
  const OperandId u = add_vectors("U", m, jobs.u == 'A' ? m : k, jobs.u);
  const OperandId vt = add_vectors("VT", jobs.vt == 'A' ? n : k, n, jobs.vt);
  const OperandId info = p.add_info();
  add_work(p, (is_complex(p.type()) ? 3 : 5) * k, 0);
  const OperandId rwork = p.add_array("rwork", k, real_of(p.type()), Use::scratch);
  p.add_array("iwork", 1, Element::integer, Use::scratch);
  p.set("jobu", jobs.u);
  p.set("jobvt", jobs.vt);
  p.set("jobz", jobs.joint());
  p.count_multiply_adds(multiply_adds(m, n, jobs));
  if (p.form().is_batched()) {
    const OperandId v = add_vectors("V", n, p[vt].rows, 'N');
    p[vt].use = Use::scratch;
    p[s].packed = true;  // as cuSOLVER needs
    p.set("jobv", jobs.vt);
    p.judge = Judge{jobs, a, s, u, vt, v};
    if (jobs.u == jobs.vt && k > 0 && (m == n || (m > n && jobs.u != 'A')))
      p.vendor = {
          {p.named(m == n && n <= 32 ? "gesvdj" : "gesvda"), {jobs.u, m, n, a, s, u, v, info}}};
    return;
  }
  p.judge = Judge{jobs, a, s, u, vt, std::nullopt};

  if (p.form().has("jobvt")) {
    p.host = {{"LAPACKE_" + p.named("gesvd"), {jobs.u, jobs.vt, m, n, a, s, u, vt, rwork}}};
  } else {
    p.host = {{"LAPACKE_" + p.named("gesdd"), {jobs.joint(), m, n, a, s, u, vt}}};
  }
  if (jobs.u != jobs.vt || k == 0) return;
  // gesvdp gives V itself.
  const Index count = p[vt].rows;
  const OperandId v = add_vectors("V", n, count, 'N');
  p.vendor = {{p.named("gesvdp"), {jobs.u, m, n, a, s, u, v, info}}};
  if (jobs.u == 'N') return;
  p.vendor.push_back(
      {p.named("geam"), {'C', 'N', count, n, Scalar(p.type(), 1), v, Scalar(p.type(), 0), vt, vt}});
}

// The complex forms have rwork too.
void add_host_forms(Registry& r, const Symbols& symbols, const std::string& jobs,
                    const std::string& last) {
  const std::string first = jobs + " m n A lda s U ldu VT ldvt work lwork ";
  r.add({"gesvd", Group::svd, gesvd_or_gesdd},
        {{Symbols{symbols[0], symbols[1]}, (first + last).c_str()},
         {Symbols{Symbol{}, Symbol{}, symbols[2], symbols[3]}, (first + "rwork " + last).c_str()}});
}

}  // namespace

void add_svd(Registry& r) {
  add_host_forms(r, GABBRO_SDCZ(magma_, gesdd), "jobz", "iwork info");
  add_host_forms(r, GABBRO_SDCZ(magma_, gesvd), "jobu jobvt", "info");
  r.add({"gesvd", Group::svd, gesvd_or_gesdd},
        {{GABBRO_SDCZ(gabbro_, gesvd), "jobz m n dA ldda ds dU lddu dVT lddvt dinfo queue",
          kQueueVersion, "?gesvd"},
         {GABBRO_SDCZ(gabbro_, gesvd_batched),
          "jobz m n dA_array ldda ds_array dU_array lddu dVT_array lddvt dinfo_array batchCount "
          "queue",
          1, "?gesvd_batched"},
         {GABBRO_SDCZ(gabbro_, gesvd_batched_strided),
          "jobz m n dA ldda strideA ds strides dU lddu strideU dVT lddvt strideVT dinfo_array "
          "batchCount queue",
          2, "?gesvd_batched"},
         {GABBRO_SDCZ(magma_, gesvj_batched),
          "jobu jobv m n dA_array ldda dS_array dU_array lddu dV_array lddv dinfo_array batchCount "
          "queue",
          3, "?gesvd_batched"},
         {GABBRO_SDCZ(magma_, gesvj_batched_strided),
          "jobu jobv m n dA ldda strideA dS strideS dU lddu strideU dV lddv strideV dinfo_array "
          "batchCount queue",
          4, "?gesvd_batched"}});
}

}  // namespace gabbro::tester
