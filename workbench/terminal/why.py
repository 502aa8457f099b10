"""The `why` command, and which card asks. Play keeps no causes, so a traced build follows it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from rulewright.compiler.api.games import SaveError, dumps, load_sources, loads, sources_of
from rulewright.runtime import Game, State, UsageError
from rulewright.runtime.reasons import withheld_from

from ..session.scene import Scene
from ..session.snapshots import answers_between
from ..session.status import Status, status_of
from ..session.team import put_to_people
from ..text.explaining import Explanation, asked_for, why_not, why_over, why_told, why_value
from .answers import Unclear, folded

_FILLERS = frozenset({"is", "are", "the", "of", "has", "does", "did", "have"})
_MOST_LISTED = 6


class Questions:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._replayed: tuple[State, State] | None = None
        # The latest explanations, and the seat that they were for.
        self._last: tuple[int, list[Explanation]] = (0, [])

    def answer(self, state: State, seat: int, question: str) -> list[str]:
        """`question` is what follows "why", folded. Raises `Unclear`."""
        if question == "source":
            return self._sources(seat)
        try:
            found = dict(_answers(put_to_people(self._replay(state), [seat]), seat, question))
        except (SaveError, UsageError) as error:
            raise Unclear(f"The game can't be explained. {error}") from None
        self._last = (seat, [*found.values()])
        return [line for title, each in found.items() for line in _lines(each, f"{title}: ")]

    def cause(self, state: State, seat: int) -> str:
        """The card or rule for which the seat is choosing; or nothing, if the game can't be replayed."""
        with suppress(SaveError, UsageError):
            return asked_for(put_to_people(self._replay(state), [seat]), seat)
        return ""

    def status(self, state: State, seat: int, scene: Scene) -> Status:
        """Empty, if the game can't be replayed."""
        with suppress(SaveError, UsageError):
            return status_of(self._replay(state), seat, scene.view)
        return Status()

    def ending(self, state: State, seat: int) -> list[str]:
        """Nothing, if the game isn't over or can't be replayed."""
        with suppress(SaveError, UsageError):
            return [why_over(self._replay(state), seat).text] if state.outcome else []
        return []

    @cached_property
    def _traced(self) -> Game:
        return load_sources(sources_of(self._game), traced=True)

    def _replay(self, state: State) -> State:
        """It takes only the answers since it was last asked, unless one has been taken back."""
        answers = self._replayed and answers_between(self._replayed[0], state)
        if self._replayed is None or answers is None:
            replay, answers = loads(dumps(state), self._traced, narrate=True).state, []
        else:
            replay, self._replayed = self._replayed[1], None
        for index in answers:
            replay.choose(index)
        self._replayed = (state, replay)
        return replay

    def _sources(self, seat: int) -> list[str]:
        explained = self._last[1] if self._last[0] == seat else []
        lines = dict.fromkeys(
            line for top in explained for each in (top, *top.details) for line in each.sources
        )
        if not lines:
            raise Unclear("There is no source to show. Ask why first.")
        return [f"{line.file}:{line.line}: {line.source}" for line in lines]


def _answers(state: State, seat: int, question: str) -> Iterator[tuple[str, Explanation]]:
    words = _words(question)
    missing = [label for label in withheld_from(state, seat) if _words(label) >= words - {"not"}]
    cause = "" if question else asked_for(state, seat)
    if cause and state.decision is not None:
        yield state.decision.prompt, Explanation(f"{cause}.")
    if not question or question.split()[0] == "not":
        if not missing and not cause:
            hint = "For a number, type why NAME FIELD; for a line above, why and some of its words."
            raise Unclear(
                f"{'No such action' if words - {'not'} else 'Nothing'} is left off this menu. {hint}"
            )
        yield from ((label, why_not(state, seat, label)) for label in missing)
        return
    scene = Scene(state.view(seat))
    owners = {"": scene.figures} | {key: each.figures for key, each in scene.things.items() if each.in_play}
    owners |= {each.key: each.figures for pile in scene.shown_piles() for each in pile.known}
    numbers = [
        (key, each) for key, own in owners.items() for each in own if _words(each.name) <= words | _FILLERS
    ]
    numbers = [(key, each) for key, each in numbers if words <= _words(f"{key} {each.name} {each.value}")]
    exact = [(key, each) for key, each in numbers if words == _words(f"{key} {each.name}")]
    story = [at for at, line in enumerate(state.story(seat)) if words <= _words(line)]
    if numbers:
        for key, figure in exact or numbers[:_MOST_LISTED]:
            title = f"{f'{key}, ' if key else ''}{figure.name} {figure.value}".strip()
            yield title, why_value(state, seat, figure.name, key or None)
    elif story:
        yield state.story(seat)[story[-1]], why_told(state, seat, story[-1])
    elif missing:
        yield from ((label, why_not(state, seat, label)) for label in missing)
    else:
        raise Unclear(f'No number, line of the story or missing action has the words "{question}".')


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", re.sub(r"['’]s\b", "", folded(text)))) - _FILLERS


def _lines(explanation: Explanation, opening: str, indent: str = "") -> Iterator[str]:
    yield f"{indent}{opening}{explanation.text}"
    for detail in explanation.details:
        yield from _lines(detail, "", f"{indent}  ")
