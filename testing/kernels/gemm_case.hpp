// A gemm on small integers, which every kernel must get exactly right.
#pragma once

#include <cstring>
#include <functional>
#include <limits>
#include <random>
#include <sstream>

#include "core/gemm.hpp"
#include "kernels/rig.hpp"

namespace gabbro::rig {

using ElementTypes = testing::Types<float, double, ComplexFloat, ComplexDouble>;

struct ElementName {
  template <class T>
  static std::string GetName(int /*index*/) {
    return {kLetter<T>};
  }
};

// Without operands.
template <class T>
Gemm<T> sized(Index m, Index n, Index k) {
  Gemm<T> problem;
  problem.m = m;
  problem.n = n;
  problem.k = k;
  return problem;
}

template <class T>
T make_scalar(double re, double im) {
  if constexpr (kIsComplex<T>) {
    return {static_cast<RealOf<T>>(re), static_cast<RealOf<T>>(im)};
  } else {
    return static_cast<T>(re);
  }
}

template <class T>
T not_a_number() {
  constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
  return make_scalar<T>(kNan, kNan);
}

enum class BatchKind { strided, pointers, varying };

struct GemmCase {
  Index m;
  Index n;
  Index k;
  Op op_a{};
  Op op_b{};
  bool aligned = true;  // else leading dimensions are odd and operands start one element late
  bool zero_beta = false;
  Region region = Region::full;
  int count = 1;
  BatchKind kind = BatchKind::strided;
  bool one_operand = false;  // whether B is stored in A

  friend std::ostream& operator<<(std::ostream& out, const GemmCase& c) {
    const auto letter = [](Op op) {
      return "NTRC"[(op.transpose ? 1 : 0) + (op.conjugate ? 2 : 0)];
    };
    return out << c.count << " of " << c.m << "x" << c.n << "x" << c.k << " " << letter(c.op_a)
               << letter(c.op_b) << (c.aligned ? "" : " unaligned")
               << (c.zero_beta ? " beta=0" : "") << " region " << static_cast<int>(c.region)
               << " kind " << static_cast<int>(c.kind);
  }
};

// A batch of matrices, with NaN around and between the columns.
template <class T>
struct StoredBatch {
  Index ld;
  Index stride;
  Index offset;
  std::vector<T> values;

  StoredBatch(Index rows, Index cols, const GemmCase& c)
      : ld(round_up<Index>(rows, 4) + (c.aligned ? 4 : 1)),
        stride(ld * cols),
        offset(c.aligned ? 0 : 1),
        values(rows * cols == 0 ? 0 : offset + stride * c.count - (ld - rows), not_a_number<T>()) {}

  T& at(int item, Index i, Index j) { return values[offset + item * stride + i + j * ld]; }

  void fill(Index rows, Index cols, int count, std::mt19937& random) {
    std::uniform_int_distribution<int> digit(-4, 4);
    for (Index e = 0; e < rows * cols * count; ++e) {
      const int re = digit(random);
      at(static_cast<int>(e / (rows * cols)), e % rows, e / rows % cols) =
          make_scalar<T>(re, digit(random));
    }
  }
};

// A StoredBatch on the device.
template <class T, class Element>
class DeviceBatch {
 public:
  DeviceBatch(const StoredBatch<T>& stored, const GemmCase& c)
      : values_(stored.values), pointers_(starts(stored.stride, c.count)) {
    operand_.ld = stored.ld;
    if (c.kind == BatchKind::strided) {
      operand_.data = values_.data() + stored.offset;
      operand_.stride = stored.stride;
    } else {
      operand_.pointers = pointers_.data();
      operand_.offset = stored.offset;
    }
  }

  Operand<Element> operand() const { return operand_; }
  std::vector<T> download() const { return values_.download(); }

 private:
  std::vector<Element*> starts(Index stride, int count) const {
    std::vector<Element*> pointers(count);
    for (int item = 0; item < count; ++item) pointers[item] = values_.data() + item * stride;
    return pointers;
  }

