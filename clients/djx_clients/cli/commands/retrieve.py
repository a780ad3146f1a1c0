"""`djx retrieve`: the operators that fit a need."""

import argparse

from djx_clients.cli.output import print_json, say, say_list
from djx_clients.connection import Json, Tools
from djx_core.errors import DjxError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("intent", help="the need, in English or Chinese; with --mode regex, a pattern")
    parser.add_argument("--type", dest="op_type", metavar="TYPE", help="only this kind, such as filter or mapper")
    parser.add_argument("--tags", nargs="+", metavar="TAG", help="only operators with these tags, such as image")
    parser.add_argument("--top-k", type=int, default=10, metavar="N", help="default: 10")
    parser.add_argument(
        "--mode",
        choices=["auto", "llm", "bm25", "regex"],
        default="auto",
        help="auto uses a model if one is configured",
    )
    parser.add_argument("--custom-operator-paths", nargs="+", metavar="PATH", help="files or folders of your operators")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace, tools: Tools) -> int:
    if args.top_k < 1:
        raise DjxError("invalid_input", "--top-k must be at least 1.")
    result = _retrieve(args, tools)
    if args.json:
        print_json({**result, "op_type_filter": args.op_type} if args.op_type else result)
        return 0
    say(f"Retrieval source: {result['retrieval_source'] or 'none'}")
    for candidate in result["candidates"]:
        name, score = candidate["operator_name"], candidate["relevance_score"]
        say(f"{candidate['rank']:>2}. {name} ({candidate['operator_type']}, {score:.0f})")
        say(f"    {candidate['description']}")
        if args.verbose and candidate["arguments_preview"]:
            say(f"    {'; '.join(candidate['arguments_preview'])}")
    say_list("Notes", result["notes"])
    if args.debug:
        print_json(result["retrieval_trace"])
    return 0


def _retrieve(args: argparse.Namespace, tools: Tools) -> Json:
    query = {
        name: getattr(args, name) for name in ("intent", "top_k", "mode", "op_type", "tags", "custom_operator_paths")
    }
    if args.mode in {"auto", "llm"}:
        try:
            return tools.require("retrieve_operators_api", query)
        except DjxError as error:
            if args.mode == "llm" or error.error_type != "missing_api_key":
                raise
    return tools.require("retrieve_operators", query)
