"""Plays a segment again in another world, and judges whether it looks to a seat as the true one did."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Final

from .chance import Chance
from .decision import DECLINED
from .errors import RuleFault
from .hooks import Observer
from .ops import EMPTY
from .sampling import Renaming, unknown_by_position
from .schema import Choice
from .secret_tracking import Answer, SecretTracker, Step
from .wording import tell, things_in, things_named

# How well a rerun fits: it could not go on, it stopped elsewhere, it stopped at the same place but looked
# different, it looked the same once the values that were told had been corrected, or it did by itself.
FAILED: Final = 0
OTHER_PAUSE: Final = 1
SAME_PAUSE: Final = 2
CORRECTED: Final = 3
EXACT: Final = 4

_MOST_ANSWERS: Final = 2_000
_SPENT: Final = -1


class _Misfit(Exception):
    """A card was seen to be chosen, and in this world it could not have been."""


class Draws:
    """Random draws for one rerun after another, which never repeat an earlier rerun's."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.are_spent = False
        # A tree of the draws made so far. A branch that has been tried out is None, and counted in `_SPENT`.
        self._root: dict[int, Any] = {}
        self._node = self._root
        self._path: list[tuple[dict[int, Any], int, int]] = []

    def below(self, count: int) -> int:
        node, drawn = self._node, self.chance.below(count)
        if count > 1 and node.get(_SPENT, 0) < count:
            while node.get(drawn, node) is None:
                drawn = self.chance.below(count)
            self._path.append((node, drawn, count))
            self._node = node.setdefault(drawn, {})
        return drawn

    def finish(self) -> float:
        """Gives how likely this rerun's draws were."""
        odds, is_spent = 1.0, True
        for node, drawn, count in reversed(self._path):
            odds /= count
            if is_spent:
                node[drawn], node[_SPENT] = None, node.get(_SPENT, 0) + 1
                is_spent = node[_SPENT] >= count
        self._node, self._path, self.are_spent = self._root, [], is_spent
        return odds


