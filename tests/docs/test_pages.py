"""No block escapes the other tests, every link leads somewhere, and the lists of things are whole."""

import json
import tomllib
from urllib.parse import unquote, urlsplit

import pytest
import typer

from rulewright import compiler, runtime
from rulewright.compiler.project.sources import shipped_games
from rulewright.workbench.cli import app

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


@pytest.mark.parametrize("block", [block for block in blocks() if block.language in SETTINGS], ids=str)
def test_settings_are_well_formed(block):
    assert SETTINGS[block.language](block.text)


@pytest.mark.parametrize("block", blocks("python"), ids=str)
def test_a_program_runs_and_leaves_a_game(block, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(compile(block.text, str(block), "exec"), names)
    assert isinstance(names["state"], runtime.State)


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
    commands = typer.main.get_command(app).commands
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
