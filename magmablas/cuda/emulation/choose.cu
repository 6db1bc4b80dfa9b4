// Turns the tiles' demands into a Choice, the refusals, and the vectors that are still needed.
#include "cuda/arch/launch.cuh"
#include "cuda/arch/signal.cuh"
#include "cuda/emulation/passes.hpp"
#include "cuda/gemm/triangle_order.hpp"

namespace gabbro::cuda {
namespace {

class ChooseKernel {
 public:
  static constexpr int kThreads = 512;

 private:
  struct Shared {
    Load found[kRefused + 1];  // by level
    Load hoped[kRefused + 1];
    Load doubtful;  // the tiles for which the two differ
    double refused_entries[kThreads / 32];
    int refused_tiles;
  };

 public:
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE static void run(const Choosing& job) {
    if (job.stage == GuardStage::refined && job.choice->refines == 0) return;
    const int thread = arch::thread_index();
    if (thread == 0) shared() = {};
    for (int row = thread; row < tiles_in(job.m); row += kThreads) job.rows.wanted[row] = 0;
    for (int col = thread; col < tiles_in(job.n); col += kThreads) job.cols.wanted[col] = 0;
    arch::sync_block();
    count_levels(job);
    arch::sync_block();

    const Outcome outcome = job.rule.cheapest(shared().found);
    if (shared().doubtful.tiles > 0) {
      const Outcome hope = job.rule.cheapest(shared().hoped);
      if (hope.nanoseconds + job.rule.costs.refining.of(shared().doubtful) < outcome.nanoseconds)
        return ask_for_refining(job, hope.level);
    }
    settle(job, outcome.level);
  }

 private:
  struct Tile {
    int row;
    int col;
    int level;
    int hoped_level;
  };

  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }
  GABBRO_DEVICE static int tiles_in(int length) { return ceil_div(length, kEngineTile); }
  GABBRO_DEVICE static int extent(int length, int tile) {
    return smaller(length - tile * kEngineTile, int{kEngineTile});
  }

  template <class Body>
  GABBRO_DEVICE static void for_each_tile(const Choosing& job, Body body) {
    const auto length = [&](Span span) {
      return static_cast<float>(smaller(span.last, job.depth - 1) - larger(span.first, 0)) + 1;
    };
    const int rows = tiles_in(job.m);
    for (int index = arch::thread_index(); index < rows * tiles_in(job.n); index += kThreads) {
      const int row = index % rows;
      const int col = index / rows;
      if (!contains(job.region, row, col)) continue;
      const Span span = job.refusals.row_spans[row];
      const Span other = job.refusals.col_spans[col];
      const TileFacts facts{
          job.demands[index], job.rows.summaries[row], job.cols.summaries[col],
          span.is_empty() || other.is_empty() ? 1 : larger(length(span), length(other))};
      const int level = job.rule.level_of(facts);
      const bool may_refine = job.stage == GuardStage::sampled;
      body(Tile{row, col, level, may_refine ? job.rule.hoped_level(facts, level) : level});
    }
  }

  GABBRO_DEVICE static void count_levels(const Choosing& job) {
    const auto count = [](Load& total, Load load) {
      arch::add_to(&total.tiles, load.tiles);
      arch::add_to(&total.steps, load.steps);
    };
    Load easy;
    for_each_tile(job, [&](const Tile& tile) {
      const Span terms = job.refusals.terms_of_tile(tile.row, tile.col);
      const Load load{1, terms.covering_steps(ceil_div(job.depth, kPassDepth)).count};
      if (tile.level == job.rule.least_level) return easy.add(load);
      count(shared().found[tile.level], load);
      count(shared().hoped[tile.hoped_level], load);
      if (tile.hoped_level < tile.level) count(shared().doubtful, load);
    });
    for (int mask = 1; mask < 32; mask *= 2) easy.add(arch::shuffle_xor(easy, mask));
    if (arch::thread_index() % 32 != 0) return;
    count(shared().found[job.rule.least_level], easy);
    count(shared().hoped[job.rule.least_level], easy);
  }

  // The next kernels pass over a tile that is flagged.
  GABBRO_DEVICE static void mark(const Choosing& job, const Tile& tile, bool wanted) {
    job.refusals.of_tile(tile.row, tile.col) = wanted ? 0 : 1;
    if (!wanted) return;
    arch::post<std::uint8_t>(job.rows.wanted + tile.row, 1);
    arch::post<std::uint8_t>(job.cols.wanted + tile.col, 1);
  }

  GABBRO_DEVICE static void ask_for_refining(const Choosing& job, int hoped_level) {
    for_each_tile(job, [&](const Tile& tile) {
      const bool is_refined = tile.level > larger(hoped_level, tile.hoped_level);
      mark(job, tile, is_refined);
      if (is_refined) job.demands[tile.row + tile.col * job.refusals.ld] = 0;
    });
    if (arch::thread_index() == 0) job.choice->refines = 1;
  }

  GABBRO_DEVICE static void settle(const Choosing& job, int level) {
    double entries = 0;
    for_each_tile(job, [&](const Tile& tile) {
      mark(job, tile, tile.level <= level);
      if (tile.level <= level) return;
      const int height = extent(job.m, tile.row);
      const bool is_halved = job.region != Region::full && tile.row == tile.col;
      entries += is_halved ? triangle_cells(height) : height * extent(job.n, tile.col);
      arch::add_to(&shared().refused_tiles, 1);
    });

    const int thread = arch::thread_index();
    for (int mask = 1; mask < 32; mask *= 2) entries += arch::shuffle_xor(entries, mask);
    if (thread % 32 == 0) shared().refused_entries[thread / 32] = entries;
    arch::sync_block();
    if (thread != 0) return;
    for (int warp = 1; warp < kThreads / 32; ++warp) entries += shared().refused_entries[warp];
    *job.refused_work = entries * job.depth + (job.restart ? 0 : *job.refused_work);
    *job.choice = {job.rule.norm_limits[larger(level, 0)], job.rule.fewest_moduli + level,
                   job.rule.planes(level), 0, shared().refused_tiles};
    if (job.extra_moduli == nullptr) return;
    // The portable kernel has half of cuBLASLt's rate, and passes over refused tiles.
    int tiles = 0;
    for (const Load& load : shared().found) tiles += load.tiles;
    *job.extra_moduli = 2 * shared().refused_tiles > tiles ? -1 : level - job.rule.least_level;
  }
};

}  // namespace

void launch_choosing(LaunchTarget target, const Choosing& job) {
  arch::launch<ChooseKernel>(target, 1, job);
}

}  // namespace gabbro::cuda
