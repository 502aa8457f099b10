"""Declares and numbers named things: cards, pieces, scenarios and the game itself."""

from bisect import bisect_left

from rulewright.dsl import limits
from rulewright.dsl.accessors import name_in, no_rows, number_in, plain_value, value_of, words_in
from rulewright.dsl.diagnostics import AlreadyReported, Mistake, Suggestion, suggestion
from rulewright.dsl.drawings import MAP_OPTIONS
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Item, Line, Run, find, keys_of, span_of, split, text_of

from ..memo import per_decl, per_object
from ..model import Decl, Kind, ThingDef
from ..model.symbols import recorder
from ..model.types import EFFECT, Tag, with_article
from ..model.units import Cells
from .boards import chart_boards, main_boards
from .builder import Declarer
from .graphs import declare_neighbours, is_route
from .kinds import declare_fields
from .maps import is_map
from .rules import is_rule
from .syntax import Header, add_thing, declaring, decls_under, header_of, marked, thing_of_kind
from .teams import deal_seats
from .units import own_lines

_BUILT_IN_KINDS = ("Direction", "Verdict", "Game", "Thing")
_ROOM = 64


def declare_thing(declared: Declarer, kind: Kind, decl: Decl) -> None:
    header = header_of(decl, "like")
    head = header.head[1:]
    owner = find(head, "of")
    name = head[:owner] if owner > 0 else head
    if len(name) > 1 and all(item.sort == "word" for item in name):
        # Reported, and then read as it was meant, so that the mistakes under it are found too.
        with declared.report.attempt():
            name_in(name, decl.span, with_article(kind.name))
        name = (Item("text", text_of(name), "", span_of(name)),)
    thing_def = new_thing(declared, kind, name, header.decl)
    thing_def.like = header.options.get("like", ())
    if owner > 0:
        thing_def.settings["owner"] = _owner_line(decl, head, owner)
    read_settings(declared, thing_def, header.decl)


@per_decl
def _owner_line(decl: Decl, head: Run, of: int) -> Decl:
    value = (name_in(head[of + 1 :], decl.span, "its owner"),)
    return decl.inner(Line(head, span_of(head), True, (Line(value, span_of(value)),)))


def new_thing(declared: Declarer, kind: Kind, name_run: Run, decl: Decl) -> ThingDef:
    name = name_in(name_run, decl.span, with_article(kind.name))
    if kind.name in _BUILT_IN_KINDS and not decl.in_library:
        hint = "Declare a kind of your own, such as `kind Token`."
        raise Mistake("kind", f"A game can't add {with_article(kind.name)}.", decl.span, hint)
    if kind.name == "Space" and not declared.uses("boards"):
        raise Mistake("kind", "A game can't add a Space.", decl.span, "For named places, add `uses: boards`.")
    return add_thing(declared, kind, name.text, decl, name.span)


def read_settings(declared: Declarer, thing_def: ThingDef, block: Decl) -> None:
    no_rows(block.line)
    is_board = declared.uses("boards") and declared.is_among(thing_def.kind, "Board")
    has_table = is_board or declared.is_among(thing_def.kind, "Scenario", "Game")
    for decl in decls_under(block):
        with declaring(declared, line := decl.line):
            key = keys_of(line.run)
            if line.broken:
                continue
            if is_rule(line):
                thing_def.rules.append(decl)
            elif key == "state":
                known = len(declared.fields)
                declare_fields(declared, None, decl)
                if declared.is_among(thing_def.kind, "Scenario"):
                    for field in declared.fields[known:]:
                        field.home = thing_def
            elif key == "legend" and has_table:
                thing_def.legend.append(decl)
            elif has_table and is_map(line):
                thing_def.layers.append(decl)
            elif has_table and key in ("hex map", "hexes"):
                raise Mistake("map", "A map says its shape after a comma.", line.span, "Write `map, hexes:`.")
            elif is_board and not line.opens:
                thing_def.settings["board"] = decl.inner(Line(line.run, line.span, True, (line,)))
            elif is_board and is_route(declared, thing_def, decl):
                thing_def.routes.append(decl)
            else:
                _add_setting(thing_def, decl)


