"""`import djx`, as a script uses it."""

import datetime
import gc
from pathlib import Path

import pandas
import polars
import pyarrow
import pytest
from fastmcp import Client

import djx

LONG = "A row that is long enough to stay."
ROWS = [{"n": 1, "text": LONG}, {"n": 2, "text": "short"}, {"n": 1, "text": LONG}, {"n": 4, "text": f"And: {LONG}"}]
KEPT = [ROWS[0], ROWS[3]]
REQUEST = "drop texts shorter than 20 characters, then remove duplicates"
SHORT_ROWS = {"text_length_filter": {"min_len": 20}}
SHOUT = {"python_lambda_mapper": {"lambda_str": "lambda row: {**row, 'text': row['text'].upper()}"}}


@pytest.fixture(autouse=True)
def shared_server(server, monkeypatch):
    monkeypatch.setattr("djx_clients.connection.inline.local_client", lambda _names: Client(server))


def hub_dataset(rows):
    import datasets

    return datasets.Dataset.from_list([{"n": 0, "text": f"Not selected. {LONG}"}, *rows]).select(
        range(1, len(rows) + 1)
    )


@pytest.mark.parametrize(
    "form",
    [list, iter, pandas.DataFrame, polars.DataFrame, polars.LazyFrame, pyarrow.Table.from_pylist, hub_dataset],
)
def test_each_form_of_dataset_goes_in_and_comes_out(form):
    result = djx.run(REQUEST, form(ROWS))
    assert (result.rows_in, result.rows_out, [step.rows_dropped for step in result.steps]) == (4, 2, [1, 1])
    assert result.to_list() == result.to_arrow().to_pylist() == result.to_polars().to_dicts() == KEPT
    assert result.to_pandas().to_dict("records") == result.to_dataset().to_list() == KEPT


def test_nothing_is_left_behind_once_the_result_is_let_go():
    result = djx.run([SHORT_ROWS], ROWS)
    assert result.export.exists()
    del result
    gc.collect()
    assert [path.name for path in Path().iterdir()] == [".djx"]
    assert not list(Path(".djx/staged").iterdir())


@pytest.mark.parametrize("name", ["out.jsonl", "out.json", "out.jsonl.gz", "out.csv", "out.tsv", "out.parquet"])
def test_a_named_export_is_written_and_read_back(jsonl, name):
    rows = [{"zip": "00123", "text": f'"{LONG}",\tand\na second line'}]
    assert djx.run([SHORT_ROWS], Path(jsonl("in.jsonl", rows)), name).to_list() == rows
    assert Path(name).is_file()


def test_values_come_back_as_they_went_in():
    rows = [{"text": LONG, "id": 2**60 + 1}, {"text": LONG, "day": datetime.date(2020, 1, 2), "blob": b"\xff"}]
    frame = djx.run([SHORT_ROWS], rows).to_pandas()
    assert (frame["id"][0], frame["day"][1], frame["blob"][1]) == (2**60 + 1, datetime.date(2020, 1, 2), b"\xff")
    assert djx.run([SHORT_ROWS], [rows[0], {"text": LONG}]).to_pandas()["id"][0] == 2**60 + 1


def test_a_frame_may_have_a_column_of_mixed_types():
    result = djx.run([SHORT_ROWS], pandas.DataFrame({"text": [LONG] * 3, "odd": [1, "one", float("nan")]}))
    assert [row["odd"] for row in result.to_list()] == [1, "one", None]
    assert "Wrote 3 rows to a temporary file." in repr(result)


def test_a_named_index_becomes_a_column_and_an_unnamed_one_is_left_out():
    frame = pandas.DataFrame(ROWS, index=[9, 3, 7, 1])
    assert djx.run(REQUEST, frame).to_list() == KEPT
    assert djx.run([SHORT_ROWS], frame.rename_axis("key")).to_pandas()["key"].tolist() == [9, 7, 1]


