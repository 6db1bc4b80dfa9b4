#include "framework/vendor_blas.hpp"

#include <dlfcn.h>

#include <stdexcept>

#include "framework/host.hpp"

namespace gabbro::tester {

std::unique_ptr<VendorBlas> load_cublas(int device, void* stream) {
  const std::filesystem::path path = program_folder() / "gabbro-tester-cublas.so";
  // Never closed: the CUDA runtime inside has exit handlers.
  void* module = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = module == nullptr ? nullptr : dlsym(module, "gabbro_open_vendor_blas");
  if (entry == nullptr) throw std::runtime_error(dlerror());
  const auto open = reinterpret_cast<decltype(&gabbro_open_vendor_blas)>(entry);
  return std::unique_ptr<VendorBlas>(open(device, stream));
}

}  // namespace gabbro::tester
