#pragma once

#include "opencl/primitives/large_product.hpp"
#include "opencl/primitives/measure.hpp"
#include "opencl/primitives/stream.hpp"
#include "reference/default_kernels.hpp"

namespace gabbro::opencl {

// A task for each entry of C.
inline void for_each_entry(CommandQueue& queue, Launch how, const Item& item) {
  how.height = item.c.rows;
  how.width = item.c.cols;
  launch(queue, how, item);
}

inline Index symmetry_flags(Region region, bool hermitian) {
  return flag_of(region) | flag_if(region != Region::full, kSymmetric) |
         flag_if(hermitian, kHermitian);
}

// For the view of op(A), or of its transpose if that is what multiplies from the left.
inline Index triangle_flags(TriangularAction action, const Triangle& triangle, bool on_left) {
  return (triangle.acts_as_lower() == on_left ? kLower : kUpper) |
         flag_if(triangle.op.conjugate, kConjugateA) | flag_if(triangle.unit, kUnit) |
         flag_if(action == TriangularAction::solve, kSolve);
}

inline Update update_of(VectorOperation operation) {
  constexpr Update kInOrder[] = {kCopy, kSwap, kScale, kAxpy, kRotate};
  return kInOrder[static_cast<int>(operation)];
}

inline Measure measure_of(Reduce kind) {
  constexpr Measure kInOrder[] = {kDot, kDot, kSumOfParts, kSquares, kLargestParts, kSmallestParts};
  return kInOrder[static_cast<int>(kind)];
}

// Levels 1 to 3.
template <class T>
class BlasPrimitives : public reference::DefaultKernels<T> {
 public:
  explicit BlasPrimitives(OpenClStream& stream)
      : reference::DefaultKernels<T>({.leaf_order = kLeafOrder}, &stream),
        stream_(stream),
        queue_(stream.queue()) {}

  void update(const VectorUpdate<T>& problem) override {
    const Update operation = update_of(problem.operation);
    const bool writes_x = operation == kSwap || operation == kRotate;
    const bool keeps_order = problem.y.step == 0 || (writes_x && problem.x.step == 0);
    const Index run = keeps_order ? problem.y.size : 1;
    Launch how{.kernel = {Source::entrywise, "update", kLetter<T>},
               .height = problem.y.size / run,
               .numbers = {operation, run},
               .scalars = {scalar(problem.alpha)}};
    if (operation == kRotate) {
      const auto [xx, xy, yx, yy] = problem.rotation;
      how.scalars = {scalar(xx), scalar(xy), scalar(yx), scalar(yy)};
    }
    launch(queue_, how, {operation == kScale ? View{} : view(problem.x), {}, view(problem.y)});
  }

  Reduced<T> reduce(const Reduction<T>& problem) override {
    const Measure kind = measure_of(problem.kind);
    const auto [value, position] = measure(
        queue_, kLetter<T>, kind, flag_if(problem.kind == Reduce::conjugated_dot, kConjugateA),
        view(problem.x), kind == kDot ? view(problem.y) : View{});
    if constexpr (kIsComplex<T>) {
      return {T(value), position};
    } else {
      return {static_cast<T>(value.re), position};
    }
  }

  void gemv(const Gemv<T>& problem) override {
    const bool multiplies = problem.alpha != T(0);
    const bool transpose = problem.op.transpose;
    Gemv<T> all = problem;
    Items items(queue_, all.batch.count);
    items.fetch(all.batch);
    items.fetch(all.y);
    if (multiplies) {
      items.fetch(all.a);
      items.fetch(all.x);
    }
    const Product product{kLetter<T>, scalar(all.alpha), scalar(all.beta),
                          flag_if(all.op.conjugate, kConjugateA)};
    const ProductShape shape{transpose ? all.n : all.m, 1,
                             multiplies ? (transpose ? all.m : all.n) : 0, all.batch.count,
                             !transpose};
    items.launch(product_launch(queue_, product, shape), [&](Index i) -> Item {
      const Gemv<T> one = all.item(i);
      if (one.m <= 0 || one.n <= 0) return {};
      if (!multiplies) return {{}, {}, view(one.result())};
      return {view(one.stored()).transposed_if(transpose), view(one.input()), view(one.result())};
    });
  }

