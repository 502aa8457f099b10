"""Each `rules` block is a quotation from a shipped game, a fragment with a context, or part of a whole."""

import random
import re
import shutil
import textwrap
from pathlib import Path

import pytest

from rulewright.compiler import RulesError, load
from rulewright.workbench.tools.examples import load_with_examples, run_examples

from .pages import PAGES, ROOT, blocks, write_file

# The folders that these pages quote. The tests of the games and of their packs compile those.
QUOTED = {
    "README.md": "games/crossroads",
    "docs/how-to-crystal-quest-expansion.md": "games/crystal-quest/packs/magpies",
    "docs/how-to-errata.md": "games/crossroads/packs/second-printing",
    "docs/how-to-expansion.md": "games/crossroads/starters/expansion",
}
# A game for each page's fragments. A fragment of statements goes where `# insert: its first line` stands.
CONTEXTS = {
    f"docs/{folder.name}.md": folder for folder in sorted(Path(__file__).with_name("contexts").iterdir())
}


def is_game(block):
    return block.text.startswith('game "')


def game_of_pack(folder):
    header = folder / "pack.rules"
    return header.exists() and re.search(r'(?m)^pack ".*" for ([\w-]+)', header.read_text("utf-8"))[1]


def bare_lines(text):
    """Without comments, and without the padding that lines up a table."""
    return [
        " ".join(words)
        for line in text.splitlines()
        if (words := re.sub(r"(^|  )# [A-Za-z`].*", "", line).split())
    ]


def is_excerpt(quotation, source):
    remaining = iter(bare_lines(source))
    return all(line in remaining for line in bare_lines(quotation))


def play_out(game, scenario=None):
    state, chance = game.start(1, scenario), random.Random(1)
    while state.decision is not None:
        state.choose(chance.randrange(len(state.decision.options)))
    return state.outcome


def failures(game):
    return [str(result) for result in run_examples(game) if not result.passed]


@pytest.fixture(scope="module")
def wholes(tmp_path_factory):
    """The folder of each game and pack that the manual gives in full."""
    folders = {}
    for block in blocks("rules", [page for page in PAGES if page not in QUOTED]):
        if block.page in CONTEXTS and not is_game(block):
            continue
        name = (block.page, Path(block.file).parts[0] if block.file else block.line)
        if name not in folders:
            folders[name] = tmp_path_factory.mktemp("whole") / (name[1] if block.file else "rules")
            folders[name].mkdir()
        if block.file:
            write_file(block, folders[name].parent)
        else:
            (folders[name] / ("game.rules" if is_game(block) else "pack.rules")).write_text(
                block.text, "utf-8"
            )
    return list(folders.values())


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """A shipped game without its examples, which take longer to compile than its rules."""

    def copy(name):
        folder = tmp_path_factory.mktemp("games") / name
        return shutil.copytree(ROOT / "games" / name, folder, ignore=shutil.ignore_patterns("examples"))

    return copy


@pytest.mark.parametrize("block", blocks("rules", QUOTED), ids=str)
def test_a_quotation_is_in_the_game(block):
    sources = [path.read_text("utf-8") for path in (ROOT / QUOTED[block.page]).rglob("*.rules")]
    declarations = re.split(r"\n+(?=\S)", block.text)
    assert [each for each in declarations if not any(is_excerpt(each, source) for source in sources)] == []


@pytest.mark.parametrize("page", CONTEXTS)
def test_fragments_compile_in_their_context(page, tmp_path):
    folder = shutil.copytree(CONTEXTS[page], tmp_path / "my-game")
    context = (folder / "game.rules").read_text("utf-8")
    declarations = []
    for block in blocks("rules", [page]):
        if gap := re.search(rf"(?m)^( *)# insert: {re.escape(block.text.splitlines()[0])}\n", context):
            context = context.replace(gap[0], textwrap.indent(block.text, gap[1]))
        elif not is_game(block):
            declarations.append(block.text)
    assert declarations and "# insert:" not in context
    (folder / "game.rules").write_text(context, "utf-8")
    added = folder / ("fragments/pack.rules" if declarations[0].startswith("pack ") else "fragments.rules")
    added.parent.mkdir(exist_ok=True)
    added.write_text("\n".join(declarations), "utf-8")
    game = load_with_examples(folder, [header.parent for header in folder.glob("*/pack.rules")])
    assert failures(game) == []


def test_whole_games_pass_their_examples_and_end(wholes):
    games = [load_with_examples(folder) for folder in wholes if not game_of_pack(folder)]
    assert {"High Roll", "Flea Market"} <= {game.title for game in games}
    for game in games:
        assert failures(game) == []
        assert play_out(game) is not None


@pytest.mark.slow
def test_whole_packs_pass_their_examples_and_end(wholes, bare):
    played = set()
    for name in sorted(set(filter(None, map(game_of_pack, wholes)))):
        packs = [folder for folder in wholes if game_of_pack(folder) == name]
        game = load_with_examples(bare(name), packs)
        assert failures(game) == []
        text = "".join((pack / "pack.rules").read_text("utf-8") for pack in packs)
        for scenario in game.scenarios:
            if re.search(rf'(?m)^\w+ "?{re.escape(scenario)}"?[:,]', text):
                assert play_out(game, scenario) is not None
                played.add(scenario)
    assert {"The Last Ferry", "Try the Catacombs", "Earth Rumble", "Ashwing"} <= played


def test_the_scenario_how_to_shows_the_real_message(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_file(blocks("rules", ["docs/how-to-scenario.md"])[0], tmp_path)
    pack = Path("ferry/pack.rules")
    pack.write_text(pack.read_text("utf-8").replace("target follows", "target folows"), "utf-8")
    with pytest.raises(RulesError) as raised:
        load("crossroads", ["ferry"])
    (shown,) = blocks("text", ["docs/how-to-scenario.md"])
    assert [str(found).replace("\\", "/") for found in raised.value.diagnostics] == [shown.text.rstrip()]
