"""Find the files of a deck's icons."""

from cardgen.deck import Deck
from cardgen.diagnostics import CardgenError, Diagnostic
from cardgen.render.keywords import read_keywords
from cardgen.text.vocabulary import Vocabulary


def find_icons(deck: Deck, problems: list[Diagnostic]) -> Vocabulary:
    """Map each icon's name to its file, and read the keywords. Add to `problems` for any that cannot be used."""
    icons = {}
    listed = deck.section("icons")
    for name, file in listed.items():
        try:
            icons[str(name)] = deck.project.find_picture(str(file), deck.path.parent, place=listed.place_of(name))
        except CardgenError as problem:
            problems += problem.diagnostics
    return Vocabulary(icons, read_keywords(deck, problems))