  void symv(const Symv<T>& problem) override {
    const Index flags = symmetry_flags(problem.a.region, problem.a.hermitian) |
                        flag_if(problem.conjugate, kConjugateA);
    multiply(queue_, {kLetter<T>, scalar(problem.alpha), scalar(problem.beta), flags},
             {view(problem.a.stored), view(problem.x), view(problem.y)});
  }

  void add_outer_product(const OuterProduct<T>& problem) override {
    const Index flags = flag_of(problem.region) | flag_if(problem.conjugate, kConjugateB) |
                        flag_if(problem.conjugate && problem.region != Region::full, kHermitian) |
                        flag_if(problem.both_ways, kBothWays);
    for_each_entry(queue_,
                   {.kernel = {Source::entrywise, "add_outer_product", kLetter<T>},
                    .flags = flags,
                    .scalars = {scalar(problem.alpha)}},
                   {view(problem.x), view(problem.y), view(problem.a)});
  }

  void triangular_vector(const TriangularVector<T>& problem) override {
    apply_triangle(queue_, kLetter<T>, triangle_flags(problem.action, problem.triangle, true),
                   view(problem.a).transposed_if(problem.triangle.op.transpose), view(problem.x));
  }

  void gemm(const Gemm<T>& problem) override {
    const Product product{kLetter<T>, scalar(problem.alpha), scalar(problem.beta),
                          flag_of(problem.region) | flag_if(problem.op_a.conjugate, kConjugateA) |
                              flag_if(problem.op_b.conjugate, kConjugateB)};
    const auto views = [](const Gemm<T>& one) -> Item {
      if (one.k <= 0) return {{}, {}, view(one.result())};
      return {view(one.stored_a()).transposed_if(one.op_a.transpose),
              view(one.stored_b()).transposed_if(one.op_b.transpose), view(one.result())};
    };
    if (problem.is_plain()) {
      const bool by_clblast = multiply_large(queue_, stream_.workspace(), product, views(problem));
      return stream_.report(by_clblast ? GemmPath::vendor : GemmPath::native);
    }
    Gemm<T> all = problem;
    Items items(queue_, all.batch.count);
    items.fetch(all.batch);
    items.fetch(all.c);
    if (all.k > 0) {
      items.fetch(all.a);
      items.fetch(all.b);
    }
    items.launch(product_launch(queue_, product,
                                {all.m, all.n, all.k, all.batch.count, !all.op_a.transpose}),
                 [&](Index i) { return views(all.item(i)); });
    stream_.report(GemmPath::native);
  }

  // A row of B op(A) is op(A)'s transpose times that row.
  void triangular_leaf(const Triangular<T>& problem) override {
    const bool on_left = problem.on_left;
    Triangular<T> all = problem;
    Items items(queue_, all.batch.count);
    items.fetch(all.batch);
    items.fetch(all.a);
    items.fetch(all.b);
    const Launch how =
        triangular_launch(kLetter<T>, triangle_flags(all.action, all.triangle, on_left),
                          scalar(all.alpha), on_left ? all.n : all.m);
    items.launch(how, [&](Index i) -> Item {
      const Triangular<T> one = all.item(i);
      if (one.m <= 0 || one.n <= 0) return {};
      return {view(one.stored()).transposed_if(all.triangle.op.transpose == on_left),
              {},
              view(one.result()).transposed_if(!on_left)};
    });
  }

 protected:
  OpenClStream& stream_;
  CommandQueue& queue_;
};

}  // namespace gabbro::opencl
