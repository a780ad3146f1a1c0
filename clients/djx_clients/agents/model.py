"""The chat model behind an agent, and its failures in plain words."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime
from typing import Any

import httpx2
import openai
import openai.resources.chat  # Or the SDK imports it during the first question.
from agentscope.credential import OpenAICredential
from agentscope.message import Msg
from agentscope.model import ChatResponse, OpenAIChatModel
from agentscope.tool import ToolChoice
from openai.types.chat import ChatCompletionChunk
from pydantic import SecretStr

from djx_core.errors import DjxError
from djx_core.settings import ModelSettings, redact

_TIMEOUT = openai.Timeout(120.0, connect=5.0)
_CHECK_ENDPOINT = "Check DJA_OPENAI_BASE_URL, the model's name and the network."
_CHECK_KEY = "Check DASHSCOPE_API_KEY (or MODELSCOPE_API_TOKEN), and that it belongs to this endpoint."
_CAUSES = {
    401: ("The model's endpoint refused the key.", _CHECK_KEY),
    403: ("The model's endpoint refused the key, or its quota is used up.", _CHECK_KEY),
    404: ("The model's endpoint does not know this model or path.", _CHECK_ENDPOINT),
    429: (
        "The model's rate limit or quota is used up.",
        "Wait, or raise the account's quota.",
    ),
}
_CUT_OFF = {
    None: "The model's reply broke off before its end.",
    "length": "The model's reply was cut off at its length limit.",
    "content_filter": "The model's provider stopped the reply.",
}


def chat_model(endpoint: ModelSettings, *, context_size: int, **parameters: Any) -> OpenAIChatModel:
    """A streaming model. `parameters` are those of `OpenAIChatModel.Parameters`, such as `temperature`."""
    # A local server needs no key, and without one the SDK would send OPENAI_API_KEY.
    credential = OpenAICredential(api_key=SecretStr(endpoint.api_key or "none"), base_url=endpoint.base_url)
    return _ChatModel(
        credential,
        endpoint.model,
        OpenAIChatModel.Parameters(**parameters),
        max_retries=0,  # The SDK retries already, and AgentScope would log the endpoint's words, key and all.
        context_size=context_size,
        client_kwargs={"timeout": _TIMEOUT, "default_headers": endpoint.own_headers(openai.Omit())},
        extra_body=endpoint.extra_body or None,
    )


@contextmanager
def explain_model_errors() -> Iterator[None]:
    """Turn a failure of the model inside the block into a DjxError that holds no key.

    The message is fit for anyone to see. The endpoint's own words are among the next actions.
    """
    try:
        yield
    except (openai.OpenAIError, httpx2.HTTPError) as error:
        message, advice = _cause(error)
        detail = f"The cause: {redact(str(error) or type(error).__name__)[:300]}"
        raise DjxError("model_failed", message, next_actions=[advice, detail]) from None


def _cause(error: Exception) -> tuple[str, str]:
    if isinstance(error, openai.APIStatusError):
        other = (
            f"The model's endpoint answered with error {error.status_code}.",
            "Try again.",
        )
        return _CAUSES.get(error.status_code, other)
    if isinstance(error, openai.APITimeoutError | httpx2.TimeoutException):
        return "The model did not answer in time.", _CHECK_ENDPOINT
    if isinstance(error, openai.APIConnectionError | httpx2.HTTPError):
        return (
            "The model's endpoint cannot be reached, or dropped the connection.",
            _CHECK_ENDPOINT,
        )
    return "The model failed while it answered.", "Try again."


class _ChatModel(OpenAIChatModel):
    async def _call_api(
        self,
        model_name: str,
        messages: list[Msg],
        tools: list[dict[str, Any]] | None = None,
        tool_choice: ToolChoice | None = None,
        **options: Any,
    ) -> ChatResponse | AsyncGenerator[ChatResponse, None]:
        """The SDK walks `messages` against its type hints, which is slow for a long history, but not `extra_body`."""
        body = {**(self.extra_body or {}), "messages": await self.formatter.format(messages)}
        options["extra_body"] = body | options.get("extra_body", {})
        return await super()._call_api(model_name, [], tools, tool_choice, **options)

    def _parse_stream_response(self, start_datetime: datetime, response: Any) -> AsyncGenerator[ChatResponse, None]:
        """AgentScope ignores why a stream ended, and would take half a reply for a whole one."""
        checked: Any = _checked(response)
        return super()._parse_stream_response(start_datetime, checked)


@asynccontextmanager
async def _checked(
    stream: openai.AsyncStream[ChatCompletionChunk],
) -> AsyncIterator[AsyncIterator[ChatCompletionChunk]]:
    async def chunks() -> AsyncIterator[ChatCompletionChunk]:
        reason = None
        async for chunk in stream:
            if chunk.choices:
                reason = chunk.choices[0].finish_reason or reason
            yield chunk
        if reason in _CUT_OFF:
            raise DjxError("model_failed", _CUT_OFF[reason], next_actions=["Ask again."])

    async with stream:
        yield chunks()