def test_dropped_rows_say_where_and_why(monkeypatch):
    monkeypatch.setattr("djx.results._PAGE_ROWS", 2)
    dropped = djx.run(REQUEST, [*ROWS, *[{"n": 5, "text": "tiny"}] * 3]).dropped()
    assert [(row["row"], row["step"]) for row in dropped] == [(2, 1), (3, 2), (5, 1), (6, 1), (7, 1)]
    assert (dropped[0]["text"], dropped[0]["operator"], dropped[1]["duplicate_of"]) == (
        "short",
        "text_length_filter",
        1,
    )
    assert "20" in dropped[0]["cause"]


def test_dropped_rows_are_whole_and_keep_columns_named_like_the_verdicts():
    row = {"text": "long " * 400, "cause": "mine", "input_cause": "mine too", "meta": {"tags": ["a"]}}
    [dropped] = djx.run([{"text_length_filter": {"max_len": 100}}], [*ROWS, row]).dropped()
    assert dropped.pop("cause") == "text_len 2000 is above the maximum 100"
    verdict = {"row": 5, "step": 1, "operator": "text_length_filter", "duplicate_of": None}
    assert dropped == verdict | {"input_input_cause": row.pop("cause")} | row


def test_dropped_rows_of_a_frame_have_times_and_bytes_as_text():
    frame = pandas.DataFrame({"text": [LONG, "short"], "at": datetime.datetime(2020, 1, 2), "blob": b"\xff"})
    [dropped] = djx.run([SHORT_ROWS], frame).dropped()
    assert (dropped["text"], dropped["at"], dropped["blob"]) == ("short", "2020-01-02T00:00:00", "_w==")


def test_dropped_rows_are_never_taken_from_an_input_that_has_changed(jsonl):
    result = djx.run([SHORT_ROWS], jsonl("in.jsonl", ROWS))
    jsonl("in.jsonl", ROWS[::-1])
    with pytest.warns(djx.DataWarning, match="input has changed"):
        [dropped] = result.dropped()
    assert (dropped["excerpt"], "text" in dropped) == ("short", False)


def test_rows_that_were_set_aside_are_a_warning(jsonl):
    Path("in.jsonl").write_text(Path(jsonl("in.jsonl", ROWS * 5)).read_text() + "{broken\n")
    with pytest.warns(djx.DataWarning, match="set aside"):
        result = djx.run([SHORT_ROWS], "in.jsonl")
    assert [row["row"] for row in result.set_aside()] == [21]


def test_a_plan_is_previewed_run_saved_and_run_on_other_data(jsonl):
    plan = djx.plan(REQUEST, ROWS)
    assert plan.steps[0] == djx.PlannedStep("text_length_filter", {"min_len": 20})
    assert djx.preview(plan).rows_out == 2
    first, second = djx.run(plan), djx.run(plan, ROWS[:2])
    assert (first.to_list(), second.to_list()) == (KEPT, KEPT[:1])
    plan.save("plan.yaml")
    assert djx.run("plan.yaml", jsonl("in.jsonl", ROWS), "out.jsonl").to_list() == jsonl("out.jsonl") == KEPT


def test_a_saved_plan_names_no_temporary_file(jsonl):
    djx.plan(REQUEST, ROWS).save("plan.yaml")
    djx.plan(REQUEST, jsonl("in.jsonl", ROWS)).save("of_file.yaml")
    assert "staged" not in Path("plan.yaml").read_text() + Path("of_file.yaml").read_text()
    assert djx.run("plan.yaml", ROWS).to_list() == djx.run("of_file.yaml").to_list() == KEPT


def test_one_step_or_a_profile_is_a_request():
    assert djx.run(SHORT_ROWS, polars.Series([LONG, "short"])).to_list() == [{"text": LONG}]
    profile = djx.profile(ROWS * 10)
    assert djx.plan(profile, ROWS).steps == profile.steps != []


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [((pandas.DataFrame(ROWS), REQUEST), "request first"), (([("text_length_filter", {})], ROWS), "A step is a name")],
)
def test_a_request_of_the_wrong_kind_is_told_what_to_be(arguments, advice):
    with pytest.raises(djx.Error, match=advice):
        djx.run(*arguments)


def test_a_recipes_own_export_is_only_for_its_own_dataset(jsonl):
    recipe = {"dataset_path": jsonl("in.jsonl", ROWS), "export_path": "out.jsonl", "process": [SHORT_ROWS]}
    djx.run(recipe)
    assert (djx.run(recipe, ROWS[:1]).rows_out, len(jsonl("out.jsonl"))) == (1, 3)


