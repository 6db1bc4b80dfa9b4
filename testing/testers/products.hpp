// Descriptions of the products of levels 2 and 3, and of one item of their batched forms. A vector
// is a matrix of one column, so the two levels share their formulas.
#pragma once

#include "framework/problem.hpp"

namespace gabbro::tester {

enum class Triangular : std::uint8_t { multiply, solve };

void gemv(Problem& p);
void symv(Problem& p, Structure structure);
void ger(Problem& p, char op_y);
void syr(Problem& p, Structure structure);
void syr2(Problem& p, Structure structure);
void trmv(Problem& p, Triangular action);

void gemm(Problem& p);
void symm(Problem& p, Structure structure);
void syrk(Problem& p, Structure structure);
void syr2k(Problem& p, Structure structure);
void trmm(Problem& p, Triangular action);

}  // namespace gabbro::tester