  DeviceArray<T> values_;
  DeviceArray<Element*> pointers_;
  Operand<Element> operand_;
};

template <class T>
testing::AssertionResult same_values(const std::vector<T>& found, const std::vector<T>& expected) {
  for (std::size_t e = 0; e < expected.size(); ++e) {
    if (found[e] == expected[e] || std::memcmp(&found[e], &expected[e], sizeof(T)) == 0) continue;
    return testing::AssertionFailure()
           << "element " << e << " has the real part " << ComplexDouble(WideOf<T>(found[e])).re
           << ", not " << ComplexDouble(WideOf<T>(expected[e])).re;
  }
  return testing::AssertionSuccess();
}

// Gives the case to `launch`, and compares all of C's storage with the exact answer.
template <class T>
testing::AssertionResult is_exact(const GemmCase& c,
                                  const std::function<void(const Gemm<T>&)>& launch) {
  std::mt19937 random(static_cast<unsigned>(c.m * 10007 + c.n * 101 + c.k));
  const auto make_operand = [&](Index rows, Index cols, bool transpose, bool filled) {
    if (transpose) std::swap(rows, cols);
    StoredBatch<T> stored(rows, cols, c);
    if (filled) stored.fill(rows, cols, c.count, random);
    return stored;
  };
  StoredBatch<T> a = make_operand(c.m, c.k, c.op_a.transpose, true);
  StoredBatch<T> b = c.one_operand ? a : make_operand(c.k, c.n, c.op_b.transpose, true);
  StoredBatch<T> result = make_operand(c.m, c.n, false, !c.zero_beta);
  const auto item_sizes = [&](Index most, int shrink) {
    std::vector<int> sizes(c.count, static_cast<int>(most));
    for (int item = 0; item < c.count && c.kind == BatchKind::varying; ++item) {
      sizes[item] -= static_cast<int>(most * ((item + shrink) % c.count) / larger(c.count - 1, 1));
    }
    return sizes;
  };
  const std::vector<int> ms = item_sizes(c.m, 0);
  const std::vector<int> ns = item_sizes(c.n, 1);
  const std::vector<int> ks = item_sizes(c.k, 2);

  const DeviceBatch<T, const T> device_a(a, c);
  const DeviceBatch<T, const T> device_b(b, c);
  const DeviceBatch<T, T> device_c(result, c);
  const DeviceArray<int> device_ms(ms);
  const DeviceArray<int> device_ns(ns);
  const DeviceArray<int> device_ks(ks);
  Gemm<T> problem{.m = c.m,
                  .n = c.n,
                  .k = c.k,
                  .alpha = make_scalar<T>(2, -1),
                  .beta = c.zero_beta ? T(0) : make_scalar<T>(-3, 2),
                  .op_a = c.op_a,
                  .op_b = c.op_b,
                  .a = device_a.operand(),
                  .b = (c.one_operand ? device_a : device_b).operand(),
                  .c = device_c.operand(),
                  .region = c.region,
                  .batch = {.count = c.count}};
  if (c.kind == BatchKind::varying) {
    problem.batch = {c.count, device_ms.data(), device_ns.data(), device_ks.data()};
  }
  launch(problem);

  const auto entry = [](StoredBatch<T>& x, Op op, int item, Index i, Index j) {
    return conjugate_if(op.conjugate, op.transpose ? x.at(item, j, i) : x.at(item, i, j));
  };
  for (int item = 0; item < c.count; ++item) {
    for (Index e = 0; e < Index{ms[item]} * ns[item]; ++e) {
      const Index i = e % ms[item];
      const Index j = e / ms[item];
      if (!contains(c.region, i, j)) continue;
      T sum(0);
      for (Index l = 0; l < ks[item]; ++l) {
        sum += entry(a, c.op_a, item, i, l) * entry(b, c.op_b, item, l, j);
      }
      T& old = result.at(item, i, j);
      old = problem.alpha * sum + (c.zero_beta ? T(0) : problem.beta * old);
    }
  }
  return same_values(device_c.download(), result.values) << " in " << c;
}

}  // namespace gabbro::rig