class Rerun:
    """Keeps the rolls and answers that the seat saw, or `exactly` all of them, and draws the rest.

    `stand_ins` give, for each card, the one in its place in this world: before the segment, and after it.
    """

    def __init__(
        self, step: Step, seat: int, stand_ins: list[list[int]], draws: Draws, exactly: bool
    ) -> None:
        self.step, self.seat, self.draws, self.exactly = step, seat, draws, exactly
        segment, schema = step.segment, step.after.schema
        self.stand_ins, self.chance = stand_ins, draws.chance
        self.renaming, self.later = (Renaming(schema, each, schema.can_hide) for each in stand_ins)
        self.rolls = [drawn for seats, drawn in reversed(segment.rolls) if self._sees(seats)]
        self.answers = [
            each
            for each in segment.answers
            if not each.choice.sealed or self._keeps(each) or self._moves(each)
        ]
        self.told = segment.told.copy()
        self.boundary: SecretTracker | None = None
        self.was_corrected = False
        # How many choices have come up.
        self.asked = 0
        # What it drew; and each value that was told, as it stood here and in truth.
        self.drawn: list[Any] = []
        self.tellings: list[tuple[Any, Any]] = []
        self.hints: list[Any] = []

    def run(self, world: SecretTracker, observer: Observer | None = None) -> SecretTracker | None:
        segment, trial = self.step.segment, world.unnarrated()
        trial.log, trial.rerun, trial.chance, trial.loaded_dice = [], self, self.chance, EMPTY
        trial.observer, self.boundary = observer, world if segment.is_from_boundary else None
        try:
            if segment.entry is not None:
                trial.resume(segment.entry)
            elif trial.decision is None:
                return None
            while (decision := trial.decision) is not None:
                values = decision.options.values
                value = self.answer(trial, decision.options.choice, decision.player, values)
                if value is None:
                    break
                if value not in values:
                    trial.decision = decision.offering(values := [*values, value], decision.details)
                trial.choose(values.index(value))
                trial.history = None
        except (RuleFault, _Misfit):
            return None
        trial.rerun = trial.observer = None
        return trial

    def guided(self) -> "Rerun":
        """Draws the same again, but for what was told to be otherwise. So sealed bids need not be guessed."""
        again = Rerun(self.step, self.seat, self.stand_ins, Draws(self.chance), self.exactly)
        left = self.tellings.copy()

        def as_told(value: Any) -> Any:
            if isinstance(value, tuple):
                return (value[0], *map(as_told, value[1:]))
            at = next((at for at, (was, _) in enumerate(left) if was == value), None)
            return value if at is None else left.pop(at)[1]

        again.hints = [as_told(each) for each in self.drawn]
        return again

    def fit(self, trial: SecretTracker | None) -> int:
        if trial is None:
            return FAILED
        step, seat = self.step, self.seat
        key = ("seen", seat)
        if key not in step.segment.cache:
            # The story is worked out again, since the game may not be narrated.
            step.segment.cache[key] = (
                _story(true_rerun(step).run(step.segment.before), seat),
                (_look(step.after, seat), _question(step.after, seat)),
            )
        story, look = step.segment.cache[key]
        if _story(trial, seat) == story and (_look(trial, seat), _question(trial, seat)) == look:
            return CORRECTED if self.was_corrected else EXACT
        is_same = [frame[0] for frame in trial.frames] == [frame[0] for frame in step.after.frames]
        return SAME_PAUSE if is_same else OTHER_PAUSE

    def answer(self, state: SecretTracker, choice: Choice, seat: int, values: list[Any]) -> Any:
        """None if the rerun is to stop at this choice."""
        self.asked += 1
        if self.asked > _MOST_ANSWERS + len(self.step.segment.answers):
            raise _Misfit
        for at, true in enumerate(self.answers):
            is_same_seat = true.seat == seat or (choice.veiled and self.seat not in (true.seat, seat))
            if true.choice is choice and true.round == state.rounds and is_same_seat:
                return self._like(self.answers.pop(at), values)
        end = self.step.after.decision
        if choice.sealed and seat != self.seat and state.rounds <= self.step.after.rounds:
            is_end = end is not None and end.options.choice.sealed and end.player == seat
            is_end = is_end and state.rounds == self.step.after.rounds
            is_end = is_end and all(each.seat != self.seat for each in self.answers)
            if is_end and not self.exactly and state.rounds == self.step.segment.before.rounds:
                # The table may show that the rival who is asked is partway through its choices.
                is_end = _look(state, self.seat) == _look(self.step.after, self.seat)
            return None if is_end else self._draw(values)
        is_end = end is not None and end.options.choice is choice and (choice.veiled or end.player == seat)
        return values[0] if len(values) == 1 and not is_end and not state.asks_forced_choices else None

    def outcome(self, drawn: Any, possible: Sequence[int], numbers: bool, seen_by: int) -> Any:
        """For a roll, or a shuffle if `drawn` is a list."""
        if self.rolls and self._sees(seen_by):
            true = self.rolls.pop()
            shape = "*thing" if isinstance(true, list) else "thing"
            renamings = () if numbers else (self.later, self.renaming)
            for each in (*(each.renamed(shape, true) for each in renamings), true):
                if isinstance(each, list) == isinstance(drawn, list):
                    if sorted(each) == sorted(possible) if isinstance(each, list) else each in possible:
                        return each
        if not isinstance(drawn, list):
            return self._draw(possible)
        left = sorted(possible)
        return [left.pop(self.draws.below(len(left))) for _ in possible]

    def as_told(self, attribute: str, key: int, value: Any) -> Any:
        for at, told in enumerate(self.told):
            if told[0] == attribute and told[1] == key:
                self.was_corrected = self.was_corrected or told[2] != value
                are_lists = isinstance(value, list) and isinstance(told[2], list)
                self.tellings += zip(value, told[2], strict=False) if are_lists else [(value, told[2])]
                return self.told.pop(at)[2]
        return value

    def _draw(self, possible: Sequence[Any]) -> Any:
        at = len(self.drawn)
        is_hinted = at < len(self.hints) and self.hints[at] in possible
        self.drawn.append(self.hints[at] if is_hinted else possible[self.draws.below(len(possible))])
        return self.drawn[-1]

    def _sees(self, seats: int) -> bool:
        return self.exactly or bool(seats >> self.seat & 1)

    def _keeps(self, true: Answer) -> bool:
        return self.exactly or true.seat == self.seat or not true.is_secret or self._names_a_seen_card(true)

    def _cards_moved(self, true: Answer) -> list[int]:
        before, after = self.step.segment.before, self.step.after
        named = () if true.value == DECLINED else things_named(true.choice, true.value)
        return [
            each
            for each in named
            if each in after.schema.can_hide and before.place[each] != after.place[each]
        ]

    def _names_a_seen_card(self, true: Answer) -> bool:
        return any(self.step.after.knows(self.seat, each) for each in self._cards_moved(true))

    def _moves(self, true: Answer) -> bool:
        """Whether it only picks a card that then moves, so that the deal has settled which."""
        is_dealt = self.renaming.successor is not self.renaming.schema.every_number
        return is_dealt and not (true.choice.labels or true.choice.by_name) and bool(self._cards_moved(true))

    def _like(self, true: Answer, values: list[Any]) -> Any:
        if self._keeps(true) or self._moves(true):
            choice, schema = true.choice, self.renaming.schema
            renamed = true.value if choice.by_name else self.renaming.answer(choice, true.value)
            if renamed in values:
                return renamed
            # Another copy of the same card may stand for it among the options.
            first = Renaming(schema, schema.first_copy, schema.can_hide)
            if first.answer(choice, renamed) in [first.answer(choice, each) for each in values]:
                return renamed
            if true.value in values and self._keeps(true):
                return true.value
            if self._names_a_seen_card(true):
                raise _Misfit
        return self._draw(values)


