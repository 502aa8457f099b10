"""Tries an example from the sandbox, and writes it into the author's folder."""

import itertools
import re
from pathlib import Path

from attrs import evolve

from rulewright.compiler.api.files import GAMES, Sources
from rulewright.compiler.api.games import load_sources
from rulewright.dsl.diagnostics import RulesError
from rulewright.dsl.parser import quoted
from rulewright.dsl.source import Source

from ..session.errors import Refused
from ..session.scene import Json
from ..tools.examples import run_example
from .live_rules import LiveRules
from .sandbox import Sandbox

_LONGEST_NAME = 100


def keep_example(sandbox: Sandbox, rules: LiveRules, name: str) -> Json:
    """`file` is None if the rules are not in a folder of the author's own; `text` can then be copied."""
    name = " ".join(name.split())
    if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
        raise Refused(f"Give the example a name of up to {_LONGEST_NAME} letters.")
    text, folder = sandbox.as_example(name), rules.folders[-1]
    try:
        if not folder.is_dir() or folder.resolve().is_relative_to(GAMES.resolve()):
            _require_passing(sandbox.beside_the_rules(text), name)
            return {"text": text, "file": None}
        sources = rules.sources()
        if any(f"example {quoted(name)}" in file.text for file in sources.files()):
            raise Refused("Another example has that name.")
        path = _unused(folder / "examples", name)
        _require_passing(_with_file(sources.without_examples(), path, text), name)
        path.parent.mkdir(exist_ok=True)
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except RulesError as error:
        raise Refused("The example was not saved, because of a mistake.", error.diagnostics) from None
    except OSError as error:
        raise Refused(f"The example could not be saved: {error.strerror}.") from None
    return {"text": text, "file": str(path)}


def _require_passing(sources: Sources, name: str) -> None:
    game = load_sources(sources, with_examples=True)
    result = run_example(game, next(each for each in game.schema.examples if each.name == name))
    if not result.passed:
        raise Refused(f"The example was not saved, because `{result.expected}` fails: {result.actual}")


def _with_file(sources: Sources, path: Path, text: str) -> Sources:
    *others, last = sources.game, *sources.packs
    file = Source(str(path), f"{last.name}/examples/{path.name}", text)
    game, *packs = *others, evolve(last, rules=(*last.rules, file))
    return evolve(sources, game=game, packs=tuple(packs))


def _unused(folder: Path, name: str) -> Path:
    # The prefix keeps clear of names with a meaning, such as pack.rules and con.rules.
    stem = "-".join(["sandbox", *re.findall("[a-z0-9]+", name.lower())])[:60]
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for each in stems if not (path := folder / f"{each}.rules").exists())
