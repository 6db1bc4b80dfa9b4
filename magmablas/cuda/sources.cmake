# The sources that need no CUDA header, which the host emulator also builds.

set(GABBRO_PORTABLE_KERNELS
  auxiliary/batch_arrays.cu auxiliary/column_swaps.cu auxiliary/decisions.cu
  auxiliary/integer_copy.cu
  auxiliary/entrywise.cu auxiliary/matrix_norm.cpp auxiliary/refinement.cu auxiliary/transposing.cu
  batched/block_lu.cu batched/inverse_start.cu batched/small_cholesky.cu batched/small_gemv.cu
  batched/small_inverse.cu batched/small_lu.cu batched/small_qr.cu batched/small_solve.cu
  batched/staged_gemm.cu batched/strays.cu batched/tiny_gemm.cu batched/tiny_qr.cu
  batched/entrywise_batch.cu batched/reflection_batch.cu batched/symmetric_batch.cu
  batched/blocked_qr.cu
  batched/strip_lu.cu batched/strip_update.cu batched/tiny_lu.cu
  variable/factor.cpp variable/lu_panel.cu variable/ranking.cu variable/update.cu
  blas/gemv.cu blas/measure.cu blas/outer_product.cu blas/reduction.cpp blas/symv.cu
  blas/triangular_leaf.cu blas/triangular_vector.cpp blas/trmv.cu blas/trsv.cu
  blas/unit_solve.cu blas/vector_update.cu
  eigen/chase.cu eigen/chase_product.cu eigen/normalize.cu eigen/one_stage.cu
  eigen/resident_chase.cu eigen/select.cu eigen/tridiagonal.cu
  emulation/emulated_gemm.cpp emulation/encode.cu emulation/rebuild.cu emulation/gauge.cu
  emulation/choose.cu emulation/portable_products.cu emulation/vendor_product.cu
  fractal/julia.cu
  batched/gemm_census.cu batched/listed_gemm.cu blas/slim_product.cu gemm/short_sum.cu gemm/simt.cu
  gemm/tensor_complex_double.cu gemm/tensor_complex_float.cu
  gemm/tensor_double.cu gemm/tensor_float.cu
  half/half_simt.cu
  indefinite/ldl_leaf.cu indefinite/ldl_panel.cu indefinite/ldl_solve.cu
  panel/cholesky_leaf.cu panel/cholesky_step.cu panel/long_row_swaps.cu panel/lu_step.cu
  panel/qr_blocks.cu panel/qr_step.cu panel/resident_lu.cu panel/resident_qr.cu panel/row_swaps.cu
  panel/tall_panel.cu panel/tall_qr.cu panel/tensor_cholesky_step.cu panel/unblocked.cu
  spectral_batch/back_transformation.cu spectral_batch/bidiagonal_reduction.cu
  spectral_batch/reported_values.cu spectral_batch/small_eigen.cu spectral_batch/small_svd.cu
  spectral_batch/spread_reduction.cu spectral_batch/tridiagonal_reduction.cu
  rank/column_pivoting.cu rank/truncation.cu
  svd/bidiagonal.cu svd/bidiagonal_chase.cu svd/resident_bidiagonal_chase.cu)
set(GABBRO_KERNEL_SELECTION
  select/cost_model.cpp select/emulation_plan.cpp select/gpu_table.cpp select/plan.cpp
  select/tuning_rows.cpp)

list(TRANSFORM GABBRO_PORTABLE_KERNELS PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(TRANSFORM GABBRO_KERNEL_SELECTION PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
