"""The guards of every TCP listener: Host, Origin, token, rate and body size."""

import ipaddress
import logging
import math
import secrets
import socket
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from cachetools import TTLCache
from fastmcp.server.http import HostOriginGuardMiddleware
from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from djx_core import settings
from djx_core.errors import DjxError

logger = logging.getLogger(__name__)
MAX_BODY_BYTES = 16 * 1024 * 1024
PUBLIC_REQUESTS_PER_MINUTE = 120
_LOCAL_ORIGIN = r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?"
_CALLERS_REMEMBERED = 100_000
_HOSTS_REMEMBERED = 100


@dataclass(frozen=True)
class Listener:
    """Where a service listens and whom it lets in.

    `requests_per_minute` is for each address and spares holders of the token; 0 is no limit, and None means
    a limit only when public. `open_paths` need no token; one that ends in `*` is a prefix.
    """

    host: str = "127.0.0.1"
    port: int = 8000
    public: bool = False
    allowed_hosts: Sequence[str] = ()
    allowed_origins: Sequence[str] = ()
    max_body_bytes: int = MAX_BODY_BYTES
    requests_per_minute: int | None = None
    open_paths: Sequence[str] = ()
    token: str = field(default_factory=lambda: settings.text("DJX_TOKEN"), repr=False)

    @property
    def on_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def url(self) -> str:
        return f"http://[{self.host}]:{self.port}" if ":" in self.host else f"http://{self.host}:{self.port}"


def guard(app: ASGIApp, listener: Listener) -> ASGIApp:
    """`app` behind every guard. A route finds whether its caller holds the token in `request.state.holds_token`."""
    if not (listener.on_loopback or listener.token or listener.public):
        raise DjxError(
            "token_required",
            f"Listening on {listener.host or 'every address'} would let other machines in, and DJX_TOKEN is not set.",
            next_actions=["Set DJX_TOKEN to a long random secret, or listen on 127.0.0.1."],
        )
    hosts = [*listener.allowed_hosts, *settings.comma_list("DJX_ALLOWED_HOSTS")]
    if not listener.on_loopback:
        hosts = ["*"] if listener.public and not hosts else [*hosts, socket.gethostname()]
    admitted = _Admission(RequestBodyLimitMiddleware(app, max_body_size=listener.max_body_bytes), listener)
    return _BrowserChecks(admitted, hosts, listener.allowed_origins)


class _BrowserChecks:
    """Host, Origin and CORS. They cost as much as a small call, so a POST with no Origin has its Host checked once."""

    def __init__(self, app: ASGIApp, hosts: Sequence[str], origins: Sequence[str]) -> None:
        self.app = app
        self.passed: set[object] = set()
        cors = CORSMiddleware(
            self._remember,
            allow_origins=origins,
            allow_origin_regex=_LOCAL_ORIGIN,
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=["Mcp-Session-Id"],
        )
        self.checked = _HostOriginGuard(cors, hosts, origins, mode="strict")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self.app if _plain_post(scope) in self.passed else self.checked)(scope, receive, send)

    async def _remember(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (post := _plain_post(scope)) and len(self.passed) < _HOSTS_REMEMBERED:
            self.passed.add(post)
        await self.app(scope, receive, send)


def _plain_post(scope: Scope) -> object:
    """All that the checks read of a POST with one Host and no Origin; None for any other request."""
    if scope.get("method") != "POST":
        return None
    named = [header for header in scope["headers"] if header[0] in (b"host", b"origin")]
    return (named[0][1], *(scope.get("server") or ())) if len(named) == 1 and named[0][0] == b"host" else None


class _HostOriginGuard(HostOriginGuardMiddleware):
    def _log_rejected_host(self, host: str) -> None:
        """FastMCP's own advice names settings that djx does not read."""
        if not self._warned_rejected_host:
            self._warned_rejected_host = True
            logger.warning("Refused the Host %r. If it is yours, add it with --allowed-host.", host[:200])


class _Admission:
    def __init__(self, app: ASGIApp, listener: Listener) -> None:
        self.app = app
        self.listener = listener
        default_rate = PUBLIC_REQUESTS_PER_MINUTE if listener.public else 0
        self.rate = default_rate if listener.requests_per_minute is None else listener.requests_per_minute
        self.allowances: TTLCache[str, tuple[float, float]] = TTLCache(_CALLERS_REMEMBERED, ttl=60)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(scope) if scope["type"] == "http" else None
        await (refusal or self.app)(scope, receive, send)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        holds_token = self._holds_token(scope)
        scope.setdefault("state", {})["holds_token"] = holds_token
        if holds_token or not (self.listener.token or self.rate):
            return None
        if self._is_open(scope["path"].removeprefix(scope.get("root_path", ""))):
            return None
        if self.listener.token and not self.listener.public:
            message = "Send this server's DJX_TOKEN as `Authorization: Bearer <token>`."
            return _refuse(401, "unauthorized", message, {"WWW-Authenticate": "Bearer"})
        if self.rate and (wait := self._seconds_until_allowed(scope["client"][0] if scope.get("client") else "")):
            message = f"The limit is {self.rate} requests a minute. Try again in {wait} s."
            return _refuse(429, "rate_limited", message, {"Retry-After": str(wait)})
        return None

    def _holds_token(self, scope: Scope) -> bool:
        if not self.listener.token:
            return False
        scheme, _, offered = Headers(scope=scope).get("authorization", "").partition(" ")
        matches = secrets.compare_digest(offered.strip().encode("latin-1"), self.listener.token.encode())
        return matches and scheme.lower() == "bearer"

    def _is_open(self, path: str) -> bool:
        return any(
            path.startswith(open_path[:-1]) if open_path.endswith("*") else path == open_path
            for open_path in ("/health", *self.listener.open_paths)
        )

    def _seconds_until_allowed(self, address: str) -> int:
        now = time.monotonic()
        allowance, then = self.allowances.get(address, (self.rate, now))
        allowance = min(self.rate, allowance + (now - then) * self.rate / 60)
        if allowance < 1:
            return math.ceil((1 - allowance) * 60 / self.rate)
        self.allowances[address] = (allowance - 1, now)
        return 0


def _refuse(status: int, error_type: str, message: str, headers: dict[str, str]) -> JSONResponse:
    return JSONResponse({"error_type": error_type, "message": message}, status, headers)
