"""`djx tool`: any tool from a script. Every call prints one JSON object, failures too."""

import argparse
import json
import os
import sys
from pathlib import Path

from djx_clients.cli.output import print_json
from djx_clients.connection import Json, Tools
from djx_core import settings
from djx_core.errors import DjxError, did_you_mean

EVERY_TOOL = {"", "default", "all", "core", "full"}
EXIT_BAD_CALL, EXIT_NEEDS_YES, EXIT_TOOL_FAILED = 2, 3, 4
_ACTION_ONCE_RUN = {"apply_recipe": ("apply", "execution"), "develop_operator": ("dev", "generated_files")}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    listing = actions.add_parser("list", help="list the tools")
    listing.add_argument(
        "--tag", action="append", default=[], help="only tools with this tag; repeat for any of several"
    )
    actions.add_parser("schema", help="show a tool's input schema").add_argument("name", metavar="NAME")
    running = actions.add_parser("run", help="call a tool")
    running.add_argument("name", metavar="NAME")
    source = running.add_mutually_exclusive_group(required=True)
    source.add_argument("--input-json", metavar="JSON", help="the input, a JSON object")
    source.add_argument("--input-file", metavar="FILE", help="a file that holds the input, or - for standard input")
    running.add_argument("--working-dir", metavar="DIR", help="where recipes and run records go (default: ./.djx)")
    running.add_argument("--yes", "-y", action="store_true", help="consent to a tool that asks for confirmation")


def run(args: argparse.Namespace, tools: Tools) -> int:
    chosen = settings.text("DJX_TOOL_PROFILE").lower()
    if chosen not in {*EVERY_TOOL, "harness"}:
        error = DjxError("invalid_tool_profile", f"DJX_TOOL_PROFILE must be default or harness, not {chosen!r}.")
        print_json({"ok": False, "action": "tool", **error.as_result()})
        return EXIT_BAD_CALL
    profile = "default" if chosen in EVERY_TOOL else chosen
    if getattr(args, "working_dir", None):
        os.environ["DJX_WORKING_DIR"] = args.working_dir
    head = {"ok": True, "action": f"tool_{args.action}"}
    try:
        reply, code = {"list": _list, "schema": _schema, "run": _call}[args.action](args, tools, profile)
    except DjxError as error:
        named = {"tool_name": args.name} if "name" in args else {}
        reply = {**error.as_result(), **named, "profile": profile}
        code = EXIT_NEEDS_YES if error.error_type == "confirmation_required" else EXIT_BAD_CALL
    print_json({**head, **reply})
    return code


def _metadata(tool: Json) -> Json:
    facts = {key: value for key, value in tool["_meta"]["djx"].items() if key != "harness"}
    return {"name": tool["name"], "description": tool["description"], **facts}


def _in_profile(tool: Json, profile: str) -> bool:
    return profile == "default" or bool(tool["_meta"]["djx"]["harness"])


def _find(name: str, tools: Tools, profile: str) -> Json:
    by_name = {tool["name"]: tool for tool in tools.list()}
    if name not in by_name:
        message = f"There is no tool named {name}.{did_you_mean(name, by_name)}"
        raise DjxError("tool_not_found", message, next_actions=["djx tool list"])
    if not _in_profile(by_name[name], profile):
        message = f"The {profile} profile leaves out {name}."
        raise DjxError("tool_not_available_in_profile", message, next_actions=["Unset DJX_TOOL_PROFILE."])
    return by_name[name]


def _list(args: argparse.Namespace, tools: Tools, profile: str) -> tuple[Json, int]:
    available = sorted(
        (_metadata(tool) for tool in tools.list() if _in_profile(tool, profile)), key=lambda t: t["name"]
    )
    listed = [tool for tool in available if not args.tag or set(args.tag) & set(tool["tags"])]
    return {"count": len(listed), "filter_tags": args.tag, "profile": profile, "tools": listed}, 0


def _schema(args: argparse.Namespace, tools: Tools, profile: str) -> tuple[Json, int]:
    tool = _find(args.name, tools, profile)
    schemas = {"input_schema": tool["inputSchema"], "output_schema": tool.get("outputSchema")}
    return {"profile": profile, "tool": _metadata(tool), **schemas}, 0


def _call(args: argparse.Namespace, tools: Tools, profile: str) -> tuple[Json, int]:
    metadata = _metadata(_find(args.name, tools, profile))
    consent = {key: metadata[key] for key in ("effects", "confirmation")}
    if consent["confirmation"] != "none" and not args.yes:
        message = f"{args.name} can {consent['effects']}, so it needs your consent."
        raise DjxError("confirmation_required", message, next_actions=["Add --yes."], **consent)
    result = tools.call(args.name, _read_input(args))
    if result.get("error_type") == "input_validation_failed":
        return {**result, "tool_name": args.name, "profile": profile}, EXIT_BAD_CALL
    ok = result.get("ok", result.get("success", True))
    action, proof = _ACTION_ONCE_RUN.get(args.name, (args.name, ""))
    head = {"ok": ok, "action": action if result.get(proof) else args.name, "message": ""}
    tail = {"profile": profile, "tool_name": args.name, **consent, "tags": result.get("tags", metadata["tags"])}
    return {**head, **result, **tail}, 0 if ok else EXIT_TOOL_FAILED


def _read_input(args: argparse.Namespace) -> Json:
    try:
        if args.input_file is None:
            arguments = json.loads(args.input_json)
        else:
            arguments = json.loads(
                sys.stdin.buffer.read() if args.input_file == "-" else Path(args.input_file).read_bytes()
            )
    except OSError as error:
        raise DjxError("invalid_input", f"Cannot read {args.input_file}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise DjxError("invalid_input", f"The input is not valid JSON: {error}.") from error
    if not isinstance(arguments, dict):
        raise DjxError("invalid_input", f"The input must be a JSON object, not {type(arguments).__name__}.")
    return arguments
