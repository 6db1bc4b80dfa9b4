"""The places where a test's arrays can live: a framework, a device and a stream."""

import ctypes
import functools
import importlib
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
import pytest

import gabbro
from gabbro import _frameworks


@dataclass
class Home:
    put: Callable[[Any], Any]  # a NumPy array there, in the same order if the framework has orders
    get: Callable[[Any], Any]
    holds: Callable[[Any], bool]


@functools.cache
def backend() -> str:
    return gabbro.info().rpartition("selected: ")[2]


def framework(name: str, on_gpu: bool = False) -> Any:
    """Skips the test without it, unless a GPU is both wanted and required."""
    if on_gpu and "cuda" in os.environ.get("GABBRO_REQUIRE_BACKEND", ""):
        return importlib.import_module(name)
    if on_gpu and backend() != "cuda":
        pytest.skip("there is no GPU")
    return pytest.importorskip(name)


class MockArray(np.ndarray[Any, Any]):
    """Host memory that claims to be on a GPU, and so takes that path on a host back end."""

    gpu = 0


class MockFramework(_frameworks.NumPy):
    def accept(self, x: Any) -> Any:
        return x

    def export(self, x: Any) -> Any:
        capsule = super().export(x)
        pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
        tensor = pointer(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dltensor_versioned")
        device_offset, cuda = 40, 2
        (ctypes.c_int32 * 2).from_address(tensor + device_offset)[:] = cuda, getattr(x, "gpu", 0)
        return capsule

    def empty(self, like: Any, shape: tuple[int, ...], core_type: int) -> Any:
        """Filled with NaN, so that an entry that is never written shows."""
        fresh, _ = super().empty(like, shape, core_type)
        fresh.reshape(-1).view(np.uint8)[:] = 0xFF
        return fresh.view(MockArray), None

    def stream(self, device: int) -> tuple[int, object] | None:
        return 0, None


def use_mock(mock: MockFramework) -> None:
    if backend() not in ("cpu", "reference"):
        pytest.skip("the mock needs a host back end")
    mock.backend = backend()
    _frameworks._by_class[MockArray] = mock


@contextmanager
def live_in(name: str) -> Iterator[Home]:
    on_gpu, on_side = "gpu" in name, "side" in name
    if name == "numpy":
        yield Home(np.asarray, np.asarray, lambda x: isinstance(x, np.ndarray | np.generic))
    elif name == "mock":
        use_mock(MockFramework(np))
        yield Home(
            lambda x: x.view(MockArray), np.array, lambda x: isinstance(x, np.ndarray | np.generic)
        )
    elif name.startswith("torch"):
        torch = framework("torch", on_gpu)
        device = "cuda" if on_gpu else "cpu"
        with torch.cuda.stream(torch.cuda.Stream() if on_side else None):
            yield Home(
                lambda x: torch.from_numpy(x.copy(order="K")).to(device),
                lambda x: x.numpy(force=True),
                lambda x: isinstance(x, torch.Tensor) and x.device.type == device,
            )
    elif name.startswith("cupy"):
        cupy = framework("cupy", on_gpu)
        with cupy.cuda.Stream(non_blocking=True) if on_side else cupy.cuda.Stream.null:
            yield Home(
                lambda x: cupy.asarray(x, order="F" if np.isfortran(x) else "C", blocking=True),
                cupy.asnumpy,
                lambda x: isinstance(x, cupy.ndarray),
            )
    else:
        jax = framework("jax", on_gpu)
        jax.config.update("jax_enable_x64", True)
        place = jax.devices("gpu" if on_gpu else "cpu")[0]
        yield Home(
            lambda x: jax.device_put(x.copy(), place),
            np.asarray,
            lambda x: isinstance(x, jax.Array) and x.devices() == {place},
        )


NAMES = [
    "numpy",
    "mock",
    "torch_cpu",
    "jax_cpu",
    "torch_gpu",
    "torch_gpu_side",
    "cupy_gpu",
    "cupy_gpu_side",
    "jax_gpu",
]
