"""The labelled cases in evals/, for the scripts that score them."""

import argparse
import json
from pathlib import Path

EVALS = Path(__file__).resolve().with_name("evals")


def read_cases(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def chosen_files(prefix, description):
    """Each file that the command line asks for, with whether to print its misses."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--unseen", action="store_true", help="also score the held-out file")
    parser.add_argument("--misses", action="store_true", help="print each miss, except in the held-out file")
    args = parser.parse_args()
    held_out = {path: path.stem.endswith("_unseen") for path in sorted(EVALS.glob(f"{prefix}*.jsonl"))}
    return [(path, args.misses and not held) for path, held in held_out.items() if args.unseen or not held]
