"""One game played at one screen: its seats, whose view is shown, bots' moves, undo and autosave."""

import copy
import itertools
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from rulewright.compiler.api.games import has_answers, undo_by_replay
from rulewright.runtime import Game, Option, RuleFault, State, limits
from rulewright.runtime.at_once import EarlyAnswer, open_loop, questions, take_early
from rulewright.runtime.pieces import SPECTATOR

from ..bots import bot_named
from .autosave import Autosave
from .errors import Refused
from .privacy import hides_who_is_asked, knowledge_differs
from .snapshots import Snapshots, lines_told, unnarrated
from .team import put_to_people

# Older answers are taken back by replay.
_MOST_REMEMBERED = 200
# Short enough to read out and type again.
_FRESH_SEEDS = 1_000_000_000
# Then a person is asked, so that a game of nothing but plain answers can't hold the table up.
_MOST_PLAIN_IN_A_ROW = 200


def fresh_seed() -> int:
    return secrets.randbelow(_FRESH_SEEDS)


class Moment(NamedTuple):
    """The session just before an answer by or for a person. A later one has a higher `number`."""

    number: int
    seat: int
    state: State
    early: list[EarlyAnswer]
    ahead: State | None
    answers: int
    label: str


class Session:
    """`seating` names the bot at each seat, or has "" for a person. No state is ever changed in place.

    Nothing happens by itself: the caller runs the bots, with `step` or `bot_move`. A fault in the rules is
    raised as `RuleFault`, and changes nothing. A sandbox hides nothing from anybody, and has no past.
    """

    def __init__(
        self,
        game: Game,
        state: State,
        seating: list[str],
        autosave: Autosave | None = None,
        snapshots: Snapshots | None = None,
        is_sandbox: bool = False,
        early: Sequence[EarlyAnswer] = (),
    ) -> None:
        if len(seating) != state.players:
            raise Refused(f"This game has {state.players} seats.")
        self.game, self.state, self.seating = game, state, seating
        self.autosave, self.snapshots, self._is_sandbox = autosave, snapshots, is_sandbox
        # The labels of the answers given in this session.
        self.answers: list[str] = []
        self.people = [seat for seat, bot in enumerate(seating) if not bot]
        self.viewer = self.people[0] if self.people else 0
        # Once people have known different things, the screen changes hands only by `hand_over`.
        self.has_secrets = False
        # From `hand_over` until `reveal`, nothing of the game may be shown.
        self.is_hidden = False
        # While who is asked is a secret, the screen makes a round of the people. These are the game as it
        # stood when the round began, and the people yet to have the screen.
        self._before_round: State | None = None
        self._round: list[int] = []
        # In an `at once` loop: the answers that wait for their seats' turns; and while a person answers
        # out of turn, a copy of the game that has been played on to their question.
        self.early = list(early)
        self._ahead: State | None = None
        self._earlier: deque[Moment] = deque(maxlen=_MOST_REMEMBERED)
        self._numbers = itertools.count()
        # Before each usual answer that was given for a person since the last gesture.
        self._assumed: list[Moment] = []
        self._can_replay = bool(self.people) and not is_sandbox and has_answers(state)
        # Gives the answer to a person's decision where it goes without saying.
        self.plain_answer: Callable[[State], int | None] = lambda state: None
        self._reset_bots()
        self._update_viewer()
        if self.early:
            self._give_early_answers()

    @property
    def asked(self) -> int | None:
        decision = (self._ahead or self.state).decision
        return decision.player if decision else None

    @property
    def waiting(self) -> list[int]:
        """The people who may answer now in an `at once` loop. None if that would tell who is asked."""
        left = list(questions(unnarrated(self.state), self.early)) if open_loop(self.state) else []
        if self._before_round is not None or any(each.options.choice.veiled for each in left):
            return []
        return sorted({each.player for each in left if not each.for_team}.intersection(self.people))

    @property
    def is_in_round(self) -> bool:
        """Whether the viewer has the screen because everybody must, in turn."""
        return self._before_round is not None and len(self._round) < len(self.people)

    @property
    def is_viewers_choice(self) -> bool:
        is_due = self._before_round is None or (self.is_in_round and self._hides_who_is_asked)
        return is_due and self.asked == self.viewer and self.viewer in self.people

    @property
    def shown(self) -> State:
        """During a round, the table doesn't tell whether the choice has been made yet."""
        return self._ahead or self.state if self.is_viewers_choice else self._before_round or self.state

    @property
    def onlooker(self) -> int:
        """Whose view to show. Everybody looks at the result, so that is nobody's if there are secrets."""
        return SPECTATOR if self.has_secrets and self.shown.outcome else self.viewer

    @property
    def next_viewer(self) -> int | None:
        """The person to whom `hand_over` gives the screen."""
        if self._round:
            return self._round[0]
        if self.asked in self.people and not self._hides_who_is_asked:
            return self.asked
        return None if self._before_round is None else self.people[0]

    @property
    def bots_have_stopped(self) -> bool:
        return self._bot_answers >= limits.AUTOMATED_DECISIONS

    @property
    def can_undo(self) -> bool:
        return self._before_round is None and (bool(self._earlier or self.early) or self._can_replay)

    def choose(self, index: int, then: Sequence[str] = ()) -> None:
        """Answers for the viewer, and goes on with the keys in `then` while they are offered to that seat.

        All of it, with any plain answers that follow, is one step for Undo.
        """
        if not self.is_viewers_choice or self.is_hidden:
            raise Refused("It is not your turn to choose.")
        before = self._moment(self.viewer, option_at(self.shown, index))
        seat, unchanged = self.viewer, copy.copy(self)
        try:
            self._give(index)
            for key in then:
                decision = self.shown.decision if self.is_viewers_choice and self.viewer == seat else None
                keys = [each.key for each in decision.options] if decision else []
                if key not in keys:
                    break
                self._give(keys.index(key))
        except RuleFault:
            vars(self).update(vars(unchanged))
            del self.answers[before.answers :]
            if self.snapshots:
                self.snapshots.keep_only(lines_told(self.state))
            raise
        self._forget_assumed(before)
        self.answer_plainly()
        self._can_replay |= len(self._earlier) == _MOST_REMEMBERED and not self._is_sandbox
        self._earlier.append(before)
        self._bot_answers = 0
        self.save()

    def answer_plainly(self) -> None:
        """An answer that meets a fault is left to the person, who is then shown the fault."""
        with suppress(RuleFault):
            for _ in range(_MOST_PLAIN_IN_A_ROW):
                decision = self.state.decision
                if decision is None or decision.player not in self.people or not self._is_asked_openly:
                    return
                if (index := self.plain_answer(self.state)) is None:
                    return
                before = self._moment(decision.player, decision.options[index])
                self._answer(index)
                if decision.options.choice.usually_first:
                    self._assumed = [*self._assumed, before]

    def assumed_for(self, seat: int) -> list[Moment]:
        """The usual answers that were just given unasked, and that this seat may `reconsider`."""
        if self._before_round is not None:
            return []
        return [each for each in self._assumed if each.seat == seat or not self.has_secrets]

    def reconsider(self) -> None:
        """Goes back to the first of those answers, and asks for it."""
        if self.is_hidden or not (assumed := self.assumed_for(self.onlooker)):
            raise Refused("There is no answer to change.")
        self._go_back(assumed[0])
        self._after_undo()

    def bot_move(self) -> Callable[[], int] | None:
        """If a bot is to move, its search. That works on a copy, so it may run anywhere."""
        # An open move would show the rest of a round that the secret choice has been made.
        if self.bots_have_stopped or (self._before_round is not None and not self._hides_who_is_asked):
            return None
        bot = None if self.asked is None else self._bots.get(self.asked)
        return None if bot is None else partial(bot, unnarrated(self.state))

    def choose_for_bot(self, index: int) -> None:
        self._answer(index)
        self._bot_answers += 1
        self.answer_plainly()
        is_watched = self.autosave is not None and self.autosave.at_once
        if self.asked not in self._bots if self.people else is_watched:
            self.save()

    def step(self) -> bool:
        """Lets a bot give one answer. False if none is to move."""
        search = self.bot_move()
        if search is not None:
            self.choose_for_bot(search())
        return search is not None

    def stop_bots(self) -> None:
        self._bot_answers = limits.AUTOMATED_DECISIONS

    def undo(self) -> str:
        """Goes back to the last decision that a person made, and gives the label of its answer."""
        if self._earlier:
            label = self._earlier[-1].label
            self._go_back(self._earlier[-1])
        elif self.early:
            *self.early, (seat, label) = self.early
            self._look_ahead(seat)
        else:
            label = self._replay_to_last_answer(self.people)
        self._after_undo()
        return label

    def hand_over(self) -> None:
        """Hides the table until the next viewer says that only they are looking."""
        self.is_hidden = True
        if (seat := self.next_viewer) is not None:
            self.viewer = seat
        if not self._round:
            self._before_round = None
            self._start_any_round()
            self.viewer = self._round[0] if self._round else self.viewer
        del self._round[:1]

    def turn_to(self, seat: int) -> None:
        """Hands over to one of those who are `waiting`, to give all their answers in this loop."""
        if seat not in self.waiting:
            raise Refused("That seat has nothing to choose now.")
        self._look_ahead(seat)
        if self.has_secrets and seat != self.viewer:
            self.hand_over()
        self._update_viewer()

    def reveal(self) -> None:
        self.is_hidden = False

    def save(self) -> None:
        if self.autosave is not None:
            self.autosave.save(self.state, self.early, self.seating)

    def moved_to(self, game: Game, state: State, is_same_table: bool) -> "Session":
        """The same seats and viewer, for a game that has moved to edited rules."""
        snapshots, early = self.snapshots and Snapshots(), self.early if is_same_table else []
        moved = type(self)(game, state, self.seating, self.autosave, snapshots, early=early)
        moved.plain_answer = self.plain_answer
        if self.has_secrets:
            moved.has_secrets, moved.viewer, moved.is_hidden = True, self.viewer, self.is_hidden
        return moved

    @property
    def _hides_who_is_asked(self) -> bool:
        return not self._is_sandbox and hides_who_is_asked(self.state, self.people)

    @property
    def _is_asked_openly(self) -> bool:
        return self._ahead is None and self._before_round is None

    def _moment(self, seat: int, option: Option) -> Moment:
        number = next(self._numbers)
        return Moment(number, seat, self.state, self.early, self._ahead, len(self.answers), option.label)

    def _forget_assumed(self, gesture: Moment) -> None:
        self._assumed = []

    def _go_back(self, moment: Moment) -> None:
        self.state, self.early, self._ahead = moment.state, moment.early, moment.ahead
        del self.answers[moment.answers :]
        while self._earlier and self._earlier[-1].number >= moment.number:
            self._earlier.pop()
        self._assumed = [each for each in self._assumed if each.number < moment.number]

    def _replay_to_last_answer(self, seats: Sequence[int]) -> str:
        found = undo_by_replay(self.state) if self._can_replay else None
        while found and (asked := self._for_people(found[0]).decision) and asked.player not in seats:
            found = undo_by_replay(found[0])
        if found is None:
            raise Refused("There is nothing to undo.")
        self.state, self.early, self._ahead, self._assumed = found[0], [], None, []
        self._earlier.clear()
        self._can_replay = has_answers(self.state)
        # A replay's story starts at the campaign's last boundary, so its lines have other numbers.
        self.snapshots = self.snapshots and Snapshots()
        return found[1]

    def _after_undo(self) -> None:
        if self.snapshots:
            self.snapshots.keep_only(lines_told(self.state))
        self._before_round, self._round = None, []
        self._reset_bots()
        self._update_viewer()
        self.save()

    def _give_early_answers(self) -> None:
        """Those whose turn has come. A shared table holds them back, and may be saved so."""
        self.early, decision = self.early.copy(), self.state.decision
        self._answer(take_early(self.early, decision) if decision else None)

    def _give(self, index: int) -> None:
        if self._ahead is None:
            self._answer(index)
        else:
            self.early = [*self.early, (self.viewer, option_at(self._ahead, index).key)]
            self._look_ahead(self.viewer)
            self._update_viewer()

    def _answer(self, index: int | None) -> None:
        """Then gives each early answer whose turn has come."""
        state, early, labels, loop = self.state, self.early.copy(), [], open_loop(self.state)
        while index is not None:
            labels.append(option_at(state, index).label)
            state = self._after(state, index)
            early = early if open_loop(state) == loop else []
            index = take_early(early, state.decision) if state.decision else None
        self.state, self.early = state, early
        self.answers += labels
        self._update_viewer()

    def _after(self, state: State, index: int) -> State:
        after = state.copy()
        # With no history a fault skips the replay, whose result would be thrown away.
        after.history = None
        if self.snapshots:
            self.snapshots.record(after, index)
        else:
            after.choose(index)
        after.history = (index, state.history)
        return after

    def _look_ahead(self, seat: int) -> None:
        trial = self.state.copy()
        is_asked = any(each.player == seat and not each.for_team for each in questions(trial, self.early))
        self._ahead = trial if is_asked and trial.decision is not self.state.decision else None

    def _reset_bots(self) -> None:
        """A bot may be partway through a plan."""
        seed = self.state.seed
        self._bots = {seat: bot_named(bot)(seed + seat) for seat, bot in enumerate(self.seating) if bot}
        self._bot_answers = 0

    def _update_viewer(self) -> None:
        """While everyone knows the same, the screen follows whoever must choose."""
        self.state, had_secrets = self._for_people(self.state), self.has_secrets
        self.has_secrets = had_secrets or (
            not self._is_sandbox and knowledge_differs(self.state, self.people)
        )
        self._start_any_round()
        if self.has_secrets and not had_secrets:
            self.hand_over()
        elif not self.has_secrets and self.asked is not None and self.asked in self.people:
            self.viewer = self.asked

    def _start_any_round(self) -> None:
        if self._before_round is None and self._hides_who_is_asked:
            self._before_round, self._round = self.state, self.people.copy()

    def _for_people(self, state: State) -> State:
        """Whoever has the screen is asked first."""
        return put_to_people(state, sorted(self.people, key=lambda seat: seat != self.viewer))


def option_at(state: State, index: int) -> Option:
    if state.decision is None or not 0 <= index < len(state.decision.options):
        raise Refused("There is no such option.")
    option: Option = state.decision.options[index]
    return option
