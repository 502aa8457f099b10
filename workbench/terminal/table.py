"""The terminal table: shows a session, and reads answers and commands."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from rich.text import Text

from rulewright.runtime import RuleFault, limits

from ..bots import Bot, answers
from ..session.autosave import Autosave
from ..session.errors import Refused
from ..session.scene import Scene, seats_in, verdict_in_words
from ..session.session import Session
from ..session.status import Status, is_a_verdict
from ..text.console import Left, Terminal, as_argument, plain, report
from .answers import Unclear, folded, option_meant, square_called
from .screen import Screen
from .why import Questions

_HELP = (
    "Answer with an option's number, its name, or enough of its name to tell it from the others.",
    "Options in [brackets] have no number: type the option itself.",
    "  look        draw the whole table again",
    "  look NAME   read a card, a piece, a pile or a space",
    "  seat N      where all choose at once, let that seat choose first",
    "  why         say why any action is missing; or why not ACTION",
    "  why WORDS   explain a number, as in why NAME FIELD, or the latest line with those words",
    "  why source  show the lines of the rules behind the last explanation",
    "  undo        take back the last answer",
    "  save        save the game, now and after every answer; or save FILE",
    "  quit        leave the game",
)
_LINES_RECALLED = 8

_ANSWERS_BETWEEN_TELLINGS = 50


class Table:
    """Knows a game only through each seat's view and story. `explain` words a fault in the rules."""

    def __init__(
        self, terminal: Terminal, session: Session, autosave: Autosave, explain: Callable[[RuleFault], str]
    ) -> None:
        self._terminal, self._screen = terminal, Screen(terminal)
        self._session, self._autosave, self._explain = session, autosave, explain
        self._account = ""
        self._questions = Questions(session.game)
        self._seats = seats_in(session.state.view(0))
        # The last person to have taken the screen, and whether it may still show their secrets.
        self._viewer, self._shows_secrets = session.viewer, False
        self._knew_of_failure = False
        # For each seat, how many lines of the story it has been told.
        self._told = [0] * len(self._seats)

    def catch_up(self, account: str) -> None:
        """For a resumed game: says how it was resumed, and tells only the end of its story."""
        self._account = account
        self._told = [max(0, len(self._session.state.story(0)) - _LINES_RECALLED)] * len(self._seats)

    def play(self) -> None:
        """For a session with at least one person."""
        with suppress(Left):
            try:
                self._open("Type help for the commands.")
                self._session.save()
                while self._take_turn():
                    pass
                self._narrate()
                self._tell_of_saving()
                self._close()
            except (Left, KeyboardInterrupt):
                self._terminal.show("", f"You left the game. Its seed was {self._session.state.seed}.")
                self._tell_of_saving()
                if advice := self._how_to_go_on():
                    report(advice)

    def watch(self, bot: Bot) -> None:
        """Tells the game as the first seat saw it. After a fault, tells it that far and raises."""
        with suppress(Left):
            self._open("A bot takes every seat.")
        report("")
        try:
            scenario = self._session.state.scenario
            for count, _ in enumerate(answers(self._session.state, bot), 1):
                if self._session.state.scenario != scenario or count % _ANSWERS_BETWEEN_TELLINGS == 0:
                    self._tell_first_seat()
                if self._session.state.scenario != scenario:
                    scenario = self._session.state.scenario
                    with suppress(Left):
                        self._screen.introduce(self._scene())
        finally:
            self._tell_first_seat()
            if self._autosave.file is not None:
                self._session.save()
                self._tell_of_saving()
        with suppress(Left):
            self._close()

    def _tell_first_seat(self) -> None:
        if lines := self._session.state.story(0, self._told[0]):
            self._told[0] += len(lines)
            report("\n".join(lines))

    def _take_turn(self) -> bool:
        """Lets the bots answer, and then the viewer answer or pass the screen on. False once play is over."""
        session = self._session
        while session.step():
            pass
        if session.is_viewers_choice:
            self._seat_viewer()
            self._narrate()
            self._tell_of_saving()
            self._decide(self._scene())
            return True
        if session.is_hidden and session.is_in_round:
            self._seat_viewer()
            self._wait("There is nothing for you to choose. Press Enter to pass the screen on. ")
        if session.next_viewer is None or session.bots_have_stopped:
            return False
        session.hand_over()
        return True

    def _seat_viewer(self) -> None:
        if self._session.is_hidden:
            if self._shows_secrets:
                self._terminal.wipe()
                self._screen.forget()
            self._terminal.show("")
            self._wait(f"Only {self._seats[self._session.viewer]} should look now. Press Enter when ready. ")
            self._session.reveal()
            self._shows_secrets = True
        self._viewer = self._session.viewer

    def _wait(self, prompt: str) -> None:
        if folded(self._terminal.ask(prompt)) == "quit":
            raise Left

    def _scene(self) -> Scene:
        return Scene(self._session.shown.view(self._viewer))

    def _open(self, remark: str) -> None:
        scene = self._scene()
        self._terminal.show(
            Text.assemble(
                plain(scene.title, "bold underline"), f"  Seed {self._session.state.seed}. {remark}"
            )
        )
        if self._account:
            self._terminal.show(self._account)
        self._screen.introduce(scene)

    def _tell_of_saving(self) -> None:
        """A failure is told once, and so is its end."""
        autosave = self._autosave
        news = autosave.take_news()
        if autosave.error and not self._knew_of_failure:
            news = f"{autosave.error}\nAt the table, `save FILE` saves elsewhere."
        elif self._knew_of_failure and not autosave.error and autosave.file:
            news = news or f"The game is saved again in {autosave.file.path}."
        self._knew_of_failure = bool(autosave.error)
        if news:
            # Unwrapped, so that a file's name can be copied.
            report(news)

    def _how_to_go_on(self) -> str:
        file = self._autosave.file
        if file is None:
            return ""
        if self._autosave.error:
            return f"The last answers could not be saved in {file.path}."
        # A save holds the game, but not which seats the bots took.
        seats = "".join(f" --seat {at}={bot}" for at, bot in enumerate(self._session.seating, 1) if bot)
        return f"To go on: rulewright play --resume {as_argument(str(file.path))}{seats}"

    def _close(self) -> None:
        self._draw(self._scene())
        if self._session.state.outcome is None:
            ending = f"The game is unfinished after {limits.AUTOMATED_DECISIONS:,} decisions."
        else:
            ending = verdict_in_words(self._session.state.outcome, self._seats)
        why = self._questions.ending(self._session.state, self._viewer)
        self._terminal.show("", *why, plain(ending, "bold"))

    def _narrate(self) -> None:
        news = self._session.state.story(self._viewer, self._told[self._viewer])
        for seat in [self._viewer] if self._session.has_secrets else range(len(self._seats)):
            self._told[seat] += len(news)
        if news:
            self._terminal.show("", *self._with_verdicts_marked(news))

    def _with_verdicts_marked(self, news: list[str]) -> Iterator[Text]:
        """The end of a campaign's scenario must not pass as one line among many."""
        state = self._session.state
        told = [note for note in state.log or () if note.sort == "told"][-len(news) :]
        for note, line in zip(told, news, strict=True):
            is_one = is_a_verdict(state, note)
            yield from (
                (Text(), plain(f"*** {line} ***", "bold"), Text()) if is_one else [plain(line, "italic")]
            )

    def _decide(self, scene: Scene) -> None:
        """Returns once the game has moved, forwards or back."""
        self._draw(scene)
        self._offer(scene)
        while True:
            answer = self._terminal.ask("> ")
            try:
                if self._obey(answer, scene):
                    return
            except (Unclear, Refused) as refusal:
                self._terminal.show(str(refusal))
            except RuleFault as fault:
                report(
                    f"{self._explain(fault)}\nThe rules failed there, so the game is back at this decision."
                )
                self._offer(scene)

    def _draw(self, scene: Scene, everything: bool = False) -> None:
        state = self._session.state
        is_present = self._session.shown is state
        status = self._questions.status(state, self._viewer, scene) if is_present else Status()
        self._screen.draw(scene, status, everything)

    def _offer(self, scene: Scene) -> None:
        state = self._session.state
        # One who answers out of turn is shown a copy that has been played on, which can't be replayed.
        cause = self._questions.cause(state, self._viewer) if self._session.shown is state else ""
        self._screen.offer(scene, cause)

    def _obey(self, answer: str, scene: Scene) -> bool:
        typed = folded(answer)
        if typed == "quit":
            raise Left
        if typed == "undo":
            return self._undo()
        starts_a_label = any(folded(label).startswith(typed) for label in scene.labels)
        if (seat := re.fullmatch("seat ([0-9]{1,2})", typed)) and not starts_a_label:
            self._session.turn_to(int(seat[1]) - 1)
            return True
        if typed in ("help", "?"):
            self._terminal.show(*_HELP)
        elif typed == "look":
            self._draw(scene, everything=True)
            self._offer(scene)
        elif typed.startswith("look ") and not starts_a_label:
            self._screen.look_at(scene, typed.removeprefix("look ").removeprefix("at "))
        elif typed.rstrip("?") == "why" or (typed.startswith("why ") and not starts_a_label):
            question = typed.removeprefix("why").rstrip("?").strip()
            self._terminal.show(*self._questions.answer(self._session.state, self._viewer, question))
        elif typed == "save" or (typed.startswith("save ") and not starts_a_label):
            name = "".join(answer.split(maxsplit=1)[1:]).strip("\"'")
            report(self._autosave.save_as(self._session.state, name))
            self._knew_of_failure = bool(self._autosave.error)
        else:
            square = None if typed in map(folded, scene.labels) else square_called(scene, typed)
            label = square and scene.label_at(square.space.key)
            self._session.choose(option_meant(label or answer, scene.labels))
            return True
        return False

    def _undo(self) -> bool:
        label = self._session.undo()
        length = len(self._session.state.story(self._viewer))
        self._told = [min(told, length) for told in self._told]
        # The answer may have been another seat's secret.
        self._terminal.show(
            "Took back the last answer." if self._session.has_secrets else f'Took back "{label}".'
        )
        return True