def _add_setting(thing_def: ThingDef, decl: Decl) -> None:
    if not decl.line.opens:
        run = decl.line.run
        effects = [field.name for field in thing_def.kind.all_fields() if field.type == EFFECT]
        hint = "Write a field as `name: value`." + "".join(
            f" What it does goes under `{name}:`." for name in effects[:1]
        )
        for size in range(1, len(run)):
            if thing_def.kind.field(keys_of(run[:size])) or keys_of(run[:size]) == "copies":
                hint = f"Write `{text_of(run[:size])}: {text_of(run[size + (run[size].key == '=') :])}`."
        raise Mistake("colon", f"I expected a field of {thing_def.name} here.", decl.span, hint)
    field = thing_def.kind.field(name := _field_named(decl))
    setting = _as_setting(decl, field is not None and field.type.tag is Tag.EFFECT)
    if name in thing_def.settings:
        also = [("It was first given here.", thing_def.settings[name].span)]
        raise Mistake("duplicate", f"{thing_def.name} is given `{name}` twice.", decl.span, "", also)
    thing_def.settings[name] = setting


@per_object
def _field_named(decl: Decl) -> str:
    return words_in(_header_of_setting(decl).head, decl.span, "a field")


@per_decl
def _as_setting(decl: Decl, is_an_effect: bool) -> Decl:
    header, is_value = _header_of_setting(decl), len(decl.line.block) == 1 and not is_an_effect
    if is_value and header.head != decl.line.run:
        mark = decl.line.run[len(header.head) + 1 :]
        hint = f"Write `{text_of(header.head)}: ..., {text_of(mark)}`."
        raise Mistake("option", "A field's value is marked at the end of its line.", span_of(mark), hint)
    return marked(decl) if is_value else header.decl


def _header_of_setting(decl: Decl) -> Header:
    return header_of(decl, *(MAP_OPTIONS if decl.line.rows else ()))


def declare_game(declared: Declarer) -> ThingDef:
    """The header's block is a thing like any other, apart from a few settings for the compiler."""
    block = own_lines(declared.game)
    game = ThingDef(declared.game.name, declared.kind("Game"), block)
    game.kind.thing_defs.append(game)
    with declared.report.attempt():
        read_settings(declared, game, block)
    return game


def _read_header(declared: Declarer, game: ThingDef) -> None:
    with declared.report.attempt():
        if "players" not in game.settings:
            for name in [name for name in game.settings if suggestion(name, ["players"]) and name != "play"]:
                span = game.settings.pop(name).span
                raise Mistake(
                    "unknown", f"A game has no setting `{name}`.", span, Suggestion(name, "players")
                )
            if "players" in declared.broken_words:
                raise AlreadyReported
            raise Mistake(
                "missing", "The game must say how many play.", game.decl.span, "Add `players: 2 to 4`."
            )
        line = game.settings.pop("players").line
        ends = split(plain_value(value_of(line)), "to") or [()]
        if len(ends[0]) == 3 and ends[0][1].key in ("-", "or"):
            hint = f"Write `{ends[0][0].text} to {ends[0][2].text}`."
            raise Mistake("value", "A range of numbers is written with `to`.", span_of(ends[0]), hint)
        fewest = number_in(ends[0], line.span, "The number of players", range(1, limits.PLAYERS + 1))
        most = number_in(ends[-1], line.span, "The most players", range(fewest, limits.PLAYERS + 1))
        declared.players = range(fewest, most + 1)
    if "forced choices" in game.settings:
        with declared.report.attempt():
            said = value_of(game.settings.pop("forced choices").line)
            if keys_of(said) not in ("asked", "automatic"):
                raise Mistake("value", "Forced choices are `asked` or `automatic`.", span_of(said))
            declared.asks_forced_choices = keys_of(said) == "asked"


