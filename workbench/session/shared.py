"""A session in which each person has a screen of their own."""

from collections.abc import Callable, Sequence

from attrs import frozen

from rulewright.runtime import State
from rulewright.runtime.at_once import EarlyAnswer, open_loop, questions
from rulewright.runtime.pieces import SPECTATOR

from .errors import Refused
from .privacy import reveals
from .session import Moment, Session, option_at
from .snapshots import answers_between, lines_told
from .team import put_to_people


@frozen
class TakeBack:
    """An undo that a seat wants. With no `moment`, its answer is older than any that is remembered."""

    seat: int
    moment: Moment | None
    needs_consent: bool

    @property
    def is_anonymous(self) -> bool:
        """That this seat gave the answer may be a secret."""
        if self.moment is None:
            return True
        decision = self.moment.state.decision
        return decision is not None and decision.options.choice.veiled


class SharedSession(Session):
    """Nothing that one seat is shown, or may do, depends on what another has done in secret.

    In an `at once` loop every person's answers wait in `early` until all are in. `viewer` is only the seat
    that is answering.
    """

    def shown_to(self, seat: int) -> State:
        """Its decision is that seat's only if the seat may answer it now."""
        if (asked := self._asking(seat)) is not None:
            return asked
        if self.state.decision is None or self.state.decision.player != seat:
            return self.state
        answered = self.state.copy()
        answered.decision = None
        return answered

    def awaited(self, seat: int) -> list[int] | None:
        """The seats that play is waiting for, or None if this one may not know."""
        decision = self.state.decision
        if decision is None:
            return []
        if not open_loop(self.state):
            return [decision.player] if self.state.knows_who_is_asked(seat) else None
        every = questions(self.state.copy())
        return None if any(each.options.choice.veiled for each in every) else self._due() or [decision.player]

    def choose_as(self, seat: int, index: int, then: Sequence[str] = ()) -> None:
        self.viewer = seat
        self.choose(index, then)

    def may_undo(self, seat: int) -> bool:
        has_answered = any(each.seat == seat for each in self._earlier) or bool(self._own_early(seat))
        return seat in self.people and (has_answered or self._can_replay)

    def assumed_for(self, seat: int) -> list[Moment]:
        return [each for each in self._assumed if each.seat == seat]

    def undoing(self, seat: int) -> TakeBack:
        """Of that seat's last gesture, and all that has happened since."""
        if not self.may_undo(seat):
            raise Refused("There is nothing of yours to undo.")
        return self._take_back(
            seat, next((each for each in reversed(self._earlier) if each.seat == seat), None)
        )

    def reconsidering(self, seat: int) -> TakeBack:
        if not (assumed := self.assumed_for(seat)):
            raise Refused("There is no answer to change.")
        return self._take_back(seat, assumed[0])

    def lines_undone(self, wanted: TakeBack, seat: int) -> list[str]:
        return self.state.story(seat, lines_told(wanted.moment.state)) if wanted.moment else []

    def take_back(self, wanted: TakeBack) -> None:
        seat, moment = wanted.seat, wanted.moment
        if self._is_sealed(seat, moment):
            self._unseal(seat, moment)
        elif moment is not None:
            self._go_back(moment)
        else:
            self._replay_to_last_answer([seat])
        self._after_undo()

    def hand_over(self) -> None:
        raise Refused("Each seat has a screen of its own.")

    def turn_to(self, seat: int) -> None:
        self.hand_over()

    def bot_move(self) -> Callable[[], int] | None:
        """Bots answer an `at once` loop last, so until then people can change their minds."""
        return None if open_loop(self.state) and self._due() else super().bot_move()

    @property
    def is_viewers_choice(self) -> bool:
        return self._asking(self.viewer) is not None

    @property
    def shown(self) -> State:
        return self.shown_to(self.viewer)

    @property
    def _is_asked_openly(self) -> bool:
        return not open_loop(self.state) and self.state.knows_who_is_asked(SPECTATOR)

    def _asking(self, seat: int) -> State | None:
        """The game at this person's question. Before its turn, that is a copy played on at random."""
        decision, own = self.state.decision, self._own_early(seat)
        if decision is None or seat not in self.people:
            return None
        if decision.player == seat and (decision.for_team or not own):
            return self.state
        if not open_loop(self.state):
            return None
        trial = self.state.copy()
        return (
            trial
            if any(each.player == seat and not each.for_team for each in questions(trial, own))
            else None
        )

    def _due(self) -> list[int]:
        return [seat for seat in self.people if self._asking(seat) is not None]

    def _own_early(self, seat: int) -> list[EarlyAnswer]:
        return [each for each in self.early if each[0] == seat]

    def _give(self, index: int) -> None:
        shown = self.shown
        if open_loop(self.state) and shown.decision is not None and not shown.decision.for_team:
            self.early = [*self.early, (self.viewer, option_at(shown, index).key)]
            self._give_early_answers()
        else:
            self._answer(index)

    def _give_early_answers(self) -> None:
        if not self._due():
            super()._give_early_answers()

    def _forget_assumed(self, gesture: Moment) -> None:
        if open_loop(gesture.state) or not gesture.state.knows_who_is_asked(SPECTATOR):
            self._assumed = [each for each in self._assumed if each.seat != gesture.seat]
        else:
            self._assumed = []

    def _update_viewer(self) -> None:
        self.state = self._for_people(self.state)

    def _for_people(self, state: State) -> State:
        return put_to_people(state, self.people)

    def _is_sealed(self, seat: int, moment: Moment | None) -> bool:
        """Whether the answer is still waiting for those of the others."""
        return bool(self._own_early(seat)) and (moment is None or moment.state is self.state)

    def _unseal(self, seat: int, moment: Moment | None) -> None:
        """The others keep their answers."""
        own = self._own_early(seat)
        kept = [each for each in moment.early if each[0] == seat] if moment else own[:-1]

        def without(early: list[EarlyAnswer]) -> list[EarlyAnswer]:
            return [each for each in early if each[0] != seat] + kept

        earlier, self.early = [each for each in self._earlier if each is not moment], without(self.early)
        self._earlier.clear()
        for each in earlier:
            is_later = each.state is self.state and (moment is None or each.number > moment.number)
            self._earlier.append(each._replace(early=without(each.early)) if is_later else each)

    def _take_back(self, seat: int, moment: Moment | None) -> TakeBack:
        is_free = len(self.people) == 1 or self._is_sealed(seat, moment)
        return TakeBack(seat, moment, not is_free and (moment is None or not self._is_harmless(moment)))

    def _is_harmless(self, moment: Moment) -> bool:
        """Whether all that has happened since was that seat's own doing, and revealed nothing."""
        # Another seat may have answered in secret, and the need for consent must not tell.
        if open_loop(self.state) or not self.state.knows_who_is_asked(moment.seat):
            return False
        before, indexes = moment.state, answers_between(moment.state, self.state)
        if indexes is None:
            return False
        for index in indexes:
            if before.decision is None or before.decision.player != moment.seat:
                return False
            after = before.copy()
            after.choose(index)
            if reveals(before, after, moment.seat):
                return False
            before = self._for_people(after)
        return True
