"""Each command in the manual is parsed, and run in a scratch folder unless that takes too long."""

import io
import re
import shlex
import tomllib

import pytest
import typer

from rulewright.compiler.project.sources import shipped_games
from rulewright.workbench.cli import main, make_app

from .pages import PAGES, ROOT, blocks, text_of, write_file

COMMANDS = typer.main.get_command(make_app()).commands
EXTRAS = tomllib.loads(text_of("pyproject.toml"))["project"]["optional-dependencies"]
# These take seconds to compile with each set of packs, so they are run only on the pages of IN_FULL.
LARGE = {"crossroads", "crystal-quest"}
IN_FULL = {"docs/how-to-scenario.md", "docs/how-to-errata.md"}
SLOW = {*IN_FULL, "docs/playtesting.md", "games/dragon-battle/README.md"}
ENDLESS = {"serve", "lsp"}
BRIEFLY = {"playtest": ["--games", "2", "--jobs", "1"], "verify": ["--decisions", "200"]}
OTHER_PROGRAMS = {"cd", "code", "dask", "npm", "npx", "source"}


def lines_of(block):
    lines = (shlex.split(line, comments=True) for line in block.text.replace("\\\n", " ").splitlines())
    return [words for words in lines if words]


def our_arguments(words):
    """What follows `rulewright`, or None for any other program."""
    if words[0] == "rulewright":
        return words[1:]
    return words[2:] if words[:2] == ["python3", "run.py"] and words[2] != "tests" else None


def parsed(arguments):
    return COMMANDS[arguments[0]].make_context(arguments[0], arguments[1:]).params


def values_of(arguments, *options):
    return [arguments[at + 1] for at, word in enumerate(arguments) if word in options]


def check_names(arguments, page):
    """A name that starts with `my-` stands for the reader's own."""
    game = parsed(arguments).get("game")
    if game not in shipped_games():
        return
    folder = ROOT / "games" / game
    own = blocks("rules", [page])
    packs = {path.name for path in folder.glob("packs/*")} | {block.file.partition("/")[0] for block in own}
    for pack in values_of(arguments, "--pack", "--compare"):
        assert pack in packs or pack.startswith("my-")
    rules = "\n".join(
        [*(path.read_text("utf-8") for path in folder.rglob("*.rules")), *(b.text for b in own)]
    )
    for name in values_of(arguments, "--scenario", "--variant"):
        assert re.search(rf'(?m)^(\w+| +\|) "?{re.escape(name)}"?([:,]| +\|)', rules), name


def check_other_program(words):
    program, *rest = words
    if program == "pip":
        (target,) = [word for word in rest[1:] if not word.startswith("-")]
        match = re.fullmatch(r"\.(?:\[(.*)\])?", target)
        assert rest[0] == "install" and match
        assert not match[1] or set(match[1].split(",")) <= set(EXTRAS)
    elif program in ("python", "python3"):
        assert rest[:2] == ["-m", "venv"] or (ROOT / rest[0]).is_file()
    else:
        assert program in OTHER_PROGRAMS or (ROOT / program).is_file()


def runnable(block):
    """Not the commands that never end, nor those that need the reader's own game or save."""
    games = set(shipped_games()) - (set() if block.page in IN_FULL else LARGE)
    games |= {each.file.partition("/")[0] for each in blocks("rules", [block.page])}
    commands = filter(None, map(our_arguments, lines_of(block)))
    return [each for each in commands if each[0] not in ENDLESS and parsed(each).get("game") in games]


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """At the table, the end of input leaves the game."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    return tmp_path


@pytest.mark.parametrize("block", blocks("sh"), ids=str)
def test_commands_have_real_options_and_names(block):
    for words in lines_of(block):
        if arguments := our_arguments(words):
            check_names(arguments, block.page)
        else:
            check_other_program(words)


@pytest.mark.parametrize("block", blocks("usage"), ids=str)
def test_a_synopsis_has_real_options(block):
    name = block.text.split()[1]
    commands = COMMANDS.values() if name == "COMMAND" else [COMMANDS[name]]
    known = {option for command in commands for part in command.params for option in part.opts}
    assert set(re.findall(r"--[a-z-]+", block.text)) <= known


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, marks=[pytest.mark.slow] if page in SLOW else [])
        for page in PAGES
        if any(runnable(block) for block in blocks("sh", [page]))
    ],
)
def test_a_page_can_be_followed_from_top_to_bottom(page, scratch):
    for block in blocks(pages=[page]):
        if block.file:
            write_file(block, scratch)
        for arguments in runnable(block) if block.language == "sh" else ():
            assert main(arguments + BRIEFLY.get(arguments[0], [])) == 0, f"{block}: {arguments}"
