"""The registry of built-in operations. Passes and analyses ask an entry instead of listing operations.

To add one, write its entry here and its case in each back end; and in the reference interpreter of the
tests, if lowering makes it.
"""

import operator

from rulewright.runtime.meter import COPIED_IN_A_STEP

from ..model import Field, Kind
from ..model.enums import Enum
from ..model.types import Tag
from .leaves import Expr, Lookup, Table
from .signatures import PURE, Form, Level, Operand, Signature, State, Trait, reads, writes

# How many items of a list count as a step, where it is searched and where each item is handled in turn.
SEARCHED_IN_A_STEP, HANDLED_IN_A_STEP = 64, 4

_ANY = Operand(frozenset(Tag))
_NUMBER, _TRUTH, _TEXT, _MAP, _EFFECT, _RECORD, _ENDINGS = (
    Operand(frozenset({tag}))
    for tag in (Tag.NUMBER, Tag.TRUTH, Tag.TEXT, Tag.MAP, Tag.EFFECT, Tag.RECORD, Tag.ENDINGS)
)
_THING = Operand(frozenset({Tag.THING, Tag.NOTHING}))
# A space or a pile; or 0 for the box.
_PLACE = Operand(_THING.tags | {Tag.PILE, Tag.NUMBER})
# After optimisation, spaces and the flag for `end` take part in arithmetic.
_INTEGER = Operand(_THING.tags | {Tag.NUMBER, Tag.ENDINGS})
# A list operand says what its length costs. For `_LIST` that is nothing, or is counted some other way.
_LIST, _COPIED, _SEARCHED, _HANDLED = (
    Operand(frozenset({Tag.LIST, Tag.SET}), per_step)
    for per_step in (0, COPIED_IN_A_STEP, SEARCHED_IN_A_STEP, HANDLED_IN_A_STEP)
)
_ANY_SEARCHED, _ANY_HANDLED = (Operand(_ANY.tags, each.per_step) for each in (_SEARCHED, _HANDLED))

_PLACEHOLDER, _HIGH, _CORE, _LOW = Level
_TABLE = (State.GRID, State.PLACES, State.KNOWLEDGE, State.FIELDS)
_SETUP, _GRID, _PLACES = reads(State.SETUP), reads(State.GRID), reads(State.PLACES)
_METERED, _ROLLS = writes(State.METER), writes(State.CHANCE, State.KNOWLEDGE, State.METER)
_MOVES, _TELLS = writes(State.PLACES, State.KNOWLEDGE, State.METER), writes(State.KNOWLEDGE)
_SEES = reads(State.KNOWLEDGE, State.PLACES)
_EARLY = (Trait.CHEAP, Trait.PRECOMPUTE)
_SCALAR = (*_EARLY, Trait.PER_SPACE)
_SUMS = (Trait.SUMS, Trait.TERMS)
_CAST = (Trait.CAST, Trait.SELECTS)
_PART = (Trait.SUBLIST, Trait.SELECTS)
_GLANCE = (*_EARLY, Trait.BORROWS, Trait.PUBLIC)
_SEARCH = (*_SCALAR, Trait.BORROWS)
_LITERAL = (Trait.PRECOMPUTE, Trait.SELECTS, Trait.TERMS, Trait.FIXED_LENGTH)
_SURVEYS, _AREA = writes(State.METER, reading=[State.GRID]), (Trait.SORTED_SET, Trait.BOARD_SIZED)
_NEARBY = (Trait.SORTED_SET, Trait.FIXED_LENGTH, Trait.BOARD_SIZED)

_op = Signature


