"""The reference interpreter's fields, expressions and built-in operations."""

import operator
from contextlib import suppress
from itertools import combinations

from rulewright.compiler import ir
from rulewright.compiler.ir.ops import Op
from rulewright.compiler.model import Map
from rulewright.compiler.model.types import Tag
from rulewright.runtime import RuleFault
from rulewright.runtime.decision import DECLINED


def constant(value, program):
    if isinstance(value, tuple):
        return [constant(each, program) for each in value]
    return program.starts.maps.index(value) if isinstance(value, Map) else value


def fail(message):
    raise RuleFault(message)


def without(items, unwanted, key=lambda item: item):
    rest = list(items)
    for each in unwanted:
        keys = [key(item) for item in rest]
        if key(each) in keys:
            del rest[keys.index(key(each))]
    return rest


def item_at(items, position):
    return items[position - 1] if 1 <= position <= len(items) else None


def completions(items, chosen, sizes, *_totals):
    """Every subset is tried, whatever the condition looks at."""
    left = without(items, chosen)
    counts = range(max(1, sizes[0] - len(chosen)), (sizes[1:] or [len(items)])[0] - len(chosen) + 1)
    return [
        (sorted(chosen + list(more)), list(more)) for count in counts for more in combinations(left, count)
    ]


def replaced(items, position, new):
    if item_at(items, position) is None:
        fail("no such item")
    return [new if at == position else item for at, item in enumerate(items, 1)]


