import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest
from session_support import (
    PLANNING,
    SOURCE,
    TEXTS,
    calls,
    hanging_step_has_ended,
    on_latest_plan,
    results,
    until,
    write_hanging_recipe,
)
from support.scripted_model import Reply

from djx_clients.session.main import main
from djx_clients.session.view import Outcome


def contents(request):
    return json.dumps(request["messages"], ensure_ascii=False)


async def test_plan_run_loosen_and_explain(opened, model, view, jsonl):
    looser = [{"name": "text_length_filter", "params": {"min_len": 10}}]
    model.script(
        calls("inspect_dataset", "Looking. ", **SOURCE),
        calls("create_plan", **PLANNING),
        on_latest_plan("preview_plan"),
        on_latest_plan("apply_recipe"),
        "Two rows stay. ",
        calls("create_plan", **PLANNING, operators=looser),
        on_latest_plan("apply_recipe"),
        "Three rows stay. ",
        calls("explain_run", row=2),
        "It is short.",
    )
    view.answers = ["y", "YES"]
    async with opened(dataset="in.jsonl", export="out.jsonl") as conversation:
        await conversation.turn("drop short rows")
        assert [row["text"] for row in jsonl("out.jsonl")] == [TEXTS[0], TEXTS[2]]
        await conversation.turn("too strict, keep more")
        assert len(jsonl("out.jsonl")) == 3
        await conversation.turn("why did row 2 go?")

    assert view.said == "Looking. Two rows stay. Three rows stay. It is short."
    assert [finished.outcome for finished in view.finished] == [Outcome.DONE] * 7
    export = Path("out.jsonl").resolve()
    assert [question.prompt for question in view.questions] == [
        f"Run this plan and write {export}?",
        f"Run this plan and REPLACE {export}?",
    ]
    assert "text_length_filter(min_len=20)" in view.questions[0].details
    assert 'dataset_path: "in.jsonl"' in view.questions[0].details
    assert "below the minimum 10" in json.dumps(results(model.requests[-1])[-1])
    assert {path.name for path in Path().iterdir()} == {".djx", "in.jsonl", "out.jsonl"}


async def test_the_request_follows_the_settings_and_offers_plans_by_reference(opened, model, monkeypatch):
    monkeypatch.setenv("DJA_SESSION_MODEL", "mine")
    monkeypatch.setenv("DASHSCOPE_API_KEY", "sk-for-this-endpoint")
    model.script("Hello.")
    async with opened(dataset="in.jsonl") as conversation:
        await conversation.turn("help")
        await conversation.turn("hello")
    [request] = model.requests
    assert (request["model"], request["temperature"], request["parallel_tool_calls"]) == ("mine", 0, False)
    assert model.headers[0]["authorization"] == "Bearer sk-for-this-endpoint"
    assert [message["role"] for message in request["messages"]] == ["system", "user"]
    assert "in.jsonl" in json.dumps(request["messages"][0])
    inputs = {tool["function"]["name"]: tool["function"]["parameters"]["properties"] for tool in request["tools"]}
    assert "plan_path" in inputs["apply_recipe"]
    assert not {"plan_payload", "confirm", "approval"} & {name for fields in inputs.values() for name in fields}


@pytest.mark.parametrize(
    ("tool", "arguments", "complaint"),
    [
        ("apply_recipe", {"plan_path": "nowhere.yaml"}, "no plan file at nowhere.yaml"),
        ("inspect_dataset", {**SOURCE, "sample_sise": 3}, "Did you mean sample_size"),
        ("inspect_dataset", {**SOURCE, "sample_size": "many"}, "sample_size"),
        ("get_operator_info", "[1, 2", "get_operator_info"),
        ("delete_everything", {}, "doesn't exist"),
    ],
)
async def test_bad_tool_calls_go_back_to_the_model(turn, view, tool, arguments, complaint):
    request = await turn(Reply(tool_calls=[(tool, arguments)]))
    assert complaint in contents(request)
    assert [finished.outcome for finished in view.finished] == [Outcome.FAILED]
    assert (view.said, view.questions) == ("Done.", [])
    [sent_back] = request["messages"][-2]["tool_calls"]
    assert isinstance(json.loads(sent_back["function"]["arguments"]), dict)


