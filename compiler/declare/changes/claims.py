"""Detects conflicts: two packs that change the same thing, of which neither follows the other."""

from rulewright.dsl.diagnostics import Mistake

from ...model import Decl, Unit


def claim(by_target: dict[object, dict[str, Decl]], target: object, part: str, decl: Decl, what: str) -> None:
    """`part` is "" for the whole of the target, and `map/a1` is within `map`. A part clashes with that."""
    claims = by_target.setdefault(target, {})
    for other, earlier in claims.items():
        if (_holds(part, other) or _holds(other, part)) and not comes_before(earlier, decl.unit):
            raise conflict(decl, earlier, what)
    claims[part] = decl


def comes_before(earlier: Decl, unit: Unit) -> bool:
    """Whether the line is the game's, or that of a pack that the unit needs or follows."""
    return earlier.unit.sort != "pack" or earlier.unit in unit.follows


def are_strangers(one: Decl, other: Decl) -> bool:
    """Whether they are of two packs, neither of which needs or follows the other."""
    return not (one.unit is other.unit or comes_before(one, other.unit) or comes_before(other, one.unit))


def conflict(decl: Decl, earlier: Decl, what: str) -> Mistake:
    same = earlier.unit is decl.unit
    hint = "" if same else f'To let this one win, add `follows: "{earlier.unit.name}"` to its header.'
    message = f"This pack changes {what} twice." if same else f"Two packs change {what}."
    return Mistake("conflict", message, decl.span, hint, [("The other change is here.", earlier.span)])


def _holds(outer: str, inner: str) -> bool:
    return outer in ("", inner, inner.partition("/")[0])
