import io
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner
from fake_google import CONTENT_HOST, LINK
from kit import TITLE, svg, write
from openpyxl.drawing.image import Image as SheetPicture
from PIL import Image

import cardgen
from cardgen.cli import main
from cardgen.diagnostics import CardgenError
from cardgen.google_sheets import client, download, pull, pulling, read_link

pytestmark = pytest.mark.usefixtures("folder")
FIRST = b"title,cost,rules\nWolf,2,Bite\nOwl,1,Hoot\nBat,3,Fly\n"
SECOND = b"title,cost,rules\nWolf,4,Bite\nBarn Owl,1,Hoot\nElk,5,Charge\n"
SHEETS = "https://docs.google.com/spreadsheets"


def game(name="cards.csv", more=""):
    write(
        {"card.svg": svg(TITLE), "game.yaml": f"template: card.svg\ncards:\n  - from: {name}\n    url: {LINK}\n{more}"}
    )


def pulled_once(google):
    game()
    google.exports["csv"] = FIRST
    pull("game.yaml")
    google.exports["csv"] = SECOND


def refusal():
    with pytest.raises(cardgen.CardgenError) as raised:
        pull("game.yaml")
    return raised.value.diagnostics[-1]


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("pasted", "file_format", "address"),
    [
        (f"{SHEETS}/d/a-1_B/edit?usp=sharing", "xlsx", "/d/a-1_B/export?format=xlsx"),
        (f" {SHEETS}/u/1/d/a/edit?gid=5#gid=7 ", "csv", "/d/a/export?format=csv&gid=7"),
        (f"{SHEETS}/d/a/edit#gid=7", "xlsx", "/d/a/export?format=xlsx"),
        ("docs.google.com/a/example.com/spreadsheets/d/a", "tsv", "/d/a/export?format=tsv"),
        (f"{SHEETS}/d/e/2PACX-1/pubhtml?gid=0&single=true", "csv", "/d/e/2PACX-1/pub?output=csv&gid=0"),
    ],
)
def test_links_are_read_as_people_paste_them(pasted, file_format, address):
    link = read_link(pasted)
    assert link.export_address(file_format) == SHEETS + address
    assert read_link(str(link)) == link


@pytest.mark.parametrize(
    "pasted",
    [
        "https://docs.google.com.example.com/spreadsheets/d/a",
        "https://docs.google.com@example.com/spreadsheets/d/a",
        "https://docs.google.com/document/d/a",
        "cards.csv",
    ],
)
def test_any_other_address_is_refused(pasted):
    with pytest.raises(cardgen.CardgenError, match="not-a-sheet-link"):
        read_link(pasted)


def test_a_download_follows_googles_redirect_and_has_the_sheets_title(google):
    google.exports["csv"], google.title = FIRST, "Żubr & Co."
    assert download(read_link(LINK), "csv") == (FIRST, "Żubr & Co.")
    assert [request.split("/")[0] for request in google.requests] == ["docs.google.com", CONTENT_HOST]


def test_a_pull_names_the_cards_that_changed(google):
    pulled_once(google)
    result = CliRunner().invoke(main, ["pull", "game.yaml"], catch_exceptions=False)
    assert result.output.splitlines() == [
        "changed  wolf: cost: '2' -> '4'",
        "changed  barn-owl: title: 'Owl' -> 'Barn Owl'",
        "added    elk",
        "removed  bat",
        "Pulled cards.csv. 4 cards changed.",
    ]
    assert (result.exit_code, Path("cards.csv").read_bytes(), Path("your-edits").exists()) == (0, SECOND, False)
    assert pull("game.yaml").changes == []


def test_a_pull_names_a_changed_card_that_is_the_back_of_another(google):
    game()
    google.exports["csv"] = b"title,cost,back\nMan,1,Wolf\nWolf,2,\n"
    pull("game.yaml")
    google.exports["csv"] = b"title,cost,back\nMan,1,Wolf\nWolf,4,\n"
    assert list(map(str, pull("game.yaml").changes)) == ["wolf: cost: '2' -> '4'"]


def test_a_pull_names_a_card_with_another_back_or_template(google):
    game()
    write({"rare.svg": svg(TITLE)})
    google.exports["csv"] = b"title,back,template\nMan,Wolf,\nWolf,,\nOwl,,\nBat,,\n"
    pull("game.yaml")
    google.exports["csv"] = b"title,back,template\nMan,rare.svg,\nWolf,,\nOwl,,rare.svg\nElk,,\n"
    assert [(change.kind, str(change)) for change in pull("game.yaml").changes] == [
        ("changed", "man: back: 'wolf' -> 'rare.svg'"),
        ("changed", "owl: template: 'card.svg' -> 'rare.svg'"),
        ("added", "elk"),
        ("removed", "bat"),
    ]


def workbook_with_pictures(**colours):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Title", "Art"])
    for row, (title, colour) in enumerate(colours.items(), 2):
        picture = io.BytesIO()
        Image.new("RGB", (9, 9), colour).save(picture, "PNG")
        book.active.append([title])
        book.active.add_image(SheetPicture(picture), f"B{row}")
    book.save(file)
    return file.getvalue()


def test_a_pull_compares_a_workbooks_pictures_by_their_content(google):
    game("cards.xlsx")
    google.exports["xlsx"] = workbook_with_pictures(Wolf="red", Owl="blue")
    pull("game.yaml")
    google.exports["xlsx"] = workbook_with_pictures(Wolf="lime", Elk="black", Owl="blue")
    changes = [(change.kind, change.id, list(change.fields)) for change in pull("game.yaml").changes]
    assert changes == [("changed", "wolf", ["art"]), ("added", "elk", [])]


