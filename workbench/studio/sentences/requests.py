"""The builder's requests. A line is named by its file and its address, and a gap by its path in that line."""

from itertools import count as numbers
from typing import Literal
from weakref import WeakKeyDictionary

from attrs import frozen

from rulewright.compiler.api.english import kind_word, label_of
from rulewright.compiler.api.files import is_for_examples
from rulewright.compiler.api.rules import Field, ThingDef, types
from rulewright.dsl import edits
from rulewright.dsl.parser import quoted
from rulewright.dsl.source import Source
from rulewright.dsl.text_edits import EditError, applied
from rulewright.dsl.tree import Line

from ...session.scene import Json
from ..workspace import Workspace
from . import counters, editing
from .editing import Choice
from .offers import Offers, first_offers, without
from .outline import GONE, Address, Sort, group_at, inner_sort, is_sequel, is_stub, line_at, root_of
from .phrasebook import Phrasebook
from .sections import Section, general_section, sections_in, sentence_fields, thing_of
from .settling import settled
from .trial import Trial
from .view import about_field, offer_json, section_json

_PAGE, _MOST_OFFERS = 16, 400
_LONGEST_NAME = 100
_NEW_RULE = "rule"
_BODIES = ("keep", "none", "wrap", *(each.value for each in Sort if each is not Sort.VALUE))
_books: WeakKeyDictionary[Workspace, Phrasebook] = WeakKeyDictionary()


@frozen
class Spot:
    """Where something is to be written: in a "gap", as a "line" at the end of a block, or as an "option".

    With `create`, the address is a thing's, or empty for the file, and the line starts that field or a rule.
    """

    file: str
    address: tuple[int, ...]
    mode: Literal["gap", "line", "option"] = "gap"
    path: tuple[int, ...] = ()
    create: str = ""


def _contents(workspace: Workspace) -> Json:
    """The project's general rules, and its things that can have sentences."""
    book, rules, things = _book(workspace), [], []
    for file in sorted(name for name in workspace.files if name.lower().endswith(".rules")):
        source = workspace.source(file)
        root = root_of(source)
        for at, line in enumerate(() if is_for_examples(source) else root.block):
            entry = {"file": file, "line": line.span.line}
            if general_section(book.program, book.unit, line, at):
                rules.append(entry)
            elif thing := thing_of(book.program, book.unit, line):
                size = len(sections_in(book.program, book.unit, root, at))
                things.append(entry | {"name": thing.name, "kind": kind_word(thing.kind), "sections": size})
    return {"rules": rules, "things": things, "file": workspace.main_file}


def _block(workspace: Workspace, file: str, line: int) -> Json:
    """The sentences of the thing or the rule that starts on that line, and what it could be given."""
    book, root = _book(workspace), root_of(_source(workspace, file))
    at = next((at for at, each in enumerate(root.block) if each.span.line == line), None)
    if at is None:
        return {"address": None, "sections": [], "addable": [], "counters": None}
    top, sections = root.block[at], sections_in(book.program, book.unit, root, at)
    owner = (
        None if general_section(book.program, book.unit, top, at) else thing_of(book.program, book.unit, top)
    )
    given = {each.field for each in sections}
    fields = [each for each in sentence_fields(book.unit, owner) if each not in given] if owner else []
    fields.sort(key=lambda field: -book.usage.topics[Section(book.unit, owner, field, ()).topic])
    addable = [_addable(book, owner, field) for field in fields if owner]
    about = "Something that happens, changes or is forbidden while this is in play."
    addable += [
        {"create": _NEW_RULE, "title": "Rule", "about": about, "sort": "clause", "isUsual": True}
    ] * bool(owner)
    is_a_scenario = (
        owner and book.program.declared.is_among(owner.kind, "Scenario") and not top.starts("change")
    )
    return {
        "address": [at],
        "sections": [section_json(book, each, root) for each in sections],
        "addable": addable,
        "counters": counters.listed(top, at) if is_a_scenario else None,
    }


