"""The reference interpreter's fields, expressions and built-in operations."""

import operator
from contextlib import suppress

from rulewright.compiler import ir
from rulewright.compiler.model import Map
from rulewright.runtime import RuleFault
from rulewright.runtime.decision import DECLINED


def constant(value, program):
    if isinstance(value, tuple):
        return [constant(each, program) for each in value]
    return program.maps.index(value) if isinstance(value, Map) else value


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


PURE = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda one, other: one // (other or fail("divided by 0")),
    "modulo": lambda one, other: one % (other or fail("divided by 0")),
    "negate": operator.neg,
    "not": operator.not_,
    "same": lambda value: value,
    "need": lambda thing: thing or fail("nothing"),
    "in": lambda value, items: value in items,
    "some": bool,
    "count": len,
    "sum": sum,
    "lowest": lambda numbers: min(numbers or fail("no numbers")),
    "highest": lambda numbers: max(numbers or fail("no numbers")),
    "list": lambda *items: list(items),
    "new_list": list,
    "record": lambda *parts: parts,
    "join": operator.add,
    "without": without,
    "first": lambda things: item_at(things, 1) or 0,
    "last": lambda things: item_at(things, len(things)) or 0,
    "thing_at": lambda things, position: item_at(things, position) or 0,
    "item": lambda items, at: fail("no such item") if item_at(items, at) is None else item_at(items, at),
    "take": lambda items, count: items[: max(0, count)],
    "position": lambda value, items: items.index(value) + 1 if value in items else 0,
    "occurrences": lambda items, value: items.count(value),
    "reversed": lambda items: items[::-1],
    "unique": lambda items: [item for at, item in enumerate(items) if item not in items[:at]],
    "present": lambda things: [thing for thing in things if thing],
    "one_or_none": lambda thing: [thing] if thing else [],
    "flatten": lambda lists: sum(lists, []),
    "numbers": lambda lowest, highest: list(range(lowest, highest + 1)),
    "repeated": lambda count, items: items * count,
    "counted_down": lambda entry: (entry[0] - 1, *entry[1:]),
    "sorted_unique": lambda things: sorted(set(things)),
    "includes": lambda pending, ending: ending <= pending,
    "declined": lambda: DECLINED,
    "or_decline": lambda options: [*options, DECLINED],
}
ON_THE_TABLE = {
    "as_seen_by": lambda table, *args: table.as_seen_by(*args),
    "random_item": lambda table, items: table.random_item(items),
    "random_number": lambda table, *ends: table.random_number(*ends),
    "roll": lambda table, count, faces: table.roll(count, faces),
    "shuffled": lambda table, items: table.shuffled(items),
    "contents": lambda table, place: table.contents[place],
    "place": lambda table, thing: table.place[thing],
    "space": lambda table, thing: table.space[thing],
    "is_play_area": lambda table, place: table.schema.in_play[place],
    "in_play": lambda table, thing: table.schema.in_play[table.place[thing]],
    "design": lambda table, thing: table.schema.design[thing],
    "without_like": lambda table, *lists: without(*lists, key=table.schema.design.__getitem__),
    "known": lambda table, thing, player: table.knows(player - table.schema.first_seat, thing),
    "player": lambda table, number: table.player(number),
    "player_after": lambda table, player: table.setup.after[player],
    "variants": lambda table: table.setup.variants,
    "column": lambda table, space: table.grid.column[space],
    "row": lambda table, space: table.grid.row[space],
    "space_at": lambda table, column, row: table.grid.at(column, row),
    "distance": lambda table, *ends: table.grid.distance(*ends),
    "nearest": lambda table, start, marks: table.grid.nearest(start, marks),
    "neighbours": lambda table, space: table.grid.neighbours[space],
    "sides": lambda table, space: table.grid.sides[space],
    "lines": lambda table, length, space: table.grid.lines[length][space],
}


