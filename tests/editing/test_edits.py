"""The lossless tree, and the edits on it: each changes what it should, and nothing else."""

import csv
import io
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from random_text import blocks

from rulewright.dsl import edits
from rulewright.dsl.layout import token_span
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.source import Source
from rulewright.dsl.text_edits import EditError, applied, line_edits

many = settings(max_examples=100, deadline=None, derandomize=True, database=None)
ENDS = st.sampled_from(["\n", "\r\n", "\r"])


def file(typed, name="a.rules"):
    return Source(name, name, typed)


def lines_of(source):
    return [line for top in syntax_tree(source).lines for line in top.walk()]


@st.composite
def sound_files(draw):
    text = draw(blocks()) + draw(st.sampled_from(["", "z: y: 1  # inline\n", "z: y:\n  x\n", "the z the\n"]))
    source = file(text.removesuffix(draw(st.sampled_from(["", "\n"]))).replace("\n", draw(ENDS)))
    assume(not syntax_tree(source).mistakes)
    return source


def outline(lines, change=lambda line, entry: [entry]):
    """Nested lists of words, blocks and rows. `change` gives what stands in place of each line."""
    return [
        entry
        for line in lines
        for entry in change(
            line,
            (line.span.text, outline(line.block, change), [row.span.text.rstrip() for row in line.rows]),
        )
    ]


def words(entries):
    return [(text.split(), words(block), rows) for text, block, rows in entries]


def check(source, made, change):
    after = applied(source, made)
    assert not syntax_tree(after).mistakes
    assert words(outline(syntax_tree(after).lines)) == words(outline(syntax_tree(source).lines, change))
    assert set(re.findall("\r\n|\r|\n", after.typed)) <= {source.line_end}
    return after


def comments(source):
    return [str(each) for each in syntax_tree(source).comments]


@many
@given(st.one_of(blocks(), st.text('ab1 \t\n\r:,|#"“(\u0301\u00ad\u00a0\x0c龍', max_size=24)), ENDS)
def test_the_leaves_and_the_spacing_between_them_are_the_text_as_typed(text, end):
    source = file(text.replace("\n", end))
    offsets, rebuilt, done = source.typed_offsets, "", 0
    for span in (token_span(source, leaf) for leaf in syntax_tree(source).leaves()):
        spacing = source.typed[done : offsets[span.start]]
        assert not spacing.replace("\u00ad", "").strip()
        rebuilt, done = rebuilt + spacing + span.typed, offsets[span.end]
    assert not source.typed[done:].replace("\u00ad", "").strip()
    assert rebuilt + source.typed[done:] == source.typed


@many
@given(sound_files(), st.data())
def test_a_block_is_added_only_at_the_end_of_its_parent(source, data):
    parent = data.draw(st.sampled_from(lines_of(source)))
    new = ("new", [("inner", [], [])], [])
    after = check(
        source,
        edits.add_line(parent, "new:\n    inner"),
        lambda line, entry: [(entry[0], [*entry[1], new], entry[2]) if line is parent else entry],
    )
    assert comments(after) == comments(source)


@many
@given(sound_files(), st.data())
def test_inserting_a_line_and_removing_it_gives_the_same_bytes(source, data):
    tree = syntax_tree(source)
    below = data.draw(st.sampled_from([line for line in lines_of(source) if not tree.is_inline(line)]))
    made = edits.insert_before(below, "# why\nnew")
    after = check(source, made, lambda line, entry: [("new", [], [])] * (line is below) + [entry])
    [new] = (line for line in lines_of(after) if line.starts("new"))
    assert applied(after, edits.remove_line(new)).typed == source.typed


@many
@given(sound_files(), st.data())
def test_removing_takes_one_line_and_its_block(source, data):
    gone = data.draw(st.sampled_from(lines_of(source)))
    check(source, edits.remove_line(gone), lambda line, entry: [entry] * (line is not gone))


@many
@given(sound_files(), st.data(), st.sampled_from(["7", "“a # b”, c", "go\nstop"]))
def test_setting_a_field_twice_is_setting_it_once(source, data, value):
    at = data.draw(st.integers(0, len(lines_of(source)) - 1))
    parent, new = lines_of(source)[at], ("cost", [(each, [], []) for each in value.split("\n")], [])
    first = applied(source, edits.set_field(parent, "cost", "the 1"))
    after = applied(first, edits.set_field(lines_of(first)[at], "cost", value))
    assert after == check(
        source,
        edits.set_field(parent, "cost", value),
        lambda line, entry: [(entry[0], [*entry[1], new], entry[2]) if line is parent else entry],
    )
    assert comments(after) == comments(source)
    assert edits.set_field(lines_of(after)[at], "cost", value) == []


