"""A game in progress: who sits where, who is looking, and the way back."""

from collections import deque

from rulewright.compiler.saves import taken_back
from rulewright.compiler.saves.journal import written_down
from rulewright.runtime import Game, State, limits

from ..bots import BOTS, Bot
from ..session.privacy import goes_round, is_private
from ..session.team import put_to_people
from .refusals import Refused
from .snapshots import Film, answered, lines_told

_MOST_REMEMBERED = 200


class Match:
    """`seating` names the bot at each seat, or has "" for a person. No state is ever changed in place."""

    def __init__(self, game: Game, state: State, seating: list[str], is_rehearsal: bool = False) -> None:
        self.game, self.state, self.seating = game, state, seating
        self.is_rehearsal = is_rehearsal
        self.film = Film()
        # The labels of the answers given here.
        self.answers: list[str] = []
        self.people = [seat for seat, bot in enumerate(seating) if not bot]
        self.viewer = self.people[0] if self.people else 0
        self.is_curtained = False
        self._has_secrets = False
        # While who is asked is a secret: the game as it stood, and the people yet to have the screen.
        self._before_round: State | None = None
        self._round: list[int] = []
        self._earlier: deque[tuple[State, int]] = deque(maxlen=_MOST_REMEMBERED)
        # Answers from before this session are taken back by replay.
        self._has_past = bool(self.people) and not is_rehearsal and _has_answers(state)
        self._wake_bots()
        self._pass_on()
        if self._has_secrets:
            self.draw_curtain()

    @property
    def asked(self) -> int | None:
        return self.state.decision.player if self.state.decision else None

    @property
    def is_viewers_choice(self) -> bool:
        is_due = self._before_round is None or (self._has_begun_round and goes_round(self.state, self.people))
        return is_due and self.asked == self.viewer and self.viewer in self.people

    @property
    def shown(self) -> State:
        """While the screen goes round, the table doesn't tell whether the choice has been made yet."""
        return self.state if self.is_viewers_choice else self._before_round or self.state

    @property
    def next_to_look(self) -> int | None:
        """The person to whom the screen goes next."""
        if self._round:
            return self._round[0]
        if self._before_round is not None:
            is_open = self.asked in self.people and not goes_round(self.state, self.people)
            return self.asked if is_open else self.people[0]
        return self.asked if self.asked in self.people else None

    @property
    def _has_begun_round(self) -> bool:
        return len(self._round) < len(self.people)

    @property
    def bot_to_move(self) -> Bot | None:
        return None if self.asked is None or self.bots_have_stopped else self._bots.get(self.asked)

    @property
    def bots_have_stopped(self) -> bool:
        return self._automatic_answers >= limits.AUTOMATED_DECISIONS

    @property
    def can_undo(self) -> bool:
        return self._before_round is None and (bool(self._earlier) or self._has_past)

    def choose(self, index: int) -> None:
        """For the person who is looking."""
        if not self.is_viewers_choice or self.is_curtained:
            raise Refused("It is not your turn to choose.")
        before = (self.state, len(self.answers))
        self._answer(index)
        self._earlier.append(before)
        self._automatic_answers = 0

    def choose_for_bot(self, index: int) -> None:
        self._answer(index)
        self._automatic_answers += 1

    def stop_bots(self) -> None:
        self._automatic_answers = limits.AUTOMATED_DECISIONS

    def undo(self) -> None:
        """Back to the last decision that a person made."""
        if self._earlier:
            self.state, answers = self._earlier.pop()
            del self.answers[answers:]
        else:
            found = taken_back(self.state) if self.can_undo else None
            while found and self._is_for_a_bot(found[0]):
                found = taken_back(found[0])
            if found is None:
                raise Refused("There is nothing to undo.")
            self.state, self.film, self._has_past = found[0], Film(), _has_answers(found[0])
        self.film.keep_only(lines_told(self.state))
        self._wake_bots()
        self._before_round, self._round = None, []
        self._pass_on()

    def draw_curtain(self) -> None:
        """Hides the table until the person who must choose says that only they are looking."""
        self.is_curtained = True
        if (seat := self.next_to_look) is not None:
            self.viewer = seat
        if not self._round:
            self._before_round = None
            self._start_any_round()
        del self._round[:1]

    def lift_curtain(self) -> None:
        self.is_curtained = False

    def keep_seat(self, other: "Match") -> None:
        """For a game that has moved to new rules under the same eyes."""
        if other._has_secrets or self._has_secrets:
            self._has_secrets = True
            self.viewer, self.is_curtained = other.viewer, other.is_curtained

    def _answer(self, index: int) -> None:
        decision = self.state.decision
        if decision is None or not 0 <= index < len(decision.options):
            raise Refused("There is no such option.")
        self.state = answered(self.state, index, self.film)
        self.answers.append(decision.options[index].label)
        self._pass_on()

    def _wake_bots(self) -> None:
        """Afresh, because a bot may be partway through a plan."""
        self._bots = {seat: BOTS[bot](self.state.seed + seat) for seat, bot in enumerate(self.seating) if bot}
        self._automatic_answers = 0

    def _pass_on(self) -> None:
        """While everyone knows the same, the screen follows whoever must choose."""
        self.state = self._for_people(self.state)
        self._has_secrets = not self.is_rehearsal and (self._has_secrets or self._people_differ())
        if not self._has_secrets and self.asked is not None and self.asked in self.people:
            self.viewer = self.asked
        self._start_any_round()

    def _start_any_round(self) -> None:
        if self._before_round is None and self._has_secrets and goes_round(self.state, self.people):
            self._before_round, self._round = self.state, self.people.copy()

    def _for_people(self, state: State) -> State:
        """Whoever has the screen is asked first."""
        return put_to_people(state, sorted(self.people, key=lambda seat: seat != self.viewer))

    def _is_for_a_bot(self, state: State) -> bool:
        decision = self._for_people(state).decision
        return decision is not None and decision.player not in self.people

    def _people_differ(self) -> bool:
        state, everyone = self.state, sum(1 << seat for seat in self.people)
        if len(self.people) < 2 or not (state.schema.has_secrets or state.schema.secrets):
            return False
        masks = {state.seen_by(thing) for thing in state.schema.hideable}
        masks.update(
            seats for note in state.log or () for seats in (*note.known.values(), *note.veiled.values())
        )
        return is_private(state, self.people) or any(mask & everyone not in (0, everyone) for mask in masks)


def _has_answers(state: State) -> bool:
    return any(step.chose is not None for step in written_down(state).steps)