def complete_things(declared: Declarer, game: ThingDef, teams: list[ThingDef]) -> None:
    """Adds what the game left unsaid, copies from `like`, sizes the board and numbers everything."""
    _read_header(declared, game)
    _add_implied(declared, game)
    declare_neighbours(declared)
    deal_seats(declared, teams)
    done: set[ThingDef] = set()
    for thing_def in declared.things_of("Thing"):
        with declared.report.attempt():
            _inherit(declared, thing_def, done, [])
    for thing_def in declared.things_of("Thing"):
        if "copies" in thing_def.settings:
            with declared.report.attempt():
                thing_def.copies_decl = thing_def.settings.pop("copies")
                _require_copyable(declared, thing_def.kind, thing_def.copies_decl.span)
                thing_def.copies = copies_given(thing_def.copies_decl)
    _multiply_sets(declared)
    if "starts with" in game.settings:
        with declared.report.attempt():
            declared.first_scenario = _startable(declared, game.settings.pop("starts with"))
    mains = main_boards(declared, game)
    _number(declared)
    chart_boards(declared, mains)
    _link(declared)
    _number_piles(declared)
    _check_names_are_free(declared)


def copies_given(decl: Decl) -> int:
    return number_in(plain_value(value_of(decl.line)), decl.span, "`copies`", range(1, limits.THINGS + 1))


def _multiply_sets(declared: Declarer) -> None:
    """So far, `copies` has counted those of one owner."""
    for thing_def in declared.things_of("Thing"):
        with declared.report.attempt():
            kind, span = thing_def.owners, thing_def.decl.span
            if kind is None:
                continue
            thing_def.owners, owners = None, kind.all_thing_defs()
            _require_copyable(declared, thing_def.kind, span)
            if not owners or any(each.owners or each is thing_def for each in owners):
                hint = "Its things must be declared, and not `for each` owner themselves."
                raise Mistake("kind", f"I can't tell how many of the kind {kind.name} there are.", span, hint)
            if "owner" in thing_def.settings:
                message = f"Each {kind.name} is the owner of its set already."
                raise Mistake("duplicate", message, thing_def.settings["owner"].span)
            thing_def.owners = kind
            thing_def.copies *= sum(each.copies for each in owners)


def _require_copyable(declared: Declarer, kind: Kind, span: Span) -> None:
    is_a_team = declared.team_kind in kind.lineage
    if is_a_team or declared.is_among(kind, "Player", "Scenario", "Campaign", "Variant", "Space"):
        raise Mistake("field", f"There is only one of each {kind.name}.", span)


def _startable(declared: Declarer, decl: Decl) -> ThingDef:
    name = name_in(value_of(decl.line), decl.span, "a scenario or campaign")
    campaigns = (each for each in declared.things_of("Campaign") if each.name == name.text)
    return next(campaigns, None) or thing_of_kind(declared, decl.unit, name, declared.kind("Scenario"))


def _add_implied(declared: Declarer, game: ThingDef) -> None:
    scenario, player = declared.kind("Scenario"), declared.kind("Player")
    if not any(
        thing_def.decl.unit is declared.game and not thing_def.for_examples
        for thing_def in scenario.all_thing_defs()
    ):
        scenario.thing_defs.insert(0, ThingDef(game.name, scenario, game.decl))
    most = declared.players[-1]
    for extra in player.thing_defs[most:]:
        declared.report.add(Mistake("kind", "The game has no seat for this player.", extra.decl.span))
    player.thing_defs += [
        ThingDef(f"Player {n + 1}", player, game.decl) for n in range(len(player.thing_defs), most)
    ]


def _inherit(declared: Declarer, thing_def: ThingDef, done: set[ThingDef], waiting: list[ThingDef]) -> None:
    if thing_def in done or not thing_def.like:
        return
    if thing_def in waiting:
        done.update(waiting)
        raise Mistake("cycle", f"{thing_def.name} can't be like itself.", span_of(thing_def.like))
    try:
        name = name_in(thing_def.like, thing_def.decl.span, "what it is like")
        model = thing_of_kind(declared, thing_def.decl.unit, name, thing_def.kind)
        _inherit(declared, model, done, [*waiting, thing_def])
    finally:
        done.add(thing_def)
        thing_def.incomplete = True
    thing_def.incomplete = model.incomplete
    settings, cells = _handed_on(model, thing_def)
    thing_def.settings = settings | thing_def.settings
    inherited = [
        each
        for each in model.amendments
        if thing_def.settings.get(each.field) is model.settings.get(each.field)
    ]
    thing_def.amendments = inherited + thing_def.amendments
    thing_def.cells = cells | thing_def.cells
    thing_def.legend = model.legend + thing_def.legend
    thing_def.layers = thing_def.layers or model.layers
    thing_def.models = [*model.models, model]


