"""Time `djx profile` on a large JSONL file: profile_speed.py [--rows N]. The default, 1 GB, takes a minute."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from make_corpus import main as make_corpus

DJX = Path(sys.executable).with_name("djx")
REPEATS = 3


def seconds(folder: str, *words: str) -> float:
    start = time.perf_counter()
    subprocess.run([DJX, *words], cwd=folder, env={**os.environ, "DJX_SERVER": ""}, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=800_000)
    rows = parser.parse_args().rows
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "corpus.jsonl")
        make_corpus(str(corpus), rows)
        cold, warm = [], []
        for _ in range(REPEATS):
            try:
                cold.append(seconds(folder, "profile", corpus.name))
                warm.append(seconds(folder, "profile", corpus.name))
            finally:
                seconds(folder, "serve", "--stop")
        print(f"{rows:,} rows, {corpus.stat().st_size / 1e9:.2f} GB; whole command, median of {REPEATS}")
        print(f"starting the server: {statistics.median(cold):.2f} s; server running: {statistics.median(warm):.2f} s")


if __name__ == "__main__":
    main()
