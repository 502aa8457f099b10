"""After any run of edits, `check` reports, and a compile gives, what it would with nothing cached."""

import re
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulewright.compiler import lower
from rulewright.compiler.cache import CACHE_VARIABLE
from rulewright.compiler.check import review
from rulewright.compiler.english import things
from rulewright.compiler.incremental import setups
from rulewright.compiler.incremental.texts import rules_texts
from rulewright.compiler.memo import history
from rulewright.compiler.pipeline import compile_sources
from rulewright.compiler.project.sources import GAMES, read_sources
from rulewright.dsl.diagnostics import RulesError
from rulewright.workbench.tools.check.diagnose import check_game

pytestmark = pytest.mark.slow

GAME = """\
game "Cellar", language 1:
    players: 1 to 2
    setup:
        put every Card in deck
        for each beast in every Beast: summon beast
        settle
    play:
        round
        choose card from deck: carry out card.play
        if gold > 3: win
        lose

kind Card:
    play: effect
kind Beast:
    life: number = 1
    arrival: effect
state:
    deck: pile of Card
    field: pile of Beast, in play
    gold: number
    mode: number = 0

card Coin:
    play: earn 1
beast Bat

action earn (amount: number): add amount to gold
action summon (beast: Beast):
    put beast in field
    carry out beast.arrival
action spend: lower gold by 1
action settle: rest
action rest: nap
action nap: if mode is 1: earn 1
phase round: earn 0
value purse, gives number: gold + 1
require "Every Beast lives": no (field where it.life < 1)
rule "Broke":
    as soon as gold < 0: lose
"""
PACK = """\
pack "More" for Cellar, language 1
{first}
card Gem:
    play: {gem}
beast Rat:
    life: {life}
    copies: {copies}
    arrival: {arrival}
table of Beast:
    | name | life   |
    | Moth | {cell} |
rule "Tax":
    {clause}
replace action nap: {nap}
replace value purse: {purse}
action hoard: earn 9
{extra}
"""
EXAMPLES = """\
this file is for examples
example "{name}":
    {step}
    then gold >= 0
"""
BASE_EXAMPLES = """\
this file is for examples
example "Earning":
    when earn 3
    when spend
    then gold is 2 or Bat is in play
"""
# The first of each is sound. Others are mistakes, faults in a setup, endings at once, or harmless.
CHOICES = {
    "first": [
        "",
        "card Ruby",
        "card Ruby:\n    play: if Gem is in deck: summon Rat",
        # It takes a word that other blocks use.
        "card Gold",
        "beast Ant:\n    copies: 70",
        'rule "Toll":\n    after spend: earn 2',
    ],
    "gem": [
        "hoard",
        "earn 3",
        "earn 2",
        "earn 1 / 0",
        "eran 2",
        "lose",
        "may spend",
        "end round",
        "until the end of round: cannot spend",
        "if during round: spend",
    ],
    "life": ["2", "3", "0", "many"],
    "copies": ["1", "2"],
    "arrival": ["earn 1", "earn 1 / gold", "earn 0 - 5", "earn 6 / (purse - 1)", "win"],
    "cell": ["1", "0", "4"],
    "clause": [
        "after hoard: earn 1",
        "after round: lose",
        "after round, if mode is 1: lose",
        "after round, if mode is 0: lose",
        "after summon Bat: set Bat.life to 0",
        "change (beast: Beast).life: subtract 1",
        "cannot summon Rat",
        "as soon as mode is 1: earn 1",
        "instead of spend: earn 1",
        "after spend, once per round: earn 1",
        'allow spend, despite rule "Broke"',
    ],
    "nap": [
        "if mode is 1: lose",
        "if mode is 0: lose",
        "if purse is 0: lose",
        "earn 1 / mode",
        "set mode to 1",
        "settle",
    ],
    "purse": ["5", "1", "0", "gold"],
    "extra": ["", "# A note", "card Bat", "remove beast Bat", 'remove example "Earning"', "card Pearl"],
    "name": ["Hoarding", "Earning"],
    "step": ["when hoard", "when earn 1", "when haord", "given put Pearl in deck"],
}
SOUND = {key: values[0] for key, values in CHOICES.items()}
EDITS = [(key, value) for key, values in CHOICES.items() for value in values]


@pytest.fixture(autouse=True, scope="module")
def _as_in_an_editor():
    with history.expecting_edits():
        yield


