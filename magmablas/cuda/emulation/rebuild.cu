// Turns the residues of a product back into numbers, and updates C.
#include "cuda/arch/launch.cuh"
#include "cuda/arch/memory.cuh"
#include "cuda/emulation/passes.hpp"
#include "cuda/emulation/residues.hpp"
#include "cuda/gemm/update_rule.hpp"

namespace gabbro::cuda {
namespace {

template <class T, int kCount>
GABBRO_CONSTANT RemainderWeights<kCount> kDeviceWeights = kWeights<T, kCount>;

// A block takes one unit from each of half the rows of a tile, and a thread one word of a unit.
template <class T>
struct RebuildKernel {
  static constexpr int kWords = 2;
  static constexpr int kEntries = ProductResidues::kUnitEntries / kWords;
  static constexpr int kThreads = kEngineTile;
  static constexpr int kBlocksPerSm = sizeof(T) == 16 ? 3 : 4;
  static constexpr int kSharedBytes = 0;

  static void launch(LaunchTarget target, const Rebuild<T>& job) {
    const int tiles =
        job.residues.tile_rows * ceil_div(static_cast<int>(job.product.n), kEngineTile);
    arch::launch<RebuildKernel>(target, tiles * ProductResidues::kUnitsAcrossTile * kWords, job);
  }

  GABBRO_DEVICE static void run(const Rebuild<T>& job) {
    const int blocks_down = kWords * job.residues.tile_rows;
    const int strip = arch::block_index() / blocks_down;
    const int tile_col = strip / ProductResidues::kUnitsAcrossTile;
    const int across = strip % ProductResidues::kUnitsAcrossTile;
    const int row = (arch::block_index() % blocks_down * kThreads + arch::thread_index()) / kWords;
    const int word = arch::thread_index() % kWords;
    const Region region = job.product.region;
    if (row >= job.product.m || !contains(region, row / kEngineTile, tile_col)) return;
    const Side<T>& rows = job.sides.a;
    const Side<T>& cols = job.sides.b;
    const int moduli = arch::load_constant(&job.choice->moduli);
    const double limit = arch::load_constant(&job.choice->norm_limit);
    const int peaks = arch::load_constant(&rows.summaries[row / kEngineTile].peaks) +
                      arch::load_constant(&cols.summaries[tile_col].peaks);
    if (job.skipped.of_tile(row / kEngineTile, tile_col) != 0) return;

    const UpdateRule<T> rule(job.product);
    const MatrixView<T> c = job.product.result();
    const int first_col = tile_col * kEngineTile + ProductResidues::column(across, word * kEntries);
    const int first = region == Region::upper ? row : 0;
    const int end = region == Region::lower ? row + 1 : static_cast<int>(c.cols);
    const auto wanted = [&](int col) { return col >= first && col < end; };
    // Registers have no room for all of C's entries beside the residues.
    GABBRO_UNROLL
    for (int e = 0; e < kEntries; ++e) {
      const int col = first_col + ProductResidues::column(0, e);
      if (rule.reads_c() && wanted(col)) arch::prefetch_to_l2(&c(row, col));
    }

    const double row_unit = residue_unit(rows.inverse_norms[row], limit);
    for_each_entry(
        moduli, job.residues.unit(0, row, tile_col, across), word, [&](int e, auto rebuilt) {
          const int col = first_col + ProductResidues::column(0, e);
          const T old = rule.reads_c() && wanted(col) ? arch::load_aligned(&c(row, col)) : T(0);
          const double inverse_norm = arch::load_constant(cols.inverse_norms + col);
          WideOf<T> sum = rebuilt() * (row_unit * residue_unit(inverse_norm, limit));
          if (!wanted(col)) return;
          if (peaks > 0) {
            sum = with_peaks(
                sum, [&](int at) { return rows.vectors.entry(row, at); }, rows.peaks[row],
                [&](int at) { return cols.vectors.entry(col, at); }, cols.peaks[col]);
          }
          arch::store_aligned(&c(row, col), rule(sum, old));
        });
  }

  // Each count of moduli has code of its own, so that its words stay in registers.
  template <int kCount = kFewestModuli<T>, class Body>
  GABBRO_DEVICE static void for_each_entry(int count, const ProductResidues::Unit* first_unit,
                                           int word, Body body) {
    if constexpr (kCount < kMostModuli<T>) {
      if (count != kCount) return for_each_entry<kCount + 1>(count, first_unit, word, body);
    }
    constexpr int kPlanes = kCount * kPlanesPerModulus<T>;
    std::uint32_t words[kPlanes];
    GABBRO_UNROLL
    for (int plane = 0; plane < kPlanes; ++plane) {
      words[plane] = first_unit[plane * ProductResidues::kTileUnits].words[word];
    }
    GABBRO_NO_UNROLL
    for (int e = 0; e < kEntries; ++e) {
      body(e, [&] {
        return rebuild<T>(kDeviceWeights<T, kCount>,
                          [&](int plane) { return signed_byte(words[plane], e); });
      });
    }
  }
};

}  // namespace

template <class T>
void launch_rebuild(LaunchTarget target, const Rebuild<T>& rebuild) {
  RebuildKernel<T>::launch(target, rebuild);
}

template void launch_rebuild(LaunchTarget, const Rebuild<float>&);
template void launch_rebuild(LaunchTarget, const Rebuild<double>&);
template void launch_rebuild(LaunchTarget, const Rebuild<ComplexFloat>&);
template void launch_rebuild(LaunchTarget, const Rebuild<ComplexDouble>&);

}  // namespace gabbro::cuda
