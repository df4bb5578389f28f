"""Each bundled deck, broken in many ways: every mistake gets its own message."""

import pytest
from drafts import Draft

from cardgen.deck import load
from cardgen.playtest.check import check_deck

ORDER = "Members must touch left, right, above or below: a diagonal does not count."
ONE_CARD = "Give each place exactly one card."
MARKED = "A different back would show the other players what you hold."
COUNT = "Add or remove cards, or change this check."
NEVER = "This effect can never happen:"


def card(card_id, **fields):
    return lambda deck: deck.card(card_id).update(fields)


def family(name, **fields):
    return lambda deck: deck.families[name].update(fields)


def game(**fields):
    return lambda deck: deck.game.update(fields)


def variant(name, **fields):
    return lambda deck: deck.game["variants"][name].update(fields)


# The change, then the code, card, message and hint of one diagnostic that it must cause.
NEIGHBORZ = [
    (lambda deck: deck.drop(id="johnson-son"), "place-empty|None|The johnson tree has no card for 'son'.|"
     "Add a card with 'family: johnson' and 'member: son', or take it out of the tree."),
    (lambda deck: deck.drop(id="baker-son"),
     f"wrong-count|None|The deck has 9 cards with type=family,family=baker, but should have 10.|{COUNT}"),
    (card("nap-time", count=9), f"wrong-count|None|The deck has 78 cards, but should have 72.|{COUNT}"),
    (card("johnson-son", count=2), f"place-taken|johnson-son|There are 2 copies of the johnson son.|{ONE_CARD}"),
    (card("johnson-son", member="daughter"),
     f"place-taken|johnson-son|Card johnson-daughter is already the johnson daughter.|{ONE_CARD}"),
    (card("johnson-son", member="sun"),
     "unknown-member|johnson-son|The johnson tree has no place for 'sun'.|Did you mean 'son'?"),
    (card("johnson-son", family="jonson"),
     "unknown-family|johnson-son|There is no family 'jonson'.|Did you mean 'johnson'?"),
    (card("johnson-son", member=None),
     "field-required|johnson-son|It has no member.|Every card with type=family needs one."),
    (card("nap-time", type="acton"), "value-not-allowed|nap-time|Its type can't be 'acton'.|Did you mean 'action'?"),
    (card("nap-time", back="other.svg"),
     f"not-the-same|nap-time|Its back is 'other.svg', but other cards have 'back.svg'.|{MARKED}"),
    (lambda deck: [deck.card(one).update(name="Sam") for one in ("baker-daughter", "baker-son")],
     "not-unique|baker-son|Its name 'Sam' is also that of card baker-daughter.|Change one of them."),
    (family("baker", starters=[]),
     "no-starter|None|Nobody can start the baker family.|Say who may be played first: 'starters: [grandmother]'."),
    (family("baker", starters=["mothr"]),
     "unknown-member|None|The starter 'mothr' is not in the baker tree.|Did you mean 'mother'?"),
    (lambda deck: deck.families["baker"].update(color=deck.families["johnson"]["color"].upper()),
     "same-color|None|The baker and johnson families have the same colour.|"
     "Players know a family by its colour: choose another."),
    (family("baker", color=None),
     "bad-value|None|'color' can't be ''.|Write a name such as teal, or a code in quotes: \"#e8590c\"."),
    (lambda deck: deck.redraw("baker", "teen-daughter  teen-son", ". ."),
     "unreachable-member|None|In the baker tree, daughter, son, baby-daughter, baby-son can't be reached from "
     f"grandmother.|{ORDER}"),
    (card("nap-time", effect={"do": "miss-turn"}),
     "unknown-effect|nap-time|There is no effect 'miss-turn' to use here.|Did you mean 'miss-turns'?"),
    (card("nap-time", effect=None), "card-unplayable|nap-time|It can never be played: it has no place in a tree, and "
     "no effect.|Give it one of the two, or list it under 'set_aside'."),
    (game(hand=13), "bad-deal|None|6 players need 78 cards for the deal, but the game has 72.|"
     "Add cards, deal fewer, or change 'players'."),
    (game(engine="family-tree"), "bad-value|None|'engine' can't be 'family-tree'.|Did you mean 'family-trees'?"),
    (lambda deck: deck.top.update(players="1-4"),
     "bad-value|None|The engines play with 2 to 20 players, not 1-4.|Write a range such as 2-6."),
]  # fmt: skip
STEREOTYPES = [
    (lambda deck: deck.drop(id="hustle-trainer"),
     f"wrong-count|None|The deck has 81 cards with type=family, but should have 82.|{COUNT}"),
    (lambda deck: deck.redraw("hustle", "trainer  mother", "mother"),
     "bad-tree|None|This row of the tree has 2 places, but the longest has 3.|Write '.' for each gap."),
    (lambda deck: deck.redraw("perk", "teen-son-2", "teen-son"),
     "bad-tree|None|'teen-son' is in the tree twice.|Give each place its own id, such as teen-son-2."),
    (lambda deck: deck.redraw("decibel", "aunt-1", "."),
     f"unreachable-member|None|In the decibel tree, aunt-2 can't be reached from grandmother.|{ORDER}"),
    (lambda deck: deck.families["gloom"].pop("tree"),
     "bad-tree|None|The gloom family has members, but no tree.|Add 'tree: |' and its grid."),
    (family("sellwell", starters=["grandfather"]),
     "unknown-member|None|The starter 'grandfather' is not in the sellwell tree.|Did you mean 'grandmother'?"),
    (lambda deck: deck.top["members"].pop("trainer"),
     "unknown-member|None|The hustle tree has trainer, but 'members' does not.|Describe each under 'members'."),
    (card("gloom-teen-son", effect={"do": "send-away-families", "which": "chosen", "prefer": "hussle"}),
     "bad-value|gloom-teen-son|'prefer' can't be 'hussle'.|Did you mean 'hustle'?"),
    (card("gloom-teen-son", effect={"do": "send-away-families", "which": "chosen", "prefer": "gloom"}),
     f"effect-never-fires|gloom-teen-son|{NEVER} a card never sends away its own family.|Name another family."),
    (card("gloom-teen-son", effect={"do": "send-away-families", "which": "others", "prefer": "perk"}),
     f"effect-never-fires|gloom-teen-son|{NEVER} 'prefer' applies only when a family is chosen.|"
     "Use 'which: chosen', or remove 'prefer'."),
    (family("gloom", on_complete={"do": "ban", "where": {"family": "hussle"}, "rounds": 2}),
     f"effect-never-fires|None|{NEVER} no family card fits family=hussle.|Did you mean 'hustle'?"),
    (family("gloom", on_completed={"do": "extra-turn"}),
     f"effect-never-fires|None|{NEVER} the engine does not read 'on_completed'.|Did you mean 'on_complete'?"),
    (family("perk", while_complete={"do": "extra-turn"}),
     "unknown-effect|None|There is no effect 'extra-turn' to use here.|Did you mean 'bigger-turns'?"),
    (card("tinker-son", effect={"do": "send-away-cards", "where": {"sexx": "female"}}),
     "unknown-field|tinker-son|No card has a field called 'sexx'.|Did you mean 'sex'?"),
    (card("tinker-son", effect={"do": "send-away-cards", "card": 5}),
     "unknown-key|tinker-son|'card' means nothing here.|Did you mean 'cards'?"),
    (card("tinker-son", effect={"do": "draw", "who": "next"}),
     "missing-key|tinker-son|'cards' is missing.|Add 'cards: 2'."),
    (card("tinker-son", effect={"do": "draw", "who": "next", "cards": "two"}),
     "bad-value|tinker-son|'cards' can't be 'two'.|Write a whole number from 1 to 1000."),
    (card("tinker-son", rule=None), "field-required|tinker-son|It has no rule.|"
     "Players can only follow an effect that is printed on the card."),
    (card("block-party", effect={"do": "send-away-families", "which": "beside"}),
     f"effect-never-fires|block-party|{NEVER} an action card has no family for others to lie beside.|"
     "Use 'which: chosen'."),
    (card("perk-reference", effect="extra-turn"),
     f"effect-never-fires|perk-reference|{NEVER} its card is set aside.|Remove the effect, or change 'set_aside'."),
    (game(first_player=[{"card": "freewheel-fater", "starts": "holder"}]),
     "unknown-card|None|No card in play has the id 'freewheel-fater'.|Did you mean 'freewheel-father'?"),
    (game(set_aside={"id": "perk-son"}),
     "place-empty|perk-son|It is set aside, so the perk tree can't be completed.|Change 'set_aside'."),
]  # fmt: skip
BAD_NEIGHBORS = [
    (lambda deck: deck.drop(type="weapon", suit="demonic"), "no-partner|pit-fiend|Cards with type=monster,suit=demonic "
     "have no card with type=weapon and the same suit.|Nobody could defeat these monsters."),
    (lambda deck: deck.drop(id="holy-water"),
     f"wrong-count|None|The deck has 3 cards with type=weapon,suit=demonic, but should have 4.|{COUNT}"),
    (card("pit-fiend", count=2), "wrong-count|None|The deck has 45 cards with type=monster|weapon|action, but should "
     f"have 44.|{COUNT}"),
    (card("machete", suit="zombi"), "value-not-allowed|machete|Its suit can't be 'zombi'.|Did you mean 'zombie'?"),
    (card("machete", suit="ghost"), "card-unplayable|machete|It can never be played: no monster has its suit 'ghost'.|"
     "Give it a monster's suit, or list it under 'set_aside'."),
    (card("pit-fiend", suit=None),
     "field-required|pit-fiend|It has no suit.|Every card with type=monster|weapon needs one."),
    (card("lance", name="Wade"), "not-unique|lance|Its name 'Wade' is also that of card wade.|Change one of them."),
    (card("fate", back="other.svg"), "not-the-same|fate|Its back is 'other.svg', but other cards with "
     f"type=monster|weapon|action have 'back.svg'.|{MARKED}"),
    (card("fate", effect={"do": "kil"}),
     "unknown-effect|fate|There is no effect 'kil' to use here.|Did you mean 'kill'?"),
    (card("fate", effect=None), "card-unplayable|fate|It can never be played: it is no resident, monster or weapon, "
     "and has no effect.|Give it an effect, or list it under 'set_aside'."),
    (card("end-times", effect={"do": "raise-dead", "suit": "zombies"}),
     "bad-value|end-times|'suit' can't be 'zombies'.|Did you mean 'zombie'?"),
    (card("machete", effect="kill"),
     f"effect-never-fires|machete|{NEVER} weapons have no effects.|Put it on an action card."),
    (lambda deck: deck.top.update(players="2-7"), "bad-deal|None|7 players need 28 residents for the deal, but the "
     "game has 24.|Add cards, deal fewer, or change 'players'."),
    (game(hand=8), "bad-deal|None|6 players need 48 cards for the deal, but the game has 44.|"
     "Add cards, deal fewer, or change 'players'."),
    (game(monsters={"type": "monsters"}),
     "no-match|None|The game has no monsters: no card is left that fits type=monsters.|Did you mean 'monster'?"),
    (game(hands=4), "unknown-key|None|'hands' means nothing here.|Did you mean 'hand'?"),
    (card("wade", id="wayde"), "unknown-card|None|No card in play has the id 'wade'.|Did you mean 'wayde'?"),
    (variant("big-bad", includes=["dogpyle"]),
     "unknown-variant|None|There is no single variant 'dogpyle' to include.|Did you mean 'dogpile'?"),
    (variant("uber", effect=None), "missing-key|None|'effect' is missing.|Add 'effect: {do: salvage}'."),
    (lambda deck: deck.drop(effect={"do": "join"}),
     f"effect-never-fires|None|{NEVER} no card has the effect 'join'.|Add one, or remove the variant."),
]  # fmt: skip
BREAKS = {"neighborz": NEIGHBORZ, "stereotypes": STEREOTYPES, "bad-neighbors": BAD_NEIGHBORS}


@pytest.mark.parametrize("name", BREAKS)
def test_a_bundled_deck_is_valid_until_it_is_broken(name, folder):
    assert check_deck(load(name)[0]) == []
    assert check_deck(load(Draft(name).save())[0]) == []


@pytest.mark.parametrize(
    ("name", "change", "expected"),
    [pytest.param(name, *case, id=f"{name}-{n}") for name, cases in BREAKS.items() for n, case in enumerate(cases)],
)
def test_a_mistake_is_caught(name, change, expected, folder):
    change(draft := Draft(name))
    found = check_deck(load(draft.save())[0])
    assert expected in [f"{one.code}|{one.card}|{one.message}|{one.hint}" for one in found]
    assert all(one.file == "draft.yaml" and one.line and one.severity == "error" for one in found)


def test_unrelated_mistakes_are_reported_together(folder):
    draft = Draft("stereotypes")
    draft.card("perk-son")["type"] = "famly"
    draft.families["gloom"]["starters"] = []
    draft.card("block-party")["effect"] = "party"
    draft.game["hand"] = 0
    codes = {one.code for one in check_deck(load(draft.save())[0])}
    assert codes == {"wrong-count", "value-not-allowed", "no-starter", "unknown-effect", "bad-value"}
