"""What the model is shown of a conversation."""

import json
from collections.abc import Callable
from typing import Any

from agentscope.agent import Agent
from agentscope.message import (
    AssistantMsg,
    ContentBlock,
    Msg,
    TextBlock,
    ToolCallBlock,
    ToolCallState,
    ToolResultBlock,
    ToolResultState,
    UserMsg,
)
from agentscope.middleware import MiddlewareBase

from djx_clients.copilot.records import AGENT_NAME, Message, Turn
from djx_core.errors import DjxError

_LEFT_OUT = "[This result was left out to fit the context window.]"


def as_context(turns: list[Turn]) -> list[Msg]:
    """Two messages for each turn: the question, and the whole reply with its tool calls."""
    context = []
    for turn in turns:
        question, *reply = turn.messages
        blocks = [_as_block(message) for message in reply]
        context += [UserMsg("user", question.text), AssistantMsg(AGENT_NAME, blocks)]
    return context


def _as_block(message: Message) -> ContentBlock:
    call: dict[str, Any] = {"id": message.call_id, "name": message.tool}
    if message.kind == "tool_call":
        return ToolCallBlock(**call, input=_as_json(message.text), state=ToolCallState.FINISHED)
    if message.kind == "tool_result":
        return ToolResultBlock(**call, output=message.text, state=ToolResultState.SUCCESS)
    return TextBlock(text=message.text)


def _as_json(arguments: str) -> str:
    """An endpoint may refuse a history with broken arguments, which would end the conversation for good."""
    try:
        json.loads(arguments)
    except (ValueError, RecursionError):
        return "{}"
    return arguments


class HistoryCutter(MiddlewareBase):
    """Keeps each model call within a budget, in place of AgentScope's model-written summaries.

    The oldest turns go first, each as a whole. If the running turn alone is too long, its oldest
    tool results are emptied. Either way, no call is parted from its result.
    """

    def __init__(self, token_budget: int) -> None:
        self._token_budget = token_budget

    async def on_compress_context(
        self,
        agent: Agent,
        input_kwargs: dict[str, Any],
        next_handler: Callable[..., Any],
    ) -> None:
        context = agent.state.context
        sizes = [await agent.model.count_tokens([message], None) for message in context]
        excess = sum(sizes) - self._token_budget
        cut = 0
        while excess > 0 and cut + 2 < len(context):
            excess -= sizes[cut] + sizes[cut + 1]
            cut += 2
        del context[:cut]
        for result in context[-1].get_content_blocks("tool_result"):
            if excess > 0:
                result.output = _LEFT_OUT
                excess = await agent.model.count_tokens(context, None) - self._token_budget
        if excess > 0:
            raise DjxError(
                "question_too_long",
                "The question is too long for the model. Please shorten it.",
            )
