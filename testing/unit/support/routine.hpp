// Exported functions of any signature behind one type, so that a test is compiled once for all.
#pragma once

#include <stdexcept>
#include <utility>

#include "support/element_type.hpp"

namespace gabbro::test {

// Becomes whatever type the parameter has. A real parameter takes the real part.
struct Argument {
  Argument(int value) : number(value) {}
  Argument(double value) : number(value) {}
  Argument(Value value) : number(value) {}
  Argument(const void* address) : pointer(address) {}
  Argument(std::nullptr_t) {}

  template <class T>
  T as() const {
    if constexpr (std::is_pointer_v<T>) {
      return static_cast<T>(const_cast<void*>(pointer));
    } else if constexpr (std::is_enum_v<T>) {
      return static_cast<T>(as<int>());
    } else if constexpr (std::is_arithmetic_v<T>) {
      return static_cast<T>(number.real());
    } else {
      using Real = decltype(T::x);
      return {static_cast<Real>(number.real()), static_cast<Real>(number.imag())};
    }
  }

  Value number;
  const void* pointer = nullptr;
};

class Routine {
 public:
  Routine() = default;

  template <class Result, class... Parameters>
  Routine(const char* exported_name, Result (*function)(Parameters...))
      : name(exported_name),
        arity_(sizeof...(Parameters)),
        function_(reinterpret_cast<Erased>(function)),
        invoke_(Caller<Result, std::index_sequence_for<Parameters...>, Parameters...>::invoke) {}

  // A function that returns nothing gives 0.
  Value operator()(std::span<const Argument> arguments) const {
    if (arguments.size() != arity_) throw std::invalid_argument(name);
    return invoke_(function_, arguments.data());
  }
  Value operator()(std::initializer_list<Argument> arguments) const {
    return (*this)(std::span(arguments));
  }

  const char* name = nullptr;

 private:
  using Erased = void (*)();

  template <class Result, class Positions, class... Parameters>
  struct Caller;

  template <class Result, std::size_t... kPositions, class... Parameters>
  struct Caller<Result, std::index_sequence<kPositions...>, Parameters...> {
    static Value invoke(Erased erased, const Argument* arguments) {
      const auto function = reinterpret_cast<Result (*)(Parameters...)>(erased);
      if constexpr (std::is_void_v<Result>) {
        function(arguments[kPositions].template as<Parameters>()...);
        return 0;
      } else if constexpr (std::is_arithmetic_v<Result>) {
        return function(arguments[kPositions].template as<Parameters>()...);
      } else {
        const Result result = function(arguments[kPositions].template as<Parameters>()...);
        return {result.x, result.y};
      }
    }
  };

  std::size_t arity_ = 0;
  Erased function_ = nullptr;
  Value (*invoke_)(Erased, const Argument*) = nullptr;
};

}  // namespace gabbro::test

#define GABBRO_ROUTINE(name) ::gabbro::test::Routine(#name, name)
