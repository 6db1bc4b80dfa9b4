add_executable(own_kernel own_kernel.cu)
target_link_libraries(own_kernel PRIVATE Gabbro::gabbro gabbro_options)

if(GABBRO_BUILD_TESTS)
  add_test(NAME examples.own_kernel COMMAND own_kernel)
  set_tests_properties(examples.own_kernel PROPERTIES
    ENVIRONMENT GABBRO_BACKEND=cuda SKIP_RETURN_CODE 77)
endif()
