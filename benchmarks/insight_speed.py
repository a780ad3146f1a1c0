"""Time `djx preview` and `djx explain` against a warm server, as a user runs them. Takes about half a minute."""

import argparse
import json
import tempfile
from functools import partial
from pathlib import Path

from commands import DJX, median, output, seconds, stop_server
from make_corpus import main as make_corpus

PLAN = ["--plan", str(Path(__file__).parent / "recipes" / "quality.yaml"), "--dataset", "corpus.jsonl"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        make_corpus(f"{folder}/corpus.jsonl", args.rows)
        try:
            estimate = json.loads(output([DJX, "preview", *PLAN, "--json"], folder))["estimate"]
            run = json.loads(output([DJX, "apply", *PLAN, "--export", "clean.jsonl", "--yes", "--json"], folder))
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
                print(f"{median(partial(seconds, [DJX, *words], folder), args.repeats):6.2f} s  {name}")
            print(f"the run's page: {Path(folder, 'run.html').stat().st_size / 1e6:.1f} MB")
        finally:
            stop_server(folder)


if __name__ == "__main__":
    main()
