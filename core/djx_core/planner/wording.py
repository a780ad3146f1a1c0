"""Say a step back in plain words, in the user's language, with the columns that it reads."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from djx_core.catalog import Declaration
from djx_core.errors import clipped
from djx_core.planner.calls import Call, Params, Said
from djx_core.planner.meaning.scope import table
from djx_core.planner.meaning.sql import named

_NORMALIZING = {
    "case": Said("change letters to {} case", "字母统一大小写（{}）"),
    "width": Said("make full-width characters half-width", "全角转半角"),
    "spaces": Said("turn runs of spaces into one", "连续空格压成一个"),
    "blank_lines": Said("turn runs of blank lines into one", "连续空行压成一个"),
    "trim": Said("trim both ends", "去掉首尾空白"),
    "invisible": Said("remove invisible characters", "删除不可见字符"),
    "entities": Said("decode HTML entities", "还原 HTML 实体"),
    "mojibake": Said("repair garbled characters", "修复乱码"),
}
_IGNORING = {
    "ignore_case": Said("case", "大小写"),
    "ignore_spacing": Said("spacing", "空白"),
    "ignore_punctuation": Said("punctuation", "标点"),
}


def describe(call: Call, operator: Declaration, text_keys: Sequence[str], *, chinese: bool) -> str:
    """`text_keys` are the plan's, which a step reads unless it has its own."""
    said = call.says or _DESCRIBERS.get(call.operator, lambda params: _from_guide(operator, params))(call.params)
    keys = _listed(call.params.get("text_key") or text_keys)
    reads_text = (
        "text_key" in operator.parameters
        and (operator.type == "mapper" or not call.says)
        and not operator.name.startswith(("image", "video", "audio", "chat"))
    )
    if reads_text and keys and call.operator != "prompt_mapper":
        subject = named(keys)
        said = Said(f"{said.en}, in {subject.en}", f"{said.zh}（{subject.zh}）")
    if call.rows:
        said = Said(f"{said.en}, where {call.rows.en}", f"{said.zh}，仅限{call.rows.zh}的数据")
    return said.to(chinese)


