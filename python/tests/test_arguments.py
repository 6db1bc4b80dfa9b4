"""Types, odd arrays, and errors."""

import tracemalloc
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
import scipy.linalg
from numpy.testing import assert_allclose, assert_array_equal

import gabbro
from gabbro import linalg
from homes import Home, live_in

SPD = np.array([[4.0, 2], [2, 5]])
NAN = np.array([[np.nan, 2], [2, 5]])
SINGULAR = np.ones((2, 2))


@pytest.mark.parametrize("first", ["bool", "int8", "int64", "float32", "complex64"])
@pytest.mark.parametrize("second", ["uint8", "int32", "float32", "float64"])
def test_types_promote_as_in_numpy(home: Home, first: str, second: str) -> None:
    a, b = np.array([[1, 1], [0, 1]], first), np.array([[3, 1], [2, 5]], second)
    for ours, theirs in ((gabbro.matmul, np.matmul), (linalg.solve, np.linalg.solve)):
        assert_array_equal(home.get(ours(home.put(a), home.put(b))), theirs(a, b), strict=True)


def test_large_integers_multiply_exactly(home: Home) -> None:
    a = np.array([[2**62 + 1, -(2**40) - 3], [7, -(2**63)]])
    assert_array_equal(home.get(gabbro.matmul(home.put(a), home.put(a))), a @ a, strict=True)


def test_slices_of_the_frameworks_own(home: Home) -> None:
    a = np.random.default_rng(0).normal(size=(12, 12))
    x = home.put(a)
    for part in (np.s_[1:7, 2:8], np.s_[::2, 1::2]):
        assert_allclose(home.get(linalg.inv(x[part])), np.linalg.inv(a[part]), atol=1e-10)
        assert_allclose(home.get(gabbro.matmul(x[part].T, x[:6, 3])), a[part].T @ a[:6, 3])


FAILURES: list[tuple[Callable[..., Any], Any, str]] = [
    (linalg.inv, SINGULAR, "Singular matrix"),
    (lambda a: linalg.solve(a, a), SINGULAR, "Singular matrix"),
    (linalg.cholesky, SINGULAR, "not positive definite"),
    (lambda a: linalg.eigh(a, a), SINGULAR, "not positive definite"),
    (lambda a: linalg.solve_triangular(a, a), np.diag([1.0, 0]), "singular matrix"),
    (linalg.eigh, NAN, "Eigenvalues did not converge"),
    (linalg.eig, NAN, "infs or NaNs"),
    (linalg.svd, NAN, "SVD did not converge"),
]


@pytest.mark.parametrize(("function", "matrix", "message"), FAILURES)
def test_a_failure_raises_even_in_a_stack(
    home: Home, function: Callable[..., Any], matrix: Any, message: str
) -> None:
    for a in (matrix, np.stack([SPD, matrix, SPD])):
        with pytest.raises(np.linalg.LinAlgError, match=message):
            function(home.put(a))
    function(home.put(SPD))


def test_a_singular_lu_warns_and_its_determinant_is_zero(home: Home) -> None:
    with pytest.warns(linalg.LinAlgWarning, match="Diagonal number 2"):
        linalg.lu_factor(home.put(SINGULAR))
    assert [home.get(x) for x in linalg.slogdet(home.put(SINGULAR))] == [0, -np.inf]


def test_half_precision_is_refused(home: Home) -> None:
    with pytest.raises(TypeError, match="float16 is unsupported"):
        gabbro.matmul(home.put(SPD), home.put(SPD.astype("float16")))


