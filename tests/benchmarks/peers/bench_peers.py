"""Times Riposte and other tools at the same work, in turn, and prints medians and ratios.

Usage: bench_peers.py [ROW...]

A peer that is not installed is named, and Riposte's figure is printed alone. Tiled and Godot are
Debian's `tiled` and `godot3`; `ninja install-peers` puts the others in the build folder.
"""
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, Optional, Sequence

from bench_exports import measure_fullness, write_sprites
from exports import EXAMPLES, read_json, run
from figure import write_figure

BUILD = Path(os.environ["RIPOSTE_BUILD_ROOT"])
BUILT_HERE = BUILD / "tests/benchmarks/peers"
CLI = os.environ["RIPOSTE_CLI"]
N_ROUNDS = 5
N_DUELS = 1_000_000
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


def time_command(*words: object) -> float:
    start = time.perf_counter()
    run_briefly(*words)
    return time.perf_counter() - start


def name_module(name: str) -> Optional[str]:
    """The name and version of an npm package, if it is installed."""
    manifest = BUILT_HERE / "node_modules" / name / "package.json"
    return f"{name} {read_json(manifest)['version']}" if manifest.exists() else None


def read_figures(line: str) -> list[float]:
    return [float(word) for word in line.split()]


def as_new_user(home: Path) -> list[str]:
    """The start of a command that has none of the tests' settings, and no network if it can."""
    offline = ["unshare", "--map-current-user", "--net"]
    can_unshare = subprocess.run(["env", *offline, "true"], capture_output=True).returncode == 0
    kept = ["DBUS_SESSION_BUS_ADDRESS", "DISPLAY", "PATH", "RIPOSTE_DATA_DIR", "XDG_RUNTIME_DIR"]
    return [*(offline if can_unshare else []), "env", "-i", f"--chdir={home}", f"HOME={home}",
            "LANG=C.UTF-8", "GDK_DEBUG=gl-disable", *(f"{key}={os.environ[key]}" for key in kept)]


def compare_duels(_folder: Path) -> None:
    def balance(jobs: int) -> Trial:
        command = [CLI, "balance", EXAMPLES["cards"], "--runs", N_DUELS, "--jobs", jobs]
        return lambda: [N_DUELS / time_command(*command)]

    [one], [two] = take_turns(balance(1), balance(2))
    print(f"Cards duels a second through balance, one thread: Riposte, {one:,.0f}")
    print(f"The same on two threads: Riposte, {two:,.0f}; {two / one:.2f} times one thread")


def compare_seeking(folder: Path) -> None:
    def seek(*command: object) -> Trial:
        return lambda: read_figures(re.findall(r": (\S+) us", run_briefly(*command))[0])

    godot = [*as_new_user(folder), "godot3", "--audio-driver", "Dummy"]
    script = Path(__file__).resolve().with_name("godot_seek.gd")
    [ours], theirs = take_turns(seek(BUILT_HERE.parent / "bench-engine", "-p", "/engine/seeking"),
                                seek(*godot, "-s", script) if shutil.which("godot3") else None)
    peer = "Godot is not installed (apt-get install godot3)"
    if theirs:
        version = re.findall(r"Engine v(\d[\d.]*\d)", run_briefly(*godot, "-s", script))[0]
        peer = f"Godot {version}, {theirs[0]:.2f} us; {theirs[0] / ours:.1f} times as fast"
    print(f"Jump to a random tick: Riposte, scene included, {ours:.2f} us; {peer}")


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
    peer = "Tiled is not installed (apt-get install tiled)"
    if theirs:
        peer = (f"{run_briefly(*user, 'tiled', '--version').strip()}, empty, {describe(theirs)}; "
                f"{ours[0] / theirs[0]:.2f} of its time, {ours[2] / theirs[2]:.2f} of its memory")
    print(f"Start to a painted window: Riposte, with Duel open, {describe(ours)}; {peer}")


def compare_packing(folder: Path) -> None:
    project = write_sprites(folder)

    def pack(pages: str, *command: object) -> Trial:
        def trial() -> list[float]:
            output = folder / f"out-{time.time_ns()}"
            return [time_command(*command, output), measure_fullness(output.glob(pages))]
        return trial

    def describe(figures: list[float]) -> str:
        return "{:.2f} s, {:.1%} full".format(*figures)

    name = name_module("free-tex-packer-core")
    pack_peer = pack("*.json", "node", BUILT_HERE / "pack-frames.js", folder)
    ours, theirs = take_turns(pack("sprites/*.json", CLI, "export", project, "-o"),
                              pack_peer if name else None)
    peer = "free-tex-packer-core is not installed (ninja install-peers)"
    if theirs:
        peer = f"{name}, {describe(theirs)}; {theirs[0] / ours[0]:.1f} times as fast"
    print(f"Trim and pack 500 frames, files to files: Riposte, {describe(ours)}; {peer}")


def compare_posing(folder: Path) -> None:
    skeleton = write_figure(folder)

    def pose(*command: object) -> Trial:
        return lambda: read_figures(run_briefly(*command))

    name = name_module("@cocos/dragonbones-js")
    pose_peer = pose("node", BUILT_HERE / "pose-skeleton.js", skeleton)
    [ours, reach, n_triangles, ten], theirs = take_turns(
        pose(BUILT_HERE / "time-skeleton", skeleton), pose_peer if name else None)
    peer = "@cocos/dragonbones-js is not installed (ninja install-peers)"
    if theirs:
        if abs(theirs[1] / reach - 1) > 1e-4:
            sys.exit(f"The poses differ: their vertices add up to {theirs[1]}, and ours to {reach}")
        peer = f"{name}, {theirs[0]:.1f} us; {theirs[0] / ours:.1f} times as fast"
    print(f"Pose and skin {n_triangles:.0f} triangles, CPU time: Riposte, {ours:.1f} us; {peer}")
    print(f"Sample ten of them and fill the draw list: Riposte, {ten:.0f} us")


ROWS = {
    "duels": compare_duels,
    "seeking": compare_seeking,
    "start": compare_start,
    "packing": compare_packing,
    "posing": compare_posing,
}


def main() -> None:
    if not set(sys.argv[1:]) <= set(ROWS):
        sys.exit(f"The rows are: {', '.join(ROWS)}")
    for name in sys.argv[1:] or ROWS:
        with tempfile.TemporaryDirectory() as folder:
            ROWS[name](Path(folder))


if __name__ == "__main__":
    main()
