// One item of a call, as its routine's description states it: the operands, the arguments, the
// baselines' calls, the work, and what makes a result right.
#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "framework/data/operand.hpp"
#include "framework/description/form.hpp"
#include "framework/run/options.hpp"
#include "framework/run/results.hpp"

namespace gabbro::tester {

class Evidence;
class Inputs;
class Testbed;
struct Accuracy;

struct OperandId {
  std::size_t index;
};

struct Scalar : Exact {
  Element type;

  Scalar(Element element, ComplexDouble z) : Exact(rounded_to(element, z)), type(element) {}
  bool is(double x) const { return nearest() == ComplexDouble(x); }
};

// An argument, or a stand-in for those that depend on where the operands lie.
struct Parameter {
  enum class Kind : std::uint8_t {
    constant,
    extent,   // an array of them, in a batch of variable sizes
    operand,  // its address, and what its Passing adds
    whole,    // its address alone, and in a batch that of the first item
    status,   // the address of an integer in host memory that nothing checks
    // Only Gabbro's functions have these.
    maximum,  // of an extent over a batch
    count,
    queue,
    queues  // an array of two, both the same
  };

  Kind kind = Kind::constant;
  Argument value = 0;
  OperandId operand{};

  // Implicit, so that a list of them reads as a call.
  Parameter(Kind role) : kind(role) {}
  Parameter(Argument argument) : value(argument) {}
  Parameter(char letter) : value(Argument::flag(letter)) {}
  Parameter(Index extent) : kind(Kind::extent), value(static_cast<int>(extent)) {}
  Parameter(const Scalar& x) : value(Argument::scalar(x.type, x.nearest())) {}
  Parameter(OperandId id) : kind(Kind::operand), operand(id) {}

  static Parameter whole(OperandId id) {
    Parameter parameter(id);
    parameter.kind = Kind::whole;
    return parameter;
  }
};

using Parameters = std::vector<Parameter>;
using NamedParameters = std::vector<std::pair<std::string_view, Parameter>>;

inline constexpr Parameter::Kind kStatus = Parameter::Kind::status;

enum class Phase : std::uint8_t { before, timed };

// One call on a library's way through a problem.
struct Step {
  std::string routine;  // "zgemm" or "LAPACKE_zgetrf_work"; empty for a copy
  Parameters parameters;
  Phase phase = Phase::timed;
  const Function* function = nullptr;  // if the name need not be looked up

  // From one operand to another of the same shape.
  static Step copy(OperandId from, OperandId to) { return {"", {from, to}, Phase::before}; }
  bool is_copy() const { return routine.empty(); }
};

using Steps = std::vector<Step>;

// op(operand), where the operand stands for a whole matrix even if only a triangle is stored.
struct View {
  OperandId id;
  Op op = {};

  View(OperandId operand, char letter = 'N') : id(operand), op{letter != 'N', letter == 'C'} {}
  View transposed(bool conjugate = false) const {
    View turned = *this;
    turned.op = {!op.transpose, op.conjugate != conjugate};
    return turned;
  }
};

// What belongs in a result: a sum of products and multiples, of which a zero factor drops its
// term, or else what `entry` gives.
struct Formula {
  struct Product {
    Exact factor;
    View left;
    View right;
  };
  struct Multiple {
    Exact factor;
    View of;
  };

  std::vector<Product> products = {};
  std::vector<Multiple> multiples = {};
  std::function<Exact(const Inputs&, Index i, Index j)> entry = {};
  // Makes it an equation: the one product, whose factor on the other side than this one (L or R)
  // is the computed result, equals the one multiple.
  char solves = 0;
  int extra_roundings = 0;
};

// What a description cannot change while it runs is private. The rest is what it states.
class Problem {
 public:
  // Runs the form's description, which throws std::invalid_argument if it refuses the options or
  // the size. The form and the options must outlive the problem.
  Problem(const Form& form, const Options& options, Size size);

  const Form& form() const { return *form_; }
  const Options& options() const { return *options_; }
  Element type() const { return form_->type; }
  double roundoff() const {
    return is_double(type()) ? kUnitRoundoff<double> : kUnitRoundoff<float>;
  }
  MatrixKind kind() const { return options_->matrix.value_or(MatrixKind::rand); }
  // Whether the entries are independent draws, so that rounding errors have random signs.
  bool has_random_data() const;
  // "geam" gives "zgeam".
  std::string named(std::string_view stem) const { return letter_of(type()) + std::string(stem); }

  // What the command line or a test asks for. Each becomes the argument of that name, and a part
  // of the summary.
  Index m() { return *(summary.m = set_extent("m", size_.m)); }
  Index n() { return *(summary.n = set_extent("n", size_.n)); }
  Index k(Index most = std::numeric_limits<Index>::max());
  // Before m() and n(), for a routine that needs M <= N. Throws if a file's matrix is tall.
  void make_wide();
  Index right_hand_sides();
  char op();
  // For a routine that has one kind of transposition, which -T and -C both choose.
  char op_or_none(char transposition);
  std::pair<char, char> op_pair();
  char side() { return recorded("side", options_->side); }
  char diag() { return recorded("diag", options_->diag); }
  char triangle();  // L or U; throws for -F
  char part();      // L, U or G
  Scalar alpha(Element type);
  Scalar beta(Element type);
  Scalar alpha() { return alpha(type()); }
  Scalar beta() { return beta(type()); }
  void record(const char* key, std::string value);
  // Gives any other parameter its argument.
  void set(std::string_view name, Parameter value) { values_.emplace_back(name, value); }

