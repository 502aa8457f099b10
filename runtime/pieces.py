"""The base of a game's state: where things are, which seats know it, and the dice."""

from typing import Any, Final, cast

from . import limits
from .chance import Chance
from .decision import Decision, Outcome
from .errors import RuleFault
from .hooks import ChanceSource, Observer
from .lattice import Diagram
from .meter import Meter
from .ops import fault
from .schema import HIDDEN, OPEN, SECRET, Field, Schema
from .topology import Topology
from .wording import UNKNOWN, things_in, things_named

# A paused routine: its name, its arguments on re-entry, and whether it cleans up after an `end`.
Frame = tuple[str, tuple[Any, ...], bool]

EVERYONE: Final = -1
# A seat that no game has, so it knows only what `EVERYONE` does.
SPECTATOR: Final = 60
_HANDLED_IN_A_STEP: Final = 64
_SURVEYED_IN_A_STEP: Final = 4
# A move copies both piles.
_MOVED_IN_A_STEP: Final = 256
# Shared by all states, and never changed.
NO_ENTRIES: Final[dict[int, Any]] = {}


class Jumble:
    """Things that were shuffled or picked from. `last` is the latest of them to go out of sight."""

    def __init__(self, things: list[int], knowers: int) -> None:
        self.things = things
        self.knowers = knowers
        self.last = 0