def _handed_on(model: ThingDef, heir: ThingDef) -> tuple[dict[str, Decl], Cells]:
    """The model's built-in icon would cover a symbol that the heir gives to tell the two apart."""
    settings, cells = model.settings.copy(), model.cells.copy()
    if "symbol" in heir.settings or "symbol" in heir.cells:
        if "image" in settings and any(
            map(_is_an_icon, (each.span for each in settings["image"].line.block))
        ):
            del settings["image"]
        if "image" in cells and _is_an_icon(cells["image"].span):
            del cells["image"]
    return settings, cells


def _is_an_icon(value: Span) -> bool:
    return value.text.strip(' "').startswith("icon:")


def _number(declared: Declarer) -> None:
    """Where edits are expected, each kind has room to spare, so that a new thing moves no other kind's."""
    root, space = declared.kind("Thing"), declared.kind("Space")
    # The spaces and edges that have no declaration come last of all.
    root.children.sort(key=lambda kind: kind is space)
    space.children.sort(key=lambda kind: kind.decl.in_library)

    def number_from(first: int, kind: Kind) -> int:
        kind.first = first
        for thing_def in kind.thing_defs:
            thing_def.number, first = first, first + thing_def.copies
            declared.thing_defs.append(thing_def)
            declared.first_copies.append(thing_def.number)
        if recorder.get() and not kind.is_a(space):
            first += _ROOM - (first - kind.first) % _ROOM
        for child in kind.children:
            first = number_from(first, child)
        kind.end = first
        return kind.end

    number_from(1, root)
    own = 0
    for thing_def in declared.thing_defs:
        built_in = thing_def.decl.in_library or thing_def.decl is declared.game_def.decl
        own += 0 if built_in else thing_def.copies
        if own > limits.THINGS:
            raise Mistake(
                "limit", f"A game holds at most {limits.THINGS:,} cards and pieces.", thing_def.decl.span
            )


def _link(declared: Declarer) -> None:
    """Closes up the room that `_number` left."""
    root = declared.kind("Thing")
    numbers = [number for thing_def in declared.thing_defs for number in thing_def.numbers]
    numbers += range(declared.atlas.first_unnamed, root.end)
    for kind in root.family():
        start, stop = bisect_left(numbers, kind.first), bisect_left(numbers, kind.end)
        kind.linked, own = range(start + 1, stop + 1), range(kind.first, kind.first + stop - start)
        kind.numbers = own if not own or numbers[stop - 1] == own[-1] else tuple(numbers[start:stop])


def _number_piles(declared: Declarer) -> None:
    for field in declared.fields:
        if field.type.tag is Tag.PILE:
            owners = field.kind.numbers if field.kind else (0,)
            declared.piles += [(field, owner) for owner in owners]
            if owners and not field.flags.isdisjoint(("hidden", "secret")):
                declared.hideable_kinds.add(field.type.of)


def _check_names_are_free(declared: Declarer) -> None:
    """A name must not be one that a copy, a seat or the language already has. A space gives way."""
    declared.namesakes |= dict.fromkeys(name for name in declared.atlas.names if name in declared.names)
    taken = dict.fromkeys(("yes", "no", "nothing", "actor", "it", "this"), "a word of the language")
    for thing_def in declared.thing_defs:
        if thing_def.copies > 1:
            taken |= {
                f"{thing_def.name} {n + 1}": f"a copy of {thing_def.name}" for n in range(thing_def.copies)
            }
        elif thing_def.kind.name == "Player" and declared.names.get(thing_def.name) is not thing_def:
            taken[thing_def.name] = "a seat"
    for name, named in declared.names.items():
        if name in taken:
            message = f"`{name}` is already {taken[name]}."
            declared.report.add(Mistake("name", message, named.decl.span, "Choose another name."))
            declared.broken_words.add(name.casefold())
    for name in taken.keys() & declared.names.keys():
        del declared.names[name]
