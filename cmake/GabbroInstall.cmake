# The CMake package and the pkg-config file. Targets and headers install where they are defined.

include(CMakePackageConfigHelpers)

set(gabbro_package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Gabbro)
install(EXPORT Gabbro NAMESPACE Gabbro:: FILE GabbroConfig.cmake DESTINATION ${gabbro_package_dir})
write_basic_package_version_file(GabbroConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/GabbroConfigVersion.cmake DESTINATION ${gabbro_package_dir})

# Paths are relative to the file, so that they survive `cmake --install --prefix` and a move.
file(RELATIVE_PATH gabbro_lib_to_include
     ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/gabbro.pc.in gabbro.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gabbro.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gabbro)
