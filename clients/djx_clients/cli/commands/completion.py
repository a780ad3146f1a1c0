"""`djx completion`: a script that teaches a shell the commands and options."""

import argparse

from djx_clients.cli.main import build_parser, subparsers
from djx_clients.connection import Tools


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=["bash", "zsh", "tcsh"], help='for bash: eval "$(djx completion bash)"')


def run(args: argparse.Namespace, _tools: Tools) -> int:
    import shtab

    parser = build_parser()
    _offer_files(parser, shtab.FILE)
    print(shtab.complete(parser, args.shell))
    return 0


def _offer_files(parser: argparse.ArgumentParser, files: object) -> None:
    for subparser in subparsers(parser):
        _offer_files(subparser, files)
    for action in parser._actions:
        if str(action.metavar or action.dest).upper() in {"PATH", "FILE", "PLAN", "DIR", "ROOT"}:
            action.complete = files  # type: ignore[attr-defined]
