"""The tools as the agent is offered them."""

from typing import Any

from agentscope.tool import ToolBase, Toolkit
from fastmcp import Client
from mcp.types import Tool

from djx_clients.agents.tools import agent_tool
from djx_clients.session.gate import NOT_FOR_THE_MODEL, Gate
from djx_clients.session.view import View

SERVERS = ("operators", "pipeline", "workspace")
_HOUSEKEEPING = {"prune_runs"}

# The list is sent with every request, so it leaves out what the model has no use for: inputs that the gate
# decides, ways to retype what a path or an id stands for, and second spellings of dataset_source.
_NEVER_OFFERED = {*NOT_FOR_THE_MODEL, "plan_payload", "dataset_profile", "include_stages", "approval_required"}
_OLDER_SOURCE_INPUTS = {"dataset_path", "dataset", "generated_dataset_config"}


async def gated_toolkit(client: Client[Any], view: View) -> Toolkit:
    listed = [tool for tool in await client.list_tools() if tool.name not in _HOUSEKEEPING]
    gate = Gate(client, [tool.name for tool in listed if tool.annotations and tool.annotations.read_only_hint], view)
    tools: list[ToolBase] = [agent_tool(_as_offered(tool), session=gate) for tool in listed]
    for tool in tools:
        tool.is_concurrency_safe = False
    return Toolkit(tools=tools)


def _as_offered(tool: Tool) -> Tool:
    inputs = tool.input_schema.get("properties", {})
    hidden = _NEVER_OFFERED | (_OLDER_SOURCE_INPUTS if "dataset_source" in inputs else set())
    # Unknown fields are left for the server to refuse: it names the nearest known one.
    schema = {key: value for key, value in tool.input_schema.items() if key != "additionalProperties"}
    schema["properties"] = {name: field for name, field in inputs.items() if name not in hidden}
    return tool.model_copy(update={"input_schema": schema})