def _offers(workspace: Workspace, spot: Spot, query: str = "", count: int = _PAGE) -> Json:
    source, address = _opened(workspace, spot)
    section = _section_at(workspace, source, address)
    offers = Offers(_book(workspace), section, root_of(source))
    if spot.mode == "gap":
        found = offers.for_a_gap(address, spot.path, query)
    else:
        found = (offers.for_a_new_line if spot.mode == "line" else offers.for_an_option)(address, query)
    shown, has_more = first_offers(found, max(1, min(count, _MOST_OFFERS)))
    return {"offers": [offer_json(section, each) for each in shown], "hasMore": has_more}


def _choose(workspace: Workspace, spot: Spot, choice: Choice) -> Json:
    """`address` is that of the line that it wrote."""
    source, address = _opened(workspace, spot)
    if choice.body not in _BODIES or not choice.head.strip():
        raise EditError("That is not one of the offers.")
    if spot.mode != "line":
        source = editing.chosen(source, address, choice)
    else:
        parent = line_at(root_of(source), address)
        section = _section_at(workspace, source, address)
        if section.sort(root_of(source)) is Sort.VALUE and section.field:
            source = editing.given_a_value(source, address, choice.head)
        else:
            source = editing.inserted(source, (*address, len(parent.block)), choice.text)
        address = (*address, len(line_at(root_of(source), address).block) - 1)
    return _reply(workspace, spot.file, source) | {"address": address}


def _remove(workspace: Workspace, file: str, address: tuple[int, ...], path: tuple[int, ...] = ()) -> Json:
    """A section, a line with those that belong to it, or with a `path` one of a line's options."""
    source = _source(workspace, file)
    root = root_of(source)
    line = line_at(root, address)
    if len(address) == 3 and line_at(root, address[:2]).starts("state"):
        return _reply(workspace, file, counters.removed(source, address), "A rule still uses that counter.")
    section = _section_at(workspace, source, address)
    trial = Trial(_book(workspace), section, root)
    if path:
        option = trial.node_at(address).at(path)
        if option is None or option.want.role != "option":
            raise EditError(GONE)
        return _reply(workspace, file, editing.chosen(source, address, without(line, option)))
    block = line_at(root, address[:-1]).block
    size = 1 if is_sequel(line) or address == section.address else len(group_at(block, address[-1]))
    if address == section.address or (address[:-1] == section.address and len(block) == size):
        source = editing.removed(source, section.address)
    else:
        source = editing.removed(source, address, size, trial.sort_at(address))
    return _reply(workspace, file, source, "That can't be removed while other rules depend on it.")


def _move(
    workspace: Workspace, file: str, address: tuple[int, ...], way: Literal["up", "down", "in", "out"]
) -> Json:
    """ "in" is to the end of the block above, and "out" to just after the line that it is under."""
    source = _source(workspace, file)
    root = root_of(source)
    line_at(root, address)
    section = _section_at(workspace, source, address)
    trial = Trial(_book(workspace), section, root)
    parent, block = address[:-1], line_at(root, address[:-1]).block
    own, sort = group_at(block, address[-1]), trial.sort_at(address)
    goal: Address | None = None
    if way == "up" and own.start:
        goal = (*parent, group_at(block, own.start - 1).start)
    elif way == "down" and own.stop < len(block):
        goal = (*parent, group_at(block, own.stop).stop)
    elif way == "in" and own.start and inner_sort(block[own.start - 1], sort) is sort:
        goal = (*parent, own.start - 1, len(block[own.start - 1].block))
    elif way == "out" and len(parent) > len(section.address) and trial.sort_at(parent) is sort:
        goal = (*parent[:-1], group_at(line_at(root, parent[:-1]).block, parent[-1]).stop)
    if goal is None or address == section.address:
        raise EditError("It can't go that way.")
    moved = editing.moved(source, (*parent, own.start), len(own), goal, sort)
    stubs = sum(map(is_stub, line_at(root, goal[:-1]).block))
    at = goal[-1] - stubs - len(own) * (way == "down")
    reply = _reply(workspace, file, moved, "A line there would use a name that isn't known yet.")
    return reply | {"address": (*goal[:-1], at)}


