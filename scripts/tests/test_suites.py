"""Run from scripts/: python3 -m unittest tests.test_suites"""

import itertools
import subprocess
from dataclasses import replace
from pathlib import Path
from unittest import mock

import perf_tables
from perf.cases import Case
from perf.commands import tester_program
from perf.named.gemm import PRODUCTS
from perf.named_suites import NAMED_SUITES
from perf.suites import Row, Suite
from tests.test_perf_tables import ROWS, Transcript, WithFolder, invented, run, saved

Rows = list[list[str]]
U = 2.0**-53


def case(
    function: str,
    n: int,
    ours: float,
    theirs: float,
    options: str = "",
    errors: tuple[str, str] = ("", ""),
    baseline: str = "cuBLAS",
    **cells: str,
) -> Rows:
    rows = invented(function, n, ours, theirs, options=options, **cells)
    for row, name, text in zip(rows, ("Gabbro", baseline), errors, strict=False):
        row[ROWS[0].index("implementation")], row[ROWS[0].index("errors")] = name, text
    return rows


def product(matrix: str, speedup: float, **cells: str) -> Rows:
    errors = (f"entrywise={2 * U} rms={U / 4} fallback=0.125", f"entrywise={3 * U} rms={U / 2}")
    options = f"op=NN alpha=1 beta=0 matrix={matrix}"
    return case("magmablas_dgemm", 8192, 0.01, 0.01 * speedup, options, errors, **cells)


