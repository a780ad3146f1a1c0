"""GitHub's tools, against a stand-in MCP server with the real tools' arguments."""

import json

import pytest
from copilot_support import in_thread, tool_results
from fastmcp import FastMCP
from fastmcp.server.dependencies import get_http_request
from mcp.types import EmbeddedResource, TextContent, TextResourceContents
from support.processes import free_port, wait_until
from support.scripted_model import Reply

from djx_clients.copilot.github_scope import Scope
from djx_core.errors import DjxError

GITHUB_TOOLS = {"search_repositories", "search_code", "get_file_contents"}
README = {"owner": "datajuicer", "repo": "data-juicer", "path": "README.md"}
SCOPE = Scope(("ours/a", "ours/b"))


def stand_in(calls):
    server = FastMCP("github")

    def note(argument):
        calls.append((argument, get_http_request().headers["authorization"]))

    @server.tool
    def search_repositories(query: str, page: int = 1, perPage: int = 30) -> str:
        note(query)
        return json.dumps({"total_count": 0, "items": []})

    @server.tool
    def search_code(query: str, sort: str = "", order: str = "", page: int = 1, perPage: int = 30) -> str:
        note(query)
        homes = ["datajuicer/data-juicer", "acme/private"]
        return json.dumps({"total_count": 2, "items": [{"repository": {"full_name": home}} for home in homes]})

    @server.tool
    def get_file_contents(owner: str, repo: str, path: str = "/", ref: str = "", sha: str = ""):
        note(f"{owner}/{repo}/{path}")
        file = TextResourceContents(uri=f"repo://{owner}/{repo}/contents/{path}", text="the README")
        return [TextContent(text="downloaded"), EmbeddedResource(resource=file)]

    @server.tool
    def delete_file(owner: str, repo: str, path: str) -> str:
        note("deleted")
        return "deleted"

    return server.http_app(path="/mcp/")


def offered(model):
    return {tool["function"]["name"] for tool in model.requests[-1].get("tools", ())}


def with_github(start, port):
    return start(GITHUB_TOKEN="ghp_for_tests", DJ_COPILOT_GITHUB_URL=f"http://127.0.0.1:{port}/mcp/")


def test_three_tools_are_offered_and_held_to_the_data_juicer_repositories(model, start):
    calls = []
    with in_thread(stand_in(calls)) as port:
        visitor = with_github(start, port)
        wait_until(lambda: visitor.http.get("/health").json()["github"] == "ok")
        attempts = [
            ("get_file_contents", README),
            ("get_file_contents", README | {"owner": "acme", "repo": "private"}),
            ("search_code", {"query": "tracer repo:datajuicer/data-juicer", "perPage": 5}),
            ("delete_file", README),
        ]
        model.script(Reply(tool_calls=attempts), "Done.")
        answer = visitor.ask("Read it")[-1]["output"][-1]

    assert offered(model) >= GITHUB_TOOLS
    assert "delete_file" not in offered(model)
    token = "Bearer ghp_for_tests"
    assert sorted(calls) == [("datajuicer/data-juicer/README.md", token), ("repo:datajuicer/data-juicer tracer", token)]
    results = "\n".join(tool_results(model.requests[-1]))
    assert "the README" in results
    assert "Only these repositories" in results
    assert "acme/private" not in results
    [source] = answer["metadata"]["sources"]
    assert source["url"] == "https://github.com/datajuicer/data-juicer/blob/HEAD/README.md"


def test_the_service_goes_on_while_github_is_down_and_uses_it_when_it_is_back(model, start, monkeypatch):
    monkeypatch.setattr("djx_clients.copilot.github._PROBE_SECONDS", 0.2)
    port = free_port()
    visitor = with_github(start, port)

    def github_is(status):
        health = visitor.http.get("/health").json()
        return (health["status"], health["github"]) == ("healthy", status)

    wait_until(lambda: github_is("unavailable"))
    model.script("Without GitHub.")
    assert visitor.answer("hi") == "Without GitHub."
    assert not offered(model) & GITHUB_TOOLS
    with in_thread(stand_in([]), port):
        wait_until(lambda: github_is("ok"))
    model.script(Reply(tool_calls=[("get_file_contents", README)]), "Still here.")
    assert visitor.answer("hi") == "Still here."
    assert "GitHub is unavailable" in tool_results(model.requests[-1])[0]
    assert github_is("unavailable")


@pytest.mark.parametrize(
    ("query", "sent"),
    [
        ('"exact words" language:python', 'repo:ours/a repo:ours/b "exact words" language:python'),
        ("x repo:OURS/b", "repo:OURS/b x"),
        ("x org:acme USER:me @acme", "repo:ours/a repo:ours/b x"),
        ("x OR (secret) NOT", "repo:ours/a repo:ours/b x secret"),
    ],
)
def test_a_search_names_our_repositories_and_nothing_wider(query, sent):
    assert SCOPE.confine("search_code", {"query": query}) == {"query": sent}


@pytest.mark.parametrize(
    "arguments",
    [
        {"query": "x repo:acme/private"},
        {"query": 'x repo:"acme/private"'},
        {"query": "x repo():acme/private"},
        {"query": 'x "unclosed'},
        {"owner": "ours", "repo": "a", "path": "../../../acme/private/contents/x"},
        {"owner": "ours", "repo": "a", "path": "%2e%2e/x"},
        {"owner": "ours", "repo": "a", "ref": "../../acme"},
        {"owner": "ours", "repo": "a/../../acme/private"},
    ],
)
def test_a_call_that_could_reach_elsewhere_is_refused(arguments):
    with pytest.raises(DjxError):
        SCOPE.confine("search_code" if "query" in arguments else "get_file_contents", arguments)
