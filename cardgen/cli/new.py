"""Define the command `cardgen new`."""

import click
from click.core import ParameterSource

import cardgen
from cardgen.cli.common import show_diagnostics
from cardgen.diagnostics import has_errors, shown


@click.command()
@click.argument("name")
@click.option("--from", "source", metavar="SHEET|DECK", help="Start from your spreadsheet, or copy a bundled game.")
@click.option("--size", default="poker", help="Such as tarot, 'poker landscape' or 63x88mm. Default: poker.")
@click.pass_context
def command(context: click.Context, name: str, source: str | None, size: str) -> None:
    """Start a game in a new folder, NAME."""
    from cardgen.new import create
    from cardgen.new.bundled import bundled_decks

    copying = source in bundled_decks()
    if copying and context.get_parameter_source("size") != ParameterSource.DEFAULT:
        raise click.UsageError("A bundled game is drawn for its own size, so --size cannot go with it.")
    deck, warnings = create(name, source, size)
    problems = [] if copying else cardgen.validate(deck).diagnostics
    show_diagnostics([*warnings, *problems])
    click.echo(f"Made {shown(deck)}, with its templates and art.")
    if source and not copying:
        click.echo(f"Your spreadsheet was copied into {name}. From now on, edit that copy.")
    if has_errors(problems):
        click.echo("Fix the errors above before you build.")
    folder, slug = (f'"{word}"' if " " in word else word for word in (name, deck.stem))
    click.echo(f"Next:\n  cd {folder}\n  cardgen preview {slug}\n  cardgen build {slug}")
