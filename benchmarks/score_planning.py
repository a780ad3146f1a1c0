"""Score the offline planner on benchmarks/evals/requests*, by the rows that come out. Takes half a minute a batch.

A request is right if its output meets the case, or if it cannot be served and is refused. It is asked if djx puts a
question or refuses, and wrong if any other rows are written.
"""

import argparse
import json
import shutil
import tempfile
import warnings
from collections import Counter, defaultdict
from contextlib import chdir
from pathlib import Path

from cases import EVALS, read_cases

import djx


def strings(value):
    """Every key and text in a value."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from strings(item)


def meets(case, rows):
    text = "\0".join(strings(rows))
    ids = [str(row.get("id")) for row in rows if row.get("id") not in case.get("ignore", [])]
    return (
        not any(each in text for each in case.get("absent", []))
        and all(each in text for each in case.get("present", []))
        and ids == [str(each) for each in case.get("keep", ids)]
        and len(rows) == case.get("count", len(rows))
        and all(set(row) == set(case.get("columns", row)) for row in rows)
    )


def outcome(case):
    for name, text in case.get("files", {}).items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    export = Path(f"out/{case['id']}.jsonl")
    try:
        djx.run(case["intent"], case["dataset"], export=str(export), mode="offline", confirm=True)
    except djx.Error:
        return "right" if case.get("refuse") else "asked"
    is_right = case.get("refuse") is not True and export.exists() and meets(case, read_cases(export))
    return "right" if is_right else "wrong"


def score(folder, names, *, show_misses):
    counts = defaultdict(Counter)
    for batch in [folder / name for name in names] or sorted(folder.iterdir()):
        with tempfile.TemporaryDirectory() as scratch, chdir(shutil.copytree(batch, Path(scratch) / "work")):
            for case in read_cases(Path("cases.jsonl")):
                counts[case["level"], case["lang"]][verdict := outcome(case)] += 1
                if show_misses and verdict != "right":
                    print(verdict, case["id"], json.dumps(case["intent"], ensure_ascii=False))
    for (level, language), count in sorted(counts.items()):
        shares = "  ".join(
            f"{name} {count[name]:3} ({count[name] / count.total():4.0%})" for name in ("right", "asked", "wrong")
        )
        print(f"{folder.name:17}{level:10}{language:3}{count.total():4} cases  {shares}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batches", nargs="*", help="by default, all of them")
    parser.add_argument("--unseen", action="store_true", help="score the held-out batches instead")
    parser.add_argument("--misses", action="store_true", help="print each miss, except in the held-out batches")
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    folder = EVALS / ("requests_unseen" if args.unseen else "requests")
    score(folder, args.batches, show_misses=args.misses and not args.unseen)


if __name__ == "__main__":
    main()
