"""Requests, judged by the rows that come out. The steps run in this process; test_asking.py goes through the tools."""

import random
from pathlib import Path

import pytest
from support.small_datasets import CHATS, ORDERS, PAIRS, POSTS

from djx_core.datasets.source import DatasetSource
from djx_core.planner import suggest_operators
from djx_core.planner.creation import inspected
from djx_core.planner.data import describe_data
from djx_core.planner.trial import Trials


@pytest.fixture
def planned(jsonl):
    def plan(rows, request, answers=()):
        profile = inspected(DatasetSource(path=jsonl("in.jsonl", rows)), None)
        suggestion = suggest_operators(request, dataset_profile=profile, mode="offline", answers=answers)
        return suggestion, describe_data(None, profile)

    return plan


@pytest.fixture
def result(planned):
    """The rows that come out of the likeliest reading."""

    def run(rows, request):
        suggestion, data = planned(rows, request)
        if any(question.choices for question in suggestion.unresolved):
            suggestion, data = planned(rows, request, [1])
        assert not suggestion.unresolved, suggestion.problem
        return Trials(data).of(suggestion.operators).after

    return run


@pytest.mark.parametrize(
    ("rows", "request_text", "kept"),
    [
        (POSTS, "drop patents under 5 words", "1246"),
        (POSTS, "drop short posts (under 13 characters)", "1246"),
        (POSTS, "drop rows shorter than 3 or longer than 12 words", "124"),
        (POSTS, "正文不到15个字的没啥信息量，删掉吧", "1246"),
        (POSTS, "drop rows where votes is below 14", "1245"),
        (POSTS, "14票以下的不要", "1245"),
        (POSTS, "only baking and cycling posts with more than 14 votes", "24"),
        (POSTS, "Remove posts with fewer than 20 votes, unless they're from garden.", "2456"),
        (POSTS, "除了baking，别的都要", "2356"),
        (POSTS, "cycling的删掉，不过票数超过30的可以留着", "12456"),
        (POSTS, "Anything created in 2024 or later has to go.", "126"),
        (POSTS, "筛出2024年上半年的", "34"),
        (POSTS, "drop unverified posts", "1246"),
        (POSTS, "We got hit by spam. Drop any post mentioning casino or payday loan.", "12456"),
        (POSTS, "drop rows with links or e-mails", "2356"),
        (POSTS, "remove everything that doesn't mention rotor", "2"),
        (POSTS, "不用去重，重复的我故意留的。只把正文为空的删了就行", "12346"),
        (POSTS, "dedupe by title, keeping the one with the most votes", "23456"),
        (POSTS, "标题相同的只留第一条", "12356"),
        (POSTS, "baking只留票数20以上的，其他的票数得有10", "24"),
        (POSTS, "remove duplicates", "123456"),
        (POSTS, "top 2 posts by votes", "42"),
        (POSTS, "按created从早到晚排，取前2条", "62"),
        (CHATS, 'Drop a chat if the assistant says "I\'m sorry". Users saying it is fine.', "1345"),
        (CHATS, "drop refusals and chats with an empty message", "134"),
        (CHATS, "keep chats that end with an assistant turn", "1235"),
        (CHATS, "同一个角色连着说了两次的对话请过滤掉", "1235"),
        (CHATS, "只要带 system prompt 的对话", "1"),
        (CHATS, "Several chats start with the same first user message. Keep just the first of each.", "1345"),
        (PAIRS, "Keep a pair only if chosen is rated higher than rejected. Ties are no good for DPO.", "13"),
        (PAIRS, "去掉chosen和rejected相同的，只留分差至少2分的，按prompt去重", "1"),
        (
            PAIRS,
            "drop pairs where chosen and rejected are the same, keep those with a score gap of at least 2, "
            "dedupe by prompt",
            "1",
        ),
        (POSTS, "garden stays no matter what, everything else needs 30+ votes", "2456"),
        (POSTS, "别按votes过滤，只是按它从高到低排一下，取前2条", "42"),
        (CHATS, "drop refusals, unless the chat has a system prompt", "1345"),
        (POSTS, "drop Chinese posts with more than 3 votes", "12345"),
        (PAIRS, "只留 chosen 比 rejected 短的", "3"),
    ],
)
def test_a_request_keeps_the_rows_that_it_describes(result, rows, request_text, kept):
    assert "".join(str(row["id"]) for row in result(rows, request_text)) == kept


@pytest.mark.parametrize(
    ("request_text", "texts", "expected"),
    [
        ("drop texts under 3 characters", ["ab", "abc"], ["abc"]),
        ("keep texts over 3 characters", ["abc", "abcd"], ["abcd"]),
        ("at most 5 characters", ["a", "abcde", "abcdef"], ["a", "abcde"]),
        ("drop texts of 2 to 3 characters", ["a", "ab", "abc", "abcd"], ["a", "abcd"]),
        ("3字以上的不要", ["一二三", "一二三四"], ["一二三"]),
        ("只保留包含“猫”的文本", ["有猫", "有狗"], ["有猫"]),
        ("Don't drop the rows that have links, just take the links out.", ["a http://b.org/c", "d"], ["a ", "d"]),
        ("remove emails, keep the links", ["a@b.com www.c.org"], [" www.c.org"]),
        ("redact PII but leave emails alone", ["a@b.com 10.2.3.4"], ["a@b.com [IP]"]),
        ("normalise whitespace and fix broken unicode", ["a  cafÃ©"], ["a café"]),
        ("全角字母数字转半角，中文标点别动", ["ＸＬ９，好"], ["XL9，好"]),
    ],
)
def test_a_request_changes_the_text_as_it_says(result, request_text, texts, expected):
    assert [row["text"] for row in result([{"text": text} for text in texts], request_text)] == expected


