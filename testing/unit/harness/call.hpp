// One call of a routine: its arrays in place, its arguments, and the check of its results.
#pragma once

#include "framework/description/binding.hpp"
#include "harness/item.hpp"
#include "support/device_matrix.hpp"

namespace gabbro::test {

// Enough for five columns or items of the huge spacings, and several arrays side by side.
inline constexpr Index kHugeBlockElements = Index{4} * kHugeStep + 65536;

struct HugeBlocks {
  std::byte* on_device = nullptr;
  std::byte* on_host = nullptr;
};

// A batch repeats its items.
using Items = std::vector<Item>;

// The few different items of a case, ready for the call. If their sizes may vary, the case's are
// the largest, and some are empty. The queue runs any steps that come before the call.
Items draw_items(const Form& form, const Case& c, Random& random, magma_queue_t queue = nullptr);
// The same for given first operands.
Items items_of(const Form& form, const Case& c, std::vector<Matrix> matrices, Random& random,
               magma_queue_t queue);

// A test's own array, and what must become of it. Without that, it must not change.
struct Array {
  Array(Matrix entries) : values(std::move(entries)) {}
  Array(Matrix entries, Matrix result) : values(std::move(entries)), expected(std::move(result)) {}

  Matrix values;
  std::optional<Matrix> expected;
};

// The first few of a form's arrays. They take the place of its description's data and checks.
struct Given {
  std::vector<Array> arrays;
};

class Call final : private tester::Binding {
 public:
  // The huge spacings lay the matrices and vectors out in `huge_blocks`. An empty array is null.
  Call(const Form& form, const Case& c, Items items, magma_queue_t queue,
       HugeBlocks huge_blocks = {});
  // Every item has the same arrays.
  Call(const Form& form, const Case& c, const Given& given, magma_queue_t queue);

  // May be changed before run().
  Argument& operator[](std::string_view parameter);
  // Replaces the last entry of a variable batch's array of sizes, and returns what it was.
  magma_int_t exchange_last_size(std::string_view parameter, magma_int_t value);

  // These allocate nothing themselves, and return what the routine does, or 0.
  Value run();
  int run_for_status() { return static_cast<int>(run().real()); }

  const Item& item(int index = 0) const { return items_[index % items_.size()]; }
  std::string description() const { return form_.text_of(case_); }

  // These wait for the queue. They fail the test if anything around the array has changed.
  const Matrix& result(std::string_view operand, int index = 0);
  const Matrix& last_result(std::size_t operand) { return results(operand).back(); }
  int info(int index = 0) { return static_cast<int>(result("info", index)(0, 0).real()); }

  // Whether each item's results are accepted and its info is infos[item % infos.size()], and all
  // else is as it was. Only LU promises results with a positive info.
  Verdict is_right(const std::vector<int>& infos = {0});
  // The same, whatever the results are.
  Verdict reports(const std::vector<int>& infos);
  Verdict kept_its_inputs();
  // A host info, iter and, as in LAPACK, the workspace may have changed.
  Verdict changed_nothing();
  Verdict has_outputs_of(Call& other);

 private:
  friend void prepare(const Form&, Items&, magma_queue_t);

  // A device array of pointers or sizes, of exactly the batch's length.
  struct Table {
    std::vector<std::byte> bytes;
    DeviceBytes memory;
  };

  struct Placed {
    DeviceMatrices matrices;
    std::vector<Slot> shapes;  // of the different items
    Index stride;
    std::vector<Matrix> results = {};  // once they are read
  };

  Call(const Form& form, const Case& c, std::shared_ptr<const tester::Problem> largest,
       Items&& items, std::size_t step, magma_queue_t queue, HugeBlocks huge_blocks);

  int count() const { return form_.is_batched() ? case_.count : 1; }
  void place(tester::OperandId id, HugeBlocks huge_blocks);
  const std::vector<Matrix>& results(std::size_t operand);
  Verdict kept(const std::function<bool(const tester::Operand&, std::size_t)>& must_not_change);
  Verdict described(Verdict verdict, int index) const;

  const tester::Problem& problem_of(Index index) const override;
  const void* address_of(tester::OperandId id, Index index) const override;
  Index step_of(tester::OperandId id, Index index) const override;
  Index stride_of(tester::OperandId id) const override { return placed_.at(id.index).stride; }
  const void* upload(std::span<const std::byte> table) override;

  const Form& form_;
  Case case_;
  std::shared_ptr<const tester::Problem> largest_;
  Items items_;
  const Function& function_;
  magma_queue_t queue_;
  std::map<std::size_t, Placed> placed_;  // the operands that the function takes
  std::vector<Table> tables_;
  bool is_given_ = false;
  std::map<std::size_t, Matrix> expected_;  // of given arrays
  Value returned_ = kJunk;
};

}  // namespace gabbro::test
