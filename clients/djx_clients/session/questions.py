"""What the user is shown before they agree. It is worked out from the real files, never from the model's words."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from djx_clients.cli.output import say
from djx_clients.cli.planning import show_notes, show_steps
from djx_clients.connection import Json
from djx_clients.session.view import Question
from djx_clients.session.wording import as_json, one_line, printed

_SOURCE_KEYS = ("dataset_path", "dataset", "generated_dataset_config")


def real_path(path: str) -> Path:
    return Path(path).expanduser().resolve()


def about_run(plan_file: Path, options: Json, dry_run: Json) -> Question:
    export = Path(dry_run["execution"]["artifacts"]["export_path"])
    verb = "REPLACE" if export.exists() else "write"
    return about_plan(plan_file, options, dry_run, f"Run this plan and {verb} {one_line(export)}?")


def about_plan(plan_file: Path, options: Json, check: Json, prompt: str) -> Question:
    """`check` is a tool's result that names the plan's risks."""
    return Question(_plan_details(plan_file, options, check), prompt)


def about_file(path: Path, content: str) -> Question:
    if path.exists():
        return Question(content, f"REPLACE {one_line(path)} ({path.stat().st_size:,} bytes) with {_these(content)}?")
    return Question(content, f"Create {one_line(path)} with {_these(content)}?")


def about_lines(path: Path, ranges: object, old: Json, content: str) -> Question:
    """`old` is view_text_file's result for the lines that will go."""
    more = "\n    … and the rest of the range" if old.get("next_actions") else ""
    details = f"These lines go:\n{_indented(old['content'])}{more}\nThese take their place:\n{_indented(content)}"
    return Question(details, f"Replace lines {one_line(ranges)} of {one_line(path)} with {_these(content)}?")


def about_insertion(path: Path, line_number: int, content: str) -> Question:
    return Question(content, f"Insert {_these(content)} into {one_line(path)} at line {line_number}?")


def about_code(kind: str, code: str) -> Question:
    return Question(code, f"Run {_these(code)} of {kind} in {one_line(Path.cwd())}?")


def about_operator(request: Json, dry_run: Json) -> Question:
    lines = [
        *(f"{name}: {as_json(value)}" for name, value in request.items()),
        *map(one_line, [*dry_run["notes"], dry_run["message"]]),
    ]
    if draft := dry_run.get("draft"):
        others = "with a test of the examples, a summary and a line in __init__.py"
        lines += [f"This writes {dry_run['operator_name']}.py, {others}:", _indented(draft)]
    replacing = ", and REPLACE files that you have edited" if request.get("force") else ""
    folder = one_line(dry_run["output_dir"])
    return Question("\n".join(lines), f"Write the operator's files in {folder}{replacing}?")


def about_report(path: Path, *, unmasked: bool) -> Question:
    masking = "also shows" if unmasked else "masks"
    details = f"A web page with counts and example rows of the dataset. It {masking} what redacting steps removed."
    return Question(details, f"{'REPLACE' if path.exists() else 'Create'} the report {one_line(path)}?")


def about_hidden_file(path: Path) -> Question:
    return Question("Hidden files often hold passwords or keys.", f"Show {one_line(path)} to the model?")


def about_call(tool: str, arguments: Json) -> Question:
    return Question("\n".join(f"{name}: {as_json(value)}" for name, value in arguments.items()), f"Call {tool}?")


def _plan_details(plan_file: Path, options: Json, check: Json) -> str:
    plan = yaml.safe_load(plan_file.read_bytes())
    recipe = {**plan["recipe"], **plan["djx"]}
    if options.get("dataset_path"):
        recipe = {key: value for key, value in recipe.items() if key not in _SOURCE_KEYS}
    settings = recipe | {name: value for name, value in options.items() if value not in ("", None)}
    steps = check.get("process") or [_step(entry) for entry in recipe.get("process") or []]

    def show() -> None:
        for name, value in settings.items():
            if name not in ("process", "format_version") and value not in (None, []):
                say(one_line(f"{name}: {as_json(value)}"))
        say("Steps:")
        show_steps(steps, in_full=True)
        show_notes(check)
        for file in _code_files(recipe.get("custom_operator_paths") or [], steps):
            say(f"Code in {one_line(file)}:")
            say(_indented(file.read_text(encoding="utf-8", errors="backslashreplace")))

    return printed(show)


def _step(entry: Json) -> Json:
    if "name" not in entry:
        [(name, params)] = entry.items()
        entry = {"name": name, "params": params}
    return {"name": entry["name"], "params": entry.get("params") or {}}


def _code_files(operator_paths: str | list[str], steps: list[Json]) -> Iterator[Path]:
    """Custom operators, and the scripts that steps such as python_file_mapper name."""
    for path in map(real_path, [operator_paths] if isinstance(operator_paths, str) else operator_paths):
        yield from sorted(path.rglob("*.py")) if path.is_dir() else [path]
    values = (value for step in steps for value in step["params"].values())
    scripts = (real_path(value) for value in values if isinstance(value, str) and value.endswith(".py"))
    yield from filter(Path.is_file, scripts)


def _these(text: str) -> str:
    count = len(text.splitlines())
    return {0: "nothing", 1: "this line"}.get(count, f"these {count:,} lines")


def _indented(text: str) -> str:
    return "\n".join(f"    {line}" for line in text.removesuffix("\n").split("\n"))
