"""Which links `new` draws as QR codes."""

import pytest
from kit import opened, scanned, write
from sample_columns import new, with_column

import cardgen
from cardgen.deck import load
from cardgen.new import create
from cardgen.new.guesses import in_words
from cardgen.new.looks.spec import STYLES

pytestmark = pytest.mark.usefixtures("folder")
SONGS = ["https://youtu.be/a_b_c%nD", "spotify:track:0J6m", "https://open.spotify.com/track/6l7t"]


def backs(made):
    assert cardgen.validate(made.deck, "thegamecrafter", jobs=1).diagnostics == []
    files = sorted(str(file) for file in cardgen.build(made.deck, "png", jobs=1).files)
    return sorted(code for file in files if "back" in file.rpartition("png/")[2] for code in scanned(opened(file)))


@pytest.mark.parametrize("style", STYLES)
def test_each_song_has_its_link_on_its_back(style):
    rows = (f"Song {n},Us%nThem,199{n},{link}" for n, link in enumerate(SONGS))
    write({"cards.csv": "Title,Artist,Year,URL\n" + "\n".join(rows)})
    made = create("game", "cards.csv", style=style)
    assert "  QR code on the back: URL." in in_words(made.tabs)
    assert load(made.deck)[0].cards[0].fields["artist"] == "Us<br>Them"
    assert backs(made) == sorted(SONGS)


def test_a_column_headed_qr_is_drawn_on_the_cards_that_fill_it():
    assert backs(new(with_column("QR code", ["https://example.org/fox", "", ""]))) == ["https://example.org/fox"]


def test_a_link_beside_rules_is_the_designers_own():
    assert new(with_column("Link", SONGS)).tabs[0].left_off == {"Link": "is for another program"}
