from pathlib import Path

import pytest

from djx_core.access import Access, use_access
from djx_core.catalog import load_catalog
from djx_core.catalog.needs import missing_needs
from djx_core.errors import DjxError

HAIKU = '''
import a_package_nobody_has
from data_juicer.ops.base_op import OPERATORS, Filter

open("ran", "w")
OP_NAME = "haiku" + "_filter"
LINES = 3

@OPERATORS.register_module(OP_NAME)
class HaikuFilter(Filter):
    """Keeps poems with the right number of syllables. 保留音节正确的俳句。"""

    def __init__(self, form: str, lines: int = LINES, *args, seed=open("ran", "w"), **kwargs):
        """
        :param lines: how many
            lines a poem has
        """
'''


@pytest.fixture
def haiku():
    Path("haiku.py").write_text(HAIKU, encoding="utf-8-sig")
    return ["haiku.py"]


def test_a_custom_operator_is_read_without_being_run(haiku):
    operator = load_catalog(haiku * 2).operators["haiku_filter"]
    form, lines, seed = operator.own_parameters
    assert (operator.type, operator.custom, form.required) == ("filter", True, True)
    assert (lines.default, lines.description) == (3, "how many lines a poem has")
    assert (seed.default, seed.default_repr) == (None, "open('ran', 'w')")
    assert operator.parameters["reversed_range"].common
    assert [need.name for need in missing_needs(operator)] == ["a_package_nobody_has"]
    assert not Path("ran").exists()
    assert "haiku_filter" not in load_catalog().operators


@pytest.mark.parametrize("intent", ["count the syllables in poems", "俳句"])
def test_a_custom_operator_is_found_from_its_docstring(call, haiku, intent):
    found = call("retrieve_operators", intent=intent, custom_operator_paths=haiku)
    assert (found["candidate_names"][0], found["gap_detected"]) == ("haiku_filter", False)
    other = call("retrieve_operators", intent="keep texts with the right number of words", custom_operator_paths=haiku)
    assert other["candidate_names"][0] == "words_num_filter"


def test_a_package_may_inherit_from_its_own_files_and_the_engines():
    Path("mine").mkdir()
    Path("mine/__init__.py").write_text("from .strict import Strict")
    Path("mine/base.py").write_text(
        "from data_juicer.ops.filter import PerplexityFilter\n"
        "class Base(PerplexityFilter):\n def __init__(self, margin=-2 * 4, **kwargs): ...\n"
    )
    Path("mine/strict.py").write_text(
        "from mine.base import Base\n@OPERATORS.register_module('strict')\nclass Strict(Base): ...\n"
    )
    operator = load_catalog(["mine"]).operators["strict"]
    assert operator.type == "filter"
    assert (operator.parameters["margin"].default, operator.parameters["max_ppl"].default) == (-8, 1500)
    assert "mine" not in operator.imports


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def broken(:\n", "line 1 is not valid Python"),
        ("\0", "null bytes"),
        ("x = " + "-" * 50_000 + "1", "too deeply"),
        ("@OPERATORS.register_module('clean_ip_mapper')\nclass A: ...", "Rename it"),
        (None, "does not exist"),
    ],
    ids=["syntax", "binary", "deep", "taken", "absent"],
)
def test_a_bad_file_is_named_with_its_cause(call, source, cause):
    if source:
        Path("bad.py").write_text(source)
    result = call("list_operator_catalog", custom_operator_paths=["bad.py"])
    assert result["error_type"] == "custom_operator_invalid"
    assert cause in result["message"] and "bad.py" in result["message"]


def test_constants_that_would_explode_are_not_worked_out():
    doubling = "".join(f"v{n + 1} = [v{n}, v{n}]\n" for n in range(60))
    Path("big.py").write_text(
        f"v0 = 1\n{doubling}a = a\n@OPERATORS.register_module('big_mapper')\nclass Big:\n"
        " def __init__(self, x=v60, y=a, z=1 << 10**9, w='a' * 99999999999, u=1 / 0, n=1 << 100): ...\n"
    )
    parameters = load_catalog(["big.py"]).operators["big_mapper"].parameters
    assert [parameter.default for parameter in parameters.values()] == [None] * 5 + [1 << 100]


def test_files_outside_the_root_are_not_read(tmp_path):
    Path("root/mine").mkdir(parents=True)
    Path("outside.py").write_text("SECRET = 'hidden'")
    Path("root/mine/__init__.py").write_text(
        "from ...outside import SECRET\n"
        "@OPERATORS.register_module('a_mapper')\nclass A:\n def __init__(s, x=SECRET): ..."
    )
    with use_access(Access(root=tmp_path / "root")):
        assert load_catalog(["root/mine"]).operators["a_mapper"].parameters["x"].default is None
        with pytest.raises(DjxError, match="outside"):
            load_catalog(["outside.py"])
