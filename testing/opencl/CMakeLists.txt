# The opencl back end on whatever device is there, which in CI is PoCL's CPU.

add_library(gabbro_disguise MODULE disguise.cpp)
target_compile_definitions(gabbro_disguise PRIVATE CL_TARGET_OPENCL_VERSION=120)
target_include_directories(gabbro_disguise PRIVATE ${OpenCL_INCLUDE_DIRS})
target_link_libraries(gabbro_disguise PRIVATE gabbro_options ${CMAKE_DL_LIBS})

# CTest runs tests side by side, so PoCL gets one thread.
set(environment POCL_MAX_PTHREAD_COUNT=1 GABBRO_BACKEND=opencl)
set(unavailable "the opencl back end is unavailable")

# add_opencl_test(<name> [AS <disguise>] [WITH <variable=value>...] [SAYS <regex>] RUN <command>...)
function(add_opencl_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "AS;SAYS" "WITH;RUN")
  if(test_AS)
    list(APPEND test_WITH GABBRO_DISGUISE=${test_AS} LD_PRELOAD=$<TARGET_FILE:gabbro_disguise>)
  endif()
  add_test(NAME opencl.${name} COMMAND ${test_RUN})
  set_tests_properties(opencl.${name} PROPERTIES ENVIRONMENT "${environment};${test_WITH}")
  if(test_SAYS)
    set_tests_properties(opencl.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${test_SAYS}")
  endif()
  if(NOT name MATCHES "^without_")
    # With GABBRO_REQUIRE_BACKEND the unit tests fail instead, and say something else first.
    set_tests_properties(opencl.${name} PROPERTIES
      SKIP_REGULAR_EXPRESSION "(Skipped\n|magma_init[^\n]*)${unavailable}")
  endif()
endfunction()

# The common suite, less the sizes that are meant for a GPU, and with CLBlast in one type, because
# PoCL is slow to compile it.
add_opencl_test(unit.untyped RUN unit_tests "--gtest_filter=*/opencl-*Huge*:*TwoDevices*")
set(slow "*Huge*:*Large*.*:*TheIdentityKeepsEveryBit*:Clblast*")
foreach(x IN ITEMS s d c z)
  add_opencl_test(unit.${x} RUN unit_tests
    "--gtest_filter=*/opencl_${x}:*/opencl_magma_${x}gemm-${slow}")
endforeach()
# They take long, so they should start early.
set_tests_properties(opencl.unit.d opencl.unit.c PROPERTIES COST 80)
# d and c cover both precisions and both fields, so CI leaves these to scripts/test-matrix.
set_tests_properties(opencl.unit.s opencl.unit.z PROPERTIES LABELS matrix)
add_opencl_test(unit.c_on_a_small_device AS single,small RUN unit_tests
  "--gtest_filter=*Property.*/opencl_c-DenseProperty.Auxiliary*")
add_opencl_test(unit.clblast RUN unit_tests "--gtest_filter=Clblast*/opencl_d:Clblast*_dgemm")
add_opencl_test(unit.staged RUN unit_tests "--gtest_filter=*StagedByThreads/opencl_d")
set(left_out unit_tests "--gtest_filter=Clblast.IsRightOrIsLeftOut/*_sgemm")
add_opencl_test(unit.clblast_with_faulty_tiles AS skylake,gpu RUN ${left_out})
add_opencl_test(unit.clblast_does_not_build AS picky RUN ${left_out})
set_tests_properties(opencl.unit.clblast_does_not_build PROPERTIES
  FAIL_REGULAR_EXPRESSION "clBuildProgram.*clBuildProgram")
add_opencl_test(unit.two_devices WITH "POCL_DEVICES=pthread pthread" RUN unit_tests
  "--gtest_filter=*TwoDevices*")
set_property(TEST opencl.unit.two_devices APPEND PROPERTY SKIP_REGULAR_EXPRESSION "needs two")

# At exit, a kernel that has run still works, and anything else is an error and not a crash.
add_executable(opencl_exit_handler exit_handler.c)
target_link_libraries(opencl_exit_handler PRIVATE Gabbro::gabbro gabbro_options)
set(too_late "too late for OpenCL to")
add_opencl_test(exit_handler.old_kernel RUN opencl_exit_handler 200 420
  SAYS "entry 200\nentry 420\nfinished")
add_opencl_test(exit_handler.new_kernel RUN opencl_exit_handler 5 200
  SAYS "entry 5\nmagma_dgemm: [^\n]*${too_late} build a kernel\n.*finished")
add_opencl_test(exit_handler.new_device RUN opencl_exit_handler 0 5
  SAYS "${too_late} start a device\nfinished")

# What is missing. The loader finds these damaged libraries first.
set(passed_over ".*\nselected: (cpu|reference)\n")
foreach(library IN ITEMS OpenCL clblast)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/without_${library})
  file(WRITE ${folder}/lib${library}.so.1 "")
  add_opencl_test(without_${library} RUN gabbro-info
    WITH GABBRO_BACKEND=auto CUDA_VISIBLE_DEVICES=-1 LD_LIBRARY_PATH=${folder}
    SAYS "opencl: unavailable: its module does not load: [^\n]*lib${library}${passed_over}")
