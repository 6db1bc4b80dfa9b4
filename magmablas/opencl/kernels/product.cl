// C = alpha A B + beta C, for what CLBlast cannot take. HALF_FACTORS and HALF_RESULT say which
// matrices are stored in half precision. With an empty A, alpha is not used.

#define HALF_AT(matrix, i, j) ((global half*)&ENTRY(ushort, matrix, i, j))

#if HALF_FACTORS
T left_factor(Matrix a, Index flags, Index i, Index j) { return vload_half(0, HALF_AT(a, i, j)); }
T right_factor(Matrix b, Index flags, Index i, Index j) { return vload_half(0, HALF_AT(b, i, j)); }
#else
T left_factor(Matrix a, Index flags, Index i, Index j) { return entry_of_a(a, flags, i, j); }
T right_factor(Matrix b, Index flags, Index i, Index j) {
  return conjugate_if(flags & kConjugateB, AT(b, i, j));
}
#endif

#if HALF_RESULT
T load_result(Matrix c, Index i, Index j) { return vload_half(0, HALF_AT(c, i, j)); }
void store_result(Matrix c, Index i, Index j, T x) { vstore_half_rte(x, 0, HALF_AT(c, i, j)); }
#else
T load_result(Matrix c, Index i, Index j) { return AT(c, i, j); }
void store_result(Matrix c, Index i, Index j, T x) { AT(c, i, j) = x; }
#endif

bool is_wanted(Matrix c, Index flags, Index i, Index j) {
  return has_entry(c, i, j) && ((flags & kSymmetric) || in_region(flags, i, j));
}

void finish_entry(Task t, Scalars scalars, Index i, Index j, T sum) {
  T kept = of_real(0);
  if (!equals(scalars.beta, 0)) kept = scaled(scalars.beta, load_result(t.c, i, j));
  store_result(t.c, i, j, t.a.cols > 0 ? plus(scaled(scalars.alpha, sum), kept) : kept);
}

// A task is one entry, whose lanes share the sum: for vectors, thin shapes and small items.
KERNEL(product_by_entries) {
  local T terms[GROUP];
  const Task t = THIS_TASK;
  const bool wanted = is_wanted(t.c, job.flags, t.i, t.j);
  const Index depth = wanted ? t.a.cols : 0;
  LongSum own = empty_sum();
  for (Index l = t.lane; l < depth; l += t.lanes) {
    const T left = left_factor(t.a, job.flags, t.i, l);
    own = with_product(own, left, right_factor(t.b, job.flags, l, t.j));
  }
  const T sum = sum_over_lanes(terms, total_of(own), t.lane, t.lanes, t.lane_step);
  if (wanted && t.lane == 0) finish_entry(t, scalars, t.i, t.j, sum);
}

#define TILE (SIDE * kTileShare)  // the group is a square of SIDE by SIDE
#define DEPTH (IS_DOUBLE && IS_COMPLEX ? 8 : 16)

