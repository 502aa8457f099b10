"""Whether the printed text tells a reader what will happen.

python benchmarks/reading.py draw FOLDER SEED    writes the printed text, 40 situations and their truth
python benchmarks/reading.py score FOLDER        scores FOLDER/answers.json, a list of 40 numbers
"""

import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rulewright.compiler import load
from rulewright.compiler.api.english import Text
from rulewright.compiler.project.sources import read_sources
from rulewright.runtime import Game, State
from rulewright.runtime.wording import Note, shapes_in, tell, things_in
from rulewright.workbench.tools.printing.blocks import Entry, Figures, Row
from rulewright.workbench.tools.printing.book import book_of

SITUATIONS = {"crossroads": 14, "crystal-quest": 13, "dragon-battle": 13}
MOST_PICKS, MOST_LINES, EARLIER_LINES, MOST_MENUS, MOST_TRIES = 6, 14, 20, 120, 20
MOST_ALIKE = 4
_LOOKS = ("symbol", "colour", "image")

Json = dict[str, Any]


def printed_text(game: str) -> Iterator[str]:
    book = book_of(read_sources(game))
    sections = {"Cards": book.cards, "Scenario sheets": book.sheets} | book.reference
    for heading, entries in sections.items():
        yield f"\n# {heading}"
        yield from (line for entry in entries for line in _entry(entry))


def _entry(entry: Entry) -> Iterator[str]:
    yield f"\n## {entry.title} ({entry.subtitle})".removesuffix(" ()")
    for block in entry.blocks:
        if isinstance(block, Text):
            yield "  " * block.depth + f"{block.label}{': ' * bool(block.label)}{block.words}"
        elif isinstance(block, Figures):
            yield ", ".join(f"{each.label} {each.value}" for each in block.figures)
        elif isinstance(block, Row):
            yield " | ".join(block.cells)


def numbers_shown(view: Json) -> dict[str, int]:
    holders = {"the game": view} | {key: each for key, each in view["things"].items() if each["in_play"]}
    return {
        f"“{holder.get('labels', {}).get(name, name)}” of {key}": holder["fields"][name]
        for key, holder in holders.items()
        for name in holder["shown"]
        if type(holder["fields"][name]) is int
    }


def position(view: Json) -> Iterator[str]:
    """What lies on the table. Its texts are left out: those are for the printed pages to give."""
    yield f"Scenario: {view['scenario']}, {view['players']} player(s). {_fields(view)}"
    for key, thing in view["things"].items():
        if thing["in_play"] or thing["place"] in (
            f"{each['owner']}'s {each['name']}" for each in view["piles"]
        ):
            fields = _fields(thing, only_shown=not thing["in_play"])
            yield f"- {key} ({thing['kind']}), at {thing['place']}: {fields}"
    for pile in (each for each in view["piles"] if each["things"] and any(each["things"])):
        if not pile["owner"] or view["things"].get(pile["owner"], {}).get("in_play"):
            yield f"- {pile['owner'] or 'The'} {pile['name']}: {', '.join(map(str, pile['things']))}"
    grounds: dict[str, list[str]] = {}
    for name, space in (view["board"] or {"spaces": {}})["spaces"].items():
        grounds.setdefault(_fields(space, looks=("colour", "image")), []).append(name)
    yield from (
        f"- Spaces with {fields or 'nothing special'}: {' '.join(names)}" for fields, names in grounds.items()
    )


def _fields(holder: Json, only_shown: bool = False, looks: tuple[str, ...] = _LOOKS) -> str:
    names = holder["shown"] if only_shown else [name for name in holder["fields"] if name not in looks]
    told = (name for name in names if holder["fields"][name] or name in holder["shown"])
    return "; ".join(
        f"{holder.get('labels', {}).get(name, name)} = {holder['fields'][name]}" for name in told
    )


def tells_only_chance(state: State, note: Note) -> bool:
    """A line that names a card or the faces of dice, and no number."""
    shapes = shapes_in(note.template)
    things = [
        thing for shape, value in zip(shapes, note.values, strict=True) for thing in things_in(shape, value)
    ]
    return "number" not in shapes and any(each and not state.space[each] for each in things)


