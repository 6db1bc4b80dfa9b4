// The exported routines as data: their parameters, and the model of what each must compute.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "support/routine.hpp"

namespace gabbro::test {

enum class Data : std::uint8_t {
  integers,         // small ones, for which results are exact
  uniform,          // for which they meet an error bound
  ill_conditioned,  // likewise, with a condition near 1 / u for the triangle of a solve
};

enum class Spacing : std::uint8_t {
  packed,        // no byte before, between or after the entries
  aligned,       // columns start at multiples of 32 elements
  odd,           // odd leading dimensions, and offsets of 1 to 3 elements
  half_aligned,  // complex numbers are aligned only to their real type
  huge_columns,  // leading dimensions and increments are kHugeStep
  huge_items,    // the stride of a batch is
};

inline constexpr int kHugeStep = 1 << 30;

// What a call is made with. A routine ignores what it has no parameter for.
struct Case {
  magma_side_t side = MagmaLeft;
  magma_uplo_t uplo = MagmaLower;
  magma_trans_t trans = MagmaNoTrans;
  magma_trans_t trans_b = MagmaNoTrans;
  magma_diag_t diag = MagmaNonUnit;
  magma_norm_t norm = MagmaOneNorm;
  int m = 0;
  int n = 0;
  int k = 0;
  int incx = 1;
  int incy = 1;
  int count = 1;  // of a batch
  Value alpha = 1;
  Value beta = 0;
  Data data = Data::integers;
  Spacing spacing = Spacing::packed;
  bool null_if_unused = false;  // else an array that must not be read holds NaN

  bool on_left() const { return side == MagmaLeft; }
  Region region() const;
};

enum class Group : std::uint8_t { level1, level2, level3, auxiliary, batched };

// How the items of a batch are given.
enum class Batching : std::uint8_t { none, pointers, strided, variable };

struct Problem;
class Draft;
using Model = Problem (*)(Draft&);

// One exported routine.
struct Form {
  Routine routine;
  const ElementType* type;
  std::string stem;  // such as "trsm", for all its types, prefixes and batches
  Group group;
  Batching batching;
  Model model;
  bool conjugates;

  // Named as in the headers, but every scalar factor is alpha or beta, with "real_" in front if it
  // is real in a complex routine. A device array is followed by its leading dimension, increment
  // or length.
  std::vector<std::string> parameters;

  std::string name() const { return routine.name; }
  bool has(std::string_view parameter) const;
  bool has_alpha() const { return has("alpha") || has("real_alpha"); }
  bool has_beta() const { return has("beta") || has("real_beta"); }
  bool is_named(std::string_view part) const { return name().find(part) != std::string::npos; }
  bool takes_full_region() const;
  bool takes(magma_trans_t trans) const;

  // A case for each combination of the side, triangle, ops, diagonal and norm that it takes.
  std::vector<Case> variants() const;

  // With the order of its triangle, or else its first size, and `other` for the other sizes.
  Case sized(Case c, int order, int other) const;

  // Such as "magma_daxpy(n = 3, alpha = (2,0), incx = 1, incy = 1), integers, odd".
  std::string describe(const Case& c) const;
};

bool is_device_array(std::string_view parameter);

// The value of an option, size or scalar. Returns false for other parameters.
bool find_argument(const Case& c, std::string_view parameter, Argument& argument);

// Every routine that works on device arrays.
const std::vector<Form>& all_forms();

}  // namespace gabbro::test