REFUSALS: list[tuple[Callable[[], Any], type[Exception], str]] = [
    (lambda: gabbro.matmul(SPD, np.ones((3, 1))), ValueError, r"\(2, 2\) and \(3, 1\)"),
    (lambda: gabbro.matmul(SPD, 2.0), ValueError, "scalars"),
    (lambda: gabbro.matmul([SPD] * 2, [SPD] * 3), ValueError, "cannot be broadcast"),
    (lambda: linalg.inv([["a"]]), TypeError, "unsupported"),
    (lambda: linalg.inv(SPD.astype(np.longdouble)), TypeError, "unsupported"),
    (lambda: linalg.inv(SPD[:1]), linalg.LinAlgError, "must be square"),
    (lambda: linalg.det(SPD[:1]), linalg.LinAlgError, "must be square"),
    (lambda: linalg.svd(SPD[0]), linalg.LinAlgError, "1-dimensional"),
    (lambda: linalg.eigh(1.0), linalg.LinAlgError, "0-dimensional"),
    (lambda: linalg.eigh(SPD, np.eye(3)), ValueError, "do not match"),
    (lambda: linalg.eigh(SPD, subset_by_index=(1, 2)), ValueError, "subset_by_index"),
    (lambda: linalg.lstsq(SPD, np.ones(3)), linalg.LinAlgError, "Incompatible"),
    (lambda: linalg.lstsq(NAN, np.ones(2)), linalg.LinAlgError, "did not converge"),
    (lambda: linalg.cho_factor(NAN), ValueError, "infs or NaNs"),
    (lambda: linalg.cho_solve(([SPD] * 2, np.array([True, False])), SPD), ValueError, "all lower"),
    (lambda: linalg.lu_solve((SPD, [0, 2]), SPD), ValueError, "from 0 to 1"),
    (lambda: linalg.lu_solve((SPD, [0]), SPD), ValueError, "each row"),
    (lambda: gabbro.math_mode("fast").__enter__(), ValueError, "'auto' or 'native'"),
]


@pytest.mark.parametrize(("call", "error", "message"), REFUSALS)
def test_a_bad_argument_is_named(
    call: Callable[[], Any], error: type[Exception], message: str
) -> None:
    with pytest.raises(error, match=message):
        call()


