// Runs a fused factorization of small matrices in any type, on a batch that a function gives.
#pragma once

#include <algorithm>

#include "cuda/batched/small_factor.hpp"
#include "cuda/batched/strip_lu.hpp"
#include "kernels/gemm_case.hpp"

namespace gabbro::rig::small_factor {

// The checks see every type as this one, so they are compiled once.
using Number = ComplexDouble;
using Entry = std::function<Number(int item, int i, int j)>;

struct Shape {
  int m;
  int n;
  int count = 1;
  bool by_pointers = false;

  int steps() const { return std::min(m, n); }
  friend std::ostream& operator<<(std::ostream& out, const Shape& shape) {
    return out << shape.count << " of " << shape.m << "x" << shape.n
               << (shape.by_pointers ? " by pointers" : "");
  }
};

// A batch with one spare entry before each column.
struct Matrices {
  Shape shape;
  std::vector<Number> values;

  Matrices(Shape size, const Entry& entry) : shape(size) {
    for (int item = 0; item < shape.count; ++item) {
      for (int j = 0; j < shape.n; ++j) {
        values.emplace_back(kSpare);
        for (int i = 0; i < shape.m; ++i) values.push_back(entry(item, i, j));
      }
    }
  }

  Number operator()(int item, int i, int j = 0) const {
    return values[(item * shape.n + j) * (shape.m + 1) + 1 + i];
  }

  static constexpr double kSpare = -77;
};

// Complex data behind pointers is aligned only to its real type.
template <class T>
class OnDevice {
  using Part = RealOf<T>;
  static constexpr std::size_t kParts = kIsComplex<T> ? 2 : 1;

 public:
  explicit OnDevice(const Matrices& batch)
      : shape_(batch.shape), parts_(parts_of(batch)), pointers_(starts()) {}

  Operand<T> operand() const {
    const Index ld = shape_.m + 1;
    if (shape_.by_pointers) return {.ld = ld, .pointers = pointers_.data(), .offset = 1};
    return {.data = start() + 1, .ld = ld, .stride = shape_.count == 1 ? 0 : ld * shape_.n};
  }

  Matrices download() const {
    Matrices batch(shape_, [](int, int, int) { return Number(0); });
    const std::vector<Part> parts = parts_.download();
    for (std::size_t e = 0; e < batch.values.size(); ++e) {
      const Part* entry = &parts[skipped() + e * kParts];
      batch.values[e] = Number(entry[0], kIsComplex<T> ? entry[kParts - 1] : 0);
      if (e % (shape_.m + 1) == 0 && batch.values[e] != Number(Matrices::kSpare)) {
        ADD_FAILURE() << "written outside " << shape_;
      }
    }
    return batch;
  }

 private:
  std::size_t skipped() const { return shape_.by_pointers ? 1 : 0; }
  T* start() const { return reinterpret_cast<T*>(parts_.data() + skipped()); }

  std::vector<Part> parts_of(const Matrices& batch) const {
    std::vector<Part> parts(skipped());
    for (const Number value : batch.values) {
      parts.push_back(static_cast<Part>(value.re));
      if (kIsComplex<T>) parts.push_back(static_cast<Part>(value.im));
    }
    return parts;
  }

  std::vector<T*> starts() const {
    std::vector<T*> all(shape_.count);
    for (int item = 0; item < shape_.count; ++item) {
      all[item] = start() + Index{item} * (shape_.m + 1) * shape_.n;
    }
    return all;
  }

  Shape shape_;
  DeviceArray<Part> parts_;
  DeviceArray<T*> pointers_;
};

struct Factors {
  Matrices input;  // as rounded to the type
  Matrices a;
  Matrices extra;  // the pivots or tau
  std::vector<int> info;
};

// Gives `launch` the matrices, a vector of Extra for each, and info full of junk.
template <class T, class Extra, class Launch>
Factors factored(Shape shape, const Entry& entry, Launch launch) {
  const OnDevice<T> a(Matrices(shape, entry));
  const OnDevice<Extra> extra(Matrices({shape.steps(), 1, shape.count, shape.by_pointers},
                                       [](int, int i, int) { return Number(i + 1); }));
  const DeviceArray<int> info(std::vector<int>(shape.count, -9));
  const Matrices input = a.download();
  EXPECT_TRUE(launch(a.operand(), extra.operand(), info.data())) << shape;
  return {input, a.download(), extra.download(), info.download()};
}

// One element type.
struct Precision {
  char letter;
  bool is_complex;
  double epsilon;
  double subnormal;  // a power of two with room for a few digits below it
  double huge;       // its square overflows, and that of its reciprocal underflows
  int largest_lu;
  Factors (*lu)(Shape, const Entry&, bool swaps_rows);
  Factors (*cholesky)(Shape, const Entry&, Region);
  Factors (*qr)(Shape, const Entry&);
};

inline void PrintTo(const Precision& type, std::ostream* out) { *out << type.letter; }

template <class T>
Precision precision_of() {
  constexpr bool kIsSingle = std::is_same_v<RealOf<T>, float>;
  return {kLetter<T>,
          kIsComplex<T>,
          std::numeric_limits<RealOf<T>>::epsilon(),
          kIsSingle ? 0x1p-140 : 0x1p-1060,
          kIsSingle ? 1e30 : 1e300,
          cuda::kSmallLuSide<T>,
          [](Shape s, const Entry& entry, bool swaps_rows) {
            return factored<T, int>(s, entry, [&](Operand<T> a, Operand<int> pivots, int* info) {
              if (!swaps_rows) pivots = {};
              return cuda::try_small_lu(target(), Lu<T>{s.m, s.n, a, pivots, info, s.count});
            });
          },
          [](Shape s, const Entry& entry, Region region) {
            return factored<T, int>(s, entry, [&](Operand<T> a, Operand<int>, int* info) {
              return cuda::try_small_cholesky(target(), Cholesky<T>{region, s.n, a, info, s.count});
            });
          },
          [](Shape s, const Entry& entry) {
            return factored<T, T>(s, entry, [&](Operand<T> a, Operand<T> tau, int*) {
              return cuda::try_small_qr(target(), Qr<T>{s.m, s.n, a, tau, s.count});
            });
          }};
}

// The same, with the LU that takes a strip of columns at a time.
template <class T>
Precision by_strips() {
  Precision type = precision_of<T>();
  type.lu = [](Shape s, const Entry& entry, bool swaps_rows) {
    return factored<T, int>(s, entry, [&](Operand<T> a, Operand<int> pivots, int* info) {
      if (!swaps_rows) pivots = {};
      cuda::factor_by_strips(target(), Lu<T>{s.m, s.n, a, pivots, info, s.count});
      return true;
    });
  };
  return type;
}

}  // namespace gabbro::rig::small_factor
