"""How fast games compile, as ratios of CPU time. Each measurement is a fresh process, after its imports.

Memory is read with `resource`, which Windows lacks.
"""

import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import product
from pathlib import Path
from typing import Any

from rulewright.compiler import load
from rulewright.compiler.cache import CACHE_VARIABLE
from rulewright.compiler.memo import expecting_edits
from rulewright.compiler.pipeline import compile_sources
from rulewright.compiler.project.discovery import ProjectFinder
from rulewright.compiler.project.sources import GAMES, read_sources
from rulewright.dsl.diagnostics import Report
from rulewright.dsl.layout import Layout
from rulewright.dsl.parser import lark_parser, lex
from rulewright.workbench.lsp.analysis import FileAnalysis
from rulewright.workbench.tools.check.diagnose import check_game

GAME = "crystal-quest"
EDITED = GAMES / GAME / "rules" / "combat.rules"
PASSES, EDIT_PASSES = 9, 8
PACKS = {"crossroads": "starters/expansion", "crystal-quest": "packs/magpies"}
_CARD = '\ncard "Jab {}" of Smellerbee:\n    play: move 1\nally '
_EVENT = '\nevent "Flock {}":\n    level: 1\n    happening: whip up Magpie\nevent '
# For each pack and sort of edit: a file, some text in it, what that becomes, and what fills its gap in turn.
EDITS = {
    "crossroads": {
        "a card's effect": ("challenge.rules", "close Hero by 1", "close Hero by {}", "345"),
        "a number that a setup reads": ("challenge.rules", "strength 12", "strength 1{}", "345"),
        "a new card": ("pack.rules", "\nally ", _CARD, "345"),
        "a painted map": ("challenge.rules", "| . . . . f", "| . . . {} f", "#we"),
    },
    "crystal-quest": {
        "a card's effect": ("pack.rules", "heal wizard by 1", "heal wizard by {}", "345"),
        "a number that a setup reads": ("pack.rules", "life: 2", "life: {}", "345"),
        "a new card": ("pack.rules", "\nevent ", _EVENT, "345"),
        "a painted map": ("pack.rules", "| . . . / .", "| . . {} / .", "/$M"),
    },
}
TARGETS = {"check": 0.1, "load": 0.25, "view": None}
TIME, MEMORY = 0, 1
CARDS, SCENARIOS = 300, 10

_HEADER = """\
game "Many", language 1:
    players: 1
    setup: put Card where it.owner is scenario in deck
    play:
        choose card from deck: carry out card.play
        win
kind Card:
    cost: number
    play: effect
state:
    deck: pile of Card
    gold: number
legend:
    G: add 1 to gold
action earn (amount: number): add amount to gold
"""


def bare_parse(_: str) -> None:
    """Lark's lexer and parser, with the indentation that they need, and Lark's own tree."""
    for source in read_sources(GAME).files():
        parser: Any = lark_parser().parse_interactive("")
        for token in Layout(source, lex(source.text), Report()).tokens():
            parser.feed_token(token)
        parser.feed_eof()


def glance(comment: str) -> None:
    """What the language server does to report the errors in a file that has just been edited."""
    file = EDITED.resolve()
    found = FileAnalysis(
        ProjectFinder().with_texts({str(file): file.read_text(encoding="utf-8") + comment}), file
    )
    assert found.program is not None and not found.diagnostics


TASKS: dict[str, Callable[[str], object]] = {
    "parse": bare_parse,
    "check": lambda _: check_game(read_sources(GAME)),
    "edit": lambda _: glance("# edited"),
    "load": lambda _: load(GAME),
    "build": lambda folder: compile_sources(read_sources(folder)),
}


def timed(task: str, game: str, pack: Path) -> float:
    start = time.process_time()
    if task == "check":
        assert not check_game(read_sources(game, [pack]))
    else:
        state = load(game, [pack]).start(seed=1)
        if task == "view":
            state.view(0)
    return time.process_time() - start


