"""The objects of Tabletop Simulator's save format. x runs east, z north and y up, in inches."""

from collections.abc import Sequence

from ...session.scene import Json
from .pictures import File

TABLE_TOP = 1.0
# At this turn the top of an object's picture is to the north.
UPRIGHT = 180.0
SEAT_COLOURS = ("White", "Red", "Yellow", "Green", "Blue", "Purple", "Orange", "Pink", "Teal", "Brown")
_BOX, _CIRCLE, _SIX_SIDED = 0, 2, 1
# A tile with a square picture is this wide at a scale of 1.
_TILE_WIDTH = 2.0
_TRANSFORM = {
    **{"posX": 0.0, "posY": TABLE_TOP + 1, "posZ": 0.0, "rotX": 0.0, "rotY": UPRIGHT, "rotZ": 0.0},
    **{"scaleX": 1.0, "scaleY": 1.0, "scaleZ": 1.0},
}


def plain(text: str) -> str:
    """The program reads what is in square brackets as markup, and has no way to escape it."""
    return text.replace("[", "(").replace("]", ")")


def thing(sort: str, name: str = "", description: str = "", **more: object) -> Json:
    return {
        "Name": sort,
        "Transform": dict(_TRANSFORM),
        "Nickname": plain(name),
        "Description": plain(description),
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        **{"Locked": False, "Grid": False, "Snap": True, "Autoraise": True, "Sticky": True, "Tooltip": True},
        **{"LuaScript": "", "LuaScriptState": "", "XmlUI": ""},
        **more,
    }


def moved(state: Json, **transform: float) -> Json:
    return state | {
        "Transform": state["Transform"] | {key: round(float(each), 3) for key, each in transform.items()}
    }


def scaled(state: Json, scale: float) -> Json:
    return moved(state, scaleX=scale, scaleZ=scale)


def card(name: str, sheet: int, index: int, face: File, back: File, size: tuple[int, int]) -> Json:
    """`index` counts from 0 along the rows of a sheet of that `size`."""
    custom = {"FaceURL": face, "BackURL": back, "NumWidth": size[0], "NumHeight": size[1]}
    custom |= {"BackIsHidden": True, "UniqueBack": False}
    return thing(
        "Card",
        name,
        CardID=100 * sheet + index,
        CustomDeck={str(sheet): custom},
        SidewaysCard=False,
        HideWhenFaceDown=True,
        Hands=True,
    )


def deck(name: str, cards: Sequence[Json], is_face_down: bool) -> Json:
    """`cards` go from the top down. The format lists them as they lie face down, and has no deck of one."""
    turn = 180 * is_face_down
    if len(cards) == 1:
        return moved(cards[0] | {"Description": plain(name)}, rotZ=turn)
    listed = [moved(each, rotZ=turn) for each in (cards if is_face_down else reversed(cards))]
    state = thing(
        "Deck",
        name,
        DeckIDs=[each["CardID"] for each in listed],
        CustomDeck={key: sheet for each in listed for key, sheet in each["CustomDeck"].items()},
        ContainedObjects=listed,
        SidewaysCard=False,
        # Or its own name would be hidden.
        HideWhenFaceDown=False,
        Hands=False,
    )
    return moved(state, rotZ=turn)


def tile(name: str, front: File, back: File, width: float, is_round: bool) -> Json:
    custom = {"Type": _CIRCLE if is_round else _BOX, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    image = {"ImageURL": front, "ImageSecondaryURL": back, "WidthScale": 0.0, "CustomTile": custom}
    return resized(thing("Custom_Tile", name, CustomImage=image), width)


def resized(tile: Json, width: float) -> Json:
    return scaled(tile, width / _TILE_WIDTH)


def custom_die(name: str, description: str, picture: File) -> Json:
    image = {
        "ImageURL": picture,
        "ImageSecondaryURL": "",
        "WidthScale": 0.0,
        "CustomDice": {"Type": _SIX_SIDED},
    }
    return thing("Custom_Dice", name, description, CustomImage=image)


def bag(name: str, contents: Sequence[Json]) -> Json:
    return thing("Bag", name, ContainedObjects=list(contents), ColorDiffuse={"r": 0.55, "g": 0.4, "b": 0.26})


def dial(name: str, value: int) -> Json:
    # It holds a 32-bit number.
    value = max(-(2**31), min(value, 2**31 - 1))
    return moved(thing("Counter", name, Counter={"value": value}), rotY=0, scaleX=0.6, scaleY=0.6, scaleZ=0.6)


def booklet(name: str, pdf: File) -> Json:
    return thing(
        "Custom_PDF", name, CustomPDF={"PDFUrl": pdf, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    )


def hand_zone(seat: int, x: float, z: float) -> Json:
    zone = thing("HandTrigger", FogColor=SEAT_COLOURS[seat], Locked=True)
    return moved(zone, posX=x, posY=4, posZ=z, rotY=0 if z < 0 else 180, scaleX=15, scaleY=8, scaleZ=6)
