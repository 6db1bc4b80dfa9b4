# One program, which runs each suite on every back end through the shared library.

add_executable(unit_tests
  support/algebra.cpp support/device_matrix.cpp support/element_type.cpp
  support/failing_allocator.cpp support/fixtures.cpp support/matrix.cpp
  harness/call.cpp harness/eigen_names.cpp harness/form.cpp harness/item.cpp
  harness/matrices.cpp harness/on_type.cpp
  enums_test.cpp errors_test.cpp gemm_contract_test.cpp gemm_edge_test.cpp gemm_test.cpp
  half_gemm_test.cpp half_test.cpp julia_test.cpp kernel_types_test.cpp life_cycle_test.cpp
  math_mode_test.cpp memory_test.cpp queue_test.cpp scalars_test.cpp transfer_test.cpp
  opencl_test.cpp workspace_test.cpp host_gemm_test.cpp locale_test.cpp
  cxx/blas_test.cpp cxx/lapack_test.cpp cxx/objects_test.cpp
  dense/arguments_test.cpp dense/auxiliary_test.cpp dense/batched_test.cpp dense/edge_test.cpp
  dense/huge_test.cpp dense/level1_test.cpp dense/print_test.cpp dense/property_test.cpp
  dense/opencl_test.cpp dense/rotation_test.cpp dense/structure_test.cpp
  lapack/arguments_test.cpp lapack/batched_test.cpp lapack/edge_test.cpp lapack/large_test.cpp
  lapack/look_ahead_test.cpp lapack/memory_test.cpp lapack/property_test.cpp lapack/refinement_test.cpp)
target_sources(unit_tests PRIVATE
  lapack/bidiagonal_test.cpp lapack/indefinite_test.cpp lapack/rank_test.cpp
  lapack/expert_forms_test.cpp lapack/nonsymmetric_test.cpp lapack/variable_batch_test.cpp
  lapack/eigen_forms_test.cpp lapack/eigen_test.cpp lapack/eigen_workspace_test.cpp
  lapack/tridiagonal_test.cpp
  lapack/queue_forms_test.cpp lapack/range_test.cpp lapack/spectral_batch_test.cpp
  lapack/svd_test.cpp openblas_limits_test.cpp)
set(of_magmas_names
  helpers_test.cpp projects_test.cpp dense/parts_test.cpp lapack/reflectors_test.cpp)
target_sources(unit_tests PRIVATE ${of_magmas_names})
target_include_directories(unit_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(unit_tests PRIVATE GABBRO_NO_CUDA_HEADERS)
# Optimizing the assertions' code would double the build time and gain nothing.
target_compile_options(unit_tests PRIVATE $<$<CONFIG:Release,RelWithDebInfo>:-O1>)
# These loop over millions of entries.
set_source_files_properties(support/device_matrix.cpp support/matrix.cpp support/algebra.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release,RelWithDebInfo>:-O2>)
# These compile each routine four times, and run it on tiny matrices.
set_source_files_properties(cxx/blas_test.cpp cxx/lapack_test.cpp cxx/objects_test.cpp
  ${of_magmas_names} harness/eigen_names.cpp
  lapack/eigen_forms_test.cpp lapack/indefinite_test.cpp lapack/queue_forms_test.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release,RelWithDebInfo>:-O0>)
target_link_libraries(unit_tests PRIVATE Gabbro::gabbro gabbro_core gabbro_reference gabbro_routines
  GTest::gtest_main)

# A locale with a decimal comma, which few systems have compiled. Without it, its test is skipped.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
if(NOT EXISTS ${locales}/de_DE/LC_NUMERIC)
  file(MAKE_DIRECTORY ${locales})
  execute_process(COMMAND localedef -i de_DE -f ISO-8859-1 ${locales}/de_DE ERROR_QUIET)
endif()
set_source_files_properties(locale_test.cpp PROPERTIES
  COMPILE_DEFINITIONS GABBRO_LOCALE_FOLDER="${locales}")

set(discovery TEST_PREFIX unit. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
# A process for each test of the opencl back end would load its kernels each time: see ../opencl.
gtest_discover_tests(unit_tests ${discovery} TEST_FILTER "-*Huge*:*FullDevice*:*/opencl*:*/cuda*")
# For the cuda back end it would load cuBLAS each time, even to skip.
add_test(NAME unit.cuda COMMAND unit_tests "--gtest_filter=*/cuda*-*Huge*:*FullDevice*")
set_tests_properties(unit.cuda PROPERTIES
  SKIP_REGULAR_EXPRESSION "Skipped\nthe cuda back end is unavailable")
# OpenBLAS takes these kernels on a processor that it does not know.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  add_test(NAME unit.oldest_openblas_kernels COMMAND unit_tests "--gtest_filter=*LeftBehind*/cpu_s")
  set_tests_properties(unit.oldest_openblas_kernels PROPERTIES ENVIRONMENT OPENBLAS_CORETYPE=Prescott)
endif()
# Each of these checks that its memory is free, so two must not run at once.
gtest_discover_tests(unit_tests ${discovery} TEST_FILTER "*Huge*-*/opencl*"
  PROPERTIES RESOURCE_LOCK memory)
# These leave no device memory for any other test.
gtest_discover_tests(unit_tests ${discovery} TEST_FILTER "*FullDevice*" PROPERTIES RUN_SERIAL ON)