def true_rerun(step: Step) -> Rerun:
    return Rerun(step, 0, [step.after.schema.every_number] * 2, Draws(Chance(0)), True)


def _story(world: SecretTracker | None, seat: int) -> list[str]:
    notes = (world.log or ()) if world else ()
    return [tell(world.schema, note, seat) for note in notes if world and note.sort == "told"]


def _look(state: SecretTracker, seat: int) -> object:
    """What the table in a view is made from. It is much quicker to compare."""
    schema = state.schema
    unknown = set(unknown_by_position(state, seat))
    unseen = unknown | state.unseen_figures(seat)
    piles = [[each not in unknown and each for each in things] for things in state.contents[schema.size :]]
    placed = [each for things in state.contents[schema.first_space : schema.size] for each in things]
    seen: list[Any] = [
        state.outcome,
        piles,
        [(each, state.place[each]) for each in placed if each not in unseen],
    ]
    for field in schema.fields:
        if not field.attribute or not field.name or (field.owners is None and state.hides(seat, field, 0)):
            continue
        value = getattr(state, field.attribute)
        if field.owners is not None and field.hidden:
            owners = (each for each in field.owners if each not in unknown)
            value = [None if state.hides(seat, field, each) else value[each] for each in owners]
        elif field.owners is not None and not unknown.isdisjoint(field.owners):
            value = [value[each] for each in field.owners if each not in unknown]
        if field.may_hide and unknown:
            held = things_in(field.shape if field.owners is None else f"*{field.shape}", value)
            value = [None if each in unknown else each for each in held]
        seen.append(copy(value))
    return seen


def _question(state: SecretTracker, seat: int) -> object:
    decision = state.decision
    if decision is not None and decision.player == seat:
        return decision.options.choice, decision.options.values, decision.details
    return decision is not None and state.knows_who_is_asked(seat) and decision.player + 1
