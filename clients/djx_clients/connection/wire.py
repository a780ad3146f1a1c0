"""The handshake-free version of MCP over plain HTTP. Importing the SDK would cost twenty times the whole call."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from urllib.parse import urlsplit

from djx_clients.connection.tools import Json, OnProgress
from djx_core import settings
from djx_core.errors import DjxError

PROTOCOL_VERSION = "2026-07-28"


class WireTransport:
    """One POST for each request. Closing the connection, as Ctrl+C does, cancels the call."""

    def __init__(self, connect: Callable[[], HTTPConnection], name: str, path: str = "/mcp", token: str = "") -> None:
        self._connect = connect
        self._name = name
        self._path = path
        self._credentials = {"Authorization": f"Bearer {token}"} if token else {}

    def list_tools(self) -> list[Json]:
        tools: list[Json] = self._request("tools/list", {}, None)["tools"]
        return tools

    def call_tool(self, name: str, arguments: Json, on_progress: OnProgress | None) -> Json:
        return self._request("tools/call", {"name": name, "arguments": arguments}, on_progress)

    def _request(self, method: str, params: Json, on_progress: OnProgress | None) -> Json:
        meta = {
            "io.modelcontextprotocol/protocolVersion": PROTOCOL_VERSION,
            "io.modelcontextprotocol/clientCapabilities": {},
            **({"progressToken": 1} if on_progress else {}),
        }
        headers = {
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
            "MCP-Protocol-Version": PROTOCOL_VERSION,
            "Mcp-Method": method,
            **({"Mcp-Name": params["name"]} if "name" in params else {}),
            **self._credentials,
        }
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": {**params, "_meta": meta}})
        try:
            with closing(self._connect()) as connection:
                connection.request("POST", self._path, body.encode(), headers)
                with connection.getresponse() as response:
                    return self._result(response, on_progress)
        except (OSError, HTTPException) as error:
            raise DjxError("server_unreachable", f"No answer from {self._name}: {error}") from error

    def _result(self, response: HTTPResponse, on_progress: OnProgress | None) -> Json:
        for message in self._messages(response):
            if "result" in message:
                result: Json = message["result"]
                return result
            if "error" in message:
                raise DjxError("server_error", f"{self._name} refused the request: {message['error']['message']}")
            if on_progress and message.get("method") == "notifications/progress":
                update = message["params"]
                on_progress(update["progress"], update.get("total"), update.get("message"))
        raise HTTPException("it stopped before it answered")

    def _messages(self, response: HTTPResponse) -> Iterator[Json]:
        if response.headers.get_content_type() == "text/event-stream":
            yield from (json.loads(line[5:]) for line in response if line.startswith(b"data:") and line[5:].strip())
            return
        body = response.read()
        if response.headers.get_content_type() != "application/json" or b'"jsonrpc"' not in body:
            said = body[:300].decode(errors="replace")
            raise DjxError("server_error", f"{self._name} answered HTTP {response.status}: {said}")
        yield json.loads(body)


def remote_transport(url: str) -> WireTransport:
    try:
        parts = urlsplit(url)
        is_usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        is_usable = False
    if not is_usable:
        raise DjxError("invalid_server", f"The server must be an http(s) URL or `inline`, not {url!r}.")
    connection = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    address = parts.netloc.rpartition("@")[2]
    path = parts.path.rstrip("/") or "/mcp"
    return WireTransport(lambda: connection(address), f"the server at {address}", path, settings.text("DJX_TOKEN"))
