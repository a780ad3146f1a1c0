"""What programs of the step language do to rows. No network reads anything here."""

import wave
from pathlib import Path

import pytest
from PIL import Image
from support.small_datasets import CHATS, ORDERS, PAIRS, POSTS

from djx_core.catalog import load_catalog
from djx_core.datasets.source import DatasetSource
from djx_core.parser.program import parse_program
from djx_core.planner.creation import inspected
from djx_core.planner.data import describe_data
from djx_core.planner.drafting import Drafter
from djx_core.planner.meaning.scope import Malformed
from djx_core.planner.trial import Trials


@pytest.fixture
def drafted(jsonl):
    def draft(rows, program, request=""):
        data = describe_data(None, inspected(DatasetSource(path=jsonl("in.jsonl", rows)), None))
        steps = [(step, request) for step in parse_program(program)]
        return Drafter(request, data, load_catalog().operators, ()).drafts(steps)[0], data

    return draft


@pytest.fixture
def result(drafted):
    def run(rows, program):
        suggestion, data = drafted(rows, program)
        assert not suggestion.unresolved, suggestion.problem
        trial = Trials(data).of(suggestion.operators)
        assert not trial.untried
        return trial.after

    return run


@pytest.mark.parametrize(
    ("rows", "program", "kept"),
    [
        (POSTS, "drop(meta.votes < 14)", "1245"),
        (POSTS, "keep(meta.votes >= 14)", "124"),
        (POSTS, "keep(14 < votes)", "24"),
        (POSTS, 'drop(meta.votes < 20, unless=meta.site == "Garden")', "2456"),
        (POSTS, 'keep(meta.votes > 20, among=meta.site == "baking"); keep(meta.votes >= 10, among=REST)', "24"),
        (POSTS, 'drop(not verified); drop(has(body, LINK)); spare(meta.site == "garden")', "2456"),
        (POSTS, 'keep(meta.site not in ["baking", "garden"])', "23"),
        (POSTS, "keep(created == date(2024))", "345"),
        (POSTS, "keep(created > 2023)", "345"),
        (POSTS, "keep(created <= date(2024, 6))", "12346"),
        (POSTS, "keep(between(created, date(2024, 1), date(2024, 6)))", "34"),
        (POSTS, "keep(month(created) == 7 or weekday(created) == 7)", "245"),
        (ORDERS, "keep(date < date(2, 1))", "12"),
        (POSTS, "drop(words(body) < 5)", "1246"),
        (POSTS, 'drop(has(body, "CASINO", EMAIL) or empty(body))', "126"),
        (POSTS, 'keep(has([title, body], "flat", CASE))', "1"),
        (POSTS, 'keep(starts([title, body], "win", "clean"))', "23"),
        (POSTS, "keep(ends(body, PUNCTUATION))", "1246"),
        (POSTS, "keep(share(body, HAN) > 0.5 and lang(body, ZH))", "6"),
        (POSTS, 'keep(count(body, "the") >= 2)', "2"),
        (POSTS, "dedupe(title, best=desc(meta.votes))", "23456"),
        (POSTS, "dedupe(title, NONE)", "2356"),
        (POSTS, "take(1, by=desc(meta.votes), per=meta.site)", "426"),
        (POSTS, "take(2, LAST)", "56"),
        (POSTS, "skip(2, by=desc(meta.votes))", "1356"),
        (POSTS, "delete(meta); keep(meta.votes > 30)", "24"),
        (POSTS, "columns(id); sort(desc(created)); take(2)", "54"),
        (POSTS, 'rename(body, "text"); drop(empty(body)); drop(has(text, LINK))', "2346"),
        (CHATS, 'drop(has(ASSISTANT, "I\'m sorry"))', "1345"),
        (CHATS, "drop(has(TEXT, REFUSAL) or empty_turn())", "134"),
        (CHATS, "keep(alternates() and last_role(ASSISTANT) and turns(USER) == 1)", "125"),
        (CHATS, "keep(turns(SYSTEM) > 0)", "1"),
        (CHATS, "keep(longest(words(USER)) > 3)", "3"),
        (CHATS, "dedupe(FIRST_USER)", "1345"),
        (PAIRS, "drop(chosen == rejected); keep(abs(chosen_score - rejected_score) >= 2)", "14"),
        (PAIRS, "keep(chars(chosen) < chars(rejected))", "3"),
        (PAIRS, 'set("gap", chosen_score - rejected_score); keep(gap > 0); delete(gap)', "13"),
    ],
)
def test_the_rows_that_stay(result, rows, program, kept):
    assert "".join(str(row["id"]) for row in result(rows, program)) == kept


