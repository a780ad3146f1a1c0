"""The service's routes. It must run behind the shared guards, which say who holds the token."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from djx_clients import launch
from djx_clients.format_police.openapi import describe
from djx_clients.format_police.rest import TOOL_BY_PATH, ToolRoute


def build_app(*, public: bool) -> ASGIApp:
    server = launch.build_server(["json"], launch.Access(Path.cwd(), allow_code=False))
    mcp, tools = launch.McpEndpoints(server), launch.DirectEndpoint(server)
    description: dict[str, Any] = {}

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        description.update(describe(await tools.list_tools()))
        async with mcp.lifespan(app):
            yield

    async def health(_request: Request) -> JSONResponse:
        return JSONResponse({"status": "healthy"})

    async def openapi(_request: Request) -> JSONResponse:
        return JSONResponse(description)

    rest = [Route(path, ToolRoute(tools, name), methods=["POST"]) for path, name in TOOL_BY_PATH.items()]
    app = Starlette(
        routes=[*rest, Route("/health", health), Route("/openapi.json", openapi), *mcp.routes], lifespan=lifespan
    )

    async def mark_strangers(scope: Scope, receive: Receive, send: Send) -> None:
        """A stranger may use the tools, but not the server's own model key."""
        if scope["type"] == "http":
            scope["state"]["is_stranger"] = not scope["state"]["holds_token"]
        await app(scope, receive, send)

    return mark_strangers if public else app