def _listed(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def _sentence(parts: Iterable[Said]) -> Said:
    listed = list(parts)
    english = ", ".join(part.en for part in listed)
    return Said(english[:1].upper() + english[1:], "，".join(part.zh for part in listed))


def _from_guide(operator: Declaration, params: Params) -> Said:
    settings = ", ".join(f"{name}={value}" for name, value in params.items() if name != "text_key")
    settings = f" ({settings})" if settings else ""
    order = re.sub(r"^(\w+[^s])s\b", r"\1", operator.guide.en.rstrip("."))  # "Keeps rows" becomes "Keep rows".
    return Said(order + settings, operator.guide.zh.rstrip("。") + settings)


def _normalizing(params: Params) -> Said:
    return _sentence(
        Said(said.en.format(params[name]), said.zh.format(params[name]))
        for name, said in _NORMALIZING.items()
        if params.get(name)
    )


def _masking(params: Params) -> Said:
    things = table("things")
    names = [
        things[kind.upper()]["say"]
        for kind in _listed(params.get("kinds") or things["PII"]["pii"])
        if kind.upper() in things
    ]
    what = Said(", ".join(en for en, _ in names), "、".join(zh for _, zh in names))
    if params.get("mode") == "remove":
        return Said(f"Remove {what.en}", f"删除{what.zh}")
    if "placeholder" in params:
        return Said(f"Replace {what.en} with {params['placeholder']}", f"把{what.zh}换成 {params['placeholder']}")
    return Said(f"Mask {what.en}", f"给{what.zh}打码")


def _web_rules(params: Params) -> Said:
    rules = ", ".join(map(str, _listed(params.get("rules"))))
    return Said(f"Drop the pages that fail the {rules} rules", f"丢弃不符合 {rules} 规则的网页")


def _deduplicating(params: Params) -> Said:
    keys = named(_listed(params.get("keys"))) if params.get("keys") else Said("content", "全部内容")
    parts = [Said(f"drop rows with the same {keys.en} as another", f"按{keys.zh}去重")]
    if ignored := [said for name, said in _IGNORING.items() if params.get(name)]:
        parts.append(
            Said(
                f"ignoring {' and '.join(each.en for each in ignored)}", f"忽略{'、'.join(each.zh for each in ignored)}"
            )
        )
    end = Said("lowest", "最小") if params.get("lowest") else Said("highest", "最大")
    stays = {
        "last": Said("keeping the last", "保留最后一条"),
        "none": Said("keeping none of them", "重复的一条不留"),
        "best": Said(
            f"keeping the one with the {end.en} {params.get('best')}", f"保留 {params.get('best')} {end.zh}的一条"
        ),
    }
    return _sentence([*parts, stays.get(str(params.get("keep")), Said("keeping the first", "保留第一条"))])


def _reshaping(params: Params) -> Said:
    parts = [Said(f"set {name} to {value}", f"把 {name} 设为 {value}") for name, value in params.get("set", {}).items()]
    parts += [Said(f"rename {old} to {new}", f"把 {old} 改名为 {new}") for old, new in params.get("rename", {}).items()]
    verbs = {
        "lift": Said("move {} to the top level", "把 {} 提到最外层"),
        "keep": Said("keep only the columns {}", "只保留 {} 列"),
        "drop": Said("remove the columns {}", "删除 {} 列"),
    }
    for name, said in verbs.items():
        if names := _listed(params.get(name)):
            parts.append(Said(said.en.format(", ".join(names)), said.zh.format("、".join(names))))
    return _sentence(parts)


def _amount(params: Params, groups: str) -> Said:
    count, each = params.get("limit", params.get("count")), ", ".join(_listed(params.get(groups)))
    amount = (
        Said(f"{count} rows", f" {count} 条")
        if count is not None
        else Said(*[f"{params.get('share', 1) * 100:g}%"] * 2)
    )
    return Said(amount.en + f" of each {each}" * bool(each), amount.zh + f"（每个 {each}）" * bool(each))


def _sorting(params: Params) -> Said:
    by, descending = _listed(params.get("by")), _listed(params.get("descending", False))
    parts = [Said("shuffle the rows", "随机打乱")] * bool(params.get("shuffle"))
    for index, key in enumerate(by):
        way = Said("highest", "从大到小") if descending[index % len(descending)] else Said("lowest", "从小到大")
        parts.append(Said(f"sort by {key}, {way.en} first", f"按 {key} {way.zh}排序"))
    if params.keys() & {"limit", "share"}:
        verb = Said("drop", "丢弃") if params.get("action") == "drop" else Said("keep", "保留")
        end, amount = (
            Said("last", "最后") if any(descending) and not by else Said("first", "前"),
            _amount(params, "group"),
        )
        parts.append(Said(f"{verb.en} the {end.en} {amount.en}", f"{verb.zh}{end.zh}{amount.zh}"))
    return _sentence(parts)


def _turn_editing(params: Params) -> Said:
    scope = {
        "if_missing": Said(" where there is none", "（仅限原来没有的）"),
        "if_present": Said(" where there is one", "（仅限原来有的）"),
    }.get(params.get("system_mode", ""), Said("", ""))
    prompt = clipped(str(params.get("system")), 80)
    parts = {
        "system": Said(f'set the system prompt to "{prompt}"{scope.en}', f"把系统提示词设为“{prompt}”{scope.zh}"),
        "remove_system": Said("remove the system prompt", "删除系统提示词"),
        "remove_empty_turns": Said("remove empty turns", "删除空消息"),
        "remove_unanswered": Said("remove the user's turns at the end", "删除结尾没有回复的用户消息"),
    }
    return _sentence(said for name, said in parts.items() if params.get(name))


_DESCRIBERS: dict[str, Callable[[Params], Said]] = {
    "normalize_text_mapper": _normalizing,
    "pii_mapper": _masking,
    "web_quality_filter": _web_rules,
    "key_deduplicator": _deduplicating,
    "columns_mapper": _reshaping,
    "sort_selector": _sorting,
    "chat_turns_mapper": _turn_editing,
    "html_text_mapper": lambda params: Said("Turn HTML into plain text", "把 HTML 转成纯文本"),
    "clean_links_mapper": lambda params: (
        Said(f"Replace links with {params['repl']}", f"把链接换成 {params['repl']}")
        if params.get("repl")
        else Said("Remove links", "删除链接")
    ),
    "sample_selector": lambda params: Said(
        f"Keep a random {_amount(params, 'by').en}", f"随机保留{_amount(params, 'by').zh}"
    ),
    "chat_format_mapper": lambda params: Said(
        f"Convert to the {params.get('to')} layout", f"转成 {params.get('to')} 格式"
    ),
    "near_deduplicator": lambda params: Said(
        f"Drop rows that are at least {params.get('threshold', 0.8):.0%} like an earlier one",
        f"丢弃与前面某条相似度达到 {params.get('threshold', 0.8):.0%} 的数据",
    ),
    "prompt_mapper": lambda params: Said(
        f"Ask the model about each row, and write its reply to {params.get('output', 'reply')}",
        f"逐条询问模型，结果写入 {params.get('output', 'reply')}",
    ),
}
