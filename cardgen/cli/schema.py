"""Define the command `cardgen schema`."""

import click

from cardgen.cli.common import show_json


@click.command()
def command() -> None:
    """Print a JSON Schema, so that an editor can complete and check a deck."""
    from cardgen.schema import deck_schema

    show_json(deck_schema())
