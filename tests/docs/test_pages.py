"""No block escapes the other tests, every link leads somewhere, and the lists of things are whole."""

import json
import tomllib
from urllib.parse import unquote, urlsplit

import pytest
import typer

from rulewright import compiler, runtime
from rulewright.compiler.project.sources import shipped_games
from rulewright.workbench.cli import make_app

from .pages import PAGES, ROOT, anchors, blocks, links, text_of

# `text` is for what Rulewright prints and for diagrams, and `usage` for a command's synopsis.
TESTED_ELSEWHERE = {"rules", "sh", "usage", "python", "text"}
SETTINGS = {"json": json.loads, "toml": tomllib.loads}
# Settings for editors, which only those editors can run.
UNTESTED = {("docs/editors.md", language) for language in ("lua", "elisp", "yaml")}


def test_every_block_says_what_it_is():
    others = [block for block in blocks() if block.language not in {*TESTED_ELSEWHERE, *SETTINGS}]
    assert [str(block) for block in others if (block.page, block.language) not in UNTESTED] == []


def test_no_command_or_rules_pass_as_output():
    starts = ("rulewright ", "pip ", "python", 'game "', 'pack "', 'rule "', 'example "', 'scenario "')
    lines = [(block, line) for block in blocks("text") for line in block.text.splitlines()]
    assert [f"{block}: {line}" for block, line in lines if line.startswith(starts)] == []


def settings_in(language):
    (block,) = blocks(language)
    return SETTINGS[language](block.text)


def test_each_editors_settings_start_the_language_server():
    helix, (sublime,) = settings_in("toml"), settings_in("json")["clients"].values()
    (language,), (syntax,) = helix["language"], blocks("yaml")
    (server,) = (helix["language-server"][name] for name in language["language-servers"])
    assert language["file-types"] == ["rules"]
    assert sublime["enabled"] and f"scope: {sublime['selector']}\n" in syntax.text
    scripts = tomllib.loads(text_of("pyproject.toml"))["project"]["scripts"]
    for program, *arguments in ([server["command"], *server["args"]], sublime["command"]):
        assert program in scripts
        command = typer.main.get_command(make_app()).commands[arguments[0]]
        command.make_context(arguments[0], arguments[1:])
        assert "Language Server Protocol" in command.help


def run_program(page):
    (block,), names = blocks("python", [page]), {}
    exec(compile(block.text, str(block), "exec"), names)
    return names["state"]


def test_every_program_has_a_test():
    assert [block.page for block in blocks("python")] == ["docs/python.md", "docs/saves.md"]


def test_the_first_program_plays_a_game_to_its_end(capsys):
    state = run_program("docs/python.md")
    first, second = (state.view(0)["things"][f"Player {seat}"]["fields"]["points"] for seat in (1, 2))
    # Pig ends when a player has 100 points, and the result is the first seat's.
    assert state.decision is None and (first >= 100) != (second >= 100)
    assert capsys.readouterr().out == ("won (1, -1)\n" if first >= 100 else "lost (-1, 1)\n")


def test_the_program_that_saves_gets_its_game_back(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    state, unsaved = run_program("docs/saves.md"), compiler.load("pig").start(seed=1)
    assert state.view(0) != unsaved.view(0)
    unsaved.choose(0)
    assert state.view(0) == unsaved.view(0) == compiler.resume("pig.json").state.view(0)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    def broken(link):
        address = urlsplit(link)
        if address.scheme:
            return address.scheme != "https"
        target = ((ROOT / page).parent / unquote(address.path)).resolve() if address.path else ROOT / page
        if not target.exists():
            return True
        return address.fragment and address.fragment not in anchors(target.relative_to(ROOT).as_posix())

    assert list(filter(broken, links(page))) == []


def test_the_index_lists_every_page():
    assert {page.name for page in ROOT.glob("docs/*.md")} - set(links("docs/README.md")) == {"README.md"}


def test_the_readme_lists_every_game():
    assert [game for game in shipped_games() if f"`{game}`" not in text_of("README.md")] == []


def test_every_command_and_option_is_documented():
    manual = "".join(text_of(page) for page in PAGES if page.startswith("docs/"))
    commands = typer.main.get_command(make_app()).commands
    assert [name for name in commands if f"| `{name}" not in text_of("docs/commands.md")] == []
    options = {option for command in commands.values() for part in command.params for option in part.opts}
    assert [option for option in options if option.startswith("--") and option not in manual] == []


def test_the_python_page_names_every_export():
    page = text_of("docs/python.md")
    assert [name for name in compiler.__all__ + runtime.__all__ if f"`{name}`" not in page] == []


def test_the_python_page_names_every_key_of_the_view():
    section = text_of("docs/python.md").partition("## The view")[2]
    view = compiler.load("tic-tac-toe").start().view(0)
    thing, space = view["things"]["Crosses"], view["board"]["spaces"]["a1"]
    pile = compiler.load("kuhn-poker").start().view(0)["piles"][0]
    parts = (view, thing, space, pile, view["board"], view["decision"], view["decision"]["options"][0])
    assert [key for part in parts for key in part if f"`{key}`" not in section] == []
