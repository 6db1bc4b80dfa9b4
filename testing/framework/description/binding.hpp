// Turns a step's parameters into arguments, wherever a tester or a unit test has put the operands.
#pragma once

#include <span>
#include <vector>

#include "framework/description/problem.hpp"

namespace gabbro::tester {

// Which of a problem's calls is meant.
struct StepId {
  Steps Problem::*library;
  std::size_t index;

  const Step& in(const Problem& problem) const { return (problem.*library)[index]; }
};

class Binding {
 public:
  // `count` items, none of which is larger than `largest`.
  Binding(const Problem& largest, Index count, void* queue)
      : largest_(largest), count_(count), queues_{queue, queue} {}
  virtual ~Binding() = default;
  Binding(const Binding&) = delete;
  Binding& operator=(const Binding&) = delete;

  // What the latest call returned or stored. It is NaN or -1 until then.
  ComplexDouble number() const;

 protected:
  // For a call on the whole batch, or without batching on that item.
  void bind(StepId step, const Function& function, Batching batching, Index item = 0);

  std::vector<Argument> arguments_;

 private:
  virtual const Problem& problem_of(Index item) const = 0;
  virtual const void* address_of(OperandId id, Index item) const = 0;
  virtual Index step_of(OperandId id, Index item) const = 0;  // its ld or its increment
  virtual Index stride_of(OperandId id) const = 0;
  // A copy in device memory, which lives as long as the binding.
  virtual const void* upload(std::span<const std::byte> table) = 0;

  void bind_operand(OperandId id, Batching batching, Index item);
  // An array in device memory of value(0), value(1) and so on for each item.
  template <class T, class Value>
  Argument table_of(Value value);

  const Problem& largest_;
  Index count_;
  std::array<void*, 2> queues_;
  alignas(16) std::array<std::uint64_t, 2> number_{~0ULL, ~0ULL};
};

}  // namespace gabbro::tester
