"""`rulewright words`, and the vocabulary behind it."""

import json
import re
from functools import cache

import pytest

from rulewright.compiler.declare.routines import STATEMENT_WORDS
from rulewright.compiler.declare.rules import CLAUSE_OPENINGS
from rulewright.compiler.pipeline import analyse
from rulewright.compiler.project.sources import GAMES, read_sources
from rulewright.dsl.source import comment_above
from rulewright.dsl.tree import text_of
from rulewright.workbench import cli
from rulewright.workbench.text.glossary import CLAUSES, EXPRESSIONS, STATEMENTS, form_of
from rulewright.workbench.tools.words.search import Finder
from rulewright.workbench.tools.words.vocabulary import words_of

GAME = """\
game "Orchard", language 1:
    players: 1
    play:
        for each tree in Tree: carry out tree.harvest
        tally up

kind Tree:
    watered: yes/no

# Something that bears fruit.
kind Tree is a Plant:
    # How many it bears.
    # Never below 0.
    fruit: number
    harvest: effect

kind Plant

state:
    basket: number

# A heading, which explains nothing below it.

action shake (tree: Tree): pick 100 * tree.fruit + 1

# Puts fruit in the basket.
action pick (count: number) [ripe]: add count to basket

action tally up, internal: finish by score

test (tree: Tree) is bare: tree.fruit is 0

tree Quince:
    fruit: 3
    harvest:
        if this is not bare: pick 2 ripe
        pick 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1
"""


@pytest.fixture
def orchard(tmp_path):
    (tmp_path / "orchard").mkdir()
    (tmp_path / "orchard" / "game.rules").write_text(GAME, encoding="utf-8")
    return tmp_path / "orchard"


@pytest.fixture
def listed(capsys):
    def by_phrase(*arguments):
        assert cli.main(["words", *map(str, arguments), "--json"]) == 0
        return {word["phrase"]: word for word in json.loads(capsys.readouterr().out)["words"]}

    return by_phrase


def test_the_comment_directly_above_is_the_sentence(orchard, listed):
    words = listed(orchard)
    assert words["pick (count: number) [ripe]"]["sentence"] == "Puts fruit in the basket."
    assert words["Tree.fruit"]["sentence"] == "How many it bears. Never below 0."
    assert words["Tree"]["sentence"] == "Something that bears fruit."
    assert words["shake (tree: Tree)"]["sentence"] == "An action."
    assert words["basket"]["sentence"] == "A number that the game has."


def test_a_word_has_its_place_and_a_use_from_the_content(orchard, listed):
    words, file = listed(orchard), str(orchard / "game.rules")
    assert words["pick (count: number) [ripe]"] == {
        "sort": "action",
        "phrase": "pick (count: number) [ripe]",
        "gives": "",
        "sentence": "Puts fruit in the basket.",
        "origin": "Orchard",
        "file": file,
        "line": 27,
        "use": {"text": "if this is not bare: pick 2 ripe", "file": file, "line": 36},
    }
    assert words["(tree: Tree) is bare"]["use"]["line"] == 36
    assert words["Tree.fruit"]["use"]["text"] == "fruit: 3"
    assert words["for each (name) in (list):"]["use"]["line"] == 4
    assert words["shake (tree: Tree)"]["use"] is None


def test_internals_and_examples_stay_out(orchard, listed):
    (orchard / "examples.rules").write_text(
        "this file is for examples\naction cheat: pick 9\n", encoding="utf-8"
    )
    words = listed(orchard)
    assert "win" in words
    assert not {"tally up", "cheat", "conclude (result: Verdict)", "clear table"} & words.keys()
    program = analyse(read_sources(orchard), with_examples=False)
    assert "tally up" in {word.phrase for word in words_of(program, program.declared.game)}


def test_a_pack_adds_its_words(orchard, tmp_path, listed):
    (tmp_path / "pack").mkdir()
    text = 'pack "Frost" for orchard, language 1\n# Empties the basket.\naction freeze: set basket to 0\n'
    (tmp_path / "pack" / "pack.rules").write_text(text, encoding="utf-8")
    assert list(listed(orchard, "frost", "--pack", tmp_path / "pack")) == ["freeze"]


@pytest.mark.parametrize(
    ("term", "phrases"),
    [
        (["SHAKE"], ["shake (tree: Tree)"]),
        (["pick", "ripe"], ["pick (count: number) [ripe]"]),
        (["tests"], ["(tree: Tree) is bare"]),
        (["bears"], ["Tree", "Tree.fruit"]),
    ],
)
def test_a_term_narrows_the_list(orchard, listed, term, phrases):
    assert list(listed(orchard, *term)) == phrases


def test_the_list_as_text(orchard, capsys):
    assert cli.main(["words", str(orchard), "ripe"]) == 0
    assert capsys.readouterr().out.splitlines()[-3:] == [
        "  pick (count: number) [ripe]",
        "      Puts fruit in the basket.",
        "      > if this is not bare: pick 2 ripe   (orchard/game.rules:36)",
    ]


def test_with_no_term_it_gives_an_overview_of_the_most_used(orchard, capsys):
    unused = "".join(f"action prune {letter}{letter}: win\n" for letter in "abcdefghijklmnopqrst")
    (orchard / "more.rules").write_text(unused, encoding="utf-8")
    assert cli.main(["words", str(orchard)]) == 0
    actions, tests, *_, more = capsys.readouterr().out.split("\n\n")
    assert actions.splitlines()[1].startswith("  pick (count) [ripe] | shake (tree) | prune aa")
    assert actions.endswith("and 4 more")
    assert tests.splitlines()[1:] == ["  (tree) is bare"]
    assert more.rstrip().endswith("core, language")


