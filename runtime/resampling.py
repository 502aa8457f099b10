"""Samples secret values by rejection: replays the segments of play that made them.

Each segment runs with the rolls and answers that the seat saw, and new ones for the rest, until it looks to
the seat as the true one did. So the result depends on the seed and on what the seat was shown, and never on
the truth. If no try looks right, play goes on from the true table with the new values grafted on.
"""

from collections.abc import Iterator
from copy import copy
from typing import Any, Final

from .chance import Chance
from .errors import RuleFault
from .ops import EMPTY
from .pieces import EVERYONE, Frame
from .sampling import Renaming, deal_cards, deal_values, relabel, swap_values
from .secret_tracking import Rerun, SecretTracker, Segment, correct_field
from .wording import tell, things_in

# Tries of one segment: at least so many if it rolls in secret, and at most so many among a choice's options.
_TRIES_OF_A_ROLL: Final = 12
_MOST_TRIES: Final = 100
# The runs of a segment that may go into looking for a whole past that fits.
_RUNS_FOR_A_FIT: Final = 100
# Tries for a past whose grafts keep neither a true chooser nor a true value in a name.
_WHOLE_GRAFTS: Final = 12
# Further back than two such spans, a sample follows one of a few pasts, which are kept.
_SPAN: Final = 32
_STRANDS: Final = 16
# How well a try fits: it faulted, it stopped elsewhere, it stopped at the same place but looked different,
# it looked the same once the values that were told had been corrected, or it looked the same by itself.
_FAILED: Final = 0
_OTHER_PAUSE: Final = 1
_SAME_PAUSE: Final = 2
_CORRECTED: Final = 3
_EXACT: Final = 4


def resampled(state: SecretTracker, seat: int, seed: int, with_cards: bool) -> SecretTracker:
    """`with_cards`, the cards are dealt first, and the past is played with those."""
    return _Resampler(state, seat, Chance(seed), with_cards).sample()


