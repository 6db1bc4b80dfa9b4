# The extension. The build folder gets a package that works with PYTHONPATH=BUILD/python, and only
# a wheel installs one.

nanobind_add_module(gabbro_python NB_STATIC NB_SUPPRESS_WARNINGS NB_DOMAIN gabbro
  src/call.cpp src/factorizations.cpp src/library.cpp src/matmul.cpp src/module.cpp src/offload.cpp
  src/operand.cpp src/queues.cpp src/solvers.cpp src/spectra.cpp)
# It opens the library by itself, and must not be linked with it.
target_link_libraries(gabbro_python PRIVATE gabbro_options ${CMAKE_DL_LIBS})
target_include_directories(gabbro_python
  PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/include)
target_compile_definitions(gabbro_python PRIVATE GABBRO_NO_CUDA_HEADERS
  GABBRO_CUDA_MAJOR_VERSION=$<IF:$<BOOL:${GABBRO_HAVE_CUDA}>,${CUDAToolkit_VERSION_MAJOR},0>)
add_dependencies(gabbro_python gabbro gabbro-info)

set(package ${CMAKE_CURRENT_BINARY_DIR}/gabbro)
set_target_properties(gabbro_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(GLOB sources CONFIGURE_DEPENDS gabbro/*.py gabbro/*.pyi gabbro/py.typed gabbro/linalg)
foreach(path IN LISTS sources ITEMS ${PROJECT_BINARY_DIR}/bin ${PROJECT_BINARY_DIR}/lib)
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK ${path} ${package}/${name} SYMBOLIC)
endforeach()

if(SKBUILD)
  if(NOT OpenBLAS_FOUND)
    message(WARNING "Without OpenBLAS, host arrays get slow plain loops: install libopenblas-dev.")
  endif()
  install(TARGETS gabbro_python LIBRARY DESTINATION .)
  if(LAPACKE_FOUND)
    set(script ${CMAKE_CURRENT_SOURCE_DIR}/trim_openblas.py)
    install(CODE "
      set(trim_openblas [[${Python_EXECUTABLE};${script};${CMAKE_C_COMPILER};${CMAKE_NM}]])
      set(host_libraries [[${OpenBLAS_LIBRARY};${LAPACKE_LIBRARY}]])")
  endif()
  install(SCRIPT finish_wheel.cmake)
endif()

# A library with a sanitizer cannot be loaded into a Python that has none.
if(GABBRO_BUILD_TESTS AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  # The further arguments are pytest's.
  function(gabbro_add_python_test name settings)
    add_test(NAME python.${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/tests
      COMMAND Python::Interpreter -B -m pytest --quiet ${ARGN})
    set_tests_properties(python.${name} PROPERTIES
      ENVIRONMENT "PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR};OPENBLAS_NUM_THREADS=1;${settings}")
  endfunction()

  gabbro_add_python_test(package "")
  # OpenCL's memory is out of the host's reach, as a GPU's is.
  if(GABBRO_HAVE_OPENCL)
    gabbro_add_python_test(offloaded "GABBRO_OFFLOAD=always;GABBRO_BACKEND=opencl"
      test_functions.py -k "numpy and float64")
  endif()
endif()
