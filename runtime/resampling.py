"""Samples secret values by playing again the segments that made or read them.

Each runs with the rolls and answers that the seat saw, and new ones for the rest, until it looks to the seat
as the true one did. So the result depends on the seed and on what the seat was shown, and never on the truth.
"""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, product
from typing import Final, NamedTuple

from .card_memory import deal_as_remembered, stand_ins
from .chance import Chance
from .pieces import Frame
from .reruns import CORRECTED, EXACT, FAILED, SAME_PAUSE, Draws, Rerun
from .sampling import deal_values, relabel, swap_values
from .secret_tracking import SecretTracker, Segment, Step, correct_field, steps_back

_TRIES_OF_A_SEGMENT: Final = 100
# Where most worlds fit easily and the rest never, it pays to drop one sooner for another.
_HASTY_TRIES: Final = 20
# The reruns that one sample may spend on a past that fits, besides a few for each segment.
_RUNS_FOR_A_FIT: Final = 100
_RUNS_A_SEGMENT: Final = 3
# How many of the latest segments a sample plays for itself: the most for which that works.
_OWN_SEGMENTS: Final = (40, 3, 1, 0)
# The reruns for each segment of a belief. A wider one is tried if a narrower has few worlds left.
_ENOUGH_WORLDS: Final = 100
_WIDTHS: Final = (400, 3_000, 10_000)
_FEW: Final = 16
_LEAST_ODDS: Final = 1e-30
_BELIEFS_KEPT: Final = 6
# Tries for a past whose grafts keep neither a true chooser nor a true value in a name.
_WHOLE_GRAFTS: Final = 12


class Belief(NamedTuple):
    """Worlds that fit all up to some segment, and their odds. `gaps` counts the segments that lost some."""

    worlds: list[SecretTracker]
    odds: list[float]
    gaps: int


def resampled(state: SecretTracker, seat: int, seed: int) -> SecretTracker:
    if state.past is not None and state.past.source is not None and state.past.source[0] == seat:
        # That game looks the same to the seat, and has all that earlier samples worked out.
        state = state.past.source[1]
    return _Resampler(state, seat, Chance(seed)).sample()


