// What the drop-in asks of the dynamic loader.
#pragma once

#include <string>

#include "dropin/elf.hpp"
#include "dropin/offloader.hpp"

namespace gabbro::dropin {

// Those of the program or library that holds the address, or else of its page.
Addresses object_around(std::uintptr_t address);

struct Provided {
  void* routine = nullptr;
  bool has_wide_integers = false;  // of 64 bits
  bool is_inner_call = false;      // by a library whose calls are parts of another, and never taken
};

// The program's are those that were loaded before the module.
enum class Libraries : std::uint8_t { programs, all };

// The routine that the code at `caller` would reach without the drop-in, or else any other of that
// name in the libraries, or null. Its library stays loaded.
Provided find_routine(const char* name, std::uintptr_t caller, Libraries libraries);

inline Provided find_programs_routine(const char* name, std::uintptr_t caller) {
  return find_routine(name, caller, Libraries::programs);
}

// Only in the library at `address` and what it depends on, which for the program is all that is
// global. Its library stays loaded.
void* find_in_dependencies(const char* name, std::uintptr_t address);

// In what is global, or else in the first library that has it and is not one of Gabbro's own needs,
// or else in one that is. Its library stays loaded.
void* find_anywhere(const char* name);

// The name of the first loaded library that has `part` in it, without its folder. Empty if none
// has.
std::string loaded_library(std::string_view part);

// Begins the reason why no call to `file` was caught. Gabbro's module loads such libraries too.
std::string loaded_but_unused(const std::string& file);

// The C library's dlclose.
int close_library(void* handle);

// Opens the module beside this library. Null, with the cause, if that fails.
const Offloader* open_offloader(Message& cause);

}  // namespace gabbro::dropin
