"""Times riposte-cli as a build script calls it, from start to exit.

Work on a whole project grows by the number of things in it, and work on one battle by the number
of commands in each."""
import shutil
import sys
import tempfile
from pathlib import Path

import inputs
from costs import Cost, measure, print_growth, take_median
from inputs import LONG, USUAL, WIDE, Size


def time_call(command: str, project: Path, *options: object, output: str = "") -> Cost:
    with tempfile.TemporaryDirectory() as scratch:
        target = ["-o", Path(scratch) / output] if output else []
        return measure(sys.argv[1], command, project, *options, *target)


def compare(title: str, projects: list[Path], command: str, *options: object,
            output: str = "") -> None:
    usual, large = projects
    print_growth(title, take_median(lambda: time_call(command, usual, *options, output=output), 3),
                 time_call(command, large, *options, output=output))


def write_projects(folder: Path, large: Size) -> list[Path]:
    return [inputs.write_project(folder / f"{i}.riposte.json", size)
            for i, size in enumerate([USUAL, large])]


def time_merge(base: Path) -> Cost:
    ours = inputs.write_edited(base.with_name("ours.json"), base, 100)
    theirs = inputs.write_edited(base.with_name("theirs.json"), base, 600)
    return measure(sys.argv[1], "merge", base, ours, theirs)


def bench_whole_project(folder: Path) -> None:
    projects = write_projects(folder, WIDE)
    print_growth("merge, with each battle changed on both sides", *map(time_merge, projects))
    compare("check", projects, "check")
    compare("export of the game's folder", projects, "export", output="game")


def bench_one_battle(folder: Path) -> None:
    projects = write_projects(folder, LONG)
    compare("run", projects, "run")
    compare("run --json", projects, "run", "--json")
    compare("frame", projects, "frame", "--tick", 5000, output="frame.png")
    for name in ("commands", "timeline", "html"):
        compare(f"export --format {name}", projects, "export", "--format", name, output="file")


def bench_films(folder: Path) -> None:
    project = inputs.write_project(folder / "film.riposte.json", USUAL)
    films = {"PNG files": "frames", "GIF": "film.gif", "MP4": "film.mp4"}
    for title, output in films.items():
        if output == "frames" or shutil.which("ffmpeg"):
            print_growth(f"render of 30 frames as {title}", *(
                time_call("render", project, "--fps", 30, "--to", 2 * count - 1, output=output)
                for count in (30, 300)))


if __name__ == "__main__":
    benches = {"project": [bench_whole_project], "battle": [bench_one_battle, bench_films]}
    for bench in benches[sys.argv[2]]:
        with tempfile.TemporaryDirectory() as scratch_folder:
            bench(Path(scratch_folder))
