#include <magma_enums.h>

#include <array>
#include <climits>
#include <string>
#include <string_view>

#include "c_api/guard.hpp"
#include "check/arguments.hpp"

using namespace gabbro;

namespace {

struct Option {
  int value;
  const char* text;          // LAPACK reads only its first letter
  std::string_view letters;  // those that select the value, in upper case
};

constexpr auto kOptions = std::to_array<Option>({
    {MagmaFalse, "No", "N"},
    {MagmaTrue, "Yes", "Y"},
    {MagmaRowMajor, "Row", "R"},
    {MagmaColMajor, "Column", "C"},
    {MagmaNoTrans, "No transpose", "N"},
    {MagmaTrans, "Transpose", "T"},
    {MagmaConjTrans, "Conjugate transpose", "C"},
    {MagmaUpper, "Upper", "U"},
    {MagmaLower, "Lower", "L"},
    {MagmaFull, "General", "G"},
    {MagmaHessenberg, "Hessenberg", ""},
    {MagmaNonUnit, "Non-unit", "N"},
    {MagmaUnit, "Unit", "U"},
    {MagmaLeft, "Left", "L"},
    {MagmaRight, "Right", "R"},
    {MagmaBothSides, "Both", "B"},
    {MagmaOneNorm, "1 norm", "1O"},
    {MagmaRealOneNorm, "1 norm", ""},
    {MagmaTwoNorm, "2 norm", "2"},
    {MagmaFrobeniusNorm, "Frobenius norm", "FE"},
    {MagmaInfNorm, "Infinity norm", "I"},
    {MagmaRealInfNorm, "Infinity norm", ""},
    {MagmaMaxNorm, "Maximum norm", "M"},
    {MagmaRealMaxNorm, "Maximum norm", ""},
    {MagmaDistUniform, "Uniform", "U"},
    {MagmaDistSymmetric, "Symmetric", "S"},
    {MagmaDistNormal, "Normal", "N"},
    {MagmaHermGeev, "Hermitian", "H"},
    {MagmaHermPoev, "Positive semidefinite", "P"},
    {MagmaNonsymPosv, "Nonsymmetric", "N"},
    {MagmaSymPosv, "Symmetric", "S"},
    {MagmaNoPacking, "No packing", "N"},
    {MagmaPackSubdiag, "Upper triangle", "U"},
    {MagmaPackSupdiag, "Lower triangle", "L"},
    {MagmaPackColumn, "Columnwise", "C"},
    {MagmaPackRow, "Rowwise", "R"},
    {MagmaPackLowerBand, "B: lower band", "B"},
    {MagmaPackUpeprBand, "Q: upper band", "Q"},
    {MagmaPackAll, "Z: whole band", "Z"},
    {MagmaNoVec, "No vectors", "N"},
    {MagmaVec, "Vectors", "V"},
    {MagmaIVec, "Initialize vectors", "I"},
    {MagmaAllVec, "All", "A"},
    {MagmaSomeVec, "Some", "S"},
    {MagmaOverwriteVec, "Overwrite", "O"},
    {MagmaBacktransVec, "Back-transform", "B"},
    {MagmaRangeAll, "All", "A"},
    {MagmaRangeV, "Values", "V"},
    {MagmaRangeI, "Indices", "I"},
    {MagmaQ, "Q", "Q"},
    {MagmaP, "P", "P"},
    {MagmaForward, "Forward", "F"},
    {MagmaBackward, "Backward", "B"},
    {MagmaColumnwise, "Columnwise", "C"},
    {MagmaRowwise, "Rowwise", "R"},
});

// Each type's values are a run of integers, from `first` to `last`.
template <class Enum>
Enum from_letter(const char* routine, char letter, Enum first, Enum last) {
  return guard_value(routine, first, [&] {
    const char upper =
        letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    std::string known;
    for (const Option& option : kOptions) {
      if (option.value < first || option.value > last) continue;
      if (option.letters.find(upper) != std::string_view::npos)
        return static_cast<Enum>(option.value);
      known += option.letters;
    }
    const bool printable = letter >= ' ' && letter <= '~';
    const std::string shown = printable ? std::string{'\'', letter, '\''} : std::to_string(letter);
    throw BadArgument({1, "letter"}, "is " + shown + ", but must be one of " + known);
  });
}

const char* to_text(const char* routine, int value, int first, int last) {
  return guard_value(routine, "", [&] {
    for (const Option& option : kOptions) {
      if (option.value == value && value >= first && value <= last) return option.text;
    }
    throw BadArgument({1, "value"}, "is " + std::to_string(value) + ", which is no such option");
  });
}

}  // namespace

extern "C" magma_bool_t magma_bool_const(char letter) {
  return from_letter(__func__, letter, MagmaFalse, MagmaTrue);
}

