"""Every test runs in a folder of its own, with no keys and no way to an outside service."""

import asyncio
import json
import os
import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from support.processes import DJX
from support.scripted_model import ScriptedModel

REAL_DATA = os.environ.get("DJX_REAL_DATA")
OUR_PREFIXES = ("DJX_", "DJA_", "DJ_COPILOT", "DASHSCOPE", "MODELSCOPE", "OPENAI", "GITHUB_TOKEN", "AWS_", "REDIS_")

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
hypothesis_settings.load_profile("seeded")


def pytest_configure(config):
    for name in [name for name in os.environ if name.startswith(OUR_PREFIXES)]:
        del os.environ[name]
    os.environ.update(
        DJX_SERVER="inline",
        DJX_CACHE_DIR=str(config.rootpath / ".pytest_cache" / "djx"),
        AWS_EC2_METADATA_DISABLED="true",
        FASTMCP_CHECK_FOR_UPDATES="off",
    )
    if REAL_DATA:
        os.environ["DJX_REAL_DATA"] = REAL_DATA


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def server():
    from djx_servers.server import ALL_SERVERS, build_server

    return build_server(ALL_SERVERS)


@pytest.fixture(scope="session")
def call(server):
    """`call("tool", field=...)` gives the structured result, through a real MCP client."""
    from fastmcp import Client

    loop = asyncio.new_event_loop()
    client = Client(server)
    loop.run_until_complete(client.__aenter__())

    def call_tool(tool, /, **arguments):
        reply = loop.run_until_complete(client.call_tool_mcp(tool, arguments))
        assert reply.structured_content is not None, reply.content
        if "ok" in reply.structured_content:
            assert reply.is_error is not reply.structured_content["ok"]
        return reply.structured_content

    yield call_tool
    loop.run_until_complete(client.__aexit__(None, None, None))
    loop.close()


@pytest.fixture
def djx(server, monkeypatch, capsys):
    """`djx("plan", ..., input="y\n")` runs the command in this process, which spares a second of imports."""
    import io

    from fastmcp import Client

    from djx_clients.cli.main import main

    monkeypatch.setattr("djx_clients.connection.inline.local_client", lambda _names: Client(server))

    def run(*words, input=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(input.encode()), encoding="utf-8"))
        capsys.readouterr()
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        return subprocess.CompletedProcess(words, code, *capsys.readouterr())

    return run


@pytest.fixture
def installed_djx():
    """`installed_djx(...)` runs the installed command as a process of its own, against its warm server."""
    with tempfile.TemporaryDirectory() as sockets:  # Short, as a socket's path must be.

        def run(*words, env=(), **options):
            environment = {**os.environ, "DJX_SERVER": "", "XDG_RUNTIME_DIR": sockets, **dict(env)}
            return subprocess.run([DJX, *map(str, words)], capture_output=True, text=True, env=environment, **options)

        run.sockets = Path(sockets)
        yield run
        run("serve", "--stop")


@pytest.fixture
def model(monkeypatch):
    """A scripted model that djx is configured to use, with no key."""
    scripted = ScriptedModel()
    monkeypatch.setenv("DJA_OPENAI_BASE_URL", scripted.url)
    yield scripted
    scripted.close()


@pytest.fixture
def real_data():
    if not REAL_DATA:
        pytest.skip("DJX_REAL_DATA is not set")
    return Path(REAL_DATA)


@pytest.fixture
def jsonl():
    """`jsonl("a.jsonl", rows)` writes the file and gives its name; `jsonl("a.jsonl")` reads its rows."""

    def write_or_read(name, rows=None):
        if rows is None:
            return [json.loads(line) for line in Path(name).read_bytes().splitlines()]
        Path(name).write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
        return str(name)

    return write_or_read
