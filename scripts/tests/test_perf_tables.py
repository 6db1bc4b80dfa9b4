"""Run from scripts/: python3 -m unittest tests.test_perf_tables

results_v1.csv holds invented figures. It stands for users' stored files, so it never changes.
"""

import contextlib
import csv
import io
import itertools
import os
import random
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import perf_tables

STORED = Path(__file__).with_name("results_v1.csv")
TEXT = STORED.read_text(encoding="utf-8").replace('align=32 offset=0",0.0', 'math=native",0.0', 4)
ROWS = list(csv.reader(io.StringIO(TEXT)))
SETTINGS = "matrix=rands seed=1 align=32 offset=0 math=auto"
CASES = itertools.count(1)


class Transcript(NamedTuple):
    status: int | str | None
    output: str
    errors: str


def run(*words: object) -> Transcript:
    output, errors = io.StringIO(), io.StringIO()
    status: int | str | None
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
        try:
            status = perf_tables.main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
    return Transcript(status, output.getvalue(), errors.getvalue())


def saved(rows: list[list[str]], delimiter: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def invented(function: str, n: int, ours: float, theirs: float, **cells: str) -> list[list[str]]:
    """A case of 10^12 flops and 10^9 bytes, with the seconds of Gabbro and, unless 0, of cuBLAS."""
    shared = {"case": str(next(CASES)), "m": "", "n": str(n), "k": "", "options": SETTINGS}
    shared |= {"work": "1e12", "bytes": "1e9", "function": function, **cells}
    rows = []
    for row, seconds in zip(ROWS[1:3], (ours, theirs), strict=True):
        if seconds:
            timing = {"seconds": str(seconds), "work_per_second": str(1e12 / seconds)}
            rows.append(list({**dict(zip(ROWS[0], row, strict=True)), **shared, **timing}.values()))
    return rows


class WithFolder(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.file = self.folder / "results.csv"

    def built_folder(self) -> str:
        """Skips the test without one."""
        if not (build := os.environ.get("GABBRO_BUILD_FOLDER")):
            self.skipTest("GABBRO_BUILD_FOLDER does not name a build")
        return build

    def show(self, text: str, *words: object) -> Transcript:
        self.file.write_bytes(text.encode("utf-8"))
        return run("show", self.file, *words)

    def assert_refused(self, ran: Transcript, cause: str) -> None:
        self.assertEqual((ran.status, ran.output), (1, ""))
        self.assertIn(cause, ran.errors.splitlines()[-1])


class Tables(WithFolder):
    def test_version_1_gives_these_rows(self) -> None:
        ran = run("show", STORED)
        self.assertEqual((ran.status, ran.errors), (0, ""))
        for line in (
            "| d | `rand` | - | - | 18.0 | 18.0 | 1.00 | ok |",
            "| 16 x 16 x 4194304, unpadded, TN | 2.68 (2.00x) | 2.3 TB/s |",
            "| 512 x 512 x 512, NT | 134 (1.00x) | 0.97x |",
            "| gabbro_zjulia | 2048 x 1024 | zoom=2 iterations=1024 | 2000 Giteration/s | - | ok |",
            (
                "Measured on Example GPU (cuda back end; Gabbro 0.1.0, cuBLAS 13.1.0; "
                "commit 0123456789ab)."
            ),
        ):
            self.assertIn(line, ran.output.splitlines())
        self.assertEqual(run("show", STORED, "--format", "csv").output.count("\n"), 1 + 5)

    def test_the_script_prints_utf8_in_any_locale(self) -> None:
        command = [sys.executable, "-B", perf_tables.__file__, "show", str(STORED)]
        output = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "ascii"})
        self.assertEqual(output.decode("utf-8"), run("show", STORED).output)

    def test_suites_are_chosen_in_any_case(self) -> None:
        output = run("show", STORED, "--suites", "THIN, cpu").output
        headings = [line for line in output.splitlines() if line.startswith("#")]
        self.assertEqual(headings, ["### Thin shapes", "### The cpu back end"])
        self.assert_refused(run("show", STORED, "--suites", "odd"), "no result belongs to odd")

    def test_a_failed_check_hides_the_rate_until_a_later_run_replaces_it(self) -> None:
        failed = TEXT.replace('"ok"', '"failed"', 1)
        ran = self.show(failed)
        self.assertEqual(ran.status, 1)
        self.assertIn(", NN | **failed** |", ran.output)
        earlier = failed.replace("20260102", "20260101")
        self.assertEqual(self.show(TEXT + earlier), self.show(TEXT))

    def test_no_table_gives_the_rate_of_a_failed_check(self) -> None:
        other = TEXT.replace("matrix=rand", "matrix=zero")
        self.assertIn("| - | - | **failed** |", self.show(other.replace("ok", "failed", 1)).output)
        baseline_failed = saved([*ROWS[:2], [*ROWS[2][:-1], "failed"]])
        self.assertIn("| 55.0 (baseline failed) |", self.show(baseline_failed).output)

    def test_only_a_baseline_may_write_to_the_padding(self) -> None:
        def shown(row: int, faults: str) -> str:
            rows = [list(cells) for cells in ROWS[:3]]
            rows[row][ROWS[0].index("faults")], rows[row][-1] = faults, "failed"
            return self.show(saved(rows)).output

        padding = "padding written at C(9, 1)"
        self.assertIn("| 55.0 (0.96x) |", shown(2, padding))
        self.assertIn("| 55.0 (baseline failed) |", shown(2, f"{padding}; NaN or Inf at C(1, 1)"))
        self.assertIn("| **failed** |", shown(1, padding))

    def test_another_device_gets_its_own_table(self) -> None:
        other = TEXT.replace("Example GPU", "Other GPU").replace("20260102", "20260103")
        self.assertEqual(self.show(TEXT + other).output.count("### Squares"), 2)

    def test_a_changed_problem_is_not_judged_against_the_target(self) -> None:
        output = self.show(TEXT.replace("matrix=rand", "matrix=zero")).output
        self.assertNotIn("Target", output)
        self.assertIn("| 54976 Gflop/s | 0.96x cuBLAS | ok |", output)

    def test_text_stays_text(self) -> None:
        self.assertIn(
            "| my note iterations=1024 |", self.show(TEXT.replace("zoom=2", "my note")).output
        )
        text = TEXT.replace("gabbro_zjulia", "'=a|b\n<i>*c*</i> [d](e) _f_")
        self.assertIn(r"| =a\|b \<i\>\*c\*\</i\> \[d\](e) \_f\_ |", self.show(text).output)


