"""Score JSON repair on model-labelled cases, beside json-repair. Takes about a second.

    python benchmarks/score_json.py [CASES.jsonl]

A case is {"kind", "input"} with either "expect" (the value) or "refuse": true.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import json_repair
from cases import EVALS, read_cases

from djx_core.errors import DjxError
from djx_core.jsonfix import repair_json

REFUSED = object()


def with_djx(text: str) -> object:
    try:
        return repair_json(text).value
    except DjxError:
        return REFUSED


def with_json_repair(text: str) -> object:
    value = json_repair.loads(text)
    return REFUSED if value == "" else value


def verdict(case: dict[str, object], value: object) -> str:
    if value is REFUSED:
        return "right" if case.get("refuse") else "refused"
    # Compared as text, because Python holds 1, 1.0 and True to be equal.
    return "right" if "expect" in case and json.dumps(value) == json.dumps(case["expect"]) else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="?", type=Path, default=EVALS / "json_repair.jsonl")
    cases = read_cases(parser.parse_args().cases)
    for name, repair in (("djx", with_djx), ("json-repair", with_json_repair)):
        verdicts = [verdict(case, repair(case["input"])) for case in cases]
        counts = Counter(verdicts)
        print(f"{name}: {counts['right']} of {len(cases)} right, {counts['wrong']} wrong, {counts['refused']} refused")
        for case, outcome in zip(cases, verdicts, strict=True):
            if name == "djx" and outcome != "right":
                print(f"  {outcome} ({case['kind']}): {case['input']!r}")


if __name__ == "__main__":
    main()
