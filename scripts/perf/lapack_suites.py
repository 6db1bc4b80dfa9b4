"""The measured cases of the factorizations, and their targets."""

from perf.blas_suites import BlasSuite, Call, Cell, Figure, Row

# Speed-ups over cuSOLVER for s, d, c and z.
TARGETS = {
    "getrf": {2048: (1.1,) * 4, 8192: (1.3,) * 4, 16384: (1.6, 1.25, 1.6, 1.25)},
    "potrf": {2048: (0.9,) * 4, 8192: (1.2, 1.0, 1.2, 1.0), 16384: (1.6, 1.05, 1.6, 1.3)},
    "geqrf": {2048: (1.1,) * 4, 8192: (1.3,) * 4, 16384: (1.7, 1.3, 1.7, 1.3)},
}
SAMPLES = {2048: 7, 8192: 3, 16384: 2}
# In TFLOP/s.
BATCH_TARGETS = {
    "getrf": {8: 0.9, 16: 1.85, 32: 2.6, 64: 2.0, 128: 2.5},
    "potrf": {8: 0.4, 16: 0.9, 32: 1.8, 64: 2.6, 128: 3.3},
}
TITLES = {"getrf": "LU", "potrf": "Cholesky", "geqrf": "QR"}


def dense_suite(stem: str) -> BlasSuite:
    # geqrf2_gpu gives LAPACK's result, as cuSOLVER does.
    name, version = ("geqrf2_gpu", 2) if stem == "geqrf" else (f"{stem}_gpu", 1)

    def cell(x: str, n: int, target: float) -> Cell:
        tester = f"testing_{x}{stem}_gpu"
        call = Call(f"magma_{x}{name}", n, tester=tester, version=version, samples=SAMPLES[n])
        return Cell((call,), target)

    rows = tuple(
        Row(str(n), {x: cell(x, n, target) for x, target in zip("sdcz", targets, strict=True)})
        for n, targets in TARGETS[stem].items()
    )
    subject = f"`magma_X{name}` on squares,"
    return BlasSuite(stem, TITLES[stem], subject, Figure.FLOPS, rows, rival="cuSOLVER")


def batch_suite(stem: str, rival: str) -> BlasSuite:
    def row(n: int, target: float) -> Row:
        name = f"d{stem}_batched"
        call = Call(f"magma_{name}", n, 2**28 // (8 * n * n), align=1, tester=f"testing_{name}")
        return Row(str(n), {"d": Cell((call,), teraflops=target)})

    return BlasSuite(
        f"{stem}-batched",
        f"Batched {TITLES[stem]}",
        f"`magma_d{stem}_batched` on 256 MiB of unpadded squares,",
        Figure.FLOPS,
        tuple(row(n, target) for n, target in BATCH_TARGETS[stem].items()),
        rival=rival,
    )


def host_row(stem: str, n: int) -> Row:
    calls = {x: Call(f"magma_{x}{stem}", n, tester=f"testing_{x}{stem}") for x in "sdcz"}
    return Row(f"{stem}, {n}", {x: Cell((call,), 0.95) for x, call in calls.items()})


REFINED = Call("magma_dsgesv_gpu", 16384, tester="testing_dsgesv_gpu", samples=SAMPLES[16384])

LAPACK_SUITES = (
    *map(dense_suite, TARGETS),
    BlasSuite(
        "dsgesv",
        "Mixed precision",
        "`magma_dsgesv_gpu` with one right-hand side, beside dgetrf plus dgetrs,",
        Figure.FLOPS,
        (Row("16384", {"d": Cell((REFINED,), 1.4)}),),
        rival="cuSOLVER",
    ),
    batch_suite("getrf", "cuBLAS"),
    batch_suite("potrf", "cuSOLVER"),
    BlasSuite(
        "lapack-cpu",
        "Factorizations on the cpu back end",
        "The host interface on squares,",
        Figure.FLOPS,
        tuple(host_row(stem, n) for stem in TARGETS for n in (1000, 2000)),
        backend="cpu",
        rival="OpenBLAS",
    ),
)
