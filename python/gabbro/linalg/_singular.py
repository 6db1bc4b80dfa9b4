"""The singular value decomposition, and what rests on it."""

from typing import Any, Literal, NamedTuple, overload

import numpy as np
from numpy.linalg import LinAlgError

from .. import _core
from .._frameworks import FLOAT64, Array, Framework
from .._operands import adjoint, epsilon, operand, operands, tiny_in_double

NOT_GIVEN: Any = object()


class SVDResult(NamedTuple):
    U: Array
    S: Array
    Vh: Array


def hermitian_svd(on: Framework, a: Array, has_vectors: bool) -> tuple[Array, Array, Array]:
    w, u = _core.eigh(on, a, True, has_vectors, 0, a.shape[-1] - 1 if a.ndim > 0 else 0)
    with on.scope(a):
        order = on.xp.argsort(-abs(w), -1)
        w = on.take_along(w, order)
        if not has_vectors:
            return None, abs(w), None
        u = on.take_along(u, on.xp.broadcast_to(order[..., None, :], u.shape))
        vh = adjoint(on, on.xp.where(w[..., None, :] < 0, -u, u))
        return u, abs(w), on.pack(vh, vh.shape)


@overload
def svd(
    a: Any, full_matrices: bool = ..., compute_uv: Literal[True] = ..., hermitian: bool = ...
) -> SVDResult: ...
@overload
def svd(
    a: Any, full_matrices: bool = ..., compute_uv: bool = ..., hermitian: bool = ...
) -> Any: ...
@tiny_in_double
def svd(
    a: Any, full_matrices: bool = True, compute_uv: bool = True, hermitian: bool = False
) -> Any:
    """A = U diag(S) Vh, with S descending, or without `compute_uv` only S.

    U and Vh are square with `full_matrices`, and otherwise have min(m, n) vectors. `hermitian`
    takes them from `eigh`, which is faster. Raises LinAlgError at Inf or NaN.
    """
    on, x = operand(a)
    if hermitian:
        u, s, vh = hermitian_svd(on, x, bool(compute_uv))
    else:
        u, s, vh = _core.svd(on, x, bool(compute_uv), bool(full_matrices))
    return SVDResult(on.wrap(u, a), s, on.wrap(vh, a)) if compute_uv else s


def svdvals(x: Any, /) -> Array:
    """The descending singular values."""
    return svd(x, compute_uv=False)


def for_each_item(on: Framework, tolerance: Any, s: Array) -> Any:
    """A number or an array with the shape of the stack, to go with its singular values."""
    if isinstance(tolerance, int | float):
        return tolerance
    return on.constant(tolerance, s, on.type_of(s))[..., None]


def matrix_rank(A: Any, tol: Any = None, hermitian: bool = False, *, rtol: Any = None) -> Array:
    """How many singular values exceed `tol`, or else `rtol` times the largest.

    `rtol` defaults to max(m, n) times the type's epsilon. Either may be an array over the stack.
    """
    if rtol is not None and tol is not None:
        raise ValueError("`tol` and `rtol` can't be both set.")
    on, a = operand(A)
    with on.scope(a):
        if a.ndim < 2:
            return int((a != 0).any())
        s = svd(a, compute_uv=False, hermitian=hermitian)
        if tol is not None:
            return (s > for_each_item(on, tol, s)).sum(-1)
        if rtol is None:
            rtol = max(a.shape[-2:]) * epsilon(on, s)
        return (s > for_each_item(on, rtol, s) * s[..., :1]).sum(-1)


def pinv(a: Any, rcond: Any = None, hermitian: bool = False, *, rtol: Any = NOT_GIVEN) -> Array:
    """The pseudoinverse, without the singular values up to `rcond` times the largest.

    `rcond` defaults to 1e-15, and may be an array over the stack. `rtol` is another name for it,
    whose None stands for max(m, n) times the type's epsilon.

    If single precision cannot tell which values to keep, the work is repeated in double precision.
    """
    if rcond is not None and rtol is not NOT_GIVEN:
        raise ValueError("`rtol` and `rcond` can't be both set.")
    on, x = operand(a)
    u, s, vh = svd(x, full_matrices=False, hermitian=hermitian)
    noise = max(x.shape[-2:]) * epsilon(on, s)  # a zero singular value may come out this large
    if rcond is None and rtol is NOT_GIVEN:
        rcond = 1e-15 if on.nearest(FLOAT64) == FLOAT64 else noise
    elif rcond is None:
        rcond = noise if rtol is None else rtol
    dtype = on.type_of(x)
    wide = on.nearest(np.promote_types(dtype, FLOAT64))
    with on.scope(x):
        cutoff = for_each_item(on, rcond, s)
        if wide != dtype and ((s[..., -1:] < noise * s[..., :1]) & (cutoff < noise)).any():
            return on.wrap(on.cast(pinv(on.cast(x, wide), rcond, hermitian), dtype), a)
        inverses = on.xp.where(s > cutoff * s[..., :1], 1 / s, 0)
        return on.wrap(_core.matmul(on, adjoint(on, vh), inverses[..., None] * adjoint(on, u)), a)


@tiny_in_double
def least_squares(a: Array, b: Array, rcond: float) -> tuple[Array, Array, np.int32, Array]:
    on, a, b = operands(a, b)
    m, n = a.shape
    cutoff = rcond if 0 < rcond < 1 else epsilon(on, a) / 2
    solved, rank, s = _core.least_squares(on, a, b, cutoff)
    dtype, noise = on.type_of(a), max(m, n) * epsilon(on, a)
    wide = on.nearest(np.promote_types(dtype, FLOAT64))
    with on.scope(solved):
        if wide != dtype and cutoff < noise and (s[-1:] < noise * s[:1]).any():
            real = on.type_of(s)
            x, residuals, wide_rank, s = least_squares(on.cast(a, wide), on.cast(b, wide), rcond)
            return on.cast(x, dtype), on.cast(residuals, real), wide_rank, on.cast(s, real)
        residuals = (abs(solved[n:]) ** 2).sum(0) if rank == n < m else s[:0]
        return on.pack(solved[:n], (n, b.shape[1])), residuals, np.int32(rank), s


def lstsq(a: Any, b: Any, rcond: float | None = None) -> tuple[Array, Array, np.int32, Array]:
    """The X of least norm that minimizes ‖A X - B‖, the residuals, A's rank and singular values.

    Singular values up to `rcond` times the largest count as zero. It defaults to max(m, n) times
    the type's epsilon, and one outside (0, 1) stands for the unit roundoff. The residuals are the
    sums of squares of each column, and are empty unless the rank is n and m > n.

    It takes no stacks. Like `pinv`, it may repeat its work in double precision.
    """
    on, matrix, given = operands(a, b)
    sides = given[:, None] if given.ndim == 1 else given
    for x in (matrix, sides):
        if x.ndim != 2:
            raise LinAlgError(f"{x.ndim}-dimensional array given. Array must be two-dimensional")
    if rcond is None:
        rcond = max(matrix.shape) * epsilon(on, matrix)
    x, residuals, rank, s = least_squares(matrix, sides, float(rcond))
    with on.scope(x):
        return on.wrap(x[:, 0] if given.ndim == 1 else x, b), on.wrap(residuals, b), rank, s
