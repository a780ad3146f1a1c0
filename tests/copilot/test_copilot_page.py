"""The chat page, in real Chromium."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from copilot_support import echo
from playwright.sync_api import expect, sync_playwright
from support.scripted_model import Reply

RECIPE = "process:\n  - text_length_filter:\n      min_len: 10"
ANSWER = f"Use **length** &amp; `a < b`:\n\n```yaml\n{RECIPE}\n```\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n3. third"
MARKUP = """<script>window.ran = 1</script>

Inline <img src="{url}/one.png" onerror="window.ran = 1"> ![a picture]({url}/two.png)
[a link](javascript:window.ran=1) <a href="{url}">raw</a> [the docs](https://docs.example/page)"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser_thread():
    """Playwright keeps an event loop running, which would stop other code in this thread from starting one."""
    with ThreadPoolExecutor(1) as thread:
        playwright = thread.submit(lambda: sync_playwright().start()).result()
        browser = thread.submit(playwright.chromium.launch, executable_path=shutil.which("chromium")).result()
        yield thread, browser
        thread.submit(browser.close).result()
        thread.submit(playwright.stop).result()


@pytest.fixture
def browse(browser_thread):
    """`browse(visitor, steps)` runs `steps(page)`. The page must raise no error and load nothing from elsewhere."""
    thread, browser = browser_thread

    def run(visitor, steps, locale):
        with browser.new_context(locale=locale, permissions=["clipboard-read", "clipboard-write"]) as context:
            page, errors, addresses = context.new_page(), [], []
            page.on("pageerror", lambda error: errors.append(error))
            page.on("request", lambda request: addresses.append(request.url))
            page.on("dialog", lambda dialog: dialog.accept())
            page.goto(visitor.url)
            steps(page)
        assert errors == []
        assert [url for url in addresses if not url.startswith(visitor.url) or url.endswith(".png")] == []

    return lambda visitor, steps, locale="en-US": thread.submit(run, visitor, steps, locale).result()


def ask(page, text):
    page.locator("#question").fill(text)
    page.keyboard.press("Enter")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_conversation_from_question_to_feedback_history_and_clearing(model, visitor, browse):
    model.script(Reply(tool_calls=[("get_operator_info", {"operator_name": "text_length_filter"})]), ANSWER, echo)

    def steps(page):
        ask(page, "Short rows?")
        expect(page.locator(".text p").first).to_have_text("Use length & a < b:")
        expect(page.locator(".text td")).to_have_text(["1", "2"])
        expect(page.locator(".text ol")).to_have_attribute("start", "3")
        expect(page.locator(".tool summary")).to_have_text("get_operator_info text_length_filter")
        expect(page.locator(".sources li")).to_contain_text("text_length_filter.py")
        page.locator("figure .copy").click()
        expect(page.locator("figure .copy")).to_have_text("Copied")
        assert page.evaluate("navigator.clipboard.readText()") == RECIPE
        button(page, "Dislike").click()
        page.get_by_placeholder("What was wrong?").fill("too short")
        page.keyboard.press("Enter")
        expect(page.get_by_text("Thank you.")).to_be_visible()

        button(page, "New chat").click()
        ask(page, "Another")
        expect(page.locator("#history li")).to_have_text(["Another", "Short rows?"])
        page.reload()
        expect(page.locator(".text")).to_have_text("about Another")
        button(page, "Short rows?").click()
        expect(button(page, "Dislike")).to_have_attribute("aria-pressed", "true")
        expect(page.locator(".sources li")).to_have_count(1)
        button(page, "Clear").click()
        expect(page.locator("#history li")).to_have_text(["Another"])

    browse(visitor, steps)
    assert len(list(Path("sessions").glob("*.json"))) == 1
    stored = [json.loads(file.read_bytes()) for file in Path("sessions/feedback").iterdir()]
    assert {(each["comment"], each["question"]) for each in stored} >= {("too short", "Short rows?")}


def test_no_text_becomes_markup_or_loads_an_image(model, visitor, browse):
    markup = MARKUP.format(url=visitor.url)
    model.script(Reply(tool_calls=[("get_operator_info", {"operator_name": markup})]), markup)

    def steps(page):
        ask(page, markup)
        for _ in ("streamed", "from the history"):
            expect(button(page, "Like")).to_be_visible()
            expect(page.locator(".text")).to_contain_text("<script>window.ran = 1</script>")
            assert page.locator(".question").text_content() == markup
            assert page.locator("#messages :is(img, script), #history :is(img, script)").count() == 0
            assert page.locator("#messages a[href^=javascript]").count() == 0
            expect(page.get_by_role("link", name="the docs")).to_have_attribute("href", "https://docs.example/page")
            assert page.evaluate("window.ran") is None
            page.reload()

    browse(visitor, steps)


def test_the_token_stop_and_a_failure_in_chinese(model, start, browse):
    model.script(Reply("很长的回答。" * 3000, piece_delay=0.01), Reply(status=429))

    def steps(page):
        ask(page, "你好")
        page.get_by_label("此服务需要访问令牌。").fill("the-token")
        page.keyboard.press("Enter")
        expect(page.locator(".text")).to_contain_text("很长的回答")
        button(page, "停止").click()
        expect(page.locator(".note")).to_contain_text("已停止")
        assert model.abandoned.wait(20)
        ask(page, "再问")
        expect(page.get_by_role("alert")).to_contain_text("quota")
        expect(page.locator("#question")).to_have_value("再问")
        button(page, "English").click()
        expect(page.locator(".note")).to_contain_text("Stopped")

    browse(start(DJX_TOKEN="the-token"), steps, locale="zh-CN")
