"""Name resolution for declarations: looks up kinds and things, and parses types and parameters."""

from collections.abc import Iterable

from attrs import evolve

from rulewright.dsl.accessors import options_in, plain_value, provenance_of
from rulewright.dsl.diagnostics import AlreadyReported, Mistake, Suggestion, suggestion
from rulewright.dsl.parser import as_name, quoted
from rulewright.dsl.records import frozen
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, flatten, keys_of, span_of, starts

from .. import ir
from ..memo import per_decl, per_object
from ..model import Decl, Kind, Map, ThingDef, Unit, types
from ..model.symbols import question
from ..model.types import Tag, Type
from ..stages.declarations import Declarations
from .builder import Declarer

_PLAIN_TYPES = {
    "number": types.NUMBER,
    "yes / no": types.TRUTH,
    "text": types.TEXT,
    "map": types.MAP,
    "effect": types.EFFECT,
}


@frozen
class Header:
    """A line's first part, and its options by their opening words."""

    head: Run
    options: dict[str, Run]
    decl: Decl


def header_of(decl: Decl, *allowed: str) -> Header:
    return _header_of(decl, allowed)


@per_decl
def _header_of(decl: Decl, allowed: tuple[str, ...]) -> Header:
    head, options, provenance = options_in(decl.line.run, allowed)
    return Header(head, options, Decl(decl.line, decl.unit, provenance) if provenance else decl)


@per_object
def decls_under(decl: Decl) -> list[Decl]:
    """For the lines of its block."""
    return [*map(decl.inner, decl.line.block)]


def marked(decl: Decl) -> Decl:
    """A `field: value` line, with the provenance that follows its value."""
    block = decl.line.block
    run = block[0].run if len(block) == 1 and not block[0].opens else ()
    size = len(plain_value(run))
    return evolve(decl, provenance=provenance_of(run[size + 1 :])) if size < len(run) else decl


class declaring:
    """Reports a mistake in a declaration, and keeps its uses from being reported too."""

    def __init__(self, declared: Declarer, line: Line) -> None:
        self._declared, self._line = declared, line

    def __enter__(self) -> None:
        pass

    def __exit__(self, sort: object, error: BaseException | None, traceback: object) -> bool:
        if error is None or not isinstance(error, Mistake | AlreadyReported):
            return False
        forget(self._declared, self._line)
        return self._declared.report.__exit__(sort, error, traceback)


def forget(declared: Declarer, line: Line) -> None:
    for each in (line, *line.block):
        text = each.span.text.casefold()
        declared.broken_words.update("".join(c if c.isalnum() or c in "_'-" else " " for c in text).split())
        declared.broken_words.update(item.text.casefold() for item in flatten(each.run))
        declared.broken_words.update(text.split('"')[1::2])
    for row in line.rows:
        declared.broken_words.update(cell.strip(' "') for cell in row.span.text.casefold().split("|"))


def add_name(declared: Declarer, named: Kind | ThingDef | Map, span: Span) -> None:
    earlier = declared.names.get(named.name)
    if isinstance(named, Kind):
        declared.kinds.setdefault(named.name, named)
    if earlier is not None and (earlier.decl.in_library) != (named.decl.in_library):
        is_own = earlier.decl.in_library
        declared.names[named.name], declared.namesakes[named.name] = (
            (named, earlier) if is_own else (earlier, named)
        )
        declared.note(span, named)
        return
    if earlier is not None:
        also = [("It was first declared here.", earlier.decl.span)]
        sort = as_name(earlier.kind.name.lower()) if isinstance(earlier, ThingDef) else "map"
        is_alike = type(earlier) is type(named) and not isinstance(named, Kind)
        if isinstance(earlier, ThingDef) and isinstance(named, ThingDef):
            is_alike = earlier.kind.is_a(named.kind)
        change = f"change {sort} {as_name(named.name)}:" if is_alike else ""
        hint = instead_of_repeating(named.decl.unit, earlier.decl.unit, change)
        raise Mistake("duplicate", f"There is already something called `{named.name}`.", span, hint, also)
    declared.names[named.name] = named
    declared.note(span, named)
    declared.folded_names.setdefault(named.name.casefold(), []).append(named.name)


