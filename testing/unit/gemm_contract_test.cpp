// The parts of Gemm<T> that no argument of magma_Xgemm reaches: regions, batches, and a conjugate
// without a transpose.
#include <algorithm>

#include "blas/gemm.hpp"
#include "runtime/queue.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

// An Operand<T> whose type is known only at run time.
struct AnyOperand {
  std::byte* data = nullptr;
  Index ld = 0;
  Index stride = 0;
  const std::byte* pointers = nullptr;
  Index offset = 0;
  const std::byte* lds = nullptr;

  template <class T>
  Operand<T> as() const {
    return {
        reinterpret_cast<T*>(data),       ld, stride, reinterpret_cast<T* const*>(pointers), offset,
        reinterpret_cast<const int*>(lds)};
  }
};

struct AnyGemm {
  Index m = 0;
  Index n = 0;
  Index k = 0;
  double alpha = 1;
  double beta = 0;
  AnyOperand a{};
  AnyOperand b{};
  AnyOperand c{};
  Op op_a{};
  Op op_b{};
  Region region = Region::full;
  Batch batch{};
};

constexpr Op kAllOps[] = {{false, false}, {true, false}, {false, true}, {true, true}};

AnyOperand operand(const DeviceMatrix& matrix, Index stride = 0) {
  return {.data = matrix.data(), .ld = matrix.ld(), .stride = stride};
}

// `inside` on the region, `outside` elsewhere.
Matrix merged(Region region, const Matrix& inside, Matrix outside) {
  for (int j = 0; j < outside.cols; ++j) {
    for (int i = 0; i < outside.rows; ++i) {
      if (region == Region::full || (region == Region::lower ? i >= j : i <= j)) {
        outside(i, j) = inside(i, j);
      }
    }
  }
  return outside;
}

class GemmContract : public OnGemmVariant {
 protected:
  void run(const AnyGemm& any) {
    if (type.letter == 's') run_as<float>(any);
    if (type.letter == 'd') run_as<double>(any);
    if (type.letter == 'c') run_as<ComplexFloat>(any);
    if (type.letter == 'z') run_as<ComplexDouble>(any);
  }

  // Items in allocations of their own, each one element past the pointer that lists it.
  struct Scattered {
    std::vector<DeviceMatrix> items;
    DeviceBytes pointers;
    DeviceBytes lds;
  };

  Scattered scatter(const std::vector<Matrix>& values) {
    Scattered result;
    std::vector<std::byte*> pointers;
    std::vector<int> lds;
    for (const Matrix& item : values) {
      const auto& placed = result.items.emplace_back(type, item, queue, Placement{1, type.size});
      pointers.push_back(placed.data() - type.size);
      lds.push_back(placed.ld());
    }
    result.pointers = upload(pointers, queue);
    result.lds = upload(lds, queue);
    return result;
  }

  // Runs a batch through pointer arrays of exactly its length.
  void expect_scattered_batch(const std::vector<int>& m, const std::vector<int>& n,
                              const std::vector<int>& k, bool sizes_vary, AnyGemm problem) {
    std::vector<Matrix> a;
    std::vector<Matrix> b;
    std::vector<Matrix> c;
    for (std::size_t i = 0; i < m.size(); ++i) {
      a.push_back(apply(problem.op_a, small_integers(type, m[i], k[i], random)));
      b.push_back(apply(problem.op_b, small_integers(type, k[i], n[i], random)));
      c.push_back(small_integers(type, m[i], n[i], random));
    }
    const Scattered placed[] = {scatter(a), scatter(b), scatter(c)};
    const DeviceBytes sizes[] = {upload(m, queue), upload(n, queue), upload(k, queue)};
    const auto listed = [&](const Scattered& x) {
      return AnyOperand{.ld = sizes_vary ? 0 : x.items[0].ld(),
                        .pointers = x.pointers.get(),
                        .offset = 1,
                        .lds = sizes_vary ? x.lds.get() : nullptr};
    };
    const auto sizes_of = [&](int side) {
      return sizes_vary ? reinterpret_cast<const int*>(sizes[side].get()) : nullptr;
    };
    problem.m = std::ranges::max(m);
    problem.n = std::ranges::max(n);
    problem.k = std::ranges::max(k);
    problem.a = listed(placed[0]);
    problem.b = listed(placed[1]);
    problem.c = listed(placed[2]);
    problem.batch = {std::ssize(m), sizes_of(0), sizes_of(1), sizes_of(2)};
    run(problem);
    for (std::size_t i = 0; i < m.size(); ++i) {
      const Matrix full = product(problem.alpha, apply(problem.op_a, a[i]),
                                  apply(problem.op_b, b[i]), problem.beta, c[i]);
      EXPECT_TRUE(equal(placed[2].items[i].download(), merged(problem.region, full, c[i])))
          << "item " << i << " of " << m.size();
    }
  }

