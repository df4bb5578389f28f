"""Define the command `cardgen schema`."""

import click

from cardgen.cli.common import show_json


@click.command()
def command() -> None:
    """Print a JSON Schema of decks, for your text editor."""
    from cardgen.schema import deck_schema

    show_json(deck_schema())