class Evaluator:
    """`fields` holds a value for a field of the game, and for any other a list of values by thing."""

    def __init__(self, program, table):
        self.program = program
        self.table = table
        self.fields = {}
        self.core_fields = {
            name: program.core_field(name) for name in ("controller", "team", "verdict", "scenario")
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
            design = self.table.schema.design[thing]
            return constant(field.start.get(thing, field.start.get(design, field.default)), self.program)

        self.fields[field] = [start(thing) for thing in range(field.kind.end)] if field.kind else start(0)

    def holder(self, field, owner):
        return self.table.schema.design[owner] if "shared" in field.flags else owner

    def store(self, field, value, owner):
        if field.kind:
            self.fields[field][self.holder(field, owner)] = value
        else:
            self.fields[field] = value
        self.seat_the_table()

    def read(self, node, names):
        field, actor = node.field, self.value(node.actor, names) if node.actor else 0
        owners = [self.value(node.owner, names)] if node.owner else []
        if field.routine:
            found = self.call(field.routine, actor, owners)
        elif field.primitive:
            found = ON_THE_TABLE[field.primitive](self.table, *owners)
        else:
            found = self.fields[field][self.holder(field, *owners)] if owners else self.fields[field]
        return found if node.raw else self.modified(field, found, actor, owners)

    def value(self, node, names):
        match node:
            case ir.Local():
                return names[node]
            case ir.Prim(op="and"):
                return all(self.value(arg, names) for arg in node.args)
            case ir.Prim(op="or"):
                return any(self.value(arg, names) for arg in node.args)
            case ir.Prim(op="if", args=(test, one, other)):
                return self.value(one if self.value(test, names) else other, names)
            case ir.Prim(op="if_possible", args=(reading,)):
                with suppress(RuleFault):
                    return self.value(reading, names)
                return []
            case ir.Prim():
                args = [self.value(arg, names) for arg in node.args]
                return PURE[node.op](*args) if node.op in PURE else self.operation(node, *args)
            case ir.Const() if node.type.tag == "endings":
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
            case "any":
                return any(map(body, items))
            case "where":
                return list(filter(body, items))
            case "each":
                return list(map(body, items))
            case "ordered":
                return sorted(items, key=body)
        ranks = [body(item) for item in items] if len(items) > 1 else [0] * len(items)
        best = {"lowest": min, "highest": max}[node.op](ranks, default=0)
        return [item for item, rank in zip(items, ranks, strict=True) if rank == best]

    def operation(self, node, *args):
        table, detail = self.table, node.detail
        match node.op:
            case "location":
                recalls = (each.routine for each in self.program.checks if each.keyword == "last space")
                spaces = (self.call(recall, 0, args) for recall in recalls)
                return table.space[args[0]] or next(spaces, 0) or fail("not on the board")
            case "succeeds":
                return self.can_be_paid(*args)
            case "slot":
                return args[0][detail]
            case "is_a":
                return detail.first <= args[0] < detail.end
            case "narrow" | "narrow_all":
                things = args[0] if node.op == "narrow_all" else args
                fits = all(detail.first <= thing < detail.end for thing in things if thing)
                return args[0] if fits else fail("of another kind")
            case "members":
                end = table.schema.first_space if detail.name == "Thing" else detail.end
                special = {"Player": table.setup.seats, "Space": table.grid.spaces}
                return special.get(detail.name, list(range(max(1, detail.first), end)))
            case "options":
                # Copies are not merged here; the comparison allows for that.
                return sorted(set(args[0])) if node.type.shape == "*thing" else PURE["unique"](args[0])
            case "endings":
                return set().union(*args) - {detail}
            case "next" | "ray":
                ray = table.grid.rays[args[0]][args[1] - self.program.kind("Direction").first]
                return ray if node.op == "ray" else PURE["first"](ray)
            case "marked":
                return table.grid.marked(args[0], self.program.maps[args[1]].diagram, *args[2:])
            case "lookup":
                rows = dict(detail[1])
                return constant(rows[args], self.program) if args in rows else fail("no such row")
        return ON_THE_TABLE[node.op](table, *args)

    def do(self, op, *args):
        table, was_in_play = self.table, self.things_in_play()
        self.seat_the_table()
        match op:
            case "fail":
                fail(*args)
            case "reveal":
                table.reveal(args[0], -1)
            case "show":
                table.reveal(args[0], 1 << args[1] - table.schema.first_seat)
            case "use_board":
                table.grid = table.schema.grid(*args)
            case "load_dice":
                table.loaded_dice = table.loaded_dice + args[0]
            case "put" | "put_all" | "shuffle" | "blur" | "clear_table" | "mark_boundary":
                getattr(table, op)(*args)
            case _:
                raise NotImplementedError(op)
        for leaver in was_in_play - self.things_in_play():
            self.end_relations(leaver)
        for field in self.program.fields if op == "clear_table" else ():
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
