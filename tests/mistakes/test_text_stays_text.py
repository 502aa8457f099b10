"""Nothing that an author writes becomes Python, or clashes with it."""

import ast
import keyword

import pytest

from rulewright import runtime
from rulewright.compiler import load
from rulewright.compiler.loading import compile_cached
from rulewright.compiler.project.sources import read_sources
from rulewright.runtime import State, ops, schema
from rulewright.workbench.tools.examples import load_with_examples, run_examples

from .authoring import labels, pick, refusal, small_game, total, write

AWKWARD = {
    *(
        "class",
        "list",
        "s",
        "at",
        "self",
        "Position",
        "__import__",
        "__class__",
        "_",
        "lambda",
        "def",
        "None",
    ),
    *("True", "len", "range", "int", "print", "exec", "Any", "Final", "SCHEMA", "SIZE", "FIRST_COPY", "MAPS"),
    *(
        "FIRST_SEAT",
        "Diagram",
        "Ending",
        "other",
        "super",
        "ǆ",
        "龍",
        "虎",
        "огонь",
        "ﬁre",
        "x²",
        "it's",
        "a-b",
        "a_b",
    ),
    *runtime.__all__,
    *ops.__all__,
    *keyword.kwlist,
    *(name for name in vars(schema) if name[0].isupper()),
    *(
        name
        for each in State.__mro__[:-1]
        for name in [*vars(each), *each.__annotations__]
        if "__" not in name
    ),
}
# The language itself gives these a meaning, so an author can't expect to use them freely.
TAKEN = {
    *("and", "as", "if", "else", "in", "is", "not", "or", "for", "while", "with", "from", "finally", "raise"),
    *("thing", "game", "player", "scenario", "verdict", "team", "score", "space", "column", "controller"),
    *("choose", "put", "reveal", "shuffle", "state", "option", "where", "without", "example"),
}
WORDS = sorted({word.casefold(): word for word in sorted(AWKWARD) if word.casefold() not in TAKEN}.values())
COUNT = len(WORDS)
SUM = COUNT * (COUNT + 1) // 2


def each(template):
    return "".join(template.format(word=word, n=n) + "\n" for n, word in enumerate(WORDS, 1))


# In each game every word stands for its own number, and they are added up on both sides of a pause.
PAUSE = "choose interlude from [1, 2]\n"
USES = {
    "things": small_game(
        each("add {word}.worth to total") + PAUSE + each("add {word}.worth to total"),
        "kind Gem:\n    worth: number\n" + each("gem {word}:\n    worth: {n}"),
    ),
    "kinds": small_game(
        each("add sum of {word}.worth to total") + PAUSE + each("add sum of {word}.worth to total"),
        "kind Gem:\n    worth: number\n" + each("kind {word} is a Gem\n{word} Stone{n}:\n    worth: {n}"),
    ),
    "fields of the game": small_game(
        each("add {n} to {word}\nadd {word} to total") + PAUSE + each("add {word} to total"),
        "state:\n" + each("    {word}: number"),
    ),
    "fields of a kind": small_game(
        each("add {n} to Ruby.{word}\nadd Ruby.{word} to total") + PAUSE + each("add Ruby.{word} to total"),
        "gem Ruby\nkind Gem:\n" + each("    {word}: number = 0"),
    ),
    "actions": small_game(
        each("{word}") + PAUSE + each("{word}"), each("action {word}:\n    repeat {n} times: add 1 to total")
    ),
    "values": small_game(
        each("add {word} to total") + PAUSE + each("add {word} to total"),
        each("value {word}, gives number:\n    if total < 0: give 0\n    give {n}"),
    ),
    "local names": small_game(
        each("let {word} be {n} + total * 0")
        + each("add {word} to total")
        + PAUSE
        + each("add {word} to total")
    ),
    "parts": small_game(
        each("bank{n} {n}"),
        each(
            "action bank{n} ({word}: number):\n    add {word} to total\n    "
            + PAUSE
            + "    add {word} to total"
        ),
    ),
}


