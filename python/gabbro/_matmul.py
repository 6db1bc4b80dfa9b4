"""Matrix products."""

from typing import Any

import numpy as np

from . import _core
from ._frameworks import FLOAT64, Array, Framework
from ._operands import shared_framework

INT64 = np.dtype("int64")
NATIVE_MATH = 1


def matmul(x1: Any, x2: Any, /) -> Array:
    """The matrix product, as `numpy.matmul`.

    Stacks broadcast, and an array of one dimension is a row on the left or a column on the right.
    Operands that are stored by rows or by columns are not copied. A product of integers is exact,
    and wraps around as NumPy's does.
    """
    on = shared_framework(x1, x2)
    a, b = on.accept(x1), on.accept(x2)
    common, other = on.type_of(a), on.type_of(b)
    if other is not common:
        common = on.nearest(np.promote_types(common, other))
        a, b = on.cast(a, common), on.cast(b, common)
    c = _core.matmul(on, a, b) if common.kind in "fc" else exact_product(on, a, b, common)
    return c[0] if a.ndim == b.ndim == 1 else on.wrap(c, x2 if type(x1) is np.ndarray else x1)


def exact_product(on: Framework, a: Array, b: Array, dtype: np.dtype[Any]) -> Array:
    """Cuts the integers into digits so short that floating point multiplies them exactly."""
    depth = a.shape[-1] if a.ndim > 0 else 0
    width = (int(np.finfo(on.nearest(FLOAT64)).nmant) + 1 - depth.bit_length()) // 2
    if width < 1:
        raise ValueError(f"a sum of {depth} integers needs float64, which is not enabled")

    def digits(x: Array) -> list[Array]:
        """The last has the sign, so small numbers need only one."""
        x, found = on.cast(x, INT64), []
        while ((x >= 1 << width) | (x <= -1 << width)).any():
            found.append(x & (1 << width) - 1)
            x = x >> width
        return [on.cast(digit, FLOAT64) for digit in (*found, x)]

    token = _core.math_mode.set(NATIVE_MATH)
    try:
        with on.scope(a):
            of_a, of_b = digits(a), digits(b)
            total = sum(
                on.cast(_core.matmul(on, left, right), INT64) << (i + j) * width
                for i, left in enumerate(of_a)
                for j, right in enumerate(of_b)
                if (i + j) * width < 8 * dtype.itemsize
            )
    finally:
        _core.math_mode.reset(token)
    return on.cast(total, dtype)
