"""A one-sentence description of each built-in statement, clause and expression.

In a form, round brackets are gaps, and what stands in square brackets may be left out.
"""

import re
from functools import cache

from rulewright.compiler.api.rules import Phrase

STATEMENTS = {
    "set (field) to (value)": "Gives a field, a name made by `let`, or an item of a list a new value.",
    "add (value) to (field) [up to (most)]": "Makes a number bigger, or puts something at the end of a list.",
    "remove (value) from (list)": "Takes something out of a list.",
    "lower (field) by (number) [down to (least)]": "Makes a number smaller, but not past the limit.",
    "put (things) on (place)": "Moves things onto a space, or onto the top of a pile.",
    "put (things) in (place)": "Moves things to the bottom of a pile.",
    "put (things) at position (number) of (pile)": "Moves things into a pile. 1 is the top.",
    "remove (things) from play": "Takes things off the table. They become spare.",
    "shuffle (pile)": "Mixes a pile, so that nobody knows its order.",
    "reveal (things)": "Shows everyone hidden things, or a hidden field until it is next set.",
    "show (things) to (player)": "Shows one player hidden things, or a hidden field.",
    "lay (map) at (space) [turned (quarters)]": "Lays a map with its top left corner on that space.",
    "let (name) be (value)": "Gives a value a one-word name, until the end of the block.",
    "if (test):": "Does the block only if the test holds.",
    "otherwise [if (test)]:": "What happens when the `if`, `may` or `choose` above it didn't.",
    "for each (name) in (list):": "Does the block for each item: in order, `in chosen order` or `at once`.",
    "repeat [(number) times]:": "Does the block that many times, or until something stops it.",
    "while (test):": "Does the block again and again, for as long as the test holds.",
    "stop repeating": "Leaves the nearest `repeat`, `while` or `for each`.",
    "choose (name) from (list)": "Asks for one item. With none, the rest of the block is skipped.",
    "choose up to (number) (name) from (list)": "Asks for several. So do `choose 2 ...`, `choose any ...`.",
    "choose any (name) from (list), such that (test)": "Asks for several, which together pass the test.",
    "finish by score, then by (number)": "Ends the scenario, and breaks ties. Each player is `it`.",
    "(someone) chooses (name) from (list)": "Asks someone other than the actor.",
    "may (action)": "Offers an action or a choice, which the player may decline.",
    "if you do:": "What happens when the `may` above it was accepted.",
    "choose:": "A menu, made of the `option` and `offer` lines under it.",
    "option (label):": "An entry of a menu, and what it does.",
    "offer (action)": "An entry of a menu, for as long as the action can be done.",
    "as (someone):": "Does the block with another actor.",
    "carry out (effect)": "Does what a thing's effect says.",
    "until (moment):": "Makes the clauses under it apply for a while, such as `until the end of turn:`.",
    "at (moment):": "Does the block later, such as `at the end of the next turn of actor:`.",
    "simultaneously:": "Does the whole block at one moment: rules about its actions wait until it ends.",
    "say (text)": "Tells the players something. Braces are filled in.",
    "end (action)": "Leaves the running action or phase of that name, such as `end turn`.",
    "requires (test)": "At the top of an action: it can be done only if the test holds.",
    "costs (action)": "At the top of an action: it can be done only if all its costs can be paid in full.",
    "give (value)": "Ends a value, a test or an action with its result.",
    "finally:": "At the end of an action: what happens however it ends.",
}

CLAUSES = {
    "cannot (action)": "Forbids an action. Add `, if ...` or `, unless ...` to say when.",
    "allow (action), despite rule (name)": "Makes an exception to a rule that forbids something.",
    "when (action):": "Changes the parts of an action as it happens, such as its amount.",
    "instead of (action):": "Replaces an action with the block.",
    "before (action):": "Does the block just before each such action or phase.",
    "after (action):": "Does the block just after each such action or phase.",
    "as soon as (test):": "Does the block each time that the test turns true.",
    "change (value):": "Modifies a value or field while the rule applies, as in `add 1` or `at most 3`.",
    "hint (name):": "Tells bots what a position is worth. It never affects play.",
}

