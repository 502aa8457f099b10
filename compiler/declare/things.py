"""Named things: cards, pieces, scenarios, the game itself; and their numbers."""

from rulewright.dsl import limits
from rulewright.dsl.accessors import name_in, no_rows, number_in, plain_value, value_of, words_in
from rulewright.dsl.diagnostics import AlreadyReported, Mistake, suggestion
from rulewright.dsl.tree import Item, Line, Run, find, keys_of, span_of, split, text_of
from rulewright.runtime.grid import space_name

from ..model import Decl, Design, Kind, Program
from ..model.types import EFFECT, Tag, with_article
from .kinds import declare_fields
from .maps import board_in
from .rules import is_rule
from .syntax import add_name, declaring, design_named, header_of, marked
from .units import own_lines

_BUILT_IN_KINDS = ("Space", "Direction", "Verdict", "Game", "Thing")


def declare_thing(program: Program, kind: Kind, decl: Decl) -> None:
    header = header_of(decl, "like")
    head = header.head[1:]
    owner = find(head, "of")
    name = head[:owner] if owner > 0 else head
    if len(name) > 1 and all(item.sort == "word" for item in name):
        # Reported, and then read as it was meant, so that the mistakes under it are found too.
        with program.report.attempt():
            name_in(name, decl.span, with_article(kind.name))
        name = (Item("text", text_of(name), "", span_of(name)),)
    design = new_design(program, kind, name, header.decl)
    design.like = header.options.get("like", ())
    if owner > 0:
        value = (name_in(head[owner + 1 :], decl.span, "its owner"),)
        design.settings["owner"] = decl.inner(Line(head, span_of(head), True, (Line(value, span_of(value)),)))
    read_settings(program, design, header.decl)


def new_design(program: Program, kind: Kind, name_run: Run, decl: Decl) -> Design:
    name = name_in(name_run, decl.span, with_article(kind.name))
    if kind.name in _BUILT_IN_KINDS and decl.unit.sort != "library":
        hint = "Declare a kind of your own, such as `kind Token`."
        raise Mistake("kind", f"A game can't add {with_article(kind.name)}.", decl.span, hint)
    design = Design(name.text, kind, decl)
    add_name(program, design, name.span)
    kind.designs.append(design)
    return design


def read_settings(program: Program, design: Design, block: Decl) -> None:
    no_rows(block.line)
    has_table = program.is_among(design.kind, "Scenario", "Game")
    for line in block.line.block:
        with declaring(program, line):
            decl, key = block.inner(line), keys_of(line.run)
            if line.broken:
                continue
            if is_rule(line):
                design.rules.append(decl)
            elif key == "state":
                known = len(program.fields)
                declare_fields(program, None, decl)
                for field in program.fields[known:] if design.kind.is_a(program.kind("Scenario")) else ():
                    field.home = design
            elif key == "legend" and has_table:
                design.legend.append(decl)
            elif key == "map" and has_table:
                design.layers.append(decl)
            else:
                _add_setting(design, decl)


def _add_setting(design: Design, decl: Decl) -> None:
    if not decl.line.opens:
        run = decl.line.run
        effects = [field.name for field in design.kind.all_fields() if field.type == EFFECT]
        hint = "Write a field as `name: value`." + "".join(
            f" What it does goes under `{name}:`." for name in effects[:1]
        )
        for size in range(1, len(run)):
            if design.kind.field(keys_of(run[:size])) or keys_of(run[:size]) == "copies":
                hint = f"Write `{text_of(run[:size])}: {text_of(run[size + (run[size].key == '=') :])}`."
        raise Mistake("colon", f"I expected a field of {design.name} here.", decl.span, hint)
    header = header_of(decl)
    name = words_in(header.head, decl.span, "a field")
    field = design.kind.field(name)
    is_value = len(decl.line.block) == 1 and not (field and field.type == EFFECT)
    if is_value and header.head != decl.line.run:
        mark = decl.line.run[len(header.head) + 1 :]
        hint = f"Write `{text_of(header.head)}: ..., {text_of(mark)}`."
        raise Mistake("option", "A field's value is marked at the end of its line.", span_of(mark), hint)
    if name in design.settings:
        also = [("It was first given here.", design.settings[name].span)]
        raise Mistake("duplicate", f"{design.name} is given `{name}` twice.", decl.span, "", also)
    design.settings[name] = marked(decl) if is_value else header.decl


def declare_game(program: Program) -> Design:
    """The header's block is a thing like any other, apart from a few settings for the compiler."""
    block = own_lines(program.game)
    game = Design(program.game.name, program.kind("Game"), block)
    game.kind.designs.append(game)
    with program.report.attempt():
        read_settings(program, game, block)
    return game


def _read_header(program: Program, game: Design) -> None:
    with program.report.attempt():
        if "players" not in game.settings:
            for name in [name for name in game.settings if suggestion(name, ["players"]) and name != "play"]:
                span = game.settings.pop(name).span
                raise Mistake("unknown", f"A game has no setting `{name}`.", span, "Did you mean `players`?")
            if "players" in program.broken_words:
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
        program.players = range(fewest, most + 1)
    if "forced choices" in game.settings:
        with program.report.attempt():
            said = value_of(game.settings.pop("forced choices").line)
            if keys_of(said) not in ("asked", "automatic"):
                raise Mistake("value", "Forced choices are `asked` or `automatic`.", span_of(said))
            program.asks_forced_choices = keys_of(said) == "asked"


