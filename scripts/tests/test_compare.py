"""Run from scripts/: python3 -m unittest tests.test_compare"""

import csv
import io
import itertools
import random

from tests.test_perf_tables import ROWS, STORED, Transcript, WithFolder, invented, run, saved

Case = list[list[str]]


def case(ours: float, theirs: float = 1, n: int = 100, **cells: str) -> Case:
    return invented("magma_dsyrk", n, ours, theirs, **cells)


def of_format_2(rows: Case, threads: int, processor: str = "A chip") -> Case:
    """With a header, as where files are joined."""
    header = [*ROWS[0][:-1], "processor", "threads", "verdict"]
    return [header, *(["2", *row[1:-1], processor, str(threads), row[-1]] for row in rows)]


class Comparing(WithFolder):
    def compare(self, old: list[Case], new: list[Case], *words: str) -> Transcript:
        paths = (self.folder / "old.csv", self.folder / "new.csv")
        for path, cases in zip(paths, (old, new), strict=True):
            path.write_text(saved([ROWS[0], *itertools.chain(*cases)]), encoding="utf-8")
        return run("compare", *paths, *words)

    def test_a_regression_sets_the_status_and_a_gain_does_not(self) -> None:
        ran = self.compare([case(1)], [case(1.25)])
        row = "| magma_dsyrk | 100 | - | 1000 Gflop/s | 800 Gflop/s | +25.0% | +5.0% | slower |"
        self.assertEqual((ran.status, ran.output.splitlines()[-1]), (1, row))
        ran = self.compare([case(1.25)], [case(1)])
        self.assertEqual(ran.status, 0)
        self.assertIn("| -20.0% | -4.8% | faster |", ran.output)

    def test_each_kind_of_noise_excuses_only_its_own_size(self) -> None:
        kinds = {
            "spread": ([case(1, spread="0.04")], {"spread": "0.06"}, 1),
            "the baseline": ([case(1)], {}, 1.15),
            "repeats": ([case(1.2), case(1)], {}, 1),
        }
        for kind, (old, cells, theirs) in kinds.items():
            statuses = [self.compare(old, [case(t, theirs, **cells)]).status for t in (1.19, 1.22)]
            self.assertEqual(statuses, [0, 1], kind)

    def test_an_earlier_commit_or_a_faster_baseline_is_not_noise(self) -> None:
        self.assertEqual(self.compare([case(2, commit="git:a"), case(1)], [case(1.2)]).status, 1)
        self.assertEqual(self.compare([case(1)], [case(1), case(1.2)]).status, 1)
        self.assertEqual(self.compare([case(1)], [case(1.01, 0.5)]).status, 0)

    def test_a_slower_cpu_does_not_excuse_a_gpu(self) -> None:
        for backend, status in {"cuda": 1, "opencl": 1, "cpu": 0}.items():
            old, new = (
                [[cell.replace("cuBLAS", "OpenBLAS") for cell in row] for row in rows]
                for rows in (case(1, 1, backend=backend), case(2, 2, backend=backend))
            )
            self.assertEqual(self.compare([old], [new]).status, status, backend)

    def test_only_a_check_mends_a_failure(self) -> None:
        ran = self.compare([case(1, verdict="failed")], [case(1, verdict="unchecked")])
        self.assertIn("| not checked since it failed |", ran.output)

    def test_rows_name_their_device_where_there_are_several(self) -> None:
        ran = self.compare(*([case(t), case(1, device="A|B")] for t in (1, 2)))
        self.assertIn("| Device | Function |", ran.output)
        self.assertIn("| Example GPU (cuda) | magma_dsyrk |", ran.output)

    def test_the_threshold_is_a_percentage(self) -> None:
        for threshold, status in {"2": 1, "2.5 %": 1, "4%": 0, "-1": 2, "nan": 2}.items():
            ran = self.compare([case(1)], [case(1.03)], "--threshold", threshold)
            self.assertEqual(ran.status, status, threshold)

    def test_a_failed_check_is_a_regression_and_has_no_rate(self) -> None:
        ran = self.compare([case(1)], [case(0.5, verdict="failed")])
        self.assertEqual(ran.status, 1)
        self.assertIn("| 1000 Gflop/s | - | - | - | **failed** |", ran.output)
        self.assertEqual(
            self.compare([case(1)], [case(1), case(1, n=7, verdict="failed")]).status, 1
        )
        ran = self.compare([case(0.5, verdict="failed")], [case(1)])
        self.assertEqual(ran.status, 0)
        self.assertIn("| - | 1000 Gflop/s | - | - | mended |", ran.output)

    def test_cases_without_a_partner_are_counted(self) -> None:
        ran = self.compare([case(1), case(1, n=1), case(1, n=2)], [case(1), case(9, n=3)])
        self.assertEqual(ran.status, 0)
        self.assertIn("1 within noise, 1 only in the new file, 2 only in the old file", ran.output)

    def test_files_that_cannot_be_compared_have_their_own_status(self) -> None:
        causes = {
            "the new one from Other GPU (cuda)": [case(1, device="Other GPU")],
            "in the new file has no spread": [case(1, spread="2%")],
            "holds no results": [],
        }
        for cause, new in causes.items():
            ran = self.compare([case(1)], new)
            self.assertEqual((ran.status, ran.output), (2, ""))
            self.assertIn(cause, ran.errors)

    def test_fewer_threads_are_no_regression(self) -> None:
        many, one = (of_format_2(case(t, backend="cpu"), n) for t, n in ((1, 8), (7, 1)))
        ran = self.compare([many], [one])
        self.assertEqual(ran.status, 2)
        self.assertIn(
            "GPU with 8 threads (cpu), and the new one from Example GPU with 1 thread ", ran.errors
        )
        again = of_format_2(case(1, backend="cpu"), 8)
        ran = self.compare([many], [again, one])
        self.assertEqual(ran.status, 0)
        self.assertIn("1 within noise, 1 only in the new file", ran.output)
        self.assertIn("host A chip with 8 threads", ran.output)

    def test_geev_takes_the_hosts_threads_on_a_gpu_too(self) -> None:
        many, one = (of_format_2(case(t, routine="dgeev"), n) for t, n in ((1, 8), (3, 1)))
        ran = self.compare([many], [one])
        self.assertEqual(ran.status, 2)
        self.assertIn("with 1 thread (cuda)", ran.errors)

    def test_a_file_without_threads_is_named_as_such(self) -> None:
        ran = self.compare([case(1, backend="cpu")], [of_format_2(case(3, backend="cpu"), 1)])
        self.assertIn("host A chip with 1 thread", ran.output)
        self.assertIn("One file does not record the host's threads", ran.output)
        cpu, gpu = (of_format_2(case(1, backend=backend), 8) for backend in ("cpu", "cuda"))
        self.assertNotIn("does not record", self.compare([cpu], [gpu], "--across-machines").output)

    def test_rows_added_to_joined_files_follow_the_first_header(self) -> None:
        joined = [case(1), of_format_2(case(1, n=5), 8), case(1, n=7)]
        self.assertIn("Cases: 3 within noise.", self.compare(joined, joined).output)

    def test_threads_excuse_neither_a_gpu_nor_the_same_number(self) -> None:
        for backend, threads in {"cuda": 1, "cpu": 8}.items():
            old = of_format_2(case(1, backend=backend), 8)
            new = of_format_2(case(7, backend=backend), threads)
            self.assertEqual(self.compare([old], [new]).status, 1, backend)

    def test_every_case_of_a_stored_file_finds_its_partner_in_format_2(self) -> None:
        stored = STORED.read_text(encoding="utf-8")
        for text in (stored, stored.replace('"cuda"', '"cpu"')):
            old, new = self.folder / "old.csv", self.folder / "new.csv"
            _, *rows = csv.reader(io.StringIO(text))
            old.write_text(text, encoding="utf-8")
            new.write_text(saved(of_format_2(rows, 4)), encoding="utf-8")
            cases = sum(row[ROWS[0].index("implementation")] == "Gabbro" for row in rows)
            self.assertIn(f"Cases: {cases} within noise.", run("compare", old, new).output)

    def test_two_machines_stand_side_by_side_on_request(self) -> None:
        other = [case(2, device="Other GPU"), case(1, n=5, device="Other GPU")]
        ran = self.compare([case(1), case(1, n=5)], other, "--across-machines")
        self.assertEqual(ran.status, 0)
        self.assertIn(
            "| magma_dsyrk | 100 | - | 1000 Gflop/s | 500 Gflop/s | +100.0% |", ran.output
        )
        self.assertIn("| magma_dsyrk | 5 | - | 1000 Gflop/s | 1000 Gflop/s | +0.0% |", ran.output)
        failed = [case(1, device="Other GPU", verdict="failed")]
        self.assertEqual(self.compare([case(1)], failed, "--across-machines").status, 1)
        ran = self.compare([case(1)], [case(1), *other], "--across-machines")
        self.assertEqual(ran.status, 2)
        self.assertIn("one machine in each file", ran.errors)

    def test_exactly_the_slowed_cases_are_flagged(self) -> None:
        for seed in range(10):
            chance = random.Random(seed)
            times = {n: 10 ** chance.uniform(-6, 1) for n in range(1, 31)}
            slowed = set(chance.sample(sorted(times), seed))
            old = [case(seconds, n=n, spread="0.02") for n, seconds in times.items()]
            factors = {n: chance.uniform(0.96, 1.04) * (1.2 if n in slowed else 1) for n in times}
            new = [case(times[n] * factors[n], n=n, spread="0.02") for n in reversed(times)]
            ran = self.compare(old, new, "--format", "csv")
            records = csv.DictReader(io.StringIO(ran.output))
            flagged = {int(record["n"]) for record in records if record["verdict"] == "slower"}
            self.assertEqual((flagged, ran.status), (slowed, int(bool(slowed))), seed)
