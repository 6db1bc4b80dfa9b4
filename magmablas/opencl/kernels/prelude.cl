// What every program starts with, after job.h. The host defines GROUP, the size of a work-group,
// and IS_DOUBLE and IS_COMPLEX, which choose the element type T.

#if IS_DOUBLE
typedef double Real;
#else
typedef float Real;
#endif

#if IS_COMPLEX

// Not a vector type, which would need the alignment of a whole element.
typedef struct {
  Real re;
  Real im;
} T;

T of_parts(Real re, Real im) {
  const T z = {re, im};
  return z;
}
Real re(T z) { return z.re; }
Real im(T z) { return z.im; }
T times(T a, T b) { return of_parts(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re); }
T times_plus(T a, T b, T c) {
  return of_parts(c.re + a.re * b.re - a.im * b.im, c.im + a.re * b.im + a.im * b.re);
}

#else

typedef Real T;

T of_parts(Real re, Real im) { return re; }
Real re(T x) { return x; }
Real im(T x) { return 0; }
T times(T a, T b) { return a * b; }
T times_plus(T a, T b, T c) { return a * b + c; }

#endif

T of_real(Real x) { return of_parts(x, 0); }
bool equals(T x, Real number) { return re(x) == number && im(x) == 0; }
T plus(T a, T b) { return of_parts(re(a) + re(b), im(a) + im(b)); }
T minus(T a, T b) { return of_parts(re(a) - re(b), im(a) - im(b)); }
T conjugate_if(bool wanted, T x) { return of_parts(re(x), wanted ? -im(x) : im(x)); }
T divided(T x, Real divisor) { return of_parts(re(x) / divisor, im(x) / divisor); }
T times_power_of_two(T x, int power) { return of_parts(ldexp(re(x), power), ldexp(im(x), power)); }
Real larger_part(T x) { return fmax(fabs(re(x)), fabs(im(x))); }
Real sum_of_parts(T x) { return fabs(re(x)) + fabs(im(x)); }
int exponent_of(Real size) { return size > 0 && size < INFINITY ? ilogb(size) : 0; }

// A real factor scales each part alone, so that an Inf in one does not become a NaN in the other.
T scaled(T factor, T x) {
  return im(factor) == 0 ? of_parts(re(factor) * re(x), re(factor) * im(x)) : times(factor, x);
}

// Overflows or underflows only if its result does.
T quotient(T a, T b) {
  if (im(b) == 0) return divided(a, re(b));
  if (larger_part(b) == INFINITY) return divided(a, INFINITY);
  const int a_exponent = exponent_of(larger_part(a));
  const int b_exponent = exponent_of(larger_part(b));
  a = times_power_of_two(a, -a_exponent);
  b = times_power_of_two(b, -b_exponent);
  const T near_one = divided(times(a, conjugate_if(true, b)), re(b) * re(b) + im(b) * im(b));
  return times_power_of_two(near_one, a_exponent - b_exponent);
}

// Equal terms all round one way, so a long sum is taken in runs of this many.
#define LONGEST_RUN 64

typedef struct {
  T earlier;  // runs
  T run;
  int terms;
} LongSum;

LongSum empty_sum(void) {
  const LongSum sum = {of_real(0), of_real(0), 0};
  return sum;
}

LongSum with_product(LongSum sum, T a, T b) {
  sum.run = times_plus(a, b, sum.run);
  if (++sum.terms < LONGEST_RUN) return sum;
  const LongSum next = {plus(sum.earlier, sum.run), of_real(0), 0};
  return next;
}

T total_of(LongSum sum) { return plus(sum.earlier, sum.run); }

typedef struct {
  global char* first;
  Index rows;
  Index cols;
  Index row_step;
  Index col_step;
} Matrix;

#define ENTRY(Type, matrix, i, j) \
  (((global Type*)(matrix).first)[(i) * (matrix).row_step + (j) * (matrix).col_step])
#define AT(matrix, i, j) ENTRY(T, matrix, i, j)

bool in_region(Index flags, Index i, Index j) {
  return !((flags & kLower) && i < j) && !((flags & kUpper) && i > j);
}

int integer_or_zero(Matrix a) { return a.rows > 0 ? ENTRY(int, a, 0, 0) : 0; }

bool has_entry(Matrix a, Index i, Index j) { return i < a.rows && j < a.cols; }

// An entry of A as the flags describe it.
T entry_of_a(Matrix a, Index flags, Index i, Index j) {
  const bool mirrored = (flags & kSymmetric) && !in_region(flags, i, j);
  const T stored = AT(a, mirrored ? j : i, mirrored ? i : j);
  if ((flags & kHermitian) && i == j) return of_real(re(stored));
  return conjugate_if(((flags & kConjugateA) != 0) != (mirrored && (flags & kHermitian)), stored);
}

// A work-item's part of a job. Those beyond the last item get empty matrices.
typedef struct {
  Matrix a;
  Matrix b;
  Matrix c;
  Index i;
  Index j;
  int lane;
  int lanes;
  int lane_step;  // between the local ids of a task's lanes
} Task;

Matrix matrix_at(global char* buffer, Layout layout, Index shift, bool exists) {
  const Matrix matrix = {buffer + (layout.offset + shift), exists ? layout.rows : 0,
                         exists ? layout.cols : 0, layout.row_step, layout.col_step};
  return matrix;
}

Task task_of(global char* a, global char* b, global char* c, global const ItemLayout* list,
             Job job) {
  const int id = get_local_id(0);
  const int lanes = job.lanes;
  const int tasks = GROUP / lanes;
  const bool spread = (job.flags & kSpreadLanes) != 0;
  const Index number =
      (job.first_group + (Index)get_group_id(0)) * tasks + (spread ? id % tasks : id / lanes);
  const Index line = number / job.height;
  const Index place = line / job.width;
  const bool exists = place < job.items;
  const Index item = exists ? place : 0;
  ItemLayout layouts = job.first_item;
  if (job.has_list) layouts = list[item];

  Task task;
  task.a = matrix_at(a, layouts.matrices[0], item * job.item_strides[0], exists);
  task.b = matrix_at(b, layouts.matrices[1], item * job.item_strides[1], exists);
  task.c = matrix_at(c, layouts.matrices[2], item * job.item_strides[2], exists);
  task.i = number - line * job.height;
  task.j = line - place * job.width;
  task.lane = spread ? id / tasks : id % lanes;
  task.lanes = lanes;
  task.lane_step = spread ? tasks : 1;
  return task;
}

typedef struct {
  T alpha;
  T beta;
  T gamma;
  T delta;
} Scalars;

// All kernels have these parameters. OpenCL C allows local variables only in the kernel itself.
#define KERNEL(name)                                                       \
  kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void name(     \
      global char* a_buffer, global char* b_buffer, global char* c_buffer, \
      global const ItemLayout* list, const Job job, const Scalars scalars)
#define THIS_TASK task_of(a_buffer, b_buffer, c_buffer, list, job)

// The sum of a task's terms, in a fixed order, for each of its lanes. The whole group must call it.
T sum_over_lanes(local T* terms, T term, int lane, int lanes, int lane_step) {
  const int id = get_local_id(0);
  terms[id] = term;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int gap = lanes / 2; gap > 0; gap /= 2) {
    if (lane < gap) terms[id] = plus(terms[id], terms[id + gap * lane_step]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  const T sum = terms[id - lane * lane_step];
  barrier(CLK_LOCAL_MEM_FENCE);
  return sum;
}
