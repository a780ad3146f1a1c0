"""The OpenAPI description of the REST routes, made from the schemas that the tools list."""

import json
from typing import Any

from djx_clients import __version__
from djx_clients.format_police.rest import STATUS_BY_ERROR, TOOL_BY_PATH

Json = dict[str, Any]

_FAILURE_KEYS = {
    "error_type": {"type": "string"},
    "next_actions": {"type": "array", "items": {"type": "string"}},
}
_API_KEY = {
    "name": "api-key",
    "in": "header",
    "description": "Your own model key. Needed only when a model converts the text.",
    "schema": {"type": "string"},
}
_GUARD_REPLIES = {"401": {"description": "DJX_TOKEN is needed"}, "429": {"description": "Too many requests"}}


def describe(tools: list[Json]) -> Json:
    tool_by_name = {tool["name"]: tool for tool in tools}
    schemas: Json = {}
    paths = {path: {"post": _operation(tool_by_name[name], schemas)} for path, name in TOOL_BY_PATH.items()}
    health = {"get": {"operationId": "health", "security": [], "responses": {"200": {"description": "It is up"}}}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "djx format police", "version": __version__},
        "paths": {"/health": health, **paths},
        "security": [{}, {"token": []}],
        "components": {"schemas": schemas, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }


def _operation(tool: Json, schemas: Json) -> Json:
    result = _as_component(tool["outputSchema"], schemas)
    result["properties"].update(_FAILURE_KEYS)
    reply = {
        "type": "object",
        "properties": {"success": {"type": "boolean"}, "result": result},
        "required": ["success", "result"],
    }
    failures = {
        str(status): {"description": ", ".join(name for name, its in STATUS_BY_ERROR.items() if its == status)}
        for status in STATUS_BY_ERROR.values()
    }
    return {
        "operationId": tool["name"],
        "summary": tool["description"],
        "parameters": [_API_KEY] if "use_ai" in tool["inputSchema"]["properties"] else [],
        "requestBody": {"required": True, "content": _json_content(_as_component(tool["inputSchema"], schemas))},
        "responses": {
            "200": {"description": "The result, or a refusal with success false", "content": _json_content(reply)},
            **failures,
            **_GUARD_REPLIES,
        },
    }


def _as_component(schema: Json, schemas: Json) -> Json:
    """Move the schema's own definitions to where OpenAPI keeps them."""
    moved: Json = json.loads(json.dumps(schema).replace("#/$defs/", "#/components/schemas/"))
    schemas.update(moved.pop("$defs", {}))
    return moved


def _json_content(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}
