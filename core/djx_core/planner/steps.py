"""Add a step to a suggestion: made safe, put in plain words, with what its user should know. Both planners end here."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from djx_core.catalog import Declaration
from djx_core.catalog.safe_defaults import safe_step
from djx_core.errors import clipped
from djx_core.operators.registry import own_operators
from djx_core.planner.calls import Call, Said
from djx_core.planner.data import Data
from djx_core.planner.suggestion import StepInWords, SuggestedStep, Suggestion, Unresolved
from djx_core.planner.wording import describe

NO_THRESHOLD = "the request gives no threshold"
_THRESHOLDS = ("min_", "max_", "prob_threshold", "threshold")
_SENTENCE_END = r"([。！？]+[”’」』）]*+|[.!?](?= +\p{Lu}))(?![。！？]) *+(?=[^\r\n])"
_SPACED_LETTER = r"[^\s\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\u3000-\u303f\uff00-\uffef]"
_ALL_PERSONAL_DATA = Said(
    "pii_mapper finds e-mail addresses, phone, identity and card numbers, IBANs, IP addresses and API keys. "
    "Names and street addresses are not covered: they need a model.",
    "pii_mapper 能识别邮箱、电话、证件号、卡号、IBAN、IP 地址和 API 密钥。不包括姓名和住址：这需要模型。",
)


def add_step(
    suggestion: Suggestion,
    operators: Mapping[str, Declaration],
    call: Call,
    answers: str,
    data: Data,
    *,
    evidence: str = "",
    verbatim: bool = False,
) -> None:
    """Append the step that `answers` a part of the request. A `verbatim` step keeps every parameter that it has."""
    chinese_text = data.chinese or (suggestion.chinese and not data.columns)
    call = _for_chinese(call) if chinese_text else call
    operator = operators[call.operator]
    if call.operator == "media_filter":
        column = data.media_column or ("audios" if "audio_seconds" in call.params.get("condition", "") else "images")
        call = replace(call, params={"column": column} | call.params)
    summary = describe(call, operator, data.text_keys, chinese=suggestion.chinese) + f": {evidence}" * bool(evidence)
    params = {
        name: value
        for name, value in call.params.items()
        if verbatim or not _is_the_default(name, value, operator, data)
    }
    params, warnings = safe_step(call.operator, params, chinese=chinese_text)
    if (
        operator.type == "filter"
        and call.operator not in own_operators()
        and not any(name.startswith(_THRESHOLDS) for name in call.params)
    ):
        warnings += _default_bounds(operator, params)
    if call.operator == "pii_mapper" and len(params.get("kinds") or "all kinds") > 4:
        warnings.append(_ALL_PERSONAL_DATA.to(suggestion.chinese))
    suggestion.operators.append(SuggestedStep(name=call.operator, params=params))
    suggestion.explanations.append(StepInWords(name=call.operator, summary=summary, answers=answers))
    suggestion.warnings += [warning for warning in warnings if warning not in suggestion.warnings]


def _is_the_default(name: str, value: Any, operator: Declaration, data: Data) -> bool:
    """A step leaves out the plan's own text columns, so that the recipe follows another dataset's."""
    if name == "text_key":
        return ([value] if isinstance(value, str) else value) in (
            data.text_keys,
            *[["@example"]] * (data.content_keys == data.text_keys),
        )
    return name == "action" and name in operator.parameters and value == operator.parameters[name].default


def _for_chinese(call: Call) -> Call:
    """Two of the engine's operators go by spaces, which Chinese does not have."""
    column = {name: value for name, value in call.params.items() if name == "text_key"}
    if call.operator == "sentence_split_mapper":
        return Call(
            "replace_mapper",
            {"pattern": _SENTENCE_END, "repl": r"\1\n", **column},
            Said("Put each sentence on its own line", "每句一行"),
        )
    if (
        call.operator == "remove_long_words_mapper"
        and isinstance(longest := call.params.get("max_len"), int)
        and "min_len" not in call.params
    ):
        says = Said(
            f"Remove words of over {longest} characters, but no Chinese", f"删除超过 {longest} 个字符的单词，不动中文"
        )
        return Call("replace_mapper", {"pattern": f"{_SPACED_LETTER}{{{longest + 1},}}", **column}, says)
    return call


def _default_bounds(operator: Declaration, params: Mapping[str, Any]) -> list[str]:
    bounds = {
        parameter.name: params.get(parameter.name, parameter.default)
        for parameter in operator.own_parameters
        if parameter.name.startswith(_THRESHOLDS)
    }
    biting = [
        f"{name}={value}"
        for name, value in bounds.items()
        if isinstance(value, int | float) and 0 < value < sys.maxsize and (value != 1 or name.startswith("min_"))
    ]
    return [f"{operator.name}: {NO_THRESHOLD}, so {' and '.join(biting[:2])} applies."] if biting else []


def step_faults(steps: Sequence[tuple[str, dict[str, Any]]], custom_operator_paths: Sequence[str]) -> list[str]:
    """What is wrong with steps that a user spelt out or a model proposed."""
    from djx_core.plan.plan import PlanStep
    from djx_core.validation import validate_steps

    checked = [PlanStep(name=name, params=params) for name, params in steps]
    return validate_steps(checked, custom_operator_paths=custom_operator_paths, executor=None).errors


def not_understood(text: str, reason: str, custom_operator_paths: Sequence[str]) -> Unresolved:
    """A part of the request that has no step, with the operators that come nearest."""
    from djx_core.catalog.search import GAP_SCORE, search_operators

    hits = search_operators(text[:500], top_k=3, custom_operator_paths=custom_operator_paths) if text.strip() else []
    nearest = [hit.operator.name for hit in hits if hit.score >= GAP_SCORE]
    return Unresolved(text=clipped(text, 200), reason=reason, nearest_operators=nearest)