def add_thing(declared: Declarer, kind: Kind, name: str, decl: Decl, span: Span) -> ThingDef:
    thing_def = ThingDef(name, kind, decl)
    add_name(declared, thing_def, span)
    kind.thing_defs.append(thing_def)
    return thing_def


def instead_of_repeating(unit: Unit, home: Unit, change: str) -> str:
    """The hint for a name that `home` has already. `change` is the line with which a pack would change it."""
    if not change or unit.sort != "pack" or home is unit or home.sort == "library":
        return "Choose another name."
    first = "" if home in unit.sees else f"add `needs: {quoted(home.name)}` to the header, and "
    return f"To change that one, {first}write `{change}`, not indented.\nFor a new one, choose another name."


@question
def look_up(
    declared: Declarations, unit: Unit, name: str, exact: bool = False
) -> Kind | ThingDef | Map | None:
    """Letter case counts only to tell two names apart."""
    for same in (declared.names.get(name), declared.namesakes.get(name)):
        if same is not None and same.decl.unit in unit.sees:
            return same
    if exact:
        return None
    spellings = declared.folded_names.get(name.casefold(), ())
    found = [named for each in spellings if (named := look_up(declared, unit, each, True))]
    return found[0] if len(found) == 1 else None


def namesake_of(declared: Declarations, unit: Unit, name: str) -> Kind | ThingDef | Map | None:
    """What a library means by the name, where `look_up` gives the game's or the pack's own."""
    own = look_up(declared, unit, name) if declared.namesakes else None
    other = declared.namesakes.get(own.name) if own else None
    return other if other is not None and other is not own and other.decl.unit in unit.sees else None


@question
def kind_called(declared: Declarations, unit: Unit, name: str, exact: bool = False) -> Kind | None:
    """Where only a kind can stand, a thing of the same name isn't in the way."""
    own = look_up(declared, unit, name, exact)
    found = own if isinstance(own, Kind) or own is None else namesake_of(declared, unit, name)
    return found if isinstance(found, Kind) else None


def unknown_name(
    declared: Declarations, unit: Unit, item: Item, what: str, sort: type | None = None
) -> Exception:
    if item.text.casefold() in declared.broken_words:
        return AlreadyReported()
    spellings = declared.folded_names.get(item.text.casefold())
    unseen = declared.names[spellings[0]] if spellings else None
    if unseen is not None and unseen.decl.unit not in unit.sees:
        return needs_unit(item.span, item.text, unseen.decl.unit)
    for board in declared.atlas.others:
        if item.text.casefold().rpartition(" ")[0] == board.name.casefold() and not board.places:
            first, *_, last = map(declared.atlas.name_of, declared.atlas.spaces(board) * 2)
            hint = f"Its spaces run from {quoted(first)} to {quoted(last)}."
            return Mistake("unknown", f"{board.name} has no such space.", item.span, hint)
    visible = [name for name, each in declared.names.items() if each.decl.unit in unit.sees]
    known = [name for name in visible if sort is None or isinstance(declared.names[name], sort)]
    return Mistake(
        "unknown", f"There is no {what} called `{item.text}`.", item.span, name_suggestion(item, known)
    )


def name_suggestion(item: Item, known: Iterable[str]) -> Suggestion | None:
    """In place of a bare word, a name of several words is given its quotes."""
    found = suggestion(item.text, known)
    if found is None:
        return None
    return evolve(found, meant=as_name(found.meant) if item.sort == "word" else quoted(found.meant)[1:-1])


def needs_unit(span: Span, name: str, unit: Unit) -> Mistake:
    line = f"uses: {unit.name}" if unit.sort == "library" else f'needs: "{unit.name}"'
    message = f'`{name}` belongs to the {unit.sort} "{unit.name}", which this file can\'t see.'
    return Mistake("needs", message, span, f"Add `{line}` to the header." if unit.sort != "game" else "")


def inner_part(span: Span, name: str, decl: Decl) -> Mistake:
    message = f"`{name}` is an inner part of {decl.unit.name}, which packs can't use."
    return Mistake("needs", message, span, "", [("It is marked `internal` here.", decl.span)])


