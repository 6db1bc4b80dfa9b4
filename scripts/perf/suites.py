"""The measured cases and their targets."""

from dataclasses import dataclass

from perf.results import Result

TYPES = ("s", "d", "c", "z")
OPS = ("NN", "NT", "TN")

# What the testers record when no option changes the problem.
PLAIN_OPTIONS = {
    "alpha": ("0.29", "0.29-0.86i"),
    "beta": ("-0.48", "-0.48+0.38i"),
    "matrix": ("rand",),
    "offset": ("0",),
}


@dataclass(frozen=True)
class Shape:
    extents: tuple[int, int, int]
    single_target: float
    double_target: float
    align: int = 32

    def target(self, letter: str) -> float:
        return self.single_target if letter in "sc" else self.double_target


@dataclass(frozen=True)
class Suite:
    name: str
    title: str
    shapes: tuple[Shape, ...]
    backend: str = "cuda"
    rival: str = "cuBLAS"
    prefix: str = "magmablas"
    by_bandwidth: bool = False  # targets are in TB/s, not speed-ups
    flags: tuple[str, ...] = ()

    def shape_of(self, result: Result) -> Shape | None:
        """The shape that a result measures, if it belongs to this suite."""
        options = dict(result.problem.options)
        belongs = (
            result.environment.backend == self.backend
            and result.ours.function in [f"{self.prefix}_{letter}gemm" for letter in TYPES]
            and "op" in options
            and all(options.get(key) in plain for key, plain in PLAIN_OPTIONS.items())
        )
        measured = (result.problem.shape, options.get("align"))
        matches = (shape for shape in self.shapes if (shape.extents, str(shape.align)) == measured)
        return next(matches, None) if belongs else None


def squares(sizes: tuple[int, ...], single: float, double: float) -> tuple[Shape, ...]:
    return tuple(Shape((n, n, n), single, double) for n in sizes)


def thin(target: float) -> tuple[Shape, ...]:
    # Padding 16 rows to 32 would measure another pattern of access.
    extents = ((16, 16, 2**22), (2**22, 16, 16), (8192, 16, 8192))
    return tuple(Shape(each, target, target, align=1) for each in extents)


SUITES = (
    Suite("small", "Small squares", squares((256, 512, 1024), 0.85, 0.85)),
    Suite("square", "Squares", squares((2048, 4096, 8192), 1.0, 0.95)),
    Suite("huge", "The largest square", squares((16384,), 1.0, 0.95)),
    Suite("odd", "An odd size", tuple(Shape((4097,) * 3, 1.1, 1.1, align) for align in (32, 1))),
    Suite("update", "Short k", tuple(Shape((8192, 8192, k), 0.95, 0.95) for k in (128, 512))),
    Suite("thin", "Thin shapes", thin(2.3), by_bandwidth=True),
    Suite(
        "magma",
        "The fastest route",
        (
            *squares((64, 256, 512, 1024, 2048, 4096, 4097), 0.97, 0.97),
            Shape((8192, 8192, 128), 0.97, 0.97),
            *thin(0.97),
        ),
        prefix="magma",
    ),
    Suite(
        "cpu",
        "The cpu back end",
        squares((512, 1024, 2048), 0.97, 0.97),
        backend="cpu",
        rival="OpenBLAS",
        flags=("--lapack", "--samples", "21"),
    ),
)
