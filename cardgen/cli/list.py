"""Define the command `cardgen list`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.common import allow_option, json_option, lang_option, show_diagnostics, show_json
from cardgen.diagnostics import CardgenError, has_errors

if TYPE_CHECKING:
    from cardgen.deck import Card, Deck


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
    from cardgen.manifest import describe

    deck, problems = load(name, lang=lang, allow=allow)
    # A list prints no card, and a translator needs it most while the work is unfinished.
    problems = [each._replace(severity="warning") if each.code == "untranslated" else each for each in problems]
    if has_errors(problems):
        raise CardgenError(*problems)
    show_diagnostics(problems)
    if as_json:
        about = describe(deck)
        show_json(
            {"name": deck.name, "total": deck.total} | {key: about[key] for key in ("components", "stock", "cards")}
        )
    else:
        show_cards(deck)


def show_cards(deck: "Deck") -> None:
    from cardgen.deck.contents import pieces, printed_pieces, stock_pieces

    summary = f"{deck.name}: {printed_pieces(deck)}, {len(deck.cards)} different"
    if len(deck.components) == 1 and not deck.stock:
        show_columns([card_row(card) for card in deck.cards])
        click.echo(f"{summary}, {deck.components[0].die}")
        return
    for component in deck.components:
        cards = deck.cards_of(component)
        click.echo(f"{component.name}: {pieces(sum(card.count for card in cards), component.kind)}, {component.die}")
        show_columns([("", *card_row(card)) for card in cards])
    for stock in deck.stock:
        click.echo(f"{stock.name}: {stock_pieces(stock)}, not printed")
    click.echo(summary)


def card_row(card: "Card") -> tuple[str, str, str]:
    title = f"{card.title} / {card.back_card.title}" if card.back_card else card.title
    return card.id, f"x{card.count}", " ".join(title.split())


def list_decks(allow: tuple[str, ...], as_json: bool) -> None:
    from cardgen.deck import load
    from cardgen.deck.contents import printed_pieces
    from cardgen.deck_names import known_decks

    decks: list[dict[str, Any]] = []
    contents: dict[str, str] = {}
    for slug, path in sorted(known_decks().items()):
        try:
            deck, problems = load(path, allow=allow)
            name, total = deck.name, None if has_errors(problems) else deck.total
            contents[slug] = printed_pieces(deck)
        except CardgenError:
            name, total = slug, None
        decks.append({"deck": slug, "name": name, "total": total, "path": str(path)})
    if as_json:
        show_json({"decks": decks})
    else:
        broken = "has errors: see cardgen validate"
        show_columns([(row["deck"], row["name"], contents[row["deck"]] if row["total"] else broken) for row in decks])


def show_columns(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