def test_an_unknown_term_gets_a_suggestion(orchard, capsys):
    assert cli.main(["words", str(orchard), "shaek"]) == 2
    assert "`shake`" in capsys.readouterr().err


@pytest.mark.slow
def test_an_everyday_word_finds_the_games_own(capsys):
    assert cli.main(["words", "crystal-quest", "kill"]) == 0
    assert "knock out (victim: Figure)" in capsys.readouterr().out


def test_mistakes_are_reported(orchard, capsys):
    (orchard / "more.rules").write_text("action prune: snip\n", encoding="utf-8")
    assert cli.main(["words", str(orchard), "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["ok"], report["words"], report["diagnostics"][0]["place"]["line"]) == (False, [], 1)


def test_everything_built_in_has_a_sentence():
    program = analyse(read_sources("pig"), with_examples=False)
    phrases = [each for each in program.lexicon.phrases if not each.decl and not each.internal]
    assert all((STATEMENTS | EXPRESSIONS)[form_of(each)].endswith(".") for each in phrases)
    assert EXPRESSIONS.keys() - set(map(form_of, phrases)) == {"can (action)", "during (action)"}
    assert set(STATEMENT_WORDS) <= {form.split()[0].rstrip(":") for form in STATEMENTS}
    assert all(any(form.startswith(f"{opening} (") for form in CLAUSES) for opening in CLAUSE_OPENINGS)


def test_every_word_of_the_library_has_a_comment(tmp_path):
    file = tmp_path / "all.rules"
    libraries = ", ".join(each.stem for each in (GAMES / "std").glob("*.rules") if each.stem != "core")
    file.write_text(
        f'game "All", language 1:\n    players: 1\n    uses: {libraries}\n    play: win\n', "utf-8"
    )
    words = words_of(analyse(read_sources(file), with_examples=False))
    declared = [word for word in words if word.span and not getattr(word.target, "primitive", "")]
    assert {"core", "cards", "lines", "paths", "sight"} <= {word.origin for word in declared}
    assert [word.phrase for word in declared if not comment_above(word.span)] == []


def test_a_whole_line_finds_the_words_that_it_uses(orchard, listed):
    found = listed(orchard, *"if this is not bare: pick 2".split())
    assert {"if (test):", "this", "(tree: Tree) is bare", "pick (count: number) [ripe]"} <= found.keys()
    assert "shake (tree: Tree)" not in found


def test_a_name_and_an_examples_phrase_are_found_despite_a_broken_example(orchard, listed):
    text = 'this file is for examples\naction cheat: pick 9\nexample "Broken":\n    when snip\n'
    (orchard / "examples.rules").write_text(text, encoding="utf-8")
    assert listed(orchard, "quince")["Quince"]["gives"] == "Tree"
    assert listed(orchard, "cheat")["cheat"]["sort"] == "example"


def phrases_in(reading):
    """For each phrase: the words of it that were typed, and what `words` should show."""
    phrase = getattr(reading, "phrase", None)
    if phrase and (phrase.target or not phrase.decl):
        said = " ".join(part for part in phrase.parts if isinstance(part, str))
        yield said, phrase.target.decl.span if phrase.target else form_of(phrase)
    for part in reading.parts:
        yield from phrases_in(part)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, marks=[pytest.mark.slow] * (game != "dragon-battle"))
        for game in sorted(path.parent.name for path in GAMES.glob("*/starters"))
    ],
)
def test_every_line_and_phrase_of_the_starters_is_found(game):
    sources = read_sources(game, sorted((GAMES / game / "starters").iterdir()))
    files = {file for pack in sources.packs for file in pack.rules}
    program = analyse(sources, with_examples=True, keep_readings=True, only=files)
    find = cache(Finder(sources, words_of(program)).find)

    def shown(term):
        return {(word.span.source.path, word.span.line) if word.span else word.phrase for word in find(term)}

    missed = []
    readings = [(run, reading) for run, reading, _ in program.lexicon.readings if run[0].span.source in files]
    assert len(readings) > 30
    for run, reading in readings:
        # In an example, `given x = 5` is read as a `set`.
        typed = re.sub(r"(.*) = ", r"set \1 to ", text_of(run))
        for said, entry in phrases_in(reading):
            wanted = entry if isinstance(entry, str) else (entry.source.path, entry.line)
            missed += [(term, wanted) for term in (said, typed) if wanted not in shown(term)]
    decls = [
        decl
        for unit in program.declared.units
        if unit.sort == "pack"
        for decl in (unit.header, *unit.declarations)
    ]
    for line in (line for decl in decls for line in decl.line.walk()):
        text = text_of(line.run)
        if line.run[0].sort == "word" and len(line.run[0].text) > 1:
            missed += [text] * (not find(text) and "," not in text)
    assert missed == []


@pytest.mark.parametrize(
    ("term", "phrase"),
    [
        ("attacker", "attacker"),
        ("within 2", "(things: list of Piece) within (reach: number) [spaces]"),
        ("stun all close Enemies", "stun each (targets: list of Piece)"),
        ("acts like: Zuko", "Enemy.acts like"),
        ("rehearse", "rehearse (card: Card)"),
        ("Yard", "Yard"),
        ("anywhere", ", anywhere"),
        ("once per turn", ", once per (action)"),
        ("copies", "copies: (number)"),
        ("replace rule", "replace rule (name):"),
    ],
)
def test_what_a_fan_looks_up_in_crossroads(crossroads_finder, term, phrase):
    assert phrase in [word.phrase for word in crossroads_finder.find(term)]


@pytest.fixture(scope="module")
def crossroads_finder():
    sources = read_sources("crossroads")
    return Finder(sources, words_of(analyse(sources, with_examples=False, only=set())))
