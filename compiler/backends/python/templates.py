"""Python for each operation that one template covers. The rest are cases in `expressions.py` and
`functions.py`."""

from enum import IntEnum

from ...ir.ops import Op


class Binds(IntEnum):
    """Python's precedence, loosest first."""

    CONDITIONAL = 0
    OR = 1
    AND = 2
    NOT = 3
    COMPARISON = 4
    SUM = 5
    PRODUCT = 6
    SIGN = 7
    ATOM = 8


OPERATORS = {
    Op.EQ: ("==", Binds.COMPARISON),
    Op.NE: ("!=", Binds.COMPARISON),
    Op.LT: ("<", Binds.COMPARISON),
    Op.LE: ("<=", Binds.COMPARISON),
    Op.GT: (">", Binds.COMPARISON),
    Op.GE: (">=", Binds.COMPARISON),
    Op.IN: ("in", Binds.COMPARISON),
    Op.ADD: ("+", Binds.SUM),
    Op.SUBTRACT: ("-", Binds.SUM),
    Op.MULTIPLY: ("*", Binds.PRODUCT),
    Op.DIVIDE: ("//", Binds.PRODUCT),
    Op.MODULO: ("%", Binds.PRODUCT),
}
# Forms that are atoms and whose operands need no brackets.
CALLS = {
    Op.ABSOLUTE: "abs({0})",
    Op.AS_SEEN_BY: "s.as_seen_by({0}, {1})",
    Op.BOUNDED: "bounded({0})",
    Op.CAPPED: "s.capped({0})",
    Op.CAPPED_WITHIN: "s.capped_within({0}, {1})",
    Op.CAUSE: "s.cause",
    Op.COMPLETIONS: "completions(s, {0}, {1}, {2}, {3}, {4}, {5})",
    Op.CONSULTED: "s.consulted({0})",
    Op.CONTENTS: "s.contents[{0}]",
    Op.COUNT: "len({0})",
    Op.COUNTED: "s.counted({0}, {1})",
    Op.DECLINED: "DECLINED",
    Op.DEPTH: "s.depth",
    Op.FIRST_COPY: "FIRST_COPY[{0}]",
    Op.DISTINCT: "s.distinct({0}, {1})",
    Op.ENDING: "s.ending",
    Op.EVERY_NUMBER: "range(SIZE)",
    Op.EVERY_SPACE: "range({0}, SIZE)",
    Op.NEAREST: "s.topology.nearest({0}, {1})",
    Op.SORTED: "sorted({0})",
    Op.TELL_NAME: "s.tell_name({0}, {1})",
    Op.SORTED_UNIQUE: "sorted(set({0}))",
    Op.COLUMN: "COLUMN[{0}]",
    Op.ROW: "ROW[{0}]",
    Op.FIRST: "first({0})",
    Op.FLATTEN: "flattened({0})",
    Op.IF_POSSIBLE: "s.if_possible(lambda: {0})",
    Op.INCLUDES: "bool({0} & {1})",
    Op.IS_PLAY_AREA: "IN_PLAY[{0}]",
    Op.IN_SECRET: "s.in_secret({0}, {1})",
    Op.IN_PLAY: "IN_PLAY[s.place[{0}]]",
    Op.ITEM: "item({0}, {1})",
    Op.LAST: "last({0})",
    Op.LATER: "lambda: {0}",
    Op.LOOKED_AT: "s.looked_at({0})",
    Op.PEEKED: "s.peeked({0}, {1})",
    Op.LINES: "s.topology.lines[{0}][{1}]",
    Op.LOCATION: "s.where({0})",
    Op.MARKED: "s.marked({0}, MAPS[{1}], {2}, {3})",
    Op.NEIGHBOURS: "s.topology.neighbours[{0}]",
    Op.BOARD_OF: "s.topology.board_of[{0}]",
    Op.COUNT_MARKED: "MAPS[{1}].count({0})",
    Op.CROSSED: "s.topology.crossed({0}, {1}, {2})",
    Op.CORNERS: "s.topology.corners",
    Op.EDGES: "s.topology.edges",
    Op.EDGES_BETWEEN: "s.topology.between({0}, {1})",
    Op.EDGES_OF: "s.topology.edges_of[{0}]",
    Op.ENDS: "s.topology.ends[{0}]",
    Op.PASSAGES: "s.topology.passages({0}, {1})",
    Op.GROWING: "s.topology.growing",
    Op.WITHIN: "s.within({0}, {1})",
    Op.NEW_LIST: "[]",
    Op.NUMBERS: "s.numbers({0}, {1})",
    Op.ONE_OR_NONE: "present([{0}])",
    Op.PLACE: "s.place[{0}]",
    Op.PLAYER: "s.player({0})",
    Op.PLAYER_AFTER: "s.setup.after[{0}]",
    Op.POSITION: "position({0}, {1})",
    Op.PRESENT: "present({0})",
    Op.RANDOM_ITEM: "s.random_item({0})",
    Op.RANDOM_NUMBER: "s.random_number({0}, {1})",
    Op.REPEATED: "s.repeated({0}, {1})",
    Op.REPLACED: "with_item_at({0}, {1}, {2})",
    Op.ROLL: "s.roll({0}, {1})",
    Op.SET: "set({0})",
    Op.SHUFFLED: "s.shuffled({0})",
    Op.SIDES: "s.topology.sides[{0}]",
    Op.SPACE: "s.space[{0}]",
    Op.SPACE_AT: "s.topology.at({0}, {1})",
    Op.SUCCEEDS: "succeeds(s, {0}, {1})",
    Op.TABLE_LAYOUT: "s.contents.copy()",
    Op.SUM: "sum({0})",
    Op.THING_AT: "thing_at({0}, {1})",
    Op.PRIVY: "s.is_privy({0}, {1})",
    Op.UNIQUE: "unique({0})",
    Op.WEIGHED: "s.weighed({0}, {1})",
    Op.WITHOUT_LIKE: "without_like({0}, {1}, FIRST_COPY)",
    Op.VARIANTS: "s.setup.variants",
}
# Forms whose operands must be atoms.
POSTFIX = {
    Op.CHOOSING: "s.is_choosing({0})",
    Op.NOTHING_ASKED: "s.is_idle()",
    Op.COPY: "{0}.copy()",
    Op.COUNTED_DOWN: "({0}[0] - 1, *{0}[1:])",
    Op.KNOWN: "s.knows({1} - FIRST_SEAT, {0})",
    Op.OCCURRENCES: "{0}.count({1})",
    Op.OR_DECLINE: "[*{0}, DECLINED]",
    Op.REVERSED: "{0}[::-1]",
    Op.TAKE: "{0}[: max(0, {1})]",
}
# Statements of one line.
EFFECTS = {
    Op.BLUR: "s.blur({0}, {1})",
    Op.CLEAR_TABLE: "s.clear_table()",
    Op.FAIL: "fault({0})",
    Op.ENTER: "s.enter()",
    Op.LAY_OUT: "s.lay_out({0})",
    Op.LEAVE: "s.depth -= 1",
    Op.LOAD_DICE: "s.loaded_dice = s.loaded_dice + {0}",
    Op.MARK_BOUNDARY: "s.mark_boundary({0})",
    Op.ADD_TO_SET: "{0}.add({1})",
    Op.APPEND: "{0}.append({1})",
    Op.PASS_ALONG: "s.pass_along({0})",
    Op.PICK: "s.pick({0}, {1}, {2})",
    Op.CONCEAL: "s.conceal()",
    Op.LEARN: "s.learn({0}, {1})",
    Op.LEARN_ANSWER: "s.learn_answer({0}, {1})",
    Op.TELL_FIELD: "s.tell_field({0}, {1})",
    Op.VEIL_NEAR: "s.veil_near({0}, {1})",
    Op.VEIL: "s.veil({0}, {1}, {2})",
    Op.PUT: "s.put({0}, {1}, {2})",
    Op.PUT_ALL: "s.put_all({0}, {1}, {2})",
    Op.NOTE_RUN: "s.schema.ran.add({0})",
    Op.REMOVE: "{0}.remove({1})",
    Op.REPORT: "s.result = {0}",
    Op.REVEAL: "s.reveal({0}, -1)",
    Op.SEALING: "s.sealing({0})",
    Op.SET_DEPTH: "s.depth = {0}",
    Op.SET_ENDING: "s.ending = {0}",
    Op.SHOW: "s.reveal({0}, 1 << (({1}) - FIRST_SEAT))",
    Op.SHUFFLE: "s.shuffle({0})",
    Op.SINK: "s.sink({0}, {1}, {2})",
    Op.LOSE_TRACK: "s.lose_track({0}, {1})",
    Op.USE_BOARD: "s.topology = TOPOLOGIES[{0}]",
    Op.WORK: "s.work({0})",
}


# The runtime's function for each query that takes a key.
SORTS = {Op.ORDERED: "ordered", Op.WITH_LOWEST: "with_lowest", Op.WITH_HIGHEST: "with_highest"}
