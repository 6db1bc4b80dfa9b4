// Calls every name of the transfers, looking each up in the shared library.
#include <dlfcn.h>

#include <algorithm>
#include <numeric>

#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

using Bytes = std::vector<unsigned char>;

struct Arguments {
  int m;  // 1 for a vector
  int n;
  const void* source;
  int source_ld;
  void* target;
  int target_ld;
};

struct Routine {
  std::string letter;  // empty for the form that takes the size of an element
  int element_size;
  std::string verb;
  std::string shape;
  std::string timing;
  bool internal;

  std::string reported_name() const { return "magma_" + letter + verb + shape + timing; }
  std::string name() const { return reported_name() + (internal ? "_internal" : ""); }
  bool is_matrix() const { return shape == "matrix"; }

  void call(const Arguments& x, magma_queue_t queue) const {
    const auto with_sizes = [&](auto... sizes) {
      if (internal) {
        // Some Fortran interfaces pass junk for the two strings.
        const auto* junk = reinterpret_cast<const char*>(1);
        invoke(sizes..., x.source, x.source_ld, x.target, x.target_ld, queue, junk, junk, 0);
      } else {
        invoke(sizes..., x.source, x.source_ld, x.target, x.target_ld, queue);
      }
    };
    if (letter.empty()) {
      is_matrix() ? with_sizes(x.m, x.n, element_size) : with_sizes(x.n, element_size);
    } else {
      is_matrix() ? with_sizes(x.m, x.n) : with_sizes(x.n);
    }
  }

  template <class... Parameters>
  void invoke(Parameters... parameters) const {
    void* symbol = dlsym(RTLD_DEFAULT, name().c_str());
    ASSERT_NE(symbol, nullptr) << name();
    reinterpret_cast<void (*)(Parameters...)>(symbol)(parameters...);
  }
};

std::vector<Routine> all_routines() {
  const std::pair<const char*, int> types[] = {{"", 3},  {"s", 4},  {"d", 8},
                                               {"c", 8}, {"z", 16}, {"i", 4}};
  std::vector<Routine> routines;
  for (const auto& [letter, size] : types) {
    for (const char* verb : {"set", "get", "copy"}) {
      for (const char* shape : {"vector", "matrix"}) {
        for (const char* timing : {"", "_async"}) {
          routines.push_back({letter, size, verb, shape, timing, false});
          routines.push_back({letter, size, verb, shape, timing, true});
        }
      }
    }
  }
  return routines;
}

class Transfers : public OnBackend {
 protected:
  // Both buffers end with the last element.
  void expect_copy(const Routine& routine, int m, int n, int source_ld, int target_ld) {
    const std::size_t size = routine.element_size;
    Bytes source(size * ((n - 1) * source_ld + m));
    std::iota(source.begin(), source.end(), 1);
    Bytes target(size * ((n - 1) * target_ld + m), 0);
    Bytes expected = target;
    for (int j = 0; j < n; ++j) {
      std::copy_n(&source[size * j * source_ld], size * m, &expected[size * j * target_ld]);
    }

    const DeviceBytes device_source = upload(source, queue);
    const DeviceBytes device_target = upload(target, queue);
    const bool to_host = routine.verb == "get";
    const void* from = source.data();
    void* to = target.data();
    routine.call({m, n, routine.verb == "set" ? from : device_source.get(), source_ld,
                  to_host ? to : device_target.get(), target_ld},
                 queue);
    if (!routine.timing.empty()) magma_queue_sync(queue);
    if (!to_host) {
      magma_getvector(static_cast<int>(target.size()), 1, device_target.get(), 1, to, 1, queue);
    }
    EXPECT_EQ(target, expected) << routine.name() << ", " << m << " x " << n;
  }
};

TEST_P(Transfers, EveryNameCopiesItsElementsAndNoOthers) {
  for (const Routine& routine : all_routines()) {
    const int m = routine.is_matrix() ? 3 : 1;
    expect_copy(routine, m, 5, m + 1, m + 2);
    expect_copy(routine, m, 5, m, m + 1);
    expect_copy(routine, m, 5, m, m);
    expect_copy(routine, m, 1, m + 3, m);
  }
}

TEST_P(Transfers, EmptyOnesNeedNoMemory) {
  for (const Routine& routine : all_routines()) {
    routine.call({1, 0, nullptr, 1, nullptr, 1}, queue);
    if (routine.is_matrix()) routine.call({0, 4, nullptr, 0, nullptr, 0}, queue);
  }
  EXPECT_EQ(gabbro_queue_get_status(queue), MAGMA_SUCCESS);
}

TEST_P(Transfers, BadArgumentsAreReportedByPosition) {
  Bytes untouched(256, 7);
  void* x = untouched.data();
  for (Routine routine : all_routines()) {
    const auto expect_refusal = [&](const Arguments& arguments, int position, const char* text) {
      routine.call(arguments, queue);
      EXPECT_TRUE(reported(routine.reported_name(), -position, text)) << routine.name();
    };
    const int n_position = routine.is_matrix() ? 2 : 1;
    const int source_position = n_position + (routine.letter.empty() ? 2 : 1);
    if (routine.is_matrix()) expect_refusal({-1, 2, x, 1, x, 1}, 1, "m is -1");
    expect_refusal({1, -1, x, 1, x, 1}, n_position, "n is -1");
    expect_refusal({1, 2, nullptr, 1, x, 1}, source_position, "is null");
    expect_refusal({1, 2, x, 0, x, 1}, source_position + 1, "is 0");
    expect_refusal({1, 2, x, 1, nullptr, 1}, source_position + 2, "is null");
    expect_refusal({1, 2, x, 1, x, -1}, source_position + 3, "is -1");
    routine.element_size = 0;
    if (routine.letter.empty()) expect_refusal({1, 2, x, 1, x, 1}, n_position + 1, "elemSize is 0");
  }
  EXPECT_EQ(untouched, Bytes(256, 7));
}

TEST_P(Transfers, TheWaitingFormsHaveFinishedWithPinnedMemory) {
  constexpr int kCount = 1 << 22;
  magma_int_t* pinned = nullptr;
  ASSERT_EQ(magma_imalloc_pinned(&pinned, kCount), MAGMA_SUCCESS);
  const DeviceBytes memory = allocate(kCount * sizeof(magma_int_t));
  auto* device = reinterpret_cast<magma_int_t*>(memory.get());
  int marker = 0;
  for (magma_queue_t on : {queue, magma_queue_t{}}) {
    std::fill_n(pinned, kCount, ++marker);
    magma_isetvector(kCount, pinned, 1, device, 1, on);
    pinned[kCount - 1] = 0;
    magma_igetvector(kCount, device, 1, pinned, 1, on);
    EXPECT_EQ(pinned[kCount - 1], marker);
  }
  magma_free_pinned(pinned);
}

GABBRO_ON_EVERY_BACKEND(Transfers);

}  // namespace
}  // namespace gabbro::test
