"""What djx costs a model in tokens: the tool list, beside upstream's, and one plan-and-run conversation.

    python benchmarks/tokens.py --upstream PATH/TO/bin/djx

It takes about half a minute. The model is scripted, and the tools, their replies and the tokenizer are real.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
from contextlib import chdir, redirect_stdout
from io import BytesIO, StringIO, TextIOWrapper
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from djx_clients.launch import ALL_SERVERS, local_client
from djx_clients.session.main import main as dj_agents

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.scripted_model import Reply, ScriptedModel

REQUEST = "remove duplicates, strip links and drop rows shorter than 50 characters"
# `djx tool schema` for every tool, in one process: upstream takes seconds to start.
ASK_UPSTREAM = """
import contextlib, io, json
from data_juicer_agents.cli import main

def ask(*words):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        main(["tool", *words])
    return json.loads(output.getvalue())

print(json.dumps([ask("schema", tool["name"]) for tool in ask("list")["tools"]]))
"""


def as_function(name, description, parameters):
    """A tool as a chat-completions request carries it."""
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


def upstream_tools(command):
    python = Path(command).with_name("python")
    output = subprocess.run([python, "-c", ASK_UPSTREAM], capture_output=True, check=True).stdout
    return [
        as_function(reply["tool"]["name"], reply["tool"]["description"], reply["input_schema"])
        for reply in json.loads(output)
    ]


def as_upstream_sends(node, definitions=None):
    """Upstream's agent writes references out and drops titles."""
    if isinstance(node, list):
        return [as_upstream_sends(item, definitions) for item in node]
    if not isinstance(node, dict):
        return node
    definitions = node.get("$defs", definitions)
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]] | node
    kept = (key for key in node if key not in ("$defs", "$ref", "title"))
    return {key: as_upstream_sends(node[key], definitions) for key in kept}


async def served_tools():
    async with local_client(ALL_SERVERS) as client:
        return [as_function(tool.name, tool.description, tool.input_schema) for tool in await client.list_tools()]


def converse():
    """The requests that a model gets while dj-agents inspects, plans, previews and runs."""

    def with_plan(tool):
        def reply(request):
            results = [json.loads(message["content"]) for message in request["messages"] if message["role"] == "tool"]
            assert all(result["ok"] for result in results), results[-1]
            return Reply(tool_calls=[(tool, {"plan_path": results[1]["plan_path"]})])

        return reply

    source = {"dataset_source": {"path": "data.jsonl"}}
    model = ScriptedModel()
    model.script(
        Reply(tool_calls=[("inspect_dataset", source)]),
        Reply(
            tool_calls=[("create_plan", {"intent": REQUEST, **source, "export_path": "out.jsonl", "mode": "offline"})]
        ),
        with_plan("preview_plan"),
        with_plan("apply_recipe"),
        "Done.",
    )
    os.environ.update(DJA_OPENAI_BASE_URL=model.url, DASHSCOPE_API_KEY="", MODELSCOPE_API_TOKEN="", DJA_LLM_THINKING="")
    sentence = "The committee met on day {0} to discuss the harbour, and its notes are at https://example.org/{0}. "
    rows = [{"id": number, "text": (sentence * 4).format(number % 1500)[: 30 + number % 400]} for number in range(2000)]
    with tempfile.TemporaryDirectory() as folder, chdir(folder), redirect_stdout(StringIO()) as screen:
        Path("data.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        sys.stdin = TextIOWrapper(BytesIO(f"{REQUEST}\ny\n".encode()))
        dj_agents(["--ui", "plain", "--dataset", "data.jsonl", "--export", "out.jsonl"])
        assert Path("out.jsonl").exists(), screen.getvalue()
    model.close()
    return model.requests


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--upstream", metavar="PATH", help="the djx command in a virtual environment of data-juicer-agents"
    )
    parser.add_argument("--tokenizer", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a Hugging Face model")
    parser.add_argument("--each", action="store_true", help="list every tool")
    args = parser.parse_args()
    tokenizer = Tokenizer.from_file(hf_hub_download(args.tokenizer, "tokenizer.json")).compile()

    def count(value):
        return len(tokenizer.encode(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)).ids)

    requests = converse()
    lists = {"djx, as served": asyncio.run(served_tools()), "djx, as dj-agents sends": requests[0]["tools"]}
    if args.upstream:
        schemas = upstream_tools(args.upstream)
        lists |= {"upstream, as served": schemas, "upstream, as its agent sends": as_upstream_sends(schemas)}
    costs = {title: {tool["function"]["name"]: count(tool) for tool in tools} for title, tools in lists.items()}
    means = {title: sum(cost.values()) / len(cost) for title, cost in costs.items()}

    print(f"Tokenizer: {args.tokenizer}\n\n{'Tool list':<30}{'tools':>6}{'tokens':>8}{'per tool':>10}")
    for title, cost in costs.items():
        print(f"{title:<30}{len(cost):>6}{sum(cost.values()):>8,}{means[title]:>10.0f}")
    if args.upstream:
        served, sent, their_served, their_sent = means.values()
        print(f"Per tool, against upstream: {served / their_served:.2f} as served, {sent / their_sent:.2f} as sent")
    if args.each:
        for name in sorted({name for cost in costs.values() for name in cost}):
            print(f"  {name:<30}" + "".join(f"{cost.get(name, '-'):>6}" for cost in costs.values()))

    print(f"\nOne conversation, {len(requests)} requests")
    for message in requests[-1]["messages"]:
        called = [call["function"]["name"] for call in message.get("tool_calls", [])]
        print(
            f"  {' '.join([message['role'], *called]):<30}{count(message.get('tool_calls') or message['content']):>6,}"
        )
    sizes = [count(request["tools"]) + count(request["messages"]) for request in requests]
    print(f"Input of the last request: {sizes[-1]:,}. Of all together, without caching: {sum(sizes):,}.")


if __name__ == "__main__":
    main()
