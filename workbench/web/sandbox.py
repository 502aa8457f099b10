"""The sandbox: arrange a position, play on from it, and keep that as an example.

Play starts from a real example, compiled for the purpose, so what is saved is what was seen.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.games import load_sources, sources_of
from rulewright.dsl.diagnostics import RulesError
from rulewright.dsl.parser import quoted
from rulewright.dsl.printing import block, wrapped
from rulewright.runtime import Game, RuleFault, State, limits
from rulewright.runtime.schema import Field

from ..session.errors import Refused
from ..session.scene import Json
from ..session.session import Session
from ..session.snapshots import Snapshots, unnarrated
from ..tools.check.setups import set_up
from ..tools.examples import Run, Unmet, index_of
from ..tools.scratch_pack import ScratchPack
from .arranging import broken_invariants, facts_about, oddities
from .positions import arrange, changes, position_of, set_field

_FIXTURES = ("Player", "Direction", "Verdict", "Variant")
_SCRATCH = "sandbox"
_MOST_OPTIONS_CHECKED = 12


class Sandbox:
    """`state` is the position being arranged. While `session` is set, it is being played from."""

    def __init__(self, game: Game, played: State, viewer: int) -> None:
        if not played.scenario:
            raise Refused("No scenario is on the table yet.")
        self.game, self.viewer = game, viewer
        # A sample, so that the sandbox gives away no secret of the real game.
        self.state = unnarrated(played.sample(viewer, played.seed + 1))
        self.state.decision = self.state.outcome = None
        self.session: Session | None = None
        keys = played.schema.keys
        variants = tuple(keys[variant] for variant in played.setup.variants)
        self._table = (keys[played.scenario], played.players, played.seed % limits.NUMBER, variants)
        self._earlier: list[State] = []
        self._opening: list[str] = []
        # As it was arranged, and at the first decision after that.
        self._given = self._start = self.state
        self._opened_on = position_of(self.state)
        self._facts = facts_about(self._sources)
        self._set_up: State | None = None
        self._judged: tuple[State | None, list[str]] = None, []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def supplies(self) -> Json:
        """What can be placed, where, and which fields can be set."""
        schema = self.state.schema
        places = [
            (schema.place_name(place), pile)
            for place, pile in enumerate(schema.piles, schema.size)
            if not pile.owner or self.state.place[pile.owner] or pile.owner in self.state.setup.seats
        ]
        things, kinds, held = [], {}, {pile.holds for pile in schema.piles}
        for thing, about in enumerate(schema.things[: schema.first_space]):
            if not thing or about.kind in _FIXTURES or thing in schema.scenarios.values():
                continue
            if about.kind not in kinds:
                piles = [name for name, pile in places if thing in pile.holds]
                kinds[about.kind] = {"isPiece": self._is_a_piece(thing), "piles": piles}
            if kinds[about.kind]["isPiece"] or any(thing in each for each in held):
                things.append({"key": schema.keys[thing], "kind": about.kind})
        fields = [field.name for field in schema.fields if _is_settable(field)]
        can_claim = any(field.name == "controller" and field.attribute for field in schema.fields)
        return {
            "things": things if schema.moves_things else [],
            "kinds": kinds,
            "warnings": self.warnings(),
            "fields": fields,
            "canClaim": can_claim and not schema.moves_things,
        }

    def warnings(self) -> list[str]:
        """What is wrong with the position. A change isn't refused for that, since the next may mend it."""
        if self._judged[0] is not self.state:
            found = []
            if self._facts.has_invariants:
                with suppress(RulesError, RuleFault):
                    found = broken_invariants(self._arranged()[0])
            odd = oddities(self.state, self._opened_on, position_of(self.state))
            self._judged = self.state, found or list(odd)
        return self._judged[1]

    def put(self, key: str, where: str) -> None:
        """With no place, the thing leaves the table. A seat put on a space takes control of it."""
        state, schema = self.state.copy(), self.state.schema
        usable = (*state.topology.places(), *range(schema.size, len(schema.sight)))
        place = {"": 0, **{schema.place_name(place): place for place in usable}}.get(where)
        thing = self._number(key)
        if place is None:
            raise Refused(f"There is no place called {where}.")
        if thing >= schema.first_space and not place:
            self._claim(state, thing, 0)
        elif thing in state.setup.seats and place in state.topology.spaces:
            self._claim(state, place, thing)
        elif not schema.moves_things or not thing or thing not in schema.holds[place]:
            raise Refused(f"{key} can't go {f'in {where}' if where else 'off the table'}.")
        elif 0 < place < schema.size and not self._is_a_piece(thing):
            raise Refused(f"{key} never stands on the board in this game.")
        else:
            state.put(thing, place, True)
        self._move_on(state)

    def set(self, key: str, name: str, value: int) -> None:
        state, owner = self.state.copy(), self._number(key) if key else 0
        for field in filter(_is_settable, state.schema.fields):
            if field.name == name and (owner == 0 if field.owners is None else owner in field.owners):
                if abs(value) > limits.NUMBER:
                    raise Refused(f"A number is at most {limits.NUMBER:,}.")
                set_field(state, field, owner, bool(value) if field.shape == "truth" else value)
                return self._move_on(state)
        raise Refused(f"No rule changes `{name}`, so it is set only where it is declared.")

    def undo(self) -> None:
        if not self._earlier:
            raise Refused("There is nothing to undo.")
        self.state = self._earlier.pop()

    def play(self) -> None:
        """Starts the scenario's `play` from the position."""
        with _refusing("The game can't start from this position."):
            given, givens = self._arranged()
            scenario, players, seed, variants = self._table
            # The scenario of a game that declares none can't be named.
            settings = [f"scenario: {quoted(scenario)}"] * (self.game.scenarios != (self.game.title,))
            settings += [f"players: {players}", f"seed: {seed}"]
            settings += [f"variants: {', '.join(map(quoted, variants))}"] * bool(variants)
            opening = [*settings, *(f"given {line}" for line in givens), "when play begins"]
            text = _example(_SCRATCH, [*opening, "then 1 is 1"])
            game = load_sources(self.beside_the_rules(text), with_examples=True, traced=True)
            run = Run(game, game.schema.examples[-1])
            run.follow()
        self._opening, self._given, self._start = opening, given, run.state.copy()
        run.state.asks_forced_choices = game.schema.asks_forced_choices
        self.session = Session(game, run.state, [""] * players, snapshots=Snapshots(), is_sandbox=True)

    def move_to(self, game: Game) -> None:
        """Takes up edited rules, and gives the same answers for as long as they are offered."""
        answers = self.session.answers if self.session else None
        self.game, self.session, self._earlier, self._set_up = game, None, [], None
        with _refusing("The sandbox doesn't fit the new rules."):
            self._facts = facts_about(self._sources)
            self.state, _ = self._arranged()
        if answers is not None:
            self.play()
            with suppress(RuleFault):
                for label in answers:
                    if self.session is None or (index := index_of(label, self.session.state)) is None:
                        break
                    self.session.choose(index)

    def as_example(self, name: str) -> str:
        if self.session is None:
            raise Refused("Play from the position first: an example needs something to check.")
        state = self.session.state
        picks = [f"pick {quoted(label)}" for label in self._picks(self.session.answers)]
        checks = [
            f"then {condition}" for condition in changes(self._given, state, self._facts.internal_piles)
        ]
        if state.decision is not None:
            labels = [quoted(option.label) for option in state.decision.options]
            are_few = len(labels) <= _MOST_OPTIONS_CHECKED
            checks.append(
                f"then the options are {', '.join(labels)}" if are_few else f"then {labels[0]} is offered"
            )
        else:
            checks.append(f"then verdict is {state.schema.things[state.verdict].name}")
        return _example(name, [*self._opening, *picks, *checks])

    def beside_the_rules(self, text: str) -> Sources:
        return ScratchPack(self._sources, _SCRATCH).saying(text)

    @property
    def _sources(self) -> Sources:
        return sources_of(self.game).without_examples()

    def _is_a_piece(self, thing: int) -> bool:
        about = self.state.schema.things
        standing = (
            about[each].kind for each in range(self.state.schema.first_space) if self.state.space[each]
        )
        return about[thing].kind in self._facts.pieces or about[thing].kind in standing

    def _arranged(self) -> tuple[State, list[str]]:
        """In the build that has the game's checks."""
        if self._set_up is None:
            self._set_up = set_up(load_sources(self._sources, with_examples=True, traced=True), *self._table)
        state = self._set_up.copy()
        return state, arrange(state, position_of(self.state))

    def _picks(self, answers: list[str]) -> Iterator[str]:
        """A choice that made itself is picked too, where it would otherwise swallow the next answer."""
        state = self._start.copy()
        for label in answers:
            while (
                state.decision and len(state.decision.options) == 1 and not state.schema.asks_forced_choices
            ):
                if index_of(label, state) is not None:
                    yield label
                state.choose(0)
            yield label
            state.choose(index_of(label, state) or 0)

    def _number(self, key: str) -> int:
        if key not in self.state.schema.keys:
            raise Refused(f"There is nothing called {key}.")
        return self.state.schema.keys.index(key)

    def _claim(self, state: State, space: int, seat: int) -> None:
        field = next((each for each in state.schema.fields if each.name == "controller"), None)
        if field is None or not field.attribute:
            raise Refused("In this game nobody controls a space.")
        set_field(state, field, space, seat)

    def _move_on(self, state: State) -> None:
        self._earlier.append(self.state)
        self.state = state


def _is_settable(field: Field) -> bool:
    return bool(field.name and field.attribute) and field.shape in ("number", "truth") and not field.internal


def _example(name: str, lines: list[str]) -> str:
    example = block(f"example {quoted(name)}", *map(wrapped, lines))
    return f"this file is for examples\n\n{example}\n"


@contextmanager
def _refusing(message: str) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise Refused(message, error.diagnostics) from None
    except (RuleFault, Unmet, ValueError) as error:
        raise Refused(f"{message} {error}") from None
