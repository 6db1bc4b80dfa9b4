// The products of plain planes by mma.sync, which every GPU has. Unlike cuBLASLt's, they can pass
// over the planes, tiles and steps that the device has ruled out.
#include "cuda/arch/byte_mma.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/arch/signal.cuh"
#include "cuda/emulation/products.hpp"
#include "cuda/emulation/residues.hpp"
#include "cuda/gemm/run.cuh"

namespace gabbro::cuda {
namespace {

// A block takes half the rows of a tile, and a warp a square of that.
constexpr int kBlockRows = kEngineTile / 2;
constexpr int kWarpSide = 64;
constexpr int kWarpsAcross = kEngineTile / kWarpSide;
constexpr int kBlockThreads = 32 * kWarpsAcross * kBlockRows / kWarpSide;

// A stage has this many bytes of the block's rows, and then of its columns.
constexpr int kStageDepth = 64;
constexpr int kStageBytes = (kBlockRows + kEngineTile) * kStageDepth;

template <class Sum>
using WarpSums = Sum[4][8][2][2];

// The block's part of a product, and the thread's place in it.
struct Place {
  EngineTile tile;
  int top;  // the first row

  GABBRO_DEVICE static int warp_row() {
    return arch::thread_index() / 32 / kWarpsAcross * kWarpSide;
  }
  GABBRO_DEVICE static int warp_col() {
    return arch::thread_index() / 32 % kWarpsAcross * kWarpSide;
  }
  GABBRO_DEVICE static int g() { return arch::thread_index() % 32 / 4; }
  GABBRO_DEVICE static int t() { return arch::thread_index() % 4; }

  // Of sums[i][j][h][e].
  GABBRO_DEVICE int row(int i, int h) const { return top + warp_row() + 16 * i + 8 * h + g(); }
  GABBRO_DEVICE int col(int j, int e) const {
    return tile.col * kEngineTile + warp_col() + 8 * j + 2 * t() + e;
  }
};

// A stage on its way to shared memory, in registers, since not every GPU copies asynchronously.
class StageCopy {
 public:
  GABBRO_DEVICE StageCopy(const PlaneOperands& operands, Place place, int step)
      : a_(operands.a.chunk(place.tile.plane, place.top + vector(), step, chunk())),
        b_(operands.b.chunk(place.tile.plane, place.tile.col * kEngineTile + vector(), step,
                            chunk())),
        stride_(kVectorsAtOnce * operands.a.vector_bytes()) {}

  GABBRO_DEVICE void fetch_next() {
    GABBRO_UNROLL
    for (int i = 0; i < kChunks; ++i) {
      const std::byte* source = i < kOfRows ? a_ + i * stride_ : b_ + (i - kOfRows) * stride_;
      chunks_[i] = arch::load_constant(reinterpret_cast<const Chunk*>(source));
    }
    a_ += kStageDepth;
    b_ += kStageDepth;
  }

  // Every other pair of vectors has its halves exchanged, which spreads the reads over the banks.
  GABBRO_DEVICE void store(std::byte* stage) const {
    auto* target =
        reinterpret_cast<Chunk*>(stage + vector() * kStageDepth) + (chunk() ^ (vector() & 2));
    GABBRO_UNROLL
    for (int i = 0; i < kChunks; ++i) arch::store_aligned(target + i * kBlockThreads, chunks_[i]);
  }

 private:
  using Chunk = Run<std::uint32_t, 4>;
  static constexpr int kChunksAlong = kStageDepth / kChunkBytes;
  static constexpr int kVectorsAtOnce = kBlockThreads / kChunksAlong;
  static constexpr int kOfRows = kBlockRows / kVectorsAtOnce;
  static constexpr int kChunks = kOfRows + kEngineTile / kVectorsAtOnce;

  GABBRO_DEVICE static int vector() { return arch::thread_index() / kChunksAlong; }
  GABBRO_DEVICE static int chunk() { return arch::thread_index() % kChunksAlong; }

  const std::byte* a_;
  const std::byte* b_;
  int stride_;
  Chunk chunks_[kChunks];
};

template <class Sum>
GABBRO_DEVICE void multiply_stage(WarpSums<Sum>& sums, const std::byte* stage) {
  GABBRO_UNROLL
  for (int half = 0; half < 2; ++half) {
    const std::byte* own =
        stage + Place::g() * kStageDepth + (2 * half ^ (Place::g() & 2)) * kChunkBytes;
    const auto octet = [&](int vector) {
      return arch::load_aligned(reinterpret_cast<const arch::Octet*>(own + vector * kStageDepth) +
                                Place::t());
    };
    arch::Octet a[8];
    arch::Octet b[8];
    GABBRO_UNROLL
    for (int r = 0; r < 8; ++r) {
      a[r] = octet(Place::warp_row() + 8 * r);
      b[r] = octet(kBlockRows + Place::warp_col() + 8 * r);
    }
    arch::multiply_octets(sums, a, b);
  }
}

struct Guarding {
  using Product = GuardProduct;
  using Sum = float;
  static constexpr int kGroups = kBlockRows / kGuardedRows;
  static constexpr int kSharedBytes = kGroups * kWarpsAcross * sizeof(Hardness);

