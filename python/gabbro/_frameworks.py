"""What differs among NumPy, PyTorch, CuPy and JAX. A framework is never imported from here."""

import sys
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import numpy as np

Array = Any
Shape = tuple[int, ...]
Fresh = tuple[Array, int | None]  # a new array, and its address if that is quicker than an export

# The extension knows a type by its position here.
CORE_TYPES = tuple(map(np.dtype, ("float32", "float64", "complex64", "complex128", "int32")))
FLOAT32, FLOAT64, COMPLEX64, COMPLEX128, INT32 = CORE_TYPES
EXACT_TYPES = tuple(map(np.dtype, ("?", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8")))
TYPES = (*CORE_TYPES[:4], *EXACT_TYPES)


class Framework:
    """The defaults are those of a framework that follows NumPy. Types are given as NumPy's."""

    name: str
    backend = "cuda"  # that can use its arrays on a device

    def __init__(self, xp: Any) -> None:
        self.xp = xp
        self.types: dict[Any, np.dtype[Any]] = {each: each for each in TYPES}

    def accept(self, x: Any) -> Array:
        """An argument as an array that can be exported. Raises if it cannot be used."""
        return x

    def type_of(self, x: Array) -> np.dtype[Any]:
        try:
            return self.types[x.dtype]
        except KeyError:
            raise TypeError(
                f"array type {x.dtype} is unsupported in linalg: gabbro takes float32, float64, "
                "complex64, complex128, integers and booleans"
            ) from None

    def nearest(self, dtype: np.dtype[Any]) -> np.dtype[Any]:
        """The type that the framework would use for this one."""
        return dtype

    def cast(self, x: Array, dtype: np.dtype[Any]) -> Array:
        with self.scope(x):
            return x.astype(self.nearest(dtype), copy=False)

    def constant(self, values: Any, like: Array, dtype: np.dtype[Any]) -> Array:
        """Within a scope: numbers or an array, on the device of `like`."""
        return self.xp.asarray(values, dtype=self.nearest(dtype))

    def take_along(self, x: Array, indices: Array) -> Array:
        return self.xp.take_along_axis(x, indices, -1)

    def scope(self, x: Array) -> AbstractContextManager[Any]:
        """For the framework's own arithmetic on `x`."""
        return nullcontext()

    def wrap(self, result: Array, argument: Any) -> Array:
        """The result as an array of the argument's class."""
        return result

    # The extension calls the rest.

    def export(self, x: Array) -> Any:
        """A DLPack capsule, whose memory is ready for the stream."""
        return x.__dlpack__()

    def is_conjugated(self, x: Array) -> bool:
        return False

    def empty(self, like: Array, shape: Shape, core_type: int) -> Fresh:
        """A new array in C order."""
        raise NotImplementedError

    def empty_by_columns(self, like: Array, rows: int, cols: int) -> Fresh | None:
        """A new matrix of that type in Fortran's order, if that is quicker than transposing one."""
        return None

    def pack(self, x: Array, shape: Shape, transposes: bool = False) -> Array:
        """A new array in C order, of `x` broadcast to the shape and then perhaps transposed."""
        with self.scope(x):
            x = self.xp.broadcast_to(x, shape)
            return (self.transposed(x) if transposes else x).copy(order="C")

    def transposed(self, x: Array) -> Array:
        return x.swapaxes(-1, -2)

    def stream(self, device: int) -> tuple[int, object] | None:
        """The current stream and what keeps it alive, or None if a call has to wait instead."""
        return None

    def release_cache(self, like: Array) -> None:
        """Gives the device its memory back, as far as no array uses it."""


class NumPy(Framework):
    name = "a NumPy array"

    def accept(self, x: Any) -> Array:
        x = np.asarray(x)
        if not (x.dtype.isnative and x.flags.aligned):
            return x.astype(x.dtype.newbyteorder("="))
        return x

    def scope(self, x: Array) -> AbstractContextManager[Any]:
        return np.errstate(all="ignore")

    def wrap(self, result: Array, argument: Any) -> Array:
        if type(argument) is np.ndarray or not hasattr(argument, "__array_wrap__"):
            return result
        return argument.__array_wrap__(result)

    def export(self, x: Array) -> Any:
        try:
            return x.__dlpack__(max_version=(1, 0))
        except BufferError:  # a stride is not a whole number of entries
            return x.copy().__dlpack__()

    def empty(self, like: Array, shape: Shape, core_type: int) -> Fresh:
        return np.empty(shape, CORE_TYPES[core_type]), None


class PyTorch(Framework):
    name = "a PyTorch tensor"

    def __init__(self, torch: Any) -> None:
        super().__init__(torch)
        self.own = {each: getattr(torch, each.name) for each in TYPES}
        self.types = {own: each for each, own in self.own.items()}
        self.core_types = [self.own[each] for each in CORE_TYPES]
        # Unlike __dlpack__, this takes a tensor on any GPU, and orders no streams.
        self.to_dlpack = torch.utils.dlpack.to_dlpack
        self.unpack_dual = torch.autograd.forward_ad.unpack_dual
        # The public way takes several microseconds.
        self.raw_stream = getattr(torch._C, "_cuda_getCurrentRawStream", None) or (
            lambda device: torch.cuda.current_stream(device).cuda_stream
        )

    def accept(self, x: Any) -> Array:
        if x.layout is not self.xp.strided or x.is_nested:
            raise TypeError("gabbro takes dense tensors, and this one is sparse or nested")
        if not (x.is_cuda or x.is_cpu):
            raise ValueError(f"gabbro takes tensors on cpu or cuda, and this is on {x.device}")
        if (x.requires_grad and self.xp.is_grad_enabled()) or self.unpack_dual(x)[1] is not None:
            raise RuntimeError(
                "gabbro computes no gradients, and this tensor needs them: pass tensor.detach()"
            )
        return x.resolve_neg() if x.is_neg() else x

    def cast(self, x: Array, dtype: np.dtype[Any]) -> Array:
        return x.to(self.own[dtype])

    def constant(self, values: Any, like: Array, dtype: np.dtype[Any]) -> Array:
        return self.xp.as_tensor(values, dtype=self.own[dtype], device=like.device)

    def take_along(self, x: Array, indices: Array) -> Array:
        return self.xp.take_along_dim(x, indices, -1)

    def export(self, x: Array) -> Any:
        return self.to_dlpack(x.conj() if x.is_conj() else x)

    def is_conjugated(self, x: Array) -> bool:
        return bool(x.is_conj())

    def empty(self, like: Array, shape: Shape, core_type: int) -> Fresh:
        # Even `new_empty` would copy a lazily conjugated tensor.
        new, dtype = (like.conj() if like.is_conj() else like).new_empty, self.core_types[core_type]
        x = new(shape) if dtype is like.dtype else new(shape, dtype=dtype)
        return x, x.data_ptr()

    def empty_by_columns(self, like: Array, rows: int, cols: int) -> Fresh | None:
        x = (like.conj() if like.is_conj() else like).new_empty_strided((rows, cols), (1, rows))
        return x, x.data_ptr()

    def pack(self, x: Array, shape: Shape, transposes: bool = False) -> Array:
        x = x.expand(shape)
        return (x.mT if transposes else x).clone(memory_format=self.xp.contiguous_format)

    def transposed(self, x: Array) -> Array:
        return x.mT

    def stream(self, device: int) -> tuple[int, object] | None:
        return self.raw_stream(device), None

    def release_cache(self, like: Array) -> None:
        self.xp.cuda.empty_cache()


class CuPy(Framework):
    name = "a CuPy array"

    def __init__(self, cupy: Any) -> None:
        super().__init__(cupy)
        self.current_device = cupy.cuda.runtime.getDevice

    def accept(self, x: Any) -> Array:
        # Its DLPack divides the strides as unsigned numbers.
        if x.flags.c_contiguous or all(s >= 0 and s % x.itemsize == 0 for s in x.strides):
            return x
        return self.pack(x, x.shape)

    def scope(self, x: Array) -> AbstractContextManager[Any]:
        device: AbstractContextManager[Any] = x.device
        return device

    def export(self, x: Array) -> Any:
        return x.__dlpack__(stream=-1)

    def empty(self, like: Array, shape: Shape, core_type: int) -> Fresh:
        if like.data.device_id == self.current_device():
            x = self.xp.ndarray(shape, CORE_TYPES[core_type])
            return x, x.data.ptr
        with like.device:
            return self.empty(like, shape, core_type)

    def empty_by_columns(self, like: Array, rows: int, cols: int) -> Fresh | None:
        if like.data.device_id != self.current_device():
            return None
        x = self.xp.ndarray((rows, cols), like.dtype, order="F")
        return x, x.data.ptr

    def stream(self, device: int) -> tuple[int, object] | None:
        stream = self.xp.cuda.get_current_stream(device)
        return stream.ptr, stream

    def release_cache(self, like: Array) -> None:
        with like.device:
            self.xp.get_default_memory_pool().free_all_blocks()


class Jax(Framework):
    """Its arrays cannot change, so the library writes only to new ones that nobody has seen."""

    name = "a JAX array"

    def __init__(self, jax: Any) -> None:
        super().__init__(jax.numpy)
        self.jax = jax

    def accept(self, x: Any) -> Array:
        if isinstance(x, self.jax.core.Tracer):
            raise TypeError(
                "gabbro computes no gradients and cannot be traced: call it outside jit, grad "
                "and vmap"
            )
        if len(x.devices()) != 1:
            raise ValueError("gabbro takes arrays on one device, and this one is on several")
        return x

    def nearest(self, dtype: np.dtype[Any]) -> np.dtype[Any]:
        nearest: np.dtype[Any] = self.jax.dtypes.canonicalize_dtype(dtype)
        return nearest

    def scope(self, x: Array) -> AbstractContextManager[Any]:
        (device,) = x.devices()
        scope: AbstractContextManager[Any] = self.jax.default_device(device)
        return scope

    def empty(self, like: Array, shape: Shape, core_type: int) -> Fresh:
        with self.scope(like):
            zeros = self.xp.zeros(shape, CORE_TYPES[core_type])
        return self.jax.device_put(zeros, *like.devices()) if like.committed else zeros, None

    def pack(self, x: Array, shape: Shape, transposes: bool = False) -> Array:
        with self.scope(x):
            x = self.xp.broadcast_to(x, shape)
            return self.xp.array(self.transposed(x) if transposes else x, copy=True)


NUMPY = NumPy(np)
_by_module: dict[str, Framework] = {}
_by_class: dict[type, Framework] = {np.ndarray: NUMPY}


def framework_of(x: Any) -> Framework:
    """NumPy also takes whatever is no framework's array, such as a list."""
    if known := _by_class.get(type(x)):
        return known
    found: Framework = NUMPY
    for name, array_class, adapter in (
        ("torch", "Tensor", PyTorch),
        ("cupy", "ndarray", CuPy),
        ("jax", "Array", Jax),
    ):
        module = sys.modules.get(name)
        if isinstance(x, getattr(module, array_class, ())):
            found = _by_module.get(name) or _by_module.setdefault(name, adapter(module))
    _by_class[type(x)] = found
    return found