def situation(game: Game, chance: random.Random) -> tuple[str, int] | None:
    """A stretch of a random game in which a shown number changes, and that number's new value."""
    scenarios = [each for each in game.scenarios if game.schema.scenarios[each] not in game.schema.campaigns]
    state = game.start(chance.randrange(10**6), chance.choice(scenarios), narrate=True)
    menus: list[State] = []
    while state.decision is not None and len(menus) < MOST_MENUS:
        menus += [state.copy()] if state.decision.options.choice.labels else []
        state.choose(chance.randrange(len(state.decision.options)))
    chance.shuffle(menus)
    return next(filter(None, (_stretch(each.copy(), each, chance) for each in menus[:MOST_TRIES])), None)


def _stretch(state: State, start: State, chance: random.Random) -> tuple[str, int] | None:
    assert state.decision is not None
    seat, view = state.decision.player, state.view(state.decision.player)
    before, told, steps = numbers_shown(view), len(start.story(seat)), list[str]()
    changed: list[str] = []
    least = chance.randint(1, MOST_PICKS)
    while state.decision is not None and len(steps) < (least if changed else MOST_PICKS):
        index, logged = chance.randrange(len(state.decision.options)), len(state.log or ())
        label = state.decision.options[index].label
        label = _blanked(label) if state.decision.options.choice.labels and not label.isdigit() else label
        step = f"Asked “{_blanked(state.decision.prompt)}”, the player picks “{label}”."
        state.choose(index)
        notes = [note for note in (state.log or [])[logged:] if note.sort == "told"]
        seen = [tell(state.schema, note, seat) for note in notes if tells_only_chance(state, note)]
        steps.append(step + "".join(f" Seen: {line}." for line in seen))
        after = numbers_shown(state.view(seat))
        changed = [name for name in before if after.get(name, before[name]) != before[name]]
    if not changed or len(state.story(seat)) - told > MOST_LINES:
        return None
    asked = chance.choice(changed)
    until = (
        f"at the next question, “{_blanked(state.decision.prompt)}”"
        if state.decision
        else "when the game ends"
    )
    lines = [
        "Earlier:",
        *start.story(seat)[-EARLIER_LINES:],
        "\nThe table now:",
        *position(view),
        "\nThen:",
        *steps,
    ]
    return "\n".join([*lines, f"\nWhat is {asked} {until}? It is {before[asked]} now."]), after[asked]


def _blanked(words: str) -> str:
    """Without the amounts that the engine has worked out. A number after a name tells its copies apart."""
    return re.sub(r"(\b[A-Z][a-z]+ \d+\b)|\b\d+\b", lambda found: found[1] or "…", words)


def draw(folder: Path, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    chance, truth = random.Random(seed), list[int]()
    for name, count in SITUATIONS.items():
        # Or most questions would be on a count of actions. Crossroads shows little but Strength.
        game, drawn, asked_for = load(name), list[str](), Counter[str]()
        while len(drawn) < count:
            found = situation(game, chance)
            asked = found[0].rpartition("What is ")[2].partition(" of ")[0] if found else ""
            if found and (name == "crossroads" or asked_for[asked] < MOST_ALIKE):
                asked_for[asked] += 1
                truth.append(found[1])
                drawn.append(f"# Situation {len(truth)}\n{found[0]}\n")
        (folder / f"{name}-text.md").write_text("\n".join(printed_text(name)), "utf-8")
        (folder / f"{name}-situations.md").write_text("\n".join(drawn), "utf-8")
    folder.with_name(f"{folder.name}-truth.json").write_text(json.dumps(truth), "utf-8")


def score(folder: Path) -> None:
    truth = json.loads(folder.with_name(f"{folder.name}-truth.json").read_text("utf-8"))
    answers = json.loads((folder / "answers.json").read_text("utf-8"))
    pairs = list(enumerate(zip(answers, truth, strict=True), 1))
    for number, (answer, right) in pairs:
        if answer != right:
            print(f"Situation {number}: predicted {answer}, but it is {right}")
    print(f"{sum(answer == right for _, (answer, right) in pairs)} of {len(truth)}")


if __name__ == "__main__":
    if sys.argv[1] == "draw":
        draw(Path(sys.argv[2]), int(sys.argv[3]))
    else:
        score(Path(sys.argv[2]))
