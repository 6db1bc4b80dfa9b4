// Access to an element of global memory that is aligned only as its type demands.
#pragma once

#include "core/scalar.hpp"
#include "cuda/arch/thread.cuh"

namespace gabbro::arch {

template <class T>
GABBRO_DEVICE T load_element(const T* address) {
  return *address;
}

// For an element that is read once, which should not push others out of the caches.
template <class T>
GABBRO_DEVICE T load_once(const T* address) {
  return __ldcs(address);
}

template <class T>
GABBRO_DEVICE void store_element(T* address, T value) {
  *address = value;
}

GABBRO_DEVICE unsigned low_bits(const void* address) {
  return static_cast<unsigned>(reinterpret_cast<std::uintptr_t>(address));
}

// A complex number takes one instruction where its address allows. The choice is made by
// predicates, because the compiler would merge two branches into the slower one.
#define GABBRO_COMPLEX_LOAD(name, load, Real, type, constraint, bytes) \
  template <>                                                          \
  GABBRO_DEVICE Complex<Real> name(const Complex<Real>* address) {     \
    Complex<Real> z;                                                   \
    asm volatile(                                                      \
        "{ .reg .pred whole; setp.eq.u32 whole, %3, 0;"                \
        "@whole " load ".v2." type                                     \
        " {%0, %1}, [%2];"                                             \
        "@!whole " load "." type                                       \
        " %0, [%2];"                                                   \
        "@!whole " load "." type " %1, [%2 + " #bytes "]; }"           \
        : "=" constraint(z.re), "=" constraint(z.im)                   \
        : "l"(address), "r"(low_bits(address) & (bytes))               \
        : "memory");                                                   \
    return z;                                                          \
  }

#define GABBRO_COMPLEX_STORE(Real, type, constraint, bytes)                       \
  template <>                                                                     \
  GABBRO_DEVICE void store_element(Complex<Real>* address, Complex<Real> z) {     \
    asm volatile(                                                                 \
        "{ .reg .pred whole; setp.eq.u32 whole, %3, 0;"                           \
        "@whole st.global.v2." type                                               \
        " [%2], {%0, %1};"                                                        \
        "@!whole st.global." type                                                 \
        " [%2], %0;"                                                              \
        "@!whole st.global." type " [%2 + " #bytes "], %1; }" ::constraint(z.re), \
        constraint(z.im), "l"(address), "r"(low_bits(address) & (bytes))          \
        : "memory");                                                              \
  }

GABBRO_COMPLEX_LOAD(load_element, "ld.global", float, "f32", "f", 4)
GABBRO_COMPLEX_LOAD(load_element, "ld.global", double, "f64", "d", 8)
GABBRO_COMPLEX_LOAD(load_once, "ld.global.cs", float, "f32", "f", 4)
GABBRO_COMPLEX_LOAD(load_once, "ld.global.cs", double, "f64", "d", 8)
GABBRO_COMPLEX_STORE(float, "f32", "f", 4)
GABBRO_COMPLEX_STORE(double, "f64", "d", 8)
#undef GABBRO_COMPLEX_LOAD
#undef GABBRO_COMPLEX_STORE

// For an element that another block overwrites once it has had a post that depends on this value.
template <class T>
GABBRO_DEVICE T load_for_post(const T* address) {
  return *address;
}

// For an element to which another warp may be storing the same value.
template <class T>
GABBRO_DEVICE void store_duplicate(T* address, T value) {
  store_element(address, value);
}

}  // namespace gabbro::arch
