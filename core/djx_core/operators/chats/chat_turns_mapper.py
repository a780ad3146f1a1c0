from typing import Any, Literal, Self

from pydantic import Field, model_validator

from djx_core.causes import Cause, RowError
from djx_core.datasets.chats import column_turns
from djx_core.datasets.column_names import column_names
from djx_core.datasets.records import RowData
from djx_core.datasets.turns import CONTENT_KEYS, ENCODINGS, IN_JSON, ROLE_KEYS, Turn, first_key
from djx_core.operators.chats.base import ChatMapper, conversation
from djx_core.operators.declaration import Guide

_UNUSUAL = Cause("unusual_layout", "its turns cannot be edited one by one; put chat_format_mapper first")


class ChatTurnsMapper(ChatMapper):
    """Sets, replaces or removes the system prompt, and removes empty turns. Each row keeps its layout."""

    guide = Guide(
        en="Sets, replaces or removes the system prompt of chats, and removes empty turns.",
        zh="为对话添加、替换或删除系统提示词，并删除空消息。",
        effect="edits",
        modalities=("dialog",),
        use="common",
        traps=("Removing an empty turn can leave two turns of one role in a row; chat_filter finds those.",),
        example={"system": "You are a helpful assistant.", "system_mode": "if_missing"},
        terms=(
            *("system prompt", "system message", "add system prompt", "replace system prompt", "strip system prompt"),
            *("remove empty turns", "blank messages", "persona"),
            *("系统提示", "系统提示词", "系统消息", "添加system", "删除system", "空消息", "人设"),
        ),
        asked_en=(
            "add a system prompt to every conversation",
            "replace the system message",
            "remove the system prompts",
            "delete empty messages but keep the conversation",
        ),
        asked_zh=("给每条对话加上系统提示词", "替换system prompt", "去掉系统消息", "删除对话里的空消息"),
    )

    system: str | None = Field(default=None, min_length=1, description="The system prompt to set.")
    system_mode: Literal["replace", "if_missing", "if_present"] = Field(
        default="replace", description="Whether it is for every row, those with no prompt, or those with one."
    )
    remove_system: bool = Field(default=False, description="Remove every system turn, and the system column.")
    remove_empty_turns: bool = Field(default=False, description="Remove turns with no text, reasoning, call or media.")
    remove_unanswered: bool = Field(default=False, description="Remove the user's turns that follow the last answer.")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if self.system and self.remove_system:
            raise ValueError("give system or remove_system, not both")
        if not (self.system or self.remove_system or self.remove_empty_turns or self.remove_unanswered):
            raise ValueError("give system, remove_system, remove_empty_turns or remove_unanswered")
        return self

    def columns_after(self, columns: list[str]) -> list[str] | None:
        names = column_names(tuple(columns))
        if self.remove_system:
            return [name for name in columns if name not in names.having("system")]
        return [*columns, "system"] if self.system and not names.having("chat", "system") else columns

    def edit(self, row: RowData) -> RowData:
        example, names = conversation(row), column_names(tuple(row))
        has_prompt = any(turn.role == "system" and turn.text.strip() for turn in example.all_turns())
        system = None if self.system_mode == ("if_missing" if has_prompt else "if_present") else self.system
        columns = names.having("system")
        chats = {
            name: turns
            for name, purpose in names.parts
            if not isinstance(row[name], dict) and (turns := column_turns(name, purpose, row[name]))
        }
        # The chats that start the conversation: its only one, or each side's where they are whole.
        first = next((turn for turn in example.threads()[0] if turn.role != "system" or turn.source), None)
        heads = {turn.place[0] for turn in (first, *first.copies) if turn.source} if first else set()
        in_turn = any(turn.role == "system" for turns in chats.values() for turn in turns)
        filled = [name for name in columns if row[name]]
        if not heads or (filled and not in_turn):
            heads, filled = set(), filled or columns[:1] or ["system"]
        is_unanswered = all(thread[-1].role == "user" for thread in example.threads() if thread)
        edited = {name: value for name, value in row.items() if not (self.remove_system and name in columns)}
        for name, turns in chats.items():
            edited[name] = self._edited(row[name], turns, system, is_head=name in heads, is_unanswered=is_unanswered)
        return edited | dict.fromkeys(filled, system) if system else edited

    def _edited(self, value: Any, turns: list[Turn], system: str | None, *, is_head: bool, is_unanswered: bool) -> Any:
        leading = next((index for index, turn in enumerate(turns) if turn.role != "system"), len(turns))
        # Without an answer it is a prompt, whose answer has another column or is still to be written.
        answered = max((index for index, turn in enumerate(turns) if turn.role == "assistant"), default=len(turns))
        goes = [
            (turn.role == "system" and (self.remove_system or (bool(system) and index < leading)))
            or (self.remove_empty_turns and turn.is_empty and not any(text.strip() for _, text in turn.reasoning))
            or (is_unanswered and self.remove_unanswered and turn.role == "user" and index > answered)
            for index, turn in enumerate(turns)
        ]
        if not any(goes) and not (system and is_head):
            return value
        sources = [turn.source for turn in turns if turn.source]
        if len(sources) < len(turns):
            raise RowError(_UNUSUAL)
        kept = [source for source, gone in zip(sources, goes, strict=True) if not gone]
        if system and (is_head or leading):
            kept.insert(0, _system_turn(sources[0], system, is_system=bool(leading)))
        return ENCODINGS[IN_JSON][1](kept) if isinstance(value, str) else kept


def _system_turn(model: dict[str, Any], text: str, *, is_system: bool) -> dict[str, Any]:
    """Spelt like the chat's first turn, since a column has one type."""
    role_key, key = first_key(model, ROLE_KEYS) or "role", first_key(model, CONTENT_KEYS) or "content"
    content: Any = text
    if isinstance(blocks := model.get(key), list):
        uses_value = any(isinstance(block, dict) and block.get("value") is not None for block in blocks)
        content = [{"type": "text", "value" if uses_value else "text": text}]
    return {**model, key: content} if is_system else {role_key: "system", key: content}
