// Where a thread may lose the GIL. At exit, Python before 3.14 unwinds a daemon thread that asks
// for it back. Destructors would then run without it and crash, so the thread stops here instead.
#pragma once

#include <cxxabi.h>
#include <nanobind/nanobind.h>
#include <unistd.h>

#include <algorithm>

namespace gabbro::python {

template <class Body>
auto stop_if_exiting(Body body) {
  try {
    return body();
  } catch (const abi::__forced_unwind&) {
    for (;;) pause();
  }
}

class WithoutGil {
 public:
  WithoutGil() : state_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    stop_if_exiting([&] { PyEval_RestoreThread(state_); });
  }

 private:
  PyThreadState* state_;
};

template <std::size_t kSize>
struct MethodName {
  // NOLINTNEXTLINE(google-explicit-constructor): it is written as a literal
  constexpr MethodName(const char (&given)[kSize]) { std::copy_n(given, kSize, letters); }
  char letters[kSize]{};
};

// Calls one of the framework's methods. Only an interned name is found in Python's cache.
template <MethodName kName, class... Arguments>
nanobind::object ask(nanobind::handle framework, const Arguments&... arguments) {
  static const nanobind::handle kInterned = PyUnicode_InternFromString(kName.letters);
  const nanobind::object held[] = {nanobind::borrow(framework), nanobind::cast(arguments)...};
  PyObject* given[std::size(held)];
  std::ranges::transform(held, given, &nanobind::object::ptr);
  PyObject* result = stop_if_exiting(
      [&] { return PyObject_VectorcallMethod(kInterned.ptr(), given, std::size(held), nullptr); });
  if (result == nullptr) throw nanobind::python_error();
  return nanobind::steal(result);
}

}  // namespace gabbro::python
