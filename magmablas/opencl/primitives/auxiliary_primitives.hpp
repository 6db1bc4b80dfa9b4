#pragma once

#include <algorithm>

#include "opencl/primitives/blas_primitives.hpp"

namespace gabbro::opencl {

// Filling, copying, scaling and norms.
template <class T>
class AuxiliaryPrimitives : public BlasPrimitives<T> {
 public:
  using BlasPrimitives<T>::BlasPrimitives;

  void fill(const Fill<T>& problem) override {
    for_each_entry(queue_,
                   {.kernel = {Source::entrywise, "fill", kLetter<T>},
                    .flags = flag_of(problem.region),
                    .scalars = {scalar(problem.off_diagonal), scalar(problem.diagonal)}},
                   {{}, {}, view(problem.a)});
  }

  void combine(const Combine<T>& problem) override {
    const auto& [region, first, second, c] = problem;
    for_each_entry(queue_,
                   {.kernel = {Source::entrywise, "combine", kLetter<T>},
                    .flags = flag_of(region) | flag_if(first.op.conjugate, kConjugateA) |
                             flag_if(second.op.conjugate, kConjugateB),
                    .scalars = {scalar(first.factor), scalar(second.factor)}},
                   {view(first.stored).transposed_if(first.op.transpose),
                    view(second.stored).transposed_if(second.op.transpose), view(c)});
  }

  void mirror(const Mirror<T>& problem) override {
    for_each_entry(queue_,
                   {.kernel = {Source::entrywise, "mirror", kLetter<T>},
                    .flags = symmetry_flags(problem.source.region, problem.source.hermitian),
                    .numbers = {problem.row, problem.col}},
                   {view(problem.source.stored), {}, view(problem.target)});
  }

  void transpose_in_place(const TransposeInPlace<T>& problem) override {
    for_each_entry(queue_,
                   {.kernel = {Source::entrywise, "transpose_in_place", kLetter<T>},
                    .flags = flag_if(problem.conjugate, kConjugateA)},
                   {{}, {}, view(problem.a)});
  }

  void make_diagonal_real(const RealDiagonal<T>& problem) override {
    RealDiagonal<T> all = problem;
    Items items(queue_, all.count);
    items.fetch(all.a);
    items.fetch(all.orders);
    items.fetch(all.depths);
    const Launch how{.kernel = {Source::entrywise, "make_real", kLetter<T>}, .height = all.order};
    items.launch(how, [&](Index i) -> Item {
      const Operand<T> a = all.a.item(i);
      return {{}, {}, view(VectorView<T>{a.data, all.order_of(i), a.ld + 1})};
    });
  }

  void swap_columns(const ColumnSwaps<T>& problem) override {
    const auto& [data, rows, ld, first, count, partners] = problem;
    const Index cols = larger(first + count, *std::max_element(partners, partners + count) + 1);
    const Temporary copy(queue_.context(), count * sizeof(Index), partners);
    launch(queue_,
           {.kernel = {Source::entrywise, "swap_columns", kLetter<T>},
            .height = rows,
            .numbers = {first}},
           {{}, column(copy.as<Index>(), count), view(MatrixView<T>{data, rows, cols, ld})});
  }

  // A symmetric matrix's rows have the sums of its columns.
  RealOf<T> norm(const MatrixNorm<T>& problem) override {
    const Index flags = symmetry_flags(problem.region, problem.hermitian);
    const View a =
        view(problem.a).transposed_if(problem.kind == Norm::one && problem.region == Region::full);
    if (problem.kind == Norm::one || problem.kind == Norm::infinity) {
      return static_cast<RealOf<T>>(
          largest_row_sum(queue_, kLetter<T>, flags, a, column(problem.work, a.rows)));
    }
    const Measure kind = problem.kind == Norm::largest ? kLargestModulus : kSquares;
    return static_cast<RealOf<T>>(measure(queue_, kLetter<T>, kind, flags, a).value.re);
  }

  void find_zero(const ZeroOnDiagonal<T>& problem) override {
    const VectorView<const T> diagonal{problem.a.data, problem.a.rows, problem.a.ld + 1};
    launch(queue_,
           {.kernel = {Source::measure, "find_zero", kLetter<T>}, .lanes = group_size(queue_)},
           {view(diagonal), {}, column(problem.info, 1)});
  }

  void find_safe_exponent(const SafeExponent<T>& problem) override {
    choose_exponent(queue_, kLetter<T>, view(problem.a), problem.divisor, problem.exponent);
  }

  void scale_by_power(const PowerScaling<T>& problem) override {
    for_each_entry(queue_,
                   {.kernel = {Source::entrywise, "scale_by_power", kLetter<T>},
                    .flags = flag_of(problem.region)},
                   {column(problem.from, 1), column(problem.to, 1), view(problem.a)});
  }

 protected:
  using BlasPrimitives<T>::queue_;
};

}  // namespace gabbro::opencl
