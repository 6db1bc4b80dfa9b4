#include "framework/vendor_blas.hpp"

#include <dlfcn.h>

#include <stdexcept>

#include "framework/host.hpp"
#include "framework/vendor_solver.hpp"

namespace gabbro::tester {
namespace {

template <class Library>
std::unique_ptr<Library> load(const char* file, const char* symbol, int device, void* stream) {
  const std::filesystem::path path = program_folder() / file;
  // Never closed: the CUDA runtime inside has exit handlers.
  void* module = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = module == nullptr ? nullptr : dlsym(module, symbol);
  if (entry == nullptr) throw std::runtime_error(dlerror());
  const auto open = reinterpret_cast<Library* (*)(int, void*)>(entry);
  return std::unique_ptr<Library>(open(device, stream));
}

}  // namespace

std::unique_ptr<VendorBlas> load_cublas(int device, void* stream) {
  return load<VendorBlas>("gabbro-tester-cublas.so", "gabbro_open_vendor_blas", device, stream);
}

std::unique_ptr<VendorSolver> load_cusolver(int device, void* stream) {
  return load<VendorSolver>("gabbro-tester-cusolver.so", "gabbro_open_vendor_solver", device,
                            stream);
}

}  // namespace gabbro::tester