endforeach()
add_opencl_test(without_platform RUN gabbro-info
  WITH GABBRO_BACKEND=auto CUDA_VISIBLE_DEVICES=-1 OCL_ICD_VENDORS=${CMAKE_CURRENT_SOURCE_DIR}
       OCL_ICD_FILENAMES=
  SAYS "opencl: unavailable: there is no OpenCL platform${passed_over}")
add_opencl_test(without_usable_device AS old RUN gabbro-info
  SAYS "${unavailable}: (there is no OpenCL platform|no OpenCL device is usable.* is older than)")

add_opencl_test(build_log AS broken RUN gabbro-info
  SAYS "fails: [^\n]*program product for s does not build: [^\n]*the compiler is broken")

# Naming the drivers' folder makes auto ask them on a machine with no GPU.
set(auto GABBRO_BACKEND=auto CUDA_VISIBLE_DEVICES=-1 OCL_ICD_VENDORS=/etc/OpenCL/vendors)
foreach(kind IN ITEMS gpu cpu)
  add_opencl_test(auto_with_${kind} AS ${kind} WITH ${auto} RUN gabbro-info
    SAYS "opencl: available.*\nselected: $<IF:$<STREQUAL:${kind},gpu>,opencl,(cpu|reference)>\n")
  set_property(TEST opencl.auto_with_${kind} APPEND PROPERTY
    SKIP_REGULAR_EXPRESSION "opencl: unavailable")
endforeach()

if(GABBRO_BUILD_TESTERS)
  set(quick --samples 1 --nowarmup)
  add_opencl_test(auto_lists_only_gpus AS mixed WITH ${auto} "POCL_DEVICES=pthread pthread"
    RUN gabbro-tester testing_slacpy -n 5 --dev 1 SAYS "the last device of the opencl back end is 0")
  set_property(TEST opencl.auto_lists_only_gpus APPEND PROPERTY
    SKIP_REGULAR_EXPRESSION "the last device of the (cpu|reference) back end")
  add_opencl_test(no_double_precision AS single RUN gabbro-tester testing_dlacpy -n 5
    SAYS "has no double precision")
  add_opencl_test(julia_without_double_precision AS single,small
    RUN gabbro-tester testing_cjulia ${quick} -c2 -n 7,61 -n 1100,1000 --iterations 20)
  add_opencl_test(programs_are_built_once WITH GABBRO_LOG=kernel
    RUN gabbro-tester testing_slacpy ${quick} -n 5 -n 300 --then testing_slaset ${quick} -n 7
    SAYS "building the OpenCL program entrywise for s")
  set_tests_properties(opencl.programs_are_built_once PROPERTIES
    FAIL_REGULAR_EXPRESSION "building the.*building the;failed")
  add_opencl_test(beside_clblast RUN gabbro-tester testing_dgemm ${quick} -n 7,61,68 -n 420
    SAYS "speed-up is over CLBlast.* vendor ")
  set_tests_properties(opencl.beside_clblast PROPERTIES
    DEPENDS opencl.unit.clblast FAIL_REGULAR_EXPRESSION "failed")
endif()
