"""Dragon Battle, played through the public interface, agrees with the arithmetic written out here."""

import json
import random
import re
from collections import Counter
from itertools import permutations, product
from pathlib import Path
from typing import NamedTuple

import pytest

from rulewright.compiler import load
from rulewright.workbench import cli

README = Path(__file__).parents[1] / "games" / "dragon-battle" / "README.md"
OWN_HAND = "My own hand"

ETHERS = ["Fire", "Water", "Lightning", "Shadow"]
# By Level: basic Attack, enhanced Attack, Initiative, Boost, Armor. A Stride has no Attack.
DESIGNS = {
    "Lance": [(3, 6, 1, 1, 1), (4, 8, 2, 2, 2), (6, 11, 3, 2, 3), (7, 13, 4, 3, 4)],
    "Ward": [(2, 4, 4, 1, 2), (3, 5, 5, 2, 3), (4, 7, 6, 3, 4), (5, 10, 7, 4, 5)],
    "Surge": [(2, 3, 2, 2, 1), (3, 5, 3, 3, 2), (4, 7, 4, 5, 3), (6, 9, 5, 6, 4)],
    "Stride": [(0, 0, 5, 1, 2), (0, 0, 6, 2, 3), (0, 0, 8, 3, 4), (0, 0, 9, 5, 5)],
}
NAMES = [f"{ether} {design}" for design in DESIGNS for ether in ETHERS]
SETS = ["First", "Second"]
ROLES = [(role, which) for role in ("Spell", "Element", "Boost") for which in SETS]


class Dragon(NamedTuple):
    ether: str
    initiative: int
    early_damage: int
    armor: dict
    tiers: list


DRAGONS = {
    "Cinderjaw": Dragon("Fire", 10, 5, {"Fire": 3}, [(17, 25), (22, 19), (27, 12)]),
    "Tidecoil": Dragon("Water", 13, 7, {"Water": 4, "Shadow": 2}, [(19, 28), (24, 22), (29, 14)]),
    "Stormcrest": Dragon("Lightning", 12, 9, {"Lightning": 2, "Water": 1}, [(16, 24), (23, 20), (30, 13)]),
    "Duskmaw": Dragon(
        "Shadow", 9, 4, {"Shadow": 5, "Lightning": 3, "Fire": 2}, [(21, 27), (26, 23), (31, 11)]
    ),
}


class Card(NamedTuple):
    ether: str
    needs: str | None
    marking: str | None
    basic: int
    enhanced: int
    initiative: int
    boost: int
    armor: int


def card_at(name, level):
    ether, design = name.split()
    needs = {"Lance": ETHERS[(ETHERS.index(ether) + 1) % 4], "Ward": ether, "Surge": "Shadow"}.get(design)
    return Card(ether, needs, ether if design == "Ward" else None, *DESIGNS[design][level - 1])


def soak_of(card, dragon, variants):
    if card.marking != dragon.ether:
        return card.armor
    return card.armor + 1 if "Glass Cannon" in variants else card.armor * 2


class Plan(NamedTuple):
    """`roles` and `aims` are sets of (key, value) pairs; `fuse` is (top, bottom, Ether) or empty."""

    roles: frozenset
    aims: frozenset
    fuse: tuple


def exchange(plan, hand, dragon):
    """Total Attack after Armor, Total Initiative, the Tier reached and Total Damage."""
    roles, totals, enhancers = dict(plan.roles), Counter(), set()
    for which in SETS:
        spell, element, boost = (hand.get(roles.get((role, which))) for role in ("Spell", "Element", "Boost"))
        ether = element and element.ether
        if plan.fuse and roles.get(("Element", which)) == plan.fuse[0]:
            ether = plan.fuse[2]
        if element and spell.needs == ether:
            totals["Attack"] += spell.enhanced
            enhancers.add(ether)
        elif spell:
            totals["Attack"] += spell.basic or 1
        if element:
            totals["Initiative"] += element.initiative
        if boost:
            totals[dict(plan.aims)[which]] += boost.boost
    attack = max(0, totals["Attack"] - sum(dragon.armor.get(ether, 0) for ether in enhancers))
    tier = sum(attack >= hp for hp, _ in dragon.tiers)
    early = dragon.early_damage if totals["Initiative"] < dragon.initiative else 0
    return attack, totals["Initiative"], tier, early + (dragon.tiers[tier - 1][1] if tier else 0)