def test_a_bad_setting_is_named(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("GABBRO_OFFLOAD", "sometimes")
    with pytest.raises(ValueError, match="GABBRO_OFFLOAD is 'sometimes'"):
        linalg.inv(SPD)


def test_two_devices_do_not_mix() -> None:
    with live_in("mock") as home:
        other = home.put(SPD)
        other.gpu = 1
        with pytest.raises(ValueError, match="different devices: GPU 0 and GPU 1"):
            linalg.solve(home.put(SPD), other)
        with pytest.raises(TypeError, match="cannot mix"):
            linalg.solve(home.put(SPD), SPD)


def test_arrays_that_dlpack_cannot_describe() -> None:
    records = np.zeros((2, 2), [("value", "c16"), ("weight", "f8")])
    records["value"] = SPD
    unaligned = np.frombuffer(b"." + SPD.tobytes(), offset=1).reshape(2, 2)
    for a in (records["value"], unaligned, SPD.astype(">f8"), SPD.tolist()):
        assert_array_equal(linalg.cholesky(a), [[2, 0], [1, 2]])
    repeated = np.broadcast_to(SPD[0], (3, 2, 2))
    assert_array_equal(gabbro.matmul(repeated, repeated), repeated @ repeated)


def test_matmul_copies_no_operand(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("GABBRO_OFFLOAD", "never")
    a = np.ones((3, 4, 2, 20000))
    heads = a.transpose(1, 0, 2, 3)
    pairs = [(a[0, 0], a[1, 1].T), (a[0, 0, :, 1:], a[1, 1].T[1:]), (heads, heads[:1].mT)]
    pairs.append((np.asfortranarray(a[0, 0]), np.ascontiguousarray(a[0, 0].T)))
    for left, right in pairs:
        tracemalloc.start()
        product = gabbro.matmul(left, right)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < a[0, 0].nbytes / 4
        assert_array_equal(product, left @ right)


def test_factors_pass_to_and_from_scipy() -> None:
    a = np.random.default_rng(0).normal(size=(9, 9))
    b, definite = a[0], a @ a.T + np.eye(9)
    for factors, solves in ((linalg, scipy.linalg), (scipy.linalg, linalg)):
        assert_allclose(a @ solves.lu_solve(factors.lu_factor(a), b), b)
        assert_allclose(definite @ solves.cho_solve(factors.cho_factor(definite), b), b)


@pytest.mark.parametrize("lower", [False, True])
def test_a_stack_of_scipys_factors_has_a_flag_for_each(lower: bool) -> None:
    a = np.stack([SPD, 2 * SPD])
    factors = np.stack([scipy.linalg.cho_factor(item, lower)[0] for item in a])
    assert_allclose(a @ linalg.cho_solve((factors, np.full(2, lower)), a), a)


def test_the_type_of_a_pencil_may_be_a_float() -> None:
    assert_allclose(linalg.eigvalsh(SPD, SPD, type=2.0), np.linalg.eigvalsh(SPD @ SPD))


@pytest.mark.parametrize("dtype", ["float32", "complex64"])
def test_pinv_inverts_no_rounding_error_of_single_precision(home: Home, dtype: str) -> None:
    repeated = np.tile(np.random.default_rng(0).normal(size=(60, 3)), 2).astype(dtype)
    for a in (repeated, np.stack([np.eye(60, 6, dtype=dtype), repeated])):
        assert_allclose(
            home.get(linalg.pinv(home.put(a))), np.linalg.pinv(a), atol=1e-6, strict=True
        )
    graded = np.diag([1, 1e-9]).astype(dtype)
    assert_allclose(home.get(linalg.pinv(home.put(graded))), np.diag([1, 1e9]), rtol=1e-6)


@pytest.mark.parametrize("dtype", ["float32", "complex64"])
def test_lstsq_inverts_no_rounding_error_of_single_precision(home: Home, dtype: str) -> None:
    a = np.tile(np.random.default_rng(0).normal(size=(90, 2)), 2).astype(dtype)
    b = np.ones(90, dtype)
    x, _, rank, s = linalg.lstsq(home.put(a), home.put(b), 1e-10)
    assert_allclose(home.get(x), np.linalg.lstsq(a, b, 1e-10)[0], atol=1e-6, strict=True)
    assert (rank, home.get(s).dtype) == (2, np.float32)


@pytest.mark.parametrize("rcond", [-1, 0, 1, np.nan])
def test_an_rcond_outside_its_range_is_the_roundoff(rcond: float) -> None:
    assert_allclose(linalg.lstsq(np.diag([1, 1e-9, 1e-20]), np.ones(3), rcond)[0], [1, 1e9, 0])


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_a_product_has_the_class_of_either_operand() -> None:
    for pair in (SPD, np.matrix(SPD)), (np.matrix(SPD), SPD):
        assert type(gabbro.matmul(*pair)) is np.matrix


def test_a_zero_determinant_has_no_sign() -> None:
    assert not np.signbit(linalg.det([[1, 2], [2, 4]]))


def test_a_range_of_eigenvalues_excludes_its_lower_end(home: Home) -> None:
    w, v = linalg.eigh(home.put(np.diag([3.0, 1, 4, 2])), subset_by_value=(1, 3))
    assert_array_equal(home.get(w), [2, 3])
    assert_array_equal(abs(home.get(v)), np.eye(4)[:, [3, 0]])


def test_a_determinant_survives_partial_products_that_overflow() -> None:
    assert_allclose(linalg.det(np.diag([1e300, 1e300, -1e-300, 1e-300])), -1, rtol=1e-12)
    assert_allclose(linalg.slogdet(np.diag([1e-310j, 2])).sign, 1j)


def test_tall_stacks_go_an_item_at_a_time() -> None:
    a = np.random.default_rng(0).normal(size=(2, 33000, 2))
    q, r = linalg.qr(a)
    assert_allclose(q @ r, a, atol=1e-12)
    assert_allclose(linalg.svdvals(a), np.linalg.svdvals(a))
    assert_allclose(linalg.lu_factor(a)[0][1], linalg.lu_factor(a[1])[0])


@pytest.mark.parametrize("upper", [False, True])
def test_a_large_cholesky_reads_one_triangle_and_clears_the_other(upper: bool) -> None:
    n = 4100
    factor = np.tril(np.random.default_rng(1).random((n, n), np.float32)) + n * np.eye(n, dtype="f")
    a = scipy.linalg.blas.ssyrk(1, factor, lower=not upper)
    a[(0, -1) if not upper else (-1, 0)] = np.nan
    found = linalg.cholesky(np.asarray(a, order="F" if upper else "C"), upper=upper)
    assert_allclose(found.T if upper else found, factor, rtol=1e-5, atol=1e-5)
