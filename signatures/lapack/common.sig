header gabbro_lapack.h: Factorizations and solvers on a queue, with the results of magma_lu.h,
    magma_cholesky.h, magma_qr.h and magma_refinement.h. Every array is in device memory, and so is
    `dinfo`. A routine returns the status of the enqueue, never waits for the queue, and can be
    captured in a CUDA graph. It cannot stop at a positive `dinfo`, so a solution or inverse then has
    no meaning.
header magma_batched_lapack.h: Factorizations and solvers for batches, with the conventions of
    magma_batched.h and the results of magma_lu.h, magma_cholesky.h and magma_qr.h. Pivots, tau and
    each item's info are in device memory. A routine returns the status of the enqueue, and writes
    every info, even of empty matrices. It waits for the queue if a pointer or info array is in
    pinned or managed memory.

ld: The leading dimension of {}, at least max(1, rows).
magma_int_t nrhs: The number of right-hand sides.
inout T B[n by nrhs]: The right-hand sides, which become X.
out magma_int_t info: 0, minus the position of a bad argument, a MAGMA_ERR_ code, or a positive
    number as in LAPACK.

kind host: Takes no queue, and returns when done.
  returns magma_int_t: The same as `info`.
kind device: Works on device memory, takes no queue, and returns when done.
  returns magma_int_t: The same as `info`.
kind queue: Enqueues the work, and never waits.
  header gabbro_lapack.h
  info: 0, or a positive number as in LAPACK.
  returns magma_int_t: The status of the enqueue.
kind batched: Enqueues this for each item of a batch.
  header magma_batched_lapack.h
  info: 0, or a positive number as in LAPACK.
  returns magma_int_t: The status of the enqueue.
kind tuning
  unused magma_int_t m, n: Not used.
  returns magma_int_t: The block size, which is the same for all sizes.
