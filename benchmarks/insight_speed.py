#!/usr/bin/env python3
"""Time `djx preview` and `djx explain` against a warm server, as a user runs them. Takes about half a minute."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import make_corpus

DJX = Path(sys.executable).with_name("djx")
PLAN = ["--plan", str(Path(__file__).parent / "recipes" / "quality.yaml"), "--dataset", "corpus.jsonl"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:

        def djx(*words: str) -> tuple[float, str]:
            started = time.perf_counter()
            done = subprocess.run([DJX, *words], cwd=folder, capture_output=True, text=True, check=True)
            return time.perf_counter() - started, done.stdout

        make_corpus.main(f"{folder}/corpus.jsonl", args.rows)
        try:
            estimate = json.loads(djx("preview", *PLAN, "--json")[1])["estimate"]
            run = json.loads(djx("apply", *PLAN, "--export", "clean.jsonl", "--yes", "--json")[1])
            print(f"estimate: {estimate['rows_out_is']} {estimate['rows_out']:,} rows in {estimate['seconds']} s")
            print(f"run: {run['rows_out']:,} rows in {run['execution']['duration_seconds']:.1f} s")
            last_page = str(max(run["steps"][0]["rows_changed"] - 10, 0))
            commands = {
                "preview of 1,000 rows": ["preview", *PLAN],
                "preview --html": ["preview", *PLAN, "--html", "preview.html"],
                "explain": ["explain"],
                "explain, a page of dropped rows": ["explain", "--step", "10"],
                "explain, the last page of edits": ["explain", "--step", "1", "--offset", last_page],
                "explain, the last row": ["explain", "--row", str(args.rows)],
                "explain --html": ["explain", "--html", "run.html"],
            }
            for name, words in commands.items():
                print(f"{statistics.median(djx(*words)[0] for _ in range(args.repeats)):6.2f} s  {name}")
            print(f"the run's page: {Path(folder, 'run.html').stat().st_size / 1e6:.1f} MB")
        finally:
            djx("serve", "--stop")


if __name__ == "__main__":
    main()
