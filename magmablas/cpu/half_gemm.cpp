#include "cpu/half_gemm.hpp"

#include <algorithm>
#include <vector>

#include "cpu/gemm.hpp"
#include "reference/gemm.hpp"
#include "reference/half_gemm.hpp"

namespace gabbro::cpu {
namespace {

constexpr Index kSide = 1024;
constexpr Index kDepth = 512;

// The `height` by `width` block of op(X) at (i, j), in single precision and laid out as X is.
Operand<const float> widen(MatrixView<const Half> stored, bool transpose, Index i, Index j,
                           Index height, Index width, std::vector<float>& buffer) {
  const auto block =
      transpose ? stored.block(j, i, width, height) : stored.block(i, j, height, width);
  for (Index column = 0; column < block.cols; ++column) {
    for (Index row = 0; row < block.rows; ++row) {
      buffer[row + column * block.rows] = static_cast<float>(block(row, column));
    }
  }
  return {buffer.data(), block.rows};
}

}  // namespace

template <class Result>
void blocked_half_gemm(const HalfGemm<Result>& problem) {
  const Index m = problem.c.rows;
  const Index n = problem.c.cols;
  std::vector<float> a(std::min(m, kSide) * std::min(problem.k, kDepth));
  std::vector<float> b(std::min(n, kSide) * std::min(problem.k, kDepth));
  std::vector<float> sums(std::min(m, kSide) * std::min(n, kSide));

  Gemm<float> part;
  part.op_a.transpose = problem.transpose_a;
  part.op_b.transpose = problem.transpose_b;
  for (Index left = 0; left < n; left += kSide) {
    for (Index top = 0; top < m; top += kSide) {
      part.m = std::min(kSide, m - top);
      part.n = std::min(kSide, n - left);
      part.c = {sums.data(), part.m};
      for (Index l = 0; l < problem.k; l += kDepth) {
        part.k = std::min(kDepth, problem.k - l);
        part.a = widen(problem.a, problem.transpose_a, top, l, part.m, part.k, a);
        part.b = widen(problem.b, problem.transpose_b, l, left, part.k, part.n, b);
        part.beta = l == 0 ? 0 : 1;
        if (!try_gemm(part)) reference::plain_gemm(part);
      }
      for (Index j = 0; j < part.n; ++j) {
        for (Index i = 0; i < part.m; ++i) {
          reference::update(problem, part.result()(i, j), problem.c(top + i, left + j));
        }
      }
    }
  }
}

template void blocked_half_gemm(const HalfGemm<Half>&);
template void blocked_half_gemm(const HalfGemm<float>&);

}  // namespace gabbro::cpu
