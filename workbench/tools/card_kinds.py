"""Decides which things count as cards in `print`, `playtest` and `verify`."""

from rulewright.runtime.schema import Schema

_FIXTURES = ("Direction", "Verdict", "Player", "Game", "Scenario", "Campaign", "Variant")


def cards_in(schema: Schema) -> list[int]:
    """The first copy of each thing that a pile is meant for. A `pile of Thing` is meant for none."""
    holds = {pile.holds for pile in schema.piles}
    meant = (each for each in holds if not any(schema.things[thing].kind in _FIXTURES for thing in each))
    return sorted(
        {schema.first_copy[thing] for each in meant for thing in each if thing < schema.first_space}
    )
