# Gabbro as its users meet it: installed, through its headers, its exports and its programs.

# Sanitizer flags must reach the consumers too, or they cannot load the library.
set(environment
  "BUILD_DIR=${PROJECT_BINARY_DIR}" "CONFIG=$<CONFIG>" "CMAKE=${CMAKE_COMMAND}" "NM=${CMAKE_NM}"
  "CC=${CMAKE_C_COMPILER}" "CFLAGS=${CMAKE_C_FLAGS}" "CXX=${CMAKE_CXX_COMPILER}"
  "BINDIR=${CMAKE_INSTALL_FULL_BINDIR}" "LIBDIR=${CMAKE_INSTALL_FULL_LIBDIR}"
  "INCLUDEDIR=${CMAKE_INSTALL_FULL_INCLUDEDIR}")
if(GABBRO_HAVE_CUDA)
  list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_headers)
  list(APPEND environment "CUDA_HEADERS=${cuda_headers}" "NVCC=${CMAKE_CUDA_COMPILER}")
endif()

foreach(check IN ITEMS
    exports_match_headers headers_without_cuda headers_with_cuda half_by_value link_by_hand
    link_by_pkg_config link_by_find_package load_many_times info_program broken_module)
  add_test(NAME consumers.${check} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${check})
  set_tests_properties(consumers.${check} PROPERTIES
    ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77)
endforeach()
