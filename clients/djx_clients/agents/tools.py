"""An MCP server's tools, as an AgentScope agent takes them."""

from collections.abc import Collection
from typing import Any

from agentscope.tool import MCPTool, ToolBase, Toolkit
from fastmcp import Client
from mcp.types import Tool


def agent_tool(listed: Tool, **options: Any) -> MCPTool:
    """One tool under its own name, where AgentScope would say `mcp__server__name`.

    The options are those of `MCPTool`, and include its `session` or its `client_gen`.
    """
    tool = MCPTool("djx", listed, **options)
    tool.name = listed.name
    tool.is_concurrency_safe = tool.is_read_only
    return tool


async def agent_tools(client: Client[Any], names: Collection[str] | None = None, **options: Any) -> list[ToolBase]:
    """The tools of a connected client: all of them, or those that are named."""
    return [
        agent_tool(listed, session=client.session, **options)
        for listed in await client.list_tools()
        if names is None or listed.name in names
    ]


async def agent_toolkit(client: Client[Any], **options: Any) -> Toolkit:
    """Every tool of a connected client. Those that are not read-only ask for confirmation."""
    return Toolkit(tools=await agent_tools(client, **options))
