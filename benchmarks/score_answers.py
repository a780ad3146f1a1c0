"""Score keyless answers on benchmarks/evals/qa*.jsonl, by language, and time them. Takes a few seconds."""

import argparse
import json
import re
import statistics
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from djx_core.catalog.docs import find, write_answer

EVALS = Path(__file__).with_name("evals")
LONGEST_ANSWER = 1_500


def score_file(path: Path, *, show_misses: bool) -> None:
    groups: dict[tuple[str, str], list[dict[str, Any]]] = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        groups["answer" if case.get("must_mention") else "not found", case["lang"]].append(run_case(case))
    for (kind, language), cases in sorted(groups.items()):
        right, first = (statistics.fmean(case[key] for case in cases) for key in ("right", "first"))
        length, ms = (statistics.median(case[key] for case in cases) for key in ("length", "ms"))
        print(
            f"{path.stem:<14}{kind:<11}{language:<6}{len(cases):>6}{right:>8.1%}{first:>9.1%}{length:>8.0f}{ms:>7.1f}"
        )
        for case in cases:
            if show_misses and not case["right"]:
                print(f"    {case['question']}: wanted {case.get('must_mention') or kind}, got {case['titles']}")


def run_case(case: dict[str, Any]) -> dict[str, Any]:
    """A case with no `must_mention` is off topic. `first` asks that the best passage alone names everything."""
    started = time.perf_counter()
    findings = find(case["question"])
    answer = write_answer(findings)
    elapsed = time.perf_counter() - started
    if names := case.get("must_mention"):
        right = mentions(answer, names) and len(answer) <= LONGEST_ANSWER
        first = any(mentions(best.text, names) for best in findings.passages[:1])
    else:
        right = first = not findings.passages and "not found" in answer.lower()
    titles = [card.passage.title for card in findings.cards]
    return case | {"right": right, "first": first, "length": len(answer), "ms": 1000 * elapsed, "titles": titles}


def mentions(text: str, names: list[str]) -> bool:
    """Whole names only: `np` is not found in "input"."""
    return all(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.ASCII) for name in names)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unseen", action="store_true", help="also score the files kept for final measurement")
    parser.add_argument("--misses", action="store_true", help="print each question whose answer falls short")
    args = parser.parse_args()
    find("load the checkpoint index before timing, 繁體 too")
    print(f"{'set':<14}{'expected':<11}{'lang':<6}{'cases':>6}{'right':>8}{'in first':>9}{'length':>8}{'ms':>7}")
    for path in sorted(EVALS.glob("qa*.jsonl")):
        if args.unseen or "_unseen" not in path.stem:
            score_file(path, show_misses=args.misses)


if __name__ == "__main__":
    main()
