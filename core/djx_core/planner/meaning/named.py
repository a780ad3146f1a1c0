"""Steps that are one operator: called in the program, named in the request, or a user's own."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

import yaml

from djx_core.parser.linking import stems
from djx_core.parser.program import Node
from djx_core.planner.calls import Call, Params, Unclear
from djx_core.planner.meaning import sql
from djx_core.planner.meaning.amounts import setting
from djx_core.planner.meaning.scope import TEXT, Arguments, Malformed, Scope, of_kind

NAME = re.compile(
    r"[a-z]\w*_(?:mapper|filter|deduplicator|selector|grouper|aggregator)(?![a-z])", re.ASCII | re.IGNORECASE
)
_SETTING = re.compile(
    r"""[\s,，(（:：]*(?:with |and |参数)?([a-z_]\w*)\s*=\s*"""
    r"""("[^"]*"|'[^']*'|\[[^\]]*\]|\{[^}]*\}|[^\s,，;；)）]*[^\s,，;；)）.。])[)）]?""",
    re.ASCII,
)
_UNTELLING = set(stems("a the all any of in with that are is rows texts samples drop remove 把的都删掉去除数据文本"))
_OF_A_BOUND = set(stems("keep only more less fewer than over under above below at least most 只保留不超过大小少多于"))
# What people mean, where the operator's default is something else.
_MEANT: dict[str, Params] = {
    "video_split_by_duration_mapper": {"keep_original_sample": False},
    "video_split_by_key_frame_mapper": {"keep_original_sample": False},
    "video_extract_frames_mapper": {"frame_dir": "frames"},
    "remove_non_chinese_character_mapper": {"keep_alphabet": False, "keep_number": False, "keep_punc": False},
}


def called(given: Arguments, scope: Scope) -> list[Call]:
    name = given.node.head
    for_this_medium = re.sub("^(?:image|video)", scope.medium or r"\g<0>", name)
    operator = scope.operators.get(for_this_medium) or scope.operators.get(name)
    if operator is None or not given.named.keys() <= operator.parameters.keys():
        raise Malformed(given.node)
    subject = given.take("text_key") or given.next(TEXT)
    params = _MEANT.get(operator.name, {}) | {each: setting(given.named.pop(each)) for each in list(given.named)}
    if "frame_num" in params and "frame_sampling_method" in operator.parameters:
        params.setdefault("frame_sampling_method", "uniform")
    if operator.name == "video_resize_aspect_ratio_mapper":
        params |= {
            each: str(Fraction(value).limit_denominator(1000))
            for each, value in params.items()
            if isinstance(value, float)
        }
    groups = [[]] if subject == TEXT else [[key] for key in scope.keys(subject, whole=False)]
    # The engine splits no Chinese sentences, but `add_step` has a stand-in.
    is_checked = (operator.name, params) != ("sentence_split_mapper", {"lang": "zh"})
    return [Call(operator.name, params | sql.text_key(keys), is_checked=is_checked) for keys in groups]


def spelt_out(given: Arguments, scope: Scope) -> list[Call]:
    """`text_length_filter min_len=50 max_len=900`. The settings are read from the request, however many there are."""
    words = of_kind(given.next(), str)
    start = max(scope.request.find(words), 0)
    names = [
        name
        for name in re.finditer(r"[a-z]\w*_\w+\b(?!\s*=)", scope.request, re.ASCII | re.IGNORECASE)
        if start < name.end() and name.start() < start + len(words)
    ]
    if not names:
        raise Malformed(given.node)
    if names[0][0] not in scope.operators:
        raise Unclear(f"There is no operator {names[0][0]}.", f"没有叫 {names[0][0]} 的算子。")
    end, params = names[0].end(), {}
    while found := _SETTING.match(scope.request, end):
        end, params[found[1]] = found.end(), _value(found[2])
    return [Call(names[0][0], params, is_checked=True)]


def _value(text: str) -> Any:
    if text[0] in "\"'":
        return text[1:-1]
    try:
        value = yaml.safe_load(text) if "*" not in text else text
    except (yaml.YAMLError, ValueError, RecursionError):
        return text
    return value if isinstance(value, int | float | list | dict | None) else text


def users_own(step: Node, scope: Scope) -> Call | None:
    """The one operator of the user's whose name and first sentence have all the telling words of the step."""
    said, bound = set(stems(scope.words)) - _UNTELLING, _bound_of(step)
    calls = []
    for operator in (each for each in scope.operators.values() if each.custom):
        known = set(stems(f"{operator.name} {operator.description.partition('.')[0]}"))
        words = {each for each in said if not each.isdigit()} - _OF_A_BOUND
        if said and said <= known:
            calls.append(Call(operator.name, is_checked=True))
        elif bound and words and words <= known:
            names = [each.name for each in operator.own_parameters if each.name.startswith(bound[0])]
            calls += [Call(operator.name, {name: bound[1]}, is_checked=True) for name in names]
    return calls[0] if len(calls) == 1 else None


def _bound_of(step: Node) -> tuple[str, float] | None:
    """How the name of its parameter would start, and the number."""
    match step:
        case Node("keep" | "drop", (Node("<" | "<=" | ">" | ">=" as relation, (_, int(number) | float(number))),)):
            return "min_" if relation.startswith(">") == (step.head == "keep") else "max_", number
    return None
