// A program that knows nothing of Gabbro. Its first argument names what it does, and it exits with
// 1 if a result is wrong.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fenv.h>
#include <link.h>
#include <math.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// Without a prototype, so that a call may pass the lengths of its strings or leave them out.
void dgemm_();
void dgesv_();
void dgeqrf_();
void dpotrf_();
void dsyevd_();

static jmp_buf* after_an_error;

void xerbla_(const char* name, const int* position, size_t length) {
  int letters = 0;
  while ((size_t)letters < length && name[letters] > ' ') ++letters;
  printf("xerbla %.*s %d\n", letters, name, *position);
  if (after_an_error != NULL) longjmp(*after_an_error, 1);
}

static void require(int holds, const char* what) {
  if (holds) return;
  printf("wrong: %s\n", what);
  exit(1);
}

static double* filled(size_t count, double value) {
  double* entries = malloc(count * sizeof(double));
  require(entries != NULL, "no memory");
  for (size_t i = 0; i < count; ++i) entries[i] = value;
  return entries;
}

static const double kOne = 1;
static const double kThree = 3;

// C = A A + 3 C on ones. Applying beta twice, or never, would show.
static void multiply(int n) {
  const size_t count = (size_t)n * n;
  double* a = filled(count, 1);
  double* c = filled(count, 1);
  dgemm_("N", "N", &n, &n, &n, &kOne, a, &n, a, &n, &kThree, c, &n);
  for (size_t i = 0; i < count; ++i) require(c[i] == n + 3, "the product");
  free(a);
  free(c);
}

static void multiply_at_exit(void) { multiply(40); }

static void spell_options(void) {
  const int n = 2;
  const double a[] = {1, 2, 3, 4};
  const double zero = 0;
  double c[3][4];
  dgemm_("n", "t", &n, &n, &n, &kOne, a, &n, a, &n, &zero, c[0], &n);
  dgemm_("N", "C", &n, &n, &n, &kOne, a, &n, a, &n, &zero, c[1], &n, (size_t)1, (size_t)1);
  dgemm_("No transpose", "Transpose", &n, &n, &n, &kOne, a, &n, a, &n, &zero, c[2], &n, (size_t)12,
         (size_t)9);
  for (int i = 0; i < 3; ++i) {
    require(c[i][0] == 10 && c[i][1] == 14 && c[i][2] == 14 && c[i][3] == 20, "A A'");
  }
}

static void pass_illegal_arguments(void) {
  const int n = 2;
  const int short_ld = 1;
  double a[] = {1, 2, 3, 4};
  double c[] = {5, 5, 5, 5};
  int pivots[2];
  int info = 0;
  dgemm_("N", "N", &n, &n, &n, &kOne, a, &n, a, &short_ld, &kThree, c, &n);
  dgesv_(&n, &n, a, &n, pivots, c, &short_ld, &info);
  require(info == -7, "info");
  require(a[0] == 1 && c[0] == 5, "the operands");
}

static void multiply_deep_in_the_stack(void) {
  volatile char room[4096] = {0};
  multiply(2 + room[0]);
}

// As an interpreter returns to its prompt. The next call comes from the same depth, or a greater.
static void jump_out_of_an_error(int goes_deeper) {
  static jmp_buf prompt;
  static int ld;
  void (*volatile const deeper)(void) = multiply_deep_in_the_stack;  // so that it is not inlined
  const int n = 2;
  const double a[] = {1, 2, 3, 4};
  double c[4] = {0};
  after_an_error = &prompt;
  if (setjmp(prompt) != 0) {
    if (goes_deeper) deeper();
  }
  ++ld;
  dgemm_("N", "N", &n, &n, &n, &kOne, a, &n, a, &ld, &kOne, c, &n);
}

static void solve_and_print_info(void) {
  const int n = 1;
  double a = 2;
  double b = 6;
  int pivot = 0;
  int info = 0;
  dgesv_(&n, &n, &a, &n, &pivot, &b, &n, &info);
  printf("info %d\n", info);
}

// Some optimized libraries overlook it.
static void factor_with_a_nan_pivot(void) {
  const int n = 2;
  double a[] = {4, 0, 0, NAN};
  int info = 0;
  dpotrf_("L", &n, a, &n, &info);
  require(info == 2, "the NaN pivot");
}

