"""`djx json check|validate|format`: JSON goes to standard output, and what was found to standard error."""

import argparse
import json
import sys
from contextlib import nullcontext
from typing import Any

from djx_clients.cli.output import print_json, printable, report_failure
from djx_clients.connection import Tools
from djx_core.errors import DjxError

EXIT_NOT_JSON = 1
EXIT_BAD_INPUT = 2
_BAD_INPUT = {"input_validation_failed", "invalid_schema", "too_large"}
_MOST_BYTES = 40_000_000  # the tools' limit of 10 million characters, at four bytes each
_ACTIONS = {
    "check": "repair a text into JSON, or say why that cannot be done",
    "validate": "say whether a text is strict JSON, and where it is not",
    "format": "re-indent valid JSON and change nothing else",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    by_name = {name: actions.add_parser(name, help=summary, description=summary) for name, summary in _ACTIONS.items()}
    for action in by_name.values():
        action.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
        action.add_argument("--json", action="store_true", help="print the tool's whole result")
    by_name["check"].add_argument("--ai", action="store_true", help="ask a model when rules cannot read the text")
    by_name["check"].add_argument("--schema", metavar="FILE", help="a JSON Schema that the value must fit")
    by_name["format"].add_argument("--indent", type=int, default=2, help="default: 2; 0 gives one compact line")


def run(args: argparse.Namespace, tools: Tools) -> int:
    if args.action == "check":
        schema = _read_schema(args.schema) if args.schema else None
        result = tools.call("check_and_fix_json", {"content": _read(args.file), "use_ai": args.ai, "schema": schema})
    elif args.action == "validate":
        result = tools.call("validate_json", {"content": _read(args.file)})
    else:
        result = tools.call("format_json", {"content": _read(args.file, "utf-8-sig"), "indent": args.indent})
    succeeded = result["success"] and result.get("valid", True)
    if args.json:
        print_json(result)
    elif succeeded:
        _show(result)
    else:
        _show_failure(result)
    if succeeded:
        return 0
    return EXIT_BAD_INPUT if result.get("error_type") in _BAD_INPUT else EXIT_NOT_JSON


def _read(name: str, encoding: str = "utf-8") -> str:
    label = "Standard input" if name == "-" else name
    try:
        with open(name, "rb") if name != "-" else nullcontext(sys.stdin.buffer) as source:
            data = source.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise DjxError("too_large", f"{label} is larger than the limit of 10,000,000 characters.")
        return data.decode(encoding)
    except OSError as error:
        raise DjxError("file_error", f"Cannot read {label}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        message = f"{label} is not UTF-8 (byte {error.start + 1})."
        raise DjxError("invalid_encoding", message, next_actions=["Save it as UTF-8."]) from error


def _read_schema(name: str) -> Any:
    try:
        return json.loads(_read(name, "utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise DjxError("invalid_schema", f"{name} is not JSON: {error}.") from error


def _show(result: dict[str, Any]) -> None:
    if "valid" in result:
        print(result["message"])
        return
    text = result["formatted_text"]
    sys.stdout.buffer.write(f"{printable(text) if sys.stdout.isatty() else text}\n".encode())
    sys.stdout.flush()
    if result.get("repairs") or result.get("made_by_model"):
        places = [
            f"  line {repair['line']}, column {repair['column']}: {repair['kind']}" for repair in result["repairs"]
        ]
        print(printable("\n".join([result["message"], *places])), file=sys.stderr)


def _show_failure(result: dict[str, Any]) -> None:
    details = [f"{violation['path']}: {violation['message']}" for violation in result.get("violations", [])]
    message = result["message"] + (f"\n  near: {result['excerpt']}" if result.get("excerpt") else "")
    report_failure(DjxError("", message, next_actions=result.get("next_actions", []), validation_errors=details))
