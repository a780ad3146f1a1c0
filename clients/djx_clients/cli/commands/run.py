"""`djx run`: plan, show, ask, apply."""

import argparse

from djx_clients.cli.applying import add_apply_arguments, apply_plan, declined, report_run
from djx_clients.cli.output import confirm, for_people, say
from djx_clients.cli.planning import add_plan_arguments, create_plan, show_plan
from djx_clients.connection import Tools


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_plan_arguments(parser)
    add_apply_arguments(parser, timeout=0)


def run(args: argparse.Namespace, tools: Tools) -> int:
    plan = create_plan(args, tools)
    reference = {"plan_path": plan["plan_path"]}
    with for_people(args.json):
        show_plan(plan, verbose=args.verbose)
        say()
    if not (args.yes or args.dry_run):
        apply_plan(args, tools, reference, dry_run=True)  # A run that would be refused is not worth asking about.
        if not confirm(f"Run it and write {args.export}?"):
            return declined()
    return report_run(args, apply_plan(args, tools, reference, dry_run=args.dry_run), plan)
