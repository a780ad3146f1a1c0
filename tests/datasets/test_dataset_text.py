import copy

import pytest

from djx_core.datasets.text import NoTextError, TextView

IMAGE = {"type": "image_url", "image_url": {"url": "x.png"}}
CALL = {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]}


@pytest.mark.parametrize(
    ("keys", "shape"),
    [
        (["q", "absent", "r"], lambda a, b: {"r": b, "id": "x", "q": a}),
        (["meta.title", "a.b"], lambda a, b: {"meta": {"title": a, "url": "x"}, "a.b": b}),
        ("messages", lambda a, b: {"messages": [{"role": "user", "content": a}, CALL, {"role": "tool", "content": b}]}),
        ("messages.content", lambda a, b: {"messages": [{"role": "user", "content": a}, {"content": b}]}),
        (["m.0.content", "m.2.content"], lambda a, b: {"m": [{"content": a}, {"content": "x"}, {"content": b}]}),
        ("conversations", lambda a, b: {"conversations": [{"from": "human", "value": a}, {"from": "gpt", "value": b}]}),
        ("conversation", lambda a, b: {"conversation": [{"human": a, "assistant": b}]}),
        ("m", lambda a, b: {"m": [{"role": "user", "content": [{"type": "text", "text": a}, IMAGE, {"text": b}]}]}),
        ("paragraphs.*", lambda a, b: {"paragraphs": [a, b]}),
    ],
)
def test_text_is_read_and_put_back_in_the_same_shape(keys, shape):
    view, row = TextView(keys), shape("one", "two")
    before = copy.deepcopy(row)
    assert view.parts(row) == ["one", "two"]
    assert view.joined(row) == "one\ntwo"
    assert repr(view.replace(row, ["1", "2"])) == repr(shape("1", "2"))
    assert row == before


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({}, "absent or null"),
        ({"text": None}, "absent or null"),
        ({"text": 404}, "holds int"),
        ({"text": ["a"]}, "holds list"),
    ],
)
def test_a_row_without_text_says_why(row, cause):
    with pytest.raises(NoTextError, match=cause):
        TextView("text").parts(row)
