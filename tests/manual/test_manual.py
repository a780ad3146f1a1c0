"""The manual is true: generated pages are current, links lead somewhere, and the examples run."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from support.processes import DJX
from write_reference import PROJECT, generated_files

from djx_clients.cli.main import build_parser

PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md"), *PROJECT.glob("skills/*/*.md")])
RUN_IN_FULL = ["README.md", "README.zh.md", "docs/getting-started.md", "skills/djx/SKILL.md"]


def commands(page):
    """The djx commands in a page's shell blocks."""
    blocks = "".join(re.findall(r"^```sh\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE))
    return re.findall(r"^(?:\w+=\S+ )*(?:uv run (?:--\S+ \S+ )?)?(djx .*)", blocks.replace("\\\n", " "), re.MULTILINE)


def test_references_and_schema_snapshots_are_current():
    stale = [path.name for path, content in generated_files().items() if path.read_text(encoding="utf-8") != content]
    assert not stale, "run python scripts/write_reference.py, and review the change"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_exist_and_commands_parse(page):
    for link in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / link).exists(), link
    for command in commands(page):
        words = shlex.split(re.split(r" (?:[<>|]|&&) ", command)[0], comments=True)
        assert build_parser().parse_args(words[1:]).command


@pytest.mark.parametrize("page", RUN_IN_FULL)
def test_examples_run(page, installed_djx):
    shutil.copytree(PROJECT / "examples", "examples")
    environment = {
        **os.environ,
        "PATH": f"{Path(DJX).parent}{os.pathsep}{os.environ['PATH']}",
        "DJX_SERVER": "",
        "XDG_RUNTIME_DIR": str(installed_djx.sockets),
    }
    examples = commands(PROJECT / page)
    assert examples
    for command in examples:
        done = subprocess.run(command, shell=True, input="y\n", env=environment, capture_output=True, text=True)
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