 private:
  template <class T>
  void run_as(const AnyGemm& any) {
    using Real = RealOf<T>;
    blas::gemm(*queue->stream,
               Gemm<T>{any.m, any.n, any.k, T(Real(any.alpha)), T(Real(any.beta)), any.op_a,
                       any.op_b, any.a.as<const T>(), any.b.as<const T>(), any.c.as<T>(),
                       any.region, any.batch, MathMode::automatic, GetParam().provider});
  }
};

TEST_P(GemmContract, ARegionLeavesTheRestOfCAloneForEveryOp) {
  const int shapes[][3] = {{6, 6, 3},    {300, 300, 9}, {33, 33, 70}, {150, 41, 7},
                           {41, 150, 7}, {1, 90, 2},    {65, 65, 0},  {20, 20, 9000}};
  int round = 0;
  for (const auto& [m, n, k] : shapes) {
    const Matrix a = small_integers(type, m, k, random);
    const Matrix b = small_integers(type, k, n, random);
    const Matrix c = small_integers(type, m, n, random);
    const Matrix products[] = {product(2, a, b, 0, c), product(2, a, b, 1, c),
                               product(2, a, b, 2, c)};
    for (const Region region : {Region::lower, Region::upper, Region::full}) {
      for (const Op op_a : kAllOps) {
        const Op op_b = kAllOps[random_int(random, 0, 3)];
        const int beta = round++ % 3;
        const DeviceMatrix da(type, apply(op_a, a), queue, {.padding = 1});
        const DeviceMatrix db(type, apply(op_b, b), queue);
        const DeviceMatrix dc(type, beta == 0 ? merged(region, Matrix(m, n, kNanValue), c) : c,
                              queue, {.padding = 2});
        run({m, n, k, 2, static_cast<double>(beta), operand(da), operand(db), operand(dc), op_a,
             op_b, region});
        EXPECT_TRUE(equal(dc.download(), merged(region, products[beta], c)))
            << m << " x " << n << " x " << k << ", round " << round;
      }
    }
  }
}

TEST_P(GemmContract, AStridedBatchPast65535WritesEveryItem) {
  for (const int count : {3, 65536, 131073}) {
    // Each item multiplies the same A by its own two columns of B.
    const Matrix a = small_integers(type, 3, 4, random);
    const Matrix b = small_integers(type, 4, 2 * count, random);
    const Matrix c(3, 2 * count, kNanValue);
    const DeviceMatrix da(type, a, queue);
    const DeviceMatrix db(type, b, queue);
    const DeviceMatrix dc(type, c, queue, {.padding = 1});
    run({.m = 3,
         .n = 2,
         .k = 4,
         .a = operand(da),
         .b = operand(db, Index{2} * db.ld()),
         .c = operand(dc, Index{2} * dc.ld()),
         .batch = {count}});
    EXPECT_TRUE(equal(dc.download(), product(1, a, b, 0, c))) << count;
  }
}

TEST_P(GemmContract, APointerArrayIsReadToItsEndOnly) {
  for (const int count : {1, 3, 5, 7}) {
    const auto all = [count](int size) { return std::vector<int>(count, size); };
    expect_scattered_batch(all(35), all(18), all(21), false,
                           {.alpha = 2, .beta = -1, .op_a = kAllOps[count / 2]});
  }
}

TEST_P(GemmContract, ItemsHaveTheirOwnSizesIncludingZero) {
  for (const Region region : {Region::full, Region::lower, Region::upper}) {
    for (const double alpha : {0, 2}) {
      expect_scattered_batch({70, 0, 5, 33, 9, 1}, {3, 4, 0, 67, 9, 1}, {17, 4, 4, 40, 0, 1}, true,
                             {.alpha = alpha, .beta = 3, .op_b = {true, true}, .region = region});
    }
  }
}

GABBRO_ON_EVERY_GEMM_VARIANT(GemmContract);

}  // namespace
}  // namespace gabbro::test