class Reading(WithFolder):
    def test_files_as_people_save_them(self) -> None:
        expected = self.show(TEXT)
        forms = {
            "spreadsheet": "\ufeff" + saved(ROWS),
            "semicolons": saved(ROWS, ";"),
            "decimal commas": re.sub(r";([0-9]+)\.", r";\1,", saved(ROWS, ";")),
            "six digits": TEXT.replace("137438953472", "1.37439E+11"),
            "tabs": saved(ROWS, "\t"),
            "title and empty rows": saved([["My runs"], [], ROWS[0], [""] * 29, *ROWS[1:], []]),
            "title with a column's name": saved([["Runs, format version 1"], *ROWS], ";"),
            "capitals": saved([[name.upper() for name in ROWS[0]], *ROWS[1:]]),
            "a column of notes": saved([[*row, "note"] for row in ROWS]),
            "joined files": TEXT + TEXT,
        }
        for name, text in forms.items():
            with self.subTest(name):
                self.assertEqual(self.show(text), expected)

    def test_the_order_of_rows_and_columns_does_not_matter(self) -> None:
        expected = self.show(TEXT)
        for seed in range(20):
            chance = random.Random(seed)
            columns = chance.sample(range(len(ROWS[0])), len(ROWS[0]))
            rows = [ROWS[0], *chance.sample(ROWS[1:], len(ROWS) - 1)]
            with self.subTest(seed=seed):
                self.assertEqual(
                    self.show(saved([[r[c] for c in columns] for r in rows])), expected
                )

    def test_a_bad_file_gets_one_line_with_the_cause(self) -> None:
        whole_lines = [[line] for line in TEXT.splitlines()]
        causes = {
            "has no format_version column": "a,b\n1,2\n",
            "holds no results": saved(ROWS[:1]),
            "line 2: format_version is '3', not 1 or 2": TEXT.replace("\n1,", "\n3,"),
            "line 2: seconds is '2,500'": saved(ROWS, ";").replace("0.0025", "2,500"),
            "line 2: seconds is '0,0025'": TEXT.replace("0.0025", '"0,0025"'),
            "disagree (seconds 0.00, ": TEXT.replace("0.0025", "0.00"),
            "line 2: a spreadsheet has rounded": TEXT.replace("137438953472", "1.37E+11"),
            "lost its decimal point (seconds 2500, ": TEXT.replace("0.0025", "2500"),
            "line 2: a number has lost its": TEXT.replace("5.49756e+13", "5.50E+18", 1),
            "line 2: a spreadsheet has put the whole row": saved(whole_lines, ";"),
            "line 1: a spreadsheet has put the whole row": saved(whole_lines),
            "line 2: seconds is 'nan'": TEXT.replace("0.0025", "nan"),
            "line 2: m is '4.096'": TEXT.replace(",4096,", ",4.096,", 1),
            "line 10 has 26 fields": TEXT[: TEXT.rindex(',"Gabbro 0.1.0')],
            "line 10: verdict is 'o'": TEXT[:-3],
            "one column named seconds": TEXT.replace(",seconds,", ",time,"),
            "no row whose implementation is Gabbro": saved([ROWS[0], ROWS[2]]),
            "line 3 disagrees in options with": TEXT.replace("seed=1", "seed=2", 1),
            "remove any row that is not a result": TEXT + "Total" + "," * 28,
            "line 2 disagrees in seconds,": TEXT + saved(ROWS[1:2]).replace("0.0025", "0.001"),
        }
        for cause, text in causes.items():
            with self.subTest(cause):
                ran = self.show(text)
                self.assert_refused(ran, cause)
                self.assertEqual(ran.errors.count("\n"), 1)
        self.assert_refused(run("show", self.folder / "absent.csv"), "No such file")
        self.file.write_bytes(TEXT.encode("utf-16"))
        self.assert_refused(run("show", self.file), "not UTF-8")


