#include "framework/baselines/host_library.hpp"

#include <cstdint>
#include <tuple>
#include <vector>

#include "core/lapacke.hpp"
#include "os/modules.hpp"

namespace gabbro::tester {
namespace {

// The BLAS goes through its Fortran interface, where one signature fits every routine: each
// argument is an address, the lengths of the strings follow, and a routine ignores what lies beyond
// its own.
using Words = std::array<std::uintptr_t, 16>;

template <class Return, std::size_t... I>
Return call_with(void* symbol, const Words& words, std::index_sequence<I...>) {
  return reinterpret_cast<Return (*)(std::tuple_element_t<I, Words>...)>(symbol)(words[I]...);
}

template <class Return>
Return call(void* symbol, const Words& words) {
  return call_with<Return>(symbol, words, std::make_index_sequence<std::tuple_size_v<Words>>());
}

template <class Return>
void store(void* symbol, const Words& words, void* result) {
  const auto value = call<Return>(symbol, words);
  std::memcpy(result, &value, sizeof value);
}

void call_fortran(void* symbol, Arguments arguments) {
  const Argument& last = arguments.back();
  const bool returns = last.kind() == Argument::Kind::result;
  Words words;
  words.fill(1);
  for (std::size_t i = 0; i < arguments.size() - (returns ? 1 : 0); ++i) {
    words.at(i) = reinterpret_cast<std::uintptr_t>(arguments[i].address());
  }
  if (!returns) return call<void>(symbol, words);
  if (last.type() == Element::integer) return store<int>(symbol, words, last.address());
  visit(last.type(), [&]<class T>(T) { store<T>(symbol, words, last.address()); });
}

void* find_in_openblas(const char* name) {
  return os::find_function_beside("openblas_get_config", name);
}

#ifdef GABBRO_HAVE_LAPACKE
struct Dialect {
  using Context = void*;
  using Status = void;
};

#define WORK(stem) GABBRO_SDCZ(LAPACKE_, stem##_work)

Function lapacke_function(const std::string& name) {
  static const std::vector<Symbols> kTable{
      WORK(getrf), WORK(getrs), WORK(gesv), WORK(getri), WORK(potrf), WORK(potrs), WORK(potri),
      WORK(trtri), WORK(trtrs), WORK(lauum), WORK(gelqf), WORK(geqrf),
      GABBRO_OR_UN(LAPACKE_, gqr_work), GABBRO_OR_UN(LAPACKE_, mqr_work), WORK(gels), WORK(larfb),
      GABBRO_SY_HE(LAPACKE_, gst_work), GABBRO_SY_HE(LAPACKE_, trd_work),
      GABBRO_OR_UN(LAPACKE_, gtr_work), GABBRO_OR_UN(LAPACKE_, mtr_work), WORK(geqp3), WORK(gebrd),
      GABBRO_OR_UN(LAPACKE_, gbr_work), GABBRO_OR_UN(LAPACKE_, mbr_work), WORK(geqlf),
      GABBRO_OR_UN(LAPACKE_, gql_work), GABBRO_OR_UN(LAPACKE_, mql_work),
      GABBRO_OR_UN(LAPACKE_, glq_work), GABBRO_OR_UN(LAPACKE_, mlq_work), WORK(gehrd),
      GABBRO_OR_UN(LAPACKE_, ghr_work), WORK(sytrf), WORK(sytrs), GABBRO_CZ(LAPACKE_, hetrf_work),
      GABBRO_CZ(LAPACKE_, hetrs_work),
      // These allocate their own work arrays.
      GABBRO_SDCZ(LAPACKE_, geev), GABBRO_SDCZ(LAPACKE_, gelsd), GABBRO_SY_HE(LAPACKE_, evd),
      GABBRO_SY_HE(LAPACKE_, gvd), GABBRO_SDCZ(LAPACKE_, gesdd), GABBRO_SDCZ(LAPACKE_, gesvd),
      WORK(lacpy), WORK(laset), WORK(lascl), WORK(lange), WORK(lansy),
      GABBRO_CZ(LAPACKE_, lanhe_work),
      GABBRO_SYMBOLS(LAPACKE_slag2d_work, LAPACKE_dlag2s_work, LAPACKE_clag2z_work,
                     LAPACKE_zlag2c_work)};
  Function function = find_function(kTable, name);
  if (!function.call || !has_host_lapack()) return {};
  function.call = [call = function.call, all = std::vector<Argument>()](Arguments given) mutable {
    all.assign(1, LAPACK_COL_MAJOR);
    all.insert(all.end(), given.begin(), given.end());
    call(all);
  };
  return function;
}
#else
Function lapacke_function(const std::string& /*name*/) { return {}; }
#endif

}  // namespace

bool has_host_blas() { return find_in_openblas("openblas_get_config") != nullptr; }
bool has_host_lapack() { return lapacke::is_usable(); }

Function host_function(const std::string& routine) {
  if (routine.starts_with("LAPACKE_")) return lapacke_function(routine);
  const std::string name = routine + "_";
  void* const symbol = find_in_openblas(name.c_str());
  if (symbol == nullptr) return {};
  return {name, [symbol](Arguments arguments) { call_fortran(symbol, arguments); }};
}

}  // namespace gabbro::tester
