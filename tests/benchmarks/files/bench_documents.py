"""Times opening, saving, renaming and importing, in processor time and without starting up."""
import sys
import tempfile
from pathlib import Path

import inputs
from costs import Cost, measure, print_growth, take_median
from inputs import LONG, USUAL, WIDE, Size

ONE_BATTLE = Size(battles=1, commands=100000)


def time_work(*words: object, rounds: int = 3) -> Cost:
    return take_median(lambda: measure(sys.argv[1], *words, times_itself=True), rounds)


def bench_opening(folder: Path) -> None:
    for title, size, shape in [("one battle", ONE_BATTLE, inputs.plain),
                               ("100 battles", USUAL, inputs.plain),
                               ("with lists of results", ONE_BATTLE, inputs.with_results),
                               ("with extra keys", ONE_BATTLE, inputs.with_extra_keys),
                               ("with Chinese names", ONE_BATTLE, inputs.in_chinese)]:
        project = inputs.write_project(folder / "open.riposte.json", size, shape)
        ours, bare = (time_work(work, project, rounds=5) for work in ("open", "json-glib"))
        print(f"Open 100,000 commands, {title}: {ours}; json-glib's parse alone: {bare}; "
              f"{ours.seconds / bare.seconds:.2f}x and {ours.mebibytes / bare.mebibytes:.2f}x",
              flush=True)


def bench_projects(folder: Path) -> None:
    usual, wide, long = (inputs.write_project(folder / f"{i}.riposte.json", size)
                         for i, size in enumerate([USUAL, WIDE, LONG]))
    for title, large, work, *argument in [
            ("Open the usual project", wide, "open"),
            ("Save it", wide, "save"),
            ("Rename a move in it", wide, "rename", "/moves/move-7"),
            ("Rename an actor in it", long, "rename", "/battles/battle-0/cast/A")]:
        print_growth(str(title), time_work(work, usual, *argument),
                     time_work(work, large, *argument, rounds=1))


def bench_imports(folder: Path) -> None:
    for title, suffix in [("JSON", "json"), ("JSON Lines", "jsonl"), ("CSV", "csv")]:
        print_growth(f"Read 10,000 commands from {title}", *(
            time_work("commands", inputs.write_commands(folder / f"commands.{suffix}", count))
            for count in (10000, 100000)))
    print_growth("Guess a mapping for a report of 10,000 actions, and read it", *(
        time_work("report", inputs.write_report(folder / "report.json", count))
        for count in (10000, 100000)))


if __name__ == "__main__":
    for bench in (bench_opening, bench_projects, bench_imports):
        with tempfile.TemporaryDirectory() as scratch:
            bench(Path(scratch))
