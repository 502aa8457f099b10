"""Warns where a pack changes something that an `explained` comment speaks for."""

import re
from collections.abc import Iterator

from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.source import Span, comment_above
from rulewright.dsl.tree import Line, keys_of, split, text_of

from .. import ir
from ..declare.comments import Commented, commented, is_explained, lines_of
from ..ir.walk import children, nodes, statements
from ..lower.text_slots import slips_in
from ..memo import per_object
from ..model import Decl, Field, Rule, ThingDef, types
from ..stages.wired import Wired

_Used = ir.Routine | Field


def stale_comments(program: Wired) -> Iterator[Mistake]:
    declared = program.declared
    targets: list[Commented] = [*declared.callables(with_columns=False), *declared.rules]
    targets = [each for each in targets if not lines_of(each).in_library]
    explained = {each: commented(declared, each) for each in targets if is_explained(declared, each)}
    yield from _slips(program, explained)
    changes = [*_changes(program)] if explained else []
    users = _users(program, targets) if changes else {}
    for used, name, change in changes:
        for target in _spoken_for(used, users, explained):
            decl = explained[target]
            is_older = declared.units.index(decl.unit) < declared.units.index(change.unit)
            if is_older and not _mentions(comment := comment_above(decl.span), name):
                head = text_of(split(decl.line.run)[0]).removeprefix("replace ")
                message = f"This changes `{head}`, but not the comment that players read for it: “{comment}”"
                hint = f"Write its comment anew, and under that `replace {head}, explained`."
                yield Mistake("stale-text", message, change.span, hint, [("It is here.", decl.span)])


def _slips(program: Wired, explained: dict[Commented, Decl]) -> Iterator[Mistake]:
    game = program.declared.game_def
    comments = [
        (decl, each.owner if isinstance(each, Rule) and isinstance(each.owner, ThingDef) else game)
        for each, decl in explained.items()
    ]
    comments += [(each.decl, game) for each in program.declared.fields if each.looks.is_explained]
    for decl, owner in comments:
        yield from slips_in(program, owner, _for_players(decl.line), "the comment above this", decl)


@per_object
def _for_players(line: Line) -> str:
    return re.sub("`[^`]*`", "", comment_above(line.span))


def _changes(program: Wired) -> Iterator[tuple[_Used, str, Decl]]:
    """The phrases that packs have replaced, and the game's numbers that they have set."""
    for each in program.declared.callables(with_columns=False):
        if each.body_decl.unit is not each.decl.unit:
            yield each.routine, each.name, each.body_decl
    for field in program.declared.fields:
        is_set = field.default_decl is not None and field.default_decl.unit is not field.decl.unit
        if field.default_decl and is_set and field.kind is None and field.type == types.NUMBER:
            yield field, field.name, field.default_decl


def _users(program: Wired, targets: list[Commented]) -> dict[_Used, dict[Commented, None]]:
    """Wiring has moved their lines among routines, so a line's owner is found by where it is written."""
    owners = {_start(line.span): each for each in targets for line in lines_of(each).line.walk()}
    found: dict[_Used, dict[Commented, None]] = {}
    for statement in (each for body in program.bodies.values() for each in statements(body)):
        if owner := owners.get(_start(statement.span)):
            for node in (
                statement,
                *nodes(each for each in children(statement) if isinstance(each, ir.Expr)),
            ):
                if isinstance(node, ir.Apply | ir.Call | ir.Read):
                    found.setdefault(node.field if isinstance(node, ir.Read) else node.routine, {})[owner] = (
                        None
                    )
    return found


def _start(span: Span) -> tuple[object, int]:
    return span.source, span.start


def _spoken_for(
    used: _Used, users: dict[_Used, dict[Commented, None]], explained: dict[Commented, Decl]
) -> list[Commented]:
    """Those that use it themselves, or through `internal` phrases, which the reference leaves to them."""
    found, waiting = dict[Commented, None](), [used]
    while waiting:
        for user in users.get(waiting.pop(), ()):
            is_inner = any(keys_of(each) == "internal" for each in split(user.decl.line.run)[1:])
            if user not in found and is_inner and not isinstance(user, Rule):
                waiting.append(user.routine)
            found[user] = None
    return [each for each in found if each in explained]


def _mentions(comment: str, name: str) -> bool:
    """A comment that names it, in words or in braces, leaves the telling of it to its own entry."""
    said = {word.removesuffix("s") for word in re.findall(r"\w+", comment.casefold())}
    return all(word.removesuffix("s") in said for word in name.casefold().split())
