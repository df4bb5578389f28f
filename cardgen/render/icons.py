"""Find the files of a deck's icons."""

from collections.abc import Iterator

from cardgen.deck import Deck
from cardgen.diagnostics import CardgenError, Diagnostic, Place, warning
from cardgen.icons.search import icon_for, same_word
from cardgen.render.keywords import read_keywords
from cardgen.template.credits import own_icon_names
from cardgen.text.markup import icon_names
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
    problems += _shared_pictures(deck)
    return Vocabulary(icons, read_keywords(deck, problems))


def _shared_pictures(deck: Deck) -> Iterator[Diagnostic]:
    """Warn where two words, such as {gold} and {money}, get one picture from the library: they may be two things."""
    places: dict[str, Place] = {}
    for card in (*deck.cards, *deck.back_cards):
        for key, value in card.fields.items():
            if isinstance(value, str) and "{" in value:
                places |= {name: card.fields.place_of(key) for name in sorted(icon_names(value) - places.keys())}
    own = own_icon_names(deck) if places else set()
    first_words: dict[str, str] = {}
    for name, place in places.items():
        if name not in own and (icon := icon_for(name)):
            first = first_words.setdefault(icon, name)
            if not same_word(first, name):
                hint = f"Use one word for both, or give '{name}' another picture under the deck's 'icons'."
                yield warning("same-icon", f"{{{first}}} and {{{name}}} print the same icon.", place, hint=hint)
