#pragma once

#include <array>
#include <vector>

#include "framework/implementation.hpp"
#include "framework/stored_operand.hpp"

namespace gabbro::tester {

// An implementation with its arguments.
class BoundCall {
 public:
  // `index` is the implementation's number in the operands.
  BoundCall(Testbed& testbed, const Implementation& implementation, std::size_t index,
            const Workload& workload, const StoredOperands& operands);
  BoundCall(const BoundCall&) = delete;
  BoundCall& operator=(const BoundCall&) = delete;

  void operator()();

  // What the latest call returned or stored.
  ComplexDouble number() const;

 private:
  void bind_item(Index item);
  void bind_batch();
  void bind_batched_operand(OperandId id);
  Argument plain(const Parameter& parameter, Index item);
  void* address(OperandId id, Index item) const;
  Index step(OperandId id, Index item) const;

  // An array in device memory of value(0), value(1) and so on for each item.
  template <class T, class Value>
  Argument uploaded(Value value);

  Testbed& testbed_;
  const Implementation& implementation_;
  std::size_t index_;
  const Workload& workload_;
  const StoredOperands& operands_;
  std::vector<Argument> arguments_;
  std::vector<Memory> arrays_;
  alignas(16) std::array<unsigned char, 16> number_;
};

}  // namespace gabbro::tester
