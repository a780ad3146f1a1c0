"""Time JSON repair beside json-repair, and the REST service beside an empty Starlette route.

    python benchmarks/json_repair_speed.py           # 1 KB, 100 KB, 5 MB and REST: about 90 seconds
    python benchmarks/json_repair_speed.py --quick   # no 5 MB, a shorter REST run: about 20 seconds

Repair is timed in CPU seconds, best of several runs, and both libraries' values are checked. REST needs `wrk`.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial

import json_repair
from commands import DJX, free_port, listening

from djx_core.jsonfix import repair_json

SIZES = {"1 KB": 1_000, "100 KB": 100_000, "5 MB": 5_000_000}
Rows = list[dict[str, object]]

DAMAGE: dict[str, Callable[[Rows], str]] = {
    "valid": json.dumps,
    "one trailing comma": lambda rows: json.dumps(rows)[:-1] + ",]",
    "fence and prose": lambda rows: f"Here it is:\n```json\n{json.dumps(rows)}\n```\nAnything else?",
    "closer cut off": lambda rows: json.dumps(rows)[:-1],
    "cut inside a string": lambda rows: json.dumps(rows)[:-4],
    "Python repr": repr,
    "Python repr, cut off": lambda rows: repr(rows)[:-1],
    "Python repr, cut inside a string": lambda rows: repr(rows)[:-4],
    "brace lost in the last row": lambda rows: json.dumps(rows)[:-2] + "]",
    "brace lost in the first row": lambda rows: json.dumps(rows).replace("}", "", 1),
    "all keys unquoted": lambda rows: re.sub(r'"(\w+)":', r"\1:", json.dumps(rows)),
    "all commas trailing": lambda rows: re.sub(r"([\]}])", r",\1", json.dumps(rows)),
    "comment on each row": lambda rows: json.dumps(rows).replace("}, ", "}, // next\n"),
    "no comma between rows": lambda rows: json.dumps(rows).replace("}, ", "}\n"),
    "inner quotes in each row": lambda rows: json.dumps(rows).replace("brown", '"brown"'),
    "bare value in each row": lambda rows: json.dumps(rows).replace('"open"', "open"),
}

EMPTY_APP = """
import os, uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

async def empty(request):
    return JSONResponse({})

app = Starlette(routes=[Route("/api/v1/check", empty, methods=["POST"])])
uvicorn.run(app, port=int(os.environ["API_PORT"]), access_log=False, log_level="warning")
"""
WRK_SCRIPT = """
wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.body = [[{"content": "{name: \\"test\\", value: 123}"}]]
"""


def make_rows(size: int) -> Rows:
    return [
        {
            "id": index,
            "name": f"user {index}",
            "tags": ["red", "green"],
            "score": round(index * 0.37, 2),
            "active": index % 2 == 0,
            "state": "open",
            "text": f"The quick brown fox jumps over {index} lazy dogs.",
        }
        for index in range(round(size / 165))
    ]


def seconds(work: Callable[[], object]) -> float:
    timer = timeit.Timer(work, setup="import gc; gc.enable()", timer=time.process_time)
    once = timer.timeit(1)
    if once > 1:
        return once
    number = max(1, int(0.02 / max(once, 1e-5)))
    return min(timer.repeat(5, number)) / number


def compare_repair(sizes: dict[str, int]) -> None:
    print("| Size | Input | djx ms | json-repair ms | Ratio |\n|---|---|---|---|---|")
    for label, size in sizes.items():
        rows = make_rows(size)
        for damage, write in DAMAGE.items():
            text = write(rows)
            expected = json.loads(json.dumps(rows).replace("brown", r"\"brown\"")) if '"brown"' in text else rows
            if "cut inside" in damage:
                expected = [*rows[:-1], {**rows[-1], "text": str(rows[-1]["text"])[:-1]}]
            if repair_json(text).value != expected:
                raise SystemExit(f"djx gave a wrong value for: {damage}")
            remark = "" if size > SIZES["100 KB"] or json_repair.loads(text) == expected else " (its value is wrong)"
            ours, theirs = (seconds(partial(repair_json, text)), seconds(partial(json_repair.loads, text)))
            print(f"| {label} | {damage} | {ours * 1e3:.3f} | {theirs * 1e3:.3f}{remark} | {theirs / ours:.1f}x |")


def requests_a_second(command: list[str], duration: int) -> float:
    port = free_port()
    environment = {"PATH": os.environ["PATH"], "API_PORT": str(port)}
    server = listening(command, port, env=environment, stderr=subprocess.DEVNULL)
    with server, tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(WRK_SCRIPT)
        script.flush()
        wrk = ["wrk", "-t1", "-c64", "-s", script.name, f"http://127.0.0.1:{port}/api/v1/check"]
        subprocess.run([*wrk, "-d1"], capture_output=True, check=True)
        report = subprocess.run([*wrk, f"-d{duration}"], capture_output=True, check=True, text=True).stdout
    if "Non-2xx" in report:
        raise SystemExit(f"Some requests failed:\n{report}")
    return float(report.partition("Requests/sec:")[2].split()[0])


def compare_rest(duration: int) -> None:
    if not shutil.which("wrk"):
        raise SystemExit("Install wrk to measure the REST service.")
    ours = requests_a_second([str(DJX), "format-police"], duration)
    empty = requests_a_second([sys.executable, "-c", EMPTY_APP], duration)
    print(f"\nREST, 64 connections: {ours:,.0f} requests a second, {ours / empty:.2f} of an empty route's {empty:,.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="leave out 5 MB and shorten the REST run")
    parser.add_argument("--only", choices=["repair", "rest"])
    args = parser.parse_args()
    if args.only != "rest":
        compare_repair({label: size for label, size in SIZES.items() if not args.quick or label != "5 MB"})
    if args.only != "repair":
        compare_rest(3 if args.quick else 10)


if __name__ == "__main__":
    main()