def complete_things(program: Program, game: Design) -> None:
    """Adds what the game left unsaid, copies from `like`, sizes the board and numbers everything."""
    _read_header(program, game)
    _add_implied(program, game)
    done: set[Design] = set()
    for design in program.kind("Thing").all_designs():
        with program.report.attempt():
            _inherit(program, design, done, [])
    for design in program.kind("Thing").all_designs():
        if "copies" in design.settings:
            with program.report.attempt():
                design.copies_decl = design.settings.pop("copies")
                line = design.copies_decl.line
                if program.is_among(design.kind, "Player", "Scenario", "Campaign", "Variant"):
                    raise Mistake("field", f"There is only one of each {design.kind.name}.", line.span)
                design.copies = number_in(
                    plain_value(value_of(line)), line.span, "`copies`", range(1, limits.THINGS + 1)
                )
    if "starts with" in game.settings:
        with program.report.attempt():
            program.first_scenario = _startable(program, game.settings.pop("starts with"))
    _size_boards(program, game)
    _number(program)
    _check_names_are_free(program)


def _startable(program: Program, decl: Decl) -> Design:
    name = name_in(value_of(decl.line), decl.span, "a scenario or campaign")
    campaigns = (each for each in program.kind("Campaign").all_designs() if each.name == name.text)
    return next(campaigns, None) or design_named(program, decl.unit, name, program.kind("Scenario"))


def _add_implied(program: Program, game: Design) -> None:
    scenario, player = program.kind("Scenario"), program.kind("Player")
    if not any(
        design.decl.unit is program.game and not design.for_examples for design in scenario.all_designs()
    ):
        scenario.designs.insert(0, Design(game.name, scenario, game.decl))
    most = program.players[-1]
    for extra in player.designs[most:]:
        program.report.add(Mistake("kind", "The game has no seat for this player.", extra.decl.span))
    player.designs += [Design(f"Player {n + 1}", player, game.decl) for n in range(len(player.designs), most)]


def _inherit(program: Program, design: Design, done: set[Design], waiting: list[Design]) -> None:
    if design in done or not design.like:
        return
    if design in waiting:
        done.update(waiting)
        raise Mistake("cycle", f"{design.name} can't be like itself.", span_of(design.like))
    try:
        name = name_in(design.like, design.decl.span, "what it is like")
        model = design_named(program, design.decl.unit, name, design.kind)
        _inherit(program, model, done, [*waiting, design])
    finally:
        done.add(design)
        design.incomplete = True
    design.incomplete = model.incomplete
    design.settings = model.settings | design.settings
    inherited = [
        each for each in model.amendments if design.settings.get(each.field) is model.settings.get(each.field)
    ]
    design.amendments = inherited + design.amendments
    design.cells = model.cells | design.cells
    design.legend = model.legend + design.legend
    design.layers = design.layers or model.layers
    design.models = [*model.models, model]


def _size_boards(program: Program, game: Design) -> None:
    scenarios = program.kind("Scenario").all_designs()
    for design in (game, *scenarios):
        if not design.layers and "board" not in design.settings:
            layout = next((kind.layout for kind in design.kind.lineage if kind.layout), [])
            design.layers = [decl for decl in layout if decl.line.starts("map")]
            design.settings |= {keys_of(decl.line.run): decl for decl in layout if decl not in design.layers}
        with program.report.attempt():
            design.board = board_in(program, design) or game.board
        design.layers = design.layers or game.layers
    program.board = (max(each.board[0] for each in scenarios), max(each.board[1] for each in scenarios))


def _number(program: Program) -> None:
    root, space = program.kind("Thing"), program.kind("Space")
    root.children.sort(key=lambda kind: kind is space)

    def number_from(first: int, kind: Kind) -> int:
        kind.first = first
        for design in kind.designs:
            design.number, first = first, first + design.copies
            program.designs.append(design)
        for child in kind.children:
            first = number_from(first, child)
        kind.end = first + (program.board[0] * program.board[1] if kind is space else 0)
        return kind.end

    number_from(1, root)
    own = 0
    for design in program.designs:
        built_in = design.decl.unit.sort == "library" or design.decl is program.game_design.decl
        own += 0 if built_in else design.copies
        if own > limits.THINGS:
            raise Mistake(
                "limit", f"A game holds at most {limits.THINGS:,} cards and pieces.", design.decl.span
            )
    for field in program.fields:
        if field.type.tag is Tag.PILE:
            for owner in range(field.kind.first, field.kind.end) if field.kind else (0,):
                field.start[owner] = root.end + len(program.piles)
                program.piles.append((field, owner))
            field.default = field.start.get(0, 0)


def _check_names_are_free(program: Program) -> None:
    """A name must not be one that a copy, a seat or the language already has. A space gives way."""
    columns, rows = program.board
    spaces = (space_name(x + 1, y + 1) for x in range(columns) for y in range(rows))
    program.namesakes |= dict.fromkeys(name for name in spaces if name in program.names)
    taken = dict.fromkeys(("yes", "no", "nothing", "actor", "it", "this"), "a word of the language")
    for design in program.designs:
        if design.copies > 1:
            taken |= {f"{design.name} {n + 1}": f"a copy of {design.name}" for n in range(design.copies)}
        elif design.kind.name == "Player" and program.names.get(design.name) is not design:
            taken[design.name] = "a seat"
    for name, named in program.names.items():
        if name in taken:
            message = f"`{name}` is already {taken[name]}."
            program.report.add(Mistake("name", message, named.decl.span, "Choose another name."))
            program.broken_words.add(name.casefold())
    for name in taken.keys() & program.names.keys():
        del program.names[name]
