"""The conversation in AgentScope Studio: messages go out over its tRPC routes, and input comes back by Socket.IO."""

import asyncio
import os
import signal
from contextlib import suppress
from datetime import datetime
from uuid import uuid4

import aiohttp
import socketio

from djx_clients.cli.output import say
from djx_clients.connection import Json
from djx_clients.session.conversation import AGENT_NAME, Conversation, is_exit, open_conversation
from djx_clients.session.options import Options
from djx_clients.session.store import Record
from djx_clients.session.view import Call, Finished, Question
from djx_clients.session.wording import fenced
from djx_core.errors import DjxError

_NAMESPACE = "/python"
_TIMEOUT = aiohttp.ClientTimeout(total=30, connect=5)


def run(options: Options, record: Record) -> None:
    asyncio.run(serve(options, record))


async def serve(options: Options, record: Record) -> None:
    async with aiohttp.ClientSession(timeout=_TIMEOUT) as http:
        studio = Studio(http, options.studio_url.rstrip("/"))
        await studio.join(record.id)
        say(f"Open {options.studio_url} and choose the run {record.id} in the project {AGENT_NAME}.")
        say("Ctrl+C here interrupts a turn, or between turns ends the conversation.")
        view = StudioView(studio)
        try:
            async with open_conversation(options, record, view) as conversation:
                await _talk(studio, view, conversation)
        finally:
            await studio.leave()


async def _talk(studio: "Studio", view: "StudioView", conversation: Conversation) -> None:
    async def take_turns() -> None:
        while not is_exit(text := await view.listen()):
            if text.strip():
                await conversation.turn(text)

    turns, deliveries = asyncio.create_task(take_turns()), asyncio.create_task(studio.deliver())
    asyncio.get_running_loop().add_signal_handler(signal.SIGINT, lambda: conversation.interrupt() or turns.cancel())
    await asyncio.wait([turns, deliveries], return_when=asyncio.FIRST_COMPLETED)
    for task in (turns, deliveries):
        task.cancel()
    for task in (turns, deliveries):
        with suppress(asyncio.CancelledError):
            await task


class Studio:
    """One run in a Studio server. Requests go out in the order in which they were made."""

    def __init__(self, http: aiohttp.ClientSession, url: str) -> None:
        self._http = http
        self._url = url
        self._run_id = uuid4().hex
        self._outbox: asyncio.Queue[tuple[str, Json] | None] = asyncio.Queue()
        self._request: tuple[str, asyncio.Future[str]] | None = None
        self._socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        self._socket.on("forwardUserInput", self._receive, namespace=_NAMESPACE)
        self._socket.on("disconnect", lambda *_: self._outbox.put_nowait(None), namespace=_NAMESPACE)

    async def join(self, name: str) -> None:
        run = {"id": self._run_id, "project": AGENT_NAME, "name": name, "pid": os.getpid(), "status": "running"}
        await self._post("registerRun", {**run, "timestamp": _now()})
        try:
            await self._socket.connect(self._url, namespaces=[_NAMESPACE], auth={"run_id": self._run_id})
        except socketio.exceptions.ConnectionError as error:
            raise self._failure(f"refused the connection for input: {error}") from None

    async def leave(self) -> None:
        await self._socket.disconnect()

    def push(self, reply_id: str, name: str, role: str, block: Json) -> None:
        message = {"id": uuid4().hex, "name": name, "role": role, "content": [block], "metadata": {}}
        reply = {"runId": self._run_id, "replyId": reply_id, "replyName": name, "replyRole": role}
        self._outbox.put_nowait(("pushMessage", {**reply, "msg": {**message, "timestamp": _now()}}))

    async def read(self) -> str:
        """The next text that the user sends."""
        # Studio cannot withdraw a request, so one that an interruption left open serves again.
        if self._request is None:
            self._request = uuid4().hex, asyncio.get_running_loop().create_future()
            asker = {"agentId": "user", "agentName": "user", "structuredInput": None}
            self._outbox.put_nowait(
                ("requestUserInput", {"requestId": self._request[0], "runId": self._run_id, **asker})
            )
        return await asyncio.shield(self._request[1])

    async def deliver(self) -> None:
        """Send what is queued, until Studio goes away."""
        while request := await self._outbox.get():
            await self._post(*request)
        raise self._failure("closed the connection")

    def _receive(self, request_id: str, blocks: list[Json], _structured: object = None) -> None:
        # Studio sends every answer to every program that is connected.
        if self._request and self._request[0] == request_id:
            answer, self._request = self._request[1], None
            answer.set_result("\n".join(block["text"] for block in blocks if block.get("type") == "text"))

    async def _post(self, route: str, body: Json) -> None:
        try:
            async with self._http.post(f"{self._url}/trpc/{route}", json=body, allow_redirects=False) as response:
                if response.status != 200:
                    raise self._failure(f"answered {route} with error {response.status}")
        except (aiohttp.ClientError, TimeoutError):
            raise self._failure("cannot be reached") from None

    def _failure(self, what: str) -> DjxError:
        advice = ["Start it with as_studio, and check --studio-url or DJA_STUDIO_URL. Or use --ui plain."]
        return DjxError("studio_unavailable", f"AgentScope Studio at {self._url} {what}.", next_actions=advice)


class StudioView:
    """Sends each block of a reply once it is whole."""

    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._reply_id = uuid4().hex
        self._unsent = {"thinking": "", "text": ""}

    def user_said(self, text: str) -> None:
        self._studio.push(uuid4().hex, "user", "user", {"type": "text", "text": text})
        self._reply_id = uuid4().hex

    def text(self, piece: str) -> None:
        self._unsent["text"] += piece

    def thinking(self, piece: str) -> None:
        self._unsent["thinking"] += piece

    def call_started(self, call: Call) -> None:
        self._send({"type": "tool_use", "id": call.id, "name": call.name, "input": call.arguments})

    def progress(self, share: float, message: str) -> None:
        """Studio has no place for it."""

    def call_finished(self, finished: Finished) -> None:
        call = finished.call
        self._send({"type": "tool_result", "id": call.id, "name": call.name, "output": fenced(finished.output)})
        self.notice(f"{finished.outcome.value} {finished.summary}")

    def notice(self, text: str) -> None:
        self._send({"type": "text", "text": fenced(text)})

    def turn_ended(self) -> None:
        self._send()

    async def ask(self, question: Question) -> str:
        self.notice(question.details)
        self.notice(f"{question.prompt} Answer y or n, or say what to change.")
        return await self.listen()

    async def listen(self) -> str:
        text = await self._studio.read()
        self.user_said(text)
        return text

    def _send(self, *blocks: Json) -> None:
        # The page would fetch an image at once, from an address that a row may have talked the model into.
        said = [{"type": kind, kind: text.replace("![", "!\\[")} for kind, text in self._unsent.items() if text]
        self._unsent = dict.fromkeys(self._unsent, "")
        for block in (*said, *blocks):
            self._studio.push(self._reply_id, AGENT_NAME, "assistant", block)


def _now() -> str:
    return datetime.now().isoformat(" ", "milliseconds")
