"""gabbro-run, and the report of a program none of whose calls were caught."""

import os
import pty
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from preloading import BUILD, SILENCE, Run, main, preloaded

LAUNCHER = BUILD / "bin" / "gabbro-run"
CLIENT = BUILD / "testing" / "dropin_client"
BOTH_WAYS: list[list[str]] = [[], ["--report"]]
HOST = "BLAS or LAPACK"
ABSENT = "the program loads neither, or has its own static copy"

# Prints the number of each signal that it gets, until SIGTERM.
LISTENER = """
import signal
awaited = {signal.SIGINT, signal.SIGHUP, signal.SIGUSR1, signal.SIGTERM}
signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
print("ready", flush=True)
while (number := signal.sigwait(awaited)) != signal.SIGTERM:
    print(int(number), flush=True)
"""


def launched(*words: str | Path, launcher: Path = LAUNCHER, **variables: str) -> Run:
    return preloaded(
        [launcher, *words], "", None, **{"LD_PRELOAD": "", "GABBRO_LOG": ""} | variables
    )


class Launching(unittest.TestCase):
    def folder(self, prefix: str = "") -> Path:
        folder = Path(tempfile.mkdtemp(prefix=prefix))
        self.addCleanup(shutil.rmtree, folder)
        return folder

    def installed(self, prefix: str, libraries: str = "libgabbro_*.so") -> Path:
        """A copy without links, as a wheel has."""
        root = self.folder(prefix)
        for part in "bin", "lib":
            (root / part).mkdir()
        for library in (BUILD / "lib").glob(libraries):
            if "cuda" not in library.name:
                shutil.copy(library, root / "lib")
        return Path(shutil.copy(LAUNCHER, root / "bin"))

    def test_arguments_input_and_status_are_passed_on(self) -> None:
        script = 'printf "[%s]" "$@"; cat; exit 42'
        for options in [*BOTH_WAYS, ["--report", "--"]]:
            command = [LAUNCHER, *options, "sh", "-c", script, "sh", "--report", "", "a b", "*"]
            run = preloaded(command, "input", LD_PRELOAD="", GABBRO_LOG="")
            self.assertEqual((run.status, run.output), (42, "[--report][][a b][*]input"))

    def test_it_says_nothing_unless_asked(self) -> None:
        run = launched(CLIENT, "multiply", "9")
        self.assertEqual((run.status, run.output, run.log), (0, "the module is loaded\n", ""))

    def test_other_preloaded_libraries_stay_first(self) -> None:
        run = launched("sh", "-c", 'echo "$LD_PRELOAD"', LD_PRELOAD="libm.so.6")
        self.assertRegex(run.output, r"^libm.so.6:/.*/libgabbro_blas.so")

    def test_the_signal_that_ends_the_program_ends_the_launcher(self) -> None:
        for options in BOTH_WAYS:
            for number in signal.SIGTERM, signal.SIGKILL, signal.SIGINT:
                scratch = self.folder()
                run = launched(*options, "sh", "-c", f"kill -{number:d} $$", TMPDIR=str(scratch))
                self.assertEqual((run.status, list(scratch.iterdir())), (-number, []))
                self.assertEqual(f"signal {number:d} ended the program" in run.log, bool(options))

    def test_signals_reach_the_program(self) -> None:
        for options in BOTH_WAYS:
            command = [LAUNCHER, *options, sys.executable, "-c", LISTENER]
            pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
            with subprocess.Popen(command, stdout=pipe, stderr=nowhere, text=True) as program:
                self.assertEqual(program.stdout.readline(), "ready\n")
                for number in signal.SIGINT, signal.SIGHUP, signal.SIGUSR1:
                    program.send_signal(number)
                    self.assertEqual(program.stdout.readline(), f"{number:d}\n")
                program.terminate()
            self.assertEqual(program.returncode, 0)

    def test_a_terminals_interrupt_comes_once(self) -> None:
        launcher, terminal = pty.fork()
        if launcher == 0:
            os.execv(LAUNCHER, [LAUNCHER, "--report", sys.executable, "-c", LISTENER])
        with os.fdopen(terminal, "rb", buffering=0) as screen:
            self.assertEqual(screen.readline().strip(), b"ready")
            # Stopped, the launcher sees the interrupt only after the program has taken it.
            os.kill(launcher, signal.SIGSTOP)
            os.waitpid(launcher, os.WUNTRACED)
            os.write(terminal, b"\x03")
            self.assertRegex(screen.readline(), b"%d" % signal.SIGINT)
            os.kill(launcher, signal.SIGCONT)
            os.kill(launcher, signal.SIGTERM)
            self.assertRegex(screen.readline(), b"^(\\^C)?gabbro: offload")
            self.assertEqual(os.waitpid(launcher, 0)[1], 0)

    def test_killing_the_launcher_kills_the_program(self) -> None:
        command = [LAUNCHER, "--report", sys.executable, "-c", LISTENER]
        variables = {**os.environ, "TMPDIR": str(self.folder())}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=variables) as program:
            program.stdout.readline()
            program.kill()
            self.assertEqual(program.communicate(timeout=60)[0], b"")

    def test_the_report_adds_up_all_processes(self) -> None:
        script = '"$0" multiply 9 9; env true; GABBRO_OFFLOAD=never "$0" multiply 9'
        run = launched("--report", "sh", "-c", script, CLIENT)
        self.assertEqual((run.status, run.errors, run.report), (0, "", [("dgemm_", 3, 2)]))
        self.assertNotIn(HOST, dict(SILENCE.findall(run.log)))

    def test_silence_has_a_reason(self) -> None:
        def reasons(run: Run) -> list[str]:
            return [reason for libraries, reason in SILENCE.findall(run.log) if libraries == HOST]

        python = [sys.executable, "-c", "pass"]
        self.assertEqual(reasons(preloaded(python)), [ABSENT])
        self.assertEqual(reasons(launched("--report", *python)), [ABSENT])
        module = BUILD / "lib" / "libgabbro_offload.so"
        run = preloaded([sys.executable, "-c", f"import ctypes; ctypes.CDLL({str(module)!r})"])
        self.assertRegex("".join(reasons(run)), "^libopenblas.* only for Gabbro, or ")
        idle = [CLIENT, "multiply"]
        for run in preloaded(idle), launched("--report", "sh", "-c", 'env true; "$@"', "-", *idle):
            self.assertRegex("".join(reasons(run)), "^libopenblas.* calls only other routines")
        run = launched("--report", sys.executable, "-c", "import os; os._exit(3)")
        self.assertEqual(run.status, 3)
        self.assertRegex(run.log, "no call was caught: .* static .* _exit")

    def test_a_moved_installation_works(self) -> None:
        link = self.folder() / "link"
        link.symlink_to(self.installed("plain"))
        for launcher in link, self.installed("with a space"):
            run = launched("--report", CLIENT, "multiply", "9", launcher=launcher)
            self.assertEqual((run.status, run.errors, run.report), (0, "", [("dgemm_", 1, 1)]))

    def test_each_mistake_is_named(self) -> None:
        folder = self.folder()
        for run, status, message in (
            (launched(), 125, "no program is named"),
            (launched("--report", "--"), 125, "no program is named"),
            (launched("--verbose", "true"), 125, "unknown option --verbose"),
            (launched("true", launcher=self.installed("", "none")), 125, "no libgabbro_blas.so in"),
            (launched("true", launcher=self.installed("a:b")), 125, "folder with this name"),
            (launched("--report", "true", TMPDIR=f"{folder}/none"), 125, "cannot create"),
            (launched(folder / "none"), 127, "none: No such file"),
            (launched("--report", folder / "none"), 127, "none: No such file"),
            (launched("--report", folder), 126, "Permission denied"),
        ):
            self.assertEqual(run.status, status, message)
            self.assertRegex(run.log, rf"\Agabbro-run: .*{message}.*\n\Z")

    def test_help_and_version(self) -> None:
        self.assertRegex(launched("--help").output, "^Usage: gabbro-run")
        self.assertRegex(launched("--version").output, r"^gabbro-run \d+\.\d+\.\d+\n")


if __name__ == "__main__":
    main()