def written(folder, parts):
    files = {
        "game/game.rules": GAME,
        "game/examples.rules": BASE_EXAMPLES,
        "pack/pack.rules": PACK.format(**parts),
        "pack/examples.rules": EXAMPLES.format(**parts),
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return read_sources(folder / "game", [folder / "pack"])


def checked(folder, parts, cache):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(CACHE_VARIABLE, str(cache))
        return check_game(written(folder, parts))


def results(sources, cache):
    """The diagnostics; and the module with its source map and bytecode, plain and traced; and the texts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(CACHE_VARIABLE, str(cache))
        found = check_game(sources)
        try:
            plain, traced = compile_sources(sources), compile_sources(sources, traced=True)
        except RulesError as error:
            return found, error.diagnostics
        return found, plain, traced, rules_texts(sources, with_examples=False)


def assert_warm_is_cold(sources, folder):
    warm = results(sources, folder / "warm")
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as empty:
        patch.setattr(history, "_histories", {})
        patch.setattr(history, "_expects_edits", False)
        assert warm == results(sources, empty)


def assert_as_cold(folder, edits):
    parts = dict(SOUND)
    assert results(written(folder, parts), folder / "warm")[0] == []
    for key, value in edits:
        parts[key] = value
        assert_warm_is_cold(written(folder, parts), folder)


@pytest.mark.parametrize(
    "edit",
    [
        ("life", "0"),
        ("cell", "0"),
        ("arrival", "earn 1 / gold"),
        ("clause", "after round: lose"),
        # The optimiser had folded these away, two calls down.
        ("nap", "if mode is 0: lose"),
        ("name", "Earning"),
        ("step", "when haord"),
    ],
    ids=lambda edit: edit[1],
)
def test_an_edit_that_breaks_a_sound_pack_is_reported(tmp_path, edit):
    assert checked(tmp_path, SOUND, tmp_path / "cache") == []
    assert "error" in [each.severity for each in checked(tmp_path, SOUND | dict([edit]), tmp_path / "cache")]


@settings(
    max_examples=6, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
@given(st.lists(st.sampled_from(EDITS), min_size=2, max_size=6))
def test_any_run_of_edits(edits):
    with tempfile.TemporaryDirectory() as folder:
        assert_as_cold(Path(folder), edits)


COAST = """\
game "Coast", language 1:
    players: 4
    uses: boards
    {teams}
    setup:
        put Boat on Quay
        set code to a random number from 1 to 3
    play:
        for each seat in Player, at once:
            seat chooses amount from numbers from 0 to {most}
            set seat.bid to amount
        {reveal}
        choose place from neighbours of Boat.space: step Boat from Boat.space to place
        {ending}
        finish by score

kind Town is a Space
town Quay
town Mill
town Keep
board Shore:
    places: Town
    links: {links}
board Tide: {tide}
kind Ship is a Piece:
    {ship}
ship Boat
kind Player:
    bid: number = 0{bid}
state:
    code: number = 0{code}
"""
COAST_PACK = """\
pack "Storms" for Coast, language 1:
    uses: boards
rule "Storm":
    {storm}
{more}
"""
COAST_CHOICES = {
    "teams": ["teams: Us, Them", "", "teams: Us, Them, sharing secrets", "teams: Them, Us"],
    "most": ["2", "3", "code"],
    "reveal": ["reveal Player.bid", "", "reveal code", "show code to player 2"],
    "ending": [
        "if code is 1: player 1 wins",
        "if code is 1: player 2 finishes",
        "if code is 1: player 3 loses",
        "if code is 1: (player 1).team wins",
    ],
    "links": ["Quay to Mill to Keep", "Quay to Keep to Mill", "Quay to Mill, Quay to Keep"],
    "tide": ["ring of 3", "ring of 4", "track from 0 to 2", "2 by 2"],
    "ship": ["load: number = 0", "load: number = 1, secret", "space is secret", "space is hidden"],
    "bid": [", secret", "", ", hidden"],
    "code": [", hidden", "", ", shown"],
    "storm": [
        "after step Boat from here to Mill: put Boat on Keep",
        "after step Boat from here to Mill: set code to 2",
        "cannot step Boat from here to Keep",
        "as soon as Boat.space is Keep: player 4 finishes",
    ],
    "more": ["", "ship Raft", "town Cove", "board Reef: 2 by 1"],
}
COAST_EDITS = [(key, value) for key, values in COAST_CHOICES.items() for value in values]


def assert_coast_as_cold(folder, edits):
    def written(parts):
        for path, text in ((folder / "game/game.rules", COAST), (folder / "pack/pack.rules", COAST_PACK)):
            path.parent.mkdir(exist_ok=True)
            path.write_text(text.format(**parts), encoding="utf-8")
        return read_sources(folder / "game", [folder / "pack"])

    parts = {key: values[0] for key, values in COAST_CHOICES.items()}
    assert results(written(parts), folder / "warm")[0] == []
    for key, value in edits:
        parts[key] = value
        assert_warm_is_cold(written(parts), folder)


@settings(
    max_examples=2, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
@given(st.lists(st.sampled_from(COAST_EDITS), min_size=4, max_size=4, unique=True))
def test_any_run_of_edits_to_boards_teams_and_secrets(edits):
    with tempfile.TemporaryDirectory() as folder:
        assert_coast_as_cold(Path(folder), edits)


LINE_EDITS = {
    "remove": lambda line, other: [],
    "repeat": lambda line, other: [line, line],
    "move down": lambda line, other: ["", line],
    "renumber": lambda line, other: [re.sub(r"\b\d+\b", lambda found: str(int(found[0]) + 1), line, count=1)],
    "add another": lambda line, other: [line, line[: len(line) - len(line.lstrip())] + other.lstrip()],
}


@pytest.mark.parametrize("game", ["kuhn-poker", "breakthrough"])
@settings(
    max_examples=2, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
@given(st.randoms(use_true_random=True))
def test_any_run_of_edits_to_the_lines_of_a_shipped_game(game, random):
    with tempfile.TemporaryDirectory() as folder:
        file = shutil.copytree(GAMES / game, Path(folder, game)) / "game.rules"
        for _ in range(4):
            lines = (text := file.read_text(encoding="utf-8")).split("\n")
            at, other = random.sample([at for at, line in enumerate(lines) if line.startswith(" ")], 2)
            lines[at : at + 1] = random.choice([*LINE_EDITS.values()])(lines[at], lines[other])
            file.write_text("\n".join(lines), encoding="utf-8")
            sources = read_sources(file.parent)
            assert_warm_is_cold(sources, Path(folder))
            if review(sources).program is None:
                file.write_text(text, encoding="utf-8")


def test_edits_that_reach_other_files_give_the_cold_result(tmp_path):
    # A value is folded into its callers, a field starts to change, and every thing's number moves.
    assert_as_cold(tmp_path, [("purse", "gold"), ("nap", "set mode to 1"), ("copies", "2")])


def test_new_things_give_the_cold_result(tmp_path):
    # They move the pack's later things, and the ants outgrow the room that their kind had.
    assert_as_cold(tmp_path, [("first", each) for each in CHOICES["first"][2:5]])


@pytest.mark.long
def test_a_header_that_an_edit_leaves_alone_follows_what_it_names(tmp_path):
    # The line in the examples' file stays as it is, while its kind comes, changes its parent and goes.
    edits = [
        ("extra", "kind Gift is a Card"),
        ("name", 'Hoarding":\n    when hoard\naction wrap (gift: Gift): hoard\nexample "Next'),
    ]
    assert_as_cold(tmp_path, [*edits, ("extra", "kind Gift is a Beast"), ("extra", "")])


def test_a_warning_follows_what_the_cached_examples_use(tmp_path):
    def warned_of(**edits):
        return [each.place.source_line for each in checked(tmp_path, SOUND | edits, tmp_path / "cache")]

    assert warned_of() == warned_of(gem="hoard\n") == warned_of(extra="card Pearl") == []
    assert warned_of(extra='remove example "Earning"') == ["action spend: lower gold by 1"]


def test_what_an_edit_leaves_alone_is_not_done_again(tmp_path, monkeypatch):
    checked(tmp_path, SOUND, tmp_path / "cache")
    read = []
    monkeypatch.setattr(setups, "run_passes", None)
    monkeypatch.setattr(setups, "compile_wired", None)
    monkeypatch.setattr(lower, "lower_example", lambda _, decl: read.append(decl.line.run[1].text))
    assert (
        checked(tmp_path, SOUND | {"gem": "if gold < 9: hoard", "extra": "# A note"}, tmp_path / "cache")
        == []
    )
    assert read == []
    checked(tmp_path, SOUND | {"step": "when earn 1"}, tmp_path / "cache")
    assert read == ["Hoarding"]


def test_a_new_thing_has_only_the_examples_that_could_name_it_read_again(tmp_path, monkeypatch):
    checked(tmp_path, SOUND, tmp_path / "cache")
    read = []
    monkeypatch.setattr(lower, "lower_example", lambda _, decl: read.append(decl.line.run[1].text))
    checked(tmp_path, SOUND | {"first": "card Ruby:\n    play: earn 2"}, tmp_path / "cache")
    assert read == []
    checked(tmp_path, SOUND | {"first": "card Play"}, tmp_path / "cache")
    assert read == ["Earning"]


def test_an_example_is_read_again_when_a_thing_that_it_names_goes(tmp_path):
    parts = SOUND | {"step": "given put Pearl in deck"}
    assert checked(tmp_path, parts | {"extra": "card Pearl"}, tmp_path / "cache") == []
    for extra in ("", "beast Pearl"):
        (found,) = checked(tmp_path, parts | {"extra": extra}, tmp_path / "cache")
        assert "given put Pearl in deck" in found.place.source_line


def test_only_the_things_of_an_edited_file_are_worded_again(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    rules_texts(written(tmp_path, SOUND), with_examples=False)
    worded, word = [], things.statements
    monkeypatch.setattr(things, "statements", lambda *args: worded.append(args[1][0]) or word(*args))
    texts = rules_texts(written(tmp_path, SOUND | {"first": "card Ruby:\n    play: earn 7"}), False)
    assert {line.span.source.name for line in worded} == {"pack/pack.rules"}
    assert {"Earn 1.", "Earn 7.", "Hoard."} <= set(texts.values())
