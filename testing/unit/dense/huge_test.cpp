// Offsets past 2^31, and sides past the limits of a GPU's grid.
#include <deque>

#include "harness/on_type.hpp"

namespace gabbro::test {
namespace {

constexpr int kPeriod = 509;

// An array whose side of length kPeriod is repeated up to a greater length.
class Repeated {
 public:
  Repeated(const ElementType& type, const Matrix& period, int length, magma_queue_t queue)
      : type_(type),
        queue_(queue),
        rows_(period.rows == kPeriod ? length : period.rows),
        cols_(period.cols == kPeriod ? length : period.cols),
        memory_(allocate(offset(0, cols_))) {
    const DeviceMatrix first(type, period, queue);
    magma_copymatrix(period.rows, period.cols, type.size, first.data(), first.ld(), at(0, 0), rows_,
                     queue);
    for (int done = period.rows; done < rows_; done *= 2) {
      magma_copymatrix(std::min(done, rows_ - done), cols_, type.size, at(0, 0), rows_, at(done, 0),
                       rows_, queue);
    }
    for (int done = period.cols; done < cols_; done *= 2) {
      magma_copyvector(rows_ * std::min(done, cols_ - done), type.size, at(0, 0), 1, at(0, done), 1,
                       queue);
    }
  }

  std::byte* at(Index i, Index j) const { return memory_.get() + offset(i, j); }
  int rows() const { return rows_; }

  // Compares entries all along the long side, the last included.
  testing::AssertionResult repeats(const Matrix& period) const {
    constexpr int kStep = 255;
    const bool is_tall = rows_ > cols_;
    const int length = std::max(rows_, cols_);
    const int first = (length - 1) % kStep;
    const int count = (length - 1) / kStep + 1;
    std::vector<std::byte> samples(static_cast<std::size_t>(count) * type_.size);
    for (int line = 0; line < std::min(rows_, cols_); ++line) {
      magma_getvector(count, type_.size, is_tall ? at(first, line) : at(line, first),
                      is_tall ? kStep : kStep * rows_, samples.data(), 1, queue_);
      for (Index sample = 0; sample < count; ++sample) {
        const Index along = first + sample * kStep;
        const Value actual = type_.load(&samples[sample * type_.size]);
        const Value wanted =
            is_tall ? period(along % kPeriod, line) : period(line, along % kPeriod);
        if (actual == wanted) continue;
        return testing::AssertionFailure() << "entry " << along << " of line " << line << " is "
                                           << actual << ", not " << wanted;
      }
    }
    return testing::AssertionSuccess();
  }

 private:
  Index offset(Index i, Index j) const { return (i + j * rows_) * type_.size; }

  const ElementType& type_;
  magma_queue_t queue_;
  int rows_;
  int cols_;
  DeviceBytes memory_;
};

class DenseHuge : public OnType {
 protected:
  // The host back ends have no grid.
  int length() const { return (on_host() ? 1 << 16 : 1 << 24) + 1; }

  // Points the call at repeated copies of its arrays.
  std::deque<Repeated> lengthen(const Form& form, Call& call) {
    std::deque<Repeated> arrays;
    for (std::size_t i = 0; i < form.parameters.size(); ++i) {
      const std::string& name = form.parameters[i];
      if ((name == "m" || name == "n") && call[name].as<int>() == kPeriod) call[name] = length();
      if (!name.starts_with('d') || !form.is_array(name)) continue;
      const Item& item = call.item();
      const ElementType& stored = element_type(*item.problem->operands[arrays.size()].type);
      const Repeated& repeated = arrays.emplace_back(stored, item.at(name), length(), queue);
      call[name] = repeated.at(0, 0);
      const std::string& next = form.parameters[i + 1];
      if (!next.starts_with("inc")) call[next] = repeated.rows();
    }
    return arrays;
  }

