import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.project import BUNDLED, Project
from cardgen.text.layout import Frame, fit
from cardgen.text.library import FontLibrary
from cardgen.text.shaping import Icon, Shaper, Span, Style, TextError

FONTS = FontLibrary(Project(BUNDLED / "decks" / "any.yaml"))
STYLE = Style(("Nunito",), 10)


def laid(text, style=STYLE, **frame):
    return fit(Shaper([Span(text, style)], FONTS), Frame(**frame))


def lines(layout):
    return ["".join(piece.text for _, _, piece in line) for line in layout.lines]


def system_font(family):
    if FONTS.find(family) is None:
        pytest.skip(f"needs the font {family}")
    return Style(("Nunito", family), 10)


def test_wraps_at_spaces_and_hyphens_but_not_inside_a_negative_number():
    assert lines(laid("well-known gain -2", width=38)) == ["well-", "known", "gain -2"]


def test_keeps_typed_lines():
    assert lines(laid("one\n\nthree", width=200)) == ["one", "", "three"]


def test_a_long_word_shrinks_before_it_breaks():
    layout = laid("Supercalifragilistic", width=70, floor=0.5)
    assert lines(layout) == ["Supercalifragilistic"]
    assert 0.5 < layout.scale < 1
    assert len(lines(laid("Supercalifragilistic", width=30, floor=0.5))) > 1


def test_a_soft_hyphen_shows_only_at_a_break():
    assert lines(laid("Wunder\u00adkerze", width=45)) == ["Wunder\u00ad-", "kerze"]
    assert laid("Wunder\u00adkerze", width=90).lines[0][-1][2].text == "kerze"


def test_text_that_cannot_fit_is_refused():
    assert laid("a\nb\nc", width=50, height=17, floor=0.5) is None
    assert laid("no wrapping here", width=20, floor=0.5, wrap=False) is None


@pytest.mark.parametrize(("align", "share"), [("start", 0), ("center", 0.5), ("end", 1)])
def test_aligns_both_ways(align, share):
    ((x, y, piece),) = laid("Hi", width=100, height=112, align=align, drop=share).lines[0]
    assert x == pytest.approx((100 - piece.width) * share)
    assert y == pytest.approx(laid("Hi").lines[0][0][1] + 100 * share)


def test_justified_lines_reach_the_edge_but_the_last():
    first, last = (line[-1][0] + line[-1][2].width for line in laid("a b c d e f g h", width=45, align="justify").lines)
    assert first == pytest.approx(45)
    assert last < 40


def test_icons_typed_together_wrap_as_one_word():
    spans = [Span("Pay ", STYLE), *[Span(Icon("coin", 1), STYLE)] * 3, Span(".", STYLE)]
    assert lines(fit(Shaper(spans, FONTS), Frame(width=40))) == ["Pay", "\ufffc\ufffc\ufffc."]


def test_the_first_family_with_every_letter_sets_the_whole_text():
    def files(text):
        line = laid(text, Style(("Lilita One", "Nunito"), 10, 900)).lines[0]
        return {Path(piece.font.spec.path).stem for _, _, piece in line}

    assert files("Big Cafe") == {"LilitaOne_400Regular"}
    assert files("Big Жук") == {"Nunito_900Black"}


def test_a_letter_that_the_font_lacks_is_named():
    with pytest.raises(
        TextError, match=r"The font Lilita One has no letter 'Ж' \(U\+0416, cyrillic capital letter zhe\)"
    ):
        laid("Ж", Style(("Lilita One",), 10))


def test_a_family_with_one_cut_is_thickened_and_slanted():
    plain, fancy = FONTS.require("Creepster"), FONTS.require("Creepster", 700, italic=True, thicken=True)
    assert fancy.shape("I").ink[2] - fancy.shape("I").ink[0] > plain.shape("I").ink[2] - plain.shape("I").ink[0] + 60


def test_the_projects_fonts_come_first(tmp_path):
    (tmp_path / "fonts" / "deep").mkdir(parents=True)
    own = shutil.copy(BUNDLED / "art/fonts/Nunito_400Regular.ttf", tmp_path / "fonts/deep/Mine.TTF")
    assert FontLibrary(Project(tmp_path / "game.yaml")).require("nunito").spec.path == str(own)


def test_japanese_breaks_between_characters_but_not_before_punctuation():
    assert lines(laid("あいう。「えお」か", system_font("IPAGothic"), width=35)) == ["あい", "う。", "「え", "お」か"]


def test_hebrew_runs_from_the_right_with_its_digits_in_order():
    layout = laid("שלום 123 עולם", system_font("Noto Sans Hebrew"), width=200)
    assert [piece.text for _, _, piece in layout.lines[0]] == ["עולם", " ", "123", " ", "שלום"]
    assert layout.lines[0][-1][0] + layout.lines[0][-1][2].width == pytest.approx(200)


def test_a_mark_is_set_in_the_font_of_its_letter():
    system_font("Noto Sans Thai")
    style = system_font("DejaVu Sans")._replace(families=("Nunito", "DejaVu Sans", "Noto Sans Thai"))
    assert [piece.text for _, _, piece in laid("ก \u05d0\u0307", style).lines[0]] == ["ก", " ", "\u05d0\u0307"]


def test_letters_that_an_italic_lacks_come_from_the_regular_font_slanted():
    style = system_font("DejaVu Sans")._replace(italic=True)
    if FONTS.find("DejaVu Sans", italic=True).spec.slanted:
        pytest.skip("needs DejaVu Sans Oblique")
    for word, is_slanted in (("ذئب", True), ("wolf", False)):
        [[(_, _, piece)]] = laid(word, style, width=200).lines
        assert piece.font.spec.slanted is is_slanted


def test_arabic_letters_join():
    style = system_font("Noto Sans Arabic")
    alone, joined = ({glyph.id for glyph in laid(text, style).lines[0][0][2].content.glyphs} for text in ("س", "سسس"))
    assert len(joined - alone) == 3


@given(
    st.text("aWi -é\n", max_size=80),
    st.floats(12, 200),
    st.floats(5, 200),
    st.floats(0.3, 1),
    st.sampled_from(["start", "center", "end", "justify"]),
)
def test_whatever_fits_is_whole_and_inside_its_box(text, width, height, floor, align):
    frame = {"width": width, "floor": floor, "align": align}
    layout = laid(f"x{text}", height=height, drop=0.5, **frame)
    if layout is None:
        smallest = laid(f"x{text}", Style(("Nunito",), 10 * floor), width=width)
        assert len(smallest.lines) * 12 * floor > height - 1e-6
        return
    assert "".join("".join(lines(layout)).split()) == "".join(f"x{text}".split())
    assert floor - 1e-9 <= layout.scale <= 1
    for x, y, piece in (placed for line in layout.lines for placed in line):
        assert x >= -1e-4
        assert x + piece.width * layout.scale <= width + 1e-4
        assert 0 < y < height
