"""An in-process MCP transport for `tools/call` alone.

The SDK's session costs ten times what a small repair does. These tools need nothing from it: no progress, no
sampling, no paths. Calls get the same input checks and the same results as over any other transport.
"""

from typing import Any

from fastmcp import FastMCP
from fastmcp.server.http import set_http_request
from fastmcp.tools import Tool
from starlette.requests import Request


class DirectEndpoint:
    def __init__(self, server: FastMCP) -> None:
        self._server = server
        self._tools: dict[str, Tool] = {}

    async def list_tools(self) -> list[dict[str, Any]]:
        """The `tools` of a `tools/list` result. Only a listed tool can be called."""
        self._tools = {tool.name: tool for tool in await self._server.list_tools()}
        return [tool.to_mcp_tool().model_dump(by_alias=True, exclude_none=True) for tool in self._tools.values()]

    async def call_tool(self, name: str, arguments: dict[str, Any], on_behalf_of: Request) -> dict[str, Any]:
        """A `tools/call` result. The tool sees the request's headers, as it would at /mcp."""
        with set_http_request(on_behalf_of):
            result = await self._tools[name].run(arguments)
        return {"structuredContent": result.structured_content, "isError": result.is_error}
