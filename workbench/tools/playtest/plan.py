"""The specification of a playtest: versions, scenarios, bot and seeds. It is all that a worker is sent."""

from attrs import Factory, frozen

from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.games import fingerprint


@frozen
class Version:
    """The rules as given, with a pack to compare, or with one value of a sweep."""

    label: str
    sources: Sources
    key: str = Factory(lambda version: fingerprint(version.sources, False, False), takes_self=True)


@frozen
class Deal:
    """One game's settings. Every version plays the same deals."""

    number: int
    seed: int
    scenario: str
    players: int


@frozen
class Plan:
    """The first version is the rules as given. `sweep` says what the others vary, if it is one value."""

    versions: tuple[Version, ...]
    scenarios: tuple[str, ...]
    players: tuple[int, ...]
    variants: tuple[str, ...]
    bot: str
    seed: int
    games: int
    sweep: str = ""
    native: bool = False
    # The scenarios to which all that the other versions change belongs, if it does.
    owners: tuple[str, ...] = ()
    # Without it only results are counted, which saves a build and a replay.
    is_traced: bool = True
    # If not 0, the run may stop after any multiple of so many games.
    looks_every: int = 0
    # For a trial of `--tune`, the win rate that is wanted.
    aim: float = 0

    def deal(self, number: int) -> Deal:
        """The scenarios and player counts take turns, so that a run that is cut short is still even."""
        lap, scenario = divmod(number, len(self.scenarios))
        players = self.players[(lap + scenario) % len(self.players)]
        return Deal(number, self.seed + number, self.scenarios[scenario], players)
