"""`djx runs`: list the records of runs, or prune them."""

import argparse
import sys
from datetime import datetime

from djx_clients.cli.applying import EXIT_DECLINED
from djx_clients.cli.layout import say_table
from djx_clients.cli.output import confirm, for_people, print_json, say
from djx_clients.cli.previewing import counted
from djx_clients.connection import Json, Tools
from djx_core.errors import DjxError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--limit", type=int, default=20, metavar="N", help="runs to list (default: 20)")
    parser.add_argument("--offset", type=int, default=0, metavar="N", help="runs to skip")
    parser.add_argument(
        "--prune",
        nargs="*",
        metavar="EXECUTION_ID",
        help="delete these records or, with none named, the old ones; and abandoned scratch files",
    )
    parser.add_argument("--keep", type=int, metavar="N", help="spare the N newest (default: 10, without --older-than)")
    parser.add_argument("--older-than", type=float, metavar="DAYS", help="spare whatever is younger")
    parser.add_argument("--dry-run", action="store_true", help="only say what --prune would delete")
    parser.add_argument("--yes", "-y", action="store_true", help="do not ask")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace, tools: Tools) -> int:
    if args.prune is not None:
        return _prune(args, tools)
    if args.keep is not None or args.older_than is not None:
        raise DjxError("missing_required", "--keep and --older-than go with --prune.")
    listing = tools.require("list_runs", {"limit": args.limit, "offset": args.offset})
    if args.json:
        print_json(listing)
        return 0
    if runs := listing["runs"]:
        heading = ["Run", "Started", "Status", "Rows in", "Rows out", "Records", "Export"]
        say_table([heading, *map(_cells, runs)], numbers=(3, 4, 5))
    shown = args.offset + len(runs)
    say(listing["message"] + f" Add --offset {shown} for older ones." * (shown < listing["total"]))
    return 0


def _cells(entry: Json) -> list[str]:
    started = datetime.fromisoformat(entry["start_time"]).astimezone().strftime("%Y-%m-%d %H:%M")
    counts = [counted(entry["rows_in"]), counted(entry["rows_out"]), f"{entry['size_bytes'] / 1e6:,.1f} MB"]
    return [entry["execution_id"], started, entry["status"], *counts, entry["export_path"]]


def _prune(args: argparse.Namespace, tools: Tools) -> int:
    request = {"execution_ids": args.prune, "keep": args.keep, "older_than_days": args.older_than}
    result = tools.require("prune_runs", {**request, "dry_run": args.dry_run or not args.yes, "confirm": args.yes})
    if not (args.yes or args.dry_run) and (result["runs"] or result["scratch_folders"]):
        with for_people(args.json):
            say(result["message"])
        if not confirm("Delete them? Exports stay."):
            print("Nothing was deleted. Answer y, or pass --yes.", file=sys.stderr)
            return EXIT_DECLINED
        result = tools.require("prune_runs", {**request, "confirm": True})
    if args.json:
        print_json(result)
    else:
        say(result["message"])
    return 0
