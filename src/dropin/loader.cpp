#include "dropin/loader.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <bit>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "dropin/c_library.hpp"
#include "dropin/spelling.hpp"
#include "os/modules.hpp"
#include "os/signals.hpp"

namespace gabbro::dropin {
namespace {

// A copy of what matters in an ElfObject, which another thread may unload.
struct Object {
  explicit Object(const ElfObject& object) : file(object.file()), addresses(object.addresses()) {
    const char* names = object.table<char>(DT_STRTAB);
    object.for_each_entry(DT_NEEDED,
                          [&](std::uintptr_t name) { needed.emplace_back(names + name); });
  }

  bool needs(const Object& other) const {
    return std::ranges::any_of(needed, [&](const std::string& name) {
      return other.file == name || other.file.ends_with('/' + name);
    });
  }

  std::string file;
  Addresses addresses;
  std::vector<std::string> needed;
};
using Objects = std::vector<Object>;

std::uintptr_t number(const void* address) { return reinterpret_cast<std::uintptr_t>(address); }

class Search {
 public:
  Search() {
    for_each_object([this](const ElfObject& object) { objects_.emplace_back(object); });
  }

  // An interpreter loads its extensions privately, where RTLD_NEXT does not look. Such a caller's
  // own library stays its own if another becomes global later.
  void* routine_of(const char* name, std::uintptr_t caller) const {
    void* global = dlsym(RTLD_NEXT, name);
    void* own = find_from(opened_with(holder(caller)), name);
    if (own == nullptr) own = find_from(holder(caller), name);
    return global == nullptr || holder(number(own)) < holder(number(global)) ? own : global;
  }

  void* dependency_of(const char* name, std::uintptr_t address) const {
    const auto object = holder(address);
    const bool is_program = object != objects_.end() && object->file.empty();
    return is_program ? dlsym(RTLD_NEXT, name) : find_from(object, name);
  }

  // A routine with narrow integers reads the right sizes from wide ones, but not the reverse.
  void* any_routine(const char* name, Libraries libraries) const {
    void* wide = nullptr;
    for (auto object = objects_.begin(); object != objects_.end(); ++object) {
      const bool is_module = object->file.find(kOffloaderFile) != std::string::npos;
      if (is_module && libraries == Libraries::programs) break;
      void* routine = find_from(object, name);
      if (routine != nullptr && !has_wide_integers(routine)) return routine;
      if (wide == nullptr) wide = routine;
    }
    return wide;
  }

  // The module may have loaded another version than the program's, before or after it.
  void* programs_copy(const char* name) const {
    void* modules = nullptr;
    for (auto object = objects_.begin(); object != objects_.end(); ++object) {
      void* routine = find_from(object, name);
      const auto opener = opened_with(holder(number(routine)));
      if (opener == objects_.end()) continue;
      if (opener->file.find("/libgabbro_") == std::string::npos) return routine;
      modules = routine;
    }
    return modules;
  }

  // Asks the routine's library for the largest of n numbers, where n is 1 in 32 bits and negative
  // in 64. No library reads past the number either way.
  bool has_wide_integers(void* routine) const {
    if (std::endian::native != std::endian::little) return false;
    using Idamax = int(const int* n, const double* x, const std::int64_t* step);
    auto* idamax = reinterpret_cast<Idamax*>(look_up(holder(number(routine)), "idamax_"));
    alignas(std::int64_t) const int n[] = {1, -1};
    const double x = 1;
    const std::int64_t step = 1;
    return idamax != nullptr && idamax(n, &x, &step) == 0;
  }

  void keep_loaded(void* routine) const { open(holder(number(routine))); }

 private:
  Objects::const_iterator holder(std::uintptr_t address) const {
    return std::ranges::find_if(objects_,
                                [&](const Object& one) { return one.addresses.hold(address); });
  }

