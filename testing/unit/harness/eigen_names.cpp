#include "harness/eigen_names.hpp"

#include <gabbro.h>

#include <tuple>

#define GABBRO_FOUR(prefix, stem) \
  std::make_tuple(prefix##ssy##stem, prefix##dsy##stem, prefix##che##stem, prefix##zhe##stem)
#define GABBRO_TWO(stem) std::make_tuple(nullptr, nullptr, magma_che##stem, magma_zhe##stem)

namespace gabbro::test {
namespace {

constexpr int kLong = 1 << 30;  // only the first element of a work array is touched

template <class Routines, class Body>
void with_type(const ElementType& type, const Routines& routines, Body body) {
  const auto& [s, d, c, z] = routines;
  if constexpr (!std::is_null_pointer_v<std::tuple_element_t<0, Routines>>) {
    if (type.letter == 's') body(s, std::false_type{});
    if (type.letter == 'd') body(d, std::false_type{});
  }
  if (type.letter == 'c') body(c, std::true_type{});
  if (type.letter == 'z') body(z, std::true_type{});
}

template <class Routines, class... Given>
void call_as_given(const Routines& routines, EigenArguments& x, const Given&... given) {
  with_type(x.type, routines, [&](auto routine, auto /*is_complex*/) { routine(given...); });
}

// Adds the work arrays and info.
template <class Routines, class... Given>
void call_magma(const Routines& routines, EigenArguments& x, const Given&... given) {
  with_type(x.type, routines, [&](auto routine, auto is_complex) {
    if constexpr (is_complex) {
      routine(given..., x.work, kLong, x.rwork, kLong, &x.iwork, kLong, x.info);
    } else {
      routine(given..., x.work, kLong, &x.iwork, kLong, x.info);
    }
  });
}

}  // namespace

std::vector<EigenName> eigensolver_names(const ElementType& type) {
#define STANDARD x.jobz, x.uplo, x.n, x.A, x.ld
#define RANGED x.jobz, x.range, x.uplo, x.n, x.A, x.ld
#define BOUNDS x.vl, x.vu, x.il, x.iu
#define APART BOUNDS, 0.0, x.mout, x.w, x.Z, x.ld
#define NAME(stem, kind, traits, body)                               \
  EigenName {                                                        \
#stem, Interface::kind, traits, [](EigenArguments & x) { body; } \
  }
#define QUEUE(stem, traits, ...) \
  NAME(stem, queue, traits,      \
       call_as_given(GABBRO_FOUR(gabbro_, stem), x, __VA_ARGS__, x.w, x.info, x.queue))
#define MAGMA(stem, kind, traits, ...) \
  NAME(stem, kind, traits, call_magma(GABBRO_FOUR(magma_, stem), x, __VA_ARGS__))
#define EVR(stem, kind, traits, ...) \
  NAME(stem, kind, traits | kIsuppz, call_magma(GABBRO_TWO(stem), x, __VA_ARGS__))
#define EVX(stem, kind, traits, ...)                                                    \
  NAME(stem, kind, traits | kIfail,                                                     \
       call_as_given(GABBRO_TWO(stem), x, __VA_ARGS__, x.work, kLong, nullptr, nullptr, \
                     x.integers.data(), x.info))
  constexpr int kBoth = kRange | kPencil;
  std::vector<EigenName> all = {
      QUEUE(evd, 0, STANDARD),
      QUEUE(gvd, kPencil, x.itype, STANDARD, x.B, x.ld),
      QUEUE(evdx, kRange, RANGED, BOUNDS, x.mmax, x.mout),
      QUEUE(gvdx, kBoth, x.itype, RANGED, x.B, x.ld, BOUNDS, x.mmax, x.mout),
      MAGMA(evd, host, 0, STANDARD, x.w),
      MAGMA(evd_m, host, 0, 2, STANDARD, x.w),
      MAGMA(evd_gpu, device, 0, STANDARD, x.w, nullptr, x.ld),
      MAGMA(evdx, host, kRange, RANGED, BOUNDS, x.mout, x.w),
      MAGMA(evdx_2stage, host, kRange, RANGED, BOUNDS, x.mout, x.w),
      MAGMA(evdx_m, host, kRange, 2, RANGED, BOUNDS, x.mout, x.w),
      MAGMA(evdx_2stage_m, host, kRange, 2, RANGED, BOUNDS, x.mout, x.w),
      MAGMA(evdx_gpu, device, kRange, RANGED, BOUNDS, x.mout, x.w, nullptr, x.ld),
      MAGMA(gvd, host, kPencil, x.itype, STANDARD, x.B, x.ld, x.w),
      MAGMA(gvd_m, host, kPencil, 2, x.itype, STANDARD, x.B, x.ld, x.w),
      MAGMA(gvdx, host, kBoth, x.itype, RANGED, x.B, x.ld, BOUNDS, x.mout, x.w),
      MAGMA(gvdx_2stage, host, kBoth, x.itype, RANGED, x.B, x.ld, BOUNDS, x.mout, x.w),
      MAGMA(gvdx_m, host, kBoth, 2, x.itype, RANGED, x.B, x.ld, BOUNDS, x.mout, x.w),
      MAGMA(gvdx_2stage_m, host, kBoth, 2, x.itype, RANGED, x.B, x.ld, BOUNDS, x.mout, x.w)};
  if (!type.is_complex) return all;
  all.insert(
      all.end(),
      {EVR(evr, host, kRange, RANGED, APART, x.integers.data()),
       EVR(evr_gpu, device, kRange, RANGED, APART, x.integers.data(), nullptr, x.ld, nullptr, x.ld),
       EVR(gvr, host, kBoth, x.itype, RANGED, x.B, x.ld, APART, x.integers.data()),
       EVX(evx, host, kRange, RANGED, APART),
       EVX(evx_gpu, device, kRange, RANGED, APART, nullptr, x.ld, nullptr, x.ld),
       EVX(gvx, host, kBoth, x.itype, RANGED, x.B, x.ld, APART)});
  return all;
}

std::vector<EigenName> sygst_names() {
#define PENCIL x.itype, x.uplo, x.n, x.A, x.ld, x.B, x.ld
  return {NAME(gst, host, 0, call_as_given(GABBRO_FOUR(magma_, gst), x, PENCIL, x.info)),
          NAME(gst_m, host, 0, call_as_given(GABBRO_FOUR(magma_, gst_m), x, 2, PENCIL, x.info)),
          NAME(gst_gpu, device, 0, call_as_given(GABBRO_FOUR(magma_, gst_gpu), x, PENCIL, x.info)),
          NAME(gst, queue, 0, call_as_given(GABBRO_FOUR(gabbro_, gst), x, PENCIL, x.queue))};
}

}  // namespace gabbro::test
