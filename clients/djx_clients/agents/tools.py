"""An MCP server's tool, as an AgentScope agent takes it."""

from typing import Any

from agentscope.tool import MCPTool
from mcp.types import Tool


def agent_tool(listed: Tool, **options: Any) -> MCPTool:
    """One tool under its own name, where AgentScope would say `mcp__server__name`.

    The options are those of `MCPTool`, and include its `session` or its `client_gen`.
    """
    tool = MCPTool("djx", listed, **options)
    tool.name = listed.name
    tool.is_concurrency_safe = tool.is_read_only
    return tool
