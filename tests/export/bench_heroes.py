"""Times exporting a project of 100 heroes again after each kind of edit, in processor time."""
import json
import os
import random
import resource
import sys
import tempfile
from pathlib import Path
from typing import Any, Callable

from exports import cli, read_json
from heroes import paint_strip, write_heroes

EDITS: dict[str, Callable[[Any, Path], object]] = {
    "nothing": lambda project, folder: None,
    "a step": lambda project, folder: project["moves"]["hero007-skill"]["steps"][1].update(ms=250),
    "a stat": lambda project, folder: project["characters"]["hero007"]["stats"].update(hp=600),
    "a title": lambda project, folder: project["moves"]["hero007-skill"].update(title="New Strike"),
    "an image": lambda project, folder:
        paint_strip(random.Random(2), 160).save(folder / "art/hero007_run.png"),
}


def time_export(project: Path, target: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    cli("export", project, "-o", target)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def print_needs(game: Path) -> None:
    manifest = read_json(game / "riposte-export.json")
    groups = {"a duel": manifest["common"] + manifest["battles"]["duel007"],
              "all": [path for path in manifest["files"] if path.endswith((".png", ".wav"))]}
    for title, paths in groups.items():
        size = sum((game / path).stat().st_size for path in paths)
        print(f"The pages and sounds of {title}: {len(paths)} files, {size / 1e6:.1f} MB")


def bench(folder: Path, count: int) -> None:
    os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
    path = write_heroes(folder, count)
    project = read_json(path)
    first = time_export(path, folder / "game")
    print(f"Export {count} heroes: {first:.2f} s", flush=True)
    for title, edit in EDITS.items():
        edit(project, folder)
        path.write_text(json.dumps(project), encoding="utf-8")
        again = time_export(path, folder / "game")
        print(f"Again after changing {title}: {again:.2f} s, {again / first:.1%} of the first")
    print_needs(folder / "game")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        bench(Path(scratch), int(sys.argv[1]) if len(sys.argv) > 1 else 100)
