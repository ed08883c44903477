"""Times packing and GIF export, from files to files."""
import json
import random
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable, Iterable

from exports import EXAMPLES, cli, read_json, run
from PIL import Image, ImageDraw

N_SPRITES = 500
N_FRAMES = 300


def measure(action: Callable[[], object], rounds: int) -> float:
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def draw_frame(dice: random.Random) -> Image.Image:
    """A spotted blob of some size, somewhere in 128 by 128."""
    image = Image.new("RGBA", (128, 128))
    pen = ImageDraw.Draw(image)
    width, height = dice.randint(30, 120), dice.randint(50, 124)
    x, y = dice.randint(0, 128 - width), dice.randint(0, 128 - height)
    spots = [(x + dice.randint(0, width - 13), y + dice.randint(0, height - 13), 13, 13)
             for _ in range(30)]
    for left, top, across, down in [(x, y, width, height), *spots]:
        pen.ellipse((left, top, left + across - 1, top + down - 1), f"#{dice.getrandbits(24):06x}")
    return image


def write_sprites(folder: Path, count: int = N_SPRITES) -> Path:
    """Writes the frames into the folder, and returns a project with one sprite that has them."""
    dice = random.Random(1)
    for i in range(count):
        draw_frame(dice).save(folder / f"{i}.png")
    clip = {"sequence": [{"image": f"{i}.png"} for i in range(count)]}
    project = folder / "pack.riposte.json"
    project.write_text(json.dumps({"riposte": 1, "sprites": {"s": {"clips": {"c": clip}}}}))
    return project


def measure_fullness(pages: Iterable[Path]) -> float:
    """The share of the pages that frames cover, by their descriptions in TexturePacker's JSON."""
    read = [read_json(path) for path in pages]
    boxes = [frame["frame"] for page in read for frame in page["frames"].values()]
    used: int = sum(box["w"] * box["h"] for box in boxes)
    total: int = sum(page["meta"]["size"]["w"] * page["meta"]["size"]["h"] for page in read)
    return used / total


def bench_packing(folder: Path) -> None:
    project = write_sprites(folder)
    seconds = measure(lambda: cli("export", project, "-o", folder / f"out-{time.time_ns()}"), 5)
    fullness = measure_fullness(next(folder.glob("out-*")).glob("sprites/*.json"))
    print(f"Packing {N_SPRITES}: {seconds:.2f} s, {fullness:.1%} full, padding as waste")


def bench_gif(folder: Path) -> None:
    render = ["render", EXAMPLES["raid"], "--to", 2 * N_FRAMES - 1, "--fps", 30, "-o"]
    cli(*render, folder / "frames")
    raw = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", "960x540", "-r", "30"]
    run("ffmpeg", "-r", 30, "-i", folder / "frames/frame-%05d.png", *raw, folder / "frames.rgb")
    source = [*raw, "-i", str(folder / "frames.rgb")]

    gif = folder / "raid.gif"
    seconds = measure(lambda: cli(*render, gif), 1)
    pairs = "[0]setpts=N/TB,format=rgb24[a];[1]setpts=N/TB[b];[a][b]psnr"
    compare = ["ffmpeg", "-i", str(gif), *source, "-lavfi", pairs, "-f", "null", "-"]
    log = subprocess.run(compare, capture_output=True, text=True, check=True).stderr
    psnr = float(re.findall(r"average:(\S+)", log)[-1])
    size = gif.stat().st_size / 1e6
    print(f"GIF of {N_FRAMES} frames: {seconds:.2f} s, {size:.1f} MB, {psnr:.1f} dB")


if __name__ == "__main__":
    for bench in (bench_packing, bench_gif):
        with tempfile.TemporaryDirectory() as scratch:
            bench(Path(scratch))
