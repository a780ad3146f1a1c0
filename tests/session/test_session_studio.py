"""Against a stand-in that takes the requests of AgentScope Studio 1.0.9, and refuses what that refuses."""

import asyncio
import signal
from pathlib import Path
from typing import Any, Literal

import pytest
import socketio
from aiohttp import web
from aiohttp.test_utils import TestServer
from pydantic import BaseModel, ValidationError
from session_support import calls, until, write_recipe
from support.processes import free_port
from support.scripted_model import Reply

from djx_clients.session.main import main
from djx_clients.session.options import Options
from djx_clients.session.store import open_record
from djx_clients.session.studio import serve
from djx_core.errors import DjxError
from djx_core.settings import model_settings


class Text(BaseModel):
    type: Literal["text"]
    text: str


class ToolUse(BaseModel):
    type: Literal["tool_use"]
    id: str
    name: str
    input: dict[str, Any]


class ToolResult(BaseModel):
    type: Literal["tool_result"]
    id: str
    name: str
    output: str


class Message(BaseModel):
    id: str
    name: str
    role: str
    content: list[Text | ToolUse | ToolResult]
    metadata: Any
    timestamp: str


FIELDS = {
    "registerRun": {"id", "project", "name", "timestamp", "pid", "status"},
    "pushMessage": {"runId", "replyId", "replyName", "replyRole", "msg"},
    "requestUserInput": {"requestId", "runId", "agentId", "agentName", "structuredInput"},
}


class StandIn:
    def __init__(self):
        self.run_id, self.blocks, self.requests, self.connections = None, [], [], []
        self.app = web.Application()
        self.app.router.add_post("/trpc/{route}", self.take)
        self.socket = socketio.AsyncServer(async_mode="aiohttp")
        self.socket.attach(self.app)
        self.socket.on("connect", self.connect, namespace="/python")

    def connect(self, sid, _environ, auth):
        self.connections.append(sid)
        return auth == {"run_id": self.run_id}

    async def take(self, request):
        route, body = request.match_info["route"], await request.json()
        self.run_id = self.run_id or body.get("id")
        if body.keys() != FIELDS[route] or body.get("runId", self.run_id) != self.run_id:
            raise web.HTTPBadRequest
        if route == "pushMessage":
            try:
                self.blocks += Message.model_validate(body["msg"]).content
            except ValidationError:
                raise web.HTTPBadRequest from None
        elif route == "requestUserInput":
            self.requests.append(body["requestId"])
        return web.json_response({"result": {}})

    async def forward(self, request_id, text):
        answer = (request_id, [{"type": "text", "text": text}], None)
        await self.socket.emit("forwardUserInput", answer, namespace="/python")

    async def send(self, text):
        await until(lambda: self.requests)
        await self.forward(self.requests.pop(), text)

    @property
    def page(self):
        return "\n".join(block.text for block in self.blocks if block.type == "text")


@pytest.fixture
async def studio(model):
    stand_in = StandIn()
    async with TestServer(stand_in.app, host="127.0.0.1", shutdown_timeout=0.1) as server:
        options = Options(model_settings("DJA_SESSION_MODEL"), studio_url=str(server.make_url("/")))
        with open_record(options) as record:
            stand_in.session = asyncio.create_task(serve(options, record))
            yield stand_in
        await stand_in.socket.shutdown()


async def test_a_conversation_is_driven_from_studio(studio, model):
    write_recipe({"text_length_filter": {"min_len": 20}})
    model.script(calls("apply_recipe", plan_path="recipe.yaml"), "Done ![x](picture.png)")
    await studio.send("run it")
    await until(lambda: studio.requests)
    assert "text_length_filter(min_len=20)" in studio.page

    await studio.forward("the request of another run", "y")
    await studio.send("n")
    await until(lambda: "Done" in studio.page)
    assert not Path("out.jsonl").exists()
    assert "![" not in studio.page

    model.script(calls("apply_recipe", plan_path="recipe.yaml"), "Ran.")
    await studio.send("after all")
    await studio.send("y")
    await studio.send("exit")
    await studio.session
    assert "Wrote 2 rows" in studio.page
    assert [block.type for block in studio.blocks if block.type != "text"] == ["tool_use", "tool_result"] * 2


async def test_ctrl_c_ends_the_turn_and_then_the_conversation(studio, model):
    model.script(Reply("on and " * 500, piece_delay=0.05))
    await studio.send("talk")
    await until(lambda: model.requests)
    signal.raise_signal(signal.SIGINT)
    await until(lambda: studio.requests)
    assert "Interrupted" in studio.page
    signal.raise_signal(signal.SIGINT)
    await studio.session


async def test_losing_studio_at_a_question_runs_nothing(studio, model):
    model.script(calls("execute_shell_command", command="touch ran # ```"))
    await studio.send("go")
    await until(lambda: studio.requests)
    assert "````text\ntouch ran # ```\n````" in studio.page
    await studio.socket.disconnect(studio.connections[0], namespace="/python")
    with pytest.raises(DjxError, match="closed the connection"):
        await studio.session
    assert not Path("ran").exists()


def test_an_absent_studio_is_explained(model, monkeypatch, capsys):
    monkeypatch.setenv("DJA_STUDIO_URL", url := f"http://127.0.0.1:{free_port()}")
    assert main(["--ui", "as_studio"]) == 2
    assert f"{url} cannot be reached" in capsys.readouterr().err
