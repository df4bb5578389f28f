"""A template that reads other cards is filled in again when, and only when, what it read has changed."""

import json
from pathlib import Path

import pytest
from kit import game

from cardgen.cache import Store
from cardgen.deck import load
from cardgen.template.templates import Templates

pytestmark = pytest.mark.usefixtures("folder")

CARDS = [{"id": "a", "cost": 1}, {"id": "b", "cost": 2}, {"id": "c", "cost": 3, "rare": "gold"}]
EDITS = {
    "value": [CARDS[0], {"id": "b", "cost": 9}, CARDS[2]],
    "new field": [CARDS[0], CARDS[1] | {"rare": "silver"}, CARDS[2]],
    "same as another": [CARDS[0], {"id": "b", "cost": 1}, CARDS[2]],
    "order": [CARDS[0], CARDS[2], CARDS[1]],
    "more": [*CARDS, {"id": "d", "cost": 4}],
    "fewer": [CARDS[0], CARDS[2]],
}
READINGS = [
    "deck.cards | length",
    "deck.cards[1].cost",
    "deck.cards[-1]['cost']",
    "deck.cards[1].get('rare', 'none')",
    "deck.cards[1].rare",
    "'rare' in deck.cards[1]",
    "deck.cards[1] | length",
    "deck.cards[1] | list",
    "deck.cards[1] | reverse | list",
    "deck.cards[1] | items | list",
    "deck.cards[1] | dictsort",
    "deck.cards[1] | tojson",
    "deck.cards | tojson",
    "deck.cards[1] | pprint",
    "deck.cards[1] ~ ''",
    "dict(deck.cards[1]).cost",
    "dict(**deck.cards[1]).cost",
    "'%(cost)s' % deck.cards[1]",
    "'{0[cost]}'.format(deck.cards[1])",
    "deck.cards[1] == dict(id='b', cost=2, count=1, component='cards')",
    "dict(id='b', cost=2, count=1, component='cards') in deck.cards",
    "deck.cards | sum(attribute='cost')",
    "deck.cards | selectattr('cost', 'eq', card.cost) | list | length",
    "deck.cards | sort(attribute='cost') | map(attribute='id') | join",
    "deck.cards | groupby('cost') | length",
]


def templates_for(cards, front, store=None):
    deck, _ = load(game(json.dumps(cards), front))
    return deck, Templates(deck, store=store)


def filled(cards, front, store=None):
    deck, templates = templates_for(cards, front, store)
    faces = [templates.face(card, card.template).svg for card in deck.cards]
    if store:
        templates.cache.save()
    return faces


@pytest.mark.parametrize("reading", READINGS)
def test_the_cache_gives_what_filling_in_afresh_would(reading):
    front, changed = f"<text>{{{{ {reading} }}}}</text>", 0
    for name, cards in EDITS.items():
        store = Store(Path(name))
        before = filled(CARDS, front, store)
        after = filled(cards, front, store)
        assert after == filled(cards, front), name
        changed += after[0] != before[0]
    assert changed, "no edit shows on the first card, so this reading tests nothing"


@pytest.mark.parametrize("count", [3, 60])
def test_an_edit_to_a_field_that_was_not_read_leaves_the_other_cards_alone(count):
    cards = [{"id": f"c{number}", "cost": 1, "joke": "Ha"} for number in range(count)]
    front, store = "<text>{{ card.joke }} {{ deck.cards | sum(attribute='cost') }}</text>", Store(Path("store"))
    filled(cards, front, store)

    for field, value, expected in (("joke", "Ho", ["c1"]), ("cost", 2, [card["id"] for card in cards])):
        deck, templates = templates_for([cards[0], cards[1] | {field: value}, *cards[2:]], front, store)
        assert [card.id for card in deck.cards if not templates.was_filled(card)] == expected


def test_a_template_that_uses_the_card_only_in_an_included_file_is_filled_in_for_each():
    Path("part.svg").write_text("<text>{{ card.cost }}</text>")
    faces = filled(CARDS, '{% include "part.svg" %}', Store(Path("store")))
    assert len(set(faces)) == len(CARDS)
