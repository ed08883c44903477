"""What a program costs in time and memory, and how that grows with its input."""
import os
import subprocess
import tempfile
import time
from typing import Callable, NamedTuple


class Cost(NamedTuple):
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:.{0 if self.seconds > 0.01 else 1}f} ms, " \
            f"{self.mebibytes:.0f} MiB"


def measure(*words: object, times_itself: bool = False) -> Cost:
    """The time from start to exit, unless the program prints its own."""
    start = time.perf_counter()
    with tempfile.TemporaryFile("w+") as messages, subprocess.Popen(
            [str(word) for word in words], stderr=messages,
            stdout=subprocess.PIPE if times_itself else subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        messages.seek(0)
        assert child.returncode == 0, f"{words} exited with {child.returncode}: {messages.read()}"
        return Cost(float(child.stdout.read()) if child.stdout else seconds, usage.ru_maxrss / 1024)


def take_median(action: Callable[[], Cost], rounds: int) -> Cost:
    return sorted(action() for _ in range(rounds))[rounds // 2]


def print_growth(title: str, usual: Cost, large: Cost) -> None:
    print(f"{title}: {usual}; ten times that: {large}; growth "
          f"{large.seconds / usual.seconds:.1f}x and {large.mebibytes / usual.mebibytes:.1f}x",
          flush=True)