def legal_plans(hand, may_fuse):
    pairs = [(top, bottom) for top, bottom in permutations(hand, 2) if hand[top].ether == hand[bottom].ether]
    fuses = [(*pair, ether) for pair in pairs for ether in ETHERS] if may_fuse and len(hand) > 2 else []
    for fuse in [(), *fuses]:
        usable = [name for name in hand if name not in fuse[1:2]]
        count = min(6, len(usable))
        for filled in {frozenset(others) for others in permutations(ROLES[2:], max(0, count - 2))}:
            roles = [*ROLES[: min(2, count)], *filled]
            boosted = [which for role, which in roles if role == "Boost"]
            for names in permutations(usable, count):
                if not fuse or fuse[0] in names:
                    for aims in product(("Attack", "Initiative"), repeat=len(boosted)):
                        yield Plan(pairs_of(roles, names), pairs_of(boosted, aims), fuse)


def pairs_of(keys, values):
    return frozenset(zip(keys, values, strict=True))


def plan_told_in(story):
    """Read from the narration, because a choice with one option is never asked."""
    text = "\n".join(story)
    roles = re.findall(r"^(.+) became the (Spell|Element|Boost) of your (\w+) Set$", text, re.MULTILINE)
    aims = re.findall(r"to the (Attack|Initiative) of your (\w+) Set", text)
    fuses = re.findall(r"^(.+) was Fused over (.+), to count as (\w+)$", text, re.MULTILINE)
    assert len(fuses) <= 1
    return Plan(
        frozenset(((role, which), name) for name, role, which in roles),
        frozenset((which, aim) for aim, which in aims),
        fuses[0] if fuses else (),
    )


@pytest.fixture(scope="module")
def game():
    return load("dragon-battle")


def labels(state):
    return [str(option) for option in state.decision.options]


def pick(state, *answers):
    for answer in answers:
        state.choose(labels(state).index(str(answer)))


def asks(state, words):
    return state.decision is not None and state.decision.prompt.startswith(words)


def is_planning(state):
    return state.decision is not None and not asks(state, ("Which card do you Downgrade", "For your score"))


def with_own_hand(game, levels, scenario="Cinderjaw", variants=()):
    state = game.start(1, scenario, variants=[OWN_HAND, *variants], narrate=True)
    for name, level in levels.items():
        pick(state, name, level)
    if len(levels) < 8:
        pick(state, "No more")
    return state


def pile(view, name):
    return next(each["things"] for each in view["piles"] if each["name"] == name)


def totals(state):
    fields = state.view(0)["fields"]
    return tuple(
        fields[name] for name in ("total attack", "total initiative", "tier reached", "total damage")
    )


def totals_told_in(story):
    """The same four figures as `totals`, from the narration, which is far quicker to get than a view."""
    patterns = [
        r"Attack (\d+) (?:reached|fell short)",
        r"Total Initiative (\d+)",
        r"reached Tier (\d)",
        r"for (\d+) Early Damage",
        r"Total Damage is (\d+)",
    ]
    found = [re.search(pattern, "\n".join(story)) for pattern in patterns]
    attack, initiative, tier, early, damage = (int(each[1]) if each else 0 for each in found)
    return attack, initiative, tier, damage if tier else early


def check_exchange(state, hand, dragon, variants):
    """For a game whose sets are complete. Gives the plan that was played."""
    story = state.story(0)
    plan = plan_told_in(story)
    assigned = {name for _, name in plan.roles}
    assert len(assigned) == len(plan.roles) == min(6, len(hand) - bool(plan.fuse))
    assert not plan.fuse or (plan.fuse[0] in assigned and plan.fuse[1] not in assigned)
    expected = exchange(plan, hand, dragon)
    assert totals_told_in(story) == expected
    *_, tier, damage = expected
    if tier and sum(soak_of(card, dragon, variants) for card in hand.values()) >= damage:
        assert state.outcome is None or state.outcome.result == "won"
    else:
        assert state.outcome[:3] == ("lost", (0,), ())
    return plan


