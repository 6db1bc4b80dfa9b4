"""The cases of a sweep."""

import itertools
import math
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from perf.named.gemm import PRODUCTS
from sweeps.subjects import SetupError, Shape, Subject

# The kernels' tiles, panels and leaves are powers of two, or made of three small ones.
TILES = sorted([24, 48, 96, 192, *(2**power for power in range(2, 31))])
EDGES = sorted({0, 1, 2, *(tile + step for tile in TILES for step in (-1, 0, 1))})
# A shape with all extents at the edge has them at most this large if it is a batch's.
LARGEST_BATCHED_CUBE = 129
# The extents beside the one that is at an edge. They differ, so that a swap of two shows.
BYSTANDERS = (3, 7, 18, 37)
LAYOUTS = (("32", "0"), ("1", "0"), ("1", "1"), ("2", "2"), ("3", "3"))

KINDS = ("rand", "rands", "randn", "zero", "ones", "identity", "jordan", "mild_tails")
KINDS_OF_SOME = ("heavy_tails", "graded", "opposed", "triangular", "special", "dominant", "kernel")
# The largest extent of a random case, and its weight. None stands for --largest.
REACHES = {17: 20, 70: 45, 140: 20, 300: 11, None: 4}
# A thin shape's long extent goes up to this many times --largest.
THIN_STRETCH = 64
BATCH_BUDGET = 1 << 17
# A tester refuses what does not suit it, such as a singular matrix for a solver.
MOST_DRAWS = 50


@dataclass(frozen=True)
class Case:
    subject: Subject
    # Lists of options. The first that the tester does not refuse is the case.
    drafts: Iterable[list[str]]


@dataclass(frozen=True)
class Sizes:
    smallest: int
    largest: int

    def edges(self) -> list[int]:
        return [edge for edge in EDGES if self.smallest <= edge <= self.largest]


def edge_shapes(subject: Subject, sizes: Sizes) -> Iterator[Shape]:
    extents = subject.extents
    small = [size for size in BYSTANDERS if size <= sizes.largest] or [sizes.largest]
    bystanders = itertools.cycle(small)
    for edge in sizes.edges():
        if len(extents) == 1 or not subject.has("batch") or edge <= LARGEST_BATCHED_CUBE:
            yield dict.fromkeys(extents, edge)
        for at_edge in extents if len(extents) > 1 else []:
            yield {extent: edge if extent == at_edge else next(bystanders) for extent in extents}


