"""What a seat can work out about the cards that it can't see, and deals that agree with it.

Each unknown card lies in a *slot*, which has a bit for each card that it could be. A shuffle pools the bits
of its slots. To learn what a segment tells, such as that a rival is out of a suit, it is played again with
other deals. Nothing here depends on which card is truly in which slot.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import chain, islice, takewhile
from operator import or_
from typing import Final, NamedTuple

from .chance import Chance
from .hooks import Observer
from .pieces import EVERYONE
from .reruns import EXACT, Draws, Rerun, true_rerun
from .sampling import deal_cards, named_to, only_among, relabel, unknown_by_position
from .schema import OPEN, SECRET
from .secret_tracking import SecretTracker, Step, steps_back

# For each true card that is unknown, the card that a sample has in its place.
Deal = dict[int, int]
# Some slots of one hand, and a card that one of them might be.
Guess = tuple[tuple[int, ...], int]

_SWAPS_A_CARD: Final = 8
_TRIES_FOR_A_DEAL: Final = 40
# So many deals must fit before a segment is taken to tell nothing more.
_TRIALS: Final = 8
_MOST_CLUES: Final = 12
# Where there are clues, a sample tries some new deals, and then takes some steps from one of a few that fit.
_NEW_DEALS: Final = 6
_FITTING_DEALS: Final = 8
_STEPS_TO_FIT: Final = 600
_STEPS_AWAY: Final = 16


class Slot(NamedTuple):
    """Older slots have lower numbers. One that is new in this segment has 0."""

    could_be: int
    number: int


class Clue(NamedTuple):
    """A segment that tells something about several slots together, so that each deal must be tried on it."""

    step: Step
    # By true card, the number of its slot then; and those of the slots in hands.
    numbers: dict[int, int]
    in_hands: set[int]


def deal_as_remembered(world: SecretTracker, true: SecretTracker, seat: int) -> list[int]:
    """As `deal_cards`, in a world that looks to the seat as the true one does."""
    secrets, piles = true.schema.secrets, dict[int, list[int]]()
    if secrets is not None and secrets.remembers_cards and true.past is not None:
        deal = _memory(true, seat).deal(true, world.generator())
        for place, slots in _places(deal, true).items():
            cards = [deal[each] for each in slots]
            piles[place] = world.generator().shuffled(cards) if _is_bag(true, place) else cards
    # Sealed picks are drawn afresh, so the true ones must have no say in which card stands in for which.
    return deal_cards(world, seat, piles, keeps_picks=not true.has_sealed)


def stand_ins(steps: list[Step], seat: int, last: list[int]) -> list[list[int]]:
    """For each true card, the one in its place: before each step, and `last` after them all.

    A card that the seat saw was itself until then, wherever it has been shuffled since.
    """
    found = [last]
    for step in reversed(steps):
        unseen = set(unknown_by_position(step.segment.before, seat))
        for sort, cards, seats in _events_in(step)[0]:
            unseen.difference_update(cards if sort == "reveal" and seats >> seat & 1 else ())
        found.append(only_among(unseen, found[-1]))
    return found[::-1]


def _memory(state: SecretTracker, seat: int) -> "Memory":
    steps: list[Step] = []
    key, memory = ("cards", seat), None
    for step in steps_back(state):
        segment = step.segment
        if key in segment.cache:
            memory = segment.cache[key]
        elif segment.source is not None and segment.source[0] == seat:
            memory = _memory(segment.source[1], seat).moved(segment.source[1], step.after)
        elif not segment.is_imagined:
            steps.append(step)
            shuffled = {card for _, drawn in segment.rolls if isinstance(drawn, list) for card in drawn}
            if not shuffled.issuperset(unknown_by_position(step.after, seat)):
                continue
        break
    memory = memory or Memory(seat).settled(steps[-1].segment.before if steps else state)
    for step in reversed(steps):
        memory = step.segment.cache[key] = memory.after(step)
    return memory


class _Events(Observer):
    """What befell the cards in one segment. Each event has its sort, its cards, and a place or seats."""

    def __init__(self, step: Step) -> None:
        self.rerun = true_rerun(step)
        self.events: list[tuple[str, list[int], int]] = []
        # For each card that moved, how many choices had come up by then.
        self.moved_at: dict[int, int] = {}
        self.rerun.run(step.segment.before, self)

    def on_move(self, thing: int, place: int, on_top: bool) -> None:
        self.events.append(("move", [thing], place))
        self.moved_at[thing] = self.rerun.asked

    def on_reveal(self, things: list[int], seats: int) -> None:
        self.events.append(("reveal", things, seats))

    def on_mix(self, things: list[int], except_seats: int) -> None:
        self.events.append(("mix", things, except_seats))


class Memory:
    """One seat's, at the end of one segment."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        # By true card, in an order that the seat could tell.
        self.slots: dict[int, Slot] = {}
        self.count = 0
        self.clues: list[Clue] = []
        # By number, the card that a slot of a clue has turned out to be.
        self.turned: dict[int, int] = {}
        self._fitting: dict[int, Deal] = {}

    def after(self, step: Step) -> "Memory":
        segment, memory = step.segment, Memory(self.seat)
        memory.slots, memory.count, memory.clues = self.slots.copy(), self.count, self.clues
        memory.turned = self.turned.copy() if self.clues else {}
        events = _events_in(step)
        memory._follow(events[0], step)
        memory.settled(step.after)
        # What a hidden value had a say in is judged along with the values.
        is_about_cards = not (
            segment.reads_secrets or segment.before.veils_chooser() or step.after.veils_chooser()
        )
        # Nothing comes out while choices are sealed.
        is_about_cards &= not (step.after.has_sealed and step.after.rounds == segment.before.rounds)
        if is_about_cards and any(_is_hand(step.after, each) for each in memory.slots):
            _Lesson(memory, step, events[1]).learn()
        return memory

    def settled(self, state: SecretTracker) -> "Memory":
        """Gives a numbered slot to just those cards that are unknown, and puts the slots in order."""
        unknown, slots = unknown_by_position(state, self.seat), self.slots
        for card in sorted(slots.keys() - unknown):
            self._turn(card, state.place, state)
        mixes: dict[int, int] = {}
        for card in unknown:
            mixes[state.mix[card]] = mixes.get(state.mix[card], 0) | 1 << card
        for card in unknown:
            could_be, number = slots.get(card, (EVERYONE, 0))
            slots[card] = Slot(could_be & mixes[state.mix[card]], number)
        self.slots = {}
        for place, cards in _places(unknown, state).items():
            for card in sorted(cards, key=slots.__getitem__) if _is_bag(state, place) else cards:
                self.count += not slots[card].number
                self.slots[card] = Slot(slots[card].could_be, slots[card].number or self.count)
        live = {slot.number for slot in self.slots.values()}
        whole = (each for each in self.clues if all(n in live or n in self.turned for n in each.in_hands))
        self.clues = [each for each in whole if not live.isdisjoint(each.in_hands)]
        return self

    def moved(self, true: SecretTracker, sample: SecretTracker) -> "Memory":
        """For a sample of that game. It keeps no clues."""
        memory, there = Memory(self.seat), _places(unknown_by_position(sample, self.seat), sample)
        for place, cards in _places(self.slots, true).items():
            slots = [self.slots[each] for each in cards]
            memory.slots.update(zip(there.get(place, ()), slots, strict=False))
        memory.count = self.count
        return memory.settled(sample)

    def deal(self, state: SecretTracker, chance: Chance) -> Deal:
        """Empty if none agrees with all that the seat remembers."""
        allowed = self.allowed(state)
        for _ in range(_NEW_DEALS):
            deal = _matched(allowed, chance)
            if not deal or not any(self._misfits(deal)):
                return deal
        pick = chance.below(_FITTING_DEALS)
        if pick not in self._fitting:
            own = Chance(pick)
            self._fitting[pick] = self._walked(
                _matched(allowed, own), state, own, _STEPS_TO_FIT, until_fit=True
            )
        return self._walked(self._fitting[pick], state, chance, _STEPS_AWAY, until_fit=False)

    def allowed(self, state: SecretTracker) -> dict[int, int]:
        offered, allowed = named_to(state, self.seat), {}
        for place, cards in _places(self.slots, state).items():
            holds = state.schema.holds[place]
            # A seat that is choosing among hidden things knows which pile they are in, but not the order.
            here, anywhere = _bits(offered.intersection(cards)), (1 << holds.stop) - (1 << holds.start)
            for card in cards:
                could_be = self.slots[card].could_be & anywhere & ~_bits(offered)
                allowed[card] = here if card in offered else could_be
        return allowed

    def _follow(self, events: list[tuple[str, list[int], int]], step: Step) -> None:
        before, slots, bit = step.segment.before, self.slots, 1 << self.seat
        place, in_sight = before.place.copy(), 0
        for sort, cards, detail in events:
            if sort == "move":
                sight = before.schema.sight[detail]
                is_seen = sight == OPEN or (sight == SECRET and step.after.onlookers(detail) & bit)
                in_sight = cards[0] if is_seen else 0
                self._turn(in_sight, place, before)
                place[cards[0]] = detail
            elif sort == "reveal":
                for card in cards if detail & bit else ():
                    self._turn(card, place, before)
            elif not detail & bit:
                mixed = {each: slots.get(each, Slot(1 << each, 0)) for each in cards if each != in_sight}
                places = {place[each] for each in mixed}
                # A hand has no order that could be lost.
                if len(places) > 1 or any(before.schema.sight[each] != SECRET for each in places):
                    mixed = dict.fromkeys(
                        mixed, Slot(reduce(or_, [each.could_be for each in mixed.values()]), 0)
                    )
                slots.update(mixed)

    def _turn(self, card: int, place: list[int], state: SecretTracker) -> None:
        """Any slot of its hand may have held it. Taking the narrowest leaves the rest the most freedom."""
        slots = self.slots
        if card in slots:
            mates = (
                [each for each in slots if place[each] == place[card]] if _is_bag(state, place[card]) else []
            )
            able = (each for each in mates if slots[each].could_be >> card & 1)
            taken = min(
                able, key=lambda each: (slots[each].could_be.bit_count(), slots[each][::-1]), default=card
            )
            self.turned[slots[taken].number] = card
            slots[taken] = slots[card]
            del slots[card]
            slots.update({each: Slot(bits & ~(1 << card), number) for each, (bits, number) in slots.items()})

    def _misfits(self, deal: Deal) -> Iterator[bool]:
        cards = self.turned | {slot.number: deal[each] for each, slot in self.slots.items()}
        for step, numbers, _ in reversed(self.clues):
            then = {each: cards[n] for each, n in numbers.items() if cards.get(n) in numbers}
            left = iter(sorted(numbers.keys() - then.values()))
            if len(set(then.values())) == len(then):
                yield not _fits(step, self.seat, {each: then.get(each) or next(left) for each in numbers})

    def _walked(self, deal: Deal, state: SecretTracker, chance: Chance, steps: int, until_fit: bool) -> Deal:
        """Swaps cards of the clues' hands with others, wherever that fits no fewer of the clues."""
        allowed, cards = self.allowed(state), list(self.slots)
        numbers = set[int]().union(*(each.in_hands for each in self.clues))
        held = [each for each in cards if self.slots[each].number in numbers]
        misfits = sum(self._misfits(deal))
        for _ in range(steps):
            if until_fit and not misfits:
                break
            one, other = held[chance.below(len(held))], cards[chance.below(len(cards))]
            if allowed[one] >> deal[other] & allowed[other] >> deal[one] & 1:
                swapped = deal | {one: deal[other], other: deal[one]}
                count = sum(islice(filter(None, self._misfits(swapped)), misfits + 1))
                deal, misfits = (swapped, count) if count <= misfits else (deal, misfits)
        return deal


