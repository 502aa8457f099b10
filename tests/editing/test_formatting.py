"""The formatter: what it changes, and all that it must not."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_text import blocks

from rulewright.dsl import formatting
from rulewright.dsl.diagnostics import Report, RulesError
from rulewright.dsl.parser import parse
from rulewright.dsl.source import Source, normalised

GAMES = Path(__file__).parents[2] / "games"

CASES = {
    "indentation": ("  a:\n   b:\n\t\tc\n   d\n  e", "a:\n    b:\n        c\n    d\ne\n"),
    "spacing": (
        "set  x . y to( 1+2 )*[ a ,b ] ,if c>=3 :go\n",
        "set x.y to (1 + 2) * [a, b], if c >= 3: go\n",
    ),
    "signs": ("add -1 to a-b-2 - 3*-c\n", "add -1 to a-b - 2 - 3 * -c\n"),
    "types and versions": ("a : yes / no\nversion:1.2\nb:6/2\n", "a: yes/no\nversion: 1.2\nb: 6 / 2\n"),
    "text": ('say   "a  ,b {x+1} # c"\n', 'say "a  ,b {x+1} # c"\n'),
    "blank lines": ("\n\n# Heading  \n\n\n\n# About a\na\n \n\n", "# Heading\n\n# About a\na\n"),
    "comments above": (
        "a:\n  # first\n  b:\n    c\n    # last\n  # of a\n#  off\n  d\n  # end\n",
        "a:\n    # first\n    b:\n        c\n        # last\n    # of a\n#  off\n    d\n    # end\n",
    ),
    "comments beside": ("a# one\nlonger       #two\nb\n", "a       # one\nlonger  #two\nb\n"),
    "continued lines": (
        "let a be [\n  1,\n # why\n  2\n]\nif a and\n b:\n c\n",
        "let a be [\n    1,\n    # why\n    2\n]\nif a and\n        b:\n    c\n",
    ),
    "a map": (
        "map:\n |# S1 .\n   |  . 龍   #\n |🐉 . x\n",
        "map:\n    | #  S1 .\n    | .  龍 #\n    | 🐉 .  x\n",
    ),
    "a table": (
        "table of A:\n |name|n\n |-|-|\n # note\n |龍龍龍|1,  2|\n |e\u0301||\n",
        "table of A:\n    | name   | n     |\n    | ------ | ----- |\n    # note\n"
        "    | 龍龍龍 | 1,  2 |\n    | e\u0301      |       |\n",
    ),
    "typed characters": ("a\u00a0: “Prêt\u00a0?” ≤ 1 # e\u0301\n", "a: “Prêt\u00a0?” ≤ 1  # e\u0301\n"),
    "line ends": ("a :\r\n b\r\n c\n", "a:\r\n    b\r\n    c\r\n"),
    "nothing": (" \n", ""),
}


def formatted(path, text):
    return formatting.formatted(Source(path, path, text))


def tree(text):
    """What the compiler would be given, worked out apart from the formatter's own proof."""

    def items(run):
        return [(item.sort, item.text, items(item.items)) for item in run]

    def row(text):
        cells = [cell.split() for cell in text.strip().removesuffix("|").split("|")[1:]]
        return "".join(sum(cells, [])).strip("-:") and cells

    def line(each):
        return items(each.run), each.opens, list(map(line, each.block)), [row(r.span.text) for r in each.rows]

    report = Report()
    lines = parse(Source("a", "a", text), report)
    return None if report.diagnostics else list(map(line, lines))


def visible(text):
    return re.sub(r"[\s:-]", "", Source("a", "a", text).text.replace("|", ""))


@pytest.mark.parametrize("name", CASES)
def test_layout(name):
    before, after = CASES[name]
    assert formatted("a", before) == after
    assert formatted("a", after) == after


def check_properties(text):
    if tree(text) is None:
        with pytest.raises(RulesError):
            formatted("a", text)
        return
    result = formatted("a", text)
    assert tree(result) == tree(text)
    assert visible(result) == visible(text)
    assert formatted("a", result) == result


@settings(max_examples=120, deadline=None, derandomize=True, database=None)
@given(blocks())
def test_meaning_and_comments_are_kept_and_a_second_run_changes_nothing(text):
    check_properties(text)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.text('ab1 \t\n\r:,.-|#"()\u0301\u00ad\u00a0\x0c\x1a龍', max_size=24))
def test_any_text_is_formatted_or_refused(text):
    check_properties(text)


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.text("ae \u0301\u0323\u200b\u00a0\u1112\u1161\u11ab\u0958😀", max_size=8))
def test_every_character_is_traced_to_where_it_was_typed(typed):
    columns = Source("a", "a", typed).typed_offsets
    assert len(columns) == len(normalised(typed)) + 1
    assert all(normalised(typed).startswith(normalised(typed[:column])) for column in columns)


@pytest.mark.slow
def test_every_shipped_file_is_stable_and_every_fourth_comes_back_from_other_indentation():
    files = sorted(GAMES.rglob("*.rules"))
    assert len(files) > 100
    for at, file in enumerate(files):
        text = file.read_text(encoding="utf-8")
        untidy = re.sub(r"(?m)^( *)(.*)", lambda line: f"{line[1][::2]}{line[2]} ", text)
        assert formatted(str(file), text if at % 4 else untidy) == text, f"Run `rulewright fmt {file}`."


@pytest.mark.parametrize("method, fault", [("_spaced", str.upper), ("_aligned", lambda rows: ["| x"])])
def test_a_fault_in_the_formatter_is_caught_by_its_proof(monkeypatch, method, fault):
    sound = getattr(formatting._Formatter, method)
    monkeypatch.setattr(formatting._Formatter, method, lambda *given: fault(sound(*given)))
    with pytest.raises(RulesError, match="left it alone"):
        formatted("a", "map:\n | a\n")


def test_a_lost_comment_is_caught_by_the_proof(monkeypatch):
    monkeypatch.setattr(formatting._Formatter, "lines", lambda _: ["a"])
    with pytest.raises(RulesError, match="left it alone"):
        formatted("a", "a  # note\n")
