import re
import subprocess
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from kit import game, ground, needs, opened, problems, svg, words, write
from PIL import Image, ImageCms
from poppler import pages

import cardgen
from cardgen.scene.bitmaps import PRESS_PROFILE

pytestmark = pytest.mark.usefixtures("folder")
TARGET = "drivethrucards"
PDF = Path("output/game/drivethrucards/game.pdf")
DOCS = Path(__file__).parents[2] / "docs/drivethrucards.md"
SRGB, COMPENSATED = ImageCms.createProfile("sRGB"), ImageCms.Flags.BLACKPOINTCOMPENSATION
WHITE = ground("white")
RULES = '<text x="100" y="500" font-size="34" font-weight="700" {}>Draw two cards, then discard one.</text>'
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="9"/></filter><circle cx="400" cy="800" r="90" filter="url(#f)"/>'
BUSY = f"""{ground("#204")}{BLUR}<image href="cube.png" x="100" y="100" width="512" height="512"/>
<linearGradient id="g"><stop stop-color="#010"/><stop offset="1" stop-color="#30a"/></linearGradient>
<rect y="650" width="825" height="99" fill="url(#g)"/><rect x="99" width="99" height="999" opacity=".5" fill="red"/>
<g font-size="140"><text x="100" y="1000" fill="#100020">Dark</text>
<text x="450" y="1000" fill-opacity=".9">Dim</text></g>
{RULES.format('opacity=".6"')}"""


def build(**options):
    cardgen.build("game.yaml", TARGET, **options)
    return PDF


def busy_game(**options):
    """A front with every kind of transparency, and colours from all over the RGB cube."""
    cube = np.indices((64, 64, 64)).reshape(3, 512, 512).transpose(1, 2, 0) * 4
    Image.fromarray(cube.astype(np.uint8)).save("cube.png")
    game(front=BUSY, back=ground("black"), **options)


def plates(pdf, page=2):
    """Per cent of cyan, magenta, yellow and black at each of the template's units, as Ghostscript separates them."""
    options = ["-q", "-sDEVICE=tiffsep", "-r300", f"-dFirstPage={page}", f"-dLastPage={page}"]
    subprocess.run([needs("gs"), *options, "-o", "plate.tif", pdf], check=True)
    inks = [np.asarray(opened(f"plate({ink}).tif")) for ink in ("Cyan", "Magenta", "Yellow", "Black")]
    return (255 - np.dstack(inks)) / 2.55


def heavy_profile():
    """The bundled profile with its tables for making ink rewritten, so that it asks for far more."""
    data = bytearray(PRESS_PROFILE.read_bytes())
    start, length = np.frombuffer(data, ">u4", 2, data.index(b"B2A1") + 4).tolist()
    entries = int.from_bytes(data[start + 50 : start + 52])
    curves = np.frombuffer(data, ">u2", 4 * entries, start + length - 8 * entries)
    curves[:] = np.minimum(curves * 2.0, 65535)
    return bytes(data)


def test_each_back_comes_before_its_front_and_copies_share_their_objects():
    cards = "[{id: a, title: Wolf, count: 2}, {id: b, title: Owl}]"
    text = WHITE + '<text x="100" y="200" font-size="40">SIDE {{ card.title }}</text>'
    game(cards, text.replace("SIDE", "front"), text.replace("SIDE", "back"))
    assert words(build()) == "back Wolf front Wolf back Wolf front Wolf back Owl front Owl"
    with pikepdf.open(PDF) as pdf:
        forms = [page.Resources.XObject.X0.objgen for page in pdf.pages]
    assert forms[:2] == forms[2:4] and len(set(forms)) == 4


@pytest.mark.parametrize(
    ("size", "view", "page"), [("poker", "825 1125", (198, 270)), ("euro-poker", "819.1 1114.4", (196.56, 267.12))]
)
def test_the_boxes_and_the_art_agree(size, view, page):
    face = svg(WHITE + '<rect x="100" y="100" width="300" height="300"/>', f"0 0 {view}")
    game(back=WHITE, more=f"size: {size}", files={"card.svg": face, "back.svg": face})
    with pikepdf.open(build()) as pdf:
        for each in pdf.pages:
            assert list(map(float, each.MediaBox)) == list(map(float, each.BleedBox)) == [0, 0, *page]
            assert list(map(float, each.TrimBox)) == pytest.approx([9, 9, page[0] - 9, page[1] - 9])
    square = pages(PDF, 300)[1].convert("L").point(lambda level: level < 128).getbbox()
    assert square == pytest.approx((100, 100, 400, 400), abs=1)