  // If each result depends on its own row or column only, it repeats as the inputs do.
  void expect_results_to_repeat(const Form& form, Shape shape) {
    Case c = random_case(form, shape, Data::integers);
    c.incx = c.incy = 1;
    c.beta = c.alpha = 2;
    if (form.takes_full_region()) c.uplo = MagmaFull;
    if (form.stem == "gemv") c.trans = c.m == kPeriod ? MagmaNoTrans : MagmaTrans;
    Call call(form, c, draw_items(form, c, random), queue);
    call.run();
    ASSERT_TRUE(call.is_right());
    const std::deque<Repeated> arrays = lengthen(form, call);
    call.run();
    for (int array = 0; array < std::ssize(arrays); ++array) {
      if (call.item().problem->formula_for(array) == nullptr) continue;
      EXPECT_TRUE(arrays[array].repeats(call.last_result(array))) << call.description();
    }
  }
};

TEST_P(DenseHuge, StepsReachPastTwoToThe31) {
  // A conversion may widen.
  const std::size_t bytes = kHugeBlockElements * (type.is_complex ? 16 : 8);
  const std::shared_ptr<std::byte> block = try_reserve(bytes);
  if (block == nullptr) GTEST_SKIP() << "needs " << bytes << " bytes";

  const auto expect_right = [&](const Form& form, const Case& c) {
    Call call(form, c, draw_items(form, c, random), queue, {block.get(), block.get()});
    call.run();
    EXPECT_TRUE(call.is_right());
  };
  for (const Form& form : blas_forms()) {
    for (const Shape shape : {Shape{5, 5}, Shape{2, 5}, Shape{5, 2}}) {
      Case c = random_case(form, shape, Data::integers);
      if (form.batching == Batching::strided) {
        c.spacing = Spacing::huge_items;
        c.count = 5;
        expect_right(form, c);
      }
      c.spacing = Spacing::huge_columns;
      c.count = 2;
      c.incx = shape.other == 5 ? kHugeStep : -kHugeStep;
      c.incy = shape.order == 5 ? kHugeStep : -kHugeStep;
      expect_right(form, c);
    }
  }
}

TEST_P(DenseHuge, SidesReachPastTheGridLimits) {
  const std::size_t bytes = std::size_t{8} * length() * sizeof(Value);
  if (!has_room_for(bytes)) GTEST_SKIP() << "needs " << bytes << " bytes";
  for (const Form& form : forms({"axpy", "copy", "scal", "swap", "rot", "rotm", "laswp"})) {
    expect_results_to_repeat(form, {kPeriod, 2});
  }
  for (const Form& form : forms({"lacpy", "laset", "lascl", "geadd", "geam", "transpose", "lag2",
                                 "lag2h", "hlag2", "gemv", "ger", "symm", "trmm", "trsm"})) {
    if (form.group == Group::batched) continue;
    expect_results_to_repeat(form, {2, kPeriod});
    if (!form.has("side")) expect_results_to_repeat(form, {kPeriod, 2});
  }

  // Every norm of a matrix with one nonzero entry is that entry's modulus.
  const Form& lange = forms({"lange"}).at(0);
  const DeviceMatrix last(type, Matrix(1, 1, -8), queue);
  for (const Case& variant : lange.variants()) {
    for (const Shape shape : {Shape{2, kPeriod}, Shape{kPeriod, 2}}) {
      const Case c = lange.sized(variant, shape);
      Call call(lange, c, Given{{Matrix(c.m, c.n), Matrix(kPeriod, 1)}}, queue);
      const std::deque<Repeated> arrays = lengthen(lange, call);
      magma_copyvector(1, type.size, last.data(), 1,
                       arrays[0].at(call["m"].as<int>() - 1, call["n"].as<int>() - 1), 1, queue);
      EXPECT_EQ(call.run(), 8.0) << call.description();
    }
  }
}

GABBRO_ON_EVERY_TYPE(DenseHuge);

}  // namespace
}  // namespace gabbro::test
