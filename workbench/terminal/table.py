"""A game at the terminal: who is looking, what they are told, and what they answer."""

from collections.abc import Callable
from contextlib import suppress

from rich.text import Text

from rulewright.compiler.saves import taken_back
from rulewright.runtime import Decision, Outcome, RuleFault, State, limits

from ..bots import Bot, answers
from ..session.autosave import Keeper
from ..session.privacy import goes_round, is_private
from ..session.scene import Scene, seats_in
from ..session.team import put_to_people
from ..text.console import Left, Terminal, plain, report
from .answers import Unclear, folded, option_meant
from .screen import Screen

_HELP = (
    "Answer with an option's number, its name, or enough of its name to tell it from the others.",
    "Options in [brackets] have no number: type the option itself.",
    "  look        draw the whole table again",
    "  look NAME   read a card, a piece, a pile or a space",
    "  undo        take back the last answer",
    "  save        save the game, now and after every answer; or save FILE",
    "  quit        leave the game",
)
_LINES_RECALLED = 8
_TEAM_RESULTS = {"won": ("you won", 1), "lost": ("you lost", -1), "draw": ("a draw", 0)}

_ANSWERS_BETWEEN_TELLINGS = 50


class Table:
    """Knows a game only through each seat's view and story. `explain` words a fault in the rules."""

    def __init__(
        self, terminal: Terminal, state: State, seed: int, explain: Callable[[RuleFault], str], keeper: Keeper
    ) -> None:
        self._terminal = terminal
        self._screen = Screen(terminal)
        self._state = state
        self._seed = seed
        self._explain = explain
        self._keeper = keeper
        self._account = ""
        self._seats = seats_in(state.view(0))
        self._earlier: list[tuple[State, str]] = []
        self._bots: dict[int, Bot] = {}
        self._viewer = 0
        self._has_secrets = False
        # For each seat, how many lines of the story it has been told.
        self._told = [0] * len(self._seats)

    def catch_up(self, account: str) -> None:
        """For a resumed game: says how it was resumed, and tells only the end of its story."""
        self._account = account
        self._told = [max(0, len(self._state.story(0)) - _LINES_RECALLED)] * len(self._seats)

    def play(self, bots: dict[int, Bot]) -> None:
        """`bots` take some of the seats, but not all."""
        self._bots = bots
        self._viewer = min(self._people())
        with suppress(Left):
            try:
                self._open("Type help for the commands.")
                while decision := self._next_for_people():
                    if goes_round(self._state, self._people()):
                        self._go_round()
                        continue
                    news = self._keeper.keep(self._state)
                    try:
                        self._seat(decision.player)
                        self._narrate()
                    finally:
                        self._mention(news)
                    self._decide(self._scene())
                news = self._keeper.keep(self._state)
                self._narrate()
                self._mention(news)
                self._close()
            except (Left, KeyboardInterrupt):
                self._terminal.show("", f"You left the game. Its seed was {self._seed}.")
                self._mention(self._keeper.farewell())

    def watch(self, bot: Bot) -> None:
        """Tells the game as the first seat saw it. After a fault, tells it that far and raises."""
        with suppress(Left):
            self._open("A bot takes every seat.")
        report("")
        try:
            scenario = self._state.scenario
            for count, _ in enumerate(answers(self._state, bot), 1):
                if self._state.scenario != scenario or count % _ANSWERS_BETWEEN_TELLINGS == 0:
                    self._tell_first_seat()
                if self._state.scenario != scenario:
                    scenario = self._state.scenario
                    with suppress(Left):
                        self._screen.introduce(self._scene())
        finally:
            self._tell_first_seat()
            if self._keeper.file is not None:
                self._mention(self._keeper.keep(self._state))
        with suppress(Left):
            self._close()

    def _tell_first_seat(self) -> None:
        if lines := self._state.story(0, self._told[0]):
            self._told[0] += len(lines)
            report("\n".join(lines))

    def _people(self) -> list[int]:
        return [seat for seat in range(len(self._seats)) if seat not in self._bots]

    def _for_people(self, state: State) -> State:
        """Whoever has the screen is asked first."""
        return put_to_people(state, [self._viewer, *self._people()])

    def _is_for_a_bot(self, state: State) -> bool:
        decision = self._for_people(state).decision
        return decision is not None and decision.player in self._bots

    def _next_for_people(self) -> Decision | None:
        """Lets the bots answer until a person must. None if it never comes to that."""
        for _ in range(limits.AUTOMATED_DECISIONS):
            self._state = self._for_people(self._state)
            decision = self._state.decision
            if (
                decision is None
                or decision.player not in self._bots
                or goes_round(self._state, self._people())
            ):
                return decision
            self._state.choose(self._bots[decision.player](self._state))
        return None

    def _go_round(self) -> None:
        """Each person has the screen in turn, so that nobody can tell which of them was asked."""
        self._mention(self._keeper.keep(self._state))
        for seat in self._people():
            self._seat(seat, always=True)
            if self._secretly_asked() != seat:
                self._wait("There is nothing for you to choose. Press Enter to pass the screen on. ")
            while self._secretly_asked() == seat:
                self._narrate()
                self._decide(self._scene())

    def _secretly_asked(self) -> int | None:
        """The person who is, once the bots have made any such choices of theirs."""
        for _ in range(limits.AUTOMATED_DECISIONS):
            decision = self._state.decision
            if decision is None or not goes_round(self._state, self._people()):
                return None
            if decision.player not in self._bots:
                return decision.player
            self._state.choose(self._bots[decision.player](self._state))
        raise Left

    def _wait(self, prompt: str) -> None:
        if folded(self._terminal.ask(prompt)) == "quit":
            raise Left

    def _scene(self) -> Scene:
        return Scene(self._state.view(self._viewer))

    def _open(self, remark: str) -> None:
        scene = self._scene()
        self._terminal.show(
            Text.assemble(plain(scene.title, "bold underline"), f"  Seed {self._seed}. {remark}")
        )
        if self._account:
            self._terminal.show(self._account)
        self._screen.introduce(scene)

    def _mention(self, news: str) -> None:
        """Unwrapped, so that a file's name can be copied."""
        if news:
            report(news)

    def _close(self) -> None:
        self._screen.draw(self._scene())
        if self._state.outcome is None:
            ending = f"The game is unfinished after {limits.AUTOMATED_DECISIONS:,} decisions."
        else:
            ending = verdict_in_words(self._state.outcome, self._seats)
        self._terminal.show("", plain(ending, "bold"))

    def _seat(self, player: int, always: bool = False) -> None:
        """Gives the screen to a player. Once seats know different things, that takes a hand-over."""
        was_private = self._has_secrets
        self._has_secrets = was_private or is_private(self._state, self._people()) or self._seats_differ()
        if self._has_secrets and (always or player != self._viewer or not was_private):
            if was_private:
                self._terminal.wipe()
                self._screen.forget()
            name = self._seats[player]
            self._terminal.show("")
            self._wait(f"Only {name} should look now. Press Enter when ready. ")
        self._viewer = player

    def _seats_differ(self) -> bool:
        first, *others = (
            (self._state.view(seat) | {"player": None, "decision": None}, self._state.story(seat, told))
            for seat, told in enumerate(self._told)
            if seat not in self._bots
        )
        return any(other != first for other in others)

    def _narrate(self) -> None:
        news = self._state.story(self._viewer, self._told[self._viewer])
        for seat in [self._viewer] if self._has_secrets else range(len(self._seats)):
            self._told[seat] += len(news)
        if news:
            self._terminal.show("", *(plain(line, "italic") for line in news))

    def _decide(self, scene: Scene) -> None:
        """Returns once the game has moved, forwards or back."""
        self._screen.draw(scene)
        self._screen.offer(scene)
        while True:
            answer = self._terminal.ask("> ")
            try:
                if self._obey(answer, scene):
                    return
            except Unclear as unclear:
                self._terminal.show(str(unclear))
            except RuleFault as fault:
                report(
                    f"{self._explain(fault)}\nThe rules failed there, so the game is back at this decision."
                )
                self._screen.offer(scene)

    def _obey(self, answer: str, scene: Scene) -> bool:
        typed = folded(answer)
        if typed == "quit":
            raise Left
        if typed == "undo":
            return self._undo()
        starts_a_label = any(folded(label).startswith(typed) for label in scene.labels)
        if typed in ("help", "?"):
            self._terminal.show(*_HELP)
        elif typed == "look":
            self._screen.draw(scene, everything=True)
            self._screen.offer(scene)
        elif typed.startswith("look ") and not starts_a_label:
            self._screen.look_at(scene, typed.removeprefix("look ").removeprefix("at "))
        elif typed == "save" or (typed.startswith("save ") and not starts_a_label):
            name = "".join(answer.split(maxsplit=1)[1:]).strip("\"'")
            self._mention(self._keeper.save_as(self._state, name))
        else:
            index = option_meant(scene.label_at(typed) or answer, scene.labels)
            before = self._state.copy()
            self._state.choose(index)
            self._earlier.append((before, scene.labels[index]))
            return True
        return False

    def _undo(self) -> bool:
        earlier = self._earlier.pop() if self._earlier else taken_back(self._state)
        while earlier and self._is_for_a_bot(earlier[0]):
            earlier = taken_back(earlier[0])
        if earlier is None:
            self._terminal.show("There is nothing to undo.")
            return False
        self._state, label = earlier
        length = len(self._state.story(self._viewer))
        self._told = [min(told, length) for told in self._told]
        # The answer may have been another seat's secret.
        self._terminal.show("Took back the last answer." if self._has_secrets else f'Took back "{label}".')
        return True


def verdict_in_words(outcome: Outcome, seats: list[str]) -> str:
    words, team_score = _TEAM_RESULTS[outcome.result]
    if 0 < len(outcome.winners) < len(seats):
        words = f"{' and '.join(seats[seat] for seat in outcome.winners)} won"
    if set(outcome.scores) == {team_score}:
        return f"Game over: {words}."
    if len(seats) == 1:
        return f"Game over: {words}. Score: {outcome.scores[0]}."
    scores = ", ".join(f"{seat}: {score}" for seat, score in zip(seats, outcome.scores, strict=True))
    return f"Game over: {words}. Scores are {scores}."
