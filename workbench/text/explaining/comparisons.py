"""Words a comparison with today's values: "you have 1 card, and this takes 2"."""

from attrs import evolve

from rulewright.compiler.api.english import kind_word
from rulewright.compiler.api.rules import NUMBER, Field, Level, Reading, Tag, bare, ir
from rulewright.runtime import english

from .spots import Spot, numeral
from .viewpoint import local_in

# By shape: whether it holds for a high left side, and how far past the right side that must be.
_BOUNDS = {"_ >= _": (True, 0), "_ > _": (True, 1), "_ <= _": (False, 0), "_ < _": (False, -1)}
_EQUAL = ("_ is _", "_ is exactly _")


def compared(spot: Spot, holds: bool, is_wanted: bool) -> str | None:
    """With `is_wanted`, it says what the opposite would take. None if there are no values to give."""
    shape = spot.shape.replace(" is not ", " is ")
    if shape not in (*_BOUNDS, *_EQUAL):
        return None
    left, right = spot.parts
    if left.type != NUMBER or right.type != NUMBER:
        is_other = holds == (shape != spot.shape)
        return _other_thing(left, right) if is_other else None
    is_swapped = _fixity(left) > _fixity(right)
    subject, bound = (right, left) if is_swapped else (left, right)
    have, limit = subject.value(), bound.value()
    said = amount(subject, have)
    if not is_wanted or (shape in _EQUAL and have == limit):
        return said + ", which rules this out" * (is_wanted and have != 0)
    reason = "" if _fixity(bound) or not bound.is_plain() else f" ({bound.said()})"
    if shape in _EQUAL:
        return f"{said}, and this takes {'exactly ' * (have > limit)}{limit}{reason}"
    is_high, margin = _BOUNDS[shape]
    is_high, margin = (not is_high, -margin) if is_swapped else (is_high, margin)
    if holds:
        is_high, margin = not is_high, margin + (-1 if is_high else 1)
    if reason and margin:
        return f"{said}, and this takes {'more' if is_high else 'less'} than {limit}{reason}"
    if is_high:
        return (
            said if (have, limit + margin) == (0, 1) else f"{said}, and this takes {limit + margin}{reason}"
        )
    most = limit + margin
    return f"{said}, and this allows {f'at most {most}' if most else 'none'}{reason}"


def amount(spot: Spot, number: int) -> str:
    """That the expression comes to this number."""
    reading, counted = spot.reading, spot.parts[0] if spot.shape == "number of _" else None
    pile = counted.target if counted else None
    if counted and isinstance(pile, Field) and pile.type.tag is Tag.PILE:
        some = f"{number or 'no'} {english.counted(number, kind_word(pile.type.of).lower())}"
        if pile.name != "hand" or not counted.parts:
            return f"there {english.present('be', number != 1)} {some} in {counted.said()}"
        holder = counted.parts[0].said()
        return f"{holder} {english.present('have', holder == 'you')} {some}"
    if local := local_in(reading):
        spot = evolve(
            spot, names={name: value for name, value in spot.names.items() if name.name != local.name}
        )
    parts = (reading, numeral(number, reading))
    phrases = spot.view.book.readings.program.lexicon.phrases
    equals = next(each for each in phrases if each.decl is None and each.written == "(...) is (...)")
    stated = Reading(ir.YES, Level.TEST, reading.run, parts=parts, phrase=equals)
    return spot.at(stated).said().replace(f"exactly {number}", str(number))


def _other_thing(left: Spot, right: Spot) -> str | None:
    is_field = isinstance(left.target, Field) and left.type.tag is Tag.THING
    if not is_field or right.type.tag is not Tag.THING or not left.value():
        return None
    return f"{left.said()} is {left.view.name(left.value())}, not {right.said()}"


def _fixity(spot: Spot) -> int:
    """A written number is more of a given than a name, and a name than anything else."""
    return 2 if isinstance(bare(spot.reading.value), ir.Const) else int(local_in(spot.reading) is not None)
