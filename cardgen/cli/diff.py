"""Define the command `cardgen diff`."""

from typing import Any

import click

import cardgen
from cardgen.cli import common
from cardgen.diagnostics import shown
from cardgen.wording import as_argument, counted


@click.command("diff")
@common.deck_argument
@click.argument("tag")
@common.out_option
@common.lang_option
@common.jobs_option
@common.allow_option
@common.json_option
def command(deck: str, tag: str, as_json: bool, **options: Any) -> None:
    """List what has changed in DECK since the printing TAG."""
    changes, page = cardgen.diff(deck, tag, **options)
    kinds = {kind: [change for change in changes if change.kind == kind] for kind in ("added", "removed", "changed")}
    if as_json:
        common.show_json(
            {kind: [change.id for change in listed] for kind, listed in kinds.items()} | {"page": str(page)}
        )
        return
    for kind, listed in kinds.items():
        for change in listed:
            click.echo(f"{kind:8} {change}")
    click.echo(f"Before and after: {shown(page)}" if changes else f"Nothing has changed since {tag}.")
    if copies := sum(change.to_print for change in changes):
        lang = f" --lang {options['lang']}" if options["lang"] else ""
        build = f"cardgen build {as_argument(deck)}{lang} --since {tag}"
        click.echo(f"To print the {counted(copies, 'new piece')}: {build}")
