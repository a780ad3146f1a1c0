"""Time commands beside data-juicer-agents, and a stdio server's start beside an empty FastMCP server's.

    python benchmarks/beside_upstream.py UPSTREAM_DJX       about three minutes

UPSTREAM_DJX is the `djx` of an environment with `data-juicer-agents[harness] 'jsonargparse<5' aiohttp ray torch`.
"First" starts with no server running and an empty cache; "cold" with no server; "warm" is the command again.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from commands import DJX, median, row, seconds, stop_server, table
from make_corpus import main as make_corpus

INSPECT = json.dumps({"dataset_source": {"path": "corpus.jsonl"}})
INFO = json.dumps({"operator_name": "words_num_filter"})
COMMANDS = {
    "tool list": (["tool", "list"], "10x"),
    "inspect_dataset": (["tool", "run", "inspect_dataset", "--input-json", INSPECT], "10x"),
    "retrieve": (["retrieve", "drop rows with too many symbols", "--mode", "bm25", "--json"], "40x"),
    "get_operator_info": (["tool", "run", "get_operator_info", "--input-json", INFO], "40x"),
}
EMPTY_SERVER = [sys.executable, "-c", "from fastmcp import FastMCP; FastMCP('empty').run(show_banner=False)"]
CLIENT = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "benchmark", "version": "1"}}
OPENING = [
    {"id": 1, "method": "initialize", "params": CLIENT},
    {"method": "notifications/initialized"},
    {"id": 2, "method": "tools/list"},
]


def without_server(words, folder, **environment):
    stop_server(folder)
    return seconds([DJX, *words], folder, **environment)


def compare(words, upstream, folder):
    seconds([upstream, *words], folder)  # Its first start compiles its libraries.
    theirs = median(lambda: seconds([upstream, *words], folder), 5)
    first = median(lambda: without_server(words, folder, DJX_CACHE_DIR=tempfile.mkdtemp(dir=folder)), 3)
    cold = median(lambda: without_server(words, folder), 5)
    warm = median(lambda: seconds([DJX, *words], folder), 21)
    return [f"{theirs:.2f} s", *(f"{ours:.3f} s, {theirs / ours:.1f}x" for ours in (first, cold, warm))]


def until_tools_are_listed(command):
    start = time.perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as server:
        for message in OPENING:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            if "id" in message:
                assert "result" in json.loads(server.stdout.readline())
        return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("upstream", type=Path, metavar="UPSTREAM_DJX")
    upstream = parser.parse_args().upstream.absolute()
    with tempfile.TemporaryDirectory() as folder:
        make_corpus(f"{folder}/corpus.jsonl", 20_000, seed=11)
        table("Command", "Upstream", "djx, first", "djx, cold", "djx, warm", "Target, warm")
        for name, (words, target) in COMMANDS.items():
            row(name, *compare(words, upstream, folder), target)
        stop_server(folder)
    empty, ours = (median(lambda c=c: until_tools_are_listed(c), 9) for c in (EMPTY_SERVER, [DJX, "serve"]))
    print(f"\nstdio start to tools/list: {ours:.2f} s, {ours / empty:.2f} times an empty server's {empty:.2f} s")


if __name__ == "__main__":
    main()
