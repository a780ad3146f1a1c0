"""Time each of djx's own operators through the CLI, MCP and Python, on your files.

    python benchmarks/every_operator.py chats.jsonl chinese.jsonl code.jsonl long.jsonl [--only pii] [--through Python]

Each row of a file has an `id`, and `messages` or `text`. A file is timed whole, and cut to 200 KB or one row.
Times are wall times of whole calls to a warm server. The yardstick is a script that only reads and writes each row.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
import warnings
from contextlib import chdir
from pathlib import Path

import yaml
from commands import DJX, row, seconds, stop_server, table
from fastmcp import Client
from fastmcp.client.transports import StdioTransport

import djx

INTERFACES = ["CLI", "MCP", "Python"]
SMALL_BYTES = 200_000
EVERY_EDIT = dict.fromkeys(["width", "spaces", "blank_lines", "trim", "invisible", "entities", "mojibake"], True)
ANY_ROWS = {
    "where_filter": {"condition": "word_count(text_of('@example')) > 20 and id % 7 <> 0"},
    "columns_mapper": {"set": {"chars": "length(text_of('@example'))"}, "rename": {"id": "key"}},
    "sort_selector": {"by": "id", "descending": True},
    "sample_selector": {"share": 0.5},
    "key_deduplicator": {"ignore_case": True, "ignore_punctuation": True},
    "near_deduplicator": {},
    "overlap_filter": {"reference": "reference.jsonl"},
    "phrase_filter": {"phrases": ["lorem ipsum", "as an AI", "广告", "TODO"]},
    "defect_filter": {},
    "language_filter": {"languages": ["en", "zh"]},
    "token_count_filter": {"tokenizer": "openai-community/gpt2", "min_tokens": 30},
    "web_quality_filter": {"rules": "fineweb"},
    "normalize_text_mapper": EVERY_EDIT,
    "html_text_mapper": {},
    "pii_mapper": {},
    "pii_filter": {},
}
CHATS = {
    "chat_format_mapper": {"to": "sharegpt"},
    "chat_filter": {"min_rounds": 2, "alternating": True, "no_empty_turns": True},
    "chat_turns_mapper": {"system": "Be brief."},
}
COPY = """
import json, sys
with open(sys.argv[1], "rb") as source, open("copy.jsonl", "w") as target:
    target.writelines(json.dumps(json.loads(line), ensure_ascii=False) + "\\n" for line in source)
"""


async def timed(interface, client, dataset, step):
    recipe = {"dataset_path": str(dataset), "export_path": "out.jsonl", "process": [step]}
    Path("recipe.yaml").write_text(yaml.safe_dump(recipe))
    Path("out.jsonl").unlink(missing_ok=True)
    start, failure = time.perf_counter(), None
    if interface == "CLI":
        done = subprocess.run([DJX, "apply", "--plan", "recipe.yaml", "--yes", "--json"], capture_output=True)
        failure = done.returncode and json.loads(done.stdout)["message"]
    elif interface == "MCP":
        reply = await client.call_tool_mcp("apply_recipe", {"plan_path": "recipe.yaml", "confirm": True})
        failure = reply.is_error and reply.structured_content["message"]
    else:
        try:
            djx.run("recipe.yaml", confirm=True, progress=False)
        except djx.Error as error:
            failure = error.message
    if failure and "No row was kept" not in failure:  # A filter may rightly keep none.
        sys.exit(f"{step} failed on {dataset.name}: {failure}")
    return time.perf_counter() - start


async def measure(dataset, client, interfaces, only):
    with dataset.open("rb") as file:
        start = file.readlines(SMALL_BYTES)
    (small := Path("small.jsonl")).write_bytes(b"".join(start))
    Path("reference.jsonl").write_bytes(b"".join(start[1::2]) or b'{"text": "in no row"}')
    yardstick = seconds([sys.executable, "-c", COPY, dataset], ".")
    for name, params in (ANY_ROWS | CHATS if "messages" in json.loads(start[0]) else ANY_ROWS).items():
        if only in name:
            times = [
                [await timed(interface, client, file, {name: params}) for file in (small, small, dataset)][1:]
                for interface in interfaces
            ]
            cells = [f"{few:.2f} / {every:.2f}" for few, every in times]
            row(f"`{name}`", dataset.name, *cells, f"{max(every for _, every in times) / yardstick:.1f}")


async def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=lambda path: Path(path).resolve())
    parser.add_argument("--only", default="", help="a part of the operators' names")
    parser.add_argument("--through", nargs="+", choices=INTERFACES, default=INTERFACES)
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    table("Operator", "Input", *(f"{name}, small / whole, s" for name in args.through), "Times the yardstick")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        try:
            async with Client(
                StdioTransport(str(DJX), ["serve", "pipeline"], dict(os.environ), keep_alive=False)
            ) as mcp:
                for file in args.files:
                    await measure(file, mcp, args.through, args.only)
        finally:
            stop_server(folder)


if __name__ == "__main__":
    asyncio.run(main())
