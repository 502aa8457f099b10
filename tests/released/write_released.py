"""Wrote the packs, games, programs and saves in this folder, with release 0.1.0 (commit 8c58e2a).

    path/to/release/.venv/bin/python tests/released/write_released.py

They stand for files that players hold, so this writes only those that are missing.
"""

import csv
import io
import json
import re
import shutil
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from released import GAMES, PACKS, PROGRAMS, SAVES, piles_in

from rulewright import games
from rulewright.compiler import load, resume, save
from rulewright.workbench.bots import answers, random_bot
from rulewright.workbench.packs.starting import start_pack

RELEASE = Path(games.__file__).parents[1]
STARTERS = ("scenario", "expansion", "errata")
# The page that gives each in full.
IN_THE_MANUAL = {
    PACKS / "crossroads/ferry": "docs/tutorial.md",
    PACKS / "crossroads/trial": "docs/saves.md",
    PACKS / "crossroads/gaoling": "games/crossroads/README.md",
    PACKS / "dragon-battle/my-box": "games/dragon-battle/README.md",
    GAMES / "flea-market": "docs/how-to-new-game.md",
    GAMES / "high-roll": "docs/language.md",
}
# In each sheet of stand-ins, the first two rows of each of these fields get a value.
FILLED_IN = {
    "crossroads": ("strength for two or three", "dominance", "epilogue"),
    "crystal-quest": ("life", "movement", "text"),
    "dragon-battle": ("initiative", "boosts"),
}


class Recipe(NamedTuple):
    """Random play to the first moment that fits, or with `before_end` to so many answers before the end."""

    scenario: str | None = None
    seed: int = 1
    players: int | None = None
    packs: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    boundaries: int = 0
    answers: int = 0
    # Matches the last answer, " / " and the prompt.
    at: str = ""
    before_end: int | None = None


JOURNEY, ISLES, WORKED = "Journey", "The Dimming of the Isles", ("bounty-hunter", "second-printing")
SMALL = {"opening": Recipe(), "late": Recipe(seed=2, before_end=1), "over": Recipe(seed=3, before_end=0)}
RECIPES = {
    "crossroads": {
        "mid-card": Recipe("Kyoshi Island", players=4, answers=30, at="Play .* / Move"),
        "mid-payment": Recipe("The Drill", players=3, answers=20, at=".* / .*pay with"),
        "real-tiles": Recipe("The Fire Temple", variants=("Real tiles",), before_end=2),
        "journey-first-boundary": Recipe(JOURNEY, seed=2, boundaries=2),
        "journey-fifth-boundary": Recipe(JOURNEY, seed=3, players=3, boundaries=5),
        "journey-late": Recipe(JOURNEY, seed=4, players=4, before_end=5),
        "journey-over": Recipe(JOURNEY, seed=5, before_end=0),
        "worked-abbey": Recipe("The Abbey", packs=WORKED, before_end=3),
        "worked-bay": Recipe("Chameleon Bay", packs=WORKED, players=4, answers=25, at="Play .* / Move"),
        "worked-journey": Recipe(JOURNEY, packs=WORKED, boundaries=4),
        "starters": Recipe("The Stolen Supplies", packs=STARTERS, before_end=3),
        "ferry-and-trial": Recipe("Try the Catacombs", packs=("ferry", "trial", "stand-ins"), answers=30),
    },
    "crystal-quest": {
        "mid-move": Recipe("The First Book", answers=30, at="Move / "),
        "mid-reaction": Recipe("Overdue", players=3, answers=30, at=".* / .*do this"),
        "players-run-the-enemies": Recipe("Wash Day", variants=("Players run the enemies",), answers=150),
        "isles-first-boundary": Recipe(ISLES, seed=2, variants=("The story goes on",), boundaries=2),
        "isles-fourth-boundary": Recipe(ISLES, players=2, variants=("The story goes on",), boundaries=4),
        "isles-late": Recipe(ISLES, seed=3, players=4, variants=("The story goes on",), before_end=5),
        "magpies-middle": Recipe("The Magpies' Meadow", packs=("magpies",), answers=80),
        "magpies-late": Recipe("The Magpies' Meadow", seed=2, players=4, packs=("magpies",), before_end=3),
        "starters": Recipe("The Locked Garden", packs=(*STARTERS, "stand-ins"), before_end=3),
    },
    "dragon-battle": {
        **SMALL,
        "middle": Recipe("Tidecoil", seed=4, answers=3),
        "cavalier": Recipe("Duskmaw", variants=("Cavalier", "Glass Cannon"), before_end=1),
        "my-own-hand": Recipe("Stormcrest", variants=("My own hand",), answers=5),
        "starters": Recipe(packs=STARTERS, before_end=1),
        "my-box": Recipe("Ashwing", packs=("my-box",), before_end=1),
        "stand-ins": Recipe(packs=("stand-ins",), before_end=1),
    },
    "pig": {
        **SMALL,
        "mid-turn": Recipe(answers=20, at="Roll / "),
        "starters": Recipe(packs=STARTERS, answers=9),
    },
    "breakthrough": SMALL,
    "connect-four": SMALL,
    "kuhn-poker": SMALL,
    "tic-tac-toe": SMALL,
}


