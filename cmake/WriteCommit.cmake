# Run at build time: writes the commit of SOURCE_DIR to the header OUTPUT, if it has changed.

set(commit "")
# Without this test, a source archive would take the commit of a repository around it.
if(EXISTS ${SOURCE_DIR}/.git)
  execute_process(COMMAND git describe --always --dirty --abbrev=12 --exclude=*
                  WORKING_DIRECTORY ${SOURCE_DIR}
                  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(commit STREQUAL "")
  set(commit unknown)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "#define GABBRO_COMMIT \"${commit}\"\n")