def after_edits(task: str, game: str) -> list[float]:
    """In one process, as in an editor: for each sort of edit, the mean time after three in a row."""
    means = []
    with tempfile.TemporaryDirectory() as scratch, expecting_edits():
        pack = Path(shutil.copytree(GAMES / game / PACKS[game], Path(scratch, "pack")))
        timed(task, game, pack)
        for name, old, new, fillings in EDITS[game].values():
            text, times = (pack / name).read_text(encoding="utf-8"), []
            assert old in text
            for filling in fillings:
                # An edit that only adds text builds on the last.
                text = (pack / name).read_text(encoding="utf-8") if old in new else text
                (pack / name).write_text(text.replace(old, new.format(filling), 1), encoding="utf-8")
                times.append(timed(task, game, pack))
            means.append(statistics.mean(times))
    return means


def write_game(folder: Path, scale: int) -> str:
    scenarios = [
        f'scenario "Room {n}":\n    map:\n' + "        | . G . . .\n" * 5 for n in range(SCENARIOS * scale)
    ]
    cards = [
        f'card "Card {n}" of "Room {n % len(scenarios)}":\n    cost: {n % 7}\n    play:\n'
        f"        earn {n}\n        if gold > {n % 11}: may earn this.cost\n"
        for n in range(CARDS * scale)
    ]
    folder.mkdir()
    (folder / "game.rules").write_text("".join([_HEADER, *scenarios, *cards]), encoding="utf-8")
    return str(folder)


def measured(task: str, argument: str = "", cache: str | None = None) -> list[float]:
    """CPU time, and growth of peak memory."""
    with tempfile.TemporaryDirectory() as empty:
        environment = {**os.environ, CACHE_VARIABLE: cache or empty}
        printed = subprocess.check_output([sys.executable, __file__, task, argument], env=environment)
    return list(json.loads(printed))


def compared(one: tuple[str, ...], other: tuple[str, ...], figure: int = TIME) -> float:
    """The median over pairs of runs, since a machine's speed drifts. The two take turns to go first."""
    ratios = []
    for number in range(PASSES if figure == TIME else 1):
        found = {side: measured(*side)[figure] for side in ((other, one) if number % 2 else (one, other))}
        ratios.append(found[one] / found[other])
    return statistics.median(ratios)


def run_one(task: str, argument: str) -> None:
    lark_parser()
    if task in ("again", "cold"):
        command, game = argument.split()
        pack = GAMES / game / PACKS[game]
        return print(
            json.dumps([timed(command, game, pack)] if task == "cold" else after_edits(command, game))
        )
    if task == "edit":
        glance("")
    memory, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    TASKS[task](argument)
    print(
        json.dumps([time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - memory])
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (("build", write_game(Path(scratch, f"x{scale}"), scale)) for scale in (1, 10))
        cached = ("load", "", scratch)
        measured(*cached)
        rows: list[tuple[str, float | None, float]] = [
            ("Cold `check` of Crystal Quest, against Lark's bare parse", 3, compared(("check",), ("parse",))),
            (
                "Checking again after one file's edit, in the language server, against cold",
                0.2,
                compared(("edit",), ("check",)),
            ),
            ("A cached `load` of Crystal Quest, against cold", 0.1, compared(cached, ("load",))),
            ("Time to build 10 × the cards and scenarios", 12, compared(large, small)),
            ("Memory to build 10 × the cards and scenarios", 12, compared(large, small, MEMORY)),
        ]
    for (task, target), game in product(TARGETS.items(), PACKS):
        pairs = [[measured(side, f"{task} {game}") for side in ("again", "cold")] for _ in range(EDIT_PASSES)]
        for at, edit in enumerate(EDITS[game]):
            # Other jobs only ever add time, and the two sides of a pair run many seconds apart.
            ratio = min(again[at] for again, _ in pairs) / min(cold for _, (cold,) in pairs)
            rows.append((f"`{task}` of {game} after {edit}, against cold", target, ratio))
    print("| Measure | Target | Ratio | Met |\n|---|---|---|---|")
    for name, target, ratio in rows:
        goal, is_met = (f"≤ {target}", "yes" if ratio <= target else "no") if target else ("", "")
        print(f"| {name} | {goal} | {ratio:.2f} | {is_met} |")


if __name__ == "__main__":
    run_one(*sys.argv[1:]) if sys.argv[1:] else main()