def play_out(state, levels, held, dragon, variants, chance):
    """Plays at random, checking each stage. `levels` has every card, with 0 for a Trashed one."""
    hand = {name: card_at(name, levels[name]) for name in held}
    while is_planning(state):
        assert "Cavalier" not in variants or "Fuse" not in labels(state)
        state.choose(chance.randrange(len(state.decision.options)))
    expected = exchange(check_exchange(state, hand, dragon, variants), hand, dragon)
    assert totals(state) == expected
    if state.outcome and state.outcome.result == "lost":
        return "lost"
    left = expected[-1]
    soaks = {name: soak_of(card, dragon, variants) for name, card in hand.items()}
    while left > 0:
        name = chance.choice(sorted(soaks))
        if len(soaks) > 1:
            assert sorted(labels(state)) == sorted(f"{each} (Soaks {soak})" for each, soak in soaks.items())
            pick(state, f"{name} (Soaks {soaks[name]})")
        left -= soaks.pop(name)
        levels = levels | {name: levels[name] - 1}
    while asks(state, "For your score"):
        pick(state, levels[re.search(r"Level is (.+)\?", state.decision.prompt)[1]] or "Trashed")
    assert state.outcome[:3] == ("won", (sum(levels.values()),), (0,))
    return "won"


VARIANTS = [(), ("Cavalier",), ("Glass Cannon",), ("Cavalier", "Glass Cannon")]


def test_there_is_a_scenario_for_each_dragon(game):
    assert list(game.scenarios) == list(DRAGONS)


@pytest.mark.parametrize("scenario", DRAGONS)
def test_random_play_of_random_deals(game, scenario):
    results = Counter()
    for seed in range(160):
        variants = VARIANTS[seed % 4]
        state = game.start(seed, scenario, variants=variants, narrate=True)
        view = state.view(0)
        levels = {name: view["things"][name]["fields"]["level"] for name in NAMES}
        held = pile(view, "hand")
        assert (len(held), len(pile(view, "discards")), pile(view, "deck")) == (7, 9, [])
        assert set(levels.values()) <= {2, 3, 4}
        results[play_out(state, levels, held, DRAGONS[scenario], variants, random.Random(seed))] += 1
    assert results["won"] and results["lost"]


