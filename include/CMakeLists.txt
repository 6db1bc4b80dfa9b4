if(GABBRO_HAVE_CUDA)
  list(JOIN CMAKE_CUDA_ARCHITECTURES " " MAGMA_CUDA_ARCH)
endif()
configure_file(magma_config.h.in magma_config.h @ONLY)

install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gabbro
        FILES_MATCHING PATTERN "*.h" PATTERN "*.hpp")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/magma_config.h
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gabbro)