  GABBRO_DEVICE static void finish(const GuardProduct& product, Place place,
                                   const WarpSums<float>& sums, std::byte* shared) {
    auto* found = reinterpret_cast<Hardness(*)[kWarpsAcross]>(shared);
    GABBRO_UNROLL
    for (int i = 0; i < 4; ++i) {
      const GuardTerm rows[2] = {arch::load_constant(product.row_terms + place.row(i, 0)),
                                 arch::load_constant(product.row_terms + place.row(i, 1))};
      const GuardTerm* cols = product.col_terms + arch::afresh(place.col(0, 0));
      Hardness hardness;
      GABBRO_UNROLL
      for (int entry = 0; entry < 16; ++entry) {
        const GuardTerm col = arch::load_constant(cols + entry / 2 * 8 + entry % 2);
        hardness.add(arch::reciprocal(sums[i][entry / 2][0][entry % 2]), rows[0], col);
        hardness.add(arch::reciprocal(sums[i][entry / 2][1][entry % 2]), rows[1], col);
      }
      for (int mask = 1; mask < 32; mask *= 2) hardness.merge(arch::shuffle_xor(hardness, mask));
      if (arch::thread_index() % 32 == 0)
        found[Place::warp_row() / kGuardedRows + i][Place::warp_col() / kWarpSide] = hardness;
    }
    arch::sync_block();
    if (arch::thread_index() < kGroups) {
      Hardness hardness;
      for (const Hardness& part : found[arch::thread_index()]) hardness.merge(part);
      arch::raise_to(product.demands + place.tile.row + place.tile.col * product.schedule.rows,
                     hardness.demand(product.weights));
    }
    arch::sync_block();
  }
};

struct MultiplyingResidues {
  using Product = ResidueProduct;
  using Sum = int;
  static constexpr int kSharedBytes = 0;

  GABBRO_DEVICE static void finish(const ResidueProduct& product, Place place,
                                   const WarpSums<int>& sums, std::byte* /*shared*/) {
    const int modulus = product.moduli[place.tile.plane];
    const int reciprocal = product.reciprocals[place.tile.plane];
    ProductResidues::Unit* units = product.result.unit(
        place.tile.plane, place.row(0, 0), place.tile.col, Place::warp_col() / 8 + Place::t());
    GABBRO_UNROLL
    for (int r = 0; r < 8; ++r) {
      const auto word = [&](int j) {
        const auto byte = [&](int e) {
          return reduce(sums[r / 2][j + e / 2][r % 2][e % 2], modulus, reciprocal);
        };
        return pack_bytes(byte(0), byte(1), byte(2), byte(3));
      };
      arch::store_aligned(units + 8 * r, {word(0), word(2)});
      arch::store_aligned(units + 8 * r + 4 * kEngineTile, {word(4), word(6)});
    }
  }
};

template <class Job>
struct PortableKernel {
  static constexpr int kThreads = kBlockThreads;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = 2 * kStageBytes + Job::kSharedBytes;

  struct Arguments {
    typename Job::Product product;
    int first_tile;
  };

  // Most launches are idle, and take a few nanoseconds for each block.
  static void launch(LaunchTarget target, const typename Job::Product& product, int first_plane) {
    constexpr int kMostBlocks = 2048;
    const int first_tile = first_plane * product.schedule.tiles_per_plane();
    if (first_tile == product.schedule.tiles()) return;
    arch::launch<PortableKernel>(target,
                                 smaller(2 * (product.schedule.tiles() - first_tile), kMostBlocks),
                                 Arguments{product, first_tile});
  }

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const Schedule& schedule = arguments.product.schedule;
    const int limit = 2 * schedule.chosen_tiles();
    GABBRO_NO_UNROLL
    for (int index = 2 * arguments.first_tile + arch::block_index(); index < limit;
         index += arch::block_count()) {
      const TileTask task = schedule.look_up(index / 2);
      if (task.flag != 0) continue;
      const Place place{task.tile, task.tile.row * kEngineTile + index % 2 * kBlockRows};
      WarpSums<typename Job::Sum> sums = {};
      accumulate(sums, arguments.product, place, schedule.steps_of(task));
      Job::finish(arguments.product, place, sums, arch::shared_memory() + 2 * kStageBytes);
    }
  }

  // The count of stages is even, so the next tile does not start in the one that is read last.
  GABBRO_DEVICE static void accumulate(WarpSums<typename Job::Sum>& sums,
                                       const PlaneOperands& operands, Place place, Steps steps) {
    if (steps.count <= 0) return;
    StageCopy copy(operands, place, steps.first);
    copy.fetch_next();
    GABBRO_NO_UNROLL
    for (int left = steps.count * (kLineBytes / kStageDepth); left > 0; --left) {
      std::byte* const stage = arch::shared_memory() + left % 2 * kStageBytes;
      copy.store(stage);
      arch::sync_block();
      if (left > 1) copy.fetch_next();
      multiply_stage(sums, stage);
    }
  }
};

}  // namespace

void launch_portable_product(LaunchTarget target, const GuardProduct& product) {
  PortableKernel<Guarding>::launch(target, product, 0);
}

void launch_portable_product(LaunchTarget target, const ResidueProduct& product, int first_plane) {
  PortableKernel<MultiplyingResidues>::launch(target, product, first_plane);
}

}  // namespace gabbro::cuda
