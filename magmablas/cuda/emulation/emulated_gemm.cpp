#include "cuda/emulation/emulated_gemm.hpp"

#include <atomic>

#include "cuda/emulation/products.hpp"
#include "cuda/gemm/native_gemm.hpp"
#include "cuda/select/sum_parts.hpp"

namespace gabbro::cuda {
namespace {

// The product over one stretch of k, which has scales and refusals of its own.
template <class T>
class Pass {
 public:
  Pass(LaunchTarget target, const Gemm<T>& product, Multiplier multiplier,
       const ScratchLayout<T>& scratch, const EmulationMeans& means)
      : target_(target),
        product_(product),
        multiplier_(multiplier),
        scratch_(scratch),
        means_(means),
        sides_(scratch.sides),
        extra_moduli_(has_engine() || means.vendor == nullptr
                          ? nullptr
                          : means.vendor->extra_moduli(target)) {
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

  void gauge() const {
    const int tiles = scratch_.refusals.ld * (sides_.b.vectors.padded_count() / kEngineTile);
    launch_gauge(target_, distinct_sides(), multiplier_, scratch_.demands, tiles);
    launched("gauge");
  }

  void guard_by_sample() const {
    const PlaneOperands operands = magnitudes(sample_count(depth()) / kLineBytes, {});
    launch_sampling(target_, distinct_sides(), operands.a, operands.b);
    multiply_magnitudes(operands, smaller(sample_count(depth()), depth()));
  }

  void refine_guard() const {
    PlaneOperands operands = magnitudes(ceil_div(depth(), kLineBytes), scratch_.refusals);
    operands.schedule.chosen_planes = &scratch_.choice->refines;
    launch_magnitudes(target_, distinct_sides(), operands.a, operands.b, scratch_.choice);
    multiply_magnitudes(operands, depth());
  }

  void choose(GuardStage stage, const ChoiceCosts& costs, bool restart) const {
    launch_choosing(target_, {stage,
                              choice_rule<T>(depth(), product_.short_sums, multiplier_, costs),
                              product_.region,
                              sides_.a.vectors.count,
                              sides_.b.vectors.count,
                              depth(),
                              {sides_.a.summaries, sides_.a.wanted},
                              {sides_.b.summaries, sides_.b.wanted},
                              scratch_.demands,
                              scratch_.refusals,
                              scratch_.choice,
                              means_.refused_work,
                              restart,
                              extra_moduli_});
    launched("guard");
  }

  void multiply_refused(const NativePlan& plan) const {
    const bool is_simt = plan.shape == NativePlan::kSimt;
    for_each_part_of_sum(product_, !is_simt, [&](const Gemm<T>& part, Index first) {
      const TiledGemm<T> refused{.problem = part,
                                 .grid = plan.grid,
                                 .partials = static_cast<WideOf<T>*>(means_.scratch),
                                 .only = scratch_.refusals,
                                 .first_k = static_cast<int>(first)};
      if (is_simt) return launch_simt_gemm(target_, refused);
      launch_tensor_gemm(target_, plan.shape, refused);
    });
    launched("native kernel");
  }

  void multiply_accepted(Blocking blocking) const {
    if (product_.has_one_operand()) {
      multiply_by_itself(blocking);
    } else {
      multiply_two_operands(blocking);
    }
  }

 private:
  struct Block {
    int row;
    int col;
    Region region;
    Sides<T> sides;
  };

  int depth() const { return sides_.a.vectors.depth; }
  int steps() const { return slab_steps<T>(depth(), multiplier_); }
  bool has_engine() const { return multiplier_ == Multiplier::engine; }

  void launched(const char* pass) const {
    if (means_.after_launching) means_.after_launching(pass);
  }

  Sides<T> distinct_sides() const {
    Sides<T> sides = sides_;
    if (product_.has_one_operand()) sides.b.vectors.count = 0;
    return sides;
  }

  Planes planes_of(const Side<T>& side, std::byte* memory, int steps) const {
    return {memory, side.vectors.padded_count() / kSlabVectors, steps, 0, !has_engine()};
  }

  static Schedule schedule_of(const Sides<T>& sides, Region region, int planes, int steps,
                              Refusals skipped) {
    return {planes,
            sides.a.vectors.padded_count() / kEngineTile,
            sides.b.vectors.padded_count() / kEngineTile,
            steps,
            skipped,
            region};
  }

  PlaneOperands magnitudes(int steps, Refusals skipped) const {
    return {schedule_of(sides_, product_.region, 1, steps, skipped),
            planes_of(sides_.a, scratch_.magnitudes_a, steps),
            planes_of(sides_.b, scratch_.magnitudes_b, steps)};
  }

  void multiply_magnitudes(const PlaneOperands& operands, int terms) const {
    const GuardProduct product{operands, sides_.a.terms, sides_.b.terms,
                               demand_weights<T>(depth(), terms, product_.short_sums, multiplier_),
                               scratch_.demands};
    if (has_engine()) return launch_product(target_, product);
    launch_portable_product(target_, product);
  }

  void encode(const Sides<T>& sides, Planes a, Planes b) const {
    launch_encoding(target_, sides, multiplier_, a, b, scratch_.choice);
    launched("encode");
  }

  // The columns run back and forth, so that a block shares an operand with the one before it.
  template <class Body>
  void for_each_block(Blocking blocking, Body body) const {
    const int m = sides_.a.vectors.count;
    const int n = sides_.b.vectors.count;
    const int across = ceil_div(n, blocking.n);
    for (int row = 0; row < m; row += blocking.m) {
      for (int turn = 0; turn < across; ++turn) {
        const int col = (row / blocking.m % 2 == 0 ? turn : across - 1 - turn) * blocking.n;
        if (!contains(product_.region, row, col)) continue;
        body(Block{row,
                   col,
                   row == col ? product_.region : Region::full,
                   {sides_.a.part(row, smaller(blocking.m, m - row)),
                    sides_.b.part(col, smaller(blocking.n, n - col))}});
      }
    }
  }

  void multiply_by_itself(Blocking blocking) const {
    const Planes rows = planes_of(sides_.a, scratch_.planes_a, steps());
    Planes cols = rows;
    cols.flip = kIsComplex<T> && product_.op_a.conjugate != product_.op_b.conjugate ? 1 : 0;
    encode(distinct_sides(), rows, rows);
    for_each_block(blocking, [&](const Block& block) {
      multiply_block(block, rows.from(block.row), cols.from(block.col));
    });
  }

  void multiply_two_operands(Blocking blocking) const {
    Cell encoded{-1, -1};
    for_each_block(blocking, [&](const Block& block) {
      const Planes a = planes_of(block.sides.a, scratch_.planes_a, steps());
      const Planes b = planes_of(block.sides.b, scratch_.planes_b, steps());
      Sides<T> fresh = block.sides;
      if (block.row == encoded.row) fresh.a.vectors.count = 0;
      if (block.col == encoded.col) fresh.b.vectors.count = 0;
      encode(fresh, a, b);
      encoded = {block.row, block.col};
      multiply_block(block, a, b);
    });
  }

  void multiply_block(const Block& block, Planes a, Planes b) const {
    const Side<T>& rows = block.sides.a;
    const Side<T>& cols = block.sides.b;
    const Levels<T> levels(multiplier_, product_.short_sums);
    const int planes = levels.most_planes();
    PlaneOperands operands{schedule_of(block.sides, block.region, planes, steps(),
                                       scratch_.refusals.from(block.row, block.col)),
                           a, b};
    operands.schedule.chosen_planes = &scratch_.choice->planes;
    operands.schedule.steps_per_span_step = slab_steps<T>(kPassDepth, multiplier_);
    // A sum that takes its large terms last has few roundings of their size.
    operands.schedule.backwards = levels.splits && product_.fading_terms;
    Gemm<T> part = product_;
    part.m = rows.vectors.count;
    part.n = cols.vectors.count;
    part.c = product_.c.from(block.row, block.col);
    part.region = block.region;
    if constexpr (std::is_same_v<T, float>) {
      if (levels.splits) {
        launch_product(target_, SplitProduct{operands,
                                             {part.result(), part.alpha, part.beta, rows.units,
                                              cols.units, part.region}});
        return launched("engine");
      }
    }
    ResidueProduct product{operands, {scratch_.residues, operands.schedule.rows, planes}, {}, {}};
    for (int plane = 0; plane < planes; ++plane) {
      const Modulus& modulus = kModuli<T>[plane / kPlanesPerModulus<T>];
      product.moduli[plane] = modulus.multiple;
      product.reciprocals[plane] = modulus.reciprocal;
    }
    multiply_residues(product, levels);
    launch_rebuild<T>(
        target_, {part, product.result, block.sides, scratch_.choice, operands.schedule.skipped});
    launched("rebuild");
  }

  int guess_planes(const Levels<T>& levels) const {
    if (means_.vendor == nullptr) return 0;
    const int extra = extra_moduli_ == nullptr ? 0 : std::atomic_ref(*extra_moduli_).load();
    return extra < 0 ? 0
                     : smaller(levels.least_planes() + extra * kPlanesPerModulus<T>,
                               levels.most_planes());
  }

  void multiply_residues(const ResidueProduct& product, const Levels<T>& levels) const {
    if (has_engine()) {
      launch_product(target_, product);
      return launched("engine");
    }
    const int planes = guess_planes(levels);
    const bool has_guessed =
        planes > 0 && try_vendor_product(target_, *means_.vendor,
                                         {product, planes, kPlanesPerModulus<T>, scratch_.vendor});
    launched("reduce");
    launch_portable_product(target_, product, has_guessed ? planes : 0);
    launched("further moduli");
  }

  LaunchTarget target_;
  const Gemm<T>& product_;
  Multiplier multiplier_;
  const ScratchLayout<T>& scratch_;
  const EmulationMeans& means_;
  Sides<T> sides_;
  int* extra_moduli_;
};

}  // namespace

template <class T>
void launch_emulated_gemm(LaunchTarget target, const EmulationPlan& plan, const Gemm<T>& problem,
                          const EmulationMeans& means) {
  // The native kernel's scratch comes first.
  const ScratchLayout<T> layout(
      static_cast<std::byte*>(means.scratch) + plan.fallback.scratch_bytes<T>(), problem,
      plan.blocking, plan.multiplier, plan.sum_entries);
  for (Index k = 0; k < problem.k; k += plan.blocking.k) {
    const Gemm<T> product = problem.part_of_k(k, plan.blocking.k);
    const Pass<T> pass(target, product, plan.multiplier, layout, means);
    pass.gauge();
    if (plan.guarded) pass.guard_by_sample();
    pass.choose(plan.may_refine ? GuardStage::sampled : GuardStage::only_sampled, plan.costs,
                k == 0);
    if (plan.may_refine) {
      pass.refine_guard();
      pass.choose(GuardStage::refined, plan.costs, k == 0);
    }
    pass.multiply_accepted(plan.blocking);
    pass.multiply_refused(plan.fallback);
  }
}

#define GABBRO_INSTANTIATE(T)                                                            \
  template void launch_emulated_gemm(LaunchTarget, const EmulationPlan&, const Gemm<T>&, \
                                     const EmulationMeans&);
GABBRO_INSTANTIATE(float)
GABBRO_INSTANTIATE(double)
GABBRO_INSTANTIATE(ComplexFloat)
GABBRO_INSTANTIATE(ComplexDouble)

}  // namespace gabbro::cuda
