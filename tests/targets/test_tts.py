import json
import shutil
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from hypothesis import given
from hypothesis import strategies as st
from kit import game, ground, opened, problems, svg, tree, write

import cardgen
from cardgen.deck.sizes import Size
from cardgen.targets.tts.sheets import cell_for, fullest_grid, grid_for

pytestmark = pytest.mark.usefixtures("folder")
FRONT, BACK = ground("rgb({{ card.n }},0,0)"), ground("rgb(0,0,{{ card.behind }})")


def numbered(count, behind=lambda n: 9):
    return json.dumps([{"id": f"c{n}", "title": f"Card {n}", "n": n, "behind": behind(n)} for n in range(count)])


def saved(**options):
    built = cardgen.build("game.yaml", "tts", jobs=1, **options)
    [thing] = json.loads((built.folder / "tts/game.json").read_bytes())["ObjectStates"]
    return thing


def dealt(thing):
    """Each card's name, front and back, cut from the sheets as the game cuts them."""
    pictures = {}

    def cut(url, columns, rows, cell):
        sheet = pictures[url] = pictures.get(url) or opened(url2pathname(urlparse(url).path))
        assert sheet.mode == "RGB" and max(sheet.size) <= 4096 and cell < columns * rows
        assert sheet.width % columns == sheet.height % rows == 0
        (width, height), (row, column) = (sheet.width // columns, sheet.height // rows), divmod(cell, columns)
        return sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))

    for card in thing.get("ContainedObjects", [thing]):
        number, cell = divmod(card["CardID"], 100)
        sheet = thing["CustomDeck"][str(number)]
        assert card["CustomDeck"] == {str(number): sheet} and sheet["BackIsHidden"]
        place = sheet["NumWidth"], sheet["NumHeight"], cell
        behind = place if sheet["UniqueBack"] else (1, 1, 0)
        yield card["Nickname"], cut(sheet["FaceURL"], *place), cut(sheet["BackURL"], *behind)


def colours(thing):
    """Each side must be one colour to its last pixel: a gap or a neighbour would add another."""
    return [(name, *(colour for side in sides for _, colour in side.getcolors())) for name, *sides in dealt(thing)]


def test_every_card_has_its_own_front_and_back_across_sheets():
    game(numbered(38, behind=lambda n: 9 if n < 36 else n), FRONT, BACK)
    thing = saved()
    assert colours(thing) == [(f"Card {n}", (n, 0, 0), (0, 0, 9 if n < 36 else n)) for n in range(38)]
    assert [sheet["UniqueBack"] for sheet in thing["CustomDeck"].values()] == [False, True]


def test_copies_repeat_one_cell():
    cards = '[{name: "Zoë <&>", n: 1, behind: 9, count: 3}, {id: owl, n: 2, behind: 9}]'
    game(cards, FRONT, BACK, "description: A game.")
    thing = saved()
    assert (thing["Name"], thing["Nickname"], thing["Description"]) == ("DeckCustom", "Game", "A game.")
    assert thing["DeckIDs"] == [card["CardID"] for card in thing["ContainedObjects"]] == [100, 100, 100, 101]
    assert [name for name, *_ in dealt(thing)] == ["Zoë <&>"] * 3 + ["owl"]
    assert "   1  3 x zoë\n   2  1 x owl\n" in Path("output/game/tts/README.txt").read_text(encoding="utf-8")


def test_a_deck_of_one_is_a_card():
    game(numbered(1), FRONT, BACK)
    thing = saved()
    assert thing["Name"] == "CardCustom"
    assert colours(thing) == [("Card 0", (0, 0, 0), (0, 0, 9))]


def test_the_bleed_is_trimmed_off():
    game(numbered(2), ground("lime") + '<rect x="36" y="36" width="753" height="1053" fill="red"/>', BACK)
    assert colours(saved())[1] == ("Card 1", (255, 0, 0), (0, 0, 9))


def test_a_card_with_no_back_gets_a_white_one():
    game("[{id: a, n: 1, back: b.svg}, {id: b, n: 2}]", FRONT, files={"b.svg": svg(ground("blue"))})
    assert [back for *_, back in colours(saved())] == [(0, 0, 255), (255, 255, 255)]
    [found] = problems(targets="tts")
    assert (found.severity, found.code, found.card) == ("warning", "white-back", "b")
    assert found.message == "1 card with no back will be plain white behind on the virtual table."


def test_a_landscape_card_is_upright_and_not_stretched():
    wide = svg(ground("red") + '<rect x="37.5" y="37.5" width="350" height="350" fill="blue"/>', "0 0 1125 825")
    game(numbered(2), back=BACK, more="size: poker landscape", files={"card.svg": wide, "back.svg": wide})
    _, front, back = next(dealt(saved()))
    assert front.size == back.size == (819, 585)
    assert front.getchannel("B").getbbox() == back.getchannel("B").getbbox() == (0, 0, 273, 273)


def test_a_base_url_stands_for_the_folder():
    game(numbered(2), FRONT, BACK)
    sheet = saved(base_url="https://example.com/my-game/")["CustomDeck"]["1"]
    for url in (sheet["FaceURL"], sheet["BackURL"]):
        assert Path(url.replace("https://example.com/my-game/", "output/game/tts/")).is_file()


@pytest.mark.parametrize("base", ["example.com/game", "https://", "https://example.com/game?dl=1", "ftp://example.com"])
def test_a_base_url_that_cannot_work_is_refused(base):
    game(numbered(1), FRONT, BACK)
    with pytest.raises(cardgen.CardgenError) as refused:
        saved(base_url=base)
    assert [found.message for found in refused.value.diagnostics] == [f"'{base}' is not a valid value for base_url."]


def test_only_a_changed_picture_changes_its_name():
    game(numbered(2), FRONT, BACK)
    before = saved()["CustomDeck"]["1"]
    write({"card.svg": svg(ground("teal"))})
    after = saved()["CustomDeck"]["1"]
    assert after["FaceURL"] != before["FaceURL"] and after["BackURL"] == before["BackURL"]
    assert [path.name for path in Path("output/game/tts").glob("fronts*")] == [after["FaceURL"].rsplit("/")[-1]]


def test_local_paths_follow_the_output_folder():
    game(numbered(2), FRONT, BACK)
    first = colours(saved())
    shutil.move("output", "my décks #2")
    assert colours(saved(out="my décks #2")) == first


def test_the_cache_changes_no_byte():
    game(numbered(3, behind=lambda n: n), FRONT, BACK)
    saved()
    first = tree("output/game")
    saved(cache=False)
    assert tree("output/game") == first


@given(st.floats(18, 2880), st.floats(18, 2880), st.data())
def test_any_sheet_is_within_the_games_limits(width, height, data):
    cell = cell_for(Size(width, height))
    count = data.draw(st.integers(1, fullest_grid(cell).cells))
    columns, rows = grid_for(count, cell)
    assert count <= columns * rows and columns <= 10 and rows <= 7
    assert columns * cell.width <= 4096 and rows * cell.height <= 4096


@pytest.mark.parametrize(("size", "scale"), [("poker", 1.155), ("tarot", 1.5675), ("poker landscape", 0.825)])
def test_cards_have_their_true_size(size, scale):
    blank = svg("", {"poker": "0 0 825 1125", "tarot": "0 0 900 1500"}.get(size, "0 0 1125 825"))
    game(numbered(2), more=f"size: {size}", files={"card.svg": blank})
    deck = saved()
    for thing in (deck, *deck["ContainedObjects"]):
        assert [thing["Transform"][f"scale{axis}"] for axis in "XYZ"] == [scale, 1, scale]