def test_a_landscape_cards_text_turns_with_its_art():
    face = svg(
        WHITE + '<rect x="400" y="100" width="300" height="20"/><text x="500" y="170" font-size="40">Top</text>',
        "0 0 1125 825",
    )
    game(back=WHITE, more="size: poker landscape", files={"card.svg": face, "back.svg": face})
    back, front = (page.convert("L").point(lambda level: level < 128).getbbox() for page in pages(build(), 300))
    assert back == pytest.approx((100, 425, 177, 725), abs=3)
    assert front == pytest.approx((648, 400, 725, 700), abs=3)


def test_it_says_what_pdf_x_1a_must_and_holds_nothing_that_it_forbids():
    busy_game()
    with pikepdf.open(build()) as pdf:
        info, [intent] = pdf.docinfo, pdf.Root.OutputIntents
        assert (pdf.pdf_version, info.Title, info.Trapped, len(pdf.trailer.ID)) == ("1.4", "Game", "/False", 2)
        assert info.GTS_PDFXVersion == info.GTS_PDFXConformance == "PDF/X-1a:2003"
        assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "CGATS TR 003")
        assert (intent.DestOutputProfile.N, intent.DestOutputProfile.read_bytes()) == (4, PRESS_PROFILE.read_bytes())
        forms = [form for page in pdf.pages for form in page.Resources.XObject.values()]
        used = {str(operator) for form in forms for _, operator in pikepdf.parse_content_stream(form)}
        assert used == {"q", "Q", "cm", "Do", "k", "BT", "Tf", "Tm", "TJ", "ET"}
        assert {str(form.Resources.XObject.Ground.ColorSpace) for form in forms} == {"/DeviceCMYK"}
    assert not re.search(rb"/(SMask|Group|ExtGState|DeviceRGB|ICCBased|Pattern|ObjStm|Annots)\b", PDF.read_bytes())


def test_qpdf_finds_no_fault():
    busy_game()
    checked = subprocess.run([needs("qpdf"), "--check", build()], capture_output=True, text=True)
    assert (checked.returncode, checked.stderr) == (0, "")


def test_no_spot_has_over_240_per_cent_ink():
    busy_game()
    assert 200 < plates(build()).sum(axis=2).max() <= 240


def test_a_heavier_profile_is_held_to_the_limit_too():
    busy_game(files={"heavy.icc": heavy_profile()})
    unlimited = ImageCms.profileToProfile(opened("cube.png"), SRGB, "heavy.icc", 1, "CMYK", flags=COMPENSATED)
    assert np.asarray(unlimited).sum(axis=2).max() / 2.55 > 250
    ink = plates(build(profile="heavy.icc"))
    assert 238 < ink.sum(axis=2).max() <= 240
    assert np.abs(ink[100:430, 200:612, 3] - np.asarray(unlimited)[:330, 100:, 3] / 2.55).max() < 1  # black is kept


@pytest.mark.parametrize(
    ("front", "black", "vector"),
    [
        (RULES.format(""), 100, True),
        (RULES.format('fill="#241b2f"'), 100, True),
        (RULES.format('fill="#808080"'), 50, True),
        (RULES.format("") + '<rect x="80" y="80" width="660" height="900" fill="none" stroke="white"/>', 100, True),
        ('<image href="art.svg" width="825" height="1125"/>', 100, True),
        ('<filter id="f"><feOffset/></filter>' + RULES.format('fill="#241b2f" filter="url(#f)"'), 100, True),
        (RULES.format('fill="#241b2f"') + '<circle cx="300" cy="490" r="30" fill="white"/>', 100, False),
        (RULES.format('fill-opacity=".8"'), 80, False),
        (RULES.format('opacity=".6"'), 60, False),
    ],
    ids=["black", "near-black", "grey", "framed", "in-art", "filtered", "covered", "see-through", "faded"],
)
def test_small_black_text_is_in_black_ink_only(front, black, vector):
    game(front=WHITE + front, back=WHITE, files={"art.svg": svg(RULES.format(""))})
    ink = plates(build())
    assert ink[..., :3].max() == 0
    assert ink[..., 3].max() == pytest.approx(black, abs=1)
    assert 3000 < (ink[..., 3] > black / 2).sum() < 6000
    assert words(PDF) == "Draw two cards, then discard one." * vector


