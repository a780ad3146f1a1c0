from pathlib import Path

import psutil
import pytest
from support.processes import wait_until


@pytest.fixture
def file():
    Path("notes.txt").write_bytes("one\r\n二\r\nthree\r\nfour".encode())
    return Path("notes.txt")


@pytest.mark.parametrize("ranges", [[2, 3], "2-3", "2:3", "2,3", "[2, 3]", [-3, -2], "-3:-2"])
def test_every_spelling_of_a_range(call, file, ranges):
    viewed = call("view_text_file", file_path=str(file), ranges=ranges)
    assert (viewed["content"], viewed["line_range"], viewed["line_count"]) == ("2: 二\n3: three", [2, 3], 4)


@pytest.mark.parametrize("ranges", [[3, 2], [0, 1], [9, 12], [1], [], "some"])
def test_a_bad_range_changes_nothing(call, file, ranges):
    before = file.read_bytes()
    assert call("write_text_file", file_path=str(file), content="x", ranges=ranges)["error_type"] == "invalid_ranges"
    assert file.read_bytes() == before


def test_edits_keep_the_rest_of_the_file_and_its_mode(call, file):
    file.chmod(0o750)
    call("write_text_file", file_path=str(file), content="2\n2b", ranges=[2, 3])
    assert file.read_bytes() == b"one\r\n2\r\n2b\r\nfour"
    call("insert_text_file", file_path=str(file), content="zero", line_number=1)
    call("insert_text_file", file_path=str(file), content="five\n", line_number=6)
    assert file.read_bytes() == b"zero\r\none\r\n2\r\n2b\r\nfour\r\nfive\r\n"
    assert file.stat().st_mode & 0o777 == 0o750
    assert call("insert_text_file", file_path=str(file), line_number=8)["error_type"] == "invalid_line_number"


def test_a_long_file_is_cut_with_a_way_to_the_rest(call):
    assert call("view_text_file", file_path="new/long.txt")["error_type"] == "file_not_found"
    call("write_text_file", file_path="new/long.txt", content=("x" * 99 + "\n") * 2000)
    viewed = call("view_text_file", file_path="new/long.txt")
    assert viewed["line_count"] == 2000
    assert f"line {viewed['line_range'][1] + 1}" in viewed["next_actions"][0]


def test_commands_give_their_output_without_keys(call, monkeypatch):
    monkeypatch.setenv("DASHSCOPE_API_KEY", "sk-not-a-real-key")
    failed = call("execute_shell_command", command="echo $DASHSCOPE_API_KEY; echo oops >&2; exit 3")
    assert [failed[key] for key in ("error_type", "returncode", "stdout", "stderr")] == [
        "command_failed",
        3,
        "***\n",
        "oops\n",
    ]
    assert call("execute_python_code", code="print('六' * 2)")["stdout"] == "六六\n"


def test_a_time_limit_ends_the_children_too(call):
    result = call("execute_shell_command", command="sleep 300 & echo $!; wait", timeout=1)
    assert result["error_type"] == "timeout"
    wait_until(lambda: not psutil.pid_exists(int(result["stdout"])), seconds=10)