class _Resampler:
    def __init__(self, state: SecretTracker, seat: int, chance: Chance, with_cards: bool) -> None:
        assert state.schema.secrets is not None
        self.state = state
        self.secrets = state.schema.secrets
        self.seat = seat
        self.with_cards = with_cards
        self.chance = chance
        self.successor = state.schema.every_number
        # The true table, with its cards dealt afresh if the secrets depend on them.
        self.dealt = state
        self.runs = 0
        self.is_whole = True
        self.looks: dict[int, object] = {}
        self.segments: list[Segment] = []
        segment = state.past
        while segment is not None:
            self.segments.append(segment)
            segment = segment.before.past
        self.segments.reverse()

    def sample(self) -> SecretTracker:
        world = self._fitting() or self._grafted()
        world = world.unnarrated()
        world.chance = Chance(self.chance.next() << 32 | self.chance.next())
        if self.with_cards:
            # The order of a hand may still follow the true one.
            for pile in world.schema.secret_piles:
                held, dealt = world.contents[pile], self.dealt.contents[pile]
                if sorted(held) == sorted(dealt) or not all(world.knows(self.seat, each) for each in held):
                    world.contents[pile] = dealt if sorted(held) == sorted(dealt) else sorted(held)
        else:
            deal_cards(world, self.seat)
        deal_values(world, self.seat, world.players)
        return world

    def _fitting(self) -> SecretTracker | None:
        """A whole past that looks to the seat as the true one did."""
        while len(self.segments) < _SPAN and self.runs < _RUNS_FOR_A_FIT:
            self._deal()
            world = self._table_before(0)
            for at in range(len(self.segments)):
                world, fit = self._best_try(world, at)
                if fit < _EXACT:
                    break
            else:
                return world
        return None

    def _grafted(self) -> SecretTracker:
        count, self.runs = len(self.segments), _RUNS_FOR_A_FIT
        start = 0 if self.with_cards else max(0, count // _SPAN - 1) * _SPAN
        for _ in range(_WHOLE_GRAFTS):
            self._deal()
            world = self._followed(self._strand(self.chance.below(_STRANDS), start), start, count)
            if self.is_whole:
                break
        return world

    def _strand(self, strand: int, until: int) -> SecretTracker:
        """The same whether or not it was kept, since each span has a seed of its own."""
        start, key, chance = until, (self.seat, strand), self.chance
        while start and key not in self.segments[start].strands:
            start -= _SPAN
        self.chance = Chance(strand) if until else chance
        world = self.segments[start].strands[key] if start else self._table_before(0)
        for at in range(start, until, _SPAN):
            self.chance = Chance(at * _STRANDS + strand)
            world = self.segments[at + _SPAN].strands[key] = self._followed(world, at, at + _SPAN)
        self.chance = chance
        return world

    def _followed(self, world: SecretTracker, start: int, end: int) -> SecretTracker:
        self.is_whole = True
        for at in range(start, end):
            trial, fit = self._best_try(self._foreseeing(world, at), at)
            if fit >= _CORRECTED:
                world = trial
                continue
            decision = self._true_before(at + 1).decision
            is_veiled = decision is not None and decision.options.choice.veiled
            self.is_whole = self.is_whole and not is_veiled and (fit == _SAME_PAUSE or at + 1 < end)
            world = self._graft(trial, world, at)
        return world

    def _foreseeing(self, world: SecretTracker, at: int) -> SecretTracker:
        """With the true value for each hidden field that this segment turns face up."""
        before, after, world = self._true_before(at), self._true_before(at + 1), world.unnarrated()
        for field in world.schema.drawn_fields:
            turned = [each for each in world.owners_of(field) if not after.hides(self.seat, field, each)]
            for done, owner in enumerate(turned):
                value = after.stored(field, owner)
                if before.hides(self.seat, field, owner) and before.stored(field, owner) == value:
                    correct_field(world, field, owner, value, self.chance, turned[:done])
        return world

    def _deal(self) -> None:
        if self.with_cards:
            self.dealt = self.state.unnarrated()
            self.dealt.chance = self.chance
            self.successor = deal_cards(self.dealt, self.seat)

    def _true_before(self, at: int) -> SecretTracker:
        return self.segments[at].before if at < len(self.segments) else self.state

    def _table_before(self, at: int) -> SecretTracker:
        if at == len(self.segments):
            return self.dealt.unnarrated()
        table = self._true_before(at).unnarrated()
        if self.with_cards:
            relabel(table, self.seat, self.successor)
        if self.segments[at].is_resumed:
            # A save keeps nothing of how the lasting values came about.
            table.chance = self.chance
            for field in table.schema.drawn_fields:
                swap_values(table, self.seat, field, table.players)
        return table

    def _best_try(self, world: SecretTracker, at: int) -> tuple[SecretTracker, int]:
        segment, after = self.segments[at], self._true_before(at + 1)
        if at not in self.looks:
            self.looks[at] = _look(after, self.seat)
        best, best_fit = world, _FAILED
        indexes = self._answers(world, segment)
        for count in range(_MOST_TRIES if indexes else 0):
            rerun = Rerun(segment, self.successor, self.chance, 1 << self.seat)
            trial = self._run(world, segment, indexes[count % len(indexes)], rerun)
            fit = _FAILED if trial is None else _OTHER_PAUSE
            if trial is not None:
                if (
                    self._story(trial) == self._true_story(segment)
                    and _look(trial, self.seat) == self.looks[at]
                ):
                    fit = _CORRECTED if rerun.was_corrected else _EXACT
                elif [frame[0] for frame in trial.frames] == [frame[0] for frame in after.frames]:
                    fit = _SAME_PAUSE
                if fit > best_fit:
                    best, best_fit = trial, fit
            if fit == _EXACT or count + 1 >= len(indexes) * (_TRIES_OF_A_ROLL if rerun.has_rolled else 1):
                break
            if self.runs > _RUNS_FOR_A_FIT and best_fit == _CORRECTED and count >= _TRIES_OF_A_ROLL:
                break
        self.runs += not indexes
        return best, best_fit

    def _answers(self, world: SecretTracker, segment: Segment) -> list[int]:
        """The options that may have been taken, in the order in which to try them."""
        decision = world.decision
        if segment.entry is not None or decision is None:
            return [] if segment.entry is None else [0]
        choice, values = decision.options.choice, decision.options.values
        true = segment.before.decision
        if (
            true is not None
            and true.options.choice == choice
            and (decision.player == self.seat or not choice.secret)
        ):
            renaming = Renaming(world.schema, self.successor, world.schema.can_hide)
            for answer in (renaming.answer(choice, segment.answer), segment.answer):
                if answer in values:
                    return [values.index(answer)]
        return self.chance.shuffled(list(range(len(values))))

    def _run(self, world: SecretTracker, segment: Segment, index: int, rerun: Rerun) -> SecretTracker | None:
        self.runs += 1
        trial = world.unnarrated()
        trial.log, trial.rerun, trial.chance, trial.loaded_dice = [], rerun, rerun.chance, EMPTY
        rerun.boundary = world if segment.is_from_boundary else None
        try:
            if segment.entry is None:
                trial.choose(index)
            else:
                trial.resume(segment.entry)
        except RuleFault:
            return None
        trial.rerun = None
        return trial

    def _story(self, world: SecretTracker) -> list[str]:
        return [tell(world.schema, note, self.seat) for note in world.log or () if note.sort == "told"]

    def _true_story(self, segment: Segment) -> list[str]:
        """Worked out again, since the game may not be narrated."""
        if self.seat not in segment.stories:
            before, runs = segment.before, self.runs
            values = [] if before.decision is None else before.decision.options.values
            index = 0 if segment.entry else values.index(segment.answer)
            again = self._run(
                before, segment, index, Rerun(segment, before.schema.every_number, Chance(0), EVERYONE)
            )
            segment.stories[self.seat], self.runs = [] if again is None else self._story(again), runs
        return segment.stories[self.seat]

    def _graft(self, shadow: SecretTracker, earlier: SecretTracker, at: int) -> SecretTracker:
        """The true table after a segment, with the shadow's secret values but for those that are public."""
        table = self._table_before(at + 1)
        table.chance = self.chance
        for field in table.schema.drawn_fields:
            true, told = self._true_before(at + 1), table.told or frozenset()
            setattr(table, field.attribute, copy(getattr(shadow, field.attribute)))
            for owner in table.owners_of(field):
                if (field.attribute, owner) in told or not table.hides(self.seat, field, owner):
                    correct_field(table, field, owner, true.stored(field, owner), self.chance)
        table.frames = list(self._grafted_frames(table.frames, shadow.frames + earlier.frames))
        table.past = shadow.past
        return table

    def _grafted_frames(self, frames: list[Frame], others: list[Frame]) -> Iterator[Frame]:
        for name, values, cleans_up in frames:
            other = next((each[1] for each in others if each[0] == name), None)
            if other is not None and name in self.secrets.slots:
                at, *slots = self.secrets.slots[name]
                # At another pause of the routine, a name may have no value yet.
                taken = [slot for slot in slots if other[at] == values[at] or other[slot]]
                values = tuple([other[slot] if slot in taken else each for slot, each in enumerate(values)])
            yield name, values, cleans_up


def _look(state: SecretTracker, seat: int) -> object:
    """What a view is made from. It is much quicker to compare."""
    schema, decision = state.schema, state.decision
    unknown = {thing for thing in schema.hideable if not state.knows(seat, thing)}
    seen: list[Any] = [
        state.outcome,
        [[each not in unknown and each for each in things] for things in state.contents],
    ]
    for field in schema.fields:
        if not field.attribute or not field.name:
            continue
        value = getattr(state, field.attribute)
        if field.owners is None and state.hides(seat, field, 0):
            continue
        if field.owners is not None and (field.hidden or unknown):
            value = [
                value[each]
                for each in field.owners
                if each not in unknown and not state.hides(seat, field, each)
            ]
        if field.may_hide and unknown:
            held = things_in(field.shape if field.owners is None else f"*{field.shape}", value)
            value = [None if each in unknown else each for each in held]
        seen.append(value)
    if decision is not None and decision.player == seat:
        seen.append((decision.options.choice, decision.options.values, decision.details))
    seen.append(decision is not None and state.knows_who_is_asked(seat) and decision.player + 1)
    return seen
