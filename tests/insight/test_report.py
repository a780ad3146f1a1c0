import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

MARKUP = "</td></script><img src=x onerror=\"document.title='run'\"><script>document.title='run'</script>"
SHORT_ROWS_GO = {"text_length_filter": {"min_len": 120}}
PADDING = (
    " And a good deal more text follows, so that this row is long enough to pass the filter with some room to spare."
)


@pytest.fixture(params=["preview", "run"])
def page_of(request, call, applied):
    def write(payload, **options):
        if request.param == "preview":
            result = call("preview_plan", plan_payload=payload, html_path="report.html", confirm=True, **options)
        else:
            applied(payload)
            result = call("write_report", html_path="report.html", **options)
        assert result["ok"], result
        return Path(result["html_path"]).read_text()

    return write


def test_what_a_later_step_removes_is_masked_everywhere(recipe, page_of):
    rows = [
        "dropped early: secret1@example.com",
        f"  edited\u00a0early: secret2@example.com and Secretname.{PADDING}",
        f"spelt oddly: ｓｅｃｒｅｔ3＠example.com.{PADDING}",
        f"{'x ' * 243}secret4@example.com is cut in two by the end of the record's excerpt. ",
        {"text": ["secret5@example.com"]},
        f"call me on\n13812345678.{PADDING}",
    ]
    process = [
        SHORT_ROWS_GO,
        {"whitespace_normalization_mapper": {}},
        {"fix_unicode_mapper": {"normalization": "NFKC"}},
        {"text_length_filter": {"max_len": 400}},
        {"clean_email_mapper": {}},
        {"replace_content_mapper": {"pattern": "Secretname", "repl": "[name]"}},
        {"pii_redaction_mapper": {}},
    ]
    payload = {"recipe": recipe(process, rows), "user_intent": "take out Secretname"}
    page = page_of(payload)
    assert not [word for word in ("secret", "Secretname", "ｓｅｃ", "13812345678") if word in page]
    assert all(words in page for words in ("dropped early", "edited", "[name]", "call me on"))
    assert all(word in page_of(payload, unmasked=True) for word in ("secret1@example.com", "Secretname", "13812345678"))


def test_nothing_from_before_a_users_mapper_is_shown(recipe, page_of):
    code = "lambda row: {**row, 'text': row['text'].replace('Secretname', 'someone')}"
    process = [SHORT_ROWS_GO, {"python_lambda_mapper": {"lambda_str": code}}]
    page = page_of(recipe(process, ["Secretname", f"Ask Secretname.{PADDING}"]))
    assert "Secretname" not in page and "<ins>someone</ins>" in page


def test_a_replacement_of_spaces_is_not_taken_for_redaction(recipe, page_of):
    page = page_of(recipe([{"replace_content_mapper": {"pattern": r"\s{2,}", "repl": " "}}], ["two  spaces"]))
    assert "·</del>" in page and 'class="mask"' not in page


def test_a_report_replaces_only_a_report(call, recipe, applied):
    applied(recipe([SHORT_ROWS_GO], ["a", PADDING * 2]))
    Path("mine.html").write_text("<p>mine")
    Path("link.html").symlink_to("in.jsonl")
    Path("data").mkdir()
    shutil.copy("in.jsonl", "data")
    assert call("write_report", html_path="mine.html")["error_type"] == "file_exists"
    for path in ("in.jsonl", "out.jsonl", "link.html"):
        assert call("write_report", html_path=path)["error_type"] == "report_path_invalid"
    inside = call("write_report", html_path="data/report.html", dataset_source={"path": "data"})
    assert inside["error_type"] == "report_path_invalid"
    assert Path("mine.html").read_text() == "<p>mine"
    assert call("write_report", html_path="new/report.html")["ok"]
    assert call("write_report", html_path="new/report.html", dataset_source={"path": "data"})["ok"]


def test_a_page_stays_under_five_megabytes(call, recipe, applied):
    """Quotation marks grow fivefold when escaped."""
    applied(recipe([{"text_length_filter": {"max_len": 100}}], ["a row that is kept", *['"' * 600] * 9000]))
    assert call("write_report", html_path="report.html")["ok"]
    page = Path("report.html").read_text()
    assert len(page.encode()) < 5_000_000 and "of the 9,000" in page


def test_a_failed_run_has_a_report(call, recipe):
    assert not call("apply_recipe", plan_payload=recipe([SHORT_ROWS_GO], ["too short"]), confirm=True)["ok"]
    assert call("write_report", html_path="report.html")["ok"]
    assert all(words in Path("report.html").read_text() for words in ("did not finish", "too short"))


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_pages_in_a_browser(call, recipe):
    rows = [
        MARKUP,
        "好评，很喜欢",
        *[f"short {n}" for n in range(40)],
        f" {MARKUP}{PADDING}",
        {"text": PADDING * 2, MARKUP: 1},
    ]
    payload = recipe([{"whitespace_normalization_mapper": {}}, SHORT_ROWS_GO], rows)
    call("preview_plan", plan_payload=payload, html_path="preview.html")
    call("write_report", html_path="profile.html", dataset_source={"path": "in.jsonl"})
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 800})
        requests, complaints = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        addresses = [Path(name).absolute().as_uri() for name in ("profile.html", "preview.html")]
        for address in addresses:
            page.goto(address)
            assert MARKUP in page.inner_text("main") and page.title().endswith("of in.jsonl")
            assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.inner_text(".bound") == "min 120"
        shown = page.locator(".rows tbody tr:visible")
        assert shown.count() == 25
        page.click("#more")
        assert shown.count() == 42
        page.fill("#search", "喜欢")
        assert shown.count() == 1 and "好评" in shown.inner_text()
        light = page.evaluate("getComputedStyle(document.body).backgroundColor")
        page.emulate_media(color_scheme="dark")
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
        assert (requests, complaints) == (addresses, [])
