// Loads, uses and unloads the library many times, as an interpreter or a plug-in host may.
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

static int call(void* library, const char* name) {
  void* symbol = dlsym(library, name);
  int (*function)(void) = NULL;
  memcpy(&function, &symbol, sizeof function);
  return function != NULL ? function() : -1;
}

int main(int argc, char** argv) {
  if (argc != 2) return 1;
  for (int cycle = 0; cycle < 100; ++cycle) {
    void* library = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL);
    if (library == NULL) {
      fprintf(stderr, "%s\n", dlerror());
      return 1;
    }
    if (call(library, "magma_init") != 0 || call(library, "magma_finalize") != 0) return 1;
    if (dlclose(library) != 0) return 1;
  }
  return 0;
}
