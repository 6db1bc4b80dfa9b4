// The exported factorizations and solvers, each described by its parameters and its model.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lapack/harness/matrices.hpp"
#include "support/routine.hpp"

namespace gabbro::test::lapack {

enum class Spacing : std::uint8_t {
  packed,
  aligned,       // columns and items start at multiples of 32 elements
  odd,           // an odd leading dimension, and an offset of 1 to 3 elements
  half_aligned,  // odd, and a complex array is aligned only as its parts are
  huge,          // a leading dimension of 2^30
};

struct Case {
  int m = 0;  // n for a square matrix
  int n = 0;
  int k = 0;
  int nrhs = 0;
  int count = 1;
  magma_uplo_t uplo = MagmaLower;
  magma_trans_t trans = MagmaNoTrans;
  magma_side_t side = MagmaLeft;
  magma_diag_t diag = MagmaNonUnit;
  Spacing spacing = Spacing::odd;
  Conditioning conditioning = Conditioning::plain;
};

struct Shape {
  int order;
  int other;
};

struct Model;

struct Form {
  bool has(std::string_view parameter) const;
  bool is_batched() const { return has("batchCount"); }
  bool takes_host_matrices() const { return has("A"); }

  // Every combination of the options.
  std::vector<Case> variants() const;

  // A square matrix has the order, and `other` right-hand sides. Otherwise they are its sides.
  Case sized(Case variant, Shape shape) const;

  std::string describe(const Case& c) const;

  Routine routine;
  const ElementType* type;
  std::string_view family;  // shared by the forms that compute the same thing
  const Model* model;
  std::vector<std::string> parameters;
};

const std::vector<Form>& all_forms();

// A ? in the name stands for the type's letter.
const Form& form_named(const ElementType& type, std::string name);

// What magma_get_?geqrf_nb() and its like return.
int block_size(const ElementType& type, std::string_view family, int m, int n);

}  // namespace gabbro::test::lapack
