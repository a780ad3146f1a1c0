"""`djx ask`: an answer from the documentation, without a model."""

import argparse

from djx_clients.cli.output import print_json, say, say_list
from djx_clients.connection import Tools


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question", nargs="+", help="about Data-Juicer or djx, in English or Chinese")
    parser.add_argument("--json", action="store_true", help="print the answer and its passages as JSON")


def run(args: argparse.Namespace, tools: Tools) -> int:
    result = tools.require("search_docs", {"query": " ".join(args.question), "compose_answer": True})
    if args.json:
        print_json(result)
        return 0
    say(result["answer"])
    if args.verbose:
        say_list("Passages", (f"{each['source']}:{each['line']} {each['title']}" for each in result["passages"]))
    say_list("Notes", result.get("notes", []))
    return 0
