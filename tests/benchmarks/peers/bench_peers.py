"""Times Riposte and other tools at the same work, in turn, and prints medians and ratios.

Usage: bench_peers.py [ROW...]

A peer that is not installed is named, and Riposte's figure is printed alone.
"""
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable, Optional, Sequence

from exports import EXAMPLES, run

BUILD = Path(os.environ["RIPOSTE_BUILD_ROOT"])
BUILT_HERE = BUILD / "tests/benchmarks/peers"
N_ROUNDS = 5
PATIENCE_S = 60

# Does the work once, and returns the figures of that one run.
Trial = Callable[[], Sequence[float]]


def take_turns(*trials: Optional[Trial]) -> list[list[float]]:
    """The median of each figure of each trial; no figures for a trial that is None."""
    rounds = [[trial() if trial else () for trial in trials] for _ in range(N_ROUNDS)]
    return [[statistics.median(figure) for figure in zip(*runs)] for runs in zip(*rounds)]


def run_briefly(*words: object) -> str:
    """Runs a command, and ends it and all its children if it hangs."""
    return run("timeout", "--signal=KILL", PATIENCE_S, *words)


def read_figures(line: str) -> list[float]:
    return [float(word) for word in line.split()]


def as_new_user(home: Path) -> list[str]:
    """The start of a command that has none of the tests' settings, and no network if it can."""
    offline = ["unshare", "--map-current-user", "--net"]
    can_unshare = subprocess.run(["env", *offline, "true"], capture_output=True).returncode == 0
    kept = ["DBUS_SESSION_BUS_ADDRESS", "DISPLAY", "PATH", "RIPOSTE_DATA_DIR", "XDG_RUNTIME_DIR"]
    return [*(offline if can_unshare else []), "env", "-i", f"HOME={home}", "LANG=C.UTF-8",
            "GDK_DEBUG=gl-disable", *(f"{name}={os.environ[name]}" for name in kept)]


def compare_start(folder: Path) -> None:
    settings = folder / ".config/mapeditor.org/tiled.conf"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    user = as_new_user(folder)

    def start(*command: object) -> Trial:
        def trial() -> list[float]:
            return read_figures(run_briefly(*user, BUILT_HERE / "first-paint", *command))
        trial()  # Fills the caches of fonts, and starts the desktop's services.
        return trial

    def describe(figures: list[float]) -> str:
        return "{0:.0f} ms, {2:.0f} MiB ({1:.0f} ms of CPU a second later)".format(*figures)

    ours, theirs = take_turns(start(BUILD / "src/editor/riposte", EXAMPLES["duel"]),
                              start("tiled") if shutil.which("tiled") else None)
    peer = "Tiled is not installed"
    if theirs:
        peer = (f"{run_briefly(*user, 'tiled', '--version').strip()}, empty, {describe(theirs)}; "
                f"{ours[0] / theirs[0]:.2f} of its time, {ours[2] / theirs[2]:.2f} of its memory")
    print(f"Start to a painted window: Riposte, with Duel open, {describe(ours)}; {peer}")


ROWS = {"start": compare_start}


def main() -> None:
    if not set(sys.argv[1:]) <= set(ROWS):
        sys.exit(f"The rows are: {', '.join(ROWS)}")
    for name in sys.argv[1:] or ROWS:
        with tempfile.TemporaryDirectory() as folder:
            ROWS[name](Path(folder))


if __name__ == "__main__":
    main()
