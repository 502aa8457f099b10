"""What a generated module tells the runtime about its game.

Things are numbered from 1, a kind at a time, with the spaces last; 0 is "nothing". Piles are numbered
on from there, so a *place* is a space or a pile. A *shape* says how to show a value: `number`,
`thing`, `name` (a thing whose copies need not be told apart), `told` (a name, with the
number of a figure), `title` (a name that is never hidden),
`who` (an actor, as in "Ann: "), `truth`,
`text`, `map` or `pile`, with a `*` in front for each level of list; a record lists its parts in brackets.
"""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from .atlas import Atlas
from .topology import Topologies

OPEN: Final = 0
HIDDEN: Final = 1
SECRET: Final = 2
THING_SHAPES: Final = ("thing", "name", "who")


class Thing(NamedTuple):
    name: str
    kind: str
    copies: int = 1
    text: str = ""
    # Only where something else has its name.
    key: str = ""
    flavour: str = ""
    # Its copies stand on the board in plain sight, so the story and the tables give each its number.
    is_numbered: bool = False


class Pile(NamedTuple):
    name: str
    owner: int
    holds: range
    sight: int = OPEN
    in_play: bool = False
    lasting: bool = False
    shown: bool = False
    stock: tuple[int, ...] = ()
    label: str = ""


class Field(NamedTuple):
    """Something that a view reports. `owners` is None for a value of the whole game."""

    name: str
    shape: str
    owners: range | None
    read: Callable[[Any, int], Any]
    attribute: str = ""
    shown: bool = False
    hidden: bool = False
    unless: Callable[[Any, int], Any] | None = None
    # It is hidden, but not from its owner's controller.
    secret: bool = False
    # The players who have been shown its present value.
    audience: Callable[[Any, int], Any] | None = None
    # It is the space on which its owner stands.
    position: bool = False
    # It is known to just those who know where its owner stands.
    facing: bool = False
    relation: bool = False
    shared: bool = False
    points_at: range = range(0)
    # It may point at something that can lie in a hidden place.
    may_hide: bool = False
    # If any, the only scenarios in which it is shown.
    shown_in: tuple[int, ...] = ()
    # If `read` goes through rules: the value without them.
    base: Callable[[Any, int], Any] | None = None
    # If it is hidden, and only dealt out from shuffled lists: the attribute with each owner's list.
    pools: str = ""
    # What players call it, if that isn't its name.
    label: str = ""
    # What follows `out of` and `while`.
    limit: Callable[[Any, int], Any] | None = None
    shown_while: Callable[[Any, int], Any] | None = None
    # It is shown, but packs and their examples can't name it.
    internal: bool = False


class Stored(NamedTuple):
    """A changing field as saves know it, or with `of_rule` what a rule remembers between scenarios."""

    name: str
    shape: str
    owners: range | None
    attribute: str
    internal: bool = False
    lasting: bool = False
    # For a lasting one: the kind of thing in it, or in each part of its records.
    kinds: tuple[range | None, ...] = ()
    of_rule: bool = False
    parts: tuple[str, ...] = ()


class Choice(NamedTuple):
    """A point in the rules that asks. It offers values of one shape, or else a menu of `labels`."""

    prompt: str
    shape: str = ""
    decline: str = ""
    labels: tuple[str, ...] = ()
    # For each label, the shapes of the values that its options carry; the label's own come first.
    carries: tuple[tuple[str, ...], ...] = ()
    # Its options are names, which say nothing of where those things lie.
    by_name: bool = False
    # Other seats may not learn its answer.
    secret: bool = False
    # Other seats may not learn who is asked.
    veiled: bool = False
    # It is one of several that are made at once.
    sealed: bool = False
    # A table may give the first answer without asking.
    usually_first: bool = False


