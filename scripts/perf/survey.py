"""Random shapes of the routines that NVIDIA's libraries have too, to find where Gabbro loses."""

import itertools
import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from perf.commands import Runs
from perf.routines import ROUTINES, Cost, Routine

SMALLEST_IN_BATCH, LARGEST_IN_BATCH = 3, 400
BATCH_BYTES = 2**25
FEW_ITEMS, LARGE_ORDERS = (2, 8), (500, 2000)
# For a routine that has a largest size, this keeps a case near a second.
LARGEST_IF_SLOW = 2000
# A larger case is drawn less often, in proportion, or a few would take all the time.
USUAL_ENTRIES = 2**23
# An extreme shape has one side of up to STRETCH times the survey's largest.
STRETCH, LARGEST_SHORT_SIDE, MOST_EXTREME_ENTRIES = 200, 31, 2**24

FLAGS = {
    "ops": ("-NN", "-NT", "-TN"),
    "op": ("-NN", "-CN"),
    "uplo": ("-L", "-U"),
    "side": ("-SL", "-SR"),
    "jobz": ("-JN", "-JV"),
}
LABELS = [label for label, routine in ROUTINES.items() if routine.drawn]


@dataclass(frozen=True)
class Survey:
    labels: Sequence[str]
    types: Sequence[str]
    smallest: int
    largest: int
    seed: int
    extreme_share: float = 0

    def runs(self, cases: int, backend: str) -> dict[str, Runs]:
        """The cases are shared evenly among the routines and types."""
        slots = [
            (label, x)
            for label in self.labels
            for x in self.types
            if x in ROUTINES[label].types
            for _ in range(ROUTINES[label].weight)
        ]
        generator = random.Random(self.seed)
        generator.shuffle(slots)
        runs: dict[str, Runs] = {}
        for label, x in sorted(itertools.islice(itertools.cycle(slots), cases)):
            case = ROUTINES[label].case(x, 0, samples=5)
            size, drawn = self.draw(generator, ROUTINES[label], x)
            flags = (
                *drawn,
                *case.flags,
                "--matrix",
                "rands",
                "--math",
                "auto",
                "--backend",
                backend,
            )
            runs.setdefault(case.tester, {}).setdefault(flags, []).append(size)
        return runs

    def draw(self, generator: random.Random, routine: Routine, x: str) -> tuple[str, list[str]]:
        """The argument of -n, and the other flags."""
        extents, *traits = routine.drawn.split()
        flags = [generator.choice(FLAGS[trait]) for trait in traits if trait in FLAGS]
        is_extreme = generator.random() < self.extreme_share
        if routine.cost is Cost.BATCHED:
            if is_extreme and "few" in traits:
                sides = shape(generator, extents, traits, *map(routine.bounded, LARGE_ORDERS))
                count = generator.randint(*FEW_ITEMS)
            else:
                sides = shape(generator, extents, traits, SMALLEST_IN_BATCH, LARGEST_IN_BATCH)
                count = max(routine.items(x, max(sides.values()), BATCH_BYTES), 100)
            flags += ["--batch", str(count), "--align", "1"]
        elif is_extreme and (names := stretchable(extents, traits, flags)):
            sides = extreme_shape(generator, extents, generator.choice(names), self.largest)
            flags += ["--align", "1"]
        else:
            largest = min(self.largest, LARGEST_IF_SLOW) if routine.largest else self.largest
            sides = shape(generator, extents, traits, min(self.smallest, largest), largest)
        if "r" in sides:
            flags += ["--nrhs", str(generator.choice((1, 1, 10, min(sides["r"], sides["n"]))))]
        n = sides["n"]
        return ",".join(map(str, (sides.get("m", n), n, sides.get("k", n)))), flags


def side(generator: random.Random, smallest: int, largest: int) -> int:
    """Even on a logarithmic scale. A power of two is moved, because the suites have those."""
    drawn = round(math.exp(generator.uniform(math.log(smallest), math.log(largest))))
    if drawn & (drawn - 1) or smallest == largest:
        return drawn
    return drawn + 1 if drawn < largest else drawn - 1


def stretchable(extents: str, traits: list[str], flags: list[str]) -> str:
    """The extents that can be long alone, as they are not the order of a square operand."""
    if "side" in traits:
        return "n" if "-SL" in flags else "m"
    if "tall" in traits:
        return "m"
    return extents if "m" in extents else "k" * ("k" in extents)


def extreme_shape(
    generator: random.Random, extents: str, long: str, largest: int
) -> dict[str, int]:
    while True:
        sides = {name: side(generator, 1, min(LARGEST_SHORT_SIDE, largest)) for name in extents}
        sides[long] = side(generator, largest, STRETCH * largest)
        if math.prod(sorted(sides.values())[-2:]) <= MOST_EXTREME_ENTRIES:
            return sides


def shape(
    generator: random.Random, extents: str, traits: list[str], smallest: int, largest: int
) -> dict[str, int]:
    """A third are square."""
    while True:
        sides = {name: side(generator, smallest, largest) for name in extents}
        if generator.random() < 1 / 3:
            sides = dict.fromkeys(sides, sides["n"])
        if "tall" in traits:
            sides["n"], sides["m"] = sorted((sides["m"], sides["n"]))
        lengths = sorted(sides.values())
        has_square = len(lengths) == 1 or "side" in traits or "uplo" in traits
        entries = lengths[-1] * lengths[-1 if has_square or "r" in sides else -2]
        if generator.random() * entries < max(USUAL_ENTRIES, smallest**2):
            return sides
