"""Where the files made with release 0.1.0 are, and how to read them."""

import json
import tarfile
from functools import cache
from pathlib import Path

from rulewright.compiler.saves.names import Names

HERE = Path(__file__).parent
PACKS, GAMES, PROGRAMS, SAVES = (HERE / name for name in ("packs", "games", "programs", "saves"))
# These take seconds to compile with each set of packs.
LARGE = {"crossroads", "crystal-quest"}


def positions(game):
    """By the name of each save: its packs, question, option keys, piles and campaign."""
    return json.loads((SAVES / f"{game}.json").read_bytes())


@cache
def archive(game):
    """`NAME.json` is a save, and `NAME.views.json` each seat's view of it. Saves repeat their rules."""
    with tarfile.open(SAVES / f"{game}.tar.xz") as packed:
        return {member.name: packed.extractfile(member).read() for member in packed}


def piles_in(state):
    """Each pile that holds something, from the top, secrets included."""
    # This also runs under release 0.1.0, where the attribute has another name.
    names = Names(getattr(state, "setup", None) or state.sitting)
    held = names.state(state)
    return {".".join(filter(None, pile)): held[pile] for pile in sorted(names.piles) if pile in held}
