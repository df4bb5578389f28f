"""Define the command `cardgen validate`."""

from typing import Any

import click

import cardgen
from cardgen.cli import common
from cardgen.wording import counted


@click.command("validate")
@common.deck_argument
@common.target_option
@common.lang_option
@common.jobs_option
@common.allow_option
@common.json_option
def command(deck: str, as_json: bool, **options: Any) -> None:
    """Check DECK's composition, trees and fitness to print."""
    report = cardgen.validate(deck, **options)
    if as_json:
        common.show_json({"ok": report.ok, "diagnostics": [found._asdict() for found in report.diagnostics]})
    else:
        common.show_diagnostics(report.diagnostics)
        errors = sum(found.severity == "error" for found in report.diagnostics)
        counts = {"error": errors, "warning": len(report.diagnostics) - errors}
        tally = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
        click.echo(f"{deck}: {tally or 'no problems'}.")
        for name, note in report.notes.items():
            click.echo(f"  {name}: {note}".replace("\n", "\n    "))
    raise SystemExit(not report.ok)
