"""Other people's programs, with every call that the drop-in catches offloaded.

NETLIB_DIR holds the folders blas and lapack of Debian's libblas-test and liblapack-test.
NUMPY_PYTHON is an interpreter whose NumPy and SciPy use the system's BLAS.
JUDGES=long takes more sizes and suites, and WHEEL_SHARE=i/n every n-th of the wheels' tests.
"""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from preloading import BUILD, DROP_IN, Run, lack, main, preloaded, require_backend, wheel_python

NETLIB = Path(os.environ.get("NETLIB_DIR", "/usr/lib/x86_64-linux-gnu"))
NUMPY_PYTHON = os.environ.get("NUMPY_PYTHON", "/usr/bin/python3")

IS_LONG = os.environ.get("JUDGES") == "long"

ORDERS = [0, 1, 2, 5, 20] + [3, 60] * IS_LONG
SHAPES = [(0, 1), (1, 0), (1, 1), (2, 3), (16, 10)] + [(10, 30), (40, 40)] * IS_LONG

SUITES = [f"numpy.linalg.tests.test_{name}" for name in ["linalg"] + ["regression"] * IS_LONG]
SCIPYS_SUITES = "basic decomp" + IS_LONG * (
    " batch blas decomp_cholesky decomp_cossin decomp_ldl decomp_lu decomp_polar decomp_update"
    " fblas interpolative lapack matfuncs procrustes solvers"
)
SUITES += [f"scipy.linalg.tests.test_{name}" for name in SCIPYS_SUITES.split()]

# They demand that gelsd, gesdd and gesvd change A, whose entries LAPACK leaves undefined.
ASKS_TOO_MUCH = re.compile(
    r"TestLstsq::test_overwrite\[F-.*-float-gelsd-\w+-True]"
    r"|TestSVD_GES[DV]D::test_overwrite\[.*-True-2-F-"
)

# Netlib's programs exit with 0 whatever they find.
VERDICTS_OF_FAILURE = re.compile("FAIL|FATAL|SUSPECT|ABANDONED|ILLEGAL|ERROR CODE|[*]{3}", re.I)


def with_values(text: str, label: str, values: list[int]) -> str:
    """Replaces the list whose two lines, its length and its values, end in the label."""
    lines = re.compile(rf"^.*number of values of {label}\n.*\n", re.I | re.M)
    text, found = lines.subn(f"{len(values)}\n{' '.join(map(str, values))}\n", text)
    assert found == 1, f"the input has no values of {label}"
    return text


def level3_routines(letter: str) -> list[str]:
    names = ["gemm", "symm", "trmm", "trsm", "syrk", "syr2k"]
    return [letter + name for name in names + ["hemm", "herk", "her2k"] * (letter in "cz")]