def kind_named(declared: Declarations, unit: Unit, item: Item) -> Kind:
    found = kind_called(declared, unit, item.text)
    if found is None:
        raise unknown_name(declared, unit, item, "kind", Kind)
    declared.note(item.span, found)
    return found


def thing_of_kind(declared: Declarations, unit: Unit, item: Item, kind: Kind) -> ThingDef:
    found, other = look_up(declared, unit, item.text), namesake_of(declared, unit, item.text)
    if isinstance(other, ThingDef) and not (isinstance(found, ThingDef) and found.kind.is_a(kind)):
        found = other
    if not isinstance(found, ThingDef):
        raise unknown_name(declared, unit, item, kind.name, ThingDef)
    if not found.kind.is_a(kind):
        message = (
            f"{found.name} is {types.with_article(found.kind.name)}, not {types.with_article(kind.name)}."
        )
        raise Mistake("type", message, item.span)
    declared.note(item.span, found)
    return found


def type_in(declared: Declarations, unit: Unit, run: Run, at: Span) -> Type:
    if keys_of(run) in _PLAIN_TYPES:
        return _PLAIN_TYPES[keys_of(run)]
    if len(run) == 1 and run[0].sort in ("word", "text"):
        if look_up(declared, unit, run[0].text) is None and (close := suggestion(run[0].text, _PLAIN_TYPES)):
            raise Mistake("unknown", f"There is no type called `{run[0].text}`.", run[0].span, close)
        return kind_named(declared, unit, run[0]).type
    if starts(run, "pile of") and len(run) == 3:
        return Type(Tag.PILE, kind_named(declared, unit, run[2]))
    if starts(run, "list of") and len(run) > 2:
        item = type_in(declared, unit, run[2:], at)
        if item.tag is not Tag.EFFECT and not item.optional:
            return types.list_of(item)
    if len(run) == 3 and keys_of(run[1:]) == "or nothing" and run[0].key not in _PLAIN_TYPES:
        return types.thing(kind_named(declared, unit, run[0]), optional=True)
    hint = "A type is number, yes/no, text, a kind, `Kind or nothing`, `list of ...` or `pile of Kind`."
    if len(run) == 1 and run[0].sort == "number":
        hint = f"For a number that starts at {run[0].text}, write `number = {run[0].text}`."
    if len(run) == 2 and run[0].key in ("a", "an") and isinstance(look_up(declared, unit, run[1].text), Kind):
        hint = f"Write `{run[1].span.text}`."
    if keys_of(run[1:]) in ("or none", "or null", "or nobody", "or empty") and run[0].key not in _PLAIN_TYPES:
        hint = f"Write `{run[0].span.text} or nothing`."
    raise Mistake("type", "I expected a type here.", span_of(run) if run else at, hint)


def is_parameter(item: Item) -> bool:
    return (
        item.sort == "(" and len(item.items) > 1 and item.items[0].sort == "word" and item.items[1].key == ":"
    )


def parameter_in(declared: Declarations, unit: Unit, group: Item) -> ir.Local:
    if not is_parameter(group):
        raise Mistake(
            "parameter", "I expected a name and a type.", group.span, "Write it as `(amount: number)`."
        )
    return ir.Local(type_in(declared, unit, group.items[2:], group.span), group.items[0].text)


def subject_in(declared: Declarations, unit: Unit, group: Item) -> tuple[ir.Local, ThingDef | None]:
    """A parameter that picks things out: `(hero: Hero)`, or for the copies of one thing `(blaze: Blaze)`."""
    named = look_up(declared, unit, group.items[2].text) if len(group.items) == 3 else None
    is_kind = named is not None and kind_called(declared, unit, named.name) and group.items[2].sort == "word"
    if isinstance(named, ThingDef) and not is_kind and keys_of(group.items[2:]) not in _PLAIN_TYPES:
        return ir.Local(named.kind.type, group.items[0].text), named
    return parameter_in(declared, unit, group), None


def says_actor(line: Line) -> bool:
    """Under these, the word means somebody else."""
    has_own = line.starts("as") or line.starts("until") or any(item.key == "may" for item in line.run)
    return not has_own and (
        any(item.key == "actor" for item in flatten(line.run)) or any(map(says_actor, line.block))
    )
