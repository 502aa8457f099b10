"""The phrases that the compiler itself gives meaning to. All others are declared in `.rules` files.

In a signature `<item>` and `<items>` share any one type, `<raw>` takes a value as it is, `<Kind*>` is
a list, and `<it:...>` is read with `it`, or the `<name>` given, standing for each item.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from attrs import evolve

from rulewright.runtime.lattice import LATTICES, SQUARES

from .. import ir
from ..ir.ops import Op
from ..ir.walk import contains_chance, is_prim
from ..model import types
from ..model.enums import Enum
from ..model.types import ACTION, NUMBER, TRUTH, Tag, Type, list_of
from ..stages.declarations import Declarations
from ..stages.phrase import ITEM, ITEMS, RAW, YIELDING, Level, Misfit, Phrase, Slot, with_precedence
from ..stages.things import in_play, thing_def_of
from . import overloads as m
from . import sort_keys

_PLAIN = {"number": NUMBER, "truth": TRUTH, "text": types.TEXT, "map": types.MAP}
_GENERIC = {"item": ITEM, "items": ITEMS, "raw": RAW}

_KEYED = {"with lowest": Op.WITH_LOWEST, "with highest": Op.WITH_HIGHEST, "ordered by": Op.ORDERED}

Meaning = Callable[..., ir.Expr]


class Command(Enum):
    """The built-in statements that lower to something other than one `Do`."""

    SET = "set"
    ADD = "add"
    REMOVE = "remove"
    LOWER = "lower"
    PUT_ON = "put on"
    PUT_IN = "put in"
    PUT_AT = "put at"
    REMOVE_FROM_PLAY = "remove from play"
    LAY = "lay"
    STOP = "stop"
    SHOW_FIELD = "show field"


STATEMENTS: dict[str, Command | Op] = {
    "set <raw> to <raw>": Command.SET,
    "add <raw> to <raw>": Command.ADD,
    "add <number> to <raw> up to <number>": Command.ADD,
    "remove <raw> from <raw>": Command.REMOVE,
    "lower <raw> by <number>": Command.LOWER,
    "lower <raw> by <number> down to <number>": Command.LOWER,
    "put <raw> on <raw>": Command.PUT_ON,
    "put <raw> in <raw>": Command.PUT_IN,
    "put <raw> at position <number> of <pile>": Command.PUT_AT,
    "remove <raw> from play": Command.REMOVE_FROM_PLAY,
    "shuffle <pile>": Op.SHUFFLE,
    "reveal <Thing*>": Op.REVEAL,
    "show <Thing*> to <Player>": Op.SHOW,
    "lay <map> at <Space>": Command.LAY,
    "lay <map> at <Space> turned <number>": Command.LAY,
    "stop repeating": Command.STOP,
}
_LIBRARY_STATEMENTS = {
    "hand round <pile*>": Op.PASS_ALONG,
    "clear table": Op.CLEAR_TABLE,
    "mark boundary before <Scenario>": Op.MARK_BOUNDARY,
    "use boards of <Scenario>": Op.USE_BOARD,
    "fail with <text>": Op.FAIL,
}


class Builtins:
    def __init__(self, declared: Declarations) -> None:
        self.declared = declared
        self.phrases: list[Phrase] = []
        self.space = declared.kind("Space").type
        self._logic()
        self._numbers()
        self._lists()
        self._queries()
        self._chance()
        self._board()
        self._topology()
        self._table()
        for signature, op in (STATEMENTS | _LIBRARY_STATEMENTS).items():
            self._add(signature, Level.ANY, self._prim(ACTION, Op.COMMAND, op), statement=True)
            self.phrases[-1].internal = signature in _LIBRARY_STATEMENTS
            self.phrases[-1].yielding |= op is Command.PUT_AT
        for signature in ("reveal <raw>", "show <raw> to <Player>"):
            self._add(signature, Level.ANY, _showing_a_field, statement=True)
            self.phrases[-1].yielding = True

    def _logic(self) -> None:
        declared = self.declared
        self._add("yes", Level.ATOM, lambda: ir.YES)
        self._add("no", Level.ATOM, lambda: ir.NO)
        self._add("nothing", Level.ATOM, lambda: ir.NOBODY)
        self.phrases.append(Phrase(("actor",), Level.ATOM, lambda args, actor: actor, "actor"))
        self._add(
            "if <truth> then <item> else <item>",
            Level.ANY,
            lambda *a: ir.Prim(_both(*a[1:]), Op.IF, a),
            Level.ANY,
        )
        self._infix("<truth> or <truth>", Level.OR, self._prim(TRUTH, Op.OR))
        self._infix("<truth> and <truth>", Level.AND, self._prim(TRUTH, Op.AND))
        self._add("not <truth>", Level.NOT, ir.negated, Level.NOT)
        self._infix("<raw> or <raw>", Level.LIST, m.either)
        self._test("<raw> is <raw>", lambda left, right: m.equal(left, right, declared))
        for article in ("a", "an"):
            self._test(f"<raw> is {article} <raw>", lambda value, sort: m.is_a(value, sort, declared))
        self._test(
            "<Thing> is like <Thing>",
            lambda one, other: ir.test(Op.EQ, thing_def_of(one), thing_def_of(other)),
        )

    def _numbers(self) -> None:
        for sign, op in {"<": Op.LT, "<=": Op.LE, ">": Op.GT, ">=": Op.GE}.items():
            self._test(f"<number> {sign} <number>", self._prim(TRUTH, op))
        self._add("<number> is exactly <number>", Level.TEST, lambda *pair: ir.negated(ir.test(Op.NE, *pair)))
        self.phrases[-1].yielding = True
        for sign, op in {"+": Op.ADD, "-": Op.SUBTRACT}.items():
            self._infix(f"<number> {sign} <number>", Level.SUM, self._prim(NUMBER, op))
        for sign, op in {"*": Op.MULTIPLY, "/": Op.DIVIDE, "modulo": Op.MODULO}.items():
            self._infix(f"<number> {sign} <number>", Level.PRODUCT, self._prim(NUMBER, op))
        self._value("- <number>", self._prim(NUMBER, Op.NEGATE))
        self._add(
            "numbers from <number> to <number>",
            Level.LIST,
            self._prim(list_of(NUMBER), Op.NUMBERS),
            Level.SUM,
        )
        for signature, meaning in (
            ("absolute value of <number>", self._prim(NUMBER, Op.ABSOLUTE)),
            ("difference between <number> and <number>", _difference),
        ):
            self._add(signature, Level.PHRASE, meaning, Level.SUM)
            self.phrases[-1].yielding, self.phrases[-1].cost = True, _stopping_at_another
        self._infix("<text> + <text>", Level.SUM, _joined_text)
        for word, op in {"sum": Op.SUM, "lowest": Op.LOWEST, "highest": Op.HIGHEST}.items():
            self._value(f"{word} of <number*>", self._prim(NUMBER, op))

    def _lists(self) -> None:
        declared = self.declared
        self._test("<raw> is in <raw>", lambda value, within: m.is_in(value, within, declared))
        self._test("<items> contains all of <items>", lambda have, need: m.contains_all(have, need, declared))
        self._test("<items> is empty", lambda items: _is_empty(_pile(items, "`no ...` or `any ...`")))
        self._test(
            "any <items>", lambda items: ir.test(Op.SOME, _list(self._counted(items), "`... is not empty`"))
        )
        self._test("no <items>", lambda items: _is_empty(_list(self._counted(items), "`... is empty`")))
        self._infix("<items> and <items>", Level.LIST, lambda left, right: m.joined(left, right, declared))
        self._infix(
            "<items> without <raw>", Level.LIST, lambda items, unwanted: m.without(items, unwanted, declared)
        )
        self._infix("<items> among <raw>", Level.LIST, lambda wanted, items: m.among(wanted, items, declared))
        self._add("every <items>", Level.PHRASE, m.every, Level.ATOM)
        self._value("number of <items>", lambda items: ir.count(self._counted(items)))
        self._value("first of <items>", lambda items: m.end_of(_list(items, "`top of`"), Op.FIRST))
        self._value("last of <items>", lambda items: m.end_of(_list(items, "`bottom of`"), Op.LAST))
        self._value("first <number> of <items>", lambda count, items: _taken(count, _list(items, "`top`")))
        self._value("top of <items>", lambda items: m.end_of(_pile(items, "`first of`"), Op.FIRST))
        self._value("bottom of <items>", lambda items: m.end_of(_pile(items, "`last of`"), Op.LAST))
        self._value("top <number> of <items>", lambda count, items: _taken(count, _pile(items, "`first`")))
        self._value("item <number> of <items>", m.item_at)
        self._value("position of <item> in <items>", m.position_in)
        self._value("different <items>", partial(ir.derived, Op.UNIQUE))
        self._value("reversed <items>", partial(ir.derived, Op.REVERSED))
        self._value("all items of <items>", _flattened)
        self._value("<number> times <raw>", self._repeated)

    def _queries(self) -> None:
        for named in ("", "<name> in "):
            self._over_items(
                f"{named}<items> where <it:truth>",
                lambda items, test, it: ir.where(it, items, test),
                Level.OR,
            )
            for words, op in _KEYED.items():
                self._over_items(f"{named}<items> {words} <it:raw>", partial(_by_any_key, op), Level.SUM)
                # Old text knows only numbers as keys.
                self.phrases[-1].cost = lambda parts: YIELDING * (parts[-1].value.type != NUMBER)
            for end in ("highest", "lowest"):
                self._key(f"{named}<items> ordered by {end} <it:raw>", partial(sort_keys.ordered_from, end))
        for end in ("", "highest", "lowest"):
            # Asking for one of these words too spares every `if ... then` from being tried.
            for earlier in ("ordered", "with"):
                self._key(f"<items> then {end} <it:raw>", partial(sort_keys.then_by, end))
                self.phrases[-1].words |= {earlier}
        self._add("<it:raw> for each <name> in <items>", Level.ANY, _each, Level.OR)

    def _chance(self) -> None:
        reach = Level.PHRASE if self.declared.as_released else Level.SUM
        self._add(
            "a random number from <number> to <number>",
            Level.PHRASE,
            self._prim(NUMBER, Op.RANDOM_NUMBER),
            reach,
        )
        self.phrases[-1].cost = _reaching
        self._value(
            "a random <items>",
            lambda items: ir.Prim(m.item_type(m.drawn_from(items)), Op.RANDOM_ITEM, (items,)),
        )
        self._value(
            "<number> rolls of <items>",
            lambda n, faces: ir.Prim(faces.type, Op.ROLL, (n, m.drawn_from(faces))),
        )
        self._value("shuffled <items>", lambda items: ir.derived(Op.SHUFFLED, m.drawn_from(items)))

    def _board(self) -> None:
        spaces, maybe = list_of(self.space), self.space.or_nothing()
        self._value("distance from <Thing> to <Thing>", self._measure(NUMBER, Op.DISTANCE))
        self._value("neighbours of <Thing>", self._measure(spaces, Op.NEIGHBOURS))
        self._value("side neighbours of <Thing>", self._measure(spaces, Op.SIDES))
        self._value(
            "space <Direction> of <Thing>", lambda way, start: self._measure(maybe, Op.NEXT)(start, way)
        )
        self._value("ray from <Thing> going <Direction>", self._measure(spaces, Op.RAY))
        self._value("space at column <number> row <number>", self._prim(maybe, Op.SPACE_AT))
        self._value("spaces marked <text> on <map> at <Space> turned <number>", self._prim(spaces, Op.MARKED))
        self._value("distance from <Thing> to nearest of <Space*>", self._measure(NUMBER, Op.NEAREST))
        self._value("lines of <number> through <Space>", self._prim(list_of(spaces), Op.LINES))
        self._infix("<items> at <Space>", Level.LIST, self._at)

    def _topology(self) -> None:
        """What the libraries build their words for boards on."""
        declared, spaces, first = self.declared, list_of(self.space), len(self.phrases)
        scenario = ir.read(declared.core_field("scenario"))
        # The library in a save of format 1 says it this way.
        old = ir.Prim(ACTION, Op.COMMAND, (scenario,), Op.USE_BOARD)
        self._add("use a board <number> by <number>", Level.ANY, lambda *_: old, statement=True)
        self._add("all boards are plain", Level.ATOM, lambda: ir.Const(TRUTH, declared.atlas.is_plain))
        atlas = declared.atlas
        has_edges = atlas.first_cell > atlas.first_unnamed or any(board.links for board in atlas.others)
        self._add("some board has edges", Level.ATOM, lambda: ir.Const(TRUTH, has_edges))
        shapes = {each.shape for each in (*atlas.mains.values(), *atlas.others)}
        grids = [LATTICES[shape] for shape in shapes if shape in LATTICES]
        sides = grids[0].sides if len(grids) == 1 and grids[0] is not SQUARES else []
        direction = declared.kind("Direction")
        ways = ir.Const(list_of(direction.type), tuple(direction.first + side for side in sides))
        self._add("all grids have same hexes", Level.ATOM, lambda: ir.Const(TRUTH, bool(sides)))
        self._add("sides that hexes have", Level.ATOM, lambda: ways)
        self._test("rules change <raw>", self._prim(TRUTH, Op.IS_MODIFIED))
        self._value("disc of <number> around <Space>", self._prim(spaces, Op.WITHIN))
        self._value("ruler from <Space> to <Space> leaning <number>", self._prim(spaces, Op.CROSSED))
        self._value("compass of <Space>", self._prim(declared.kind("Direction").list_type, Op.COMPASS))
        self._value("index of <Space>", self._prim(NUMBER, Op.ORDINAL))
        self._value("space indexed <number>", self._prim(self.space, Op.ORDINAL))
        self._value("count of <text> in <map>", self._prim(NUMBER, Op.COUNT_MARKED))
        self._add("growing ground", Level.ATOM, self._prim(spaces, Op.GROWING))
        if declared.uses("boards"):
            edges = declared.kind("Edge").list_type
            self._value("passages from <Space> to <Space>", self._prim(list_of(edges), Op.PASSAGES))
            corner = declared.kind("Corner").optional_type
            self._value("vertex of <Space> toward <Direction>", self._prim(corner, Op.CORNER))
            self._value("bearings from <Space> to <Space>", self._prim(ways.type, Op.BEARINGS))
            self._value("rim of <Space>", self._prim(edges, Op.EDGES_OF))
            self._value("crossings from <Space> to <Space>", self._prim(edges, Op.EDGES_BETWEEN))
        for phrase in self.phrases[first:]:
            phrase.internal = True

    def _table(self) -> None:
        declared = self.declared
        self._test("<Thing> is in play", lambda value: in_play(value, declared))
        self._test("<raw> is known to <Player>", lambda value, player: m.is_known(value, player, declared))
        self._test("<Thing> is spare", _is_spare)
        self._add("nothing is asked", Level.TEST, self._prim(TRUTH, Op.NOTHING_ASKED))
        self._add("<items> in play", Level.LIST, self._in_play, Level.LIST)
        self._test("<Player> is choosing", self._prim(TRUTH, Op.CHOOSING))
        self._value("player <number>", self._prim(declared.kind("Player").type, Op.PLAYER))
        self._value("player after <Player>", self._prim(declared.kind("Player").type, Op.PLAYER_AFTER))
        self._value("a spare <items>", self._spare)
        self._test(
            "<Thing> is from same pack as <Thing>", lambda *both: ir.test(Op.EQ, *map(self._home, both))
        )
        self._add("game", Level.ATOM, lambda: ir.thing(declared.game_def))

    def _measure(self, result: Type, op: Op) -> Meaning:
        """Where the operation takes a space, any other thing stands for the space that it is on."""
        places = 2 if op is Op.DISTANCE else 1
        return lambda *args: ir.Prim(result, op, (*map(self._space_of, args[:places]), *args[places:]))

    def _space_of(self, thing: ir.Expr) -> ir.Expr:
        return thing if thing.type.of.is_a(self.space.of) else ir.Prim(self.space, Op.LOCATION, (thing,))

    def _at(self, wanted: ir.Expr, space: ir.Expr) -> ir.Expr:
        there = ir.Prim(self.declared.kind("Thing").list_type, Op.CONTENTS, (space,))
        return m.among(wanted, there, self.declared)

    def _home(self, value: ir.Expr) -> ir.Expr:
        """A number for the game or pack that declares it."""
        declared = self.declared
        rows = tuple(((each.number,), declared.units.index(each.decl.unit)) for each in declared.thing_defs)
        return ir.Prim(NUMBER, Op.LOOKUP, (thing_def_of(value),), ir.Lookup("pack", rows))

    def _counted(self, items: ir.Expr) -> ir.Expr:
        """`number of Hero.hand` would count the Heroes."""
        is_one_each = isinstance(items, ir.Query) and items.op is Op.EACH and items.body.type.tag is Tag.PILE
        if is_one_each and not self.declared.as_released:
            raise Misfit("This would count piles. For what is in them all, put `all items of` in front.")
        return items

    def _spare(self, things: ir.Expr) -> ir.Expr:
        return m.end_of(_filtered(things, _is_spare), Op.FIRST)

    def _in_play(self, things: ir.Expr) -> ir.Expr:
        return _filtered(things, lambda item: in_play(item, self.declared))

    def _repeated(self, count: ir.Expr, value: ir.Expr) -> ir.Expr:
        if value.type.tag not in (Tag.THING, Tag.LIST):
            raise Misfit("`times` repeats a thing or a list. To multiply, write `*`.")
        items = value if value.type.tag is Tag.LIST else m.list_from([value], self.declared)
        return ir.Prim(items.type, Op.REPEATED, (count, items))

    def _prim(self, result: Type, op: Op, detail: Command | Op | None = None) -> Meaning:
        return lambda *args: ir.Prim(result, op, args, detail)

    def _value(self, signature: str, meaning: Meaning) -> None:
        self._add(signature, Level.PHRASE, meaning)

    def _test(self, signature: str, meaning: Meaning) -> None:
        self._add(signature, Level.TEST, meaning)
        if " is " in signature:
            self._add(
                signature.replace(" is ", " is not "), Level.TEST, lambda *args: ir.negated(meaning(*args))
            )

    def _infix(self, signature: str, level: Level, meaning: Meaning) -> None:
        self._add(signature, level, meaning, Level(level + 1), level)

    def _key(self, signature: str, meaning: Meaning) -> None:
        self._over_items(signature, meaning, Level.SUM)
        self.phrases[-1].yielding = True

    def _over_items(self, signature: str, meaning: Meaning, body_level: Level) -> None:
        self._add(signature, Level.LIST, meaning, body_level, Level.LIST)
        if signature.startswith("<name>"):
            name, word, source, *rest = self.phrases[-1].parts
            assert isinstance(source, Slot)
            parts = (name, word, evolve(source, level=Level.SUM), *rest)
            self.phrases[-1] = evolve(self.phrases[-1], parts=parts)

    def _add(
        self,
        signature: str,
        level: Level,
        meaning: Meaning,
        last: Level | None = None,
        first: Level | None = None,
        statement: bool = False,
    ) -> None:
        outline, written = _parsed(signature, level, last, first, statement)
        parts = tuple([self._typed(part) if type(part) is Slot and part.name else part for part in outline])
        self.phrases.append(Phrase(parts, level, lambda args, actor: meaning(*args), written, statement))

    def _typed(self, slot: Slot) -> Slot:
        kind = self.declared.kind("Thing" if slot.name == "pile" else slot.name)
        of = Type(Tag.PILE, kind) if slot.name == "pile" else kind.type
        return Slot(list_of(of) if slot.type.item else of, slot.level, slot.role)


@cache
def _parsed(
    signature: str, level: Level, last: Level | None, first: Level | None, statement: bool
) -> tuple[tuple[str | Slot, ...], str]:
    """Its parts, and how it is written. Kinds belong to one game, so a gap that takes one only names it."""
    parts: list[Any] = [*map(_part, signature.split())]
    if not statement:
        parts = list(with_precedence(tuple(parts), level))
    for at, edge in ((0, first if first is not None else last), (-1, last)):
        if edge is not None and isinstance(parts[at], Slot):
            parts[at] = evolve(parts[at], level=edge)
    return tuple(parts), " ".join(part if isinstance(part, str) else _gap(part) for part in parts)


def _part(piece: str) -> str | Slot:
    if not (piece.startswith("<") and piece.endswith(">")):
        return piece
    role, _, name = piece[1:-1].rpartition(":")
    if name == "name":
        return Slot(RAW, role="name")
    base = name.rstrip("*")
    of = (_PLAIN | _GENERIC).get(base)
    whole = list_of(of or RAW) if name.endswith("*") else of or RAW
    return Slot(whole, role="body" if role else "value", name="" if of else base)


def _showing_a_field(value: ir.Expr, *player: ir.Expr) -> ir.Expr:
    if m.hidden_reads(value) is None:
        raise Misfit(
            "This takes things, or a field that is `hidden` or `secret`. To tell a value, use `say`."
        )
    return ir.Prim(ACTION, Op.COMMAND, (value, *player), Command.SHOW_FIELD)


def _stopping_at_another(parts: tuple[Any, ...]) -> int:
    """`absolute value of a - b` keeps both its readings, but a sum of two such values has one."""
    last = parts[-1]
    return int(last.level < Level.PHRASE and any(item.key in ("absolute", "difference") for item in last.run))


def _difference(one: ir.Expr, other: ir.Expr) -> ir.Expr:
    return ir.numeric(Op.ABSOLUTE, ir.numeric(Op.SUBTRACT, one, other))


def _by_any_key(op: Op, items: ir.Expr, key: ir.Expr, item: ir.Local) -> ir.Expr:
    return ir.Query(items.type, op, item, items, sort_keys.as_key(key))


def _reaching(parts: tuple[Any, ...]) -> int:
    """The upper end takes in all the sum that follows, unless that is another roll.

    After a plain number, as in `1 to 6 + bonus`, it may as well be a die and a bonus, so both readings stay.
    """
    highest = parts[-1]
    if highest.level >= Level.PHRASE:
        return 0
    return (
        1 if contains_chance(highest.value) else 0 if highest.run[0].sort == "number" else -len(highest.run)
    )


def _gap(slot: Slot) -> str:
    if slot.name:
        return f"({'list of ' * bool(slot.type.item)}{slot.name.replace('pile', 'pile of Thing')})"
    return {Tag.ITEM: "(...)", Tag.RAW: "(...)", Tag.ITEMS: "(list)"}.get(slot.type.tag, f"({slot.type})")


def _both(one: ir.Expr, other: ir.Expr) -> Type:
    both = types.common(one.type, other.type)
    if both is None or both.tag in (Tag.EFFECT, Tag.EITHER):
        raise Misfit("Both sides of `else` must be of one type.")
    return both


def _joined_text(one: ir.Expr, other: ir.Expr) -> ir.Expr:
    if not (isinstance(one, ir.Const) and isinstance(other, ir.Const)):
        raise Misfit("`+` joins only texts in quotes, so that a long one can go on in the next line.")
    return ir.text(one.value + other.value)


def _is_spare(value: ir.Expr) -> ir.Expr:
    return ir.test(Op.EQ, ir.numeric(Op.PLACE, value), ir.number(0))


def _filtered(things: ir.Expr, test: Callable[[ir.Expr], ir.Expr]) -> ir.Expr:
    item = ir.Local(m.item_type(things), "it")
    if item.type.tag is not Tag.THING:
        raise Misfit("This needs a list of things.")
    return ir.where(item, things, test(item))


def _is_pile(items: ir.Expr) -> bool:
    return is_prim(items, Op.CONTENTS) and items.args[0].type.tag is Tag.PILE


def _pile(items: ir.Expr, for_a_list: str) -> ir.Expr:
    if not _is_pile(items):
        raise Misfit(f"These words are for a pile, but this is a list. Write {for_a_list}.")
    return items


def _list(items: ir.Expr, for_a_pile: str) -> ir.Expr:
    if _is_pile(items):
        raise Misfit(f"A pile has words of its own. Write {for_a_pile}.")
    return items


def _taken(count: ir.Expr, items: ir.Expr) -> ir.Expr:
    return ir.derived(Op.TAKE, items, count)


def _is_empty(items: ir.Expr) -> ir.Expr:
    return ir.negated(ir.test(Op.SOME, items))


def _each(body: ir.Expr, items: ir.Expr, item: ir.Local) -> ir.Expr:
    if body.type.tag in (Tag.EFFECT, Tag.EITHER, Tag.NOTHING):
        raise Misfit(f"A list can't hold {body.type.spoken}.")
    return mapped(item, items, body)


def mapped(item: ir.Local, items: ir.Expr, body: ir.Expr) -> ir.Expr:
    """One value for each item; a value that is nothing is left out."""
    values = ir.Query(list_of(body.type.present()), Op.EACH, item, items, body)
    return ir.derived(Op.PRESENT, values) if body.type.optional else values


def _flattened(lists: ir.Expr) -> ir.Expr:
    inner = m.item_type(lists)
    if inner.element is None:
        raise Misfit("This needs a list of lists.")
    item = ir.Local(inner, "it")
    flat = list_of(inner.element)
    if inner.tag is Tag.PILE:
        lists = ir.Query(list_of(flat), Op.EACH, item, lists, ir.Prim(flat, Op.CONTENTS, (item,)))
    return ir.Prim(flat, Op.FLATTEN, (lists,))
