# The tests that run both in the emulator and on a GPU.

set(GABBRO_KERNEL_TESTS
  auxiliary_test.cpp batched_lu_test.cpp cholesky_test.cpp decisions_test.cpp eigen_test.cpp
  emulated_gemm_test.cpp emulated_precision_test.cpp indefinite_test.cpp julia_test.cpp refinement_test.cpp
  extreme_shape_test.cpp
  matrix_vector_test.cpp native_gemm_test.cpp panel_test.cpp small_factor_test.cpp small_gemm_test.cpp
  small_solve_test.cpp step_test.cpp stray_test.cpp svd_test.cpp tall_qr_test.cpp triangular_test.cpp twins.cpp
  blocked_qr_test.cpp
  rank_test.cpp variable_batch_test.cpp vector_test.cpp vendor_product_test.cpp)
list(TRANSFORM GABBRO_KERNEL_TESTS PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