EXPRESSIONS = {
    "yes": "The value of a test that holds.",
    "no": "The value of a test that doesn't hold.",
    "nothing": "No thing at all.",
    "actor": "Whoever is acting.",
    "game": "The game itself, as a thing.",
    "if (test) then (value) else (value)": "One of two values.",
    "(test) and (test)": "Whether both hold. Between things or lists, it joins them into one list.",
    "(test) or (test)": "Whether either holds. After `is`, it names alternatives: `is Red or Blue`.",
    "not (test)": "Whether the test doesn't hold.",
    "can (action)": "Whether the action could be done now.",
    "during (action)": "Whether such an action or phase is under way.",
    "(value) is (value)": "Whether the two are the same. Every test with `is` also has an `is not`.",
    "(thing) is a (kind)": "Whether the thing is of that kind, or a copy of that thing.",
    "(thing) is like (thing)": "Whether the two are copies of the same thing.",
    "(number) is exactly (number)": "As `is`. In `as soon as`, the number must land there, and not pass it.",
    "(number) < (number)": "Whether the first is less.",
    "(number) <= (number)": "Whether the first is at most the second.",
    "(number) > (number)": "Whether the first is more.",
    "(number) >= (number)": "Whether the first is at least the second.",
    "(number) + (number)": "The sum. Between texts in quotes, it joins them.",
    "(number) - (number)": "The difference.",
    "(number) * (number)": "The product.",
    "(number) / (number)": "The first divided by the second, rounded down.",
    "(number) modulo (number)": "What is left over when the first is divided by the second.",
    "- (number)": "The number with the other sign.",
    "absolute value of (number)": "The number without its sign.",
    "difference between (number) and (number)": "How far apart they are, whichever is bigger.",
    "numbers from (number) to (number)": "Each whole number between the two, both included.",
    "sum of (numbers)": "The numbers added up.",
    "lowest of (numbers)": "The smallest number. There must be one.",
    "highest of (numbers)": "The biggest number. There must be one.",
    "(value) is in (list)": "Whether the list or pile holds it.",
    "(list) contains all of (list)": "Whether the first holds every item of the second, one for one.",
    "(pile) is empty": "Whether there is nothing in it.",
    "any (list)": "Whether there is at least one.",
    "no (list)": "Whether there is none.",
    "(list) without (value)": "The list with those items taken out, one for one.",
    "(kind) among (list)": "The items of the list that are of that kind, or copies of that thing.",
    "every (thing)": "All the copies of a thing, or all of a kind, whether or not they are in play.",
    "number of (list)": "How many there are.",
    "first [(number)] of (list)": "The first item, or the first few.",
    "top [(number)] of (pile)": "The top thing, or the top few.",
    "last of (list)": "The last item.",
    "bottom of (pile)": "The bottom thing.",
    "item (number) of (list)": "The item at that position, counting from 1.",
    "position of (value) in (list)": "Where it first comes, counting from 1; 0 if it isn't there.",
    "different (list)": "The list without its repeats.",
    "reversed (list)": "The list from back to front.",
    "all items of (lists)": "Several lists as one.",
    "(number) times (thing)": "A list that repeats the thing, such as `3 times Red`.",
    "[(name) in] (list) where (test)": "The items that pass the test, in which each is `it`.",
    "[(name) in] (list) with the lowest (number)": "The items that tie for the lowest number.",
    "[(name) in] (list) with the highest (number)": "The items that tie for the highest number.",
    "[(name) in] (list) ordered by (number)": "The items from the lowest number to the highest.",
    "[(name) in] (list) ordered by the highest (number)": "The items from the highest number down.",
    "[(name) in] (list) ordered by the lowest (number)": "The items from the lowest number up.",
    "(list) then (number)": "After `ordered by` or `with the highest`: settles ties by a further key.",
    "(list) then the highest (number)": "Settles ties in favour of the highest number.",
    "(list) then the lowest (number)": "Settles ties in favour of the lowest number.",
    "(value) for each (name) in (list)": "A list with one value for each item.",
    "a random number from (number) to (number)": "Rolls a die with those numbers.",
    "a random (list)": "One item, picked by chance.",
    "(number) rolls of (faces)": "Rolls so many dice with those faces.",
    "shuffled (list)": "The items in a random order.",
    "distance from (thing) to (thing)": "Steps apart, with diagonals, whatever is in the way.",
    "distance from (thing) to nearest of (spaces)": "The least distance to any of those spaces.",
    "neighbours of (thing)": "The spaces around it, with diagonals.",
    "side neighbours of (thing)": "The spaces that share a side with its own.",
    "space (direction) of (thing)": "The next space that way, or `nothing` at the edge.",
    "ray from (thing) going (direction)": "The spaces in a straight line from there to the edge.",
    "space at column (number) row (number)": "That space, counting from the top left.",
    "spaces marked (symbol) on (map) at (space) turned (quarters)": "The spaces that a range diagram covers.",
    "lines of (number) through (space)": "Each straight line of that length that takes in the space.",
    "(kind) at (space)": "Those that stand on the space.",
    "(things) in play": "Those that are on a space, or in a pile that is in play.",
    "(thing) is in play": "Whether it is on a space, or in a pile that is in play.",
    "(thing) is spare": "Whether it is on no space and in no pile.",
    "a spare (thing)": "A copy that is on no space and in no pile, or `nothing` if they have run out.",
    "(thing) is from the same pack as (thing)": "Whether one pack, or the game itself, declares both.",
    "(thing) is known to (player)": "Whether that player can tell where it is, or see that field.",
    "(player) is choosing": "Whether the game is waiting for that player.",
    "nothing is asked": "Whether the game is waiting for nobody.",
    "player (number)": "The player in that seat, counting from 1.",
    "player after (player)": "The next player round the table.",
}


def form_of(phrase: Phrase) -> str:
    """The key above that explains a built-in phrase."""
    shape = " ".join(part if isinstance(part, str) else "_" for part in phrase.parts)
    return _forms()[shape.replace(" is not ", " is ").replace(" is an ", " is a ")]


@cache
def _forms() -> dict[str, str]:
    forms = {}
    for form in STATEMENTS | EXPRESSIONS:
        for spelling in (re.sub(r"\[.*\]", "", form), re.sub(r"[\[\]]", "", form)):
            forms[" ".join(re.sub(r"\(\w+\)", "_", spelling).replace(" the ", " ").split())] = form
    return forms
