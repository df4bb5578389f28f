"""Define the command `cardgen stats`."""

import click

from cardgen.cli.common import allow_option, deck_argument, json_option, show_diagnostics, show_json
from cardgen.diagnostics import CardgenError, has_errors


@click.command()
@deck_argument
@click.option("--by", multiple=True, metavar="FIELD", help="Give the figures for each value of this field.")
@click.option("--where", multiple=True, metavar="FILTER", help="Count only the cards that fit, such as type=spell.")
@allow_option
@json_option
def command(deck: str, by: tuple[str, ...], where: tuple[str, ...], allow: tuple[str, ...], as_json: bool) -> None:
    """Count a deck's cards, and show sums, means and curves."""
    from cardgen.deck import load
    from cardgen.playtest.stats import deck_stats
    from cardgen.playtest.stats_text import stats_text

    loaded, problems = load(deck, allow=allow)
    if has_errors(problems):
        raise CardgenError(*problems)
    show_diagnostics(problems)
    stats = deck_stats(loaded, by, where)
    if as_json:
        show_json(stats)
    else:
        only_cards = all(component.kind == "cards" for component in loaded.components)
        click.echo(stats_text(stats, "card" if only_cards else "piece"))
