"""Times a frame of a game through each binding, as installed: sampling a tick, and having its
triangles in the language's own hands. LÖVE also hands them to a tiny window.

Each program plays the game in its working folder, and prints the microseconds of a frame, as the
mean of the first 1,800 ticks on their second pass."""
import os
import shutil
import sys
import tempfile
from pathlib import Path

from bench_web import write_project
from exports import EXAMPLES, cli, run

HERE = Path(__file__).parent
BUILD = Path(os.environ["RIPOSTE_BUILD_ROOT"])


def install(folder: Path) -> dict[str, list[object]]:
    """Returns the command of each binding."""
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", folder, "--tags", "devel")
    share = next(folder.rglob("riposte.wasm")).parents[1]
    run("mcs", "-optimize", f"-out:{folder / 'Frames.exe'}", HERE / "Frames.cs",
        *share.glob("packages/csharp/Runtime/*.cs"))
    shutil.copytree(share / "packages/love/riposte", folder / "riposte")
    shutil.copy(HERE / "main.lua", folder)
    shutil.copy(HERE / "../../packages/love/conf.lua", folder)
    shutil.copy(HERE / "frames.mjs", share / "web")
    return {"C": [Path(sys.argv[1]).resolve()], "C#": ["mono", "Frames.exe"],
            "JavaScript": ["node", share / "web/frames.mjs"], "LÖVE": ["love", folder]}


def time_frames(title: str, project: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        commands = install(Path(scratch))
        cli("export", project, "-o", Path(scratch) / "battles")
        for name, command in commands.items():
            time = run("env", f"--chdir={scratch}", f"LD_LIBRARY_PATH={BUILD / 'src/runtime'}",
                       f"XDG_DATA_HOME={scratch}", *command)
            print(f"{title:10} {name:10} {float(time):6.0f} µs")


if __name__ == "__main__":
    time_frames("Siege", EXAMPLES["siege"])
    for count in (12, 120):
        with tempfile.TemporaryDirectory() as project_folder:
            time_frames(f"{count} actors", write_project(Path(project_folder), count, 100))