class Op(Signature, Enum):
    """Each entry gives the level, operands, result, effects and traits: see `Signature`."""

    # Logic. `AND`, `OR` and `IF` work out only the operands that they need.
    AND = _op(_CORE, [_TRUTH, ...], _TRUTH, PURE, *_SCALAR, fails=False)
    OR = _op(_CORE, [_TRUTH, ...], _TRUTH, PURE, *_SCALAR, fails=False)
    NOT = _op(_CORE, [_TRUTH], _TRUTH, PURE, *_SCALAR, fails=False, fold=operator.not_)
    IF = _op(_CORE, [_TRUTH, _ANY, _ANY], _ANY, PURE, fails=False)
    EQ = _op(_CORE, [_ANY_SEARCHED, _ANY], _TRUTH, PURE, *_SCALAR, fails=False, fold=operator.eq)
    NE = _op(_CORE, [_ANY_SEARCHED, _ANY], _TRUTH, PURE, *_SCALAR, fails=False, fold=operator.ne)
    LT = _op(_CORE, [_INTEGER, _INTEGER], _TRUTH, PURE, *_SCALAR, fails=False, fold=operator.lt)
    LE = _op(_CORE, [_INTEGER, _INTEGER], _TRUTH, PURE, *_SCALAR, fails=False, fold=operator.le)
    GT = _op(_CORE, [_INTEGER, _INTEGER], _TRUTH, PURE, *_SCALAR, fails=False, fold=operator.gt)
    GE = _op(_CORE, [_INTEGER, _INTEGER], _TRUTH, PURE, *_SCALAR, fails=False, fold=operator.ge)

    # Numbers. Only `BOUNDED` checks the limit on their size.
    ADD = _op(_CORE, [_INTEGER, _INTEGER], _INTEGER, PURE, *_SUMS, fails=False, fold=operator.add)
    SUBTRACT = _op(_CORE, [_INTEGER, _INTEGER], _INTEGER, PURE, *_SUMS, fails=False, fold=operator.sub)
    MULTIPLY = _op(_CORE, [_INTEGER, _INTEGER], _INTEGER, PURE, fails=False, fold=operator.mul)
    DIVIDE = _op(_CORE, [_NUMBER, _NUMBER], _NUMBER, PURE, fails=True, fold=operator.floordiv)
    MODULO = _op(_CORE, [_NUMBER, _NUMBER], _NUMBER, PURE, fails=True, fold=operator.mod)
    NEGATE = _op(_CORE, [_INTEGER], _NUMBER, PURE, Trait.TERMS, fails=False, fold=operator.neg)
    ABSOLUTE = _op(_CORE, [_NUMBER], _NUMBER, PURE, Trait.SUMS, fails=False, fold=abs)
    SUM = _op(_CORE, [_SEARCHED], _NUMBER, PURE, Trait.SUMS, fails=False)
    LOWEST = _op(_CORE, [_SEARCHED], _NUMBER, PURE, fails=True)
    HIGHEST = _op(_CORE, [_SEARCHED], _NUMBER, PURE, fails=True)

    # Kinds. `SAME` changes only the type, or notes the word that was written. `NEED` refuses `nothing`.
    SAME = _op(_CORE, [_ANY], _ANY, PURE, *_CAST, Trait.SUBLIST, fails=False, detail=str | None)
    NEED = _op(_CORE, [_THING], _THING, PURE, *_CAST, fails=True, detail=str)
    NARROW = _op(_CORE, [_THING], _THING, PURE, *_CAST, fails=True, detail=Kind)
    NARROW_ALL = _op(_CORE, [_HANDLED], _LIST, PURE, *_CAST, Trait.SUBLIST, fails=True, detail=Kind)
    IS_A = _op(_CORE, [_THING], _TRUTH, PURE, *_EARLY, fails=False, detail=Kind)
    # The first of a thing's copies.
    FIRST_COPY = _op(_CORE, [_THING], _THING, PURE, *_EARLY, fails=False)
    # The things of a kind. Only those of Player and Space depend on the state.
    MEMBERS = _op(_CORE, [], _LIST, reads(State.SETUP, State.GRID), *_NEARBY, fails=False, detail=Kind)

    # Making lists and records. Positions count from 1, but from 0 for `INDEX` and `SLOT`.
    LIST = _op(_CORE, [_ANY, ...], _LIST, PURE, *_LITERAL, fails=False, fold=lambda *items: items)
    JOIN = _op(_CORE, [_LIST, _LIST], _LIST, PURE, Trait.COPIES, Trait.PRECOMPUTE, Trait.TERMS, fails=False)
    FLATTEN = _op(_CORE, [_LIST], _LIST, PURE, Trait.COPIES, fails=False)
    ONE_OR_NONE = _op(_CORE, [_THING], _LIST, PURE, Trait.SELECTS, Trait.TERMS, fails=False)
    NUMBERS = _op(_CORE, [_NUMBER, _NUMBER], _LIST, _METERED, Trait.GROWS, Trait.SORTED_SET, fails=True)
    REPEATED = _op(_CORE, [_NUMBER, _LIST], _LIST, _METERED, Trait.GROWS, fails=True)
    TAKE = _op(_CORE, [_LIST, _NUMBER], _LIST, PURE, Trait.COPIES, *_PART, fails=False)
    WITHOUT = _op(_CORE, [_HANDLED, _HANDLED], _LIST, PURE, *_PART, fails=False)
    WITHOUT_LIKE = _op(_CORE, [_HANDLED, _HANDLED], _LIST, PURE, *_PART, fails=False)
    REVERSED = _op(_CORE, [_COPIED], _LIST, PURE, *_PART, Trait.PRECOMPUTE, fails=False)
    # The list without `nothing`.
    PRESENT = _op(_CORE, [_HANDLED], _LIST, PURE, Trait.SUBLIST, Trait.PRECOMPUTE, fails=False)
    UNIQUE = _op(
        _CORE, [_HANDLED], _LIST, PURE, Trait.DEDUPLICATES, Trait.SELECTS, Trait.PRECOMPUTE, fails=False
    )
    SORTED_UNIQUE = _op(_CORE, [_HANDLED], _LIST, PURE, Trait.DEDUPLICATES, Trait.PRECOMPUTE, fails=False)
    SORTED = _op(_CORE, [_LIST], _LIST, PURE, *_PART, fails=False)
    # The list with the item at a position replaced.
    REPLACED = _op(_CORE, [_COPIED, _NUMBER, _ANY], _LIST, PURE, Trait.TERMS, fails=True)
    # See the runtime's `subsets.py`.
    COMPLETIONS = _op(_CORE, [_LIST, _LIST, _LIST, _LIST, _LIST, _TRUTH], _LIST, _METERED, fails=True)
    RECORD = _op(_CORE, [_ANY, ...], _RECORD, PURE, Trait.PER_SPACE, fails=False)
    # The record with 1 taken from its first part.
    COUNTED_DOWN = _op(_CORE, [_RECORD], _RECORD, PURE, fails=False)

    # Looking into them.
    IN = _op(_CORE, [_ANY, _SEARCHED], _TRUTH, PURE, *_SEARCH, fails=False, fold=lambda x, xs: x in xs)
    SOME = _op(_CORE, [_ANY], _TRUTH, PURE, *_GLANCE, fails=False, fold=bool)
    COUNT = _op(_CORE, [_LIST], _NUMBER, PURE, *_GLANCE, Trait.SMALL, fails=False, fold=len)
    OCCURRENCES = _op(_CORE, [_SEARCHED, _ANY], _NUMBER, PURE, fails=False)
    POSITION = _op(_CORE, [_ANY, _SEARCHED], _NUMBER, PURE, Trait.BORROWS, Trait.SMALL, fails=False)
    FIRST = _op(_CORE, [_LIST], _INTEGER, PURE, Trait.BORROWS, Trait.SELECTS, fails=False)
    LAST = _op(_CORE, [_LIST], _INTEGER, PURE, Trait.BORROWS, Trait.SELECTS, fails=False)
    THING_AT = _op(_CORE, [_LIST, _NUMBER], _THING, PURE, Trait.SELECTS, fails=False)
    ITEM = _op(_CORE, [_LIST, _NUMBER], _ANY, PURE, fails=True)
    INDEX = _op(_LOW, [_LIST, _INTEGER], _ANY, PURE, fails=False)
    SLOT = _op(_CORE, [_RECORD], _ANY, PURE, fails=False, detail=int)
    LOOKUP = _op(_CORE, [_ANY, ...], _ANY, PURE, fails=True, detail=Lookup)
    TABLE = _op(_LOW, [_THING, ...], _ANY, PURE, fails=False, detail=Table)

    # Queries. The operands are the source, and the body that is worked out for each item of it.
    WHERE = _op(_CORE, [_LIST, _TRUTH], _LIST, PURE, Trait.PRECOMPUTE, fails=False, form=Form.QUERY)
    EACH = _op(_CORE, [_LIST, _ANY], _LIST, PURE, Trait.PRECOMPUTE, fails=False, form=Form.QUERY)
    ANY = _op(_CORE, [_LIST, _TRUTH], _TRUTH, PURE, Trait.PRECOMPUTE, fails=False, form=Form.QUERY)
    WITH_LOWEST = _op(_CORE, [_LIST, _INTEGER], _LIST, PURE, fails=False, form=Form.QUERY)
    WITH_HIGHEST = _op(_CORE, [_LIST, _INTEGER], _LIST, PURE, fails=False, form=Form.QUERY)
    ORDERED = _op(_CORE, [_LIST, _INTEGER], _LIST, PURE, fails=False, form=Form.QUERY)

    # Lists and sets that only one local holds, and that may therefore change in place.
    NEW_LIST = _op(_CORE, [], _LIST, PURE, fails=False)
    COPY = _op(_LOW, [_LIST], _LIST, PURE, Trait.SUBLIST, fails=False)
    SET = _op(_LOW, [_HANDLED], _LIST, PURE, fails=False)
    APPEND = _op(_CORE, [_LIST, _ANY], None, writes(State.OPERAND), fails=False)
    REMOVE = _op(_LOW, [_LIST, _ANY], None, writes(State.OPERAND), fails=False)
    ADD_TO_SET = _op(_LOW, [_LIST, _ANY], None, writes(State.OPERAND), fails=False)

    # Chance.
    RANDOM_NUMBER = _op(_CORE, [_NUMBER, _NUMBER], _NUMBER, writes(State.CHANCE), fails=True)
    RANDOM_ITEM = _op(_CORE, [_LIST], _INTEGER, _ROLLS, Trait.SELECTS, fails=True)
    ROLL = _op(_CORE, [_NUMBER, _LIST], _LIST, _ROLLS, fails=True)
    SHUFFLED = _op(_CORE, [_LIST], _LIST, _ROLLS, *_PART, fails=True)
    SHUFFLE = _op(_CORE, [_PLACE], None, writes(State.PLACES, *_ROLLS.writes), fails=True)
    LOAD_DICE = _op(_CORE, [_LIST], None, writes(State.CHANCE), fails=False)

    # Where things are. `SPACE` is `nothing` off the board, where `LOCATION` is a fault.
    PLACE = _op(_CORE, [_THING], _PLACE, _PLACES, Trait.CHEAP, fails=False)
    SPACE = _op(_CORE, [_THING], _THING, _PLACES, Trait.CHEAP, fails=False)
    LOCATION = _op(_CORE, [_THING], _THING, _PLACES, fails=True)
    CONTENTS = _op(_CORE, [_PLACE], _LIST, _PLACES, Trait.CHEAP, fails=False)
    # Its detail lists the things that may hold the rule that it guards.
    IN_PLAY = _op(
        _CORE, [_THING], _TRUTH, _PLACES, Trait.CHEAP, Trait.PUBLIC, fails=False, detail=Expr | None
    )
    IS_PLAY_AREA = _op(_CORE, [_PLACE], _TRUTH, PURE, fails=False)
    # The last operand is whether they go on top.
    PUT = _op(_CORE, [_THING, _PLACE, _TRUTH], None, _MOVES, fails=True)
    PUT_ALL = _op(_CORE, [_LIST, _PLACE, _TRUTH], None, _MOVES, fails=True)
    PASS_ALONG = _op(_CORE, [_LIST], None, _MOVES, fails=True)
    # Moves so many things from the top of a pile down, so that the first is at the position.
    SINK = _op(_CORE, [_PLACE, _NUMBER, _NUMBER], None, _MOVES, fails=True)
    CLEAR_TABLE = _op(_CORE, [], None, writes(*_TABLE), fails=True)

    # The board. `NEXT`, `RAY` and `CORNER` take a space and a direction.
    COLUMN = _op(_CORE, [_THING], _NUMBER, PURE, Trait.SMALL, fails=False)
    ROW = _op(_CORE, [_THING], _NUMBER, PURE, Trait.SMALL, fails=False)
    DISTANCE = _op(_CORE, [_THING, _THING], _NUMBER, _GRID, Trait.SMALL, fails=False)
    NEAREST = _op(_CORE, [_THING, _HANDLED], _NUMBER, _GRID, Trait.SMALL, fails=True)
    SPACE_AT = _op(_CORE, [_NUMBER, _NUMBER], _THING, _GRID, fails=False)
    NEIGHBOURS = _op(_CORE, [_THING], _LIST, _GRID, *_NEARBY, fails=False)
    SIDES = _op(_CORE, [_THING], _LIST, _GRID, *_NEARBY, fails=False)
    NEXT = _op(_CORE, [_THING, _THING], _THING, _GRID, fails=False)
    RAY = _op(_CORE, [_THING, _THING], _LIST, _GRID, Trait.BOARD_SIZED, fails=False)
    LINES = _op(_CORE, [_NUMBER, _THING], _LIST, _GRID, Trait.BOARD_SIZED, fails=False)
    MARKED = _op(_CORE, [_TEXT, _MAP, _THING, _NUMBER], _LIST, _SURVEYS, *_AREA, fails=True)
    # A space as its number, or a number as its space.
    ORDINAL = _op(_CORE, [_INTEGER], _INTEGER, PURE, Trait.SMALL, fails=False)
    COUNT_MARKED = _op(_CORE, [_TEXT, _MAP], _NUMBER, PURE, Trait.SMALL, fails=False)
    WITHIN = _op(_CORE, [_NUMBER, _THING], _LIST, _SURVEYS, *_AREA, fails=True)
    # The spaces under a straight line between two. The number says which way it leans at a corner.
    CROSSED = _op(_CORE, [_THING, _THING, _NUMBER], _LIST, _GRID, Trait.BOARD_SIZED, fails=False)
    # The directions in which a space has sides.
    COMPASS = _op(_CORE, [_THING], _LIST, _GRID, *_NEARBY, fails=False)
    # Those of them that are most nearly toward another space.
    BEARINGS = _op(_CORE, [_THING, _THING], _LIST, _GRID, Trait.BOARD_SIZED, fails=False)
    CORNER = _op(_CORE, [_THING, _THING], _THING, _GRID, fails=False)
    CORNERS = _op(_CORE, [], _LIST, _GRID, *_NEARBY, fails=False)
    BOARD_OF = _op(_CORE, [_THING], _THING, _GRID, fails=False)
    # The spaces of the boards that grow, laid or not.
    GROWING = _op(_CORE, [], _LIST, _GRID, *_NEARBY, fails=False)
    EDGES = _op(_CORE, [], _LIST, _GRID, *_NEARBY, fails=False)
    EDGES_OF = _op(_CORE, [_THING], _LIST, _GRID, Trait.BOARD_SIZED, fails=False)
    EDGES_BETWEEN = _op(_CORE, [_THING, _THING], _LIST, _GRID, Trait.BOARD_SIZED, fails=False)
    # For each way of taking a step between two neighbours, the edges that it crosses.
    PASSAGES = _op(_CORE, [_THING, _THING], _LIST, _GRID, Trait.BOARD_SIZED, fails=False)
    ENDS = _op(_CORE, [_THING], _LIST, _GRID, Trait.BOARD_SIZED, fails=False)
    # Its operand is the scenario.
    USE_BOARD = _op(_CORE, [_THING], None, writes(State.GRID), fails=False)
    # On a fixed board: the grid's table of that name; the spaces from the first; every thing and space.
    GRID_TABLE = _op(_LOW, [], _LIST, PURE, fails=False, detail=str)
    EVERY_SPACE = _op(_LOW, [_THING], _LIST, PURE, fails=False)
    EVERY_NUMBER = _op(_LOW, [], _LIST, PURE, fails=False)

    # Seats and choices.
    PLAYER = _op(_CORE, [_NUMBER], _THING, _SETUP, fails=True)
    PLAYER_AFTER = _op(_CORE, [_THING], _THING, _SETUP, fails=False)
    VARIANTS = _op(_CORE, [], _LIST, _SETUP, Trait.CHEAP, fails=False)
    CHOOSING = _op(_CORE, [_THING], _TRUTH, reads(State.CONTROL), fails=False)
    NOTHING_ASKED = _op(_CORE, [], _TRUTH, reads(State.CONTROL), fails=False)
    # A list as its chooser is offered it. It becomes `DISTINCT` where copies may have to be merged.
    OPTIONS = _op(_HIGH, [_LIST, _THING], _LIST, _SEES, Trait.SELECTS, fails=False)
    DISTINCT = _op(_LOW, [_HANDLED, _THING], _LIST, reads(*_TABLE), Trait.DEDUPLICATES, fails=False)
    # The option of declining; and a list with that option at its end.
    DECLINED = _op(_CORE, [], _NUMBER, PURE, fails=False)
    OR_DECLINE = _op(_CORE, [_LIST], _LIST, PURE, Trait.SELECTS, fails=False)

    # What seats know. `BLUR` mixes up the things of which chance has sent some to that place.
    KNOWN = _op(_CORE, [_THING, _THING], _TRUTH, _SEES, fails=False)
    AS_SEEN_BY = _op(_CORE, [_ANY_HANDLED, _THING], _ANY, _SEES, Trait.SUBLIST, fails=False)
    REVEAL = _op(_CORE, [_HANDLED], None, _TELLS, fails=False)
    SHOW = _op(_CORE, [_HANDLED, _THING], None, _TELLS, fails=False)
    # Whether a player sees a thing's secrets.
    PRIVY = _op(_CORE, [_THING, _THING], _TRUTH, reads(State.FIELDS), fails=False)
    # Of a hidden field, as it is read: it is shown to these players; and whether that player knows it.
    SHOW_FIELD = _op(_PLACEHOLDER, [_ANY, _LIST], None, PURE, fails=False)
    FIELD_KNOWN = _op(_PLACEHOLDER, [_ANY, _THING], _TRUTH, PURE, fails=False)
    # Whether an `at once` loop starts or ends. `UNSEAL` is `INDEX` for what the last operand's seat sealed
    # there; its detail is whether that was an answer.
    SEALING = _op(_CORE, [_TRUTH], None, _TELLS, fails=False)
    UNSEAL = _op(_HIGH, [_LIST, _NUMBER, _THING], _ANY, PURE, fails=False, detail=bool)
    BLUR = _op(_CORE, [_HANDLED, _PLACE], None, _TELLS, fails=False)
    # Only the chooser, if there is one, keeps track of where the things in a pile lie.
    LOSE_TRACK = _op(_CORE, [_PLACE, _THING], None, _TELLS, fails=False)
    # The calls that keep secrets: see the runtime's methods of the same names.
    PICK = _op(_LOW, [_ANY_HANDLED, _LIST, _THING], None, _TELLS, fails=False)
    CONCEAL = _op(_LOW, [], None, _TELLS, fails=False)
    CONSULTED = _op(_LOW, [_ANY], _ANY, _TELLS, Trait.SUBLIST, fails=False)
    LEARN = _op(_LOW, [_NUMBER, _LIST], None, _TELLS, fails=False)
    LEARN_ANSWER = _op(_LOW, [_NUMBER, _THING], None, _TELLS, fails=False)
    TELL_NAME = _op(_LOW, [_NUMBER, _ANY], _ANY, _TELLS, fails=False)
    TELL_FIELD = _op(_LOW, [_NUMBER, _THING], None, _TELLS, fails=False)
    VEIL = _op(
        _LOW, [_NUMBER, _LIST, _THING], None, writes(State.LOG, reading=[State.KNOWLEDGE]), fails=False
    )
    VEIL_NEAR = _op(_LOW, [_NUMBER, _LIST], None, writes(State.LOG, reading=[State.FIELDS]), fails=False)
    IN_SECRET = _op(_LOW, [_ANY, _THING], _ANY, _TELLS, fails=False)
    # Its operand, left for the runtime to work out if it needs to.
    LATER = _op(_LOW, [_ANY], _ANY, PURE, fails=False)

    # Traced builds. `RANKING` records a query for the lowest or highest, at the line in its detail.
    CAUSE = _op(_LOW, [], _NUMBER, reads(State.LOG), fails=False)
    RANKING = _op(_LOW, [_LIST], _LIST, writes(State.LOG), Trait.SUBLIST, fails=False, detail=int)
    LOOKED_AT = _op(
        _LOW, [_ANY], _ANY, writes(State.LOG, reading=[State.KNOWLEDGE]), Trait.SUBLIST, fails=False
    )
    PEEKED = _op(_LOW, [_ANY, _TRUTH], _ANY, writes(State.LOG), Trait.SUBLIST, fails=False)

    # Leaving actions. `ENDINGS` is the union of its operands, but for the action named in its detail.
    ENDINGS = _op(_CORE, [_ENDINGS, ...], _ENDINGS, PURE, fails=False, detail=str)
    INCLUDES = _op(_CORE, [_ENDINGS, _ENDINGS], _TRUTH, PURE, fails=False)
    ENDING = _op(_LOW, [], _ENDINGS, reads(State.CONTROL), fails=False)
    SET_ENDING = _op(_LOW, [_ENDINGS], None, writes(State.CONTROL), fails=False)
    FAIL = _op(_CORE, [_TEXT], None, PURE, fails=True)
    MARK_BOUNDARY = _op(_CORE, [_THING], None, writes(State.LOG), fails=False)

    # Trying and taking back. `SUCCEEDS` runs a block on copies of the game, and gives what it `REPORT`s.
    SUCCEEDS = _op(_CORE, [_EFFECT, _THING], _TRUTH, writes(State.METER, reading=_TABLE), fails=True)
    REPORT = _op(_CORE, [_TRUTH], None, writes(State.CONTROL), fails=False)
    # In the build that `check` runs: notes that the routine with this number has run.
    NOTE_RUN = _op(_LOW, [_NUMBER], None, writes(State.CONTROL), fails=False)
    # Its operand, or an empty list if that is a fault.
    IF_POSSIBLE = _op(_CORE, [_LIST], _LIST, PURE, fails=False)
    # A field's values for all its owners.
    STORED = _op(_LOW, [], _ANY, reads(State.FIELDS), fails=False, detail=Field)
    RESET = _op(_LOW, [], None, writes(State.FIELDS), fails=False, detail=Field)
    RESTORE = _op(_LOW, [_ANY], None, writes(State.FIELDS), fails=False, detail=Field)
    TABLE_LAYOUT = _op(_LOW, [], _LIST, _PLACES, fails=False)
    LAY_OUT = _op(_LOW, [_LIST], None, _MOVES, fails=False)

    # The limits: see the runtime's `Meter`. `STEP` is `WORK` written in line.
    BOUNDED = _op(_LOW, [_INTEGER], _NUMBER, PURE, fails=True)
    CAPPED = _op(_LOW, [_LIST], _LIST, _METERED, Trait.SUBLIST, fails=True)
    CAPPED_WITHIN = _op(_LOW, [_LIST, _NUMBER], _LIST, _METERED, Trait.SUBLIST, fails=True)
    COUNTED = _op(_LOW, [_LIST, _NUMBER], _LIST, _METERED, Trait.SUBLIST, fails=True)
    # A list that is no longer than its detail is free.
    WEIGHED = _op(_LOW, [_LIST, _NUMBER], _LIST, _METERED, Trait.SUBLIST, fails=True, detail=int)
    WORK = _op(_LOW, [_NUMBER], None, _METERED, fails=True)
    STEP = _op(_LOW, [_NUMBER], None, _METERED, fails=True)
    ENTER = _op(_LOW, [], None, _METERED, fails=True)
    LEAVE = _op(_LOW, [], None, _METERED, fails=False)
    DEPTH = _op(_LOW, [], _NUMBER, reads(State.METER), fails=False)
    SET_DEPTH = _op(_LOW, [_NUMBER], None, _METERED, fails=False)

    # A built-in statement as it was matched; and the `a or b` of `x is a or b`.
    COMMAND = _op(_PLACEHOLDER, [_ANY, ...], _ANY, PURE, fails=False, detail=Enum)
    EITHER = _op(_PLACEHOLDER, [_ANY, ...], _ANY, PURE, fails=False)
    # Whether any rule changes the value that is its operand.
    IS_MODIFIED = _op(_HIGH, [_ANY], _TRUTH, PURE, fails=False)
    # In a cost: a player has declined; and what must hold for the next statement to be done in full.
    DECLINE = _op(_PLACEHOLDER, [], None, PURE, fails=False)
    IN_FULL = _op(_PLACEHOLDER, [_TRUTH], None, PURE, fails=False, detail=bool)
    # Where an action that may be taken back keeps what it could change, and where it puts that back.
    REMEMBER = _op(_PLACEHOLDER, [], None, PURE, fails=False)
    UNDO = _op(_PLACEHOLDER, [], None, PURE, fails=False)

    def __init__(self, entry: Signature) -> None:
        vars(self).update(vars(entry))


# Each comparison, with the one that holds when it fails.
COMPARISONS = {Op.EQ: Op.NE, Op.NE: Op.EQ, Op.LT: Op.GE, Op.GE: Op.LT, Op.GT: Op.LE, Op.LE: Op.GT}
