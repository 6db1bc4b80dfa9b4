// The leaf of trsm for doubles, and a triangle with a unit diagonal, as LU has, on the FP64 tensor
// cores.
#include <algorithm>

#include "cuda/arch/launch.cuh"
#include "cuda/blas/launches.hpp"
#include "cuda/blas/tensor_substitution.cuh"
#include "cuda/gemm/warp_product.cuh"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {

// Not in an unnamed namespace, where nvcc would warn on architectures that leave it unused.
struct UnitSolveKernel : ForFastFp64 {
  static constexpr int kTiles = kLeafOrder / 8;
  static constexpr int kVectors = 16;  // of a warp
  using Triangle = TiledTriangle<kTiles>;
  static constexpr int kThreads = 32 * Triangle::kWarps;
  static constexpr int kBlocksPerSm = 1;
  using Substitution = TensorSubstitution<kTiles, kVectors>;
  struct Shared {
    Triangle triangle;
    Substitution::Stage stages[Triangle::kWarps];
  };
  static constexpr int kSharedBytes = sizeof(Shared);

  struct Arguments {
    LowerSystem<double> system;
    int vectors_per_block;
  };

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const auto& [system, vectors_per_block] = arguments;
    auto& [triangle, stages] = *reinterpret_cast<Shared*>(arch::shared_memory());
    const int warp = arch::warp_index();
    const Index start = Index{arch::block_index()} * vectors_per_block;
    const Index limit = smaller<Index>(start + vectors_per_block, system.columns);
    const Index first = smaller(start + warp * kVectors, limit);
    Substitution vectors(system.b, system.order, first, limit, stages[warp]);
    triangle.load(system.a, system.order);
    arch::sync_block();
    if (first == limit) return;
    const int rounds = ceil_div(system.order, int{Triangle::kTile});
    GABBRO_NO_UNROLL
    for (int round = 0; round < rounds; ++round) {
      vectors.solve(triangle, round, [](double x, int /*j*/) { return x; });
      vectors.advance(triangle, round);
    }
  }
};

void launch_unit_solve(LaunchTarget target, const Triangular<double>& problem, int sms) {
  using Kernel = UnitSolveKernel;
  const Index warps = ceil_div<Index>(problem.vectors(), Kernel::kVectors);
  const Index per_block = std::clamp<Index>(ceil_div<Index>(warps, sms), 1, Kernel::kThreads / 32);
  arch::launch<Kernel>(target, checked_blocks(ceil_div(warps, per_block)),
                       Kernel::Arguments{LowerSystem<double>::of(problem),
                                         static_cast<int>(per_block) * Kernel::kVectors});
}

}  // namespace gabbro::cuda