class Tables(WithFolder):
    def shown(self, suite: str, *cases: Rows) -> str:
        return self.show(saved([ROWS[0], *itertools.chain(*cases)]), "--suites", suite).output

    def rows(self, suite: str, *cases: Rows) -> list[str]:
        return [line for line in self.shown(suite, *cases).splitlines() if line.startswith("|")][2:]

    def test_each_type_has_its_target(self) -> None:
        cases = (case(f"magma_{x}herk", 8192, 0.01, 0.025) for x in "cz")
        expected = "| herk, 8192 | 100 (2.50x) † | 100 (2.50x) | c: 3.0x; z: 2.0x |"
        self.assertEqual(self.rows("level3", *cases), [expected])

    def test_unusual_shapes_have_targets_in_double_precision_only(self) -> None:
        cases = (case(f"magma_{x}geqrf2_gpu", 64, 0.01, 0.03, m="1000000") for x in "sd")
        expected = "| 1000000 x 64 | 100 (3.00x) | 100 (3.00x) † | d: 3.4x |"
        self.assertEqual(self.rows("tall-qr", *cases), [expected])
        trmm = case("magma_dtrmm", 2, 0.01, 0.009, "align=1", m="20000")
        expected = "| trmm, 20000 x 2 | 100 (0.90x) † | d: 0.95x |"
        self.assertEqual(self.rows("extreme", trmm), [expected])
        batch = case("magma_dgetrf_batched", 1024, 0.01, 0.07, "align=1", m="1024", batch="32")
        self.assertEqual(self.rows("shapes", batch), ["| 1024 | 100 (7.00x) | d: 6.0x |"])

    def test_each_back_end_has_its_baseline(self) -> None:
        gemm = case(
            "magmablas_dgemm", 2048, 10, 9.4, "matrix=rand", baseline="CLBlast", backend="opencl"
        )
        lu = case("magma_dgetrf_gpu", 8192, 5, 4, baseline="OpenBLAS", backend="opencl")
        output = self.shown("opencl", gemm, lu)
        self.assertRegex(output, r"(?s)over CLBlast.* NN \| 100 \(0.94x\) † \| 0.95x \|")
        self.assertRegex(output, r"(?s)over OpenBLAS.* \| 200 \(0.80x\) † \| 1.0x \|")
        self.assertEqual(self.shown("getrf", lu), "")

    def test_a_changed_problem_is_not_judged(self) -> None:
        for options in ("side=R", "uplo=U", "op=T", "diag=U", "alpha=2", "nrhs=2", "cond=1e9"):
            self.assertEqual(self.rows("level3", case("magma_dtrsm", 8192, 1, 2, options)), [])
        self.assertEqual(self.rows("level3", case("magma_dtrsm", 8192, 1, 2, m="9")), [])
        self.assertTrue(self.rows("level3", case("magma_dtrsm", 8192, 1, 2, "nrhs=1 seed=7")))

    def test_several_sizes_give_their_lowest_ratio_and_any_gap(self) -> None:
        theirs = {1024: 2, 2048: 0.9, 4096: 1, 8192: 3}
        cases = [case("magma_dtrsv", n, 1, seconds) for n, seconds in theirs.items()]
        self.assertEqual(self.rows("sweep2", *cases), ["| trsv | 0.90x at 2048 † | 0.95x |"])
        self.assertIn("| 1.00x at 4096 (2 of 4 sizes) |", self.rows("sweep2", *cases[2:])[0])
        failed = case("magma_dtrsv", 8192, 1, 3, verdict="failed")
        self.assertIn("| **failed** |", self.rows("sweep2", *cases, failed)[0])

    def test_a_routine_without_a_baseline_is_judged_by_its_rate(self) -> None:
        rows = self.rows("auxiliary", case("magmablas_slange", 8192, 0.0005, 0, "norm=max"))
        self.assertEqual(rows, ["| lange, 8192, max | 2.00 † | 2.5 TB/s |"])
        for seconds, cell in {0.5: "2.00 (0.50x)", 1: "1.00 (0.25x) †"}.items():
            batch = case("magma_dpotrf_batched", 32, seconds, 0.25, "align=1", batch="32768")
            self.assertEqual(self.rows("potrf-batched", batch), [f"| 32 | {cell} | 1.8 TFLOP/s |"])

    def test_a_batch_must_meet_both_targets(self) -> None:
        cells = {(4e-4, 4e-4): "2.50 (1.00x)", (4e-4, 2e-4): "2.50 (0.50x) †"}
        for seconds, cell in {**cells, (5e-4, 1e-3): "2.00 (2.00x) †"}.items():
            batch = case("magma_sgemm_batched", 32, *seconds, "align=1", batch="65536")
            self.assertEqual(self.rows("batched", batch), [f"| 32 | {cell} | 2.3 TB/s and 0.97x |"])

    def test_variable_sizes_are_compared_with_a_fixed_one(self) -> None:
        fixed = case("magma_sgemm_batched", 32, 4e-4, 4e-4, "align=1", batch="65536")
        variable = case("magmablas_sgemm_vbatched", 64, 8e-4, 0, "align=1", batch="65536")
        expected = "| vbatched | 1.25 (0.50x) † | 0.7x |"
        self.assertEqual(self.rows("vbatched", fixed, variable), [expected])

    def test_speed_and_error_are_judged_apart(self) -> None:
        cells = {
            (1, 1): "1.00 (1.20x), error 0.50",
            (2, 2): "0.500 (0.60x) †, error 1.00",
            (1, 3): "1.00 (1.20x), error 1.50 †",
        }
        for (seconds, error), cell in cells.items():
            gemm = case(
                "magmablas_dgemm", 4096, seconds, 1.2, "", (f"normwise={error}", "normwise=2")
            )
            expected = f"| 4096 x 4096 x 4096 | {cell} | s: 2.8x; d: 1.0x; c: 3.2x; z: 2.0x |"
            self.assertEqual(self.rows("fast", gemm), [expected])

    def test_other_op_pairs_have_their_own_targets(self) -> None:
        gemm = case("magmablas_dgemm", 4096, 1, 0.96, "op=NT")
        self.assertEqual(self.rows("fast", gemm), [])
        self.assertIn("NT | 1.00 (0.96x), error - |", self.rows("varied", gemm)[0])

    def test_refused_input_is_compared_with_the_native_mode(self) -> None:
        refused = case("magmablas_dgemm", 4096, 4, 1, "matrix=opposed", ("fallback=0.975", ""))
        native = case("magmablas_dgemm", 4096, 3, 1, "matrix=opposed math=native")
        expected = "| 4096 x 4096 x 4096, `opposed`, NN | 0.250 (0.75x) †, 97.5% | 0.85x |"
        self.assertEqual(self.rows("refused", refused, native), [expected])
        self.assertIn("(no baseline)", self.rows("refused", refused)[0])

    def test_the_published_page_has_no_targets(self) -> None:
        missed = case("magmablas_dgemm", 4096, 2, 1, "matrix=rand math=native")
        inexact = case("magmablas_dgemm", 4096, 1, 1, "", ("normwise=3", "normwise=2"))
        self.assertEqual(self.shown("square,accuracy", missed, inexact).count(" † |"), 2)
        page = self.shown("published", missed, inexact)
        self.assertRegex(page, r"(?s)\| 1.50 \| ok \|.*\| 0.500 \(0.50x\) \|")
        self.assertNotRegex(page, "†|[Tt]arget")

    def test_errors_are_in_units_of_roundoff(self) -> None:
        ours = f"normwise=3 entrywise={U / 4} path=int8_residues fallback=0.25"
        errors = (ours, f"normwise=2 entrywise={2 * U}")
        rows = self.rows("accuracy", case("magmablas_dgemm", 4096, 1, 1, "matrix=graded", errors))
        self.assertEqual(
            rows, ["| d | `graded` | int8_residues | 25% | 0.250 | 2.00 | 1.50 | ok |"]
        )
        row = "| d | `lu` | 100 | 1.50x | 12.5% | 2.00 | 3.00 | 0.250 | 0.500 | ok |"
        self.assertEqual(self.rows("real-data", product("lu", 1.5))[0], row)

    def test_the_mean_needs_all_twelve_and_leaves_out_uniform_data(self) -> None:
        cases = [product(matrix, (1, 4)[i % 2]) for i, matrix in enumerate(PRODUCTS)]
        self.assertIn("| **2.00x** |", self.shown("published", product("rands", 9), *cases))
        self.assertIn("| - (11 of 12) |", self.shown("real-data", *cases[1:]))
        output = self.shown("real-data", *cases, product("lu", 2, verdict="failed"))
        self.assertIn("| - (11 of 12) |", output)
        self.assertIn("| `lu` | - | - |", output)

    def test_a_dominant_diagonal_has_a_table_of_its_own(self) -> None:
        syrk = case("magma_dsyrk", 8192, 0.01, 0.014, "matrix=dominant")
        self.assertEqual(self.rows("published", syrk), ["| syrk, 8192 | 100 (1.40x) |"])
        self.assertEqual(self.shown("level3", syrk), "")