@pytest.mark.parametrize(
    ("request_text", "first_row"),
    [
        (
            "Rename body to text, keep only id and text, and lowercase the text",
            {"id": 2, "text": POSTS[1]["body"].lower()},
        ),
        ("keep only id and title, sorted by votes descending", {"id": 2, "title": "Squeaky brakes"}),
        ("meta里的site提到最外层，最后只保留id和site", {"id": 2, "site": "cycling"}),
        ("再加一列version，值填v3，只输出id和version", {"id": 2, "version": "v3"}),
    ],
)
def test_later_steps_follow_the_columns(result, request_text, first_row):
    assert result(POSTS[1:3], request_text)[0] == first_row


@pytest.mark.parametrize(
    ("request_text", "named"),
    [
        ("keep rows where view_count is over 1000", "no column view_count"),
        ("drop sarcastic posts under 10 words", "sarcastic"),
        ("remove links except the github ones", "except"),
        ("remove duplicates and book me a flight", "book"),
        ("keep posts with votes above 30 and below 5", "Which of these"),
        ("dedupe by annotator", "no column annotator"),
        ("dedupe the images", "no images"),
        ("The posts are full of links.", "What exactly"),
        ("把粉丝数少于10的删掉", "粉丝"),
    ],
)
def test_what_is_not_understood_is_asked_about(planned, request_text, named):
    assert named in planned(POSTS, request_text)[0].problem


def test_a_plan_that_leaves_nothing_is_offered_with_its_effect_until_it_is_confirmed(planned):
    [question] = planned(POSTS, "drop posts with fewer than 500 votes or no votes")[0].unresolved
    assert question.choices[0].effect == "keeps 0 of 6 sampled rows"
    assert not planned(POSTS, "drop posts with fewer than 500 votes or no votes", [1])[0].unresolved


@pytest.mark.parametrize(
    ("rows", "request_text", "kept"),
    [
        (ORDERS, "drop the cancelled orders from before March 2024, unless they are over $100", "234"),
        (POSTS, "cycling的删掉，不过票数超过30的可以留着", "12456"),
        (POSTS, "strip html, mask phone numbers, drop posts under 5 words, remove duplicates, then sort by id", "1246"),
        (PAIRS, "去掉chosen和rejected相同的，只留分差至少2分的，按prompt去重", "1"),
        (PAIRS[2:], "drop pairs where chosen and rejected are the same", "34"),
    ],
)
def test_plain_commands_need_no_confirmation(planned, rows, request_text, kept):
    suggestion, data = planned(rows, request_text)
    assert not suggestion.unresolved, suggestion.problem
    assert "".join(str(row["id"]) for row in Trials(data).of(suggestion.operators).after) == kept


def test_background_is_shown_and_steps_are_said_back_in_the_users_language(planned):
    suggestion, _ = planned(POSTS, "这批数据要拿去微调。标题重复的去掉，票数低于5的不要")
    assert suggestion.background == ["这批数据要拿去微调"]
    assert [each.summary for each in suggestion.explanations] == ["按title去重，保留第一条", "丢弃：meta.votes小于 5"]


@pytest.mark.parametrize(
    ("request_text", "modality", "steps"),
    [
        ("文生图数据：图高至少768", "image", {"image_shape_filter": {"min_height": 768}}),
        ("drop images smaller than 640x480", "image", {"image_shape_filter": {"min_width": 640, "min_height": 480}}),
        ("大于5M的图片删掉", "image", {"image_size_filter": {"max_size": "5120KB"}}),
        (
            "drop a row if any image is under 200 px wide",
            "image",
            {"image_shape_filter": {"min_width": 200, "any_or_all": "all"}},
        ),
        ("videos of 5 s to 2 min", "", {"video_duration_filter": {"min_duration": 5, "max_duration": 120}}),
        ("drop NSFW videos, sampling 5 frames", "", {"video_nsfw_filter": {"frame_num": 5}}),
        ("按5-gram算，词重复率不超过两成", "", {"word_repetition_filter": {"rep_len": 5, "max_ratio": 0.2}}),
        ("对 content 字段去重", "", {"key_deduplicator": {"keys": ["content"]}}),
        ("in the body column, strip html", "", {"html_text_mapper": {"text_key": "body"}}),
        ("text_length_filter min_len=50 max_len=900", "", {"text_length_filter": {"min_len": 50, "max_len": 900}}),
        ("translate the text into French", "", {"prompt_mapper": {"output": "text"}}),
    ],
)
def test_steps_that_need_no_dataset(request_text, modality, steps):
    planned = suggest_operators(request_text, modality=modality, mode="offline").operators
    assert [step.name for step in planned] == list(steps)
    assert all(steps[step.name].items() <= step.params.items() for step in planned)


def test_duplicate_images_are_those_with_the_same_bytes(result):
    for name, content in {"a.png": b"one", "b.png": b"two", "c.png": b"one"}.items():
        Path(name).write_bytes(content)
    rows = [{"text": f"Picture {name} of the set", "images": [f"{name}.png"]} for name in "abc"]
    assert result(rows, "remove duplicate images") == rows[:2]


def test_jumbled_requests_get_a_plan_or_a_question(planned):
    words = (
        "drop keep only not unless and or , . ( ) rows body votes baking links 3 20% under words same by replace with "
        'rename to sort dedupe split "x" 2024 first each 删掉 只留 的 不要 以上 除了 其余 按 去重 换成 把 标题 前 条'
    ).split()
    chance = random.Random(0)
    for _ in range(40):
        suggestion, _ = planned(POSTS, " ".join(chance.choices(words, k=chance.randint(2, 10))))
        assert suggestion.operators or suggestion.unresolved or suggestion.output_options
