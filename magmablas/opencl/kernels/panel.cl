// The panels of the factorizations. A task is one matrix, A, and takes a whole group. Every loop
// that holds a barrier has the same bounds throughout the group.

#define ALL_MEMORY (CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)

typedef struct {
  Real size;
  int row;
} Candidate;

// The larger, or of equals the first. A NaN never replaces the first argument.
Candidate better(Candidate a, Candidate b) {
  if (b.size > a.size || (b.size == a.size && b.row < a.row)) a = b;
  return a;
}

// The caller must pass a barrier before it uses `all` again.
Candidate best_in_group(local Candidate* all, Candidate own) {
  const int id = get_local_id(0);
  all[id] = own;
  barrier(ALL_MEMORY);
  for (int gap = GROUP / 2; gap > 0; gap /= 2) {
    if (id < gap) all[id] = better(all[id], all[id + gap]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  return all[0];
}

// As in LAPACK, a NaN on the diagonal stays the pivot, and one below it never becomes that.
Candidate pivot_candidate(T entry, int row, int col) {
  const Real size = sum_of_parts(entry);
  const Candidate candidate = {row == col && isnan(size) ? INFINITY : size, row};
  return candidate;
}

// C holds a number that changes only from 0. The first number is how far down the panel starts.
void note_failure(Task t, Job job, Index col) {
  if (t.lane == 0 && ENTRY(int, t.c, 0, 0) == 0) ENTRY(int, t.c, 0, 0) = job.numbers[0] + col + 1;
}

#define RUN 8  // rows whose loads a work-item has under way at once

// Divides the lane's rows of column j by the pivot, updates the columns after it, and returns the
// lane's candidate for the next pivot.
Candidate eliminate(Matrix a, int lane, Index j, T pivot) {
  Candidate best = {-1, j + 1};
  for (Index top = j + 1 + lane; top < a.rows; top += RUN * GROUP) {
    // Beyond the last row the loads repeat the first, which spares them a branch.
    Index rows[RUN];
    T multipliers[RUN];
#pragma unroll
    for (int q = 0; q < RUN; ++q) {
      rows[q] = top + q * GROUP < a.rows ? top + q * GROUP : top;
      multipliers[q] = AT(a, rows[q], j);
    }
#pragma unroll
    for (int q = 0; q < RUN; ++q) {
      if (top + q * GROUP >= a.rows || equals(pivot, 0)) continue;
      multipliers[q] = quotient(multipliers[q], pivot);
      AT(a, rows[q], j) = multipliers[q];
    }
    for (Index k = j + 1; k < a.cols; ++k) {
      const T factor = AT(a, j, k);
      T entries[RUN];
#pragma unroll
      for (int q = 0; q < RUN; ++q) {
        entries[q] = minus(AT(a, rows[q], k), times(multipliers[q], factor));
      }
#pragma unroll
      for (int q = 0; q < RUN; ++q) {
        if (top + q * GROUP >= a.rows) continue;
        AT(a, rows[q], k) = entries[q];
        if (k == j + 1) best = better(best, pivot_candidate(entries[q], rows[q], k));
      }
    }
  }
  return best;
}

// B gets the pivots. If it is empty, no row moves.
KERNEL(lu_panel) {
  local Candidate candidates[GROUP];
  const Task t = THIS_TASK;
  const Matrix a = t.a;
  const bool swaps_rows = t.b.rows > 0;
  Candidate own = {-1, 0};
  for (Index i = t.lane; i < a.rows; i += GROUP) {
    own = better(own, pivot_candidate(AT(a, i, 0), i, 0));
  }

  const Index order = min(a.rows, a.cols);
  for (Index j = 0; j < order; ++j) {
    const int best = best_in_group(candidates, own).row;
    const Index row = swaps_rows ? best : j;
    if (swaps_rows && t.lane == 0) ENTRY(int, t.b, j, 0) = job.numbers[0] + row + 1;
    for (Index k = t.lane; k < a.cols && row != j; k += GROUP) {
      const T entry = AT(a, j, k);
      AT(a, j, k) = AT(a, row, k);
      AT(a, row, k) = entry;
    }
    barrier(ALL_MEMORY);
    const T pivot = AT(a, j, j);
    if (equals(pivot, 0)) note_failure(t, job, j);
    own = eliminate(a, t.lane, j, pivot);
  }
}

// A = L L' on the lower triangle. Each lane has a row, so the order is at most GROUP.
KERNEL(cholesky_leaf) {
  local Real shared_pivot;
  const Task t = THIS_TASK;
  const Matrix a = t.a;
  const Index i = t.lane;
  bool has_failed = false;
  for (Index j = 0; j < a.rows; ++j) {
    const bool has_row = i >= j && i < a.rows;
    T rest = of_real(0);
    if (has_row) {
      rest = AT(a, i, j);
      for (Index k = 0; k < j; ++k) {
        rest = minus(rest, times(AT(a, i, k), conjugate_if(true, AT(a, j, k))));
      }
    }
    if (i == j) shared_pivot = re(rest);
    barrier(ALL_MEMORY);
    const Real pivot = shared_pivot;
    has_failed = has_failed || !(pivot > 0);
    if (has_failed) {
      note_failure(t, job, j);
    } else if (has_row) {
      AT(a, i, j) = i == j ? of_real(sqrt(pivot)) : divided(rest, sqrt(pivot));
    }
    barrier(ALL_MEMORY);
  }
}

// Overwrites column j with beta and v, from the diagonal down, and returns tau. The entries are
// scaled by a power of two, so that their squares neither overflow nor underflow.
T make_reflector(Matrix a, int lane, Index j, local Candidate* candidates, local T* terms) {
  const T first = AT(a, j, j);
  Candidate own = {0, 0};
  for (Index i = j + 1 + lane; i < a.rows; i += GROUP) {
    const T entry = AT(a, i, j);
    own.size = isnan(sum_of_parts(entry)) ? INFINITY : fmax(own.size, larger_part(entry));
  }
  const Real largest_below = best_in_group(candidates, own).size;
  const int exponent = exponent_of(fmax(largest_below, larger_part(first)));

  LongSum own_squares = empty_sum();
  for (Index i = j + lane; i < a.rows; i += GROUP) {
    const T entry = times_power_of_two(AT(a, i, j), -exponent);
    own_squares = with_product(own_squares, conjugate_if(true, entry), entry);
  }
  const Real squares = re(sum_over_lanes(terms, total_of(own_squares), lane, GROUP, 1));
  barrier(ALL_MEMORY);

  const bool is_identity = largest_below == 0 && im(first) == 0;
  const Real beta = -copysign(sqrt(squares), re(first));
  const T gap = minus(times_power_of_two(first, -exponent), of_real(beta));
  for (Index i = j + lane; i < a.rows && !is_identity; i += GROUP) {
    AT(a, i, j) = i == j ? of_real(ldexp(beta, exponent))
                         : quotient(times_power_of_two(AT(a, i, j), -exponent), gap);
  }
  barrier(ALL_MEMORY);
  return is_identity ? of_real(0) : divided(gap, -beta);
}

// B gets tau. As many lanes as the first number says share the update of a column.
KERNEL(householder_qr) {
  local Candidate candidates[GROUP];
  local T terms[GROUP];
  const Task t = THIS_TASK;
  const Matrix a = t.a;
  const int lanes = job.numbers[0];
  const int lane = t.lane % lanes;
  const Index order = min(a.rows, a.cols);
  for (Index j = 0; j < order; ++j) {
    const T tau = make_reflector(a, t.lane, j, candidates, terms);
    if (t.lane == 0) AT(t.b, j, 0) = tau;
    for (Index left = j + 1; left < a.cols; left += GROUP / lanes) {
      const Index k = left + t.lane / lanes;
      const Index end = k < a.cols && !equals(tau, 0) ? a.rows : 0;
      LongSum own = empty_sum();
      for (Index i = j + lane; i < end; i += lanes) {
        own = with_product(own, i == j ? of_real(1) : conjugate_if(true, AT(a, i, j)), AT(a, i, k));
      }
      const T sum = sum_over_lanes(terms, total_of(own), lane, lanes, 1);
      const T weight = times(conjugate_if(true, tau), sum);
      for (Index i = j + lane; i < end; i += lanes) {
        AT(a, i, k) = minus(AT(a, i, k), i == j ? weight : times(AT(a, i, j), weight));
      }
    }
    barrier(ALL_MEMORY);
  }
}

// Turns V'V above the diagonal of A into T, given tau in B. Each lane has a row.
KERNEL(reflector_triangle) {
  const Task t = THIS_TASK;
  const Index i = t.lane;
  for (Index j = 0; j < t.a.cols; ++j) {
    T sum = of_real(0);
    for (Index k = i; k < j; ++k) sum = times_plus(AT(t.a, i, k), AT(t.a, k, j), sum);
    barrier(ALL_MEMORY);
    const T tau = AT(t.b, j, 0);
    if (i <= j) AT(t.a, i, j) = i == j ? tau : times(minus(of_real(0), tau), sum);
  }
}

#define SLOTS (GROUP / kSwapTeams)
#define SWAPS (SLOTS / 2)

// Swaps the rows of A from the first number on with those that B names, from 1. A task takes some
// columns. One swap after another would wait for memory each time, so each row that a run of swaps
// touches gets a lane, which works out where its entries come from.
KERNEL(swap_rows) {
  local int rows[SLOTS];  // the two rows of each swap, or -1
  const Task t = THIS_TASK;
  const int slot = t.lane % SLOTS;
  const Index first_col = (t.i * kSwapTeams + t.lane / SLOTS) * kSwappedColumns;
  const Index count = t.b.rows;
  for (Index done = 0; done < count; done += SWAPS) {
    if (t.lane < SLOTS) {
      const Index step = done + slot / 2;
      const Index place = job.flags & kBackwards ? count - 1 - step : step;
      int row = -1;
      if (step < count) {
        row = slot % 2 == 0 ? job.numbers[0] + place : ENTRY(int, t.b, place, 0) - 1;
      }
      rows[slot] = row;
    }
    barrier(ALL_MEMORY);

    // Of the lanes that have the same row, the first moves it.
    const int target = rows[slot];
    int source = target;
    bool moves = target >= 0 && first_col < t.a.cols;
    for (int pair = moves ? SLOTS - 2 : -2; pair >= 0; pair -= 2) {
      const int one = rows[pair];
      const int other = rows[pair + 1];
      source = source == one ? other : source == other ? one : source;
      moves = moves && !(one == target && pair < slot) && !(other == target && pair + 1 < slot);
    }
    moves = moves && source != target;
    T entries[kSwappedColumns];
#pragma unroll
    for (int q = 0; q < kSwappedColumns; ++q) {
      entries[q] = of_real(0);
      if (moves && first_col + q < t.a.cols) entries[q] = AT(t.a, source, first_col + q);
    }
    barrier(ALL_MEMORY);
#pragma unroll
    for (int q = 0; q < kSwappedColumns; ++q) {
      if (moves && first_col + q < t.a.cols) AT(t.a, target, first_col + q) = entries[q];
    }
  }
}
