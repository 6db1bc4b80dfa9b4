# The CUDA kernels' own source, compiled as C++ and run on the host under AddressSanitizer, or
# under ThreadSanitizer if the build uses that.

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

include(${PROJECT_SOURCE_DIR}/magmablas/cuda/sources.cmake)
set_source_files_properties(${GABBRO_PORTABLE_KERNELS} PROPERTIES LANGUAGE CXX)
set_source_files_properties(fiber.cpp PROPERTIES
  COMPILE_OPTIONS "-fno-sanitize=all;$<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-fcf-protection=none>")

set_source_files_properties(byte_products.cpp engine_products.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-fno-sanitize=all")

add_executable(emulated_kernel_tests
  ${GABBRO_PORTABLE_KERNELS} ${GABBRO_KERNEL_SELECTION}
  barrier.cpp byte_products.cpp engine_products.cpp factorization_test.cpp fiber.cpp grid.cpp grid_test.cpp
  batch_or_items_test.cpp
  race_detector_test.cpp rig.cpp spectral_batch_test.cpp
  ../kernels/choice_test.cpp ../kernels/emulation_arithmetic_test.cpp ../kernels/gpu_table_test.cpp
  ../kernels/plan_test.cpp)
target_include_directories(emulated_kernel_tests BEFORE PRIVATE shadow .. ${PROJECT_SOURCE_DIR}/src)
# An archive comes last, so the linker keeps the sanitized copy of each inline function.
target_link_libraries(emulated_kernel_tests PRIVATE
  $<LINK_LIBRARY:WHOLE_ARCHIVE,gabbro_kernel_tests> GTest::gtest_main)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  target_compile_definitions(emulated_kernel_tests PRIVATE GABBRO_DETECT_RACES)
  # Every warp uses the emulator's own state.
  set_source_files_properties(barrier.cpp grid.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
else()
  target_compile_options(emulated_kernel_tests PRIVATE -O1 -fsanitize=address)
  target_link_options(emulated_kernel_tests PRIVATE -fsanitize=address)
  # This check takes a quarter of the time to compile, so it is left to the sanitizers preset.
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    target_compile_options(emulated_kernel_tests PRIVATE -fno-sanitize-address-use-after-scope)
  endif()
endif()
gtest_discover_tests(emulated_kernel_tests TEST_PREFIX emulator. DISCOVERY_MODE PRE_TEST NO_PRETTY_TYPES)

# The kernels that take another form on a GPU with little shared memory.
add_test(NAME emulator.AsT4 COMMAND emulated_kernel_tests
  --gtest_filter=SmallSolve*:TriangularKernels/z.*:SpectralKernels/c.AChase*:RealBatch.Shares*:VariableBatchOnce.Fast*)
set_tests_properties(emulator.AsT4 PROPERTIES ENVIRONMENT GABBRO_CUDA_ACT_AS=t4)

# The guarded methods without the engine, in the type that is new there and the one with most planes.
add_test(NAME emulator.EmulatedAsT4 COMMAND emulated_kernel_tests --gtest_filter=Emulated*/s.*:Emulated*/z.*)
set_tests_properties(emulator.EmulatedAsT4 PROPERTIES ENVIRONMENT GABBRO_CUDA_ACT_AS=t4)
