from pathlib import Path

import pytest
from agentscope.message import Msg
from copilot_support import echo

from djx_clients.copilot.safety import SafetyHandler
from djx_core.errors import DjxError

# Written as handlers for AgentScope 1 are.
HANDLER = """
from agentscope.message import Msg, TextBlock

async def check_user_input_safety(message, user_id):
    assert isinstance(message, Msg) and (message.role, message.name) == ("user", "user")
    text = "".join(b["text"] for b in message.content if isinstance(b, dict) and b.get("type") == "text")
    assert text == message.get_text_content()
    if text == "string":
        return False, Msg("Juicer", f"No, {user_id}.", "assistant")
    if text == "blocks":
        return False, Msg(name="Juicer", role="assistant", content=[TextBlock(type="text", text="Not that.")])
    if text == "crash":
        raise RuntimeError("private detail")
    return True, None
"""


@pytest.fixture(autouse=True)
def undo_loading(monkeypatch):
    monkeypatch.setattr(Msg, "__init__", Msg.__init__)
    monkeypatch.syspath_prepend("nowhere")


@pytest.mark.parametrize("location", ["our_guard.py", "our_guard"])
def test_a_refusal_is_an_ordinary_answer_that_reaches_neither_model_nor_history(model, start, location):
    Path("our_guard.py").write_text(HANDLER)
    visitor = start(SAFE_CHECK_HANDLER_PATH=location)
    model.script(echo)
    assert visitor.answer("string", user_id="ann") == "No, ann."
    assert visitor.answer("blocks") == "Not that."
    failed = visitor.ask("crash")[-1]
    assert failed["status"] == "failed"
    assert "private detail" not in failed["error"]["message"]
    assert model.requests == []
    assert "final_response" not in "".join(file.read_text() for file in Path("logs").rglob("*.log"))
    assert visitor.answer("fine") == "about fine"
    assert visitor.history() == ["fine", "about fine"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def (", "SyntaxError"),
        ("import a_missing_package", "a_missing_package"),
        ("raise SystemExit(0)", "SystemExit"),
        ("def check_user_input_safety(message, user_id): ...", "async def"),
        ("async def check_user_input_safety(message): ...", "must take"),
    ],
)
def test_a_handler_that_cannot_work_is_not_loaded(source, cause):
    Path("broken.py").write_text(source)
    with pytest.raises(DjxError, match=cause):
        SafetyHandler("broken.py")
