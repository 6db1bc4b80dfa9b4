// Every exported routine that computes on arrays. The testers, the sweep, the tables and the unit
// tests all loop over this one list.
#pragma once

#include <gabbro.h>

#include <initializer_list>
#include <string_view>
#include <vector>

#include "framework/description/problem.hpp"

namespace gabbro::tester {

const std::vector<Form>& all_forms();

// A ? in the name stands for the type's letter. Throws std::invalid_argument if there is none.
const Form& form_named(Element type, std::string name);

// What magma_get_?geqrf_nb() and its like return.
Index block_size(Element type, std::string_view stem, Index m, Index n);

// For GABBRO_SDCZ and its kin.
struct Dialect {
  using Context = magma_queue_t;
  using Status = void;

  static void decode(char letter, magma_trans_t& op) { op = magma_trans_const(letter); }
  static void decode(char letter, magma_bool_t& flag) { flag = magma_bool_const(letter); }
  static void decode(char letter, magma_side_t& side) { side = magma_side_const(letter); }
  static void decode(char letter, magma_diag_t& diag) { diag = magma_diag_const(letter); }
  static void decode(char letter, magma_norm_t& norm) { norm = magma_norm_const(letter); }
  static void decode(char letter, magma_vec_t& jobz) { jobz = magma_vec_const(letter); }
  static void decode(char letter, magma_vect_t& vect) { vect = magma_vect_const(letter); }
  static void decode(char letter, magma_range_t& range) { range = magma_range_const(letter); }
  static void decode(char letter, magma_direct_t& direct) { direct = magma_direct_const(letter); }
  static void decode(char letter, magma_storev_t& storev) { storev = magma_storev_const(letter); }
  static void decode(char letter, magma_mode_t& mode) {
    mode = letter == 'N' ? MagmaNative : MagmaHybrid;
  }
  static void decode(char letter, magma_uplo_t& uplo) {
    uplo = letter == 'G' ? MagmaFull : magma_uplo_const(letter);
  }
};

// The --version of a tester's first gabbro_ function. MAGMA's own testers use those below it.
inline constexpr int kQueueVersion = 6;

class Registry {
 public:
  struct Routine {
    const char* stem;
    Group group;  // a batched form of the BLAS is in Group::batched
    void (*describe)(Problem&);
    const char* default_sizes = nullptr;
  };

  // One form in each of its types.
  struct Signature {
    Symbols symbols;
    const char* parameters;
    int version = 1;
    // What follows "testing_", with ? for the type's letter. By default it is the function's name
    // without its prefix, and for a gabbro_ function that of its _gpu form.
    const char* tester = nullptr;
    Flavor flavor = Flavor::plain;
  };

  void add(const Routine& routine, std::initializer_list<Signature> signatures);

  std::vector<Form> forms;
};

void add_level1(Registry& registry);
void add_products(Registry& registry);
void add_gemm(Registry& registry);
void add_auxiliary(Registry& registry);
void add_norms(Registry& registry);
void add_conversions(Registry& registry);
void add_print(Registry& registry);
void add_lu(Registry& registry);
void add_cholesky(Registry& registry);
void add_indefinite(Registry& registry);
void add_qr(Registry& registry);
void add_orthogonal(Registry& registry);
void add_least_squares(Registry& registry);
void add_reflectors(Registry& registry);
void add_tridiagonal(Registry& registry);
void add_eigen(Registry& registry);
void add_nonsymmetric(Registry& registry);
void add_svd(Registry& registry);
void add_bidiagonal(Registry& registry);
void add_minimum_norm(Registry& registry);
// After the routines that they are forms of.
void add_expert_forms(Registry& registry);

}  // namespace gabbro::tester
