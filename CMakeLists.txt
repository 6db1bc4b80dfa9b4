cmake_minimum_required(VERSION 3.25...4.1)
project(Gabbro VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Dense linear algebra for GPUs and CPUs, with MAGMA's interface")

set(GABBRO_CUDA AUTO CACHE STRING "Build the CUDA back end: AUTO, ON or OFF")
set_property(CACHE GABBRO_CUDA PROPERTY STRINGS AUTO ON OFF)
option(GABBRO_BUILD_TESTS "Build the GoogleTest suites" ${PROJECT_IS_TOP_LEVEL})
option(GABBRO_BUILD_TESTERS "Build testing_cgemm and the other testers" ${PROJECT_IS_TOP_LEVEL})
option(GABBRO_BUILD_EXAMPLES "Build the examples, which need CUDA" ${PROJECT_IS_TOP_LEVEL})
option(GABBRO_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

list(PREPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)

include(GabbroCuda)
find_package(Threads REQUIRED)
find_package(OpenBLAS MODULE QUIET)
if(GABBRO_BUILD_TESTERS)
  find_package(PNG QUIET)
endif()
if(GABBRO_BUILD_TESTS)
  find_package(GTest QUIET)
  enable_testing()
endif()

include(GabbroTargets)

add_subdirectory(include)
add_subdirectory(magmablas)
if(GABBRO_HAVE_CUDA)
  add_subdirectory(magmablas/cuda)
endif()
add_subdirectory(src)
add_subdirectory(testing)
if(GABBRO_HAVE_CUDA AND GABBRO_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()

include(GabbroInstall)
include(GabbroSummary)
