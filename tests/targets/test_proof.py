import numpy as np
import pytest
from kit import game, ground, opened, svg, words
from poppler import pages

import cardgen
from cardgen.deck import load
from cardgen.targets.shared.sample_hand import varied_hand

pytestmark = pytest.mark.usefixtures("folder")
PROOF = "output/game/proof/game-"
RED, GREEN, BLUE = (200, 0, 0), (0, 128, 0), (0, 0, 128)
TINTED = ground("{{ card.tint }}")
TWO = "[{id: wolf, tint: '#c80000', count: 3}, {id: owl, tint: green}]"


def where(image, colour):
    """Left, top, right and bottom of the pixels of a colour."""
    ys, xs = np.nonzero((np.asarray(image.convert("RGB")) == colour).all(2))
    return int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1


def test_each_front_is_beside_its_back_with_its_id_and_count():
    backs = {"blue.svg": svg(ground("navy"))}
    cardgen.build(game(TWO.replace("count: 3", "count: 3, back: blue.svg"), TINTED, files=backs), "proof")
    text, (page,) = words(f"{PROOF}proof.pdf"), pages(f"{PROOF}proof.pdf")
    assert "4 cards, 2.5 x 3.5 in, page 1 of 1" in text
    assert "wolf × 3 owl × 1 no back" in text
    front, back, other = (where(page, colour) for colour in (RED, BLUE, GREEN))
    assert front[1::2] == back[1::2] == other[1::2]
    assert 0 < back[0] - front[2] < 8 < other[0] - back[2]


def test_the_lines_lie_on_the_trim_and_the_safe_zone():
    cardgen.build(game(front=ground("green")), "proof")
    (page,) = pages(f"{PROOF}proof.pdf", 300)
    left, top, right, bottom = where(page, GREEN)
    card = np.asarray(page.crop((left, top + 100, (left + right) // 2, bottom - 100))).astype(int)
    inches = 2.75 / (right - left)
    redness = card[..., 0] - card[..., 1]  # the white line under it has as much red
    assert redness.sum(0).argmax() * inches == pytest.approx(1 / 8, abs=0.015)
    assert (card[..., 2] - card[..., 0]).clip(100).sum(0).argmax() * inches == pytest.approx(1 / 4, abs=0.015)


@pytest.mark.parametrize(("size", "paper"), [("poker", "a4"), ("micro", "a5"), ("jumbo landscape", "3x3in")])
def test_every_card_is_on_some_page(size, paper):
    ids = [f"card-{number}" for number in range(40)]
    cards = ", ".join(f"{{id: {name}}}" for name in ids)
    blank = {"card.svg": svg(ground("green"), "0 0 {{ deck.width }} {{ deck.height }}")}
    cardgen.build(game(f"[{cards}]", more=f"size: {size}", files=blank), "proof", paper=[paper], jobs=1)
    assert [word for word in words(f"{PROOF}proof.pdf").split() if word.startswith("card-")] == ids
    for page in pages(f"{PROOF}proof.pdf"):
        left, top, right, bottom = where(page, GREEN)
        assert min(left, top, page.width - right, page.height - bottom) > 15


def test_a_letter_that_no_font_has_is_given_by_number():
    game(files={"game.yaml": "name: Game\U0010fffd\ntemplate: card.svg\ncards: [{title: Wolf}]"})
    cardgen.build("game.yaml", "proof")
    assert "Game[U+10FFFD]" in words(f"{PROOF}proof.pdf")


def test_the_pictures_show_cut_cards():
    cardgen.build(game(TWO, TINTED, ground("navy")), "proof")
    overview, fan = opened(f"{PROOF}overview.png"), opened(f"{PROOF}fan.png")
    for colour in (RED, GREEN, BLUE):
        left, top, right, bottom = where(overview, colour)
        assert (right - left, bottom - top) == (200, 280)
        assert overview.getpixel((left, top)) != colour
    assert where(fan, BLUE)[0] < where(fan, RED)[0] < where(fan, GREEN)[0]
    alpha = fan.getchannel("A")
    assert alpha.getextrema() == (0, 255)
    assert all(0 < edge < side for edge, side in zip(alpha.getbbox(), fan.size * 2, strict=True))


def test_a_large_deck_is_shared_among_several_overviews(monkeypatch):
    monkeypatch.setattr("cardgen.targets.proof.MOST_IN_OVERVIEW", 2)
    built = cardgen.build(game(TWO, TINTED, ground("navy")), "proof")
    overviews = [opened(path) for path in built.files if "overview" in path.name]
    colours = [{colour for _, colour in each.getcolors(99999)} & {RED, GREEN, BLUE} for each in overviews]
    assert colours == [{RED, GREEN}, {BLUE}]
    assert [path.name for path in built.files if "overview" in path.name] == [
        "game-overview-1.png",
        "game-overview-2.png",
    ]


def test_a_hand_is_varied_and_holds_only_cards_that_are_played():
    hand = varied_hand(load("stereotypes")[0], 7)
    assert {card.fields["type"] for card in hand} == {"family", "action"}
    assert len({card.fields.get("family") for card in hand}) >= 6
