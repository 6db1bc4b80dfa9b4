#include "cuda/arch/launch.cuh"
#include "cuda/emulation/residues.hpp"
#include "cuda/emulation/vendor_product.hpp"
#include "cuda/gemm/run.cuh"

namespace gabbro::cuda {
namespace {

// What one call of cuBLASLt multiplies: a rectangle of tiles, in evenly spaced planes.
struct Piece {
  int row;
  int col;
  int rows;
  int cols;
  int first_plane = 0;
  int planes = 0;

  GABBRO_HOST_DEVICE Index entries() const {
    return Index{rows} * cols * kEngineTile * kEngineTile;
  }
};

// Reduces a piece's sums to bytes. A thread takes two rows, and a block a quarter of a tile.
struct ReduceKernel {
  static constexpr int kThreads = 256;
  static constexpr int kBlocksPerSm = 4;
  static constexpr int kSharedBytes = 0;
  static constexpr int kRows = 2;
  static constexpr int kThreadsDown = kEngineTile / kRows;
  static constexpr int kBlocksPerTile = 4;
  static constexpr int kUnitsAcross = ProductResidues::kUnitsAcrossTile / kBlocksPerTile;

  struct Arguments {
    VendorProduct job;
    Piece piece;
  };

  static void launch(LaunchTarget target, const VendorProduct& job, const Piece& piece) {
    arch::launch<ReduceKernel>(target, piece.planes * piece.cols * kBlocksPerTile * piece.rows,
                               Arguments{job, piece});
  }

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const Piece& piece = arguments.piece;
    const ResidueProduct& product = arguments.job.product;
    const int down = arch::block_index() % piece.rows;
    const int strip = arch::block_index() / piece.rows;
    const int along = strip / kBlocksPerTile % piece.cols;
    const int item = strip / kBlocksPerTile / piece.cols;
    const int tile_row = piece.row + down;
    const int tile_col = piece.col + along;
    const int plane = piece.first_plane + item * arguments.job.planes_per_modulus;
    if (plane >= *product.schedule.chosen_planes ||
        !contains(product.schedule.region, tile_row, tile_col) ||
        product.schedule.skipped.of_tile(tile_row, tile_col) != 0) {
      return;
    }

    const int modulus = product.moduli[plane];
    const int reciprocal = product.reciprocals[plane];
    const int row = arch::thread_index() % kThreadsDown * kRows;
    const Index ld = piece.rows * kEngineTile;
    const int* const sums = arguments.job.scratch.sums + item * piece.entries() +
                            along * kEngineTile * ld + down * kEngineTile + row;
    GABBRO_NO_UNROLL
    for (int unit = arch::thread_index() / kThreadsDown; unit < kUnitsAcross;
         unit += kThreads / kThreadsDown) {
      const int across = strip % kBlocksPerTile * kUnitsAcross + unit;
      Run<int, kRows> entries[ProductResidues::kUnitEntries];
      GABBRO_UNROLL
      for (int e = 0; e < ProductResidues::kUnitEntries; ++e)
        entries[e] = load_run<kRows>(sums + ProductResidues::column(across, e) * ld);
      const auto word = [&](int r, int first) {
        const auto byte = [&](int e) {
          return reduce(entries[first + e].values[r], modulus, reciprocal);
        };
        return pack_bytes(byte(0), byte(1), byte(2), byte(3));
      };
      store_run<kRows, ProductResidues::Unit>(
          product.result.unit(plane, tile_row * kEngineTile + row, tile_col, across),
          {{{word(0, 0), word(0, 4)}, {word(1, 0), word(1, 4)}}});
    }
  }
};

ByteProducts byte_products(const VendorProduct& job, const Piece& piece) {
  const Planes& a = job.product.a;
  const Planes& b = job.product.b;
  return {piece.rows * kEngineTile,
          piece.cols * kEngineTile,
          a.vector_bytes(),
          piece.planes,
          a.chunk(piece.first_plane, piece.row * kEngineTile, 0, 0),
          job.planes_per_modulus * a.plane_bytes(),
          b.chunk(piece.first_plane, piece.col * kEngineTile, 0, 0),
          job.planes_per_modulus * b.plane_bytes(),
          job.scratch.sums,
          job.scratch.workspace};
}

// A batch takes one plane of each modulus, because a conjugate has the two in the other order.
bool try_rectangle(LaunchTarget target, ByteMultiplier& vendor, const VendorProduct& job,
                   Piece piece) {
  const int moduli = job.planes / job.planes_per_modulus;
  const auto most =
      static_cast<int>(smaller<Index>(job.scratch.sum_entries / piece.entries(), moduli));
  const int batch = ceil_div(moduli, ceil_div(moduli, most));
  for (int first = 0; first < moduli; first += batch) {
    for (int part = 0; part < job.planes_per_modulus; ++part) {
      piece.first_plane = first * job.planes_per_modulus + part;
      piece.planes = smaller(batch, moduli - first);
      if (!vendor.try_multiply(target, byte_products(job, piece))) return false;
      ReduceKernel::launch(target, job, piece);
    }
  }
  return true;
}

}  // namespace

bool try_vendor_product(LaunchTarget target, ByteMultiplier& vendor, const VendorProduct& job) {
  const Schedule& schedule = job.product.schedule;
  const int width = schedule.region == Region::full ? schedule.cols : strip_width(schedule.cols);
  for (int col = 0; col < schedule.cols; col += width) {
    const int cols = smaller(width, schedule.cols - col);
    const int top = schedule.region == Region::lower ? col : 0;
    const int bottom = schedule.region == Region::upper ? col + cols : schedule.rows;
    if (!try_rectangle(target, vendor, job, {top, col, bottom - top, cols})) return false;
  }
  return true;
}

}  // namespace gabbro::cuda