def test_black_text_knocks_out_a_coloured_background_and_big_black_is_rich():
    big = '<text x="100" y="900" font-size="300" font-weight="900">I</text>'
    game(front=ground("#fc0") + RULES.format("") + big, back=WHITE)
    ink = plates(build())
    rules, title = ink[450:520], ink[650:900]
    assert ink[5, 5, 2] > 80 and rules[rules[..., 3] == 100][:, :3].max() == 0
    assert title[title[..., 3] > 90][:, :3].min() > 10


@pytest.mark.parametrize("cover", ["black", "red"])
@pytest.mark.parametrize("how", ["", 'filter="url(#f)"'])
def test_hidden_text_stays_hidden(cover, how):
    bar = f'<filter id="f"><feOffset/></filter><rect x="90" y="440" width="640" height="90" fill="{cover}"/>'
    game(front=WHITE + RULES.format(how) + bar, back=WHITE)
    assert np.ptp(plates(build())[445:525, 95:725], axis=(0, 1)).max() == 0


def test_colours_that_the_press_can_make_come_back_the_same():
    swatches = [(200, 60, 50), (70, 140, 90), (60, 110, 170), (240, 220, 190), (128, 128, 128)]
    stripes = "".join(
        f'<rect y="{n * 225}" width="825" height="225" fill="rgb{rgb}"/>' for n, rgb in enumerate(swatches)
    )
    game(front=stripes, back=WHITE)
    ink = Image.frombytes("CMYK", (1, 5), (plates(build())[100::225, 400] * 2.55).round().astype(np.uint8).tobytes())
    seen = ImageCms.profileToProfile(ink, str(PRESS_PROFILE), SRGB, 1, "RGB", flags=COMPENSATED)
    assert np.abs(np.asarray(seen)[:, 0] - np.array(swatches)).max() <= 6


def test_the_documented_setting_names_a_profile_and_an_edit_to_it_is_seen():
    setting = re.search(r"```yaml\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
    game(front=ground("#468"), back=WHITE, more=setting)
    shades = []
    for profile in (PRESS_PROFILE.read_bytes(), heavy_profile()):
        write({"USWebCoatedSWOP.icc": profile})
        with pikepdf.open(build()) as pdf:
            [intent] = pdf.Root.OutputIntents
            assert (intent.OutputConditionIdentifier, intent.DestOutputProfile.read_bytes()) == ("Custom", profile)
        shades.append(pages(PDF)[1].convert("L").getpixel((9, 9)))
    assert shades[0] > shades[1] + 20


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda _: b"hello", "is not an ICC profile, or is damaged"),
        (lambda good: good[:3000], "is not an ICC profile, or is damaged"),
        (
            lambda _: ImageCms.ImageCmsProfile(SRGB).tobytes(),
            "is not the profile of a CMYK press",
        ),
        (
            lambda good: good[:8] + b"\x04" + good[9:],
            "is an ICC version 4 profile, and PDF/X-1a can hold only version 2",
        ),
    ],
)
def test_an_unusable_profile(spoil, reason):
    files = {"my.icc": spoil(PRESS_PROFILE.read_bytes())}
    game(back=WHITE, more="vendors: {drivethrucards: {profile: my.icc}}", files=files)
    [found] = problems(targets=TARGET)
    assert (found.code, found.message, found.line) == ("bad-profile", f"'my.icc' {reason}.", 5)


def test_the_date_follows_source_date_epoch(monkeypatch):
    game(back=WHITE)
    for seconds, date in (("", "D:20000101000000Z"), ("1700000000", "D:20231114221320Z")):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", seconds)
        with pikepdf.open(build()) as pdf:
            assert pdf.docinfo.CreationDate == pdf.docinfo.ModDate == date
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "today")
    assert [found.message for found in problems(targets=TARGET)] == [
        "'today' is not a valid value for SOURCE_DATE_EPOCH."
    ]


def test_preflight_reports_every_problem_at_once():
    game("[{id: a, count: 131}]", more="size: tarot", files={"card.svg": svg(WHITE, "0 0 900 1500")})
    assert [(found.severity, found.message) for found in problems(targets=TARGET)] == [
        ("error", "The deck has no back, and DriveThruCards needs one."),
        ("error", "DriveThruCards does not make a 2.75 x 4.75 in card."),
        ("warning", "The deck has 131 cards, and DriveThruCards may not take more than 130 in a deck."),
    ]
