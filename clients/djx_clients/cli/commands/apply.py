"""`djx apply`: run a plan or a bare recipe."""

import argparse

from djx_clients.cli.applying import add_apply_arguments, apply_plan, declined, report_run
from djx_clients.cli.output import confirm, for_people, say
from djx_clients.cli.planning import show_notes, show_steps
from djx_clients.connection import Tools


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plan", required=True, help="a plan file, or a Data-Juicer recipe")
    parser.add_argument("--dataset", metavar="PATH", help="read this instead of the plan's dataset")
    parser.add_argument("--export", metavar="PATH", help="write this instead of the plan's export")
    parser.add_argument("--encoding", help="of the dataset, such as gbk (default: the plan's, or UTF-8)")
    add_apply_arguments(parser, timeout=300)


def run(args: argparse.Namespace, tools: Tools) -> int:
    plan = {"plan_path": args.plan, "dataset_path": args.dataset, "export_path": args.export, "encoding": args.encoding}
    rehearsal = None
    if not (args.yes or args.dry_run):
        rehearsal = apply_plan(args, tools, plan, dry_run=True)
        with for_people(args.json):
            say(f"Plan: {args.plan}")
            show_steps(rehearsal["process"], in_full=True)
            show_notes(rehearsal)
        if not confirm(f"Run it and write {rehearsal['execution']['artifacts']['export_path']}?"):
            return declined()
    return report_run(args, apply_plan(args, tools, plan, dry_run=args.dry_run), rehearsal)
