"""What the sandbox may put on the board, and what it says of a position that play could never reach."""

from collections.abc import Iterator

from attrs import frozen

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import Op, analyse, ir, statements
from rulewright.runtime import RuleFault, State

from ..tools.check.conditions import broken_checks
from .positions import Position

# The symbol of a space that the table draws as a wall.
_WALL = "#"


@frozen
class GameFacts:
    """`pieces` names the kinds whose things the rules put on spaces."""

    pieces: frozenset[str]
    has_invariants: bool
    # No example can speak of these.
    internal_piles: frozenset[str]


def facts_about(sources: Sources) -> GameFacts:
    program = analyse(sources, with_examples=False, with_checks=True)
    lowered, space = program.lowered, program.declared.kind("Space")
    bodies = [*lowered.bodies.values(), *(action.body for action in lowered.actions)]
    placed = set()
    for move in (each for body in bodies for each in statements(body) if isinstance(each, ir.Do)):
        if move.op in (Op.PUT, Op.PUT_ALL):
            kind, place = move.args[0].type.held, move.args[1].type
            if kind and kind.parent and place.kind and place.element is None and place.kind.is_a(space):
                placed |= {each.name for each in kind.family()}
    has_invariants = any(each.line.starts("always") for each in program.declared.checks)
    internal = frozenset(pile.name for pile, _ in program.declared.piles if "internal" in pile.options)
    return GameFacts(frozenset(placed), has_invariants, internal)


def broken_invariants(state: State) -> list[str]:
    """The game's own `always` checks that fail, each with what it found."""
    try:
        breaches = list(broken_checks(state, "always"))
    except RuleFault as fault:
        return [f"The rules can't make sense of this position. {fault.message}"]
    return [f"This breaks the game's rule “{each.check.message}”: {each.found}." for each in breaches]


def oddities(state: State, start: Position, now: Position) -> Iterator[str]:
    """Changes that few games allow, for one whose own checks say nothing."""
    for (owner, name), value in now.fields.items():
        if type(value) is int and value < 0 and value != start.fields.get((owner, name)):
            yield f"{f'{owner}’s {name}' if owner else name.capitalize()} is {value}, which is below 0."
    schema = state.schema
    symbol = next((each for each in schema.fields if each.name == "symbol"), None)
    for space in state.topology.spaces if symbol else ():
        name = schema.keys[space]
        if symbol and symbol.read(state, space) == _WALL:
            arrivals = (each for each in now.contents[name] if each not in start.contents.get(name, ()))
            yield from (f"{each} is on {name}, which is a wall." for each in arrivals)
