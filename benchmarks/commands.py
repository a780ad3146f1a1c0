"""Timing whole commands, starting servers and printing tables, for the benchmarks that do."""

import os
import socket
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

DJX = Path(sys.executable).with_name("djx")


def output(command, folder, **environment):
    """What a command prints. It must succeed."""
    done = subprocess.run(command, cwd=folder, env={**os.environ, **environment}, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))[:200]} failed:\n{(done.stdout + done.stderr)[-3000:]}")
    return done.stdout


def seconds(command, folder, **environment):
    start = time.perf_counter()
    output(command, folder, **environment)
    return time.perf_counter() - start


def median(measure, repeats):
    return statistics.median(measure() for _ in range(repeats))


def stop_server(folder):
    seconds([DJX, "serve", "--stop"], folder)
    time.sleep(0.3)  # Its exit would otherwise compete with what is timed next.


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def listening(command, port, **options):
    """Run `command` for the length of the block, once it accepts connections on `port`."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, **options) as process:
        try:
            while not _accepts(port):
                if process.poll() is not None:
                    sys.exit(f"{command[0]} ended before it listened")
                time.sleep(0.05)
            yield process
        finally:
            process.terminate()


def _accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(*headings):
    print()
    row(*headings)
    print("|---" * len(headings) + "|")
