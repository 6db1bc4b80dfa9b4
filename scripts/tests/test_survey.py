"""Run from scripts/: python3 -m unittest tests.test_survey"""

import itertools
import re
from unittest import mock

import perf_tables
from perf.results_file import read_results
from perf.routines import ROUTINES
from perf.survey import LABELS, Survey
from tests.test_perf_tables import ROWS, Transcript, WithFolder, invented, run, saved


def shapes_of(survey: Survey, cases: int) -> list[list[int]]:
    runs = survey.runs(cases, "cuda").values()
    sizes = (size for by_flags in runs for sizes in by_flags.values() for size in sizes)
    return [list(map(int, size.split(","))) for size in sizes]


class Drawing(WithFolder):
    def test_sides_fill_the_range_and_avoid_powers_of_two(self) -> None:
        for seed in range(5):
            shapes = shapes_of(Survey(["gemm", "gemv"], "sz", 64, 20000, seed), 500)
            sides = [side for shape in shapes for side in shape]
            self.assertEqual(len(shapes), 500)
            self.assertTrue(64 < min(sides) < 70 and 15000 < max(sides) <= 20000)
            self.assertTrue(all(side & (side - 1) for side in sides))
            self.assertTrue(50 < sum(len(set(shape)) == 1 for shape in shapes) < 250)

    def test_the_seed_fixes_the_cases(self) -> None:
        planned = [
            run("survey", "--backend", "cuda", "--seed", seed, "--dry-run").output for seed in "778"
        ]
        self.assertTrue(planned[0] == planned[1] != planned[2])

    def test_a_narrow_range_of_large_sizes_is_drawn_at_once(self) -> None:
        self.assertEqual(shapes_of(Survey(["gemm"], "d", 50000, 50000, 1), 2), [[50000] * 3] * 2)

    def test_an_empty_survey_is_refused(self) -> None:
        words = ("survey", "--backend", "cuda", "--dry-run")
        self.assert_refused(run(*words, "--smallest", "9", "--largest", "8"), "above --largest")
        self.assert_refused(run(*words, "--routines", "HERK", "--types", "d"), "leaves no routine")


class Summing(WithFolder):
    def survey(self, *cases: list[list[str]]) -> Transcript:
        self.file.write_text(saved([ROWS[0], *itertools.chain(*cases)]), encoding="utf-8")
        with mock.patch.object(perf_tables, "run_command", return_value=True):
            return run("survey", "--backend", "cuda", "--cases", "1", "--csv", self.file)

    def test_a_loss_that_was_measured_again_is_gone(self) -> None:
        ran = self.survey(invented("magma_dsyrk", 100, 2, 1), invented("magma_dsyrk", 100, 1, 1))
        self.assertIn("No case is under 0.95x. 0 of 1 cases with a baseline", ran.output)

    def test_a_failed_check_is_listed_without_its_rate(self) -> None:
        failed = invented("magma_dsyrk", 100, 0.5, 1, verdict="failed")
        ran = self.survey(failed, invented("magma_dsyrk", 200, 1, 1))
        row = r"\| magma_dsyrk \| 100 \| [^|]* \| - \| - \| \*\*failed\*\* \|"
        self.assertRegex(ran.output, rf"(?s)^### Failed checks\n.*{row}")
        self.assertEqual(ran.status, 1)
        ran = self.survey(failed, invented("magma_dsyrk", 100, 1, 1))
        self.assertEqual((ran.status, "failed" in ran.output), (0, False))


class RealTesters(WithFolder):
    def test_every_routine_runs_and_is_counted(self) -> None:
        build = self.built_folder()
        # The batches are sized for a GPU.
        labels = [label for label in LABELS if "batched" not in label]
        cases = 2 * sum(ROUTINES[label].weight for label in labels)
        ran = run(
            *("survey", "--build", build, "--backend", "reference", "--csv", self.file),
            *("--routines", ",".join(labels), "--types", "d,c", "--cases", str(cases)),
            *("--smallest", "3", "--largest", "30"),
        )
        self.assertEqual(ran.status, 0, ran.errors)
        results = read_results([self.file])
        self.assertEqual(len({result.ours.function[7:] for result in results}), len(labels))
        if compared := sum(bool(result.baselines) for result in results):
            self.assertTrue(
                re.search(f"of {compared} cases with a baseline", ran.output), ran.output
            )