class Judge(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        require_backend()


class Netlib(Judge):
    def read(self, name: str) -> str:
        if not (NETLIB / name).exists():
            lack(f"there is no {NETLIB / name}: install libblas-test and liblapack-test")
        return (NETLIB / name).read_text()

    def judge(self, program: str, text: str) -> tuple[Run, str]:
        """Over the reference libraries, the only ones with the symbols that the programs need."""
        folders = [NETLIB / "blas", NETLIB / "lapack", os.environ.get("LD_LIBRARY_PATH")]
        search_path = ":".join(str(folder) for folder in folders if folder)
        with tempfile.TemporaryDirectory() as name:
            run = preloaded([NETLIB / program], text, Path(name), LD_LIBRARY_PATH=search_path)
            summary = run.output + "".join(path.read_text() for path in Path(name).glob("*.out"))
        self.assertEqual(run.status, 0, run.errors)
        self.assertNotIn("gabbro", run.errors)
        self.assertIsNone(VERDICTS_OF_FAILURE.search(summary), summary[:6000])
        return run, summary

    def expect_level3(self, run: Run, summary: str, name: str, symbol: str, runs: int) -> None:
        """Every call that the program checked must have been offloaded."""
        self.assertRegex(summary, rf"(?i) {name} +PASSED THE TESTS OF ERROR-EXITS")
        counts = re.findall(rf"(?i) {name} +PASSED THE .*COMPUTATIONAL TESTS \( *(\d+)", summary)
        self.assertEqual(len(counts), runs, summary)
        self.assertEqual(run.offloaded(symbol), sum(map(int, counts)), symbol)

    def blas(self, letter: str) -> None:
        text = with_values(self.read(f"blas/{letter}blat3.in"), "N", [0, 1, 7, 33, 65])
        run, summary = self.judge(f"blas/xblat3{letter}", text)
        for name in level3_routines(letter):
            self.expect_level3(run, summary, name, f"{name}_", 1)

    def cblas(self, letter: str) -> None:
        text = with_values(self.read(f"blas/{letter}in3"), "N", [2, 17, 65])
        run, summary = self.judge(f"blas/x{letter}cblat3", text)
        for name in level3_routines(letter):
            self.expect_level3(run, summary, f"cblas_{name}", f"cblas_{name}", 2)

    def linear(self, letter: str, kinds_of: dict[str, str], names: str, sizes: list[int]) -> None:
        """`kinds_of` has each family's kinds of test."""
        text = self.read(f"lapack/{letter}test.in")
        families = {letter.upper() + family: kinds for family, kinds in kinds_of.items()}
        lines = text.splitlines(keepends=True)
        first = next(i for i, line in enumerate(lines) if line.startswith(f"{letter.upper()}GE"))
        text = "".join(lines[:first] + [line for line in lines[first:] if line[:3] in families])
        # Block sizes matter only to the routines that stay with LAPACK, so one is enough.
        text = re.sub(r"(?m)^.*Number of values of NB\n.*\n.*\n", "1\n20\n1\n", text)
        for label in "MN":
            text = with_values(text, label, sizes)
        run, summary = self.judge(f"lapack/xlintst{letter}", text)
        for family, kinds in families.items():
            exits = re.findall(rf"{family} \w+ passed the tests of the error exits", summary)
            self.assertEqual(len(exits), len(kinds.split()), family)
            for kind in kinds.split():
                self.assertRegex(summary, rf"All tests for {family} {kind} +passed the threshold")
        self.expect_offloaded(run, letter, names)

    def expect_offloaded(self, run: Run, letter: str, names: str) -> None:
        if letter in "cz":
            names = re.sub(r"\bsy", "he", re.sub(r"\bor", "un", names))
        for symbol in (f"{letter}{name}_" for name in names.split()):
            self.assertGreater(run.offloaded(symbol), 0, symbol)
            # All but the tests of error exits, of which heevr has most.
            self.assertLessEqual(run.calls(symbol) - run.offloaded(symbol), 13, symbol)

    def spectral(self, letter: str, file: str, names: str, **sizes: list[int]) -> None:
        # The lines after the count of block sizes have a value for each, of which one is enough.
        text = re.sub(r"(?m)^\d+(?= +Number of (values of NB|parameter))", "1", self.read(file))
        for label, values in sizes.items():
            line = re.compile(rf"^.*Values of {label}\b.*$", re.M)
            text = line.sub(" ".join(map(str, values)), text, count=1)
            text = re.sub(r"(?m)^\d+(?= +Number of values of [MN]$)", str(len(values)), text)
        run, summary = self.judge(f"lapack/xeigtst{letter}", text)
        self.assertRegex(summary, r"All tests for \w+ +(drivers +)?passed the threshold")
        self.expect_offloaded(run, letter, names)


class Single(Netlib):
    letter = "s"

    def test_blas(self) -> None:
        self.blas(self.letter)

    def test_cblas(self) -> None:
        self.cblas(self.letter)

    def test_lapack(self) -> None:
        kinds_of = {"GE": "routines drivers", "PO": "routines drivers", "QR": "routines"}
        names = "getrf getrs gesv getri potrf potrs posv potri geqrf orgqr ormqr"
        self.linear(self.letter, kinds_of, names, [0, 1, 2, 10, 65])

    def test_triangles_and_least_squares(self) -> None:
        sizes = [0, 1, 3, 10, 50] if IS_LONG else [0, 1, 10]
        self.linear(self.letter, {"TR": "routines", "LS": "drivers"}, "trtrs gels gelsd", sizes)

    def test_eigenproblems(self) -> None:
        self.spectral(self.letter, "lapack/sep.in", "syevd syevr", N=ORDERS)

    def test_generalized_eigenproblems(self) -> None:
        self.spectral(self.letter, f"lapack/{self.letter}sg.in", "sygvd", N=[0, 1, 2, 5, 16])

    def test_singular_values(self) -> None:
        rows, columns = zip(*SHAPES, strict=True)
        self.spectral(self.letter, "lapack/svd.in", "gesdd gesvd", M=[*rows], N=[*columns])


class Double(Single):
    letter = "d"


class SingleComplex(Single):
    letter = "c"


class DoubleComplex(Single):
    letter = "z"


class NumPy(Judge):
    """Debian's, on the system's BLAS."""

    def test_products_solve_and_cholesky(self) -> None:
        probe = [NUMPY_PYTHON, "-c", "import numpy, scipy.linalg"]
        if not shutil.which(NUMPY_PYTHON) or subprocess.run(probe).returncode != 0:
            lack(f"{NUMPY_PYTHON} has no SciPy: install python3-scipy")
        script = Path(__file__).with_name("numpy_check.py")
        order = os.environ.get("NUMPY_ORDER", "300")
        run = preloaded([NUMPY_PYTHON, script, order])
        self.assertEqual((run.status, run.errors), (0, ""), run.output)
        for x in "sdcz":
            for name in (
                f"cblas_{x}gemm",
                f"cblas_{x}syrk",
                f"{x}getrf_",
                f"{x}getrs_",
                f"{x}potrf_",
            ):
                self.assertGreater(run.offloaded(name), 0, name)
        for name in "dgesv_", "zgesv_":
            self.assertGreater(run.offloaded(name), 0, name)

        # The interpreter loads its BLAS privately, and the drop-in must still find it.
        run = preloaded([NUMPY_PYTHON, script, "60"], GABBRO_OFFLOAD="auto")
        self.assertEqual((run.status, run.errors), (0, ""), run.output)
        self.assertIn("Gabbro's module is not loaded", run.output)
        self.assertGreater(run.calls("cblas_dgemm"), 0)


class Wheels(Judge):
    def test_each_wheel_is_served_under_its_own_names(self) -> None:
        command: list[str | Path] = [wheel_python(), Path(__file__).with_name("numpy_check.py")]
        run = preloaded([*command, os.environ.get("NUMPY_ORDER", "100")])
        self.assertEqual((run.status, run.errors), (0, ""), run.output)
        for x in "sdcz":
            for name in f"cblas_{x}gemm64_", f"cblas_{x}syrk64_", f"{x}getrf_", f"{x}potrf_":
                self.assertGreater(run.offloaded(f"scipy_{name}"), 0, name)
        for name in "dgesv", "zgesv", "dpotrf", "zpotrf":
            self.assertGreater(run.offloaded(f"scipy_{name}_64_"), 0, name)
        for x in "sdcz":
            self.assertGreater(run.offloaded(f"scipy_{x}pocon_"), 0, x)
            # The singular matrix goes back.
            self.assertEqual(run.offloaded(f"scipy_{x}gecon_"), run.calls(f"scipy_{x}gecon_") - 1)
        for x in "dz":
            self.assertEqual(run.calls(f"scipy_{x}copy_64_"), 2 * 40)

        for log in "", "offload":
            run = preloaded([*command, "60"], GABBRO_OFFLOAD="auto", GABBRO_LOG=log)
            self.assertEqual((run.status, run.errors), (0, ""), run.output)
            self.assertIn("Gabbro's module is not loaded", run.output)


class WheelSuites(Judge):
    def failures(self, *options: str | Path, **variables: str) -> tuple[Run, set[str]]:
        script = Path(__file__).with_name("wheel_tests.py")
        with tempfile.TemporaryDirectory() as folder:
            command = [wheel_python(), script, *options, *SUITES]
            run = preloaded(command, "", Path(folder), **variables)
        self.assertEqual(run.status, 0, run.output[-4000:] + run.errors[-4000:])
        return run, set(re.findall(r"(?m)^failed: (.*)$", run.output))

    def test_nothing_fails_that_passes_without_the_drop_in(self) -> None:
        share = os.environ.get("WHEEL_SHARE", "0/1" if IS_LONG else "0/3").split("/")
        run, failed = self.failures(*share)
        offloaded = sum(count for _, _, count in run.report)
        print(f"{run.output.splitlines()[-1]}; {offloaded} calls were offloaded")
        self.assertGreater(offloaded, 0)
        # A small share may miss a routine.
        for name in ["dsyevd_64_", "dgesdd_64_", "dgesdd_", "dsyevr_"] * (int(share[1]) <= 3):
            self.assertGreater(run.offloaded(f"scipy_{name}"), 0, name)
        failed = {name for name in failed if not ASKS_TOO_MUCH.search(name)}
        if failed:
            with tempfile.NamedTemporaryFile("w") as names:
                print(*failed, sep="\n", file=names, flush=True)
                failed -= self.failures("0", "1", f"--only={names.name}", LD_PRELOAD="")[1]
        self.assertFalse(sorted(failed), run.output[-12000:])


class ScaLapack(Judge):
    def test_four_ranks(self) -> None:
        program = BUILD / "examples" / "scalapack_solve"
        if not program.exists() or not shutil.which("mpirun"):
            lack("install libscalapack-openmpi-dev and openmpi-bin, and configure again")
        # The ranks talk through shared memory, and only they get the drop-in.
        launch = ["mpirun", "--allow-run-as-root", "--oversubscribe", "-n", "4"]
        launch += ["--mca", "pml", "ob1", "--mca", "btl", "self,vader"]
        launch += ["--mca", "oob_tcp_if_include", "lo", "-x", f"LD_PRELOAD={DROP_IN}"]
        sizes = os.environ.get("SCALAPACK_SIZES", "300 64").split()
        run = preloaded([*launch, program, *sizes], LD_PRELOAD="", GABBRO_LOG="offload,backend")
        self.assertEqual(run.status, 0, run.output + run.errors)
        self.assertRegex(run.output, r"pdgemm: .* passed\n(.*\n)*pdgesv: .* passed\n")
        for rank in range(4):
            self.assertIn(f"local rank {rank} takes device ", run.errors)
        products = [(calls, done) for name, calls, done in run.report if name == "dgemm_"]
        self.assertEqual([calls == done > 0 for calls, done in products], [True] * 4, run.report)
        self.assertGreater(run.offloaded("dtrsm_"), 0)


if __name__ == "__main__":
    main()