class _Resampler:
    """The steps from `tail` on depend on the cards, and so are played after the deal."""

    def __init__(self, state: SecretTracker, seat: int, chance: Chance) -> None:
        assert state.schema.secrets is not None
        self.state, self.secrets = state, state.schema.secrets
        self.seat, self.chance = seat, chance
        # The true table with its cards dealt afresh.
        self.dealt = state
        self.runs = 0
        self.steps, self.tail = self._steps()
        # Before each step and after the last: for each true card, the one in its place.
        self.stand_ins = self.as_they_are = [state.schema.every_number] * (len(self.steps) + 1)
        self.touched = [at for at in range(self.tail) if self._touches(self.steps[at])]

    def sample(self) -> SecretTracker:
        is_dealt = self.tail < len(self.steps)
        world = (self._with_cards() if is_dealt else self._before_cards()).unnarrated()
        world.chance = Chance(self.chance.next() << 32 | self.chance.next())
        is_played = is_dealt or (self.touched[-1:] == [self.tail - 1] and not world.schema.has_secrets)
        if is_played and world.past is not None:
            world.past = world.past.going_on()
            # The order of a hand may still follow the true one.
            for pile in world.schema.secret_piles:
                held, dealt = world.contents[pile], self.dealt.contents[pile]
                if sorted(held) == sorted(dealt) or not all(world.knows(self.seat, each) for each in held):
                    world.contents[pile] = dealt if sorted(held) == sorted(dealt) else sorted(held)
        else:
            world.past = _gap(world.unnarrated())
            if not self.steps:
                world.past.before.past = None
            deal_as_remembered(world, self.state, self.seat)
        deal_values(world, self.seat, world.players)
        world.past.is_imagined, world.past.source = True, (self.seat, self.state.unnarrated())
        return world

    def _steps(self) -> tuple[list[Step], int]:
        state, steps = self.state, list[Step]()
        for step in () if state.is_open() else steps_back(state):
            steps.append(step)
            if step.segment.starts_afresh:
                break
        if not state.schema.has_secrets:
            return steps[::-1], len(steps)
        count = len(steps) * self.secrets.with_cards
        while count < len(steps) and steps[count].after.has_sealed:
            count += 1
        for step in (steps[count - 1].segment.before if count else state).lead_up(self.seat):
            steps += [step] if count == len(steps) else []
            count += 1
        return steps[::-1], len(steps) - count

    def _touches(self, step: Step) -> bool:
        segment, after = step
        key = ("touches", self.seat)
        if key not in segment.cache:
            owned = ((field, each) for field in after.schema.drawn_fields for each in after.owners_of(field))
            segment.cache[key] = (
                segment.reads_secrets
                or segment.makes_secrets
                or (self.secrets.beyond_fields and bool(segment.answers or segment.entry))
                or segment.is_resumed
                or segment.before.veils_chooser()
                or after.veils_chooser()
                or any(
                    segment.before.hides(self.seat, *each) != after.hides(self.seat, *each) for each in owned
                )
            )
        return bool(segment.cache[key])

    def _before_cards(self) -> SecretTracker:
        count = len(self.touched)
        if not count:
            return self._true_before(self.tail)
        cache, key = self.steps[self.touched[-1]].segment.cache, ("own segments", self.seat)
        if key not in cache:
            chance, self.chance = self.chance, Chance(0)
            possible = (each for each in _OWN_SEGMENTS if each <= _OWN_SEGMENTS[1] or each >= count)
            ways = product(possible, (_HASTY_TRIES, _TRIES_OF_A_SEGMENT))
            cache[key] = next(each for each in ways if self._played(*each) and self._played(*each))
            self.chance = chance
        world = self._played(*cache[key]) or self._played(0, 0)
        assert world is not None
        return self._carried(world, self.touched[-1] + 1, self.tail)

    def _played(self, own: int, tries: int) -> SecretTracker | None:
        """A world after the last segment that touched a secret, for which so many were played afresh."""
        start = max(0, len(self.touched) - own)
        belief, self.runs = self._widest_belief(start), 0
        totals = list(accumulate(belief.odds))
        while self.runs < _RUNS_FOR_A_FIT + _RUNS_A_SEGMENT * (len(self.touched) - start):
            world = belief.worlds[bisect(totals, totals[-1] * self.chance.next() / 2**32)]
            for done in range(start, len(self.touched)):
                world, fit = self._best_try(self._due(world, done), self.touched[done], tries)
                if fit < EXACT:
                    break
            else:
                return world
        return None

    def _widest_belief(self, count: int) -> Belief:
        """After so many of the segments that touched a secret."""
        best = self._belief(count, _WIDTHS[0])
        for wide in _WIDTHS[1:]:
            if (
                best.gaps
                and len(best.worlds) < _ENOUGH_WORLDS
                and (wider := self._belief(count, wide)).worlds
            ):
                best = wider
        return best

    def _belief(self, count: int, width: int) -> Belief:
        """The same whether or not it was kept, since each segment has a seed of its own."""
        caches = [self.steps[at].segment.cache for at in self.touched[:count]]
        key = ("belief", self.seat, width)
        start, chance = count, self.chance
        while start and key not in caches[start - 1]:
            start -= 1
        self.chance = Chance(width)
        belief: Belief = caches[start - 1][key] if start else self._first_belief()
        for done in range(start, count):
            self.chance = Chance(width + done)
            belief = caches[done][key] = self._updated(belief, done, width)
            if done >= _BELIEFS_KEPT:
                caches[done - _BELIEFS_KEPT].pop(key, None)
        self.chance = chance
        return belief

    def _first_belief(self) -> Belief:
        worlds = [self._table_before(0) for _ in range(_FEW * 4 if self.steps[0].segment.is_resumed else 1)]
        return Belief(worlds, [1.0] * len(worlds), 0)

    def _updated(self, belief: Belief, done: int, width: int) -> Belief:
        at, is_narrowest, has_gap = self.touched[done], width == _WIDTHS[0], False
        found: dict[int, list[tuple[SecretTracker, float]]] = {CORRECTED: [], EXACT: []}
        for world, odds in zip(belief.worlds, belief.odds, strict=True):
            draws, most = Draws(self.chance), max(1, width // len(belief.worlds))
            coming = self._tries(self._due(world, done), at, draws, most)
            tries = [next(coming)]
            is_hopeless = not is_narrowest and tries[0][2] * most * _FEW < 1
            tries += () if is_hopeless else coming
            has_gap |= not draws.are_spent
            if is_hopeless or (has_gap and belief.gaps and not is_narrowest):
                # There are too many worlds to list.
                return Belief([], [], 1)
            tried = sum(each for _, _, each in tries)
            for trial, fit, each in tries:
                if trial is not None and fit in found:
                    found[fit].append((trial, odds * (each / tried if tried else 1.0)))
        kept = found[EXACT]
        if len(kept) < (_FEW if has_gap or belief.gaps else 1) and found[CORRECTED]:
            kept, has_gap = kept + found[CORRECTED], True
        if not kept and is_narrowest:
            worlds = belief.worlds[: _FEW * 2]
            kept, has_gap = [(self._forced(self._due(each, done), at)[0], 1.0) for each in worlds], True
        return _merged(kept, belief.gaps + has_gap)

    def _with_cards(self) -> SecretTracker:
        steps, spent = range(self.tail, len(self.steps)), 0
        while spent < _RUNS_FOR_A_FIT + _RUNS_A_SEGMENT * len(steps) and len(steps) <= _OWN_SEGMENTS[0]:
            world, self.runs = self._dealt_world(), 0
            for at in steps:
                world, fit = self._best_try(world, at)
                if fit < EXACT:
                    break
            else:
                return world
            spent += self.runs
        for _ in range(_WHOLE_GRAFTS):
            world, is_whole = self._dealt_world(), True
            for at in steps:
                world, fit = self._forced(world, at)
                decision = self.steps[at].after.decision
                is_veiled = decision is not None and decision.options.choice.veiled
                is_whole &= fit >= CORRECTED or (not is_veiled and (fit == SAME_PAUSE or at < steps[-1]))
            if is_whole:
                break
        return world

    def _dealt_world(self) -> SecretTracker:
        self.stand_ins, self.dealt = self.as_they_are, self.state
        world = self._before_cards().unnarrated() if self.touched else None
        self.dealt = self.state.unnarrated()
        self.dealt.chance = self.chance
        successor = deal_as_remembered(self.dealt, self.state, self.seat)
        self.stand_ins = self.as_they_are[: self.tail] + stand_ins(
            self.steps[self.tail :], self.seat, successor
        )
        if world is None:
            return self._table_before(self.tail)
        relabel(world, self.seat, self.stand_ins[self.tail])
        return world

    def _true_before(self, at: int) -> SecretTracker:
        return self.steps[at].segment.before if at < len(self.steps) else self.state

    def _table_before(self, at: int) -> SecretTracker:
        """The true table, but for its cards if they have been dealt."""
        if at == len(self.steps):
            return self.dealt.unnarrated()
        table = self._true_before(at).unnarrated()
        table.past = None
        if self.dealt is not self.state:
            relabel(table, self.seat, self.stand_ins[at])
        if self.steps[at].segment.is_resumed:
            # A save keeps nothing of how the lasting values came about.
            table.chance = self.chance
            for field in table.schema.drawn_fields:
                swap_values(table, self.seat, field, table.players)
        return table

    def _due(self, world: SecretTracker, done: int) -> SecretTracker:
        """The world as it stands before the next segment that touches a secret."""
        return self._carried(world, self.touched[done - 1] + 1 if done else 0, self.touched[done])

    def _carried(self, world: SecretTracker, start: int, end: int) -> SecretTracker:
        """Past segments that touch no secret, and so go the same way in every world."""
        if start == end:
            return world
        table = self._true_before(end).unnarrated()
        table.take_secrets(world)
        table.past = _gap(world)
        return table

    def _tries(
        self, world: SecretTracker, at: int, draws: Draws, most: int
    ) -> Iterator[tuple[SecretTracker | None, int, float]]:
        """Each with how well it fits, and its odds."""
        step = self.steps[at]
        exactly = step.after.is_open()
        for _ in range(most):
            self.runs += 1
            rerun = Rerun(step, self.seat, self.stand_ins[at : at + 2], draws, exactly)
            trial = rerun.run(world)
            fit = rerun.fit(trial)
            if rerun.was_corrected and rerun.drawn and (guided := rerun.guided()).hints != rerun.drawn:
                self.runs += 1
                if guided.fit(other := guided.run(world)) == EXACT:
                    trial, fit = other, EXACT
            if trial is not None:
                trial.log = None
            yield trial, fit, draws.finish()
            if draws.are_spent:
                return

    def _best_try(
        self, world: SecretTracker, at: int, most: int = _TRIES_OF_A_SEGMENT, enough: int = EXACT
    ) -> tuple[SecretTracker, int]:
        best, best_fit = world, FAILED
        for count, (trial, fit, _) in enumerate(self._tries(world, at, Draws(self.chance), most)):
            if trial is not None and fit > best_fit:
                best, best_fit = trial, fit
            if best_fit == EXACT or (best_fit >= enough and count >= _FEW):
                break
        return best, best_fit

    def _forced(self, world: SecretTracker, at: int) -> tuple[SecretTracker, int]:
        """If no try fits, the true table with the new values grafted on, but for those that are in sight."""
        shadow, fit = self._best_try(self._foreseeing(world, at), at, enough=CORRECTED)
        if fit >= CORRECTED:
            return shadow, fit
        true, table = self.steps[at].after, self._table_before(at + 1)
        table.take_secrets(shadow)
        for field in table.schema.drawn_fields:
            for owner in table.owners_of(field):
                if (field.attribute, owner) in (true.told or ()) or not true.hides(self.seat, field, owner):
                    correct_field(table, field, owner, true.stored(field, owner), self.chance)
        table.frames = list(self._grafted_frames(table.frames, shadow.frames + world.frames))
        table.past = shadow.past
        return table, fit

    def _foreseeing(self, world: SecretTracker, at: int) -> SecretTracker:
        """With the true value for each hidden field that this segment turns face up."""
        before, after, world = self._true_before(at), self.steps[at].after, world.unnarrated()
        for field in world.schema.drawn_fields:
            turned = [each for each in world.owners_of(field) if not after.hides(self.seat, field, each)]
            for done, owner in enumerate(turned):
                value = after.stored(field, owner)
                if before.hides(self.seat, field, owner) and before.stored(field, owner) == value:
                    correct_field(world, field, owner, value, self.chance, turned[:done])
        return world

    def _grafted_frames(self, frames: list[Frame], others: list[Frame]) -> Iterator[Frame]:
        for name, values, cleans_up in frames:
            other = next((each[1] for each in others if each[0] == name), None)
            if other is not None and name in self.secrets.slots:
                at, *slots = self.secrets.slots[name]
                # At another pause of the routine, a name may have no value yet.
                taken = [slot for slot in slots if other[at] == values[at] or other[slot]]
                if self.state.has_sealed:
                    # Sealed answers are opened by their positions, so there must be as many.
                    taken = [slot for slot in taken if _length(other[slot]) == _length(values[slot])]
                values = tuple([other[slot] if slot in taken else each for slot, each in enumerate(values)])
            yield name, values, cleans_up


def _length(value: object) -> int:
    return len(value) if isinstance(value, list) else 0


def _gap(before: SecretTracker) -> Segment:
    """Stands for play that touched no secret."""
    segment = Segment(before, None)
    segment.is_imagined = True
    return segment


def _merged(found: list[tuple[SecretTracker, float]], gaps: int) -> Belief:
    worlds: dict[str, SecretTracker] = {}
    odds: dict[str, float] = {}
    total = sum(each for _, each in found)
    for world, each in found:
        fields = [getattr(world, field.attribute) for field in world.schema.fields if field.attribute]
        key = repr((fields, world.frames))
        worlds.setdefault(key, world)
        odds[key] = odds.get(key, 0.0) + max(each / total, _LEAST_ODDS)
    return Belief(list(worlds.values()), list(odds.values()), gaps)
