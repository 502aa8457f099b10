"""What the tests of saves share."""

import json
import random
from pathlib import Path

from rulewright.compiler.saves.record import digest_of

VOYAGE = Path(__file__).parent / "voyage"
VOYAGE_RULES = (VOYAGE / "game.rules").read_text(encoding="utf-8")
# From the start of the Voyage to the first decision in the Strait, with a bargain made and a prayer used.
TO_THE_STRAIT = ("10", "Bargain", "Pray", "Home", "Sail on", "Strait")


def answer(state, *labels):
    for label in labels:
        state.choose([option.label.casefold() for option in state.decision.options].index(label.casefold()))
    return state


def views(state):
    return [state.view(seat) for seat in range(state.players)]


def future(state, decisions=40):
    """What each seat sees as a copy of the game is played on in a fixed way."""
    state, picks = state.copy(), random.Random(0)
    seen = [views(state)]
    while state.decision is not None and len(seen) <= decisions:
        state.choose(picks.randrange(len(state.decision.options)))
        seen.append(views(state))
    return seen


def forged(text, change):
    """A save that was altered by someone who also mended its checksum."""
    content = json.loads(text)
    del content["checksum"]
    change(content)
    return json.dumps({**content, "checksum": digest_of(content)})


def edited(rules, old, new):
    assert old in rules
    return rules.replace(old, new)
