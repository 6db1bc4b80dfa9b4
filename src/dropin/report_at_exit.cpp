// The report of libgabbro_blas.
#include "dropin/entry.hpp"

namespace gabbro::dropin {
namespace {

std::string reason_for_silence() {
  if (!loaded_library("libblastrampoline").empty()) return "Julia finds its routines by dlsym";
  for (const char* part : {"openblas", "libblas", "liblapack", "libmkl", "libblis", "flexiblas"}) {
    if (const std::string file = loaded_library(part); !file.empty())
      return loaded_but_unused(file) +
             "the program calls only other routines, or finds them by dlsym";
  }
  return "";
}

[[gnu::destructor]] void report_at_exit() { Entry::report("BLAS or LAPACK", reason_for_silence); }

}  // namespace
}  // namespace gabbro::dropin
