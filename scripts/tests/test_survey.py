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

    def test_an_extreme_shape_has_one_long_side_and_no_large_square(self) -> None:
        survey = Survey(["gemm", "syrk", "trmm", "gels_gpu"], "d", 64, 20000, 1, 1)
        places = set()
        for tester, runs in survey.runs(200, "cuda").items():
            for flags, sizes in runs.items():
                for size in sizes:
                    sides = list(map(int, size.split(",")))[: 2 if "trmm" in tester else 3]
                    (place,) = (i for i, side in enumerate(sides) if side >= 32)
                    places.add((tester[9:] + "-SR" * ("-SR" in flags), "mnk"[place]))
        expected = {("syrk", "k"), ("trmm", "n"), ("trmm-SR", "m"), ("gels_gpu", "m")}
        self.assertEqual(places, expected | {("gemm", name) for name in "mnk"})
        longest = list(map(max, shapes_of(Survey(["gemm"], "d", 64, 20000, 1, 0.1), 500)))
        self.assertTrue(25 < sum(side > 20000 for side in longest) < 75)
        self.assertGreater(max(longest), 10**6)

    def test_a_batch_of_large_items_has_few(self) -> None:
        labels = ["potrf_batched", "getrf_batched", "geqrf_batched"]
        runs = Survey(labels, "d", 64, 20000, 1, 1).runs(90, "cuda")
        bounds = ((500, 2000, 8), (500, 1000, 8), (3, 400, 2**20))
        for label, (smallest, largest, most) in zip(labels, bounds, strict=True):
            for flags, sizes in runs[f"testing_d{label}"].items():
                self.assertTrue(2 <= int(flags[flags.index("--batch") + 1]) <= most)
                self.assertTrue(all(smallest <= int(s.split(",")[0]) <= largest for s in sizes))

    def test_slow_routines_stay_small(self) -> None:
        for smallest in (64, 9000):
            survey = Survey(["sytrf_gpu", "syevd_gpu", "gesvd"], "d", smallest, 20000, 1)
            self.assertTrue(1500 < max(map(max, shapes_of(survey, 90))) <= 2000)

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

    def test_the_ten_worst_cases_are_listed(self) -> None:
        ran = self.survey(*(invented("magma_dsyrk", n, 1, n / 100) for n in range(120, 0, -10)))
        rows = ran.output.partition("The worst cases")[2].splitlines()[-11:]
        expected = [f"| magma_dsyrk | {n / 100:.2f}x | cuBLAS | {n} |" for n in range(10, 101, 10)]
        self.assertEqual(rows, ["| --- | --- | --- | --- |", *expected])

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
        stems = {result.ours.function.partition("_")[2][1:] for result in results}
        self.assertEqual(len(stems), len(labels))
        if compared := sum(bool(result.baselines) for result in results):
            self.assertTrue(
                re.search(f"of {compared} cases with a baseline", ran.output), ran.output
            )
