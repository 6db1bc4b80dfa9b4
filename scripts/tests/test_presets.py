"""Run from scripts/: python3 -m unittest tests.test_presets"""

import csv
import io
import itertools
import os
import pty
import re
import shlex
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest import mock

import perf_tables
from perf import presets
from perf.commands import tester_program
from perf.named_suites import NAMED_SUITES
from perf.results_file import read_results
from tests.test_perf_tables import ROWS, TEXT, WithFolder, run, saved

TINY = presets.Scale(
    presets.series((2,), (2,), (2,)),
    presets.series((3,), (3,), (3,)),
    presets.by_cost(5, 5, 5, 5, 5),
    1,
    {},
)
SCRIPT = (sys.executable, "-B", perf_tables.__file__)


class Planning(WithFolder):
    def planned(self, *words: str) -> list[list[str]]:
        ran = run(*words, "--dry-run")
        self.assertEqual(ran.status, 0, ran.errors)
        lines = (line.partition(" ")[2] for line in ran.output.splitlines())
        return [shlex.split(command) for line in lines for command in line.split(" --then ")]

    def largest(self, commands: list[list[str]]) -> int:
        pairs = (pair for words in commands for pair in itertools.pairwise(words))
        return max(int(size) for flag, size in pairs if flag == "-n")

    def test_sizes_suit_the_back_end(self) -> None:
        largest = [self.largest(self.planned("--backend", name)) for name in presets.BACKENDS]
        self.assertEqual(largest, sorted(set(largest), reverse=True))
        self.assertEqual(
            self.planned("--backend", "CPU"), self.planned("run", "quick", "--backend", "cpu")
        )

    def test_the_published_set_stays_on_one_back_end(self) -> None:
        for backend in presets.BACKENDS:
            commands = self.planned("run", "published", "--backend", backend)
            used = {words[words.index("--backend") + 1] for words in commands}
            self.assertEqual(used, {backend})
        self.assert_refused(run("run", "fast", "--backend", "cpu"), "fast runs on cuda")

    def test_the_cpu_runs_beside_a_gpu_at_small_sizes_only(self) -> None:
        commands = self.planned("run", "curves", "--backend", "cuda")
        beside = [words for words in commands if "--lapack" in words and "gemm" in words[0]]
        self.assertEqual(self.largest(beside), 2000)
        without = self.planned("run", "curves", "--backend", "cuda", "--nolapack")
        self.assertNotIn("--lapack", itertools.chain(*without))

    def test_slow_routines_stop_at_their_largest_size(self) -> None:
        commands = self.planned("run", "published", "--backend", "cuda")
        largest = {"zheevd_gpu": 8000, "zgesvd": 8000, "zgeev": 600, "zgeqrf_batched": 1000}
        for name, n in largest.items():
            self.assertEqual(self.largest([c for c in commands if c[0] == f"testing_{name}"]), n)
        beside = [c for c in commands if "--lapack" in c and "gesvd" in c[0]]
        self.assertEqual(self.largest(beside), 500)
        counts = [int(c[c.index("--batch") + 1]) for c in commands if "gesvd_batched" in c[0]]
        self.assertEqual(max(counts), 2**14)

    def test_the_published_set_has_these_rows(self) -> None:
        suites = {suite.title: suite for suite in presets.preset_suites("published", "cuda")}
        row = suites["Hermitian eigenvalues and vectors by size"].rows[0]
        names = ["gabbro_ssyevd", "gabbro_dsyevd", "gabbro_cheevd", "gabbro_zheevd"]
        self.assertEqual([case.function for case in row.cases()], names)
        labels = {row.label for suite in suites.values() for row in suite.rows}
        self.assertLessEqual({"gesvd, values, 3000", "trmm, 3000", "1000000 x 256"}, labels)
        self.assertFalse({"gesvd, 3000", "50000 x 8192"} & labels)

    def test_a_presets_result_belongs_to_no_other_suite(self) -> None:
        suites = perf_tables.chosen_suites(["quick", "curves", "routines"], presets.BACKENDS)
        own = Counter((suite.backend, case) for suite in suites for case in suite.cases())
        others = Counter((suite.backend, case) for suite in NAMED_SUITES for case in suite.cases())
        self.assertEqual([case for case in own if own[case] + others[case] > 1], [])

    def test_the_published_set_has_every_tester_and_no_case_twice(self) -> None:
        for backend in presets.BACKENDS:
            timed = (s for s in presets.preset_suites("published", backend) if s.name != "accuracy")
            cases = [case for suite in timed for case in suite.cases()]
            everything = (c for s in presets.preset_suites("routines", backend) for c in s.cases())
            self.assertEqual(len(cases), len(set(cases)))
            self.assertEqual({c.tester for c in cases}, {c.tester for c in everything})
            squares = [case.extents for case in cases if case.function == "magma_dgemm"]
            self.assertEqual(len(squares), len(presets.SCALES[backend].curves[presets.Cost.CUBIC]))


