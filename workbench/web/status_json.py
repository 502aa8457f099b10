"""What stays in sight over the table, as JSON: clocks, the objective, the last verdict and the look."""

from colorsys import hls_to_rgb, rgb_to_hls

from attrs import asdict

from rulewright.runtime import State

from ..session.scene import Json, cards_on_show, roles_in
from ..session.status import status_of, verdict_in
from ..text.looks import css_colour

# The lightness of each of the page's colours, and the most saturation. Text stays legible whatever the hue.
_SHADES = {
    "--felt": (0.2, 0.38),
    "--felt-deep": (0.125, 0.38),
    "--on-felt": (0.94, 0.25),
    "--on-felt-soft": (0.8, 0.22),
    "--accent": (0.25, 0.5),
}


def status_json(state: State, seat: int, view: Json) -> Json:
    """`view` is that seat's."""
    status = status_of(state, seat, view)
    return {
        "clocks": [*map(asdict, status.clocks)],
        "goals": [
            {"way": each.way, "text": each.text, "isMet": each.is_met, "progress": each.progress}
            for each in status.goals
        ],
        "cards": cards_on_show(view),
        "roles": roles_in(view),
        "look": _look(view),
    }


def verdict_json(state: State, seat: int) -> Json | None:
    found = verdict_in(state, seat)
    return asdict(found) if found else None


def _look(view: Json) -> dict[str, str]:
    """Shades of the scenario's colour, or else of the game's."""
    things = view["things"]
    owners = [things.get(view["scenario"]), *(each for each in things.values() if each["kind"] == "Game")]
    colours = (css_colour(each["fields"].get("colour", "")) for each in owners if each)
    colour = next(filter(None, colours), "")
    if not colour:
        return {}
    hue, _, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    shades = {name: hls_to_rgb(hue, light, min(saturation, most)) for name, (light, most) in _SHADES.items()}
    return {name: f"#{bytes(round(255 * part) for part in shade).hex()}" for name, shade in shades.items()}
