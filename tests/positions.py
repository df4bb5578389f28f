"""Games set up in a chosen position."""

from functools import cache

from cardgen.deck import load
from cardgen.playtest.check import read_rules
from cardgen.playtest.engines.events import RuleUsed
from cardgen.playtest.engines.family_trees.rules import as_set
from cardgen.playtest.engines.house_defence.table import House, Member
from cardgen.playtest.engines.match import MatchSetup
from cardgen.playtest.engines.start import start_game


def rules_in(deck):
    rules, problems = read_rules(load(deck)[0])
    assert problems == []
    return rules


bundled_rules = cache(rules_in)


def deal(rules, players=4, seed=0, bots="sensible", variants=(), forget=0.0):
    switched_on = tuple(part for name in variants for part in rules.variants[name])
    return start_game(rules, MatchSetup(tuple(range(len(rules.ids))), (bots,) * players, switched_on, forget), seed)


def rules_used(game):
    return [event.name for event in game.events if isinstance(event, RuleUsed)]


def family_game(rules, *hands, table="", pile="", forget=0.0):
    """Each argument is card ids with spaces between. The pile is drawn from the left; seat 0 is to play."""
    rules = bundled_rules(rules) if isinstance(rules, str) else rules
    game, spare = deal(rules, len(hands), forget=forget), list(enumerate(rules.ids))

    def take(ids):
        return [spare.pop([card for _, card in spare].index(wanted))[0] for wanted in ids.split()]

    game.hands, game.pile, game.seat = [as_set(take(hand)) for hand in hands], take(pile)[::-1], 0
    for piece in take(table):
        game.lay(piece, rules.family_of[piece])
    return game


def house_game(*hands, variants=(), pile=""):
    """A hand is roles with spaces between: `zombie` is a monster, `anti-zombie` a weapon, `kill` an action.

    Each house has four living members, and seat 0 is to play. The pile is drawn from the left; if it is not given,
    it is all the other cards.
    """
    game = deal(bundled_rules("bad-neighbors"), len(hands), variants=variants)
    game.spare = [piece for piece, role in enumerate(game.roles) if role != "residents"]
    game.houses = [House(house.living, pieces(game, hand)) for house, hand in zip(game.houses, hands, strict=True)]
    game.pile, game.seat = pieces(game, pile)[::-1] if pile else game.spare, 0
    return game


def word_for(game, piece):
    role, suit = game.roles[piece], game.suit_of[piece]
    return {"monsters": suit, "weapons": f"anti-{suit}"}.get(role, role)


def pieces(game, words):
    return [game.spare.pop([word_for(game, one) for one in game.spare].index(word)) for word in words.split()]


def arm(game, seat, words):
    """Give the first members of a house one weapon each."""
    for member, weapon in zip(game.houses[seat].living, pieces(game, words), strict=False):
        member.weapons.append(weapon)


def bury(game, seat, number):
    house = game.houses[seat]
    house.graves += [house.living.pop().piece for _ in range(number)]


def lodge(game, seat, word="zombie"):
    game.houses[seat].lodgers.append(lodger := Member(*pieces(game, word)))
    return lodger
