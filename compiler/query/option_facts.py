"""The facts that say how a game's parts behave, rather than what they hold. Only a comparison needs them."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from rulewright.dsl.tree import Run, text_of

from ..declare.boards import board_text
from ..declare.unparse import unmarked
from ..model import Decl, Rule, ThingDef
from ..stages.declarations import Declarations
from .analysis import Analysis
from .facts import Fact, Key, fact_of, scenario_of

# The part of a subject's fact that lists what follows the commas of its first line.
OPTIONS = "options"
# These change only what the table displays, and what packs may name.
_NOT_IN_PLAY = ("shown", "out of", "while", "internal", "told as", "explained")


def option_facts_of(program: Analysis) -> list[Fact]:
    """The program is checked, and without its examples."""
    rules = (_of_rule(program, rule) for rule in program.declared.rules if rule.named and rule.lines)
    return [
        *_of_game(program.declared),
        *_of_things(program),
        *_of_boards(program.declared),
        *_of_fields(program.declared),
        *_of_actions(program.declared),
        *rules,
    ]


def _of_game(declared: Declarations) -> Iterator[Fact]:
    game, first = declared.game_def, declared.first_scenario
    libraries = (unit.name for unit in declared.units[1:] if unit.sort == "library")
    for part, text in (
        ("forced choices", "asked" if declared.asks_forced_choices else "automatic"),
        ("starts with", first.name if first else ""),
        ("uses", ", ".join(sorted(libraries))),
    ):
        yield _setting(("game", game.name, part), text, game.decl)


def _of_things(program: Analysis) -> Iterator[Fact]:
    for thing_def in (each for each in program.declared.thing_defs if not each.decl.in_library):
        sort, scenario = thing_def.kind.name.lower(), scenario_of(program, thing_def)
        if thing_def.models:
            yield _setting(
                (sort, thing_def.name, "like"), thing_def.models[-1].name, thing_def.decl, scenario
            )
        if program.declared.is_among(thing_def.kind, "Scenario") and not thing_def.layers:
            size = board_text(program.declared.atlas.mains[thing_def.number])
            yield _setting((sort, thing_def.name, "board"), size, thing_def.decl, scenario)
    for kind in program.declared.kind("Thing").family():
        if kind.parent and not kind.decl.in_library:
            yield _setting(("kind", kind.name, "is a"), kind.parent.name, kind.decl)


def _of_boards(declared: Declarations) -> Iterator[Fact]:
    """What a board's lines say that is in no field: its shape, its places, and where each link leads."""
    for board in declared.atlas.others:
        thing_def = declared.thing_def_of(board.thing)
        if thing_def.number == board.thing and not thing_def.layers:
            shape = ", ".join(map(declared.place_name, board.places)) or board_text(board)
            part = "places" if board.places else "board"
            yield _setting(("board", thing_def.name, part), shape, thing_def.decl)
        for edge, start, end, one_way in board.links:
            link = declared.thing_def_of(edge)
            ends = f"{declared.place_name(start)} to {declared.place_name(end)}" + ", one way" * one_way
            yield _setting((link.kind.name.lower(), link.name, "leads"), ends, link.decl)


def _of_fields(declared: Declarations) -> Iterator[Fact]:
    for field in declared.fields:
        if not field.decl.in_library and not field.is_bookkeeping:
            sort, subject = ("kind", field.kind.name) if field.kind else ("game", "")
            text = ", ".join([str(field.type), *_spelt(field.options)])
            yield _setting((sort, subject, f"field {field.name}"), text, field.decl)


def _of_actions(declared: Declarations) -> Iterator[Fact]:
    for action in (each for each in declared.actions if not each.decl.in_library):
        head = unmarked(action.decl.line.run)[0]
        yield _setting(
            (head[0].key, text_of(head[1:]), OPTIONS), ", ".join(_spelt(action.options)), action.body_decl
        )


def _of_rule(program: Analysis, rule: Rule) -> Fact:
    said = [f"in {rule.owner.name}"] if rule.owner else []
    said += ["anywhere"] * rule.anywhere
    said += sorted(f'{side} rule "{run[0].text}"' for side, run in rule.neighbours)
    scenario = scenario_of(program, rule.owner) if isinstance(rule.owner, ThingDef) else ""
    return _setting(("rule", rule.name, OPTIONS), ", ".join(said), rule.decl, scenario)


def _spelt(options: dict[str, Run]) -> Iterable[str]:
    """An option that takes no words holds its own last one."""
    return sorted(
        option if text_of(run).casefold() == option.split()[-1] else f"{option} {text_of(run)}"
        for option, run in options.items()
        if option not in _NOT_IN_PLAY
    )


def _setting(key: Key, text: str, decl: Decl, scenario: str = "") -> Fact:
    return evolve(fact_of(key, "value", text, decl), gist=text.casefold(), scenario=scenario)