class Secrets(NamedTuple):
    """What a game keeps secret besides where its cards lie."""

    # The attributes of the hidden fields that depend on a roll or a choice.
    drawn: tuple[str, ...]
    # Those of them for which the values are known, and only who has which is secret.
    sets: tuple[str, ...]
    # By routine, the position of `at` in its frame, and then those of the names that may hold a secret.
    slots: dict[str, tuple[int, ...]]
    # The routines in whose names a roll or an answer may be held while another seat is asked.
    holders: tuple[str, ...]
    # Whether any of it depends on a card that lies out of sight.
    with_cards: bool
    # Whether such a one may also be kept in an internal field.
    outlasts_names: bool
    # Whether a choice may offer only some of a secret pile, so that a sample needs new options.
    sifts_hands: bool
    # Whether play may tell a seat something about cards that it can't see.
    remembers_cards: bool
    # Whether a secret value may lie anywhere but in a hidden field, where each read of it is noticed.
    beyond_fields: bool
    # The hidden piles that are never shuffled, and that a rule looks into: a code, or a hand held face out.
    inspected: tuple[int, ...] = ()


class Step(NamedTuple):
    """One line of an example."""

    verb: str
    source: str
    line: int
    routine: str = ""
    labels: tuple[str, ...] = ()


class Example(NamedTuple):
    name: str
    file: str
    line: int
    scenario: str | None
    players: int | None
    seed: int
    variants: tuple[str, ...]
    steps: tuple[Step, ...]


class Check(NamedTuple):
    """An `always` or `require` declaration; its routine gives yes when it holds."""

    keyword: str
    message: str
    file: str
    line: int
    routine: str