class Running(WithFolder):
    def planned(self, *words: str) -> list[tuple[str, ...]]:
        """The tester, op pair, back end, version, math, matrix and size of each planned row."""
        rows: list[tuple[str, ...]] = []
        (line,) = run("run", *words, "--csv", self.file, "--dry-run").output.splitlines()
        for command in line.partition(" ")[2].split(" --then "):
            tester, op, *flags = shlex.split(command)
            pairs = list(itertools.pairwise(flags))
            settings = [
                dict(pairs)[key] for key in ("--backend", "--version", "--math", "--matrix")
            ]
            sizes = (size for flag, size in pairs if flag == "-n")
            rows += ((tester.removeprefix("testing_"), op, *settings, size) for size in sizes)
        return rows

    def test_the_suites_cover_every_target(self) -> None:
        def squares(*sides: int) -> list[str]:
            return list(map(str, sides))

        gemms, ops = [f"{letter}gemm" for letter in "sdcz"], ["-NN", "-NT", "-TN"]
        native = [
            *squares(256, 512, 1024, 2048, 4096, 4097, 8192),
            "8192,8192,128",
            "8192,8192,512",
        ]
        thin = ["16,16,4194304", "4194304,16,16", "8192,16,8192"]
        fast = [*squares(2048, 4096, 4097, 8192, 16384), "8192,8192,512"]
        hard = ["heavy_tails", "opposed"]
        wanted = [
            (gemms, ops, ["cuda"], ["1"], ["native"], ["rand"], native),
            (gemms, ["-NN"], ["cuda"], ["1"], ["native"], ["rand"], squares(16384)),
            (gemms, ops, ["cuda"], ["1", "2"], ["auto"], ["rand"], thin),
            (gemms, ops, ["cpu"], ["1"], ["auto"], ["rand"], squares(512)),
            (gemms, ["-NN"], ["cuda"], ["1"], ["auto"], ["rands"], fast),
            (gemms, ops, ["cuda"], ["1"], ["auto"], ["rands"], squares(4096)),
            (gemms, ["-NN"], ["cuda"], ["1"], ["auto"], ["randn", "special"], squares(4096)),
            (gemms, ["-NN"], ["cuda"], ["1"], ["auto", "native"], hard, squares(4096)),
            (["hgemm"], ops, ["cuda"], ["1"], ["auto"], ["rands"], squares(4096, 8192)),
            (["cjulia", "zjulia"], ["-NN"], ["cuda"], ["1"], ["auto"], ["rands"], ["8192"]),
            (["cjulia"], ["-NN"], ["cpu"], ["1"], ["auto"], ["rands"], ["512"]),
        ]
        rows = {row for choices in wanted for row in itertools.product(*choices)}
        self.assertEqual(rows - set(self.planned("all")), set())

    def test_shared_cases_run_once(self) -> None:
        rows = self.planned("fast", "accuracy", "refused", "huge", "--types", "z")
        self.assertEqual(len(rows), len(set(rows)))
        largest = [(row[1], row[4]) for row in rows if row[-1].startswith("16384")]
        native = [(op, "native") for op in ("-NN", "-NT", "-TN")]
        self.assertEqual(largest, [("-NN", "auto"), *native])

    def test_a_group_runs_each_case_once_on_its_back_end(self) -> None:
        rows = self.planned("blas")
        self.assertEqual(len(rows), len(set(rows)))
        self.assertIn(("zherk", "-NN", "cuda", "2", "auto", "rands", "16384"), rows)
        self.assertIn(("sgemm_vbatched", "-NN", "cuda", "4", "auto", "rands", "64"), rows)
        self.assertEqual([row[2] for row in self.planned("lapack")], ["cuda"] * (47 + 110))
        self.assertEqual([row[2] for row in self.planned("opencl")], ["opencl"] * (12 + 2))

    def test_an_unknown_name_lists_the_choices(self) -> None:
        ran = run("run", "sqare", "--csv", self.file)
        self.assertEqual(ran.status, 2)
        self.assertIn("'sqare' is not one of fast, varied", ran.errors)

    def test_a_missing_build_is_explained(self) -> None:
        ran = run("run", "cpu", "--csv", self.file, "--build", self.folder)
        self.assert_refused(ran, "name their build folder with --build")

    def test_the_build_folder_is_that_of_the_other_scripts(self) -> None:
        with mock.patch.dict(os.environ, GABBRO_BUILD_DIR="elsewhere"):
            ran = run("run", "cpu", "--csv", self.file, "--dry-run")
        self.assertTrue(ran.output.startswith("elsewhere/testing/gabbro-tester "), ran.output)

    def test_types_that_leave_nothing_to_run_are_refused(self) -> None:
        ran = run("run", "julia", "--types", "d", "--csv", self.file)
        self.assert_refused(ran, "--types d leaves no routine of julia")

    def test_an_unreadable_file_is_refused_before_any_tester_runs(self) -> None:
        words = ("run", "cpu", "--csv", self.file, "--build", self.folder)
        self.file.write_text(TEXT + "Total\n", encoding="utf-8")
        self.assert_refused(run(*words), "has 1 fields")
        for text in ("", saved(ROWS[:1]), TEXT):
            self.file.write_text(text, encoding="utf-8")
            self.assert_refused(run(*words), "cannot run")

    def test_a_closed_pipe_gives_no_traceback(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        command = [sys.executable, "-B", perf_tables.__file__, "show", str(STORED)]
        done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
        self.assertEqual((done.returncode, done.stderr), (-signal.SIGPIPE, b""))
