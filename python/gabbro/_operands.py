"""Arguments as arrays of one framework, in the type that numpy.linalg would give its result."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import numpy as np

from ._frameworks import COMPLEX64, FLOAT32, FLOAT64, Array, Framework, framework_of

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
TINY_SIZE = 256


def floating(dtype: np.dtype[Any]) -> np.dtype[Any]:
    return dtype if dtype.kind in "fc" else FLOAT64


def shared_framework(a: Any, b: Any) -> Framework:
    on = framework_of(a)
    if type(b) is not type(a) and (other := framework_of(b)) is not on:
        raise TypeError(
            f"gabbro cannot mix {on.name} with {other.name}: give it arrays of one kind on one "
            "device"
        )
    return on


def operand(a: Any) -> tuple[Framework, Array]:
    on = framework_of(a)
    a = on.accept(a)
    return on, a if on.type_of(a).kind in "fc" else on.cast(a, FLOAT64)


def operands(a: Any, b: Any) -> tuple[Framework, Array, Array]:
    on = shared_framework(a, b)
    a, b = on.accept(a), on.accept(b)
    first, second = on.type_of(a), on.type_of(b)
    if first is second and first.kind in "fc":
        return on, a, b
    common = np.promote_types(floating(first), floating(second))
    return on, on.cast(a, common), on.cast(b, common)


def is_tiny_single(x: Any) -> bool:
    return isinstance(x, np.ndarray) and x.size <= TINY_SIZE and x.dtype.char in "fF"


def narrowed(x: Any) -> Any:
    if isinstance(x, tuple):
        return getattr(x, "_make", tuple)(map(narrowed, x))
    with np.errstate(over="ignore"):
        return x.astype({"f": FLOAT32, "c": COMPLEX64}.get(x.dtype.kind, x.dtype))


def tiny_in_double(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """numpy.linalg computes single precision in double. On tiny arrays that costs us nothing."""

    @wraps(function)
    def call(*given: Any, **options: Any) -> Any:
        if given and isinstance(given[0], np.ndarray) and is_tiny_single(given[0]):
            b = given[1] if len(given) > 1 else options.get("b")
            if b is None or isinstance(b, str | int) or is_tiny_single(b):
                a = given[0].astype(np.promote_types(given[0].dtype, FLOAT64))
                untyped: Any = function
                return narrowed(untyped(a, *given[1:], **options))
        return function(*given, **options)

    return call


def is_finite(on: Framework, x: Array) -> bool:
    with on.scope(x):
        return bool(on.xp.isfinite(x).all())


def require_finite(on: Framework, *arrays: Array) -> None:
    if not all(is_finite(on, x) for x in arrays):
        raise ValueError("array must not contain infs or NaNs")


def epsilon(on: Framework, x: Array) -> float:
    return float(np.finfo(on.type_of(x)).eps)


def diagonals(x: Array) -> Array:
    return x.diagonal(0, -2, -1)


def adjoint(on: Framework, x: Array) -> Array:
    return on.transposed(x).conj()