@pytest.mark.parametrize(
    ("program", "text", "expected"),
    [
        (r'replace(text, "a.b", "c\q")', "a.b axb", r"c\q axb"),
        ('remove(TEXT, block("<think>", "</think>"), EMOJI)', "<think>a\nb</think> ok 👍🏽 # ©", "ok  # ©"),
        ('remove(text, "Sure!", START)', "Sure! It is. Sure!", "It is. Sure!"),
        ('remove(text, "subscribe", LINE)', "One\nPlease subscribe now\nTwo", "One\nTwo"),
        ('remove(text, ">", LINE, START)', "> quoted\n2 > 1", "2 > 1"),
        ('remove(text, "subscribe", SENTENCE)', "It costs 2.5. Do subscribe today! Bye.", "It costs 2.5. Bye."),
        ('remove(text, "References", ONWARD)', "Body.\nReferences\n[1] x", "Body."),
        ('remove(text, "（编辑：某某）")', "正文。（编辑：小林）", "正文。"),
        ("remove(text, HAN_SPACE)", "秋粮 产量 up by two", "秋粮产量 up by two"),
        ("remove(text, MARKDOWN)", "# A **b** [c](http://d) 2 * 3 * 4", "A b c 2 * 3 * 4"),
        ('replace(text, [LINK, EMAIL], "***")', "a@b.com http://c.org", "*** ***"),
        ("replace(text, NEWLINE, SPACE)", "a\nb", "a b"),
        ("fix(text, WHITESPACE, MOJIBAKE, UPPERCASE)", " a  cafÃ© ", "A CAFÉ"),
        ("fix(text, REPEATED_PUNCTUATION)", "No!!! Well... 好。。", "No! Well... 好。"),
        ("truncate(text, words=2)", "one two three", "one two"),
        ("truncate(text, words=3)", "one two", "one two"),
        ("truncate(text, sentences=1)", "It is 2.5 m. Long.", "It is 2.5 m."),
        ("truncate(text, chars=2)", "一二三", "一二"),
        ('replace(text, "a", "b", where=chars(text) > 5)', "a a", "a a"),
        ('replace(text, "a", "b", where=chars(text) < 5)', "a a", "b b"),
        ("sentence_split_mapper()", "重2.5公斤。“真的？！”是的。", "重2.5公斤。\n“真的？！”\n是的。"),
    ],
)
def test_the_text_that_is_left(result, program, text, expected):
    assert result([{"text": text}], program) == [{"text": expected}]


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("lift(meta.site); columns(id, site)", {"id": 5, "site": "garden"}),
        ('set("text", join(title, NEWLINE, "x")); columns(text)', {"text": "Nothing here\nx"}),
        ('fill(body, "none"); columns(body)', {"body": "none"}),
        ('set("ok", meta.votes > 3); set("y", year(created)); columns(ok, y)', {"ok": False, "y": 2024}),
        ('set("size", when(chars(title) > 5, "long", "short")); columns(size)', {"size": "long"}),
        ('replace(meta.site, "garden", "yard"); columns(meta.site)', {"meta": {"site": "yard"}}),
    ],
)
def test_the_columns_that_come_out(result, program, expected):
    assert result(POSTS, program)[4] == expected


