"""Compare today's cards with printings whose thumbnails came from another painter.

released_printing/ holds a project and the printing that cardgen 016d940 kept of it, with thumbnails painted by Cairo.
That printing cannot be made again, so never change the folder.
"""

import json
import shutil
from pathlib import Path

import pytest
from kit import tree

import cardgen

RELEASED = Path(__file__).with_name("released_printing")
ICON = '<image href="square.svg" x="680" y="960" width="44" height="44"/>'
SMALL_CHANGES = {
    "a digit": ("For 3", "For 8"),
    "a similar digit": ("to 6", "to 5"),
    "a digit on a dark ground": ("18.", "16."),
    "a full stop added": ("this card", "this card."),
    "a full stop removed": ("18.", "18"),
    "an icon": (ICON, '<circle cx="702" cy="982" r="18" fill="#2a7a3a"/>'),
    "a colour": ("#c03030", "#c03038"),
    "the colour of small text": ("#555", "#777"),
    "a line moved 1 mm": ("M90 850", "M90 861.8"),
}


@pytest.fixture(autouse=True)
def project(folder):
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)


@pytest.fixture(params=["released", "older PDFium"])
def tag(request):
    """Give a printing by another painter, none of whose hashes match today's."""
    tag = "v1" if request.param == "released" else "v2"
    if tag == "v2":
        cardgen.build("game.yaml", "print", tag=tag, jobs=1)
    path = Path("printings/game", tag, "manifest.json")
    manifest = json.loads(path.read_bytes())
    if tag == "v2":
        manifest["painter"] = manifest["painter"].replace("pypdfium2 ", "pypdfium2 0.")
    for card in manifest["cards"]:
        card["looks"] = {side: digest[:16] + "0" * 48 for side, digest in card["looks"].items()}
    path.write_text(json.dumps(manifest), encoding="utf-8")
    return tag


def changed_sides(tag):
    return {change.id: list(change.pictures) for change in cardgen.diff("game.yaml", tag, jobs=1).changes}


def test_a_released_printing_shows_no_changes():
    assert changed_sides("v1") == {}


def test_a_tag_can_be_built_again_until_a_card_changes(tag):
    kept = tree("printings")
    cardgen.build("game.yaml", "png", tag=tag, jobs=1)
    Path("card.svg").write_bytes(Path("card.svg").read_bytes().replace(b"For 3", b"For 8"))
    with pytest.raises(cardgen.CardgenError) as refused:
        cardgen.build("game.yaml", "png", tag=tag, jobs=1)
    assert [problem.code for problem in refused.value.diagnostics] == ["tag-taken"]
    assert tree("printings") == kept


def test_only_the_whole_deck_can_be_kept_under_a_tag():
    kept = tree("printings")
    with pytest.raises(cardgen.CardgenError, match="records the whole deck"):
        cardgen.build("game.yaml", "png", since="v1", tag="v2", jobs=1)
    assert tree("printings") == kept


def test_other_hashes_alone_are_no_change(tag):
    assert changed_sides(tag) == {}
    assert cardgen.build("game.yaml", since=tag, jobs=1).cards == 0


@pytest.mark.parametrize("change", SMALL_CHANGES)
def test_a_small_change_to_the_template_shows(tag, change):
    template = Path("card.svg")
    template.write_text(template.read_text(encoding="utf-8").replace(*SMALL_CHANGES[change]), encoding="utf-8")
    assert changed_sides(tag) == {"wolf": ["front"], "owl": ["front"]}


def test_a_damaged_thumbnail_counts_as_a_change(tag):
    for path in Path("printings/game", tag, "thumbnails").iterdir():
        path.write_bytes(path.read_bytes()[:200])
    assert changed_sides(tag) == {"wolf": ["front", "back"], "owl": ["front", "back"]}
