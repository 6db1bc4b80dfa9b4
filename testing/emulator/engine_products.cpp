// Plain loops in place of the Hopper engine, which only a GPU can run. They read and write the
// same planes, so every other part of an emulated gemm is tested as it is.
#include <array>
#include <cmath>
#include <vector>

#include "cuda/emulation/products.hpp"
#include "cuda/emulation/residues.hpp"

namespace gabbro::cuda {
namespace {

// The vectors of one side of a tile, without the swizzle. A vector of zeros is left empty.
template <class Element>
std::vector<std::vector<Element>> gather(const Planes& planes, int plane, int tile) {
  constexpr int kChunks = kLineBytes / kChunkBytes;
  const std::vector<Element> zeros(std::size_t{kLineBytes} / sizeof(Element) * planes.steps,
                                   Element{});
  std::vector<std::vector<Element>> vectors(kEngineTile, zeros);
  for (int v = 0; v < kEngineTile; ++v) {
    for (int chunk = 0; chunk < planes.steps * kChunks; ++chunk) {
      std::memcpy(&vectors[v][std::size_t{kChunkBytes} / sizeof(Element) * chunk],
                  planes.chunk(plane, tile * kEngineTile + v, chunk / kChunks, chunk % kChunks),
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
  for (int index = 0; index < operands.schedule.tiles(); ++index) {
    const EngineTile tile = operands.schedule.tile(index);
    if (operands.schedule.skips(tile)) continue;
    const auto a = gather<Element>(operands.a, tile.plane, tile.row);
    const auto b = gather<Element>(operands.b, tile.plane, tile.col);
    for (int j = 0; j < kEngineTile; ++j) {
      for (int i = 0; i < kEngineTile; ++i) {
        store(tile, tile.row * kEngineTile + i, tile.col * kEngineTile + j,
              a[i].empty() || b[j].empty() ? 0 : dot(a[i], b[j]));
      }
    }
  }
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
  multiply<std::int8_t>(product, dot_of_bytes, [&](EngineTile tile, int row, int col, int sum) {
    if (accepts(sum, product.row_terms[row], product.col_terms[col])) return;
    product.refusals.of_tile(tile.row, tile.col) = 1;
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
