"""Run from scripts/: python3 -m unittest tests.test_lapack_tables"""

import itertools
import os
from unittest import mock

import perf_tables
from perf.lapack_suites import LAPACK_SUITES
from tests.test_blas_tables import SETTINGS, invented, shrunk
from tests.test_perf_tables import ROWS, WithFolder, run, saved


def beside_cusolver(case: list[list[str]]) -> list[list[str]]:
    case[1][ROWS[0].index("implementation")] = "cuSOLVER"
    return case


class Tables(WithFolder):
    def rows_shown(self, suite: str, *cases: list[list[str]]) -> list[str]:
        rows = itertools.chain(*map(beside_cusolver, cases))
        ran = self.show(saved([ROWS[0], *rows]), "--suites", suite)
        return [line for line in ran.output.splitlines() if line.startswith("|")][2:]

    def test_each_type_has_its_target(self) -> None:
        cases = (invented(f"magma_{x}getrf_gpu", 16384, 0.01, 0.015) for x in "sd")
        cells = "| 16384 | 100 (1.50x) † | 100 (1.50x) | - | - |"
        expected = f"{cells} s: 1.6x; d: 1.25x; c: 1.6x; z: 1.25x |"
        self.assertEqual(self.rows_shown("getrf", *cases), [expected])

    def test_a_changed_problem_is_not_judged(self) -> None:
        for options, rows in {"nrhs=1": 1, "nrhs=2": 0, "cond=1e9": 0}.items():
            case = invented("magma_dsgesv_gpu", 16384, 1, 2, options=f"{options} {SETTINGS}")
            self.assertEqual(len(self.rows_shown("dsgesv", case)), rows, options)

    def test_a_batch_is_judged_by_its_rate(self) -> None:
        cells = {"batch": "32768", "options": SETTINGS.replace("align=32", "align=1")}
        for seconds, cell in {0.5: "2.00 (0.50x)", 1: "1.00 (0.25x) †"}.items():
            case = invented("magma_dpotrf_batched", 32, seconds, 0.25, **cells)
            expected = f"| 32 | - | {cell} | - | - | 1.8 TFLOP/s |"
            self.assertEqual(self.rows_shown("potrf-batched", case), [expected])


class Running(WithFolder):
    def test_one_process_runs_all_on_the_gpu(self) -> None:
        lines = run("run", "lapack", "--csv", self.file, "--dry-run").output.splitlines()
        self.assertEqual(len(lines), 1)
        self.assertEqual(lines[0].count(" -n "), 3 * 3 * 4 + 1 + 2 * 5)
        self.assertNotIn("--backend cpu", lines[0])

    def test_real_testers_fill_every_cell(self) -> None:
        build = os.environ.get("GABBRO_BUILD_FOLDER")
        if not build:
            self.skipTest("GABBRO_BUILD_FOLDER does not name a build")
        suites = tuple(map(shrunk, LAPACK_SUITES))
        with mock.patch.object(perf_tables, "LAPACK_SUITES", suites):
            ran = run("run", "lapack", "lapack-cpu", "--csv", self.file, "--build", build)
        self.assertEqual(ran.status, 0, ran.errors)
        rows = [line.split(" | ") for line in ran.output.splitlines() if line.startswith("|")]
        shown = [row[1:5] for row in rows if row[0] not in ("| Case", "| ---")]
        filled = [[x for x, cell in zip("sdcz", row, strict=True) if cell != "-"] for row in shown]
        self.assertEqual(filled, [list(row.cells) for suite in suites for row in suite.rows])
