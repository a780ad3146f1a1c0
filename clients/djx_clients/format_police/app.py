"""The service's routes. It must run behind the shared guards, which say who holds the token."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from djx_clients import launch
from djx_clients.format_police.openapi import describe
from djx_clients.format_police.rest import TOOL_BY_PATH, ToolRoute, list_tools

LARGE_BODY_BYTES = 200_000


class LargeCalls:
    """Sends a large MCP message over the thin transport, as the SDK would hold up the other requests with it."""

    def __init__(self, thin: launch.DirectEndpoint, sdk: ASGIApp) -> None:
        self._thin = thin
        self._sdk = sdk

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        if int(request.headers.get("content-length", 0)) < LARGE_BODY_BYTES:
            await self._sdk(scope, receive, send)
            return
        with suppress(ClientDisconnect):
            reply = await self._thin.exchange(await request.body(), request)
            await Response(reply, media_type="application/json")(scope, receive, send)


def build_app(*, public: bool) -> ASGIApp:
    server = launch.build_server(["json"], launch.Access(Path.cwd(), allow_code=False))
    mcp, tools = launch.McpEndpoints(server), launch.DirectEndpoint(server)
    description: dict[str, Any] = {}

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        description.update(describe(await list_tools(tools)))
        async with mcp.lifespan(app):
            yield

    async def health(_request: Request) -> JSONResponse:
        return JSONResponse({"status": "healthy"})

    async def openapi(_request: Request) -> JSONResponse:
        return JSONResponse(description)

    tool_routes = {path: ToolRoute(tools, name) for path, name in TOOL_BY_PATH.items()}
    rest = [Route(path, route, methods=["POST"]) for path, route in tool_routes.items()]
    calls = [Route(path, LargeCalls(tools, mcp), methods=["POST"]) for path in ("/mcp", "/mcp/sse")]
    pages = [Route("/health", health), Route("/openapi.json", openapi)]
    app = Starlette(routes=[*rest, *pages, *calls, *mcp.routes], lifespan=lifespan)

    async def service(scope: Scope, receive: Receive, send: Send) -> None:
        if public and scope["type"] == "http":
            # A stranger may use the tools, but not the server's own model key.
            scope["state"]["is_stranger"] = not scope["state"]["holds_token"]
        # Starlette's layers would add a tenth to the cost of a small call.
        route = tool_routes.get(scope["path"]) if scope.get("method") == "POST" else None
        await (route or app)(scope, receive, send)

    return service
