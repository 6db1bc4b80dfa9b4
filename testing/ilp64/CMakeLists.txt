# The library for MAGMA_ILP64. It shares its algorithms with libgabbro, so these tests are about the
# arguments: the common suite's tests of every form, compiled again, and what only this width has.

gabbro_sources_of(gabbro_test_framework framework)
gabbro_sources_of(gabbro_routines routines)
gabbro_sources_of(unit_tests suite)
set(wanted support/ harness/ dense/arguments dense/property lapack/arguments lapack/property
    lapack/eigen_forms lapack/eigen_workspace lapack/queue_forms lapack/refinement
    lapack/variable_batch cxx/lapack)
list(JOIN wanted | wanted)
list(FILTER suite INCLUDE REGEX "/unit/(${wanted})")
# Only the testers use these.
set(unwanted png_ removal_ replacement_ results_file program report route routine_ row_ version_)
list(JOIN unwanted | unwanted)
list(FILTER framework EXCLUDE REGEX "/framework/(files|run)/(${unwanted})")

add_executable(unit_tests64 ${framework} ${routines} ${suite} integers_test.cpp)
target_include_directories(unit_tests64 PRIVATE .. ../unit ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(unit_tests64 PRIVATE GABBRO_NO_CUDA_HEADERS)
# The matrices are small, so optimizing would take longer than it saves.
target_compile_options(unit_tests64 PRIVATE $<$<CONFIG:Release,RelWithDebInfo>:-O0>)
target_link_libraries(unit_tests64 PRIVATE
  Gabbro64::gabbro gabbro_core gabbro_lapacke gabbro_reference GTest::gtest_main)

# One process for each back end, since some are slow to open.
function(gabbro_add_wide_test name filter)
  add_test(NAME ilp64.${name} COMMAND unit_tests64 "--gtest_filter=${filter}")
  set_tests_properties(ilp64.${name} PROPERTIES ENVIRONMENT POCL_MAX_PTHREAD_COUNT=1
    SKIP_REGULAR_EXPRESSION "Skipped\nthe ${name} back end is unavailable")
endfunction()

set(slow "*Huge*:*Large*:*Millions*:*Order1100*")
# The exported functions are the same text for every type, but some exist only for complex ones.
gabbro_add_wide_test(cpu "*/cpu:*/cpu_d:*Arguments.*/cpu_c:*Forms.*/cpu_c:Wide*/cpu_c-${slow}")
set_tests_properties(ilp64.cpu PROPERTIES COST 60)
gabbro_add_wide_test(opencl "WideIntegers.*/opencl:*Arguments.*/opencl_d-${slow}")
gabbro_add_wide_test(cuda "*/cuda*-${slow}")
gabbro_add_wide_test(huge "WideHuge.*/cpu:WideHuge.*/cuda")
set_tests_properties(ilp64.huge PROPERTIES RESOURCE_LOCK memory)

include(../consumers/environment.cmake)
gabbro_add_checks(ilp64 check.sh exports_have_the_suffix the_other_width_does_not_link
  link_by_find_package link_by_pkg_config host_lapack_has_64_bits)
