"""What a program can see of the drop-in."""

import os
import platform
import re
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from preloading import BUILD, DROP_IN, Run, main, preloaded, require_backend

CLIENT = BUILD / "testing" / "dropin_client"
CLIENT_WITHOUT_BLAS = BUILD / "testing" / "dropin_client_without_blas"
MOCK = BUILD / "testing" / "libmock_offloader.so"
LOADED = "the module is loaded\n"
ERRORS = "xerbla DGEMM 10\nxerbla DGESV 7\n"
HAS_STUBS = platform.machine() == "x86_64"
LARGE = "1500"  # worth starting a GPU for, on one processor


class Case(unittest.TestCase):
    def expect(self, run: Run, report: list[tuple[str, int, int]], output: str = "") -> None:
        self.assertEqual(run, Run(0, output, "", report))


class Offloading(Case):
    """On the back end under test."""

    @classmethod
    def setUpClass(cls) -> None:
        require_backend()

    def test_options_in_any_spelling(self) -> None:
        self.expect(preloaded([CLIENT, "options"]), [("dgemm_", 3, 3)])

    def test_errors_reach_the_programs_xerbla(self) -> None:
        for client in CLIENT, CLIENT_WITHOUT_BLAS:
            self.expect(
                preloaded([client, "illegal"]), [("dgemm_", 1, 0), ("dgesv_", 1, 0)], ERRORS
            )

    def test_a_workspace_query_is_answered(self) -> None:
        for client in CLIENT, CLIENT_WITHOUT_BLAS:
            self.expect(preloaded([client, "query"]), [("dgeqrf_", 1, 1)])

    def test_a_short_work_array_is_refused(self) -> None:
        for client in CLIENT, CLIENT_WITHOUT_BLAS:
            run = preloaded([client, "lengths"])
            self.expect(
                run, [("dsyevd_", 4, 1)], "xerbla DSYEVD 8\nxerbla DSYEVD 10\nxerbla DSYEVD 5\n"
            )

    def test_threads_on_interleaved_blocks(self) -> None:
        self.expect(preloaded([CLIENT, "threads"]), [("dgemm_", 320, 320)])

    def test_a_forked_child_uses_the_programs_blas(self) -> None:
        self.expect(preloaded([CLIENT, "fork"]), [("dgemm_", 1, 0), ("dgemm_", 2, 2)])

    def test_a_call_in_another_rounding_mode_is_forwarded(self) -> None:
        self.expect(preloaded([CLIENT, "enclose"]), [("dgemm_", 4, 1)])

    def test_its_threads_take_none_of_the_programs_signals(self) -> None:
        run = preloaded([CLIENT_WITHOUT_BLAS, "signal"], OPENBLAS_NUM_THREADS="2")
        self.expect(run, [("dgemm_", 1, 1)])

    def test_only_copies_whose_order_is_free_go_to_threads(self) -> None:
        run = preloaded([CLIENT, "copy"], OPENBLAS_NUM_THREADS="4")
        self.expect(run, [("dgemm_", 1, 1), ("scipy_dcopy_64_", 3, 0)])

    def test_a_call_from_an_exit_handler(self) -> None:
        run = preloaded([CLIENT, "at-exit"])
        self.assertEqual((run.status, run.output, run.errors, run.calls("dgemm_")), (0, "", "", 2))