PURE = {
    Op.ABSOLUTE: abs,
    Op.COMPLETIONS: completions,
    Op.REPLACED: replaced,
    Op.SORTED: sorted,
    Op.EQ: operator.eq,
    Op.NE: operator.ne,
    Op.LT: operator.lt,
    Op.LE: operator.le,
    Op.GT: operator.gt,
    Op.GE: operator.ge,
    Op.ADD: operator.add,
    Op.SUBTRACT: operator.sub,
    Op.MULTIPLY: operator.mul,
    Op.DIVIDE: lambda one, other: one // (other or fail("divided by 0")),
    Op.MODULO: lambda one, other: one % (other or fail("divided by 0")),
    Op.NEGATE: operator.neg,
    Op.NOT: operator.not_,
    Op.SAME: lambda value: value,
    Op.NEED: lambda thing: thing or fail("nothing"),
    Op.IN: lambda value, items: value in items,
    Op.SOME: bool,
    Op.COUNT: len,
    Op.SUM: sum,
    Op.LOWEST: lambda numbers: min(numbers or fail("no numbers")),
    Op.HIGHEST: lambda numbers: max(numbers or fail("no numbers")),
    Op.LIST: lambda *items: list(items),
    Op.NEW_LIST: list,
    Op.RECORD: lambda *parts: parts,
    Op.JOIN: operator.add,
    Op.WITHOUT: without,
    Op.FIRST: lambda things: item_at(things, 1) or 0,
    Op.LAST: lambda things: item_at(things, len(things)) or 0,
    Op.THING_AT: lambda things, position: item_at(things, position) or 0,
    Op.ITEM: lambda items, at: fail("no such item") if item_at(items, at) is None else item_at(items, at),
    Op.TAKE: lambda items, count: items[: max(0, count)],
    Op.POSITION: lambda value, items: items.index(value) + 1 if value in items else 0,
    Op.OCCURRENCES: lambda items, value: items.count(value),
    Op.REVERSED: lambda items: items[::-1],
    Op.UNIQUE: lambda items: [item for at, item in enumerate(items) if item not in items[:at]],
    Op.PRESENT: lambda things: [thing for thing in things if thing],
    Op.ONE_OR_NONE: lambda thing: [thing] if thing else [],
    Op.FLATTEN: lambda lists: sum(lists, []),
    Op.NUMBERS: lambda lowest, highest: list(range(lowest, highest + 1)),
    Op.REPEATED: lambda count, items: items * count,
    Op.COUNTED_DOWN: lambda entry: (entry[0] - 1, *entry[1:]),
    Op.SORTED_UNIQUE: lambda things: sorted(set(things)),
    Op.INCLUDES: lambda pending, ending: ending <= pending,
    Op.DECLINED: lambda: DECLINED,
    Op.OR_DECLINE: lambda options: [*options, DECLINED],
}
ON_THE_TABLE = {
    Op.AS_SEEN_BY: lambda table, *args: table.as_seen_by(*args),
    Op.RANDOM_ITEM: lambda table, items: table.random_item(items),
    Op.RANDOM_NUMBER: lambda table, *ends: table.random_number(*ends),
    Op.ROLL: lambda table, count, faces: table.roll(count, faces),
    Op.SHUFFLED: lambda table, items: table.shuffled(items),
    Op.CONTENTS: lambda table, place: table.contents[place],
    Op.PLACE: lambda table, thing: table.place[thing],
    Op.SPACE: lambda table, thing: table.space[thing],
    Op.IS_PLAY_AREA: lambda table, place: table.schema.in_play[place],
    Op.IN_PLAY: lambda table, thing: table.schema.in_play[table.place[thing]],
    Op.FIRST_COPY: lambda table, thing: table.schema.first_copy[thing],
    Op.WITHOUT_LIKE: lambda table, *lists: without(*lists, key=table.schema.first_copy.__getitem__),
    Op.KNOWN: lambda table, thing, player: table.knows(player - table.schema.first_seat, thing),
    Op.PRIVY: lambda table, thing, player: table.is_privy(thing, player),
    Op.UNSEAL: lambda table, values, at, chooser: values[at],
    Op.PLAYER: lambda table, number: table.player(number),
    Op.PLAYER_AFTER: lambda table, player: table.setup.after[player],
    Op.VARIANTS: lambda table: table.setup.variants,
    Op.CHOOSING: lambda table, player: table.is_choosing(player),
    Op.NOTHING_ASKED: lambda table: table.is_idle(),
    Op.COLUMN: lambda table, space: table.topology.column[space],
    Op.ROW: lambda table, space: table.topology.row[space],
    Op.SPACE_AT: lambda table, column, row: table.topology.at(column, row),
    Op.DISTANCE: lambda table, *ends: table.topology.distance(*ends),
    Op.NEAREST: lambda table, start, marks: table.topology.nearest(start, marks),
    Op.NEIGHBOURS: lambda table, space: table.topology.neighbours[space],
    Op.SIDES: lambda table, space: table.topology.sides[space],
    Op.WITHIN: lambda table, reach, centre: table.topology.within(reach, centre),
    Op.CROSSED: lambda table, *line: table.topology.crossed(*line),
    Op.BOARD_OF: lambda table, space: table.topology.board_of[space],
    Op.GROWING: lambda table: table.topology.growing,
    Op.CORNERS: lambda table: table.topology.corners,
    Op.EDGES: lambda table: table.topology.edges,
    Op.EDGES_OF: lambda table, space: table.topology.edges_of[space],
    Op.EDGES_BETWEEN: lambda table, *ends: table.topology.between(*ends),
    Op.PASSAGES: lambda table, *ends: table.topology.passages(*ends),
    Op.ORDINAL: lambda table, number: number,
    Op.ENDS: lambda table, edge: table.topology.ends[edge],
    Op.LINES: lambda table, length, space: table.topology.lines[length][space],
}