class RealTesters(WithFolder):
    def setUp(self) -> None:
        super().setUp()
        self.build = self.built_folder()
        for patch in (
            mock.patch.dict(presets.SCALES, reference=TINY),
            mock.patch.dict(os.environ, GABBRO_BUILD_DIR=self.build, GABBRO_BACKEND="reference"),
            mock.patch.object(tempfile, "tempdir", str(self.folder)),
        ):
            patch.start()
            self.addCleanup(patch.stop)

    def test_every_tester_is_covered(self) -> None:
        listing = subprocess.check_output([tester_program(Path(self.build)), "--list"], text=True)
        offered = set(re.findall(r"testing_\w+", listing))
        planned = set(re.findall(r"testing_\w+", run("run", "routines", "--dry-run").output))
        self.assertEqual(planned, offered)

    def test_every_routine_gets_a_rate(self) -> None:
        ran = run("run", "routines", "--csv", self.file, "--types", "s,z,h", "--format", "csv")
        self.assertEqual(ran.status, 0, ran.errors)
        records = list(csv.DictReader(io.StringIO(ran.output)))
        cases = (case for s in presets.preset_suites("routines", "reference") for case in s.cases())
        functions = (case.function for case in cases if case.type in "szh")
        self.assertCountEqual((record["function"] for record in records), functions)
        self.assertTrue(all(float(record["rate"]) > 0 for record in records))

    def test_no_arguments_give_the_quick_table_and_keep_the_results(self) -> None:
        ran = run()
        self.assertEqual(ran.status, 0, ran.errors)
        rows = re.findall(r"^\| (\w+), 2(?: \| [0-9][^|]*){4} \|", ran.output, re.MULTILINE)
        self.assertEqual(rows, [label for label, r in presets.ROUTINES.items() if r.is_quick])
        (kept,) = self.folder.iterdir()
        self.assertIn(f"are in {kept}", ran.errors)
        self.assertEqual(run("show", kept).output, ran.output)


class FakeTester(WithFolder):
    """A tester that saves the stored results, prints some rows, and then does as told."""

    def arguments(self, rows: str, ending: str) -> list[str]:
        program = Path(tester_program(self.folder))
        program.parent.mkdir()
        table = f"% Gabbro 0.1.0\n%====\n{rows}"
        program.write_text(
            f"#!/bin/sh\nprintf %s {shlex.quote(TEXT)} >{shlex.quote(str(self.file))}\n"
            f"echo {shlex.quote(table)}\n{ending}\n"
        )
        program.chmod(0o755)
        paths = ("--csv", str(self.file), "--build", str(self.folder))
        return ["run", "square", "--types", "d", "--ops", "nn", *paths]

    def test_an_interrupted_run_stops_the_tester_and_keeps_its_rows(self) -> None:
        command = [*SCRIPT, *self.arguments("8 8 8 1.25 ok", "echo $$; exec sleep 600")]
        for stop in (signal.SIGINT, signal.SIGTERM):
            self.file.unlink(missing_ok=True)
            with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as script:
                assert script.stderr
                tester = int(next(line for line in script.stderr if line.strip().isdecimal()))
                script.send_signal(stop)
                self.assertEqual(script.stderr.read(), f"The finished rows are in {self.file}\n")
            self.assertEqual(script.returncode, -stop)
            self.assertRaises(ProcessLookupError, os.kill, tester, 0)
            self.assertEqual(len(read_results([self.file])), 5)

    def test_a_crash_is_named_and_keeps_the_rows(self) -> None:
        ran = run(*self.arguments("8 8 8 1.25 ok", "kill -KILL $$"))
        self.assert_refused(ran, "testing_dgemm ended with status -9")
        self.assertIn(f"are in {self.file}", ran.errors)

    def test_a_failure_outside_the_tables_counts_and_shows_no_rate(self) -> None:
        ran = run(*self.arguments("8 8 8 1.25 ( 0.5) failed\n% magma_dgemm: NaN in C", "exit 1"))
        self.assertEqual(ran.status, 1)
        self.assertIn("testing_dgemm failed its check at 8 8 8\n% magma_dgemm: NaN", ran.errors)
        self.assertNotIn("1.25", ran.errors)

    def test_a_terminal_gets_a_bar(self) -> None:
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        command = [*SCRIPT, *self.arguments("8 1.25 ok\n" * 3, "")]
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, check=True)
        shown = ""
        while "finished rows" not in shown:
            shown += os.read(ours, 4096).decode()
        bars = re.findall(r"\[(#*)-*\] ([0-9])/3 ", shown)
        self.assertEqual(bars, [("#" * 8 * done, str(done)) for done in range(4)])
        self.assertNotIn("1.25", shown)

    def test_results_are_not_written_over(self) -> None:
        self.file.write_text(saved(ROWS))
        for words in (("run", "cpu", "--csv", self.file), ("run", "cpu"), ("show", self.file)):
            self.assert_refused(run(*words, "--output", self.file), "would replace the results")
        self.assertEqual(len(read_results([self.file])), 5)