def test_a_profile_suggests_steps_that_run():
    profile = djx.profile(pandas.DataFrame(ROWS * 10))
    assert (profile.rows, profile.columns, profile.text_keys) == (40, ["n", "text"], ["text"])
    assert djx.run(profile.steps, ROWS * 10).rows_out < 40
    assert "<title>" in profile.report()


@pytest.mark.parametrize("call", [djx.run, djx.preview])
def test_code_runs_only_with_consent(call):
    with pytest.raises(djx.ConsentError, match="confirm=True") as refusal:
        call([SHOUT], ROWS)
    assert "python_lambda_mapper" in refusal.value.risks[0]
    with pytest.raises(djx.ConsentError):
        call({"dataset_path": "elsewhere.jsonl", "process": [SHOUT]}, ROWS)
    assert call([SHOUT], ROWS, confirm=True).steps[0].rows_changed == 4


def test_a_failure_carries_its_fix(jsonl):
    Path("mine.jsonl").write_text("{}\n")
    with pytest.raises(djx.Error, match=r"Next: .*overwrite") as failure:
        djx.run([SHORT_ROWS], ROWS, "mine.jsonl")
    assert failure.value.error_type == "file_exists"
    assert djx.run([SHORT_ROWS], ROWS, "mine.jsonl", overwrite=True).rows_out == 3
    with pytest.raises(djx.Error, match="text_length_filter"):
        djx.run(["text_lenght_filter"], ROWS)
    with pytest.raises(TypeError, match="Did you mean text_keys"):
        djx.run(REQUEST, ROWS, text_key="text")
    with pytest.raises(djx.Error, match="make each a row"):
        djx.run(REQUEST, [LONG, LONG])
    with pytest.raises(djx.Error, match="one split"):
        djx.run(REQUEST, {"train": ROWS})


def test_a_result_serves_after_a_change_of_folder(monkeypatch):
    result = djx.run([SHORT_ROWS], ROWS)
    Path("other").mkdir()
    monkeypatch.chdir("other")
    assert (len(result.dropped()), len(result.to_list())) == (1, 3)


def test_splits_come_back_by_name():
    frame = pandas.DataFrame({"text": [f"{LONG} {number}" for number in range(20)], "day": datetime.date(2020, 1, 2)})
    result = djx.run([SHORT_ROWS], frame, splits={"train": 0.75, "test": 0.25}, shard_rows=10)
    assert result.to_dataset().num_rows == {"train": 15, "test": 5}
    assert result.to_pandas("test")["day"][0] == datetime.date(2020, 1, 2)
    with pytest.raises(djx.Error, match="train, test"):
        result.to_pandas()


def test_several_files_are_all_read(jsonl):
    assert djx.run([SHORT_ROWS], [jsonl("a b.jsonl", ROWS), Path(jsonl("c.jsonl", ROWS))]).rows_in == 8


def test_media_paths_in_rows_start_from_the_current_folder():
    from PIL import Image

    for name, side in (("big.png", 50), ("small.png", 5)):
        Image.new("RGB", (side, side)).save(name)
    rows = [{"text": "A picture.", "images": [name]} for name in ("big.png", "small.png")]
    assert djx.run([{"image_shape_filter": {"min_width": 10}}], rows).to_list() == rows[:1]


def test_an_unclear_request_raises_its_numbered_question():
    request, rows = (
        "Some rows have links. Remove them.",
        [*KEPT, {"n": 5, "text": "See https://example.com/a for more."}],
    )
    with pytest.raises(djx.QuestionError, match=r"(?s)  1\. .*  2\. .*answers=\[1\]") as unclear:
        djx.run(request, rows)
    [question] = unclear.value.questions
    assert {djx.run(request, rows, answers=[choice.number]).rows_out for choice in question.choices} == {3, 2}


def test_a_sentence_may_ask_for_splits_with_no_export():
    rows = [{"text": f"{LONG} {number}"} for number in range(20)]
    result = djx.run("remove duplicates and split 90/10 into train and validation", pandas.DataFrame(rows))
    assert result.to_dataset().num_rows == {"train": 18, "validation": 2}