class Deciding(Case):
    """The same on every back end."""

    @classmethod
    def setUpClass(cls) -> None:
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    def copy_of_drop_in(self, module: Path | None) -> str:
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        if module is not None:
            shutil.copy(module, folder / "libgabbro_offload.so")
        return shutil.copy(DROP_IN, str(folder))

    def with_mock_gpu(self, outcome: str, *sizes: str) -> Run:
        library = self.copy_of_drop_in(MOCK)
        command: list[str | Path] = [CLIENT, "multiply", *sizes]
        return preloaded(command, LD_PRELOAD=library, GABBRO_OFFLOAD="", MOCK_OUTCOME=outcome)

    def test_exactly_the_documented_names_are_exported(self) -> None:
        real = ["gemm", "symm", "syrk", "syr2k", "trmm", "trsm"]
        level3 = [x + name for x in "sdcz" for name in real]
        level3 += [x + name for x in "cz" for name in ("hemm", "herk", "her2k")]
        solvers = ["getrf", "getrs", "gesv", "potrf", "potrs", "posv", "geqrf"]
        solvers += ["trtrs", "getri", "potri", "gels", "gelsd", "gesdd", "gesvd"]
        solvers += ["gecon", "pocon"]
        wanted = [f"{name}_" for name in level3] + [f"cblas_{name}" for name in level3]
        wanted += [f"{x}{name}_" for x in "sdcz" for name in solvers]
        wanted += [
            f"{x}{name}_" for x in "sd" for name in ("orgqr", "ormqr", "syevd", "syevr", "sygvd")
        ]
        wanted += [
            f"{x}{name}_" for x in "cz" for name in ("ungqr", "unmqr", "heevd", "heevr", "hegvd")
        ]
        wanted = [
            start + name + end for name in wanted for start in ("", "scipy_") for end in ("", "64_")
        ]
        wanted += [f"{start}{x}copy_64_" for start in ("", "scipy_") for x in "sdcz"]
        wanted += ["__cxa_atexit", "dlclose"]
        wanted += ["__cxa_finalize", "__gmon_start__"] if HAS_STUBS else []
        listing = subprocess.check_output(["nm", "-D", "--defined-only", DROP_IN], text=True)
        self.assertCountEqual([line.split()[-1] for line in listing.splitlines()], wanted)

    def test_it_brings_no_blas_into_the_program(self) -> None:
        needed = subprocess.check_output(["ldd", DROP_IN], text=True)
        self.assertNotRegex(needed, r"lib\w*(blas|lapack|gabbro|cuda)\w*\.so")

    def test_small_calls_load_nothing_and_say_nothing(self) -> None:
        command: list[str | Path] = [CLIENT, "multiply", "0", "1", *["256"] * 200]
        self.expect(preloaded(command, GABBRO_OFFLOAD="auto", GABBRO_LOG=""), [])

    def test_another_interposer_never_gets_its_own_call_back(self) -> None:
        tracer = BUILD / "testing" / "libtracer.so"
        for libraries in f"{tracer}:{DROP_IN}", f"{DROP_IN}:{tracer}":
            run = preloaded([CLIENT, "multiply", "9"], LD_PRELOAD=libraries, GABBRO_OFFLOAD="auto")
            self.expect(run, [("dgemm_", 1, 0)], "traced\n")

    def test_never(self) -> None:
        run = preloaded([CLIENT, "multiply", LARGE], GABBRO_OFFLOAD=" Never")
        self.expect(run, [("dgemm_", 1, 0)])

    def test_without_a_gpu_a_large_call_stays(self) -> None:
        run = preloaded([CLIENT, "multiply", LARGE], GABBRO_OFFLOAD="AUTO")
        self.expect(run, [("dgemm_", 1, 0)], LOADED)

    def test_with_a_gpu_only_the_large_call_goes(self) -> None:
        self.expect(self.with_mock_gpu("done", "50", LARGE, "50"), [("dgemm_", 3, 1)], LOADED)

    def test_a_full_gpu_leaves_the_call_to_the_programs_blas(self) -> None:
        self.expect(self.with_mock_gpu("declined", LARGE), [("dgemm_", 1, 0)], LOADED)

    def test_a_product_that_the_host_cannot_complete_either_ends_the_program(self) -> None:
        run = self.with_mock_gpu("failed", LARGE)
        self.assertEqual(run.status, -signal.SIGABRT)
        self.assertEqual(run.errors, "gabbro: dgemm_ cannot be completed: the device is lost\n")

    def test_a_lost_factorization_is_reported_and_the_program_goes_on(self) -> None:
        library = self.copy_of_drop_in(MOCK)
        run = preloaded([CLIENT, "solve"], LD_PRELOAD=library, MOCK_OUTCOME="failed")
        self.assertEqual((run.status, run.output), (0, "xerbla DGESV 100\ninfo -100\n"))
        self.assertEqual(run.errors, "gabbro: dgesv_ cannot be completed: the device is lost\n")

    def test_a_forked_child_runs_only_the_programs_exit_handlers(self) -> None:
        run = preloaded(
            [CLIENT, "fork-with-handler"],
            LD_PRELOAD=self.copy_of_drop_in(MOCK),
            MOCK_OUTCOME="done",
            MOCK_HANDLERS="1",
        )
        own, drivers = "the program's handler ran\n", "the driver's handler ran\n"
        self.assertEqual((run.status, run.output), (0, own + 4 * drivers + own))

    def test_errors_reach_the_programs_xerbla_from_small_calls(self) -> None:
        for client in CLIENT, CLIENT_WITHOUT_BLAS:
            run = preloaded([client, "illegal"], GABBRO_OFFLOAD="auto", GABBRO_LOG="")
            self.expect(run, [], ERRORS)

    def test_calls_are_still_seen_after_a_xerbla_that_never_returns(self) -> None:
        run = preloaded([CLIENT, "jump"], GABBRO_OFFLOAD="auto")
        self.expect(run, [("dgemm_", 1, 0)], "xerbla DGEMM 10\n")
        run = preloaded([CLIENT, "jump", "deeper"], GABBRO_OFFLOAD="auto")
        self.expect(run, [("dgemm_", 2, 0)], "xerbla DGEMM 10\n")

    def test_a_program_without_a_blas_is_served_on_the_host(self) -> None:
        run = preloaded([CLIENT_WITHOUT_BLAS, "multiply", "50", "60"], GABBRO_OFFLOAD="auto")
        self.expect(run, [("dgemm_", 2, 0)], LOADED)

    def test_a_child_forked_during_a_call_is_served(self) -> None:
        command: list[str | Path] = [CLIENT_WITHOUT_BLAS, "fork-during-calls"]
        run = preloaded(command, GABBRO_OFFLOAD="auto", GABBRO_LOG="", OPENBLAS_NUM_THREADS="2")
        self.expect(run, [])

    def test_the_blas_of_the_cpu_back_end_never_passes_for_the_programs(self) -> None:
        run = preloaded([CLIENT_WITHOUT_BLAS, "not-definite"], GABBRO_OFFLOAD="auto")
        self.expect(run, [("dgemm_", 1, 0), ("dpotrf_", 3, 0)])

    def test_a_program_without_a_blas_is_told_of_a_bad_math_mode(self) -> None:
        run = preloaded([CLIENT_WITHOUT_BLAS, "multiply", "9"], GABBRO_MATH="fast")
        self.assertEqual(run.status, -signal.SIGABRT)
        self.assertIn("dgemm_ cannot be completed: GABBRO_MATH is 'fast'", run.errors)

    def test_the_cpu_back_end_may_call_the_preloaded_names(self) -> None:
        for client in CLIENT, CLIENT_WITHOUT_BLAS:
            run = preloaded([client, "multiply", "300"], GABBRO_BACKEND="cpu")
            self.expect(run, [("dgemm_", 1, 1)], LOADED)

    def test_a_fault_in_the_setup_is_named_once_and_loses_nothing(self) -> None:
        faults = {
            "GABBRO_OFFLOAD": ("yes", "GABBRO_OFFLOAD is 'yes'; it takes auto, always or never"),
            "GABBRO_BACKEND": ("gpu", "GABBRO_BACKEND is 'gpu'"),
            "GABBRO_MATH": ("fast", "GABBRO_MATH is 'fast'"),
            "LD_PRELOAD": (self.copy_of_drop_in(None), "its module does not load: .*offload"),
        }
        for name, (value, message) in faults.items():
            run = preloaded([CLIENT, "multiply", "9", "9"], "", None, **{name: value})
            self.assertEqual((run.status, run.report), (0, [("dgemm_", 2, 0)]))
            self.assertRegex(run.errors, rf"\Agabbro: nothing is offloaded: {message}.*\n\Z")