def fenced(page, language):
    """The file that each block names, and its text."""
    return re.findall(rf"(?ms)^```{language} ?(\S*)\n(.*?)^```", (RELEASE / page).read_text("utf-8"))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.write("\n" * bool(file.tell()) + text)


def write_packs():
    for header in RELEASE.glob("games/*/packs/*/pack.rules"):
        shutil.copytree(header.parent, PACKS / header.parents[2].name / header.parent.name)
    for game in (*FILLED_IN, "pig"):
        for kind in STARTERS:
            start_pack(game, PACKS / game / kind, kind)
    for game, fields in FILLED_IN.items():
        start_pack(game, PACKS / game / "stand-ins", "stand-ins")
        fill_in(PACKS / game / "stand-ins", fields)
    for folder, page in IN_THE_MANUAL.items():
        for file, text in fenced(page, "rules"):
            if file or text.startswith(("game ", "pack ")):
                write(folder / (Path(file).name or f"{text[:4]}.rules"), text)


def fill_in(pack, fields):
    """As an owner of the box would. Of the effects, only the first is kept, with its `#` taken off."""
    rows = list(csv.reader(io.StringIO((pack / "stand-ins.csv").read_text("utf-8-sig"))))
    for field in fields:
        for row in [row for row in rows if row[1] == field][:2]:
            row[3] = re.sub(r"\d+", lambda was: str(int(was[0]) + 1), row[2]) or "As my box has it, at last."
    with (pack / "stand-ins.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)
    top, advice, first, *_ = (pack / "effects.rules").read_text("utf-8").split("\n\n")
    effects = "\n\n".join([top, advice, re.sub(r"(?m)^# ", "", first).rstrip() + "\n"])
    (pack / "effects.rules").write_text(effects, encoding="utf-8", newline="\n")


def played(name, recipe):
    game = load(name, [PACKS / name / pack for pack in recipe.packs])
    state = game.start(recipe.seed, recipe.scenario, recipe.players, variants=recipe.variants, narrate=True)
    bot, label = random_bot(recipe.seed), ""
    if recipe.before_end is not None:
        indexes = list(answers(state.copy(), bot))
        for index in indexes[: len(indexes) - recipe.before_end]:
            state.choose(index)
        return state
    crossed = answered = 0
    while state.decision is not None:
        boundaries = sum(note.sort == "boundary" for note in state.log)
        crossed, answered = boundaries, answered if boundaries == crossed else 0
        fits = re.match(recipe.at, f"{label} / {state.decision.prompt}")
        if fits and crossed >= recipe.boundaries and answered >= recipe.answers:
            return state
        index = bot(state)
        label = state.decision.options[index].label
        state.choose(index)
        answered += 1
    raise SystemExit(f"{recipe} ends too soon. Try another seed.")


def near_wins(name):
    """Each recorded win, two answers before its end."""
    path = RELEASE / f"tests/wins/{name}.json"
    for scenario, win in json.loads(path.read_bytes()).items() if path.exists() else ():
        state = load(name).start(win["seed"], scenario, win["players"])
        for key in win["answers"][:-2]:
            state.choose([option.key for option in state.decision.options].index(key))
        yield "winning-" + re.sub(r"\W+", "-", scenario.lower()), state


def position_of(state, record):
    decision = state.decision
    return {
        "packs": [pack["name"] for pack in record["rules"]["packs"]],
        "player": decision and decision.player,
        "prompt": decision and decision.prompt,
        "options": decision and [option.key for option in decision.options],
        "piles": piles_in(state),
        "campaign": record["boundary"] and {key: record["boundary"].get(key) for key in ("next", "fields")},
    }


def write_saves(name):
    states = {label: played(name, recipe) for label, recipe in RECIPES[name].items()} | dict(near_wins(name))
    files, lines, scratch = {}, [], SAVES / "scratch.json"
    for label, state in states.items():
        save(state, scratch)
        views = [state.view(seat) for seat in range(state.players)]
        assert views == [resume(scratch).state.view(seat) for seat in range(state.players)], label
        files[f"{label}.json"], files[f"{label}.views.json"] = (
            scratch.read_bytes(),
            json.dumps(views).encode(),
        )
        position = position_of(state, json.loads(scratch.read_bytes()))
        scratch.unlink()
        parts = ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in position.items())
        lines.append(f'"{label}": {{\n{parts}\n}}')
    with tarfile.open(SAVES / f"{name}.tar.xz", "x:xz") as packed:
        for file, data in files.items():
            member = tarfile.TarInfo(file)
            member.size = len(data)
            packed.addfile(member, io.BytesIO(data))
    write(SAVES / f"{name}.json", "{\n" + ",\n".join(lines) + "\n}\n")


def main():
    if (RELEASE / "tests/released").exists():
        sys.exit("Run this with the Python of a checkout of commit 8c58e2a.")
    if not PACKS.exists():
        write_packs()
    if not PROGRAMS.exists():
        for page in ("python", "saves"):
            write(PROGRAMS / f"from_{page}_page.py", fenced(f"docs/{page}.md", "python")[0][1])
    SAVES.mkdir(exist_ok=True)
    for name in RECIPES:
        if not (SAVES / f"{name}.tar.xz").exists():
            write_saves(name)


if __name__ == "__main__":
    main()
