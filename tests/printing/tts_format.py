"""Checks a save against Tabletop Simulator's format.

The keys and types are those in its knowledge base's "Save File Format". That page lags behind
the program, so what is marked below was checked against other programs that write saves for it.
"""

import re

NUMBER = (int, float)
TRANSFORM = {f"{part}{axis}": NUMBER for part in ("pos", "rot", "scale") for axis in "XYZ"}
SHEET = {
    "FaceURL": str,
    "BackURL": str,
    "NumWidth": int,
    "NumHeight": int,
    "BackIsHidden": bool,
    "UniqueBack": bool,
}
IMAGE = {
    **{"ImageURL": str, "ImageSecondaryURL": str, "WidthScale": NUMBER, "CustomDice": {"Type": int}},
    "CustomTile": {"Type": int, "Thickness": NUMBER, "Stackable": bool, "Stretch": bool},
}
SCRIPTS = dict.fromkeys(["XmlUI", "LuaScript", "LuaScriptState"], str)
OBJECT = {
    **SCRIPTS,
    **dict.fromkeys(["Name", "Nickname", "Description", "FogColor", "GUID"], str),
    **dict.fromkeys(
        "Locked Grid Snap Autoraise Sticky Tooltip HideWhenFaceDown Hands SidewaysCard".split(), bool
    ),
    **{"Transform": TRANSFORM, "ColorDiffuse": dict.fromkeys("rgb", NUMBER), "CardID": int, "DeckIDs": [int]},
    **{"CustomDeck": {int: SHEET}, "CustomImage": IMAGE, "Counter": {"value": int}},
    # Not on that page.
    "CustomPDF": {"PDFUrl": str, "PDFPassword": str, "PDFPage": int, "PDFPageOffset": int},
}
OBJECT["ContainedObjects"] = [OBJECT]
SAVE = {
    **SCRIPTS,
    **dict.fromkeys("SaveName GameMode Date Table TableURL Sky Note Rules VersionNumber".split(), str),
    **{"Gravity": NUMBER, "PlayArea": NUMBER, "ObjectStates": [OBJECT]},
    "Hands": {"Enable": bool, "DisableUnused": bool, "Hiding": int},
    "TabStates": {int: {"title": str, "body": str, "color": str, "id": int}},
    # Not on that page.
    "Tags": [str],
}
# What each sort of object must have. The page's list of names lacks those of the last two lines.
NEEDS = {
    **{f"Die_{sides}": set() for sides in (4, 6, 8, 10, 12, 20)},
    **{"Card": {"CardID", "CustomDeck"}, "Deck": {"DeckIDs", "CustomDeck", "ContainedObjects"}, "Bag": set()},
    **{"Custom_Tile": {"CustomImage"}, "Custom_Dice": {"CustomImage"}, "Custom_PDF": {"CustomPDF"}},
    **{"HandTrigger": {"FogColor"}, "Counter": {"Counter"}},
}


def conform(value, schema):
    if isinstance(schema, dict):
        for key, each in value.items():
            conform(each, schema[int if key.isdigit() else key])
    elif isinstance(schema, list):
        assert isinstance(value, list)
        for each in value:
            conform(each, schema[0])
    else:
        assert type(value) in (schema if isinstance(schema, tuple) else [schema]), (value, schema)


def everything_in(states):
    return [found for each in states for found in (each, *everything_in(each.get("ContainedObjects", ())))]


def check(save):
    conform(save, SAVE)
    states, sheets = everything_in(save["ObjectStates"]), {}
    assert len({each["GUID"] for each in states if re.fullmatch("[0-9a-f]{6}", each["GUID"])}) == len(states)
    for each in states:
        assert NEEDS[each["Name"]] <= each.keys() and each["Transform"].keys() == TRANSFORM.keys()
        assert not any(each[key] for key in SCRIPTS)
        for key, sheet in each.get("CustomDeck", {}).items():
            assert sheets.setdefault(key, sheet) == sheet
            assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
        # A card's hundreds are the key of its sheet, and the rest its place there.
        for card in each.get("DeckIDs", [each["CardID"]] if "CardID" in each else []):
            sheet = each["CustomDeck"][str(card // 100)]
            assert card % 100 < sheet["NumWidth"] * sheet["NumHeight"] and sheet["BackIsHidden"]
        if each["Name"] == "Deck":
            assert (
                each["DeckIDs"] == [card["CardID"] for card in each["ContainedObjects"]]
                and each["DeckIDs"][1:]
            )
