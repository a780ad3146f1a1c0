"""Time `djx profile` on a large JSONL file: profile_speed.py [--rows N]. The default, 1 GB, takes a minute."""

import argparse
import statistics
import tempfile
from pathlib import Path

from commands import DJX, seconds, stop_server
from make_corpus import main as make_corpus

REPEATS = 3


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
                cold.append(seconds([DJX, "profile", corpus.name], folder))
                warm.append(seconds([DJX, "profile", corpus.name], folder))
            finally:
                stop_server(folder)
        print(f"{rows:,} rows, {corpus.stat().st_size / 1e9:.2f} GB; whole command, median of {REPEATS}")
        print(f"starting the server: {statistics.median(cold):.2f} s; server running: {statistics.median(warm):.2f} s")


if __name__ == "__main__":
    main()