CASES = [
    ("c:\r\n\tcost :  the 3  # why\r\n", "set_field", ("cost", "4"), "c:\r\n\tcost :  4  # why\r\n"),
    ("c:\n  cost: 1, 2, stand-in\n", "set_field", ("Cost", "4"), "c:\n  cost: 4, stand-in\n"),
    ("c:\n  cost: 1, was 2\n", "set_field", ("cost", "4"), "c:\n  cost: 4, was 2\n"),
    ("c “e\u0301”  # n\r\n", "set_field", ("cost", "4"), "c “e\u0301”:  # n\r\n    cost: 4\r\n"),
    ("c:\n\ta: 1", "set_field", ("b", "if x:\n    y"), "c:\n\ta: 1\n\tb:\n\t\tif x:\n\t\t\ty"),
    ("c:\n  a:  # n\n    x\n    y\n  b: 1\n", "set_field", ("a", "z"), "c:\n  a:  # n\n    z\n  b: 1\n"),
    ("c: a: 1  # n\n", "set_field", ("b", "2"), "c:\n    a: 1  # n\n    b: 2\n"),
    ("t:\n | ab  | c |\n", "set_cell", (0, 0, "x"), "t:\n | x   | c |\n"),
    ("t:\n | ab  | c |\n", "set_cell", (0, 0, "龍x"), "t:\n | 龍x | c |\n"),
    ("t:\n | ab  | c |\n", "set_cell", (0, 0, "longer"), "t:\n | longer | c |\n"),
    ("t:\n |     | c |\n", "set_cell", (0, 0, "x"), "t:\n | x   | c |\n"),
    ("t:\n |a||\n", "set_cell", (0, 1, "x"), "t:\n |a|x|\n"),
    ("t:\n | a | b\n", "set_cell", (0, 1, ""), "t:\n | a | |\n"),
    ("m:\r\n | S1 .\r\n | .  #\r\n", "paint_space", (0, 0, "#"), "m:\r\n | #  .\r\n | .  #\r\n"),
    ("m, hexes:\n | . .\n |  . .\n", "paint_space", (1, 1, "#"), "m, hexes:\n | . .\n |  . #\n"),
    ("m, flat hexes:\n | .   .\n |   .\n", "paint_space", (0, 1, "#"), "m, flat hexes:\n | .   .\n |   #\n"),
    (
        "m, with edges:\n | . | .\n | -\n | . D .\n",
        "paint_space",
        (1, 1, "S"),
        "m, with edges:\n | . | .\n | -\n | . D S\n",
    ),
    ("m:\r\n | S1 .\r\n | .  #\r\n", "paint_space", (1, 0, "S2"), "m:\r\n | S1 .\r\n | S2 #\r\n"),
    ("t:\n  | a |\n\nb\n", "add_line", ("| c |",), "t:\n  | a |\n  | c |\n\nb\n"),
    ("# Top\n\n# About c\nc:  # n\n  a\n\n# About d\nd\n", "remove_line", (), "# Top\n\n# About d\nd\n"),
]


@pytest.mark.parametrize("before, edit, given, after", CASES)
def test_an_edit_follows_the_layout_of_its_file(before, edit, given, after):
    source = file(before)
    assert applied(source, getattr(edits, edit)(lines_of(source)[0], *given)).typed == after


@pytest.mark.parametrize("before, after", [("", "n\n"), ("a", "a\n\nn\n"), ("a\r\n\r\n", "a\r\n\r\nn\r\n")])
def test_a_declaration_is_added_after_one_blank_line(before, after):
    assert applied(file(before), edits.add_line(file(before), "n")).typed == after


def test_an_edit_is_no_wider_than_what_changes():
    [edit] = edits.set_field(lines_of(file("c:\r\n  a: 12 # n\r\n"))[0], "a", "3")
    assert (edit.start, edit.end, edit.text) == (9, 11, "3")
    [edit] = line_edits(file("a\nb \nc\n"), "a\nb\nc\n")
    assert (edit.start, edit.end, edit.text) == (2, 5, "b\n")


@pytest.mark.parametrize(
    "edit, given, why",
    [
        ("set_field", ("a", "(1"), "never closed"),
        ("set_field", ("a", " "), "needs a value"),
        ("set_cell", (0, 0, "a|b"), "can't hold"),
        ("set_cell", (0, 0, "a\u2028b"), "can't hold"),
        ("set_cell", (1, 0, "a"), "no such row"),
        ("paint_space", (0, -1, "a"), "no such column"),
        ("paint_space", (0, 0, "a b"), "can't be empty"),
    ],
)
def test_an_edit_that_would_break_the_file_is_refused(edit, given, why):
    with pytest.raises(EditError, match=why):
        getattr(edits, edit)(lines_of(file("t:\n  | a |\n"))[0], *given)


VALUES = st.text('ab é,;"“\n', max_size=5).map(str.strip)


@many
@given(
    st.lists(st.lists(VALUES, min_size=3, max_size=3), min_size=1, max_size=3),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["\n", "\r\n"]),
    st.integers(0, 2),
    VALUES,
)
def test_a_spreadsheet_sees_only_that_cell_change(rows, separator, quoting, end, column, value):
    rows, text = [["name", "cost", "text"], *rows], io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows(rows)
    sheet = file(f"sep={separator}\n{text.getvalue()}".replace("\r\n", "\n").replace("\n", end), "a.csv")
    after = applied(sheet, edits.set_cell(sheet, len(rows) - 1, column, value))
    rows[-1][column] = value
    assert list(csv.reader(io.StringIO(after.typed, newline=None), delimiter=separator))[1:] == rows


def test_a_short_row_is_filled_out_and_a_workbook_is_refused():
    sheet = file('a;b;c\n"x";y\n"z"\n', "a.csv")
    assert applied(sheet, edits.set_cell(sheet, 2, 2, "1;2")).typed == 'a;b;c\n"x";y\n"z";;"1;2"\n'
    with pytest.raises(EditError, match="Only a spreadsheet"):
        edits.set_cell(file("a,b\n", "a.xlsx[Cards]"), 0, 0, "x")
