"""Find the library's icons for a word or a card's title."""

from cardgen.diagnostics import nearest
from cardgen.icons import library
from cardgen.icons.english import forms, words_in
from cardgen.icons.tables import table


def icon_for(word: str) -> str | None:
    """Return the icon that a word plainly means, as in `{coin}`. Never guess: a typo gives None."""
    name = "-".join(words_in(word))
    for form in forms(name):
        if form in table("words"):
            return table("words")[form]
        if form in library.names():
            return form
    english = in_english(name)
    return icon_for(english) if english != name else None


def in_english(word: str) -> str:
    """Translate a common word of games from another language. Return any other word as it is."""
    plain = word.casefold()
    singulars = (plain, plain.removesuffix("s"), plain.removesuffix("es")) if len(plain) > 4 else (plain,)
    return next(filter(None, map(table("translations").get, singulars)), word)


def search(text: str, limit: int | None = 20) -> list[str]:
    """List the icons that suit a word or a title, best first. What a word plainly means comes before the rest."""
    from cardgen.icons.ranking import ranked  # a build does not need it

    return list(dict.fromkeys(filter(None, [icon_for(text), *ranked(text)])))[:limit]


def same_word(one: str, other: str) -> bool:
    """Tell whether two words differ at most in their capitals, or as a singular and its plural."""
    return not set(forms("-".join(words_in(one)))).isdisjoint(forms("-".join(words_in(other))))


def hint_for(name: str) -> str:
    """Suggest what to write instead of a name that is not in the library."""
    if match := icon_for(name) or nearest(name, library.names(), cutoff=0.8) or next(iter(search(name, 1)), None):
        return f"Did you mean '{library.PREFIX}{match}'? To see more, run: cardgen icons WORD"
    return "To search the library, run: cardgen icons WORD"
