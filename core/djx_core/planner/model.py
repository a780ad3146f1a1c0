"""Plan with a model. It writes the step language or names operators, and sees columns and statistics, never rows."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ValidationError

from djx_core.catalog import Catalog, Declaration, load_catalog
from djx_core.catalog.needs import missing_needs
from djx_core.catalog.search import search_operators
from djx_core.datasets.options import OutputOptions
from djx_core.errors import validation_faults
from djx_core.llm.gateway import ask_for_json
from djx_core.parser import mentions
from djx_core.parser.program import Node, language, parse_program
from djx_core.planner.calls import Call, is_chinese
from djx_core.planner.data import Data
from djx_core.planner.drafting import Drafter
from djx_core.planner.steps import not_understood, step_faults
from djx_core.planner.suggestion import Suggestion
from djx_core.settings import ModelSettings

MOST_CANDIDATES = 30
_MOST_PARAMETERS = 14
_MOST_COLUMNS = 100
_GENERAL = ("where_filter", "columns_mapper", "key_deduplicator")  # Search cannot find them by a column's name.
_INSTRUCTIONS = """\
You plan the steps for a request to process a dataset. Reply with one JSON object:
{"operators": [{"step": "drop(votes < 10)", "answers": "the words of the request that this step answers"},
               {"name": "an operator", "params": {}, "answers": "..."}],
 "unresolved": [{"text": "words of the request that no candidate can serve", "reason": "..."}],
 "background": ["words of the request that only give context or reasons"],
 "output": {"splits": {"train": 0.9, "test": 0.1}, "shard_rows": 1000, "shard_size": "100MB", "format": "parquet"}}

- Write each step in the step language below where it can say it. Otherwise name one of the candidate operators.
- Keep the order that the request gives. Do what it says and nothing more. A later line may overrule an earlier one.
- Leave "output" out unless the request asks for splits or shards.
- A step's "text_key" is the column that its own words name, or a role: @user, @assistant, @system, @first_user. For all
  of a row's text it is @example. Conditions and expressions are DuckDB SQL, with text_of('@assistant'), word_count(x),
  turn_count() and is_blank(x).
- Set only the parameters that the request speaks of. Other bounds and patterns are made safe for you.
- Bounds describe the rows that stay and include the number: "drop under 50" is a minimum of 50. For "keep over 50" add
  "min_closed_interval": false, and likewise "max_closed_interval". To drop a range with its ends, set both to false
  and "reversed_range": true.