@pytest.mark.parametrize("size", range(9))
def test_random_play_of_entered_hands(game, size):
    chance, results = random.Random(size), Counter()
    for scenario, variants in list(product(DRAGONS, VARIANTS)) * (1 + size // 2):
        held = chance.sample(NAMES, size)
        levels = {name: chance.choice([1, 2, 3, 4, 4, 4] if name in held else range(5)) for name in NAMES}
        state = with_own_hand(game, {name: levels[name] for name in held}, scenario, variants)
        results[play_out(state, levels, held, DRAGONS[scenario], variants, chance)] += 1
    assert results["lost"]
    assert results["won"] or size < 7


@pytest.mark.parametrize("penalty", range(1, 10))
def test_the_time_penalty_sets_the_size_of_the_hand(game, penalty):
    state = game.start(penalty, variants=["Choose the time penalty"])
    pick(state, penalty)
    assert len(pile(state.view(0), "hand")) == 16 - 7 - penalty


def test_the_deal_is_even(game):
    held, levels = Counter(), Counter()
    for seed in range(300):
        view = game.start(seed).view(0)
        held.update(pile(view, "hand"))
        levels.update(view["things"][name]["fields"]["level"] for name in NAMES)
    # Each margin is four standard deviations of the binomial count.
    assert all(abs(held[name] - 300 * 7 / 16) < 35 for name in NAMES)
    assert abs(levels[3] - 2400) < 139 and abs(levels[2] - 1200) < 120 and abs(levels[4] - 1200) < 120


def ends_of(state, goes_on):
    if not goes_on(state):
        yield state
        return
    for index in range(len(state.decision.options)):
        branch = state.copy()
        branch.choose(index)
        yield from ends_of(branch, goes_on)


@pytest.mark.parametrize(
    ("held", "scenario", "variants"),
    [
        ([], "Cinderjaw", ()),
        (["Fire Stride"], "Cinderjaw", ()),
        (["Fire Lance", "Fire Ward"], "Cinderjaw", ()),
        (["Shadow Lance", "Fire Ward", "Fire Surge"], "Duskmaw", ()),
        (["Fire Lance", "Lightning Ward", "Water Lance", "Water Ward"], "Stormcrest", ()),
        (
            ["Shadow Lance", "Fire Ward", "Fire Stride", "Water Surge", "Shadow Stride"],
            "Cinderjaw",
            VARIANTS[3],
        ),
        (
            ["Fire Lance", "Lightning Lance", "Water Ward", "Shadow Surge", "Shadow Stride", "Water Stride"],
            "Tidecoil",
            ["Cavalier"],
        ),
    ],
)
def test_every_way_to_build_the_sets(game, held, scenario, variants):
    hand = {name: card_at(name, 4) for name in held}
    ends = ends_of(with_own_hand(game, dict.fromkeys(held, 4), scenario, variants), is_planning)
    plans = Counter(check_exchange(end, hand, DRAGONS[scenario], variants) for end in ends)
    assert plans == Counter(legal_plans(hand, may_fuse="Cavalier" not in variants))


@pytest.mark.parametrize("variants", [(), ("Glass Cannon",)])
def test_every_way_to_soak(game, variants):
    levels = {"Fire Lance": 4, "Water Lance": 4, "Water Stride": 1, "Lightning Stride": 3, "Fire Ward": 2}
    state = with_own_hand(game, levels, variants=variants)
    pick(state, "Don't Fuse", "Fire Lance", "Water Lance", "Water Stride", "Lightning Stride", "Fire Ward")
    pick(state, "Attack")
    assert totals(state) == (13 + 13 + 2, 5 + 8, 3, 12)
    soaks = {
        name: soak_of(card_at(name, level), DRAGONS["Cinderjaw"], variants) for name, level in levels.items()
    }
    expected = Counter(
        sum(levels.values()) - count
        for count in range(1, 6)
        for order in permutations(soaks.values(), count)
        if sum(order[:-1]) < 12 <= sum(order)
    )
    scores = Counter()
    for end in ends_of(state, lambda each: asks(each, "Which card do you Downgrade")):
        pick(end, *["Trashed"] * 11)
        scores[end.outcome.scores[0]] += 1
    assert scores == expected


def test_the_table_shows_each_cards_present_figures(game):
    for level, held in product(range(1, 5), (NAMES[:8], NAMES[8:])):
        things = with_own_hand(game, dict.fromkeys(held, level)).view(0)["things"]
        for name in held:
            card = card_at(name, level)
            assert {field: things[name]["fields"][field] for field in things[name]["shown"]} == {
                "level": level,
                "ether": card.ether,
                "attack": card.basic,
                "enhanced": card.enhanced,
                "needs": card.needs,
                "initiative": card.initiative,
                "boost": card.boost,
                "soak": soak_of(card, DRAGONS["Cinderjaw"], ()),
            }


def test_the_pack_in_the_readme_replaces_stand_ins(tmp_path):
    (rules,) = re.findall(r"```rules.*?\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "pack.rules").write_text(rules, encoding="utf-8")
    game = load("dragon-battle", packs=[tmp_path])
    assert list(game.scenarios) == [*DRAGONS, "Ashwing"]
    offered = set(labels(game.start(1, variants=[OWN_HAND])))
    assert offered == {*NAMES, "Riptide", "No more"} - {"Water Stride"}

    state = with_own_hand(game, {"Fire Lance": 4, "Riptide": 3, "Shadow Ward": 1})
    pick(state, "Fire Lance", "Riptide", "Shadow Ward")
    assert totals(state) == (8 + 4, 4, 2, 5 + 7)
    assert labels(state) == ["Fire Lance (Soaks 4)", "Shadow Ward (Soaks 2)", "Riptide (Soaks 6)"]


def test_only_the_fragments_seven_steps_are_marked_printed(capsys):
    assert cli.main(["check", "dragon-battle", "--provenance", "--json"]) == 0
    origins = json.loads(capsys.readouterr().out)["provenance"]
    steps = {each["source"].split(".")[0] for each in origins if each["provenance"] == "printed"}
    assert steps == {*"1234567", "Steps 1 to 7"}
    from_fans = {each["subject"] for each in origins if each["source"] == "from fans' accounts"}
    assert from_fans >= {"Cavalier", "Glass Cannon", "Element", "count the score", "downgrade (card: Card)"}
