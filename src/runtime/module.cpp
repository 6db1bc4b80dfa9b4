#include "runtime/module.hpp"

#include <dlfcn.h>

#include <array>
#include <climits>
#include <cstdlib>
#include <string>

#include "core/error.hpp"

namespace gabbro {
namespace {

using Path = std::array<char, PATH_MAX>;

Path find_own_path() noexcept {
  Path path{};
  Dl_info library{};
  if (dladdr(reinterpret_cast<void*>(&find_own_path), &library) == 0 ||
      realpath(library.dli_fname, path.data()) == nullptr) {
    path[0] = '\0';
  }
  return path;
}

// Found while loading, because the loader's name for us may be relative to the working folder.
const Path kOwnPath = find_own_path();

}  // namespace

Backend* open_module(std::string_view name) {
  std::string path = kOwnPath.data();
  path.erase(path.rfind('/') + 1).append("libgabbro_").append(name).append(".so");

  void* module = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = module != nullptr ? dlsym(module, kModuleEntryName) : nullptr;
  if (entry == nullptr) {
    const char* cause = dlerror();
    throw Error(Status::not_supported,
                "its module does not load: " + (cause != nullptr ? std::string(cause) : path));
  }

  std::array<char, 512> reason{};
  Backend* backend =
      reinterpret_cast<ModuleEntry>(entry)(GABBRO_VERSION_STRING, reason.data(), reason.size() - 1);
  if (backend == nullptr) throw Error(Status::not_supported, reason.data());
  return backend;
}

}  // namespace gabbro