- Ratios run from 0 to 1, durations are seconds, and sizes are whole numbers with a unit, such as "1536KB".
- Of two candidates that serve, take one that lacks nothing here.
- Never guess and never skip: a part that is unclear, off topic or impossible goes in "unresolved"."""


class _Step(BaseModel):
    step: str = ""
    name: str = ""
    params: dict[str, Any] | None = None
    answers: str | None = None


class _Part(BaseModel):
    text: str
    reason: str = "The model found no operator for it."


class _Reply(BaseModel):
    operators: list[_Step]
    unresolved: list[_Part | str] = []
    background: list[str] = []
    output: OutputOptions | None = None


def plan_with_model(
    request: str, data: Data, custom_operator_paths: Sequence[str], endpoint: ModelSettings, offline: Suggestion
) -> Suggestion:
    """Ask the model. What the offline planner made of the request, `offline`, heads the list of candidates."""
    catalog = load_catalog(custom_operator_paths)
    candidates = _candidates(request, offline, catalog, custom_operator_paths)
    question = {
        "request": request,
        "dataset": {
            "modality": data.medium or "unknown",
            "columns": {name: column.kind for name, column in list(data.columns.items())[:_MOST_COLUMNS]},
            "text_keys": data.text_keys,
            "text_is_chinese": data.chinese,
            "statistics": data.statistics,
        },
        "candidates": [_describe(operator) for operator in candidates],
    }
    numbers = [float(each.value) for each in mentions.numbers(request)]
    drafter = Drafter(request, data, catalog.operators, custom_operator_paths)

    def accept(value: object) -> Suggestion:
        return _suggestion(_parse(value), numbers, drafter)

    answer = ask_for_json(
        endpoint, f"{_INSTRUCTIONS}\n\n{language()}", json.dumps(question, ensure_ascii=False), accept
    )
    provenance = {
        "planner_model": answer.model,
        "retrieval_source": "bm25",
        "retrieval_candidate_count": len(candidates),
    }
    return answer.value.model_copy(update=provenance)


def _candidates(request: str, offline: Suggestion, catalog: Catalog, paths: Sequence[str]) -> list[Declaration]:
    """Each part of a request is searched by itself, or the first would crowd the others out."""
    parts = [part.strip() for part in re.split(r"[,;，；。\n]|\. | and | then |然后", request) if part.strip()]
    searches = [search_operators(part[:500], top_k=10, custom_operator_paths=paths) for part in [request, *parts[:12]]]
    by_rank = [hits[rank].operator.name for rank in range(10) for hits in searches if rank < len(hits)]
    custom = [name for name, operator in catalog.operators.items() if operator.custom]
    names = dict.fromkeys([*(step.name for step in offline.operators), *custom[:10], *_GENERAL, *by_rank])
    return [catalog.operators[name] for name in list(names)[:MOST_CANDIDATES]]


def _describe(operator: Declaration) -> dict[str, Any]:
    parameters = {}
    for parameter in operator.own_parameters[:_MOST_PARAMETERS]:
        default = "required" if parameter.required else parameter.default_repr[:30]
        parameters[parameter.name] = f"{parameter.type_hint[:40]} = {default}; {parameter.description[:100]}"
    lacks = [need.name for need in missing_needs(operator, {})]
    return {"name": operator.name, "does": operator.guide.en, "params": parameters} | (
        {"lacks": lacks} if lacks else {}
    )


def _parse(value: object) -> _Reply:
    try:
        reply = _Reply.model_validate({"operators": value} if isinstance(value, list) else value)
    except ValidationError as error:
        faults = validation_faults(error)[:5]
        raise ValueError(f"it is not in the form asked for. {'; '.join(faults)}") from None
    if not reply.operators and not reply.unresolved and not reply.output:
        raise ValueError('it has no operators. Give some, or say in "unresolved" why there can be none.')
    return reply


def _suggestion(reply: _Reply, numbers: list[float], drafter: Drafter) -> Suggestion:
    """The reply as a suggestion. Raises ValueError with every fault, for the model to mend."""
    request, paths = drafter.request, drafter.custom_operator_paths
    steps: list[tuple[Node | Call, str]] = []
    warnings = []
    for step in reply.operators:
        words = step.answers if step.answers and step.answers in request else request
        if step.step:
            steps += [(each, words) for each in parse_program(step.step)]
            continue
        if step.name not in drafter.operators:
            raise ValueError(" ".join(step_faults([(step.name, step.params or {})], paths)))
        params = _asked_for(drafter.operators[step.name], step.params or {}, numbers)
        steps.append((Call(step.name, params), words))
        chosen = [
            f"{name}={value}" for name, value in params.items() if _is_bound(name, value) and not _said(value, numbers)
        ]
        if chosen:
            warnings.append(f"{step.name}: the model chose {', '.join(chosen)}; the request has no such number.")
    suggestion = drafter.drafts(steps)[0] if steps else Suggestion(chinese=is_chinese(request))
    planned = [(step.name, step.params) for step in suggestion.operators]
    if faults := step_faults(planned, paths) if planned else []:
        raise ValueError(" ".join(faults))
    if unused := _unused_numbers(reply, request):
        warnings.append(f"No step of the model's plan uses the request's {', '.join(unused)}.")
    parts = [_Part(text=part) if isinstance(part, str) else part for part in reply.unresolved]
    suggestion.unresolved += [not_understood(part.text, part.reason[:300], paths) for part in parts[:8]]
    suggestion.source, suggestion.output_options = "llm", suggestion.output_options or reply.output
    suggestion.background = [words for words in reply.background if words in request]
    suggestion.warnings += warnings
    return suggestion


def _unused_numbers(reply: _Reply, request: str) -> list[str]:
    written = json.dumps([[step.params or step.step for step in reply.operators], reply.background]) + str(
        (reply.unresolved, reply.output)
    )
    numbers = [float(each.value) for each in mentions.numbers(request) if request[each.start].isdigit()]
    used = [float(each) for each in re.findall(r"\d+(?:\.\d+)?", written)]
    return [
        f"{number:g}"
        for number in numbers
        if number != 1 and not any(_said(number / scale, used) for scale in (1, 100, 1 / 1024, 1 / 1024**2))
    ]


def _is_bound(name: str, value: Any) -> bool:
    return name.startswith(("min_", "max_")) and isinstance(value, int | float) and not isinstance(value, bool)


def _said(value: float, numbers: list[float]) -> bool:
    return any(
        any(math.isclose(value * scale, number, rel_tol=0.01) for scale in (1, 100))
        or (number > 1 and abs(value - number) == 1)
        for number in numbers
    )


def _asked_for(operator: Declaration, params: dict[str, Any], numbers: list[float]) -> dict[str, Any]:
    """Models copy defaults out of the listing. A default that nobody asked for must not pass for a choice."""
    copied = {
        name
        for name, value in params.items()
        if name in operator.parameters
        and value == operator.parameters[name].default
        and not (_is_bound(name, value) and _said(value, numbers))
    }
    return {name: value for name, value in params.items() if name not in copied}
