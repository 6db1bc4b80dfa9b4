#include "support/element_type.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "core/half.hpp"

namespace gabbro::test {
namespace {

template <class T, class Real>
T from_value(Value value) {
  if constexpr (std::is_same_v<T, Real>) {
    return static_cast<Real>(value.real());
  } else {
    return {static_cast<Real>(value.real()), static_cast<Real>(value.imag())};
  }
}

template <class T, class Real, auto kFastestGemm, auto kOwnGemm>
constexpr ElementType describe(char letter) {
  return {.letter = letter,
          .size = sizeof(T),
          .is_complex = !std::is_same_v<T, Real>,
          .unit_roundoff = std::numeric_limits<Real>::epsilon() / 2,
          .store =
              [](Value value, std::byte* element) {
                const T converted = from_value<T, Real>(value);
                std::memcpy(element, &converted, sizeof(T));
              },
          .load =
              [](const std::byte* element) {
                std::array<Real, 2> parts{};
                std::memcpy(parts.data(), element, sizeof(T));
                return Value(parts[0], parts[1]);
              },
          .gemm =
              [](Provider provider, const GemmCall& call, magma_queue_t queue) {
                const auto gemm = provider == Provider::own ? kOwnGemm : kFastestGemm;
                gemm(call.trans_a, call.trans_b, call.m, call.n, call.k,
                     from_value<T, Real>(call.alpha), static_cast<const T*>(call.a), call.lda,
                     static_cast<const T*>(call.b), call.ldb, from_value<T, Real>(call.beta),
                     static_cast<T*>(call.c), call.ldc, queue);
              }};
}

constexpr std::array kTypes = {
    describe<float, float, magma_sgemm, magmablas_sgemm>('s'),
    describe<double, double, magma_dgemm, magmablas_dgemm>('d'),
    describe<magmaFloatComplex, float, magma_cgemm, magmablas_cgemm>('c'),
    describe<magmaDoubleComplex, double, magma_zgemm, magmablas_zgemm>('z')};

}  // namespace

Value ElementType::rounded(Value value) const {
  std::array<std::byte, sizeof(Value)> element{};
  store(value, element.data());
  return load(element.data());
}

const ElementType& ElementType::real_type() const { return element_type(is_single() ? 's' : 'd'); }

const ElementType& ElementType::other_precision() const {
  if (is_complex) return element_type(is_single() ? 'z' : 'c');
  return element_type(is_single() ? 'd' : 's');
}

std::span<const ElementType> element_types() { return kTypes; }

const ElementType& element_type(char letter) {
  return *std::ranges::find(kTypes, letter, &ElementType::letter);
}

const ElementType& half_type() {
  static constexpr ElementType kHalf{.letter = 'h',
                                     .size = sizeof(Half),
                                     .is_complex = false,
                                     .unit_roundoff = 0x1p-11,
                                     .store =
                                         [](Value value, std::byte* element) {
                                           const Half converted(static_cast<float>(value.real()));
                                           std::memcpy(element, &converted.bits, sizeof(Half));
                                         },
                                     .load =
                                         [](const std::byte* element) {
                                           Half stored{};
                                           std::memcpy(&stored.bits, element, sizeof(Half));
                                           return Value(static_cast<float>(stored));
                                         },
                                     .gemm = nullptr};
  return kHalf;
}

const ElementType& integer_type() {
  static constexpr ElementType kInteger{.letter = 'i',
                                        .size = sizeof(magma_int_t),
                                        .is_complex = false,
                                        .unit_roundoff = 0,
                                        .store =
                                            [](Value value, std::byte* element) {
                                              const auto converted =
                                                  static_cast<magma_int_t>(value.real());
                                              std::memcpy(element, &converted, sizeof converted);
                                            },
                                        .load =
                                            [](const std::byte* element) {
                                              magma_int_t stored = 0;
                                              std::memcpy(&stored, element, sizeof stored);
                                              return Value(stored);
                                            },
                                        .gemm = nullptr};
  return kInteger;
}

}  // namespace gabbro::test
