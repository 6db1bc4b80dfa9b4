// One timing of one plan, as `tune_gemm measure` prints it and `tune_gemm fit` reads it.
#pragma once

#include <istream>
#include <ostream>
#include <string>

#include "core/gemm.hpp"

namespace gabbro::tuning {

struct Sample {
  char type;
  std::string ops;  // such as "NT"
  Index m;
  Index n;
  Index k;
  int shape;
  int split_tiles;
  int parts;
  double nanoseconds;
  double vendor_nanoseconds;

  // Leading dimensions are as small as they can be.
  template <class T>
  Gemm<T> problem() const {
    Gemm<T> gemm;
    gemm.m = m;
    gemm.n = n;
    gemm.k = k;
    gemm.beta = T(RealOf<T>{0.5});
    gemm.op_a.transpose = ops[0] == 'T';
    gemm.op_b.transpose = ops[1] == 'T';
    gemm.a.ld = gemm.stored_a().rows;
    gemm.b.ld = gemm.stored_b().rows;
    gemm.c.ld = m;
    gemm.math = MathMode::native;
    return gemm;
  }

  friend std::ostream& operator<<(std::ostream& out, const Sample& s) {
    return out << s.type << ' ' << s.ops << ' ' << s.m << ' ' << s.n << ' ' << s.k << ' ' << s.shape
               << ' ' << s.split_tiles << ' ' << s.parts << ' ' << s.nanoseconds << ' '
               << s.vendor_nanoseconds;
  }
  friend std::istream& operator>>(std::istream& in, Sample& s) {
    return in >> s.type >> s.ops >> s.m >> s.n >> s.k >> s.shape >> s.split_tiles >> s.parts >>
           s.nanoseconds >> s.vendor_nanoseconds;
  }
};

// Times every promising plan for `count` problems of each type, and prints the samples.
void measure(int count, std::ostream& out);

// Prints the source of the tuning rows that fit the samples best, and on `report` how good they
// are.
void fit(std::istream& samples, std::ostream& out, std::ostream& report);

}  // namespace gabbro::tuning
