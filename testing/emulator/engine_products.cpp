// Plain loops in place of the Hopper engine, which only a GPU can run. They read and write the
// same planes, so every other part of an emulated gemm is tested as it is.
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "cuda/emulation/products.hpp"
#include "cuda/emulation/residues.hpp"

namespace gabbro::cuda {
namespace {

// The vectors of one side of a tile, without the swizzle. A vector of zeros is left empty.
template <class Element>
std::vector<std::vector<Element>> gather(const Planes& planes, int plane, int tile, Steps steps,
                                         bool backwards) {
  constexpr int kChunks = kLineBytes / kChunkBytes;
  const std::vector<Element> zeros(std::size_t{kLineBytes} / sizeof(Element) * steps.count,
                                   Element{});
  std::vector<std::vector<Element>> vectors(kEngineTile, zeros);
  for (int v = 0; v < kEngineTile && steps.count > 0; ++v) {
    for (int chunk = 0; chunk < steps.count * kChunks; ++chunk) {
      const int turn = backwards ? steps.count - 1 - chunk / kChunks : chunk / kChunks;
      std::memcpy(&vectors[v][std::size_t{kChunkBytes} / sizeof(Element) * chunk],
                  planes.chunk(plane, tile * kEngineTile + v, steps.first + turn, chunk % kChunks),
                  kChunkBytes);
    }
    if (std::memcmp(vectors[v].data(), zeros.data(), zeros.size() * sizeof(Element)) == 0)
      vectors[v].clear();
  }
  return vectors;
}

// Calls store(tile, row, col, dot(a, b)) for each entry, with row and col counted in the product.
template <class Element, class Dot, class Store>
void multiply(const PlaneOperands& operands, Dot dot, Store store) {
  const Schedule& schedule = operands.schedule;
  for (int index = 0; index < schedule.chosen_tiles(); ++index) {
    const TileTask task = schedule.look_up(index);
    if (task.flag != 0) continue;
    const EngineTile tile = task.tile;
    const Steps steps = schedule.steps_of(task);
    const auto a = gather<Element>(operands.a, tile.plane, tile.row, steps, schedule.backwards);
    const auto b = gather<Element>(operands.b, tile.plane, tile.col, steps, schedule.backwards);
    for (int i = 0; i < kEngineTile; ++i) {
      for (int j = 0; j < kEngineTile; ++j) {
        store(tile, tile.row * kEngineTile + i, tile.col * kEngineTile + j,
              a[i].empty() || b[j].empty() ? 0 : dot(a[i], b[j]));
      }
    }
  }
}

// A magnitude is the high byte of a half.
float dot_of_magnitudes(const std::vector<std::uint8_t>& a, const std::vector<std::uint8_t>& b) {
  static const std::array<float, 256> kValues = [] {
    std::array<float, 256> all{};
    for (int byte = 0; byte < 256; ++byte)
      all.at(byte) = static_cast<float>(same_bits<Half>(static_cast<std::uint16_t>(byte << 8)));
    return all;
  }();
  float sum = 0;
  for (std::size_t k = 0; k < a.size(); ++k) sum += kValues[a[k]] * kValues[b[k]];
  return sum;
}

int dot_of_bytes(const std::vector<std::int8_t>& a, const std::vector<std::int8_t>& b) {
  int sum = 0;
  for (std::size_t k = 0; k < a.size(); ++k) sum += a[k] * b[k];
  return sum;
}

// The tensor cores add sixteen products at a time, and round towards zero.
float add_products(float sum, const Half* a, const Half* b) {
  double exact = sum;
  for (int k = 0; k < 16; ++k) exact += static_cast<float>(a[k]) * static_cast<float>(b[k]);
  constexpr std::uint64_t kBeyondSingle = (std::uint64_t{1} << 29) - 1;
  return static_cast<float>(same_bits<double>(same_bits<std::uint64_t>(exact) & ~kBeyondSingle));
}

float dot_of_halves(const std::vector<Half>& a, const std::vector<Half>& b) {
  constexpr std::array<int, 2> kParts[] = {{0, kSplitDepth}, {kSplitDepth, 0}, {0, 0}};
  float total = 0;
  for (std::size_t line = 0; line < a.size(); line += std::size_t{2} * kSplitDepth) {
    float sum = 0;
    for (const auto [of_a, of_b] : kParts) {
      for (int k = 0; k < kSplitDepth; k += 16)
        sum = add_products(sum, &a[line + of_a + k], &b[line + of_b + k]);
    }
    total += sum;
  }
  return total;
}

}  // namespace

void launch_product(LaunchTarget /*target*/, const GuardProduct& product) {
  Hardness hardness;
  multiply<std::uint8_t>(
      product, dot_of_magnitudes, [&](EngineTile tile, int row, int col, float sum) {
        hardness.add(1 / sum, product.row_terms[row], product.col_terms[col]);
        if ((row + 1) % kGuardedRows != 0 || (col + 1) % kEngineTile != 0) return;
        float& demand = product.demands[tile.row + tile.col * product.schedule.rows];
        demand = larger(demand, std::exchange(hardness, {}).demand(product.weights));
      });
}

void launch_product(LaunchTarget /*target*/, const ResidueProduct& product) {
  constexpr int kEntries = ProductResidues::kUnitEntries;
  std::array<int, kEngineTile> slot_of_column{};
  for (int slot = 0; slot < kEngineTile; ++slot) {
    slot_of_column.at(ProductResidues::column(slot / kEntries, slot % kEntries)) = slot;
  }
  multiply<std::int8_t>(product, dot_of_bytes, [&](EngineTile tile, int row, int col, int sum) {
    const int slot = slot_of_column[col % kEngineTile];
    auto* unit = reinterpret_cast<std::int8_t*>(
        product.result.unit(tile.plane, row, tile.col, slot / kEntries));
    unit[slot % kEntries] = static_cast<std::int8_t>(
        reduce(sum, product.moduli[tile.plane], product.reciprocals[tile.plane]));
  });
}

void launch_product(LaunchTarget /*target*/, const SplitProduct& product) {
  const FloatOutput<float>& output = product.output;
  multiply<Half>(product, dot_of_halves, [&](EngineTile /*tile*/, int row, int col, float sum) {
    if (row >= output.c.rows || col >= output.c.cols || !contains(output.region, row, col)) return;
    float& entry = output.c(row, col);
    entry = output.updated(sum * output.row_units[row] * output.col_units[col],
                           output.beta != 0 ? entry : 0);
  });
}

}  // namespace gabbro::cuda