def _rename(workspace: Workspace, file: str, address: tuple[int, ...], name: str) -> Json:
    source, name = _source(workspace, file), " ".join(name.split())
    line = line_at(root_of(source), address)
    if not (line.starts("rule") and line.run[1:]):
        raise EditError(GONE)
    if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
        raise EditError(f"Give the rule a name of up to {_LONGEST_NAME} letters.")
    return _reply(workspace, file, applied(source, edits.rewrite(line.run[1].span, quoted(name))))


def _count(workspace: Workspace, file: str, address: tuple[int, ...], name: str) -> Json:
    """Gives a scenario a number of its own to keep, such as an alarm."""
    return _reply(workspace, file, counters.added(_source(workspace, file), address, name))


def _addable(book: Phrasebook, owner: ThingDef, field: Field) -> Json:
    is_usual = (
        bool(book.usage.topics[Section(book.unit, owner, field, ()).topic]) or not field.decl.in_library
    )
    return {
        "create": f".{field.name}",
        "title": label_of(field),
        "about": about_field(field),
        "sort": (Sort.EFFECT if field.type == types.EFFECT else Sort.VALUE).value,
        "isUsual": is_usual,
    }


def _book(workspace: Workspace) -> Phrasebook:
    if workspace not in _books:
        program = workspace.outline
        declared = program.declared
        unit = declared.units[-1] if workspace.is_pack else declared.game
        _books[workspace] = Phrasebook(workspace.sources, program, unit)
    return _books[workspace]


def _source(workspace: Workspace, file: str) -> Source:
    if file not in workspace.files:
        raise EditError("That belongs to the game, so it can't be edited here. Change it by errata.")
    return workspace.source(file)


def _opened(workspace: Workspace, spot: Spot) -> tuple[Source, Address]:
    """The file and the address, once the section that is to be created has its opening line."""
    source, book = _source(workspace, spot.file), _book(workspace)
    holder = line_at(root_of(source), spot.address)
    if not spot.create:
        return source, spot.address
    if spot.create == _NEW_RULE:
        taken = {each.name.casefold() for each in book.program.declared.rules}
        names = (f"New rule {number}" if number > 1 else "New rule" for number in numbers(1))
        opening = f"rule {quoted(next(name for name in names if name.casefold() not in taken))}:"
    else:
        opening = f"{_field_named(book, holder, spot.create[1:]).name}:"
    address = (*spot.address, len(holder.block))
    source = editing.inserted(source, address, opening)
    is_crowded = spot.create == _NEW_RULE and spot.address and holder.block
    return editing.set_apart(source, address) if is_crowded else source, address


def _field_named(book: Phrasebook, holder: Line, name: str) -> Field:
    owner = thing_of(book.program, book.unit, holder)
    found = [each for each in sentence_fields(book.unit, owner) if each.name == name] if owner else []
    if not found or edits.field_in(holder, name):
        raise EditError("That can't be added here.")
    return found[0]


def _section_at(workspace: Workspace, source: Source, address: Address) -> Section:
    book, root = _book(workspace), root_of(source)
    sections = sections_in(book.program, book.unit, root, address[0]) if address else []
    section = next((each for each in sections if address[: len(each.address)] == each.address), None)
    if section is None:
        raise EditError(GONE)
    return section


def _reply(workspace: Workspace, file: str, source: Source, refusal: str = "") -> Json:
    return {"files": {file: settled(workspace, file, source, refusal).typed}}


REQUESTS = {
    "contents": _contents,
    "block": _block,
    "offers": _offers,
    "choose": _choose,
    "remove": _remove,
    "move": _move,
    "rename": _rename,
    "count": _count,
}
