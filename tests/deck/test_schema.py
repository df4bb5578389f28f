import json
import re

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft7Validator
from small_decks import attempt, write

from cardgen.cli import main
from cardgen.deck.settings import DECK_KEYS
from cardgen.project import BUNDLED

DECKS = [path for path in sorted((BUNDLED / "decks").glob("*.yaml")) if "." not in path.stem]


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(CliRunner().invoke(main, ["schema"]).stdout)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def complaints(validator, deck):
    return [f"{problem.json_path}: {problem.message}" for problem in validator.iter_errors(deck)]


@pytest.mark.parametrize("path", DECKS, ids=lambda path: path.stem)
def test_the_bundled_decks_fit(validator, path):
    assert complaints(validator, yaml.safe_load(path.read_text(encoding="utf-8"))) == []


def test_the_examples_in_the_docs_fit(validator):
    pages = [page.read_text(encoding="utf-8") for page in (BUNDLED / "docs").glob("*.md")]
    examples = [yaml.safe_load(block) for page in pages for block in re.findall(r"(?s)```yaml\n(.*?)```", page)]
    parts = [part for part in examples if isinstance(part, dict) and part.keys() <= DECK_KEYS.keys()]
    decks = [
        part if "components" in part else {"cards": []} | part
        for part in parts
        if not isinstance(part.get("cards"), dict)
    ]
    assert len(decks) > 3
    assert [complaint for deck in decks for complaint in complaints(validator, deck)] == []


@pytest.mark.parametrize("value", ["", "words", "[]", "{}"])
@pytest.mark.parametrize("key", sorted({*DECK_KEYS, "colour"} - {"size", "template", "cards", "game"}))
def test_it_takes_the_keys_and_shapes_that_the_loader_takes(validator, key, value):
    write("words", "a file")
    text = f"{key}: {value}\ncards: [{{title: Wolf}}]"
    assert validator.is_valid(yaml.safe_load(text)) == (attempt(text)[1] == [])


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("cards: [{from: Grandma, title: Letter, cards: 2}]", True),
        ("cards: [{from: cards.csv, sheeet: A}]", False),
        ("cards: [{type: beast, cards: [{title: Wolf}]}]", False),
        ("cards: [{defaults: {count: two}, cards: [{title: Wolf}]}]", False),
        ("cards: [{cards: [{count: -1}]}]", False),
        ("size: {width: 63mm}", False),
        ("checks: [{count: 2-4, per: suit, why: Balance}]", True),
        ("checks: [{count: 4, pre: suit}]", False),
        ("game: {engine: house-defence, house: 4}", True),
        ("game: {engine: family-trees, house: 4}", False),
        ("print: {low-ink: yes, layout: tight}", True),
        ("vendors: {thegamecrafter: {}}", True),
        ("vendors: {gamecrafter: {}}", False),
        ("print: {papr: a4}", False),
    ],
)
def test_it_looks_inside(validator, text, fits):
    assert validator.is_valid({"cards": []} | yaml.safe_load(text)) == fits
