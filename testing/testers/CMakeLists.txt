# One program holds every tester, and a link to it bears each tester's name.

set(tester_names testing_sgemm testing_dgemm testing_cgemm testing_zgemm testing_hgemm
  testing_cjulia testing_zjulia)

set(blas_tester_names testing_sger testing_dger testing_dlag2s testing_zlag2c testing_slag2h
  testing_hgemm_batched testing_hgemm_vbatched)
foreach(stem IN ITEMS blas1 gemv symv syr syr2 trmv trsv symm syrk syr2k trmm trsm
    lacpy laset lascl laswp geadd geam transpose symmetrize lange lansy print set_pointer
    gemm_batched gemv_batched trsm_batched syrk_batched gemm_vbatched gemv_vbatched trsm_vbatched
    symv_batched trsv_batched symm_batched syr2k_batched trmm_batched lacpy_batched geadd_batched
    symv_vbatched trsv_vbatched symm_vbatched syrk_vbatched syr2k_vbatched trmm_vbatched
    lacpy_vbatched geadd_vbatched)
  list(APPEND blas_tester_names testing_s${stem} testing_d${stem} testing_c${stem} testing_z${stem})
endforeach()
foreach(stem IN ITEMS geru gerc hemv her her2 hemm herk her2k lanhe herk_batched
    hemv_batched hemm_batched her2k_batched hemv_vbatched hemm_vbatched herk_vbatched her2k_vbatched)
  list(APPEND blas_tester_names testing_c${stem} testing_z${stem})
endforeach()

set(lapack_tester_names testing_dsgesv_gpu testing_zcgesv_gpu testing_dsposv_gpu testing_zcposv_gpu)
foreach(stem IN ITEMS getrf getrf_gpu gesv gesv_gpu getri_gpu potrf potrf_gpu posv posv_gpu
    potri potri_gpu trtri trtri_gpu trtrs trtrs_gpu lauum lauum_gpu gelqf gelqf_gpu
    geqrf geqrf_gpu orgqr orgqr_gpu ormqr ormqr_gpu gels gels_gpu
    geqp3 geqp3_gpu gelsd gebrd orgbr ormbr gegqr_gpu larfg larfb_gpu
    syevd syevd_gpu syevdx_2stage sygvd sygvdx sygvdx_2stage sygst sygst_gpu
    sytrd sytrd_gpu orgtr ormtr ormtr_gpu
    gesdd gesvd
    geev gehrd orghr geqlf orglq orgql ormlq ormql
    syevd_batched gesvd_batched
    getrf_vbatched potrf_vbatched ormqr_batched
    getrf_batched gesv_batched getri_batched potrf_batched posv_batched geqrf_batched)
  string(REGEX REPLACE "^or" "un" complex_stem ${stem})
  string(REGEX REPLACE "^sy" "he" complex_stem ${complex_stem})
  list(APPEND lapack_tester_names
    testing_s${stem} testing_d${stem} testing_c${complex_stem} testing_z${complex_stem})
endforeach()

foreach(stem IN ITEMS trf sv sv_nopiv_gpu)
  foreach(prefix IN ITEMS ssy dsy csy zsy che zhe)
    list(APPEND lapack_tester_names testing_${prefix}${stem})
  endforeach()
endforeach()

add_library(gabbro_testers STATIC
  julia_palette.cpp julia_picture.cpp julia_plain_loop.cpp julia_tester.cpp)
target_link_libraries(gabbro_testers PUBLIC gabbro_routines)

add_executable(gabbro-tester main.cpp)
target_link_libraries(gabbro-tester PRIVATE gabbro_testers)
get_property(backend_modules GLOBAL PROPERTY GABBRO_BACKEND_MODULES)
if(backend_modules)
  add_dependencies(gabbro-tester ${backend_modules})
endif()

if(MSVC)
  target_sources(gabbro-tester PRIVATE utf8.manifest)
elseif(MINGW)
  target_sources(gabbro-tester PRIVATE utf8.rc)
endif()

# In a file, because the names come close to the longest command that Windows runs.
set(all_names ${tester_names} ${blas_tester_names} ${lapack_tester_names})
set_target_properties(gabbro-tester PROPERTIES TESTER_NAMES "${all_names}")
set(link_script ${CMAKE_CURRENT_BINARY_DIR}/link_testers.cmake)
configure_file(link_testers.cmake.in ${link_script} @ONLY)
add_custom_command(TARGET gabbro-tester POST_BUILD VERBATIM
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:gabbro-tester> -P ${link_script})
set_property(TARGET gabbro-tester APPEND PROPERTY LINK_DEPENDS ${link_script})
foreach(name IN LISTS all_names)
  add_custom_target(${name})
  add_dependencies(${name} gabbro-tester)
endforeach()

include(install.cmake)

if(GABBRO_BUILD_TESTS)
  add_subdirectory(tests)
endif()
