"""Checks the operators and recipes in a model's answer against the catalog and the validator."""

import re
from typing import Any

from fastmcp import Client

from djx_clients.copilot.mentions import find_mentions

_MAX_NAMES = 100
_MAX_RECIPES = 10
_MAX_NOTES = 10

_WORDS = {
    "heading": (
        "This answer has faults, found by checking it against the installed Data-Juicer:",
        "对照已安装的 Data-Juicer 检查后，发现此回答有以下问题：",
    ),
    "unknown": ("`{}` is not a built-in operator.", "`{}` 不是内置算子。"),
    "nearest": (" The nearest is `{}`.", "最接近的是 `{}`。"),
    "syntax": ("A recipe is not valid YAML: {}.", "配方不是有效的 YAML：{}。"),
    "invalid": ("In the recipe: {}", "配方有误：{}"),
    "shape": (
        "`process` must be a list, each item one operator with its parameters indented below it.",
        "`process` 必须是列表，每项一个算子，参数缩进写在其下。",
    ),
    "more": ("And {} more.", "另有 {} 处。"),
}


def is_chinese(text: str) -> bool:
    return re.search(r"[\u4e00-\u9fff]", text) is not None


class Checker:
    """The model never gets these calls, so it can neither skip nor steer them."""

    def __init__(self, client: Client[Any]) -> None:
        self._client = client
        self._known_names: set[str] = set()

    async def review(self, answer: str, chinese: bool) -> str:
        """A note to put under the answer, or "" if nothing is wrong."""
        words = {key: both[chinese] for key, both in _WORDS.items()}
        found = find_mentions(answer)
        faults = [words["syntax"].format(error) for error in found.syntax_errors]
        recipes = []
        for recipe in found.recipes[:_MAX_RECIPES]:
            steps = _steps(recipe["process"])
            if steps is None:
                faults.append(words["shape"])
            else:
                recipes.append([step for step in steps if step["name"] not in found.own_names])
        names = [*found.names, *(step["name"] for steps in recipes for step in steps)]
        for name in list(dict.fromkeys(names))[:_MAX_NAMES]:
            faults += await self._check_name(name, words)
        for steps in recipes:
            faults += [words["invalid"].format(error) for error in await self._validate(steps)]
        return _note(list(dict.fromkeys(faults)), words)

    async def _check_name(self, name: str, words: dict[str, str]) -> list[str]:
        if name in self._known_names:
            return []
        info = await self._call("get_operator_info", operator_name=name)
        nearest = info.get("resolved_name") or next(iter(info.get("near_names") or ()), "")
        # A class is spelt as its operator is, without the underscores.
        if name == nearest or (name[0].isupper() and name.lower() == nearest.replace("_", "")):
            self._known_names.add(name)
            return []
        hint = words["nearest"].format(nearest) if nearest else ""
        return [words["unknown"].format(name) + hint]

    async def _validate(self, steps: list[dict[str, Any]]) -> list[str]:
        known = [step for step in steps if step["name"] in self._known_names]
        if not known:
            return []
        result = await self._call("validate_process_spec", process_spec={"operators": known})
        return [] if result["ok"] else result.get("validation_errors") or [result["message"]]

    async def _call(self, tool: str, **arguments: Any) -> dict[str, Any]:
        return (await self._client.call_tool_mcp(tool, arguments)).structured_content or {}


def _steps(process: Any) -> list[dict[str, Any]] | None:
    """The steps in the validator's form, or None if the engine could not read them."""
    if not isinstance(process, list | None):
        return None
    steps = []
    for item in process or ():
        if item == "...":  # stands for steps that the answer leaves out
            continue
        if not isinstance(item, dict) or len(item) != 1:
            return None
        [(name, params)] = item.items()
        if not name or not isinstance(params, dict | None):
            return None
        steps.append({"name": name, "params": params or {}})
    return steps


def _note(faults: list[str], words: dict[str, str]) -> str:
    if not faults:
        return ""
    if len(faults) > _MAX_NOTES:
        faults = [*faults[:_MAX_NOTES], words["more"].format(len(faults) - _MAX_NOTES)]
    items = "".join(f"\n> - {' '.join(fault.split())}" for fault in faults)
    return f"\n\n> **{words['heading']}**{items}"
