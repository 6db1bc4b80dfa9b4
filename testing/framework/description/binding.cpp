#include "framework/description/binding.hpp"

namespace gabbro::tester {

ComplexDouble Binding::number() const {
  const auto read = [this]<class T>(T value) {
    std::memcpy(static_cast<void*>(&value), number_.data(), sizeof value);
    return widened(value);
  };
  const Element type = largest_.number_type;
  return type == Element::integer ? read(0) : visit(type, read);
}

template <class T, class Value>
Argument Binding::table_of(Value value) {
  std::vector<T> values(count_);
  for (Index item = 0; item < count_; ++item) values[item] = static_cast<T>(value(item));
  return upload(std::as_bytes(std::span(values)));
}

void Binding::bind(StepId step, const Function& function, Batching batching, Index item) {
  using Kind = Parameter::Kind;
  const bool is_batch = batching != Batching::none;
  const Parameters& parameters = step.in(is_batch ? largest_ : problem_of(item)).parameters;
  bool owes_count = is_batch;
  arguments_.clear();
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const Parameter& parameter = parameters[i];
    if (parameter.kind == Kind::operand) {
      bind_operand(parameter.operand, batching, item);
    } else if (parameter.kind == Kind::whole) {
      arguments_.emplace_back(address_of(parameter.operand, item));
    } else if (parameter.kind == Kind::status) {
      arguments_.emplace_back(number_.data());
    } else if (parameter.kind == Kind::queue) {
      arguments_.emplace_back(queues_[0]);
    } else if (parameter.kind == Kind::queues) {
      arguments_.emplace_back(queues_.data());
    } else if (parameter.kind == Kind::count) {
      arguments_.emplace_back(static_cast<int>(count_));
      owes_count = false;
    } else if (parameter.kind == Kind::extent && batching == Batching::variable) {
      arguments_.push_back(table_of<Integer>(
          [&](Index each) { return step.in(problem_of(each)).parameters[i].value.as<int>(); }));
    } else {
      arguments_.push_back(parameter.value);
    }
  }
  if (owes_count) arguments_.emplace_back(static_cast<int>(count_));
  if (largest_.number || function.returns) {
    arguments_.push_back(Argument::result(largest_.number_type, number_.data()));
  }
}

void Binding::bind_operand(OperandId id, Batching batching, Index item) {
  const Passing passing = largest_[id].passing;
  const bool is_listed = passing != Passing::whole &&
                         (batching == Batching::pointers || batching == Batching::variable);
  arguments_.push_back(is_listed ? table_of<const void*>([&](Index i) { return address_of(id, i); })
                                 : address_of(id, item));
  if (passing == Passing::matrix || passing == Passing::vector) {
    arguments_.push_back(batching == Batching::variable
                             ? table_of<Integer>([&](Index i) { return step_of(id, i); })
                             : static_cast<int>(step_of(id, item)));
  }
  if (batching == Batching::strided && passing != Passing::whole) {
    arguments_.emplace_back(static_cast<int>(stride_of(id)));
  }
}

}  // namespace gabbro::tester
