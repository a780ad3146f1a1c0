"""Three read-only tools of GitHub's MCP server, which may be down at any moment."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Literal

from agentscope.message import TextBlock, ToolResultState
from agentscope.tool import ToolBase, ToolChunk, ToolMiddlewareBase
from fastmcp import Client
from fastmcp.client.transports import StreamableHttpTransport
from mcp import ClientSession
from mcp.types import Tool

from djx_clients.agents.tools import agent_tool
from djx_clients.copilot.github_scope import Scope, file_source
from djx_clients.copilot.toolbox import NextHandler, offered_arguments, text_of
from djx_core.errors import DjxError
from djx_core.settings import redact

logger = logging.getLogger(__name__)

_TOOL_NAMES = ("search_repositories", "search_code", "get_file_contents")
_START_WAIT_SECONDS = 3
_PROBE_SECONDS = 30
_CALL_TIMEOUT_SECONDS = 30


class GitHub(ToolMiddlewareBase):
    """Each call has a connection of its own, so nothing needs mending after an outage."""

    def __init__(self, url: str, token: str | None, repositories: tuple[str, ...]) -> None:
        self.status: Literal["off", "connecting", "ok", "unavailable"] = "off"
        self.tools: list[ToolBase] = []
        self._url = url
        self._token = token
        self._scope = Scope(repositories)

    @asynccontextmanager
    async def watching(self) -> AsyncIterator[None]:
        """Keep `status` and `tools` up to date. A slow GitHub delays the start only briefly."""
        if not self._token:
            yield
            return
        self.status = "connecting"
        first_probe = asyncio.create_task(self._probe())
        watcher = asyncio.create_task(self._keep_probing(first_probe))
        await asyncio.wait([first_probe], timeout=_START_WAIT_SECONDS)
        try:
            yield
        finally:
            watcher.cancel()

    async def on_tool_call(  # type: ignore[override]
        self, tool: ToolBase, input_kwargs: dict[str, Any], next_handler: NextHandler
    ) -> AsyncGenerator[ToolChunk, None]:
        try:
            arguments = self._scope.confine(tool.name, offered_arguments(tool, input_kwargs))
            async with asyncio.timeout(_CALL_TIMEOUT_SECONDS):
                [chunk] = [each async for each in next_handler(**arguments)]
        except DjxError as refusal:
            yield _failure(refusal.message)
            return
        except Exception as error:  # the transport has no common base for its failures
            self._went_down(error)
            yield _failure("GitHub is unavailable. Answer from the other tools.")
            return
        self.status = "ok"
        if chunk.state == ToolResultState.ERROR:
            yield chunk
        elif tool.name == "get_file_contents":
            text = TextBlock(text=text_of(chunk))
            yield ToolChunk(content=[text], metadata={"sources": [file_source(arguments)]})
        else:
            yield ToolChunk(content=[TextBlock(text=self._scope.sift(text_of(chunk)))])

    async def _keep_probing(self, first_probe: asyncio.Task[None]) -> None:
        await first_probe
        while True:
            await asyncio.sleep(_PROBE_SECONDS)
            await self._probe()

    async def _probe(self) -> None:
        try:
            async with asyncio.timeout(_CALL_TIMEOUT_SECONDS), self._client() as client:
                listed = await client.list_tools()
        except Exception as error:
            self._went_down(error)
            return
        self.tools = [self._adopt(tool) for tool in listed if tool.name in _TOOL_NAMES]
        self.status = "ok"

    def _adopt(self, listed: Tool) -> ToolBase:
        tool = agent_tool(listed, client_gen=self._session, middlewares=[self])
        tool.is_read_only = tool.is_concurrency_safe = True
        tool.description += f" {self._scope.description}"
        return tool

    def _client(self) -> Client[StreamableHttpTransport]:
        headers = {"X-MCP-Readonly": "true"}
        return Client(StreamableHttpTransport(self._url, headers=headers, auth=self._token))

    @asynccontextmanager
    async def _session(self) -> AsyncIterator[ClientSession]:
        async with self._client() as client:
            yield client.session

    def _went_down(self, error: Exception) -> None:
        if self.status != "unavailable":
            logger.warning("GitHub is unavailable; going on without it: %s", redact(repr(error)))
        self.status = "unavailable"


def _failure(message: str) -> ToolChunk:
    return ToolChunk(content=[TextBlock(text=message)], state=ToolResultState.ERROR)
