"""`djx format-police`: the JSON repair service."""

import argparse

from djx_clients.connection import Tools
from djx_core import settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default=settings.text("API_HOST", "127.0.0.1"), help="default: API_HOST, or 127.0.0.1"
    )
    parser.add_argument(
        "--port", type=int, default=settings.text("API_PORT", "8000"), help="default: API_PORT, or 8000"
    )
    parser.add_argument("--public", action="store_true", help="let in callers without DJX_TOKEN, under a rate limit")
    parser.add_argument(
        "--rate-limit", type=int, metavar="N", help="requests a minute for each address (--public: 120); 0 is no limit"
    )
    parser.add_argument("--allowed-host", action="append", default=[], metavar="HOST", help="a further Host to accept")
    parser.epilog = "A model for free text is set with OPENAI_API_KEY, OPENAI_BASE_URL and MODEL_NAME."


def run(args: argparse.Namespace, _tools: Tools) -> int:
    from djx_clients import launch
    from djx_clients.format_police.app import build_app
    from djx_core.errors import DjxError

    if args.rate_limit is not None and args.rate_limit < 0:
        raise DjxError("invalid_input", "--rate-limit must be 0 or more.")
    listener = launch.Listener(
        args.host, args.port, public=args.public, allowed_hosts=args.allowed_host, requests_per_minute=args.rate_limit
    )
    launch.serve(build_app(public=args.public), listener)
    return 0