def test_a_new_game_from_a_link_says_to_pull_and_not_to_edit_the_copy(google):
    google.exports["csv"] = FIRST
    link = f"{SHEETS}/d/e/2PACX-1/pubhtml"
    output = CliRunner().invoke(main, ["new", "mine", "--from", link], catch_exceptions=False).output
    assert "cardgen pull mine" in output and "edit that copy" not in output


def test_a_build_fetches_nothing(google):
    pulled_once(google)
    google.requests.clear()
    assert cardgen.build("game.yaml", "png").cards == 3
    assert google.requests == []


def test_a_workbook_is_fetched_once_for_all_its_components(google):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name in ("Heroes", "Items"):
        sheet = book.create_sheet(name)
        sheet.append(["Title"])
        sheet.append([f"First of {name}"])
    book.save(file)
    google.exports["xlsx"] = file.getvalue()
    parts = "".join(
        f"  {name}: {{cards: [{{from: a.xlsx, sheet: {name}, url: '{LINK}'}}]}}\n" for name in ("Heroes", "Items")
    )
    write({"card.svg": svg(TITLE), "game.yaml": f"template: card.svg\ncomponents:\n{parts}"})
    assert [change.id for change in pull("game.yaml").changes] == ["first-of-heroes", "first-of-items"]
    assert len(google.requests) == 2


@pytest.mark.parametrize("keep_record", [True, False])
def test_an_edited_copy_is_kept(google, keep_record):
    pulled_once(google)
    for number, edit in enumerate((b"Mine,9,Win\n", b"Other,9,Win\n"), 1):
        Path("cards.csv").write_bytes(FIRST + edit)
        if not keep_record:
            Path("pulled.json").unlink()
        assert [found.code for found in pull("game.yaml").diagnostics] == ["local-edits"]
        assert Path(f"your-edits/cards-{number}.csv").read_bytes() == FIRST + edit
    assert Path("cards.csv").read_bytes() == SECOND


def test_a_record_from_a_newer_release_stops_the_pull(google):
    pulled_once(google)
    record = '{"format": 2, "copies": {}}'
    write({"pulled.json": record})
    with pytest.raises(CardgenError, match=r"pulled\.json.*newer cardgen"):
        pull("game.yaml")
    assert (Path("pulled.json").read_text(), Path("cards.csv").read_bytes()) == (record, FIRST)


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        ((401, {}, b""), "sheet-private"),
        ((403, {}, b""), "sheet-private"),
        ((302, {"Location": "https://accounts.google.com/ServiceLogin"}, b""), "sheet-private"),
        ((200, {"Content-Type": "text/html; charset=utf-8"}, b"<html>Sign in</html>"), "sheet-private"),
        ((404, {}, b""), "sheet-not-found"),
        ((400, {}, b""), "sheet-not-found"),
        ((503, {}, b""), "download-failed"),
        ((307, {"Location": "https://googleusercontent.com.example.com/"}, b""), "download-failed"),
        ((307, {"Location": f"http://{CONTENT_HOST}/"}, b""), "download-failed"),
        ((307, {"Location": "/again"}, b""), "download-failed"),
        ((200, {"Content-Length": 999}, SECOND), "download-failed"),
        ((200, {}, SECOND * 99), "too-large"),
        ((200, {}, b"\xff\0\xff"), "cannot-pull"),
    ],
)
def test_a_failed_pull_changes_nothing(google, reply, code, monkeypatch):
    pulled_once(google)
    monkeypatch.setattr(client, "MAX_BYTES", 2000)
    before, google.reply = files(), reply
    google.requests.clear()
    problem = refusal()
    assert (problem.code, problem.file) == (code, "game.yaml")
    assert ("Anyone with the link" in problem.hint) == (code == "sheet-private")
    assert {request.split("/")[0] for request in google.requests} == {"docs.google.com"}
    assert files() == before


def test_a_file_that_is_open_elsewhere_undoes_the_others(google, monkeypatch):
    game(more=f"  - {{from: more.tsv, url: '{LINK}'}}\n")
    google.exports = {"csv": FIRST, "tsv": b"title\tcost\nYak\t1\n"}
    pull("game.yaml")
    before, replace_file = files(), pulling.replace_file

    def locked(path, data, **options):
        if path.suffix == ".tsv":
            raise PermissionError(13, "Permission denied", str(path))
        replace_file(path, data, **options)

    monkeypatch.setattr(pulling, "replace_file", locked)
    google.exports["csv"] = SECOND
    assert refusal().code == "cannot-write"
    assert files() == before


@pytest.mark.parametrize(("name", "code"), [("../cards.csv", "outside-project"), ("game.yaml", "cannot-pull")])
def test_a_deck_cannot_have_other_files_overwritten(google, name, code):
    game(name)
    assert (refusal().code, google.requests) == (code, [])


def test_a_deck_with_no_link_is_told_how_to_add_one():
    write({"game.yaml": "cards: [{title: Wolf, url: example.com}]"})
    assert "add 'url:'" in refusal().hint


def test_a_missing_copy_is_told_to_be_pulled(google):
    pulled_once(google)
    Path("cards.csv").unlink()
    (problem,) = cardgen.validate("game.yaml").diagnostics
    assert (problem.code, "cardgen pull" in problem.hint) == ("file-not-found", True)