def test_turns_and_system_prompts(result):
    unanswered = {"id": 6, "messages": [*CHATS[1]["messages"], {"role": "user", "content": "Why?"}]}
    rows = result([CHATS[0], unanswered], 'remove_turns(UNANSWERED); system("Be kind.", IF_PRESENT)')
    assert rows[0]["messages"][0]["content"] == "Be kind."
    assert rows[1]["messages"] == CHATS[1]["messages"]


def test_audio_is_measured_from_its_header_and_a_photo_as_it_is_shown(result):
    for seconds in (1, 3):
        with wave.open(f"{seconds}.wav", "wb") as sound:
            sound.setparams((1, 1, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(8000 * seconds))
    Path("broken.wav").write_bytes(b"no sound")
    clips = [{"text": name, "audios": [f"{name}.wav"]} for name in ("1", "3", "broken")]
    assert result(clips, "drop(duration() > 2)") == clips[:1]
    silent = {"text": "none", "audios": []}
    assert result([*clips, silent], "drop(duration() > 2)") == [clips[0], silent]
    assert result([*clips, silent], "keep(duration() > 2)") == [clips[1]]
    for name, orientation in {"wide": 1, "turned": 6}.items():
        (exif := Image.Exif())[0x0112] = orientation
        Image.new("RGB", (40, 20)).save(f"{name}.jpg", exif=exif)
    photos = [{"text": name, "images": [f"{name}.jpg"]} for name in ("wide", "turned")]
    assert result(photos, "keep(aspect() < 1)") == photos[1:]


def test_images_and_columns_in_one_condition(drafted, call, jsonl):
    sizes = {"wide": (300, 50), "small": (60, 60), "icon": (16, 16), "broken": None}
    for name, size in sizes.items():
        Image.new("RGB", size).save(f"{name}.png") if size else jsonl(f"{name}.png", [])
    rows = [{"text": name, "photo": f"{name}.png"} for name in sizes]
    suggestion, _ = drafted(rows, 'drop(long_side() < 200, unless=text == "icon")')
    steps = [step.model_dump() for step in suggestion.operators]
    plan = call("create_plan", intent="", operators=steps, dataset_source={"path": "in.jsonl"}, export_path="out.jsonl")
    assert plan["ok"], plan["message"]
    call("apply_recipe", plan_path=plan["plan_path"], confirm=True)
    assert [row["text"] for row in jsonl("out.jsonl")] == ["wide", "icon"]


@pytest.mark.parametrize(
    ("program", "splits"),
    [
        ("split(TRAIN, 8, VALIDATION, 1, TEST, 1)", {"train": 0.8, "validation": 0.1, "test": 0.1}),
        ("split(VALIDATION, 0.05)", {"train": 0.95, "validation": 0.05}),
        ("split(TRAIN, 0.7)", {"train": 0.7, "test": 0.3}),
    ],
)
def test_splits(drafted, program, splits):
    assert drafted(POSTS, program)[0].output_options.splits == splits


@pytest.mark.parametrize(
    ("program", "named"),
    [
        ("keep(view_count > 1000)", "no column view_count"),
        ("keep(created > date(3))", "which year"),
        ("split(TEST, 500)", "What share"),
        ("dedupe(MEDIA)", "no images"),
        ("fix(body, LOWERCASE, where=verified)", "cannot be limited"),
    ],
)
def test_what_cannot_be_planned_is_a_question(drafted, program, named):
    assert named in drafted(POSTS, program)[0].problem


@pytest.mark.parametrize("program", ["take(2, body)", "drop(body > 3)", "shuffle(per=title)", "explode(body)"])
def test_no_argument_is_passed_over(drafted, program):
    with pytest.raises(Malformed):
        drafted(POSTS, program)


def test_cleaning_a_column_with_no_text_is_a_question(drafted):
    suggestion, _ = drafted([{"text": "A cat on a mat.", "images": ["cat.png"]}], "clean(images)")
    assert "holds no text" in suggestion.problem