class Pieces(Meter):
    """A position: all that views and samples read. `State` adds the running of rules.

    `known[thing]` has a bit for each seat that can tell where the thing is. Things that a seat can't
    tell apart share a `mix` number; `sample` deals those afresh.
    """

    __slots__ = (
        *("schema", "topology", "seed", "chance", "loaded_dice", "place", "space", "contents"),
        *("known", "mix", "mixes", "shares_knowledge", "controller", "team", "owned"),
        *("jumbles", "jumbled_at", "picks", "chance_source", "observer"),
        *("decision", "outcome", "frames", "scenario", "verdict", "score"),
    )

    decision: Decision | None
    outcome: Outcome | None
    frames: list[Frame]
    chance_source: ChanceSource | None
    observer: Observer | None
    schema: Schema
    topology: Topology
    seed: int
    # Made from the seed when it is first needed.
    chance: Chance | None
    loaded_dice: list[int]
    place: list[int]
    space: list[int]
    contents: list[list[int]]
    known: list[int]
    mix: list[int]
    mixes: int
    # Copies share `known` and `mix`, which seldom change, so `own_knowledge` comes before any write to them.
    shares_knowledge: bool
    # Fields of the standard library that the runtime reads.
    controller: list[int]
    team: int
    scenario: int
    verdict: int
    score: list[int]
    # In a large game, copies share each long field until one writes to it. A bit for each that is not shared.
    owned: int
    # By thing. They count only until the next decision, when a view shows how the open things lie.
    jumbles: dict[int, Jumble]
    jumbled_at: object
    # For a card chosen from a secret pile: its mix, and what was known of that pile before. Copies share it.
    picks: dict[int, tuple[int, dict[int, int]]]

    def set_field(self, attribute: str, owner: int, value: Any) -> None:
        """For all but generated code, the only safe way to change a thing's field."""
        values = getattr(self, attribute).copy()
        values[owner] = value
        setattr(self, attribute, values)

    def stored(self, field: Field, owner: int) -> Any:
        """Without its modifiers. A field of the whole game has the owner 0."""
        values = getattr(self, field.attribute)
        return values if field.owners is None else values[owner]

    def store(self, field: Field, owner: int, value: Any) -> None:
        if field.owners is None:
            setattr(self, field.attribute, value)
        else:
            self.set_field(field.attribute, owner, value)
        if field.position and value and self.space[owner]:
            left = self.space[owner]
            self.contents[left] = [each for each in self.contents[left] if each != owner]
            self.contents[value] = [*self.contents[value], owner]
            self.place[owner] = self.space[owner] = value

    def own_knowledge(self) -> None:
        if self.shares_knowledge:
            self.known, self.mix, self.shares_knowledge = self.known.copy(), self.mix.copy(), False

    def put(self, thing: int, place: int, on_top: bool, with_its_pile: bool = False) -> None:
        """Moves a thing to a space, a pile, or with place 0 out of the game."""
        if self.observer is not None:
            self.observer.on_move(thing, place, on_top)
        schema = self.schema
        if thing not in schema.holds[place]:
            where = f"put in {schema.place_name(place)}" if place else "removed from play"
            holder = schema.piles[place - schema.size].owner if place >= schema.size else 0
            named = tuple([schema.things[each].name for each in (thing, holder) if each])
            raise RuleFault(f"{schema.keys[thing]} can't be {where}.", things=named)
        contents = self.contents
        source = self.place[thing]
        if source:
            rest = contents[source].copy()
            rest.remove(thing)
            contents[source] = rest
            self.steps += len(rest) // _MOVED_IN_A_STEP
        if place:
            contents[place] = [thing, *contents[place]] if on_top else [*contents[place], thing]
            self.steps += len(contents[place]) // _MOVED_IN_A_STEP
        self.place[thing] = place
        self.space[thing] = place if place < schema.size else 0
        if schema.has_secrets:
            if schema.sight[place] != OPEN:
                self._moved_unseen(thing, 0 if with_its_pile else source, place)
            elif self.known[thing] != EVERYONE:
                self.reveal([thing], EVERYONE)
        if schema.relations and schema.in_play[source] and not schema.in_play[place]:
            self._end_relations(thing)

    def put_all(self, things: list[int], place: int, on_top: bool) -> None:
        """Keeps their order, whichever end they go to."""
        self.work(len(things))
        # Whoever knew what was in a hand still does when all of it moves.
        is_whole = len(things) > 1 and things == self.contents[self.place[things[0]]]
        for thing in things[::-1] if on_top else things:
            self.put(thing, place, on_top, is_whole)

    def pass_along(self, piles: list[int]) -> None:
        for at, things in enumerate([self.contents[pile] for pile in piles]):
            self.work(len(things))
            for thing in things:
                self.put(thing, piles[(at + 1) % len(piles)], False, True)

    def shuffle(self, pile: int) -> None:
        if self.schema.sight[pile] != OPEN:
            self._confuse(self.contents[pile], self.onlookers(pile))
        self.contents[pile] = self.shuffled(self.contents[pile])

    def sink(self, pile: int, count: int, position: int) -> None:
        """A position past either end of the pile means that end."""
        things, end = self.contents[pile], count + max(0, position - 1)
        self.steps += len(things) // _MOVED_IN_A_STEP
        self.contents[pile] = things[count:end] + things[:count] + things[end:]

    def lose_track(self, pile: int, chooser: int) -> None:
        if self.schema.sight[pile] != OPEN:
            keepers = self.onlookers(pile) | (self.seat_of(chooser) if chooser else 0)
            known = {each: self.known[each] & keepers for each in self.contents[pile]}
            self._confuse(self.contents[pile], 0)
            for each, seats in known.items():
                self.known[each] = seats

    def reveal(self, things: list[int], seats: int) -> None:
        if self.observer is not None:
            self.observer.on_reveal(things, seats)
        if self.schema.has_secrets:
            self.own_knowledge()
            for thing in things:
                self.known[thing] |= seats
                if thing in self.jumbles:
                    del self.jumbles[thing]
                if thing in self.picks and seats == EVERYONE:
                    self._recall(thing)

    def pick(self, answer: Any, earlier: list[int], chooser: int) -> None:
        """Nobody else can tell which unseen thing was chosen. `earlier` were chosen along with it."""
        decision, schema = self.decision, self.schema
        # A choice that answered itself was no decision, and hides nothing.
        if decision is None or len(decision.options) < 2 or answer not in decision.options.values:
            return
        choice, seat = decision.options.choice, self.seat_of(chooser)
        for thing in sorted(schema.can_hide.intersection(things_named(choice, answer))):
            if schema.sight[self.place[thing]] == SECRET and not choice.by_name:
                self._pick_from_hand(thing, seat)
            elif schema.sight[self.place[thing]] == HIDDEN:
                # It may go on from the box or a hidden pile to a hand.
                offered = {each for value in decision.options.values for each in things_named(choice, value)}
                among = sorted(schema.can_hide & offered.union(earlier))
                self._jumble([each for each in among if schema.sight[self.place[each]] == HIDDEN], seat)

    def seat_of(self, chooser: int) -> int:
        """The bit of the seat that makes a thing's choices, and of any that share its secrets."""
        player = self.controller[chooser] or self.team
        return (
            1 << (player - self.schema.first_seat)
            if self.schema.confidants_rule is None
            else self.keepers(player)
        )

    def is_jumbled(self, thing: int) -> bool:
        return thing in self.jumbles and self.jumbled_at is self.decision

    def where(self, thing: int) -> int:
        return self.space[thing] or fault(f"{self.schema.keys[thing]} is not on the board.")

    def marked(self, symbol: str, diagram: Diagram, origin: int, turns: int) -> list[int]:
        self.work(diagram.count(symbol) // _SURVEYED_IN_A_STEP)
        return self.topology.marked(symbol, diagram, origin, turns)

    def within(self, reach: int, centre: int) -> list[int]:
        self.work(min((2 * reach + 1) ** 2, len(self.topology.spaces)) // _SURVEYED_IN_A_STEP)
        return self.topology.within(reach, centre)

    def knows(self, seat: int, thing: int) -> bool:
        return not self.schema.has_secrets or bool(self.seen_by(thing) >> seat & 1)

    def knows_who_is_asked(self, seat: int) -> bool:
        return True

    def conceals(self, field: Field, owner: int) -> bool:
        return self.audience(field, owner) != EVERYONE

    def hides(self, seat: int, field: Field, owner: int) -> bool:
        return not self.audience(field, owner) >> seat & 1

    def audience(self, field: Field, owner: int) -> int:
        """The seats that can see the value."""
        if not field.hidden or (field.unless is not None and field.unless(self, owner)):
            return EVERYONE
        if field.facing:
            # A piece may be turned before it is put down.
            field = next((each for each in self.schema.positions if owner in (each.owners or ())), field)
        elif field.position and not self.space[owner]:
            return EVERYONE
        if field.facing:
            return EVERYONE
        shown: list[int] = [] if field.audience is None else field.audience(self, owner)
        if len(shown) == len(self.schema.seats):
            return EVERYONE
        seats = self.keepers(owner) if field.secret else 0
        for player in shown:
            seats |= self.keepers(player)
        return seats

    def unseen_figures(self, seat: int) -> set[int]:
        """The things that stand on a space, but the seat can't tell which."""
        fields = self.schema.positions
        return {each for field in fields for each in field.owners or () if self.hides(seat, field, each)}

    def keepers(self, owner: int) -> int:
        """The seats that see a thing's secret piles and fields."""
        rule = self.schema.confidants_rule
        if rule is not None:
            steps, players = self.steps, cast(list[int], rule(self, (owner,)))
            self.steps = steps
            return sum([1 << (player - self.schema.first_seat) for player in players])
        player = self.controller[owner]
        return 1 << (player - self.schema.first_seat) if player else 0

    def is_privy(self, owner: int, player: int) -> bool:
        return bool(self.keepers(owner) >> (player - self.schema.first_seat) & 1)

    def seen_by(self, thing: int) -> int:
        """A secret pile's owner may have changed hands since the thing went in."""
        place = self.place[thing]
        return self.known[thing] | (self.onlookers(place) if self.schema.sight[place] == SECRET else 0)

    def as_seen_by(self, things: Any, chooser: int) -> Any:
        """A thing, or a list of them, with UNKNOWN for each that the chooser can't identify."""
        if isinstance(things, list):
            return [self.as_seen_by(each, chooser) for each in things]
        if not self.schema.has_secrets or self.known[things] == EVERYONE:
            return things
        seat = (self.controller[chooser] or self.team) - self.schema.first_seat
        return things if self.knows(seat, things) else UNKNOWN

    def blur(self, candidates: list[int], place: int) -> None:
        """After chance has sent some of them to an unseen place, nobody can tell the unseen ones apart."""
        sight = self.schema.sight
        if sight[place] != OPEN and self.schema.has_secrets:
            self._confuse([thing for thing in candidates if sight[self.place[thing]] != OPEN], 0)

    def distinct(self, things: list[int], chooser: int) -> list[int]:
        """The things in a fixed order, with one standing for each set of interchangeable copies."""
        if self.observer is not None and not self.observer.merges_copies:
            return sorted(set(things))
        first_copy = self.schema.first_copy
        kept: list[int] = []
        first = last = 0
        pointed_at: dict[str, set[int]] = {}
        for thing in sorted(things):
            if not kept or first_copy[thing] != last:
                first, last = len(kept), first_copy[thing]
                kept.append(thing)
            elif not self._has_twin(thing, kept[first:], chooser, pointed_at):
                kept.append(thing)
        return kept

    def shuffled(self, items: list[int], numbers: bool = False) -> list[int]:
        self.work(len(items))
        if self.schema.has_secrets and not numbers:
            self._jumble(items)
        drawn = self.generator().shuffled(items)
        if self.chance_source is not None:
            drawn = self.chance_source.outcome(drawn, items, numbers)
        return drawn

    def random_number(self, lowest: int, highest: int) -> int:
        if highest < lowest:
            raise RuleFault(f"There is no number from {lowest} to {highest}.")
        if self.loaded_dice:
            drawn = self._loaded(range(lowest, highest + 1))
        else:
            drawn = lowest + (self.chance or self.generator()).below(highest - lowest + 1)
        if self.chance_source is not None:
            drawn = self.chance_source.outcome(drawn, range(lowest, highest + 1), True)
        return drawn

    def random_item(self, items: list[int], numbers: bool = False) -> int:
        """`numbers` says that the items are not things."""
        if not items:
            raise RuleFault("There is nothing to pick at random from.")
        if self.schema.has_secrets and not numbers and items[0] in self.schema.can_hide:
            self._jumble(items)
        drawn = self._loaded(items) if self.loaded_dice else items[self.generator().below(len(items))]
        if self.chance_source is not None:
            drawn = self.chance_source.outcome(drawn, items, numbers)
        return drawn

    def roll(self, count: int, faces: list[int], numbers: bool = False) -> list[int]:
        if count > limits.DICE:
            raise RuleFault(f"A pool holds at most {limits.DICE:,} dice; this one has {count:,}.")
        self.work(max(0, count))
        if self.chance_source is not None and (pool := self.chance_source.pool(count, faces, numbers)):
            return pool
        return [self.random_item(faces, numbers) for _ in range(count)]

    def narrow(self, thing: int, kind: range, wanted: str) -> int:
        if thing and thing not in kind:
            raise RuleFault(
                f"{self.schema.keys[thing]} is not {wanted}.", things=(self.schema.things[thing].name,)
            )
        return thing

    def narrow_all(self, things: list[int], kind: range, wanted: str) -> list[int]:
        for thing in things:
            self.narrow(thing, kind, wanted)
        return things

    def _has_twin(self, thing: int, copies: list[int], chooser: int, pointed_at: dict[str, set[int]]) -> bool:
        own, pointing = self.schema.fields_about(self.schema.first_copy[thing])
        place = self._place_as_seen(thing, chooser)
        for other in copies:
            if other == thing:
                return True
            if self._place_as_seen(other, chooser) == place:
                for field in own:
                    values = getattr(self, field.attribute)
                    # Merging on a hidden value would tell the chooser that the two are equal.
                    if field.hidden or values[other] != values[thing]:
                        break
                else:
                    holding = self._holds_anything(thing) or self._holds_anything(other)
                    if not holding and not self._points_at_either(pointing, thing, other, pointed_at):
                        return True
        return False

    def _holds_anything(self, thing: int) -> bool:
        piles = self.schema.piles_of.get(thing)
        return piles is not None and any(self.contents[pile] for pile in piles)

    def _place_as_seen(self, thing: int, chooser: int) -> int:
        is_open = self.schema.sight[self.place[thing]] == OPEN
        return self.place[thing] if is_open or self.as_seen_by(thing, chooser) != UNKNOWN else UNKNOWN

    def _points_at_either(
        self, fields: list[Field], one: int, other: int, found: dict[str, set[int]]
    ) -> bool:
        """`found` remembers what each field points at."""
        for field in fields:
            name, owners = field.attribute, field.owners
            value = getattr(self, name)
            if value and name not in found:
                held = value if owners is None else value[owners.start :]
                found[name] = set(things_in(field.shape if owners is None else f"*{field.shape}", held))
            if value and (one in found[name] or other in found[name]):
                return True
        return False

    def generator(self) -> Chance:
        if self.chance is None:
            self.chance = Chance(self.seed)
        return self.chance

    def _loaded(self, possible: range | list[int]) -> int:
        drawn = self.loaded_dice[0]
        if drawn not in possible:
            raise RuleFault("The example's next die shows something that can't come up here.")
        self.loaded_dice = self.loaded_dice[1:]
        return drawn

    def onlookers(self, place: int) -> int:
        schema = self.schema
        if schema.sight[place] == HIDDEN:
            return 0
        return self.keepers(schema.piles[place - schema.size].owner)

    def _moved_unseen(self, thing: int, source: int, place: int) -> None:
        if self.schema.sight[source] == SECRET:
            # Whoever can't see into that hand can't tell which of its cards left it.
            self._confuse([thing, *self.contents[source]], self.onlookers(source))
        if self.is_jumbled(thing):
            self._lose_among(self.jumbles[thing], thing)
        if self.known[thing] != EVERYONE:
            self.reveal([thing], self.onlookers(place))

    def _pick_from_hand(self, thing: int, seat: int) -> None:
        """The other seats lose track of the whole hand."""
        pile = self.place[thing]
        self.picks = {each: was for each, was in self.picks.items() if self.place[each] != pile}
        known, keepers = {each: self.known[each] for each in self.contents[pile]}, self.onlookers(pile)
        if any(seats & ~keepers for seats in known.values()):
            self._confuse(self.contents[pile], keepers)
            for each, seats in known.items():
                self.known[each] |= seats & seat
            self.picks[thing] = (self.mix[thing], known)

    def _jumble(self, things: list[int], knowers: int = 0) -> None:
        hideable = [thing for thing in things if thing in self.schema.can_hide]
        if len(hideable) > 1 and any(self.known[thing] == EVERYONE for thing in hideable):
            if not self.jumbles or self.jumbled_at is not self.decision:
                self.jumbles, self.jumbled_at = {}, self.decision
            earlier = self.jumbles.get(hideable[0])
            # Picking again from what is left goes on with the same jumble.
            if earlier is not None and earlier.last and earlier.knowers == knowers:
                if all(self.jumbles.get(thing) is earlier for thing in hideable):
                    return
            self.jumbles.update(dict.fromkeys(hideable, Jumble(hideable, knowers)))

    def _lose_among(self, jumble: Jumble, thing: int) -> None:
        if jumble.last:
            if self.known[thing] == EVERYONE:
                self.own_knowledge()
                self.known[thing], self.mix[thing] = jumble.knowers, self.mix[jumble.last]
                if self.observer is not None:
                    lost = [each for each in jumble.things if self.known[each] != EVERYONE]
                    self.observer.on_mix(lost, jumble.knowers)
        else:
            unseen = (each for each in jumble.things if self.schema.sight[self.place[each]] != OPEN)
            known = {each: self.known[each] for each in unseen if each in self.jumbles}
            self._confuse(list(known), 0)
            for each, seats in known.items():
                self.known[each] = seats & jumble.knowers
        jumble.last = thing

    def _recall(self, picked: int) -> None:
        """Once the chosen card is shown, the rest are known again, unless they have been mixed since."""
        self.picks = self.picks.copy()
        mix, known = self.picks.pop(picked)
        if self.mix[picked] == mix:
            for thing, seats in known.items():
                self.known[thing] |= seats

    def _confuse(self, things: list[int], except_seats: int) -> None:
        if self.observer is not None:
            self.observer.on_mix(things, except_seats)
        self.own_knowledge()
        known, mix = self.known, self.mix
        joined = {mix[thing] for thing in things if known[thing] != EVERYONE}
        self.mixes += 1
        self.steps += len(things) // _HANDLED_IN_A_STEP
        if joined:
            self.steps += len(mix) // _HANDLED_IN_A_STEP
            for thing in self.schema.hideable:
                if mix[thing] in joined and known[thing] != EVERYONE:
                    mix[thing] = self.mixes
        for thing in things:
            known[thing] = except_seats
            mix[thing] = self.mixes

    def _end_relations(self, leaver: int) -> None:
        for field in self.schema.relations:
            values: Any = getattr(self, field.attribute)
            if field.owners is None:
                setattr(self, field.attribute, _dropping(values, leaver))
                continue
            self.steps += len(values) // _HANDLED_IN_A_STEP
            for owner in field.owners:
                if values[owner] and owner == leaver:
                    self.set_field(field.attribute, owner, [] if field.shape.startswith("*") else 0)
                elif values[owner] and leaver in things_in(field.shape, values[owner]):
                    self.set_field(field.attribute, owner, _dropping(values[owner], leaver))


def _dropping(value: Any, leaver: int) -> Any:
    if isinstance(value, list):
        return [thing for thing in value if thing != leaver]
    return 0 if value == leaver else value
