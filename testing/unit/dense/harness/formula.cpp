#include "dense/harness/formula.hpp"

#include <algorithm>
#include <numeric>

namespace gabbro::test {
namespace {

constexpr double kMostMultiplyAdds = 1 << 23;
constexpr int kSampledLines = 64;

double modulus(Value x) { return std::sqrt(x.real() * x.real() + x.imag() * x.imag()); }

// A sum, and that of its terms' moduli.
struct Sum {
  long double real = 0;
  long double imaginary = 0;
  double moduli = 0;

  void add(Value factor, long double x_real, long double x_imaginary, double x_moduli) {
    real += factor.real() * x_real - factor.imag() * x_imaginary;
    imaginary += factor.real() * x_imaginary + factor.imag() * x_real;
    moduli += modulus(factor) * x_moduli;
  }
};

// Some rows of a view, each contiguous.
class Rows {
 public:
  Rows(const View& view, const std::vector<int>& chosen) : length_(view.cols()) {
    entries_.reserve(chosen.size() * length_);
    for (const int i : chosen) {
      for (int l = 0; l < length_; ++l) {
        const Value entry = view(i, l);
        entries_.push_back({entry.real(), entry.imag(), modulus(entry)});
      }
    }
  }

  void add_product(Value factor, Index row, const Rows& other, Index other_row, Sum& sum) const {
    const Entry* x = entries_.data() + row * length_;
    const Entry* y = other.entries_.data() + other_row * length_;
    long double real = 0;
    long double imaginary = 0;
    double moduli = 0;
    for (int l = 0; l < length_; ++l) {
      const long double x_real = x[l].real;
      const long double x_imaginary = x[l].imaginary;
      real += x_real * y[l].real - x_imaginary * y[l].imaginary;
      imaginary += x_real * y[l].imaginary + x_imaginary * y[l].real;
      moduli += x[l].modulus * y[l].modulus;
    }
    sum.add(factor, real, imaginary, moduli);
  }

 private:
  struct Entry {
    double real;
    double imaginary;
    double modulus;
  };

  int length_;
  std::vector<Entry> entries_;
};

// All the indices, or the first, the last and one from each equal stretch between them.
std::vector<int> lines(int size, bool sampled) {
  std::vector<int> chosen(sampled ? std::min(size, kSampledLines) : size);
  std::iota(chosen.begin(), chosen.end(), 0);
  if (std::ssize(chosen) == size) return chosen;
  Random random(size);
  for (int& line : chosen) line = (line * size + random_int(random, 0, size - 1)) / kSampledLines;
  chosen.front() = 0;
  chosen.back() = size - 1;
  return chosen;
}

testing::AssertionResult wrong_entry(const Matrix& actual, int i, int j) {
  return testing::AssertionFailure() << "entry (" << i << ", " << j << ") is " << actual(i, j);
}

}  // namespace

Value View::operator()(Index i, Index j) const {
  if (op.transpose) std::swap(i, j);
  Value entry = (*stored)(i, j);
  if (i == j) {
    if (structure == Structure::hermitian) entry = entry.real();
    if (structure == Structure::unit_triangular) entry = 1;
  } else if (structure != Structure::general && !contains(region, i, j)) {
    entry = 0;
    if (structure == Structure::symmetric) entry = (*stored)(j, i);
    if (structure == Structure::hermitian) entry = std::conj((*stored)(j, i));
  }
  return op.conjugate ? std::conj(entry) : entry;
}

View View::with(magma_trans_t trans) const {
  return trans == MagmaNoTrans ? *this : transposed(trans == MagmaConjTrans);
}

View View::transposed(bool conjugate) const {
  return {stored, {!op.transpose, op.conjugate != conjugate}, structure, region};
}

Matrix View::written_out() const {
  Matrix result(rows(), cols());
  for (int j = 0; j < result.cols; ++j) {
    for (int i = 0; i < result.rows; ++i) result(i, j) = (*this)(i, j);
  }
  return result;
}

testing::AssertionResult follows(const Matrix& actual, const Formula& formula, double unit_roundoff,
                                 bool is_complex) {
  auto products = formula.products;
  auto multiples = formula.multiples;
  std::erase_if(products, [](const auto& term) { return term.factor == 0.0; });
  std::erase_if(multiples, [](const auto& term) { return term.factor == 0.0; });
  double depth = 0;
  for (const auto& product : products) depth += product.left.cols();
  const double terms = depth + static_cast<double>(multiples.size()) + formula.extra_roundings;
  const double tolerance = (is_complex ? std::sqrt(2.0) * (terms + 4) : terms + 2) * unit_roundoff;

  const bool sampled = depth * actual.rows * actual.cols > kMostMultiplyAdds;
  const std::vector<int> rows = lines(actual.rows, sampled);
  const std::vector<int> cols = lines(actual.cols, sampled);
  std::vector<std::pair<Rows, Rows>> factors;
  for (const auto& product : products) {
    factors.emplace_back(Rows(product.left, rows), Rows(product.right.transposed(), cols));
  }
  for (Index col = 0; col < std::ssize(cols); ++col) {
    for (Index row = 0; row < std::ssize(rows); ++row) {
      const int i = rows[row];
      const int j = cols[col];
      if (!contains(formula.region, i, j)) continue;
      Sum sum;
      for (std::size_t term = 0; term < products.size(); ++term) {
        factors[term].first.add_product(products[term].factor, row, factors[term].second, col, sum);
      }
      for (const auto& [factor, of] : multiples) {
        const Value entry = of(i, j);
        sum.add(factor, entry.real(), entry.imag(), modulus(entry));
      }
      const Value error(static_cast<double>(actual(i, j).real() - sum.real),
                        static_cast<double>(actual(i, j).imag() - sum.imaginary));
      if (!(modulus(error) <= tolerance * sum.moduli)) {
        return wrong_entry(actual, i, j) << ", not " << Value(std::complex(sum.real, sum.imaginary))
                                         << " to within " << tolerance * sum.moduli;
      }
    }
  }
  for (int i = 0; formula.has_real_diagonal && i < actual.rows; ++i) {
    if (actual(i, i).imag() != 0) return wrong_entry(actual, i, i) << ", which is not real";
  }
  return sampled ? is_finite(actual, formula.region) : testing::AssertionSuccess();
}

testing::AssertionResult is_finite(const Matrix& actual, Region region) {
  for (int j = 0; j < actual.cols; ++j) {
    for (int i = 0; i < actual.rows; ++i) {
      if (contains(region, i, j) && !is_finite(actual(i, j))) return wrong_entry(actual, i, j);
    }
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult same_outside(Region region, const Matrix& actual, const Matrix& before) {
  for (int j = 0; j < actual.cols && region != Region::full; ++j) {
    for (int i = 0; i < actual.rows; ++i) {
      if (contains(region, i, j) || actual(i, j) == before(i, j)) continue;
      if (is_nan(actual(i, j)) && is_nan(before(i, j))) continue;
      return wrong_entry(actual, i, j) << ", but is outside the triangle and was " << before(i, j);
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace gabbro::test
