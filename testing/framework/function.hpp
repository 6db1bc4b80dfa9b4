// Functions of any signature, called with a list of arguments. The libraries under test take the
// BLAS's arguments in the same order, and differ only in how they spell and pass them.
#pragma once

#include <array>
#include <cstring>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "framework/element.hpp"

namespace gabbro::tester {

class Argument {
 public:
  // A result is the last argument: the address of a number that a function returns or stores.
  enum class Kind : std::uint8_t { flag, integer, scalar, pointer, result };

  // LAPACK's letter for an op, a side, a triangle (G for both), a diagonal or a norm.
  static Argument flag(char letter) { return {Kind::flag, Element::integer, letter}; }
  static Argument integer(Index value) {
    return {Kind::integer, Element::integer, static_cast<int>(value)};
  }
  static Argument scalar(Element type, ComplexDouble z) {
    return visit(type, [=]<class T>(T) {
      return Argument(Kind::scalar, type, T(from_complex<ValueOf<T>>(z)));
    });
  }
  static Argument pointer(const void* address) {
    return {Kind::pointer, Element::integer, address};
  }
  static Argument result(Element type, void* address) { return {Kind::result, type, address}; }

  Kind kind() const { return kind_; }
  Element type() const { return type_; }

  template <class Value>
  Value as() const {
    Value value;
    std::memcpy(&value, bytes_.data(), sizeof value);
    return value;
  }

  // What to pass by reference.
  void* address() const {
    if (kind_ == Kind::pointer || kind_ == Kind::result) return as<void*>();
    return const_cast<std::byte*>(bytes_.data());
  }

  // Guards against a description that does not fit its function.
  static void require(bool fits) {
    if (!fits) throw std::logic_error("a tester's arguments do not fit the function");
  }

 private:
  template <class Value>
  Argument(Kind kind, Element type, Value value) : kind_(kind), type_(type) {
    std::memcpy(bytes_.data(), &value, sizeof value);
  }

  // CUDA's double complex type needs this alignment.
  alignas(16) std::array<std::byte, 16> bytes_{};
  Kind kind_;
  Element type_;
};

using Arguments = std::span<const Argument>;

struct Function {
  std::string name;  // empty if there is no such function
  // The context is a queue or a handle.
  std::function<void(void* context, Arguments)> call;
};

// The forms of a routine for s, d, c and z.
using Functions = std::array<Function, 4>;

// Has no name if there is none.
inline Function find_function(std::span<const Functions> routines, const std::string& name) {
  for (const Functions& forms : routines) {
    for (const Function& function : forms) {
      if (function.name == name) return function;
    }
  }
  return {};
}

// Makes Functions of one library's C functions. Its Dialect has the type Context, a decode(letter,
// flag) for each of its enumerations, and a type Status with a check(status).
template <class Dialect>
class Adapter {
 public:
  // `names` is the list of the functions as text. nullptr stands for a missing one.
  template <class S, class D, class C, class Z>
  static Functions adapt(std::string_view names, S s, D d, C c, Z z) {
    return named(names, {erase(s), erase(d), erase(c), erase(z)});
  }

 private:
  using AnyFunction = void (*)();
  using Kind = Argument::Kind;

  struct Erased {
    AnyFunction function = nullptr;
    void (*invoke)(AnyFunction, void* context, Arguments) = nullptr;
  };

  [[gnu::noinline]] static Functions named(std::string_view names, std::array<Erased, 4> all) {
    Functions functions;
    for (std::size_t i = 0; i < all.size(); ++i) {
      names.remove_prefix(names.find_first_not_of(", "));
      const std::string_view name = names.substr(0, names.find(','));
      names.remove_prefix(name.size());
      if (all[i].function == nullptr) continue;
      functions[i] = {std::string(name), [erased = all[i]](void* context, Arguments arguments) {
                        erased.invoke(erased.function, context, arguments);
                      }};
    }
    return functions;
  }

  static Erased erase(std::nullptr_t) { return {}; }

  template <class Return, class... Parameters>
  static Erased erase(Return (*function)(Parameters...)) {
    return {reinterpret_cast<AnyFunction>(function), invoke<Return, Parameters...>};
  }

  // Hands out the arguments in order.
  struct Reader {
    void* context;
    Arguments left;

    const Argument& take() {
      Argument::require(!left.empty());
      const Argument& argument = left.front();
      left = left.subspan(1);
      return argument;
    }

    template <class Parameter>
    [[gnu::noinline]] Parameter next() {
      if constexpr (std::is_same_v<Parameter, typename Dialect::Context>) {
        return static_cast<Parameter>(context);
      } else {
        return converted<Parameter>(take());
      }
    }
  };

  template <class Parameter>
  static Parameter converted(const Argument& argument) {
    const auto holds = [&](Kind kind, std::size_t size) {
      return argument.kind() == kind && size_of(argument.type()) == size;
    };
    if constexpr (std::is_pointer_v<Parameter>) {
      constexpr std::size_t kSize = sizeof(std::remove_pointer_t<Parameter>);
      Argument::require(argument.kind() == Kind::pointer || holds(Kind::scalar, kSize) ||
                        holds(Kind::result, kSize));
      return static_cast<Parameter>(argument.address());
    } else if constexpr (std::is_enum_v<Parameter>) {
      Argument::require(argument.kind() == Kind::flag);
      Parameter flag{};
      Dialect::decode(argument.as<char>(), flag);
      return flag;
    } else if constexpr (std::is_integral_v<Parameter>) {
      Argument::require(argument.kind() == Kind::integer);
      return argument.as<int>();
    } else {
      Argument::require(holds(Kind::scalar, sizeof(Parameter)));
      return argument.as<Parameter>();
    }
  }

  // A constructor, because braces evaluate their arguments in order.
  template <class Return, class... Parameters>
  struct Call {
    Call(AnyFunction erased, Reader& reader, Parameters... values) {
      const auto function = reinterpret_cast<Return (*)(Parameters...)>(erased);
      if constexpr (!std::is_void_v<Return>) {
        if (reader.left.size() == 1) {
          void* const result = converted<Return*>(reader.take());
          const Return value = function(values...);
          std::memcpy(result, &value, sizeof value);
          return;
        }
      }
      Argument::require(reader.left.empty());
      if constexpr (std::is_same_v<Return, typename Dialect::Status>) {
        Dialect::check(function(values...));
      } else {
        function(values...);
      }
    }
  };

  template <class Return, class... Parameters>
  static void invoke(AnyFunction function, void* context, Arguments arguments) {
    Reader reader{context, arguments};
    Call<Return, Parameters...>{function, reader, reader.template next<Parameters>()...};
  }
};

}  // namespace gabbro::tester