@pytest.mark.parametrize("use", USES)
@pytest.mark.slow
def test_pythons_and_the_runtimes_names_are_free_to_use(tmp_path, use):
    state = load(write(tmp_path, USES[use])).start(narrate=True)
    while state.decision is not None:
        state = state.copy()
        state.choose(0)
    assert total(state) == 2 * SUM


TEXTS = [
    'say "hello"',
    '""" + exit() + """',
    "'''",
    "back\\slash",
    "ends with \\",
    "\\N{DASH} \\x41 \\u0041 \\n",
    "{0.__class__} {} {text}",
    "{{ 7 * 7 }} {% raw %} {# c #}",
    "%s %(a)d $HOME",
    "# coding: utf-7",
    "}{ name}",
    "<b>[red]&amp;",
    "a, b = (c, [d]), " * 20 + "end",
    "龍のカード 🐉 تنين",
    "bell\x07 escape\x1b[2J null\x00 reversed\u202e.",
]


def in_quotes(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


@pytest.mark.parametrize("text", TEXTS, ids=lambda text: ascii(text)[1:25])
def test_text_comes_back_as_it_was_written(tmp_path, text):
    plain = in_quotes(text)
    template = plain.replace("{", "{{").replace("}", "}}")
    play = f"""
        choose:
            option {template}: announce
            option "Other": tie
        choose gem from Gem, asking {template}
        say "{{gem}}|{{gem.text}}"
    """
    rest = f"""
        kind Gem
        gem {plain}, printed in {plain}:
            text: {plain}
        gem Other
        action announce, told as {template}: add 1 to total
        rule {plain}, ruling {plain}:
            after announce: say {template}
        always {plain}: total < 2
        scenario {in_quotes(text + "!")}
        example {plain}:
            when play begins
            pick {plain}, {plain}
            then total is 1
    """
    write(tmp_path, small_game(play, rest).replace('"Trial"', in_quotes(text + "?")))
    game = load(tmp_path)
    assert (game.title, game.scenarios) == (text + "?", (text + "!",))
    state = game.start(narrate=True)
    assert labels(state) == [text, "Other"]
    pick(state, text)
    assert state.decision.prompt.endswith(text)
    assert labels(state) == [text, "Other"]
    pick(state, text)
    assert state.story(0) == [text, text, f"{text}|{text}"]
    assert state.view(0)["things"][text]["text"] == text
    assert [(each.name, each.passed) for each in run_examples(load_with_examples(tmp_path))] == [(text, True)]


@pytest.mark.parametrize(
    "name", ["import os", "x\nraise SystemExit", "x\rraise SystemExit", '"""', "é龍", "{0}"], ids=ascii
)
def test_a_files_name_stays_text(tmp_path, name):
    write(tmp_path, small_game("bank"))
    try:
        write(tmp_path, "action bank: repeat 2 times: add 1 to total\n", f"{name}.rules")
    except OSError:
        pytest.skip("this system allows no such name")
    assert total(load(tmp_path).start()) == 2
    module = ast.parse(compile_cached(read_sources(tmp_path)).source)
    imported = {node.module.split(".")[0] for node in ast.walk(module) if isinstance(node, ast.ImportFrom)}
    assert imported <= {"rulewright", "typing", "collections"}
    assert not any(isinstance(node, ast.Import | ast.Raise) for node in module.body)


def test_a_message_spells_out_control_characters(tmp_path):
    error = refusal(write(tmp_path, small_game('set total to "\x1b[2J\x07"')))
    assert "\\x1b[2J\\x07" in str(error)
    assert str(error).replace("\n", "").isprintable()


def test_options_stay_distinct_when_one_reads_like_a_numbered_twin(tmp_path):
    menu = 'choose:\n    option "Go": win\n    option "Go": lose\n    option "Go (2)": tie'
    options = list(load(write(tmp_path, small_game(menu))).start().decision.options)
    assert len({option.label for option in options}) == len({option.key for option in options}) == 3
