"""Checks the linear algebra of PyTorch, CuPy or JAX on a GPU. It knows nothing of Gabbro.

Usage: framework_check.py CHECK ORDER
"""

import sys
import threading
from collections.abc import Callable
from types import ModuleType

import numpy as np

TYPES = np.float32, np.float64, np.complex64, np.complex128
random = np.random.default_rng(1)


def uniform(rows: int, cols: int, dtype: type) -> np.ndarray:
    real, imaginary = random.uniform(-1, 1, (2, rows, cols))
    return (real + 1j * imaginary if np.dtype(dtype).kind == "c" else real).astype(dtype)


def expect_product(what: str, product: np.ndarray, *factors: np.ndarray) -> None:
    """By a product with one vector, which no drop-in takes. A vector stands for a diagonal."""
    probe = found = uniform(product.shape[1], 1, np.float64)[:, 0]
    for factor in reversed(factors):
        found = factor @ found if factor.ndim == 2 else factor * found
    wanted = product @ probe
    scale = np.linalg.norm(wanted) if len(factors) > 2 else np.prod([*map(np.linalg.norm, factors)])
    roundoffs = np.linalg.norm(found - wanted) / scale / np.finfo(product.dtype).eps
    assert roundoffs < (len(product) if len(factors) > 2 else 30), (what, product.dtype, roundoffs)


def check_library(xp: ModuleType, upload: Callable, download: Callable, n: int) -> None:
    for dtype in TYPES:
        a, b = uniform(n, n, dtype), uniform(n, n + 3, dtype)
        hermitian = a + a.conj().T
        positive = hermitian + 2 * n * np.eye(n, dtype=dtype)
        expect_product("matmul", download(upload(a) @ upload(b)), a, b)
        expect_product("solve", b, a, download(xp.linalg.solve(upload(a), upload(b))))
        lower = download(xp.linalg.cholesky(upload(positive)))
        expect_product("cholesky", positive, lower, lower.conj().T)
        expect_product("qr", b.T, *map(download, xp.linalg.qr(upload(b.T.copy()))))
        w, v = map(download, xp.linalg.eigh(upload(hermitian)))
        expect_product("eigh", hermitian, v, w, v.conj().T)
        for matrix, is_full in (b, False), (b.T.copy(), True):
            u, s, vt = map(download, xp.linalg.svd(upload(matrix), full_matrices=is_full))
            expect_product("svd", matrix, u[:, :n], s, vt)


def torch_library(n: int) -> None:
    import torch

    def download(tensor: torch.Tensor) -> np.ndarray:
        return tensor.resolve_conj().cpu().numpy()

    with torch.cuda.stream(torch.cuda.Stream()):
        check_library(torch, lambda a: torch.from_numpy(a).cuda(), download, n)
        zeros = torch.zeros(n, n, device="cuda")
        for routine in torch.linalg.inv, torch.linalg.cholesky:
            try:
                routine(zeros)
            except torch.linalg.LinAlgError:
                continue
            raise AssertionError(f"{routine} took a zero matrix")


def torch_autograd(n: int) -> None:
    """Beside the gradients on the host."""
    import torch

    def gradient(start: np.ndarray, device: str) -> torch.Tensor:
        a = torch.from_numpy(start).to(device).requires_grad_()
        positive = a @ a.mH / n + torch.eye(n, device=device)
        parts = [torch.linalg.solve(positive, a), torch.linalg.cholesky(positive)]
        parts += [torch.linalg.qr(positive).R, torch.linalg.eigvalsh(positive)]
        parts += [torch.linalg.svdvals(a), torch.stack([a, a]) @ torch.stack([a, positive]) / n]
        sum((part.abs() ** 4).sum() for part in parts).backward()
        return a.grad.cpu()

    for dtype in TYPES:
        start = uniform(n, n, dtype)
        found, wanted = gradient(start, "cuda"), gradient(start, "cpu")
        error = torch.linalg.norm(found - wanted) / torch.linalg.norm(wanted)
        assert error < 10 * n * np.finfo(dtype).eps, (dtype, error)


def torch_modes(n: int) -> None:
    """Of its 17 exact products, cuBLAS must get the small, the captured and the TF32 one."""
    import torch

    a = torch.ones(n, n, device="cuda")
    a[:8, :8] @ a[:8, :8]  # makes the handle, which a capture cannot
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        captured = a @ a
    assert (a @ a == n).all()
    a *= 2
    graph.replay()
    assert (captured == 4 * n).all()
    torch.set_float32_matmul_precision("high")
    assert (a @ a == 4 * n).all()
    torch.set_float32_matmul_precision("highest")
    assert (a @ a == 4 * n).all()

    def multiply(value: int) -> None:
        with torch.cuda.stream(torch.cuda.Stream()):
            for _ in range(3):
                torch.cuda._sleep(20_000_000)  # so that a product on another stream comes too soon
                b = torch.full((n, n), float(value := value + 1), device="cuda")
                results.append(bool((b @ b == value * value * n).all()))

    results: list[bool] = []
    threads = [threading.Thread(target=multiply, args=(value,)) for value in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == 12 * [True]


def cupy_library(n: int) -> None:
    import cupy

    with cupy.cuda.Stream(non_blocking=True):
        check_library(cupy, cupy.asarray, cupy.asnumpy, n)


def jax_library(n: int) -> None:
    import jax

    jax.config.update("jax_enable_x64", True)
    jax.config.update("jax_default_matmul_precision", "highest")
    check_library(jax.numpy, jax.numpy.asarray, np.asarray, n)


if __name__ == "__main__":
    globals()[sys.argv[1]](int(sys.argv[2]))
