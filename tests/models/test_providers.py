"""Each provider's peculiarities, against a server that enforces them."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from agentscope.agent import Agent
from agentscope.message import UserMsg
from agentscope.state import AgentState
from agentscope.tool import FunctionTool, Toolkit
from support.scripted_model import Reply

from djx_clients.agents.model import chat_model, explain_model_errors
from djx_core import settings
from djx_core.errors import DjxError
from djx_core.llm import gateway

DASHSCOPE = "https://dashscope.aliyuncs.com/compatible-mode/v1"
DEEPSEEK, OPENAI, OWN = "https://api.deepseek.com", "https://api.openai.com/v1", "http://own.test/v1"


def ask(user="user"):
    return gateway.ask(gateway.require_model(), "system", user, str).value


async def converse(state=None):
    def look() -> str:
        """Look around."""
        return "a cat"

    model = chat_model(settings.model_settings(), context_size=32_000, temperature=0, parallel_tool_calls=False)
    agent = Agent("agent", "Help.", model, Toolkit(tools=[FunctionTool(look, is_read_only=True)]), state=state)
    agent.state.permission_context.mode = type(agent.state.permission_context.mode).BYPASS
    with explain_model_errors():
        reply = await agent.reply(UserMsg(name="user", content="What is there?"))
    return reply.get_text_content(), AgentState.model_validate_json(agent.state.model_dump_json())


@pytest.mark.parametrize(
    ("environment", "url", "model", "key"),
    [
        ({"DASHSCOPE_API_KEY": "a"}, DASHSCOPE, "qwen3.7-plus", "a"),
        ({"MODELSCOPE_API_TOKEN": "a"}, "https://api-inference.modelscope.cn/v1", "Qwen/Qwen3.5-35B-A3B", "a"),
        ({"DJA_PROVIDER": "deepseek", "DEEPSEEK_API_KEY": "a"}, DEEPSEEK, "deepseek-flash", "a"),
        ({"DJA_PROVIDER": "deepseek", "DASHSCOPE_API_KEY": "b"}, DEEPSEEK, "deepseek-flash", ""),
        ({"DJA_OPENAI_BASE_URL": OPENAI, "OPENAI_API_KEY": "a"}, OPENAI, "gpt-4.1-mini", "a"),
        ({"DJA_OPENAI_BASE_URL": OWN, "OPENAI_API_KEY": "a", "DJA_PLANNER_MODEL": "m"}, OWN, "m", ""),
    ],
)
def test_a_key_brings_its_own_endpoint_and_model_for_every_use(monkeypatch, environment, url, model, key):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    for endpoint in (settings.model_settings(), settings.model_settings("DJA_SESSION_MODEL"), settings.step_settings()):
        assert (endpoint.base_url, endpoint.model, endpoint.api_key) == (url, model, key)


@pytest.mark.parametrize(
    ("url", "key"),
    [
        ("https://gateway.test/mine/v1/", "mine"),
        ("https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "alibaba"),
        ("https://gateway.test/theirs/v1", ""),
        ("https://gateway.test/mine/v1/../../theirs", ""),
        ("https://gateway.test/mine/v1.other.test", ""),
        ("https://api.openai.com/v1", ""),
        ("http://dashscope.aliyuncs.com/compatible-mode/v1", ""),
        ("https://dashscope.oss-cn-hangzhou.aliyuncs.com/v1", ""),
        ("https://dashscope.aliyuncs.com@other.test/v1", ""),
    ],
)
def test_which_key_an_address_gets(monkeypatch, url, key):
    monkeypatch.setenv("OPENAI_BASE_URL", "https://gateway.test/mine/v1")
    monkeypatch.setenv("OPENAI_API_KEY", "mine")
    monkeypatch.setenv("DASHSCOPE_API_KEY", "alibaba")
    assert settings.step_settings(url).api_key == key


def test_dashscopes_key_is_not_sent_to_the_engines_other_endpoint(monkeypatch):
    monkeypatch.setenv("DASHSCOPE_API_KEY", "alibaba")
    assert settings.step_settings(engine_first=True).base_url == DASHSCOPE
    monkeypatch.setenv("OPENAI_BASE_URL", "http://own.test/v1")
    assert settings.step_settings(engine_first=True).api_key == ""


@pytest.mark.parametrize(
    ("provider", "owner", "fields"),
    [
        ("dashscope", "", {"enable_thinking": False}),
        ("modelscope", "", {"enable_thinking": False}),
        ("deepseek", "", {"thinking": {"type": "disabled"}}),
        ("openai", "", {"reasoning_effort": "none"}),
        ("gemini", "", {"reasoning_effort": "none"}),
        ("", "vllm", {"chat_template_kwargs": {"enable_thinking": False}}),
        ("", "llamacpp", {"chat_template_kwargs": {"enable_thinking": False}}),
        ("", "library", {"reasoning_effort": "none"}),
    ],
)
def test_thinking_is_switched_where_the_provider_looks(model, monkeypatch, provider, owner, fields):
    monkeypatch.setenv("DJA_PROVIDER", provider)
    monkeypatch.setenv("DJA_LLM_THINKING", "off")
    model.lists("m", owner=owner)
    model.extra_fields |= fields.keys()
    model.script("fine")

    assert ask() == "fine"
    [body] = model.requests
    assert fields.items() <= body.items() and body["stream"]


@pytest.mark.parametrize(
    ("provider", "kind"), [("deepseek", "json_object"), ("vllm", "json_schema"), ("openai", "json_schema")]
)
def test_a_schema_is_asked_for_in_the_providers_way(run, model, monkeypatch, provider, kind):
    monkeypatch.setenv("DJA_PROVIDER", provider)
    model.script(
        lambda body: '```json\n{"a": 1}\n```' if body["response_format"]["type"] == kind else Reply(status=400)
    )
    assert run([{"prompt_mapper": {"prompt": "{text}", "schema": {"type": "object"}}}], ["a"]).rows[0]["reply"] == {
        "a": 1
    }


@pytest.mark.parametrize(
    ("provider", "status", "error", "cause", "calls"),
    [
        ("dashscope", 400, {"code": "Arrearage", "message": "Access denied, please make sure"}, "out of credit", 1),
        ("dashscope", 403, {"code": "AllocationQuota.FreeTierOnly", "message": "exhausted"}, "out of credit", 1),
        ("dashscope", 429, {"code": "insufficient_quota", "message": "Allocated quota exceeded"}, "rate limit", 3),
        ("dashscope", 400, {"code": "data_inspection_failed", "message": "inappropriate"}, "content filter", 1),
        ("openai", 429, {"code": "insufficient_quota", "message": "You exceeded your quota"}, "out of credit", 1),
        ("openai", 400, {"code": "context_length_exceeded", "message": "too many"}, "longer than", 1),
        ("deepseek", 402, {"message": "Insufficient Balance"}, "out of credit", 1),
        ("gemini", 400, {"code": 400, "message": "API key not valid."}, "refused the key", 1),
        ("modelscope", 400, {"message": "Model id : a/b , has no provider supported"}, "does not serve", 1),
        ("modelscope", 429, {"message": "You have exceeded today's quota for model a/b"}, "out of credit", 1),
    ],
)
def test_an_error_is_named_by_its_cause(model, monkeypatch, provider, status, error, cause, calls):
    monkeypatch.setenv("DJA_PROVIDER", provider)
    model.extra_fields.add("enable_thinking")
    model.script(Reply(status=status, error=[{"error": error}] if provider == "gemini" else {"error": error}))
    with pytest.raises(DjxError, match=cause) as caught:
        ask()
    assert len(model.requests) == calls
    assert "credit" not in cause or caught.value.next_actions == ["Pay the account's bill, or raise its quota."]


@pytest.mark.parametrize("status", [403, 404])
def test_a_retired_model_is_named_with_those_that_the_endpoint_lists(model, monkeypatch, status):
    monkeypatch.setenv("DJA_PLANNER_MODEL", "qwen-turbo")
    model.lists("qwen-flash", "other")
    model.script(Reply("Access denied.", status=status))
    with pytest.raises(DjxError, match="does not list qwen-turbo, but qwen-flash, other") as caught:
        ask()
    assert "retired" in caught.value.next_actions[0] and "DJA_PLANNER_MODEL" in caught.value.next_actions[0]


def test_a_server_with_one_model_needs_no_name(model):
    model.lists("the-one", owner="vllm")
    model.script(lambda body: "fine" if body["model"] == "the-one" else Reply(status=404))
    assert ask() == "fine"


EVENT = b'data:{"choices": [{"delta": {"content": [{"text": "fine"}]}, "finish_reason": "stop"}]}'


@pytest.mark.parametrize(
    ("sent", "is_left_open"),
    [(b": keep-alive\r\n\r\n" + EVENT + b"\r\n\r\ndata: [DONE]\r\n\r\n", True), (b"\n" + EVENT, False)],
)
def test_a_stream_is_read_however_it_is_labelled_and_ended(monkeypatch, sent, is_left_open):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\n\r\n" + sent)
            self.rfile.read(is_left_open)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        monkeypatch.setenv("DJA_OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("DJX_MODEL_SECONDS", "20")
        assert ask() == "fine"


def test_a_server_that_cannot_stream_still_answers(model):
    model.script(lambda body: Reply("'stream' is not supported", status=400) if body.get("stream") else "fine")
    assert ask() == "fine"


@pytest.mark.parametrize("slow", [Reply("word " * 400, piece_delay=0.05), lambda _: time.sleep(3) or "late"])
def test_one_deadline_covers_the_whole_answer(model, monkeypatch, slow):
    monkeypatch.setenv("DJX_MODEL_SECONDS", "0.5")
    model.script(slow)
    with pytest.raises(DjxError, match="did not answer in time"):
        ask()
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    ("window", "read", "is_cut"), [(4096, 4096, True), (4096, 2050, True), (None, 4096, True), (32768, 4096, False)]
)
def test_a_prompt_that_ollama_cut_is_named(model, monkeypatch, window, read, is_cut):
    monkeypatch.setenv("DJA_PLANNER_MODEL", "m")
    model.pages["/api/ps"] = {"models": [{"name": "m:latest", "context_length": window}]}
    model.script(Reply("fine", head={"system_fingerprint": "fp_ollama"}, usage={"prompt_tokens": read}))
    if not is_cut:
        assert ask("word " * 3400) == "fine"
        return
    with pytest.raises(DjxError, match="its window is 4,096") as caught:
        ask("word " * 3400)
    assert "OLLAMA_CONTEXT_LENGTH" in caught.value.next_actions[0]


async def test_an_agent_works_with_a_model_that_rejects_temperature(model):
    refusal = Reply("Unsupported value: 'temperature' does not support 0 with this model.", status=400)
    model.script(lambda body: refusal if "temperature" in body else "Nothing.")
    assert [(await converse())[0] for _ in range(2)] == ["Nothing."] * 2
    assert len(model.requests) == 3


@pytest.mark.parametrize("provider", ["deepseek", ""])
async def test_reasoning_goes_back_after_a_tool_call(model, monkeypatch, provider):
    def deepseek(body):
        turns = [
            turn for turn in body["messages"] if turn["role"] == "assistant" and (provider or "tool_calls" in turn)
        ]
        if [turn.get("reasoning_content") for turn in turns] != ["I should look.", "Now I know."][: len(turns)]:
            return Reply("The `reasoning_content` in the thinking mode must be passed back to the API.", status=400)
        return (
            Reply("A cat.", reasoning="Now I know.")
            if turns
            else Reply(tool_calls=[("look", {})], reasoning="I should look.")
        )

    monkeypatch.setenv("DJA_PROVIDER", provider)
    model.script(deepseek)
    reply, saved = await converse()
    assert reply == (await converse(saved))[0] == "A cat."


async def test_geminis_signatures_go_back_with_calls_that_have_no_index(model):
    signature = {"google": {"thought_signature": "c2lnbmVk"}}

    def gemini(body):
        calls = [call for turn in body["messages"] for call in turn.get("tool_calls", ())]
        if not calls:
            fields = {"index": None, "extra_content": signature}
            return Reply(tool_calls=[("look", {})] * 2, call_fields=fields, finish_reason="stop")
        is_sound = [(call.get("extra_content"), json.loads(call["function"]["arguments"])) for call in calls] == [
            (signature, {})
        ] * 2
        return "A cat." if is_sound else Reply("Function call is missing a thought_signature", status=400)

    model.script(gemini)
    reply, saved = await converse()
    assert reply == (await converse(saved))[0] == "A cat."


def test_the_doctor_makes_one_call_and_says_what_is_wrong(djx, model):
    model.lists("small", owner="llamacpp")
    model.script("OK", Reply(status=400, error={"error": {"code": "Arrearage"}}))
    done = djx("doctor", "--call")
    assert (done.returncode, len(model.requests)) == (0, 1) and "llama.cpp" in done.stdout

    done = djx("doctor", "--call")
    assert done.returncode == 1 and "out of credit" in done.stdout and "Pay the account's bill" in done.stdout


def test_a_default_model_is_not_announced_for_a_server_that_may_lack_it(monkeypatch):
    monkeypatch.setenv("DJA_OPENAI_BASE_URL", OWN)
    assert settings.model_settings().model_in_words.startswith("the one at own.test")
    monkeypatch.setenv("DJA_PLANNER_MODEL", "mine")
    assert settings.model_settings().model_in_words == "mine"
