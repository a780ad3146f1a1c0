"""Timing whole commands, for the benchmarks that do."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

DJX = Path(sys.executable).with_name("djx")


def seconds(command, folder, **environment):
    """The wall time of a command, which must succeed."""
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env={**os.environ, **environment}, capture_output=True, text=True)
    elapsed = time.perf_counter() - start
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))[:200]} failed:\n{(done.stdout + done.stderr)[-3000:]}")
    return elapsed


def median(measure, repeats):
    return statistics.median(measure() for _ in range(repeats))


def stop_server(folder):
    seconds([DJX, "serve", "--stop"], folder)
    time.sleep(0.3)  # Its exit would otherwise compete with what is timed next.


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(*headings):
    print()
    row(*headings)
    print("|---" * len(headings) + "|")
