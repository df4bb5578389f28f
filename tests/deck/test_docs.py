import re

import openpyxl
from small_decks import printed, write

from cardgen.deck import load
from cardgen.deck.settings import DECK_KEYS
from cardgen.deck.sizes import SIZES
from cardgen.deck.translation import TRANSLATION_KEYS
from cardgen.project import BUNDLED

DECKS, SPREADSHEETS, TRANSLATIONS = (
    (BUNDLED / "docs" / name).read_text(encoding="utf-8") for name in ("decks.md", "spreadsheets.md", "translations.md")
)


def examples(page):
    return re.findall(r"(?s)```yaml\n(.*?)```", page)


def test_the_example_decks_load():
    write("cards.csv", "title\nElk")
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Spells")
    sheet.append(["Spell", "#"])
    sheet.append(["Zap", 4])
    book.save("more.xlsx")
    loaded = [load(write("tiny.yaml", example)) for example in examples(DECKS + SPREADSHEETS)]
    assert [(deck.total, problems) for deck, problems in loaded] == [(5, []), (6, []), (4, [])]


def test_the_example_translation_loads():
    english, spanish = examples(TRANSLATIONS)
    write("tiny.es.yaml", spanish)
    deck, problems = load(write("tiny.yaml", english), lang="es")
    assert (printed(deck)[1], problems) == (("owl", 1, {"title": "Búho", "rules": "Pierde un turno.", "cost": "1"}), [])


def test_every_key_and_size_is_documented():
    assert [key for key in DECK_KEYS if f"`{key}`" not in DECKS] == []
    assert [key for key in TRANSLATION_KEYS if f"`{key}`" not in TRANSLATIONS] == []
    assert [name for name, size in SIZES.items() if f"`{name}` | {size} |" not in DECKS] == []
