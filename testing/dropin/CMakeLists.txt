# The host-matrix pipeline, and the drop-in as programs meet it.

add_executable(pipeline_tests
  context_watch_test.cpp copy_team_test.cpp cost_model_test.cpp deferring_backend.cpp
  pipeline_test.cpp problem.cpp)
target_compile_options(pipeline_tests PRIVATE ${GABBRO_LIGHT_OPTIMIZATION})
target_link_libraries(pipeline_tests
  PRIVATE gabbro_cost_model gabbro_offload_calls gabbro_reference GTest::gtest_main)
add_library(mock_driver MODULE mock_driver.c)
target_compile_definitions(pipeline_tests PRIVATE MOCK_DRIVER="$<TARGET_FILE_NAME:mock_driver>")
set_target_properties(mock_driver PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/testing)
add_dependencies(pipeline_tests gabbro_blas mock_driver)
# It holds a copy of the runtime, which looks for the GPU back ends beside itself.
set_target_properties(pipeline_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
gtest_discover_tests(pipeline_tests TEST_PREFIX dropin.pipeline. DISCOVERY_MODE PRE_TEST
  NO_PRETTY_VALUES)

if(NOT OpenBLAS_FOUND)
  return()
endif()

add_executable(dropin_client client.c)
target_link_libraries(dropin_client
  PRIVATE OpenBLAS::OpenBLAS Threads::Threads gabbro_options m ${CMAKE_DL_LIBS})
add_executable(dropin_client_without_blas client.c)
target_link_libraries(dropin_client_without_blas
  PRIVATE gabbro_blas Threads::Threads gabbro_options m ${CMAKE_DL_LIBS})

function(gabbro_add_plugin name bits)
  add_library(plugin_${name} MODULE plugin.c)
  target_compile_definitions(plugin_${name} PRIVATE INTEGER=int${bits}_t)
  target_link_libraries(plugin_${name} PRIVATE gabbro_options ${ARGN})
  set_target_properties(plugin_${name} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endfunction()

# Only an optimizing compiler turns the last call into a jump.
function(gabbro_add_wrapper name)
  add_library(wrapper_${name} SHARED wrapper.c)
  target_compile_options(wrapper_${name} PRIVATE -O2)
  target_link_libraries(wrapper_${name} PRIVATE gabbro_options ${ARGN})
  set_target_properties(wrapper_${name} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  add_dependencies(dropin_wrapper_host wrapper_${name})
endfunction()

find_library(GABBRO_OPENBLAS64 libopenblas64.so.0)
find_library(GABBRO_BLAS64 blas64/libblas64.so.3)
find_library(GABBRO_LAPACK64 lapack64/liblapack64.so.3)
mark_as_advanced(GABBRO_OPENBLAS64 GABBRO_BLAS64 GABBRO_LAPACK64)
if(GABBRO_OPENBLAS64 AND GABBRO_BLAS64 AND GABBRO_LAPACK64)
  gabbro_add_plugin(openblas32 32 OpenBLAS::OpenBLAS)
  gabbro_add_plugin(openblas64 64 ${GABBRO_OPENBLAS64})
  gabbro_add_plugin(reference64 64 ${GABBRO_LAPACK64} ${GABBRO_BLAS64})
  add_executable(dropin_plugin_host plugin_host.c)
  target_link_libraries(dropin_plugin_host PRIVATE gabbro_options ${CMAKE_DL_LIBS})

  add_executable(dropin_wrapper_host wrapper_host.c)
  target_link_libraries(dropin_wrapper_host PRIVATE gabbro_options ${CMAKE_DL_LIBS})
  gabbro_add_wrapper(narrow OpenBLAS::OpenBLAS)
  gabbro_add_wrapper(wide ${GABBRO_OPENBLAS64})
  gabbro_add_wrapper(sealed ${GABBRO_OPENBLAS64} -Wl,-z,relro,-z,now)
  target_compile_options(wrapper_sealed PRIVATE -fno-plt)
  # The first names no BLAS, and gets that of the second, which has no routine of its own.
  gabbro_add_wrapper(bare)
  gabbro_add_wrapper(indirect -Wl,--no-as-needed wrapper_bare ${GABBRO_OPENBLAS64})
  target_compile_definitions(wrapper_indirect PRIVATE factor=unused)
endif()

add_library(mock_offloader MODULE mock_offloader.cpp)
target_link_libraries(mock_offloader PRIVATE gabbro_core gabbro_own_headers ${CMAKE_DL_LIBS})
set_target_properties(mock_offloader PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

add_library(tracer MODULE tracer.c)
target_link_libraries(tracer PRIVATE gabbro_options ${CMAKE_DL_LIBS})
set_target_properties(tracer PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

add_subdirectory(cublas)

# The drop-in comes before OpenBLAS, as if it were preloaded.
add_executable(benchmark_drop_in benchmark.cpp benchmark_nvblas.cpp)
target_link_libraries(benchmark_drop_in
  PRIVATE gabbro_blas OpenBLAS::OpenBLAS Gabbro::gabbro gabbro_options ${CMAKE_DL_LIBS})
target_link_options(benchmark_drop_in PRIVATE LINKER:--no-as-needed)
target_compile_definitions(benchmark_drop_in
  PRIVATE GABBRO_NO_CUDA_HEADERS GABBRO_CUDA_LIBRARY_DIR="${CUDAToolkit_LIBRARY_DIR}")

# A library with a sanitizer cannot be preloaded into a program that has none.
find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
if(NOT Python3_Interpreter_FOUND OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

function(gabbro_add_dropin_test backend script case)
  add_test(NAME dropin.${case}/${backend}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${case})
  set(environment GABBRO_BUILD_DIR=${PROJECT_BINARY_DIR} GABBRO_BACKEND=${backend}
      NETLIB_DIR=/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE} ${ARGN})
  set_tests_properties(dropin.${case}/${backend} PROPERTIES
    ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77)
endfunction()

function(gabbro_add_dropin_tests backend)
  gabbro_add_dropin_test(${backend} behaviour.py Offloading)
  foreach(judge IN ITEMS Single Double SingleComplex DoubleComplex NumPy Wheels WheelSuites ScaLapack)
    gabbro_add_dropin_test(${backend} judges.py ${judge} ${ARGN})
  endforeach()
endfunction()

gabbro_add_dropin_test(reference behaviour.py Deciding)
gabbro_add_dropin_test(reference behaviour.py SeveralLibraries)
gabbro_add_dropin_test(reference launcher.py Launching)
gabbro_add_dropin_test(cpu judges.py DoubleComplex)
gabbro_add_dropin_test(opencl behaviour.py Offloading POCL_MAX_PTHREAD_COUNT=1)
gabbro_add_dropin_tests(reference)
gabbro_add_dropin_tests(cuda NUMPY_ORDER=1500 "SCALAPACK_SIZES=4096 512")

if(TARGET dropin_cublas_client)
  set(nvidias CUDA_LIBRARIES=${CUDAToolkit_LIBRARY_DIR})
  gabbro_add_dropin_test(reference cublas_behaviour.py CublasDeciding ${nvidias})
  gabbro_add_dropin_test(reference cublas_behaviour.py CublasOnMocks)
  gabbro_add_dropin_test(cuda cublas_behaviour.py CublasOnNvidia ${nvidias})
endif()
gabbro_add_dropin_test(cuda frameworks.py Frameworks)