class Schema:
    def __init__(
        self,
        *,
        title: str,
        new_state: Callable[[], Any],
        players: range,
        things: list[Thing],
        seats: range,
        scenarios: dict[str, int],
        campaigns: range,
        variants: dict[str, int],
        verdicts: dict[int, str],
        topologies: Topologies,
        map_names: list[str],
        piles: list[Pile],
        fields: list[Field],
        stored: list[Stored],
        routines: dict[str, Callable[[Any, Any], object]],
        frame_shapes: dict[str, tuple[str, ...]],
        moves_things: bool,
        keeps_score: bool,
        asks_forced_choices: bool,
        checks: list[Check],
        examples: list[Example],
        secrets: Secrets | None = None,
        action_lines: tuple[str, ...] = (),
    ) -> None:
        self.title = title
        # Gives the English for each thing's rules, by its first copy; and for each command and goal.
        self.rules_texts: Callable[[], dict[int | str, str]] = dict
        self.new_state = new_state
        # The `Engine` of a native build, on which the bots then think.
        self.engine: Any = None
        self.players = players
        self.seats = list(seats)
        self.first_seat = seats.start
        self.scenarios = scenarios
        self.campaigns = campaigns
        self.variants = variants
        self.verdicts = verdicts
        self.fields = fields
        self.stored = stored
        self.routines = routines
        self.frame_shapes = frame_shapes
        self.moves_things = moves_things
        # Gives a seat's score, if any rule changes how that is read.
        rules = {each.keyword: routines[each.routine] for each in checks}
        self.score_rule = rules.get("score")
        self.last_space_rule = rules.get("last space")
        self.covers_rule = rules.get("covers")
        self.seats_rule = rules.get("seats")
        self.winners_rule = rules["winners"]
        self.confidants_rule = rules.get("confidants")
        self.left_out_rule = rules.get("left out")
        self.places_rule = rules.get("places")
        self.ranks_rule = rules.get("ranks")
        self.teams_rule = rules.get("teams")
        self.team_scores_rule = rules.get("team scores")
        self.teams_in_play_rule = rules.get("teams in play")
        self.keeps_score = keeps_score or self.score_rule is not None
        self.asks_forced_choices = asks_forced_choices
        self.checks = checks
        self.examples = examples
        # In the build that `check` runs, the numbers of the routines that have run.
        self.ran: set[int] = set()
        self.topologies = topologies
        self._number_things(things, topologies.atlas)
        self.map_names = map_names
        self.piles = piles
        self.piles_of: dict[int, list[int]] = {}
        for place, pile in enumerate(piles, self.size):
            self.piles_of.setdefault(pile.owner, []).append(place)
        self.sight = [HIDDEN] + [OPEN] * (self.size - 1) + [pile.sight for pile in piles]
        self.in_play: list[bool] = [place >= self.first_space for place in range(self.size)] + [
            p.in_play for p in piles
        ]
        self.holds = [range(self.first_space)] * self.size + [pile.holds for pile in piles]
        self.stocked = [(place, pile) for place, pile in enumerate(piles, self.size) if pile.stock]
        self.has_secrets = any(pile.sight != OPEN for pile in piles)
        self.unseen_piles = [place for place, pile in enumerate(piles, self.size) if pile.sight != OPEN]
        self.secret_piles = [place for place in self.unseen_piles if self.sight[place] == SECRET]
        self.hideable = sorted({thing for pile in piles if pile.sight != OPEN for thing in pile.holds})
        self.can_hide = set(self.hideable)
        self.pointing_at_hideable = [field for field in fields if field.may_hide]
        self.secrets = secrets
        # For `verify`: the lines of the story that tell of an action, as against those of a `say`.
        self.action_lines = action_lines
        self.hidden_fields = [field for field in fields if field.hidden]
        self.hides_anything = self.has_secrets or bool(self.hidden_fields)
        self.positions = [field for field in fields if field.position]
        self.drawn_fields = [field for field in fields if secrets and field.attribute in secrets.drawn]
        self.every_number = list(range(self.size))
        self.relations = [field for field in fields if field.relation]
        self.nowhere = [0] * self.size
        self.own_spaces = [0] * self.first_space + list(range(self.first_space, self.size))
        self.empty_places: list[list[int]] = [[]] * len(self.sight)
        self._named_fields: dict[str, list[Field]] = {}
        self._fields_about: dict[int, tuple[list[Field], list[Field]]] = {}

    def _number_things(self, things: list[Thing], atlas: Atlas) -> None:
        self.things = [Thing("nothing", "")]
        # By thing, the number of the first of its copies.
        self.first_copy = [0]
        self.keys = ["nothing"]
        kinds = ["Edge"] * (atlas.first_cell - atlas.first_unnamed)
        kinds += ["Space"] * (atlas.first_corner - atlas.first_cell) + ["Corner"] * (
            atlas.size - atlas.first_corner
        )
        spaces = [Thing(name, kind) for name, kind in zip(atlas.names, kinds, strict=True)]
        for thing in things + spaces:
            self.first_copy += [len(self.things)] * thing.copies
            self.things += [thing] * thing.copies
            key = thing.key or thing.name
            self.keys += [f"{key} {n}" if n > 1 else key for n in range(1, thing.copies + 1)]
        self.size = len(self.things)
        self.directions = [number for number, thing in enumerate(self.things) if thing.kind == "Direction"]
        self.first_space = atlas.first_space

    def text_of(self, thing: int) -> str:
        """Its flavour, its author's text, and the words made from its rules."""
        about = self.things[thing]
        return "\n".join(filter(None, [about.flavour, about.text, self.rules_of(thing)]))

    def rules_of(self, thing: int) -> str:
        """The words made from its rules. A thing that gives its own text has none."""
        return self.rules_texts().get(self.first_copy[thing], "")

    def alike(self, field: Field, players: int) -> list[list[int]]:
        """Stated hidden values change places among the copies of one thing, or else within one kind."""
        groups: dict[tuple[str, int], list[int]] = {}
        for owner in (each for each in field.owners or () if each not in self.seats[players:]):
            thing = self.things[owner]
            groups.setdefault((thing.kind, self.first_copy[owner] if thing.copies > 1 else 0), []).append(
                owner
            )
        return list(groups.values())

    def fields_about(self, thing: int) -> tuple[list[Field], list[Field]]:
        """The changing fields that a thing has to itself, and those that may point at it."""
        if thing not in self._fields_about:
            changing = [field for field in self.fields if field.attribute]
            own = [field for field in changing if field.owners and thing in field.owners and not field.shared]
            self._fields_about[thing] = (own, [field for field in changing if thing in field.points_at])
        return self._fields_about[thing]

    def named_fields(self, owner: int) -> list[Field]:
        """Those that a view reports for a thing, or with 0 for the game."""
        kind = self.things[owner].kind
        if kind not in self._named_fields:
            own = (
                each for each in self.fields if (owner == 0 if each.owners is None else owner in each.owners)
            )
            self._named_fields[kind] = [each for each in own if each.name]
        return self._named_fields[kind]

    def place_name(self, place: int) -> str:
        if place < self.size:
            return self.keys[place]
        pile = self.piles[place - self.size]
        return f"{self.keys[pile.owner]}'s {pile.name}" if pile.owner else pile.name