async def test_a_passing_429_is_retried(turn, view):
    await turn(Reply(status=429))
    assert view.said == "Done."


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (Reply("key sk-very-secret-key is over its quota", status=429), "rate limit"),
        (Reply("Half of an answer, which stops", cut_after_pieces=2), "dropped the connection"),
        (Reply(tool_calls=[("execute_shell_command", '{"command": "rm -r x')], finish_reason="length"), "cut off"),
    ],
)
async def test_a_failing_model_ends_the_turn_and_keeps_the_conversation(
    opened, model, view, monkeypatch, failure, cause
):
    monkeypatch.setenv("DASHSCOPE_API_KEY", "sk-very-secret-key")
    async with opened() as conversation:
        model.script(calls("inspect_dataset", **SOURCE), failure)
        await conversation.turn("first")
        assert cause in view.notices[-1]
        assert "sk-very-secret-key" not in view.notices[-1]
        model.script("Recovered.")
        await conversation.turn("second")
    assert view.said.endswith("Recovered.")
    assert [message["role"] for message in model.requests[-1]["messages"]][1:] == ["user", "assistant", "tool", "user"]
    assert not view.questions


async def test_a_turn_has_at_most_fifteen_steps(opened, model, view):
    model.script(calls("list_runs"))
    async with opened() as conversation:
        await conversation.turn("loop")
    assert "Stopped after 15 steps" in view.notices[-1]
    assert len(model.requests) <= 16


async def test_older_messages_are_summarised_to_fit_a_small_window(opened, model):
    def answer_or_summary(request):
        first = request["tools"][0]["function"]
        if len(request["tools"]) > 1:
            return "Noted."
        return calls(first["name"], **dict.fromkeys(first["parameters"]["required"], "In short."))

    model.script(answer_or_summary)
    async with opened(context_tokens=16_000) as conversation:
        for number in range(4):
            await conversation.turn(f"message {number} " + "padding " * 1200)
    assert "In short." in contents(model.requests[-1])
    assert "message 0" not in contents(model.requests[-1])


async def test_an_interruption_ends_the_run_and_keeps_the_conversation(opened, model, view):
    write_hanging_recipe()
    model.script(calls("apply_recipe", plan_path="recipe.yaml", wait_seconds=0), calls("explain_run"), "It stopped.")
    view.answers = ["y"]
    async with opened() as conversation:
        running = asyncio.create_task(conversation.turn("run it"))
        await until(Path("pid").exists)
        assert conversation.interrupt()
        conversation.interrupt()
        await running
        await until(hanging_step_has_ended)
        assert not conversation.interrupt()
        await conversation.turn("what happened?")
    assert [finished.outcome for finished in view.finished] == [Outcome.STOPPED, Outcome.DONE]
    assert "interrupted by the user" in contents(model.requests[-1])
    assert not Path("out.jsonl").exists()


async def test_a_conversation_is_private_and_resumes(opened, model, view):
    model.script(calls("create_plan", **PLANNING), "Planned.", on_latest_plan("apply_recipe"), "Ran.")
    async with opened(dataset="in.jsonl") as conversation:
        await conversation.turn("计划一下")
    [saved] = Path(".djx/conversations").glob("*.json")
    assert json.loads(saved.read_bytes())["format_version"] == 1
    assert (saved.stat().st_mode & 0o777, saved.parent.stat().st_mode & 0o777) == (0o600, 0o700)

    view.said, view.answers = "", ["y"]
    async with opened(resume="latest") as conversation:
        assert main(["--resume", saved.stem]) == 2
        await conversation.turn("now run it")
    assert view.said == "<计划一下>Planned.Ran."
    assert "in.jsonl" in json.dumps(model.requests[-1]["messages"][0])
    assert Path("out.jsonl").exists()


@pytest.mark.parametrize(
    ("saved", "words", "complaint"),
    [
        (None, ["--resume"], "No conversation is saved"),
        ("{}", ["--resume", "../other"], "The latest are: old"),
        ('{"format_version": 2}', ["--resume"], "Upgrade djx"),
        ('{"format_version": 1, "mess', ["--resume", "old"], "damaged"),
        ("[]", ["--resume", "old"], "damaged"),
        (None, ["--dataset", "missing.jsonl"], "no dataset at missing.jsonl"),
    ],
)
def test_a_bad_start_is_explained(model, capsys, saved, words, complaint):
    if saved:
        Path(".djx/conversations").mkdir(parents=True)
        Path(".djx/conversations/old.json").write_text(saved)
    assert main(words) == 2
    assert complaint in capsys.readouterr().err


def test_with_no_model_it_stops_before_any_heavy_import():
    code = "import sys; from djx_clients.session.main import main; print(main([]), 'pydantic' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "2 False\n"
    assert all(word in done.stderr for word in ("DASHSCOPE_API_KEY", "DJA_OPENAI_BASE_URL", "djx run"))
    assert not Path(".djx").exists()