class SeveralLibraries(Case):
    """Plug-ins on libraries with integers of 32 and 64 bits, all under the same names."""

    @classmethod
    def setUpClass(cls) -> None:
        if not (BUILD / "testing" / "libplugin_reference64.so").exists():
            raise unittest.SkipTest("libopenblas64 or liblapack64 was not found")

    def run_steps(self, steps: str, **variables: str) -> Run:
        """A step is a sign that plugin_host.c knows, and a plug-in's name."""
        words = [f"{step[0]}{BUILD}/testing/libplugin_{step[1:]}.so" for step in steps.split()]
        return preloaded([BUILD / "testing" / "dropin_plugin_host", *words], "", None, **variables)

    def test_wide_integers_are_served(self) -> None:
        for steps in "+openblas64", "*openblas64", "+reference64", "*reference64":
            run = self.run_steps(steps)
            self.assertEqual((run.status, run.output, run.errors), (0, "", ""), steps)
            offloaded = {name: count for name, _, count in run.report}
            names = ["cblas_dgemm", "dgemm_", "dgeqrf_", "dgesv_", "dgetrf_", "dgetrs_", "dpotrf_"]
            names += ["dgelsd_", "dgetri_", "dsyevr_"]
            self.assertEqual(offloaded, dict.fromkeys(names, 1), steps)

    def test_a_wide_blas_may_be_preloaded_ahead_of_us(self) -> None:
        needed = subprocess.check_output(["ldd", BUILD / "testing" / "libplugin_reference64.so"])
        blas = re.findall(r"=> (\S+/libblas64\S+)", needed.decode())[0]
        run = self.run_steps("+reference64", LD_PRELOAD=f"{blas}:{DROP_IN}")
        self.assertEqual((run.status, run.output, run.errors), (0, "", ""))
        self.assertEqual(run.offloaded("dgetrf_"), 1)

    def test_each_caller_gets_its_own_library(self) -> None:
        sequences = [
            "+openblas64 +openblas32 +reference64 +openblas64",
            "+openblas32 +reference64 +openblas32",
            "+openblas32 *reference64 +openblas32",
            "-openblas64 -openblas32 -reference64 -openblas32 -openblas64 -openblas32",
        ]
        for steps in sequences:
            for mode, log in ("auto", ""), ("always", "offload"):
                run = self.run_steps(steps, GABBRO_OFFLOAD=mode, GABBRO_LOG=log)
                self.assertEqual((run.status, run.output, run.errors), (0, "", ""), (steps, mode))

    def run_wrappers(self, wrappers: str, **variables: str) -> Run:
        """Each is the two signs that wrapper_host.c knows, and a wrapper's name."""
        words = [f"{one[:2]}{BUILD}/testing/libwrapper_{one[2:]}.so" for one in wrappers.split()]
        return preloaded([BUILD / "testing" / "dropin_wrapper_host", *words], "", None, **variables)

    def test_a_tail_call_gets_the_library_of_its_wrapper(self) -> None:
        if not HAS_STUBS:
            self.skipTest("there are stubs for x86-64 only")
        for wrappers in "4nnarrow 8nwide", "8lwide 4lnarrow 8lsealed", "4lnarrow 8lindirect":
            self.expect(self.run_wrappers(wrappers, GABBRO_OFFLOAD="auto", GABBRO_LOG=""), [])
            calls = 2 * len(wrappers.split())
            self.expect(self.run_wrappers(wrappers), [("dgetrf_", calls, calls)])

    def test_a_library_that_prefers_its_dependencies_is_left_alone(self) -> None:
        self.expect(self.run_wrappers("4lnarrow 8dwide"), [("dgetrf_", 2, 2)])


if __name__ == "__main__":
    main()
