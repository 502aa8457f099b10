"""Declares kinds and their fields."""

from attrs import evolve

from rulewright.dsl.accessors import (
    PROVENANCES,
    name_in,
    no_rows,
    not_broken,
    plain_value,
    provenance_of,
    words_in,
)
from rulewright.dsl.diagnostics import Mistake
from rulewright.dsl.parser import as_name
from rulewright.dsl.tree import Item, Line, Run, find, keys_of, span_of, split, starts, text_of

from .. import ir
from ..memo import per_decl, per_object
from ..model import Decl, Field, Kind, types
from ..model.types import Tag
from ..stages.phrase import field_phrase
from .builder import Declarer
from .displays import DISPLAYS, displays_in
from .field_names import check_unused
from .maps import is_map
from .rules import is_rule
from .syntax import (
    Header,
    add_name,
    add_thing,
    declaring,
    decls_under,
    header_of,
    kind_called,
    kind_named,
    look_up,
    parameter_in,
    type_in,
)
from .wordings import LOOKS, looks_in

_FLAGS = ("hidden unless", "hidden", "secret", "in play", "shown", "shared", "lasting", "computed")
# The library's fields that would tell where an unseen piece stands, and the flags that they then gain.
_WHEREABOUTS = {"facing": {"hidden", "facing"}, "route": {"unlisted"}, "points spent": {"unlisted"}}
_OPTIONS = (*_FLAGS, "while in play", "per", "internal", "quiet", "plural", "yielding", *LOOKS, *DISPLAYS)
_PILE_OPTIONS = {"hidden", "secret", "in play", "shown", "lasting"}
_CLOSED_KINDS = ("Direction", "Verdict", "Game", "Player")


def declare_kinds(declared: Declarer, decls: list[Decl]) -> list[tuple[Kind, Decl]]:
    """Names every kind, then links them. Gives each block of fields with its kind."""
    blocks: list[tuple[Kind, Header]] = []
    # A library's kinds that give way to a game's own of the same name.
    yielding: set[Kind] = set()
    for decl in decls:
        with declaring(declared, decl.line):
            header = _kind_header(decl)
            name = name_in(header.head[1:2], decl.span, "a kind")
            kind = kind_called(declared, decl.unit, name.text, True)
            if kind is None or (kind in yielding and header.head[2:]):
                kind = Kind(name.text, header.decl)
                add_name(declared, kind, name.span)
            if "yielding" in header.options:
                yielding.add(kind)
            if "worded" in header.options:
                kind.looks = looks_in(header.options, ["this"])
            blocks.append((kind, header))
    defined: dict[Kind, Decl] = {}
    for kind, header in blocks:
        with declaring(declared, header.decl.line):
            _define(declared, kind, header, defined)
    root = declared.kind("Thing")
    for kind in dict.fromkeys(kind for kind, _ in blocks if kind is not root):
        kind.parent = kind.parent or root
        kind.parent.children.append(kind)
    return [(kind, header.decl) for kind, header in blocks]


def _kind_header(decl: Decl) -> Header:
    """In `is one of A, B, C` the commas part names, not options."""
    run = decl.line.run
    if not starts(run[2:], "is one of"):
        return header_of(decl, "worded", *["yielding"] * (decl.unit.sort == "library"))
    names = plain_value(run)
    provenance = provenance_of(run[len(names) + 1 :]) if len(names) < len(run) else decl.provenance
    return Header(names, {}, evolve(decl, provenance=provenance))


