# libgabbro_blas and libgabbro_cublas export other libraries' names and decide. libgabbro_offload,
# which they open, computes.

add_library(gabbro_offload_calls STATIC context_watch.cpp copy_team.cpp perform_lapack.cpp
  perform_level3.cpp stage_lapack.cpp)
target_link_libraries(gabbro_offload_calls
  PUBLIC gabbro_check gabbro_host_pipeline gabbro_lapack_layer gabbro_own_headers ${CMAKE_DL_LIBS})
set_source_files_properties(stage_lapack.cpp
  PROPERTIES COMPILE_OPTIONS "${GABBRO_LIGHT_OPTIMIZATION}")

add_library(gabbro_offload MODULE enqueue.cpp offloader.cpp stream_queues.cpp)
target_link_libraries(gabbro_offload PRIVATE gabbro_offload_calls)
gabbro_limit_exports(gabbro_offload ${CMAKE_CURRENT_SOURCE_DIR}/libgabbro_offload.map)
set_target_properties(gabbro_offload PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
install(TARGETS gabbro_offload LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})

add_library(gabbro_cost_model STATIC cost_model.cpp)
target_link_libraries(gabbro_cost_model PUBLIC gabbro_core gabbro_own_headers)

add_library(gabbro_report STATIC report.cpp)
target_link_libraries(gabbro_report PUBLIC gabbro_core gabbro_own_headers)

# Each preloaded library has its own copy.
add_library(gabbro_interposing OBJECT entry.cpp loader.cpp)
target_link_libraries(gabbro_interposing PUBLIC gabbro_report ${CMAKE_DL_LIBS})

include(CheckLinkerFlag)
check_linker_flag(CXX -static-libstdc++ GABBRO_HAVE_STATIC_LIBSTDCXX)

function(gabbro_add_drop_in target exports)
  add_library(${target} SHARED ${ARGN})
  target_link_libraries(${target} PRIVATE gabbro_interposing)
  # The search path finds the module if another library's constructor calls before ours has run.
  set_target_properties(${target} PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    INSTALL_RPATH "$ORIGIN" BUILD_WITH_INSTALL_RPATH ON)
  gabbro_limit_exports(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${exports})
  add_dependencies(${target} gabbro_offload ${modules})
  # Preloading the system's C++ library would keep a program, as conda's are, from its own newer one.
  if(GABBRO_HAVE_STATIC_LIBSTDCXX)
    target_link_options(${target} PRIVATE -static-libstdc++)
  endif()
  install(TARGETS ${target} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
endfunction()

gabbro_add_drop_in(gabbro_blas libgabbro_blas.map
  binding.cpp cblas.cpp copy.cpp exit_handlers.cpp fortran.cpp nesting.cpp report_at_exit.cpp
  serve.cpp work_arrays.cpp)
target_link_libraries(gabbro_blas PRIVATE gabbro_cost_model)
# binding.cpp looks names up in the classic table.
target_link_options(gabbro_blas PRIVATE LINKER:--hash-style=both)

gabbro_add_drop_in(gabbro_cublas cublas/libgabbro_cublas.map
  cublas/blas.cpp cublas/driver.cpp cublas/gain.cpp cublas/jacobi.cpp cublas/lookup.cpp
  cublas/serve.cpp cublas/solver.cpp)

add_executable(gabbro-run run/child.cpp run/main.cpp)
target_link_libraries(gabbro-run PRIVATE gabbro_report)
target_compile_definitions(gabbro-run
  PRIVATE GABBRO_BIN_TO_LIB="${gabbro_bin_to_lib}" GABBRO_SOVERSION="${PROJECT_VERSION_MAJOR}")
set_target_properties(gabbro-run PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(gabbro-run gabbro_blas gabbro_cublas)
install(TARGETS gabbro-run)
