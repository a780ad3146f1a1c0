"""MCP clients that djx's authors did not write. They need Node 22 and `npm install` in this folder."""

import json
import subprocess
from pathlib import Path

import pytest
from support.processes import DJX, free_port, listening

HERE = Path(__file__).parent
PROGRAMS = HERE / "node_modules" / ".bin"
SERVERS = ["operators", "pipeline", "json", "workspace"]
SCENARIOS = (
    "server-initialize ping logging-set-level tools-list resources-list prompts-list "
    "server-sse-multiple-streams dns-rebinding-protection"
).split()
CLEANED = '{"text":"Write to  today."}\n{"text": "二"}\n'  # The untouched row is copied as it was.

pytestmark = pytest.mark.skipif(not PROGRAMS.exists(), reason="run `npm install` in tests/outside_clients")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    (folder / "in.jsonl").write_text('{"text": "Write to a@example.com today."}\n{"text": "二"}\n{"text": "二"}\n')
    return folder


@pytest.fixture(scope="module")
def targets(root):
    port = free_port()
    with listening([DJX, "serve", *SERVERS, "--http", "--allow-code", "--port", str(port)], port, cwd=root):
        url = f"http://localhost:{port}/mcp"
        yield {"stdio": [DJX, "serve", *SERVERS], "http": [url], "sse": [f"{url}/sse"]}


def output_of(command, root):
    done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def main_job(name):
    request = {"intent": "remove e-mail addresses, then duplicates", "dataset_source": {"path": "in.jsonl"}}
    return [
        ("create_plan", {**request, "export_path": f"{name}.jsonl", "output_path": f"{name}.yaml"}),
        ("preview_plan", {"plan_path": f"{name}.yaml"}),
        ("apply_recipe", {"plan_path": f"{name}.yaml", "confirm": True}),
        ("explain_run", {"step": 2}),
        ("get_operator_info", {"operator_name": "clean_email_mapper"}),
        ("check_and_fix_json", {"content": "{a: 1,}"}),
        ("view_text_file", {"file_path": "in.jsonl"}),
    ]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_conformance(targets, root, scenario):
    command = [PROGRAMS / "conformance", "server", "--url", *targets["http"], "--scenario", scenario]
    assert " 0 failed" in output_of(command, root)


@pytest.mark.parametrize("transport", ["stdio", "http", "sse"])
def test_inspector(targets, root, transport):
    for tool, given in main_job(transport):
        pairs = [f"{key}={value if isinstance(value, str) else json.dumps(value)}" for key, value in given.items()]
        call = ["--method", "tools/call", "--tool-name", tool, "--tool-arg", *pairs]
        reply = output_of([PROGRAMS / "mcp-inspector", "--cli", *targets[transport], *call], root)
        assert not json.loads(reply).get("isError")
    assert (root / f"{transport}.jsonl").read_text() == CLEANED


@pytest.mark.parametrize("transport", ["stdio", "http", "sse"])
@pytest.mark.parametrize("sdk", ["sdk", "client"])
def test_typescript_sdk(targets, root, sdk, transport):
    calls = [*main_job(f"{sdk}-{transport}"), ("inspect_dataset", {"dataset_path": "absent.jsonl"})]
    target = json.dumps(targets[transport]) if transport == "stdio" else targets[transport][0]
    *done, failed = json.loads(output_of(["node", HERE / "calls.js", sdk, transport, target, json.dumps(calls)], root))
    assert all(result.get("ok", result.get("success")) for result in done)
    assert failed["error_type"] == "dataset_path_not_found"
    assert (root / f"{sdk}-{transport}.jsonl").read_text() == CLEANED