def _define(declared: Declarer, kind: Kind, header: Header, defined: dict[Kind, Decl]) -> None:
    rest, decl = header.head[2:], header.decl
    if not rest:
        return
    names_teams = kind is declared.team_kind and starts(rest, "is one of")
    if kind in defined or (kind.decl.unit is not decl.unit and not names_teams):
        also = [("It is declared here.", defined.get(kind, kind.decl).span)]
        hint = f"To give it more fields, write just `kind {kind.name}:`."
        if starts(rest, "is one of"):
            new = [part for part in split(rest[3:]) if look_up(declared, decl.unit, part[0].text) is None]
            line = f"{as_name(kind.name.lower())} {text_of(new[0]) if new else '...'}"
            hint = f"To add to it, declare each new one on a line of its own, as in `{line}`."
        elif kind.decl.in_library:
            hint += " For a kind of your own, choose another name."
        raise Mistake("duplicate", f"There is already a kind called `{kind.name}`.", decl.span, hint, also)
    defined[kind] = decl
    if starts(rest, "is one of"):
        for part in split(rest[3:]):
            if len(part) == 1 and part[0].sort == "number":
                hint = f'Write `"{part[0].text}"`.'
                raise Mistake("name", "A name that is a number goes in quotes.", part[0].span, hint)
            name = name_in(part, decl.span, types.with_article(kind.name))
            add_thing(declared, kind, name.text, decl.inner(Line(part, name.span)), name.span)
    elif keys_of(rest[:2]) in ("is a", "is an"):
        parent = kind_named(declared, decl.unit, name_in(rest[2:], decl.span, "a kind"))
        if parent.is_a(kind):
            raise Mistake("cycle", f"`{kind.name}` can't be a kind of itself.", span_of(rest))
        if parent.name == "Space" and not declared.uses("boards"):
            hint = "For named places, add `uses: boards`. For squares, add fields under `kind Space:`."
            raise Mistake("kind", "There can be no kinds of Space.", span_of(rest), hint)
        if parent.name in _CLOSED_KINDS:
            hint = f"Give it fields instead, under `kind {parent.name}:`."
            raise Mistake("kind", f"There can be no kinds of {parent.name}.", span_of(rest), hint)
        kind.parent = parent
    else:
        hint = "Write `kind Hero is a Mover:` or `kind Colour is one of Red, Blue`."
        raise Mistake("kind", "I can't tell what this kind is.", span_of(rest), hint)


def declare_fields(declared: Declarer, kind: Kind | None, block: Decl) -> None:
    """The lines of a `kind` block, or with no kind those of a `state` block."""
    with declared.report.attempt():
        no_rows(block.line)
    is_a_scenario = kind and declared.is_among(kind, "Scenario") and not kind.decl.in_library
    for decl in decls_under(block):
        if (line := decl.line).broken or (kind and (is_rule(line) or is_demand(line))):
            continue
        if kind and is_a_scenario and (keys_of(line.run) == "board" or is_map(line)):
            kind.layout.append(decl)
            continue
        with declaring(declared, line):
            if kind and line.starts("space is") and not line.opens:
                _hide_space(declared, kind, decl)
                continue
            equals = find(line.run, "=")
            has_a_type = equals > 1 and line.run[equals - 1].key in ("number", "text")
            if has_a_type and not line.opens and not (kind and kind.field(keys_of(line.run[:equals]))):
                hint = f"Write `{text_of(line.run[: equals - 1])}: {text_of(line.run[equals - 1 :])}`."
                raise Mistake(
                    "colon", "A colon goes between a field and its type.", span_of(line.run[:equals]), hint
                )
            if kind and equals > 0 and not line.opens:
                name = words_in(line.run[:equals], line.span, "a field")
                kind.defaults[name] = _setting(decl, line.run[equals + 1 :])
            elif kind and _overrides_block(kind, line):
                header = header_of(decl)
                kind.defaults[keys_of(header.head)] = header.decl
            else:
                _declare_field(declared, kind, decl)


