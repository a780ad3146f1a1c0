"""REST as an MCP client: a request's body is the arguments of a `tools/call`, and the reply is {success, result}."""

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
_LIST_TOOLS = b'{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}'


class _Verdict(msgspec.Struct):
    success: bool
    error_type: str = ""


class _CallResult(msgspec.Struct, rename="camel"):
    structured_content: msgspec.Raw  # Passed on unparsed, so no number goes through a float.


class _Reply(msgspec.Struct):
    result: _CallResult | None = None
    error: dict[str, Any] = {}


_one_value = msgspec.json.Decoder(msgspec.Raw).decode
_read_reply = msgspec.json.Decoder(_Reply).decode
_read_verdict = msgspec.json.Decoder(_Verdict).decode
_write = msgspec.json.Encoder().encode


async def list_tools(server: DirectEndpoint) -> list[dict[str, Any]]:
    tools: list[dict[str, Any]] = msgspec.json.decode(await server.exchange(_LIST_TOOLS))["result"]["tools"]
    return tools


class ToolRoute:
    def __init__(self, server: DirectEndpoint, name: str) -> None:
        self._server = server
        self._name = name

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            result = await self._result(Request(scope, receive))
        except ClientDisconnect:
            return
        verdict = _read_verdict(result)
        body = _write({"success": verdict.success, "result": result})
        status = STATUS_BY_ERROR.get(verdict.error_type, 200)
        await Response(body, status, media_type="application/json")(scope, receive, send)

    async def _result(self, request: Request) -> msgspec.Raw:
        try:
            params = {"name": self._name, "arguments": _one_value(await request.body())}
        except (ValueError, RecursionError) as error:
            return _bad_body(str(error))
        call = _write({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
        reply = _read_reply(await self._server.exchange(call, request))
        return reply.result.structured_content if reply.result else _bad_body(reply.error["message"])


def _bad_body(cause: str) -> msgspec.Raw:
    message = f'The body must be a JSON object such as {{"content": "..."}}: {cause.partition(" - at ")[0]}'
    return msgspec.Raw(_write({"success": False, "error_type": "invalid_body", "message": message}))
