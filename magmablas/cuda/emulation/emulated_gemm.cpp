#include "cuda/emulation/emulated_gemm.hpp"

#include "cuda/emulation/products.hpp"
#include "cuda/gemm/native_gemm.hpp"

namespace gabbro::cuda {
namespace {

// The product over one stretch of k, which has scales and refusals of its own.
template <class T>
class Pass {
 public:
  Pass(LaunchTarget target, const Gemm<T>& product, const ScratchLayout<T>& scratch)
      : target_(target), product_(product), scratch_(scratch), sides_(scratch.sides) {
    const auto depth = static_cast<int>(product.k);
    sides_.a.vectors = {product.a.data,
                        product.a.ld,
                        product.op_a.transpose,
                        product.op_a.conjugate,
                        static_cast<int>(product.m),
                        depth};
    sides_.b.vectors = {product.b.data,
                        product.b.ld,
                        !product.op_b.transpose,
                        product.op_b.conjugate,
                        static_cast<int>(product.n),
                        depth};
  }

  void survey() const { launch_survey(target_, sides_, scratch_.refusals); }

  void guard() const {
    const int steps = sample_count(depth()) / kLineBytes;
    const PlaneOperands operands =
        operands_of(sides_, scratch_.magnitudes_a, scratch_.magnitudes_b, 1, steps, {});
    launch_magnitudes(target_, sides_, operands.a, operands.b);
    launch_product(target_,
                   GuardProduct{operands, sides_.a.terms, sides_.b.terms, scratch_.refusals});
  }

  void tally(double* refused_work, bool restart) const {
    launch_tally(target_, {scratch_.refusals, sides_.a.vectors.count, sides_.b.vectors.count,
                           depth(), sides_.a.wanted, sides_.b.wanted, refused_work, restart});
  }

  // The columns run back and forth, so that each block after the first needs one operand encoded.
  void multiply_accepted(Blocking blocking) const {
    const int m = sides_.a.vectors.count;
    const int n = sides_.b.vectors.count;
    const int across = ceil_div(n, blocking.n);
    for (int row = 0; row < m; row += blocking.m) {
      for (int turn = 0; turn < across; ++turn) {
        const int col = (row / blocking.m % 2 == 0 ? turn : across - 1 - turn) * blocking.n;
        const Sides<T> block{sides_.a.part(row, smaller(blocking.m, m - row)),
                             sides_.b.part(col, smaller(blocking.n, n - col))};
        const PlaneOperands operands =
            operands_of(block, scratch_.planes_a, scratch_.planes_b, kPlaneCount<T>,
                        slab_steps<T>(depth()), scratch_.refusals.from(row, col));
        Sides<T> fresh = block;
        if (turn > 0) fresh.a.vectors.count = 0;
        if (turn == 0 && row > 0) fresh.b.vectors.count = 0;
        launch_encoding(target_, fresh, operands.a, operands.b);
        multiply_block(block, operands, &product_.result()(row, col));
      }
    }
  }

 private:
  int depth() const { return sides_.a.vectors.depth; }

  static PlaneOperands operands_of(const Sides<T>& sides, std::byte* a, std::byte* b, int planes,
                                   int steps, Refusals skipped) {
    const int rows = sides.a.vectors.padded_count();
    const int cols = sides.b.vectors.padded_count();
    return {{planes, rows / kEngineTile, cols / kEngineTile, steps, skipped},
            {a, rows / kSlabVectors, steps},
            {b, cols / kSlabVectors, steps}};
  }

  void multiply_block(const Sides<T>& block, const PlaneOperands& operands, T* corner) const {
    Gemm<T> part = product_;
    part.m = block.a.vectors.count;
    part.n = block.b.vectors.count;
    part.c.data = corner;
    if constexpr (kUsesSplit<T>) {
      launch_product(target_, SplitProduct{operands,
                                           {part.result(), part.alpha, part.beta, block.a.units,
                                            block.b.units}});
    } else {
      ResidueProduct product{
          operands, {scratch_.residues, operands.schedule.rows, kPlaneCount<T>}, {}, {}};
      for (int plane = 0; plane < kPlaneCount<T>; ++plane) {
        const Modulus& modulus = kResidueSystem<T>.moduli[kIsComplex<T> ? plane / 2 : plane];
        product.moduli[plane] = modulus.value;
        product.reciprocals[plane] = modulus.reciprocal;
      }
      launch_product(target_, product);
      launch_rebuild<T>(
          target_, {part, product.result, block.a.units, block.b.units, operands.schedule.skipped});
    }
  }

  LaunchTarget target_;
  const Gemm<T>& product_;
  const ScratchLayout<T>& scratch_;
  Sides<T> sides_;
};

}  // namespace

template <class T>
void launch_emulated_gemm(LaunchTarget target, const EmulationPlan& plan, const Gemm<T>& problem,
                          void* scratch, double* refused_work) {
  // The native kernel's scratch comes first.
  const ScratchLayout<T> layout(static_cast<std::byte*>(scratch) + plan.fallback.scratch_bytes<T>(),
                                static_cast<int>(problem.m), static_cast<int>(problem.n),
                                plan.blocking);
  for (Index k = 0; k < problem.k; k += plan.blocking.k) {
    Gemm<T> product = problem;
    product.k = smaller<Index>(plan.blocking.k, problem.k - k);
    product.a.data += problem.op_a.transpose ? k : k * problem.a.ld;
    product.b.data += problem.op_b.transpose ? k * problem.b.ld : k;
    if (k > 0) product.beta = T(1);

    const Pass<T> pass(target, product, layout);
    pass.survey();
    if (plan.guarded) pass.guard();
    pass.tally(refused_work, k == 0);
    pass.multiply_accepted(plan.blocking);
    launch_tensor_gemm<T>(
        target, plan.fallback.shape,
        {product, plan.fallback.grid, static_cast<WideOf<T>*>(scratch), layout.refusals});
  }
}

#define GABBRO_INSTANTIATE(T)                                                                   \
  template void launch_emulated_gemm(LaunchTarget, const EmulationPlan&, const Gemm<T>&, void*, \
                                     double*);
GABBRO_INSTANTIATE(float)
GABBRO_INSTANTIATE(double)
GABBRO_INSTANTIATE(ComplexFloat)
GABBRO_INSTANTIATE(ComplexDouble)

}  // namespace gabbro::cuda