class Evaluator:
    """`fields` holds a value for a field of the game, and for any other a list of values by thing."""

    def __init__(self, program, table):
        self.program = program
        self.table = table
        self.fields = {}
        self.core_fields = {
            name: program.declared.core_field(name) for name in ("controller", "team", "verdict", "scenario")
        }
        self.relations = [field for field in program.fields if "while in play" in field.flags]
        for field in program.fields:
            self.reset(field)
        self.seat_the_table()

    def core(self, name):
        return self.fields[self.core_fields[name]]

    def seat_the_table(self):
        """The runtime's piles need to know whose hand is whose."""
        self.table.controller, self.table.team = self.core("controller"), self.core("team")

    def reset(self, field):
        def start(thing):
            thing_def = self.table.schema.first_copy[thing]
            given, default = self.program.starts.given[field], self.program.starts.default(field)
            return constant(given.get(thing, given.get(thing_def, default)), self.program)

        self.fields[field] = [start(thing) for thing in range(field.kind.end)] if field.kind else start(0)

    def holder(self, field, owner):
        return self.table.schema.first_copy[owner] if "shared" in field.flags else owner

    def store(self, field, value, owner):
        if field.kind:
            self.fields[field][self.holder(field, owner)] = value
        else:
            self.fields[field] = value
        self.seat_the_table()

    def read(self, node, names):
        field, actor = node.field, self.value(node.actor, names) if node.actor else 0
        owners = [self.value(node.owner, names)] if node.owner else []
        if field.is_routine:
            found = self.call(self.program.declared.dispatchers[field], actor, owners)
        elif field.primitive:
            found = ON_THE_TABLE[
                Op.BOARD_OF if field.primitive == "board" else getattr(Op, field.primitive.upper())
            ](self.table, *owners)
        else:
            found = self.fields[field][self.holder(field, *owners)] if owners else self.fields[field]
        return found if node.raw else self.modified(field, found, actor, owners)

    def value(self, node, names):
        match node:
            case ir.Local():
                return names[node]
            case ir.Prim(op=Op.AND):
                return all(self.value(arg, names) for arg in node.args)
            case ir.Prim(op=Op.OR):
                return any(self.value(arg, names) for arg in node.args)
            case ir.Prim(op=Op.IF, args=(test, one, other)):
                return self.value(one if self.value(test, names) else other, names)
            case ir.Prim(op=Op.IF_POSSIBLE, args=(reading,)):
                with suppress(RuleFault):
                    return self.value(reading, names)
                return []
            case ir.Prim(op=Op.IS_MODIFIED, args=(asked,)):
                values = self.program.declared.values
                return any(self.program.modifiers[each] for each in values if each.routine is asked.routine)
            case ir.Prim():
                args = [self.value(arg, names) for arg in node.args]
                return PURE[node.op](*args) if node.op in PURE else self.operation(node, *args)
            case ir.Const() if node.type.tag is Tag.ENDINGS:
                return {node.value} - {""}
            case ir.Const():
                return constant(node.value, self.program)
            case ir.Read():
                return self.read(node, names)
            case ir.Apply():
                actor = self.value(node.actor, names) if node.actor else 0
                return self.call(node.routine, actor, [self.value(arg, names) for arg in node.args])
            case ir.Block():
                return node.routine, [self.value(each, names) for each in node.captured]
        return self.query(node, names)

    def query(self, node, names):
        def body(item):
            return self.value(node.body, names | {node.item: item})

        items = self.value(node.source, names)
        match node.op:
            case Op.ANY:
                return any(map(body, items))
            case Op.WHERE:
                return list(filter(body, items))
            case Op.EACH:
                return list(map(body, items))
            case Op.ORDERED:
                return sorted(items, key=body)
        ranks = [body(item) for item in items] if len(items) > 1 else [0] * len(items)
        best = {Op.WITH_LOWEST: min, Op.WITH_HIGHEST: max}[node.op](ranks, default=0)
        return [item for item, rank in zip(items, ranks, strict=True) if rank == best]

    def operation(self, node, *args):
        table, detail = self.table, node.detail
        match node.op:
            case Op.LOCATION:
                recalls = (each.routine for each in self.program.checks if each.keyword == "last space")
                spaces = (self.call(recall, 0, args) for recall in recalls)
                return table.space[args[0]] or next(spaces, 0) or fail("not on the board")
            case Op.SUCCEEDS:
                return self.can_be_paid(*args)
            case Op.SLOT:
                return args[0][detail]
            case Op.IS_A:
                return detail.first <= args[0] < detail.end
            case Op.NARROW | Op.NARROW_ALL:
                things = args[0] if node.op is Op.NARROW_ALL else args
                fits = all(detail.first <= thing < detail.end for thing in things if thing)
                return args[0] if fits else fail("of another kind")
            case Op.MEMBERS:
                end = table.schema.first_space if detail.name == "Thing" else detail.end
                special = {"Player": table.setup.seats, "Space": table.topology.spaces}
                return special.get(detail.name, list(range(max(1, detail.first), end)))
            case Op.OPTIONS:
                # Copies are not merged here; the comparison allows for that.
                return sorted(set(args[0])) if node.type.shape == "*thing" else PURE[Op.UNIQUE](args[0])
            case Op.ENDINGS:
                return set().union(*args) - {detail}
            case Op.NEXT | Op.RAY:
                ray = table.topology.rays[args[0]][args[1] - self.program.declared.kind("Direction").first]
                return ray if node.op is Op.RAY else PURE[Op.FIRST](ray)
            case Op.CORNER:
                return table.topology.corners_of[args[0]][
                    args[1] - self.program.declared.kind("Direction").first
                ]
            case Op.BEARINGS:
                return table.topology.bearings(*args, self.program.declared.kind("Direction").first)
            case Op.COMPASS:
                return table.topology.compass(args[0], self.program.declared.kind("Direction").first)
            case Op.COUNT_MARKED:
                return self.program.starts.maps[args[1]].diagram.count(args[0])
            case Op.MARKED:
                return table.topology.marked(args[0], self.program.starts.maps[args[1]].diagram, *args[2:])
            case Op.LOOKUP:
                rows = dict(detail[1])
                return constant(rows[args], self.program) if args in rows else fail("no such row")
        return ON_THE_TABLE[node.op](table, *args)

    def do(self, op, *args):
        table, was_in_play = self.table, self.things_in_play()
        self.seat_the_table()
        match op:
            case Op.FAIL:
                fail(*args)
            case Op.REVEAL:
                table.reveal(args[0], -1)
            case Op.SHOW:
                table.reveal(args[0], 1 << args[1] - table.schema.first_seat)
            case Op.SEALING:
                pass
            case Op.USE_BOARD:
                table.topology = table.schema.topologies[args[0]]
            case Op.LOAD_DICE:
                table.loaded_dice = table.loaded_dice + args[0]
            case Op.SINK | Op.LOSE_TRACK:
                getattr(table, op.name.lower())(*args)
            case (
                Op.PUT | Op.PUT_ALL | Op.PASS_ALONG | Op.SHUFFLE | Op.BLUR | Op.CLEAR_TABLE | Op.MARK_BOUNDARY
            ):
                getattr(table, op.name.lower())(*args)
            case _:
                raise NotImplementedError(op)
        for leaver in was_in_play - self.things_in_play():
            self.end_relations(leaver)
        for field in self.program.fields if op is Op.CLEAR_TABLE else ():
            if "lasting" not in field.flags:
                self.reset(field)
        self.seat_the_table()

    def things_in_play(self):
        in_play = self.table.schema.in_play
        return {
            thing for thing, place in enumerate(self.table.place if self.relations else ()) if in_play[place]
        }

    def end_relations(self, leaver):
        def dropped(value, owner=0):
            if isinstance(value, list):
                return [thing for thing in value if leaver not in (thing, owner)]
            return 0 if leaver in (value, owner) else value

        for field in self.relations:
            values = self.fields[field]
            self.fields[field] = (
                [*map(dropped, values, range(len(values)))] if field.kind else dropped(values)
            )
