"""Timing whole processes against each other, in one run."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

REFEREE = shutil.which("referee", path=Path(sys.executable).parent) or "referee"

# Started by a small process of its own, or a command's peak would include this one's memory.
_WEIGH = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float  # the median
    megabytes: float  # the peak


def race(commands: dict[str, list[str]], repeats: int, reset=lambda: None) -> dict[str, Cost]:
    """Run the commands in turn, so that a busy moment slows them all alike."""
    # An installed program has its bytecode cached, whatever this shell says.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    times = {name: [] for name in commands}
    for _ in range(repeats + 1):
        for name, command in commands.items():
            reset()
            start = time.perf_counter()
            done = subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
            times[name].append(time.perf_counter() - start)
            if done.returncode > 1:
                raise SystemExit(f"{name} failed")
    costs = {}
    for name, command in commands.items():
        reset()
        costs[name] = Cost(statistics.median(times[name][1:]), _megabytes(command))
    return costs


def _megabytes(command: list[str]) -> float:
    peak = int(subprocess.check_output([sys.executable, "-S", "-c", _WEIGH, *command]))
    return peak / (1 << 20 if sys.platform == "darwin" else 1 << 10)