// A task is a tile, and takes a whole group.
KERNEL(product_by_tiles) {
  // Odd lengths spread a transposing store over the banks.
  local T left[DEPTH][TILE + 1];
  local T right[DEPTH][TILE + 1];
  const Task t = THIS_TASK;
  const Index flags = job.flags & ~(kSymmetric | kHermitian);
  const Index top = t.i * TILE;
  const Index first_col = t.j * TILE;
  const bool has_work =
      has_entry(t.c, top, first_col) &&
      (in_region(flags, top + TILE - 1, first_col) || in_region(flags, top, first_col + TILE - 1));
  const Index depth = has_work ? t.a.cols : 0;
  const int row = t.lane % SIDE;
  const int col = t.lane / SIDE;

  T sums[kTileShare][kTileShare];
  T earlier[kTileShare * kTileShare];  // runs
#pragma unroll
  for (int q = 0; q < kTileShare * kTileShare; ++q) {
    earlier[q] = sums[q / kTileShare][q % kTileShare] = of_real(0);
  }

  for (Index done = 0; done < depth; done += DEPTH) {
    // Neighbouring work-items read neighbouring addresses, whichever way a factor is stored.
#pragma unroll
    for (int turn = 0; turn < DEPTH * TILE / GROUP; ++turn) {
      const int place = t.lane + turn * GROUP;
      const int i = t.a.row_step == 1 ? place % TILE : place / DEPTH;
      const int l = t.a.row_step == 1 ? place / TILE : place % DEPTH;
      T entry = of_real(0);
      if (has_entry(t.a, top + i, done + l)) entry = left_factor(t.a, flags, top + i, done + l);
      left[l][i] = entry;

      const int j = t.b.col_step == 1 ? place % TILE : place / DEPTH;
      const int k = t.b.col_step == 1 ? place / TILE : place % DEPTH;
      entry = of_real(0);
      if (has_entry(t.b, done + k, first_col + j)) {
        entry = right_factor(t.b, flags, done + k, first_col + j);
      }
      right[k][j] = entry;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int l = 0; l < DEPTH; ++l) {
#pragma unroll
      for (int q = 0; q < kTileShare * kTileShare; ++q) {
        const int i = q % kTileShare;
        const int j = q / kTileShare;
        sums[j][i] = times_plus(left[l][row + i * SIDE], right[l][col + j * SIDE], sums[j][i]);
      }
    }
    if ((done + DEPTH) % LONGEST_RUN == 0) {
#pragma unroll
      for (int q = 0; q < kTileShare * kTileShare; ++q) {
        earlier[q] = plus(earlier[q], sums[q / kTileShare][q % kTileShare]);
        sums[q / kTileShare][q % kTileShare] = of_real(0);
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }

#pragma unroll
  for (int q = 0; q < kTileShare * kTileShare; ++q) {
    const Index i = top + row + q % kTileShare * SIDE;
    const Index j = first_col + col + q / kTileShare * SIDE;
    if (is_wanted(t.c, flags, i, j)) {
      finish_entry(t, scalars, i, j, plus(earlier[q], sums[q / kTileShare][q % kTileShare]));
    }
  }
}

// C = alpha M C, where M is the triangle A or its inverse. A task takes one column. Its entry i
// depends on those on one side: a solve needs their results, and a product needs them as they were.
KERNEL(triangular) {
  const Task t = THIS_TASK;
  const Index order = t.i < t.c.cols ? t.c.rows : 0;
  const bool solves = (job.flags & kSolve) != 0;
  const bool is_lower = (job.flags & kLower) != 0;
  const bool conjugate = job.flags & kConjugateA;
  // Neighbouring work-items' columns may lie far apart, and their private copies do not.
  T leading[kLeafOrder];
  for (Index i = 0; i < order && i < kLeafOrder; ++i) leading[i] = AT(t.c, i, t.i);

  for (Index step = 0; step < order; ++step) {
    const Index i = solves == is_lower ? step : order - 1 - step;
    const Index end = is_lower ? i : order;
    T sum = of_real(0);
    Index j = is_lower ? 0 : i + 1;
    for (const Index near = min(end, (Index)kLeafOrder); j < near; ++j) {
      sum = times_plus(conjugate_if(conjugate, AT(t.a, i, j)), leading[j], sum);
    }
    for (; j < end; ++j) {
      sum = times_plus(conjugate_if(conjugate, AT(t.a, i, j)), AT(t.c, j, t.i), sum);
    }
    T x = AT(t.c, i, t.i);
    if (solves) x = minus(scaled(scalars.alpha, x), sum);
    if (!(job.flags & kUnit)) {
      const T diagonal = conjugate_if(conjugate, AT(t.a, i, i));
      x = solves ? quotient(x, diagonal) : times(diagonal, x);
    }
    if (solves && i < kLeafOrder) leading[i] = x;
    AT(t.c, i, t.i) = solves ? x : scaled(scalars.alpha, plus(sum, x));
  }
}
