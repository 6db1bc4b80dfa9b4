# The one description of each routine, for the testers and the unit tests.

add_library(gabbro_routines STATIC registry.cpp
  auxiliary.cpp conversions.cpp gemm.cpp level1.cpp norms.cpp print.cpp products.cpp
  bidiagonal.cpp minimum_norm.cpp nonsymmetric.cpp
  cholesky.cpp eigen.cpp indefinite.cpp lu.cpp plan.cpp svd.cpp
  expert_forms.cpp householder.cpp least_squares.cpp orthogonal.cpp qr.cpp reflectors.cpp
  gemm_products.cpp tridiagonal.cpp triangular_factors.cpp)
target_link_libraries(gabbro_routines PUBLIC gabbro_test_framework)
# They hold hundreds of small adapters, and compile much faster this way.
target_compile_options(gabbro_routines PRIVATE ${GABBRO_LIGHT_OPTIMIZATION})