class _Lesson:
    """Finds the cards that a segment shows not to be in each hand; or else that it is a clue."""

    def __init__(self, memory: Memory, step: Step, moved_at: dict[int, int]) -> None:
        self.memory, self.step, self.chance = memory, step, Chance(0)
        before, after = step.segment.before, step.after
        self.first_copy, self.allowed = after.schema.first_copy, memory.allowed(after)
        alike: dict[tuple[int, ...], list[int]] = {}
        for card in (each for each in memory.slots if _is_hand(after, each)):
            position = 0 if _is_bag(after, after.place[card]) else card
            key = (after.place[card], before.place[card], moved_at.get(card, -1), position)
            alike.setdefault(key, []).append(card)
        self.hands = [tuple(each) for each in alike.values()]
        self.hand_of = {card: hand for hand in self.hands for card in hand}
        self.fitting: list[Deal] = []
        self.possible: set[Guess] = set()
        self.misfits = 0

    def learn(self) -> None:
        slots = self.memory.slots
        deals = (_matched(self.allowed, self.chance) for _ in range(_TRIES_FOR_A_DEAL))
        # The truth is the last resort. What it leads to is kept only if that is all there is to know.
        if not any(map(self._try, chain(deals, [{card: card for card in slots}]))):
            return
        cards = sorted({self.first_copy[each]: each for each in sorted(slots)}.values())
        guesses = [(hand, card) for hand in self.hands for card in cards if self._may_hold(hand, card)]
        allowed = self.allowed.copy()
        for hand, card in self._ruled_out(guesses):
            copies = _bits(each for each in slots if self.first_copy[each] == self.first_copy[card])
            allowed.update({each: allowed[each] & ~copies for each in hand})
        trials = _TRIALS - (0 if self.misfits else len(self.fitting))
        if all(self._try(_matched(allowed, self.chance)) for _ in range(trials)):
            for card in self.hand_of:
                slots[card] = slots[card]._replace(
                    could_be=slots[card].could_be & ~(self.allowed[card] ^ allowed[card])
                )
            self.memory.settled(self.step.after)
        else:
            step = Step(self.step.segment, self.step.after.unnarrated())
            numbers = {card: slot.number for card, slot in slots.items()}
            clue = Clue(step, numbers, {numbers[each] for each in self.hand_of})
            self.memory.clues = [*self.memory.clues, clue][-_MOST_CLUES:]

    def _may_hold(self, hand: tuple[int, ...], card: int) -> bool:
        copies = _bits(each for each in self.allowed if self.first_copy[each] == self.first_copy[card])
        return any(self.allowed[each] & copies for each in hand)

    def _is_open(self, guess: Guess) -> bool:
        return (guess[0], self.first_copy[guess[1]]) not in self.possible

    def _try(self, deal: Deal) -> bool:
        if not deal or not _fits(self.step, self.memory.seat, deal):
            self.misfits += 1
            return False
        self.fitting.append(deal)
        self.possible.update((hand, self.first_copy[deal[card]]) for card, hand in self.hand_of.items())
        return True

    def _ruled_out(self, guesses: list[Guess]) -> list[Guess]:
        """Tries many guesses in one deal, and halves those that fail together."""
        doubted: list[Guess] = []
        waiting = [guesses]
        while waiting:
            if batch := list(filter(self._is_open, waiting.pop())):
                deal, made = self._with(batch, self.fitting[-1])
                waiting.append([each for each in batch if made and each not in made])
                if made and not self._try(deal):
                    doubted += made if len(made) == 1 else []
                    waiting += [made[len(made) // 2 :], made[: len(made) // 2]] if len(made) > 1 else []
        # The card that made room may have been at fault, so each gets another try.
        return [
            each
            for each in doubted
            if self._is_open(each) and not self._try(self._with([each], self.fitting[0])[0])
        ]

    def _with(self, guesses: list[Guess], deal: Deal) -> tuple[Deal, list[Guess]]:
        """The deal with as many of the guesses made true as one swap each can manage; and those guesses."""
        deal, made, fixed = deal.copy(), list[Guess](), set[int]()
        holder = {card: at for at, card in deal.items()}
        place = self.step.after.place
        holds = self.step.after.schema.holds
        for hand, card in guesses:
            source = holder[card]
            free = [each for each in hand if each not in fixed and deal[each] in holds[place[source]]]
            if free and source not in fixed:
                other = self.hand_of.get(source)
                safe = [each for each in free if other is None or not self._is_open((other, deal[each]))]
                slot = (safe or free)[self.chance.below(len(safe or free))]
                deal[source], deal[slot] = deal[slot], card
                holder[deal[source]], holder[card] = source, slot
                fixed.add(slot)
                made.append((hand, card))
        return deal, made


def _events_in(step: Step) -> tuple[list[tuple[str, list[int], int]], dict[int, int]]:
    cache = step.segment.cache
    if "events" not in cache:
        watched = _Events(step)
        cache["events"] = watched.events, watched.moved_at
    return cache["events"]  # type: ignore[no-any-return]


def _fits(step: Step, seat: int, deal: Deal) -> bool:
    before, successor = step.segment.before, step.after.schema.every_number.copy()
    for card, other in deal.items():
        successor[card] = other
    steps = [step, *takewhile(lambda each: not each.segment.is_imagined, before.lead_up(seat))][::-1]
    cards = stand_ins(steps, seat, successor)
    world: SecretTracker | None = steps[0].segment.before.unnarrated()
    assert world is not None
    world.past = None
    relabel(world, seat, cards[0])
    for at, each in enumerate(steps):
        rerun = Rerun(each, seat, cards[at : at + 2], Draws(Chance(0, 0)), True)
        world = world and rerun.run(world)
    return rerun.fit(world) == EXACT


def _matched(allowed: dict[int, int], chance: Chance) -> Deal:
    """A deal that gives each slot a card that it could be, all about as likely; or an empty one."""
    slots, stock = list(allowed), chance.shuffled(sorted(allowed))
    deal = dict(zip(slots, stock, strict=True))
    holder = {card: slot for slot, card in deal.items() if allowed[slot] >> card & 1}
    if len(holder) == len(slots):
        return deal
    for slot in [each for each in slots if deal[each] not in holder]:
        # A search for a chain of slots, each of which takes the next one's card, that ends at a free card.
        wanted_by: dict[int, int] = {}
        reached, free = [slot], 0
        for taker in reached:
            new = [card for card in stock if allowed[taker] >> card & 1 and card not in wanted_by]
            wanted_by.update(dict.fromkeys(new, taker))
            if free := next((card for card in new if card not in holder), 0):
                break
            reached += [holder[card] for card in new]
        if not free:
            return {}
        while free:
            taker = holder[free] = wanted_by[free]
            deal[taker], free = free, 0 if taker == slot else deal[taker]
    for _ in range(_SWAPS_A_CARD * len(slots)):
        drawn = chance.next()
        one, other = slots[drawn % len(slots)], slots[(drawn >> 16) % len(slots)]
        if allowed[one] >> deal[other] & allowed[other] >> deal[one] & 1:
            deal[one], deal[other] = deal[other], deal[one]
    return deal


def _places(cards: Iterable[int], state: SecretTracker) -> dict[int, list[int]]:
    places: dict[int, list[int]] = {}
    for card in cards:
        places.setdefault(state.place[card], []).append(card)
    return places


def _is_bag(state: SecretTracker, place: int) -> bool:
    """Whether others can't tell one position in it from another: a hand, or the box."""
    return not place or state.schema.sight[place] == SECRET


def _is_hand(state: SecretTracker, card: int) -> bool:
    """Whether the card lies where the rules may look at it."""
    place, secrets = state.place[card], state.schema.secrets
    return state.schema.sight[place] == SECRET or (secrets is not None and place in secrets.inspected)


def _bits(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)
