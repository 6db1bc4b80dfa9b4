#include <set>
#include <thread>

#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

using Errors = Reporting;

TEST_F(Errors, TheDefaultHandlerPrintsOneLineAndReturns) {
  gabbro_set_error_handler(nullptr, nullptr);
  testing::internal::CaptureStderr();
  magma_xerbla("my_routine", 8);
  magma_malloc_cpu(nullptr, 1);
  EXPECT_EQ(testing::internal::GetCapturedStderr(),
            "On entry to my_routine, parameter 8 had an illegal value (info = -8)\n"
            "On entry to magma_malloc_cpu, parameter 1 had an illegal value (info = -1): "
            "memory is null\n");
}

TEST_F(Errors, XerblaTakesMinusAnyInfo) {
  magma_xerbla("solve", -MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_TRUE(reported("solve", MAGMA_ERR_DEVICE_ALLOC, "solve: out of device memory"));
  magma_xerbla("solve", -3);
  EXPECT_TRUE(reported("solve", 3, "numerical failure"));
  magma_xerbla(nullptr, 1);
  EXPECT_TRUE(reported("an unnamed routine", -1));
}

TEST_F(Errors, TheLastMessageBelongsToItsThread) {
  magma_xerbla("here", 1);
  EXPECT_TRUE(reported("here", -1));
  const std::string message = gabbro_last_error_message();
  EXPECT_TRUE(message.starts_with("On entry to here,")) << message;
  std::thread([] {
    EXPECT_STREQ(gabbro_last_error_message(), "");
    magma_xerbla("elsewhere", 2);
  }).join();
  EXPECT_TRUE(reported("elsewhere", -2));
  EXPECT_EQ(gabbro_last_error_message(), message);
}

TEST_F(Errors, AHandlerMayCallTheLibrary) {
  int calls = 0;
  gabbro_set_error_handler(
      [](const char*, magma_int_t, const char* message, void* context) {
        if (++*static_cast<int*>(context) > 1) return;
        magma_xerbla("inner", 1);
        EXPECT_TRUE(std::string(message).starts_with("On entry to outer,"));
      },
      &calls);
  magma_xerbla("outer", 1);
  EXPECT_EQ(calls, 2);
}

TEST_F(Errors, EveryCodeHasItsOwnDescription) {
  std::set<std::string> seen;
  for (const int status : {MAGMA_SUCCESS, 1, -1, -9999}) {
    EXPECT_TRUE(seen.insert(magma_strerror(status)).second) << status;
  }
  for (int status = MAGMA_ERR; status >= MAGMA_ERR_NAN; --status) {
    EXPECT_TRUE(seen.insert(magma_strerror(status)).second) << status;
  }
}

}  // namespace
}  // namespace gabbro::test
