include(GoogleTest)

add_executable(gabbro_tester_tests planted.cpp
  blas_faults_test.cpp blas_tester_test.cpp lapack_tester_test.cpp real_data_test.cpp
  gemm_tester_test.cpp hard_matrices_test.cpp hgemm_tester_test.cpp julia_tester_test.cpp)
target_compile_options(gabbro_tester_tests PRIVATE ${GABBRO_LIGHT_OPTIMIZATION})
target_link_libraries(gabbro_tester_tests PRIVATE gabbro_testers GTest::gtest_main)
if(PNG_FOUND)
  target_sources(gabbro_tester_tests PRIVATE png_test.cpp)
  target_link_libraries(gabbro_tester_tests PRIVATE ZLIB::ZLIB)
  set_source_files_properties(julia_tester_test.cpp PROPERTIES
    COMPILE_DEFINITIONS GABBRO_TESTER_HAS_PNG)
endif()
gtest_discover_tests(gabbro_tester_tests
  TEST_PREFIX harness. DISCOVERY_MODE PRE_TEST NO_PRETTY_TYPES)

# Each tester through its link, as users run it.
foreach(name IN LISTS tester_names)
  if(name MATCHES julia)
    set(cases -c2 -l -n 1 -n 7,61 -n 257,129)
  else()
    set(cases -CT -n 0 -n 1 -n 7,61,68 -n 130,70,0 -n 257,129,65)
  endif()
  foreach(backend IN ITEMS reference cpu cuda)
    add_test(NAME ${name}.${backend}
      COMMAND $<TARGET_FILE_DIR:gabbro-tester>/${name} --backend ${backend} --samples 1 ${cases})
    if(NOT backend STREQUAL "reference")
      set_tests_properties(${name}.${backend} PROPERTIES
        SKIP_REGULAR_EXPRESSION "the ${backend} back end is unavailable"
        FAIL_REGULAR_EXPRESSION "cuBLAS is not available")
    endif()
  endforeach()
endforeach()

# The testers of the BLAS on a GPU, beside cuBLAS, in one process. On the host back ends
# gabbro_tester_tests runs them.
set(commands)
foreach(name IN LISTS blas_tester_names)
  foreach(flags IN ITEMS "-L;-SL;-NN;-DN" "-U;-SR;-CT;-DU")
    list(APPEND commands --then ${name} --backend cuda --samples 1 --nowarmup
      --batch 5 ${flags} -n 67,45,33)
  endforeach()
endforeach()
list(POP_FRONT commands)
add_test(NAME blas_testers.cuda COMMAND gabbro-tester ${commands})
set_tests_properties(blas_testers.cuda PROPERTIES
  SKIP_REGULAR_EXPRESSION "the cuda back end is unavailable"
  FAIL_REGULAR_EXPRESSION "cuBLAS is not available")

# The same for the factorizations, beside cuSOLVER, with the gabbro_ forms too.
set(commands)
foreach(name IN LISTS lapack_tester_names)
  set(cases "-L -SL -DN" "-U -SR -C -DU --nrhs 3")
  if(name MATCHES "^testing_.(getrf|gesv|potrf|posv|geqrf)_gpu$")
    list(APPEND cases "--version 2" "--version 6")
  endif()
  if(name MATCHES "^testing_.(getr[fi]|gesv|potrf|posv|trtri|geqrf|geqp3|gegqr)_gpu$")
    list(APPEND cases "--version 5")
  endif()
  foreach(flags IN LISTS cases)
    separate_arguments(flags)
    list(APPEND commands --then ${name} --backend cuda --samples 1 --nowarmup
      --batch 5 ${flags} -n 67,45,33)
  endforeach()
endforeach()
list(POP_FRONT commands)
add_test(NAME lapack_testers.cuda COMMAND gabbro-tester ${commands})
set_tests_properties(lapack_testers.cuda PROPERTIES
  SKIP_REGULAR_EXPRESSION "the cuda back end is unavailable"
  FAIL_REGULAR_EXPRESSION "cuBLAS is not available")

# For the tests of scripts/sweep.py: a build folder whose tester has faults.
find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
if(Python3_Interpreter_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(faulty_tester ../main.cpp sweep_faults.cpp)
  target_link_libraries(faulty_tester PRIVATE gabbro_testers)
  target_link_options(faulty_tester PRIVATE
    LINKER:--wrap=magmablas_dlacpy,--wrap=magmablas_slacpy,--wrap=magmablas_dgemm)
  set_target_properties(faulty_tester PROPERTIES
    OUTPUT_NAME gabbro-tester RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/faulty/testing)
  add_test(NAME harness.sweep COMMAND Python3::Interpreter -B -m unittest tests.test_sweep
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/scripts)
  set_tests_properties(harness.sweep PROPERTIES
    ENVIRONMENT GABBRO_BUILD_FOLDER=${PROJECT_BINARY_DIR})

  set(sweep Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/scripts/sweep.py
    --build ${PROJECT_BINARY_DIR} --jobs 1)
  add_test(NAME sweep.edges.reference COMMAND ${sweep} edges --backend reference --largest 9)
  foreach(backend IN ITEMS reference cpu cuda)
    add_test(NAME sweep.random.${backend}
      COMMAND ${sweep} random --backend ${backend} --largest 70 --cases 2000)
  endforeach()
  set_tests_properties(sweep.random.cpu sweep.random.cuda PROPERTIES
    SKIP_REGULAR_EXPRESSION "back end is unavailable")
endif()

# These depend on how the process was started.
if(PNG_FOUND)
  set(small_picture $<TARGET_FILE_DIR:gabbro-tester>/testing_cjulia --backend reference -n 100)
  add_test(NAME harness.png_to_standard_output COMMAND ${small_picture} --png /dev/stdout)
  set_tests_properties(harness.png_to_standard_output PROPERTIES
    PASS_REGULAR_EXPRESSION "^testing_cjulia: cannot write /dev/stdout: it is standard output")
  add_test(NAME harness.png_past_file_size_limit
    COMMAND sh -c "ulimit -f 1 && exec \"$@\"" sh ${small_picture} --png limited.png)
  set_tests_properties(harness.png_past_file_size_limit PROPERTIES
    PASS_REGULAR_EXPRESSION "cannot write limited.png: File too large")
endif()

if(Python3_Interpreter_FOUND)
  add_test(NAME harness.perf_tables
    COMMAND Python3::Interpreter -B -m unittest tests.test_perf_tables tests.test_suites
            tests.test_presets tests.test_compare tests.test_formats tests.test_survey
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/scripts)
  set_tests_properties(harness.perf_tables PROPERTIES
    ENVIRONMENT GABBRO_BUILD_FOLDER=${PROJECT_BINARY_DIR})

  # The system's package serves the system's Python, which need not be first on the path.
  function(has_matplotlib result python)
    execute_process(COMMAND ${python} -c "import matplotlib" RESULT_VARIABLE status ERROR_QUIET)
    if(NOT status EQUAL 0)
      set(${result} FALSE PARENT_SCOPE)
    endif()
  endfunction()
  find_program(plotting_python python3 VALIDATOR has_matplotlib NO_CACHE)
  if(NOT plotting_python)
    set(plotting_python ${Python3_EXECUTABLE})
  endif()
  add_test(NAME harness.perf_plots COMMAND ${plotting_python} -B -m unittest tests.test_plots
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/scripts)
  set_tests_properties(harness.perf_plots PROPERTIES
    SKIP_REGULAR_EXPRESSION "No module named 'matplotlib'")
endif()
