#include "opencl/primitives/large_product.hpp"

#include <climits>
#include <cmath>

#include "opencl/primitives/clblast.hpp"

namespace gabbro::opencl {
namespace {

// Below this, Gabbro's kernel is about as fast, and saves building and starting CLBlast's.
bool is_large(const Item& item) {
  constexpr Index kLeastSide = 128;
  constexpr double kLeastWork = 1 << 26;
  const Index m = item.c.rows;
  const Index n = item.c.cols;
  const Index k = item.a.cols;
  return smaller(smaller(m, n), k) >= kLeastSide && 1.0 * m * n * k >= kLeastWork;
}

// CLBlast wants a whole buffer, so this skips to the start of a chunk. Null without room.
cl_mem try_take_buffer(const CommandQueue& queue, Workspace::Frame& frame, std::size_t bytes) {
  while (const void* scratch = frame.try_take(bytes)) {
    const Location location = queue.locate(scratch, bytes);
    if (location.offset == 0) return location.buffer;
    const std::size_t rest = location.room() - round_up(bytes, Workspace::kAlignment);
    if (rest > 0) frame.try_take(rest);
  }
  return nullptr;
}

class Router {
 public:
  Router(CommandQueue& queue, Workspace& workspace) : queue_(queue), workspace_(workspace) {}

  bool used_clblast() const { return used_clblast_; }

  void run(const Product& product, const Item& item) {
    const bool only_conjugates = ((product.flags & kConjugateA) && !item.a.is_transposed()) ||
                                 ((product.flags & kConjugateB) && !item.b.is_transposed());
    if (!is_large(item) || only_conjugates || !is_clblast_usable(queue_.context(), product.type)) {
      return multiply(queue_, product, item);
    }
    (product.flags & (kLower | kUpper)) ? run_on_triangle(product, item) : run_whole(product, item);
  }

 private:
  static Item part(const Item& item, Index i, Index j, Index rows, Index cols) {
    const Index k = item.a.cols;
    return {item.a.block(i, 0, rows, k), item.b.block(0, j, k, cols),
            item.c.block(i, j, rows, cols)};
  }

  // CLBlast writes whole rectangles, so the triangle is cut into those and small triangles.
  void run_on_triangle(const Product& product, const Item& item) {
    constexpr Index kLargestOwnOrder = 1024;
    constexpr Index kUnit = 256;
    const bool is_lower = (product.flags & kLower) != 0;
    const Index order = smaller(item.c.rows, item.c.cols);
    if (order <= kLargestOwnOrder) return multiply(queue_, product, item);

    const Index half = round_up(order / 2, kUnit);
    const Index rows = item.c.rows - half;
    const Index cols = item.c.cols - half;
    Product rectangle = product;
    rectangle.flags &= ~(kLower | kUpper);
    run(product, part(item, 0, 0, half, half));
    run(rectangle, is_lower ? part(item, half, 0, rows, half) : part(item, 0, half, half, cols));
    run(product, part(item, half, half, rows, cols));
  }

  void run_whole(const Product& product, const Item& item) {
    // CLBlast sums in one run, whose error on equal terms grows with its length. That matters in a
    // block reflector's products, whose k far exceeds the shorter side.
    const bool is_deep = item.a.cols > 4 * smaller(item.c.rows, item.c.cols);
    is_deep ? run_in_pieces(product, item) : run_at_once(product, item);
  }

  void run_at_once(const Product& product, const Item& item) {
    const ClblastGemm gemm(queue_, product, item);
    if (!gemm.is_aligned() || !gemm.fits_32_bits()) return multiply(queue_, product, item);

    // Parts that fit a smaller workspace would be too small to gain from CLBlast.
    constexpr std::size_t kLeastWorkspace = 16 << 20;
    const std::size_t most =
        smaller<std::uint64_t>(workspace_.limit(), INT_MAX * item.c.element_size);
    const std::size_t bytes = gemm.scratch_bytes();
    if (bytes > most && most >= kLeastWorkspace) return run_halves(product, item);
    if (bytes > most || !try_enqueue(gemm, bytes)) multiply(queue_, product, item);
  }

  // The sums within the pieces and over them both err as the root of k.
  void run_in_pieces(Product product, const Item& item) {
    const auto& [a, b, c] = item;
    const Index length = round_up(4 * static_cast<Index>(std::sqrt(a.cols)), Index{128});
    for (Index first = 0; first < a.cols; first += length, product.beta = 1) {
      const Index depth = smaller(length, a.cols - first);
      run_at_once(product, {a.block(0, first, c.rows, depth), b.block(first, 0, depth, c.cols), c});
    }
  }

  bool try_enqueue(const ClblastGemm& gemm, std::size_t bytes) {
    Workspace::Frame frame(workspace_);
    cl_mem scratch = bytes > 0 ? try_take_buffer(queue_, frame, bytes) : nullptr;
    if ((bytes > 0 && scratch == nullptr) || !gemm.try_enqueue(scratch)) return false;
    used_clblast_ = true;
    return true;
  }

  void run_halves(Product product, const Item& item) {
    const Index m = item.c.rows;
    const Index n = item.c.cols;
    const Index k = item.a.cols;
    if (m >= n && m >= k) {
      run(product, part(item, 0, 0, m / 2, n));
      run(product, part(item, m / 2, 0, m - m / 2, n));
    } else if (n >= k) {
      run(product, part(item, 0, 0, m, n / 2));
      run(product, part(item, 0, n / 2, m, n - n / 2));
    } else {
      run(product, {item.a.block(0, 0, m, k / 2), item.b.block(0, 0, k / 2, n), item.c});
      product.beta = 1;
      run(product,
          {item.a.block(0, k / 2, m, k - k / 2), item.b.block(k / 2, 0, k - k / 2, n), item.c});
    }
  }

  CommandQueue& queue_;
  Workspace& workspace_;
  bool used_clblast_ = false;
};

}  // namespace

bool multiply_large(CommandQueue& queue, Workspace& workspace, const Product& product,
                    const Item& item) {
  Router router(queue, workspace);
  router.run(product, item);
  return router.used_clblast();
}

}  // namespace gabbro::opencl
