// Batches, spread over threads. Each item goes to OpenBLAS, or else to the plain loop.
#pragma once

#include <bit>

#include "cpu/gemm.hpp"
#include "cpu/matrix_vector.hpp"
#include "cpu/threads.hpp"
#include "cpu/triangular.hpp"
#include "reference/triangular.hpp"

namespace gabbro::cpu {

// The sizes from which OpenBLAS 0.3.21 uses its threads: of m n k for gemm, else of m n.
template <class T>
inline constexpr double kThreadedGemm = kIsComplex<T> ? 32769 : 262145;
template <class T>
inline constexpr double kThreadedGemv = kIsComplex<T> ? 4096 : 9216;
template <class T>
inline constexpr Index kThreadedTriangular = kIsComplex<T> ? 512 : 1024;

// Up to this order, a triangular item is cut into strips that are too small for those threads.
inline constexpr Index kLargestStripOrder = 64;

template <class T>
ItemCost item_cost(double multiply_adds, bool is_threaded) {
  return {kIsComplex<T> ? 4 * multiply_adds : multiply_adds, is_threaded};
}

template <class T>
ItemCost cost(const Gemm<T>& item) {
  const double size = static_cast<double>(item.m * item.n) * static_cast<double>(item.k);
  return item_cost<T>(size, size >= kThreadedGemm<T>);
}

// Memory limits gemv, which makes its multiply-adds dearer than gemm's.
template <class T>
ItemCost cost(const Gemv<T>& item) {
  const auto size = static_cast<double>(item.m * item.n);
  return item_cost<T>(8 * size, size >= kThreadedGemv<T>);
}

template <class T>
ItemCost cost(const Triangular<T>& item) {
  return item_cost<T>(static_cast<double>(item.m * item.n) * static_cast<double>(item.order()),
                      item.order() > kLargestStripOrder);
}

template <class T>
void run_alone(const Gemm<T>& item) {
  if (!try_gemm(item)) reference::plain_gemm(item);
}

template <class T>
void run_alone(const Gemv<T>& item) {
  if (!try_gemv(item)) reference::plain_gemv(item);
}

template <class T>
void run_alone(const Triangular<T>& item) {
  if (!try_triangular(item)) reference::plain_triangular(item);
}

template <class Problem>
void run_among_others(const Problem& item) {
  run_alone(item);
}

template <class T>
void run_among_others(const Triangular<T>& item) {
  if (item.order() <= 0 || item.order() > kLargestStripOrder) return run_alone(item);
  const Index vectors = item.on_left ? item.n : item.m;
  const Index width = std::bit_floor<std::size_t>((kThreadedTriangular<T> - 1) / item.order());
  for (Index first = 0; first < vectors; first += width) {
    Triangular<T> strip = item;
    (item.on_left ? strip.n : strip.m) = smaller(width, vectors - first);
    strip.b = item.on_left ? item.b.from(0, first) : item.b.from(first, 0);
    run_alone(strip);
  }
}

template <class Problem>
void run_items(const Problem& problem) {
  if (problem.batch.count == 1) return run_alone(problem.item(0));
  run_batch(
      problem.batch.count, [&](Index i) { return cost(problem.item(i)); },
      [&](Index i) { run_among_others(problem.item(i)); });
}

}  // namespace gabbro::cpu
