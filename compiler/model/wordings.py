"""How a phrase is put to players: its own `worded` text, or else its header, parted at the verb."""

from typing import NamedTuple

# A header that starts with any other word is taken for the name of something: "enemy turn".
VERBS = frozenset(
    """accuse activate add advance aim ask assign attack balance bank bet bid bite blast block boost break
    brew bring build burn bury buy call capture carry cast catch challenge charge chart check choose claim
    clear climb collect command compare count cover craft cross cure cut damage deal declare defeat defend
    deliver deploy destroy dig discard dismiss do dodge downgrade draft draw drink drive drop earn eat end
    enhance enter equip evaluate exchange exhaust explore feed fight fill find finish fire flee flip fly
    fold follow force fuse gain gather get give go grow guess guide halt harvest have heal hide hire hit
    hold hunt infect interact invoke join jump keep kill knock lay lead leap learn leave lick load lock look
    lose lower make mark mine mix mount move name open order pass pay perform pick place plant play prepare
    produce promote pull push put raise recover recruit reduce refill refresh remove repair reroll resolve
    rest return reveal ride roll run sacrifice sail save scatter score scout search sell send set settle
    shield shoot shove show shuffle slide soak sow spawn spend spin spread stack stand start steal step stop
    strike stun summon swap switch take threaten throw tie trade travel treat try turn unlock upgrade use
    visit vote wait wake walk wear wield win work wound""".split()
)
MODALS = frozenset({"can", "cannot", "could", "may", "must", "should", "will", "would"})
AUXILIARIES = MODALS | {"is", "are", "was", "were", "has", "have", "does", "do"}
PREPOSITIONS = frozenset(
    """about across after against along alongside among around as at before behind beside besides between
    beyond by during for from in inside into near of off on onto over through to toward towards under
    until up with within without""".split()
)
# What may stand before a list's name in a gap, as in `{each targets}`.
QUANTITIES = ("a", "each", "all", "no")


class Gap(NamedTuple):
    name: str
    quantity: str = ""


class Counted(NamedTuple):
    """A noun that agrees with the number before it, written `card(s)`."""

    noun: str


Piece = str | Gap | Counted
Pieces = tuple[Piece, ...]


class Sentence(NamedTuple):
    """With no `subject` it is an order, which the actor carries out. With no `verb` it is only a name."""

    subject: Pieces
    verb: str
    rest: Pieces


class Looks(NamedTuple):
    """What follows `worded` and `icon`."""

    wording: Pieces = ()
    icon: str = ""
    # A pack has replaced what the wording describes.
    is_stale: bool = False
    # Its comment is printed in place of its lines.
    is_explained: bool = False


def sentence_of(pieces: Pieces, is_order: bool) -> Sentence:
    """With `is_order`, a first word that is no article is sure to be a verb."""
    words = [piece.casefold() if isinstance(piece, str) else "" for piece in pieces]
    first, second = words[0], "".join(words[1:2])
    is_verb = first in VERBS and second != "of" and words != ["turn"]
    if is_order and str(pieces[0]).istitle() and first not in (*VERBS, "the", "") and second.endswith("s"):
        # A name, as in "Norman wakes".
        return Sentence(pieces[:1], second, pieces[2:])
    if first and first not in ("the", "a", "an", "each", "every", "no", "there", "it", "you"):
        if is_order or (second not in AUXILIARIES and (is_verb or second in ("the", "a", "an", "up", "out"))):
            return Sentence((), first, pieces[1:])
    at = next((at for at in range(1, len(words)) if _is_predicate(words[at - 1], words[at], at)), 0)
    return Sentence(pieces[:at], words[at], pieces[at + 1 :]) if at else Sentence((), "", pieces)


def _is_predicate(before: str, word: str, at: int) -> bool:
    if word in AUXILIARIES or not word or word in PREPOSITIONS:
        return word in AUXILIARIES
    if word.endswith("s") and not word.endswith("ss"):
        return not before or (word[:-1] in VERBS and before not in PREPOSITIONS | {"the"} and at > 1)
    return (word in VERBS and before.endswith("s")) or (at == 1 and not before and word in VERBS)


def table_label(looks: Looks, name: str) -> str:
    """What the tables call a field or a value. They put it beside its owner, so "of {owner}" is left out."""
    words = [*looks.wording]
    if words[-2:-1] == ["of"] and isinstance(words[-1], Gap):
        words = words[:-2]
    is_a_noun = words and all(isinstance(each, str) for each in words)
    return f"{looks.icon} {' '.join(map(str, words)) if is_a_noun else name}".strip()