static void query_and_factor(void) {
  const int m = 2;
  const int n = 1;
  int lwork = -1;
  int info = 1;
  double a[] = {3, 4};
  double tau = 0;
  double size = 0;
  dgeqrf_(&m, &n, a, &m, &tau, &size, &lwork, &info);
  require(info == 0 && size >= 1 && a[0] == 3, "the query");
  lwork = (int)size;
  double* work = filled((size_t)lwork, 0);
  dgeqrf_(&m, &n, a, &m, &tau, work, &lwork, &info);
  require(info == 0 && a[0] == -5 && a[1] == 0.5 && tau == 1.6, "the reflector");
  free(work);
}

// One variable serves for two arguments, of which a query must change only the length.
static void vary_lengths(void) {
  const int n = 2;
  const int query = -1;
  const int short_ld = 1;
  double a[] = {2, 1, 1, 2};
  double w[2];
  double work[200];
  int iwork[200];
  int info = 1;
  dsyevd_("V", "L", &n, a, &n, w, work, &n, iwork, &query, &info);
  const double advised = work[0];
  const int lwork = 21;
  const int liwork = 13;
  require(info == 0 && advised >= lwork && iwork[0] == liwork && a[0] == 2, "the query");
  dsyevd_("V", "L", &n, a, &n, w, work, &n, iwork, &liwork, &info);
  require(info == -8 && a[0] == 2, "a short work array");
  dsyevd_("V", "L", &n, a, &n, w, work, &lwork, iwork, &n, &info);
  require(info == -10 && a[0] == 2, "a short integer array");
  dsyevd_("V", "L", &n, a, &short_ld, w, work, &lwork, iwork, &liwork, &info);
  require(info == -5 && a[0] == 2, "a short leading dimension");
  work[0] = iwork[0] = 0;
  dsyevd_("V", "L", &n, a, &n, w, work, &lwork, iwork, &liwork, &info);
  require(info == 0 && fabs(w[0] - 1) + fabs(w[1] - 3) < 1e-14, "the eigenvalues");
  require(work[0] == advised && iwork[0] == liwork, "the advice after a call");
}

enum { kThreads = 16, kRounds = 20, kOrder = 37 };

// The threads' blocks of rows lie between each other's columns.
static void* add_to_rows(void* rows) {
  const int n = kOrder;
  const int ldc = kThreads * kOrder;
  double* a = filled((size_t)n * n, 1);
  for (int round = 0; round < kRounds; ++round) {
    dgemm_("N", "T", &n, &n, &n, &kOne, a, &n, a, &n, &kOne, rows, &ldc);
  }
  free(a);
  return NULL;
}

static void multiply_in_threads(void) {
  const size_t count = (size_t)kThreads * kOrder * kOrder;
  double* c = filled(count, 0);
  pthread_t threads[kThreads];
  for (int i = 0; i < kThreads; ++i) {
    require(pthread_create(&threads[i], NULL, add_to_rows, c + i * kOrder) == 0, "a thread");
  }
  for (int i = 0; i < kThreads; ++i) pthread_join(threads[i], NULL);
  for (size_t i = 0; i < count; ++i) require(c[i] == kRounds * kOrder, "the sum of the products");
  free(c);
}

static void multiply_around_a_fork(void) {
  multiply(300);
  const pid_t child = fork();
  multiply(300);
  if (child == 0) exit(0);
  int status = 1;
  require(waitpid(child, &status, 0) == child && status == 0, "the child");
}

static void* keep_multiplying(void* order) {
  for (;;) multiply(*(const int*)order);
  return NULL;
}

// Small calls spend most of their time in locks, and larger ones inside the BLAS.
static void fork_during_calls(void) {
  static int orders[] = {1, 1, 100};
  alarm(120);
  multiply(100);
  for (int i = 0; i < 3; ++i) {
    pthread_t thread;
    require(pthread_create(&thread, NULL, keep_multiplying, &orders[i]) == 0, "a thread");
  }
  for (int round = 0; round < 100; ++round) {
    const pid_t child = fork();
    if (child == 0) {
      alarm(20);
      multiply(100);
      _exit(0);
    }
    int status = 1;
    require(waitpid(child, &status, 0) == child && status == 0, "the child");
  }
  _exit(0);
}

// The first entry is n plus or minus 2^-70, which lies between two numbers.
static void enclose_a_product(int n) {
  const size_t count = (size_t)n * n;
  double* a = filled(count, 1);
  double* c = filled(count, 0);
  const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST};
  for (int i = 0; i < 4; ++i) {
    const double beta = modes[i] == FE_UPWARD ? 0x1p-70 : -0x1p-70;
    c[0] = 1;
    fesetround(modes[i]);
    dgemm_("N", "N", &n, &n, &n, &kOne, a, &n, a, &n, &beta, c, &n);
    fesetround(FE_TONEAREST);
    require(modes[i] == FE_UPWARD      ? c[0] > n
            : modes[i] == FE_TONEAREST ? c[0] == n
                                       : c[0] < n,
            "the rounding");
  }
  free(a);
  free(c);
}