def _hide_space(declared: Declarer, kind: Kind, decl: Decl) -> None:
    if keys_of(decl.line.run[2:]) not in ("secret", "hidden"):
        hint = "Write `space is secret` if its controller sees where it stands, or else `space is hidden`."
        raise Mistake("field", "I can't tell who sees where it stands.", decl.span, hint)
    if kind.name in ("Thing", "Space") or declared.is_among(kind, "Space"):
        hint = "Say it of the kind of piece that hides, as under `kind Fugitive is a Piece:`."
        raise Mistake("field", "Everybody sees where a space is.", decl.span, hint)
    if other := next(
        (each.unseen_space for each in (*kind.lineage, *kind.family()) if each.unseen_space), None
    ):
        message = "It is already said who sees where these stand."
        raise Mistake("duplicate", message, decl.span, "", [("It is said here.", other.span)])
    kind.unseen_space = decl


def is_demand(line: Line) -> bool:
    """`needs play` or `expects play`, which `check` tests."""
    return (line.starts("needs") or line.starts("expects")) and not line.opens and find(line.run, "=") < 0


def _overrides_block(kind: Kind, line: Line) -> bool:
    """An inherited effect or computed field is given a block just as it is in a thing."""
    inherited = kind.field(keys_of(split(line.run)[0])) if line.block and split(line.run) else None
    if inherited is None or not inherited.is_routine:
        return False
    return not line.block[0].starts("effect") and find(line.block[0].run, ", computed") < 0


@per_decl
def _setting(decl: Decl, value: Run) -> Decl:
    if not value:
        raise Mistake("value", "A value must follow `=`.", decl.span)
    return decl.inner(Line(decl.line.run, decl.span, True, (Line(value, span_of(value)),)))


@per_object
def _type_line(decl: Decl) -> tuple[Header, Decl]:
    """What follows a field's colon; and the field's line, with the provenance that is given there."""
    line = decl.line
    if len(line.block) != 1:
        raise Mistake("field", "A field needs a type.", line.span, f"Write `{text_of(line.run)}: number`.")
    not_broken(line.block[0])
    header = header_of(decl.inner(_with_list_in_brackets(line.block[0])), *_OPTIONS)
    return header, header.decl.inner(line)


def _declare_field(declared: Declarer, kind: Kind | None, decl: Decl) -> None:
    line = decl.line
    name = words_in(line.run, line.span, "a field")
    header, own = _type_line(decl)
    typed = header.decl.line
    equals = find(header.head, "=")
    type_run = header.head[:equals] if equals >= 0 else header.head
    params: tuple[ir.Local, ...] = ()
    if starts(type_run, "effect with"):
        params = tuple(parameter_in(declared, decl.unit, item) for item in type_run[2:] if item.key != "and")
        type_run = type_run[:1]
    of = type_in(declared, decl.unit, type_run, typed.span)
    flags = frozenset(header.options) - {"internal", "quiet", "yielding", *LOOKS, *DISPLAYS}
    field = Field(name, of, own, kind, flags)
    _check_options(field, header)
    displays_in(header.options, of)
    check_unused(declared, field)
    if typed.opens and "computed" not in field.flags and of != types.EFFECT:
        raise Mistake("colon", "Only an effect or a computed field takes a block.", typed.span)
    if typed.opens:
        field.default_decl = header.decl.inner(evolve(typed, run=line.run))
    elif equals >= 0:
        field.default_decl = _setting(own, header.head[equals + 1 :])
    field.options = header.options
    field.looks = looks_in(header.options, ["this"] if kind and of == types.TRUTH else [])
    declared.fields.append(field)
    if kind and field.is_routine:
        this, result = ir.Local(kind.type, "this"), None if of == types.EFFECT else of
        declared.dispatchers[field] = declared.add_routine(
            f"{kind.name} {name}", f"`{name}` of each {kind.name}", field.decl, (this, *params), result
        )
    if kind:
        kind.fields[name] = field
    else:
        declared.add_phrase(field_phrase(field))


