"""Run from scripts/: python3 -m unittest tests.test_perf_tables

results_v1.csv holds invented figures. It stands for users' stored files, so it never changes.
"""

import contextlib
import csv
import io
import os
import random
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import perf_tables
from perf.suites import Shape, Suite

STORED = Path(__file__).with_name("results_v1.csv")
TEXT = STORED.read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(TEXT)))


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


class WithFolder(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.file = self.folder / "results.csv"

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
            (
                "| 4096 x 4096 x 4096 | NN | - | 55.0 (0.96x) | 55.0 (0.96x) † | - "
                "| s, c: 1.0x; d, z: 0.95x |"
            ),
            "| 16 x 16 x 4194304, unpadded | TN | - | 2.68 (2.00x) | - | - | 2.3 TB/s |",
            "| 512 x 512 x 512 | NT | 0.134 (1.00x) | - | - | - | 0.97x |",
            "| gabbro_zjulia | 2048 x 1024 | zoom=2 iterations=1024 | 2000 Giteration/s | - | ok |",
            (
                "Measured on Example GPU (cuda back end; Gabbro 0.1.0, cuBLAS 13.1.0; "
                "commit 0123456789ab)."
            ),
        ):
            self.assertIn(line, ran.output.splitlines())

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
        self.assertIn("| - | **failed** |", ran.output)
        earlier = failed.replace("20260102", "20260101")
        ran = self.show(earlier, STORED, "--suites", "square")
        self.assertEqual(ran, run("show", STORED, "--suites", "square"))

    def test_another_device_gets_its_own_table(self) -> None:
        other = TEXT.replace("Example GPU", "Other GPU").replace("20260102", "20260103")
        self.assertEqual(self.show(other, STORED).output.count("### Squares"), 2)

    def test_a_changed_problem_is_not_judged_against_the_target(self) -> None:
        output = self.show(TEXT.replace("matrix=rand", "matrix=zero")).output
        self.assertNotIn("Target", output)
        self.assertIn("| 54976 Gflop/s | 0.96x cuBLAS | ok |", output)

    def test_text_stays_text(self) -> None:
        text = TEXT.replace("gabbro_zjulia", "'=a|b\n<i>*c*</i> [d](e) _f_")
        self.assertIn(r"| =a\|b \<i\>\*c\*\</i\> \[d\](e) \_f\_ |", self.show(text).output)


class Reading(WithFolder):
    def test_files_as_people_save_them(self) -> None:
        expected = run("show", STORED)
        forms = {
            "spreadsheet": "\ufeff" + saved(ROWS),
            "semicolons": saved(ROWS, ";"),
            "tabs": saved(ROWS, "\t"),
            "title and empty rows": saved([["My runs"], [], ROWS[0], [""] * 29, *ROWS[1:], []]),
            "capitals": saved([[name.upper() for name in ROWS[0]], *ROWS[1:]]),
            "a column of notes": saved([[*row, "note"] for row in ROWS]),
            "joined files": TEXT + TEXT,
        }
        for name, text in forms.items():
            with self.subTest(name):
                self.assertEqual(self.show(text), expected)

    def test_the_order_of_rows_and_columns_does_not_matter(self) -> None:
        expected = run("show", STORED)
        for seed in range(20):
            chance = random.Random(seed)
            columns = chance.sample(range(len(ROWS[0])), len(ROWS[0]))
            rows = [ROWS[0], *chance.sample(ROWS[1:], len(ROWS) - 1)]
            with self.subTest(seed=seed):
                self.assertEqual(
                    self.show(saved([[r[c] for c in columns] for r in rows])), expected
                )

    def test_a_bad_file_gets_one_line_with_the_cause(self) -> None:
        causes = {
            "has no format_version column": "a,b\n1,2\n",
            "holds no results": saved(ROWS[:1]),
            "line 2: format_version is '2', not 1": TEXT.replace("\n1,", "\n2,"),
            "line 2: seconds is '0,0025'": saved(ROWS, ";").replace("0.0025", "0,0025"),
            "line 2: seconds is 'nan'": TEXT.replace("0.0025", "nan"),
            "line 2: m is '4.096'": TEXT.replace(",4096,", ",4.096,", 1),
            "line 10 has 26 fields": TEXT[: TEXT.rindex(',"Gabbro 0.1.0')],
            "line 10: verdict is 'o'": TEXT[:-3],
            "one column named seconds": TEXT.replace(",seconds,", ",time,"),
            "no row whose implementation is Gabbro": saved([ROWS[0], ROWS[2]]),
            "line 2 disagrees": TEXT + saved(ROWS[1:2]).replace("0.0025", "0.001"),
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
    def test_the_suites_cover_every_target(self) -> None:
        covered = set()
        for line in run("run", "all", "--csv", self.file, "--dry-run").output.splitlines():
            words = shlex.split(line)
            backend, version = (words[words.index(flag) + 1] for flag in ("--backend", "--version"))
            sizes = [words[at + 1] for at, word in enumerate(words) if word == "-n"]
            covered |= {(words[1], words[2], backend, version, size) for size in sizes}

        squares = [f"{n},{n},{n}" for n in (256, 512, 1024, 2048, 4096, 4097, 8192, 16384)]
        others = [
            "8192,8192,128",
            "8192,8192,512",
            "16,16,4194304",
            "4194304,16,16",
            "8192,16,8192",
        ]
        cases = [("cuda", "1", size) for size in squares + others]
        cases += [("cuda", "2", "16,16,4194304"), ("cpu", "1", "512,512,512")]
        for letter in "sdcz":
            wanted = {
                (f"testing_{letter}gemm", op, *c) for op in ("-NN", "-NT", "-TN") for c in cases
            }
            self.assertEqual(wanted - covered, set())

    def test_an_unknown_name_lists_the_choices(self) -> None:
        ran = run("run", "sqare", "--csv", self.file)
        self.assertEqual(ran.status, 2)
        self.assertIn("'sqare' is not one of small, square", ran.errors)

    def test_a_missing_build_is_explained(self) -> None:
        ran = run("run", "cpu", "--csv", self.file, "--build", self.folder)
        self.assert_refused(ran, "name their build folder with --build")

    def run_real_testers(self, size: int) -> Transcript:
        build = os.environ.get("GABBRO_BUILD_FOLDER")
        if not build:
            self.skipTest("GABBRO_BUILD_FOLDER does not name a build")
        shapes = (Shape((size, size, size), 0, 0),)
        suite = Suite("small", "Tiny", shapes, backend="reference", flags=("--samples", "1"))
        with mock.patch.object(perf_tables, "SUITES", (suite,)):
            return run("run", "small", "--csv", self.file, "--build", build, "--ops", "nt")

    def test_real_testers_fill_a_table(self) -> None:
        ran = self.run_real_testers(8)
        self.assertEqual(ran.status, 0, ran.errors)
        self.assertRegex(ran.output, r"\| 8 x 8 x 8 \| NT( \| [0-9.]+ \(no rival\)){4} \|")

    def test_a_testers_refusal_is_passed_on(self) -> None:
        self.assert_refused(self.run_real_testers(2_000_000), "GB of host memory")
