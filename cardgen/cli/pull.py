"""Define the command `cardgen pull`."""

import click

from cardgen.cli import common
from cardgen.diagnostics import has_errors, shown
from cardgen.wording import counted


@click.command("pull")
@common.deck_argument
@common.allow_option
def command(deck: str, allow: tuple[str, ...]) -> None:
    """Refresh DECK's copy of its Google Sheets. Names the cards that changed."""
    from cardgen.google_sheets import pull

    files, changes, diagnostics = pull(deck, allow=allow)
    for change in changes:
        click.echo(f"{change.kind:8} {change}")
    outcome = f"{counted(len(changes), 'card')} changed" if changes else "No card has changed"
    click.echo(f"Pulled {', '.join(map(shown, files))}. {outcome}.")
    common.show_diagnostics(diagnostics)
    if has_errors(diagnostics):
        click.get_current_context().exit(1)