def _with_list_in_brackets(typed: Line) -> Line:
    """In `list of Harm = Normal, Magic, shown`, only the last comma starts an option."""
    run, start = typed.run, find(typed.run, "=") + 1
    if not start or not (typed.starts("list of") or typed.starts("pile of")):
        return typed
    commas = [at for at in range(start, len(run)) if run[at].key == ","]
    ends = (at for at in commas if any(starts(run[at + 1 :], words) for words in (*_OPTIONS, *PROVENANCES)))
    end = next(ends, len(run))
    if not commas or end == commas[0]:
        return typed
    return evolve(
        typed, run=(*run[:start], Item("[", "", "", span_of(run[start:end]), run[start:end]), *run[end:])
    )


def _check_options(field: Field, header: Header) -> None:
    if field.type.tag is Tag.PILE:
        allowed = _PILE_OPTIONS - (set() if field.kind else {"secret"})
    elif field.type == types.EFFECT:
        allowed = {"shown"}
    elif "computed" in field.flags:
        allowed = {"computed", "shown"}
    else:
        allowed = {"shown", "lasting", "per", "hidden"}
        allowed |= {"shared", "hidden unless"} if field.kind else set()
        allowed |= {"secret"} if field.kind and field.flags.isdisjoint(("hidden", "shared")) else set()
        allowed |= {"while in play"} if field.type.shape == "*thing" or field.type.optional else set()
    if field.kind is None and field.type.tag is Tag.LIST:
        allowed = allowed | {"plural"}
    for option, run in header.options.items():
        if option not in (*allowed, *LOOKS, *DISPLAYS, "internal", "quiet") and not (
            option == "yielding" and field.kind
        ):
            hint = f"This field can be: {', '.join(sorted(allowed))}." if allowed else ""
            if option == "secret" and not field.kind:
                hint = "What is `secret` is known to its holder, so put it under `kind Player:`."
                hint += "\nFor what nobody sees, write `hidden`."
            raise Mistake("option", f"`{option}` doesn't apply to this field.", span_of(run), hint)
    if field.kind is None and field.is_routine:
        hint = "Declare an `action` or a `value` instead."
        raise Mistake("field", "Only a kind can have effects and computed fields.", field.decl.span, hint)
    is_a_thing = field.type.tag is Tag.THING and not field.type.optional
    if field.kind is None and is_a_thing and find(header.head, "=") < 0:
        hint = f"Write `{field.type} or nothing`, or give one after `=`."
        raise Mistake("missing", f"`{field.name}` needs a value to start with.", field.decl.span, hint)


def declare_primitive_fields(declared: Declarer) -> None:
    root, space = declared.kind("Thing"), declared.kind("Space")
    fields = [
        (root, "space", space.optional_type),
        (space, "column", types.NUMBER),
        (space, "row", types.NUMBER),
    ]
    if declared.uses("boards"):
        board, edge = declared.kind("Board"), declared.kind("Edge")
        fields += [(space, "board", board.optional_type), (edge, "ends", types.list_of(space.type))]
    for kind, name, of in fields:
        kind.fields[name] = Field(name, of, kind.decl, kind, primitive=name)


def complete_fields(declared: Declarer) -> None:
    for field in declared.fields:
        with declared.report.attempt():
            if "per" in field.options:
                field.flags |= {"lasting"}
            if "secret" in field.flags and field.type.tag is not Tag.PILE:
                field.flags |= {"hidden"}
            if "hidden unless" in field.options:
                field.flags |= {"hidden"}
                field.unless = _flag_named(field)
        if field.name in _WHEREABOUTS and field.decl.in_library:
            if any(kind.unseen_space for kind in (field.kind or declared.kind("Thing")).family()):
                field.flags |= _WHEREABOUTS[field.name]
        if field.name == "absent seats" and field.decl.unit is declared.units[0]:
            field.most_items = declared.players.stop


def _flag_named(field: Field) -> Field:
    run = field.options["hidden unless"]
    flag = field.kind.field(words_in(run, field.decl.span, "a field")) if field.kind else None
    if flag is None or flag.type != types.TRUTH or flag.is_routine:
        raise Mistake("option", "This must name a yes/no field of the same kind.", span_of(run))
    return flag
