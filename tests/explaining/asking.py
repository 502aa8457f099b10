"""Plays traced games, and asks every question that a table could."""

import textwrap
from functools import cache
from pathlib import Path

from rulewright.compiler.loading import load_sources
from rulewright.compiler.project.sources import read_sources
from rulewright.runtime.reasons import withheld_from
from rulewright.workbench.text.explaining import why_not, why_over, why_told, why_value

HERE = Path(__file__).parent


@cache
def traced_game(location):
    return load_sources(read_sources(location), traced=True)


def written(folder, text):
    (folder / "game.rules").write_text(textwrap.dedent(text), encoding="utf-8")
    return load_sources(read_sources(folder), traced=True)


def play(state, *labels):
    for label in labels:
        state.choose([option.label for option in state.decision.options].index(label))
    return state


def vault(*labels):
    return play(traced_game(HERE / "vault.rules").start(1, narrate=True), *labels)


def about_line(state, text, seat=0):
    return why_told(state, seat, state.story(seat).index(text))


def refusals(state, seat):
    return {label: why_not(state, seat, label) for label in withheld_from(state, seat)}


def values(state, seat):
    view = state.view(seat)
    owners = {None: view} | {key: thing for key, thing in view["things"].items() if thing["in_play"]}
    return {(key, name): why_value(state, seat, name, key) for key in owners for name in owners[key]["shown"]}


def everything(state, seat, first_line=0):
    lines = {line: why_told(state, seat, line) for line in range(first_line, len(state.story(seat)))}
    ending = {"end": why_over(state, seat)} if state.outcome else {}
    return refusals(state, seat) | values(state, seat) | lines | ending
