"""Define the command `cardgen list`."""

from collections.abc import Sequence
from typing import Any

import click

from cardgen.cli.common import allow_option, json_option, lang_option, show_diagnostics, show_json
from cardgen.diagnostics import CardgenError, has_errors


@click.command()
@click.argument("deck", required=False)
@lang_option
@allow_option
@json_option
def command(deck: str | None, lang: str | None, allow: tuple[str, ...], as_json: bool) -> None:
    """List the decks you can build, or the cards of DECK."""
    if deck is not None:
        list_cards(deck, lang, allow, as_json)
    elif lang:
        raise click.UsageError("--lang needs a DECK.")
    else:
        list_decks(allow, as_json)


def list_cards(name: str, lang: str | None, allow: tuple[str, ...], as_json: bool) -> None:
    from cardgen.deck import load
    from cardgen.deck.values import plain
    from cardgen.rules.reading import counted

    deck, problems = load(name, lang=lang, allow=allow)
    # A list prints no card, and a translator needs it most while the work is unfinished.
    problems = [each._replace(severity="warning") if each.code == "untranslated" else each for each in problems]
    if has_errors(problems):
        raise CardgenError(*problems)
    show_diagnostics(problems)
    if as_json:
        cards = [{"id": card.id, "count": card.count, "fields": plain(card.fields)} for card in deck.cards]
        show_json({"name": deck.name, "total": deck.total, "cards": cards})
    else:
        show_columns([(card.id, f"x{card.count}", " ".join(card.title.split())) for card in deck.cards])
        click.echo(f"{deck.name}: {counted(deck.total, 'card')}, {len(deck.cards)} different, {deck.die.size}")


def list_decks(allow: tuple[str, ...], as_json: bool) -> None:
    from cardgen.deck import load
    from cardgen.deck_names import known_decks
    from cardgen.rules.reading import counted

    decks: list[dict[str, Any]] = []
    for slug, path in sorted(known_decks().items()):
        try:
            deck, problems = load(path, allow=allow)
            name, total = deck.name, None if has_errors(problems) else deck.total
        except CardgenError:
            name, total = slug, None
        decks.append({"deck": slug, "name": name, "total": total, "path": str(path)})
    if as_json:
        show_json({"decks": decks})
    else:
        broken = "has errors: see cardgen validate"
        show_columns(
            [(row["deck"], row["name"], counted(row["total"], "card") if row["total"] else broken) for row in decks]
        )


def show_columns(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
