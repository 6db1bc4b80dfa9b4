#include <cctype>

#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

class Enums : public Reporting {
 protected:
  // Each letter gives its value in either case, and the value gives the letter back.
  template <class Enum>
  void expect_round_trip(Enum (*from_letter)(char), char (*to_letter)(Enum),
                         const std::string& letters, const std::vector<int>& values) {
    ASSERT_EQ(letters.size(), values.size());
    for (std::size_t i = 0; i < letters.size(); ++i) {
      EXPECT_EQ(from_letter(letters[i]), values[i]) << letters;
      EXPECT_EQ(from_letter(static_cast<char>(std::tolower(letters[i]))), values[i]) << letters;
      EXPECT_EQ(to_letter(static_cast<Enum>(values[i])), letters[i]) << letters;
      EXPECT_EQ(lapacke_const(values[i]), letters[i]) << letters;
    }
  }
};

// The numbers are MAGMA's, which programs in other languages write out.
TEST_F(Enums, LettersAndValuesRoundTrip) {
  expect_round_trip(magma_bool_const, lapacke_bool_const, "NY", {0, 1});
  expect_round_trip(magma_order_const, lapacke_order_const, "RC", {101, 102});
  expect_round_trip(magma_trans_const, lapacke_trans_const, "NTC", {111, 112, 113});
  expect_round_trip(magma_uplo_const, lapacke_uplo_const, "ULG", {121, 122, 123});
  expect_round_trip(magma_diag_const, lapacke_diag_const, "NU", {131, 132});
  expect_round_trip(magma_side_const, lapacke_side_const, "LRB", {141, 142, 143});
  expect_round_trip(magma_norm_const, lapacke_norm_const, "12FIM", {171, 173, 174, 175, 177});
  expect_round_trip(magma_dist_const, lapacke_dist_const, "USN", {201, 202, 203});
  expect_round_trip(magma_sym_const, lapacke_sym_const, "HPNS", {241, 242, 243, 244});
  expect_round_trip(magma_pack_const, lapacke_pack_const, "NULCRBQZ",
                    {291, 292, 293, 294, 295, 296, 297, 298});
  expect_round_trip(magma_vec_const, lapacke_vec_const, "NVIASOB",
                    {301, 302, 303, 304, 305, 306, 307});
  expect_round_trip(magma_range_const, lapacke_range_const, "AVI", {311, 312, 313});
  expect_round_trip(magma_vect_const, lapacke_vect_const, "QP", {322, 323});
  expect_round_trip(magma_direct_const, lapacke_direct_const, "FB", {391, 392});
  expect_round_trip(magma_storev_const, lapacke_storev_const, "CR", {401, 402});
}

TEST_F(Enums, LapacksOtherSpellingsWork) {
  EXPECT_EQ(magma_norm_const('O'), MagmaOneNorm);
  EXPECT_EQ(magma_norm_const('e'), MagmaFrobeniusNorm);
  EXPECT_EQ(magma_uplo_const('A'), MagmaFull);
  EXPECT_STREQ(lapack_trans_const(MagmaConjTrans), "Conjugate transpose");
  EXPECT_STREQ(lapack_diag_const(MagmaNonUnit), "Non-unit");
}

TEST_F(Enums, BadLettersAndValuesAreReported) {
  EXPECT_EQ(magma_trans_const('x'), MagmaNoTrans);
  EXPECT_TRUE(reported("magma_trans_const", -1, "letter is 'x', but must be one of NTC"));
  EXPECT_EQ(magma_side_const('\0'), MagmaLeft);
  EXPECT_TRUE(reported("magma_side_const", -1, "letter is 0"));
  EXPECT_STREQ(lapack_trans_const(static_cast<magma_trans_t>(MagmaUpper)), "");
  EXPECT_TRUE(reported("lapack_trans_const", -1, "value is 121"));
  EXPECT_STREQ(lapack_const_str(-5), "");
  EXPECT_TRUE(reported("lapack_const_str", -1));
}

}  // namespace
}  // namespace gabbro::test