// A thread of Gabbro's that does not block the signal would take it, and end the process.
static void await_a_signal(void) {
  multiply(300);
  sigset_t awaited;
  sigemptyset(&awaited);
  sigaddset(&awaited, SIGUSR1);
  pthread_sigmask(SIG_BLOCK, &awaited, NULL);
  kill(getpid(), SIGUSR1);
  int number = 0;
  require(sigwait(&awaited, &number) == 0 && number == SIGUSR1, "the signal");
}

// Returns whether NumPy's dcopy gives what a loop does, within one array.
static int copies(double* a, int64_t n, int64_t from, int64_t incx, int64_t to, int64_t incy) {
  void (*dcopy)(const int64_t*, const double*, const int64_t*, double*, const int64_t*) = NULL;
  *(void**)&dcopy = dlsym(RTLD_DEFAULT, "scipy_dcopy_64_");
  const double* x = a + from + (incx < 0 ? (1 - n) * incx : 0);
  const double* y = a + to + (incy < 0 ? (1 - n) * incy : 0);
  for (int64_t i = 0; i < n; ++i) a[from + i * llabs(incx)] = (double)(from + i);
  double* expected = malloc((size_t)n * sizeof(double));
  for (int64_t i = 0; i < n; ++i) expected[i] = x[(incy == 0 ? n - 1 : i) * incx];
  dcopy(&n, a + from, &incx, a + to, &incy);
  int is_right = 1;
  for (int64_t i = 0; i < n; ++i) is_right &= y[i * incy] == expected[i];
  free(expected);
  return is_right;
}

// Only the first three suit threads. The shifts come in a run, as a matrix's columns do.
static void copy_long_rows(void) {
  enum { kLength = 2048, kStep = 512, kEnd = (kLength + 1) * kStep };
  multiply(9);
  double* a = calloc(kEnd + kLength, sizeof(double));
  require(copies(a, kLength, 0, kStep, kEnd, 1), "a gather");
  require(copies(a, kLength, kEnd, 1, 0, -kStep), "a scatter backwards");
  require(copies(a, kLength, kEnd, 0, 0, kStep), "a fill");
  require(copies(a, kLength, 0, kStep, kEnd, 0), "a copy to one entry");
  for (int i = 0; i < 100; ++i) require(copies(a, kLength, kStep, kStep, 0, kStep), "a shift");
  free(a);
}

static void print_exit(void) { puts("the program's handler ran"); }

static int print_if_module(struct dl_phdr_info* object, size_t size, void* unused) {
  (void)size;
  (void)unused;
  if (strstr(object->dlpi_name, "libgabbro_offload") != NULL) puts("the module is loaded");
  return 0;
}

int main(int count, char** words) {
  require(count > 1, "the command line");
  if (strcmp(words[1], "multiply") == 0) {
    for (int i = 2; i < count; ++i) multiply(atoi(words[i]));
    dl_iterate_phdr(print_if_module, NULL);
  } else if (strcmp(words[1], "at-exit") == 0) {
    atexit(multiply_at_exit);
    multiply(40);
  } else if (strcmp(words[1], "options") == 0) {
    spell_options();
  } else if (strcmp(words[1], "illegal") == 0) {
    pass_illegal_arguments();
  } else if (strcmp(words[1], "jump") == 0) {
    jump_out_of_an_error(count > 2);
  } else if (strcmp(words[1], "not-definite") == 0) {
    multiply(2);
    for (int i = 0; i < 3; ++i) factor_with_a_nan_pivot();
  } else if (strcmp(words[1], "solve") == 0) {
    solve_and_print_info();
  } else if (strcmp(words[1], "query") == 0) {
    query_and_factor();
  } else if (strcmp(words[1], "lengths") == 0) {
    vary_lengths();
  } else if (strcmp(words[1], "enclose") == 0) {
    enclose_a_product(40);
  } else if (strcmp(words[1], "fork-with-handler") == 0) {
    atexit(print_exit);
    multiply_around_a_fork();
  } else if (strcmp(words[1], "fork-during-calls") == 0) {
    fork_during_calls();
  } else if (strcmp(words[1], "copy") == 0) {
    copy_long_rows();
  } else if (strcmp(words[1], "signal") == 0) {
    await_a_signal();
  } else if (strcmp(words[1], "threads") == 0) {
    multiply_in_threads();
  } else {
    require(strcmp(words[1], "fork") == 0, "the command line");
    multiply_around_a_fork();
  }
  return 0;
}
