#pragma once

#include <gabbro.h>

#include "framework/function.hpp"

namespace gabbro::tester {

struct GabbroDialect {
  using Context = magma_queue_t;
  using Status = magma_int_t;

  // The testbed's error handler has the failure, with its message.
  static void check(Status) {}

  static void decode(char letter, magma_trans_t& op) { op = magma_trans_const(letter); }
  static void decode(char letter, magma_side_t& side) { side = magma_side_const(letter); }
  static void decode(char letter, magma_diag_t& diag) { diag = magma_diag_const(letter); }
  static void decode(char letter, magma_norm_t& norm) { norm = magma_norm_const(letter); }
  static void decode(char letter, magma_uplo_t& uplo) {
    uplo = letter == 'G' ? MagmaFull : magma_uplo_const(letter);
  }
};

}  // namespace gabbro::tester

// Takes a routine's functions for s, d, c and z, with nullptr for a type that it lacks.
#define GABBRO_FUNCTIONS(...) \
  ::gabbro::tester::Adapter<::gabbro::tester::GabbroDialect>::adapt(#__VA_ARGS__, __VA_ARGS__)