  OperandId add(Operand operand);
  // A matrix whose op is `rows` by `cols`.
  View add_for_op(const char* name, char op, Index rows, Index cols, bool is_read);
  OperandId add_vector(const char* name, Index length, bool is_read = true);
  // An array with no leading dimension, which holds NaN or junk on entry.
  OperandId add_array(const char* name, Index length, Element type, Use use);
  OperandId add_info();
  // For Operand::source, for as long as the problem lives.
  const EntrySource* keep(EntrySource source);
  Operand& operator[](OperandId id) { return operands[id.index]; }
  const Operand& operator[](OperandId id) const { return operands[id.index]; }

  // The operand that a form's parameter names, if it is an array.
  std::optional<OperandId> operand_for(std::string_view parameter) const;
  // A call of one of Gabbro's functions, whose arguments go by their names.
  Step step_of(const Form& called, Phase phase, const NamedParameters& instead = {});
  // The form's own call as the BLAS takes it, under the same name.
  Step as_blas();
  // The arguments are LAPACK's, without `info`.
  Step lapacke(std::string_view stem, Parameters arguments, Phase phase = Phase::timed) const;

  void expect(OperandId id, Formula formula);
  const Formula* formula_for(std::size_t operand) const;
  // Of a function that returns more than a status.
  void expect_number(Element type, std::function<Exact(const Inputs&, ThreadPool&)> formula);
  // The classical bound on the error of a sum of this many terms.
  void limit_roundoffs_to_sum_of(Index count);

  // For a routine that is rated in flops. A LAPACK routine counts the leading terms only.
  void count_multiply_adds(double count) { flops = count * (is_complex(type()) ? 8 : 2); }
  // Repeated calls on one result multiply it by up to this factor each, or by its inverse.
  void drifts_by(double factor);
  // Each call sets the result to alpha times something fixed, plus beta times the result.
  void updates_with(const Scalar& alpha, const Scalar& beta);
  // What the call moves at least: each entry once if it is read, and once if it is written.
  double bytes() const;

  Case summary{""};
  std::string variant;  // tells this row from others of the same function
  std::vector<Operand> operands;
  std::shared_ptr<const std::vector<double>> circulant;  // that an operand points into
  // Computes what the operands' sources need, in at most `data_bytes` on the host and the device.
  std::function<void(Testbed&)> make_data;
  double data_bytes = 0;

  Steps own;     // what must come first, and then the form's call, which the constructor adds
  Steps vendor;  // none if that baseline cannot do it
  Steps host;
  std::function<void(const std::function<void()>& call)> around;  // wraps the form's call
  // Whether the call may read an entry once the steps before it have run. Null for all.
  std::function<bool(OperandId, Index i, Index j)> may_read;

  std::vector<std::pair<OperandId, Formula>> formulas;
  Element number_type = Element::integer;
  std::function<Exact(const Inputs&, ThreadPool&)> number;
  std::optional<OperandId> info;  // if one of Gabbro's calls sets it
  // Takes the place of formulas, for results that are judged by residuals.
  std::function<void(Evidence&)> judge;
  // Any other check, given the addresses of Gabbro's operands after its first call.
  std::function<void(Testbed&, std::span<void* const>, Outcome&)> inspect;

  // These set the limit of an entry's error: see checks/entrywise.hpp.
  Index terms = 1;  // of the longest sum
  bool errors_share_a_sign;
  double most_roundoffs = std::numeric_limits<double>::infinity();
  bool is_exact_on_integers = true;
  double underflow;          // added to the scale of each entry
  double last_rounding = 0;  // of a result that is narrower than its sums
  // The Inf or NaN that belongs in an entry, or else any finite number. Null if none does.
  std::function<ComplexDouble(const Inputs&, Index i, Index j)> non_finite;
  std::optional<Index> sample_size;                        // of the entries that are recomputed
  std::function<void(const Accuracy&, Outcome&)> measure;  // instead of `entrywise` alone

  std::optional<double> flops;        // none for a routine that is rated by the bytes that it moves
  std::optional<double> bytes_moved;  // where that is less than the operands suggest
  double drift_bits = 0;

 private:
  Index set_extent(std::string_view name, Index value);
  char recorded(const char* key, char letter);
  Scalar recorded(const char* key, Element type, ComplexDouble z);
  Parameter parameter_named(std::string_view name, const NamedParameters& instead);

  const Form* form_;
  const Options* options_;
  Size size_;
  NamedParameters values_;
  std::vector<std::shared_ptr<const EntrySource>> sources_;
};

Region region_of(char uplo);
double entries_in(Region region, Index rows, Index cols);
inline double product_of(Index a, Index b, Index c) {
  return static_cast<double>(a) * static_cast<double>(b) * static_cast<double>(c);
}

// The operands of one item, as they were on entry.
class Inputs {
 public:
  Inputs(const Problem& problem, Index item) : problem_(&problem), item_(item) {}

  const Problem& problem() const { return *problem_; }
  Entries entries(OperandId id) const;
  Exact operator()(const View& view, Index i, Index j = 0) const {
    if (view.op.transpose) std::swap(i, j);
    return conjugated(view.op.conjugate, entries(view.id)(i, j));
  }

 private:
  const Problem* problem_;
  Index item_;
};

// Streams of random numbers that only the operands of a plain gemm share.
enum class Draws : std::uint8_t { sizes, sample, pivots, probes, spectrum, points, phases };
RandomStream random_stream(const Options& options, Draws purpose);

}  // namespace gabbro::tester
