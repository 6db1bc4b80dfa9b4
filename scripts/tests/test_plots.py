"""Run from scripts/, with a Python that has matplotlib: python3 -m unittest tests.test_plots"""

import itertools
import math
from unittest import mock

from matplotlib.axes import Axes

import perf_tables
from perf.bar_plots import figure_of_bars
from perf.limits import Limits
from perf.plots import figure_of
from perf.results_file import read_results
from perf.series import Chart, charts_of
from perf.tables import page_of, sections_of
from tests.test_perf_tables import ROWS, SETTINGS, WithFolder, invented, run, saved

H100 = "NVIDIA H100 80GB HBM3"


def curve(function: str = "magma_dsyrk", **cells: str) -> list[list[str]]:
    """10, 20 and 40 TFLOP/s, beside 5 for cuBLAS."""
    times = {250: 0.1, 500: 0.05, 1000: 0.025}
    return [row for n, t in times.items() for row in invented(function, n, t, 0.2, **cells)]


def heights(axes: Axes) -> dict[str, list[float | None]]:
    return {
        str(line.get_label()): [
            None if math.isnan(y) else float(f"{y:.9g}") for y in line.get_ydata()
        ]
        for line in axes.get_lines()
    }


class Plots(WithFolder):
    def charts(self, *curves: list[list[str]]) -> list[Chart]:
        self.file.write_text(saved([ROWS[0], *itertools.chain(*curves)]), encoding="utf-8")
        return charts_of(read_results([self.file]))

    def drawn(self, rows: list[list[str]], limits: Limits) -> list[dict[str, list[float | None]]]:
        (chart,) = self.charts(rows)
        return [heights(axes) for axes in figure_of(chart, limits).axes]

    def test_rates_and_errors_stand_beside_the_baselines_and_the_limit(self) -> None:
        rows = curve(device=H100)
        cpu = ["OpenBLAS" if cell == "cuBLAS" else cell for cell in rows[1]]
        rates, errors = self.drawn([*rows, cpu], {})
        expected = {"Gabbro": [10, 20, 40], "cuBLAS": [5] * 3, "CPU (OpenBLAS)": [5, None, None]}
        self.assertEqual(rates, {**expected, "Limit: FP64 at 67 TFLOP/s": [67] * 3})
        self.assertEqual(errors["Gabbro"], [1e-18] * 3)

    def test_another_device_gets_only_the_limits_given(self) -> None:
        self.assertEqual(list(self.drawn(curve(), {})[0]), ["Gabbro", "cuBLAS"])
        rates = self.drawn(curve(), {"fp64": 100, "memory": 0.05})[0]
        self.assertEqual(rates["Limit: memory at 0.05 TB/s"], [50] * 3)
        for text in ("fp64", "fp64=0", "fp64=9,7", "speed=1"):
            self.assertEqual(run("show", self.file, "--limits", text).status, 2, text)

    def test_a_failed_check_leaves_a_gap(self) -> None:
        rows = curve()
        rows[2][-1] = rows[5][-1] = "failed"
        rates = self.drawn(rows, {})[0]
        self.assertEqual((rates["Gabbro"], rates["cuBLAS"]), ([10, None, 40], [5, 5, None]))
        self.assertIn("Gabbro failed its check", rates)

    def test_only_results_that_differ_in_size_alone_share_a_curve(self) -> None:
        others = (curve(options=f"op=T {SETTINGS}"), curve(k="16"), curve("magma_dtrsm")[:4])
        charts = self.charts(curve("magma_zsyrk"), curve(), *others)
        found = [(chart.settings, "".join(chart.series)) for chart in charts]
        self.assertCountEqual(found, [("", "dz"), ("op=T", "d"), ("n x 16", "d")])
        charts = self.charts(curve(batch="5"), curve(batch="9"))
        self.assertEqual([chart.settings for chart in charts], ["batch=5", "batch=9"])

    def test_real_and_complex_eigensolvers_share_a_plot(self) -> None:
        names = ("gabbro_dsyevd", "gabbro_zheevd", "magma_dsytrf", "magma_zhetrf")
        found = [(chart.stem, "".join(chart.series)) for chart in self.charts(*map(curve, names))]
        self.assertEqual(found, [("syevd", "dz"), ("sytrf", "d"), ("hetrf", "z")])

    def test_a_far_limit_does_not_flatten_the_curves(self) -> None:
        (chart,) = self.charts(curve())
        for limit, top in ((100, 100), (1000, 40)):
            shown = figure_of(chart, {"fp64": limit}).axes[0].get_ylim()
            self.assertTrue(shown[0] == 0 and top < shown[1] < 1.1 * top, shown)

    def test_products_and_losses_have_bars_but_none_for_a_failed_check(self) -> None:
        products = (("lu", 2, "ok"), ("softmax", 0.5, "ok"), ("density", 0.1, "failed"))
        rows = [ROWS[0], *invented("magma_dsyrk", 500, 1, 0.75)]
        for matrix, speedup, verdict in products:
            options = f"alpha=1 beta=0 matrix={matrix}"
            rows += invented("magmablas_dgemm", 8192, 1, speedup, options=options, verdict=verdict)
        page = self.show(saved(rows), "--suites", "published", "--plots", self.folder).output
        self.assertRegex(page, r"(?s)slower.*/losses.png\).*Realistic.*/real_data.png\)")
        suites = perf_tables.chosen_suites(["published"], ["cuda"])
        sections = page_of(sections_of(read_results([self.file]), suites, False)).sections
        drawn = []
        for bars in filter(None, (section.bars for section in sections)):
            (axes,) = figure_of_bars(bars).axes
            self.assertEqual(axes.get_lines()[0].get_xdata(), [1, 1])
            labels = [label.get_text().split()[0] for label in axes.get_yticklabels()]
            drawn.append([(labels[round(b.get_center()[1])], b.get_width()) for b in axes.patches])
        losses = [("magmablas_dgemm", 0.5), ("magma_dsyrk", 0.75)]
        self.assertEqual(drawn, [losses, [("lu", 2), ("softmax", 0.5)]])

    def test_a_survey_plots_only_its_losses(self) -> None:
        self.charts(curve(), invented("magma_dtrsm", 9, 2, 1))
        with mock.patch.object(perf_tables, "run_command", return_value=True):
            run("survey", "--backend", "cuda", "--csv", self.file, "--plots", self.folder)
        self.assertEqual([path.name for path in self.folder.glob("*.png")], ["losses.png"])

    def test_a_triangle_and_the_whole_matrix_have_separate_curves(self) -> None:
        curves = (curve("magmablas_dlacpy", routine="dlacpy", options=f"uplo={x}") for x in "FL")
        self.assertEqual([chart.settings for chart in self.charts(*curves)], ["", "uplo=L"])

    def test_a_bad_folder_is_refused_before_any_tester_runs(self) -> None:
        self.file.touch()
        for place in (self.file, self.file / "plots"):
            ran = run("run", "cpu", "--build", self.folder, "--plots", place)
            self.assert_refused(ran, "must name a folder")

    def test_a_document_links_its_pictures_whatever_the_names(self) -> None:
        text = saved([ROWS[0], *curve(r"../a$\b$", device=r"$\frac$")])
        forms = (
            ("page.md", "(my%20plots/_a_b_.png)", "_a_b_.png", b"\x89PNG"),
            ("page.tex", "{my plots/_a_b_.pdf}", "_a_b_.pdf", b"%PDF"),
        )
        for name, link, picture, signature in forms:
            page, plots = self.folder / name, self.folder / "my plots"
            words = ("--output", page, "--plots", plots, "--limits", "FP64 = 9.7, memory=2")
            self.assertEqual(self.show(text, *words).status, 0)
            self.assertIn(link, page.read_text(encoding="utf-8"))
            self.assertTrue((plots / picture).read_bytes().startswith(signature))
