"""LU, Cholesky, QR and determinants."""

import warnings
from typing import Any, Literal, NamedTuple, overload

import numpy as np
from numpy.linalg import LinAlgError

from .. import _core
from .._frameworks import FLOAT64, INT32, Array, Framework
from .._operands import adjoint, diagonals, operand, require_finite, tiny_in_double


class LinAlgWarning(RuntimeWarning):
    """An LU factorization is singular."""


class QRResult(NamedTuple):
    Q: Array
    R: Array


class SlogdetResult(NamedTuple):
    sign: Array
    logabsdet: Array


@tiny_in_double
def cholesky(a: Any, /, *, upper: bool = False) -> Array:
    """The lower triangular L with A = L Lᴴ, or with `upper` the U with A = Uᴴ U.

    Only that triangle of A is read. Raises LinAlgError unless A is positive definite.
    """
    on, x = operand(a)
    factor = _core.cholesky(on, x, not upper)
    if x.ndim > 2:
        with on.scope(x):
            factor = (on.xp.triu if upper else on.xp.tril)(factor)
    return on.wrap(factor, a)


def cho_factor(
    a: Any, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True
) -> tuple[Array, bool]:
    """The Cholesky factor and `lower`, for `cho_solve`, as `scipy.linalg.cho_factor`."""
    on, a = operand(a)
    if check_finite:
        require_finite(on, a)
    return cholesky(a, upper=not lower), lower


def lu_factor(a: Any, overwrite_a: bool = False, check_finite: bool = True) -> tuple[Array, Array]:
    """L and U of P A = L U in one array, and the pivots, as `scipy.linalg.lu_factor`.

    Row i was swapped with row piv[i], counting from 0. A zero pivot gives a LinAlgWarning.
    """
    on, a = operand(a)
    if check_finite:
        require_finite(on, a)
    factors, pivots, zero = _core.lu(on, a, True)
    if zero:
        message = f"Diagonal number {zero} is exactly zero. Singular matrix."
        warnings.warn(message, LinAlgWarning, stacklevel=2)
    with on.scope(a):
        return factors, pivots - 1


def sign_and_logarithm(on: Framework, a: Array) -> tuple[Array, Array]:
    """Within a scope, and in double precision: an error in the logarithm is a relative one."""
    if a.ndim >= 2 and a.shape[-1] != a.shape[-2]:
        raise LinAlgError("Last 2 dimensions of the array must be square")
    factors, pivots, _ = _core.lu(on, a, False)
    diagonal = on.cast(diagonals(factors), np.promote_types(on.type_of(a), FLOAT64))
    moduli = abs(diagonal)
    if on.type_of(a).kind == "c":  # a complex division may overflow at a subnormal divisor
        divisors = on.xp.where(moduli == 0, 1, moduli)
        signs = diagonal.real / divisors + 1j * (diagonal.imag / divisors)
    else:
        signs = on.xp.sign(diagonal)
    stays = pivots == on.constant(np.arange(1, a.shape[-1] + 1), a, INT32)
    # Adding 0 turns the sign -0 into 0.
    return on.xp.where(stays, signs, -signs).prod(-1) + 0.0, on.xp.log(moduli).sum(-1)


@tiny_in_double
def slogdet(a: Any) -> SlogdetResult:
    """The determinant's sign and the logarithm of its modulus: 0 and -inf if A is singular."""
    on, a = operand(a)
    dtype = on.type_of(a)
    with on.scope(a):
        sign, logarithm = sign_and_logarithm(on, a)
    return SlogdetResult(on.cast(sign, dtype), on.cast(logarithm, np.finfo(dtype).dtype))


@tiny_in_double
def det(a: Any) -> Array:
    """The determinant. Use `slogdet` where it may overflow."""
    on, a = operand(a)
    with on.scope(a):
        sign, logarithm = sign_and_logarithm(on, a)
        return on.cast(sign * on.xp.exp(logarithm), on.type_of(a))


def form_q(on: Framework, factors: Array, tau: Array, width: int) -> Array:
    """The first columns of each item's I - V T Vᴴ, by batched products.

    T⁻¹ is the strict upper triangle of Vᴴ V with 1 / tau on the diagonal. Scaling its rows by tau
    makes that diagonal ones, even where tau is 0.
    """
    m, k = factors.shape[-2], tau.shape[-1]
    identity = on.constant(np.eye(m, max(k, width)), factors, on.type_of(factors))
    v = on.xp.tril(factors[..., :k], -1) + identity[:, :k]
    scaled = tau[..., None] * adjoint(on, v)
    triangle = _core.matmul(on, scaled, v)
    solved = _core.solve_triangular(on, triangle, scaled[..., :width], False, 0, True)
    return identity[:, :width] - _core.matmul(on, v, solved)


@overload
def qr(a: Any, mode: Literal["reduced", "complete"] = ...) -> QRResult: ...
@overload
def qr(a: Any, mode: Literal["r"]) -> Array: ...
@overload
def qr(a: Any, mode: Literal["raw"]) -> tuple[Array, Array]: ...
@tiny_in_double
def qr(a: Any, mode: str = "reduced") -> Any:
    """A = Q R for A of m by n, with k = min(m, n).

    "reduced" gives Q of m by k and R of k by n, "complete" Q of m by m and R of m by n, and "r"
    only R. "raw" gives the transpose of LAPACK's factors, and its tau.
    """
    if mode not in ("reduced", "complete", "r", "raw"):
        raise ValueError(f"Unrecognized mode '{mode}'")
    on, x = operand(a)
    if mode == "raw":
        factors, tau = _core.reflectors(on, x)
        return on.wrap(on.transposed(factors), a), tau

    largest_in_batch = 512
    if x.ndim <= 2 or min(x.shape[-2:]) > largest_in_batch:
        q, r = _core.qr(on, x, mode != "r", mode == "complete")
    else:
        factors, tau = _core.reflectors(on, x)
        width = x.shape[-2] if mode == "complete" else tau.shape[-1]
        with on.scope(x):
            r = on.xp.triu(factors[..., :width, :])
            q = None if mode == "r" else form_q(on, factors, tau, width)
    return on.wrap(r, a) if q is None else QRResult(on.wrap(q, a), on.wrap(r, a))
