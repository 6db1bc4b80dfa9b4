"""Checks NumPy's and SciPy's products, solves, Cholesky factors and estimates of the order given.

Residuals are taken on a few vectors with einsum, which calls no BLAS.
"""

import sys
from pathlib import Path

import numpy as np
import scipy.linalg

random = np.random.default_rng(1)


def uniform(rows: int, cols: int, dtype: type) -> np.ndarray:
    real, imaginary = random.uniform(-1, 1, (2, rows, cols))
    return (real + 1j * imaginary if np.issubdtype(dtype, np.complexfloating) else real).astype(
        dtype
    )


def times(a: np.ndarray, x: np.ndarray) -> np.ndarray:
    return np.einsum("ij,jk->ik", a.astype(np.complex128), x.astype(np.complex128))


def is_product(what: str, product: np.ndarray, left: np.ndarray, right: np.ndarray) -> bool:
    probes = uniform(right.shape[1], 2, np.float64)
    error = np.linalg.norm(times(product, probes) - times(left, times(right, probes)))
    scale = np.linalg.norm(left) * np.linalg.norm(right) * np.finfo(product.dtype).eps
    print(f"{what}, {product.dtype}: error of {error / scale:.2g} roundoffs")
    return bool(error < 30 * scale)


def estimates_are_close(lu: np.ndarray, upper: np.ndarray) -> bool:
    """An estimate of the inverse's norm is a lower bound, and seldom off by a factor of 3."""
    gecon, pocon = scipy.linalg.get_lapack_funcs(("gecon", "pocon"), (lu,))
    a = (np.tril(lu, -1) + np.eye(len(lu))) @ np.triu(lu)  # in double precision
    positive = upper.conj().T @ upper
    cases = [(a, 1, gecon(lu, 2, "1")), (a, np.inf, gecon(lu, 2, "I"))]
    cases += [(positive, 1, pocon(upper, 2)), (positive, 1, pocon(upper.conj().T, 2, "L"))]
    ratios = [2 * rcond * np.linalg.norm(np.linalg.inv(x), kind) for x, kind, (rcond, _) in cases]
    singular = lu.copy()
    singular[-1, -1] = 0
    print(f"rcond, {lu.dtype}: {np.round(ratios, 3)} times the true one")
    return all(0.99 < ratio < 3 for ratio in ratios) and gecon(singular, 2)[0] == 0


def long_columns_are_copied(dtype: type) -> bool:
    """The rows are pages apart. NumPy widens single precision, and so needs no other type."""
    rows = np.zeros((2100, 520), dtype)
    tall = rows[:, :40]
    tall[:] = uniform(*tall.shape, dtype)
    return all(
        np.array_equal(*(np.linalg.svd(y, compute_uv=False) for y in (x, x.copy("F"))))
        for x in (tall, tall[::-1])
    )


def check(n: int, dtype: type) -> bool:
    a, b = uniform(n, n, dtype), uniform(n, n + 3, dtype)
    part = b[1:, 2:-2]
    positive = a @ a.conj().T + n * np.eye(n, dtype=dtype)
    lower, upper = np.linalg.cholesky(positive), scipy.linalg.cholesky(positive)
    lu = scipy.linalg.lu_factor(a)
    results = [
        is_product("a @ b", a @ b, a, b),
        is_product("a.T @ b", a.T @ b, a.T, b),
        is_product("b @ b.T", b @ b.T, b, b.T),
        is_product("a slice", a[:, 1:] @ part, a[:, 1:], part),
        is_product("numpy solve", b, a, np.linalg.solve(a, b)),
        is_product("scipy solve", b, a, scipy.linalg.solve(a, b)),
        is_product("scipy lu_solve", b, a, scipy.linalg.lu_solve(lu, b)),
        is_product("numpy cholesky", positive, lower, lower.conj().T),
        is_product("scipy cholesky", positive, upper.conj().T, upper),
        estimates_are_close(lu[0], upper),
    ]
    return all(results)


if __name__ == "__main__":
    types = np.float32, np.float64, np.complex64, np.complex128
    passed = [check(int(sys.argv[1]), dtype) for dtype in types]
    passed += map(long_columns_are_copied, (np.float64, np.complex128))
    if "libgabbro_offload" not in Path("/proc/self/maps").read_text():
        print("Gabbro's module is not loaded")
    sys.exit(0 if all(passed) else 1)