def edge_cases(subjects: Sequence[Subject], sizes: Sizes, all_flags: bool) -> list[Case]:
    """Every shape and every set of flags occurs, and with `all_flags` every pair of the two."""
    if not sizes.edges():
        raise SetupError(f"no tile edge lies between {sizes.smallest} and {sizes.largest}")
    cases = []
    for subject in subjects:
        shapes, flag_sets = list(edge_shapes(subject, sizes)), subject.flag_sets()
        # Each tester pairs them differently, so the four types cover more between them.
        dice = random.Random(subject.name)
        count = max(len(shapes), len(flag_sets))
        turns = dice.sample(flag_sets * -(-count // len(flag_sets)), count - len(flag_sets))
        pairs = (
            itertools.product(shapes, flag_sets)
            if all_flags
            else zip(itertools.cycle(shapes), dice.sample(flag_sets + turns, count))
        )
        for shape, flags in pairs:
            words = ["-n", subject.size_text(shape), *flags]
            if subject.has("picture"):
                words += ["--iterations", "50"]
            else:
                align, offset = dice.choice(LAYOUTS)
                words += ["--matrix", "rands", "--align", align, "--offset", offset]
            if subject.has("batch"):
                words += ["--batch", dice.choice("135" if subject.cost(shape) < 1 << 16 else "2")]
            if subject.has("nrhs"):
                words += ["--nrhs", dice.choice(("1", "2", "5", "33"))]
            cases.append(Case(subject, [words]))
    return cases


def log_uniform(dice: random.Random, least: int, most: int) -> int:
    return round(least * math.pow(most / least, dice.random()))


def draw_shape(dice: random.Random, subject: Subject, sizes: Sizes) -> Shape:
    (reach,) = dice.choices(list(REACHES), list(REACHES.values()))
    if reach is None or not sizes.smallest < reach < sizes.largest:
        reach = sizes.largest
    edges = Sizes(sizes.smallest, reach).edges()

    def draw_extent() -> int:
        at_edge = edges and dice.random() < 0.3
        return dice.choice(edges) if at_edge else dice.randint(sizes.smallest, reach)

    shape = {extent: draw_extent() for extent in subject.extents}
    linear = [extent for extent in shape if subject.traits[extent] == "linear"]
    if linear and reach <= min(filter(None, REACHES)) and dice.random() < 0.3:
        longest = max(sizes.largest, 1)
        shape[dice.choice(linear)] = log_uniform(dice, longest, THIN_STRETCH * longest)
    return shape


def draw_scalar(dice: random.Random) -> str:
    if dice.random() < 0.4:
        return dice.choice(("0", "0", "1", "1", "-1", "1i"))
    scale = 10.0 ** dice.choice((0, 0, 0, -6, -3, 3, 6))
    return f"{dice.uniform(-2, 2) * scale:.3g}{dice.uniform(-2, 2) * scale:+.3g}i"


def draw_picture(dice: random.Random) -> list[str]:
    constant = f"{dice.uniform(-1, 0.4):.3f}{dice.uniform(-0.8, 0.8):+.3f}i"
    words = dice.choice((["--mandelbrot"], ["--constant", constant]))
    words += ["--zoom", f"{dice.uniform(0.5, 8):.2f}"]
    return [*words, "--iterations", str(log_uniform(dice, 1, 300))]


def draw_data(dice: random.Random, subject: Subject) -> list[str]:
    words = []
    for scalar in filter(subject.has, ("alpha", "beta")):
        words += [f"--{scalar}", draw_scalar(dice)]
    if subject.has("cond") and dice.random() < 0.15:
        words += ["--cond", dice.choice(("10", "1e2", "1e4"))]
    else:
        products = tuple(dice.sample(PRODUCTS, 3))
        words += ["--matrix", dice.choice(("rands",) * 4 + KINDS + KINDS_OF_SOME + products)]
    align = dice.choice((1, 1, 2, 4, 32, dice.randint(1, 100)))
    return [*words, "--align", str(align), "--offset", str(dice.choice((0, 0, 0, 1, 2, 3, 4, 7)))]


def draw_options(dice: random.Random, subject: Subject, sizes: Sizes) -> list[str]:
    shape = draw_shape(dice, subject, sizes)
    words = ["-n", subject.size_text(shape), *dice.choice(subject.flag_sets())]
    words += draw_picture(dice) if subject.has("picture") else draw_data(dice, subject)
    cost = subject.cost(shape)
    if subject.has("nrhs"):
        count = log_uniform(dice, 1, 150 if cost < BATCH_BUDGET else 8)
        words += ["--nrhs", str(0 if dice.random() < 0.03 else count)]
        cost *= count
    if subject.has("batch"):
        count = log_uniform(dice, 1, min(max(BATCH_BUDGET // cost, 3), 2000))
        words += ["--batch", str(0 if dice.random() < 0.03 else count)]
    if subject.has("math") and dice.random() < 0.2:
        words += ["--math", "native"]
    return [*words, "--seed", str(dice.randrange(1 << 31))]


def random_cases(subjects: Sequence[Subject], sizes: Sizes, seed: int, count: int) -> list[Case]:
    """The subjects take turns. A case depends only on the seed and on its subject's turn."""

    def drafts(subject: Subject, turn: int) -> Iterator[list[str]]:
        dice = random.Random(f"{seed} {subject.name} {turn}")
        for _ in range(MOST_DRAWS):
            yield draw_options(dice, subject, sizes)

    order = random.Random(seed).sample(subjects, len(subjects))
    turns = ((subject, turn) for turn in itertools.count() for subject in order)
    return [Case(pair[0], drafts(*pair)) for pair in itertools.islice(turns, count)]
