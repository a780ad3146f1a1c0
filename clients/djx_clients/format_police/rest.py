"""REST in front of the tools: a request's body is a call's arguments, and the reply is {success, result}."""

from typing import Any

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from djx_clients.launch import DirectEndpoint

TOOL_BY_PATH = {
    "/api/v1/check": "check_and_fix_json",
    "/api/v1/validate": "validate_json",
    "/api/v1/format": "format_json",
}
# Anything else, a refusal to repair included, is an answer to the question asked: 200.
STATUS_BY_ERROR = {
    "invalid_body": 400,
    "too_large": 413,
    "input_validation_failed": 422,
    "invalid_schema": 422,
    "too_deep": 422,
    "timeout": 422,
    "tool_exception": 500,
    "worker_died": 500,
    "model_failed": 502,
}
_read_arguments = msgspec.json.Decoder(dict[str, Any]).decode


class ToolRoute:
    def __init__(self, tools: DirectEndpoint, name: str) -> None:
        self._tools = tools
        self._name = name

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            result = await self._result(Request(scope, receive))
        except ClientDisconnect:
            return
        body = msgspec.json.encode({"success": result["success"], "result": result})
        status = STATUS_BY_ERROR.get(result.get("error_type", ""), 200)
        await Response(body, status, media_type="application/json")(scope, receive, send)

    async def _result(self, request: Request) -> dict[str, Any]:
        try:
            arguments = _read_arguments(await request.body())
        except (ValueError, RecursionError) as error:
            message = f'The body must be a JSON object such as {{"content": "..."}}: {error}'
            return {"success": False, "error_type": "invalid_body", "message": message}
        request.scope["state"]["splices_text"] = True
        result: dict[str, Any] = (await self._tools.call_tool(self._name, arguments, request))["structuredContent"]
        if text := result.get("formatted_text"):
            # The text goes into the reply as it is, so no number passes through a float.
            result["formatted_json"] = msgspec.Raw(text)
        return result