extern "C" magma_order_t magma_order_const(char letter) {
  return from_letter(__func__, letter, MagmaRowMajor, MagmaColMajor);
}

extern "C" magma_trans_t magma_trans_const(char letter) {
  return from_letter(__func__, letter, MagmaNoTrans, MagmaConjTrans);
}

extern "C" magma_uplo_t magma_uplo_const(char letter) {
  if (letter == 'U' || letter == 'u') return MagmaUpper;
  return letter == 'L' || letter == 'l' ? MagmaLower : MagmaFull;
}

extern "C" magma_diag_t magma_diag_const(char letter) {
  return from_letter(__func__, letter, MagmaNonUnit, MagmaUnit);
}

extern "C" magma_side_t magma_side_const(char letter) {
  return from_letter(__func__, letter, MagmaLeft, MagmaBothSides);
}

extern "C" magma_norm_t magma_norm_const(char letter) {
  return from_letter(__func__, letter, MagmaOneNorm, MagmaRealMaxNorm);
}

extern "C" magma_dist_t magma_dist_const(char letter) {
  return from_letter(__func__, letter, MagmaDistUniform, MagmaDistNormal);
}

extern "C" magma_sym_t magma_sym_const(char letter) {
  return from_letter(__func__, letter, MagmaHermGeev, MagmaSymPosv);
}

extern "C" magma_pack_t magma_pack_const(char letter) {
  return from_letter(__func__, letter, MagmaNoPacking, MagmaPackAll);
}

extern "C" magma_vec_t magma_vec_const(char letter) {
  return from_letter(__func__, letter, MagmaNoVec, MagmaBacktransVec);
}

extern "C" magma_range_t magma_range_const(char letter) {
  return from_letter(__func__, letter, MagmaRangeAll, MagmaRangeI);
}

extern "C" magma_vect_t magma_vect_const(char letter) {
  return from_letter(__func__, letter, MagmaQ, MagmaP);
}

extern "C" magma_direct_t magma_direct_const(char letter) {
  return from_letter(__func__, letter, MagmaForward, MagmaBackward);
}

extern "C" magma_storev_t magma_storev_const(char letter) {
  return from_letter(__func__, letter, MagmaColumnwise, MagmaRowwise);
}

extern "C" const char* lapack_const_str(int value) { return to_text(__func__, value, 0, INT_MAX); }

extern "C" const char* lapack_bool_const(magma_bool_t value) {
  return to_text(__func__, value, MagmaFalse, MagmaTrue);
}

extern "C" const char* lapack_order_const(magma_order_t value) {
  return to_text(__func__, value, MagmaRowMajor, MagmaColMajor);
}

extern "C" const char* lapack_trans_const(magma_trans_t value) {
  return to_text(__func__, value, MagmaNoTrans, MagmaConjTrans);
}

extern "C" const char* lapack_uplo_const(magma_uplo_t value) {
  return to_text(__func__, value, MagmaUpper, MagmaHessenberg);
}

extern "C" const char* lapack_diag_const(magma_diag_t value) {
  return to_text(__func__, value, MagmaNonUnit, MagmaUnit);
}

extern "C" const char* lapack_side_const(magma_side_t value) {
  return to_text(__func__, value, MagmaLeft, MagmaBothSides);
}

extern "C" const char* lapack_norm_const(magma_norm_t value) {
  return to_text(__func__, value, MagmaOneNorm, MagmaRealMaxNorm);
}

extern "C" const char* lapack_dist_const(magma_dist_t value) {
  return to_text(__func__, value, MagmaDistUniform, MagmaDistNormal);
}

extern "C" const char* lapack_sym_const(magma_sym_t value) {
  return to_text(__func__, value, MagmaHermGeev, MagmaSymPosv);
}

extern "C" const char* lapack_pack_const(magma_pack_t value) {
  return to_text(__func__, value, MagmaNoPacking, MagmaPackAll);
}

extern "C" const char* lapack_vec_const(magma_vec_t value) {
  return to_text(__func__, value, MagmaNoVec, MagmaBacktransVec);
}

extern "C" const char* lapack_range_const(magma_range_t value) {
  return to_text(__func__, value, MagmaRangeAll, MagmaRangeI);
}

extern "C" const char* lapack_vect_const(magma_vect_t value) {
  return to_text(__func__, value, MagmaQ, MagmaP);
}

extern "C" const char* lapack_direct_const(magma_direct_t value) {
  return to_text(__func__, value, MagmaForward, MagmaBackward);
}

extern "C" const char* lapack_storev_const(magma_storev_t value) {
  return to_text(__func__, value, MagmaColumnwise, MagmaRowwise);
}