def shrunk(suite: Suite, n: int) -> Suite:
    """The same functions and flags at one size, on the reference back end."""

    def sized(case: Case) -> Case:
        flags = (*case.flags[:2], "--samples", "1")
        return replace(case, extents=(n,), batch=case.batch and 2, flags=flags)

    def sized_row(row: Row) -> Row:
        cells = {
            x: replace(c, cases=(sized(c.cases[0]),), beside=c.beside and sized(c.beside))
            for x, c in row.cells.items()
        }
        return Row(row.label, cells)

    return replace(suite, rows=list(map(sized_row, suite.rows)), backend="reference")


class RealTesters(WithFolder):
    def setUp(self) -> None:
        super().setUp()
        self.build = self.built_folder()

    def run_suites(self, suites: list[Suite], *words: str) -> Transcript:
        with mock.patch.dict(perf_tables.SUITES, all=suites):
            return run("run", "all", "--csv", self.file, "--build", self.build, *words)

    def test_every_case_of_every_suite_gets_its_result(self) -> None:
        suites = [shrunk(suite, 3).with_ops(["NT"]) for suite in NAMED_SUITES]
        ran = self.run_suites(suites, "--format", "csv")
        self.assertEqual(ran.status, 0, ran.errors)
        cases = {case for suite in suites for case in suite.cases()}
        self.assertEqual(ran.output.count("\n"), 1 + len(cases))

    def test_a_testers_refusal_is_passed_on(self) -> None:
        ran = self.run_suites([shrunk(NAMED_SUITES[0], 2_000_000)])
        self.assert_refused(ran, "GB of host memory")

    def test_the_name_of_a_file_survives(self) -> None:
        matrix = self.folder / 'my "A", n=1 é|%41.mtx'
        matrix.write_text("%%MatrixMarket matrix array real general\n1 1\n2\n")
        tester = tester_program(Path(self.build).absolute())
        words = ["testing_dgemm", "--backend", "reference", "--samples", "1", "--nowarmup"]
        words += ["--matrix", matrix.name, "--csv", str(self.file)]
        subprocess.run([tester, *words], cwd=self.folder, check=True, capture_output=True)
        self.assertIn(
            r""" matrix='my "A", n=1 é\|%41.mtx' seed=1 """, run("show", self.file).output
        )
        summary = run("show", self.file, "--format", "csv").output
        self.assertIn(" matrix=my%20%22A%22%2C%20n%3D1%20%C3%A9%7C%2541.mtx seed=1 ", summary)