  // The object whose opening loaded this one. The loader searches from there, so a library may use
  // a BLAS that it does not name.
  Objects::const_iterator opened_with(Objects::const_iterator object) const {
    if (object == objects_.end()) return object;
    const auto user = std::find_if(objects_.begin(), object,
                                   [&](const Object& earlier) { return earlier.needs(*object); });
    return user == object || user->file.empty() ? object : opened_with(user);
  }

  void* open(Objects::const_iterator object) const {
    if (object == objects_.end() || object->file.empty()) return nullptr;
    return dlopen(object->file.c_str(), RTLD_LAZY | RTLD_NOLOAD);
  }

  // In the object, or in what it depends on.
  void* look_up(Objects::const_iterator object, const char* name) const {
    void* handle = open(object);
    if (handle == nullptr) return nullptr;
    void* routine = dlsym(handle, name);
    close_library(handle);
    return routine;
  }

  // The same, for a routine to forward a call to.
  void* find_from(Objects::const_iterator object, const char* name) const {
    void* routine = look_up(object, name);
    if (routine == nullptr) return nullptr;
    const auto ours = holder(number(kOffloaderEntryName));
    const auto its = holder(number(routine));
    // One that is preloaded ahead of us, as a profiler's is, would pass the call back.
    const bool is_ahead = its < ours && routine == dlsym(RTLD_DEFAULT, name);
    return its == ours || is_ahead ? nullptr : routine;
  }

  Objects objects_;
};

}  // namespace

Addresses object_around(std::uintptr_t address) {
  constexpr std::uintptr_t kPage = 4096;
  const Addresses around = object_holding(address).addresses();
  return around.size > 0 ? around : Addresses{address / kPage * kPage, kPage};
}

Provided find_routine(const char* name, std::uintptr_t caller, Libraries libraries) {
  const Search search;
  void* routine = search.routine_of(name, caller);
  if (routine == nullptr) routine = search.any_routine(name, libraries);
  search.keep_loaded(routine);
  const Provided provided{routine, names_wide_integers(name) || search.has_wide_integers(routine)};
  dlerror();  // our misses are not the program's
  return provided;
}

void* find_in_dependencies(const char* name, std::uintptr_t address) {
  const Search search;
  void* routine = search.dependency_of(name, address);
  search.keep_loaded(routine);
  dlerror();
  return routine;
}

void* find_anywhere(const char* name) {
  const Search search;
  void* routine = dlsym(RTLD_NEXT, name);
  if (routine == nullptr) routine = search.programs_copy(name);
  search.keep_loaded(routine);
  dlerror();
  return routine;
}

std::string loaded_library(std::string_view part) {
  std::string found;
  for_each_object([&](const ElfObject& object) {
    if (found.empty() && object.name().find(part) != std::string::npos) found = object.name();
  });
  return found;
}

std::string loaded_but_unused(const std::string& file) {
  const bool may_be_ours = !loaded_library(kOffloaderFile).empty();
  return file + (may_be_ours ? " is loaded only for Gabbro, or " : " is loaded, but ");
}

int close_library(void* handle) {
  static constinit Underlying<int(void*)> close("dlclose");
  return close(handle);
}

const Offloader* open_offloader(Message& cause) {
  const os::SignalsBlocked blocked;  // its OpenBLAS starts threads
  try {
    void* entry = os::load_function(os::library_folder() + kOffloaderFile, kOffloaderEntryName);
    const Offloader* offloader = reinterpret_cast<OffloaderEntry>(entry)();
    if (std::string_view(offloader->version) == GABBRO_VERSION_STRING) return offloader;
    std::snprintf(cause.data(), cause.size(), "the module is version %s, and the library is %s",
                  offloader->version, GABBRO_VERSION_STRING);
  } catch (const std::runtime_error& error) {
    std::snprintf(cause.data(), cause.size(), "its module does not load: %s", error.what());
  }
  return nullptr;
}

}  // namespace gabbro::dropin
